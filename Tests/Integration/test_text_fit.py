"""The script that fits the text table, on storyboards made for the purpose."""

import subprocess
import sys
from pathlib import Path

from conftest import ROOT, TOOL

LABEL = """<label id="{id}" text="{text}" translatesAutoresizingMaskIntoConstraints="NO" {more}>
<rect key="frame" x="0" y="0" width="{width}" height="21"/>
<fontDescription key="fontDescription" {font} pointSize="17"/></label>"""
PIN = '<constraint id="{0}{1}" firstItem="{0}" firstAttribute="{1}" secondItem="root" secondAttribute="{1}"/>'


def xib(natural_width: float) -> str:
    """Only its first label is as wide as its text in the system font."""
    system = 'type="system"'
    labels = [
        LABEL.format(id="natural", text="mmmm", width=natural_width, font=system, more=""),
        LABEL.format(id="stretched", text="Pinned", width=375, font=system, more=""),
        LABEL.format(id="custom", text="Custom", width=60, font='name="Avenir-Book"', more=""),
        LABEL.format(id="stale", text="Stale", width=90, font=system, more='misplaced="YES"'),
    ]
    names = ("natural", "stretched", "custom", "stale")
    pins = [PIN.format(name, edge) for name in names for edge in ("top", "leading")]
    return f"""<document type="com.apple.InterfaceBuilder3.CocoaTouch.XIB" toolsVersion="21701"
    targetRuntime="iOS.CocoaTouch"><objects><view id="root"><rect key="frame" width="375" height="667"/>
    <subviews>{"".join(labels)}</subviews>
    <constraints>{"".join(pins)}{PIN.format("stretched", "trailing")}</constraints>
    </view></objects></document>"""


def fitted_width_of_m(folder: Path, natural_width: float) -> int:
    for project in ("one", "two"):
        (folder / project).mkdir(exist_ok=True)
        (folder / project / "View.xib").write_text(xib(natural_width))
    table = folder / "Table.swift"
    script = ROOT / "Scripts/TextMetrics/fit.py"
    arguments = [sys.executable, "-B", script, folder, "--tool", TOOL, "--output", table]
    printed = subprocess.run(arguments, capture_output=True, text=True, check=True).stdout
    assert printed.startswith("2 labels;")
    assert "Cross-validated over 2 projects" in printed
    row = next(word for word in table.read_text().split() if word.startswith("m="))
    return int(row.removeprefix("m=").split(",")[0])


def test_only_natural_labels_are_fitted(tmp_path: Path) -> None:
    assert fitted_width_of_m(tmp_path, 61) > fitted_width_of_m(tmp_path, 57) + 15
