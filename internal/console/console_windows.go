package console

import (
	"os"

	"golang.org/x/sys/windows"
)

// Attach joins the console of the program that started this one, if it has one. A program that
// opens no console of its own from Explorer gets none from a terminal either, unless it asks.
func Attach() {
	const parentProcess = ^uint32(0)
	attachConsole := windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole")
	joined, _, _ := attachConsole.Call(uintptr(parentProcess))
	if joined != 0 {
		os.Stdin = rejoin(os.Stdin, "CONIN$")
		os.Stdout = rejoin(os.Stdout, "CONOUT$")
		os.Stderr = rejoin(os.Stderr, "CONOUT$")
	}
}

// rejoin opens the console in place of a stream, unless that was sent to a pipe, a file or NUL.
func rejoin(stream *os.File, console string) *os.File {
	var mode uint32
	handle := windows.Handle(stream.Fd())
	kind, _ := windows.GetFileType(handle)
	if kind != windows.FILE_TYPE_UNKNOWN && windows.GetConsoleMode(handle, &mode) != nil {
		return stream
	}
	file, err := os.OpenFile(console, os.O_RDWR, 0)
	if err == nil {
		return file
	}
	return stream
}

// Hush runs f. Nothing that SDL tries on Windows prints anything.
func Hush(f func()) { f() }

func isSessionLog(os.FileInfo) bool { return false }
