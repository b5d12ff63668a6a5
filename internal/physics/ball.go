package physics

// Ball is a square that flies in straight lines and bounces.
type Ball struct {
	// Pos is the centre, and Vel the velocity in units a second.
	Pos  Vec     `json:"pos"`
	Vel  Vec     `json:"vel"`
	Size float64 `json:"size"`
}

// Box returns the ball's hit box.
func (b Ball) Box() Box { return BoxAt(b.Pos, Vec{b.Size, b.Size}) }

// SqueezeOut moves the ball just above or just below a paddle, whichever is nearer. It is the way
// out for a ball that has no room beside the paddle.
func (b *Ball) SqueezeOut(paddle Box) {
	if b.Pos.Y <= paddle.Center().Y {
		b.Pos.Y = paddle.Min.Y - float64(b.Size/2)
	} else {
		b.Pos.Y = paddle.Max.Y + float64(b.Size/2)
	}
}
