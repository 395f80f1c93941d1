"""Labels whose stored width Interface Builder computed from their text, with the system font."""

import json
import subprocess
import tempfile
import xml.etree.ElementTree as ET
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

STYLE_SIZES = {
    "largeTitle": 34,
    "title1": 28,
    "title2": 22,
    "title3": 20,
    "headline": 17,
    "body": 17,
    "callout": 16,
    "subheadline": 15,
    "footnote": 13,
    "caption1": 12,
    "caption2": 11,
}
# Xcode 8 and earlier drew large text wider. Xcode 12 and 13 drew text styles at other sizes, and
# earlier ones did so with titles.
FIRST_VERSION = 13000
SHRUNKEN_STYLES = range(18000, 21000)

Json = dict[str, Any]


@dataclass(frozen=True, order=True)
class Label:
    project: str
    text: str
    size: float
    weight: str
    width: float


def _label(project: str, text: str, font: Json, width: float) -> Label:
    style = font.get("textStyle", "")
    weight = font.get("weight", "semibold" if style == "headline" else "regular")
    return Label(project, text, font.get("size") or STYLE_SIZES[style], weight, width)


def from_list(path: Path) -> Iterator[Label]:
    """JSON lines with `repo`, `text`, `font`, `width`, and "width" for `natural`."""
    for line in path.read_text(encoding="utf-8").splitlines():
        row = json.loads(line)
        if row["natural"] == "width":
            yield _label(row["repo"], row["text"], row["font"], row["width"])


def from_folder(folder: Path, tool: Path) -> Iterator[Label]:
    """Each folder directly inside is taken for one project."""
    for path in sorted([*folder.rglob("*.storyboard"), *folder.rglob("*.xib")]):
        parts = path.relative_to(folder).parts
        project = parts[0] if len(parts) > 1 else folder.name
        try:
            trusted = _trusted_ids(ET.parse(path).getroot())
        except (ET.ParseError, OSError) as error:
            print(f"{path}: skipped: {error}")
            continue
        if trusted:
            yield from _natural_labels(project, _run(tool, "convert", path), trusted, tool)


def _trusted_ids(document: ET.Element) -> set[str]:
    """The plain labels whose frames are up to date, in a font that was drawn at its true size."""
    version = int(document.get("toolsVersion", "0").split(".")[0])
    if version < FIRST_VERSION or not document.get("targetRuntime", "").startswith("iOS"):
        return set()
    has_overrides = document.find("accessibilityOverrides[@isEnabled='YES']") is not None
    trusted = set()
    pending = [document]
    while pending:
        element = pending.pop()
        if any(element.get(flag) == "YES" for flag in ("ambiguous", "misplaced", "hidden")):
            continue
        pending.extend(element)
        font = element.find("fontDescription")
        if element.tag != "label" or font is None or element.get("customClass"):
            continue
        style = font.get("style", "")
        is_off_size = version in SHRUNKEN_STYLES or ("Title" in style and version < SHRUNKEN_STYLES.start)
        if not (style and (is_off_size or has_overrides)) and not element.get("placeholderIntrinsicWidth"):
            trusted.add(element.get("id", ""))
    return trusted


def _natural_labels(project: str, file: Json, trusted: set[str], tool: Path) -> Iterator[Label]:
    """A width is the text's own if it follows the intrinsic width both down and up."""
    labels = [
        view
        for layout in file.get("layouts", [file])
        for view in _views(layout.get("root", {}))
        if view.get("class") == "UILabel" and "frame" in view
    ]
    fonts = {view["id"]: view.pop("font", None) for view in labels}
    natural = {view["id"] for view in labels} & trusted
    for sign in (-1, 1):
        for view in labels:
            # Each by its own amount, so that labels of equal width do not move together.
            step = 1 + zlib.crc32(view["id"].encode()) % 200 / 100
            width = max(0, view["frame"]["width"] + sign * step)
            view["intrinsicContentSize"] = {"width": width, "height": view["frame"]["height"]}
        frames = _solved_frames(file, tool) if natural else {}
        for view in labels:
            solved = frames.get(view["id"], {}).get("width", -1)
            if abs(solved - view["intrinsicContentSize"]["width"]) > 0.001:
                natural.discard(view["id"])
    for view in labels:
        font, frame = fonts[view["id"]], view["frame"]
        if view["id"] in natural and font and "name" not in font and view.get("text"):
            label = _label(project, view["text"], font, frame["width"])
            if frame["height"] < 2 * label.size:
                yield label


def _views(view: Json) -> Iterator[Json]:
    yield view
    for subview in view.get("subviews", []):
        yield from _views(subview)


def _solved_frames(file: Json, tool: Path) -> Json:
    with tempfile.NamedTemporaryFile("w", suffix=".json") as copy:
        json.dump(file, copy)
        copy.flush()
        solved = _run(tool, "solve", Path(copy.name), "--design-time")
    return {view: frame for layout in solved.get("layouts", []) for view, frame in layout["frames"].items()}


def _run(tool: Path, command: str, path: Path, *flags: str) -> Json:
    arguments: list[str | Path] = [tool, command, path, "--format", "json", *flags]
    output = subprocess.run(arguments, capture_output=True, check=False).stdout
    result: Json = json.loads(output or "{}")
    return result
