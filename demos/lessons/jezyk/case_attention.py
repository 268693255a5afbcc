"""Wyuczona głowica uwagi: pytanie wyszukuje w zdaniu słowo we właściwym przypadku."""

from functools import lru_cache
from typing import Annotated

import numpy as np

import pojmij_kit as kit
from lessons.jezyk.drawing import captions, message
from lessons.shares import share
from pojmij_kit.polish import shorten
from pojmij_ml.attention import Attention, Head, feature_rows
from pojmij_ml.tokenization import split_words

QUESTIONS = ["kto?", "komu?", "kogo?", "z kim?"]
CASES = ["mianownik", "celownik", "biernik", "narzędnik"]
STAGES, MOST, REACH, HEIGHT = (0, 20, 30, 40, 50, 200), 8, 6.5, 420


def ask(question: str, words: list[str], step: int) -> Attention:
    features, head = trained(step)
    rows = feature_rows([question, *words], features)
    # Wiersz 0 daje zapytanie, a pozostałe dają klucze i wartości.
    return head.read(rows, np.array([0]), np.array([range(1, len(rows))]))


@kit.demo(
    "Kto, komu, kogo?",
    task="Zmieniaj pytanie i szyk zdania. Potem wpisz rzeczownik, którego model nie zna, "
    "na przykład „smokowi” albo „wróżkę”.",
    presets={
        "Inny szyk": {"text": "Kota wnukowi pokazuje dziś babcia z dziadkiem."},
        "Obce słowa": {"text": "Rycerz z królem przedstawia smokowi wróżkę."},
        "Brak odpowiedzi": {"text": "Mama rysuje konia."},
    },
)
def case_attention(
    question: Annotated[str, kit.Choice("Pytanie", QUESTIONS)] = "komu?",
    text: Annotated[str, kit.Text("Zdanie", lines=2, limit=1000)] = (
        "Babcia z dziadkiem pokazuje dziś wnukowi kota."
    ),
    step: Annotated[int, kit.Steps("Kroki uczenia", STAGES)] = 200,
) -> kit.View:
    typed = [word for word in split_words(text) if word.isalnum()]
    if not (words := typed[:MOST]):
        return [message("Wpisz zdanie.", HEIGHT), kit.note("Uwaga potrzebuje choć jednego słowa.")]
    found, names = ask(question, words, step), [shorten(word, 13) for word in words]
    weights = found.weights[0].tolist()
    chosen, answer = int(found.weights.argmax()), nouns()[int(found.output.argmax())][0]
    reply = f"Model odpowiada: „{answer}”."
    if words[chosen] not in trained(step)[0]:
        reply = f"Tego słowa nie było w zbiorze treningowym, więc model zgaduje: „{answer}”."
    return [
        kit.column(plane(question, names, found, step), sentence(names, weights)),
        kit.note(
            f"Pytanie „{question}” kieruje najwięcej uwagi, {share(weights[chosen])}, "
            f"na słowo „{names[chosen]}”. {reply}"
            + (f" Czytamy tylko pierwszych {MOST} słów." if len(typed) > MOST else "")
        ),
    ]


def nouns() -> list[list[str]]:
    return [forms.split() for forms in kit.load("case_head").classes]


@lru_cache
def trained(step: int) -> tuple[list[str], Head]:
    """Nazwy cech i parametry głowicy po tylu krokach. Uczenie odbyło się przy budowie strony."""
    data, matrices = kit.load("case_head"), ("W_q", "W_k", "W_v")
    rows = [(name, row[1:]) for name, row in zip(data.texts, data.X, strict=True) if row[0] == step]
    embeddings = {name: row for name, row in rows if name not in matrices}
    W_q, W_k, W_v = (np.array([row for name, row in rows if name == W]).T for W in matrices)
    return list(embeddings), Head(np.array(list(embeddings.values())), W_q, W_k, W_v)


@lru_cache
def known_keys(step: int) -> list[list[list[float]]]:
    """Klucze znanych rzeczowników, przypadek po przypadku. Model tego podziału nie dostał."""
    cases = (ask("", list(words), step).keys[0] for words in zip(*nouns(), strict=True))
    return [keys.clip(-REACH, REACH).tolist() for keys in cases]


def sentence(names: list[str], weights: list[float]) -> kit.Item:
    """Zdanie, w którym słowo jest tym mocniej podświetlone, im większą ma wagę."""
    pairs = zip(names, weights, strict=True)
    return kit.words([kit.word(name, tone="red", strength=w, tag=share(w)) for name, w in pairs])


def plane(question: str, names: list[str], found: Attention, step: int) -> kit.Item:
    keys, (x, y) = found.keys[0].clip(-REACH, REACH), found.queries[0]
    axis, weights = kit.Axis("", -REACH, REACH, hidden=True), found.weights[0]
    known = [key for keys in known_keys(step) for key in keys]
    cases = [case for case, keys in enumerate(known_keys(step)) for _ in keys]
    shaft = [[x * part, y * part] for part in kit.linspace(0, 1, 8)]
    tags = [
        f"{name} {share(w)}" if w > 0.3 else name for name, w in zip(names, weights, strict=True)
    ]
    return kit.chart(
        kit.boxes(-REACH, REACH, -REACH, REACH, tone="gray", opacity=0.06),
        kit.class_dots(known, cases, names=CASES, opacity=0.5),
        kit.dots(*keys.T, size=18 * weights**0.5, tone="ink", opacity=0.15),
        kit.dots(*keys.T, size=3.5, tone="ink", opacity=1),
        kit.arrows(0, 0, x, y, tone="red", width=2.5, label=f"zapytanie „{question}”"),
        captions(tags, keys.tolist(), REACH, avoid=[*shaft, *known]),
        x=axis,
        y=axis,
        equal=True,
        height=HEIGHT,
        alt=f"Klucze słów na płaszczyźnie po {step} krokach uczenia. Zapytanie „{question}” "
        f"najlepiej pasuje do klucza słowa „{names[int(weights.argmax())]}”.",
    )
