"""The modules that Python starts with: a compiled base for demos, and a whole one for readers.

Both hold the kit and nothing of any site, so a site's changes never rename them.
"""

from collections.abc import Callable, Iterable
from functools import cached_property

from pojmij.progress import log
from pojmij.toolchain.archives import Download, module_name, package_sources, unzipped, zipped
from pojmij.toolchain.bundles import toolchain_cache
from pojmij.toolchain.node import NodeTool
from pojmij.toolchain.packing import (
    COMMON_MODULES,
    Trace,
    compiled,
    packing_key,
    standard_sources,
    trace,
)

# A preview keeps these between its rebuilds.
_latest: dict[str, tuple[str, Download]] = {}
_traces: dict[str, Trace] = {}


class Runtimes:
    def __init__(self, node: NodeTool) -> None:
        self.node = node

    @cached_property
    def kit(self) -> dict[str, bytes]:
        return package_sources("pojmij_kit")

    def _packed(self, name: str, pack: Callable[[], bytes]) -> Download:
        key = packing_key(name, self.kit)
        if name not in _latest or _latest[name][0] != key:
            content = toolchain_cache().remember(key, pack)
            _latest[name] = key, Download(f"python/{name}.zip", content)
        return _latest[name][1]

    @cached_property
    def sandbox(self) -> Download:
        """As source, because `-OO` bytecode has no asserts and no docstrings."""
        return self._packed("sandbox", lambda: zipped(standard_sources() | self.kit, level=6))

    @cached_property
    def base(self) -> Download:
        """What Pyodide and the kit import, as bytecode."""
        return self._packed("base", self._pack_base)

    def _pack_base(self) -> bytes:
        log.info("Packing Python for the browser (once)")
        used = trace(map(module_name, self.kit), self.node, self.kit).files
        left_out = {
            module_name(file).partition(".")[0] for file in standard_sources() - used.keys()
        }
        index = {"_left_out.py": f"NAMES = {sorted(left_out)}".encode()}
        return zipped(compiled(used | self.kit | index, self.node))

    @cached_property
    def _base_files(self) -> set[str]:
        return {name.removesuffix("c") for name in unzipped(self.base.content)}

    def beyond_base(self, modules: Iterable[str]) -> Trace:
        """The standard modules' files that these imports load and that the base lacks."""
        wanted = sorted(set(modules) - COMMON_MODULES - {*map(module_name, self._base_files)})
        found = Trace({}, frozenset())
        if wanted:
            key = packing_key("trace", wanted)
            if key not in _traces:
                _traces[key] = toolchain_cache().remember(key, lambda: trace(wanted, self.node, {}))
            found = _traces[key]
        files = {name: text for name, text in found.files.items() if name not in self._base_files}
        # The base has only a stub of asyncio.
        return Trace(files, found.unavailable | {"asyncio"})
