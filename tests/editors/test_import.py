"""`pojmij import`, on notebooks written here."""

import io
import json
from base64 import b64encode
from contextlib import redirect_stdout

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output
from PIL import Image

from pojmij.cli import main
from pojmij.jupyter.baggage import Baggage
from pojmij.jupyter.outputs import MAX_ROWS, convert_outputs
from pojmij.jupyter.reading import Cell, read_notebook
from pojmij.jupyter.running import Planner
from support.sites import Site, text_of

DRAFT = "content/artykuly/wyklad-3-srednia.md"
FRAME = """<style scoped>th {}</style><table><thead><tr><th></th><th>a|b</th></tr>
<tr><th>rok</th><th></th></tr></thead><tbody><tr><th rowspan="2">2027</th><td>{{ 5$ }}</td></tr>
<tr><td>&lt;b&gt;_x_</td></tr></tbody></table>"""
AWKWARD = r"""# Druga część

## Źródła błędu

Wróć do [początku](#Druga-część), [znikąd](#brak) i [ćwiczeń](cwiczenia.ipynb). Wpisz <twoje imię>.
Szablon {{ nazwa }}, a w kodzie `{{ x }}`. Lista [[alfa]], cytat [@kowalski]. <font color=red>Uwaga

![Zdalny](https://example.org/a.png) <img src="rys/obok.png" width=40> ![](brak.png)

<script>alert(1)</script><iframe src="https://example.org/film"></iframe>

Zepsuty $\frac{a}{$ wzór.

\begin{eqnarray}
a &=& \mbox{b}
\end{eqnarray}

<b onclick="go()">Klik</b>

    # to nie nagłówek {{ y }}

```python run
# niedomknięty"""


def png(colour):
    Image.new("RGB", (8, 8), colour).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def shown(**data):
    return new_output("display_data", {k.replace("_", "/"): v for k, v in data.items()})


def bring(site, file, *options):
    config = str(site.root / "mkdocs.yml")
    return main(["import", str(site.root / file), "--section", "03", "-f", config, *options])


@pytest.fixture(scope="module")
def imported(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("import"))
    opening = new_markdown_cell("# Wykład 3: **Średnia**\n\nWzór $x^2$ ![Oś](attachment:o%20s.png)")
    opening.attachments = {"o s.png": {"image/png": b64encode(png("red")).decode()}}
    plot = shown(image_png=b64encode(png("blue")).decode(), text_plain="<Figure size 1x1>")
    printed = [
        new_output("stream", name="stdout", text="\x1b[31m10%\r100%\x1b[0m\n```\n"),
        new_output("stream", name="stderr", text="/home/ktos/a.py: Warning"),
    ]
    error = new_output("error", ename="KeyError", evalue="'a'", traceback=["/home/ktos"])
    cells = [
        opening,
        new_code_cell("%matplotlib inline\nimport statistics, matplotlib.pyplot as plt"),
        new_code_cell("x = [1, 2, 6]"),
        new_code_cell("plt.plot(x)", outputs=[plot]),
        new_code_cell("statistics.mean(x)"),
        new_code_cell(
            "import pandas\nframe = pandas.DataFrame()", outputs=[shown(text_html=FRAME)]
        ),
        new_code_cell("print(frame)", outputs=printed),
        new_code_cell("{}['a']", outputs=[error]),
        new_code_cell("y = 1 / (len(x) - 3)"),
        new_code_cell("y + 1"),
        new_markdown_cell(AWKWARD),
        new_code_cell("!ls"),
    ]
    site.write("rys/obok.png", png("green"))
    site.write("w.ipynb", nbformat.writes(new_notebook(cells=cells)))
    with redirect_stdout(io.StringIO()) as printed:
        assert bring(site, "w.ipynb") == 0
    site.report, site.draft = printed.getvalue(), (site.root / DRAFT).read_text()
    site.write(DRAFT, site.draft.replace("draft: true\n", "").replace("UZUPEŁNIJ", "Oto"))
    site.build()
    site.article_page = site.page("artykuly/wyklad-3-srednia/")
    return site


def test_text_formulas_and_images_are_carried_over(imported):
    page = imported.article_page
    assert page.h1.text == "Wykład 3: Średnia"
    assert [(each.name, each.text) for each in page.select(".prose > :is(h2, h3)")] == [
        ("h2", "Druga część"),
        ("h3", "Źródła błędu"),
    ]
    assert len(page.select(".prose .katex")) == 2
    pictures = page.select(".prose img")
    files = (imported.output / each["src"].removeprefix("../../") for each in pictures)
    colours = [Image.open(file).getpixel((0, 0)) for file in files]
    assert colours == [(255, 0, 0), (0, 0, 255), (0, 128, 0)]
    assert (pictures[0]["alt"], pictures[2]["width"]) == ("Oś", "40")
    assert page.find("a", string="początku")["href"] == "#druga-czesc"
    text = text_of(page)
    assert "znikąd i ćwiczeń. Wpisz <twoje imię>. Szablon {{ nazwa }}, a w kodzie {{ x }}." in text
    for kept in (
        "[[alfa]], cytat [@kowalski]",
        r"$\frac{a}{$",
        "Klik",
        "# to nie nagłówek {{ y }}",
    ):
        assert kept in text


