package store

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	bricksrules "breakout/internal/bricks/rules"
	"breakout/internal/game"
	"breakout/internal/replay"
	slingrules "breakout/internal/sling/rules"
)

var (
	slot  = Slot{bricksrules.Rules, "classic"}
	board = Board{Game: "bricks", Mode: "classic"}
)

func isKey(name string) bool { return name != "" && !strings.Contains(name, "nonsense") }

func open(t testing.TB, folder string) *Home {
	h := Open(folder, controls)
	t.Cleanup(h.Flush)
	return h
}

func recorderOf(ticks int) *replay.Recorder {
	playlist, _ := replay.NewPlaylist(bricksrules.Rules, "classic", []game.File{{Name: "a.lvl", Data: []byte("2 3 4")}})
	recorder := playlist.Begin(game.Start{Seed: 1, Level: 1})
	for range ticks {
		recorder.Step(game.Input{Move: 100})
	}
	return recorder
}

// fill makes one of each file, for a profile called Ann.
func fill(h *Home, n int) *Profile {
	if len(h.Accounts()) == 0 {
		_, _ = h.SignUp("Ann", "")
	}
	p := h.Profile(h.Accounts()[0])
	h.Remember(p.Account)
	p.ChangeSettings(func(s *Settings) { s.Music = n % 100 })
	p.Save(slot, recorderOf(n))
	p.AddScore(board, "", Score{ID: NewID(), Points: n}, recorderOf(n))
	h.Flush()
	return p
}

// summary reads everything that fill wrote.
func summary(h *Home) string {
	account, _ := h.Last()
	p, tick := h.Profile(account), -1
	if saved := p.Saved(slot); saved != nil {
		tick = saved.Game.Status().Tick
	}
	h.Flush()
	return fmt.Sprint(p.Name, " ", p.Settings.Music, tick, len(p.Progress.Scores(board)))
}

func filesIn(folder string) map[string]string {
	files := map[string]string{}
	_ = filepath.WalkDir(folder, func(path string, entry fs.DirEntry, _ error) error {
		if data, err := os.ReadFile(path); err == nil && !entry.IsDir() {
			files[path] = string(data)
		}
		return nil
	})
	return files
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

// tellsOf reports whether a notice says something to the player, with the path only in its detail.
func tellsOf(notice Notice, words, path string) bool {
	return strings.Contains(notice.Text.String(), words) &&
		!strings.Contains(notice.Text.String(), filepath.Base(path)) &&
		strings.HasPrefix(notice.Detail, path)
}

var kept = []string{"../../last.json", "profile.json", "settings.toml", "progress.json", "saves/bricks-classic.replay"}

func TestDamagedFileIsSetAsideAndTheLastGoodCopyUsed(t *testing.T) {
	for _, name := range kept {
		folder := t.TempDir()
		path := filepath.Join(folder, fill(open(t, folder), 7).fileName(name))
		good, _ := os.ReadFile(path)
		for n, damage := range []string{"", "\x00\x01 rubbish", string(good[:12])} {
			write(t, path, damage)
			h := open(t, folder)
			got := summary(h)
			notices := h.Notices()
			files := filesIn(folder)
			if got != "Ann 7 7 1" || len(notices) != 1 || !tellsOf(notices[0], "is damaged", path) {
				t.Errorf("%s as %q: got %s, and was told %q", name, damage, got, notices)
			}
			aside, ok := files[fmt.Sprintf("%s.damaged-%d", path, n+1)]
			if !ok || aside != damage || files[path] != string(good) {
				t.Errorf("%s as %q: it was not set aside and replaced", name, damage)
			}
		}
	}
}

func TestProfileWithBothCopiesDamagedKeepsItsScores(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, fill(open(t, folder), 7).fileName("profile.json"))
	write(t, path, "one")
	write(t, path+".bak", "two")
	h := open(t, folder)
	got, files := summary(h), filesIn(folder)
	if !strings.HasPrefix(got, "Recovered") || !strings.HasSuffix(got, " 7 7 1") ||
		files[path+".damaged-1"]+files[path+".bak.damaged-1"] != "onetwo" {
		t.Errorf("got %s", got)
	}
}

func TestNewerFileIsLeftUntouched(t *testing.T) {
	newerSave := recorderOf(1)
	newerSave.Playlist.Header.Rules++
	save, _ := newerSave.Encode()
	for name, text := range map[string]string{
		"settings.toml": "version = 2\n[sound]\nmusic = 1", "progress.json": `{"version": 99, "data": "other"}`,
		"saves/bricks-classic.replay": string(save),
		"../../last.json":             `{"version": 99}`,
		"profile.json":                `{"version": 99}`,
	} {
		folder := t.TempDir()
		path := filepath.Join(folder, fill(open(t, folder), 7).fileName(name))
		write(t, path, text)
		h := open(t, folder)
		fill(h, 8).ClearSave(slot)
		h.Flush()
		notices := h.Notices()
		if filesIn(folder)[path] != text || len(notices) != 1 || !tellsOf(notices[0], "newer", path) {
			t.Errorf("%s was changed, or the notices are %q", name, notices)
		}
	}
}

