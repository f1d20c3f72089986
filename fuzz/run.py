"""Fuzzes the readers with atheris. Arguments go to libFuzzer; see CONTRIBUTING.md."""

import random
import sys
import tempfile
from importlib import import_module
from pathlib import Path

atheris = import_module("atheris")

with atheris.instrument_imports(include=["chessrate"]):
    from fuzz.targets import try_all

from fuzz.mutation import mutated, seeds  # noqa: E402


def write_seeds(folder: Path) -> None:
    for number, seed in enumerate(seeds()):
        (folder / str(number)).write_bytes(seed)


def mutate(data: bytes, most: int, seed: int) -> bytes:
    """Half the time by whole words and lines, which gets further into a reader than bytes do."""
    if seed % 2:
        return mutated(data, random.Random(seed))[:most]
    return bytes(atheris.Mutate(data, most))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as corpus:
        write_seeds(Path(corpus))
        atheris.Setup(
            [*sys.argv, "-timeout=10", "-rss_limit_mb=1024", corpus], try_all, custom_mutator=mutate
        )
        atheris.Fuzz()
