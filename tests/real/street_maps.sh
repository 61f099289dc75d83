#!/usr/bin/env bash
# Brings circuits in from OpenStreetMap with their pit lanes, has their land judged, and laps them by both routes.
#   street_maps.sh SHARED_DIR BIN_DIR
set -euo pipefail
shared=$1 bin=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Each with its official length in metres.
for circuit in monza:5793 spa:7004 suzuka:5807 monaco:3337; do
    name=${circuit%:*} out=$work/${circuit%:*}
    {
        "$bin/smoother" "$shared/places/osm/$name.geojson" "$out.data" --ground land --raise-crossings &&
            "$bin/smoother" "$out.data" --check &&
            "$bin/smoother" "$out.data" "$out.trk" &&
            python3 -B "$shared/tools/groundcheck.py" "$out.trk" &&
            "$bin/camber-sim" "$out.trk" --json >"$out.lap.json" &&
            "$bin/camber-sim" "$out.trk" --json --via pit --laps 2 >"$out.pit.json"
    } >"$out.log" 2>&1 || { cat "$out.log" && exit 1; }
    python3 - "$out" "${circuit#*:}" <<'PYTHON'
import json, os, struct, sys

out, official = sys.argv[1], float(sys.argv[2])
glb = open(out + ".trk", "rb").read()
track = json.loads(glb[20:20 + struct.unpack("<I", glb[12:16])[0]])["extras"]["camber"]
lap, pit = (json.load(open(f"{out}.{route}.json"))["cars"][0] for route in ("lap", "pit"))
name = os.path.basename(out)
print(f"{name}: {track['length']:.0f} m; laps of {lap['laps']} s, and {pit['laps']} s by the pit lane")
assert track["name"] == name, track["name"]
assert abs(track["length"] / official - 1) < 0.01
assert [branch["kind"] for branch in track["branches"]] == ["pit"]
assert lap["branches"] == [[]] and pit["branches"] == [["Pit lane"]] * 2
assert all(lap["valid_laps"] + pit["valid_laps"])
assert lap["falls"] == pit["falls"] == 0
PYTHON
done
