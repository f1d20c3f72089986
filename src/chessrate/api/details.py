"""The details of an event that its rating report needs."""

from datetime import date

from chessrate.model import checks, options
from chessrate.model.options import TEXT, Option, ValueType


def _days(value: object, what: str) -> list[date]:
    return [checks.day(day, what) for day in checks.text(value, what).split(",")]


DETAILS = (
    Option("name", "Name", TEXT, "The event's name."),
    Option("city", "City", TEXT, "Where it was played."),
    Option("federation", "Host federation", options.FEDERATION, "The host, such as GER."),
    Option("arbiter", "Arbiter", TEXT, "The chief arbiter."),
    options.FIRST_DAY._replace(help="The first day."),
    Option("end_date", "Last day", options.DAY, "The last day."),
    Option("round_dates", "Round dates", ValueType(_days, "DATES"), "Separated by commas."),
)
