package view

import (
	"math"
	"slices"
	"strconv"

	"breakout/internal/game"
	"breakout/internal/physics"
	"breakout/internal/physics/rigid"
	"breakout/internal/render"
)

// This file dresses a piece of ground: earth with pebbles, rock with fissures, and a wall with its stones.

// mostRows bounds the rows and the columns of decals on one piece, however large it is.
const mostRows = 24

// crossings returns the x of each place where a level line crosses a border, from the left.
func crossings(border []physics.Vec, y float64) (xs []float64) {
	for i, from := range border {
		to := border[(i+1)%len(border)]
		if (from.Y <= y) != (to.Y <= y) {
			xs = append(xs, from.Lerp(to, (y-from.Y)/(to.Y-from.Y)).X)
		}
	}
	slices.Sort(xs)
	return xs
}

// depthIn returns how far inside a border a point is, or 0 for one outside it.
func depthIn(border []physics.Vec, point physics.Vec) float64 {
	crossed, _ := slices.BinarySearch(crossings(border, point.Y), point.X)
	if crossed%2 == 0 {
		return 0
	}
	depth := math.Inf(1)
	for i, from := range border {
		depth = min(depth, rigid.DistanceToSegment(point, from, border[(i+1)%len(border)]))
	}
	return depth
}

// scatter strews three sprites, whose names begin alike, over the inside of a border.
func scatter(border []physics.Vec, a *art, prefix string, tint render.Color) (decals []decal) {
	const spacing, leastDepth = 0.95, 0.14
	box := physics.BoxRound(border)
	rows := physics.Clamp(math.Round(box.Size().Y/spacing), 1, mostRows)
	columns := physics.Clamp(math.Round(box.Size().X/spacing), 1, mostRows)
	rand := game.Rand(math.Abs(box.Size().X*1000+box.Size().Y*100)) + game.Rand(len(prefix))
	for row := 0.5; row < rows; row++ {
		for column := 0.5; column < columns; column++ {
			across := (column + rand.Between(-0.35, 0.35)) / columns
			down := (row + rand.Between(-0.35, 0.35)) / rows
			place := box.Min.Add(physics.V(across*box.Size().X, down*box.Size().Y))
			sprite := a.toys(prefix + strconv.Itoa(1+rand.Intn(3)))
			depth := depthIn(border, place)
			size := min(rand.Between(0.7, 1.2), 2*depth*artScale/sprite.Size().Len())
			if depth > leastDepth {
				style := render.Style{
					Tint:  tint,
					Scale: physics.V(size*rand.Sign(), size),
					Angle: rand.Between(-0.3, 0.3),
				}
				decals = append(decals, decal{sprite, place, style})
			}
		}
	}
	return decals
}

// courses fills a border with rows of dressed stones. Every other row is shifted by half a stone.
func courses(border []physics.Vec, a *art) (decals []decal) {
	const usualHeight, stoneWidth, sliver = 0.5, 0.95, 0.2
	box := physics.BoxRound(border)
	rows := physics.Clamp(math.Round(box.Size().Y/usualHeight), 1, 2*mostRows)
	height := box.Size().Y / rows
	width := max(stoneWidth, box.Size().X/mostRows)
	for row := range int(rows) {
		y := box.Min.Y + (float64(row)+0.5)*height
		firstJoint := box.Min.X + width/2*float64(row%2)
		xs := crossings(border, y)
		for ; len(xs) >= 2; xs = xs[2:] {
			for left := xs[0]; left < xs[1]; {
				right := firstJoint + width*math.Ceil((left+sliver-firstJoint)/width)
				if right > xs[1]-sliver {
					right = xs[1]
				}
				stone := physics.Box{Min: physics.V(left, y-height/2), Max: physics.V(right, y+height/2)}
				decals = appendStone(decals, border, stone, a)
				left = right
			}
		}
	}
	return decals
}

// appendStone adds a stone unless it would stick far out of the border.
func appendStone(decals []decal, border []physics.Vec, stone physics.Box, a *art) []decal {
	core := stone.Grow(physics.V(-0.1, -0.1))
	corners := []physics.Vec{core.Min, core.Max, {X: core.Min.X, Y: core.Max.Y}, {X: core.Max.X, Y: core.Min.Y}}
	for _, corner := range corners {
		if depthIn(border, corner) == 0 {
			return decals
		}
	}
	sprite := a.toys("ashlar-" + strconv.Itoa(1+len(decals)*len(decals)%7%3))
	scale := physics.V(stone.Size().X*artScale/sprite.Size().X, stone.Size().Y*artScale/sprite.Size().Y)
	return append(decals, decal{sprite, stone.Center(), render.Style{Scale: scale.Scale(1.03)}})
}
