# shellcheck shell=bash disable=SC2034
# What the scripts that fill the cache share. It is sourced, and leaves the shell at the top of the checkout.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
. scripts/packages.sh
. packaging/scripts/pins.sh
umask 022
export LC_ALL=C TZ=UTC

# The cache is named after the scripts that fill it, so changing one starts afresh.
cache_root=${BREAKOUT_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/breakout-dist}
cache=$cache_root/$(cat packaging/scripts/{pins,sources,sdl}.sh | cksum | cut -d' ' -f1)
PATH=$PATH:$cache_root/zig-$zig_version/bin

# The Makefile says why these flags.
fast_cflags="-O0 -DSDL_DISABLE_IMMINTRIN_H"

fail() {
	echo "$*" >&2
	exit 1
}

# need_debian PACKAGE[=VERSION]... installs those that are missing or of another version.
need_debian() {
	local missing=() wanted
	for wanted; do
		[[ $wanted == *=* ]] || wanted+='=*'
		# shellcheck disable=SC2053 # The version is a pattern.
		[[ $(dpkg-query -W -f '${db:Status-Status} ${Version}' "${wanted%%=*}" 2>/dev/null) == "installed "${wanted#*=} ]] || missing+=("${wanted%=\*}")
	done
	((${#missing[@]} == 0)) || install_packages "${missing[@]}"
}

# quietly COMMAND... shows the command's output only if it fails.
quietly() {
	local output
	output=$("$@" 2>&1) || fail "$output"
}
