"""Which cells can run in the browser. One that cannot holds back those that depend on it."""

import ast
import builtins
import re
import symtable
import sys
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache

from pojmij.jupyter.outputs import has_more_than_text
from pojmij.jupyter.reading import Cell

# These reach for the author's computer, the network or a window.
_NOT_IN_BROWSER = {
    *("os", "sys", "pathlib", "glob", "shutil", "subprocess", "multiprocessing", "threading"),
    *("concurrent", "socket", "ssl", "urllib", "http", "webbrowser", "tkinter", "turtle"),
    *("ctypes", "importlib", "platform", "getpass", "pdb", "antigravity"),
}
_PACKAGES = {*sys.stdlib_module_names, "numpy", "pojmij_kit", "pojmij_ml"} - _NOT_IN_BROWSER
_BUILTINS = {*dir(builtins)} - {"open", "input", "help", "breakpoint", "__import__", "_"}
_SETUP = re.compile(
    r"(?m)^(?:%(?:matplotlib|config|(?:re)?load_ext|autoreload)|[%!](?:pip3?|conda))\b.*\n?"
)
_MAGIC = re.compile(r"(?m)^(\s*)(?:%%.*|%time(?:it)? (?!-)|[%!?].*|[\w.]+\?\??$)|(?<== )[%!].*")
_CHANGING = re.compile(r"(partial_)?fit\w*|pop\w*|setdefault|__next__|send")
_DEPENDENT = "it depends on a cell that is not run"
_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


@dataclass
class _Names:
    read: set[str] = field(default_factory=set)
    bound: set[str] = field(default_factory=set)
    changed: set[str] = field(default_factory=set)
    """Changed in place, as by `x[0] = 1` or `x.sort()`."""


def without_setup(source: str) -> str:
    """Without the magics that only prepare Jupyter."""
    return _SETUP.sub("", source).strip("\n")


def _root(node: ast.AST) -> Iterator[str]:
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    if isinstance(node, ast.Name):
        yield node.id


def _changed(statement: ast.stmt) -> Iterator[str]:
    for node in ast.walk(statement):
        if isinstance(node, ast.Attribute | ast.Subscript) and not isinstance(node.ctx, ast.Load):
            yield from _root(node)
        call = node.value if isinstance(node, ast.Expr) else node
        if isinstance(call, ast.Call):
            method = getattr(call.func, "attr", "")
            if method and (call is not node or _CHANGING.fullmatch(method)):
                yield from _root(call.func)
            if (method or getattr(call.func, "id", "")) in ("shuffle", "next", "heappush"):
                yield from (name for each in call.args[:1] for name in _root(each))


def _names(statement: ast.stmt) -> _Names:
    """The global names that a statement uses, in the functions that it defines too."""
    names = _Names(changed=set(_changed(statement)))
    tables = [top := symtable.symtable(ast.unparse(statement), "cell", "exec")]
    for table in tables:
        tables += table.get_children()
        for symbol in table.get_symbols():
            if table is top or symbol.is_global():
                name = {symbol.get_name()}
                names.read |= name if symbol.is_referenced() else set()
                names.bound |= name if symbol.is_assigned() or symbol.is_imported() else set()
    for node in ast.walk(statement):
        if isinstance(node, ast.AugAssign):
            names.read |= names.bound.intersection(_root(node.target))
    if isinstance(statement, ast.For) and isinstance(statement.target, ast.Name | ast.Tuple):
        names.read -= {n.id for n in ast.walk(statement.target) if isinstance(n, ast.Name)}
    return names


def _packages(statement: ast.stmt) -> Iterator[str]:
    for node in ast.walk(statement):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield (node.module or ".").partition(".")[0]


@cache  # the plan is made anew after each trial
def _statements(code: str) -> list[tuple[ast.stmt, _Names]] | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            body: list[ast.stmt] = []
            for each in ast.parse(code).body:
                is_import = isinstance(each, ast.Import)
                body += [ast.Import([one]) for one in each.names] if is_import else [each]  # type: ignore[attr-defined]
            return [(each, _names(each)) for each in body]
    except (SyntaxError, ValueError, RecursionError):
        return None


