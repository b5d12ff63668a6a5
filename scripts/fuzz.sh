#!/bin/sh
# Runs every fuzz target for a time: five minutes each, unless the argument says otherwise.
set -eu
cd "$(dirname "$0")/.."

git grep -o '^func Fuzz[A-Za-z]*' -- '*_test.go' | while IFS=': ' read -r file _ target; do
	echo "== $(dirname "$file") $target"
	# Shrinking each new input could otherwise take a minute of that time.
	go test "./$(dirname "$file")" -run '^$' -fuzz "^$target\$" -fuzztime "${1:-5m}" -fuzzminimizetime 2s </dev/null
done
