#!/bin/sh
# add-frameworks.sh APP FOLDER copies SDL's four frameworks and webp's from a folder into Breakout.app. It
# runs on Linux and on a Mac, where it also signs the app, since the app has changed.
set -eu
app=$1

mkdir -p "$app/Contents/Frameworks"
for library in SDL2 SDL2_image SDL2_mixer SDL2_ttf webp; do
	# This is the very path that the program asks for.
	if [ ! -f "$2/$library.framework/Versions/A/$library" ]; then
		echo "$2: there is no $library.framework/Versions/A/$library" >&2
		exit 1
	fi
	cp -RP "$2/$library.framework" "$app/Contents/Frameworks/"
done
if command -v codesign >/dev/null; then
	codesign --force --deep --sign - "$app"
fi
