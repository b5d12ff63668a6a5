package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/binary"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// desktop is an X server of the test's own, 1280×720, with the program running on it.
type desktop struct {
	t       *testing.T
	folder  string
	env     []string
	server  *exec.Cmd
	program *exec.Cmd
	stderr  bytes.Buffer
	// unwatched starts the program as an icon does, with nobody to read its stderr.
	unwatched bool
}

func newDesktop(t *testing.T) *desktop {
	t.Helper()
	for _, tool := range []string{"Xvfb", "xdotool"} {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skipf("%s is missing; make test installs it", tool)
		}
	}
	d := &desktop{t: t, folder: t.TempDir()}
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-fbdir", d.folder, "-nolisten",
		"tcp", "-noreset")
	d.server = server
	out, _ := server.StdoutPipe()
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = server.Process.Signal(syscall.SIGTERM), server.Wait() })
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		t.Fatal("Xvfb did not start: ", err)
	}
	d.env = []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + d.folder, "BREAKOUT_HOME=" + d.path("home"),
		"BREAKOUT_TEST_AS_PROGRAM=1",
		"DISPLAY=:" + strings.TrimSpace(number), "SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE=" + d.path("sound.raw"),
		"SDL_RENDER_DRIVER=software", "SDL_FRAMEBUFFER_ACCELERATION=0",
		"LD_LIBRARY_PATH=" + os.Getenv("LD_LIBRARY_PATH"),
	}
	return d
}

func (d *desktop) path(name string) string { return filepath.Join(d.folder, name) }

func (d *desktop) start(args ...string) {
	d.t.Helper()
	self, _ := os.Executable()
	program := exec.Command(self, args...)
	program.Env = d.env
	program.Dir = d.folder
	program.Stderr = &d.stderr
	if d.unwatched {
		program.Stderr = nil
	}
	if err := program.Start(); err != nil {
		d.t.Fatal(err)
	}
	d.program = program
	d.t.Cleanup(func() { _, _ = program.Process.Kill(), program.Wait() })
}

// exits waits for the program to end, which it must do with status 0.
func (d *desktop) exits() { d.t.Helper(); d.exitsWith(0) }

func (d *desktop) exitsWith(status int) {
	d.t.Helper()
	watchdog := time.AfterFunc(time.Minute, func() { _ = d.program.Process.Kill() })
	defer watchdog.Stop()
	if err := d.program.Wait(); d.program.ProcessState.ExitCode() != status {
		d.t.Fatalf("%v: %s", err, &d.stderr)
	}
}

func (d *desktop) terminate() {
	d.t.Helper()
	_ = d.program.Process.Signal(syscall.SIGTERM)
	d.exits()
}

func (d *desktop) xdotool(words string) string {
	d.t.Helper()
	ctx, cancel := context.WithTimeout(d.t.Context(), time.Minute)
	defer cancel()
	command := exec.CommandContext(ctx, "xdotool", strings.Fields(words)...)
	command.Env = d.env
	out, err := command.CombinedOutput()
	if err != nil {
		d.t.Fatalf("xdotool %s: %v: %s", words, err, out)
	}
	return string(out)
}

// patience only ends a test that has failed.
const patience = time.Minute

// picture is the screen as Xvfb keeps it: blue, green, red and a spare byte for each pixel.
type picture []byte

func (p picture) at(x, y int) (r, g, b int) {
	pixel := p[4*(1280*y+x):]
	return int(pixel[2]), int(pixel[1]), int(pixel[0])
}

// count returns how many pixels on a row, from left up to right, pass a test.
func (p picture) count(y, left, right int, test func(r, g, b int) bool) (n int) {
	for x := left; x < right; x++ {
		if test(p.at(x, y)) {
			n++
		}
	}
	return n
}

// waitFor looks at the screen until it shows something.
func (d *desktop) waitFor(what string, shown func(picture) bool) {
	d.t.Helper()
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		dump, _ := os.ReadFile(d.path("Xvfb_screen0"))
		if len(dump) > 4*1280*720 && shown(dump[len(dump)-4*1280*720:]) {
			return
		}
	}
	d.t.Fatalf("the screen never showed %s", what)
}

// sound returns the samples that SDL's disk driver has written, left and right in turn.
func (d *desktop) sound() []float32 {
	raw, _ := os.ReadFile(d.path("sound.raw"))
	samples := make([]float32, len(raw)/4)
	_, _ = binary.Decode(raw, binary.NativeEndian, samples)
	return samples
}
