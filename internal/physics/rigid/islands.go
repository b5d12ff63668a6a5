package rigid

import "math"

// A body is idle while no point of it moves faster than idleSpeed, in metres a second.
const idleSpeed, sleepSeconds = 0.03, 0.5

// island ties together bodies that lean on each other or are joined. They sleep and wake as one.
type island struct {
	// leader is a body of the same island, or this one if it stands for them all.
	leader Body
	// idle is the least of any of them.
	idle float64
}

func (w *World) leaderOf(id Body) Body {
	for w.islands[id].leader != id {
		// Pointing past the leader as we go keeps the chains short.
		w.islands[id].leader = w.islands[w.islands[id].leader].leader
		id = w.islands[id].leader
	}
	return id
}

func (w *World) joinIslands(a, b Body) {
	// The ground joins nothing, or all would be one island.
	if w.moverOf(a).invMass == 0 || w.moverOf(b).invMass == 0 {
		return
	}
	a = w.leaderOf(a)
	b = w.leaderOf(b)
	w.islands[b].leader = a
	w.islands[a].idle = min(w.islands[a].idle, w.islands[b].idle)
}

func (w *World) wakeAndSleep() {
	if w.Sleepless {
		return
	}
	for i := range w.islands {
		w.islands[i] = island{Body(i), w.bodies[i].idle}
	}
	for i := range w.contacts {
		if c := &w.contacts[i]; c.count > 0 {
			w.joinIslands(c.a, c.b)
		}
	}
	for i := range w.joints {
		if j := &w.joints[i]; !j.broken {
			w.joinIslands(j.a, j.b)
		}
	}
	for i := range w.bodies {
		if m := &w.movers[i]; w.moves(Body(i)) {
			w.bodies[i].asleep = w.islands[w.leaderOf(Body(i))].idle >= sleepSeconds
			if w.bodies[i].asleep {
				m.Vel = Vec{}
				m.Spin = 0
			}
		}
	}
}

func (w *World) noteIdleness(slice float64) {
	for i := range w.bodies {
		b := &w.bodies[i]
		m := &w.movers[i]
		if b.asleep {
			continue
		}
		b.idle += slice
		if m.Vel.Len()+float64(math.Abs(m.Spin)*b.reach) > idleSpeed {
			b.idle = 0
		}
	}
}
