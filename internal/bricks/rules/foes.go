package rules

import (
	"math"

	"breakout/internal/physics"
	"breakout/internal/physics/rigid"
)

// foe is what makes a boss its own.
type foe struct {
	// pose returns where the boss's parts should be, and what a hit on each does.
	pose func(Fight) Parts
	// moves has, for each stage, the attacks that the boss takes turns with.
	moves [Stages][]Move
	// restTicks is the time between two attacks, and boltSpeed is in field units a second.
	restTicks int
	boltSpeed float64
	// hides makes the boss change places with its copies when it is hurt.
	hides bool
}

var beam = Move{}

var foes = map[string]foe{
	"crab": {
		pose: crabPose, restTicks: 5 * Hz, boltSpeed: 230,
		moves: [Stages][]Move{{{Bolts: 1}}, {{Bolts: 2}}, {{Bolts: 2}, beam}},
	},
	"furnace": {
		pose: furnacePose, restTicks: 5 * Hz, boltSpeed: 240,
		moves: [Stages][]Move{{beam}, {beam, {Bolts: 2}}, {beam, {Bolts: 3}}},
	},
	"flytrap": {
		pose: flytrapPose, restTicks: 9 * Hz / 2, boltSpeed: 260,
		moves: [Stages][]Move{{{Bolts: 1, Sows: true}}, {{Bolts: 2, Sows: true}, beam}, {{Bolts: 3, Sows: true}, beam}},
	},
	"phantom": {
		pose: phantomPose, restTicks: 4 * Hz, boltSpeed: 280, hides: true,
		moves: [Stages][]Move{{{Bolts: 2}}, {beam, {Bolts: 2}}, {beam, {Bolts: 3}}},
	},
	"core": {
		pose: corePose, restTicks: 7 * Hz / 2, boltSpeed: 310,
		moves: [Stages][]Move{{{Bolts: 3}}, {beam, {Bolts: 3}}, {beam, {Bolts: 3}, beam, {Bolts: 5}}},
	},
}

// wave goes from -1 to 1 and back, once in a period.
func wave(seconds, period float64) float64 {
	return rigid.Direction(float64(2*math.Pi*seconds) / period).Y
}

// swaying returns a place at a height that sways to either side of the field's middle.
func swaying(f Fight, y, reach, period float64) physics.Vec {
	return physics.V(Field.Center().X+float64(reach*wave(f.Clock, period)), y)
}

// crabPose has a shell that is soft only from below. Two claws close under it and open again.
func crabPose(f Fight) (parts Parts) {
	body := swaying(f, 72, 200, 13)
	parts[0] = Part{Belly, physics.BoxAt(body, physics.V(178, 90))}
	open := wave(f.Clock+1, 5)
	claw := physics.V(112+float64(52*open), 62-float64(22*open))
	parts[1] = Part{Armour, physics.BoxAt(body.Add(physics.V(-claw.X, claw.Y)), physics.V(64, 55))}
	parts[2] = Part{Armour, physics.BoxAt(body.Add(claw), physics.V(64, 55))}
	return parts
}

// furnacePose is all armour but for the hatches that are open. Two of its three are, and they take turns.
func furnacePose(f Fight) (parts Parts) {
	const hatches, turnSeconds = 3, 4
	body := swaying(f, 50, 130, 15)
	parts[0] = Part{Armour, physics.BoxAt(body, physics.V(460, 90))}
	turn := int(f.Clock/turnSeconds) % hatches
	for i := range hatches {
		hatch := Part{Weak, physics.BoxAt(body.Add(physics.V(float64(150*(i-1)), 62)), physics.V(120, 36))}
		if i == turn || f.Act != Fighting {
			hatch.Role = Armour
		}
		parts[1+i] = hatch
	}
	return parts
}

// flytrapPose keeps its jaws shut until all of its pods are cut. It then hangs low, dazed, for the rest of the stage.
func flytrapPose(f Fight) (parts Parts) {
	pods := 1 + f.Stage
	allCut := f.Broken == (1<<pods-1)<<1
	parts[0] = Part{Armour, physics.BoxAt(swaying(f, 70, 120, 9), physics.V(150, 90))}
	if allCut {
		parts[0] = Part{Weak, physics.BoxAt(swaying(f, 190, 170, 9), physics.V(150, 90))}
	}
	for i := range pods {
		// The pods hang evenly across the field, and each swings in its own time.
		x := Field.Max.X*float64(i+1)/float64(pods+1) + float64(55*wave(f.Clock+float64(i), 5))
		parts[1+i] = Part{Breakable, physics.BoxAt(physics.V(x, float64(205+30*(i%2))), physics.V(70, 50))}
	}
	return parts
}

func phantomFigures(stage int) int { return 1 + stage }

// phantomPose stands in a row with its copies. A copy goes at one hit, and only the phantom itself can be hurt.
func phantomPose(f Fight) (parts Parts) {
	figures := phantomFigures(f.Stage)
	gone := f.Away > 0
	for i := range figures {
		place := (f.Place + i) % figures
		x := Field.Max.X*float64(2*place+1)/float64(2*figures) + float64(35*wave(f.Clock, 6))
		y := 135 + float64(45*wave(f.Clock+float64(2*place), 5))
		parts[i] = Part{Breakable, physics.BoxAt(physics.V(x, y), physics.V(120, 100))}
		if gone {
			parts[i].Role = Absent
		}
	}
	if !gone {
		parts[0].Role = Weak
	}
	return parts
}

// corePose can be hurt all over, but a ring of plates turns round it. Each stage brings more plates.
func corePose(f Fight) (parts Parts) {
	body := swaying(f, 135, 190, 16)
	parts[0] = Part{Weak, physics.BoxAt(body, physics.V(120, 110))}
	plates := 2 + 2*f.Stage
	for i := range plates {
		turns := f.Clock/7 + float64(i)/float64(plates)
		way := rigid.Direction(float64(2 * math.Pi * turns))
		offset := physics.V(float64(135*way.X), float64(108*way.Y))
		parts[1+i] = Part{Breakable, physics.BoxAt(body.Add(offset), physics.V(48, 30))}
	}
	return parts
}

// BossPose returns where a boss's parts are some seconds into its first stage, if nothing hits it.
func BossPose(name string, seconds float64) Parts {
	return foes[name].pose(Fight{Act: Fighting, Stage: 1, Clock: seconds})
}