class Planner:
    """Is given the code cells from top to bottom."""

    def __init__(self) -> None:
        self._defined = set(_BUILTINS)
        self._lost: dict[str, str] = {}
        """The names that a cell which does not run has set or changed, and why it does not."""
        self._imports: dict[str, str] = {}
        """Imports that would work, from such cells. The first cell to need one gets it."""
        self._modules: set[str] = set()
        self._functions: dict[str, _Names] = {}

    def plan(self, cell: Cell, failure: str | None) -> tuple[str, str | None]:
        """The code to run, or the reason why the cell cannot."""
        code = without_setup(cell.source)
        statements = _statements(code)
        reason = failure
        if statements is None:
            plain = _MAGIC.sub(
                lambda magic: "" if "%time" in magic[0] else f"{magic[1] or ''}0", code
            )
            reason = "it uses IPython's magics" if plain != code else "it is not valid Python 3"
            statements = _statements(plain) or []
        if foreign := sorted({p for each, _ in statements for p in _packages(each)} - _PACKAGES):
            reason = f"it needs `{foreign[0]}`"
        needed, obstacle = self._needs(statements)
        if any(output["output_type"] == "error" for output in cell.outputs):
            reason = reason or "it ends in an error"
        reason = reason or obstacle
        if has_more_than_text(cell):
            reason = reason or "its output is more than text"
        lines = [] if reason else list(dict.fromkeys(map(self._imports.pop, needed)))
        self._defined |= set() if reason else set(needed)
        loss = reason and (reason if reason.startswith("it needs") else _DEPENDENT)
        for statement, names in statements:
            self._record(statement, names, loss)
        return "\n".join([*lines, *[""] * bool(lines), code]), reason

    def _through_calls(self, names: Iterable[str]) -> list[str]:
        seen = set(found := sorted(names))
        for name in found:
            if function := self._functions.get(name):
                found += sorted(function.read - seen)
                seen |= function.read
        return found

    def _needs(self, statements: list[tuple[ast.stmt, _Names]]) -> tuple[list[str], str | None]:
        own: set[str] = set()
        needed: dict[str, None] = {}
        everything = {name for _, names in statements for name in names.bound}
        has_star = any(_is_star(statement) for statement, _ in statements)
        for statement, names in statements:
            later = everything if isinstance(statement, _FUNCTIONS) else set()
            for name in self._through_calls(names.read - own - later):
                if name in own or name in later:
                    continue
                if name in self._lost:
                    return [], self._lost[name]
                if name in self._imports:
                    needed[name] = None
                elif name not in self._defined and name not in names.bound:
                    stars = [each for each in self._imports if each.endswith("*")]
                    needed |= dict.fromkeys(stars)
                    is_open = stars or has_star or any("*" in each for each in self._defined)
                    if hasattr(builtins, name) or not (is_open or later):
                        causes = (why for each, why in self._lost.items() if each.endswith("*"))
                        return [], next(causes, f"it uses `{name}`")
            own |= names.bound
        return list(needed), None

    def _record(self, statement: ast.stmt, names: _Names, loss: str | None) -> None:
        is_import = isinstance(statement, ast.Import | ast.ImportFrom)
        bound = {ast.unparse(statement)} if _is_star(statement) else names.bound
        for name in bound:
            for known in (self._lost, self._imports, self._functions):
                known.pop(name, None)
        self._modules -= bound
        self._modules |= bound if is_import else set()
        if isinstance(statement, _FUNCTIONS):
            self._functions[statement.name] = names
        if not loss:
            self._defined |= bound
        elif is_import and (foreign := sorted(set(_packages(statement)) - _PACKAGES)):
            self._lost |= dict.fromkeys(bound, f"it needs `{foreign[0]}`")
        elif is_import:
            self._imports |= dict.fromkeys(bound, ast.unparse(statement))
        else:
            self._lost |= dict.fromkeys(bound | self._changed_by(statement, names), loss)

    def _changed_by(self, statement: ast.stmt, names: _Names) -> set[str]:
        if isinstance(statement, _FUNCTIONS):
            return set()
        changed = names.changed & (names.read | names.bound)
        for name in self._through_calls(names.read):
            if function := self._functions.get(name):
                changed |= (function.changed & function.read) | (function.bound - {name})
                # It changes a name of its own, which may be an argument.
                changed |= names.read - {name} if function.changed - function.read else set()
        return changed - self._modules - _BUILTINS


def _is_star(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.ImportFrom) and statement.names[0].name == "*"
