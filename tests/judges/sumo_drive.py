"""Drives each way round WORK_DIR/net.xml in SUMO, and compares the distances with WORK_DIR/summary.json."""

import json
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

# SUMO reshapes junctions.
TOLERANCE = 0.02

work = Path(sys.argv[1])
summary = json.loads((work / "summary.json").read_text())
branches = {branch["name"]: branch for branch in summary["branches"]}
net = ElementTree.parse(work / "net.xml")
branch_of = {
    edge.get("id"): edge.get("name") if edge.get("name") in branches else None
    for edge in net.iter("edge")
    if edge.get("function") != "internal"
}
onward = {edge: [] for edge in branch_of}
for connection in net.iter("connection"):
    if connection.get("from") in onward:
        onward[connection.get("from")].append(connection.get("to"))


def route_by(branch):
    """The edges of one lap, ending with the first again, or of a whole stage."""
    route = [next(iter(branch_of))]
    while onward[route[-1]] and route[-1] not in route[:-1]:
        route.append(max(onward[route[-1]], key=lambda edge: (branch_of[edge] == branch, branch_of[edge] is None)))
    route = route[route.index(route[-1]) :] if summary["closed"] else route
    if branch not in map(branch_of.get, route):
        sys.exit(f"no way leads through {branch}")
    return route


def metres_by(branch):
    if branch is None:
        return summary["length"]
    way = branches[branch]
    return summary["length"] - (way["to"] - way["from"]) % summary["length"] + way["length"]


verdicts = []
for branch in [None, *branches]:
    routes = ElementTree.Element("routes")
    car = ElementTree.SubElement(
        routes, "vehicle", id="car", depart="0", departPos="0", arrivalPos="0" if summary["closed"] else "max"
    )
    ElementTree.SubElement(car, "route", edges=" ".join(route_by(branch)))
    ElementTree.ElementTree(routes).write(work / "routes.xml")
    subprocess.run(
        ["sumo", "--xml-validation=never", "--xml-validation.net=never", "--xml-validation.routes=never"]
        + ["--time-to-teleport=-1", "--end=100000", "--no-step-log"]
        + ["-n", work / "net.xml", "-r", work / "routes.xml", "--tripinfo-output", work / "trips.xml"],
        stdout=sys.stderr,
        check=True,
        timeout=300,
    )
    trip = ElementTree.parse(work / "trips.xml").find("tripinfo")
    driven = 0.0 if trip is None else float(trip.get("routeLength"))
    verdicts.append(f"{branch or 'the road'}, {driven:.0f} m of {metres_by(branch):.0f}")
    if abs(driven / metres_by(branch) - 1) > TOLERANCE:
        sys.exit(verdicts[-1])
print("; ".join(verdicts))
