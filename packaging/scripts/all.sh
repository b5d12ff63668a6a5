#!/usr/bin/env bash
# Makes every package in dist/. docs/packaging.md describes them.
set -euo pipefail
cd "$(dirname "$0")/../.."

packaging/scripts/prepare.sh
rm -rf dist
packaging/scripts/linux.sh
packaging/scripts/deb.sh
packaging/scripts/windows.sh
packaging/scripts/macos.sh arm64
packaging/scripts/macos.sh amd64
cd dist
sha256sum breakout-* | tee SHA256SUMS
