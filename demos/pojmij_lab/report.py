"""Laboratorium: wyniki w kolejności czytania. Pokazujemy te, które są już gotowe."""

from collections.abc import Mapping
from functools import lru_cache

import pojmij_kit as kit
from pojmij_lab import comparison, explanations
from pojmij_lab.analysis import Findings
from pojmij_lab.cases import verdict
from pojmij_lab.mistakes import mistakes
from pojmij_lab.predictions import predictions
from pojmij_lab.saving import downloads
from pojmij_lab.script import script
from pojmij_lab.sheets import Sheet
from pojmij_lab.suspicions import leak_notes, too_easy

__all__ = ["leak_notes", "report"]


def report(
    data: Sheet,
    found: Findings,
    case: Mapping[str, str],
    warnings: kit.View,
    suspected: frozenset[str] = frozenset(),
) -> kit.View:
    final = found.final
    view = [
        *_opening(found),
        *([verdict(found, final, case)] if final else []),
        *warnings,
        *_details(found, suspected),
    ]
    if not final or found.importances is None:
        return view
    text, book, *remarks = downloads(data, lambda: predictions(found, final))
    code = kit.download("Pobierz skrypt (scikit-learn)", "analiza.py", lambda: script(data, found))
    return [*view, kit.heading("Do pobrania"), kit.row(text, book, code), *remarks]


# Te dwie części nie zależą od nowego przypadku, więc wpisywanie go nie liczy ich od nowa.
@lru_cache(maxsize=1)
def _opening(found: Findings) -> kit.View:
    return [comparison.rounds_chart(found), comparison.headline(found)]


@lru_cache(maxsize=1)
def _details(found: Findings, suspected: frozenset[str]) -> kit.View:
    if len(found.scores) == 1:
        return []
    view = [comparison.figures(found), *too_easy(found, suspected), comparison.ranking(found)]
    if not found.final:
        return view
    view += [
        comparison.noise(found),
        *comparison.about_the_data(found),
        kit.heading("Gdzie myli się najlepszy model"),
        *mistakes(found),
    ]
    if found.sketch:
        view += [kit.heading("Od czego zależy odpowiedź")]
        view += explanations.small_tree(found, *found.sketch)
        view += explanations.telling_words(found, found.sketch[0])
    if found.importances is not None:
        view += explanations.importance(found, found.importances)
    return view
