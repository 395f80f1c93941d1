"""The width of a line as a sum of advances, and the regression that fits them.

    advance = regular + boldness × bold + lightness × thin + displayness × display
              + spacing(size) + spacing(weight)

Every term is linear in its unknowns. Each unknown is a correction to Inter, and a ridge keeps it
near 0 where the labels say little. Lengths are in 1/1000 em.
"""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np
from inter import Inter, base_of
from labels import Label

# Apple's tracking by point size, from the Human Interface Guidelines.
SIZES = [6, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 26, 28, 34, 40, 48, 60, 68]
TRACKING = [
    41,
    26,
    19,
    12,
    6,
    0,
    -6,
    -11,
    -16,
    -20,
    -26,
    -25,
    -24,
    -23,
    -18,
    -12,
    -4,
    3,
    8,
    14,
    12,
    10,
    8,
    4,
    2,
]
# The sizes at which a correction to it is fitted, for the tighter Display design.
KNOTS = [12, 17, 20, 22, 24, 28]
# How much of the way to bold, and to thin, each weight lies.
WEIGHTS = {
    "ultraLight": (0.0, 1.0),
    "thin": (0.0, 0.7),
    "light": (0.0, 0.35),
    "regular": (0.0, 0.0),
    "medium": (0.36, 0.0),
    "semibold": (0.64, 0.0),
    "bold": (1.0, 0.0),
    "heavy": (1.5, 0.0),
    "black": (1.95, 0.0),
}
# How far each kind of unknown is expected to be from 0.
SPREADS = {
    "scale": (0.05, 0.3, 0.3, 0.3),
    "group": (20.0, 15.0, 10.0, 15.0),
    "letter": (14.0, 7.0, 4.0, 5.0),
    "size": (30.0,),
    "weight": (5.0,),
    "kerning": (0.3,),
}
ROUNDS = 8

# A kind, what it belongs to, and which of a character's four numbers it corrects.
Unknown = tuple[str, str, int]
Terms = dict[Unknown, float]


def _group(character: str) -> str:
    if character.isalpha():
        return "upper" if character.isupper() else "lower"
    return "digit" if character.isdigit() else "sign"


def _character_terms(inter: Inter, character: str, column: int) -> Terms:
    return {
        ("scale", "", column): inter.advances[character][column],
        ("group", _group(character), column): 1,
        ("letter", base_of(character), column): 1,
    }


def _size_terms(size: float) -> Terms:
    shares = (np.interp(size, KNOTS, row) for row in np.eye(len(KNOTS)))
    return {("size", str(knot), 0): float(share) for knot, share in zip(KNOTS, shares, strict=True)}


def equation(inter: Inter, label: Label) -> tuple[float, Terms]:
    """The label's width in points: what Inter gives, and the coefficient of each correction."""
    shares = (1, *WEIGHTS[label.weight], min(max((label.size - 17) / 11, 0), 1))
    count = len(label.text)
    known = count * float(np.interp(label.size, SIZES, TRACKING))
    terms: Terms = defaultdict(float, {key: count * share for key, share in _size_terms(label.size).items()})
    terms["weight", label.weight, 0] = count
    for character in label.text:
        for column, share in enumerate(shares):
            known += share * inter.advances[character][column]
            for key, value in _character_terms(inter, character, column).items():
                terms[key] += share * value
    letters = "".join(map(base_of, label.text))
    terms["kerning", "", 0] = sum(inter.kerning.get(letters[at : at + 2], 0) for at in range(count - 1))
    known += terms["kerning", "", 0]
    unit = label.size / 1000
    return known * unit, {key: value * unit for key, value in terms.items() if value}


@dataclass(frozen=True)
class Fit:
    inter: Inter
    corrections: Terms

    def _sum(self, terms: Terms) -> float:
        return sum(value * self.corrections.get(key, 0) for key, value in terms.items())

    def width(self, label: Label) -> float:
        known, terms = equation(self.inter, label)
        return known + self._sum(terms)

    def advances(self, character: str) -> tuple[int, ...]:
        return tuple(
            round(known + self._sum(_character_terms(self.inter, character, column)))
            for column, known in enumerate(self.inter.advances[character])
        )

    def kerning(self, pair: str) -> int:
        return round(self.inter.kerning[pair] * (1 + self._sum({("kerning", "", 0): 1})))

    def size_spacing(self, size: float) -> float:
        return float(np.interp(size, SIZES, TRACKING)) + self._sum(_size_terms(size))

    def weight_spacing(self, weight: str) -> float:
        return self._sum({("weight", weight, 0): 1})


def fit(inter: Inter, labels: list[Label]) -> Fit:
    equations = [equation(inter, label) for label in labels]
    unknowns = sorted({key for _, terms in equations for key in terms})
    spreads = np.array([SPREADS[kind][column] for kind, _, column in unknowns])
    matrix = np.array([[terms.get(key, 0) for key in unknowns] for _, terms in equations]) * spreads
    stored = np.array([label.width for label in labels])
    # A stored width was rounded up to a pixel, and in some files to a point.
    rounding = np.where(stored % 1 == 0, 0.35, 0.22)
    wanted = stored - rounding - np.array([known for known, _ in equations])
    noise = np.hypot(0.25, 0.002 * stored)
    solution = np.zeros(len(unknowns))
    # Stale and stretched frames are discounted, more sharply in each round.
    for patience in np.geomspace(30, 2, ROUNDS):
        misses = (wanted - matrix @ solution) / noise
        trust = 1 / (1 + (misses / patience) ** 2) / noise**2
        weighted = matrix.T * trust
        solution = np.linalg.solve(weighted @ matrix + np.eye(len(unknowns)), weighted @ wanted)
    return Fit(inter, dict(zip(unknowns, map(float, solution * spreads), strict=True)))
