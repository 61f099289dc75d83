#!/usr/bin/env bash
# Puts real roads on land, and has each judged from outside. Each circuit is tried at one level and on one kind of
# ground, in turn; with ALL=1, at every level from 2 to 6 on both.
#   land.sh SHARED_DIR BIN_DIR
set -euo pipefail
export shared=$1 bin=$2
work=$(mktemp -d)
export work
trap 'rm -rf "$work"' EXIT

judge() {
    local out
    out=$work/$(basename "$1").$2.$3
    "$bin/smoother" "$1" "$out.trk" --ground "$2" --level "$3" --no-check >"$out.log" 2>&1 &&
        python3 -B "$shared/tools/groundcheck.py" "$out.trk" >>"$out.log" ||
        { echo "$1 on $2 at level $3:" && cat "$out.log" && return 1; }
    rm "$out.trk"
}
export -f judge

list_jobs() {
    local turn=0 file ground level job
    for file in "$shared"/circuits/*.data; do
        job=0
        for ground in land flat; do
            for level in 2 3 4 5 6; do
                [[ -z ${ALL:-} && $job != $((turn % 10)) ]] || printf '%s\0' "$file" "$ground" "$level"
                job=$((job + 1))
            done
        done
        turn=$((turn + 1))
    done
    for file in "$shared"/imports/{gpx-stelvio/*.gpx,gpx-nordschleife/*.gpx,csv/*.csv}; do
        printf '%s\0' "$file" land 4
    done
}
list_jobs | xargs --null --max-args=3 --max-procs="$(nproc)" bash -c 'judge "$0" "$1" "$2"'
echo "$(find "$work" -name '*.log' | wc -l) roads on land, with no fault"

CAMBER_CIRCUITS=$shared/circuits "$bin/../tests/smoother/trackside_tests" --gtest_filter='*RealCircuits' --gtest_brief=1
