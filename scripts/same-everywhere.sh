#!/bin/sh
# Checks that the rules give the same bits on other processors: it runs their tests, the committed
# replays among them, as each would. It needs Linux on amd64.
set -eu
cd "$(dirname "$0")/.."
. scripts/packages.sh
export CGO_ENABLED=0 RAPID_SEED="${RAPID_SEED:-1}"

have qemu-aarch64 || install_packages qemu-user
set -- ./internal/physics/... ./internal/game ./internal/*/rules ./internal/sling/rules/flight ./internal/bricks/powerup \
	./internal/bricks/perk ./internal/bricks/minigame ./internal/*/level ./internal/*/bot ./internal/replay

say_and_run env GOAMD64=v1 go test "$@"
say_and_run env GOAMD64=v1 GODEBUG=cpu.fma=off go test -count=1 -run Committed ./internal/replay
say_and_run env GOAMD64=v3 go test "$@"
# The emulator is twenty times slower. The long searches for faults have run in full above, and pin no
# bits, so here they are short or left out.
say_and_run env GOARCH=arm64 RAPID_CHECKS=10 go test -exec qemu-aarch64 \
	-skip 'TestBotWinsEveryLevelOnManySeeds|TestNoLevelIsADeadEndInAnyMode|TestEveryPerkActs|TestWholeRuns' "$@"

# A replay covers only the lines that it happens to run. The compiler's listing covers them all.
listing=$(GOARCH=arm64 go build -gcflags=-S "$@" 2>&1)
if ! echo "$listing" | grep -q FMULD; then
	echo "The compiler listed no arithmetic, so this check would prove nothing." >&2
	exit 1
elif echo "$listing" | grep -E 'FN?M(ADD|SUB)'; then
	echo "These lines fuse a product with a sum. Wrap the product in float64()." >&2
	exit 1
fi
