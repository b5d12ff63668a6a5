#include "go_asm.h"
#include "textflag.h"

// This file follows contact.warmStart and contact.solve, sum for sum, so that it rounds as they do.
// Each Y register holds one number for each of a bundle's four contacts. The result of an instruction is its
// last operand, and VSUBPD x, y, z means z = y - x. DI points to the bundle.

// These are the offsets of a bundle's rows, and of the pairs of numbers in a mover.
#define FIRST  bundle_points
#define SECOND (bundle_points+wideRow__size)
#define GRIP   bundle_grip
#define POSITION       0
#define VELOCITY       16
#define ANGLE_AND_SPIN 32

// FIND points R8 to R11 at the four movers of one side, bundle_a or bundle_b.
#define FIND(side) \
	MOVQ (side+0)(DI), R8   \
	MOVQ (side+8)(DI), R9   \
	MOVQ (side+16)(DI), R10 \
	MOVQ (side+24)(DI), R11

// LOAD reads a pair of numbers from each of those movers: the four first into x, and the four second into y.
#define LOAD(pair, x, y) \
	VMOVUPD     pair(R8), X14           \
	VMOVUPD     pair(R9), X15           \
	VINSERTF128 $1, pair(R10), Y14, Y14 \
	VINSERTF128 $1, pair(R11), Y15, Y15 \
	VUNPCKLPD   Y15, Y14, x             \
	VUNPCKHPD   Y15, Y14, y

// STORE writes them back.
#define STORE(pair, x, y) \
	VUNPCKLPD    y, x, Y14          \
	VUNPCKHPD    y, x, Y15          \
	VMOVUPD      X14, pair(R8)      \
	VMOVUPD      X15, pair(R9)      \
	VEXTRACTF128 $1, Y14, pair(R10) \
	VEXTRACTF128 $1, Y15, pair(R11)

// These registers keep their meaning through a bundle. Y9 to Y15 are for the sums in between.
#define PARTING Y0
#define APART   Y1
#define SLIDING Y2
#define ANGLE_A Y3
#define ANGLE_B Y4
#define SPIN_A  Y5
#define SPIN_B  Y6
#define PUSHED  Y7
#define BORNE   Y8

// MAKE_IMPULSE sets (Y0, Y1) to normal*pushed + tangent*gripped.
#define MAKE_IMPULSE(pushed, gripped) \
	VMULPD bundle_normalX(DI), pushed, Y0   \
	VMULPD bundle_normalY(DI), pushed, Y1   \
	VMULPD bundle_normalY(DI), gripped, Y14 \
	VMULPD bundle_normalX(DI), gripped, Y15 \
	VSUBPD Y14, Y0, Y0                      \
	VADDPD Y15, Y1, Y1

// PUSH changes the velocities of the movers that were found by that impulse. apply is VADDPD or VSUBPD.
#define PUSH(apply, invMass) \
	LOAD(VELOCITY, Y12, Y13)      \
	VMULPD invMass(DI), Y0, Y14   \
	VMULPD invMass(DI), Y1, Y15   \
	apply  Y14, Y12, Y12          \
	apply  Y15, Y13, Y13          \
	STORE(VELOCITY, Y12, Y13)

// WARM_START pushes and turns one side by the impulses of the rows, which are in Y2, Y3 and Y4.
#define WARM_START(side, apply, arm, invMass, invInertia) \
	FIND(side)                               \
	PUSH(apply, invMass)                     \
	VMULPD (FIRST+arm)(DI), Y2, Y9           \
	VMULPD (SECOND+arm)(DI), Y3, Y10         \
	VMULPD (GRIP+arm)(DI), Y4, Y11           \
	VADDPD Y10, Y9, Y9                       \
	VADDPD Y11, Y9, Y9                       \
	VADDPD bundle_rollingImpulse(DI), Y9, Y9 \
	VMULPD invInertia(DI), Y9, Y9            \
	LOAD(ANGLE_AND_SPIN, Y12, Y13)           \
	apply  Y9, Y13, Y13                      \
	STORE(ANGLE_AND_SPIN, Y12, Y13)

// func warmStartBundles(bundles []bundle)
TEXT ·warmStartBundles(SB), NOSPLIT, $0-24
	MOVQ bundles_base+0(FP), DI
	MOVQ bundles_len+8(FP), CX

