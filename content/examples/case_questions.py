"""Mechanizm uwagi: rachunek dla trzech słów i głowica, która uczy się odpowiadać na pytania."""

import random
from itertools import islice
from pprint import pprint
from typing import Any, NamedTuple

import numpy as np

from pojmij_ml.arrays import Array
from pojmij_ml.attention import Head, attend, feature_rows, train_head, word_features

STEPS, RUNS, TRAINING, TEST = 200, 5, 2000, 400
QUESTIONS = ["kto?", "komu?", "kogo?", "z kim?"]


def declined(text: str) -> list[list[str]]:
    return [noun.split() for noun in text.split(",")]


# Mianownik, celownik, biernik i narzędnik, w kolejności pytań.
NOUNS = declined(
    """babcia babci babcię babcią, mama mamie mamę mamą, tata tacie tatę tatą,
    siostra siostrze siostrę siostrą, ciocia cioci ciocię ciocią, córka córce córkę córką,
    wnuczka wnuczce wnuczkę wnuczką, sąsiadka sąsiadce sąsiadkę sąsiadką,
    lekarka lekarce lekarkę lekarką, kolega koledze kolegę kolegą, krowa krowie krowę krową,
    koza kozie kozę kozą, dziadek dziadkowi dziadka dziadkiem, wnuk wnukowi wnuka wnukiem,
    brat bratu brata bratem, syn synowi syna synem, wujek wujkowi wujka wujkiem,
    sąsiad sąsiadowi sąsiada sąsiadem, lekarz lekarzowi lekarza lekarzem,
    uczeń uczniowi ucznia uczniem, kot kotu kota kotem, pies psu psa psem,
    koń koniowi konia koniem, ptak ptakowi ptaka ptakiem"""
)
STRANGERS = declined(
    """smok smokowi smoka smokiem, rycerz rycerzowi rycerza rycerzem, król królowi króla królem,
    pirat piratowi pirata piratem, wróżka wróżce wróżkę wróżką, żyrafa żyrafie żyrafę żyrafą,
    sowa sowie sowę sową, aktorka aktorce aktorkę aktorką"""
)
VERBS = ["pokazuje", "przedstawia", "opisuje", "rysuje", "daje", "przynosi"]
EXTRAS = ["dziś", "rano", "teraz", "znowu", "chętnie", "często"]


def words_of(nouns: list[list[str]]) -> list[str]:
    return [*(form for noun in nouns for form in noun), *QUESTIONS, *VERBS, *EXTRAS, "z"]


FEATURES = sorted(
    {f for word in words_of(NOUNS) if word not in QUESTIONS for f in word_features(word)}
    | set(QUESTIONS)
)


class Task(NamedTuple):
    words: Array
    questions: Array
    sentences: Array
    answers: Array
    places: Array
    """Gdzie w zdaniu stoi słowo z odpowiedzią. Służy tylko do oceny: model tego nie dostaje."""


def task(nouns: list[list[str]], size: int, seed: int) -> Task:
    """Zdania z szablonu: cztery rzeczowniki, czasownik i przysłówek, w losowym szyku."""
    draw, words, rows = random.Random(seed), words_of(nouns), []
    number = {word: at for at, word in enumerate(words)}
    for _ in range(size):
        cast, case = draw.sample(range(len(nouns)), 4), draw.randrange(4)
        forms = [nouns[noun][role] for role, noun in enumerate(cast)]
        phrases = [*forms[:3], f"z {forms[3]}", draw.choice(VERBS), draw.choice(EXTRAS)]
        sentence = " ".join(draw.sample(phrases, len(phrases))).split()
        numbers = [number[word] for word in sentence]
        rows.append((number[QUESTIONS[case]], numbers, cast[case], sentence.index(forms[case])))
    return Task(feature_rows(words, FEATURES), *map(np.array, zip(*rows, strict=True)))


def heads(seed: int) -> list[Head]:
    """Głowica przed uczeniem i po każdym kroku."""
    words, *examples, _ = task(NOUNS, TRAINING, seed)
    return list(islice(train_head(words, examples, random_state=seed), STEPS + 1))


def by_hand() -> dict[str, Any]:
    keys, ages = [[2, 0], [0, 2], [-1, -1]], [[70], [10], [4]]
    asked = {"whom": [0, 2], "nothing": [0, 0], "loud": [0, 4]}
    found = {name: attend([query], [keys], [ages]) for name, query in asked.items()}
    return {
        name: {
            "products": np.dot(keys, asked[name]),
            "scores": each.scores[0],
            "powers": np.exp(each.scores[0]),
            "total": np.exp(each.scores[0]).sum(),
            "weights": each.weights[0],
            "age": each.output[0, 0],
        }
        for name, each in found.items()
    }


def results() -> dict[str, Any]:
    runs = []
    for seed in range(RUNS):
        head = heads(seed)[-1]
        test, new = task(NOUNS, TEST, RUNS + seed), task(STRANGERS, TEST, RUNS + seed)
        read, blind = head.read(*test[:3]), head._replace(W_q=0 * head.W_q).read(*test[:3])
        runs.append(
            {
                "accuracy": (read.output.argmax(axis=1) == test.answers).mean(),
                "blind": (blind.output.argmax(axis=1) == test.answers).mean(),
                "strangers": (head.read(*new[:3]).weights.argmax(axis=1) == new.places).mean(),
            }
        )
    spreads = {
        name: {"low": min(run[name] for run in runs), "high": max(run[name] for run in runs)}
        for name in runs[0]
    }
    return {
        "hand": by_hand(),
        "runs": RUNS,
        "steps": STEPS,
        "training": TRAINING,
        "nouns": len(NOUNS),
        "unseen": len(STRANGERS),
        "size": head.E.shape[1],
        "parameters": sum(W.size for W in head),
        **spreads,
    }


if __name__ == "__main__":
    pprint(results())
