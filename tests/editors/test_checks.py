"""Each check names the file, the line, the cause and the fix."""

import pytest
from mkdocs.exceptions import Abort

from pojmij.checks import PLACEHOLDER
from support.problems import ADDED_KEY_LINE, ARTICLE, BODY_LINE, assert_problems
from support.sites import SQUARE, article_text, fence

LESSON = "demos/lessons/square.py"
EXAMPLE = "content/examples/e.py"
RESULTS = "def results():\n    return {'nb': {'auc': 0.976}}\n"
SOURCE = "\n  - title: Książka\n    "


@pytest.mark.parametrize(
    ("keys", "line", "cause", "fix"),
    [
        ({"title": None}, 1, "missing `title`", "Add `title:"),
        ({"summary": ""}, 3, "missing `summary`", "Add `summary:"),
        ({"section": None}, 1, "missing `section`", "Add `section:"),
        ({"updated": None}, 1, "missing `updated`", "Add `updated:"),
        ({"summary": None, "sumary": "x"}, 8, "unknown key `sumary`", "Did you mean `summary`?"),
        ({"title": None, "Tytuł": "x"}, 8, "unknown key `tytuł`", "Did you mean `title`?"),
        ({"kolor": "x"}, ADDED_KEY_LINE, "unknown key `kolor`", "Use: title, "),
        ({"sources": SOURCE + "autor: A"}, 8, "unknown key `autor`", "Did you mean `authors`?"),
        (
            {"Title": "Drugi"},
            ADDED_KEY_LINE,
            "duplicate key `title`, first given on line 2",
            "Keep",
        ),
        ({"section": "7"}, 4, "unknown section 07", "01 Podstawy, 03 Nadzorowane"),
        ({"updated": "2026-02-30"}, 5, "impossible date", "Check the day"),
        ({"updated": "10/08/2026"}, 5, "ambiguous", "2026-10-08"),
        ({"updated": "wczoraj"}, 5, "not a date", "2026-10-08"),
        ({"sources": None}, 1, "no `sources`", "- title:"),
        ({"sources": "[]"}, 6, "no `sources`", "- title:"),
        ({"sources": "[[Książka]]"}, 6, "expected keys", "- title:"),
        ({"sources": "\n\t- title: K"}, 7, "invalid YAML", "spaces, not tabs"),
        ({"sources": SOURCE + "url: javascript:alert(1)"}, 8, "not an http(s) address", "https://"),
        ({"sources": SOURCE + "url: www.example.org"}, 8, "not an http(s) address", "https://"),
        ({"sources": SOURCE + "doi: 123"}, 8, "not a DOI", "10."),
        ({"sources": "[{title: A, id: k}, {title: B, id: k}]"}, 6, "two sources", "Rename"),
        ({"aliases": "[a, b"}, ADDED_KEY_LINE, "list cannot be read", "`]`"),
        ({"draft": "może"}, ADDED_KEY_LINE, "true or false", "one of the two"),
        ({"see_also": "\n  - tf-idf\n  - tfidf"}, 11, "no article `tfidf`", "mean `tf-idf`?"),
        ({"requires": "brak"}, ADDED_KEY_LINE, "`requires`: no article `brak`", "Write that"),
        ({"requires": "a"}, ADDED_KEY_LINE, "cycle: a -> a", "Remove one step"),
        ({"see_also": "szkic"}, ADDED_KEY_LINE, "`szkic` is a draft", "Publish the draft"),
        ({"requires": "szkic"}, ADDED_KEY_LINE, "`szkic` is a draft", "Publish the draft"),
        (
            {"redirect_from": "tf-idf"},
            ADDED_KEY_LINE,
            "collides with content/artykuly/tf",
            "Rename",
        ),
        ({"redirect_from": "[stary, stary]"}, ADDED_KEY_LINE, "the redirect collides", "Rename"),
        ({"summary": f"{PLACEHOLDER}."}, 3, "placeholder", "draft: true"),
        ({"summary": "Jest ich {{ n }}."}, 3, "unknown figure", "Add `example:"),
        ({"example": "brak"}, ADDED_KEY_LINE, "unknown example `brak`", "examples/brak.py"),
        (
            {"faq": "\n  - question: Czy?\n    answer: |\n      Tak.\n\n      $\\foo$"},
            14,
            "broken formula",
            "TeX",
        ),
    ],
)
def test_front_matter(site, keys, line, cause, fix):
    site.article("tf-idf")
    site.article("szkic", draft="true")
    site.article(**keys)
    assert_problems(site.problems(), (ARTICLE, line, cause, fix))


