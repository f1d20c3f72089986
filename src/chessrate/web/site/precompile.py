"""Runs inside Pyodide while the site is built: turns a zip of source into a zip of bytecode."""

import marshal
import zipfile
from importlib.util import MAGIC_NUMBER

# Large parts of the standard library that nothing in the browser imports.
_UNUSED = (
    "_pyrepl/",
    "doctest",
    "ftplib",
    "imaplib",
    "mailbox",
    "multiprocessing/",
    "pdb",
    "pickletools",
    "pydoc",
    "smtplib",
    "tomllib/",
    "unittest/",
    "wsgiref/",
    "xmlrpc/",
)
_HEADER = MAGIC_NUMBER + bytes(12)


def precompile(source_path: str, target_path: str) -> None:
    with zipfile.ZipFile(source_path) as source, zipfile.ZipFile(target_path, "w") as target:
        for name in dict.fromkeys(source.namelist()):
            if name.startswith(_UNUSED):
                continue
            data = source.read(name)
            if name.endswith(".py"):
                # Docstrings are dropped, but not ours: a dataclass with none is slow to make one.
                level = 0 if name.startswith("chessrate/") else 2
                code = compile(data, name, "exec", dont_inherit=True, optimize=level)
                name, data = f"{name}c", _HEADER + marshal.dumps(code)
            target.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
