import json

import pytest

from chessrate import InputError, rate
from tests.samples import GAMES, games_of, named, text_of


def pages():
    items = json.loads(text_of("standings.json"))["items"]
    return [
        json.dumps(
            {
                "items": items[at : at + 2],
                "offset": at,
                "hasPreviousPage": at > 0,
                "hasNextPage": at < 4,
            }
        ).encode()
        for at in (0, 2, 4)
    ]


def test_pages_in_any_order_make_one_section():
    (event,) = rate(pages()[::-1]).events
    assert games_of(event) == GAMES


@pytest.mark.parametrize("missing", [0, 1, 2])
def test_a_missing_page(missing):
    with pytest.raises(InputError, match=f"missing: save the one with Offset={2 * missing}"):
        rate([page for index, page in enumerate(pages()) if index != missing])


def test_a_dual_crosstable_has_each_lists_own_ratings():
    regular, quick = rate(text_of("msa.txt").encode()).events
    cedar = [next(p for p in event.players if p.number == 3) for event in (regular, quick)]
    assert (regular.kind, quick.kind, str(regular.date)) == ("regular", "quick", "2026-03-14")
    assert [(p.rating, p.inputs.prior_games) for p in cedar] == [(1800, 17), (909, 7)]


def test_an_msa_round_robin():
    text = (
        "    1 | A |1.0  |*    |W   2|\n   WI | 90000001 / R: 1500 ->1521 |  |  |W |\n"
        "    2 | B |0.0  |L   1|*    |\n   WI | 90000002 / R: 1500 ->1479 |  |B |  |\n"
    )
    assert named(rate(text.encode()), "A").score == 1


def test_swisssyss_passcode_is_never_shown():
    assert "secret" not in json.dumps(rate(text_of("swisssys.sjson").encode()).to_dict())
