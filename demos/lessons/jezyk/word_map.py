"""Mapa słów: PCA spłaszcza ich wektory do dwóch wymiarów."""

from functools import lru_cache, partial
from typing import Annotated

import pojmij_kit as kit
from lessons.jezyk.drawing import captions, message
from pojmij_kit.polish import shorten
from pojmij_ml.decomposition import PCA
from pojmij_ml.embeddings import WordVectors
from pojmij_ml.tokenization import split_words

MOST, HEIGHT, REACH = 20, 440, 1.3
START = "mama tata babcia brat kot pies czerwony niebieski żółty jabłka gruszki pomidory"


@lru_cache
def vectors() -> WordVectors:
    return WordVectors(window=1).fit(kit.load("sentences").texts)


def flatten(words: list[str]) -> tuple[list[list[float]], float]:
    """Położenia słów na mapie i część wariancji, którą mapa zachowuje."""
    rows, norms = vectors().vectors_, vectors().norms_
    contexts = sorted({context for word in words for context in rows[word]})
    # Wektory o długości 1: odległość zależy wtedy tylko od podobieństwa kosinusowego.
    X = [[rows[word].get(context, 0) / norms[word] for context in contexts] for word in words]
    X = [[*row, 0] for row in X]  # kolumna zer na wypadek, gdyby kontekst był tylko jeden
    pca = PCA(2).fit(X)
    return pca.transform(X), sum(pca.explained_variance_ratio_)


@kit.demo(
    "Mapa słów",
    task="Zgadnij, gdzie wylądują słowa „koń”, „zielony” i „śliwki”, a potem dopisz je do listy.",
    presets={
        "Przypadki gramatyczne": {
            "text": "Krakowa Gdańska Poznania Krakowie Gdańsku Warszawie mamą babcią bratem"
        },
        "Czasowniki": {"text": "jedzie idzie wraca stoi leży siedzi śpi czyta pisze"},
    },
)
def word_map(
    text: Annotated[str, kit.Text("Słowa na mapie", lines=4, limit=1000)] = START,
) -> kit.View:
    typed = [word for word in dict.fromkeys(split_words(text)) if word.isalnum()]
    known = [word for word in typed if word in vectors().vectors_]
    missing = shorten(", ".join(word for word in typed if word not in known), 120)
    remarks = [kit.note(f"Za rzadkie w korpusie, by mieć wektor: {missing}")] if missing else []
    if len(known) < 3:
        advice = kit.note("Do mapy potrzeba trzech znanych słów, na przykład: kot, pies, chleb.")
        return [message("Za mało znanych słów.", HEIGHT), advice, *remarks]
    words = known[:MOST]
    points, kept = flatten(words)
    points = centred(points)
    from_left = [word for _, word in sorted(zip(points, words, strict=True))]
    axis = kit.Axis("", -REACH, REACH, hidden=True)
    return [
        kit.chart(
            kit.boxes(-REACH, REACH, -REACH, REACH, tone="gray", opacity=0.06),
            dots(words, points),
            captions(words, points, REACH),
            x=axis,
            y=axis,
            equal=True,
            height=HEIGHT,
            alt=f"Mapa słów. Od lewej: {', '.join(from_left)}.",
        ),
        kit.note(
            "Słowa o podobnych kontekstach zwykle leżą blisko siebie. Każde ma kolor tego słowa "
            "z listy, do którego jest najbardziej podobne. "
            f"Mapa zachowuje {kit.percent(kept)} wariancji ich wektorów"
            + (", więc część różnic ukrywa." if kept < 0.995 else ".")
            + (f" Mieści się na niej pierwszych {MOST} słów." if len(known) > MOST else "")
        ),
        *remarks,
    ]


@lru_cache(maxsize=4 * MOST**2)
def similarity(word: str, other: str) -> float:
    return vectors().similarity(word, other)


def groups(words: list[str]) -> list[int]:
    """Każde słowo łączy się z najbardziej podobnym. Liczymy to na pełnych wektorach."""
    group = {word: word for word in words}
    for word in words:
        twin = max((other for other in words if other != word), key=partial(similarity, word))
        group = {each: group[twin] if own == group[word] else own for each, own in group.items()}
    order = list(dict.fromkeys(group.values()))
    return [order.index(group[word]) for word in words]


def dots(words: list[str], points: list[list[float]]) -> list[kit.Mark]:
    (xs, ys), tones = zip(*points, strict=True), [kit.CLASS_TONES[n] for n in groups(words)]
    marks = [
        kit.ellipses(xs, ys, 0.17, tone=tones, width=0, opacity=0.12),
        kit.dots(xs, ys, tone=tones, size=4.5, opacity=1),
    ]
    added = [at for word, at in zip(words, points, strict=True) if word not in START.split()]
    if 0 < len(added) < len(words):
        xs, ys = zip(*added, strict=True)
        marks.append(kit.dots(xs, ys, tone="ink", shape="ring", size=7, label="dopisane słowo"))
    return marks


def centred(points: list[list[float]]) -> list[list[float]]:
    """Te same punkty, przesunięte i powiększone do kwadratu od −1 do 1."""
    (left, right), (low, high) = ((min(axis), max(axis)) for axis in zip(*points, strict=True))
    size = max(right - left, high - low, 1e-6)
    return [[(2 * x - left - right) / size, (2 * y - low - high) / size] for x, y in points]
