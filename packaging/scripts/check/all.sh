#!/usr/bin/env bash
# Checks the packages in dist/. docs/packaging.md says what that covers.
. "$(dirname "$0")/../cache.sh"

need_debian xvfb xdotool imagemagick file unzip desktop-file-utils wine wine64 bsdutils llvm libplist-utils
(cd dist && sha256sum --check SHA256SUMS)
for check in linux windows macos install; do
	echo "== $check"
	"packaging/scripts/check/$check.sh"
done
echo "Every package passed."
