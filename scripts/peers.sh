#!/bin/sh
# Measures the program beside its peers, each pair in one run: the rigid-body solver beside Box2D, and
# Bricks beside LBreakoutHD. It needs Debian. The programs that measure are in scripts/peers.
set -eu
cd "$(dirname "$0")/.."
. scripts/packages.sh
program=$1
tools=scripts/peers

if [ "$(package_manager)" != apt-get ]; then
	echo "Not compared with Box2D and LBreakoutHD: that needs apt."
	exit 0
fi
for package in g++ libbox2d-dev lbreakouthd python3 xvfb xdotool; do
	dpkg -s "$package" >/dev/null 2>&1 || install_packages "$package"
done

g++ -O2 "$tools/box2d-pyramid.cpp" -lbox2d -o build/box2d-pyramid
go test -c -o build/rigid.test ./internal/physics/rigid
for rows in 20 63; do
	theirs=$(build/box2d-pyramid $rows)
	ours=$(build/rigid.test -test.run '^$' -test.bench "Pyramid/rows=$rows" -test.benchtime 600x)
	printf '%s\n%s\n' "$theirs" "$ours" | awk -v rows=$rows '
		function after(name,   text) { text = $0; sub(".*" name "[\": =]*", "", text); return text + 0 }
		NR == 1 { theirs = after("ns_per_step"); theirDrift = after("max_drift") }
		/ns\/op/ { printf "Pyramid of %d rows: %.2f ms a step to Box2D'\''s %.2f, a ratio of %.2f; drift %.2f to its %.2f\n",
			rows, $3 / 1e6, theirs / 1e6, $3 / theirs, $5, theirDrift }'
done

for driver in software opengl; do
	echo "Beside LBreakoutHD, $driver:"
	"$tools/side-by-side" --driver $driver "$program"
done
