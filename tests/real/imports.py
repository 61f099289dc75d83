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
from xml.etree import ElementTree

shared, programs = (Path(argument).resolve() for argument in sys.argv[1:3])
sys.dont_write_bytecode = True
sys.path.insert(0, str(shared / "tools"))
import trkcheck  # noqa: E402

# Metres, where the file itself does not give them.
LENGTHS = {"mpcb_3d_smoothed": 6250, "stelvio": 3574, "nordschleife": 20600, "imola_left": 4864, "mugello_left_3d": 5276}
# A drawing has no size of its own.
DRAWN_LENGTHS = {"Spa-Francorchamps": 7004, "monza": 5793, "ain-diab": 7618}
# The id of the road's path, where a drawing has several.
DRAWN_PATHS = {"Spa-Francorchamps": "path2840"}
# How many numbers each command of a path takes.
PATH_COMMANDS = {"m": 2, "l": 2, "h": 1, "v": 1, "c": 6, "s": 4, "q": 4, "t": 2, "a": 7}
NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?"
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


def drawn_nodes(source):
    """The end of each segment of a drawing's road, on the page. These files move their roads, and no more."""
    root = ElementTree.parse(source).getroot()
    parents = {child: parent for parent in root.iter() for child in parent}
    element = next(path for path in root.findall(".//{*}path") if DRAWN_PATHS.get(source.stem) in (None, path.get("id")))
    nodes, x, y = [], 0, 0
    for command, text in re.findall("([mlhvcsqta])([^mlhvcsqtaz]*)", element.get("d"), re.IGNORECASE):
        numbers, size = [float(n) for n in re.findall(NUMBER, text)], PATH_COMMANDS[command.lower()]
        for end in range(size, len(numbers) + 1, size):
            from_x, from_y = (x, y) if command.islower() else (0, 0)
            x = x if command in "vV" else from_x + numbers[end - min(size, 2)]
            y = y if command in "hH" else from_y + numbers[end - 1]
            nodes.append((x, y))
    while element is not None:
        right, down = map(float, re.findall(NUMBER, element.get("transform", "translate(0 0)")))
        nodes, element = [(x + right, y + down) for x, y in nodes], parents.get(element)
    return nodes


def judge_drawing(source, scaled, work):
    """The length was asked for, and so shows nothing. The road must have the drawing's shape, at either size."""
    track = work / f"{source.stem}-as-drawn.trk"
    run("smoother", source, track)
    road = trkcheck.Road(track)
    worst = max(road.plan_distances(drawn_nodes(source)))
    expect(worst <= 1, f"{source.stem}: the road passes {worst:.2f} m from a node of the drawing")
    # Each of the two roads is fitted within a metre of the drawing, on each side.
    factor = scaled.length() / road.length()
    stretch = max(abs(extent(scaled, axis) / factor - extent(road, axis)) for axis in (0, 2))
    expect(stretch <= 4, f"{source.stem}: --length changes the outline's size by {stretch:.1f} units of the drawing")
    return f", nodes within {worst:.2f} m, scaled outline within {stretch:.1f} units"


def extent(road, axis):
    return max(point[axis] for point in road.centre) - min(point[axis] for point in road.centre)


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

    length = LENGTHS.get(name)
    if source.suffix == ".geojson":
        length = json.loads(source.read_text(encoding="utf-8"))["features"][0]["properties"]["length"]
    line = f"{name}: {summary['corners']} corners, {road.length():.0f} m"
    if length:
        line += f" ({road.length() / length - 1:+.2%})"
        expect(abs(road.length() / length - 1) <= 0.015, line)
    if source.suffix == ".svg":
        line += judge_drawing(source, road, work)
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


def judge_places(work):
    """Loggers' files, a KMZ and a raw street map, each with its length, its turn, and whether it has a start line."""
    lines = []
    for name, length, turn, has_start in (
        ("loggers/kart.vbo", 693, -1, True),
        ("loggers/kart.nmea", 995, -1, False),
        ("edges/imola_left.kmz", 4864, 1, False),
        ("osm/spa.osm", 7004, -1, True),
    ):
        run("smoother", shared / "places" / name, work / "place.data")
        run("smoother", work / "place.data", work / "place.trk")
        road = trkcheck.Road(work / "place.trk")
        lines.append(f"{name}: {road.length():.0f} m ({road.length() / length - 1:+.2%})")
        expect(abs(road.length() / length - 1) <= 0.03, lines[-1])
        expect(turn_of([(x, -z) for x, _, z in road.centre]) == turn, f"{name} is mirrored or reversed")
        expect(("\nstart:" in (work / "place.data").read_text()) == has_start, f"{name}'s start line")
    return "\n".join(lines)


def judge_drivable(name, work, source, *options):
    """It must be a lap that passes --check, and that the robot gets round."""
    track = work / f"{name}.trk"
    status, summary = run("smoother", source, track, "--check", *options)
    if status != 0 or not summary["closed"]:
        return misses.append(f"{name} is no lap that passes --check: {summary}")
    expect(not trkcheck.Road(track).faults(), f"{name} has a faulty mesh")
    expect(run("camber-sim", track)[0] == 0, f"the robot fails on {name}")


def judge_edges(left, work):
    right = left.with_name(left.name.replace("left", "right"))
    name = f"edges-{left.stem}"
    judge_drivable(name, work, left, "--other-edge", right)
    run("smoother", left, work / f"{name}.csv", "--other-edge", right)
    widths = [float(row["width_m"]) for row in csv.DictReader((work / f"{name}.csv").read_text().splitlines())]
    line = f"{left.name} and its other edge: {min(widths):.1f} to {max(widths):.1f} m wide"
    expect(3 < min(widths) < max(widths) - 2 < 20, line)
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
    print(judge_places(Path(folder)))
    for logger in ("kart.vbo", "kart.nmea"):
        judge_drivable(logger, Path(folder), shared / "places" / "loggers" / logger)
    edges = sorted(shared.glob("places/edges/*_left*"))
    expect(edges, "there are no edges to import")
    print(*pool.map(lambda left: judge_edges(left, Path(folder)), edges), sep="\n")
    print(judge_close_fit(Path(folder)), judge_checks(), *(f"miss: {miss}" for miss in misses), sep="\n")
sys.exit(1 if misses else 0)
