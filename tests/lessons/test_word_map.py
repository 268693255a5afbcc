from math import dist

import numpy as np
import pytest
from sklearn.decomposition import PCA
from sklearn.feature_extraction import DictVectorizer
from sklearn.preprocessing import normalize

from lessons.jezyk.word_map import flatten, groups, vectors, word_map

pytestmark = pytest.mark.usefixtures("datasets")
GROUPS = ["mama tata babcia brat", "kot pies koń", "czerwony niebieski żółty zielony"]
GROUPS += ["jabłka gruszki pomidory śliwki"]
WORDS = " ".join(GROUPS).split()


def test_it_is_scikit_learns_projection():
    X = normalize(DictVectorizer(sparse=False).fit_transform(map(vectors().vectors_.get, WORDS)))
    points, kept = flatten(WORDS)
    model = PCA(2).fit(X)
    assert np.abs(points) == pytest.approx(np.abs(model.transform(X)), abs=1e-6)
    assert kept == pytest.approx(model.explained_variance_ratio_.sum())


def test_the_tasks_words_land_among_their_own():
    at = dict(zip(WORDS, flatten(WORDS)[0], strict=True))
    for *others, word in map(str.split, GROUPS):
        assert sorted(at, key=lambda other: dist(at[word], at[other]))[1] in others


def test_a_colour_never_joins_two_kinds_of_words():
    kinds = [at for at, group in enumerate(GROUPS) for _ in group.split()]
    colours = groups(WORDS)
    assert len(set(zip(colours, kinds, strict=True))) == len(set(colours)) <= len(WORDS) / 2


def test_unknown_words_are_named():
    assert "smok" in word_map("kot pies smok 🦒")[-1]["text"]
