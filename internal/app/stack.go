package app

// stack is the screens that are open, each opened from the one below it. Only the top one runs.
type stack struct {
	screens []Screen
	// shownFor is how many seconds the top one has been there.
	shownFor float64
}

// Empty reports whether the last screen has been closed.
func (s *stack) Empty() bool { return len(s.screens) == 0 }

// Top returns the screen that is showing.
func (s *stack) Top() Screen { return s.screens[len(s.screens)-1] }

// Screens returns all that are open, from the bottom up.
func (s *stack) Screens() []Screen { return s.screens }

// Push opens a screen.
func (s *stack) Push(screen Screen) {
	s.screens = append(s.screens, screen)
	s.shownFor = 0
	screen.Enter()
}

// Pop closes the top screen, and goes back to the one below.
func (s *stack) Pop() {
	s.drop()
	if !s.Empty() {
		s.shownFor = 0
		s.Top().Enter()
	}
}

// Replace closes the top screen, and opens another in its place.
func (s *stack) Replace(screen Screen) {
	s.drop()
	s.Push(screen)
}

// CloseAbove closes every screen but a number at the bottom.
func (s *stack) CloseAbove(count int) {
	for len(s.screens) > count {
		s.drop()
	}
}

// Quit closes every screen.
func (s *stack) Quit() { s.CloseAbove(0) }

func (s *stack) drop() {
	s.Top().Leave()
	s.screens = s.screens[:len(s.screens)-1]
}
