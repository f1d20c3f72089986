"""The entry point of `chessrate` and `python -m chessrate`."""

import gc
import io
import sys
from typing import NoReturn

from chessrate.cli.main import run


def main() -> NoReturn:
    # A command makes many objects and few cycles. Looking for cycles at the usual pace, and once
    # more on exit, would take a fifth of a short run.
    gc.set_threshold(200_000)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Under PYTHONUNBUFFERED, Python's own stream drops the rest of a write that is cut short.
        sys.stdout = open(sys.stdout.fileno(), "w", encoding=sys.stdout.encoding, closefd=False)  # noqa: SIM115
    status = run(sys.argv[1:])
    gc.freeze()
    sys.exit(status)


if __name__ == "__main__":
    main()
