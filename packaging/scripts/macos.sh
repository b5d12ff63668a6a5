#!/usr/bin/env bash
# macos.sh arm64|amd64 makes the zip that holds Breakout.app. SDL_FRAMEWORKS may name a folder with
# SDL's four official frameworks, which then go into the app.
. "$(dirname "$0")/package.sh"
declare -A processors=([arm64]=aarch64 [amd64]=x86_64)
export GOOS=darwin GOARCH=$1 CC="zig cc -target ${processors[$1]}-macos.12.0"
contents=$work/Breakout.app/Contents
stubs=$cache/macos

packaging/scripts/macos-stubs.sh "$stubs"
PKG_CONFIG_LIBDIR=$stubs/lib/pkgconfig more_cflags="-I$stubs/include -DSDL_DISABLE_ARM_NEON_H -fno-spell-checking -fno-sanitize=undefined" \
	build_program "$contents/MacOS/breakout" "-extld '$PWD/packaging/scripts/link-once.sh'" \
	"-extldflags '-F$stubs/lib -Wl,-headerpad,0x1000 -Wl,-rpath,@executable_path/../Frameworks -Wl,-rpath,/Library/Frameworks'"

fill_in Info.plist >"$contents/Info.plist"
add_papers "$contents/Resources"
add_sdl_licences "$contents/Resources"
draw_icons "$work/icons" 16 32 128 256 512
quietly png2icns "$contents/Resources/breakout.icns" "$work"/icons/*.png
[ -z "${SDL_FRAMEWORKS:-}" ] || packaging/scripts/add-frameworks.sh "$work/Breakout.app" "$SDL_FRAMEWORKS"
make_zip "breakout-$version-macos-$1" Breakout.app
