"""Holds the racing line and the robots that race to their figures, on real circuits.

    racing.py SHARED_DIR BIN_DIR

Lines are timed on every circuit. The robots drive on the two shortest; with ALL=1, on all.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

SHARED, BIN = map(Path, sys.argv[1:3])
sys.path.insert(0, str(SHARED / "tools"))
import laptime  # noqa: E402

SHORTEST = ["Norisring", "BrandsHatch"]
FIELD = ",".join(f"{slot / 11:.3f}" for slot in range(12))


def run(program, *arguments):
    return subprocess.run([BIN / program, *map(str, arguments)], check=True, capture_output=True, text=True).stdout


def drive(track, *options):
    return json.loads(run("camber-sim", track, "--json", *options))


def line_gain(name, work):
    """The share of the published line's time that ours saves."""
    run("smoother", SHARED / "circuits" / f"{name}.csv", work / "line.csv", "--fit", 0.2, "--racing-line", "--no-check")
    ours, theirs = (
        laptime.lap_seconds(laptime.read_line(path)) for path in (work / "line.csv", SHARED / "racelines" / f"{name}.csv")
    )
    return 1 - ours / theirs


def race_faults(name, work):
    track = work / "land.trk"
    run("smoother", SHARED / "circuits" / f"{name}.data", track, "--ground", "land", "--no-check")
    careful, best, beginner = (drive(track, *skill)["cars"][0] for skill in ([], ["--skill", 1], ["--skill", 0]))
    cars = drive(track, "--cars", 12, "--laps", 3, "--skill", FIELD)["cars"]
    contacts = max(car["contacts"] for car in cars)
    print(
        f"{name}: skill 1 gains {1 - best['laps'][0] / careful['laps'][0]:.1%}, "
        f"skill 0 loses {beginner['laps'][0] / best['laps'][0] - 1:.1%}; "
        f"from last to place {cars[-1]['position']}, with at most {contacts} contacts a car",
        flush=True,
    )
    promises = {
        "skill 1 falls": best["falls"] == 0,
        "skill 1 leaves the road": best["off_road"] == 0,
        "skill 1 gains under 3% on the careful robot": best["laps"][0] <= 0.97 * careful["laps"][0],
        "skill 0 is under 15% slower": beginner["laps"][0] >= 1.15 * best["laps"][0],
        "a car does not finish": all(len(car["laps"]) == 3 for car in cars),
        "the best is not in the first four": cars[-1]["position"] <= 4,
        "a car has more than two contacts": contacts <= 2,
    }
    return [f"{name}: {fault}" for fault, kept in promises.items() if not kept]


def main():
    names = sorted(path.stem for path in (SHARED / "racelines").glob("*.csv"))
    with tempfile.TemporaryDirectory() as folder:
        gains = [line_gain(name, Path(folder)) for name in names]
        mean = sum(gains) / len(gains)
        print(f"{len(gains)} racing lines gain {mean:.2%} on average, from {min(gains):.2%} to {max(gains):.2%}")
        faults = [] if mean >= 0.005 else ["the lines gain less than 0.5%"]
        for name in names if os.environ.get("ALL") else SHORTEST:
            faults += race_faults(name, Path(folder))
    sys.exit("\n".join(faults) or None)


main()
