"""A cached figure equals a clean build's, however its script reads its input."""

import io
import json
import logging
import os
import sqlite3
import sys
import time
import venv
from contextlib import closing
from pathlib import Path

import pytest

from pojmij.cache import Cache
from pojmij.plugin.settings import load_project
from pojmij.scripts.processes import CAN_FORK, Processes
from pojmij.scripts.questions import answer
from pojmij.scripts.rechecks import Rechecks
from pojmij.scripts.run import run_scripts
from support.sites import Site

HEAD = """\
import os
from pathlib import Path
{imports}

def results():
    with open({log!r}, "a") as log:
        print(Path(__file__).stem, file=log)
    return {{"n": {expression}}}
"""
# Each gives 1, and 2 once the inputs change: imports, expression. OUTSIDE is beyond the site.
FOLLOWED = {
    "plain": ("", "open('n.txt').read()"),
    "beside": ("", "Path(__file__).resolve().with_name('n.txt').read_text()"),
    "elsewhere": ("", "open('../../n.txt').read()"),
    "outside": ("", "open('OUTSIDE/n.txt').read()"),
    "link": ("", "open('link/n.txt').read()"),
    "sibling": ("import helper", "helper.N"),
    "package": ("from tools.inner import N", "N"),
    "new_sibling": ("try: import late\nexcept ImportError: late = None", "2 if late else 1"),
    "shadowed": ("import graphlib", "getattr(graphlib, 'N', 1)"),
    "variable": ("", "os.environ['NUMBER']"),
    "new_variable": ("", "os.getenv('LATE', 1)"),
    "expanded": ("", "os.path.expandvars('$NUMBER')"),
    "size": ("", "os.path.getsize('sized')"),
    "size_by_stat": ("", "Path('sized').stat().st_size"),
    "size_by_entry": ("", "next(iter(os.scandir('one'))).stat().st_size"),
    "modified": ("", "os.path.getmtime('dated') // 1000"),
    "existence": ("", "1 + Path('late.py').exists()"),
    "access": ("", "1 + os.access('OUTSIDE/late.py', os.F_OK)"),
    "matches": ("", "len(list(Path('many').glob('*.txt')))"),
    "in_thread": (
        "from concurrent.futures import ThreadPoolExecutor",
        "ThreadPoolExecutor().submit(Path('n.txt').read_text).result()",
    ),
    "by_numpy": ("import numpy", "numpy.fromfile('n.txt', sep=' ')[0]"),
    "by_pandas": ("import pandas", "pandas.read_csv('n.txt', header=None).iloc[0, 0]"),
}
UNKNOWABLE = {
    "parquet": ("import pandas", "pandas.read_parquet('n.parquet').n[0]"),
    "arrow": ("import pyarrow", "pyarrow.OSFile('OUTSIDE/n.txt').read()"),
    "matrix": ("from scipy.io import mmread", "mmread('n.mtx')[0, 0]"),
    "database": (
        "import sqlite3",
        "sqlite3.connect('n.db').execute('pragma user_version').fetchone()[0]",
    ),
    "workers": (
        "from joblib import Parallel, delayed",
        "Parallel(n_jobs=2)([delayed(Path('n.txt').read_text)()])[0]",
    ),
    "shell": ("", "os.popen('cat n.txt').read()"),
    "exit_code": ("", "os.system('exit $NUMBER') >> 8"),
    "descriptor": ("", "os.read(os.open('n.txt', os.O_RDONLY), 9)"),
    "from_c": ("import ctypes", "1 + (ctypes.CDLL(None).access(b'late.py', 0) == 0)"),
    "unnamed": ("", "1 + (__import__('ctypes').CDLL(None).access(b'late.py', 0) == 0)"),
    "all_variables": ("", "1 + ('LATE' in dict(os.environ))"),
}
CLOCKS = {
    "seconds": ("import time", "time.time()"),
    "starred": ("from time import *", "time_ns()"),
    "moment": ("from datetime import datetime", "datetime.now().timestamp()"),
}


class Scripts:
    def __init__(self, site):
        self.site, self.log = site, site.root / "runs.log"
        self.project = load_project(site.root / "mkdocs.yml")

    def add(self, name, imports, expression):
        text = HEAD.format(imports=imports, expression=expression, log=str(self.log))
        self.site.write(f"content/examples/{name}.py", text)

    def run(self, *names, rechecks=None):
        """Each script's figure, and which of them really ran."""
        self.log.write_text("")
        scripts = [(self.project.content / f"examples/{name}.py", "results") for name in names]
        outcomes = run_scripts(scripts, self.project, Cache(self.project.cache), rechecks)
        assert [each for each in outcomes if not isinstance(each, str)] == []
        figures = {name: json.loads(each)["n"] for name, each in zip(names, outcomes, strict=True)}
        return figures, set(self.log.read_text().split())