func TestWithNowhereToWriteTheGameGoesOnAndSaysSoOnce(t *testing.T) {
	blocked := filepath.Join(t.TempDir(), "a file")
	write(t, blocked, "")
	for _, folder := range []string{filepath.Join(blocked, "home"), ""} {
		h := open(t, folder)
		fill(h, 7)
		got, notices := summary(h), h.Notices()
		if got != "Ann 7 7 1" || len(notices) != 1 || !strings.HasPrefix(notices[0].Text.String(), "Cannot save") {
			t.Errorf("got %s, and was told %q", got, notices)
		}
	}
}

func TestFilesAsAnEditorSavesThemStillOpen(t *testing.T) {
	folder := t.TempDir()
	fill(open(t, folder), 7)
	for path, text := range filesIn(folder) {
		if strings.HasSuffix(path, ".json") || strings.HasSuffix(path, ".toml") {
			write(t, path, "\ufeff"+strings.ReplaceAll(text, "\n", "\r\n\r\n"))
		}
	}
	if h := open(t, folder); summary(h) != "Ann 7 7 1" || len(h.Notices()) > 0 {
		t.Errorf("got %s", summary(h))
	}
}

func TestTopTenKeepsTheBestWithTheirReplays(t *testing.T) {
	folder := t.TempDir()
	p := open(t, folder).Profile(Guest)
	var ranks []int
	for _, points := range []int{5, 9, 1, 2, 3, 4, 6, 7, 8, 10, 0, 5} {
		ranks = append(ranks, p.AddScore(board, "", Score{ID: NewID(), Points: points, Assisted: len(ranks) == 0},
			recorderOf(points)))
	}
	if diff := cmp.Diff([]int{1, 1, 3, 3, 3, 3, 2, 2, 2, 1, 0, 6}, ranks); diff != "" {
		t.Error(diff)
	}
	for _, score := range p.Progress.Scores(board) {
		if recording, err := p.Replay(score); err != nil || recording.Ticks() != score.Points {
			t.Errorf("the replay of %+v: %v", score, err)
		}
	}
	if replays, _ := os.ReadDir(filepath.Join(folder, "profiles/guest/replays")); len(replays) != TopScores {
		t.Errorf("%d replays are kept", len(replays))
	}
}

func TestNamesAreTextAndPasswordsAreHashed(t *testing.T) {
	outside := t.TempDir()
	folder := filepath.Join(outside, "home")
	h := open(t, folder)
	names := []string{"%s %d", "../../../evil", "C:\\con", "سلام", "山田 太郎"}
	for _, name := range names {
		if _, err := h.SignUp(" "+name+" ", "hunter2"); err != nil {
			t.Fatal(err)
		}
	}
	for _, name := range []string{"", " \t", "GUEST", "c:\\CON", "a\x1b[2J", strings.Repeat("é", 25), "a\xff"} {
		if _, err := h.SignUp(name, ""); err == nil {
			t.Errorf("%q was taken as a name", name)
		}
	}
	h.Flush()
	for path, text := range filesIn(outside) {
		if !isID(filepath.Base(filepath.Dir(path))) && path != filepath.Join(folder, "lock") ||
			strings.Contains(text, "hunter2") {
			t.Errorf("%s holds %s", path, text)
		}
	}
	accounts := open(t, folder).Accounts()
	for i, a := range accounts {
		if a.Name != names[i] || !a.Opens("hunter2") || a.Opens("") || !strings.HasPrefix(a.Password, "$argon2id$") ||
			i > 0 && a.Password == accounts[0].Password {
			t.Errorf("got %+v", a)
		}
	}
	h.Delete(accounts[0].ID)
	h.Flush()
	if left, _ := os.ReadDir(filepath.Join(folder, "profiles")); len(left) != len(names)-1 {
		t.Errorf("%d folders are left", len(left))
	}
}

// testdata/home-1 is a home in the first formats. It must open in every later release.
func TestFirstFormatsOpen(t *testing.T) {
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS("testdata/home-1")); err != nil {
		t.Fatal(err)
	}
	h := open(t, folder)
	account, _ := h.Last()
	p := h.Profile(account)
	recording, err := p.Replay(p.Progress.Scores(board)[0])
	got := summary(h)
	if got != "Zoë 漢 70 170 1" || !account.Opens("sesame") || err != nil || recording.Ticks() != 170 ||
		len(h.Notices()) > 0 {
		t.Errorf("got %s, %v", got, err)
	}
	if p.Progress.Modes["bricks"] != "gauntlet" || p.Progress.Tallies["bricks"][GamesWon] != 3 {
		t.Errorf("got %+v", p.Progress)
	}
}

