//go:build !amd64

package audio

// addWholeTo is addTo for samples that last the whole chunk.
func (s stretch) addWholeTo(out *chunk, samples []int16) { s.addTo(out, samples) }
