package atlas

// The rows here hold a pixel in each number, as 0xAARRGGBB. The one underneath is opaque. The one on top is
// first multiplied by a tint, alpha included.

const opaque = 0xff000000

// NoTint is the tint that changes nothing.
const NoTint = 0xffffffff

// RowBlend combines a row with the one under it.
type RowBlend func(under, row []uint32, tint uint32)

// The ways to blend. They start as the plain functions below, and a processor may have quicker ones that give
// the same pixels.
var (
	// CoverRow lays a row over another, as paint does.
	CoverRow RowBlend = coverRow
	// AddRow brightens one row by another, as light does.
	AddRow RowBlend = addRow
	// MultiplyRow darkens one row by another, as coloured glass does.
	MultiplyRow RowBlend = multiplyRow
)

func coverRow(under, row []uint32, tint uint32) {
	under = under[:len(row)]
	for i, pixel := range row {
		if tint != NoTint && pixel&opaque != 0 {
			pixel = multiply(pixel, tint)
		}
		if pixel >= opaque {
			under[i] = pixel
		} else if pixel&opaque != 0 {
			under[i] = opaque | gather(mix(spread(under[i]), spread(pixel), opacity(pixel)))
		}
	}
}

func addRow(under, row []uint32, tint uint32) {
	under = under[:len(row)]
	for i, pixel := range row {
		if pixel&opaque != 0 {
			pixel = multiply(pixel, tint)
			sum := spread(under[i]) + spread(pixel)*opacity(pixel)>>8&channels
			// A channel that has run over into its spare byte is set to 255.
			over := sum &^ channels
			under[i] = opaque | gather((sum|(over-over>>8))&channels)
		}
	}
}

func multiplyRow(under, row []uint32, tint uint32) {
	for i, pixel := range row {
		under[i] = opaque | multiply(under[i], multiply(pixel, tint))
	}
}

// opacity returns a pixel's alpha on a scale from 0 to 256.
func opacity(pixel uint32) uint64 { return uint64(pixel>>24 + pixel>>31) }

// multiply works on each channel. Adding 1 makes a factor of 255 change nothing. It is one
// expression so that the compiler puts it inline.
func multiply(a, b uint32) uint32 {
	return (a>>24)*(b>>24+1)>>8<<24 | // alpha
		(a>>16&0xff)*(b>>16&0xff+1)>>8<<16 | // red
		(a>>8&0xff)*(b>>8&0xff+1)>>8<<8 | // green
		(a&0xff)*(b&0xff+1)>>8 // blue
}