def set_inputs(site, outside, patch, n):
    import pandas

    pandas.DataFrame({"n": [n]}).to_parquet(parquet := io.BytesIO())
    files = {
        **dict.fromkeys(("n.txt", "../../n.txt", outside / "n.txt", f"many/{n}.txt"), str(n)),
        **dict.fromkeys(("helper.py", "tools/inner.py"), f"N = {n}"),
        **dict.fromkeys(("sized", "one/sized"), "x" * n),
        "dated": "",
        "n.parquet": parquet.getvalue(),
        "n.mtx": f"%%MatrixMarket matrix array integer general\n1 1\n{n}\n",
    }
    if n == 2:
        files |= dict.fromkeys(("late.py", "graphlib.py", outside / "late.py"), "N = 2")
        patch.setenv("LATE", "2")
    for path, content in files.items():
        site.write(Path("content/examples", path), content)
    os.utime(site.root / "content/examples/dated", (1000 * n, 1000 * n))
    with closing(sqlite3.connect(site.root / "content/examples/n.db")) as database:
        database.execute(f"pragma user_version = {n}")
    patch.setenv("NUMBER", str(n))


@pytest.fixture(scope="module")
def rounds(tmp_path_factory):
    """Three builds: the first, one after unrelated additions, and one after each input changed."""
    site, outside = Site(tmp_path_factory.mktemp("site")), tmp_path_factory.mktemp("outside")
    scripts = Scripts(site)
    for name, (imports, expression) in (FOLLOWED | UNKNOWABLE).items():
        scripts.add(name, imports, f"int({expression})".replace("OUTSIDE", str(outside)))
    for name, way in CLOCKS.items():
        scripts.add(name, *way)
    (site.root / "content/examples/link").symlink_to(outside)
    with pytest.MonkeyPatch.context() as patch:
        set_inputs(site, outside, patch, 1)
        first, _ = scripts.run(*FOLLOWED, *UNKNOWABLE, *CLOCKS)
        scripts.add("another", "", "3")
        site.write("content/examples/another.csv", "3")
        site.write("content/data/another.py", "")
        site.article()
        site.lesson()
        patch.setenv("UNRELATED", "1")
        _, rerun = scripts.run(*FOLLOWED, "another")
        set_inputs(site, outside, patch, 2)
        last, _ = scripts.run(*FOLLOWED, *UNKNOWABLE, *CLOCKS)
    return first, rerun, last


@pytest.mark.parametrize("way", FOLLOWED | UNKNOWABLE)
def test_a_figure_follows_its_input(rounds, way):
    first, _, last = rounds
    assert (first[way], last[way]) == (1, 2)


@pytest.mark.parametrize("way", CLOCKS)
def test_a_figure_follows_the_clock(rounds, way):
    first, _, last = rounds
    assert first[way] < last[way]


def test_adding_a_script_a_data_set_an_article_or_a_lesson_reruns_no_other(rounds):
    assert rounds[1] == {"another"}


def test_scikit_learn_is_cached_and_a_forgotten_seed_gives_what_a_clean_build_gives(site):
    scripts = Scripts(site)
    imports = (
        "import random, numpy\n"
        "from sklearn import datasets, ensemble, model_selection as selection, neighbors\n"
        "models = ensemble.RandomForestClassifier(3), neighbors.KNeighborsClassifier()\n"
        "X, y = datasets.load_wine(return_X_y=True)"
    )
    scores = "[selection.cross_val_score(model, X, y).mean() for model in models]"
    scripts.add("a", imports, f"[{scores}, random.random(), numpy.random.default_rng().random()]")
    scripts.add("b", imports, f"[{scores}, random.random(), numpy.random.default_rng().random()]")
    figures, _ = scripts.run("a", "b")
    assert figures["a"] == figures["b"]
    scripts.add("c", "", "1")
    assert scripts.run("a", "b") == (figures, set())


@pytest.mark.parametrize("library", ["sklearn.svm", "numpy"])
def test_a_forked_script_gives_what_it_gives_alone(site, library):
    scripts = Scripts(site)
    imports = f"import {library}\nimport random, numpy"
    draws = "[random.random(), numpy.random.rand(), numpy.random.default_rng().random()]"
    scripts.add("forked", imports, draws)
    scripts.add("alone", f"pass\n{imports}", draws)
    figures, _ = scripts.run("forked", "alone")
    assert figures["forked"] == figures["alone"]


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("while True: pass", "did not finish within 3 s"),
        ("import os; os._exit(7)", "ended with code 7"),
        ("input()", "EOFError"),
    ],
)
def test_a_forked_script_that_fails_leaves_the_next_one_whole(tmp_path, code, cause):
    (tmp_path / "bad.py").write_text(f"import numpy\nnumpy.mark = 1\nprint(0)\n{code}")
    good = "import numpy\ndef results(): return {'marked': hasattr(numpy, 'mark')}"
    (tmp_path / "good.py").write_text(good)
    with closing(Processes(timeout=3)) as processes:
        assert cause in processes.run(tmp_path / "bad.py", "results")["error"]
        assert processes.run(tmp_path / "good.py", "results")["json"] == '{"marked":false}'


