package atlas

import "golang.org/x/sys/cpu"

// Nearly all the software renderer's time goes into rows. With AVX2, one instruction works on eight pixels.
func init() {
	if !cpu.X86.HasAVX2 {
		return
	}
	// Assembly checks no bounds, so under is cut to its length here.
	CoverRow = func(under, row []uint32, tint uint32) { coverInEights(under[:len(row)], row, tint) }
	AddRow = func(under, row []uint32, tint uint32) { addInEights(under[:len(row)], row, tint) }
	MultiplyRow = func(under, row []uint32, tint uint32) { multiplyInEights(under[:len(row)], row, tint) }
	sample = sampleInEights
}

// These are in rows_amd64.s.

//go:noescape
func coverInEights(under, row []uint32, tint uint32)

//go:noescape
func addInEights(under, row []uint32, tint uint32)

//go:noescape
func multiplyInEights(under, row []uint32, tint uint32)

//go:noescape
func sampleInEights(row, pixels []uint32, width int, line walk)
