#!/bin/sh
# Runs the pinned golangci-lint and our own plaincode on all the Go code, tests included, and shellcheck on the scripts.
set -eu
cd "$(dirname "$0")/.."
. scripts/packages.sh

have shellcheck || install_packages shellcheck
find .ci/run scripts packaging \( -name run -o -name '*.sh' \) -exec shellcheck --external-sources --source-path=SCRIPTDIR {} +
find assets cmd internal scripts -name '*.go' -exec go run ./scripts/plaincode -- {} +
go run github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0 run ./...
go run github.com/rhysd/actionlint/cmd/actionlint@v1.7.12
