package atlas

// The rows here hold a pixel in each number, as 0xAARRGGBB. The one underneath is opaque.
const opaque, white = 0xff000000, 0x00ffffff

// TintRow multiplies a row by a colour, alpha included.
func TintRow(row []uint32, tint uint32) {
	if tint == opaque|white {
		return
	}
	for i, pixel := range row {
		if pixel&white == white {
			// Most of what is tinted is drawn in white.
			row[i] = (pixel>>24)*(tint>>24+1)>>8<<24 | tint&white
		} else if pixel&opaque != 0 {
			row[i] = multiply(pixel, tint)
		}
	}
}

// CoverRow lays a row over another, as paint does.
func CoverRow(under, row []uint32) {
	under = under[:len(row)]
	for i, pixel := range row {
		if pixel >= opaque {
			under[i] = pixel
		} else if pixel&opaque != 0 {
			under[i] = opaque | gather(mix(spread(under[i]), spread(pixel), opacity(pixel)))
		}
	}
}

// AddRow brightens one row by another, as light does.
func AddRow(under, row []uint32) {
	under = under[:len(row)]
	for i, pixel := range row {
		if pixel&opaque != 0 {
			sum := spread(under[i]) + spread(pixel)*opacity(pixel)>>8&channels
			// A channel that has run over into its spare byte is filled to the brim.
			over := sum &^ channels
			under[i] = opaque | gather((sum|(over-over>>8))&channels)
		}
	}
}

// MultiplyRow darkens one row by another, as coloured glass does.
func MultiplyRow(under, row []uint32) {
	for i, pixel := range row {
		under[i] = opaque | multiply(under[i], pixel)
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
