#!/usr/bin/env bash
# Drapes Monaco on its SRTM tile, and then on the same tile as GDAL writes it in other formats and projections.
#   elevation.sh SHARED_DIR BIN_DIR
set -euo pipefail
shared=$1 bin=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
tile=$shared/places/elevation/N43E007.hgt.zip

drape() {
    "$bin/smoother" "$shared/places/osm/monaco.geojson" "$2" --ground "$1" --drape --no-check --quiet 2>log || { cat log && false; }
}

# Prints a centre line's figures. Fails unless its heights are within so many metres of first.csv's, and, on the tile
# itself, like Monaco's.
judge() {
    python3 - "$@" <<'PYTHON'
import bisect, csv, math, sys
name, tolerance = sys.argv[1], float(sys.argv[2])
first, line = ([[float(row[key]) for key in ("distance_m", "x_m", "y_m", "z_m")] for row in csv.DictReader(open(file))]
               for file in ("first.csv", "line.csv"))
def first_height(distance):
    index = min(max(bisect.bisect(first, [distance]), 1), len(first) - 1)
    a, b = first[index - 1], first[index]
    return a[2] + (b[2] - a[2]) * (distance - a[0]) / (b[0] - a[0])
climb = max(row[2] for row in line) - min(row[2] for row in line)
grade = max(abs(b[2] - a[2]) / math.hypot(b[1] - a[1], b[3] - a[3]) for a, b in zip(line, line[1:]))
apart = math.sqrt(sum((row[2] - first_height(row[0])) ** 2 for row in line) / len(line))
print(f"Monaco on {name}: climbs {climb:.1f} m, at up to {grade:.1%}; {apart:.2f} m rms from the reference")
is_monaco = 30 <= climb <= 70 and grade <= 0.15
sys.exit(not (apart <= tolerance and (is_monaco or not name.endswith(".zip"))))
PYTHON
}

drape "$tile" monaco.data
"$bin/smoother" monaco.data first.csv --no-check --quiet 2>/dev/null
cp first.csv line.csv
judge N43E007.hgt.zip 0.01
"$bin/smoother" monaco.data monaco.trk --no-check --quiet 2>/dev/null
for handling in sim arcade drifter; do
    "$bin/camber-sim" monaco.trk --handling "$handling" >/dev/null
done

gdal_translate -q -co COMPRESS=LZW -co PREDICTOR=2 "$tile" degrees.tif
gdal_translate -q -of AAIGrid -projwin 7.3 43.85 7.55 43.65 "$tile" degrees.asc
for file in degrees.{tif,asc}; do
    drape "$file" line.csv
    judge "$file" 0.01
done

# A projection needs resampling, to cells so fine that it loses next to nothing. A wrong datum would be metres off.
warp() { gdalwarp -q -et 0 -r cubic -ot Float32 -te_srs EPSG:4326 -te 7.3 43.65 7.55 43.85 "$tile" "$@"; }
warp fine.tif -tr 0.00025 0.00018
drape fine.tif first.csv
warp lambert.tif -tr 20 20 -t_srs EPSG:2154 -of COG
warp north-first.tif -tr 20 20 -t_srs EPSG:3035 -co COMPRESS=ZSTD
warp old-datum.tif -tr 20 20 -t_srs EPSG:23032
warp spelt-out.tif -tr 20 20 -t_srs '+proj=aea +lat_1=43 +lat_2=45 +lon_0=6 +x_0=1e5 +datum=WGS84'
gdal_translate -q -of AAIGrid lambert.tif lambert.asc
for file in {lambert,north-first,old-datum,spelt-out}.tif lambert.asc; do
    drape "$file" line.csv
    judge "$file" 0.1
done
