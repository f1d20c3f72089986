import csv
import io

from chessrate import career

HEADER = "date,event,opponent_rating,result"


def log(*rows, header=HEADER):
    return "\n".join([header, *rows, ""]).encode()


def log_of(games):
    """From dicts, whose keys are the headings."""
    text = io.StringIO()
    writer = csv.DictWriter(text, list(games[0]))
    writer.writeheader()
    writer.writerows(games)
    return text.getvalue().encode()


def main_career(files, system="fide", **options):
    return career(files, system=system, **{"date": "2026-10-15"} | options).careers[0]


def lists_of(one):
    return {period.list: period.new_rating for period in one.periods}


def codes(files, system="fide", **options):
    result = career(files, system=system, **{"date": "2026-10-15"} | options)
    return {note.code for note in result.messages}
