#!/bin/sh
# sdl2-compat.sh COMMAND... runs a command on sdl2-compat, which Arch, Fedora and Homebrew ship in place
# of SDL2. It needs Linux, and micromamba to fetch that library from conda-forge the first time.
set -eu
sdl2=2.32.56
sdl3=3.4
folder=${XDG_CACHE_HOME:-$HOME/.cache}/breakout-sdl2-compat/$sdl2-$sdl3

if [ ! -d "$folder/only-sdl" ]; then
	echo "Fetching sdl2-compat $sdl2 over SDL $sdl3 with micromamba..." >&2
	micromamba create --yes --quiet --prefix "$folder/all" --override-channels --channel conda-forge "sdl2=$sdl2" "sdl3=$sdl3" >&2
	# The other libraries in there would stand in for the system's own.
	mkdir -p "$folder/links"
	for library in libSDL2-2.0.so.0 libSDL3.so.0 libiconv.so.2; do
		ln -sf "$folder/all/lib/$library" "$folder/links"
	done
	mv "$folder/links" "$folder/only-sdl"
fi

# A test holds that this version is the one that loads.
export BREAKOUT_TEST_SDL="$sdl2"
export LD_LIBRARY_PATH="$folder/only-sdl${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
exec "$@"
