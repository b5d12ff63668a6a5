#!/usr/bin/env bash
# Makes the zip for Windows: one program with SDL built in, and no DLL to ship.
. "$(dirname "$0")/package.sh"
name=breakout-$version-windows-amd64
prefix=$cache/windows
export GOOS=windows GOARCH=amd64 CC=x86_64-w64-mingw32-gcc-win32

draw_icons "$work/icons" 16 32 48 256
icotool --create --output "$work/breakout.ico" "$work"/icons/{16,32,48}.png --raw "$work/icons/256.png"
fill_in windows.manifest >"$work/windows.manifest"
fill_in windows.rc >"$work/windows.rc"
(cd "$work" && x86_64-w64-mingw32-windres windows.rc resources.o)

# windowsgui opens no console; internal/console joins one where there is one. The define skips a
# huge header that the binding does not need.
libraries=$(printf -- '-l%s ' SDL2 freetype webp user32 gdi32 winmm imm32 ole32 oleaut32 version uuid setupapi dinput8 rpcrt4)
CGO_LDFLAGS="-L$prefix/lib" more_cflags="-D__INTRIN_H_ -I$prefix/include -I$prefix/include/SDL2" \
	build_program "$work/$name/breakout.exe" -H=windowsgui "-extldflags '-static -Wl,--no-insert-timestamp $work/resources.o $libraries'"
add_papers "$work/$name"
add_sdl_licences "$work/$name"
cp /usr/share/doc/mingw-w64-common/copyright "$work/$name/licenses/mingw-w64.txt"
make_zip "$name" "$name"
