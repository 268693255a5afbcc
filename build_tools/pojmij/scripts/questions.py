"""What a script can ask of the world, in a form that a later build can ask again.

The script's own process imports this too, so it needs the standard library alone.
"""

import hashlib
import os
import stat
import time
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

Question = tuple[str, str]
"""A key of `_ANSWERS`, and an absolute path or a variable's name."""

# Some file systems keep times in steps of two seconds, so a newer file may change unnoticed.
_SETTLED_SECONDS = 3


def _status(path: str) -> tuple[int, ...]:
    found = os.stat(path)  # noqa: PTH116
    return found.st_mode, found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns


def _installed(path: str) -> tuple[int, ...]:
    """uv links one file into many environments, and each new link moves its ctime."""
    return _status(path)[: -1 if Path(path).stat().st_nlink > 1 else None]


def _hash(path: str) -> str:
    with Path(path).open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@lru_cache(maxsize=4096)
def _remembered_hash(path: str, status: tuple[int, ...]) -> str:
    return _hash(path)


def content_hash(path: str) -> str:
    """A preview asks after each save, so a file that has long been left alone is read once."""
    status = _status(path)
    if not stat.S_ISREG(status[0]):
        return str(time.time_ns())  # a pipe or a device never gives the same twice
    is_settled = time.time() - max(status[-2:]) / 1e9 > _SETTLED_SECONDS
    return _remembered_hash(path, status) if is_settled else _hash(path)


def _presence(path: str) -> object:
    file = Path(path)
    target = file.readlink() if file.is_symlink() else None
    return target, file.exists() and (file.stat().st_mode, file.is_file() and file.stat().st_size)


def _listing(path: str) -> object:
    entries = (each for each in Path(path).iterdir() if each.name != "__pycache__")
    return sorted((each.name, each.is_dir(), each.is_symlink()) for each in entries)


def _module(path: str) -> object:
    """Only what bears the module's name: a new script beside it changes nothing."""
    folder, name = os.path.split(path)
    return sorted(each for each in os.listdir(folder) if each.partition(".")[0] == name)  # noqa: PTH208


_ANSWERS: dict[str, Callable[[str], object]] = {
    "content": content_hash,
    "status": _status,
    "installed": _installed,
    "presence": _presence,
    "listing": _listing,
    "module": _module,
    "variable": os.environ.get,
}


def answer(question: Question) -> str:
    """A digest, since a variable may hold a secret."""
    kind, subject = question
    try:
        found = _ANSWERS[kind](subject)
    except (OSError, ValueError) as error:
        found = type(error)
    return hashlib.sha256(ascii(found).encode()).hexdigest()[:24]
