package main

import (
	"bufio"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

func TestNoDisplayIsOneLine(t *testing.T) {
	d := &desktop{t: t, folder: t.TempDir(), env: []string{"BREAKOUT_TEST_AS_PROGRAM=1"}}
	d.start("play", "bricks", "--mode", "classic")
	d.exitsWith(1)
	if d.stderr.String() != "breakout: there is no display to open a window on\n" {
		t.Errorf("stderr has %q", &d.stderr)
	}
}

func TestFatalErrorIsBoxedOnlyWhereNobodyReadsStderr(t *testing.T) {
	d := newDesktop(t)
	d.start("play", "bricks", "--mode", "classic", "--levels", "absent.lvl")
	d.exitsWith(1)

	d.unwatched = true
	d.start("check", "absent.lvl")
	d.exitsWith(1)

	d.start("play", "bricks", "--mode", "classic", "--levels", "absent.lvl")
	d.waitFor("a message box", func(p picture) bool {
		// SDL's box and ours stand in different places on the black screen.
		return slices.ContainsFunc(p[4*1280*100:], func(b byte) bool { return b > 0 && b < 255 })
	})
	box := strings.TrimSpace(d.xdotool("search --onlyvisible --name ^Breakout$"))
	d.xdotool("windowfocus --sync " + box + " key Return")
	d.exitsWith(1)
}

// signalOften repeats a signal for longer than a short recording takes to write.
func signalOften(program *exec.Cmd, s os.Signal) {
	for range 200 {
		_ = program.Process.Signal(s)
		time.Sleep(200 * time.Microsecond)
	}
}

func TestRecordingOutlivesTheTerminalAndTheReader(t *testing.T) {
	for _, ending := range []string{"hang up", "terminate", "close the pipe"} {
		self, _ := os.Executable()
		file := filepath.Join(t.TempDir(), "a.replay")
		program := exec.Command(self, "drive", "bricks", "--mode", "classic", "--record", file)
		program.Env = []string{"BREAKOUT_TEST_AS_PROGRAM=1"}
		in, _ := program.StdinPipe()
		out, _ := program.StdoutPipe()
		if err := program.Start(); err != nil {
			t.Fatal(err)
		}
		_, _ = bufio.NewReader(out).ReadString('\n')
		switch ending {
		case "hang up":
			signalOften(program, syscall.SIGHUP)
			if signal.Ignored(syscall.SIGHUP) {
				// Under nohup the program rightly carries on.
				_ = in.Close()
			}
		case "terminate":
			signalOften(program, syscall.SIGTERM)
		default:
			_ = out.Close()
			_, _ = in.Write([]byte("{}\n"))
		}
		_ = program.Wait()
		if o := breakout(t, "", "replay", "--verify", file); o.status != 0 {
			t.Errorf("%s: %s", ending, o.stderr)
		}
	}
}

func TestRecordingAndSaveOutliveTheDisplay(t *testing.T) {
	d := newDesktop(t)
	d.start("play", "bricks", "--mode", "classic", "--record", "lost.replay")
	d.waitFor("the paddle", paddleAt(640))
	d.xdotool("keydown Left")
	d.waitFor("the paddle at the left wall", paddleAt(259))
	_ = d.server.Process.Signal(syscall.SIGTERM)
	_ = d.program.Wait()
	recorded := d.recording("lost.replay").Runs[0].Result
	if saved := d.saved("bricks-command-line.replay"); recorded.Ticks == 0 || saved != recorded {
		t.Errorf("it recorded %+v, and saved %+v", recorded, saved)
	}
}
