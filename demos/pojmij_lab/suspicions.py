"""Laboratorium: uwagi o wyciekach. Tam, gdzie dane ich nie dowodzą, mówimy tylko, co widać."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import accumulate

import pojmij_kit as kit
from pojmij_lab.analysis import Findings
from pojmij_lab.choices import Objection
from pojmij_lab.features import Feature
from pojmij_lab.targets import MIN_ROWS, Target
from pojmij_lab.wording import quoted

LEAKS = "wyciek-danych", "Czym jest wyciek danych"
EXPLAINED = 4
# Części błędu modelu odniesienia.
NEARLY_SOLVED, SOLVED = 0.15, 0.01
NEARLY_ALL = 0.9
FEW_COLUMNS = 3
STRAYS = 0.02


def leak_notes(objections: Mapping[str, Objection], ticked: tuple[str, ...]) -> kit.View:
    leaks = {each: set(each.columns) <= set(ticked) for each in objections.values() if each.reason}
    ordered = sorted(leaks, key=lambda leak: not leaks[leak])
    notes = [_leak_note(leak, is_used=leaks[leak]) for leak in ordered[:EXPLAINED]]
    if rest := dict.fromkeys(name for leak in ordered[EXPLAINED:] for name in leak.columns):
        notes.append(kit.note(f"Etykietę zdradzają też: {quoted([*rest])}.", tone="orange"))
    return notes


def _leak_note(leak: Objection, *, is_used: bool) -> kit.Item:
    if is_used:
        ticked = "Obie są zaznaczone" if len(leak.columns) > 1 else "Jest zaznaczona"
        advice = f"{ticked}, więc wyniki mogą być zawyżone."
    elif len(leak.columns) > 1:
        advice = "Dlatego zaznacz z nich tylko te, które naprawdę znasz przed etykietą."
    else:
        advice = "Dlatego jest odznaczona. Zaznacz ją, jeśli naprawdę znasz ją przed etykietą."
    text = f"Możliwy wyciek: {leak.reason}. {advice}"
    return kit.note(text, tone="red" if is_used else "orange", link=LEAKS)


def too_easy(found: Findings, suspected: frozenset[str]) -> kit.View:
    """Kolumny, które rozstrzygają prawie wszystko. O tych z `suspected` strona już mówi."""
    sentences = []
    if (names := _decisive(found)) and suspected.isdisjoint(names):
        which = "decydują kolumny" if len(names) > 1 else "decyduje kolumna"
        sentences.append(f"O prawie całym wyniku {which} {quoted(names)}.")
    target = found.examples.target
    lone = {
        label: feature.name
        for feature in reversed(found.ranked_features())
        if feature.is_numeric and len(target.classes) > 2 and feature.name not in suspected
        for label in _classes_apart(feature, target)
    }
    for label, name in sorted(lone.items())[:EXPLAINED]:
        kind = quoted([target.classes[label]])
        sentences.append(f"Do rozpoznania klasy {kind} wystarcza kolumna {quoted([name])}.")
    advice = "Upewnij się, że te wartości znasz przed etykietą."
    return [kit.note(" ".join([*sentences, advice]), link=LEAKS)] if sentences else []


def _decisive(found: Findings) -> list[str]:
    """Kilka cech, które dają wynik prawie bezbłędny, albo dowolnie wiele, gdy błędów nie ma."""
    left, baseline = found.best.loss, found.scores[0].loss
    growths = sorted((growth for growth in found.importances or () if growth > 0), reverse=True)
    if left > NEARLY_SOLVED * baseline or not growths or len(found.examples.features) == 1:
        return []
    count = bisect_left(list(accumulate(growths)), NEARLY_ALL * sum(growths)) + 1
    # Cechy, które się dublują, mają małą ważność, więc żadna z nich sama nie decyduje.
    matter = sum(growths[:count]) >= (baseline - left) / 2
    is_telling = matter and (count <= FEW_COLUMNS or left <= SOLVED * baseline)
    return [each.name for each in found.ranked_features()[:count]] if is_telling else []


def _classes_apart(feature: Feature, target: Target) -> Iterator[int]:
    """Klasy, które mają w tej kolumnie przedział prawie tylko dla siebie."""
    by_class = defaultdict(list)
    for value, label in zip(*target.beside(feature), strict=True):
        if value is not None:
            by_class[label].append(value)
    everyone = sorted(value for values in by_class.values() for value in values)
    for label, values in by_class.items():
        values.sort()
        strays = int(STRAYS * len(values))
        low, high = values[strays], values[-1 - strays]
        inside, own = (
            bisect_right(each, high) - bisect_left(each, low) for each in (everyone, values)
        )
        if len(values) >= MIN_ROWS and inside - own <= strays and len(by_class) > 1:
            yield label
