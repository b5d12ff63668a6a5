package main

import (
	"cmp"
	"runtime/debug"

	"github.com/spf13/cobra"
	"github.com/veandco/go-sdl2/sdl"
)

// version is the release that this source is, or leads up to. scripts/version.sh reads this line.
const version = "0.2.0"

// The Makefile sets commit through the linker. A plain `go build` leaves it empty.
var commit string

func versionCommand() *cobra.Command {
	return &cobra.Command{
		Use: "version", Short: "Print the version, the commit and SDL's version", Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			var linked sdl.Version
			sdl.GetVersion(&linked)
			return printLine(command.OutOrStdout(), "breakout %s, commit %.12s, SDL %d.%d.%d",
				version, cmp.Or(commit, stampedCommit(), "unknown"), linked.Major, linked.Minor, linked.Patch)
		},
	}
}

// stampedCommit returns the commit that Go noted when it built the program in a git checkout.
func stampedCommit() string {
	info, ok := debug.ReadBuildInfo()
	if ok {
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				return setting.Value
			}
		}
	}
	return ""
}
