"""A made-up rating list with the players of the made-up event."""

from benchmarks.made_up_list import HEADER, list_row

ROWS = [
    list_row(900000001, "Alder, Ann", (2100, 20), (2050, 20), title="WFM"),
    list_row(900000002, "Bruehl, Ben", (1950, 40), born=2011, federation="GER"),
    list_row(900000003, "Cedar, Cy", (1810, 40), (1700, 40), (1650, 20)),
    list_row(900000004, "Dogwood, Di", (1650, 20), officials="IA,FST,IO,LSI,DI,NA"),
    list_row(900000005, "Elm, Eve", (1500, 40), born=2014),
    list_row(900000006, "Alderson, Anton", (2500, 10), title="GM"),
    list_row(900000007, "O'Ash, Åke"),
]
TEXT = "\r\n".join([HEADER, *ROWS, ""])
XML = """<?xml version="1.0" encoding="utf-8"?>
<playerslist>
<player><fideid>900000001</fideid><name>Alder &amp; Ash, Ann</name><country>ENG</country>
<sex>F</sex>
<title></title><w_title>WFM</w_title><rating>2222</rating><k>20</k><birthday>1990</birthday></player>
</playerslist>
"""
