#!/usr/bin/env bash
# SUMO imports the .xodr, and drives a car round the lap and another through each branch.
#   sumo.sh SMOOTHER TRACK.data WORK_DIR
set -euo pipefail
smoother=$1 track=$2 work=$3

"$smoother" "$track" "$work/track.xodr" --no-check --json >"$work/summary.json"
netconvert --xml-validation never --opendrive-files "$work/track.xodr" --output.street-names -o "$work/net.xml" >&2
python3 "$(dirname "$0")/sumo_drive.py" "$work"
