"""Autoresizing as it worked before constraints: arithmetic on three lengths, with no solver."""

from shapes import Json

MASK_FLAGS = (
    ("flexibleLeftMargin", "flexibleWidth", "flexibleRightMargin"),
    ("flexibleTopMargin", "flexibleHeight", "flexibleBottomMargin"),
)
FRAME_KEYS = (("x", "width"), ("y", "height"))


def resized(view: Json, parent: Json, axis: int, room: float) -> tuple[float, float]:
    """A view's origin and length in a superview that is now `room` long. The length may be negative.

    The struts keep their lengths, and the springs are scaled alike to fill the rest.
    """
    origin, size = FRAME_KEYS[axis]
    before, length = view["frame"][origin], view["frame"][size]
    parts = (before, length, parent["frame"][size] - before - length)
    is_spring = [flag in view.get("autoresizingMask", []) for flag in MASK_FLAGS[axis]]
    springs = sum(part for part, stretches in zip(parts, is_spring) if stretches)
    struts = sum(parts) - springs
    scale = (room - struts) / springs if springs else 1
    before, length, _ = (part * scale if stretches else part for part, stretches in zip(parts, is_spring))
    return before, length
