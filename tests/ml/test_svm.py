from math import nan

import pytest

from pojmij_ml.datasets import make_moons
from pojmij_ml.svm import SVC


def test_two_points_give_the_textbook_margin():
    model = SVC(kernel="linear", C=100).fit([[1], [2], [6], [9]], ["a", "a", "b", "b"])
    assert (model.coef_, model.intercept_, model.support_) == ([[0.5]], [-2], [1, 2])


@pytest.mark.parametrize("kernel", ["linear", "rbf"])
@pytest.mark.parametrize("seed", range(3))
def test_the_solution_meets_the_optimality_conditions_and_needs_only_its_support(kernel, seed):
    X, y = make_moons(40, noise=0.3, random_state=seed)
    model = SVC(kernel=kernel, C=2, gamma=1, tol=1e-8).fit(X, y)
    betas, scores = (
        dict(zip(model.support_, model.dual_coef_[0], strict=True)),
        model.decision_function(X),
    )
    assert sum(betas.values()) == pytest.approx(0, abs=1e-9)
    for n, z in enumerate(scores):
        margin, size = z * (2 * y[n] - 1), abs(betas.get(n, 0))
        assert size == 2 or margin > 1 - 1e-6
        assert size == 0 or margin < 1 + 1e-6
    model.fit([X[n] for n in betas], [y[n] for n in betas])
    assert model.decision_function(X) == pytest.approx(scores, abs=1e-5)


@pytest.mark.parametrize("kernel", ["linear", "rbf"])
def test_one_place_with_both_labels_is_a_tie(kernel):
    assert SVC(kernel=kernel).fit([[3], [3]], [0, 1]).decision_function([[3]]) == [0]


@pytest.mark.parametrize(
    ("model", "y", "cause"),
    [
        (SVC(), [1, 1, 1], "only one class"),
        (SVC(C=0), [0, 1, 0], "C must"),
        (SVC(kernel="poly"), [0, 1, 0], "kernel"),
        (SVC(gamma=nan), [0, 1, 0], "gamma"),
        (SVC(gamma="wide"), [0, 1, 0], "gamma"),
        (SVC(max_iter=1), [0, 1, 0], "No convergence"),
    ],
)
def test_what_cannot_be_fitted_is_named(model, y, cause):
    with pytest.raises(ValueError, match=cause):
        model.fit([[0], [1], [2]], y)


def test_too_many_rows_are_refused():
    with pytest.raises(ValueError, match="at most 20000 rows"):
        SVC().fit([[0], [1]] * 10_001, [0, 1] * 10_001)