def test_stored_output_is_shown(imported):
    rows = [[c.text for c in row.select("th, td")] for row in imported.article_page.select("tr")]
    assert rows == [["rok", "a|b"], ["2027", "{{ 5$ }}"], ["2027", "<b>_x_"]]
    blocks = [each.text.strip() for each in imported.article_page.select(".filename + pre")]
    assert blocks == ["100%\n```", "KeyError: 'a'"]
    assert "/home/" not in imported.draft


def test_what_can_run_does(imported):
    _, mean = imported.article_page.select("pojmij-cell")
    assert "import statistics statistics.mean(x)" in text_of(mean)
    assert mean.select_one("[data-output]").text.strip() == "3"


def test_what_was_not_carried_over_is_listed(imported):
    for line in (
        "It needs `matplotlib`: cells 2, 4",
        "It needs `pandas`: cells 6-7",
        "It fails in the browser (ZeroDivisionError",
        "It depends on a cell that is not run: cell 10",
        "It uses IPython's magics: cell 12",
        "An image from another site became a link: cell 11",
        "The image `brak.png` is missing",
        "`<script>` was left out",
        "A formula became code",
    ):
        assert line in imported.report


@pytest.mark.parametrize(
    ("cells", "running"),
    [
        (["x = [2, 1]", "import torch; x.sort()", "x"], [0]),
        (["x = [2, 1]", "import torch; x[0] = 1", "x = 3", "x"], [0, 2, 3]),
        (["x = [1]", "def f(v): v.append(1)", "import torch; f(x)", "x"], [0, 1]),
        (["n = 1", "def f(): return n", "import torch; n += 1", "f()"], [0, 1]),
        (["x = 1", "%time x = 2", "x"], [0]),
        (["import torch; i = 0", "for i in [1]: print(i)", "[i for i in [1]]"], [1, 2]),
        (["from math import *; import torch", "sqrt(2)", "open('a')", "import os"], [1]),
        (["def f(): return g()", "def g(): return 1", "f()", "print 'a'", "_"], [0, 1, 2]),
    ],
)
def test_a_cell_runs_only_if_what_it_depends_on_does(cells, running):
    planner = Planner()
    reasons = [planner.plan(Cell(at, "code", code), None)[1] for at, code in enumerate(cells)]
    assert [at for at, reason in enumerate(reasons) if not reason] == running


@pytest.mark.parametrize(("rows", "is_cut"), [(MAX_ROWS, False), (MAX_ROWS + 1, True), (999, True)])
def test_each_long_table_is_cut_and_that_is_noted(tmp_path, rows, is_cut):
    body = "".join(f"<tr><td>{at}</td></tr>" for at in range(rows))
    html = f"<table><thead><tr><th>a</th></tr></thead><tbody>{body}</tbody></table>"
    baggage = Baggage("a", tmp_path)
    tables = convert_outputs(Cell(1, "code", "", [shown(text_html=2 * html)]), baggage)
    assert [table.split("\n")[-1] for table in tables] == 2 * [f"| {MAX_ROWS - 1} |"]
    assert bool(baggage.notes) == is_cut


def test_an_old_notebook_as_windows_saves_it(site):
    cells = [
        {"cell_type": "heading", "level": 1, "source": "Żółw", "metadata": {}},
        {"cell_type": "code", "input": ["a\r\n", "b"], "outputs": [], "metadata": {}},
    ]
    old = {"nbformat": 3, "nbformat_minor": 0, "metadata": {}, "worksheets": [{"cells": cells}]}
    file = site.write("a.ipynb", "\ufeff" + json.dumps(old, ensure_ascii=False))
    assert [cell.source for cell in read_notebook(file)[0]] == ["# Żółw", "a\nb"]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "<!doctype html>",
        "[]",
        '{"nbformat": 9}',
        '{"nbformat": 4, "metadata": {}, "cells": [1]}',
    ],
)
def test_what_is_no_notebook_is_refused(site, capsys, text):
    site.write("a.ipynb", text)
    assert bring(site, "a.ipynb") == 2
    assert "cannot be read as a Jupyter notebook" in capsys.readouterr().err


def test_nothing_is_overwritten(site):
    cell = new_markdown_cell("![Oś](rys.png)")
    site.write("a.ipynb", nbformat.writes(new_notebook(cells=[cell])))
    site.write("rys.png", png("red"))
    mine = [site.article("a"), site.write("content/artykuly/b/obraz-1.png", "mój")]
    before = [file.read_bytes() for file in mine]
    assert [bring(site, "a.ipynb", "--slug", slug) for slug in ("a", "b", "aux")] == [2, 2, 2]
    assert [file.read_bytes() for file in mine] == before
    assert not (site.root / "content/artykuly/b.md").exists()