@pytest.mark.skipif(not CAN_FORK, reason="every script runs alone")
def test_scripts_of_two_folders_share_their_imports_but_not_their_files(tmp_path):
    with closing(Processes(timeout=30)) as processes:
        for name in "ab":
            (folder := tmp_path / name).mkdir()
            (folder / "n").write_text(name)
            (folder / "helper.py").write_text("import numpy\nN = open('n').read()")
            (folder / "script.py").write_text(
                "import gc, helper\n"
                "def results(): return {'n': helper.N, 'forked': gc.get_freeze_count() > 9999}"
            )
            report = processes.run(folder / "script.py", "results")
            assert json.loads(report["json"]) == {"n": name, "forked": True}


def test_a_file_that_a_forked_script_leaves_open_is_written(site):
    scripts = Scripts(site)
    scripts.add("a", "import numpy\nnumpy.file = open('made', 'w')", "numpy.file.write('x')")
    scripts.run("a")
    assert (site.root / "content/examples/made").read_text() == "x"


def test_a_new_file_may_shadow_what_a_forked_script_inherits(site):
    scripts = Scripts(site)
    scripts.add("a", "import numpy", "getattr(numpy, 'N', 1)")
    assert scripts.run("a")[0] == {"a": 1}
    site.write("content/examples/numpy.py", "N = 2")
    assert scripts.run("a")[0] == {"a": 2}


def test_the_build_says_why_a_script_is_not_cached(site, caplog):
    scripts = Scripts(site)
    scripts.add("a", "import sqlite3", "1")
    with caplog.at_level(logging.INFO):
        scripts.run("a")
    assert "content/examples/a.py runs in every build, because it uses sqlite3" in caplog.text


def test_a_file_saved_while_its_script_runs(site):
    scripts = Scripts(site)
    scripts.add("a", "", "[open('word').read(), Path('word').write_text('nowe')][0]")
    site.write("content/examples/word", "stare")
    assert [scripts.run("a")[0]["a"] for _ in range(2)] == ["stare", "nowe"]


def test_a_file_that_a_script_writes_comes_back(site):
    scripts = Scripts(site)
    scripts.add("a", "", "Path('made').write_text('x')")
    scripts.run("a")
    assert scripts.run("a")[1] == set()
    (site.root / "content/examples/made").unlink()
    assert scripts.run("a")[1] == {"a"}


def test_a_site_inside_pythons_prefix(site, monkeypatch):
    """As /usr/src/app is for the system's Python."""
    venv.create(site.root, symlinks=True)
    monkeypatch.setattr(sys, "executable", str(site.root / "bin/python"))
    scripts = Scripts(site)
    scripts.add("a", "", "open('n').read()")
    for text in "12":
        site.write("content/examples/n", text)
        assert scripts.run("a")[0] == {"a": text}


def test_linking_a_library_into_another_environment_does_not_change_it(tmp_path):
    (library := tmp_path / "library.py").write_text("a = 1")
    (tmp_path / "cached").hardlink_to(library)
    before = answer(question := ("installed", str(library)))
    time.sleep(0.02)
    (tmp_path / "other").hardlink_to(library)
    assert answer(question) == before
    library.write_text("a = 2")
    assert answer(question) != before


def test_a_missing_library_is_named(tmp_path, monkeypatch):
    venv.create(tmp_path / "bare", symlinks=True)
    monkeypatch.setattr(sys, "executable", str(tmp_path / "bare/bin/python"))
    (script := tmp_path / "a.py").write_text("import sklearn")
    with closing(Processes(timeout=30)) as processes:
        errors = {processes.run(script, "results")["error"] for _ in range(2)}
    assert errors == {"ModuleNotFoundError: No module named 'sklearn'"}


def test_a_preview_does_not_wait_for_an_uncached_script_but_catches_up(site):
    site.article()
    scripts = Scripts(site)
    scripts.add("a", "", "os.popen('cat ../../n').read()")
    site.write("n", "1")
    with closing(Rechecks()) as rechecks:
        assert scripts.run("a", rechecks=rechecks)[0] == {"a": "1"}
        site.write("n", "2")
        site.article(body="Inna treść.")
        assert scripts.run("a", rechecks=rechecks)[0] == {"a": "1"}
        for _ in range(600):
            if any(Path(rechecks.signal).iterdir()):
                break
            time.sleep(0.1)
        assert scripts.run("a", rechecks=rechecks) == ({"a": "2"}, set())
        site.write("n", "3")
        site.lesson()
        assert scripts.run("a", rechecks=rechecks)[0] == {"a": "3"}
