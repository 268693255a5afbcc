"""The licences of other people's work, read from the packages that it comes in."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

_LICENCE_FILE = re.compile(r"(?i)(licen[cs]e|copying|notice)([.-].*)?")
_CHANGES = (
    "This copy is trimmed to start sooner. Pojmij, the site's generator, makes the changes in\n"
    "toolchain/glue.py, packing.py and slim_runtime.py. The changed files stay under the MPL."
)


@dataclass(frozen=True)
class Notice:
    name: str
    version: str
    licence: str
    """Its SPDX name."""
    source: str
    """Where the source code is."""
    text: str = ""
    text_url: str = ""
    """Where the terms are, when the package does not hold them all."""


def read_text(files: Iterable[Path]) -> str:
    return "\n\n".join(file.read_text("utf-8", "replace").strip() for file in sorted(files))


def package_notice(folder: Path) -> Notice:
    manifest = json.loads((folder / "package.json").read_bytes())
    repository = manifest.get("repository") or manifest.get("homepage", "")
    source = repository if isinstance(repository, str) else repository["url"]
    source = re.sub(r"^(git\+)?\w+://(git@)?|^git@|\.git$|^github:", "", source).replace(":", "/")
    if source and "." not in source.partition("/")[0]:  # npm's short form, `owner/name`
        source = f"github.com/{source}"
    files = (each for each in folder.iterdir() if _LICENCE_FILE.fullmatch(each.name))
    return Notice(
        manifest["name"],
        manifest["version"],
        str(manifest.get("license", "")),
        source and f"https://{source}",
        read_text(each for each in files if each.is_file()),
    )


def bundled_notices(folder: Path, packages: Iterable[str]) -> list[Notice]:
    """For the packages that esbuild names, as paths from `folder`."""
    return [_completed(package_notice(folder / path)) for path in packages]


def _completed(notice: Notice) -> Notice:
    if notice.name != "pyodide":
        return notice
    # Its package has no licence file, and the MPL asks where this very version's source is.
    source = f"{notice.source}/tree/{notice.version}"
    terms = "https://mozilla.org/MPL/2.0/"
    return replace(notice, name="Pyodide", source=source, text=_CHANGES, text_url=terms)


def font_notice(package: Path) -> Notice:
    family = package.name
    source = f"https://github.com/google/fonts/tree/main/ofl/{family}"
    return Notice(family.title(), "", "OFL-1.1", source, read_text([package / "LICENSE_FONT"]))


def runtime_versions(node_modules: Path) -> dict[str, str]:
    info = json.loads((node_modules / "pyodide/pyodide-lock.json").read_bytes())["info"]
    emscripten = info["platform"].removeprefix("emscripten_").replace("_", ".")
    return {"python": info["python"], "emscripten": emscripten}
