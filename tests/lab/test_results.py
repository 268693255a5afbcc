"""The lab as a function: guesses, messages, honest scores and what a reader takes away."""

from collections import Counter
from copy import deepcopy
from random import Random

import numpy as np
import pytest
from sklearn import metrics

from pojmij_kit import percent
from pojmij_lab import analysis, examples, models
from pojmij_lab.lesson import lab
from pojmij_lab.samples import PENGUINS
from support.lab_tables import Shown, customers, findings, fruit, selection, with_column


@pytest.fixture(autouse=True)
def small_forest(monkeypatch):
    monkeypatch.setitem(models.FOREST, "n_estimators", 3)


def folds_of(data):
    chosen = selection(data)
    target = examples.target_of(data, chosen.label, chosen.task)
    return examples.Examples(data, target, chosen.features).folds


def test_the_penguins_get_every_result_and_its_article(datasets):
    shown, found = Shown(PENGUINS), findings(PENGUINS)
    assert len(shown.values["features"]) == 6
    assert len(found.best.cases) == 344
    first = shown.all("note")[0]["text"].split(". ")[0]
    assert first.partition("%")[0].endswith(percent(1 - found.best.loss, 1)[:-1])
    assert found.best.loss < 0.02
    assert len(shown.tables["Porównanie modeli"]) == 6
    assert "Tylko szum dzieli" in shown.text
    assert not {"orange", "red"} & {note["tone"] for note in shown.all("note")}
    assert {note["link"][0] for note in shown.all("note") if "link" in note} >= {
        *("walidacja-krzyzowa", "precyzja-i-czulosc", "waznosc-cech", "drzewo-decyzyjne")
    }
    assert shown.all("chart")[-1]["alt"].startswith("długość dzioba")
    assert shown.all("tree")[0]["nodes"][0]["text"] == "długość skrzydła (mm) ≤ 206"


def test_figures_agree_with_the_download_and_scikit_learn(table):
    rows = customers(300, classes=3)
    rows[1][-1] = ""
    shown = Shown(table(rows))
    unlabelled, *saved = shown.predictions()
    assert unlabelled["przewidywanie"].startswith("grupa")
    assert unlabelled["część walidacji"] == ""
    truth, answers = ([row[name] for row in saved] for name in ("wynik", "przewidywanie"))
    assert percent(metrics.accuracy_score(truth, answers), 1) in shown.notes[0]
    counts = [[int(cell) for cell in row[1:]] for row in shown.tables["Macierz pomyłek"]]
    assert counts == metrics.confusion_matrix(truth, answers).tolist()
    precision, recall, *_ = metrics.precision_recall_fscore_support(truth, answers)
    assert [row[2:] for row in shown.tables["Każda klasa osobno"]] == [
        [percent(p), percent(r)] for p, r in zip(precision, recall, strict=True)
    ]
    wrong = {
        str(line): float(row["pewność"].replace(",", "."))
        for line, row in enumerate(saved, 3)
        if row["wynik"] != row["przewidywanie"]
    }
    worst = [wrong[row[0]] for row in shown.tables["Najgorsze pomyłki"]]
    assert worst == sorted(wrong.values(), reverse=True)[:6]


def test_a_number_is_predicted_and_importance_finds_what_matters(table):
    data = table(customers(300, classes=0))
    shown, found = Shown(data), findings(data)
    assert "średni błąd bezwzględny" in shown.notes[0]
    saved = [
        [float(row[name].replace(",", ".")) for name in ("wynik", "przewidywanie")]
        for row in shown.predictions()
    ]
    assert found.best.loss == pytest.approx(metrics.mean_absolute_error(*np.transpose(saved)), 1e-3)
    assert found.best.r2() == pytest.approx(metrics.r2_score(*np.transpose(saved)), 1e-3)
    names = [found.examples.features[at].name for at in np.argsort(found.importances)]
    assert set(names[-5:]) == {"płeć", "pomiar 0", "pomiar 1", "data", "uwagi"}


