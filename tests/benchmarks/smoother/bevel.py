"""The smoother's job done by Blender: a curve through the corners, bevelled to a flat road, exported to glTF.

blender --background --factory-startup --python bevel.py -- CORNERS OUT.glb closed|open

CORNERS has 'x y z width bank' on each line. As at level 4, each span gets 16 steps of 8 triangles.
"""

import math
import sys

import bpy


def make_curve(name: str, points: list[tuple[float, float, float]]) -> bpy.types.Object:
    curve = bpy.data.curves.new(name, "CURVE")
    curve.dimensions = "3D"
    spline = curve.splines.new("POLY")
    spline.points.add(len(points) - 1)
    spline.points.foreach_set("co", [value for point in points for value in (*point, 1.0)])
    return bpy.data.objects.new(name, curve)


def main(corners_path: str, out_path: str, closure: str) -> None:
    with open(corners_path, encoding="utf-8") as file:
        rows = [[float(cell) for cell in line.split()] for line in file]
    bpy.ops.wm.read_factory_settings(use_empty=True)

    road = make_curve("road", [(x, -z, y) for x, y, z, _, _ in rows])
    spline = road.data.splines[0]
    spline.points.foreach_set("radius", [row[3] for row in rows])
    spline.points.foreach_set("tilt", [math.radians(row[4]) for row in rows])
    # Of Blender's curves, this is the one that can be filled with no Python call for each point.
    spline.type = "NURBS"
    spline.order_u = 4
    spline.resolution_u = 16
    spline.use_cyclic_u = closure == "closed"
    spline.use_endpoint_u = True
    road.data.twist_mode = "Z_UP"
    road.data.bevel_mode = "OBJECT"
    road.data.bevel_object = make_curve("section", [(column / 4 - 0.5, 0.0, 0.0) for column in range(5)])
    bpy.context.scene.collection.objects.link(road)
    # The exporter passes over curves.
    mesh = bpy.data.meshes.new_from_object(road.evaluated_get(bpy.context.evaluated_depsgraph_get()))
    mesh.polygons.foreach_set("use_smooth", [True] * len(mesh.polygons))
    # Blender's count falls a span or two short on an open curve, and by a few more on a very long one.
    if not math.isclose(2 * len(mesh.polygons), 128 * len(rows), rel_tol=1e-3, abs_tol=2 * 128):
        raise RuntimeError(f"{2 * len(mesh.polygons)} triangles are not the smoother's count")
    bpy.data.objects.remove(road)
    bpy.context.scene.collection.objects.link(bpy.data.objects.new("road", mesh))
    bpy.ops.export_scene.gltf(filepath=out_path, export_format="GLB")


main(*sys.argv[sys.argv.index("--") + 1 :])
