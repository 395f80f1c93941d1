"""Advances and kerning from Inter, which the fit starts from. Lengths are in 1/1000 em."""

import unicodedata
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

RANGES = [
    (0x20, 0x7E),
    (0xA1, 0x17F),  # Western and Central European
    (0x1A0, 0x1B0),  # Vietnamese horns
    (0x218, 0x21B),  # Romanian commas
    (0x386, 0x3CE),  # Greek
    (0x400, 0x45F),  # Cyrillic
    (0x490, 0x4E9),
    (0x1EA0, 0x1EF9),  # Vietnamese
    (0x2010, 0x2026),
    (0x2030, 0x203A),
    (0x20A9, 0x20BF),  # Currencies
    (0x2116, 0x2116),
    (0x2122, 0x2122),
    (0x2212, 0x2212),
]
LEAST_KERNING = 12


@dataclass(frozen=True)
class Inter:
    # A character's regular advance, and what bold, thin and the Display design add to it.
    advances: dict[str, tuple[float, float, float, float]]
    # Only between characters that have no accent.
    kerning: dict[str, float]


def base_of(character: str) -> str:
    """The letter under any accents."""
    return unicodedata.normalize("NFD", character)[0] if character.isalpha() else character


def read(folder: Path) -> Inter:
    faces = ["Inter-Regular", "Inter-Bold", "Inter-Thin", "InterDisplay-Regular"]
    fonts = [TTFont(folder / f"{face}.otf") for face in faces]
    widths = [_widths(font) for font in fonts]
    advances = {}
    for first, last in RANGES:
        for character in map(chr, range(first, last + 1)):
            if character.isprintable() and all(character in face for face in widths):
                regular, bold, thin, display = (face[character] for face in widths)
                advances[character] = (regular, bold - regular, thin - regular, display - regular)
    kerned = [c for c in advances if base_of(c) == c and ("!" <= c <= "~" or "А" <= c <= "я" or c == "’")]
    return Inter(advances, _kerning(fonts[0], kerned))


def _widths(font: Any) -> dict[str, float]:
    unit = 1000 / font["head"].unitsPerEm
    return {chr(code): font["hmtx"][glyph][0] * unit for code, glyph in font.getBestCmap().items()}


def _kerning(font: Any, characters: list[str]) -> dict[str, float]:
    table = font["GPOS"].table
    features = [record.Feature for record in table.FeatureList.FeatureRecord if record.FeatureTag == "kern"]
    lookups = [table.LookupList.Lookup[index] for index in features[0].LookupListIndex]
    glyphs = {character: font.getBestCmap()[ord(character)] for character in characters}
    unit = 1000 / font["head"].unitsPerEm
    kerning = {}
    for left in characters:
        for right in characters:
            mixes_scripts = (left + right).isalpha() and left.isascii() != right.isascii()
            if mixes_scripts or not (left.isalnum() or right.isalnum()):
                continue
            amount = unit * sum(_adjustment(lookup, glyphs[left], glyphs[right]) for lookup in lookups)
            if abs(amount) >= LEAST_KERNING:
                kerning[left + right] = amount
    return kerning


def _adjustment(lookup: Any, left: str, right: str) -> float:
    """What the first subtable that has the pair says of it."""
    for wrapped in lookup.SubTable:
        table = getattr(wrapped, "ExtSubTable", wrapped)
        if table.LookupType != 2 or left not in table.Coverage.glyphs:
            continue
        if table.Format == 2:
            row = table.Class1Record[table.ClassDef1.classDefs.get(left, 0)]
            pair = row.Class2Record[table.ClassDef2.classDefs.get(right, 0)]
            return float(getattr(pair.Value1, "XAdvance", 0))
        for pair in table.PairSet[table.Coverage.glyphs.index(left)].PairValueRecord:
            if pair.SecondGlyph == right:
                return float(getattr(pair.Value1, "XAdvance", 0))
    return 0
