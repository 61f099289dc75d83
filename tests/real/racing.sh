#!/usr/bin/env bash
# Times the racing line beside published ones, and has robots race, on real circuits.
#   racing.sh SHARED_DIR BIN_DIR
set -euo pipefail
exec python3 -B "$(dirname "$0")/racing.py" "$1" "$2"