def test_one_emptied_cell_moves_no_fold_and_hardly_the_score(table):
    rows = fruit(60)
    folds, loss = folds_of(table(rows)), findings(table(rows)).best.loss
    assert len(folds) == 5
    for line, column in ((1, 0), (30, 1), (45, 2)):
        emptied = deepcopy(rows)
        emptied[line][column] = ""
        assert folds_of(table(emptied)) == folds or column == 2
        assert findings(table(emptied)).best.loss == pytest.approx(loss, abs=0.03)


def test_held_out_rows_teach_the_imputer_nothing(table):
    found = findings(table(customers(100)))
    for each in found.examples.rounds[:5]:
        known = [value for value in found.examples.X(each.train)[0] if value is not None]
        assert found.by_fold[each.fold].encoders[0].median == np.median(known)


def test_copies_of_a_row_share_a_fold_and_noise_is_called_noise(table):
    random = Random(1)
    cases = [
        [round(random.random(), 4), random.randint(1, 99), random.choice("ab")] for _ in range(90)
    ]
    rows = [["x", "z", "klasa"], *cases * 3]
    shown = Shown(table(with_column(rows, "nr", lambda at, _: at)))
    assert len({(row["x"], row["część walidacji"]) for row in shown.predictions()}) == 90
    assert "nie dowodzi" in shown.notes[0]
    assert "180 wierszy powtarza" in shown.text


def test_a_few_categories_repeat_without_being_duplicates(table):
    random = Random(0)
    sexes = random.choices("KM", k=300)
    rows = [[sex, random.choice("123"), (sex == "K") == (random.random() < 0.8)] for sex in sexes]
    shown = Shown(table([["płeć", "pokład", "ocalał"], *rows]))
    assert "nie dowodzi" not in shown.text
    assert "za różne przypadki" in shown.text


def test_a_rare_class_gets_each_models_precision_and_recall(table):
    rows = fruit(300)
    for at, row in enumerate(rows[1:]):
        row[-1] = "rzadka" if at % 20 == 1 else "zwykła"
    shown = Shown(table(rows))
    assert "„rzadka” jest rzadka (5,0% wierszy)" in shown.text
    assert len(shown.tables["Jak modele znajdują klasę „rzadka”"]) == 5
    assert set(Counter(folds_of(table(rows))[0][at] for at in range(1, 300, 20)).values()) == {3}


def test_a_new_case_is_answered_without_learning(table, monkeypatch):
    rows = with_column(fruit(), "zbiór", lambda at, _: f"{at * 5 % 27 + 1}.03.2024")
    shown = Shown(table(with_column(rows, "sad", lambda at, _: "ABC"[at % 3])))
    assert [field["name"] for field in shown.fields] == ["sad", "zbiór", "masa", "pestki"]
    assert [value for value, _ in shown.fields[0]["options"]] == ["A", "B", "C", ""]
    monkeypatch.delattr(analysis, "prepare")
    for case, expected in [
        ({"masa": "70,5", "pestki": ""}, "to „a”"),
        ({"masa": "160.5", "zbiór": "2024-03-09"}, "to „b”"),
        ({"masa": "1e90"}, "Poza zakresem tabeli"),
        ({"sad": "Z"}, "Model nie zna niczego"),
        ({"masa": "dużo"}, "w polu „masa” wpisz liczbę"),
        ({"zbiór": "wczoraj"}, "wpisz datę"),
    ]:
        assert expected in shown.then(case=case).text


def test_results_come_quick_model_first(table):
    request = {"op": "view", "values": {"data": table(fruit(600)).token}, "budget": 0, "draft": 1}
    firsts, done = [], []
    while "unfinished" in (answer := lab.demo.answer(request)):
        firsts.append(answer["draft"][1]["text"])
        done.append(answer["unfinished"])
    assert firsts[0].startswith("Trwa nauka pierwszego modelu")
    assert next(text for text in firsts if "najlepiej" in text).startswith(
        "Na razie najlepiej wypada naiw"
    )
    assert done == sorted(done)
    assert done[-1] > 0.9


