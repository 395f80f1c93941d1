"""Layouts that are broken, or hard on a solver, all the way through."""

import itertools
import random
from collections.abc import Callable

from rows import REQUIRED
from shapes import Builder, Json, feed

# Every peer can take a row at this priority, where a required one would only make it stop.
ALMOST_REQUIRED = 999


def _rows(builder: Builder, views: int, are_labels: bool = True) -> list[Json]:
    """Views in a content view that is as tall as the root, which has room for them all."""
    builder.root["frame"]["height"] = 50 * views
    builder.tie(builder.content, "bottom", builder.root, "bottom")
    dice = random.Random(views)
    return [
        builder.label(builder.content, dice.randint(30, 350), 18 + index % 5)
        if are_labels
        else builder.view(builder.content)
        for index in range(views - 2)
    ]


def _hang(builder: Builder, rows: list[Json], relation: str = "==") -> None:
    builder.tie(rows[0], "top", builder.content, "top", 12, relation=relation)
    for above, below in itertools.pairwise(rows):
        builder.tie(below, "top", above, "bottom", 6, relation=relation)
    for row in rows:
        builder.tie(row, "leading", builder.content, "leading", 16)


def overflowing(views: int, firmness: float = REQUIRED) -> Json:
    """A form on a screen that is too short, each of whose rows must stay on it."""
    builder = Builder(intrinsic=False)
    rows = _rows(builder, views)
    builder.root["frame"]["height"] = 844
    _hang(builder, rows)
    for row in rows:
        builder.size(row, "width", 200)
        builder.tie(builder.content, "bottom", row, "bottom", 12, relation=">=", priority=firmness)
    return builder.layout()


def loose(views: int, firmness: float = REQUIRED) -> Json:
    """Every gap is only a minimum."""
    builder = Builder(intrinsic=True)
    rows = _rows(builder, views)
    _hang(builder, rows, ">=")
    builder.tie(builder.content, "bottom", rows[-1], "bottom", 12, relation=">=", priority=firmness)
    return builder.layout()


def unsized(views: int, firmness: float = REQUIRED) -> Json:
    """A column from top to bottom, in which nothing has a height."""
    builder = Builder(intrinsic=False)
    rows = _rows(builder, views, are_labels=False)
    _hang(builder, rows)
    for row in rows:
        builder.size(row, "width", 200)
    builder.tie(builder.content, "bottom", rows[-1], "bottom", 12, priority=firmness)
    return builder.layout()


def centred(views: int, firmness: float = REQUIRED) -> Json:
    """A sound stack that spaces its labels' centres equally."""
    builder = Builder(intrinsic=True)
    _rows(builder, views)
    builder.constraints[-1]["priority"] = firmness
    builder.content["class"] = "UIStackView"
    settings = {"axis": "vertical", "alignment": "fill", "distribution": "equalCentering", "spacing": 6}
    builder.content["stack"] = settings
    return builder.layout()


def widening(views: int, firmness: float = REQUIRED) -> Json:
    """A sound column of labels, none narrower than the one above it."""
    builder = Builder(intrinsic=True)
    rows = _rows(builder, views)
    _hang(builder, rows)
    builder.tie(rows[-1], "trailing", builder.content, "trailing", relation="<=", priority=firmness)
    for above, below in itertools.pairwise(rows):
        builder.tie(above, "width", below, "width", relation="<=")
    return builder.layout()


def rising(views: int, firmness: float = REQUIRED) -> Json:
    """A column of labels, each at least a point wider than the one above it."""
    builder = Builder(intrinsic=True)
    rows = _rows(builder, views)
    builder.constraints[-1]["priority"] = firmness
    builder.root["frame"]["width"] += views
    _hang(builder, rows)
    for above, below in itertools.pairwise(rows):
        builder.tie(below, "width", above, "width", 1, relation=">=")
    return builder.layout()


def scattered(views: int, firmness: float = REQUIRED) -> Json:
    """A feed with a fault for every hundred views: any constraint is dropped, or contradicted."""
    layout, dice = feed(views, True), random.Random(views)
    constraints = layout["constraints"]
    places = dice.sample(range(len(constraints)), max(2, views // 100))
    for place in places[0::2]:
        wrong = {"constant": constraints[place]["constant"] + 3, "priority": firmness}
        constraints.append(constraints[place] | wrong)
    dropped = set(places[1::2])
    layout["constraints"] = [c for place, c in enumerate(constraints) if place not in dropped]
    return layout


# `firmness` is the priority of the constraints that are at fault, or that close the layout.
TROUBLES: dict[str, Callable[[int, float], Json]] = {
    shape.__name__: shape for shape in (overflowing, loose, unsized, centred, widening, rising, scattered)
}
