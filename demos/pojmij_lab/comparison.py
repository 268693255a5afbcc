"""Laboratorium: który model wypadł najlepiej i czy ta przewaga coś znaczy."""

from functools import lru_cache

import pojmij_kit as kit
from pojmij_lab.analysis import Findings
from pojmij_lab.examples import Examples
from pojmij_lab.folds import FOLDS
from pojmij_lab.models import recipes
from pojmij_lab.scores import Score, is_clearly_better
from pojmij_lab.suspicions import LEAKS
from pojmij_lab.wording import capital, decimals, listing, points, quoted

CROSS_VALIDATION = "walidacja-krzyzowa", "Jak działa walidacja krzyżowa"


def shown(found: Findings, loss: float) -> float:
    return loss if found.examples.target.is_number else 1 - loss


def written(found: Findings, loss: float) -> str:
    if found.examples.target.is_number:
        return kit.number(loss, decimals(found.scores[0].loss))
    return kit.percent(1 - loss, 1)


def spread(found: Findings, score: Score) -> str:
    is_number = found.examples.target.is_number
    return "±\u00a0" + (written(found, score.spread) if is_number else points(score.spread))


def measure(found: Findings) -> str:
    return "średni błąd bezwzględny" if found.examples.target.is_number else "dokładność"


def headline(found: Findings) -> kit.Item:
    if len(found.scores) == 1:
        guessed = f"{measure(found)} to {written(found, found.scores[0].loss)}"
        return kit.note(f"Trwa nauka pierwszego modelu… Przy zgadywaniu bez cech {guessed}.")
    best, baseline = found.best, found.scores[0]
    verb = "wypadają" if best.name == "najbliżsi sąsiedzi" else "wypada"
    text = (
        f"{'Najlepiej' if found.final else 'Na razie najlepiej'} {verb} {best.name}: "
        f"{measure(found)} w walidacji krzyżowej to {written(found, best.loss)}."
    )
    if is_clearly_better(found.examples, best, baseline):
        return kit.note(f"{text} Zgadywanie bez cech daje {written(found, baseline.loss)}.")
    if best.loss < baseline.loss:
        verdict = "a taka różnica może być szumem"
    else:
        verdict = "czyli wynik nie gorszy"
    return kit.note(
        f"{text} Zgadywanie bez cech daje {written(found, baseline.loss)}, {verdict}. "
        "Ten wynik nie dowodzi, że modele czegoś się nauczyły."
        + " Przy rzadkiej klasie więcej mówią precyzja i czułość."
        * (best.rare_class is not None),
        tone="orange",
    )


def figures(found: Findings) -> kit.Item:
    best, baseline, target = found.best, found.scores[0], found.examples.target
    if target.is_number:
        guess = "zawsze średnia"
        last = kit.stat("R²", kit.number(best.r2(), 2), hint="1 to brak błędów")
    else:
        guess = f"zawsze {quoted([target.classes[baseline.cases[0].predicted]])}"
        if len({case.predicted for case in baseline.cases}) > 1:
            guess = "najczęstsza klasa"
        sizes = kit.plural(len(target.classes), "klasa", "klasy", "klas")
        last = kit.stat("Wiersze", kit.number(len(target.rows)), hint=sizes)
    return kit.stats(
        kit.stat(title(best), written(found, best.loss), tone="purple", hint=spread(found, best)),
        kit.stat("Model odniesienia", written(found, baseline.loss), hint=guess),
        last,
    )


def title(score: Score) -> str:
    return capital(score.name)


def _name(found: Findings, score: Score) -> str:
    return "Model odniesienia" if score is found.scores[0] else title(score)


def _best_first(found: Findings) -> list[Score]:
    return sorted([*found.scores[1:], found.scores[0]], key=lambda score: score.loss)


