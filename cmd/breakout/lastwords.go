package main

/*
#include <stdlib.h>
extern void onLibraryExit(void);
*/
import "C"

// lastWords, if set, is run when a C library ends the program. Xlib does that when the display is
// lost, from inside a call to SDL, so no deferred function runs. It must not call SDL itself.
var lastWords func()

// Go's own way out does not pass through C's exit.
func init() { C.atexit((*[0]byte)(C.onLibraryExit)) }

//export onLibraryExit
func onLibraryExit() {
	if lastWords != nil {
		lastWords()
	}
}
