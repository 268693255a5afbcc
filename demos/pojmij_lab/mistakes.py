"""Laboratorium: gdzie myli się najlepszy model. Każdą odpowiedź dał, nie znając jej wiersza."""

from collections import Counter
from heapq import nlargest

import pojmij_kit as kit
from pojmij_kit.polish import shorten
from pojmij_lab.analysis import Findings
from pojmij_lab.comparison import title
from pojmij_lab.scores import Case, Score
from pojmij_lab.wording import NAME, certainty, decimals, quoted
from pojmij_ml.calibration import calibration_bins
from pojmij_ml.metrics import precision_score, recall_score

LARGEST_MATRIX = 8
WORST = 6
DOTS = 500
SOLID_BIN = 5
PRECISION = "precyzja-i-czulosc", "Precyzja, czułość i macierz pomyłek"


def mistakes(found: Findings) -> kit.View:
    if found.examples.target.is_number:
        return [
            forecasts_chart(found),
            *worst_rows(found),
            kit.note(
                "Im dalej od przerywanej linii leży punkt, tym większa jest jego reszta. "
                "Największe błędy warto sprawdzić w tabeli: bywają literówkami.",
                link=("regresja-liniowa", "O resztach i miarach błędu"),
            ),
        ]
    return [
        kit.row(confusions(found), class_rates(found)),
        kit.note(
            "Precyzja mówi, jak często model ma rację, gdy wskazuje daną klasę, "
            "a czułość, jaką część tej klasy znajduje.",
            link=PRECISION,
        ),
        *rare_class(found),
        *worst_rows(found),
        kit.row(
            reliability(found.best),
            kit.note(
                "Pomyłki popełnione z dużą pewnością bywają błędami w samych etykietach. Ile ta "
                "pewność jest warta, pokazuje krzywa: pod przerywaną linią model obiecuje za dużo.",
                link=("kalibracja-modelu", "Jak czytać krzywą kalibracji"),
            ),
        ),
    ]


def confusions(found: Findings) -> kit.Item:
    names = [shorten(name, NAME) for name in found.examples.target.classes]
    pairs = Counter((case.truth, case.predicted) for case in found.best.cases)
    if len(names) > LARGEST_MATRIX:
        wrong = [[names[a], names[b], kit.number(n)] for (a, b), n in pairs.most_common() if a != b]
        header = ["naprawdę", "model", "wiersze"]
        return kit.table(header, wrong[:LARGEST_MATRIX], title="Najczęstsze pomyłki")

    def entry(truth: int, predicted: int) -> kit.Item:
        count = pairs[truth, predicted]
        tone: kit.Tone | None = None if not count else "green" if truth == predicted else "red"
        return kit.cell(kit.number(count), tone=tone, strong=count > 0)

    return kit.table(
        ["naprawdę\u00a0↓ model\u00a0→", *names],
        [[name, *(entry(i, j) for j in range(len(names)))] for i, name in enumerate(names)],
        title="Macierz pomyłek",
    )


def rates(score: Score) -> dict[int, list[str]]:
    """Precyzja i czułość każdej klasy. Klasa, której model nie wskazuje, nie ma precyzji."""
    truths, answers = [c.truth for c in score.cases], [c.predicted for c in score.cases]
    chosen = set(answers)
    return {
        label: [
            kit.percent(precision) if label in chosen else "brak",
            kit.percent(recall),
        ]
        for label, precision, recall in zip(
            sorted(chosen.union(truths)),
            precision_score(truths, answers, average=None),
            recall_score(truths, answers, average=None),
            strict=True,
        )
    }


def class_rates(found: Findings) -> kit.Item:
    classes, sizes = found.examples.target.classes, Counter(c.truth for c in found.best.cases)
    rarest = sorted(sorted(sorted(sizes), key=sizes.__getitem__)[:LARGEST_MATRIX])
    known = rates(found.best)
    return kit.table(
        ["klasa", "wiersze", "precyzja", "czułość"],
        [[shorten(classes[at], NAME), kit.number(sizes[at]), *known[at]] for at in rarest],
        title="Każda klasa osobno" if len(rarest) == len(classes) else "Najrzadsze klasy",
    )


def rare_class(found: Findings) -> kit.View:
    """Przy rzadkiej klasie najdokładniejszy bywa model, który prawie jej nie wskazuje."""
    classes, cases = found.examples.target.classes, found.best.cases
    if (label := found.best.rare_class) is None:
        return []
    size = sum(case.truth == label for case in cases)
    name = quoted([classes[label]])
    return [
        kit.note(
            f"Klasa {name} jest rzadka ({kit.percent(size / len(cases), 1)} wierszy), więc prawie "
            "nie wpływa na dokładność. Jeśli to jej szukasz, porównaj precyzję i czułość modeli.",
            tone="orange",
        ),
        kit.table(
            ["model", "precyzja", "czułość"],
            [[title(score), *rates(score)[label]] for score in found.scores[1:]],
            title=f"Jak modele znajdują klasę {name}",
        ),
    ]


def worst_rows(found: Findings) -> kit.View:
    target, digits = found.examples.target, decimals(found.scores[0].loss)

    def harm(case: Case) -> float:
        return float(abs(case.truth - case.predicted)) if target.is_number else case.confidence

    def line(case: Case) -> list[str]:
        both = case.truth, case.predicted
        if target.is_number:
            rest = kit.number(case.truth - case.predicted, digits, signed=True)
            return [*(kit.number(value, digits) for value in both), rest]
        return [*(shorten(target.classes[at], NAME) for at in both), certainty(case.confidence)]

    wrong = [case for case in found.best.cases if case.truth != case.predicted]
    features = found.ranked_features()[:2]
    rows = [
        [
            str(target.lines[case.row]),
            *line(case),
            *(shorten(each.write(each.values[case.row])) or "brak" for each in features),
        ]
        for case in nlargest(WORST, wrong, key=harm)
    ]
    header = ["wiersz", "naprawdę", "model", "reszta" if target.is_number else "pewność"]
    header += [shorten(each.name, NAME).replace(" ", "\u00a0") for each in features]
    return [kit.table(header, rows, title="Najgorsze pomyłki")] if rows else []


def reliability(score: Score) -> kit.Item:
    """Czy odpowiedzi dawane z pewnością 80% sprawdzają się w 80% przypadków?"""
    hits = [int(case.truth == case.predicted) for case in score.cases]
    confidence = [min(case.confidence, 1) for case in score.cases]
    return kit.calibration_chart(
        {score.name: calibration_bins(hits, confidence, pos_label=1, n_bins=10)},
        tones=["purple"],
        x="pewność modelu",
        y="trafne odpowiedzi",
        start=0.5 if min(confidence) >= 0.5 else 0,
        smallest=SOLID_BIN,  # przedział z paroma wierszami to głównie szum
    )


def forecasts_chart(found: Findings) -> kit.Item:
    cases = found.best.cases[:: len(found.best.cases) // DOTS + 1]
    truths, forecasts = [case.truth for case in cases], [case.predicted for case in cases]
    ends = [min(*truths, *forecasts), max(*truths, *forecasts)]
    return kit.chart(
        kit.line(ends, ends, tone="gray", dashed=True, width=1, label="bez błędu"),
        kit.dots(truths, forecasts, opacity=0.55, label="wiersz"),
        x=kit.Axis(shorten(found.examples.target.name)),
        y=kit.Axis("prognoza"),
        title="Prognozy i prawdziwe wartości",
        height=280,
        alt=f"Prognozy na tle prawdziwych wartości. R² wynosi {kit.number(found.best.r2(), 2)}.",
    )
