#!/usr/bin/env bash
# Stands other people's glTF models in a track, and drives their cars. With Blender, it also measures them there.
#   models.sh SHARED_DIR BIN_DIR
set -euo pipefail
shared=$1 bin=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export XDG_CONFIG_HOME=$work XDG_DATA_HOME=$work SDL_AUDIODRIVER=dummy

cp -r "$shared/places/models" "$work/models"
chmod -R u+w "$work/models"
{
    printf '%s\n' 'ground: flat' 'theme: bare' 'scenery: none' '0 0 0' '300 0 0' '300 0 -200' '0 0 -200' '[objects]'
    east=60
    for model in "$work"/models/*/*.{glb,gltf}; do
        echo "${model#"$work"/} $((east += 30)) -100 scale=2"
    done
} >"$work/town.data"
"$bin/smoother" "$work/town.data" "$work/town.trk" --json >"$work/summary.json"
python3 -c 'import json, sys; problems = json.load(open(sys.argv[1]))["problems"]; assert not problems, problems' \
    "$work/summary.json"
if command -v blender >/dev/null; then
    "$bin/smoother" "$work/town.data" "$work/town.glb" --quiet
    blender --background --factory-startup --python-exit-code 1 --python "$(dirname "$0")/models_in_blender.py" \
        -- "$work/town.glb" "$work/models" >"$work/blender.log" 2>&1 || { cat "$work/blender.log" && exit 1; }
    grep '^stands' "$work/blender.log"
fi
rm -r "$work/models"

for car in kaykit/car_sedan.gltf:4.5 kenney/vehicle-truck-red.glb:1.5; do
    echo "{\"version\": 1, \"hull\": \"mesh\", \"model\": {\"file\": \"$shared/places/models/${car%:*}\",
        \"scale\": ${car#*:}, \"facing\": \"+z\"}}" >"$work/car.json"
    "$bin/camber-sim" "$work/town.trk" --car "$work/car.json" >/dev/null
    "$(dirname "$0")/../tools/race-and-quit.sh" "$bin/camber-game" "$work/town.trk" --car "$work/car.json" \
        2>"$work/game.log" && ! grep warning: "$work/game.log" || { cat "$work/game.log" && exit 1; }
    echo "${car%:*} laps a track whose model files are gone"
done
