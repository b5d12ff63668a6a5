package store

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"

	"breakout/internal/game"
)

// TestMain lets the tests start this very binary as another copy of the program.
func TestMain(m *testing.M) {
	folder := os.Getenv("STORE_TEST_HOME")
	if folder == "" {
		m.Run()
		return
	}
	h := Open(folder, controls)
	if os.Args[1] == "forever" {
		for n := 1; ; n++ {
			fmt.Println("writing")
			p := fill(h, n)
			// This one appends.
			p.Saved(slot).Step(game.Input{})
			p.Save(slot, p.Saved(slot))
			h.Flush()
		}
	}
	first, _ := strconv.Atoi(os.Args[1])
	p := h.Profile(Guest)
	fmt.Println("ready")
	_, _ = fmt.Scanln()
	for n := range 40 {
		p.AddScore(Board{Mode: strconv.Itoa(n / 5)}, "", Score{ID: NewID(), Points: first + n}, recorderOf(1))
		p.Count("bricks", Tally{GamesWon: 1}, n)
		h.Flush()
	}
}

func otherCopy(folder, job string) *exec.Cmd {
	self, _ := os.Executable()
	command := exec.Command(self, job)
	command.Env = append(os.Environ(), "STORE_TEST_HOME="+folder)
	return command
}

func startAndWaitForALine(t *testing.T, command *exec.Cmd) {
	out, _ := command.StdoutPipe()
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	if _, err := bufio.NewReader(out).ReadString('\n'); err != nil {
		t.Fatal(err)
	}
}

func TestEveryFileOpensAfterEachOf200Kills(t *testing.T) {
	folder, chance := t.TempDir(), rand.New(rand.NewPCG(1, 1))
	began := time.Now()
	fill(open(t, folder), 1)
	round, midWrite := time.Since(began), 0
	for kill := range 200 {
		writer := otherCopy(folder, "forever")
		startAndWaitForALine(t, writer)
		time.Sleep(time.Duration(chance.Float64() * 2 * float64(round)))
		_, _ = writer.Process.Kill(), writer.Wait()

		h := open(t, folder)
		if got := summary(h); !strings.HasPrefix(got, "Ann") || strings.Contains(got, "-1") || len(h.Notices()) > 0 {
			t.Fatalf("after kill %d: got %s", kill, got)
		}
		p := h.Profile(h.Accounts()[0])
		for _, score := range p.Progress.Scores(board) {
			if _, err := p.Replay(score); err != nil {
				t.Fatalf("after kill %d: %v", kill, err)
			}
		}
		for path := range filesIn(folder) {
			if strings.Contains(path, ".draft-") {
				midWrite++
				break
			}
		}
	}
	if midWrite == 0 {
		t.Error("no kill came in the middle of a write")
	}
}

func TestTwoCopiesLoseNoScore(t *testing.T) {
	folder := t.TempDir()
	copies := []*exec.Cmd{otherCopy(folder, "100"), otherCopy(folder, "200")}
	var starts []io.Closer
	for _, c := range copies {
		start, _ := c.StdinPipe()
		starts = append(starts, start)
		startAndWaitForALine(t, c)
	}
	for _, start := range starts {
		_ = start.Close()
	}
	for _, c := range copies {
		if err := c.Wait(); err != nil {
			t.Fatal(err)
		}
	}
	progress, scores := open(t, folder).Profile(Guest).Progress, 0
	for _, table := range progress.Tables {
		scores += len(table.Scores)
	}
	if scores != 80 || progress.Tallies["bricks"][GamesWon] != 80 {
		t.Errorf("%d scores and %v, want 80 of each", scores, progress.Tallies)
	}
}
