#include "textflag.h"

// This file does what coverRow, addRow, multiplyRow and samplePlainly do, eight pixels at a time. The result of an
// instruction is its last operand. A channel needs 16 bits while it is multiplied, so the pixels are split in
// two registers: the even channels, blue and red, and the odd ones, green and alpha.

// counting is the numbers from 0 to 7.
DATA counting<>+0(SB)/8, $0x0000000100000000
DATA counting<>+8(SB)/8, $0x0000000300000002
DATA counting<>+16(SB)/8, $0x0000000500000004
DATA counting<>+24(SB)/8, $0x0000000700000006
GLOBL counting<>(SB), RODATA|NOPTR, $32

#define CHANNELS Y15
#define OPAQUE   Y14
#define ONES     Y13

#define SET_CONSTANTS \
	VPCMPEQD Y0, Y0, Y0        \
	VPSRLW   $8, Y0, CHANNELS  \
	VPSLLD   $24, Y0, OPAQUE   \
	VPSRLW   $15, Y0, ONES

// REPEAT puts a number in all eight places of a register, of which low is the lower half.
#define REPEAT(number, low, register) \
	VMOVD        number, low \
	VPBROADCASTD low, register

// MASK_REST marks the first CX places of Y7, for the last few pixels of a row.
#define MASK_REST \
	REPEAT(CX, X7, Y7) \
	VPCMPGTD counting<>(SB), Y7, Y7

#define SPLIT(pixels, even, odd) \
	VPSRLW $8, pixels, odd \
	VPAND  CHANNELS, pixels, even

#define JOIN(even, odd, pixels) \
	VPSLLW $8, odd, odd \
	VPOR   even, odd, pixels

// SCALE multiplies channels by factors from 0 to 256, which stand for 0 to 1.
#define SCALE(factors, x) \
	VPMULLW factors, x, x \
	VPSRLW  $8, x, x

// MIX moves a towards b by shares from 0 to 256. It spoils b.
#define MIX(a, b, shares) \
	VPSUBW  a, b, b      \
	VPMULLW shares, b, b \
	VPSLLW  $8, a, a     \
	VPADDW  b, a, a      \
	VPSRLW  $8, a, a

// DOUBLE copies one half of each 32-bit number over the other half.
#define DOUBLE(half, x, result) \
	VPSHUFLW half, x, result \
	VPSHUFHW half, result, result

#define LOWER $0xa0
#define UPPER $0xf5

// TINT splits the pixels of Y0 into Y0 and Y1, and multiplies them by the tint, which is in Y11 and Y12.
#define TINT \
	SPLIT(Y0, Y0, Y1) \
	SCALE(Y11, Y0)    \
	SCALE(Y12, Y1)

// OPACITY sets Y4 to their alphas, on a scale from 0 to 256.
#define OPACITY \
	DOUBLE(UPPER, Y1, Y4) \
	VPSRLW $7, Y4, Y5     \
	VPADDW Y5, Y4, Y4

// These three blend the pixels of Y0 into those of Y2.
#define COVER \
	TINT              \
	OPACITY           \
	SPLIT(Y2, Y2, Y3) \
	MIX(Y2, Y0, Y4)   \
	MIX(Y3, Y1, Y4)   \
	JOIN(Y2, Y3, Y2)

#define ADD \
	TINT             \
	OPACITY          \
	SCALE(Y4, Y0)    \
	SCALE(Y4, Y1)    \
	JOIN(Y0, Y1, Y0) \
	VPADDUSB Y0, Y2, Y2

#define MULTIPLY \
	TINT                \
	VPADDW ONES, Y0, Y0 \
	VPADDW ONES, Y1, Y1 \
	SPLIT(Y2, Y2, Y3)   \
	SCALE(Y0, Y2)       \
	SCALE(Y1, Y3)       \
	JOIN(Y2, Y3, Y2)

// BLEND_ROW is the body of a function that blends CX pixels from SI into DI, with the tint in AX.
#define BLEND_ROW(blend) \
	SET_CONSTANTS               \
	REPEAT(AX, X11, Y11)        \
	SPLIT(Y11, Y11, Y12)        \
	VPADDW     ONES, Y11, Y11   \
	VPADDW     ONES, Y12, Y12   \
eight:                          \
	CMPQ       CX, $8           \
	JLT        rest             \
	VMOVDQU    (SI), Y0         \
	VMOVDQU    (DI), Y2         \
	blend                       \
	VPOR       OPAQUE, Y2, Y2   \
	VMOVDQU    Y2, (DI)         \
	ADDQ       $32, SI          \
	ADDQ       $32, DI          \
	SUBQ       $8, CX           \
	JNZ        eight            \
	JMP        done             \
rest:                           \
	MASK_REST                   \
	VPMASKMOVD (SI), Y7, Y0     \
	VPMASKMOVD (DI), Y7, Y2     \
	blend                       \
	VPOR       OPAQUE, Y2, Y2   \
	VPMASKMOVD Y2, Y7, (DI)     \
