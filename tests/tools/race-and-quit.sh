#!/usr/bin/env bash
# Runs the game on a display of its own. It ends with status 0 only if it got as far as a race, where Ctrl+Q quits.
#   race-and-quit.sh CAMBER_GAME ARGUMENT...
# shellcheck disable=SC2016
exec xvfb-run -a -s "-screen 0 1280x720x24" bash -c '
    timeout 100 "$@" & game=$!
    while kill -0 $game 2>/dev/null; do xdotool sleep 0.5 key ctrl+q; done
    wait $game' - "$@"
