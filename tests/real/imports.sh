#!/usr/bin/env bash
# Imports other people's files, has each road judged from outside, and runs the checks on real circuits.
#   imports.sh SHARED_DIR BIN_DIR
set -euo pipefail
exec python3 "$(dirname "$0")/imports.py" "$1" "$2"
