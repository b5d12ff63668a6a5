#!/bin/sh
# Makes the README's animations, each from a replay of the bot. It needs `make build`, ImageMagick and gifsicle.
set -eu
cd "$(dirname "$0")/.."
frames=$(mktemp -d)
trap 'rm -rf "$frames"' EXIT

# animate GAME LEVEL FIRST-TICK TICKS-A-FRAME LAST-TICK, at 20 frames a second
animate() {
	game=$1 ticks=$(seq "$3" "$4" "$5")
	build/breakout solve "$game" --level "$2" --record "$frames/$game.replay"
	set --
	for tick in $ticks; do
		set -- "$@" --shot "$tick:$frames/$game-$(printf %05d "$tick").png"
	done
	build/breakout replay "$frames/$game.replay" --window 640x360 "$@"
	# One palette for all frames keeps what stands still from flickering, and the file small.
	convert "$frames/$game"-*0.png -append +dither -colors 255 -unique-colors "$frames/palette.png"
	convert -delay 5 "$frames/$game"-*.png +dither -remap "$frames/palette.png" gif:- | gifsicle -O3 --lossy=30 -o "docs/$game.gif"
}

animate bricks 20 300 6 960
animate invaders 1 1200 3 1500
animate sling 7 0 3 360
