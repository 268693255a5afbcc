"""Generowanie tekstu: policz rozkład następnego tokenu, wylosuj jeden, dopisz go i powtórz."""

import re
from collections.abc import Iterator, Sequence
from heapq import nlargest
from random import Random
from typing import Annotated

import pojmij_kit as kit
from lessons.jezyk.ngrams import ORDER, SIGNS, last_sentence, model
from lessons.shares import share
from pojmij_kit.polish import shorten
from pojmij_ml.language_model import START, UNKNOWN, with_temperature
from pojmij_ml.tokenization import split_words

Shares = dict[str, float]


def forecast(tokens: Sequence[str], n: int, temperature: float) -> Shares:
    shares = model(n).distribution(last_sentence(tokens))
    del shares[UNKNOWN]  # słowa spoza słownika nie da się napisać
    return with_temperature(shares, temperature)


@kit.process
def writing(text: str, n: int, temperature: float, seed: int) -> Iterator[tuple[str, ...]]:
    tokens, random = tuple(split_words(text)), Random(seed)
    while True:
        yield tokens
        shares = forecast(tokens, n, temperature)
        tokens += tuple(random.choices(list(shares), list(shares.values())))


BARS, LINES, WIDTH, LIMIT = 6, 3, 40, 1000


@kit.demo(
    "Co będzie dalej?",
    task="Klikaj słupki, żeby wybierać słowa, albo naciśnij „Odtwórz”, żeby losował model. "
    "Przy jakiej temperaturze tekst traci sens?",
    presets={
        "Zawsze faworyt": {"temperature": 0, "step": 20},
        "Gorąco": {"temperature": 1.8, "step": 20},
        "Bez kontekstu": {"n": 1, "step": 20},
    },
    folded=["n", "seed"],
)
def next_token(
    text: Annotated[str, kit.Text("Początek tekstu", limit=LIMIT)] = "Wieczorem babcia pije",
    step: Annotated[int, kit.Play("Wylosowane tokeny", 0, 20, interval=700)] = 0,
    temperature: Annotated[float, kit.Slider("Temperatura T", 0, 2, 0.1)] = 1,
    n: Annotated[int, ORDER] = 3,
    seed: Annotated[int, kit.Seed()] = 0,
) -> kit.View:
    history = writing(text, n, temperature, seed).at(step).history
    tokens, given = history[-1], len(history[0])
    shares, plain = forecast(tokens, n, temperature), forecast(tokens, n, 1)
    best = nlargest(BARS, plain, key=plain.__getitem__)
    return [
        kit.chart(
            tiles(tokens, given, window=min(n - 1, len(last_sentence(tokens)))),
            bars(tokens, best, shares, plain),
            x=kit.Axis("", 0, WIDTH, hidden=True),
            y=kit.Axis("", BARS + 0.5, -LINES - 0.9, hidden=True),
            height=360,
            alt=f"Tekst: {joined(tokens[-20:])} Najbardziej prawdopodobne następne tokeny: "
            f"{', '.join(f'„{token}” {share(shares[token])}' for token in best)}.",
        ),
        kit.note(story(last_sentence(tokens), n) + effect(temperature)),
        *([kit.note(f"Model dopisał: {joined(tokens[given:])}")] if step else []),
    ]


def story(sentence: Sequence[str], n: int) -> str:
    context = model(n).contexts(sentence)[-1]
    if n == 1:
        return "Model nie patrzy na kontekst. Słupki to częstości tokenów w całym korpusie."
    if not context:
        return (
            f"Po tokenie „{shorten(sentence[-1])}” nic w korpusie nie stoi, więc model zdaje "
            "się na same częstości tokenów."
        )
    if context == (START,):
        return "Zaczyna się nowe zdanie. Słupki pokazują, od czego zaczynały się zdania korpusu."
    times = kit.plural(model(n).totals_[context], "raz", "razy", "razy")
    seen = joined([token for token in context if token != START])
    where = " na początku zdania" if context[0] == START else ""
    shortened = len(context) < min(n - 1, len(sentence))
    return (
        "Całego kontekstu nie ma w korpusie, więc model go skraca. " * shortened
        + f"Kontekst „{seen}” wystąpił w korpusie {times}{where}. "
        + "Model łączy to, co stało po nim, z podpowiedzią krótszego kontekstu."
    )


def effect(temperature: float) -> str:
    if temperature == 0:
        return " Przy T = 0 faworyt bierze wszystko."
    if temperature == 1:
        return ""
    return f" Temperatura {'wyostrza' if temperature < 1 else 'spłaszcza'} ten rozkład."


def joined(tokens: Sequence[str]) -> str:
    text = re.sub(r" (?=[.,?!])", "", " ".join(tokens))
    return re.sub(r"(?<=[.?!] )\w", lambda letter: letter[0].upper(), text)


def tiles(tokens: Sequence[str], given: int, window: int) -> list[kit.Mark]:
    """Ostatnie wiersze tekstu. Ramka otacza tokeny, które model widzi."""
    # Zwykłej kropki prawie nie widać na kafelku.
    names = [*("•" if token == "." else shorten(token, 20) for token in tokens), "___"]
    line, left, placed = 0, 0.0, []
    for at, name in enumerate(names):
        if left + len(name) + 1.5 > WIDTH:
            line, left = line + 1, 0
        placed.append((at, left, left + len(name) + 1.5, line))
        left += len(name) + 1.9
    placed = [tile for tile in placed if tile[-1] > line - LINES]
    ats, lefts, rights, rows = zip(*placed, strict=True)
    ys = [row - line - 1.4 for row in rows]
    lows, highs = [y - 0.4 for y in ys], [y + 0.4 for y in ys]
    tones: list[kit.Tone] = ["blue" if given <= at < len(tokens) else "gray" for at in ats]
    seen = slice(-window - 1, -1)
    edges = (lefts[seen], rights[seen], lows[seen], highs[seen])
    return [
        kit.boxes(lefts, rights, lows, highs, tone=tones, opacity=0.2),
        kit.boxes(*edges, tone="orange", outline=True, label="okno kontekstu"),
        kit.labels([(a + b) / 2 for _, a, b, _ in placed], ys, [names[at] for at in ats]),
    ]


def bars(tokens: Sequence[str], best: list[str], shares: Shares, plain: Shares) -> list[kit.Mark]:
    def ends(of: Shares) -> list[float]:
        top = [of[token] for token in best]
        return [*top, sum(p for token, p in of.items() if token not in best)]

    start, length, rows = 11, 22, range(BARS + 1)
    lows, highs = [row - 0.38 for row in rows], [row + 0.38 for row in rows]
    tips, marks = ([start + length * p for p in ends(each)] for each in (shares, plain))
    longer = [joined([*tokens, token])[-LIMIT:] for token in best]
    clicks = {"text": longer, "step": [0] * BARS}
    tones: list[kit.Tone] = ["blue" if row < BARS else "gray" for row in rows]
    names = [f"({SIGNS[token]})" if token in SIGNS else token for token in best]
    before = kit.segments(marks, lows, marks, highs, tone="ink", label="przy T = 1")
    return [
        kit.boxes(start, tips, lows, highs, tone=tones, opacity=0.75),
        *([] if shares == plain else [before]),
        kit.labels(start, rows, [*names, "cała reszta"], anchor="end", dx=-6),
        kit.labels(WIDTH, rows, list(map(share, ends(shares))), anchor="end", dx=-4),
        kit.boxes(0, WIDTH, lows[:-1], highs[:-1], tone="gray", opacity=0.06, sets=clicks),
    ]
