#!/usr/bin/env bash
# Installs the pinned tools that make the packages.
. "$(dirname "$0")/cache.sh"

if ! grep -qx "VERSION_CODENAME=$debian_release" /etc/os-release || [ "$(uname -m)" != x86_64 ]; then
	fail "The packages are made on Debian $debian_release for amd64. Elsewhere, run: docker build --output dist ."
fi
[[ $(go env GOVERSION) == "go$go_version".* ]] || fail "The packages are made with Go $go_version, and this is $(go env GOVERSION)."
need_debian "${build_tools[@]}"

if [ "$(zig version 2>/dev/null)" != "$zig_version" ]; then
	! have zig || fail "zig $zig_version is needed, and the one on the PATH is $(zig version)."
	have micromamba || fail "zig $zig_version is needed for the macOS packages. Put it on the PATH, or install micromamba, which will fetch it."
	echo "Fetching zig $zig_version with micromamba..."
	quietly micromamba create --yes --prefix "$cache_root/zig-$zig_version" --override-channels --channel conda-forge "zig=$zig_version"
fi
