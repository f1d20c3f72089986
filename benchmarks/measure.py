"""Timing whole processes against each other."""

import compileall
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import median

CHESSRATE = str(Path(sys.executable).with_name("chessrate"))


def program(code: str, file: Path) -> list[str]:
    return [sys.executable, "-c", code, str(file)]


def median_seconds(commands: Mapping[str, Sequence[str]], rounds: int) -> dict[str, float]:
    """The commands take turns, so that a change in the machine's load affects all alike."""
    # An installed package has its bytecode; a checkout may not.
    compileall.compile_dir(Path(__file__).parent.parent / "src", quiet=1)
    times: dict[str, list[float]] = {name: [] for name in commands}
    for _ in range(rounds + 1):
        for name, command in commands.items():
            started = time.perf_counter()
            subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
            times[name].append(time.perf_counter() - started)
    # The first round only warms the caches.
    return {name: median(seconds[1:]) for name, seconds in times.items()}


def report(label: str, ours: float, peer: float, unit: str = "s") -> None:
    print(f"{label}: {ours:.3f} / {peer:.3f} {unit} = {ours / peer:.2f}x")


def within(most: float, label: str, ours: float, peer: float, unit: str = "s") -> bool:
    """Reports a ratio that has a bound."""
    report(label, ours, peer, unit)
    is_met = ours / peer <= most
    print(f"  At most {most:g}x: {'met' if is_met else 'MISSED'}")
    return is_met


def peak_megabytes(command: Sequence[str]) -> float:
    """The process's largest resident size, on Linux."""
    # A small launcher starts it, because a child's peak begins at its parent's size.
    launcher = (
        "import resource, subprocess, sys;"
        "subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL);"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    return int(subprocess.check_output([sys.executable, "-c", launcher, *command])) * 1024 / 1e6
