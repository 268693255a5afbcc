"""Las losowy na winach: rachunek głosów, a potem drzewo, bagging i las na wielu podziałach."""

from math import comb
from pprint import pprint
from typing import Any

import numpy as np
from sklearn.datasets import load_wine
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeClassifier

import pojmij_kit as kit

SPLITS, TREES = 25, 40


def majority(voters: int, p: float) -> float:
    """Prawdopodobieństwo, że trafi większość niezależnych głosujących."""
    enough = range(voters // 2 + 1, voters + 1)
    return sum(comb(voters, k) * p**k * (1 - p) ** (voters - k) for k in enough)


def spread(values: Any) -> str:
    return f"{kit.percent(np.mean(values), 1)} ± {kit.number(100 * np.std(values, ddof=1), 1)}"


def grow(X: Any, y: Any, train: Any, max_features: Any, seed: int) -> tuple[Any, Any]:
    """Te same drzewa, które posadziłby `RandomForestClassifier` z tym ziarnem.

    Każde drzewo daje wiersz odpowiedzi dla wszystkich win i wiersz liczb: ile razy
    trafiło do jego próby bootstrapowej każde wino treningowe.
    """
    X, random = X.astype(np.float32), np.random.RandomState(seed)
    answers, repeats = [], []
    for tree_seed in random.randint(2**31 - 1, size=TREES):
        random.seed(tree_seed)
        times = np.bincount(random.randint(len(train), size=len(train)), minlength=len(train))
        random.seed(tree_seed)
        tree = DecisionTreeClassifier(max_features=max_features, random_state=random)
        # Sprawdzanie danych trwałoby dłużej niż nauka. Bez niego muszą mieć typ float32.
        tree.fit(X[train], y[train], sample_weight=times, check_input=False)
        answers.append(tree.predict(X, check_input=False))
        repeats.append(times)
    return np.array(answers), np.array(repeats)


def measure(X: Any, y: Any, max_features: Any, seed: int) -> dict[str, Any]:
    train, test = train_test_split(np.arange(len(y)), stratify=y, random_state=seed)
    answers, repeats = grow(X, y, train, max_features, seed)
    votes, on_test = answers[:, :, None] == np.unique(y), answers[:, test]
    curve = np.mean(votes[:, test].cumsum(axis=0).argmax(axis=2) != y[test], axis=1)
    out_of_bag = votes[:, train] & (repeats == 0)[:, :, None]
    first, second = np.triu_indices(TREES, 1)
    lone = DecisionTreeClassifier(random_state=seed).fit(X[train], y[train])
    return {
        "lone": np.mean(lone.predict(X[test]) != y[test]),
        "member": np.mean(on_test != y[test]),
        "quarrel": np.mean(on_test[first] != on_test[second]),
        "curve": curve,
        "test": curve[-1],
        "oob": np.mean(out_of_bag.sum(axis=0).argmax(axis=1) != y[train]),
    }


def summary(X: Any, y: Any, max_features: Any) -> dict[str, Any]:
    runs = [measure(X, y, max_features, seed) for seed in range(SPLITS)]
    return {name: np.array([run[name] for run in runs]) for name in runs[0]}


def results() -> dict[str, Any]:
    X, y = load_wine(return_X_y=True)
    bagging, forest = summary(X, y, None), summary(X, y, "sqrt")
    train = len(train_test_split(y)[0])
    sizes = range(1, TREES + 1)
    return {
        "hand": {
            "all": 0.7**3,
            "two": 3 * 0.7**2 * 0.3,
            "three": majority(3, 0.7),
            "many": majority(25, 0.7),
        },
        "variance": {"ten": 0.4 + 0.6 / 10, "hundred": 0.4 + 0.6 / 100},
        "train": train,
        "test": len(y) - train,
        "left_out": (1 - 1 / train) ** train,
        "judges": round(300 * (1 - 1 / train) ** train),
        "features": X.shape[1],
        "drawn": int(X.shape[1] ** 0.5),
        "splits": SPLITS,
        "trees": TREES,
        **{
            name: {key: spread(values) for key, values in runs.items() if key != "curve"}
            for name, runs in (("bagging", bagging), ("forest", forest))
        },
        "beats_lone": int(np.sum(forest["test"] < forest["lone"])),
        "wins": int(np.sum(forest["test"] < bagging["test"])),
        "losses": int(np.sum(forest["test"] > bagging["test"])),
        "curve": kit.chart(
            kit.rule(y=forest["lone"].mean(), label="jedno drzewo na całym zbiorze"),
            kit.line(sizes, bagging["curve"].mean(axis=0), tone="orange", label="bagging"),
            kit.line(sizes, forest["curve"].mean(axis=0), tone="blue", label="las losowy"),
            x=kit.Axis("liczba drzew", 0, TREES),
            y=kit.Axis("błąd testowy", 0, 0.16, percent=True),
            alt="Błąd spada szybko przez pierwszych dziesięć drzew, a potem się wyrównuje. "
            "Las kończy niżej niż bagging, a oba niżej niż jedno drzewo.",
        ),
    }


if __name__ == "__main__":
    pprint(results())
