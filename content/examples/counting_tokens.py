"""Tokenizacja: trzy scalenia na kartce, nieznane słowa i długość tekstu a wielkość słownika.

Skrypt czyta korpus z pliku `sentences.txt`. Pobierz go z odnośnika „Dane” na końcu artykułu
i zapisz obok skryptu albo notatnika.
"""

import random
from collections import Counter
from pathlib import Path
from pprint import pprint
from statistics import mean
from typing import Any

import pojmij_kit as kit
from pojmij_ml.tokenization import BYTES, BytePairEncoder, split_words

MERGES, SPLITS = 1000, 5
SIZES = [0, 25, 50, 100, 200, 400, 700, MERGES]
TOY = {"kot": 4, "kota": 3, "koty": 2, "kos": 2, "lot": 1}
SAMPLES = ["kota", "kotem", "kotami", "domami", "kotlet", "kotwica"]


def corpus() -> list[str]:
    here = Path(globals().get("__file__", "")).parent  # notatnik nie ma `__file__`
    for file in (here / "sentences.txt", here / "../data/sentences.txt"):
        if file.exists():
            return file.read_text(encoding="utf-8").splitlines()
    raise FileNotFoundError(
        f"Pobierz sentences.txt (odnośnik „Dane” na końcu artykułu) do katalogu {here.resolve()}"
    )


def cut(model: BytePairEncoder, word: str) -> str:
    return " · ".join(model.decode([token]).strip() for token in model.encode(word))


def by_hand() -> list[dict[str, Any]]:
    words, rounds = list(Counter(TOY).elements()), []
    for merges in range(4):
        model = BytePairEncoder(merges).fit(words)
        rounds.append(
            {
                "pair": " + ".join(model.decode([t]) for t in [(), *model.merges_][-1]),
                "count": [0, *model.counts_][-1],
                "words": ", ".join(cut(model, word).replace(" ", "\u202f") for word in TOY),
                "length": sum(map(len, model.transform(words))),
                "new": cut(model, "kotary"),
            }
        )
    return rounds


def on_new_sentences(texts: list[str], seed: int) -> tuple[float, list[float]]:
    """Odsetek nieznanych słów oraz liczby tokenów na słowo w odłożonej piątej części zdań."""
    texts = random.Random(seed).sample(texts, len(texts))
    test, train = texts[: len(texts) // 5], texts[len(texts) // 5 :]
    known = set(split_words(" ".join(train)))
    words = [word for word in split_words(" ".join(test)) if word.isalnum()]
    model = BytePairEncoder(MERGES).fit(train)
    merges = [(*pair, 0) for pair in model.merges_]
    lengths = [len(model.set_merges(merges[:size]).encode("\n".join(test))) for size in SIZES]
    separators = len(test) - 1
    return mean(w not in known for w in words), [(n - separators) / len(words) for n in lengths]


def results() -> dict[str, Any]:
    texts = corpus()
    model = BytePairEncoder(MERGES).fit(texts)
    unknown, lengths = zip(*(on_new_sentences(texts, seed) for seed in range(SPLITS)), strict=True)
    columns = list(zip(*lengths, strict=True))
    curve = [mean(column) for column in columns]
    return {
        "rounds": by_hand(),
        "sentences": len(texts),
        "words": sum(len(text.split()) for text in texts),
        "merges": len(model.merges_),
        "vocabulary": len(model.vocabulary_),
        "first": model.decode([BYTES]),
        "splits": SPLITS,
        "unknown": {"low": min(unknown), "high": max(unknown)},
        "per_word": {"bytes": curve[0], "hundred": curve[SIZES.index(100)]},
        "last": {"low": min(columns[-1]), "high": max(columns[-1])},
        "cuts": {word: cut(model, f" {word}") for word in SAMPLES},
        "polish": len(model.encode("Mama kupiła kotkowi żółty sweter.")),
        "english": len(model.encode("Mum bought the kitten a yellow sweater.")),
        "curve": kit.chart(
            kit.line(SIZES, curve),
            kit.dots(SIZES, curve, opacity=1),
            x=kit.Axis("liczba scaleń", 0, MERGES),
            y=kit.Axis("tokeny na słowo", 0, 7),
            height=220,
            alt="Liczba tokenów na słowo spada najpierw stromo, a potem coraz wolniej.",
        ),
    }


if __name__ == "__main__":
    pprint(results())
