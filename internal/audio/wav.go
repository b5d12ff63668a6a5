package audio

import (
	"encoding/binary"
	"math"
)

// WAVHeader returns the start of a 16-bit WAV file at SampleRate. AppendPCM gives the rest.
func WAVHeader(channels, frames int) []byte {
	const bytesPerSample, formatPCM = 2, 1
	le := binary.LittleEndian
	frameBytes := channels * bytesPerSample
	header := le.AppendUint32([]byte("RIFF"), uint32(36+frames*frameBytes))
	header = le.AppendUint32(append(header, "WAVEfmt "...), 16)
	header = le.AppendUint16(header, formatPCM)
	header = le.AppendUint16(header, uint16(channels))
	header = le.AppendUint32(header, SampleRate)
	header = le.AppendUint32(header, uint32(SampleRate*frameBytes))
	header = le.AppendUint16(header, uint16(frameBytes))
	header = le.AppendUint16(header, 8*bytesPerSample)
	return le.AppendUint32(append(header, "data"...), uint32(frames*frameBytes))
}

// AppendPCM appends samples from -1 to 1 as the 16-bit numbers of a WAV file.
func AppendPCM(data []byte, samples []float32) []byte {
	for _, sample := range samples {
		data = binary.LittleEndian.AppendUint16(data, uint16(int16(math.Round(float64(sample)*math.MaxInt16))))
	}
	return data
}
