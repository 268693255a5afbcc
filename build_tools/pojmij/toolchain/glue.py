"""Pyodide's script around its WebAssembly, without the linking work that a start does not need."""

import re
from functools import cache
from pathlib import Path

from pojmij.cache import digest
from pojmij.problems import PojmijError
from pojmij.toolchain.archives import Download
from pojmij.toolchain.bundles import pyodide_files, toolchain_cache
from pojmij.toolchain.packages import lock_digest

_EXPORT = re.compile(r'(_(\w+))=Module\["\1"\]=wasmExports\["\2"\];')
_DECLARATIONS = re.compile(r"(?<=var )[\w,]+(?=;function assignWasmExports)")
_EDITS = {
    # One loop in place of 4,500 statements.
    "function assignWasmExports(wasmExports){": (
        "function assignWasmExports(wasmExports){"
        'for(var name in wasmExports)Module["_"+name]=wasmExports[name];'
    ),
    # An export gets its address when a library asks for it. Each of NumPy's goes through them all.
    "var existingEntry=": "var existingEntry=isSymbolDefined(symName)||",
    # Hundreds of JavaScript's functions need a wrapper, and share a few signatures.
    "var module=new WebAssembly.Module(bytes);": (
        "var module=convertJsFunctionToWasm[sig]??=new WebAssembly.Module(bytes);"
    ),
}


def _without_unused_exports(script: str) -> str:
    used = set(re.findall(r"\w+", _DECLARATIONS.sub("", _EXPORT.sub("", script))))
    script = _EXPORT.sub(lambda export: export[0] if export[1] in used else "", script)
    return _DECLARATIONS.sub(lambda names: ",".join(sorted(used & {*names[0].split(",")})), script)


def _edited() -> bytes:
    script = _without_unused_exports(pyodide_files()["pyodide.asm.mjs"].decode())
    for old, new in _EDITS.items():
        if script.count(old) != 1:
            raise PojmijError(f"This Pyodide has no single `{old}`. Update toolchain/glue.py.")
        script = script.replace(old, new)
    return script.encode()


@cache
def glue() -> Download:
    key = digest(lock_digest(), Path(__file__).read_bytes())
    # Every host serves `.js` as a script; not all know `.mjs`.
    return Download("python/pyodide.js", toolchain_cache().remember(key, _edited))
