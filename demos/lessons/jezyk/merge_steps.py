"""Kodowanie par bajtów: tekst zaczyna jako bajty, a wyuczone scalenia sklejają je w tokeny."""

from functools import lru_cache
from typing import Annotated

import pojmij_kit as kit
from lessons.jezyk.bricks import HEIGHT, beginning, spell, wall
from lessons.jezyk.drawing import message
from pojmij_ml.tokenization import BYTES, BytePairEncoder, Pair

LAST_STEP, LISTED = 40, 150


@lru_cache
def tokenizer() -> BytePairEncoder:
    return BytePairEncoder().set_merges(kit.load("merges").X)


@kit.demo(
    "Od bajtów do tokenów",
    task="Wpisz własne zdanie i naciśnij „Odtwórz”. Znajdź długie słowo, które zostanie jednym "
    "tokenem, i krótkie, które rozsypie się na kilka. Czy spacja przed słowem coś zmienia?",
    presets={
        "Odmiana": {"text": "Mój dom, domu, domem, domami, domek", "step": LAST_STEP},
        "Po angielsku": {"text": "Mum bought the kitten a yellow sweater.", "step": LAST_STEP},
        "Emoji i liczby": {"text": "Żyrafa 🦒 ma 2027 cętek!", "step": LAST_STEP},
    },
)
def merge_steps(
    step: Annotated[int, kit.Play("Numer kroku", 0, LAST_STEP, interval=500)] = 0,
    text: Annotated[str, kit.Text("Twój tekst", lines=2, limit=1000)] = (
        "Mama kupiła kotkowi żółty sweter."
    ),
) -> kit.View:
    if not text:
        return [message("Wpisz dowolny tekst.", HEIGHT), kit.note("Pusty tekst to zero tokenów.")]
    drawn = beginning(text)
    # Tokenizator zna scalenia z korpusu. Tu oglądamy tylko te, które pasują do tekstu.
    pairs, states = zip(*tokenizer().steps(drawn), strict=True)
    last = len(states) - 1
    step = last if step == LAST_STEP else min(step, last)
    count = sum(map(len, states[step]))
    cut = "" if drawn == text else " Rysunek mieści tylko początek tekstu."
    readout = f"{step} (ostatni)" if step == last else str(step)
    return [
        wall(states, step, tokenizer().vocabulary_),
        kit.note(story(pairs[step], count, is_last=step == last) + cut),
        *whole_text(text),
        kit.adjust("step", value=min(step, LAST_STEP), readout=readout, ended=step == last),
    ]


def story(pair: Pair | None, count: int, *, is_last: bool) -> str:
    model, tokens = tokenizer(), kit.plural(count, "token", "tokeny", "tokenów")
    ending = " Żadne scalenie już nie pasuje." if is_last else ""
    if pair is None:
        return f"Na początku każdy bajt to osobny token, więc mamy {tokens}.{ending}"
    new = model.merges_[pair]
    left, right, joined = (spell(model.vocabulary_[token]) for token in (*pair, new))
    return (
        f"Scalenie nr {new - BYTES + 1}: „{left}” i „{right}” dają „{joined}”. W korpusie ta para "
        f"wystąpiła {model.counts_[new - BYTES]} razy. Mamy teraz {tokens}.{ending}"
    )


@lru_cache(maxsize=4)
def whole_text(text: str) -> list[kit.Item]:
    """To, co na końcu dostaje model: numery tokenów."""
    tokens = tokenizer().encode(text)
    count = kit.plural(len(tokens), "token", "tokeny", "tokenów")
    pieces = [
        kit.word(spell(tokenizer().vocabulary_[token]), tone="blue", strength=0.4, tag=str(token))
        for token in tokens[:LISTED]
    ]
    return [
        kit.heading(f"Na końcu model dostaje {count} z numerami"),
        kit.words([*pieces, *([kit.word("…")] if len(tokens) > LISTED else [])]),
    ]
