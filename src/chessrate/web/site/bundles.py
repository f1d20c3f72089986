"""The Python that the browser runs, as zip files."""

import io
import shutil
import subprocess
import tempfile
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from importlib import metadata
from pathlib import Path

from chessrate.web.assets import files_under

_PACKAGE = Path(__file__).parents[2]
_NOT_IN_BROWSER = (
    *("cli/", "web/page/", "web/site/", "web/assets.py"),
    *("web/server.py", "web/jobs.py", "web/worker.py"),
)
# Needed only for files and HTML reports, so the page loads them when it needs them.
_LIBRARIES = (
    *("beautifulsoup4", "soupsieve", "typing_extensions"),
    *("openpyxl", "et_xmlfile", "defusedxml", "xlrd", "jinja2", "markupsafe"),
)


def zipped(files: Iterable[tuple[str, bytes]]) -> bytes:
    """The same files always give the same bytes, so an unchanged build stays cached."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def package_zip() -> bytes:
    files = files_under(_PACKAGE)
    return zipped(
        (f"chessrate/{n}", data) for n, data in files if not n.startswith(_NOT_IN_BROWSER)
    )


def libraries_zip() -> bytes:
    return zipped(file for name in _LIBRARIES for file in _library_files(name))


def _library_files(name: str) -> Iterator[tuple[str, bytes]]:
    for path in metadata.files(name) or ():
        is_licence = path.name.upper().startswith(("LICEN", "AUTHORS"))
        if is_licence or path.suffix == ".py":
            yield path.as_posix(), path.read_binary()


def precompiled(pyodide: Mapping[str, bytes], zips: Mapping[str, bytes]) -> dict[str, bytes] | None:
    """`zips`, with bytecode in place of source. None if Node.js cannot run Pyodide here.

    Compiling is most of the time that Python takes to start in a browser, and only Pyodide's own
    interpreter makes bytecode that it can read.
    """
    node = shutil.which("node") or shutil.which("nodejs")
    if node is None:
        return None
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for name, data in {**pyodide, **zips}.items():
            (folder / name).write_bytes(data)
        command = [node, str(Path(__file__).with_name("precompile.mjs")), scratch, *zips]
        try:
            subprocess.run(command, check=True, capture_output=True, timeout=600)
        except (OSError, subprocess.SubprocessError):
            return None
        return {name: (folder / name).read_bytes() for name in zips}
