#!/usr/bin/env bash
# Uses a built Camber from outside the checkout: installed and then moved, as a .deb, and as a library both ways.
#   check.sh BUILD_DIR
set -euo pipefail
source=$(realpath "$(dirname "$0")/../..")
build=$(realpath "$1")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export HOME=$work SDL_AUDIODRIVER=dummy QT_QPA_PLATFORM=xcb

use_prefix() {
    "$1/bin/smoother" "$1/share/camber/tracks/track01.data" road.trk --level 4
    # These need the libraries that are loaded on demand.
    for map in geotiff/projected.tif hgt/level.zip; do
        "$1/bin/smoother" "$1/share/camber/tracks/track01.data" draped.csv --drape --set location=46.5,10.5 \
            --ground "$source/tests/fuzz/seeds/$map"
    done
    "$1/bin/camber-sim" road.trk --car "$1/share/camber/cars/rally.json"
    # The game opens its window only once it has found its own tracks and cars.
    timeout 120 xvfb-run -a bash -c '"$0" 1 track02.trk & trap "kill $!" EXIT
        until xdotool search --onlyvisible --name Sideways; do kill -0 $! && sleep 0.2 || exit; done' "$1/bin/camber-game"
    "$1/bin/camber-editor" --version
}

build_example() {
    cmake -S "$source/samples/example" -B "$1" -G Ninja -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 "$2" >/dev/null
    cmake --build "$1" | tail -n 20
    (cd "$1" && ./make-oval && "$work/moved here/bin/camber-sim" oval.trk)
}

cmake --install "$build" --prefix "$work/first" >/dev/null
mv first "moved here"
use_prefix "$work/moved here"
find "moved here/include" -name '*.hpp' -printf '#include "%P"\n' |
    c++ -std=c++20 -fsyntax-only -I"moved here/include" -I"moved here/include/camber" -x c++ -

cpack --config "$build/CPackConfig.cmake" -B "$work" >/dev/null
dpkg-deb --field camber_*.deb Depends | grep libqt6widgets6 | grep qt6-qpa-plugins
dpkg-deb --extract camber_*.deb unpacked
ls unpacked/usr/share/{applications/camber-{game,editor}.desktop,icons/hicolor/scalable/apps/camber-{game,editor}.svg}
use_prefix "$work/unpacked/usr"

cmake -S "$source/tests/install" -B old -G Ninja "-DCMAKE_PREFIX_PATH=$work/moved here" >/dev/null
cmake --build old | tail -n 20
ctest --test-dir old --output-on-failure --no-tests=error

build_example found "-DCMAKE_PREFIX_PATH=$work/moved here"
build_example fetched "-DCAMBER_URL=file://$source"
