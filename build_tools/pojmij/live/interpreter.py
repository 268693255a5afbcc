"""The shipped Pyodide under Node, as the build calls it."""

import json
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from pojmij.cache import Cache, digest, generator_digest
from pojmij.live.supplies import WHOLE, Files, Supplies
from pojmij.toolchain.archives import Download
from pojmij.toolchain.bundles import toolchain_cache
from pojmij.toolchain.node import NodeFailure, NodeTool
from pojmij.toolchain.numpy_wheel import numpy_key
from pojmij.toolchain.packing import share_runtime
from pojmij.toolchain.slim_runtime import slim, whole

T = TypeVar("T")


class PythonError(Exception):
    """`details` is what the kit's `describe_error` gives."""

    def __init__(self, details: dict[str, Any]) -> None:
        super().__init__(" ".join(details["message"].split()))
        self.details = details


class Supplied(Exception):
    """The request lacked a file, which has now been added to its files."""


def outlives_a_demo(name: str) -> bool:
    """Whether this archive's modules stay in the interpreter, and are the same in every site."""
    return name.partition(".")[0] in ("numpy", "standard", WHOLE)


class Interpreter:
    """One Node process, which runs one Python at a time."""

    def __init__(self, node: NodeTool, supplies: Supplies, cache: Cache, timeout: int) -> None:
        self.node, self.supplies, self.cache, self.timeout = node, supplies, cache, timeout
        self.on_started: Callable[[], None] = lambda: None
        self.runtime: Download | None = None
        self.has_extras = False
        """Whether NumPy or the like is loaded, so that a demo would not have to ask for it."""

    def start(self, runtime: Download, *, is_whole: bool) -> None:
        """A new Python. Starting it does not count against a lesson's time."""
        wasm = whole() if is_whole else slim()
        parts = share_runtime(runtime, wasm, self.node)
        with self._kept_snapshot(Path(parts["snapshot"])):
            self.call("start", runtime=parts, isSlim=not is_whole)
        self.runtime, self.has_extras = runtime, is_whole
        self.on_started()

    @contextmanager
    def _kept_snapshot(self, file: Path) -> Iterator[None]:
        """Node reads Python's memory from this file. The first start on a machine writes it."""
        key, store = file.name, toolchain_cache()
        if not file.exists() and (packed := store.get(key)):
            self.node.share(key, zlib.decompress(packed))
        is_new = not file.exists()
        yield
        if is_new and file.exists():
            store.put(key, zlib.compress(file.read_bytes(), 1))

    def call(self, op: str, **arguments: Any) -> Any:
        try:
            return self.node.call(op, **arguments)
        except NodeFailure as failure:
            self.runtime = None
            raise PythonError({"message": str(failure)}) from None

    def ask(self, request: dict[str, Any], files: Files) -> Any:
        paths = {
            name: file and self.node.share(file.url, file.content) for name, file in files.items()
        }
        self.has_extras |= any(map(outlives_a_demo, files))
        reply = self.call("ask", timeout=self.timeout, request=json.dumps(request), files=paths)
        if name := reply.get("missing"):
            files[name] = self.supplies.get(name)
            if name == WHOLE:
                self.runtime = None
            raise Supplied
        answer = json.loads(reply["answer"])
        if "error" in answer:
            raise PythonError(answer["error"])
        return answer["result"]

    def remember(self, inputs: object, files: Files, compute: Callable[[], T]) -> T:
        """Cached on the inputs, on `files`, and on each file that `compute` adds to them."""
        given = {name: file and file.url for name, file in files.items()}
        key = digest(
            generator_digest("live"), self.node.identity, numpy_key(), slim().url, inputs, given
        )
        result: T
        if stored := self.cache.get(key):
            asked, result = stored
            if all(self._url(name) == url for name, url in asked.items()):
                return result
        result = compute()
        added = (name for name in files if name not in given and not outlives_a_demo(name))
        self.cache.put(key, ({name: self._url(name) for name in added}, result))
        return result

    def _url(self, name: str) -> str | None:
        file = self.supplies.get(name)
        return file.url if file else None
