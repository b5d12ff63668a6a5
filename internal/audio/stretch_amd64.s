#include "go_asm.h"
#include "textflag.h"

// addInFours does what stretch.addTo does, four frames at a time. Each X register holds four numbers.
TEXT ·addInFours(SB), NOSPLIT, $0-24
	MOVQ s+0(FP), CX
	MOVQ out+8(FP), DI
	MOVQ samples+16(FP), SI
	MOVQ stretch_position(CX), AX
	MOVQ stretch_step(CX), BX

	// X0 has the left and right gains of two frames, and X1 what two frames add to them.
	MOVSD   stretch_gain(CX), X0
	MOVSD   stretch_slope(CX), X1
	MOVAPS  X1, X2
	ADDPS   X0, X2
	MOVLHPS X2, X0
	ADDPS   X1, X1
	MOVLHPS X1, X1

	// X2 has the four positions' fractions, and X3 what four frames add to them. X4 is 2 to the power of -24.
	LEAQ       (AX)(BX*1), DX
	MOVQ       AX, X2
	MOVQ       DX, X3
	PUNPCKLLQ  X3, X2
	MOVQ       BX, X3
	PSHUFD     $0, X3, X3
	PADDL      X3, X3
	MOVO       X2, X4
	PADDL      X3, X4
	PUNPCKLQDQ X4, X2
	PADDL      X3, X3
	MOVSS      $5.9604644775390625e-08, X4
	PSHUFD     $0, X4, X4
	MOVQ       $(const_chunkFrames/4), CX

// FETCH loads the samples before and after the position into a quarter of a register, and steps on.
#define FETCH(register) \
	MOVQ  AX, DX               \
	SHRQ  $32, DX              \
	MOVSS (SI)(DX*2), register \
	ADDQ  BX, AX

// ADD adds two frames, times their gains, to those at an offset in out.
#define ADD(register, offset) \
	MULPS  X0, register         \
	MOVUPS offset(DI), X7       \
	ADDPS  X7, register         \
	MOVUPS register, offset(DI) \
	ADDPS  X1, X0

four:
	FETCH(X5)
	FETCH(X6)
	FETCH(X7)
	FETCH(X8)
	UNPCKLPS X6, X5
	UNPCKLPS X8, X7
	MOVLHPS  X7, X5

	// The processor cannot foresee so many voices' next samples by itself. This never faults.
	PREFETCHT0 256(SI)(DX*2)

	// X6 gets the sample before each position, and X5 the one after.
	MOVO     X5, X6
	PSLLL    $16, X6
	PSRAL    $16, X6
	PSRAL    $16, X5
	CVTPL2PS X6, X6
	CVTPL2PS X5, X5

	// X7 is how far between them the position is, from 0 to 1.
	MOVO     X2, X7
	PSRLL    $8, X7
	CVTPL2PS X7, X7
	MULPS    X4, X7

	// before + (after - before) * between, and then each of those twice: for the left and the right.
	SUBPS    X6, X5
	MULPS    X7, X5
	ADDPS    X6, X5
	PSHUFD   $0x50, X5, X6
	UNPCKHPS X5, X5
	ADD(X6, 0)
	ADD(X5, 16)

	PADDL X3, X2
	ADDQ  $32, DI
	DECQ  CX
	JNZ   four
	RET
