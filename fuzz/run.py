"""Fuzzes the readers with atheris. Arguments go to libFuzzer; see CONTRIBUTING.md."""

import sys
import tempfile
from importlib import import_module
from pathlib import Path

ROOT = Path(__file__).parent.parent
atheris = import_module("atheris")

with atheris.instrument_imports(include=["chessrate"]):
    from fuzz.targets import try_all


def write_seeds(folder: Path) -> None:
    """A sample of every format, for the fuzzer to start from."""
    builders, lists = import_module("tests.samples.builders"), import_module("tests.lists.made_up")
    samples = [*ROOT.glob("tests/samples/*.*"), *ROOT.glob("examples/*.*")]
    seeds = [path.read_bytes()[:4000] for path in samples if path.suffix not in (".py", ".md")]
    seeds += [*builders.dbf_report().values(), builders.zipped(builders.dbf_report())]
    seeds += [
        lists.TEXT.encode(),
        lists.XML.encode(),
        b"name,rating,rd,born,k\nAnn Alder,1500,90,2011,20\n",
    ]
    for number, seed in enumerate(seeds):
        (folder / str(number)).write_bytes(seed)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as corpus:
        write_seeds(Path(corpus))
        atheris.Setup([*sys.argv, "-timeout=10", "-rss_limit_mb=1024", corpus], try_all)
        atheris.Fuzz()
