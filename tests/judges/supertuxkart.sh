#!/usr/bin/env bash
# Four of SuperTuxKart's own karts must finish two laps, and none may need a rescue.
#   supertuxkart.sh SMOOTHER TRACK.data WORK_DIR        scripts/judge runs it, with WORK_DIR as the home folder
set -euo pipefail
smoother=$1 track=$2 work=$3

"$smoother" "$track" "$work/tracks/judged" --to supertuxkart --no-check 2>&1 | tee "$work/export" >&2
# Experts, unless Camber has warned that they may fall off; then the game's default, novices.
difficulty=2
! grep -q 'may fall off' "$work/export" || difficulty=0
mkdir -p "$work/.config/supertuxkart/config-0.10"
# 2 is "not allowed".
echo '<stkconfig version="8"><enable_internet value="2"/></stkconfig>' >"$work/.config/supertuxkart/config-0.10/config.xml"
timeout --foreground 300 /usr/games/supertuxkart --no-graphics --no-sound --trackdir="$work/tracks/" --track=judged \
    --numkarts=4 --difficulty=$difficulty --profile-laps=2 --seed=1 2>&1 | tee "$work/race" >&2

# The table follows its line of headings.
sed -n 's/.*profile: //p' "$work/race" | awk -v difficulty=$difficulty '
    $1 == "name" && $2 == "start_position" { table = 1; next }
    table && NF >= 17 && $2 == "Skidding" {
        karts++; rescues += $10; if ($5 > slowest) slowest = $5
    }
    END {
        printf "%d %s finished, the last in %.0f s, with %d rescues\n", karts, difficulty ? "experts" : "novices",
            slowest, rescues
        exit !(karts == 4 && rescues == 0)
    }'
