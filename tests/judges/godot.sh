#!/usr/bin/env bash
# Godot imports the track into the example project, whose robot must then drive through every gate.
#   godot.sh SMOOTHER TRACK.data WORK_DIR
set -euo pipefail
smoother=$1 track=$2 project=$3/project

cp -r "$(dirname "$0")/../../samples/godot" "$project"
"$smoother" "$track" "$project/track.glb" --to godot --no-check >&2
# The editor imports in the background, and only an export waits for it.
cat >"$project/export_presets.cfg" <<'END'
[preset.0]
name="pack"
platform="Linux/X11"
runnable=true
export_filter="all_resources"
include_filter="*.glb"
exclude_filter=""
patch_list=PoolStringArray()
[preset.0.options]
custom_template/release=""
END
timeout --foreground 300 godot3-server --path "$project" --export-pack pack "$3/game.pck" >&2
timeout --foreground 300 godot3-server --path "$project" --fixed-fps 120 --robot 2>&1 | tee "$3/drive" >&2
if grep -q 'SCRIPT ERROR' "$3/drive"; then
    exit 1
fi
grep '^Finished' "$3/drive"
