#!/bin/sh
# Installs what a build needs and is missing, then compiles the SDL binding if that is still to do.
#   setup.sh          a C compiler, pkg-config and SDL2's four libraries
#   setup.sh test     also Xvfb and xdotool, on Linux
#   setup.sh assets   also rsvg-convert, cwebp and flac
set -eu
cd "$(dirname "$0")/.."
. scripts/packages.sh

# missing prints a word for each thing that is needed and absent.
missing() {
	compiler=$(go env CC)
	# A Mac has a cc that only offers to install one, so it is asked to do something.
	echo '#include <stdlib.h>' | $compiler -E - >/dev/null 2>&1 || echo compiler
	have pkg-config || echo pkg-config
	pkg-config --exists sdl2 SDL2_image SDL2_mixer SDL2_ttf 2>/dev/null || echo SDL2
	if [ "$1" = test ] && [ "$(uname -s)" = Linux ]; then
		have Xvfb || echo Xvfb
		have xdotool || echo xdotool
	fi
	if [ "$1" = assets ]; then
		have rsvg-convert || echo rsvg-convert
		have cwebp || echo cwebp
		have flac || echo flac
	fi
}

# packages_for MANAGER THING prints the packages that bring it.
packages_for() {
	mingw=${MINGW_PACKAGE_PREFIX:-mingw-w64-ucrt-x86_64}
	case "$1 $2" in
	"apt-get compiler") echo gcc libc6-dev ;;
	"apt-get SDL2") echo libsdl2-dev libsdl2-image-dev libsdl2-mixer-dev libsdl2-ttf-dev ;;
	"apt-get Xvfb") echo xvfb ;;
	"apt-get rsvg-convert") echo librsvg2-bin ;;
	"dnf pkg-config") echo pkgconf-pkg-config ;;
	"dnf SDL2") echo SDL2-devel SDL2_image-devel SDL2_mixer-devel SDL2_ttf-devel ;;
	"dnf Xvfb") echo xorg-x11-server-Xvfb ;;
	"dnf rsvg-convert") echo librsvg2-tools ;;
	"pacman Xvfb") echo xorg-server-xvfb ;;
	"brew Xvfb") echo xorg-server ;;
	"pacman SDL2") echo sdl2 sdl2_image sdl2_mixer sdl2_ttf libwebp ;;
	"brew SDL2") echo sdl2 sdl2_image sdl2_mixer sdl2_ttf ;;
	"pacman pkg-config" | "brew pkg-config") echo pkgconf ;;
	"pacman rsvg-convert" | "brew rsvg-convert") echo librsvg ;;
	"msys2 compiler") echo "$mingw-gcc" ;;
	"msys2 pkg-config") echo "$mingw-pkgconf" ;;
	"msys2 SDL2") echo "$mingw-SDL2" "$mingw-SDL2_image" "$mingw-SDL2_mixer" "$mingw-SDL2_ttf" ;;
	"msys2 rsvg-convert") echo "$mingw-librsvg" ;;
	"apt-get cwebp" | "brew cwebp") echo webp ;;
	"dnf cwebp") echo libwebp-tools ;;
	"pacman cwebp") echo libwebp-utils ;;
	"msys2 cwebp") echo "$mingw-libwebp" ;;
	"msys2 flac") echo "$mingw-flac" ;;
	*" compiler") echo gcc ;;
	*) echo "$2" ;;
	esac
}

if ! have go; then
	echo "Go is missing. Install it from https://go.dev/dl/ and try again." >&2
	exit 1
fi

absent=$(missing "${1:-build}" | tr '\n' ' ')
if [ -n "$absent" ]; then
	manager=$(package_manager)
	if [ -z "$manager" ]; then
		echo "Missing: $absent. No package manager was found (apt, dnf, pacman, Homebrew, MSYS2), so please install them by hand." >&2
		exit 1
	fi
	echo "Missing: $absent- installing with $manager." >&2
	# shellcheck disable=SC2046 # Each package is a word of its own.
	install_packages $(for thing in $absent; do packages_for "$manager" "$thing"; done)
	absent=$(missing "${1:-build}" | tr '\n' ' ')
	if [ -n "$absent" ]; then
		echo "Still missing after the installation: $absent" >&2
		exit 1
	fi
fi

sdl=github.com/veandco/go-sdl2
set -- $sdl/sdl $sdl/img $sdl/mix $sdl/ttf
if go list -f '{{.Stale}}' "$@" | grep -q true; then
	echo "Compiling the SDL binding. This takes a minute or two, and only the first time..." >&2
	go build "$@"
fi
