package store

import (
	"crypto/rand"
	"encoding/hex"
	"errors"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"breakout/internal/lang"
	"breakout/internal/textfile"
)

// LongestName is the limit for a profile's name, in letters.
const LongestName = 24

// Account says who a profile belongs to.
type Account struct {
	// ID names the profile's folder. It is random, so that a name never becomes a path.
	ID   string `json:"-"`
	Name string `json:"name"`
	// Password is a salted hash, or "" if there is no password.
	Password string `json:"password,omitempty"`
}

// Guest is the profile that is always there, and has no password.
var Guest = Account{ID: "guest", Name: "Guest"}

var isID = regexp.MustCompile(`^[0-9a-f]{16}$`).MatchString

// NewID returns a random name for a file or folder.
func NewID() string {
	var random [8]byte
	_, _ = rand.Read(random[:])
	return hex.EncodeToString(random[:])
}

func (a Account) check() error {
	_, err := cleanName(a.Name)
	if err != nil {
		return err
	}
	_, ok := parseHash(a.Password)
	if a.Locked() && !ok {
		return errors.New("the password's hash cannot be read")
	}
	return nil
}

// lastUsed is the file that remembers who played last.
type lastUsed struct {
	Profile string `json:"profile"`
}

func (lastUsed) check() error { return nil }

func (h *Home) lastFile() file[lastUsed] {
	return jsonFile[lastUsed](h, "last.json", "The last player's profile")
}

func (h *Home) accountFile(id string) file[Account] {
	return jsonFile[Account](h, "profiles/"+id+"/profile.json", "A profile's name")
}

func (h *Home) readAccounts() {
	last, _, _ := h.lastFile().load()
	h.last = last.Profile
	folders, _ := os.ReadDir(h.path("profiles"))
	for _, folder := range folders {
		if h.folder == "" || !isID(folder.Name()) {
			continue
		}
		account, found, err := h.accountFile(folder.Name()).load()
		if !found {
			// The name is gone, but the scores and saves beside it need not be.
			account.Name = "Recovered " + folder.Name()[:4]
		}
		account.ID = folder.Name()
		if err == nil {
			h.accounts = append(h.accounts, account)
		}
	}
}

// Accounts returns every profile but Guest, in the order of their names.
func (h *Home) Accounts() []Account {
	return slices.SortedFunc(slices.Values(h.accounts), func(a, b Account) int {
		return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name))
	})
}

// Last returns the profile that was used last, or Guest and false if there is none.
func (h *Home) Last() (Account, bool) {
	at := h.indexOf(h.last)
	if at >= 0 {
		return h.accounts[at], true
	}
	return Guest, h.last == Guest.ID
}

// Remember makes a profile the last one used.
func (h *Home) Remember(account Account) {
	if h.last != account.ID {
		h.last = account.ID
		replaceJSON(h.lastFile(), lastUsed{Profile: account.ID})
	}
}

func (h *Home) indexOf(id string) int {
	return slices.IndexFunc(h.accounts, func(a Account) bool { return a.ID == id })
}

func cleanName(name string) (string, error) {
	name = strings.Join(strings.Fields(norm.NFC.String(name)), " ")
	switch {
	case !strings.ContainsFunc(name, unicode.IsGraphic):
		return "", lang.Error("a name needs at least one letter")
	case utf8.RuneCountInString(name) > LongestName:
		return "", lang.Error("the most letters in a name is %d", LongestName)
	case !utf8.ValidString(name) || textfile.Printable(name) != name:
		return "", lang.Error("a name cannot have control characters")
	}
	return name, nil
}

// FreeName tidies a name, and makes sure that no profile has it but the one with the given id.
func (h *Home) FreeName(name, id string) (string, error) {
	name, err := cleanName(name)
	taken := func(a Account) bool { return a.ID != id && strings.EqualFold(a.Name, name) }
	if err == nil && (taken(Guest) || slices.ContainsFunc(h.accounts, taken)) {
		err = lang.Error("that name is taken")
	}
	return name, err
}

// SignUp makes a new profile. The password may be "".
func (h *Home) SignUp(name, password string) (Account, error) {
	name, err := h.FreeName(name, "")
	if err != nil {
		return Account{}, err
	}
	account := Account{ID: NewID(), Name: name, Password: hashPassword(password)}
	h.accounts = append(h.accounts, account)
	h.editAccount(account.ID, func(*Account) {})
	return account, nil
}

// Rename gives a profile another name.
func (h *Home) Rename(id, name string) error {
	name, err := h.FreeName(name, id)
	if err == nil {
		h.editAccount(id, func(a *Account) { a.Name = name })
	}
	return err
}

// SetPassword gives a profile another password, or with "" none.
func (h *Home) SetPassword(id, password string) {
	hash := hashPassword(password)
	h.editAccount(id, func(a *Account) { a.Password = hash })
}

func (h *Home) editAccount(id string, change func(*Account)) {
	account := &h.accounts[h.indexOf(id)]
	change(account)
	changed := *account
	if profile := h.profiles[id]; profile != nil {
		profile.Account = changed
	}
	replaceJSON(h.accountFile(id), changed)
}

// Delete removes a profile with all its settings, scores and saves.
func (h *Home) Delete(id string) {
	at := h.indexOf(id)
	if at < 0 {
		return
	}
	h.accounts = slices.Delete(h.accounts, at, at+1)
	delete(h.profiles, id)
	h.forget("profiles/" + id + "/")
	h.later(job{file: "profiles/" + id, run: func() error {
		// Under another name it is gone at once, even if the rest is cut short.
		doomed := h.path("profiles/deleted-" + id)
		err := rename(h.path("profiles/"+id), doomed)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		return os.RemoveAll(doomed)
	}})
}
