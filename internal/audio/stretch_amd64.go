package audio

// addWholeTo is addTo for samples that last the whole chunk, which the caller must have checked.
func (s stretch) addWholeTo(out *chunk, samples []int16) { addInFours(&s, out, &samples[0]) }

// addInFours is in stretch_amd64.s. Go's compiler works on one number at a time, which takes more
// than twice as long.
//
//go:noescape
func addInFours(s *stretch, out *chunk, samples *int16)
