"""Storing and removing FIDE's list through the server."""

import io
import json
import zipfile
from urllib.parse import urlencode

import pytest

from chessrate.model import limits
from tests.samples import EXAMPLES
from tests.web.test_server import post

LIST = EXAMPLES / "standard_mar26frl.txt"


def send(server, content, name=LIST.name, headers=None, **request):
    query = urlencode({"name": name, "request": json.dumps(request)})
    return post(server, f"/lists/import?{query}", content, headers)


def test_a_list_may_be_larger_than_a_request(server):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as members:
        members.writestr(LIST.name, LIST.read_bytes())
        members.writestr(".padding", bytes(limits.REQUEST_BYTES))
    status, answer = send(server, archive.getvalue(), "list.zip", month="2019-05")
    assert (status, answer["lists"]) == (
        200,
        [{"month": "2019-05", "kind": "standard", "players": 11}],
    )
    assert post(server, "/lists/remove", {"month": "2019-05"})[0] == 200
    status, answer = post(server, "/lists/remove", {"month": "2019-05"})
    assert (status, answer["error"]) == (400, "2019-05 is not stored.")


@pytest.mark.parametrize("name", [str(LIST), "", "."])
def test_a_name_is_only_a_label(server, name):
    status, answer = send(server, b"Hello", name, file=str(LIST))
    assert status == 400
    assert "/" not in answer["place"]["file"]


@pytest.mark.parametrize("body", [b"", b"[]", b"{}", b'{"month": [3]}'])
def test_a_removal_needs_a_month(server, body):
    assert post(server, "/lists/remove", body)[0] == 400


@pytest.mark.parametrize("headers", [{"Host": "rebound.example"}, {"Origin": "null"}])
def test_another_site_can_change_no_list(server, headers):
    assert send(server, LIST.read_bytes(), headers=headers)[0] == 403
    assert post(server, "/lists/remove", {"month": "2026-03"}, headers)[0] == 403


def test_a_list_over_the_limit(server):
    assert send(server, b"", headers={"Content-Length": str(limits.LIST_BYTES + 1)})[0] == 413
