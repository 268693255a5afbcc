"""Builds and sweeps the real site on the whole runtime, and notes what V8 had to compile.

V8 compiles a function when it is first called, and `--perf-basic-prof` lists what it compiled.
"""

import hashlib
import json
import os
import re
import subprocess
import tempfile
from contextlib import chdir, closing
from pathlib import Path
from textwrap import wrap
from uuid import uuid4

from playwright.sync_api import expect, sync_playwright

from bench.pages import repaints
from bench.startup import WATCH
from browser.conftest import fill
from pojmij.compiler import Compiler
from pojmij.live import interpreter
from pojmij.plugin.settings import load_project
from pojmij.publish import assets
from pojmij.toolchain.archives import Download
from pojmij.toolchain.slim_runtime import PROFILE, encoded, sized, slimmed, whole
from runtime_profile import everyday, tables
from support.browsers import launch_options
from support.code import Cell
from support.extremes import settings_of
from support.lab_tables import customers
from support.pyodide import call_in_pyodide
from support.reader import open_demo
from support.sample_tables import written
from support.server import Host
from support.sites import REPOSITORY, Site, build_site, fence

IMPORTS = """const module = new WebAssembly.Module(require("fs").readFileSync(0));
const functions = WebAssembly.Module.imports(module).filter(({ kind }) => kind === "function");
console.log(JSON.stringify(functions.map(({ name }) => name)));"""
LOGGING = "--perf-basic-prof"
MORE_THAN_ITS_FUNCTIONS = 30_000


def with_names(wasm):
    """So that the log tells Pyodide's functions from NumPy's."""
    count = MORE_THAN_ITS_FUNCTIONS
    names = b"".join(encoded(at) + sized(b"pyodide_%d" % at) for at in range(count))
    return wasm + b"\0" + sized(sized(b"name") + b"\1" + sized(encoded(count) + names))


def exercise_the_site():
    with closing(Compiler()) as compiler:
        runner = compiler.compile(load_project(REPOSITORY / "mkdocs.yml")).runner
        for lesson in runner.lessons.demos.values():
            frames = runner.frames(lesson)
            for values in settings_of(frames.ask("describe", {}), frames.ask("view", {})):
                frames.ask("view", values)


def use_the_lab(lab):
    for classes in (0, 2, 3):
        text = written(customers(300, classes=classes), ";")
        file = {"name": f"{classes}.csv", "mimeType": "text/csv", "buffer": text.encode()}
        lab.element.locator("input[type=file]").set_input_files(file)
        expect(lab.view).to_have_attribute("data-stale", "")
        for button in lab.live().view.locator("[data-action=download]").all():
            with lab.page.expect_download():
                button.click()


def exercise_chromium(folder):
    """Pyodide takes other ways there than under Node, as it has stack switching and WasmGC."""
    site = fill(Site(folder))
    site.borrow("content/data/penguin_table.py")
    site.article("lab", fence("demo", "name: lab"))
    with sync_playwright() as playwright, Host(site.build()) as host:
        options = launch_options(playwright)
        options["args"].append(f"--js-flags={LOGGING}")
        with closing(playwright.chromium.launch(**options)) as browser:
            page = browser.new_page()
            for _visit in ("first", "return"):
                open_demo(page, host, "kod", "square").live().set(side=5)
                for cell in map(Cell, page.locator("pojmij-cell").all()):
                    for code in ("odds = lambda p: p / (1 - p); print(1)", "odds = 1; nazwa"):
                        cell.run(code)
            use_the_lab(open_demo(page, host, "lab", "lab").live())
            real = build_site(REPOSITORY / "mkdocs.yml", site_dir=str(folder / "real"))
            with Host(real) as real_host:
                page.add_init_script(WATCH)
                list(repaints(page, real_host))


def called_functions():
    logs = Path("/tmp")  # V8 writes them nowhere else
    earlier = set(logs.glob("perf-*.map"))
    with tempfile.TemporaryDirectory() as folder, chdir(folder):  # for V8's other log
        os.environ["NODE_OPTIONS"] = LOGGING
        exercise_the_site()
        call_in_pyodide(everyday, "run")
        del os.environ["NODE_OPTIONS"]
        exercise_chromium(Path(folder, "samples"))
    called = set()
    for log in set(logs.glob("perf-*.map")) - earlier:
        called |= set(map(int, re.findall(rb"pyodide_(\d+)-\d+-liftoff", log.read_bytes())))
        log.unlink()
    return called


wasm = whole().content
# Under a new name, no frame comes from the cache.
named = Download(f"python/named-{uuid4().hex}.wasm", with_names(wasm))
assets.slim = interpreter.slim = interpreter.whole = lambda: named
imports = json.loads(subprocess.check_output(["node", "-e", IMPORTS], input=wasm))
blank = call_in_pyodide(tables, "spans")
kept = sum(1 << at - len(imports) for at in called_functions())
sha256, earlier = hashlib.sha256(wasm).hexdigest(), json.loads(PROFILE.read_bytes())
# Whether a few of them run depends on timing, so one run may miss what another found.
if earlier["sha256"] == sha256:
    kept |= int("".join(earlier["kept"]), 16)
profile = {
    "sha256": sha256,
    "abort": imports.index("_abort_js"),
    "blank": blank,
    "kept": wrap(f"{kept:x}", 96),
}
PROFILE.write_text(json.dumps(profile, indent=0) + "\n")
print(f"{kept.bit_count()} functions stay, in {len(slimmed(wasm, profile)) // 1000} KB")
