#!/usr/bin/env bash
# Fetches the pinned sources of SDL, FreeType and libwebp into the cache, from the Debian mirror that this
# system uses. apt gets a list of sources of its own, so the system's stays as it is.
. "$(dirname "$0")/cache.sh"
[ ! -d "$cache/src" ] || exit 0

echo "Fetching the sources of SDL, FreeType and libwebp..."
work=$cache/fetching
rm -rf "$work"
mkdir -p "$work"/{lists/partial,src}
apt_options=(-qq -o "Dir::Etc::SourceList=$work/sources.list" -o Dir::Etc::SourceParts=- -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work")

# source_lines RELEASE prints apt's lines for the sources of a Debian release and its security fixes.
source_lines() {
	local keyring=/usr/share/keyrings/debian-archive-keyring.gpg
	# shellcheck disable=SC2016 # apt fills these in.
	apt-get indextargets --no-release-info --format '$(REPO_URI) $(RELEASE)' | sort -u |
		sed -nE "s#(.*) $debian_release(-security)?\$#deb-src [signed-by=$keyring] \\1 $1\\2 main#p"
}

# latest_revision NAME VERSION prints Debian's latest revision of the makers' version, or nothing.
latest_revision() {
	local latest='' offered
	for offered in $(apt-cache "${apt_options[@]}" showsrc --only-source "$1" | sed -n 's/^Version: //p'); do
		if [[ $offered == "$2"[+-]* ]] && dpkg --compare-versions "$offered" gt "$latest"; then
			latest=$offered
		fi
	done
	echo "$latest"
}

for release in "${source_releases[@]}"; do
	source_lines "$release"
done >"$work/sources.list"
quietly apt-get "${apt_options[@]}" update
cd "$work/src"
for source in "${library_sources[@]}"; do
	name=${source%=*}
	revision=$(latest_revision "$name" "${source#*=}")
	[ -n "$revision" ] || fail "Debian no longer offers $source. Pin another version in packaging/scripts/pins.sh."
	quietly apt-get "${apt_options[@]}" source --download-only "$name=$revision"
	quietly dpkg-source --extract "$name"_*.dsc "$name"
done
find . -maxdepth 1 -type f -delete
mv "$work/src" "$cache/src"
rm -rf "$work"
