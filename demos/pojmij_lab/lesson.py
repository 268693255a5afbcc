"""Pierwszy rzut oka na dowolną tabelę: kilka modeli, jedna uczciwa walidacja krzyżowa."""

from typing import Annotated

import pojmij_kit as kit
from pojmij_lab.analysis import Findings
from pojmij_lab.cases import TEXT_LIMIT, form
from pojmij_lab.report import leak_notes, report
from pojmij_lab.runs import analysis_of
from pojmij_lab.samples import SAMPLES, first_sample
from pojmij_lab.selection import Selection
from pojmij_lab.wording import Refusal

FIRST_SAMPLE = first_sample()
ONE_COLUMN = (
    "Tabela ma tylko jedną kolumnę, a potrzebne są etykieta i cecha. "
    "Sprawdź separator w podglądzie."
)


@kit.demo(
    "Modele na twojej tabeli",
    task="Odznacz najważniejszą cechę albo każ przewidywać masę ciała. Potem wczytaj własny plik.",
)
def lab(
    data: Annotated[kit.Sheet, kit.Table("Dane", SAMPLES)] = FIRST_SAMPLE,
    label: Annotated[str, kit.Choice("Co przewidywać (etykieta)")] = "",
    task: Annotated[str, kit.Choice("Przewiduj jako")] = "",
    basis: Annotated[str, kit.Choice("Na podstawie")] = "",
    features: Annotated[tuple[str, ...], kit.Many("Cechy")] = (),
    case: Annotated[kit.Pairs, kit.Fields("Nowy przypadek", limit=TEXT_LIMIT)] = (),
    ticked_for: Annotated[str, kit.Text("Dla której etykiety wybrano cechy")] = "",
    measurements: Annotated[str, kit.Text("Liczby z dawnego linku", lines=3, limit=20_000)] = "",
    text: Annotated[str, kit.Text("Tekst z dawnego linku", limit=TEXT_LIMIT)] = "",
) -> kit.View:
    if len(data.columns) < 2:
        unused = "label", "task", "basis", "features", "case", "ticked_for", "measurements", "text"
        return [kit.note(data.problem or ONE_COLUMN, tone="red"), *hide(*unused)]

    chosen = Selection(data, label, task, basis, features, ticked_for)
    controls = [*chosen.adjustments(), *hide("measurements", "text")]
    warnings = [*leak_notes(chosen.objections, chosen.features), *remarks(data.remarks)]
    try:
        examples, run, steps = analysis_of(data, chosen.label, chosen.task, chosen.features)
    except Refusal as cause:
        return [kit.note(str(cause), tone="red"), *warnings, *controls, *hide("case")]

    warnings += remarks(examples.remarks)
    fields = form(examples, measurements, text)
    new_case = {field["name"]: field["value"] for field in fields} | dict(case)

    def draw(moment: kit.Moment[Findings]) -> kit.View:
        results = report(data, moment.state, new_case, warnings, chosen.suspected)
        return [*results, *controls, kit.adjust("case", fields=fields)]

    # Proces pamięta swoje kroki, więc zmiana nowego przypadku niczego nie uczy od nowa.
    return draw(run.at(steps, meanwhile=draw, at_once=True))


def remarks(texts: list[str]) -> kit.View:
    return [kit.note(text, tone="orange") for text in texts]


def hide(*controls: str) -> kit.View:
    return [kit.adjust(name, hidden=True) for name in controls]
