package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"breakout/internal/app/apptest"
)

// TestMain lets the tests start this very binary as the program, which saves building it.
func TestMain(m *testing.M) {
	if os.Getenv("BREAKOUT_TEST_AS_PROGRAM") != "" {
		main()
	}
	// No test may touch the data of whoever runs it.
	home, err := os.MkdirTemp("", "breakout-test")
	if err != nil || os.Setenv("BREAKOUT_HOME", home) != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(home) }()
	apptest.UseEnglish()
	m.Run()
}

type outcome struct {
	status         int
	stdout, stderr string
}

func breakout(t *testing.T, stdin string, args ...string) outcome {
	var stdout, stderr bytes.Buffer
	status := run(t.Context(), args, strings.NewReader(stdin), &stdout, &stderr)
	return outcome{status, stdout.String(), stderr.String()}
}

// succeed runs a command that must work, and returns what it printed.
func succeed(t *testing.T, stdin string, args ...string) string {
	t.Helper()
	o := breakout(t, stdin, args...)
	if o.status != 0 || o.stderr != "" {
		t.Fatalf("%v: %+v", args, o)
	}
	return o.stdout
}

func jsonLines[T any](t *testing.T, text string) []T {
	t.Helper()
	var values []T
	for line := range strings.Lines(text) {
		var value T
		if err := json.Unmarshal([]byte(line), &value); err != nil {
			t.Fatalf("%v in %s", err, line)
		}
		values = append(values, value)
	}
	return values
}

func tempFile(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestMistakesGetOneLineAndTheirStatus(t *testing.T) {
	bad, good := tempFile(t, "bad.lvl", "2 2\n2 x\n"), tempFile(t, "good.lvl", "2")
	nowhere := filepath.Join(t.TempDir(), "no", "such")
	for _, c := range []struct {
		args   []string
		status int
		want   string
	}{
		{[]string{"dance"}, 2, `unknown command "dance"`},
		{[]string{"play"}, 2, "play takes one argument"},
		{[]string{"play", "golf"}, 2, `there is no game "golf"`},
		{[]string{"play", "bricks", "--window", "big"}, 2, "expected WxH"},
		{[]string{"play", "bricks", "--fps", "-3"}, 2, "--fps must be"},
		{[]string{"solve", "bricks", "--mode", "\x1b[2J"}, 2, `has no mode "\x1b[2J"`},
		{[]string{"solve", "bricks", "--level", "99"}, 2, "there is no level 99"},
		{[]string{"drive", "bricks", "--players", "5"}, 2, "--players must be from 1 to 4"},
		{[]string{"drive", "bricks", "--rank", "2"}, 2, "takes neither --paddle nor --rank"},
		{[]string{"drive", "bricks", "--mode", "expedition", "--rank", "12"}, 2, "--rank must be from 1 to 11"},
		{[]string{"drive", "bricks", "--mode", "expedition", "--paddle", "oar"}, 2, `there is no paddle "oar"`},
		{[]string{"drive", "bricks", "--mode", "minigames", "--levels", good}, 1, "plays no level file"},
		{[]string{"drive", "sling", "--difficulty", "easy"}, 2, "takes neither"},
		{[]string{"edit", bad}, 1, bad + ":2: "},
		{[]string{"drive", "bricks", "--level", "0"}, 2, "there is no level 0"},
		{[]string{"solve", "bricks", "--speed"}, 2, "unknown flag"},
		{[]string{"check"}, 2, "check takes one or more level files"},
		{[]string{"solve", "bricks", "--levels", ""}, 2, "--levels needs a file's name"},
		{[]string{"solve", "bricks", "--seed", "x"}, 2, `"--seed" flag: invalid syntax`},
		{[]string{"replay", bad, "--shot", "x.png"}, 2, "expected TICK:FILE.png"},
		{[]string{"replay", bad, "--json"}, 2, "--json goes with --verify"},
		{[]string{"replay", bad, "--verify"}, 1, bad + ": not a breakout replay"},
		{[]string{"check", bad}, 1, bad + `:2: "x" is not`},
		{[]string{"check", nowhere}, 1, nowhere + ": "},
		{[]string{"check", "a\nb\x1b"}, 1, "a; b\ufffd: "},
		{[]string{"play", "bricks", "--levels", bad}, 1, bad + ":2: "},
		{[]string{"play", "bricks", "--record", nowhere}, 1, nowhere + ": "},
		{[]string{"solve", "bricks", "--levels", good, "--record", good}, 1, "will not be written over"},
	} {
		o := breakout(t, "", c.args...)
		if o.status != c.status || !strings.Contains(o.stderr, c.want) || strings.Count(o.stderr, "\n") != 1 ||
			o.stdout != "" {
			t.Errorf("%q: got %+v; want status %d and %s", c.args, o, c.status, c.want)
		}
	}
}

func TestVersion(t *testing.T) {
	got := succeed(t, "", "version")
	if !strings.HasPrefix(got, "breakout ") || !strings.Contains(got, "commit ") ||
		!strings.Contains(got, "SDL "+cmp.Or(os.Getenv("BREAKOUT_TEST_SDL"), "2.")) {
		t.Errorf("got %q", got)
	}
}
