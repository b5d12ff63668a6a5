#!/usr/bin/env bash
# macos-stubs.sh FOLDER writes what a link for macOS needs in place of Apple's SDK and SDL's
# frameworks: SDL's headers, and text stubs that only list each library's path and symbols.
. "$(dirname "$0")/cache.sh"
folder=$1
mkdir -p "$folder"/{include,lib/pkgconfig,lib/CoreFoundation.framework}

# stub FILE INSTALL_NAME reads the symbols from stdin, one a line.
stub() {
	cat >"$folder/lib/$1.tbd" <<-END
		--- !tapi-tbd
		tbd-version: 4
		targets: [ arm64-macos, x86_64-macos ]
		install-name: '$2'
		exports:
		  - targets: [ arm64-macos, x86_64-macos ]
		    symbols: [ $(sed 's/^/_/' | sort -u | paste -sd,) ]
		...
	END
}

for library in SDL2 SDL2_image SDL2_mixer SDL2_ttf; do
	nm --dynamic --defined-only --just-symbols "/usr/lib/x86_64-linux-gnu/lib$library.so" |
		stub "lib$library" "@rpath/$library.framework/Versions/A/$library"
done
# Go's own net package asks for this one.
awk '/cgo_import_dynamic.*libresolv/ { print $3 }' "$(go env GOROOT)"/src/internal/syscall/unix/*darwin*.go |
	stub libresolv /usr/lib/libresolv.9.dylib
# Go's runtime names this one, and calls nothing in it.
stub CoreFoundation.framework/CoreFoundation /System/Library/Frameworks/CoreFoundation.framework/Versions/A/CoreFoundation </dev/null

cp "$cache"/src/libsdl2/include/*.h "$cache/src/libsdl2-image/SDL_image.h" "$cache/src/libsdl2-mixer/include/SDL_mixer.h" \
	"$cache/src/libsdl2-ttf/SDL_ttf.h" "$folder/include"
for package in sdl2 SDL2_ttf; do
	printf 'Name: %s\nDescription: stubs\nVersion: 2\nCflags: -I%s\nLibs: -L%s -lSDL2\n' \
		"$package" "$folder/include" "$folder/lib" >"$folder/lib/pkgconfig/$package.pc"
done
