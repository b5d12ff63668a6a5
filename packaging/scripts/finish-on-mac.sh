#!/usr/bin/env bash
# Runs on a Mac, after `make dist` on Linux. It fetches SDL's official frameworks in the pinned
# versions, puts them into both apps in dist/, and starts the one that this Mac can run.
set -euo pipefail
cd "$(dirname "$0")/../.."
. packaging/scripts/pins.sh
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

for source in "${library_sources[@]}"; do
	[[ $source =~ ^libsdl2(-[a-z]+)?=([0-9.]+) ]] || continue
	suffix=${BASH_REMATCH[1]/-/_} release=${BASH_REMATCH[2]}
	gh release download "release-$release" --repo "libsdl-org/SDL$suffix" --pattern "SDL2$suffix-$release.dmg" --dir "$work"
	hdiutil attach -quiet -nobrowse -mountpoint "$work/disk" "$work/SDL2$suffix-$release.dmg"
	cp -RP "$work/disk/SDL2$suffix.framework" "$work"
	if [ "$suffix" = _image ]; then
		cp -RP "$work/disk/optional/webp.framework" "$work"
	fi
	hdiutil detach -quiet "$work/disk"
done

for package in dist/*-macos-*.zip; do
	rm -rf "$work/Breakout.app"
	ditto -x -k "$package" "$work"
	packaging/scripts/add-frameworks.sh "$work/Breakout.app" "$work"
	if [[ $package == *"$(uname -m | sed s/x86_64/amd64/)"* ]]; then
		"$work/Breakout.app/Contents/MacOS/breakout" replay --verify internal/replay/testdata/bricks-gauntlet.replay --shot "600:$work/shot.png"
	fi
	ditto -c -k --keepParent "$work/Breakout.app" "$package"
done
cd dist
shasum -a 256 breakout-* >SHA256SUMS
