"""Watches a script from inside its process. What is not known to be watched raises a doubt.

This guards against accidents, and is no sandbox: a script runs with its author's rights.
"""

# Paths stay plain text here, which is quicker and keeps them as they were written.
# ruff: noqa: PTH109, PTH118, PTH119, PTH120, PTH208

import importlib.util
import os
import site
import sys
import sysconfig
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from types import BuiltinFunctionType, CodeType, FrameType, ModuleType
from typing import Any, Literal, NamedTuple

from pojmij.scripts import known
from pojmij.scripts.questions import Question, answer

# Not all of Python's prefix: a site may lie inside it, as /usr/src/app does.
_PACKAGES = tuple(each + os.sep for each in site.getsitepackages() if each != sys.prefix)
_STANDARD = sysconfig.get_path("stdlib") + os.sep
_INSTALLED = (*_PACKAGES, _STANDARD)
_OURS = os.path.dirname(__file__) + os.sep
# Known code, wherever an editable install keeps it.
_KIT = tuple(
    folder + os.sep
    for spec in map(importlib.util.find_spec, ("pojmij_kit", "pojmij_ml"))
    for folder in (spec and spec.submodule_search_locations) or ()
)
_IMPORTING = ("<frozen importlib", os.path.join(_STANDARD, "importlib", "metadata"))
_MACHINE = ("/proc/", "/sys/", "/dev/null", "/dev/urandom")
_FILE_TESTS = {
    os: ("stat", "lstat", "access", "readlink"),
    os.path: ("exists", "lexists", "isfile", "isdir", "islink"),  # compiled, on Windows
}


class Caller(NamedTuple):
    who: Literal["script", "library", "import"]
    """`import` is an installed module that is loading, which its version accounts for."""
    through: str
    """The function of the standard library that it called, if it did not call directly."""


def _caller() -> Caller:
    frame: FrameType | None = sys._getframe(1)
    in_library, through = False, ""
    while frame:
        file, function = frame.f_code.co_filename, frame.f_code.co_name
        if file.startswith(_IMPORTING) or (
            function == "<module>" and file.startswith(_INSTALLED) and not file.startswith(_OURS)
        ):
            return Caller("import", through)
        if file.startswith(_OURS):
            pass
        elif file.startswith(_PACKAGES):
            in_library = True
        elif not file.startswith((_STANDARD, "<")):
            break
        elif not in_library:
            through = function
        frame = frame.f_back
    return Caller("library" if in_library else "script", through)


def is_importing() -> bool:
    return _caller().who == "import"


class _Reporting:
    """Stands in for a built-in function. Unlike a `def`, it does not bind as a method."""

    def __init__(self, module: ModuleType, name: str, report: Callable[..., None]) -> None:
        self.__wrapped__, self.__name__, self._report = getattr(module, name), name, report
        self._home = module.__name__
        for functions in (os.supports_fd, os.supports_dir_fd, os.supports_follow_symlinks):
            if self.__wrapped__ in functions:
                functions.add(self)
        setattr(module, name, self)

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        self._report(self.__name__, *arguments, *options.values())
        return self.__wrapped__(*arguments, **options)

    def __reduce__(self) -> tuple[Any, ...]:
        from pkgutil import resolve_name

        return resolve_name, (f"{self._home}:{self.__name__}",)


