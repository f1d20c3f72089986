"""Runs in the browser's worker: makes bundles importable, and says which one a call lacks.

An import cannot wait for a download. So it stops the call, and the worker fetches the bundle and
calls again.
"""

import lzma
import marshal
import sys
from collections.abc import Callable, Mapping
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path


class _Lacking(BaseException):
    """Not an Exception, which a reader would take for a fault in its file."""


class Loader:
    def __init__(self, folder: str, modules: Mapping[str, list[str]]) -> None:
        """`modules` has those in each bundle."""
        self._folder = folder
        self._bundle_of = {name: bundle for bundle, names in modules.items() for name in names}
        self._added: set[str] = set()
        self._lacking: str | None = None
        sys.meta_path.append(self)

    def add(self, bundle: str, packed: bytes) -> None:
        for name, data in marshal.loads(lzma.decompress(packed)).items():
            path = Path(self._folder, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
        self._added.add(bundle)
        # invalidate_caches() would itself import a module that may not have come yet.
        for folder in [each for each in sys.path_importer_cache if each.startswith(self._folder)]:
            del sys.path_importer_cache[folder]

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        bundle = self._bundle_of.get(name)
        if bundle is None:
            return None
        if bundle not in self._added:
            self._lacking = bundle
            raise _Lacking
        # Not `path`: a package may have begun in the zip that Python starts from.
        return PathFinder.find_spec(name, ["/".join([self._folder, *name.split(".")[:-1]])])

    def attempt(self, module: str, function: str, *arguments: object) -> object:
        """What the function returns, or else the name of the bundle to add first."""
        self._lacking = None
        try:
            work: Callable[..., object] = getattr(import_module(module), function)
            answer = work(*arguments)
        except BaseException:
            if self._lacking is None:
                raise
        if self._lacking is None:
            return answer
        self._forget_orphans()
        return self._lacking

    def _forget_orphans(self) -> None:
        """Python drops a half-imported package but keeps its modules, unknown to the next one."""
        for name in sorted(sys.modules):
            package = name.rpartition(".")[0]
            if package in self._bundle_of and package not in sys.modules:
                del sys.modules[name]