next:
	DECQ    CX
	JS      done
	VMOVUPD (FIRST+wideRow_impulse)(DI), Y2
	VMOVUPD (SECOND+wideRow_impulse)(DI), Y3
	VMOVUPD (GRIP+wideRow_impulse)(DI), Y4
	VADDPD  Y3, Y2, PUSHED
	MAKE_IMPULSE(PUSHED, Y4)
	WARM_START(bundle_a, VSUBPD, wideRow_armA, bundle_invMassA, bundle_invInertiaA)
	WARM_START(bundle_b, VADDPD, wideRow_armB, bundle_invMassB, bundle_invInertiaB)
	ADDQ    $bundle__size, DI
	JMP     next

done:
	VZEROUPPER
	RET

// LESS is the comparison that VCMPPD makes.
#define LESS $1

// In solveBundles, SI points to the spring.
#define NEGATE(x, result) VXORPD wideSoftness_signBit(SI), x, result

// ALONG sets result to start + b*armB - a*armA.
#define ALONG(row, start, a, b, result) \
	VMULPD (row+wideRow_armB)(DI), b, Y14 \
	VMULPD (row+wideRow_armA)(DI), a, Y15 \
	VADDPD Y14, start, result             \
	VSUBPD Y15, result, result

// FIND_CHANGE sets Y9 to the change in a point's impulse. Y10 is the speed, and Y11 the gap. It works out both the
// change for an open gap, in Y12, and that for an overlap, and each lane takes the one that it needs.
#define FIND_CHANGE(row) \
	ALONG(row, PARTING, SPIN_A, SPIN_B, Y10)       \
	VADDPD    (row+wideRow_offset)(DI), APART, Y11 \
	ALONG(row, Y11, ANGLE_A, ANGLE_B, Y11)         \
	VMOVUPD   (row+wideRow_mass)(DI), Y13          \
	NEGATE(Y13, Y13)                               \
	VMULPD    wideSoftness_perSubStep(SI), Y11, Y12 \
	VADDPD    Y12, Y10, Y12                        \
	VMULPD    Y13, Y12, Y12                        \
	VMULPD    wideSoftness_rate(SI), Y11, Y9       \
	VMOVUPD   wideSoftness_leastBias(SI), Y14      \
	VMAXPD    Y9, Y14, Y9                          \
	VADDPD    Y9, Y10, Y9                          \
	VMULPD    wideSoftness_massShare(SI), Y13, Y13 \
	VMULPD    Y13, Y9, Y9                          \
	VMOVUPD   (row+wideRow_impulse)(DI), Y13       \
	VMULPD    wideSoftness_leak(SI), Y13, Y14      \
	VSUBPD    Y14, Y9, Y9                          \
	VXORPD    Y14, Y14, Y14                        \
	VCMPPD    LESS, Y11, Y14, Y14                  \
	VBLENDVPD Y14, Y12, Y9, Y9                     \
	NEGATE(Y13, Y14)                               \
	VMAXPD    Y9, Y14, Y9

// KEEP adds the change in Y9 to a row's impulse, which is in Y13.
#define KEEP(row) \
	VADDPD  Y9, Y13, Y13 \
	VMOVUPD Y13, (row+wideRow_impulse)(DI)

// TURN sets a and b to the spins after the change in Y9.
#define TURN(row, a, b) \
	VMOVUPD (row+wideRow_armA)(DI), Y14      \
	VMOVUPD (row+wideRow_armB)(DI), Y15      \
	VMULPD  bundle_invInertiaA(DI), Y14, Y14 \
	VMULPD  bundle_invInertiaB(DI), Y15, Y15 \
	VMULPD  Y9, Y14, Y14                     \
	VMULPD  Y9, Y15, Y15                     \
	VSUBPD  Y14, SPIN_A, a                   \
	VADDPD  Y15, SPIN_B, b

// CHANGE_WITHIN sets Y9 to the change that takes the impulse in Y13 to Y13 - Y10, but no further from 0 than
// a share of the load.
#define CHANGE_WITHIN(share) \
	VSUBPD Y10, Y13, Y9        \
	VMULPD share(DI), BORNE, Y14 \
	NEGATE(Y14, Y15)           \
	VMAXPD Y9, Y15, Y9         \
	VMINPD Y9, Y14, Y9         \
	VSUBPD Y13, Y9, Y9

// func solveBundles(bundles []bundle, spring *wideSoftness)
TEXT ·solveBundles(SB), NOSPLIT, $0-32
	MOVQ bundles_base+0(FP), DI
	MOVQ bundles_len+8(FP), CX
	MOVQ spring+24(FP), SI

