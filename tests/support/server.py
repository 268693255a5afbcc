"""A static host like GitHub Pages: gzip, ETags, a sub-path. It can be slow, or misbehave."""

import gzip
import mimetypes
import threading
import time
import zlib
from contextlib import suppress
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

CHUNK = 16_384
ALREADY_COMPRESSED = {".zip", ".whl", ".woff2", ".png", ".webm"}


@lru_cache(maxsize=2048)
def _body(path, modified):
    data = path.read_bytes()
    body = data if path.suffix in ALREADY_COMPRESSED else gzip.compress(data, 6)
    return body, f'"{zlib.crc32(data):x}"'


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *arguments):
        pass

    def do_GET(self):
        host, url = self.server, unquote(urlsplit(self.path).path)
        fault = next((fault for part, fault in host.faults.items() if part in url), None)
        if fault == "refused":
            self.close_connection = True
            return
        if isinstance(fault, threading.Event):
            fault.wait(60)
        path = host.folder / url.removeprefix(host.base)
        path, status = path / "index.html" if path.is_dir() else path, 200
        if not (url.startswith(host.base) and path.is_file()) or fault == "missing":
            path, status = host.folder / "404.html", 404
        body, etag = _body(path, path.stat().st_mtime_ns) if path.is_file() else (b"", "")
        if status == 200 and self.headers.get("If-None-Match") == etag:
            status, body = 304, b""
        kind = {".wasm": "application/wasm"}.get(path.suffix) or mimetypes.guess_type(path)[0]
        self.send_response(status)
        self.send_header("Content-Type", "text/plain" if fault == "type" else kind or "text/plain")
        self.send_header("Content-Length", str(len(body)))
        if status != 404:
            self.send_header("ETag", etag)
            self.send_header("Cache-Control", f"max-age={host.max_age}")
        if body and path.suffix not in ALREADY_COMPRESSED:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        if fault == "cut":
            body, self.close_connection = body[: len(body) // 2], True
        host.requests.append((url, len(body)))
        with suppress(ConnectionError):
            for start in range(0, len(body), CHUNK):
                host.wait_for_bandwidth(len(body[start : start + CHUNK]))
                self.wfile.write(body[start : start + CHUNK])


class Host(ThreadingHTTPServer):
    """`faults` maps part of an address to "cut", "type", "missing", "refused" or an Event."""

    daemon_threads = True

    def __init__(self, folder=None, base="/ml/", bits_per_second=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder, self.base, self.bits_per_second = Path(folder or "."), base, bits_per_second
        self.url = f"http://127.0.0.1:{self.server_port}{base}"
        self.faults, self.requests, self.max_age = {}, [], 600
        self._line, self._line_free_at = threading.Lock(), 0
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def wait_for_bandwidth(self, size):
        """All connections share one line."""
        if self.bits_per_second:
            with self._line:
                start = max(self._line_free_at, time.monotonic() - 0.005)
                done = self._line_free_at = start + 8 * size / self.bits_per_second
            time.sleep(max(0, done - time.monotonic()))

    def requested(self, part):
        return [url for url, _ in self.requests if part in url]

    def handle_error(self, request, client_address):
        """Browsers drop connections as they please."""

    def __exit__(self, *exception):
        for fault in self.faults.values():
            if isinstance(fault, threading.Event):
                fault.set()
        self.shutdown()
        self.server_close()
