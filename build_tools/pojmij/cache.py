"""Results stored under a digest of everything that produced them."""

import hashlib
import os
import pickle
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from platformdirs import user_cache_path

T = TypeVar("T")
Given = TypeVar("Given")
PACKAGE = Path(__file__).parent
KEEP_UNUSED_SECONDS = 14 * 24 * 3600
_CHECKSUM_SIZE = hashlib.sha256().digest_size


def digest(*parts: object) -> str:
    """Parts other than bytes count by their `repr`, which must not depend on the run."""
    total = hashlib.sha256()
    for part in parts:
        data = part if isinstance(part, bytes) else repr(part).encode()
        total.update(b"%d:" % len(data))
        total.update(data)
    return total.hexdigest()[:32]


def digest_files(folder: Path, paths: Iterable[Path]) -> str:
    return digest(
        *(digest(path.relative_to(folder).as_posix(), path.read_bytes()) for path in sorted(paths))
    )


def hashed_name(name: str, content: bytes) -> str:
    """`assets/app.js` becomes `assets/app-<hash>.js`, which a browser may keep for ever."""
    stem, _, suffix = name.rpartition(".")
    return f"{stem}-{digest(content)[:12]}.{suffix}"


@cache
def environment_digest() -> str:
    """Python's version and every installed package's, which the folder names spell out."""
    folders = (Path(entry) for entry in sys.path if entry)
    return digest(
        sys.version, sorted({each.name for path in folders for each in path.glob("*.dist-info")})
    )


@cache
def generator_digest(*folders: str) -> str:
    """The generator's own modules, with those of the named sub-packages, and its environment."""
    paths = [*PACKAGE.glob("*.py")]
    paths += [path for folder in folders for path in (PACKAGE / folder).rglob("*.py")]
    return digest(environment_digest(), digest_files(PACKAGE, paths))


def user_cache() -> Path:
    """Shared by all of a user's sites."""
    return _real_folder(
        Path(os.environ.get("POJMIJ_CACHE") or user_cache_path("pojmij")).absolute()
    )


@cache
def _real_folder(folder: Path) -> Path:
    """Microsoft Store's Python writes elsewhere than it is told, where npm would not look.

    Only a file that it has written gives the place away.
    """
    with suppress(OSError):  # a full cache serves even if it is read-only
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=folder) as probe:
            return Path(os.path.realpath(probe.name)).parent
    return folder


class Cache:
    """One checksummed file per entry, replaced atomically: a damaged entry is simply a miss."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._used: set[str] = set()

    def get(self, key: str) -> Any:
        self._used.add(key)
        try:
            stored = memoryview((self.folder / key).read_bytes())
        except OSError:
            return None
        body = stored[_CHECKSUM_SIZE:]
        return pickle.loads(body) if _checksum(key, body) == stored[:_CHECKSUM_SIZE] else None

    def put(self, key: str, value: object) -> None:
        body = pickle.dumps(value)
        # A cache that cannot be written costs only time.
        with suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)
            with tempfile.NamedTemporaryFile(dir=self.folder, delete=False) as file:
                file.write(_checksum(key, body) + body)
            Path(file.name).replace(self.folder / key)

    def remember(self, key: str, compute: Callable[[], T]) -> T:
        value: T | None = self.get(key)
        if value is None:
            value = compute()
            self.put(key, value)
        return value

    def remember_each(
        self, key: str, inputs: Mapping[str, Given], compute: Callable[[Given], T]
    ) -> dict[str, T]:
        """Many small results in one entry, each under a digest of its input."""
        known: dict[str, T] = self.get(key) or {}
        results = {
            name: known[name] if name in known else compute(given) for name, given in inputs.items()
        }
        if results.keys() != known.keys():
            self.put(key, results)
        return results

    def prune(self) -> None:
        """Drop old entries that this run did not ask for."""
        oldest = time.time() - KEEP_UNUSED_SECONDS
        with suppress(OSError):
            for entry in os.scandir(self.folder):
                if entry.name not in self._used and entry.stat().st_mtime < oldest:
                    Path(entry).unlink()


def _checksum(key: str, body: bytes | memoryview) -> bytes:
    checksum = hashlib.sha256(key.encode())
    checksum.update(body)
    return checksum.digest()
