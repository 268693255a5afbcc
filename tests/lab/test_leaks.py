"""Columns that give the label away start unticked, and strong features stay."""

from datetime import date, timedelta
from random import Random

import pytest
from sklearn.datasets import load_iris

from pojmij_kit import sheet
from pojmij_lab import features
from pojmij_lab.samples import PENGUINS
from support.lab_tables import Shown, fruit, selection, with_column

SORTED = [fruit()[0], *sorted(fruit(200)[1:], key=lambda row: row[-1])]


def day(at):
    return date(2024, 1, 1) + timedelta(at // 2)


def leaks(data, label=""):
    return [name for name, each in selection(data, label).objections.items() if each.reason]


def shuffled(rows):
    return [rows[0], *Random(0).sample(rows[1:], len(rows) - 1)]


CLASS_LEAKS = {
    "a running number": lambda at, _: 10400 + 7 * at + at % 5,
    "a falling number": lambda at, _: 900 - at,
    "a date": lambda at, _: day(at),
    "a date as a number": lambda at, _: f"{day(at):%Y%m%d}",
    "a code": lambda _, label: int(label == "a"),
    "a copy with slips": lambda at, label: "XY"[(label == "a") != (at % 40 == 0)],
    "a finer label": lambda at, label: f"{label}{at % 6}",
    "a cell filled for one class": lambda at, label: at * 37 % 101 if label == "a" else "",
    "an amount for one class": lambda at, label: (at * 37 % 101 - 50.5) * (label == "a"),
    "a measurement": lambda at, label: (label == "a") + at * 37 % 101 / 200,
}


@pytest.mark.parametrize("kind", CLASS_LEAKS)
def test_a_leak_of_the_class_is_found_under_any_name(table, kind):
    rows = with_column(SORTED, "wzrost", CLASS_LEAKS[kind])
    assert leaks(table(rows), "owoc") == leaks(table(shuffled(rows)), "owoc") == ["wzrost"]


def test_a_running_number_leaks_in_a_table_sorted_in_batches(table):
    rows = [SORTED[0], *SORTED[1:31], *SORTED[101:171], *SORTED[31:101], *SORTED[171:]]
    assert leaks(table(with_column(rows, "x", lambda at, _: 3 * at))) == ["x"]


@pytest.mark.parametrize(
    "value",
    [
        lambda at, mass: round(mass / 4.3, 1),
        lambda at, mass: round(1e4 / mass),
        lambda at, mass: ("lekki", "średni", "ciężki")[(mass > 100) + (mass > 130)],
        lambda at, mass: at + 1,
    ],
    ids=["another unit", "an inverse", "bins", "a place"],
)
def test_a_leak_of_a_number_is_found(table, value):
    rows = [["pestki", "masa"], *([seeds, mass] for mass, seeds, _ in sorted(fruit(200)[1:]))]
    assert leaks(table(with_column(rows, "x", value)), "masa") == ["x"]


def measured(label, count=200):
    """Two columns of which neither tells the label alone, among three that tell nothing."""
    random = Random(1)
    rows = [[random.randint(20, 99) for _ in range(5)] for _ in range(count)]
    return [[*"abcde", "wynik"], *([*row, label(row[1], row[3])] for row in rows)]


PAIR_LEAKS = {
    "a comparison": lambda b, d: "tak" if b > d else "nie",
    "a banded difference": lambda b, d: "ABC"[(b - d > -15) + (b - d > 15)],
    "a sum over a limit": lambda b, d: int(b + d >= 120),
    "a difference": lambda b, d: b - d,
    "a product": lambda b, d: b * d * 1.23,
    "a rounded ratio": lambda b, d: round(100 * d / b),
}


@pytest.mark.parametrize("kind", PAIR_LEAKS)
def test_a_leak_through_two_columns_is_found(table, kind):
    rows = measured(PAIR_LEAKS[kind])
    for row in rows[1::15]:
        row[1] = ""
    assert sorted(leaks(table(rows))) == ["b", "d"]


def test_two_dates_and_two_categories_leak_too(table):
    _, *rows = measured(lambda b, d: int(b - d > 7))
    dated = [[day(2 * b), day(2 * d), label] for _, b, _, d, _, label in rows]
    assert leaks(table([["termin", "dostawa", "wynik"], *dated])) == ["termin", "dostawa"]
    answers = [["ABC"[b % 3], "ABC"[d % 3], a, b % 3 == d % 3] for a, b, _, d, *_ in rows]
    shown = Shown(table([["klucz", "odpowiedź", "czas", "wynik"], *answers]))
    assert shown.values["features"] == ["czas"]
    assert shown.text.count("zgodność kolumn „klucz” i „odpowiedź” wyznacza etykietę w 100%") == 1
    assert "Obie są zaznaczone" in shown.then(features=["klucz", "odpowiedź"]).text


@pytest.mark.parametrize(
    "value",
    [
        lambda at, label: at * 37 % 101 if label == "C" else "",
        lambda at, label: (1 + at * 37 % 101) * (label == "C"),
        lambda at, label: "windykacja" if label == "C" else ("sklep", "sieć")[at % 2],
    ],
    ids=["a filled cell", "an amount", "a category"],
)
def test_a_column_that_gives_away_one_class_of_many_is_found(table, value):
    rows = with_column(measured(lambda b, d: "ABCDEF"[b * d % 7 % 6]), "x", value)
    [(name, objection)] = selection(table(rows)).objections.items()
    assert (name, objection.reason[-9:]) == ("x", "klasy „C”")


def test_the_page_names_the_columns_that_decide_when_the_data_prove_no_leak(table):
    weighted = Shown(table(measured(lambda b, d: 3 * b - 2 * d, 260)))
    assert len(weighted.values["features"]) == 5
    assert "O prawie całym wyniku decydują kolumny „b”, „d”." in weighted.text
    rows = measured(lambda b, d: "ABCDEF"[b * d % 7 % 6], 260)
    apart = Shown(table(with_column(rows, "dni", lambda at, y: at * 37 % 90 + 90 * (y == "C"))))
    assert "Do rozpoznania klasy „C” wystarcza kolumna „dni”." in apart.text


def test_strong_features_stay(table, datasets):
    for data in (PENGUINS, *map(sheet, ("breast_cancer", "wine", "spam"))):
        assert selection(data).objections == {}
    for label in ("masa ciała (g)", "długość skrzydła (mm)", "wyspa", "płeć"):
        assert selection(PENGUINS, label).objections == {}
    iris = load_iris()
    rows = [[*row, iris.target_names[y]] for row, y in zip(iris.data, iris.target, strict=True)]
    for order in (rows, sorted(rows, key=lambda row: row[2]), sorted(rows, key=lambda r: r[::-1])):
        assert selection(table([[*iris.feature_names, "gatunek"], *order])).objections == {}
    assert selection(table([[*iris.feature_names, "gatunek"], *rows[50:]])).objections == {}
    # The bill's length and depth together tell these two species apart.
    header, *penguins = PENGUINS.grid.rows
    kept = [header.index(f"{size} dzioba (mm)") for size in ("długość", "wysokość")]
    two = [row for row in penguins if "maskowy" not in row]
    bills = [[*(row[at] for at in kept), "białooki" in row] for row in two]
    assert selection(table([["a", "b", "klasa"], *bills])).objections == {}


def test_a_measurement_that_the_table_is_sorted_by_and_an_innocent_date_stay(table):
    rows = sorted(
        [round(1000 * mass) + at, *rest] for at, (mass, *rest) in enumerate(fruit(200)[1:])
    )
    assert selection(table([fruit()[0], *rows])).objections == {}
    assert (
        selection(table(with_column(fruit(200), "dzień", lambda at, _: day(at)))).objections == {}
    )


def test_a_leak_is_explained_can_be_ticked_and_follows_the_label(table):
    rows = with_column(fruit(300), "kod", CLASS_LEAKS["a code"])
    guessed = Shown(table(rows))
    [note] = [each for each in guessed.all("note") if "Możliwy wyciek" in each["text"]]
    assert note["link"][0] == "wyciek-danych"
    assert guessed.values["features"] == ["masa", "pestki"]
    ticked = guessed.then(features=["kod"])
    assert "100,0%" in ticked.notes[0]
    assert "Jest zaznaczona" in ticked.text

    other = Shown(table(with_column(rows, "klasa", lambda at, _: "xyz"[at % 3])))
    assert other.values["features"] == ["kod", "masa", "pestki", "owoc"]
    assert other.then(label="owoc").values["features"] == ["klasa", "masa", "pestki"]


def test_a_leak_is_found_once_the_reader_says_how_to_read_its_numbers(table):
    rows = with_column(fruit(100), "kod", lambda _, label: f"{ord(label)},000")
    rows = [[str(cell).partition(".")[0] for cell in row] for row in rows]
    unclear = Shown(table(rows))
    assert "to ułamek, czy tysiące" in unclear.text
    assert Shown(table(rows, types={"0": ","}), **unclear.values).values["features"] == [
        "masa",
        "pestki",
    ]


def test_whole_amounts_in_a_large_table_are_no_identifier(table, monkeypatch):
    monkeypatch.setattr(features, "SAMPLE", 30)
    random = Random(0)
    rows = with_column(fruit(1001), "pensja", lambda *_: random.randrange(900))
    assert selection(table(rows)).objections == {}
