from datetime import date, datetime, timedelta

import pandas as pd
import pytest

from pojmij_kit import Table
from pojmij_lab.dates import readings
from support.lab_tables import findings
from support.sample_tables import workbook, written

DAY = date(2024, 3, 5).toordinal()


def dated(table, cells, **settings):
    return table([["kiedy", "x"], *([cell, 1] for cell in cells)], **settings)


@pytest.mark.parametrize(
    ("day", "spellings"),
    [
        (DAY, ["2024-03-05", "2024/3/5", "2024.03.05", "5.03.2024", "05.03.24", "5.3.2024 r."]),
        (DAY, ["5 marca 2024", "5 Marca 2024 roku", "5 III 2024", "5.III.2024", "05-mar-24"]),
        (DAY, ["wtorek, 5 marca 2024", "March 5th, 2024", "Tue, 5 Mar 2024", "Mar. 5, 2024"]),
        (DAY + 0.75, ["2024-03-05 18:00", "2024-03-05T18:00:00.000Z", "5.03.2024, 6:00 PM"]),
        (DAY - 4, ["2024-03", "marzec 2024", "03/2024", "III 2024"]),
    ],
)
def test_spellings_of_a_date(day, spellings):
    for text in spellings:
        assert set(readings(text).values()) == {day}, text


@pytest.mark.parametrize(
    "text", ["", "1.2.10", "31.02.2024", "600-100-200", "00-950", "12 10 20", "maj", "8:30", "1/2"]
)
def test_what_is_no_date(text):
    assert readings(text) == {}


@pytest.mark.parametrize(
    "cells",
    [
        ["05/03/2024", "13/03/2024"],
        ["3/5/24", "3/13/24"],
        ["5.03.2024 00:00", "13.03.2024 00:00"],
        ["2024-03-05", "2024-03-13 00:00:00"],
    ],
)
def test_one_cell_settles_the_order_and_pandas_agrees(table, cells):
    data = dated(table, [*cells, "", "brak"])
    column, how = data.columns[0], data.reading["columns"]["kiedy"]
    assert (column.kind, column.days, data.remarks) == ("text", [DAY, DAY + 8, None, None], [])
    assert [day.toordinal() for day in pd.to_datetime(cells, format=how["date_format"])] == [
        DAY,
        DAY + 8,
    ]
    assert data.columns[1].days is None


@pytest.mark.parametrize("others", [["06/03/2024"], ["13/03/2024", "03/14/2024"]])
def test_the_reader_is_asked_when_day_and_month_could_swap(table, others):
    cells = ["05/03/2024", *others]
    data = dated(table, cells)
    assert data.columns[0].days is None
    assert "w dacie 05/03/2024 jest dniem" in data.remarks[0]
    menu = Table("Dane").preview(data)["columns"][0]
    assert (menu["type"], [value for value, _ in menu["types"]]) == ("", ["", "dmy", "mdy", "text"])
    days = [dated(table, cells, types={"0": order}).columns[0].days[0] for order in ("dmy", "mdy")]
    assert days == [DAY, date(2024, 5, 3).toordinal()]
    assert dated(table, cells, types={"0": "text"}).remarks == []


def test_a_cell_that_is_no_date_is_reported(table):
    data = dated(table, [*["5.03.2024"] * 9, "wczoraj"])
    assert data.columns[0].days[-2:] == [DAY, None]
    assert "1 wiersz (nr 11) bez czytelnej daty" in data.remarks[0]


def test_a_workbooks_dates_and_a_text_files_give_the_same_scores(upload):
    moments = [datetime(2024, 3, 5) + timedelta(hours=at * 37 % 260 * 6) for at in range(260)]

    def rows(spelled):
        labels = ["ab"[(each.month > 3) != (at % 4 == 0)] for at, each in enumerate(moments)]
        return [["kiedy", "klasa"], *map(list, zip(map(spelled, moments), labels, strict=True))]

    files = workbook(Dane=rows(lambda each: each)), written(rows("{:%d.%m.%Y %H:%M}".format), ";")
    book, text = (findings(upload(file)) for file in files)
    assert book.examples.features[0].values == text.examples.features[0].values
    assert [each.losses for each in book.scores] == [each.losses for each in text.scores]
