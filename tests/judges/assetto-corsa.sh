#!/usr/bin/env bash
# A checker reads the folder from outside. The game itself is not run.
#   shared=SHARED_DIR assetto-corsa.sh SMOOTHER TRACK.data WORK_DIR
set -euo pipefail
smoother=$1 track=$2 work=$3

"$smoother" "$track" "$work/judged" --to assetto-corsa --no-check >&2
python3 "${shared:?}/tools/accheck.py" "$work/judged" >&2
echo "no faults"
