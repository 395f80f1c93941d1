"""Times solving alone, beside kiwi and HiGHS, and checks that the answers agree."""

import json
import math
import multiprocessing
import signal
import statistics
import subprocess
from collections.abc import Callable
from multiprocessing.connection import Connection
from pathlib import Path

from lowering import Lowering
from peers import solve_with_highs, solve_with_kiwi
from rows import System
from shapes import SHAPES
from troubles import ALMOST_REQUIRED, TROUBLES

Solver = Callable[[System], tuple[float, list[float]]]
PEERS: dict[str, Solver] = {"kiwi": solve_with_kiwi, "HiGHS": solve_with_highs}


def _repeat(solver: Solver, system: System, cap: int, pipe: Connection) -> None:
    signal.alarm(cap)
    seconds, values = solver(system)
    times = [seconds]
    while sum(times) < 0.3 and len(times) < 15:
        times.append(solver(system)[0])
    pipe.send((statistics.median(times), values))


def time_peer(solver: Solver, system: System, cap: int) -> tuple[float, list[float]] | None:
    """The median time and the answer, or None if the peer uses up `cap` seconds, set-up included."""
    receiver, sender = multiprocessing.Pipe(duplex=False)
    child = multiprocessing.get_context("fork").Process(target=_repeat, args=(solver, system, cap, sender))
    child.start()
    sender.close()
    try:
        result: tuple[float, list[float]] = receiver.recv()
    except EOFError:
        child.join()
        if child.exitcode is not None and child.exitcode < 0:
            return None
        raise
    child.join()
    return result


def time_own(executable: Path, system: System) -> tuple[float, list[float]]:
    output = subprocess.run([executable], input=system.text(), capture_output=True, text=True, check=True)
    result = json.loads(output.stdout)
    if not result["isReliable"] or result["conflicts"]:
        raise ValueError("the solver is unsure, or found a conflict where there is none")
    return result["seconds"], result["values"]


def run(executable: Path, sizes: list[int], cap: int) -> None:
    print("| Shape | Intrinsic sizes | Views | Solver, ms | kiwi, ms | Ratio | HiGHS, ms | Ratio |")
    print("|---|---|--:|--:|--:|--:|--:|--:|")
    ratios: dict[str, list[tuple[float, str]]] = {peer: [] for peer in PEERS}
    for name, shape in SHAPES.items():
        for intrinsic in (True, False):
            # No peer is faster than linear, so one whose last time predicts more than the cap is not started.
            seconds_per_view = dict.fromkeys(PEERS, 0.0)
            for views in sizes:
                system = Lowering(shape(views, intrinsic)).system
                seconds, values = time_own(executable, system)
                cells = [
                    name,
                    "yes" if intrinsic else "no",
                    f"{views:,}",
                    f"{seconds * 1000:.3g}",
                ]
                for peer, solver in PEERS.items():
                    if seconds_per_view[peer] * views > cap:
                        cells += ["not run", ""]
                    elif (result := time_peer(solver, system, cap)) is None:
                        seconds_per_view[peer] = cap / views
                        cells += ["capped", ""]
                    else:
                        seconds_per_view[peer] = result[0] / views
                        if any(abs(a - b) > 1e-4 for a, b in zip(values, result[1], strict=True)):
                            raise ValueError(f"{peer} disagrees on {name} with {views} views")
                        cells += [
                            f"{result[0] * 1000:,.1f}",
                            f"{result[0] / seconds:,.1f}×",
                        ]
                        sized = "intrinsic" if intrinsic else "required"
                        ratios[peer].append((result[0] / seconds, f"{name}, {sized} sizes, {views:,} views"))
                print("| " + " | ".join(cells) + " |", flush=True)
    for peer, found in ratios.items():
        if found:
            ratio, case = min(found)
            print(f"\nThe worst case against {peer} is {ratio:.1f}×: {case}.")


def run_troubles(executable: Path, views: int, cap: int) -> None:
    """Many answers are equally good here, so it is each priority's error that must agree."""
    print(f"\n| {views:,} views | Solver, ms | kiwi, ms | Ratio | HiGHS, ms | Ratio |")
    print("|---|--:|--:|--:|--:|--:|")
    for name, shape in TROUBLES.items():
        system = Lowering(shape(views, ALMOST_REQUIRED)).system
        seconds, values = time_own(executable, system)
        errors = system.errors(values)
        cells = [name, f"{seconds * 1000:.3g}"]
        for peer, solver in PEERS.items():
            if (result := time_peer(solver, system, cap)) is None:
                cells += ["capped", ""]
                continue
            for priority, error in system.errors(result[1]).items():
                if not math.isclose(error, errors[priority], rel_tol=1e-6, abs_tol=1e-2):
                    raise ValueError(f"{peer} has an error of {error} at {priority} on {name}")
            cells += [f"{result[0] * 1000:,.1f}", f"{result[0] / seconds:,.1f}×"]
        print("| " + " | ".join(cells) + " |", flush=True)
