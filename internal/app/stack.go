package app

import "slices"

// Stack is the screens that are open, each opened from the one below it. Only the top one runs.
type Stack struct {
	screens []Screen
	// shownFor is how many seconds the top one has been there.
	shownFor float64
}

// Empty reports whether the last screen has been closed.
func (s *Stack) Empty() bool { return len(s.screens) == 0 }

// Top returns the screen that is showing.
func (s *Stack) Top() Screen { return s.screens[len(s.screens)-1] }

// All returns the screens that are open, from the bottom up.
func (s *Stack) All() []Screen { return s.screens }

// Push opens a screen.
func (s *Stack) Push(screen Screen) {
	s.screens = append(s.screens, screen)
	s.shownFor = 0
	screen.Enter()
}

// Pop closes the top screen, and goes back to the one below.
func (s *Stack) Pop() {
	s.drop()
	if !s.Empty() {
		s.shownFor = 0
		s.Top().Enter()
	}
}

// Replace closes the top screen, and opens another in its place.
func (s *Stack) Replace(screen Screen) {
	s.drop()
	s.Push(screen)
}

// CloseAbove closes every screen but a number at the bottom.
func (s *Stack) CloseAbove(count int) {
	for len(s.screens) > count {
		s.drop()
	}
}

// Quit closes every screen.
func (s *Stack) Quit() { s.CloseAbove(0) }

func (s *Stack) drop() {
	s.Top().Leave()
	// Delete clears the place too, so that the screen can be collected.
	s.screens = slices.Delete(s.screens, len(s.screens)-1, len(s.screens))
}
