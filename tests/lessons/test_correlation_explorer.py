import numpy as np
import pytest
from scipy.stats import linregress, pearsonr, zscore
from sklearn.datasets import load_breast_cancer

from lessons.dane.correlation_explorer import correlation_explorer
from pojmij_kit import load, number

pytestmark = pytest.mark.usefixtures("datasets")
X, BENIGN = load_breast_cancer(return_X_y=True)
PAIRS = [(0, 2), (0, 9), (24, 0), (10, 9), (7, 7)]


def shown(i, j, **values):
    features = load("breast_cancer").features
    return {item["type"]: item for item in correlation_explorer(features[i], features[j], **values)}


@pytest.mark.parametrize(("i", "j"), PAIRS)
def test_the_figures_match_scipy(i, j):
    view = shown(i, j)
    assert [each["value"] for each in view["stats"]["figures"]] == [
        number(pearsonr(rows[:, i], rows[:, j]).statistic, 3)
        for rows in (X, X[BENIGN == 1], X[BENIGN == 0])
    ]
    products = zscore(X[:, i]) * zscore(X[:, j])
    for part in (products[products > 0], -products[products < 0]):
        assert number(part.sum(), 1) in view["formula"]["tex"].replace("{,}", ",")


@pytest.mark.parametrize(("i", "j"), PAIRS)
def test_the_lines_are_least_squares_fits(i, j):
    scatter, _ = shown(i, j, by_class=True)["row"]["items"]
    lines = [mark for mark in scatter["marks"] if mark["mark"] == "line"]
    for line, rows in zip(lines, (X[BENIGN == 1], X[BENIGN == 0], X), strict=True):
        fit = linregress(rows[:, i], rows[:, j])
        expected = fit.intercept + fit.slope * np.array(line["x"])
        assert line["y"] == pytest.approx(expected, rel=1e-4, abs=1e-6)


def test_each_cell_shows_and_selects_its_own_pair():
    features, expected = load("breast_cancer").features, np.corrcoef(X, rowvar=False)
    cells = shown(0, 1)["row"]["items"][1]["marks"][0]
    columns, rows = (
        [features.index(cells["sets"][name][int(edge + 0.5)]) for edge in cells[axis]]
        for name, axis in sorted(cells["sets_along"].items())
    )
    assert len(set(zip(rows, columns, strict=True))) == expected.size
    assert cells["x"] == [column - 0.5 for column in columns]
    signs = np.where(np.array(cells["tone"]) == "purple", -1, 1)
    assert signs * cells["opacity"] == pytest.approx(expected[rows, columns], abs=0.0051)


@pytest.mark.parametrize(
    ("i", "j", "expected"),
    [(0, 24, "Simpsona"), (0, 2, "blisko prostej"), (0, 9, "mniejsze y"), (3, 3, "samą sobą")],
)
def test_the_note_fits_the_pair(i, j, expected):
    assert expected in shown(i, j)["note"]["text"]


def test_an_unknown_feature_gives_way_to_the_radius():
    view = correlation_explorer.demo.view({"first": "nie ma takiej"})
    assert all(item in view for item in correlation_explorer())
