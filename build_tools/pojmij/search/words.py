"""What counts as a word. The index carries `WORD` and `LETTERS`, so the browser cuts text alike."""

import re
import sys
from collections.abc import Iterator
from functools import cache
from itertools import chain

from anyascii import anyascii

MAX_WORD_LENGTH = 40
WORD = "[0-9a-zß-öø-ſά-ώа-џ]+"
"""Matches lower-case text, in Python and in JavaScript."""
LETTERS = {
    letter: anyascii(letter)[0].lower()
    for letter in map(chr, range(ord("À"), ord("ſ") + 1))
    if letter.isalpha()
}
"""One plain letter for each accented one, so that folding keeps positions in a text."""

_FOLDING = str.maketrans(LETTERS)
_WORD = re.compile(WORD)
_COMPOUND = re.compile(f"{WORD}(?:[-_'’]{WORD})*")
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")


def fold(word: str) -> str:
    return word.translate(_FOLDING)


def plain_words(text: str) -> list[str]:
    return _WORD.findall(text.lower())


def searchable_words(text: str) -> Iterator[str]:
    """Every word, and the other ways to type an identifier: `TF-IDF` gives tf, idf and tfidf."""
    return chain.from_iterable(map(_spellings, text.split()))


@cache
def _spellings(chunk: str) -> tuple[str, ...]:
    lower = chunk.lower()
    words = _WORD.findall(lower)
    if len(words) > 1:
        words += ("".join(plain_words(each)) for each in _COMPOUND.findall(lower))
    if chunk[1:] != lower[1:]:
        for name in re.findall(f"[A-Za-z]{{2,{MAX_WORD_LENGTH}}}", chunk):
            humps = _HUMP.sub(" ", name).lower().split()  # StratifiedKFold: also k, fold, kfold
            words += [*humps, *("".join(humps[at:]) for at in range(1, len(humps)))]
    if len(words) > 1 or len(lower) > MAX_WORD_LENGTH:
        words = [word for word in dict.fromkeys(words) if len(word) <= MAX_WORD_LENGTH]
    # Interned words are compared by identity, which speeds up all the counting.
    return tuple(map(sys.intern, words))
