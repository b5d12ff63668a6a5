package audio

// addWholeTo is addTo for samples that last the whole chunk, which the caller must have checked.
func (s stretch) addWholeTo(out *chunk, samples []float32) { addInPairs(&s, out, &samples[0]) }

// addInPairs is in stretch_amd64.s. Go's compiler works on one number at a time, which takes more
// than twice as long.
//
//go:noescape
func addInPairs(s *stretch, out *chunk, samples *float32)