class Watch:
    def __init__(self) -> None:
        self.answers: dict[Question, str] = {}
        self.variables: set[str] = set()
        """Only their names: the script may set them, so the build supplies the answers."""
        self.doubts: list[str] = []
        """What the script used that may have brought in anything."""
        self._written: set[str] = set()
        self._imports: set[str] = set()
        self._sought: set[str] = set()
        self._state = threading.local()

    def start(self) -> None:
        def heard(handler: Callable[..., None]) -> Callable[..., None]:
            return partial(self._hear, handler)

        for module, names in _FILE_TESTS.items():
            for name in names:
                _Reporting(module, name, heard(self._on_file_test))
        for module in (os, time):
            for name, value in list(vars(module).items()):
                if isinstance(value, BuiltinFunctionType) and name not in known.FUNCTIONS:
                    _Reporting(module, name, heard(self._on_function))
        with suppress(ImportError):  # the one way to start a process that raises no audit event
            _Reporting(
                importlib.import_module("_posixsubprocess"), "fork_exec", heard(self._on_event)
            )
        self._watch_variables()
        sys.meta_path.insert(0, self)

        def audit(event: str, arguments: tuple[Any, ...]) -> None:
            if event not in known.EVENTS:
                self._hear(self._on_event, event, *arguments)

        sys.addaudithook(audit)

    @contextmanager
    def paused(self) -> Iterator[None]:
        self._state.busy = True
        yield
        self._state.busy = False

    def is_shadowed_in(self, folder: str) -> bool:
        """Whether the imports so far might have gone otherwise with this folder on the path."""
        for name in self._sought:
            self._ask("module", os.path.join(folder, name))
        return any(each.partition(".")[0] in self._sought for each in os.listdir(folder))

    def finish(self) -> None:
        self._state.busy = True
        # If someone deletes what the script wrote, it must write it again.
        for path in self._written:
            self._ask("content", path)
        self.doubts += sorted(self._unknown_imports())
        self.doubts += known.unknown_compiled_modules()

    def _unknown_imports(self) -> Iterator[str]:
        for name in {each.partition(".")[0] for each in self._imports} - known.MODULES:
            # One that is absent was never imported. The site's own are watched like the script.
            if module := sys.modules.get(name):
                places = getattr(module, "__path__", None) or [getattr(module, "__file__", None)]
                if any(not place or place.startswith(_INSTALLED) for place in places):
                    yield name

    def _hear(self, handler: Callable[..., None], *arguments: Any) -> None:
        if getattr(self._state, "busy", False):  # answering a question reads files too
            return
        self._state.busy = True
        try:
            handler(*arguments)
        except Exception:
            self.doubts.append(str(arguments[0]))
        finally:
            self._state.busy = False

    def _ask(self, kind: str, subject: str) -> None:
        if (kind, subject) not in self.answers:
            self.answers[kind, subject] = answer((kind, subject))

    def _ask_of_file(self, kind: str, path: str) -> None:
        if path.startswith(_PACKAGES):  # a thousand files: too many to read again
            self._ask("installed" if kind == "content" else kind, path)
        elif path.startswith(_STANDARD):
            pass
        elif not path.startswith(_MACHINE):
            self._ask(kind, path)
        elif _caller().who == "script":
            self.doubts.append(path)

    def _on_event(self, event: str, *arguments: Any) -> None:
        if event == "open":
            self._on_open(arguments[0], arguments[2])
        elif event == "exec":
            self._on_code(arguments[0])
        elif (caller := _caller()).who == "import":
            pass
        elif event in ("os.listdir", "os.scandir"):
            folder = _absolute(arguments[0] or ".")
            self._ask_of_file("listing", folder)
            if event == "os.scandir" and not caller.through:  # its entries tell sizes and times
                for name in os.listdir(folder):
                    self._ask_of_file("status", os.path.join(folder, name))
        elif event in ("pathlib.Path.glob", "pathlib.Path.rglob"):
            if "*" not in os.path.basename(arguments[1]):
                self.doubts.append(event)  # a plain name is tested for, not listed
        # scikit-learn counts its threads through ctypes.
        elif not (event.startswith("ctypes.") and caller.who == "library"):
            self.doubts.append(event)

    def _on_open(self, file: Any, flags: int) -> None:
        if isinstance(file, int):
            return
        path = _absolute(file)
        if f"{os.sep}__pycache__{os.sep}" in path:
            path = importlib.util.source_from_cache(path)
        if not flags & os.O_WRONLY:
            self._ask_of_file("content", path)
        elif not flags & os.O_APPEND and not path.startswith(_MACHINE):
            self._written.add(path)

    def _on_code(self, code: CodeType) -> None:
        if not code.co_filename.startswith((*_INSTALLED, *_KIT, "<")):
            self._imports |= known.imports(code)
            self.doubts += known.unknown_words(code)

    def _on_file_test(self, name: str, file: Any, *others: Any) -> None:
        if not isinstance(file, int):
            # A folder's time moves with each new file in it, so times count only where seen.
            who, through = _caller()
            sees_times = who == "script" and known.PRESENCE_TESTS.isdisjoint((name, through))
            self._ask_of_file("status" if sees_times else "presence", _absolute(file))

    def _on_function(self, name: str, *arguments: Any) -> None:
        # The known libraries time their steps and name their processes, but compute without that.
        if not name.startswith("_path_") and _caller().who == "script":
            self.doubts.append(f"{name}()")

    def _watch_variables(self) -> None:
        def on_lookup(name: str | bytes) -> None:
            self.variables.add(os.fsdecode(name))

        def on_listing(what: str) -> None:
            if _caller().who != "import":
                self.doubts.append(what)

        class Variables(type(os.environ)):  # type: ignore[misc]
            def __getitem__(self, name: Any) -> Any:
                hear(on_lookup, name)
                return super().__getitem__(name)

            def __iter__(self) -> Any:
                hear(on_listing, "the whole environment")
                return super().__iter__()

            def __len__(self) -> Any:
                hear(on_listing, "the whole environment")
                return super().__len__()

        hear = self._hear
        for mapping in (os.environ, getattr(os, "environb", os.environ)):
            mapping.__class__ = Variables

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> None:
        """As the first finder, this hears of each import, and leaves the finding to the others."""
        self._hear(self._on_import, name, path)

    def _on_import(self, name: str, path: Sequence[str] | None) -> None:
        if path is None:
            self._sought.add(name)
        for folder in map(_absolute, sys.path if path is None else path):
            if not (folder + os.sep).startswith(_INSTALLED):
                self._ask("module", folder + os.sep + name.rpartition(".")[2])


def _absolute(path: Any) -> str:
    """Keeps `..`, whose meaning depends on links."""
    return os.path.join(os.getcwd(), os.fsdecode(path))
