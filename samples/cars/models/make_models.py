#!/usr/bin/env python3
"""Writes the three cars' OBJ, MTL and PNG files beside this script. Needs NumPy.

The game shows the player's colour wherever the texture of the material `paint` is clear.
"""

from pathlib import Path

import numpy as np
from body import Shape, add_shell, add_wheels, paint_wheel
from shapes import Obj, Sheet, curve

BLACK = (0.05, 0.055, 0.065)
GLASS = (0.07, 0.12, 0.19)
WHITE = (0.96, 0.96, 0.94)
SILVER = (0.78, 0.8, 0.84)
LAMP = (0.9, 0.96, 1.0)

# Colour and gloss.
MATERIALS = {"paint": ((1, 1, 1), 1), "wheel": ((1, 1, 1), 0.1), "trim": ((0.09, 0.09, 0.1), 0.1),
             "glass": ((0.16, 0.27, 0.38), 1), "chrome": (SILVER, 1), "white": (WHITE, 0.8),
             "leather": ((0.2, 0.17, 0.16), 0.2), "brake-light": ((0.62, 0.02, 0.04), 0.7)}


def rounded(u, v, centre, half, power=4):
    return np.abs((u - centre[0]) / half[0]) ** power + np.abs((v - centre[1]) / half[1]) ** power < 1


class Car:
    """A shell and its wheels, with the livery to paint on. x, y and z say where each texel lies."""

    def __init__(self, name, shape, colour):
        self.obj, self.shape = Obj(name), shape
        (self.x, self.y, self.z), normals = add_shell(self.obj, shape)
        self.sheet = Sheet(self.x.shape, colour)
        self.paint = self.sheet.paint
        self.nose = self.z < -shape.length / 2 + 0.5
        self.tail = self.z > shape.length / 2 - 0.3
        self.flank = (self.x > 0.75) & (normals[0] > 0.5)

    def finish_body(self, doors, plate_height):
        x, y, z = self.x, self.y, self.z
        seam = rounded(z, y, (np.mean(doors), 0.7), (np.ptp(doors) / 2, 0.4), 8)
        seam &= ~rounded(z, y, (np.mean(doors), 0.7), (np.ptp(doors) / 2 - 0.012, 0.388), 8)
        self.paint(seam & self.flank, BLACK, 0.6)
        self.paint(self.flank & rounded(z, y, (doors[1] - 0.16, self.shape.belt(doors[1]) - 0.12), (0.08, 0.016)), BLACK)
        self.paint(y < 0.255, BLACK)
        self.paint(self.tail & rounded(x, y, (0, 0.24), (0.72, 0.19), 6), BLACK)
        self.paint(self.tail & rounded(x, y, (0, plate_height), (0.25, 0.075), 10), BLACK)
        self.paint(self.tail & rounded(x, y, (0, plate_height), (0.22, 0.052), 10), WHITE)
        self.paint(self.tail & (x < 0.18) & (abs(y - plate_height) < 0.025) & ((x + 0.055) % 0.07 > 0.025), BLACK, 0.8)
        self.obj.blob("chrome", (0.46, 0.33, self.shape.length / 2 - 0.1), (0.12, 0.1, 0.2), 0.3, rings=3)

    def glaze(self, screen, back, pillar):
        """`screen` and `back` are the ranges of z in which the two sloping windows lie."""
        x, y, z, shape = self.x, self.y, self.z, self.shape
        line = np.linspace(-2.2, 2.2, 200)
        top, belt = (np.interp(z, line, list(map(height, line))) for height in (shape.top, shape.belt))
        for grow, colour in ((0.02, BLACK), (0, GLASS)):
            side = (y > belt + 0.04 - grow) & (y < top - 0.125 + grow) & (abs(z - pillar) > 0.04 - 3 * grow) & (z < back[0] + 0.1 + grow)
            self.paint(side & (x > 0.5), colour)
            for low, high in (screen, back):
                pane = rounded(x, z, (0, (low + high) / 2), (shape.roof_half_width - 0.04 + grow, (high - low) / 2 + grow), 8)
                self.paint(pane & (y > belt + 0.03), colour)

    def roundel(self, z, y):
        self.paint(self.flank & rounded(self.z, self.y, (z, y), (0.19, 0.19), 2), WHITE)
        for middle, size in ((y + 0.062, 0.068), (y - 0.055, 0.08)):
            ring = np.abs(np.hypot(self.z - z, self.y - middle) - size + 0.018) < 0.018
            self.paint(self.flank & ring, BLACK)

    def save(self, spokes, metal):
        add_wheels(self.obj, self.shape)
        name, folder = self.obj.name, Path(__file__).parent
        self.sheet.rgba[:10] = 0  # For CLEAR_UV.
        textures = {"paint": (f"{name}.png", self.sheet), "wheel": (f"{name}-wheel.png", paint_wheel(spokes, metal))}
        lines = ["# Made by make_models.py"]
        for material in sorted({material for _, material in self.obj.faces}):
            colour, gloss = MATERIALS[material]
            lines += ["", f"newmtl {material}", "Kd {} {} {}".format(*colour), f"Ks {gloss} {gloss} {gloss}"]
            if material in textures:
                file, sheet = textures[material]
                (folder / file).write_bytes(sheet.png())
                lines.append(f"map_Kd {file}")
        (folder / f"{name}.mtl").write_text("\n".join(lines) + "\n")
        (folder / f"{name}.obj").write_text(self.obj.text())