@pytest.mark.parametrize(
    ("text", "line", "cause", "fix"),
    [
        ("", 1, "no front matter", "Start the file with `---`"),
        ("title: A\n---\nTekst.", 1, "no front matter", "Start the file with `---`"),
        ("\n---\ntitle: A\n\nTekst.", 2, "never ends", "`---` after the last key"),
        (article_text().replace("title: T", "title:T"), 2, "no space after `title:`", "space"),
        (article_text().replace("section: ", "section:\xa0"), 4, "no space after", "ordinary"),
    ],
)
def test_the_frame_of_front_matter(site, text, line, cause, fix):
    site.write(ARTICLE, text)
    assert_problems(site.problems(), (ARTICLE, line, cause, fix))


@pytest.mark.parametrize(
    ("typed", "cause", "fix"),
    [
        ("[@ksiazka]", "`[@ksiazka]` cites no source", "Add `id: ksiazka`"),
        ("[a](tfidf.md)", "dead link `tfidf.md`", "Did you mean `tf-idf.md`?"),
        ("[a](brak.md)", "dead link `brak.md`", "Name a file"),
        ("[a](www.example.org)", "dead link", "https://"),
        ("[a](#nigdzie)", "dead anchor", "Name a heading"),
        ("[a](tf-idf.md#źródła-błędu)", "dead anchor", "Did you mean `zrodla-bledu`?"),
        ("[a](szkic.md)", "leads to a draft", "Publish the draft"),
        ("![Opis](wykres.png)", "dead image `wykres.png`", "Did you mean `../obrazy/wykres.png`?"),
        ("![Opis](brak.jpg)", "dead image", "Put the image beside"),
        (r"![Opis](C:\Users\a.png)", "on your computer", "Put the file beside"),
        ("![Opis](https://example.org/a.png)", "another site", "no third party"),
        ("![](../obrazy/wykres.png)", "no alt text", "Describe it"),
        ('<img src="../obrazy/wykres.png">', "no alt text", "Describe it"),
        (f"{PLACEHOLDER}: definicja.", "placeholder", "Write the text"),
        ("{{ nb.auc }}", "unknown figure", "Add `example:"),
        (r"$\frac{1}{$", "broken formula", "Correct the TeX"),
        (r"$\href{https://example.org}{a}$", "\\href is not allowed", "Correct the TeX"),
        ("$$\nx", "formula is never closed", "$$"),
        ("```python\nx", "block is never closed", "```"),
        (fence("python exercize", "x"), "unknown block", "Did you mean `python exercise`?"),
        (fence("demo square", "x"), "unknown block", "Write `demo`"),
        (fence("demo", "side: 3"), "the demo has no name", "Add `name:"),
        (fence("python exercise", "x = 1"), "needs a starter", "# --- hint"),
        ("# Drugi tytuł", "already has its main heading", "##"),
        ("<<<<<<< HEAD\na\n=======\nb", "merge conflict", "Keep one"),
        ("<script>alert(1)</script>", "`<script>` is not allowed", "Remove it"),
        ("a <SCRIPT src=x></SCRIPT>", "`<script>` is not allowed", "Remove it"),
        ('<iframe src="x"></iframe>', "`<iframe>` is not allowed", "Remove it"),
        ('<b OnClick="f()">a</b>', "event handler or attribute `onclick`", "Remove it"),
        ('*a*{: onclick="f()" }', "`onclick`", "Remove it"),
        ("<svg onload=f()></svg>", "`onload`", "Remove it"),
        ("[a](javascript:f)", "`javascript:` address", "http(s)"),
        ("Typ List<int> znika.", "`<int>` is never closed", "backticks"),
        ("<h2>a <![b", "`<h2>` is never closed", "Add `</h2>`"),
        ("a </div>", "`</div>` closes nothing", "Remove it"),
    ],
)
def test_body(site, typed, cause, fix):
    site.article("tf-idf", "## Źródła błędu")
    site.article("szkic", draft="true")
    site.write("content/obrazy/wykres.png", b"png")
    site.article(body=f"Wstęp.\n\n{typed}")
    assert_problems(site.problems(), (ARTICLE, BODY_LINE + 2, cause, fix))


