"""Fills an empty cache in another process, while the preview shows the pages' text."""

import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import click

from pojmij.compiler import Compiler
from pojmij.plugin.settings import load_project


def will_reload() -> bool:
    """With `--no-livereload` the first build is the only one."""
    command = click.get_current_context(silent=True)
    return bool(command and command.params.get("livereload"))


class WarmUp:
    """Made by the first build, and started by the server, which watches for its end."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self.is_over = False

    def start(self, config_file: str, on_done: Callable[[], None]) -> None:
        # The build that follows reports whatever is wrong.
        silent = subprocess.DEVNULL
        command = [sys.executable, "-P", "-m", __name__, config_file]
        self._process = process = subprocess.Popen(
            command, stdin=silent, stdout=silent, stderr=silent
        )

        def wait() -> None:
            process.wait()
            if not self.is_over:
                self.is_over = True
                on_done()

        threading.Thread(target=wait, daemon=True).start()

    def close(self) -> None:
        self.is_over = True
        if self._process:
            self._process.kill()


if __name__ == "__main__":
    with closing(Compiler()) as compiler:
        compiler.compile(load_project(Path(sys.argv[1])), early_views=False)
