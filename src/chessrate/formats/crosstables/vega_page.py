"""Vega's web pages, rewritten as plain tables.

One cell holds all of a player's details, and colours and forfeits are given only as classes.
"""

from bs4 import BeautifulSoup, Tag

# The flag is left out, because it often stands for a region and not a federation.
_DETAILS = {"SNo": "sort-num", "Title": "title-box", "Name": "player-name-box2", "Rtg": "rating"}
_LETTERS = {"cw": "W", "cb": "B", "cf": "F"}
_SIGNS = {"1": "+", "½": "=", "0": "-"}


def spell_out_vega(page: BeautifulSoup) -> None:
    for heading in page("h5"):
        heading.name = "h3"
    for table in page("table"):
        rows = [row("th", recursive=False) or row("td", recursive=False) for row in _rows(table)]
        players = {
            at
            for cells in rows
            for at, cell in enumerate(cells)
            if cell.find(class_="player-container")
        }
        for cells in rows if players else ():
            for at, cell in enumerate(cells):
                if at in players:
                    _split(page, cell)
                else:
                    _spell_result(cell)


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


def _spell_result(cell: Tag) -> None:
    """As in Vega's text crosstable: +W22, -F9 or =BYE. A round robin's cell names no opponent."""
    score = _text(cell, "res")
    for class_name, letter in _LETTERS.items():
        opponent, sign = _text(cell, class_name), _SIGNS.get(score, score)
        if opponent:
            cell.string = sign + (letter if opponent.isdigit() else "") + opponent
        elif letter == "F" and score and cell.find(class_=class_name):
            cell.string = "-" if score == "0" else "+" if score == "1" else score
