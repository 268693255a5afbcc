"""What Python may ask its host for, by name: data sets, and archives of modules."""

from collections import Counter
from collections.abc import Collection, Iterable
from functools import cached_property, lru_cache

from pojmij.live.lessons import Lesson, standard_imports
from pojmij.live.modules import Module, Modules, with_parents
from pojmij.toolchain.archives import Download, zipped
from pojmij.toolchain.numpy_wheel import numpy_archives
from pojmij.toolchain.packing import compiled
from pojmij.toolchain.runtimes import Runtimes
from pojmij.toolchain.slim_runtime import whole

PARCEL = "parcel"
"""One demo's or one page's own archive. Every other name means the same to the whole site."""
WHOLE = "whole"
"""Pyodide's WebAssembly as it comes, for a demo that the slim one cannot run."""
# A saved edit of the lab from release 0.1.0 imports these as `lessons.lab_*`.
_FORMER_LAB = ("choices", "data", "models", "predictions", "report")
_ALIAS = "import importlib, sys\nsys.modules[__name__] = importlib.import_module({!r})"

Files = dict[str, Download | None]
"""None for what the site does not have."""


def data_name(dataset: str) -> str:
    return f"data/{dataset}"


@lru_cache(maxsize=256)
def _archive(name: str, files: tuple[tuple[str, bytes], ...]) -> Download:
    return Download(f"python/{name}.zip", zipped(dict(files), level=6))


def source_archive(name: str, modules: Iterable[Module], **more: str) -> Download:
    files = {f"{key.replace('.', '/')}.py": text for key, text in more.items()}
    files |= {module.file: module.source for module in modules}
    folders = {each for file in files for each in with_parents(file.replace("/", ".")[:-3])}
    packages = {name.rpartition(".")[0].replace(".", "/") for name in folders} - {""}
    files = {f"{package}/__init__.py": "" for package in packages} | files
    return _archive(name, tuple((file, text.encode()) for file, text in sorted(files.items())))


class Supplies:
    def __init__(self, modules: Modules, datasets: dict[str, str], runtimes: Runtimes) -> None:
        self.modules, self.runtimes = modules, runtimes
        self.data = {
            data_name(name): Download(f"data/{name}.json", text.encode())
            for name, text in datasets.items()
        }
        self._parcels: dict[Module, Download | None] = {}

    def get(self, name: str) -> Download | None:
        if name.partition(".")[0] == "numpy":
            return numpy_archives().get(name)
        if name == "standard":
            return self.runtimes.sandbox
        if name == WHOLE:
            return whole()
        if name == "lessons":
            return self._lessons(hidden=())
        return self.data.get(name) or self._installed.get(name)

    def catalogue(self, hidden: Collection[Module]) -> dict[str, Download]:
        """All that a reader's code can reach."""
        fixed = {**numpy_archives(), "standard": self.runtimes.sandbox}
        return fixed | self._installed | self.data | {"lessons": self._lessons(hidden)}

    @cached_property
    def _installed(self) -> dict[str, Download]:
        files = self.modules.installed.items()
        return {
            package: _archive(package, tuple(each for each in files if each[0].startswith(package)))
            for package in ("pojmij_ml", "pojmij_lab")
        }

    def _lessons(self, hidden: Collection[Module]) -> Download:
        """A reader's saved edit still finds a lesson that has since moved into a folder."""
        lessons = [module for module in self.modules.lessons if module not in hidden]
        flat = {each.name: f"lessons.{each.name.rpartition('.')[2]}" for each in lessons}
        flat |= {f"pojmij_lab.release_0_1.{name}": f"lessons.lab_{name}" for name in _FORMER_LAB}
        claims = Counter(flat.values())
        moved = {
            former: _ALIAS.format(name)
            for name, former in flat.items()
            if claims[former] == 1 and former not in self.modules.names
        }
        return source_archive("lessons", lessons, **moved)

    def pack(self, lessons: Iterable[Lesson]) -> None:
        """Make these demos' parcels: their models, and the standard modules beyond the base."""
        wanted = {}
        for lesson in lessons:
            if lesson.module not in self._parcels:
                others = (each for each in lesson.modules if each not in lesson.sources)
                standard = self.runtimes.beyond_base(standard_imports(lesson.modules)).files
                wanted[lesson.module] = standard | {m.file: m.source.encode() for m in others}
        sources = {file: text for files in wanted.values() for file, text in files.items()}
        bytecode = compiled(sources, self.runtimes.node)
        for module, files in wanted.items():
            packed = tuple((f"{file}c", bytecode[f"{file}c"]) for file in sorted(files))
            self._parcels[module] = _archive(PARCEL, packed) if packed else None

    def of_lesson(self, lesson: Lesson) -> Files:
        """What can be told from its text. Running it may ask for more."""
        self.pack([lesson])
        names = self.data.keys() & map(data_name, lesson.datasets)
        return {PARCEL: self._parcels[lesson.module], **{n: self.data[n] for n in sorted(names)}}
