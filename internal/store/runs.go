package store

import (
	"slices"
	"time"
)

// This file has what a player keeps from one run to the next: deeds, a history and daily streaks.

// mostRuns is how many runs the history holds.
const mostRuns = 100

// Run is a finished game in the history.
type Run struct {
	Score
	Game string `json:"game"`
	Mode string `json:"mode"`
	Kit  string `json:"kit,omitempty"`
	Rank int    `json:"rank,omitempty"`
	// Build has the level of each thing that the player had gathered.
	Build map[string]int `json:"build,omitempty"`
}

// Streak is a row of days on which a daily game was played.
type Streak struct {
	// Last is its last day, written 2006-01-02.
	Last string `json:"last"`
	Days int    `json:"days"`
}

// DaysAt returns the length of the streak on a day. It is 0 once a whole day has been left out.
func (s Streak) DaysAt(date string) int {
	if s.Last == date || s.Last == dayBefore(date) {
		return s.Days
	}
	return 0
}

func dayBefore(date string) string {
	day, _ := time.Parse(time.DateOnly, date)
	return day.AddDate(0, 0, -1).Format(time.DateOnly)
}

// HasDone reports whether the player has done one of a game's deeds. Everybody has done the deed "".
func (p *Progress) HasDone(gameName, deed string) bool {
	return deed == "" || slices.Contains(p.Deeds[gameName], deed)
}

// NoteDeed keeps a deed that the player has done.
func (p *Profile) NoteDeed(gameName, deed string) {
	p.editProgress(func(progress *Progress) {
		if progress.Deeds == nil {
			progress.Deeds = map[string][]string{}
		}
		if !progress.HasDone(gameName, deed) {
			progress.Deeds[gameName] = append(progress.Deeds[gameName], deed)
		}
	})
}

// NoteRun puts a run first in the history, in place of any with its id.
func (p *Profile) NoteRun(run Run) {
	p.editProgress(func(progress *Progress) {
		others := slices.DeleteFunc(progress.History, func(other Run) bool { return other.ID == run.ID })
		progress.History = slices.Insert(others, 0, run)[:min(len(others)+1, mostRuns)]
	})
}

// Streak returns the player's streak in a daily mode.
func (p *Progress) Streak(gameName, mode string) Streak { return p.Streaks[gameName+"/"+mode] }

// NoteDay adds a day to the streak of a daily mode. A day before its last one changes nothing.
func (p *Profile) NoteDay(gameName, mode, date string) {
	p.editProgress(func(progress *Progress) {
		streak := progress.Streak(gameName, mode)
		if date <= streak.Last {
			return
		}
		if progress.Streaks == nil {
			progress.Streaks = map[string]Streak{}
		}
		progress.Streaks[gameName+"/"+mode] = Streak{Last: date, Days: streak.DaysAt(date) + 1}
	})
}
