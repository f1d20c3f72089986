"""Runs in the browser's worker: fetches a bundle of modules when one of them is first imported."""

import lzma
import marshal
import sys
from collections.abc import Callable, Mapping
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path


class Loader:
    def __init__(
        self, folder: str, modules: Mapping[str, list[str]], fetch: Callable[[str], bytes]
    ) -> None:
        """`modules` has those in each bundle, and `fetch` waits for a bundle's bytes."""
        self._folder, self._fetch = folder, fetch
        self._bundle_of = {name: bundle for bundle, names in modules.items() for name in names}
        self._lacking = set(modules)
        sys.meta_path.append(self)

    def add(self, bundle: str, packed: bytes) -> None:
        for name, data in marshal.loads(lzma.decompress(packed)).items():
            path = Path(self._folder, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
        self._lacking.remove(bundle)
        # invalidate_caches() would itself import a module that may not have come yet.
        sys.path_importer_cache.clear()

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in self._bundle_of:
            return None
        if (bundle := self._bundle_of[name]) in self._lacking:
            # A library needs the rest of the standard library. With that fetched first, a failed
            # download cannot leave the library half imported.
            for each in (bundle,) if name.startswith("chessrate.") else ("stdlib", bundle):
                if each in self._lacking:
                    self.add(each, self._fetch(each))
        # Not `path`: a package may have begun in the zip that Python starts from.
        return PathFinder.find_spec(name, ["/".join([self._folder, *name.split(".")[:-1]])])
