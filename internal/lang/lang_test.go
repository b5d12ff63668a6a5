package lang

import (
	"testing"

	"pgregory.net/rapid"

	"breakout/internal/alloctest"
)

// useTexts makes a language of three plural forms the player's, for the length of a test.
func useTexts(t *testing.T, texts map[string][]string) {
	language := &Language{Code: "xx", Texts: texts}
	for number := range language.Forms {
		language.Forms[number] = uint8(min(number%10, 2))
	}
	Use(language)
	t.Cleanup(func() { Use(English) })
}

func TestEnglish(t *testing.T) {
	for got, want := range map[string]string{
		Text("Play##a replay"):                        "Play",
		Text("70% of it"):                             "70% of it",
		Text("%d%% of %s", 5, Message("them##coins")): "5% of them",
		Text("%2$s, %1$d", 1234567, "a"):              "a, 1,234,567",
		Text("%d", -123456):                           "-123,456",
		Count("%d life|%d lives", 1):                  "1 life",
		Count("%d life|%d lives", 0):                  "0 lives",
		Count("%d balls", 1000):                       "1,000 balls",
		Explain(Error("it is %s", "wrong")):           "It is wrong",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTranslation(t *testing.T) {
	useTexts(t, map[string][]string{
		"%d life": {"%d zero", "%d one", "%d many"}, "Hello %s": {"%s hallo"}, "Gate": {"Tor"},
		string(thousandsMark): {"."},
	})
	phrase := Say("Hello %s", Message("Gate"))
	for got, want := range map[string]string{
		Count("%d life|%d lives", 21):   "21 one",
		Count("%d life|%d lives", 1005): "1.005 many",
		Content("Gate"):                 "Tor",
		Content("My own %d level##1"):   "My own %d level##1",
		Text("Missing"):                 "Missing",
		phrase.Text():                   "Tor hallo",
		phrase.String():                 "Hello Gate",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestATranslationIsOnlyEverText(t *testing.T) {
	for pattern, want := range map[string]string{
		"%v %x %[9]d %n": "%v %x %[9]d %n", "%s %s %9$d": "a%d %s %9$d", "%999999999d%": "%999999999d%", "none": "none",
	} {
		useTexts(t, map[string][]string{"%s": {pattern}})
		if got := Text("%s", "a%d"); got != want {
			t.Errorf("%q gives %q", pattern, got)
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		pattern := rapid.StringMatching(`[%sd$12 ]{0,12}`).Draw(t, "pattern")
		if filled := English.fill(nil, pattern, []any{"xy", 77}); len(filled) > len(pattern) {
			t.Fatalf("%q grows to %q", pattern, filled)
		}
	})
}

func TestAFramesTextsDoNotAllocate(t *testing.T) {
	useTexts(t, map[string][]string{"Best: %d by %s": {"%2$s: %1$d"}})
	buffer := make([]byte, 0, 64)
	allocations := alloctest.Count(func() {
		for score := 1000; score < 1100; score++ {
			buffer = Append(buffer[:0], "Best: %d by %s", score, Text("Guest"))
		}
	})
	if allocations > 0 || string(buffer) != "Guest: 1,099" {
		t.Errorf("%d allocations for %q", allocations, buffer)
	}
}
