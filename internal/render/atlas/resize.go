package atlas

import (
	"image"

	"golang.org/x/image/draw"
)

// Piece is one of the nine parts of a nine-slice: where it comes from and where it goes.
type Piece struct{ From, To image.Rectangle }

// NineSlice cuts two rectangles into corners, edges and middle by the widths of their borders.
// Where the target is too small for its borders, they shrink to fit.
func NineSlice(from image.Rectangle, fromBorder image.Point, to image.Rectangle, toBorder image.Point) [9]Piece {
	if toBorder.X > 0 && 2*toBorder.X > to.Dx() {
		toBorder = toBorder.Mul(to.Dx() / 2).Div(toBorder.X)
	}
	if toBorder.Y > 0 && 2*toBorder.Y > to.Dy() {
		toBorder = toBorder.Mul(to.Dy() / 2).Div(toBorder.Y)
	}
	var pieces [9]Piece
	for i := range pieces {
		pieces[i] = Piece{ninth(from, fromBorder, i%3, i/3), ninth(to, toBorder, i%3, i/3)}
	}
	return pieces
}

func ninth(r image.Rectangle, border image.Point, column, row int) image.Rectangle {
	xs := [4]int{r.Min.X, r.Min.X + border.X, r.Max.X - border.X, r.Max.X}
	ys := [4]int{r.Min.Y, r.Min.Y + border.Y, r.Max.Y - border.Y, r.Max.Y}
	return image.Rect(xs[column], ys[row], xs[column+1], ys[row+1])
}

// Crop returns a copy of a part of a picture.
func Crop(picture *image.NRGBA, part image.Rectangle) *image.NRGBA {
	cropped := image.NewNRGBA(image.Rectangle{Max: part.Size()})
	for y := range part.Dy() {
		copy(cropped.Pix[y*cropped.Stride:][:cropped.Stride], picture.Pix[picture.PixOffset(part.Min.X, part.Min.Y+y):])
	}
	return cropped
}

// Resize returns a part of a picture at a new size, as a nine-slice with the given borders.
func Resize(picture *image.NRGBA, from image.Rectangle, fromBorder, size, border image.Point) *image.NRGBA {
	if from.Size() == size && fromBorder == border {
		return Crop(picture, from)
	}
	resized := image.NewNRGBA(image.Rectangle{Max: size})
	for _, piece := range NineSlice(from, fromBorder, resized.Rect, border) {
		if !piece.From.Empty() && !piece.To.Empty() {
			draw.CatmullRom.Scale(resized, piece.To, picture, piece.From, draw.Src, nil)
		}
	}
	return resized
}

// ResizeOpaque is a quicker Resize for a whole picture with no transparency, such as a backdrop.
func ResizeOpaque(picture *image.NRGBA, size image.Point) *image.NRGBA {
	if picture.Rect.Size() == size {
		return picture
	}
	// With full alpha the two kinds of image hold the same bytes, and RGBA has the fast code.
	resized := image.NewRGBA(image.Rectangle{Max: size})
	draw.ApproxBiLinear.Scale(resized, resized.Rect, (*image.RGBA)(picture), picture.Rect, draw.Src, nil)
	return (*image.NRGBA)(resized)
}
