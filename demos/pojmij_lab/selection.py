"""Laboratorium: co czytelnik wybrał w formularzu, uzupełnione o to, co trzeba było zgadnąć."""

from binascii import crc32
from contextlib import suppress

import pojmij_kit as kit
from pojmij_lab.choices import Objection, guess_label, objections
from pojmij_lab.examples import target_of
from pojmij_lab.features import features_of
from pojmij_lab.sheets import Sheet
from pojmij_lab.targets import tasks_for
from pojmij_lab.wording import Refusal

TASKS = {"classes": "klasę", "number": "liczbę"}
TICKED = "liczby"  # tak zaznaczone cechy nazywają się w udostępnionych linkach
KINDS = {"text": "tekst", "date": "data"}


class Selection:
    """Cechy wybieramy od nowa dla każdej etykiety, bo od niej zależy, co jest wyciekiem.

    Lekcja nie ma pamięci, więc ukryte pole `ticked_for` mówi, dla której etykiety je wybrano.
    """

    def __init__(
        self,
        data: Sheet,
        label: str,
        task: str,
        basis: str,
        ticked: tuple[str, ...],
        ticked_for: str,
    ) -> None:
        self.columns = features_of(data)
        self.label = label if label in self.columns else guess_label(data).name
        table = "plik" if data.own else data.token
        # Kolumna odczytana inaczej może okazać się wyciekiem, więc liczą się też typy.
        types = [(each.kind, each.column.kind) for each in self.columns.values()]
        self.ticked_for = f"{table}/{crc32(repr((self.label, types)).encode())}"
        # Link może wskazać etykietę i cechy, a nie mieć ukrytego pola.
        is_given = not ticked_for.startswith(f"{table}/") and bool(ticked or basis)
        is_kept = label == self.label and (ticked_for == self.ticked_for or is_given)
        is_kept = is_kept and set(ticked) <= self.columns.keys() - {label}

        self.tasks = tasks_for(self.columns[self.label])
        self.task = task if is_kept and task in self.tasks else self.tasks[0]
        self.objections: dict[str, Objection] = {}
        with suppress(Refusal):  # powód poda lekcja
            self.objections = objections(data, target_of(data, self.label, self.task))
        self.suspected = frozenset(name for name, each in self.objections.items() if each.reason)
        self.others = [name for name in self.columns if name != self.label]
        chosen = set(ticked) if is_kept else set(self.others) - self.objections.keys()
        self.ticked = tuple(name for name in self.others if name in chosen)

        # Link z wydania 0.1 wskazuje kolumnę z tekstem osobno, a nie wśród cech.
        name = basis.removeprefix("tekst: ")
        self.text_alone = name if is_kept and name != basis and name in self.others else ""
        self.features = (self.text_alone,) if self.text_alone else self.ticked

    def adjustments(self) -> kit.View:
        bases, basis = {TICKED: "zaznaczonych cech"}, TICKED
        if alone := self.text_alone:
            bases[basis := f"tekst: {alone}"] = f"tekstu z kolumny „{alone}”"
        tasks = {task: TASKS[task] for task in self.tasks}
        captions = {name: self._caption(name) for name in self.others}
        return [
            kit.adjust("label", options=list(self.columns), value=self.label),
            kit.adjust("task", options=tasks, value=self.task, hidden=len(tasks) == 1),
            kit.adjust("basis", options=bases, value=basis, hidden=not alone),
            kit.adjust("features", options=captions, value=self.ticked, hidden=bool(alone)),
            kit.adjust("ticked_for", value=self.ticked_for, hidden=True),
        ]

    def _caption(self, name: str) -> str:
        objection = self.objections.get(name)
        remark = objection.caption if objection else KINDS.get(self.columns[name].kind)
        return f"{name} ({remark})" if remark else name
