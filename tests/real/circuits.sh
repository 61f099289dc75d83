#!/usr/bin/env bash
# Smooths real circuits at levels 1 to 6, has each road judged from outside, and compares level 4 with the surveys.
#   circuits.sh SHARED_DIR BIN_DIR
set -euo pipefail
export shared=$1 bin=$2
work=$(mktemp -d)
export work
trap 'rm -rf "$work"' EXIT

judge() {
    local name survey level
    name=$(basename "$1" .data)
    for level in 1 2 3 4 5 6; do
        survey=()
        [[ $level != 4 ]] || survey=(--survey "${1%.data}.csv")
        "$bin/smoother" "$1" "$work/$name.trk" --level "$level" --no-check >/dev/null 2>"$work/$name.log" &&
            python3 "$shared/tools/trkcheck.py" "$work/$name.trk" "${survey[@]}" >"$work/$name.$level" ||
            { echo "$name at level $level:" && cat "$work/$name".{log,"$level"} && return 1; }
    done
}
export -f judge
printf '%s\0' "$shared"/circuits/*.data | xargs --null --max-args=1 --max-procs="$(nproc)" bash -c 'judge "$0"'

awk '/^sharpest step/ { count++; wobble += $6; if ($3 > step) step = $3 }
     /^from the survey/ { rms += $5 }
     END {
         printf "%d circuits: mean rms %.3f m, mean wobble %.2f /m, sharpest step %.1f deg\n",
             count, rms / count, wobble / count, step
         exit !(rms > 0 && rms / count <= 0.60 && wobble / count <= 1.5 && step <= 6)
     }' "$work"/*.4

"$bin/smoother" "$(dirname "$0")/../fixtures/harbour.data" "$work/features.trk" --level 4 --no-check
python3 "$shared/tools/trkcheck.py" "$work/features.trk"