def rounds_chart(found: Findings) -> kit.Item:
    scores = _best_first(found)
    names = [_name(found, each) for each in scores]
    means = [shown(found, each.loss) for each in scores]
    rounds = [
        (shown(found, loss), name)
        for each, name in zip(scores, names, strict=True)
        for loss in each.rounds
    ]
    values, rows = zip(*rounds, strict=True)
    waiting = [capital(each.name) for each in recipes(found.examples)[len(scores) :]]
    middle = (min(values) + max(values)) / 2
    is_number = found.examples.target.is_number
    return kit.chart(
        kit.dots(values, rows, tone="gray", size=4, opacity=0.45, label="runda"),
        kit.dots(means, names, tone="purple", shape="square", size=5, opacity=1, label="średnia"),
        [kit.labels([middle] * len(waiting), waiting, "w kolejce", tone="gray")] if waiting else [],
        x=kit.Axis(measure(found), percent=not is_number),
        title="Wyniki modeli",
        height=260,
        alt="; ".join(f"{each.name}: {written(found, each.loss)}" for each in scores) + ".",
    )


def ranking(found: Findings) -> kit.Item:
    def line(score: Score) -> list[str | kit.Item]:
        strong = score is found.best
        result = kit.cell(written(found, score.loss), strong=strong)
        return [kit.cell(_name(found, score), strong=strong), result, spread(found, score)]

    result = "średni błąd" if found.examples.target.is_number else "dokładność"
    scores = _best_first(found)
    return kit.table(["model", result, "rozrzut"], map(line, scores), title="Porównanie modeli")


def noise(found: Findings) -> kit.Item:
    best, examples = found.best, found.examples
    others = [each for each in found.scores[1:] if each is not best]
    close = [each.name for each in others if not is_clearly_better(examples, best, each)]
    verdict = "Przewaga najlepszego modelu nad każdym innym jest większa niż szum."
    if close:
        rivals = "tych modeli" if len(close) > 1 else "jednego modelu"
        verdict = (
            f"Tylko szum dzieli zwycięzcę od {rivals}: {listing(close)}. "
            "Na innych danych kolejność mogłaby być inna."
        )
    shuffles = len(examples.folds)
    repeated = f", w {shuffles} tasowaniach" if shuffles > 1 else ""
    return kit.note(
        f"{verdict} Wiersze podzielono na {FOLDS} części{repeated}, "
        "a rozrzut to odchylenie standardowe wyników rund.",
        link=CROSS_VALIDATION,
    )


def about_the_data(found: Findings) -> kit.View:
    examples, notes = found.examples, []
    if count := len(examples.originals):
        copies = kit.plural(count, "wiersz powtarza", "wiersze powtarzają", "wierszy powtarza")
        text = f"{copies} cechy innego. Duplikaty trafiają zawsze do tej samej części."
        notes.append(kit.note(text, link=LEAKS))
    if not examples.compared:
        text = "Cechy mają niewiele kombinacji, więc jednakowe wiersze uznano za różne przypadki."
        notes.append(kit.note(text))
    if gaps := _gaps(examples):
        notes.append(kit.note(gaps, link=("cechy-kategoryczne", "O kategoriach i brakach")))
    if sampled := _sampling(found):
        notes.append(kit.note(sampled))
    return notes


@lru_cache(maxsize=1)
def _gaps(examples: Examples) -> str:
    gapped = [each for each in examples.features if None in each.values]
    ways = {
        "liczby i daty dostają medianę z wierszy treningowych": ("number", "date"),
        "pusta kategoria jest osobną kategorią": ("category",),
        "pusty tekst nie ma słów": ("text",),
    }
    used = [way for way, kinds in ways.items() if any(each.kind in kinds for each in gapped)]
    if not used:
        return ""
    count = kit.number(sum(each.values.count(None) for each in gapped))
    return f"Braki w cechach ({count}) nie usuwają wierszy: {'; '.join(used)}."


def _sampling(found: Findings) -> str:
    examples = found.examples
    available = max(len(each.train) for each in examples.rounds)
    sampled = [
        f"{each.name} z {kit.number(each.recipe.max_rows)}"
        for each in found.scores[1:]
        if each.recipe.max_rows < available
    ]
    sentences = []
    if sampled:
        sentences.append(
            f"Runda ma do {kit.number(available)} wierszy treningowych, więc wolniejsze modele "
            f"uczą się z losowej próbki: {listing(sampled)}. Na całości mogłyby wypaść lepiej."
        )
    if (tested := len(found.best.cases)) < len(examples.rows):
        sentences.append(f"Wszystkie sprawdzono na tej samej próbce {kit.number(tested)} wierszy.")
    return " ".join(sentences)
