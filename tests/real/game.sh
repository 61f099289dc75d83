#!/usr/bin/env bash
# The game takes other people's cars, through a car file alone, and a real circuit.
#   tests/real/game.sh SHARED_DIR BIN_DIR
set -euo pipefail
shared=$1 bin=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export XDG_CONFIG_HOME=$work XDG_DATA_HOME=$work SDL_AUDIODRIVER=dummy

for model in "$shared"/cars/*.obj; do
    echo "{\"version\": 1, \"model\": {\"file\": \"$model\", \"scale\": 1.6, \"facing\": \"+z\"}}" >"$work/car.json"
    "$(dirname "$0")/../tools/race-and-quit.sh" "$bin/camber-game" "$shared/circuits/Spa.data" --car "$work/car.json"
    echo "$(basename "$model") races on Spa"
done