next:
	DECQ CX
	JS   done

	// (Y9, Y10) is the relative position, and (Y11, Y12) the relative velocity.
	FIND(bundle_a)
	LOAD(POSITION, Y9, Y10)
	LOAD(VELOCITY, Y11, Y12)
	LOAD(ANGLE_AND_SPIN, ANGLE_A, SPIN_A)
	FIND(bundle_b)
	LOAD(POSITION, Y0, Y1)
	VSUBPD Y9, Y0, Y9
	VSUBPD Y10, Y1, Y10
	LOAD(VELOCITY, Y0, Y1)
	VSUBPD Y11, Y0, Y11
	VSUBPD Y12, Y1, Y12
	LOAD(ANGLE_AND_SPIN, ANGLE_B, SPIN_B)

	VMULPD bundle_normalX(DI), Y9, Y9
	VMULPD bundle_normalY(DI), Y10, Y10
	VADDPD Y10, Y9, APART
	VMULPD bundle_normalX(DI), Y11, Y9
	VMULPD bundle_normalY(DI), Y12, Y10
	VADDPD Y10, Y9, PARTING
	VMULPD bundle_normalY(DI), Y11, Y9
	VMULPD bundle_normalX(DI), Y12, Y10
	VSUBPD Y9, Y10, SLIDING

	// The first point. Its sums start from 0, as adding to 0 can change the sign of a zero.
	FIND_CHANGE(FIRST)
	KEEP(FIRST)
	VXORPD  Y10, Y10, Y10
	VADDPD  Y9, Y10, PUSHED
	VADDPD  Y13, Y10, BORNE
	VMOVUPD bundle_invMassA(DI), Y10
	VADDPD  bundle_invMassB(DI), Y10, Y10
	VMULPD  Y9, Y10, Y10
	VADDPD  Y10, PARTING, PARTING
	TURN(FIRST, SPIN_A, SPIN_B)

	// The second point, in the lanes that have one.
	FIND_CHANGE(SECOND)
	VMOVUPD   bundle_hasTwoPoints(DI), Y12
	VANDPD    Y12, Y9, Y9
	KEEP(SECOND)
	VANDPD    Y12, Y13, Y13
	VADDPD    Y9, PUSHED, PUSHED
	VADDPD    Y13, BORNE, BORNE
	TURN(SECOND, Y10, Y11)
	VBLENDVPD Y12, Y10, SPIN_A, SPIN_A
	VBLENDVPD Y12, Y11, SPIN_B, SPIN_B
	VMAXPD    bundle_mostLoad(DI), BORNE, Y10
	VMOVUPD   Y10, bundle_mostLoad(DI)

	// Friction.
	ALONG(GRIP, SLIDING, SPIN_A, SPIN_B, Y10)
	VMULPD  (GRIP+wideRow_mass)(DI), Y10, Y10
	VMOVUPD (GRIP+wideRow_impulse)(DI), Y13
	CHANGE_WITHIN(bundle_friction)
	KEEP(GRIP)
	TURN(GRIP, SPIN_A, SPIN_B)
	MAKE_IMPULSE(PUSHED, Y9)

	// Rolling resistance, in the lanes of the mask Y12.
	VXORPD    Y12, Y12, Y12
	VCMPPD    LESS, bundle_rolling(DI), Y12, Y12
	VTESTPD   Y12, Y12
	JZ        push
	VMOVUPD   bundle_invInertiaA(DI), Y11
	VADDPD    bundle_invInertiaB(DI), Y11, Y11
	VSUBPD    SPIN_A, SPIN_B, Y10
	VDIVPD    Y11, Y10, Y10
	VMOVUPD   bundle_rollingImpulse(DI), Y13
	CHANGE_WITHIN(bundle_rolling)
	VADDPD    Y9, Y13, Y10
	VBLENDVPD Y12, Y10, Y13, Y13
	VMOVUPD   Y13, bundle_rollingImpulse(DI)
	VMULPD    bundle_invInertiaA(DI), Y9, Y10
	VMULPD    bundle_invInertiaB(DI), Y9, Y11
	VSUBPD    Y10, SPIN_A, Y10
	VADDPD    Y11, SPIN_B, Y11
	VBLENDVPD Y12, Y10, SPIN_A, SPIN_A
	VBLENDVPD Y12, Y11, SPIN_B, SPIN_B

push:
	PUSH(VADDPD, bundle_invMassB)
	STORE(ANGLE_AND_SPIN, ANGLE_B, SPIN_B)
	FIND(bundle_a)
	PUSH(VSUBPD, bundle_invMassA)
	STORE(ANGLE_AND_SPIN, ANGLE_A, SPIN_A)
	ADDQ $bundle__size, DI
	JMP  next

done:
	VZEROUPPER
	RET
