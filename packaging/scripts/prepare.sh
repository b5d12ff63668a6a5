#!/usr/bin/env bash
# Does the slow part that does not depend on our own code: the tools, and SDL for each system.
set -euo pipefail
cd "$(dirname "$0")"

./tools.sh
./sources.sh
./sdl.sh linux
./sdl.sh windows
