#!/usr/bin/env bash
# Makes every package in dist/. docs/packaging.md describes them.
set -euo pipefail
cd "$(dirname "$0")/../.."

scripts/dist/prepare.sh
rm -rf dist
scripts/dist/linux.sh
scripts/dist/deb.sh
scripts/dist/windows.sh
scripts/dist/macos.sh arm64
scripts/dist/macos.sh amd64
cd dist
sha256sum breakout-* | tee SHA256SUMS
