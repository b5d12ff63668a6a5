# shellcheck shell=bash
# What the scripts that make packages share. It is sourced.
#
# The same commit gives the same bytes on any machine: no path, owner or clock gets into a package.
. "$(dirname "${BASH_SOURCE[0]}")/cache.sh"

version=$(sh scripts/version.sh)
SOURCE_DATE_EPOCH=$(git log -1 --format=%ct 2>/dev/null || echo 315532800)
export SOURCE_DATE_EPOCH
dist=$PWD/dist
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$dist"

# build_program OUTPUT [LINKER_FLAG...] compiles for the system that the environment names.
build_program() {
	echo "Compiling the program for ${GOOS:-linux} ${GOARCH:-amd64}..."
	CGO_ENABLED=1 GOAMD64=v1 CGO_CFLAGS="$fast_cflags ${more_cflags:-}" go build -trimpath -buildvcs=false -o "$1" \
		-ldflags "-s -w -buildid= -X main.commit=$(sh scripts/version.sh --commit) ${*:2}" ./cmd/breakout
}

# fill_in NAME prints a file from packaging/ with the version and the date in place.
fill_in() {
	sed -e "s/@VERSION@/$version/g; s/@VERSION_COMMAS@/${version//./,}/g; s/@DATE@/$(date -d "@$SOURCE_DATE_EPOCH" +%F)/g" "packaging/$1"
}

# draw_icons FOLDER SIZE... makes FOLDER/SIZE.png for each size.
draw_icons() {
	mkdir -p "$1"
	for size in "${@:2}"; do
		rsvg-convert --width "$size" --height "$size" --output "$1/$size.png" assets/art/ui/icon.svg
	done
}

# add_papers FOLDER adds the README and the licences of our code, of Go and of the Go modules.
add_papers() {
	mkdir -p "$1/licenses"
	fill_in README.txt >"$1/README.txt"
	cp LICENSE "$1/licenses/breakout.txt"
	cp "$(go env GOROOT)/LICENSE" "$1/licenses/go.txt"
	cp "$(go list -m -f '{{.Dir}}' golang.org/x/image)/font/gofont/ttfs/README" "$1/licenses/go-fonts.txt"
	CGO_ENABLED=1 go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' ./cmd/breakout | sort -u |
		while read -r module folder; do
			find "$folder" -maxdepth 2 -name 'LICENSE*' | sort | xargs -d '\n' cat >"$1/licenses/$(tr / - <<<"${module#*/}").txt"
		done
}

# add_sdl_licences FOLDER adds those of the C libraries, and records the exact source of each in
# libraries.txt. Debian's files also cover the code of others that SDL includes.
add_sdl_licences() {
	local source name
	for source in "${library_sources[@]}"; do
		name=${source%=*}
		cp "$cache/src/$name/debian/copyright" "$1/licenses/$name.txt"
		echo "$name $(dpkg-parsechangelog --file "$cache/src/$name/debian/changelog" --show-field Version)"
	done >"$1/licenses/libraries.txt"
}

# settle FOLDER gives everything in it the commit's time and plain permissions.
settle() {
	chmod -R u+w,go=rX "$1"
	find "$1" -exec touch --no-dereference --date "@$SOURCE_DATE_EPOCH" {} +
}

# make_zip NAME FOLDER packs a folder of $work into dist/NAME.zip.
make_zip() {
	settle "$work/$2"
	rm -f "$dist/$1.zip"
	(cd "$work" && find "$2" | sort | zip -q -9 -X --symlinks "$dist/$1.zip" -@)
}
