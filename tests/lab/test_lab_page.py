"""The lab in Chromium: one visit, with one Python."""

import re
from pathlib import Path

from playwright.sync_api import expect

from support.accessibility import violations
from support.lab_tables import customers
from support.reader import PATIENCE, Demo
from support.sample_tables import written
from support.server import Host
from support.sites import Site, fence

RELEASED_LINK = (
    "#demo-lab?data=spam&label=klasa&basis=tekst%3A+tekst&features=%5B%5D&measurements="
    "&text=Odbierz+nagrod%C4%99"
)
LABELS = {"classes": ["zwykła", "spam"], "y": [0, 1] * 130}
# Too small to learn from, or too large to be shuffled twice: either way, quick.
SAMPLES = {
    "penguin_table": {"features": ["wyspa", "gatunek"], "X": [["A", "x"], [None, "y"]]},
    "breast_cancer": {**LABELS, "features": ["x"], "X": [[at] for at in range(260)]},
    "spam": {
        **LABELS,
        "texts": [f"{['do jutra', 'masz nagrodę'][at % 2]} {at}" for at in range(260)],
    },
}


def test_a_visit(page, tmp_path):
    site = Site(tmp_path)
    for name, fields in SAMPLES.items():
        fields = {"title": "Próbka", "credit": "Zmyślona.", **fields}
        site.write(f"content/data/{name}.py", f"def dataset():\n    return {fields!r}\n")
    site.article("lab", fence("demo", "name: lab"))
    site.article("wyciek-danych", "Tekst.")
    with Host(site.build()) as host:
        page.goto(f"{host.url}artykuly/lab/{RELEASED_LINK}")
        assert "Dane: Zmyślona." in (host.folder / "artykuly/lab/index.html").read_text("utf-8")
        lab = Demo(page, "lab").live()
        expect(lab.message).to_be_empty()
        assert "to „spam”" in lab.text

        header, *rows = customers(600, text=False)
        rows = [["<b>kod", *header], *([row[-1][-1], *row] for row in rows)]
        file = {"name": "dane.csv", "mimeType": "text/csv", "buffer": written(rows, ";").encode()}
        with page.expect_file_chooser() as chooser:
            lab.element.locator("input[type=file]").press("Enter")
        chooser.value.set_files(file)
        expect(lab.view).to_contain_text("Na razie najlepiej", timeout=PATIENCE)
        lab.press("Anuluj").reaches("error").press("Spróbuj ponownie").live()
        assert re.search(r"Najlepiej wypada [^%.]+ 8\d,\d%", lab.text)
        expect(lab.element.get_by_role("checkbox", name="<b>kod (wyciek?)")).not_to_be_checked()
        expect(lab.view.locator("a[href*=wyciek-danych]")).to_have_count(1)

        for text, label in (("5", "grupa 0"), ("95", "grupa 1")):
            lab.element.locator('[data-field="pomiar 0"]').fill(text)
            expect(lab.view).to_contain_text(f"modelu to „{label}”")
        with page.expect_download() as download:
            lab.settled().press("Pobierz skrypt")
        assert "FILE = 'dane.csv'" in download.value.path().read_text("utf-8")

        page.set_viewport_size({"width": 360, "height": 740})
        assert violations(page) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= 360

        lab.element.locator("[data-table=source]").select_option("spam")
        lab.settled().press("Pokaż kod").element.locator(".cm-content").press("Control+a")
        page.keyboard.insert_text(Path(__file__).with_name("lesson_0_1.txt").read_text("utf-8"))
        lab.press("Uruchom")
        expect(lab.view).to_contain_text("naiwny Bayes ma dokładność", timeout=PATIENCE)
