"""The Python that the browser runs, in bundles: parts of chessrate, and each heavy library."""

import io
import lzma
import marshal
import shutil
import subprocess
import tempfile
import zipfile
from collections import defaultdict
from collections.abc import Iterator, Mapping
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from chessrate.web.assets import files_under

Files = dict[str, bytes]
STDLIB = "python_stdlib.zip"
FIRST = "chessrate"
"""The bundle that is fetched at the start."""

_PACKAGE = Path(__file__).parents[2]
_NOT_IN_BROWSER = (
    *("cli/", "web/page/", "web/site/", "web/assets.py", "lists/download.py", "__main__.py"),
    *("web/server.py", "web/jobs.py", "web/worker.py"),
)
# The distributions in each bundle. All but the first are fetched when they are first imported.
_LIBRARIES = {
    FIRST: ("beautifulsoup4", "soupsieve", "typing_extensions", "defusedxml"),
    "openpyxl": ("openpyxl", "et_xmlfile"),
    "xlrd": ("xlrd",),
    "jinja2": ("jinja2", "markupsafe"),
    "gacrux": ("gacrux",),
    "networkx": ("networkx",),
}
# Our packages that only one view imports, which are fetched in the same way.
_FOR_ONE_VIEW = {
    "running": "chessrate-run",
    "tournament/forecast": "chessrate-forecast",
    **dict.fromkeys(("club", "replay"), "chessrate-club"),
    **dict.fromkeys(("player_record", "careers"), "chessrate-record"),
}
# Python imports these only as it runs. One that is not named costs a download, and never an answer.
_IMPORTED_LATE = ("_strptime",)
# Large parts of the standard library that nothing in the browser imports.
_UNUSED = (
    *("_pyrepl/", "doctest", "ftplib", "imaplib", "mailbox", "multiprocessing/", "pdb"),
    *("pickletools", "pydoc", "smtplib", "tomllib/", "unittest/", "wsgiref/", "xmlrpc/"),
)
_FOR_BYTECODE = {"id": lzma.FILTER_LZMA2, "preset": 6 | lzma.PRESET_EXTREME, "lc": 4, "pb": 0}


class Bundled(NamedTuple):
    stdlib: bytes
    """The zip that Python starts from."""
    bundles: Files
    modules: dict[str, list[str]]
    """Those in each bundle."""
    is_precompiled: bool


def bundled(pyodide: Mapping[str, bytes], *, precompile: bool) -> Bundled:
    groups = {
        bundle: dict(file for name in names for file in _library_files(name))
        for bundle, names in _LIBRARIES.items()
    }
    for path, data in _package_files().items():
        owners = (to for own, to in _FOR_ONE_VIEW.items() if path.startswith(f"chessrate/{own}/"))
        groups.setdefault(next(owners, FIRST), {})[path] = data
    compiled = _precompiled(pyodide, groups) if precompile else None
    groups = compiled or groups
    stdlib = _start_zip(groups.pop("")) if compiled else pyodide[STDLIB]
    return Bundled(
        stdlib,
        {name: _packed(files) for name, files in sorted(groups.items())},
        {name: _modules(files) for name, files in sorted(groups.items())},
        compiled is not None,
    )


def _package_files() -> Files:
    files = files_under(_PACKAGE)
    return {
        f"chessrate/{name}": data for name, data in files if not name.startswith(_NOT_IN_BROWSER)
    }


def _library_files(name: str) -> Iterator[tuple[str, bytes]]:
    for path in metadata.files(name) or ():
        is_licence = path.name.upper().startswith(("LICEN", "AUTHORS"))
        if (is_licence or path.suffix == ".py") and not {"..", "tests"} & set(path.parts):
            # networkx reads the metadata in every such folder, and fails where there is none.
            yield path.as_posix().replace(".dist-info/", "-licences/"), path.read_binary()


def _module(path: str) -> str:
    return path.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")


def _modules(files: Files) -> list[str]:
    return sorted(_module(path) for path in files if path.endswith((".py", ".pyc")))


def _zipped(files: Files) -> bytes:
    """The same files always give the same bytes, so an unchanged build stays cached."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 9)
    return buffer.getvalue()


def _start_zip(files: Files) -> bytes:
    """Only what comes before sitecustomize.py has to be a member of the zip."""
    early = {path: data for path, data in files.items() if path.startswith("encodings/")}
    later = {path: data for path, data in files.items() if path not in early}
    unpacker = Path(__file__).with_name("sitecustomize.py")
    return _zipped(early | {unpacker.name: unpacker.read_bytes(), "start.xz": _packed(later)})


def _packed(files: Files) -> bytes:
    """A zip compresses each file by itself, and comes out much larger."""
    return lzma.compress(marshal.dumps(dict(sorted(files.items())), 2), filters=[_FOR_BYTECODE])


def _precompiled(pyodide: Mapping[str, bytes], groups: dict[str, Files]) -> dict[str, Files] | None:
    """`groups` as bytecode, and the standard library, in three parts by what imports it.

    The parts are for Python's own start (the empty name), for chessrate, and the rest.
    None if Node.js cannot run Pyodide here. Compiling is most of the time that Python takes to
    start in a browser, and only Pyodide's own interpreter makes bytecode that it can read.
    """
    with zipfile.ZipFile(io.BytesIO(pyodide[STDLIB])) as archive:
        stdlib = {n: archive.read(n) for n in archive.namelist() if not n.startswith(_UNUSED)}
    own = {path: data for files in groups.values() for path, data in files.items()}
    imports = [*_modules(_package_files()), *_IMPORTED_LATE]
    job = {"job": marshal.dumps((stdlib | own, imports), 2), "source.zip": _zipped(own)}
    answer = _run_in_pyodide({**pyodide, **job})
    if answer is None:
        return None

    compiled, at_start, imported = marshal.loads(answer)
    needed_by = dict.fromkeys(imported, FIRST) | dict.fromkeys(at_start, "")
    owners = {path: name for name, files in groups.items() for path in files}
    regrouped: dict[str, Files] = defaultdict(dict)
    for path, data in compiled.items():
        owner = owners.get(path) or owners.get(path.removesuffix("c"))
        # Any file may need any encoding, and together they are small.
        rest = FIRST if path.startswith("encodings/") else "stdlib"
        if not path.endswith("/"):
            regrouped[owner or needed_by.get(_module(path), rest)][path] = data
    return regrouped


def _run_in_pyodide(files: Files) -> bytes | None:
    node = shutil.which("node") or shutil.which("nodejs")
    if node is None:
        return None
    with tempfile.TemporaryDirectory() as scratch:
        for name, data in files.items():
            Path(scratch, name).write_bytes(data)
        command = [node, str(Path(__file__).with_name("precompile.mjs")), scratch]
        try:
            subprocess.run(command, check=True, capture_output=True, timeout=600)
        except (OSError, subprocess.SubprocessError):
            return None
        return Path(scratch, "answer").read_bytes()
