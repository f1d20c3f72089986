"""The page's own files, as both hosts serve them."""

import json
from collections.abc import Iterator, Mapping
from datetime import date
from pathlib import Path

from chessrate import __version__
from chessrate.api.players import import_command
from chessrate.api.requests import find_command
from chessrate.model.online import SITES
from chessrate.replay.history import METHODS
from chessrate.systems import all_systems
from chessrate.systems.base import System
from chessrate.web.fields import cells_of, fields_of

PAGE = Path(__file__).with_name("page")
POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:; "
    "connect-src 'self'; style-src 'self'; img-src 'self' data:; manifest-src 'self'; "
    "base-uri 'none'; form-action 'none'"
)
_FOR_RUNNING = (
    *(f"tournament/{step}" for step in ("new", "set", "enter", "correct", "pair")),
    "dbf",
)
_WORKERS_OWN = ("transport/worker.js", "transport/kept-lists.js")


def app_files(runtime: Mapping[str, object] | None) -> dict[str, bytes]:
    """`runtime` tells the page where Pyodide is. With None it asks the server instead."""
    settings = {"version": __version__, "runtime": runtime, **_declarations()}
    files = {name: data for name, data in files_under(PAGE) if not name.endswith((".ts", ".html"))}
    return files | {"settings.js": f"export default {json.dumps(settings)};\n".encode()}


def _declarations() -> dict[str, object]:
    systems = {
        system.name: {
            "title": system.title,
            "exactDecimals": system.exact_decimals,
            "ratingExample": system.player_options[0].example,
            "usesFideIds": system.directory is not None,
            "fields": fields_of(system.player_options),
            "kinds": list(system.kinds),
            "lists": system.main_lists,
            "careerOptions": [option.name for option in system.career_options],
            "columns": cells_of(system),
            "kChoices": dict(system.k_choices),
            "quickTables": quick_tables(system, date.today()),
        }
        for system in all_systems()
    }
    fields = {
        name: fields_of(find_command(name).options)
        for name in ("norm", "rate", "career", "history", "fit", "trf", "standings", "forecast")
    }
    fields |= {name: fields_of(find_command(name).options) for name in _FOR_RUNNING}
    return {
        "systems": systems,
        "sites": {name: site.title for name, site in SITES.items()},
        "fields": fields | {"import": fields_of(import_command().options)},
        "methods": {
            name: [each.name for each in method.options] for name, method in METHODS.items()
        },
    }


def quick_tables(system: System, day: date) -> dict[str, object]:
    """By list, with the usual list first."""
    tables: dict[str, object] = {}
    shares_k = any(option.name == "opponent_k" for option in system.player_options)
    for kind in [*system.kinds] or [""]:
        if system.quick_table and (table := system.quick_table(day, kind)):
            days = {"since": table.since.isoformat(), "until": table.until.isoformat()}
            named = {"kind": kind or None, "shares_k": shares_k}
            tables[kind] = table._asdict() | days | named
    return tables


def index_html(app_folder: str, files: Mapping[str, bytes], extra_head: str = "") -> bytes:
    # Naming every module up front saves a round trip for each level of imports.
    modules = [name for name in files if name.endswith(".js") and name not in _WORKERS_OWN]
    preloads = "".join(
        f'<link rel="modulepreload" href="{app_folder}/{name}">\n' for name in modules
    )
    template = (PAGE / "index.html").read_text("utf-8")
    return template.format(policy=POLICY, app=app_folder, head=preloads + extra_head).encode()


def files_under(folder: Path) -> Iterator[tuple[str, bytes]]:
    for path in sorted(folder.rglob("*")):
        if path.is_file() and "__pycache__" not in path.parts and not path.name.startswith("."):
            yield path.relative_to(folder).as_posix(), path.read_bytes()
