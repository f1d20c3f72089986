import pytest

from chessrate import InputError, history, rate
from chessrate.formats import detect
from tests.samples import everyone

GAMES = "white,black,result\n" + "Zoë Ørsted,José 😀,1-0\n" * 40


@pytest.mark.parametrize("size", [17, 30, 64, 4096])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_no_character_is_cut_between_pieces(monkeypatch, size, encoding):
    monkeypatch.setattr(detect, "PIECE_BYTES", size * 4 + 1)
    result = history(GAMES.encode(encoding), k=32)
    assert ([p.name for p in result.players], result.notes) == (["Zoë Ørsted", "José 😀"], ())


@pytest.mark.parametrize("command", ["rate", "history"])
def test_a_file_that_is_not_utf8_gets_a_note_with_the_flag(cli, tmp_path, command):
    (tmp_path / "games.csv").write_bytes("white,black,result\nZoë,Åke,1-0\n".encode("cp1252"))
    out = cli(command, tmp_path / "games.csv").out
    assert ("Zoë" in out, "--encoding" in out) == (True, True)


@pytest.mark.parametrize("encoding", ["cp1251", "utf-16-le"])
def test_any_other_encoding_can_be_named(encoding):
    data = "white,black,result\nИван,Пётр,1-0\n".encode(encoding)
    result = rate(data, encoding=encoding)
    assert [player.name for player in everyone(result)] == ["Иван", "Пётр"]
    assert "encoding" not in [note.code for note in result.events[0].messages]


def test_utf16_with_no_mark_is_pointed_to_the_option():
    with pytest.raises(InputError, match="`encoding=` to utf-16-le"):
        rate(GAMES.encode("utf-16-le"))


def test_a_page_with_no_end_tags():
    page = b"<table><tr><th>White<th>Black<th>Result<tr><td>A<td>B<td>0-1</table>"
    assert [player.name for player in everyone(rate(page))] == ["B", "A"]


def test_an_encoding_that_does_not_fit_is_an_error():
    with pytest.raises(InputError, match="not utf-8"):
        history("white,black,result\nZoë,Åke,1-0\n".encode("cp1252"), encoding="utf8")
