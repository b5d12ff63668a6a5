#!/usr/bin/env bash
# Makes the tar.gz, which has SDL built in.
. "$(dirname "$0")/package.sh"
name=breakout-$version-linux-amd64
folder=$work/$name

# Go's build cache takes no notice of what pkg-config says, so the flags must name the folder too.
PKG_CONFIG_LIBDIR=$cache/linux/lib/pkgconfig more_cflags="-I$cache/linux/include/SDL2" \
	build_program "$folder/breakout" "-extldflags '-lSDL2 -lfreetype -lwebp -lm -Wl,--build-id=none'"
add_papers "$folder"
add_sdl_licences "$folder"
cp packaging/breakout.desktop "$folder"
draw_icons "$work" 256
mv "$work/256.png" "$folder/breakout.png"
settle "$folder"
tar -C "$work" --sort=name --owner=0 --group=0 --numeric-owner -cf - "$name" | gzip -9n >"$dist/$name.tar.gz"
