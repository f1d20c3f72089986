"""Runs inside Pyodide while the site is built: makes bytecode, and measures what is imported."""

import sys

# Taken before this module's own imports. The loader has been run already.
_AT_START = set(sys.modules)

import ast  # noqa: E402
import marshal  # noqa: E402
from importlib import import_module  # noqa: E402
from importlib.machinery import FrozenImporter  # noqa: E402
from importlib.util import MAGIC_NUMBER  # noqa: E402
from pathlib import Path  # noqa: E402

_HEADER = MAGIC_NUMBER + bytes(12)


def precompile(job_path: str, answer_path: str) -> None:
    sources, imports = marshal.loads(Path(job_path).read_bytes())
    sys.path.append("/source.zip")
    for module in imports:
        import_module(module)
    compiled = dict(_compiled(name, data) for name, data in sources.items() if not _is_frozen(name))
    Path(answer_path).write_bytes(marshal.dumps((compiled, _AT_START, set(sys.modules)), 2))


def _is_frozen(path: str) -> bool:
    """The interpreter has its own copy of these."""
    name = path.removesuffix(".py").replace("/", ".").replace(".__init__", "")
    name = name.replace("importlib._bootstrap", "_frozen_importlib")
    return FrozenImporter.find_spec(name) is not None


def _compiled(name: str, data: bytes) -> tuple[str, bytes]:
    if not name.endswith(".py"):
        return name, data
    # Our classes keep their docstrings: a dataclass with none is slow to make one.
    is_ours = name.startswith("chessrate/")
    source = _stripped(data) if is_ours else data
    code = compile(source, name, "exec", dont_inherit=True, optimize=0 if is_ours else 2)
    return f"{name}c", _HEADER + marshal.dumps(code)


def _stripped(source: bytes) -> ast.Module:
    """Without the functions' docstrings and hints, which would be a tenth of the download."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
        if isinstance(node, (ast.FunctionDef, ast.Module)) and ast.get_docstring(node):
            node.body[0] = ast.copy_location(ast.Pass(), node.body[0])
    return tree
