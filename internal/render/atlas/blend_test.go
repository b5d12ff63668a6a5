package atlas

import (
	"image"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"breakout/internal/physics"
)

const white = 0x00ffffff

// anyPixel favours the values that have short cuts.
var anyPixel = rapid.Custom(func(t *rapid.T) uint32 {
	return rapid.Uint32().Draw(t, "bits")&^rapid.SampledFrom([]uint32{0, 0, opaque}).Draw(t, "cleared") |
		rapid.SampledFrom([]uint32{0, 0, opaque, white}).Draw(t, "set")
})

func channel(pixel uint32, shift int) float64 { return float64(pixel>>shift&0xff) / 255 }

func TestBlendsFollowTheirFormulas(t *testing.T) {
	for name, c := range map[string]struct {
		blend   RowBlend
		formula func(under, color, alpha float64) float64
	}{
		"cover":    {CoverRow, func(u, c, a float64) float64 { return u*(1-a) + c*a }},
		"add":      {AddRow, func(u, c, a float64) float64 { return min(u+c*a, 1) }},
		"multiply": {MultiplyRow, func(u, c, _ float64) float64 { return u * c }},
	} {
		rapid.Check(t, func(t *rapid.T) {
			under := anyPixel.Draw(t, "under") | opaque
			pixel := anyPixel.Draw(t, "pixel")
			tint := anyPixel.Draw(t, "tint")
			if name == "multiply" {
				pixel |= opaque
			}
			got, row := []uint32{under}, []uint32{pixel}
			c.blend(got, row, tint)
			for shift := 0; shift < 24; shift += 8 {
				want := c.formula(channel(under, shift), channel(pixel, shift)*channel(tint, shift),
					channel(pixel, 24)*channel(tint, 24))
				if math.Abs(channel(got[0], shift)-want) > 3.5/255 || got[0] < opaque {
					t.Fatalf("%s: got %08x, and want %.0f at bit %d", name, got[0], 255*want, shift)
				}
			}
		})
	}
}

func TestSampleIsMixedFromTheFourNearestTexels(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		four := rapid.SliceOfN(anyPixel, 4, 4).Draw(t, "texels")
		if rapid.Bool().Draw(t, "all white") {
			four = []uint32{four[0] | white, four[1] | white, four[2] | white, four[3] | white}
		}
		x, y := float64(rapid.IntRange(0, 15).Draw(t, "x"))/16, float64(rapid.IntRange(0, 15).Draw(t, "y"))/16
		skipped, got := Texels{image.Pt(2, 2), four}.SampleRow(make([]uint32, 5), physics.V(x-2, y), physics.V(1, 0))
		if skipped != 2 || len(got) != 1 {
			t.Fatalf("%d pixels after %d", len(got), skipped)
		}
		for shift := 0; shift < 32; shift += 8 {
			want := (channel(four[0], shift)*(1-x)+channel(four[1], shift)*x)*(1-y) +
				(channel(four[2], shift)*(1-x)+channel(four[3], shift)*x)*y
			if math.Abs(channel(got[0], shift)-want) > 2.0/255 {
				t.Fatalf("got %08x, and want %.0f at bit %d", got[0], 255*want, shift)
			}
		}
	})
}

func TestThisProcessorsBlendsGiveThePixelsOfThePlainOnes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		row := rapid.SliceOfN(anyPixel, 0, 20).Draw(t, "row")
		tint := rapid.OneOf(anyPixel, rapid.Just(uint32(NoTint))).Draw(t, "tint")
		// What lies past the row's end must stay as it is.
		under := rapid.SliceOfN(anyPixel, 28, 28).Draw(t, "under")
		for i := range under {
			under[i] |= opaque
		}
		for i, pair := range [][2]RowBlend{{CoverRow, coverRow}, {AddRow, addRow}, {MultiplyRow, multiplyRow}} {
			got, want := slices.Clone(under), slices.Clone(under)
			pair[0](got, row, tint)
			pair[1](want, row, tint)
			if !slices.Equal(got, want) {
				t.Fatalf("blend %d: got %08x, want %08x", i, got, want)
			}
		}
	})
}

func TestThisProcessorSamplesThePixelsOfThePlainWay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const width = 5
		pixels := rapid.SliceOfN(anyPixel, 4*width, 4*width).Draw(t, "pixels")
		place := rapid.OneOf(rapid.Int32Range(0, 3<<16), rapid.Int32())
		step := rapid.OneOf(rapid.Int32Range(-1<<14, 1<<14), rapid.Int32())
		line := walk{place.Draw(t, "x"), place.Draw(t, "y"), step.Draw(t, "dx"), step.Draw(t, "dy")}
		count := rapid.IntRange(0, 20).Draw(t, "count")
		var got, want [28]uint32
		sample(got[:count], pixels, width, line)
		samplePlainly(want[:count], pixels, width, line)
		if got != want {
			t.Fatalf("got %08x, want %08x", got, want)
		}
	})
}
