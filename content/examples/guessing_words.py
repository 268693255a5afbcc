"""Model językowy: bigramy z czterech zdań, temperatura i perpleksja na nowych zdaniach.

Skrypt czyta korpus z pliku `sentences.txt`. Pobierz go z odnośnika „Dane” na końcu artykułu
i zapisz obok skryptu albo notatnika.
"""

import random
from collections import Counter
from math import prod
from pathlib import Path
from pprint import pprint
from statistics import mean
from typing import Any

from pojmij_ml.language_model import START, NGramModel, with_temperature
from pojmij_ml.tokenization import split_words

SPLITS, ORDERS, STRONG = 5, [1, 2, 3, 4], 20
TOY = ["Kot pije mleko.", "Kot pije wodę.", "Kot śpi.", "Pies pije wodę."]


def corpus() -> list[str]:
    here = Path(globals().get("__file__", "")).parent  # notatnik nie ma `__file__`
    for file in (here / "sentences.txt", here / "../data/sentences.txt"):
        if file.exists():
            return file.read_text(encoding="utf-8").splitlines()
    raise FileNotFoundError(
        f"Pobierz sentences.txt (odnośnik „Dane” na końcu artykułu) do katalogu {here.resolve()}"
    )


def by_hand() -> dict[str, Any]:
    model, tokens = NGramModel(2).fit(TOY), split_words("Pies pije mleko.")
    counts, totals = model.counts_, model.totals_
    steps = [counts[a,][b] / totals[a,] for a, b in zip([START, *tokens], tokens, strict=False)]
    alone = counts[()]["śpi"] / totals[()]
    after = {token: count / totals["pije",] for token, count in counts["pije",].items()}
    return {
        "steps": steps,
        "sentence": prod(steps),
        "inverse": 1 / prod(steps),
        "perplexity": prod(steps) ** (-1 / len(steps)),
        "tokens": totals[()],
        "smoothed": (0 + alone) / (totals["pies",] + 1),
        "water": {
            name: with_temperature(after, temperature)["wodę"]
            for name, temperature in {"cold": 0.5, "plain": 1, "hot": 2}.items()
        },
    }


def one_split(texts: list[str], seed: int) -> dict[str, list[float]]:
    texts = random.Random(seed).sample(texts, len(texts))
    test, train = texts[: len(texts) // 5], texts[len(texts) // 5 :]
    # Model zlicza też wszystkie krótsze konteksty, a od alpha zliczenia nie zależą,
    # więc wystarczy nauczyć go raz.
    model = NGramModel(max(ORDERS), min_count=2).fit(train)
    cases = {"train": (train, 1), "test": (test, 1), "strong": (test, STRONG)}
    return {
        name: [model.set_params(n=n, alpha=alpha).perplexity(part) for n in ORDERS]
        for name, (part, alpha) in cases.items()
    }


def seen_once(texts: list[str], n: int) -> float:
    """Jaka część różnych n-gramów korpusu wystąpiła tylko raz."""
    sentences = [split_words(text) for text in texts]
    grams = Counter(tuple(s[at : at + n]) for s in sentences for at in range(len(s) - n + 1))
    return mean(count == 1 for count in grams.values())


def results() -> dict[str, Any]:
    texts = corpus()
    splits = [one_split(texts, seed) for seed in range(SPLITS)]
    gaps = [s["test"][2] - s["test"][1] for s in splits]  # trigramy minus bigramy
    best = [min(s["strong"]) for s in splits]
    return {
        "hand": by_hand(),
        "sentences": len(texts),
        "tokens": sum(len(split_words(text)) for text in texts),
        "splits": SPLITS,
        "strong": STRONG,
        "gap": {"low": min(gaps), "high": max(gaps)},
        "strong_gap": max(max(s["strong"][1:]) - min(s["strong"][1:]) for s in splits),
        "best": {"low": min(best), "high": max(best)},
        "once": seen_once(texts, 4),
        "table": [
            ["$n$", "Treningowe, α\xa0=\xa01", "Nowe, α\xa0=\xa01", f"Nowe, α\xa0=\xa0{STRONG}"],
            *(
                [n, *(mean(s[part][at] for s in splits) for part in ("train", "test", "strong"))]
                for at, n in enumerate(ORDERS)
            ),
        ],
    }


if __name__ == "__main__":
    pprint(results())
