"""For models.sh: each model in an exported track is textured, and twice the size that Blender gives its own file."""
import pathlib
import sys

import bpy
from mathutils import Vector


def import_meshes(path):
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.ops.import_scene.gltf(filepath=str(path), import_shading="SMOOTH")
    bpy.context.view_layer.update()
    return [thing for thing in bpy.context.scene.objects if thing.type == "MESH"]


def size_of(things):
    corners = [thing.matrix_world @ vertex.co for thing in things for vertex in thing.data.vertices]
    return Vector([max(axis) - min(axis) for axis in zip(*corners)])


def is_textured(thing):
    return all(any(node.type == "TEX_IMAGE" and node.image.size[0] > 0 for node in material.node_tree.nodes)
               for material in thing.data.materials)


track, folder = map(pathlib.Path, sys.argv[sys.argv.index("--") + 1:])
sizes = {path.stem: size_of(import_meshes(path)) for path in folder.glob("*/*.gl*")}
assert sizes
things = import_meshes(track)
for name, size in sizes.items():
    placed = [thing for thing in things if name in thing.name or name in thing.data.name]
    assert placed and all(map(is_textured, placed)), name
    assert (size_of(placed) - 2 * size).length < 0.01 * size.length, (name, size_of(placed), size)
    print("stands textured in Blender: {}, {:.2f} x {:.2f} x {:.2f} m".format(name, *size_of(placed)))
