#!/usr/bin/env bash
# Installs the committed source with `go install`, and plays it from another folder.
. "$(dirname "$0")/common.sh"
start_display

git clone --quiet "file://$checkout" clone
(cd clone && GOBIN=$work/bin CGO_CFLAGS=$fast_cflags go install ./cmd/breakout)
rm -rf clone
expect_play go-install "$work/bin/breakout"
