#!/usr/bin/env bash
# Fetches the pinned sources of SDL and FreeType into the cache, from the Debian mirror that this
# system uses. apt gets a list of sources of its own, so the system's stays as it is.
. "$(dirname "$0")/cache.sh"
[ ! -d "$cache/src" ] || exit 0

echo "Fetching the sources of SDL and FreeType..."
work=$cache/fetching
rm -rf "$work"
mkdir -p "$work"/{lists/partial,src}
# shellcheck disable=SC2016 # apt fills these in.
apt-get indextargets --no-release-info --format '$(REPO_URI) $(RELEASE)' | sort -u |
	sed -nE "s#.* $debian_release(-security)?\$#deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] & main#p" >"$work/sources.list"
apt=(apt-get -qq -o "Dir::Etc::SourceList=$work/sources.list" -o Dir::Etc::SourceParts=- -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work")
quietly "${apt[@]}" update
cd "$work/src"
for source in "${library_sources[@]}"; do
	name=${source%=*}
	quietly "${apt[@]}" source --download-only "$source"
	quietly dpkg-source --extract "$name"_*.dsc "$name"
done
find . -maxdepth 1 -type f -delete
mv "$work/src" "$cache/src"
rm -rf "$work"
