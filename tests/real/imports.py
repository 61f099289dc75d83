"""The work of imports.sh. The sources are read here a second time, with none of Camber's code."""

import csv
import json
import math
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

shared, programs = (Path(argument).resolve() for argument in sys.argv[1:3])
sys.dont_write_bytecode = True
sys.path.insert(0, str(shared / "tools"))
import trkcheck  # noqa: E402

# Metres, where the file itself does not give them.
LENGTHS = {"mpcb_3d_smoothed": 6250, "stelvio": 3574, "nordschleife": 20600, "imola_left": 4864, "mugello_left_3d": 5276}
# A drawing has no size of its own.
DRAWN_LENGTHS = {"Spa-Francorchamps": 7004, "monza": 5793, "ain-diab": 7618}
# Seen from above, as the files draw them: 1 is counter-clockwise.
DRAWN_TURNS = {"Spa-Francorchamps": -1, "monza": 1, "ain-diab": -1}
NOT_DRIVEN = {"korita-zbevnica"}  # A hill walk.
misses = []


def expect(holds, miss):
    if not holds:
        misses.append(miss)


def run(program, *arguments):
    done = subprocess.run([programs / program, *arguments, "--json"], capture_output=True, text=True)
    return done.returncode, json.loads(done.stdout)


def east_and_north(source):
    """The source's points, in any unit."""
    text = source.read_text(encoding="utf-8")
    if source.suffix == ".geojson":
        return json.loads(text)["features"][0]["geometry"]["coordinates"]
    if source.suffix == ".kml":
        return [[float(n) for n in point.split(",")] for point in re.search("<coordinates>([^<]*)", text)[1].split()]
    if source.suffix == ".gpx":
        track = max(text.split("<trk>"), key=lambda part: part.count("<trkpt"))
        return [(float(lon), float(lat)) for lat, lon in re.findall('<trkpt lat="(.*?)" lon="(.*?)"', track)]
    return [(float(row["x_m"]), float(row["y_m"])) for row in csv.DictReader(text.splitlines())]


def turn_of(points):
    area = sum(a[0] * b[1] - b[0] * a[1] for a, b in zip(points, points[1:] + points[:1]))
    return math.copysign(1, area)


def judge_import(source, work):
    name, track = source.stem, work / f"{source.stem}.trk"
    options = ["--length", str(DRAWN_LENGTHS[name])] if name in DRAWN_LENGTHS else []
    status, summary = run("smoother", source, track, *options)
    if status != 0:
        return misses.append(f"{name}: {summary}")
    road = trkcheck.Road(track)
    expect(not road.faults(), f"{name}: {road.faults()}")
    turn = DRAWN_TURNS.get(name) or turn_of(east_and_north(source))
    expect(turn_of([(x, -z) for x, _, z in road.centre]) == turn, f"{name} is mirrored")

    length = LENGTHS.get(name) or DRAWN_LENGTHS.get(name)
    if source.suffix == ".geojson":
        length = json.loads(source.read_text(encoding="utf-8"))["features"][0]["properties"]["length"]
    line = f"{name}: {summary['corners']} corners, {road.length():.0f} m"
    if length:
        line += f" ({road.length() / length - 1:+.2%})"
        expect(abs(road.length() / length - 1) <= 0.015, line)
    if source.suffix == ".csv":
        line += judge_climb_and_bank(source, road, summary)
    if name not in NOT_DRIVEN:
        status, race = run("camber-sim", track)
        expect(status == 0, f"the robot fails on {name}: {race}")
        line += f", driven in {race['seconds']:.0f} s"
    return line


def judge_climb_and_bank(source, road, summary):
    rows = list(csv.DictReader(source.read_text(encoding="utf-8").splitlines()))
    heights = [float(row["z_m"]) for row in rows]
    expect(abs(summary["climb"] - (max(heights) - min(heights))) < 1, f"the climb is {summary['climb']} m")
    worst = 0
    for centre, bank in list(zip(road.centre, road.banks()))[::8]:
        nearest = min(rows, key=lambda row: math.hypot(float(row["x_m"]) - centre[0], float(row["y_m"]) + centre[2]))
        worst = max(worst, abs(bank - math.degrees(float(nearest["phi_rad"]))))
    expect(worst < 1.5, f"the bank is {worst:.1f} degrees out")
    return f", climb {summary['climb']:.1f} m, bank within {worst:.1f} deg"


def judge_close_fit(work):
    survey = shared / "circuits" / "Spa.csv"
    corners = run("smoother", survey, work / "close.trk", "--fit", "0.5")[1]["corners"]
    worst = max(trkcheck.Road(work / "close.trk").plan_distances(trkcheck.read_survey(survey)))
    line = f"Spa.csv with --fit 0.5: {corners} corners, furthest point {worst:.2f} m"
    expect(corners < 200 and worst <= 0.5, line)
    return line


def judge_checks():
    circuits = sorted([*shared.glob("circuits/*.data"), *shared.glob("circuits/*.csv")])
    for circuit in circuits:
        status, summary = run("smoother", circuit, "--check")
        errors = [problem["code"] for problem in summary["problems"] if problem["severity"] == "error"]
        wanted = ["crossing"] if circuit.stem == "Suzuka" else []
        expect(errors == wanted and status == len(wanted), f"--check on {circuit.name}: {errors}")
    expect(run("smoother", shared / "cases" / "figure-eight.data", "--strict")[0] == 0, "the figure of eight fails")
    return f"checked {len(circuits)} circuit files"


with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(2) as pool:
    sources = [path for kind in ("csv", "geojson", "gpx", "kml", "svg") for path in sorted(shared.glob(f"imports/*/*.{kind}"))]
    expect(sources, "there are no files to import")
    print(*pool.map(lambda source: judge_import(source, Path(folder)), sources), sep="\n")
    print(judge_close_fit(Path(folder)), judge_checks(), *(f"miss: {miss}" for miss in misses), sep="\n")
sys.exit(1 if misses else 0)
