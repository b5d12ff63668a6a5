#!/bin/sh
# Prints the version. With --ldflags, prints the linker flags that put it and the commit into the program.
set -eu
cd "$(dirname "$0")/.."

version=$(cat VERSION)
commit=${BREAKOUT_COMMIT:-$(git rev-parse --short=12 HEAD 2>/dev/null || echo unknown)}
if [ "${1:-}" = --ldflags ]; then
	echo "-X main.version=$version -X main.commit=$commit"
else
	echo "$version"
fi
