package input

/*
// The binding lacks this part of SDL_locale.h.
typedef struct { const char *language, *country; } SDL_Locale;
extern SDL_Locale *SDL_GetPreferredLocales(void);
extern void SDL_free(void *);
*/
import "C"

import (
	"cmp"
	"os"
	"strings"
	"unsafe"
)

// SystemLanguages returns the languages that the player has set their system to, the first choice first.
func SystemLanguages() (codes []string) {
	// On Linux, SDL reads only some of the variables, and not in gettext's order.
	locale := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	if locale != "" {
		return append(strings.Split(os.Getenv("LANGUAGE"), ":"), locale)
	}
	list := C.SDL_GetPreferredLocales()
	defer C.SDL_free(unsafe.Pointer(list))
	for entry := list; entry != nil && entry.language != nil; entry = &unsafe.Slice(entry, 2)[1] {
		code := C.GoString(entry.language) + "-" + C.GoString(entry.country)
		codes = append(codes, strings.TrimSuffix(code, "-"))
	}
	return codes
}
