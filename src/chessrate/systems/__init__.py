"""The rating systems, as pure functions with no input or output, and the registry of them."""

from importlib import import_module
from typing import TYPE_CHECKING

from chessrate.model.errors import InputError

if TYPE_CHECKING:
    from chessrate.systems.base import System

# Each module has a SYSTEM, and is imported only when that is asked for.
_MODULES = {
    "elo": "chessrate.systems.elo.system",
    "fide": "chessrate.systems.fide.system",
    "uschess": "chessrate.systems.uschess.system",
    "dwz": "chessrate.systems.dwz.system",
    "ecf": "chessrate.systems.ecf.system",
    "cfc": "chessrate.systems.cfc.system",
}


def register(name: str, module: str) -> None:
    _MODULES[name] = module


def system_names() -> list[str]:
    return list(_MODULES)


def find_system(name: str) -> "System":
    if name not in _MODULES:
        raise InputError(f"{name!r} is not a rating system that this version knows.")
    system: System = import_module(_MODULES[name]).SYSTEM
    return system


def all_systems() -> list["System"]:
    return [find_system(name) for name in _MODULES]