def test_a_large_table_is_sampled_and_still_predicted_whole(table, monkeypatch):
    monkeypatch.setattr(examples, "MAX_TEST_ROWS", 20)
    shown = Shown(table(fruit(2300)))
    assert "z losowej próbki: najbliżsi sąsiedzi z 1700" in shown.text
    assert "tej samej próbce 100 wierszy" in shown.text
    assert Counter(row["przewidywanie"] for row in shown.predictions()).keys() == {"a", "b"}


def test_useless_columns_start_unticked_for_any_label(table):
    rows = with_column(fruit(), "", lambda at, _: at)
    rows = with_column(rows, "PassengerId", lambda at, _: at * at)
    rows = with_column(rows, "rok", lambda *_: 2024)
    rows = with_column(rows, "uwagi", lambda at, _: "dzwonił w sprawie zwrotu" * (at < 3))
    shown = Shown(table(with_column(rows, "kod", lambda at, _: f"K-{at * 7 % 40}")))
    assert (shown.values["label"], shown.values["features"]) == ("owoc", ["masa", "pestki"])
    assert "o stałej wartości: „rok”" in shown.then(features=["rok", "masa"]).text
    other = shown.then(label="masa").values
    assert (other["task"], other["features"]) == ("number", ["pestki", "owoc"])


def test_a_few_whole_numbers_are_classes_or_a_number(table):
    shown = Shown(table(fruit(80)), label="pestki")
    assert "dokładność" in shown.notes[0]
    assert "średni błąd" in shown.then(task="number").notes[0]


@pytest.mark.parametrize(
    ("spellings", "classes"),
    [
        (["tak", "nie", "Tak", "NIE\u200b"], ["nie", "tak"]),
        (["10", "2", "10,0", "2.0"], ["2", "10"]),
    ],
)
def test_spellings_of_a_label_are_one_class(table, spellings, classes):
    data = table(with_column(fruit(), "klasa", lambda at, _: spellings[at % 4]))
    assert examples.target_of(data, "klasa", "classes").classes == classes


@pytest.mark.parametrize(
    ("label", "message"),
    [
        (lambda at: "", "jest pusta"),
        (lambda at: "a", "tylko jedną klasę"),
        (lambda at: f"a{at}", "w każdym wierszu inną wartość"),
        (lambda at: f"a{at % 60}", "limit to 50 klas"),
        (lambda at: "a" if at else "b", "została tylko jedna klasa"),
        (lambda at: "ab"[at % 2] if at < 6 else "", "Za mało wierszy z etykietą: 6"),
        (lambda at: f"{at}e40", "Zmień jej jednostkę"),
    ],
)
def test_an_unfit_label_is_explained(table, label, message):
    assert message in Shown(table(with_column(fruit(200), "klasa", lambda at, _: label(at)))).text


def test_unfit_features_are_explained(table):
    shown = Shown(table(with_column(fruit(), "rok", lambda *_: 1)))
    assert "co najmniej jedną cechę" in shown.then(features=[]).text
    assert "wszędzie tę samą wartość" in shown.then(features=["rok"]).text
    assert "tylko jedną kolumnę" in Shown(table("a\n1\n2")).text


@pytest.mark.parametrize(
    "rows",
    [
        fruit(8),
        with_column(fruit(60), "klasa", lambda at, _: f"k{at % 12}"),
        with_column(fruit(), "klasa", lambda at, _: "ab"[at < 2]),
        with_column(fruit(), "wynik", lambda at, _: at * 1e-20),
        with_column(fruit(), "ogromna", lambda at, _: 1e99 if at == 3 else at * 1e-90),
        [["tekst", "klasa"], *([f"{at % 7} {at % 5} !", "ab"[at % 2]] for at in range(40))],
    ],
    ids=["tiny", "many classes", "a class of two", "tiny numbers", "an outlier", "no words"],
)
def test_an_odd_table_gets_an_answer(table, rows):
    shown = Shown(table(rows))
    assert shown.notes[0].startswith("Najlepiej")
    assert all(row["przewidywanie"] for row in shown.predictions())
