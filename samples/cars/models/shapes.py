"""Surfaces for make_models.py, and the OBJ and PNG files that hold them. Metres; x right, y up, -z forward."""

import struct
import zlib

import numpy as np

CLEAR_UV = (0.5, 0.005)  # In the margin, where every livery leaves the paint bare.


def unit(vectors):
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)


def grid_normals(points):
    return unit(np.cross(np.gradient(points, axis=1), np.gradient(points, axis=0)))


def curve(*knots):
    """A function through (z, value) knots, with its corners rounded off."""
    zs, values = zip(*knots)
    spread = np.linspace(-0.09, 0.09, 7)
    return lambda z: float(np.mean(np.interp(z + spread, zs, values)))


class Obj:
    def __init__(self, name):
        self.tables = {"v": {}, "vt": {}, "vn": {}}
        self.faces = {}
        self.name = name
        self.group = "body"

    def number(self, table, values, digits):
        text = " ".join(f"{round(float(value), digits) + 0.0:g}" for value in values)
        return self.tables[table].setdefault(text, len(self.tables[table]) + 1)

    def grid(self, material, points, normals=None, uvs=None, mirror=False):
        """Quads over a grid of points. They face the way of (along axis 1) x (along axis 0)."""
        points = np.asarray(points, float)
        normals = grid_normals(points) if normals is None else normals
        for side in (1, -1) if mirror else (1,):
            flip = np.array([side, 1, 1])
            for i, j in np.ndindex(points.shape[0] - 1, points.shape[1] - 1):
                corners = {}
                for at in [(i, j), (i, j + 1), (i + 1, j + 1), (i + 1, j)][::side]:
                    vertex = self.number("v", points[at] * flip, 3)
                    uv = self.number("vt", CLEAR_UV if uvs is None else uvs[at], 3)
                    corners.setdefault(vertex, f"{vertex}/{uv}/{self.number('vn', normals[at] * flip, 2)}")
                if len(corners) > 2:
                    self.faces.setdefault((self.group, material), []).append("f " + " ".join(corners.values()))

    def blob(self, material, centre, size, squareness=0.5, tilt=0.0, rings=4, sectors=8, twin=True):
        """Between an ellipsoid (squareness 0) and a box, with its poles along z. One off the middle gets a twin."""
        down, around = np.meshgrid(np.linspace(0, np.pi, rings + 1), (np.arange(sectors + 1) + 0.5) * 2 * np.pi / sectors)
        ball = np.stack([np.sin(down) * np.cos(around), np.sin(down) * np.sin(around), np.cos(down)], -1).round(6)
        half = np.array(size) / 2
        turn = np.array([[1, 0, 0], [0, np.cos(tilt), np.sin(tilt)], [0, -np.sin(tilt), np.cos(tilt)]])
        points = np.sign(ball) * np.abs(ball) ** (1 - squareness) * half
        self.grid(material, points @ turn + centre, unit(ball / half**0.5) @ turn, mirror=twin and centre[0] != 0)

    def tube(self, material, path, radius, mirror=True):
        """Round a path that never runs along z."""
        path = np.array(path, float)
        across = unit(np.cross(np.gradient(path, axis=0), [0, 0, 1]))
        other = unit(np.cross(np.gradient(path, axis=0), across))
        angles = np.linspace(0, 2 * np.pi, 6)[None, :, None]
        normals = across[:, None] * np.cos(angles) + other[:, None] * np.sin(angles)
        self.grid(material, path[:, None] + radius * normals, normals, mirror=mirror)

    def text(self):
        lines = ["# Made by make_models.py", f"mtllib {self.name}.mtl"]
        lines += [f"{table} {text}" for table, texts in self.tables.items() for text in texts]
        for (group, material), faces in self.faces.items():
            lines += [f"g {group}", f"usemtl {material}", *faces]
        return "\n".join(lines) + "\n"


class Sheet:
    """A picture painted in layers through masks, at twice its final size so that edges come out smooth."""

    def __init__(self, shape, under):
        self.under = np.array(under)
        self.rgba = np.zeros((*shape, 4))

    def paint(self, mask, colour, opacity=1.0):
        share = (np.asarray(mask, float) * opacity)[..., None]
        self.rgba += (np.array([*colour, 1.0]) - self.rgba) * share

    def png(self):
        rgba = sum(self.rgba[i::2, j::2] for i in (0, 1) for j in (0, 1)) / 4
        alpha = rgba[..., 3:]
        # Clear texels keep a body colour, for programs that ignore alpha.
        rgba[..., :3] = np.where(alpha > 0.004, rgba[..., :3] / np.maximum(alpha, 0.004), self.under)
        rows = (rgba[::-1] * 255).round().astype(np.uint8)

        def chunk(kind, data):
            return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

        header = struct.pack(">IIBBBBB", rows.shape[1], rows.shape[0], 8, 6, 0, 0, 0)
        pixels = zlib.compress(b"".join(b"\0" + row.tobytes() for row in rows), 9)
        return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")
