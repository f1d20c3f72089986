"""Writes the static site.

Everything but the entry files sits in folders named by their content, so that no cache can mix
two builds, and a new build of the page does not download Python again.
"""

import hashlib
import json
import re
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from chessrate.formats.files.saving import write_atomically
from chessrate.model.errors import InputError
from chessrate.web import assets
from chessrate.web.site import bundles
from chessrate.web.site.pyodide import VERSION, pyodide_files

_OWN_FOLDER = re.compile(r"(?:app|runtime|bundle)-[0-9a-f]{12}")
_SIGNATURE = b'<meta name="generator" content="chessrate">'
_NOTICE = (
    f"Pyodide {VERSION} is under the Mozilla Public License 2.0, and its source is at\n"
    "https://github.com/pyodide/pyodide. It contains Python, under the PSF License.\n"
)


class Site(NamedTuple):
    size: int
    is_precompiled: bool


def build_site(folder: Path, pyodide_path: str | None = None, *, precompile: bool = True) -> Site:
    index = folder / "index.html"
    if index.exists() and _SIGNATURE not in index.read_bytes():
        raise InputError(f"{index} belongs to another site: choose an empty folder.")
    runtime = pyodide_files(pyodide_path)
    python = bundles.bundled(runtime, precompile=precompile)
    runtime[bundles.STDLIB] = python.stdlib
    if python.is_precompiled:
        # The lock file lists hundreds of packages, none of which is used.
        lock = json.loads(runtime["pyodide-lock.json"]) | {"packages": {}}
        runtime["pyodide-lock.json"] = json.dumps(lock).encode()
    files = _site_files(runtime | {"NOTICE.txt": _NOTICE.encode()}, python)
    _write(folder, files)
    return Site(sum(map(len, files.values())), python.is_precompiled)


def _site_files(runtime: dict[str, bytes], python: bundles.Bundled) -> dict[str, bytes]:
    runtime_folder = f"runtime-{_digest(runtime)}"
    files = {f"{runtime_folder}/{name}": data for name, data in runtime.items()}
    listed = {}
    for name, data in python.bundles.items():
        path = f"bundle-{_digest({name: data})}/{name}.xz"
        files[path] = data
        listed[name] = path

    fetched = (runtime["pyodide.asm.wasm"], python.stdlib, python.bundles[bundles.FIRST])
    app = assets.app_files(
        {
            "folder": runtime_folder,
            "bytes": sum(map(len, fetched)),
            "bundles": listed,
            "first": bundles.FIRST,
        }
    )
    app["modules.json"] = json.dumps(python.modules).encode()
    app["loader.py"] = Path(__file__).with_name("loader.py").read_bytes()
    app_folder = f"app-{_digest(app)}"
    files |= {f"{app_folder}/{name}": data for name, data in app.items()}
    files["manifest.webmanifest"] = _manifest(app_folder)
    head = '<link rel="manifest" href="manifest.webmanifest">'
    files["index.html"] = assets.index_html(app_folder, app, head)
    build = json.dumps({"version": _digest(files), "files": list(files)})
    worker = Path(__file__).with_name("service-worker.js").read_text("utf-8")
    return files | {"service-worker.js": f"const BUILD = {build};\n{worker}".encode()}


def _digest(files: Mapping[str, bytes]) -> str:
    digest = hashlib.sha256()
    for name, data in sorted(files.items()):
        digest.update(name.encode() + hashlib.sha256(data).digest())
    return digest.hexdigest()[:12]


def _manifest(app_folder: str) -> bytes:
    icons = [
        {"src": f"{app_folder}/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"}
        for size in (192, 512)
    ]
    manifest = {
        "name": "chessrate",
        "description": "FIDE, national and Elo rating changes, with the working shown",
        "start_url": ".",
        "display": "standalone",
        "background_color": "#f6f3ec",
        "theme_color": "#17362b",
        "icons": icons,
    }
    return json.dumps(manifest).encode()


def _write(folder: Path, files: Mapping[str, bytes]) -> None:
    """The entry files come last, so an interrupted build leaves the earlier one working."""
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_atomically(folder / name, data)
    current = {name.partition("/")[0] for name in files}
    for path in folder.iterdir():
        if _OWN_FOLDER.fullmatch(path.name) and path.name not in current:
            shutil.rmtree(path)
