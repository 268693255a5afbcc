from math import dist, nan

import numpy as np
import pytest
from sklearn import cluster

from pojmij_ml.cluster import DBSCAN


@pytest.mark.parametrize("seed", range(12))
def test_it_equals_scikit_learn_with_repeats_and_points_on_the_circle(seed):
    X = np.random.default_rng(seed).integers(0, 14, (70, 1 + seed % 3))
    params = {"eps": 1 + seed % 2, "min_samples": 1 + seed % 5}
    ours, theirs = DBSCAN(**params).fit(X), cluster.DBSCAN(**params).fit(X)
    assert ours.labels_ == theirs.labels_.tolist()
    assert ours.components_ == theirs.components_.tolist()
    for wave in ours.waves_:
        for point, core in wave.reached.items():
            assert core in ours.core_sample_indices_
            assert dist(X[point], X[core]) <= ours.eps


def test_a_shared_border_point_joins_the_first_cluster_and_links_nothing():
    rows = [[0], [0], [1], [3], [5], [6], [6]]
    for order in rows, rows[::-1]:
        assert DBSCAN(2, min_samples=4).fit_predict(order) == [0, 0, 0, 0, 1, 1, 1]


@pytest.mark.parametrize("params", [{"eps": 0}, {"eps": nan}, {"min_samples": 0}])
def test_a_bad_parameter_is_named(params):
    with pytest.raises(ValueError, match=next(iter(params))):
        DBSCAN(**params).fit([[0]])


def test_too_many_neighbours_are_refused(monkeypatch):
    monkeypatch.setattr("pojmij_ml.dbscan.MOST_PAIRS", 10)
    assert DBSCAN().fit_predict([[0]] * 5) == [0] * 5
    with pytest.raises(ValueError, match="lower eps"):
        DBSCAN().fit([[0]] * 6)