// testdata/home-2 has the second version of the JSON files, and the first of our two level formats.
func TestSecondFormatsOpen(t *testing.T) {
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS("testdata/home-2")); err != nil {
		t.Fatal(err)
	}
	h := open(t, folder)
	account, _ := h.Last()
	p := h.Profile(account)
	got := fmt.Sprint(p.Name, " ", p.Settings.Renderer, p.Progress.Choices, p.Progress.Files, p.Progress.Stars)
	scores := p.Progress.Scores(Board{Game: "sling", Mode: "story", Level: "Two posts"})
	if got != "Ann softwaremap[difficulty:3] [/levels/towers.bricks] map[sling/two-posts:2]" || len(scores) != 1 ||
		scores[0].Points != 15500 {
		t.Errorf("got %s, and %+v", got, scores)
	}
	for _, c := range []struct {
		slot       Slot
		file, want string
	}{
		{
			Slot{bricksrules.Rules, "campaign"},
			"towers.bricks",
			`[{"name":"Two towers","author":"Ann","bricks":10,"must_clear":10,"bonuses":2}]`,
		},
		{
			Slot{slingrules.Rules, "story"},
			"posts.sling",
			`[{"name":"Two posts","birds":2,"pigs":1,"blocks":3,"platforms":0,"tnt":0}]`,
		},
	} {
		data, _ := os.ReadFile(filepath.Join(h.LevelsFolder(), c.file))
		report, err := c.slot.Rules.Inspect(game.File{Name: c.file, Data: data})
		if levels, _ := json.Marshal(report.Levels); err != nil || string(levels) != c.want {
			t.Errorf("%s: got %s, %v", c.file, levels, err)
		}
		if saved := p.Saved(c.slot); saved == nil || saved.Game.Status().Tick != 200 {
			t.Errorf("the save of %s does not resume at its tick", c.slot.Name)
		}
	}
	if notices := h.Notices(); len(notices) > 0 {
		t.Errorf("was told %q", notices)
	}
}

func TestDamagedJSONNamesItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"{\r\n\"version\": 1,\r\n\"data\": {\"name\": \"Bo\",}\r\n}": "line 3: invalid character '}'",
		"\n{\n\"version\": \"1\"\n}":                                 "line 3: json: cannot unmarshal string",
		"{\n\"version\": 1,\n\"data\": {\n\"name\": 7\n}\n}":         "line 4: json: cannot unmarshal number",
		"{\n\"version\": 1,\n\"data\": {":                            "line 3: unexpected end",
	} {
		_, err := decodeJSON[Account]([]byte(text))
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func FuzzJSON(f *testing.F) {
	for _, text := range filesIn("testdata") {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if account, err := decodeJSON[Account](data); err == nil && account.Name == "" {
			t.Error("a profile with no name")
		}
		if progress, err := decodeJSON[Progress](data); err == nil {
			progress.enter(board, "", Score{ID: NewID()})
			if progress.check() != nil {
				t.Errorf("a score spoiled %+v", progress)
			}
		}
	})
}

func TestMissingFileComesBackFromItsTwin(t *testing.T) {
	for _, name := range kept {
		folder := t.TempDir()
		path := filepath.Join(folder, fill(open(t, folder), 7).fileName(name))
		good := filesIn(folder)[path]
		_ = os.Remove(path)
		h := open(t, folder)
		got := summary(h)
		notices := h.Notices()
		files := filesIn(folder)
		if got != "Ann 7 7 1" || files[path] != good || files[path+backup] != good || len(notices) != 1 ||
			!tellsOf(notices[0], "missing", path) {
			t.Errorf("without %s: got %s, and was told %q", name, got, notices)
		}
	}
}

func TestFolderDeletedDuringPlayComesBackWithNameSettingsAndScores(t *testing.T) {
	for _, reopened := range []bool{false, true} {
		folder := filepath.Join(t.TempDir(), "home")
		h := open(t, folder)
		p := fill(h, 7)
		if reopened {
			h = open(t, folder)
			p = h.Profile(p.Account)
		}
		_ = os.RemoveAll(folder)
		p.Save(slot, recorderOf(8))
		h.Flush()
		if got := summary(open(t, folder)); got != "Ann 7 8 1" || len(h.Notices()) != 1 {
			t.Errorf("got %s", got)
		}
	}
}

// testdata/home-3 has the third version of progress.json, whose stars go by ids.
func TestThirdFormatOpens(t *testing.T) {
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS("testdata/home-3")); err != nil {
		t.Fatal(err)
	}
	if stars := open(t, folder).Profile(Guest).Progress.Stars; stars[StarKey("bricks", "set-sail")] != 2 {
		t.Errorf("the stars are %v", stars)
	}
}

// testdata/home-4 has the fourth version of progress.json, with each level's best and the rules of a table.
func TestFourthFormatOpens(t *testing.T) {
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS("testdata/home-4")); err != nil {
		t.Fatal(err)
	}
	progress := open(t, folder).Profile(Guest).Progress
	if len(progress.Scores(Board{Game: "bricks", Mode: "campaign", Rules: 2})) != 1 ||
		progress.LevelBest[StarKey("bricks", "set-sail")] != 700 {
		t.Errorf("got %+v", progress)
	}
}
