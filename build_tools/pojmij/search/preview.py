"""The index under `mkdocs serve`: made after the page has refreshed, and served from memory."""

import threading
from collections.abc import Callable, Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from pojmij.search.index import FOLDER

Indexer = Callable[[], dict[str, bytes]]
REFRESH_SECONDS = 1.0
"""Time left to the browser to reload, before indexing competes with serving it."""


class PreviewIndex:
    """A WSGI layer around the preview server. A request waits for the latest save's index."""

    def __init__(self, server: WSGIApplication, mount_path: str) -> None:
        self._server, self._folder = server, mount_path + FOLDER
        self._lock = threading.Lock()
        self._indexed: Indexer | None = None
        self._latest: Indexer | None = None
        self._files: dict[str, bytes] = {}

    def update(self, index: Indexer) -> None:
        self._latest = index
        timer = threading.Timer(REFRESH_SECONDS, self._index_unless_replaced, [index])
        timer.daemon = True
        timer.start()

    def _index_unless_replaced(self, index: Indexer) -> None:
        if index is self._latest:
            self._current_files()

    def _current_files(self) -> dict[str, bytes]:
        with self._lock:
            if (index := self._latest) and index is not self._indexed:
                self._files, self._indexed = index(), index
            return self._files

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        path = environ["PATH_INFO"].encode("latin-1").decode(errors="replace")
        name = path.removeprefix(self._folder)
        if name != path and (content := self._current_files().get(name)):
            start_response("200 OK", [("Content-Type", "application/json")])
            return [content]
        return self._server(environ, start_response)
