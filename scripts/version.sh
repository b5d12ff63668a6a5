#!/bin/sh
# Prints the version or, with --commit, the commit.
set -eu
cd "$(dirname "$0")/.."

if [ "${1:-}" = --commit ]; then
	git rev-parse --short=12 HEAD 2>/dev/null || echo unknown
else
	sed -n 's/^const version = "\(.*\)"$/\1/p' cmd/breakout/version.go
fi
