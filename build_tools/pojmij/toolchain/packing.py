"""Asks Pyodide which files some imports load, and compiles sources to its bytecode."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from pojmij.cache import digest, digest_files
from pojmij.problems import PojmijError
from pojmij.toolchain.archives import Download, unzipped, zipped
from pojmij.toolchain.bundles import pyodide_files, toolchain_cache
from pojmij.toolchain.glue import glue
from pojmij.toolchain.node import NodeTool
from pojmij.toolchain.packages import lock_digest
from pojmij.toolchain.slim_runtime import whole

RUNTIME_PYTHON = (3, 14)
# Always in the base, so that few demos need more. The standard library imports the last group
# only when it needs them, which tracing imports cannot see.
COMMON_MODULES = frozenset(
    {"bisect", "collections", "collections.abc", "functools", "heapq", "itertools", "math"}
    | {"operator", "random", "re", "string", "typing", "unicodedata", "__future__"}
    | {"difflib", "numbers", "symtable"}  # for exercises' checks and hints
    | {"annotationlib", "copy", "warnings", "encodings.ascii", "encodings.latin_1"}
)
# Demos need no terminal colours, event loop or package installer, so Pyodide can start without
# dataclasses, asyncio, ssl, logging and zipfile. Snapshots expect the imports from `pyodide_js`.
_STUBS = {
    "_colorize.py": (
        b"class Plain(str):\n    def __getattr__(self, name): return self\n"
        b"def get_theme(**options): return Plain()\ndef can_colorize(**options): return False\n"
    ),
    "asyncio/__init__.py": (
        b"class InvalidStateError(Exception): pass\n"
        b"def get_event_loop(): raise RuntimeError('no event loop')\n"
    ),
    "pyodide/webloop.py": (
        b"from pyodide_js._api import scheduleCallback\ndef _initialize_event_loop(): pass\n"
    ),
    "pyodide/_package_loader.py": (
        b"from pyodide_js import loadedPackages\n"
        b"SITE_PACKAGES = DSO_DIR = object()\ndef init_loaded_packages(): pass\n"
    ),
}
_TRACE = """
import importlib, json, sys
sys.dont_write_bytecode = True
sys.path.append("/work")
unavailable = []
for name in {modules!r}:
    try:
        importlib.import_module(name)
    except Exception:
        unavailable.append(name)
origins = (getattr(module.__spec__, "origin", None) for module in list(sys.modules.values()))
files = {{origin.partition(".zip/")[2] for origin in origins if origin and ".zip/" in origin}}
json.dumps([sorted(files), unavailable])
"""
_COMPILE = """
import marshal
from importlib.util import MAGIC_NUMBER
for name in {names!r}:
    with open("/work/" + name, "rb") as source, open("/work/" + name + "c", "wb") as compiled:
        code = compile(source.read(), name, "exec", dont_inherit=True, optimize=2)
        compiled.write(MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
"""
# Line numbers without columns, which no traceback of ours shows, make bytecode much smaller.
_ENVIRONMENT = {"PYTHONNODEBUGRANGES": "1", "PYTHONHASHSEED": "0"}
_PYC_SOURCE_STAMP = slice(8, 16)


class Trace(NamedTuple):
    files: dict[str, bytes]
    """The standard library's sources that were loaded, Pyodide's start included."""
    unavailable: frozenset[str]


@cache
def _packer_digest() -> str:
    folder = Path(__file__).parent
    names = ("archives.py", "packing.py", "runtimes.py", "numpy_wheel.py")
    return digest(lock_digest(), digest_files(folder, (folder / name for name in names)))


def _has_pyodide_build() -> bool:
    return sys.version_info[:2] == RUNTIME_PYTHON


def packing_key(*parts: object) -> str:
    compiler = _has_pyodide_build() and (sys.version, version("pyodide-build"))
    return digest(_packer_digest(), compiler, *parts)


@cache
def standard_sources() -> dict[str, bytes]:
    return unzipped(pyodide_files()["python_stdlib.zip"])


@cache
def _untrimmed() -> Download:
    return Download("python/untrimmed.zip", zipped(standard_sources() | _STUBS, level=0))


def share_runtime(runtime: Download, wasm: Download, node: NodeTool) -> dict[str, str]:
    """Lays Pyodide out for the Node process, and says where its parts are."""
    node.share("pyodide.asm.mjs", glue().content)
    return {
        "modules": node.share(runtime.url, runtime.content),
        "wasm": node.share(f"{wasm.url}/pyodide.asm.wasm", wasm.content),
        "snapshot": str(node.folder / digest(runtime.url, wasm.url, glue().url, node.identity)),
    }


@contextmanager
def _folder_of(files: Mapping[str, bytes]) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        for name, content in files.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_bytes(content)
        yield Path(folder)


def _run(code: str, folder: Path, node: NodeTool) -> str:
    runtime = share_runtime(_untrimmed(), whole(), node)
    return str(
        node.call("script", runtime=runtime, folder=str(folder), code=code, env=_ENVIRONMENT)
    )


def trace(modules: Iterable[str], node: NodeTool, beside: Mapping[str, bytes]) -> Trace:
    """Import these, and the common modules, in a new Pyodide that also has the files `beside`."""
    code = _TRACE.format(modules=sorted(COMMON_MODULES.union(modules)))
    with _folder_of(beside) as folder:
        files, unavailable = json.loads(_run(code, folder, node))
    sources = standard_sources() | _STUBS
    return Trace({name: sources[name] for name in files}, frozenset(unavailable))


def compiled(files: Mapping[str, bytes], node: NodeTool) -> dict[str, bytes]:
    """Each source as `-OO` bytecode, and other files as they are."""
    store = toolchain_cache()
    keys = {name: packing_key(name, files[name]) for name in files if name.endswith(".py")}
    known = {name: store.get(key) for name, key in keys.items()}
    if new := {name: files[name] for name in keys if known[name] is None}:
        made = _with_pyodide_build(new) if _has_pyodide_build() else _with_pyodide(new, node)
        for name in new:
            known[name] = made[f"{name}c"]
            store.put(keys[name], known[name])
    others = {name: content for name, content in files.items() if name not in keys}
    return others | {f"{name}c": code for name, code in known.items()}


def _with_pyodide(sources: dict[str, bytes], node: NodeTool) -> dict[str, bytes]:
    with _folder_of(sources) as folder:
        _run(_COMPILE.format(names=[*sources]), folder, node)
        return {f"{name}c": (folder / f"{name}c").read_bytes() for name in sources}


def _with_pyodide_build(sources: dict[str, bytes]) -> dict[str, bytes]:
    with _folder_of({"sources.zip": zipped(sources, level=0)}) as folder:
        finished = subprocess.run(
            [sys.executable, "-m", "pyodide_cli", "py-compile", "--silent", folder / "sources.zip"],
            env={**os.environ, **_ENVIRONMENT, "PYTHONOPTIMIZE": "2"},
            capture_output=True,
            errors="replace",
        )
        if finished.returncode:
            raise PojmijError(f"`pyodide py-compile` failed: {finished.stderr.strip()[-500:]}")
        files = unzipped((folder / "sources.zip").read_bytes())
    return {name: _without_timestamp(code) for name, code in files.items()}


def _without_timestamp(bytecode: bytes) -> bytes:
    stamped = bytearray(bytecode)
    stamped[_PYC_SOURCE_STAMP] = bytes(8)
    return bytes(stamped)
