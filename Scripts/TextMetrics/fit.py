"""Fits the system font's widths to labels that Interface Builder measured, and writes the table.

It prints the accuracy by cross-validation: each project is measured by a fit that never saw it.
"""

import argparse
import math
import textwrap
from collections import defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path

import inter
import labels
import model
from labels import Label

FOLDS = 10

TABLE = '''// Written by Scripts/TextMetrics/fit.py, from {labels} labels of {projects} projects.
//
// The numbers start from the advances and kerning of Inter, by Rasmus Andersson and the Inter
// Project Authors (SIL Open Font License 1.1), and from Apple's published tracking.

/// Lengths are in 1/1000 em.
enum FittedTable {{
  /// Characters that are equally wide, the first of them being the one that kerning names; their
  /// regular advance; and what bold, thin and the Display design add. `␣` is the space.
  static let advances = #"""
{advances}
    """#

  /// Two characters, and what is added between them.
  static let kerning = #"""
{kerning}
    """#

  /// A point size, and what is added to each character there.
  static let sizes = """
{sizes}
    """

  /// For each weight from the lightest: its shares of bold and of thin, and what is added to each
  /// character.
  static let weights = """
{weights}
    """
}}
'''


def _wrapped(words: Iterable[str]) -> str:
    indent = " " * 4
    return textwrap.fill(
        " ".join(words), 100, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False
    )


def table(fit: model.Fit, fitted: list[Label]) -> str:
    rows: dict[tuple[str, tuple[int, ...]], str] = defaultdict(str)
    for character in sorted(fit.inter.advances, key=lambda c: (inter.base_of(c) != c, c)):
        rows[inter.base_of(character), fit.advances(character)] += character.replace(" ", "␣")
    return TABLE.format(
        labels=len(fitted),
        projects=len({label.project for label in fitted}),
        advances=_wrapped(f"{row}={','.join(map(str, numbers))}" for (_, numbers), row in rows.items()),
        kerning=_wrapped(f"{pair}{fit.kerning(pair):+}" for pair in fit.inter.kerning),
        sizes=_wrapped(f"{size},{fit.size_spacing(size):.1f}" for size in model.SIZES),
        weights=_wrapped(
            f"{bold:g},{thin:g},{fit.weight_spacing(name):.1f}"
            for name, (bold, thin) in model.WEIGHTS.items()
        ),
    )


def cross_validate(font: inter.Inter, everything: list[Label]) -> None:
    projects = sorted({label.project for label in everything})
    if len(projects) < 2:
        print("Not cross-validated: that takes labels of two projects or more.")
        return
    widths: dict[Label, float] = {}
    for fold in range(min(FOLDS, len(projects))):
        held_out = set(projects[fold::FOLDS])
        fit = model.fit(font, sorted({label for label in everything if label.project not in held_out}))
        # The product rounds up to half a point.
        widths |= {one: math.ceil(2 * fit.width(one)) / 2 for one in everything if one.project in held_out}
    groups: dict[str, Callable[[Label], bool]] = {
        "All": lambda label: True,
        "Not regular": lambda label: label.weight != "regular",
        "20 pt and more": lambda label: label.size >= 20,
        "Not ASCII": lambda label: not label.text.isascii(),
    }
    print(f"Cross-validated over {len(projects)} projects")
    print(f"{'':16}{'labels':>7}{'1 pt':>8}{'5%':>8}  past the tolerance")
    for name, belongs in groups.items():
        pairs = [(widths[label], label.width) for label in everything if belongs(label)]
        if pairs:
            close = sum(abs(got - want) <= 1.01 for got, want in pairs) / len(pairs)
            near = sum(abs(got - want) <= max(1.01, 0.05 * want) for got, want in pairs) / len(pairs)
            too_wide = sum(got > 1.03 * want + 1 for got, want in pairs)
            print(f"{name:16}{len(pairs):7}{close:8.1%}{near:8.1%}  {too_wide}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "sources",
        nargs="+",
        type=Path,
        help="a folder with a folder of storyboards and XIBs for each project, or a .jsonl of labels",
    )
    parser.add_argument("--tool", type=Path, default=Path(".build/debug/layout-doctor"))
    parser.add_argument("--fonts", type=Path, default=Path("/usr/share/fonts/opentype/inter"))
    parser.add_argument("--output", type=Path, help="such as Sources/TextMetrics/FittedTable.swift")
    arguments = parser.parse_args()
    for path in [*arguments.sources, arguments.fonts]:
        if not path.exists():
            parser.error(f"{path} does not exist")

    font = inter.read(arguments.fonts)
    found: list[Label] = []
    for source in arguments.sources:
        found += labels.from_folder(source, arguments.tool) if source.is_dir() else labels.from_list(source)
    usable = [label for label in found if all(character in font.advances for character in label.text)]
    print(f"{len(usable)} labels; {len(found) - len(usable)} more have characters that the table lacks")
    if not usable:
        parser.error("there is no label to fit")
    cross_validate(font, usable)
    if arguments.output:
        distinct = sorted(set(usable))
        draft = arguments.output.with_suffix(".draft")
        draft.write_text(table(model.fit(font, distinct), distinct), encoding="utf-8")
        draft.replace(arguments.output)


if __name__ == "__main__":
    main()