def test_a_scheme_hidden_in_entities_is_refused(site):
    site.article(body='<a href="java&#9;script&#58;f()">a</a>')
    [problem] = site.problems()
    assert "`javascript:` address" in problem.cause


def test_code_may_show_anything(site):
    shown = f"<script>f()</script> [a](brak.md) ![](x.png) {PLACEHOLDER}"
    site.article(body=f"`{shown}`\n\n{fence('html', shown)}")
    assert "<script" not in site.compile().pages[0].rendered.html


@pytest.mark.parametrize(
    ("path", "line", "cause", "fix"),
    [
        ("content/artykuly/a", 1, "would not become a page", "`.md`"),
        ("content/artykuly/a.md.txt", 1, "would not become a page", "`.md`"),
        ("content/artykuly/nowe/a.md", 2, "unknown key `section`", "directly into artykuly/"),
    ],
)
def test_an_article_in_the_wrong_place(site, path, line, cause, fix):
    site.write(path, "---\nsection: 1\n---\n")
    assert_problems(site.problems(), (path, line, cause, fix))


def test_a_cycle_names_its_steps(site):
    for slug, required in ("ab", "bc", "ca"):
        site.article(slug, requires=required)
    expected = (ARTICLE, ADDED_KEY_LINE, "cycle: a -> b -> c -> a", "Remove one step")
    assert_problems(site.problems(), expected)


def test_one_wrong_step_is_one_problem_however_many_cycles_it_closes(site):
    for slug, required in {"a": "e", "b": "a", "c": "ab", "d": "abc", "e": "dcba"}.items():
        site.article(slug, requires=str([*required]))
    [problem] = site.problems()
    assert "a -> e" in problem.cause


def test_a_missing_script_is_not_blamed_on_an_answer_that_it_computes(site):
    site.article(body=fence("quiz", "Ile?\n- [x] = {{ n }}% ± 1%\n  Bo."), example="brak")
    [problem] = site.problems()
    assert "unknown example" in problem.cause


def test_collisions(site):
    site.article("blad")
    site.article("błąd")
    site.article("a", redirect_from="stary")
    site.article("b", redirect_from="stary")
    site.write("content/mapa.md", "# Mapa")
    assert_problems(
        site.problems(),
        ("content/artykuly/b.md", ADDED_KEY_LINE, f"redirect collides with {ARTICLE}", "Rename"),
        ("content/artykuly/błąd.md", 1, "collides with content/artykuly/blad.md", "Rename"),
        ("content/mapa.md", 1, "collides with a generated page", "Rename"),
    )


def test_a_draft_may_point_at_a_draft_and_hold_placeholders(site):
    site.article("b", draft="true")
    site.article(body=f"[b](b.md) {PLACEHOLDER}", draft="tak", see_also="b")
    assert [page.draft for page in site.compile().pages] == [True, True]


@pytest.mark.parametrize(
    ("inside", "line", "cause", "fix"),
    [
        ("name: sqare", 1, "unknown demo `sqare`", "Did you mean `square`?"),
        ("name: square\nsied: 3", 2, "sied", "Correct the starting value"),
        ("name: square\nside: 10", 2, "9", "Correct the starting value"),
        ("name: square\nside: dużo", 2, "dużo", "Correct the starting value"),
        ("name: square\nside: 2\nside: 3", 3, "duplicate key `side`", "Keep one"),
    ],
)
def test_demo_block(site, inside, line, cause, fix):
    site.lesson()
    site.article(body=fence("demo", inside))
    assert_problems(site.problems(), (ARTICLE, BODY_LINE + line, cause, fix))


