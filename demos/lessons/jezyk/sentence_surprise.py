"""Perpleksja: im mniejsze prawdopodobieństwa model dał tokenom tekstu, tym jest większa."""

from math import exp, log
from typing import Annotated

import pojmij_kit as kit
from lessons.jezyk.drawing import message
from lessons.jezyk.ngrams import ORDER, SIGNS, last_sentence, model
from lessons.shares import share
from pojmij_kit.polish import shorten
from pojmij_ml.tokenization import split_words

SHOWN, HEIGHT = 12, 300


@kit.demo(
    "Co zaskoczy model?",
    task="Zmień „do” na „od” albo „pracy” na „praca”. Potem ułóż poprawne zdanie, które zaskoczy "
    "model bardziej niż błędne.",
    presets={
        "Pomieszany szyk": {"text": "Do babcia rowerem pracy jedzie."},
        "Nieznane słowo": {"text": "Babcia jedzie do pracy hulajnogą."},
    },
)
def sentence_surprise(
    text: Annotated[str, kit.Text("Twoje zdanie", lines=2, limit=1000)] = (
        "Babcia jedzie do pracy rowerem."
    ),
    n: Annotated[int, ORDER] = 2,
) -> kit.View:
    tokens = split_words(text)
    if not tokens:
        return [message("Wpisz zdanie.", HEIGHT), kit.note("Bez tokenów nie ma czego oceniać.")]
    losses = [
        -log(model(n).probability(token, last_sentence(tokens[max(0, at - n) : at])))
        for at, token in enumerate(tokens)
    ]
    average = sum(losses) / len(losses)
    worst = shorten(tokens[losses.index(max(losses))])
    unknown = any(token not in model(n).vocabulary_ for token in tokens)
    return [
        picture(tokens[:SHOWN], losses[:SHOWN], average, n),
        kit.note(
            f"Średnia strata to {kit.number(average, 2)}, więc perpleksja wynosi "
            f"{kit.number(exp(average), 1)}. Największe zaskoczenie: „{worst}”."
            + (" Wynik zawyżają tokeny, których nie było w korpusie." if unknown else "")
            + (f" Wykres mieści pierwszych {SHOWN} tokenów." if len(tokens) > SHOWN else "")
        ),
    ]


def picture(tokens: list[str], losses: list[float], average: float, n: int) -> kit.Item:
    rows, names = (
        range(len(tokens)),
        [f"({SIGNS[t]})" if t in SIGNS else shorten(t, 14) for t in tokens],
    )
    odd = [row for row in rows if tokens[row] not in model(n).vocabulary_]

    def bars(chosen: list[int], tone: kit.Tone, label: str) -> kit.Mark:
        ends = [losses[row] for row in chosen]
        lows, highs = [row - 0.36 for row in chosen], [row + 0.36 for row in chosen]
        return kit.boxes(0, ends, lows, highs, tone=tone, label=label if chosen and odd else None)

    end = 1.45 * max(10, average, *losses)
    chances = [
        f"P = {share(exp(-loss))}".replace("= <", "< ").replace("= >", "> ") for loss in losses
    ]
    return kit.chart(
        kit.boxes(
            0, end, [r - 0.36 for r in rows], [r + 0.36 for r in rows], tone="gray", opacity=0.06
        ),
        bars([row for row in rows if row not in odd], "blue", "token z korpusu"),
        bars(odd, "orange", "token nieznany"),
        kit.rule(x=average, tone="ink", label="średnia strata"),
        kit.labels(end, rows, chances, anchor="end", dx=-4),
        x=kit.Axis(
            "zaskoczenie, czyli strata −ln P", 0, end, ticks=range(0, int(end / 1.4) + 1, 5)
        ),
        y=kit.Axis("", max(len(tokens), 6) - 0.5, -0.5, ticks=dict(enumerate(names))),
        title=f"Perpleksja: {kit.number(exp(average), 1)}",
        height=HEIGHT,
        alt="Strata kolejnych tokenów: "
        + "; ".join(f"„{names[row]}” {kit.number(losses[row], 1)}" for row in rows),
    )
