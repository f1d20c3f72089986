"""The pinned Pyodide: from the cache, from npm, or from a path, and always checked."""

import hashlib
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

from platformdirs import user_cache_path

from chessrate.formats.files.saving import write_atomically
from chessrate.model.errors import InputError

VERSION = "314.0.8"
_SHA256 = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
}
_HOW = f"Run 'npm pack pyodide@{VERSION}' where npm works, and give that file as {{pyodide}}."


def pyodide_files(path: str | None = None) -> dict[str, bytes]:
    """`path` is the npm package, packed or unpacked."""
    if path is not None:
        return _checked(Path(path))
    cached = user_cache_path("chessrate") / f"pyodide-{VERSION}.tgz"
    try:
        return _checked(cached)
    except InputError:
        with tempfile.TemporaryDirectory() as folder:
            archive = npm_pack(f"pyodide@{VERSION}", Path(folder))
            files = _checked(archive)
            cached.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(cached, archive.read_bytes())
        return files


def npm_pack(package: str, folder: Path) -> Path:
    """Download a package's archive into an empty folder. None of its scripts is run."""
    npm = shutil.which("npm")
    if npm is None:
        raise InputError(f"npm is needed to fetch {package}: install Node.js.", remedy=_HOW)
    try:
        command = [npm, "pack", "--ignore-scripts", package]
        subprocess.run(command, cwd=folder, check=True, capture_output=True, timeout=600)
    except subprocess.SubprocessError:
        raise InputError(f"npm could not fetch {package}.", remedy=_HOW) from None
    return next(folder.glob("*.tgz"))


def _checked(path: Path) -> dict[str, bytes]:
    try:
        files = _read(path)
    except (OSError, EOFError, KeyError, tarfile.TarError):
        raise InputError(f"{path} does not hold Pyodide {VERSION}.", remedy=_HOW) from None
    for name, digest in _SHA256.items():
        if hashlib.sha256(files[name]).hexdigest() != digest:
            raise InputError(
                f"{name} in {path} has the wrong hash for Pyodide {VERSION}.", remedy=_HOW
            )
    return files


def _read(path: Path) -> dict[str, bytes]:
    if path.is_dir():
        folder = path / "package" if (path / "package").is_dir() else path
        return {name: (folder / name).read_bytes() for name in _SHA256}
    with tarfile.open(path) as archive:
        members = ((name, archive.extractfile(f"package/{name}")) for name in _SHA256)
        return {name: member.read() if member else b"" for name, member in members}
