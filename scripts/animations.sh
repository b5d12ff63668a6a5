#!/bin/sh
# Makes the README's animations, each from a replay of the bot. It needs `make build`, ImageMagick and gifsicle.
set -eu
cd "$(dirname "$0")/.."
frames=$(mktemp -d)
trap 'rm -rf "$frames"' EXIT

# animate GAME FIRST-TICK TICKS-A-FRAME LAST-TICK FLAGS-OF-SOLVE..., at 20 frames a second
animate() {
	game=$1 ticks=$(seq "$2" "$3" "$4")
	shift 4
	build/breakout solve "$game" "$@" --record "$frames/$game.replay"
	set --
	for tick in $ticks; do
		set -- "$@" --shot "$tick:$frames/$game-$(printf %05d "$tick").png"
	done
	build/breakout replay "$frames/$game.replay" --window 480x270 "$@"
	# One palette for all frames keeps what stands still from flickering, and the file small.
	convert "$frames/$game"-*0.png -append +dither -colors 255 -unique-colors "$frames/palette.png"
	convert -delay 5 "$frames/$game"-*.png +dither -remap "$frames/palette.png" gif:- | gifsicle -O3 --lossy=50 -o "docs/$game.gif"
}

animate bricks 57840 6 58440 --mode expedition --seed 3
animate invaders 1200 3 1500 --level 1
animate sling 0 3 300 --level 7