def roadster():
    shape = Shape(4.13, 2.40, 1.49, 0.316, roof_half_width=0.6,
                  half_width=curve((-2.1, 0.72), (-1.6, 0.85), (-1.2, 0.885), (-0.1, 0.84), (1.2, 0.89), (1.7, 0.86), (2.1, 0.78)),
                  belt=curve((-2.1, 0.54), (-1.7, 0.7), (-1.2, 0.8), (0.2, 0.8), (1.1, 0.88), (1.7, 0.86), (2.1, 0.84)),
                  top=curve((-2.1, 0.55), (-1.6, 0.73), (-0.9, 0.85), (-0.2, 0.88), (-0.1, 0.6), (0.72, 0.6), (0.85, 0.93), (1.7, 0.89), (2.1, 0.9)))
    car = Car("roadster", shape, (0.85, 0.12, 0.1))
    x, y, z, obj = car.x, car.y, car.z, car.obj
    car.paint((abs(x - 0.13) < 0.085) & (z < 2.0), WHITE)
    car.paint(rounded(x, z, (0, 0.27), (0.69, 0.62), 8) & (y > 0.5), BLACK)
    car.paint(car.nose & rounded(x, y, (0, 0.39), (0.44, 0.085), 3), BLACK)
    for grow, colour in ((0.02, BLACK), (0, LAMP)):
        car.paint(rounded(x - 0.35 * (z + 1.68), z, (0.6, -1.68), (0.1 + grow, 0.15 + grow), 2.5) & (y > 0.55), colour)
    car.paint(car.tail & rounded(x, y, (0.54, 0.7), (0.21, 0.085)), BLACK)
    car.roundel(0.1, 0.52)
    car.finish_body((-0.55, 0.68), 0.56)

    across = np.linspace(0, 1, 5)
    foot = np.stack([0.72 * across, 0.86 - 0.05 * across**2, -0.66 + 0.2 * across**2], -1)
    head = np.stack([0.6 * across, 1.2 - 0.03 * across**2, -0.14 + 0.1 * across**2], -1)
    obj.grid("glass", [head, foot], mirror=True)
    obj.grid("glass", [foot, head], mirror=True)
    obj.tube("chrome", [*head, head[-1] * 0.9 + foot[-1] * 0.1, foot[-1]], 0.024)
    obj.tube("chrome", [(0.34 + 0.19 * np.cos(a), 0.9 + 0.27 * np.sin(a) ** 0.6, 0.86) for a in np.linspace(0.001, 3.14, 7)], 0.028)
    obj.blob("leather", (0.34, 0.78, 0.66), (0.5, 0.56, 0.16), tilt=0.2)
    obj.blob("paint", (0.9, 0.9, -0.34), (0.18, 0.1, 0.1), 0.3)
    for lamp_x, lamp_z in ((0.45, 2.01), (0.63, 1.975)):
        obj.blob("brake-light", (lamp_x, 0.7, lamp_z), (0.14, 0.125, 0.09), 0.1)
    driver = (-0.34, 1.06, 0.44)
    obj.blob("white", driver, (0.28, 0.3, 0.31), 0, rings=6, sectors=10, twin=False)
    obj.blob("glass", np.add(driver, (0, 0.01, -0.07)), (0.25, 0.12, 0.22), 0.2, twin=False)
    obj.blob("white", np.add(driver, (0, -0.3, 0.04)), (0.48, 0.4, 0.26), 0.3, twin=False)
    car.save(5, SILVER)


