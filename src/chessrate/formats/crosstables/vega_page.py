"""Vega's web pages, rewritten as plain tables.

Colours and forfeits are given only as classes, and one cell may hold all of a player's details.
"""

from bs4 import BeautifulSoup, Tag

# The flag is left out, because it often stands for a region and not a federation.
_DETAILS = {"SNo": "sort-num", "Title": "title-box", "Name": "player-name-box2", "Rtg": "rating"}
_LETTERS = {"cw": "W", "cb": "B", "cf": "F"}
_SIGNS = {"1": "+", "½": "=", "0": "-"}


def spell_out_vega(page: BeautifulSoup) -> None:
    for heading in page("h5"):
        heading.name = "h3"
    for score in page(class_="res"):
        _spell_result(score)
    for table in page("table"):
        rows = [row("th", recursive=False) or row("td", recursive=False) for row in _rows(table)]
        players = {
            at
            for cells in rows
            for at, cell in enumerate(cells)
            if cell.find(class_="player-container")
        }
        for cells in rows:
            for at in players.intersection(range(len(cells))):
                _split(page, cells[at])


def _rows(table: Tag) -> list[Tag]:
    parts = [table, *table(["thead", "tbody"], recursive=False)]
    return [row for part in parts for row in part("tr", recursive=False)]


def _text(cell: Tag, class_name: str) -> str:
    tag = cell.find(class_=class_name)
    return tag.get_text().strip() if tag else ""


def _split(page: BeautifulSoup, cell: Tag) -> None:
    texts = dict(zip(_DETAILS, _DETAILS, strict=True))
    if cell.name == "td":
        texts = {heading: _text(cell, class_name) for heading, class_name in _DETAILS.items()}
        texts["Name"] = texts["Name"] or cell.get_text()
    cell.replace_with(*(page.new_tag("td", string=text) for text in texts.values()))


def _spell_result(tag: Tag) -> None:
    """As in Vega's text crosstable: +W22, -F9 or =BYE. A round robin's cell names no opponent."""
    score, beside = tag.get_text().strip(), tag.find_next_sibling(class_=list(_LETTERS))
    if beside is None:
        return
    letter = next(_LETTERS[each] for each in beside.get_attribute_list("class") if each in _LETTERS)
    opponent, sign = beside.extract().get_text().strip(), _SIGNS.get(score, score)
    if opponent:
        tag.string = sign + (letter if opponent.isdigit() else "") + opponent
    elif letter == "F" and score in ("0", "1"):
        tag.string = sign
