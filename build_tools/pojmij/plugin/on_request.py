"""After a save, the preview renders only the pages that a browser asks for.

MkDocs writes a stub in each page's place, and its server adds the script that reloads it.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any
from urllib.parse import quote
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from jinja2 import Environment
from mkdocs.structure.files import Files

from pojmij.publish.output import Output

_STUB = re.compile(rb"<!--stub (.*?)-->")


class PagesOnRequest:
    """A WSGI layer around the preview server."""

    def __init__(self, server: WSGIApplication) -> None:
        self._server = server
        self._pages: dict[str, Callable[[], str]] = {}
        self._environment: Environment | None = None

    def put_off(self, files: Files, environment: Environment | None) -> None:
        """Given no environment, this build writes whole pages."""
        self._pages, self._environment = {}, environment
        for file in files if environment else ():
            if file.page:
                file.page.meta["template"] = "pojmij/stub.html"

    def keep(self, output: Output, context: Mapping[str, Any]) -> None:
        if self._environment:
            template = self._environment.get_template(output.template_path)
            self._pages[quote(output.path)] = partial(template.render, context)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        heads: list[Any] = []
        body = self._server(environ, lambda *head: heads.append(head))  # type: ignore[arg-type]
        status, headers = heads[-1][0], dict(heads[-1][1])
        if headers.get("Content-Type") == "text/html":
            body = [html := self._filled(b"".join(body))]
            headers["Content-Length"] = str(len(html))
        start_response(status, [*headers.items()])
        return body

    def _filled(self, html: bytes) -> bytes:
        if not (stub := _STUB.match(html)):
            return html
        page = self._pages[stub[1].decode()]().encode(errors="xmlcharrefreplace")
        before, end, after = page.rpartition(b"</body>")
        return before + html[stub.end() :] + end + after
