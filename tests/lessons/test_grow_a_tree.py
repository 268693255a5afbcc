import numpy as np
import pytest
from sklearn.tree import DecisionTreeClassifier

from lessons.nadzorowane.grow_a_tree import grow, grow_a_tree
from lessons.nadzorowane.wine_plane import FEATURES, SPANS
from pojmij_kit import CLASS_TONES, load, percent

pytestmark = pytest.mark.usefixtures("datasets")


def shown(**values):
    row, stats, note = grow_a_tree(**values)
    figures = [each["value"] for each in stats["figures"]]
    return *row["items"], figures, " ".join(note["text"].split())


def agreement(boxes, predict):
    """The share of random wines that lie in one box, of their class's tone."""
    wines = np.random.default_rng(0).uniform(*np.transpose(list(SPANS.values())), (500, 2))
    lows, highs = np.c_[boxes["x"], boxes["y"]], np.c_[boxes["x2"], boxes["y2"]]
    inside = ((lows <= wines[:, None]) & (wines[:, None] < highs)).all(axis=2)
    painted = np.take(boxes["tone"], inside.argmax(axis=1))
    return np.mean((inside.sum(axis=1) == 1) & (painted == np.take(CLASS_TONES, predict(wines))))


@pytest.mark.parametrize("depth", [1, 2, 3])
@pytest.mark.parametrize("wine", [(3.5, 13.5), (0.5, 12), (1.4, 13), (5.2, 11)])
def test_the_view_matches_scikit_learn(depth, wine):
    wines = load("wine")
    model = DecisionTreeClassifier(max_depth=depth, random_state=0)
    model.fit(wines.train.columns(FEATURES), wines.train.y)
    chart, tree, figures, note = shown(depth=depth, flavonoids=wine[0], alcohol=wine[1])
    assert figures == [
        percent(model.score(part.columns(FEATURES), part.y), 1)
        for part in (wines.train, wines.test)
    ]
    lit = [node for node in tree["nodes"] if node["lit"]]
    assert len(lit) == model.decision_path([wine]).sum()
    assert lit[-1]["shares"] == pytest.approx(model.predict_proba([wine])[0], abs=1e-3)
    assert f"Werdykt: {wines.classes[model.predict([wine])[0]]}." in note
    assert agreement(chart["marks"][0], model.predict) == 1


def test_the_deepest_tree_has_one_cut_for_each_question_and_true_regions():
    chart, *_ = shown(depth=7)
    regions, cuts, *_ = chart["marks"]
    model = grow(7, 0)
    asked = [node for node in model.nodes_ if not node.is_leaf]
    ends = np.transpose([cuts[name] for name in ("x", "y", "x2", "y2")]).reshape(-1, 2, 2)
    for node, cut in zip(asked, ends, strict=True):
        assert cut[:, node.feature] == pytest.approx([node.threshold] * 2, abs=1e-3)
        assert all(node in model.path(point) for point in np.linspace(*cut, 200)[[1, -2]])
    assert agreement(regions, model.predict) == 1


def test_the_guided_sequence_tells_the_truth():
    assert shown()[3].startswith(
        "Flawonoidy ≤ 1,40? Nie. Alkohol ≤ 13,02? Nie. Werdykt: odmiana 1."
    )
    _, _, figures, note = shown(depth=7, follow=False)
    assert (figures[0], note) == ("100,0%", "Drzewo o głębokości 7 ma 16 liści.")
    assert shown(seed=3)[3].startswith("Alkohol")
