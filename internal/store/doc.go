// Package store keeps the player's data on disk: profiles, settings, scores and saves.
// docs/data.md describes the files.
//
// The game works on copies in memory. Each change is also queued for one goroutine, which applies
// it to the file as it is then, under a lock. So no frame waits for the disk, and two copies of
// the program lose nothing of each other's. A write that fails stays in the queue, and is tried again.
package store
