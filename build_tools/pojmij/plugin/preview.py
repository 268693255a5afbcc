"""Keeps `mkdocs serve` answering when a build fails: every page shows what is wrong."""

import gc
import threading
from collections.abc import Callable
from pathlib import Path

from pojmij.addresses import NOT_FOUND
from pojmij.plugin.settings import explained_failure
from pojmij.problems import ProblemsFound
from pojmij.progress import log
from pojmij.publish.templates import THEME, make_environment
from pojmij.search.preview import REFRESH_SECONDS


class Preview:
    def __init__(self) -> None:
        self.paths = {"index.html", NOT_FOUND}
        """Every page that a browser may have open."""

    def show(self, error: BaseException, site_dir: str) -> None:
        log.error(str(error))
        problems = error.problems if isinstance(error, ProblemsFound) else []
        template = make_environment([str(THEME)]).get_template("pojmij/problems.html")
        html = template.render(problems=problems, message=str(error)).encode()
        for path in self.paths:
            target = Path(site_dir, path)
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(html)

    def guard(self, build: Callable[[], None], site_dir: str) -> Callable[[], None]:
        """After a rebuild that raises, such as on a broken mkdocs.yml, MkDocs' requests hang."""

        def guarded() -> None:
            try:
                with explained_failure():
                    build()
            except Exception as error:
                self.show(error, site_dir)
            # Builds seldom collect garbage, so the previous site is freed once the page is back.
            timer = threading.Timer(REFRESH_SECONDS, gc.collect)
            timer.daemon = True
            timer.start()

        return guarded
