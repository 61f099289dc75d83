#!/usr/bin/env bash
# Has the robot lap real circuits in all three handling models, and the real mountain roads in sim and arcade:
# in the sky and on land.
#   driving.sh SHARED_DIR BIN_DIR
set -euo pipefail
shared=$1 bin=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Prints one number from a program's JSON.
field() { python3 -c "import json, sys; print(json.load(sys.stdin)['$1'])"; }

# The robot must lap without leaving the road.
lap_on_land() {
    "$bin/camber-sim" "$@" --json | python3 -c "
import json, sys
car = json.load(sys.stdin)['cars'][0]
sys.exit(None if car['off_road'] == 0 and car['valid_laps'] == [True] else f'{sys.argv[1:]}: {car}')" "$@"
}

for circuit in "$shared"/circuits/*.data; do
    track=$work/$(basename "$circuit" .data).trk
    metres=$("$bin/smoother" "$circuit" "$track" --no-check --json 2>/dev/null | field length)
    seconds=$("$bin/camber-sim" "$track" --json | field seconds)
    echo "$metres $seconds" >>"$work/laps"
    "$bin/camber-sim" "$track" --handling arcade >/dev/null
    "$bin/camber-sim" "$track" --handling drifter >/dev/null
    "$bin/smoother" "$circuit" "$work/land.trk" --ground land --no-check >/dev/null 2>&1
    for handling in sim arcade drifter; do
        lap_on_land "$work/land.trk" --handling "$handling"
    done
done
awk '{ metres += $1; seconds += $2 }
     END {
         printf "%d circuits lapped in every model; %.0f km/h in sim\n", NR, 3.6 * metres / seconds
         exit !(3.6 * metres / seconds > 100)
     }' "$work/laps"

for handling in sim arcade drifter; do
    "$bin/camber-sim" "$work/Norisring.trk" --cars 4 --laps 3 --handling "$handling" >/dev/null
done

for source in "$shared"/imports/gpx-{stelvio,nordschleife}/*.gpx "$shared"/imports/csv/*.csv; do
    "$bin/smoother" "$source" "$work/import.trk" --no-check >/dev/null 2>&1
    "$bin/camber-sim" "$work/import.trk" >/dev/null
    "$bin/camber-sim" "$work/import.trk" --handling arcade >/dev/null
    "$bin/smoother" "$source" "$work/import.trk" --ground land --no-check >/dev/null 2>&1
    "$bin/camber-sim" "$work/import.trk" >/dev/null
    "$bin/camber-sim" "$work/import.trk" --handling arcade >/dev/null
done

"$bin/smoother" "$shared/places/osm/monaco.geojson" "$work/monaco.trk" --no-check \
    --ground "$shared/places/elevation/N43E007.hgt.zip" --drape >/dev/null 2>&1
for handling in sim arcade; do
    lap_on_land "$work/monaco.trk" --handling "$handling"
done

# Other people's models, through a car file alone. A mesh hull makes camber-sim open the OBJ.
for model in "$shared"/cars/*.obj; do
    echo "{\"version\": 1, \"hull\": \"mesh\", \"model\": {\"file\": \"$(realpath "$model")\", \"scale\": 1.6, \"facing\": \"+z\"}}" >"$work/car.json"
    "$bin/camber-sim" "$work/Norisring.trk" --car "$work/car.json" --cars 2 >/dev/null
done
