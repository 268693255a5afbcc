"""Osadzenia słów: PPMI na kartce oraz sprawdzian, czy sąsiad należy do tej samej grupy słów.

Skrypt czyta korpus z pliku `sentences.txt`. Pobierz go z odnośnika „Dane” na końcu artykułu
i zapisz obok skryptu albo notatnika.
"""

import random
from pathlib import Path
from pprint import pprint
from statistics import mean
from typing import Any

import numpy as np

from pojmij_ml.embeddings import WordVectors

SAMPLES = 10
GROUPS = [
    "mama tata babcia dziadek siostra brat ciocia wujek sąsiad sąsiadka",
    "kot pies koń krowa koza mysz ptak",
    "kawę herbatę wodę mleko sok kompot",
    "jabłka gruszki śliwki truskawki pomidory ziemniaki",
    "czerwony zielony niebieski żółty czarny biały",
    "poniedziałek wtorek środę czwartek piątek sobotę niedzielę",
    "autobusem pociągiem tramwajem rowerem samochodem",
    "krakowa warszawy gdańska poznania",
    "szóstej siódmej ósmej dziewiątej dziesiątej",
    "sklepu szkoły pracy parku kina teatru lasu biblioteki",
]


def corpus() -> list[str]:
    here = Path(globals().get("__file__", "")).parent  # notatnik nie ma `__file__`
    for file in (here / "sentences.txt", here / "../data/sentences.txt"):
        if file.exists():
            return file.read_text(encoding="utf-8").splitlines()
    raise FileNotFoundError(
        f"Pobierz sentences.txt (odnośnik „Dane” na końcu artykułu) do katalogu {here.resolve()}"
    )


def cosines(rows: Any) -> Any:
    unit = rows / np.linalg.norm(rows, axis=1, keepdims=True)
    return unit @ unit.T


def by_hand() -> dict[str, Any]:
    """Wiersze: kawę, herbatę, książkę. Kolumny: pije, czyta, i."""
    counts = np.array([[5, 0, 5], [4, 0, 6], [0, 3, 7]])
    sums = {"rows": counts.sum(axis=1), "columns": counts.sum(axis=0), "total": counts.sum()}
    expected = np.outer(sums["rows"], sums["columns"]) / sums["total"]
    weights = np.log(np.maximum(counts / expected, 1))
    return {
        **sums,
        "expected": expected,
        "ppmi": weights,
        "before": cosines(counts)[0],
        "after": cosines(weights)[0],
    }


def hits(model: WordVectors) -> float:
    """Jak często najbliższe słowo z całego słownika należy do tej samej grupy."""
    groups = [group.split() for group in GROUPS]
    return mean(
        model.most_similar(word, 1)[0][0] in group
        for group in groups
        for word in group
        if word in model.vectors_
    )


def results() -> dict[str, Any]:
    texts = corpus()
    model = WordVectors(window=1).fit(texts)
    parts = [random.Random(seed).sample(texts, len(texts) * 4 // 5) for seed in range(SAMPLES)]
    ways = {"count": (1, "count"), "ppmi": (1, "ppmi"), "wide": (4, "ppmi")}
    scores = {
        name: [hits(WordVectors(window=window, weighting=weighting).fit(part)) for part in parts]
        for name, (window, weighting) in ways.items()
    }
    return {
        "hand": by_hand(),
        "sentences": len(texts),
        "contexts": len(model.frequency_),
        "zeros": 1 - mean(map(len, model.vectors_.values())) / len(model.frequency_),
        "tested": sum(len(group.split()) for group in GROUPS),
        "groups": len(GROUPS),
        "chance": mean(len(g.split()) - 1 for g in GROUPS for _ in g.split())
        / (len(model.vectors_) - 1),
        "samples": SAMPLES,
        "scores": {k: {"low": min(v), "mean": mean(v), "high": max(v)} for k, v in scores.items()},
        "ppmi_wins": sum(a > b for a, b in zip(scores["ppmi"], scores["count"], strict=True)),
        "forms": model.similarity("kot", "kota"),
        "pets": model.similarity("kot", "pies"),
    }


if __name__ == "__main__":
    pprint(results())