done:                           \
	VZEROUPPER

// func coverInEights(under, row []uint32, tint uint32)
TEXT ·coverInEights(SB), NOSPLIT, $0-52
	MOVQ under_base+0(FP), DI
	MOVQ row_base+24(FP), SI
	MOVQ row_len+32(FP), CX
	MOVL tint+48(FP), AX
	BLEND_ROW(COVER)
	RET

// func addInEights(under, row []uint32, tint uint32)
TEXT ·addInEights(SB), NOSPLIT, $0-52
	MOVQ under_base+0(FP), DI
	MOVQ row_base+24(FP), SI
	MOVQ row_len+32(FP), CX
	MOVL tint+48(FP), AX
	BLEND_ROW(ADD)
	RET

// func multiplyInEights(under, row []uint32, tint uint32)
TEXT ·multiplyInEights(SB), NOSPLIT, $0-52
	MOVQ under_base+0(FP), DI
	MOVQ row_base+24(FP), SI
	MOVQ row_len+32(FP), CX
	MOVL tint+48(FP), AX
	BLEND_ROW(MULTIPLY)
	RET

// WALK sets places to the first eight along one axis, and steps to what eight pixels add to them.
#define WALK(place, step, places, steps) \
	REPEAT(step, X0, steps)               \
	VPMULLD counting<>(SB), steps, places \
	REPEAT(place, X0, Y0)                 \
	VPADDD  Y0, places, places            \
	VPSLLD  $3, steps, steps

// FETCH_FOUR reads the two texels that begin at each of four indexes.
#define FETCH_FOUR(pixels, indexes, pairs) \
	VPCMPEQD   Y7, Y7, Y7 \
	VPXOR      pairs, pairs, pairs \
	VPGATHERDQ Y7, (pixels)(indexes*4), pairs

// MIX_ACROSS mixes the texel at each index in X0 and X1 with the one to its right, by the shares in Y6.
#define MIX_ACROSS(pixels, even, odd) \
	FETCH_FOUR(pixels, X0, even)    \
	FETCH_FOUR(pixels, X1, odd)     \
	VSHUFPS $0xdd, odd, even, Y7    \
	VSHUFPS $0x88, odd, even, even  \
	SPLIT(even, even, odd)          \
	SPLIT(Y7, Y7, Y14)              \
	MIX(even, Y7, Y6)               \
	MIX(odd, Y14, Y6)

// SHARES sets Y6 to how far each place is past its texel, from 0 to 255.
#define SHARES(places) \
	VPSRLW $8, places, Y6 \
	DOUBLE(LOWER, Y6, Y6)

// func sampleInEights(row, pixels []uint32, width int, line walk)
TEXT ·sampleInEights(SB), NOSPLIT, $0-72
	MOVQ row_base+0(FP), DI
	MOVQ row_len+8(FP), CX
	MOVQ pixels_base+24(FP), SI
	MOVQ pixels_len+32(FP), BX
	MOVQ width+48(FP), AX
	SET_CONSTANTS

	// DX points one row further down than SI. Y12 is the width, and Y13 the last index that may be read.
	LEAQ (SI)(AX*4), DX
	SUBQ AX, BX
	SUBQ $2, BX
	REPEAT(AX, X12, Y12)
	REPEAT(BX, X13, Y13)

	// Y8 and Y9 are the places' x and y.
	MOVL line_x+56(FP), AX
	MOVL line_dx+64(FP), BX
	WALK(AX, BX, Y8, Y10)
	MOVL line_y+60(FP), AX
	MOVL line_dy+68(FP), BX
	WALK(AX, BX, Y9, Y11)

eight:
	VPSRAD  $16, Y8, Y0
	VPSRAD  $16, Y9, Y1
	VPMULLD Y12, Y1, Y1
	VPADDD  Y1, Y0, Y0
	VPMINUD Y13, Y0, Y0

	// VSHUFPS works on each half of a register alone, so X0 gets pixels 0, 1, 4 and 5, and X1 the others.
	VPERMQ       $0xd8, Y0, Y0
	VEXTRACTI128 $1, Y0, X1
	SHARES(Y8)
	MIX_ACROSS(SI, Y2, Y3)
	MIX_ACROSS(DX, Y4, Y5)
	SHARES(Y9)
	MIX(Y2, Y4, Y6)
	MIX(Y3, Y5, Y6)
	JOIN(Y2, Y3, Y2)

	CMPQ    CX, $8
	JLT     rest
	VMOVDQU Y2, (DI)
	VPADDD  Y10, Y8, Y8
	VPADDD  Y11, Y9, Y9
	ADDQ    $32, DI
	SUBQ    $8, CX
	JNZ     eight
	JMP     done

rest:
	MASK_REST
	VPMASKMOVD Y2, Y7, (DI)

done:
	VZEROUPPER
	RET
