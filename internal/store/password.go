package store

import (
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"fmt"
	"strings"

	"golang.org/x/crypto/argon2"
	"golang.org/x/text/unicode/norm"
)

// passwordHash is a password as argon2id leaves it, with the salt and the costs that went in.
type passwordHash struct {
	kibibytes, passes uint32
	salt, key         []byte
}

// hashHead starts the usual text form of such a hash. The salt and the key follow in base64.
const hashHead = "$argon2id$v=19$m=%d,t=%d,p=1$"

func (h passwordHash) derive(password string) []byte {
	const lanes, keyBytes = 1, 32
	return argon2.IDKey([]byte(norm.NFC.String(password)), h.salt, h.passes, h.kibibytes, lanes, keyBytes)
}

func hashPassword(password string) string {
	if password == "" {
		return ""
	}
	// These costs take a few frames' time.
	h := passwordHash{kibibytes: 19 << 10, passes: 2, salt: make([]byte, 16)}
	_, _ = rand.Read(h.salt)
	encode := base64.RawStdEncoding.EncodeToString
	return fmt.Sprintf(hashHead+"%s$%s", h.kibibytes, h.passes, encode(h.salt), encode(h.derive(password)))
}

// parseHash reads a stored hash. It refuses costs that would hang the game.
func parseHash(text string) (h passwordHash, ok bool) {
	var rest string
	_, err := fmt.Sscanf(text, hashHead+"%s", &h.kibibytes, &h.passes, &rest)
	salt, key, _ := strings.Cut(rest, "$")
	h.salt, _ = base64.RawStdEncoding.DecodeString(salt)
	h.key, _ = base64.RawStdEncoding.DecodeString(key)
	return h, err == nil && h.kibibytes <= 256<<10 && h.passes >= 1 && h.passes <= 10 && len(h.salt) >= 8 &&
		len(h.key) == 32
}

// Locked reports whether the profile has a password.
func (a Account) Locked() bool { return a.Password != "" }

// Opens reports whether a password is the profile's.
func (a Account) Opens(password string) bool {
	h, ok := parseHash(a.Password)
	return !a.Locked() || ok && subtle.ConstantTimeCompare(h.derive(password), h.key) == 1
}
