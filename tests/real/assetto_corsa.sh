#!/usr/bin/env bash
# Exports real roads for Assetto Corsa, and has each judged from outside: a circuit on land, one in the sky and a stage.
# With ALL=1, every circuit in both ways, and the Nordschleife.
#   assetto_corsa.sh SHARED_DIR BIN_DIR
set -euo pipefail
shared=$1 bin=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

count=0
judge() {
    "$bin/smoother" "$1" "$work/track" --to assetto-corsa --no-check "${@:2}" >"$work/log" 2>&1 &&
        python3 -B "$shared/tools/accheck.py" "$work/track" >>"$work/log" ||
        { echo "$*:" && cat "$work/log" && return 1; }
    count=$((count + 1))
}

if [[ -n ${ALL:-} ]]; then
    for file in "$shared"/circuits/*.data; do
        judge "$file" --ground land --set pit=left
        judge "$file" --set pit=right
    done
    judge "$shared"/imports/gpx-nordschleife/*.gpx --open --ground land
else
    judge "$shared/circuits/Norisring.data" --ground land --set pit=left --set theme=bare
    judge "$shared/circuits/Spa.data" --set pit=right
    judge "$shared"/imports/gpx-stelvio/*.gpx
fi
echo "$count roads for Assetto Corsa, with no fault"
