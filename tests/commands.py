"""The commands that have a route and no function."""

from chessrate.api.files import local_sources
from chessrate.api.requests import find_command


def trf(files, **options):
    return find_command("trf").answer({"files": files, **options}, local_sources)


def check_trf(files, **options):
    return find_command("trf/check").answer({"files": files, **options}, local_sources)


def find_players(query):
    return find_command("players/find").answer({"query": query})


def stored_lists():
    return find_command("players/months").answer({})
