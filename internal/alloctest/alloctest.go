// Package alloctest counts the heap allocations of a function, for tests.
//
// testing.AllocsPerRun counts those of the whole process. Now and then that includes one of the Go
// runtime's own, so a test that wants exactly none would fail by chance.
package alloctest

import (
	"runtime"
	"slices"
	"strings"
)

// Count calls a function once to warm up, and returns how often our code allocates in a second call.
func Count(run func()) int64 {
	usualRate := runtime.MemProfileRate
	defer func() { runtime.MemProfileRate = usualRate }()
	run()
	runtime.MemProfileRate = 0
	before := profiledAllocations()
	runtime.MemProfileRate = 1
	run()
	runtime.MemProfileRate = 0
	return profiledAllocations() - before
}

// profiledAllocations returns how many allocations the memory profile has for this module's code.
func profiledAllocations() (count int64) {
	// The profile can be two garbage collections out of date.
	runtime.GC()
	runtime.GC()
	size, _ := runtime.MemProfile(nil, true)
	records := make([]runtime.MemProfileRecord, size+100)
	size, _ = runtime.MemProfile(records, true)
	for _, record := range records[:size] {
		if hasFunction(record, "breakout/") && !hasFunction(record, "alloctest.profiledAllocations") {
			count += record.AllocObjects
		}
	}
	return count
}

func hasFunction(record runtime.MemProfileRecord, partOfName string) bool {
	return slices.ContainsFunc(record.Stack(), func(counter uintptr) bool {
		return strings.Contains(runtime.FuncForPC(counter).Name(), partOfName)
	})
}
