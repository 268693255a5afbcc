from itertools import product

import numpy as np
import pytest
from sklearn.calibration import CalibratedClassifierCV
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss
from sklearn.naive_bayes import GaussianNB
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from lessons.nadzorowane.bayes_vs_logistic import (
    CALIBRATIONS,
    bayes_vs_logistic,
    distinct_features,
    sample,
)
from pojmij_kit import load, percent

pytestmark = pytest.mark.usefixtures("datasets")


def column(view, at):
    return {cells[0]["text"]: cells[at]["text"] for cells in view[1]["rows"]}


@pytest.mark.parametrize(
    ("size", "C", "calibration", "drop_correlated"),
    [
        (426, 1, "none", False),
        (426, 0.01, "sigmoid", False),
        (160, 100, "isotonic", True),
        (10, 1, "none", True),
    ],
)
def test_the_view_matches_scikit_learn(size, C, calibration, drop_correlated):
    view = bayes_vs_logistic(size, C, calibration, seed=3, drop_correlated=drop_correlated)
    train, test = sample(size, 3), load("breast_cancer").test
    assert len(train.y) == size
    features = distinct_features() if drop_correlated else train.features
    bayes = GaussianNB()
    if calibration != "none":
        bayes = CalibratedClassifierCV(bayes, method=calibration)
    logistic = make_pipeline(
        StandardScaler(), LogisticRegression(C=C, solver="newton-cholesky", tol=1e-12)
    )
    for at, model in enumerate((bayes, logistic)):
        model.fit(train.columns(features), train.y)
        probabilities = model.predict_proba(test.columns(features))
        wrong = probabilities.argmax(axis=1) != test.y
        extreme = probabilities.max(axis=1) > 0.99
        shown = column(view, at + 1)
        assert shown["Dokładność"] == percent(1 - wrong.mean(), 1)
        assert shown["Odpowiedzi skrajne"] == percent(extreme.mean(), 1)
        assert shown["Pomyłki skrajne"] == str((wrong & extreme).sum())
        loss = float(shown["Entropia krzyżowa"].replace(",", "."))
        assert loss == pytest.approx(log_loss(test.y, probabilities), abs=0.01)


def test_only_features_with_a_close_twin_are_dropped():
    train = load("breast_cancer").train
    kept = np.isin(train.features, distinct_features())
    twins = np.abs(np.corrcoef(train.X, rowvar=False) - np.eye(len(kept))) > 0.9
    assert np.array_equal(twins[:, kept].any(axis=1), ~kept)


def test_calibration_does_what_the_task_promises():
    before, after = (column(bayes_vs_logistic(calibration=each), 1) for each in ("none", "sigmoid"))
    assert (after["Pomyłki"], after["Pomyłki skrajne"]) == (before["Pomyłki"], "0")


@pytest.mark.parametrize(("size", "disabled"), [(426, True), (300, False)])
def test_the_seed_is_disabled_exactly_when_it_changes_nothing(size, disabled):
    view = bayes_vs_logistic(size)
    assert (view[-1]["control"], view[-1].get("disabled", False)) == ("seed", disabled)
    assert (view == bayes_vs_logistic(size, seed=1)) == disabled


def test_a_draft_has_all_of_bayes_and_a_regression_on_its_way():
    values = {"size": 80, "seed": 77}
    request = {"op": "view", "values": values, "budget": 0, "draft": True}
    draft, final = bayes_vs_logistic.demo.answer(request)["draft"], bayes_vs_logistic(**values)
    assert column(draft, 1) == column(final, 1)
    assert column(draft, 2) != column(final, 2)
    assert [view[0]["items"][1]["title"] for view in (draft, final)] == [
        "Regresja się uczy…",
        "Regresja",
    ]


def test_the_smallest_samples_can_be_calibrated():
    for size, calibration, seed in product((10, 20), CALIBRATIONS, range(10)):
        piles = bayes_vs_logistic(size, 1000, calibration, seed)[0]["items"][0]
        assert sum(map(int, piles["marks"][-1]["text"])) == 143
