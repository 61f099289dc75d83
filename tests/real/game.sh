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
    # The game ends with status 0 only if it got as far as a race, where Ctrl+Q quits.
    # shellcheck disable=SC2016
    xvfb-run -a -s "-screen 0 1280x720x24" bash -c '
        timeout 100 "$@" & game=$!
        while kill -0 $game 2>/dev/null; do xdotool sleep 0.5 key ctrl+q; done
        wait $game' - "$bin/camber-game" "$shared/circuits/Spa.data" --car "$work/car.json" || exit 1
    echo "$(basename "$model") races on Spa"
done
