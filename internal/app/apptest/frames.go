package apptest

import (
	"slices"
	"testing"
	"time"
)

// BenchmarkFrames times frames. Beside the mean it reports the time that 99 in 100 keep to, which
// is what decides whether play is smooth.
func BenchmarkFrames(b *testing.B, frame func()) {
	b.ReportAllocs()
	times := make([]time.Duration, 0, 100_000)
	for b.Loop() {
		began := time.Now()
		frame()
		times = append(times, time.Since(began))
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
}
