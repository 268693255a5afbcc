"""The site's own articles keep to their standard, and their code runs."""

import json
import os
import re
import subprocess
import sys
from collections import Counter

import nbformat
import pytest

from pojmij.library import Library
from pojmij.markup.rendered import CellBlock
from support.sites import REPOSITORY

FILES = {path.stem: path for path in sorted(REPOSITORY.glob("content/artykuly/*.md"))}
FLAGSHIP = "naiwny-bayes"
FLAGSHIP_SECTIONS = ["Co to jest", "Mechanizm", "Na przykładzie", "W praktyce"]


@pytest.fixture(scope="module")
def library(real_compiled):
    return Library(
        real_compiled.pages, real_compiled.project.sections, real_compiled.project.course.slugs
    )


def headings_of(article):
    return [" ".join(each.heading.split()) for each in article.rendered.passages if each.level == 2]


def test_each_article_has_its_parts(library):
    for article in library.articles:
        headings = headings_of(article)
        cells = [each for each in article.rendered.blocks.values() if isinstance(each, CellBlock)]
        assert (headings[0], headings[-1]) == ("Co to jest", "W praktyce"), article.slug
        assert 800 <= article.rendered.words <= 1600 or article.slug == FLAGSHIP, article.slug
        assert 2 <= FILES[article.slug].read_text().count("```quiz") <= 3, article.slug
        assert len(article.meta.sources) >= 3, article.slug
        assert "exercise" in [cell.kind for cell in cells], article.slug
        assert article.demos, article.slug
        assert all(demo.frame.spec["task"] for demo in article.demos), article.slug
        assert library.linked_from(article), article.slug
    flagship = library.by_slug[FLAGSHIP]
    assert (headings_of(flagship), flagship.minutes) == (FLAGSHIP_SECTIONS, 4)


def test_the_course_uses_nothing_before_teaching_it(library, real_compiled):
    assert [each.slug for each in library.articles] == list(real_compiled.project.course.slugs)
    early = library.glossary.used_before_definition()
    assert [(use.article.slug, use.written) for use in early] == []


def test_no_data_set_carries_over_a_third_of_the_articles(library):
    def data_sets(article):
        script = (REPOSITORY / f"content/examples/{article.meta.example}.py").read_text()
        in_demos = {name for demo in article.demos for name in demo.lesson.datasets}
        return in_demos | set(re.findall(r"\bload_(\w+)", script))

    uses = Counter(name for article in library.articles for name in data_sets(article))
    assert uses.most_common(1)[0][1] <= len(library.articles) / 3, uses


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("slug", FILES)
def test_snippets_run_without_a_warning(slug):
    snippets = re.findall(r"^```python\n(.*?)^```", FILES[slug].read_text(), re.M | re.S)
    assert snippets
    for snippet in snippets:
        exec(compile(snippet, slug, "exec"), {"__name__": "__main__"})


def test_downloaded_examples_run_by_themselves(real_site, tmp_path):
    for path in real_site.glob("examples/*.ipynb"):
        nbformat.validate(nbformat.read(path, as_version=4))

    title, _, install, *cells = json.loads(
        (real_site / "examples/breast_cancer.ipynb").read_text()
    )["cells"]
    assert title["source"].startswith("# Naiwny Bayes\n")
    assert re.search(r"^%pip install .*scikit-learn==1\.9", install["source"])
    code = [cell["source"] for cell in cells if cell["cell_type"] == "code"]
    one_thread = os.environ | {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
    run_cells = "import sys\nnames = {}\nfor cell in sys.argv[1:]: exec(cell, names)"
    for arguments, expected in (
        ([real_site / "examples/breast_cancer.py"], "0.923"),
        (["-c", run_cells, *code], "\nnb.accuracy = 0.9231\n"),
    ):
        output = subprocess.check_output(
            [sys.executable, "-I", *arguments], cwd=tmp_path, text=True, env=one_thread
        )
        assert expected in output
