package main

import (
	"strings"
	"testing"
)

func TestReportShowsFailuresSlowTestsAndSkips(t *testing.T) {
	const events = `
		{"Action":"output","Package":"p","Test":"Quick","Output":"chatter\n"}
		{"Action":"pass","Package":"p","Test":"Quick"}
		{"Action":"output","Package":"p","Test":"Absent","Output":"no samples\n"}
		{"Action":"skip","Package":"p","Test":"Absent"}
		{"Action":"pass","Package":"p","Test":"Slow","Elapsed":4}
		{"Action":"output","Package":"p","Test":"Wrong","Output":"got 2\n"}
		{"Action":"fail","Package":"p","Test":"Wrong"}
		{"Action":"output","Package":"p","Test":"Stuck","Output":"timed out\n"}
		{"Action":"fail","Package":"p"}`
	got := ""
	err := report(strings.NewReader(events), func(text string) { got += text })
	if want := "ok    4.0 s  p Slow\ngot 2\ntimed out\n\nSkipped:\nno samples\n"; err != nil || got != want {
		t.Errorf("got %q, %v", got, err)
	}
}
