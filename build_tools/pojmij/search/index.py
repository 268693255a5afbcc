"""The index as files: one entry at a fixed address, which names all the content-hashed others."""

import heapq
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from pojmij.cache import Cache, digest, generator_digest
from pojmij.json_text import compact_json
from pojmij.library import Library
from pojmij.search.records import Record, WordCounts, records_of
from pojmij.search.words import LETTERS, WORD, fold

FOLDER = "assets/search/"
ENTRY = "index.json"
SHARD_BYTES = 12_000
SPELLING_WORDS = 8_000
SHORTEST_CORRECTION = 4

Postings = dict[str, list[int]]
"""For each word: a page's number, the word's weight there, the next page's number, and so on."""


def build_index(library: Library, cache: Cache) -> dict[str, bytes]:
    """The files of `FOLDER`, by name."""
    files: dict[str, bytes] = {}

    def add(content: bytes) -> str:
        name = digest(content)[:12]
        files[f"{name}.json"] = content
        return name

    text: Postings = defaultdict(list)
    names: Postings = defaultdict(list)
    records = records_of(library)
    pages = [add(record.as_json()) for record in records]
    counted = _counted(dict(zip(pages, records, strict=True)), cache)
    for number, (page, record) in enumerate(zip(pages, records, strict=True)):
        words, counts = counted[page]
        for word, count in zip(words.split(), counts, strict=True):
            text[word] += number, count
        for word, share in record.name_shares().items():
            names[word] += number, share

    entry = {
        "word": WORD,
        "letters": LETTERS,
        "pages": [[page, sum(counted[page].counts)] for page in pages],
        "asides": [number for number, record in enumerate(records) if record.is_aside],
        "text": [[first, add(shard)] for first, shard in _shards(text)],
        "names": [[first, add(shard)] for first, shard in _shards(names)],
        "spelling": add(compact_json(_spelling(names, text))),
        "synonyms": add(compact_json(_synonyms())),
    }
    return {**files, ENTRY: compact_json(entry)}


def write_index(files: dict[str, bytes], site: Path) -> None:
    folder = site / FOLDER
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / name).write_bytes(content)


def _counted(records: dict[str, Record], cache: Cache) -> dict[str, WordCounts]:
    """Records go by a digest of their content, so only an edited page is read again."""
    return cache.remember_each(
        digest(generator_digest("search"), "words"), records, Record.word_counts
    )


def _shards(postings: Postings) -> Iterator[tuple[str, bytes]]:
    """Alphabetical ranges, each with its first folded word: a word's forms lie side by side."""
    shard: Postings = {}
    first, size = "", 0
    folds = dict(zip(postings, fold("\n".join(postings)).split("\n"), strict=False))
    for folded, spellings in groupby(sorted(folds, key=folds.__getitem__), folds.__getitem__):
        if size > SHARD_BYTES:
            yield first, compact_json(shard)
            shard, first, size = {}, folded, 0
        for word in spellings:
            shard[word] = postings[word]
            size += len(word) + 3 * len(postings[word])  # about 3 bytes a number
    yield first, compact_json(shard)


def _synonyms() -> list[list[str]]:
    lines = Path(__file__).with_name("synonyms.txt").read_text("utf-8").splitlines()
    return [line.split(", ") for line in lines if line and not line.startswith("#")]


def _spelling(names: Postings, text: Postings) -> dict[str, list[str]]:
    """The words that a typo may be corrected to, the widespread ones first to be chosen."""
    words = [word for word in text if len(word) >= SHORTEST_CORRECTION and word.isalpha()]
    chosen = heapq.nlargest(SPELLING_WORDS, words, lambda word: (word in names, len(text[word])))
    return {
        "names": sorted(word for word in chosen if word in names),
        "text": sorted(word for word in chosen if word not in names),
    }
