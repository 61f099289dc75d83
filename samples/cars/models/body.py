"""Lofts a car's shell and turns its wheels, for make_models.py."""

from dataclasses import dataclass
from typing import Callable

import numpy as np
from shapes import Sheet, grid_normals, unit

FLOOR = 0.19
CAP_RINGS = (0.96, 0.86, 0.6, 0.3, 0.0)


@dataclass
class Shape:
    """The curves are functions of z."""

    length: float
    wheelbase: float
    track: float
    radius: float  # Of a wheel.
    half_width: Callable
    belt: Callable  # Height of the shoulder, below the windows.
    top: Callable  # Height along the middle.
    roof_half_width: float

    def section(self, z):
        """The right half, from the sill over the shoulder to the middle."""
        from_axle = abs(abs(z) - self.wheelbase / 2)
        arch_radius = self.radius + 0.065
        sill = FLOOR + 0.09 * max(0, (abs(z) - self.wheelbase / 2 - 0.4) / 0.45) ** 2
        if from_axle < arch_radius:
            sill = self.radius + np.sqrt(arch_radius**2 - from_axle**2)
        wide, belt, top = self.half_width(z), self.belt(z), self.top(z)
        cabin = np.clip((top - belt - 0.04) / 0.4, 0, 1)
        roof = 0.7 * wide + (self.roof_half_width - 0.7 * wide) * cabin
        eave = top - 0.012 - 0.045 * cabin
        hip = max(sill + 0.012, FLOOR + 0.42 * (belt - FLOOR))
        waist = max(sill + 0.03, belt - 0.13)
        halves = [(0.975 * wide, sill), (wide, hip), (0.995 * wide, waist), (0.965 * wide, max(belt - 0.04, waist + 0.01)),
                  (0.9 * wide, belt + 0.004), (0.84 * wide, belt + 0.02), (roof + 0.035, eave - 0.05 * cabin),
                  (roof - 0.03, eave + 0.012 * cabin), (0.55 * roof, top - 0.006 - 0.006 * cabin), (0, top)]
        return np.array([(x, y, z) for x, y in halves])

    def stations(self):
        end = self.length / 2 - 0.07
        arch = (self.radius + 0.065) * np.append(np.cos(np.linspace(0.12, np.pi - 0.12, 8)), [1.01, -1.01])
        axles = np.concatenate([arch - self.wheelbase / 2, arch + self.wheelbase / 2])
        between = [z for z in np.linspace(-end, end, 27) if abs(abs(z) - self.wheelbase / 2) > self.radius + 0.1]
        return np.sort(np.concatenate([axles, between]))

    def cap(self, z):
        """Rings that close an end, each smaller than the last, onto the middle of its lower edge."""
        rim = self.section(z)
        middle = np.array([0, rim[0, 1], z])
        rings = []
        for share in CAP_RINGS:
            ring = middle + (rim - middle) * share
            ring[:, 2] += np.sign(z) * 0.07 * np.sqrt(1 - share**4)
            rings.append(ring)
        return rings

    def shell(self):
        zs = self.stations()
        points = np.array([*self.cap(zs[0])[::-1], *map(self.section, zs), *self.cap(zs[-1])])
        # Seen from above, the ends are swept back towards the corners.
        x, z = points[..., 0], points[..., 2]
        overhang = np.clip((np.abs(z) - self.wheelbase / 2 - 0.38) / 0.45, 0, 1)
        z -= np.sign(z) * overhang * x**2 * np.where(z < 0, 0.36, 0.17)
        return points


def add_shell(obj, shape):
    """Returns the point and the normal under each texel of the livery, which both sides share."""
    points = shape.shell()
    normals = grid_normals(points)
    normals[:, -1, 0] = 0
    normals[0], normals[-1] = (0, 0, -1), (0, 0, 1)
    normals = unit(normals)
    along = np.append(0, np.cumsum(np.linalg.norm(np.diff(points, axis=0), axis=2).mean(axis=1)))
    around = np.append(0, np.cumsum(np.linalg.norm(np.diff(points, axis=1), axis=2).mean(axis=0)))
    # The margin keeps a filter from reaching round to the far edge.
    us, vs = (0.02 + 0.96 * lengths / lengths[-1] for lengths in (along, around))
    obj.grid("paint", points, normals, np.stack(np.meshgrid(us, vs, indexing="ij"), -1), mirror=True)

    sill = points[:, 0]
    well = sill * (0.62, 1, 1)
    floor = np.where(np.abs(sill[:, 2:]) < shape.wheelbase / 2 + 0.4, well * (1, 0, 1) + (0, FLOOR, 0), well)
    obj.grid("trim", np.stack([floor * (0, 1, 1), floor, well, sill], 1), mirror=True)

    def spread(grid, places, count, axis):
        texels = (np.arange(count) + 0.5) / count
        return np.apply_along_axis(lambda line: np.interp(texels, places, line), axis, grid)

    return [spread(spread(grid, us, 2048, 0), vs, 1024, 1).transpose(2, 1, 0) for grid in (points, normals)]


def add_wheels(obj, shape):
    # Along the axle and out from it, as shares of the radius: from the inner face over the tread to the hub.
    profile = np.array([(-0.36, 0), (-0.36, 0.9), (-0.26, 1), (0.26, 1), (0.37, 0.9), (0.37, 0.72), (0.3, 0)])
    slopes = unit(np.array([(-1, 0), (-1, 0.5), (-0.3, 1), (0.3, 1), (1, 0.5), (1, 0), (1, 0)]))
    angles = np.linspace(0, 2 * np.pi, 17)

    def turned(outline, side):
        return np.array([[(side * x, r * np.cos(a), side * r * np.sin(a)) for a in angles] for x, r in outline])

    for end, z in (("front", -shape.wheelbase / 2), ("back", shape.wheelbase / 2)):
        for name, side in (("left", -1), ("right", 1)):
            obj.group = f"wheel-{end}-{name}"
            points = turned(profile, side)
            hub = (side * shape.track / 2, shape.radius, z)
            uvs = 0.5 + 0.49 * turned(np.maximum(profile, [[-1, 1]] * 2 + [[-1, 0]] * 5), 1)[..., 1:]
            obj.grid("wheel", points * shape.radius + hub, turned(slopes, side), uvs)


def paint_wheel(spokes, metal):
    x, y = np.meshgrid(*[np.linspace(-1.02, 1.02, 256)] * 2)
    radius, angle = np.hypot(x, y), np.arctan2(y, x)
    off_spoke = np.abs((angle * spokes / (2 * np.pi)) % 1 - 0.5) * 2 * np.pi / spokes * radius
    sheet = Sheet(x.shape, metal)
    sheet.paint(radius >= 0, (0.1, 0.1, 0.11))
    sheet.paint((abs(radius - 0.84) < 0.028) & (np.cos(2 * angle) > 0.72), (0.85, 0.85, 0.8))
    sheet.paint(radius < 0.72, (0.03, 0.03, 0.04))
    sheet.paint(radius < 0.5, (0.22, 0.22, 0.24))
    sheet.paint((radius < 0.72) & ((radius > 0.64) | (radius < 0.2) | (off_spoke < 0.36 / spokes)), metal)
    sheet.paint(radius < 0.08, (0.15, 0.15, 0.17))
    return sheet
