import numpy as np
import pytest
from sklearn.svm import SVC

from lessons.nadzorowane.margins import HEIGHT, WIDTH, examples
from lessons.nadzorowane.rbf_boundary import CORNERS, ISLAND, SIDE, rbf_boundary, terrain
from pojmij_kit import grid
from pojmij_ml import svm

STRAY = (*ISLAND, (9.5, 6.5, 1))


def note(*values):
    return " ".join(rbf_boundary(*values)[1]["text"].split())


@pytest.mark.parametrize(
    ("points", "gamma"), [(ISLAND, 0.003), (ISLAND, 0.1), (ISLAND, 5), (CORNERS, 0.1)]
)
def test_the_counts_are_scikit_learns(points, gamma):
    X, y = np.array(points)[:, :2], np.array(points)[:, 2]
    model = SVC(gamma=gamma, C=10).fit(X, y)
    assert f"nośne: {len(model.support_)} z {len(y)}." in note(points, gamma, 10)
    assert f"granicy: {(model.predict(X) != y).sum()}." in note(points, gamma, 10)


def test_the_terrain_is_the_models_score():
    model = svm.SVC(gamma=0.3).fit(*examples(STRAY))
    assert np.ravel(terrain(model)) == pytest.approx(
        model.decision_function(grid(WIDTH, HEIGHT, SIDE))
    )


def test_a_stray_point_gets_its_island_only_while_violations_are_dear():
    assert "granicy: 0." in note(STRAY, 0.3, 10)
    assert "granicy: 1." in note(STRAY, 0.3, 0.3)
