package main

import "testing"

func TestFaults(t *testing.T) {
	for code, want := range map[string]struct{ inSource, inTest int }{
		"if act(); done {}":              {1, 1},
		"switch n++; {}":                 {1, 1},
		"if a {} else if n = 1; b {}":    {1, 1},
		"if err := act(); err != nil {}": {1, 0},
		"if v, ok := m[k]; ok {}":        {0, 0},
		"a, b, c = 1, 2, 3":              {1, 1},
		"a, b = b, a":                    {0, 0},
		"a, b, c := three()":             {0, 0},
	} {
		for path, count := range map[string]int{"a.go": want.inSource, "a_test.go": want.inTest} {
			faults, err := check(path, "package p; func f() { "+code+" }")
			if err != nil || len(faults) != count {
				t.Errorf("%s in %s: got %q, %v", code, path, faults, err)
			}
		}
	}
}
