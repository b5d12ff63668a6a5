package view

import (
	"breakout/internal/audio"
	"breakout/internal/physics"
	"breakout/internal/sling/level"
	"breakout/internal/sling/rules"
)

var (
	birdChatter = map[*level.Kind]string{
		level.Red: "chatter-red", level.Yellow: "chatter-yellow", level.Black: "chatter-black",
		level.Blue: "chatter-blue", level.White: "chatter-white",
	}
	pigChatter = [...]string{"pig-chatter-1", "pig-chatter-2", "pig-jeer"}
)

// chatter has birds and pigs speak up now and then while the player aims, and a pig gulp at a bird
// that comes near.
func (v *View) chatter() {
	const fright = 3.5
	if v.stage.IsFlight() {
		return
	}
	pig, found := v.nearestPig(v.stage.Rest)
	bird, airborne := v.game.Airborne()
	if airborne && !v.gulped {
		pig, found = v.nearestPig(bird.Pos)
		if found && pig.Sub(bird.Pos).Len() < fright {
			v.gulped = true
			v.speak("pig-gulp", pig)
		}
	}
	if v.game.Phase != rules.Aiming {
		v.chatterDue = max(v.chatterDue, v.Clock+1.5)
	}
	if v.Clock < v.chatterDue {
		return
	}
	v.chatterDue = v.Clock + v.Rand.Between(2, 5)
	speaker := v.game.Bird()
	waiting := v.game.WaitingBirds()
	if len(waiting) > 0 {
		speaker = waiting[v.Rand.Intn(len(waiting))]
	}
	if found && v.Rand.Intn(2) == 0 {
		line := pigChatter[v.Rand.Intn(len(pigChatter))]
		v.speak(line, pig)
		if line == "pig-jeer" {
			v.laughed = v.Clock
		}
	} else {
		v.speak(birdChatter[speaker], v.stage.Rest)
	}
}

func (v *View) speak(sound string, place physics.Vec) {
	v.gui.Speaker.Play(sound, audio.Style{Pan: v.pan(place), Semitones: v.Rand.Between(-1.5, 1.5)})
}

func (v *View) nearestPig(to physics.Vec) (place physics.Vec, found bool) {
	for i, piece := range v.stage.Cast {
		b := &v.bodies[i]
		if b.present && piece.Role == level.Pig && piece.Kind != level.Target &&
			(!found || b.now.pos.Sub(to).Len() < place.Sub(to).Len()) {
			place = b.now.pos
			found = true
		}
	}
	return place, found
}
