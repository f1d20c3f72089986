import json
from typing import NamedTuple

import pytest
from hypothesis import settings

from chessrate.cli.main import run
from tests.lists.made_up import TEXT

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=100
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test sees the user's own rating lists."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("CHESSRATE_HOME", str(folder))
    return folder


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)


@pytest.fixture
def cli(capsys):
    """Run a command line in this process."""

    def invoke(*arguments):
        status = run([str(argument) for argument in arguments])
        return Ran(status, *capsys.readouterr())

    return invoke


@pytest.fixture
def store(cli, tmp_path):
    """Import a list. By default it is the made-up one, as the list of March 2026."""

    def run_import(content=TEXT, name="list 2026-03.txt", *options):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return cli("players", "import", path, "--json", *options)

    return run_import
