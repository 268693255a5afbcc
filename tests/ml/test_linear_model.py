from math import exp, log

import numpy as np
import pytest
from sklearn.datasets import make_classification

from pojmij_ml.linear_model import LogisticRegression, sigmoid
from pojmij_ml.metrics import log_loss
from pojmij_ml.vectors import SparseRow, nonzero

# The odds of class 1 are 1:3 at x = 0, and 2:1 at x = 1.
X = [[0]] * 4 + [[1]] * 3
Y = [0, 0, 0, 1, 0, 1, 1]


def sparse(rows):
    return [SparseRow(nonzero(row), len(row)) for row in rows]


both_kinds_of_rows = pytest.mark.parametrize("store", [list, sparse])


def test_sigmoid_does_not_overflow():
    assert [sigmoid(z) for z in (-1000, 0, log(3), 1000)] == pytest.approx([0, 0.5, 0.75, 1])


@both_kinds_of_rows
def test_an_unpenalised_weight_is_a_log_odds_ratio(store):
    model = LogisticRegression(C=1e12).fit(store(X), Y)
    assert exp(model.coef_[0][0]) == pytest.approx(6)
    assert exp(model.intercept_[0]) == pytest.approx(1 / 3)
    assert model.predict_log_proba([[0]])[0] == pytest.approx([log(3 / 4), log(1 / 4)])


@both_kinds_of_rows
def test_the_intercept_is_not_penalised(store):
    model = LogisticRegression(C=1e-12).fit(store(X), Y)
    assert model.predict_proba([[1]])[0] == pytest.approx([4 / 7, 3 / 7])


@both_kinds_of_rows
@pytest.mark.parametrize("C", [1, 1e6, 1e12])
@pytest.mark.parametrize("scale", [1, 1e9, 1e99])
def test_separable_data_stops_where_the_penalty_balances_the_loss(store, C, scale):
    model = LogisticRegression(C=C, max_iter=1000).fit(store([[-scale], [scale]]), [0, 1])
    [[weight]] = model.coef_
    assert log(weight) == pytest.approx(log(2 * C * scale * sigmoid(-weight * scale)), abs=1e-5)


def test_a_large_offset_changes_only_the_intercept():
    shifted = LogisticRegression().fit([[x + 1e12] for [x] in X], Y)
    assert shifted.coef_[0] == pytest.approx(LogisticRegression().fit(X, Y).coef_[0])


@both_kinds_of_rows
def test_huge_duplicated_columns_share_one_effect(store):
    model = LogisticRegression().fit(store([[x * 1e50] * 3 for [x] in X]), Y)
    assert model.predict_proba([[1e50] * 3])[0] == pytest.approx([1 / 3, 2 / 3])


@both_kinds_of_rows
@pytest.mark.parametrize("outlier", [1e6, 1e15, 1e25])
def test_a_far_outlier_on_its_own_side_changes_nothing(store, outlier):
    model = LogisticRegression().fit(store([*X, [outlier]]), [*Y, 1])
    assert model.coef_[0] == pytest.approx(LogisticRegression().fit(X, Y).coef_[0], abs=1e-5)


def test_very_wide_sparse_rows_are_never_made_dense():
    rows = [SparseRow({i % 2: 1, 2 + 10 * i: 1}, 20_000) for i in range(1000)]
    y = [i % 2 for i in range(1000)]
    assert LogisticRegression().fit(rows, y).score(rows, y) == 1


@pytest.mark.parametrize("y", [Y, [0, 0, 1, 2, 0, 1, 2]])
def test_steps_descend_to_the_fit_and_leave_the_model_alone(y):
    model = LogisticRegression(C=1e6)
    steps = list(model.steps(X, y))
    assert not hasattr(model, "coef_")
    assert log_loss(y, steps[0].predict_proba(X)) > log_loss(y, steps[-1].predict_proba(X))
    assert vars(steps[-1]) == vars(model.fit(X, y))


@pytest.mark.parametrize(("classes", "C", "outlier"), [(2, 1e6, 1), (3, 1e3, 1), (2, 1, 1e15)])
def test_a_sampled_hessian_finds_the_minimum_despite_rare_columns(classes, C, outlier):
    rows, y = make_classification(400, 6, n_informative=4, n_classes=classes, random_state=0)
    rows = np.hstack([rows * [1, 1, 1, 1, 1e4, 1e-3], np.eye(200)[np.arange(400) // 2, :5]])
    rows[-1, 0] *= outlier
    model = LogisticRegression(C=C).fit(rows, y)
    errors = (model.predict_proba(rows) - np.eye(classes)[y])[:, -len(model.coef_) :]
    gradient = errors.T @ rows + np.array(model.coef_) / C
    assert gradient / np.abs(rows).max(axis=0) == pytest.approx(0, abs=1e-5)


def test_running_out_of_steps_is_an_error():
    with pytest.raises(ValueError, match="No convergence in max_iter=1 "):
        LogisticRegression(max_iter=1).fit(X, Y)
