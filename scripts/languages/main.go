// Command languages writes the template for translators, from the program's messages, levels and scenes.
//
//	go run ./scripts/languages [-check]
//
// With -check it writes nothing. It fails if the template is stale, or if a translation lacks a message, has one
// too many, or has other placeholders than the English. Either way, it fails if a call's values do not fit its
// message.
package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"os"
)

const (
	folder       = "assets/languages"
	templatePath = folder + "/breakout.pot"
)

var checkOnly = flag.Bool("check", false, "check the template and the translations, and write nothing")

func main() {
	flag.Parse()
	err := run()
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run() error {
	var all template
	err := errors.Join(all.addProgram(), all.addContent())
	if err != nil {
		return err
	}
	if !*checkOnly {
		return os.WriteFile(templatePath, all.encode(), 0o644)
	}
	committed, err := os.ReadFile(templatePath)
	if err != nil || !bytes.Equal(committed, all.encode()) {
		return errors.New(templatePath + " is stale: run make languages")
	}
	return all.checkTranslations()
}
