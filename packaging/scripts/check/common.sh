# shellcheck shell=bash disable=SC2034
# What the checks of the packages share. It is sourced, and leaves the shell in an empty folder
# outside the checkout, whose name has a space and letters beyond ASCII.
. "$(dirname "${BASH_SOURCE[0]}")/../cache.sh"
export LC_ALL=C.UTF-8

checkout=$PWD
version=$(sh scripts/version.sh)
packages=$checkout/dist/breakout-$version
shots=$checkout/build/dist-check
work=$(mktemp -d)
started=()
before_leaving=:
trap '$before_leaving; kill "${started[@]}" 2>/dev/null || true; wait; rm -rf "$work"' EXIT
mkdir -p "$shots" "$work/Spiele für 漢字"
cd "$work/Spiele für 漢字"
export BREAKOUT_HOME=$PWD/home SDL_AUDIODRIVER=dummy

# expect WHAT PATTERN COMMAND... runs a command, which must succeed and print a line that matches.
expect() {
	local output
	output=$("${@:3}" 2>&1) || fail "FAILED: $1: $output"
	grep -qE -- "$2" <<<"$output" || fail "FAILED: $1: no line matches $2 in: $output"
	echo "ok: $1"
}

# expect_only WHAT PATTERN TEXT needs text in which every line matches.
expect_only() {
	! grep -vE -- "$2" <<<"$3" || fail "FAILED: $1"
	echo "ok: $1"
}

expect_papers() {
	for name in breakout go go-fonts veandco-go-sdl2 libsdl2 libsdl2-image libsdl2-mixer libsdl2-ttf freetype libraries; do
		[ -s "$1/licenses/$name.txt" ] || fail "FAILED: the licence of $name is missing"
	done
	expect "the README has the version" "^Breakout $version" cat "$1/README.txt"
}

start_display() {
	Xvfb -displayfd 3 -screen 0 1280x720x24 -nolisten tcp -noreset 3>"$work/display" 2>/dev/null &
	started+=($!)
	wait_until "Xvfb starts" test -s "$work/display"
	DISPLAY=:$(cat "$work/display")
	export DISPLAY
}

wait_until() {
	for _ in $(seq 300); do
		! "${@:2}" || return 0
		sleep 0.2
	done
	fail "FAILED: waited in vain until $1"
}

# shows STRIP TEST succeeds if a fifth of the pixels in a strip of the screen pass the test.
shows() {
	[ "$(import -silent -window root -crop "$1" +repage png:- | convert - -fx "$2" -format '%[fx:mean>0.2]' info:)" = 1 ]
}

# expect_commands PROGRAM... runs each command that needs no window.
expect_commands() {
	expect "version, on SDL 2.0.18 or later" "^breakout $version, commit .*, SDL 2\.(0\.(1[89]|2.)|[1-9][0-9]\.)" "$@" version
	printf '2 1\r\n' >"größe 1.lvl"
	expect "check" '"file":"größe 1.lvl".*"bricks":2' "$@" check --json "größe 1.lvl"
	expect "drive, through pipes" '"tick":7,' "$@" drive bricks <<<'{"ticks": 7}'
	for replay in "$checkout"/internal/replay/testdata/*.replay; do
		cp "$replay" "aufzeichnung é.replay"
		hash=$(grep -F "\"${replay##*/}\"" "$checkout/internal/replay/committed_test.go" | grep -oE '[0-9a-f]{16}')
		expect "${replay##*/} gives the hash $hash" "\"hash\":\"$hash\"" "$@" replay --verify --json "aufzeichnung é.replay"
	done
	expect "solve" '"outcome":"won"' "$@" solve bricks --level 1 --json --record "löser.replay"
	quietly "$@" replay "löser.replay" --shot "300:bild é.png" --wav "ton é.wav"
	expect "--shot" "1280 x 720" file "bild é.png"
	expect "--wav" "stereo 48000 Hz" file "ton é.wav"
}

# expect_play NAME PROGRAM... plays a game to its end by keys, and leaves a screenshot.
expect_play() {
	"${@:2}" play bricks --mode gauntlet --seed 1 --record "spiel é.replay" 2>"$work/play.log" &
	local player=$!
	started+=("$player")
	wait_until "the bricks are shown" shows 800x1+240+295 'b>0.8&&r<0.5'
	xdotool mousemove 640 300 sleep 0.3 keydown Left sleep 1.5 keyup Left key space keydown Right sleep 0.7
	import -silent -window root "$shots/$1.png"
	wait_until "the game is over" shows 480x1+400+332 'r>0.66&&g<0.43'
	xdotool keyup Right sleep 1 key Escape
	wait "$player" || fail "FAILED: play: $(cat "$work/play.log")"
	expect "a game in a window; see build/dist-check/$1.png" '"outcome":"lost".*"score":[1-9]' "${@:2}" replay --verify --json "spiel é.replay"
}
