"""Compiles each module that has a .pxd file beside it, where there is a C compiler."""

import os
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_DIRECTIVES = {"language_level": 3, "annotation_typing": False, "cpow": True}
# A fused multiply and add would round differently from Python.
_FLAGS = [] if os.name == "nt" else ["-ffp-contract=off", "-g0"]


class CompileLoops(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # In an editable install, a compiled module would hide later edits to its source.
        if version == "editable":
            return
        self._scratch = tempfile.TemporaryDirectory()
        try:
            built = _compile(Path(self._scratch.name))
        except Exception as error:  # Each platform lacks a compiler in its own way.
            self.app.display_warning(f"chessrate's loops are not compiled: {error}")
        else:
            build_data["force_include"] |= built
            build_data |= {"pure_python": False, "infer_tag": True}


def _compile(folder: Path) -> dict[str, str]:
    """Each compiled file, and its place in the wheel."""
    from Cython.Build import cythonize
    from setuptools import Distribution, Extension

    extensions = [
        Extension(
            ".".join(types.with_suffix("").parts[1:]),
            [str(types.with_suffix(".py"))],
            extra_compile_args=_FLAGS,
        )
        for types in sorted(Path("src").rglob("*.pxd"))
    ]
    modules = cythonize(extensions, build_dir=str(folder), compiler_directives=_DIRECTIVES)
    command = Distribution({"ext_modules": modules}).get_command_obj("build_ext")
    library = folder / "library"
    command.build_lib, command.build_temp, command.parallel = str(library), str(folder), True
    command.ensure_finalized()
    command.run()
    return {path: Path(path).relative_to(library).as_posix() for path in command.get_outputs()}
