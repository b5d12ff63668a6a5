#include "go_asm.h"
#include "textflag.h"

// addInPairs does what stretch.addTo does, two frames at a time. Each X register holds four
// numbers: for the left and the right of one frame, then of the next.
TEXT ·addInPairs(SB), NOSPLIT, $0-24
	MOVQ s+0(FP), CX
	MOVQ out+8(FP), DI
	MOVQ samples+16(FP), SI
	MOVQ stretch_position(CX), AX
	MOVQ stretch_step(CX), BX

	// X0 has the gains, and X1 what a pair of frames adds to them.
	MOVSD   stretch_gain(CX), X0
	MOVSD   stretch_slope(CX), X1
	MOVAPS  X1, X2
	ADDPS   X0, X2
	MOVLHPS X2, X0
	ADDPS   X1, X1
	MOVLHPS X1, X1

	// X2 has the positions' fractions, and X3 what a pair adds to them. X4 is 2 to the power of -24.
	LEAQ   (AX)(BX*1), DX
	MOVQ   AX, X2
	MOVQ   DX, X3
	SHUFPS $0, X3, X2
	LEAQ   (BX)(BX*1), DX
	MOVQ   DX, X3
	PSHUFD $0, X3, X3
	MOVSS  $5.9604644775390625e-08, X4
	PSHUFD $0, X4, X4
	MOVQ   $(const_chunkFrames/2), CX

pair:
	// X6 gets the sample before each position, and X5 the one after.
	MOVQ   AX, DX
	SHRQ   $32, DX
	MOVSD  (SI)(DX*4), X5
	LEAQ   (AX)(BX*1), DX
	SHRQ   $32, DX
	MOVHPS (SI)(DX*4), X5
	PSHUFD $0xa0, X5, X6
	PSHUFD $0xf5, X5, X5

	// The processor cannot foresee so many voices' next samples by itself. This never faults.
	PREFETCHT0 512(SI)(DX*4)

	// X7 is how far between them the position is, from 0 to 1.
	MOVO     X2, X7
	PSRLL    $8, X7
	CVTPL2PS X7, X7
	MULPS    X4, X7

	// out += (before + (after - before) * between) * gain
	SUBPS  X6, X5
	MULPS  X7, X5
	ADDPS  X6, X5
	MULPS  X0, X5
	MOVUPS (DI), X6
	ADDPS  X6, X5
	MOVUPS X5, (DI)

	ADDPS X1, X0
	PADDL X3, X2
	LEAQ  (AX)(BX*2), AX
	ADDQ  $16, DI
	DECQ  CX
	JNZ   pair
	RET
