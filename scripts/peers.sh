#!/bin/sh
# Measures the program beside its peers, each pair in one run: the rigid-body solver beside Box2D, and
# Bricks beside LBreakoutHD. It needs Debian. The programs that measure are in scripts/peers.
set -eu
cd "$(dirname "$0")/.."
. scripts/packages.sh
# Its arguments are builds of the program, such as today's and a release's.
tools=scripts/peers

if [ "$(package_manager)" != apt-get ]; then
	echo "Not compared with Box2D and LBreakoutHD: that needs apt."
	exit 0
fi
for package in g++ libbox2d-dev lbreakouthd python3 xvfb xdotool; do
	dpkg -s "$package" >/dev/null 2>&1 || install_packages "$package"
done

grep -m 1 "model name" /proc/cpuinfo
g++ -O2 "$tools/box2d-scenes.cpp" -lbox2d -o build/box2d-scenes
go test -c -o build/rigid.test ./internal/physics/rigid
for pair in pyramid-20:Pyramid/rows=20 pyramid-63:Pyramid/rows=63 heap:Scene/heap bridge:Scene/bridge; do
	theirs=$(build/box2d-scenes "${pair%:*}")
	ours=$(build/rigid.test -test.run '^$' -test.bench "${pair#*:}" -test.benchtime 600x)
	printf '%s\n%s\n' "$theirs" "$ours" | awk -v scene="${pair%:*}" '
		function after(name,   text) { text = $0; sub(".*" name "[\": =]*", "", text); return text + 0 }
		NR == 1 { theirs = after("ns_per_step"); theirDrift = after("max_drift") }
		/ns\/op/ { printf "%s: %.3f ms a step to Box2D'\''s %.3f, a ratio of %.2f\n", scene, $3 / 1e6, theirs / 1e6, $3 / theirs }
		/ drift/ { printf "  drift %.2f to its %.2f\n", $5, theirDrift }'
done

for driver in software opengl; do
	for program; do
		echo "$program beside LBreakoutHD, $driver:"
		"$tools/side-by-side" --driver $driver "$program"
	done
done
