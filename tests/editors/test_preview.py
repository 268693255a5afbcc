"""A real `mkdocs serve`."""

import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from support.problems import ARTICLE
from support.reader import PATIENCE, Demo
from support.sites import fence, text_of

EXAMPLE, LESSON = "content/examples/e.py", "demos/lessons/square.py"


class Server:
    def __init__(self, site, *options):
        with socket.create_server(("127.0.0.1", 0)) as free:
            address = f"127.0.0.1:{free.getsockname()[1]}"
        self.url, self.log = f"http://{address}/ml/", site.root / "serve.log"
        command = [sys.executable, "-m", "mkdocs", "serve", "-a", address, *options]
        with self.log.open("w") as log:
            # A shell's background job passes on that Ctrl+C is ignored; a handler is not passed on.
            signal.signal(signal.SIGINT, signal.default_int_handler)
            self.process = subprocess.Popen(command, cwd=site.root, stdout=log, stderr=log)

    def shows(self, *texts, at="artykuly/a/"):
        deadline, page = time.monotonic() + PATIENCE / 1000, ""
        while time.monotonic() < deadline and self.process.poll() is None:
            with suppress(OSError):
                try:
                    response = build_opener(ProxyHandler({})).open(self.url + at, timeout=30)
                except HTTPError as error:
                    response = error
                with response:
                    page = text_of(BeautifulSoup(response.read(), "html.parser"))
            if all(text in page for text in texts):
                return
            time.sleep(0.2)
        pytest.fail(f"no {texts} in: {page}\n{self.log.read_text()}")

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.process.send_signal(signal.SIGINT)
        try:
            self.process.wait(20)
        finally:
            self.process.kill()


def test_the_preview_follows_every_save_and_outlives_every_mistake(site, page):
    site.write(EXAMPLE, "def results():\n    return {'n': 143}\n")
    site.article(body="Liczba {{ n }}.", example="e", draft="true", updated="wczoraj")
    with Server(site) as server:
        server.shows(f"{ARTICLE}:5:", "is not a date")
        page.goto(server.url + "artykuly/a/")
        site.replace(ARTICLE, "wczoraj", "2026-10-08")
        expect(page.get_by_text("Szkic: widać go")).to_be_visible()
        expect(page.get_by_text("Liczba 143.")).to_be_visible()
        page.goto("about:blank")
        server.shows("Tytuł", "Szkic", at="dzialy/podstawy/")

        site.replace(EXAMPLE, "143", "1 / 0")
        server.shows(f"{EXAMPLE}:2:", "ZeroDivisionError")
        site.replace(EXAMPLE, "1 / 0", "569")
        server.shows("Liczba 569.")

        # A script that cannot be cached catches up after a save that did not wait for it.
        site.write("n", "570")
        site.write(
            EXAMPLE, "import os\ndef results(): return {'n': os.popen('cat ../../n').read()}"
        )
        server.shows("Liczba 570.")
        site.write("n", "569")
        site.replace(ARTICLE, "Tytuł", "Tytuł drugi")
        server.shows("Tytuł drugi", "Liczba 569.")

        site.article("b", fence("demo", "name: square"))
        server.shows("unknown demo `square`", at="artykuly/b/")
        site.lesson()
        server.shows("Pole: 4", at="artykuly/b/")
        site.replace(LESSON, "Pole", "Powierzchnia")
        server.shows("Powierzchnia: 4", at="artykuly/b/")

        site.replace("mkdocs.yml", "site_name: Próba", "site_name: Próba: druga")
        server.shows("Podgląd czeka na poprawkę", "line 1")
        site.replace("mkdocs.yml", "Próba: druga", "Próba\nuse_directory_urls: []")
        server.shows("Podgląd czeka na poprawkę", "use_directory_urls")
        site.replace("mkdocs.yml", "Próba\nuse_directory_urls: []", "Druga próba")
        server.shows("Druga próba", "Liczba 569.")

        page.goto(server.url + "artykuly/b/")
        assert Demo(page, "square").live().set(side=3).text == "Powierzchnia: 9"
        page.close()
    assert server.process.returncode == 0
    assert "Traceback" not in server.log.read_text()


def test_a_dirty_preview_follows_saves_and_shows_draft_docs(site):
    site.replace("mkdocs.yml", "plugins:", "draft_docs: a.md\nplugins:")
    site.article()
    site.write("content/gęś.md", "Zażółć.")
    with Server(site, "--dirty") as server:
        server.shows("Tytuł", "Szkic")
        site.replace(ARTICLE, "Tytuł", "Nowy tytuł")
        server.shows("Nowy tytuł", at="dzialy/podstawy/")
        server.shows("Nie ma takiej strony", at="brak/")
        server.shows("Zażółć", at="g%C4%99%C5%9B/")


def test_with_an_empty_cache_the_text_comes_first(site):
    wait = "while not os.path.exists('../../go'): time.sleep(0.05)"
    site.write(EXAMPLE, f"import os, time\n{wait}\ndef results(): return {{'n': 7}}")
    site.lesson()
    site.article(body=f"Liczba {{{{ n }}}}.\n\n{fence('demo', 'name: square')}", example="e")
    with Server(site) as server:
        server.shows("Liczba ….", "jeszcze się liczą", "Ten kod jeszcze się liczy")
        site.write("go", "")
        server.shows("Liczba 7.", "Pole: 4")
    assert "Traceback" not in server.log.read_text()
