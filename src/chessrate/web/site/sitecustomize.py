"""The first thing that Python runs in the browser: unpacks the modules that Pyodide starts with.

They are much smaller as one xz stream than as members of the zip that holds this file.
"""

# pathlib is among the modules that are still packed.
# ruff: noqa: PTH103, PTH120, PTH123

import marshal
import os
import sys
from _lzma import LZMADecompressor

_FOLDER = "/start"
_packed = __loader__.get_data("start.xz")  # type: ignore[name-defined]
for _name, _data in marshal.loads(LZMADecompressor().decompress(_packed)).items():
    os.makedirs(os.path.dirname(f"{_FOLDER}/{_name}"), exist_ok=True)
    with open(f"{_FOLDER}/{_name}", "wb") as _file:
        _file.write(_data)
sys.path.insert(1, _FOLDER)