def hatchback():
    shape = Shape(3.95, 2.50, 1.50, 0.305, roof_half_width=0.6,
                  half_width=curve((-2, 0.76), (-1.6, 0.85), (-1.25, 0.88), (0, 0.84), (1.25, 0.88), (2, 0.81)),
                  belt=curve((-2, 0.66), (-1.6, 0.8), (-0.9, 0.88), (1.3, 0.95), (2, 0.93)),
                  top=curve((-2, 0.68), (-1.6, 0.85), (-0.95, 0.95), (-0.2, 1.39), (0.3, 1.43), (1.4, 1.38), (1.88, 0.98), (2, 0.95)))
    car = Car("hatchback", shape, (0.95, 0.75, 0.1))
    x, y, z, obj = car.x, car.y, car.z, car.obj
    car.paint(y > 1.3, WHITE)
    car.paint((abs(x - 0.36) < 0.07) & (z < -0.9) & (y > 0.7), WHITE)
    car.paint(car.flank & (abs(y - 0.4) < 0.045) & (abs(z) < 0.8) & ((z - y) % 0.16 < 0.11), WHITE)
    car.glaze((-0.9, -0.27), (1.47, 1.82), 0.52)
    car.paint(car.nose & (rounded(x, y, (0, 0.38), (0.52, 0.085)) | rounded(x, y, (0, 0.6), (0.36, 0.04))), BLACK)
    for grow, colour in ((0.02, BLACK), (0, LAMP)):
        car.paint(car.nose & rounded(x, y - 0.12 * x, (0.58, 0.56), (0.16 + grow, 0.055 + grow), 3), colour)
    car.paint(car.tail & rounded(x, y, (0, 0.8), (0.76, 0.05), 8), BLACK)
    car.finish_body((-0.72, 0.52), 0.58)
    obj.blob("white", (0, 1.385, 1.52), (1.2, 0.05, 0.36), 0.75)
    obj.blob("white", (0.91, 0.99, -0.58), (0.2, 0.12, 0.1), 0.3)
    obj.blob("brake-light", (0.6, 0.8, 1.885), (0.34, 0.14, 0.12), 0.6)
    car.save(8, (0.92, 0.92, 0.92))


def rally():
    shape = Shape(4.25, 2.55, 1.58, 0.33, roof_half_width=0.58,
                  half_width=curve((-2.2, 0.8), (-1.7, 0.91), (-0.9, 0.925), (-0.7, 0.85), (0.7, 0.85), (0.9, 0.925), (1.7, 0.92), (2.2, 0.82)),
                  belt=curve((-2.2, 0.7), (-1.7, 0.82), (-0.9, 0.88), (1.3, 0.94), (2.2, 0.93)),
                  top=curve((-2.2, 0.72), (-1.7, 0.87), (-0.85, 0.95), (-0.15, 1.35), (0.3, 1.38), (0.85, 1.34), (1.55, 1.0), (2.2, 0.97)))
    car = Car("rally", shape, (0.1, 0.3, 0.8))
    x, y, z, obj = car.x, car.y, car.z, car.obj
    slash = y - 0.42 * z
    car.paint((x > 0.6) & (slash < 0.27) & (z > 0.2) & (z < 1.8) & (y < 0.9) & (slash > -0.02), WHITE)
    car.paint((x > 0.6) & (abs(slash - 0.33) < 0.03) & (y < 0.9), BLACK)
    car.paint((x < 0.34) & (y > 0.8), WHITE)
    car.glaze((-0.8, -0.22), (0.95, 1.48), 0.36)
    car.paint(car.nose & rounded(x, y, (0, 0.42), (0.56, 0.11), 6), BLACK)
    for grow, colour in ((0.02, BLACK), (0, LAMP)):
        car.paint(car.nose & rounded(x, y, (0.63, 0.64), (0.15 + grow, 0.045 + grow), 5), colour)
    car.paint(car.tail & rounded(x, y, (0, 0.79), (0.79, 0.075), 8), BLACK)
    car.roundel(-0.2, 0.56)
    car.finish_body((-0.68, 0.36), 0.57)
    obj.blob("white", (0, 1.25, 1.9), (1.62, 0.05, 0.36), 0.8, tilt=-0.15)
    obj.blob("paint", (0.76, 1.12, 1.88), (0.05, 0.46, 0.4), 0.7, tilt=0.2)
    obj.blob("trim", (0, 1.39, 0.05), (0.36, 0.1, 0.36), 0.6)
    obj.blob("trim", (0, 0.9, -1.3), (0.5, 0.1, 0.4), 0.6)
    obj.blob("paint", (0.92, 0.98, -0.5), (0.2, 0.11, 0.1), 0.3)
    obj.blob("trim", (0.79, 0.24, 1.69), (0.3, 0.32, 0.03), 0.8)
    obj.blob("brake-light", (0.55, 0.79, 2.05), (0.42, 0.11, 0.11), 0.7)
    for lamp_x in (0.12, 0.35):
        obj.blob("white", (lamp_x, 0.68, -2.1 + 0.12 * lamp_x), (0.2, 0.2, 0.12), 0.1)
    car.save(10, (0.9, 0.72, 0.25))


if __name__ == "__main__":
    roadster()
    hatchback()
    rally()