@pytest.mark.parametrize(
    ("statement", "cause", "fix"),
    [
        ("1 / 0", "ZeroDivisionError", "Correct the lesson"),
        ("1 / (side - 9)", "with {'side': 9}", "every control value"),
        ("import pandas", "the browser has no module `pandas`", "standard library"),
        ("import tkinter", "the browser has no module `tkinter`", ""),
        ("if side", "invalid Python", "Correct it"),
    ],
)
def test_lesson(site, statement, cause, fix):
    site.lesson(SQUARE.replace("    return", f"    {statement}\n    return"))
    site.article(body=fence("demo", "name: square"))
    assert_problems(site.problems(), (LESSON, 8, cause, fix))


def test_a_demo_that_hangs(site):
    site.replace("mkdocs.yml", "timeout: 60", "timeout: 1")
    site.lesson(SQUARE.replace("    return", "    while True: pass\n    return"))
    site.article(body=fence("demo", "name: square"))
    assert_problems(site.problems(), (LESSON, 7, "did not finish within 1 s", "Correct the lesson"))


@pytest.mark.parametrize(
    ("script", "line", "cause", "fix"),
    [
        ("def results():\n    return 1 / 0\n", 2, "ZeroDivisionError", f"Run `python {EXAMPLE}`"),
        ("x = 1\ndef results(:\n", 2, "SyntaxError", "Run `python"),
        ("x = 1\n", 1, "defines no results()", "Run `python"),
        ("import os\nos._exit(3)\n", 1, "ended with code 3", "Run `python"),
        ("import time\ntime.sleep(600)\n", 1, "did not finish within 2 s", "Run `python"),
    ],
)
def test_example_script(site, script, line, cause, fix):
    if "sleep" in script:
        site.replace("mkdocs.yml", "timeout: 60", "timeout: 2")
    site.write(EXAMPLE, script)
    site.article(body="{{ nb.auc | number(3) }}", example="e")
    assert_problems(site.problems(), (EXAMPLE, line, cause, fix))


@pytest.mark.parametrize(
    ("expression", "cause", "fix"),
    [
        ("nb.acu | number(3)", "unknown figure", "Did you mean `nb.auc`?"),
        ("nb.auc", "not rounded", "number(2)"),
        ("nb", "neither a number nor text", "Name one figure"),
        ("nb.auc | procent(1)", "cannot read", "percent"),
        ("nb.auc | plural('a', 'b', 'c')", "whole number", "Check the value"),
    ],
)
def test_figure(site, expression, cause, fix):
    site.write(EXAMPLE, RESULTS)
    site.article(body=f"Wynik:\n{{{{ {expression} }}}}", example="e")
    assert_problems(site.problems(), (ARTICLE, BODY_LINE + 2, cause, fix))


def test_a_misspelled_key_is_one_problem(site):
    site.write(EXAMPLE, RESULTS)
    site.article(body="{{ nb.auc | number(3) }}", exmaple="e")
    assert_problems(site.problems(), (ARTICLE, ADDED_KEY_LINE, "`exmaple`", "`example`?"))


def test_one_run_reports_everything_and_the_build_says_the_same(site, caplog):
    body = f"[a](brak.md)\n\n$\\foo$\n\n{fence('demo', 'name: brak')}"
    site.article(body=body, title="Cechy: przegląd", summary="A: b", updated="2026-13-01")
    site.article("b", example="e", see_also="brak")
    site.write("content/c.md", "żółć".encode("cp1250"))
    site.write(EXAMPLE, "raise ValueError")
    site.lesson("import pandas")
    problems = site.problems()
    assert [(problem.path, problem.line) for problem in problems] == [
        *((ARTICLE, line) for line in (2, 3, 5, 11, 13, 16)),
        ("content/artykuly/b.md", 10),
        ("content/c.md", 1),
        (EXAMPLE, 1),
        (LESSON, 1),
    ]
    with pytest.raises(Abort):
        site.build()
    assert "\n".join(map(str, problems)) in caplog.text
    assert not list(site.output.rglob("*.html"))
