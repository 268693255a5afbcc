"""Other people's sites: Pojmij installed outside this checkout."""

import os
import shutil
import sys
from zipfile import ZipFile

import pytest

from support import environments
from support.environments import UV
from support.git import commit_all
from support.reader import Demo
from support.server import Host
from support.sites import REPOSITORY

ARTICLE = "artykuly/srednia-i-mediana/"
_NOT_INHERITED = ("PYTHONPATH", "PYTHONDONTWRITEBYTECODE")


def run(*command, cwd=REPOSITORY, **environment):
    inherited = {key: value for key, value in os.environ.items() if key not in _NOT_INHERITED}
    return environments.run(*command, cwd=cwd, env=inherited | environment)


def source_files(*folders):
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", *folders)
    return [path for path in listed.split("\0") if (REPOSITORY / path).is_file()]


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    run(UV, "build", "--wheel", "--python", sys.executable, "--out-dir", folder)
    return next(folder.glob("*.whl"))


def test_the_wheel_holds_the_sources_and_nothing_else(wheel):
    packed = {name for name in ZipFile(wheel).namelist() if ".dist-info/" not in name}
    sources = source_files(
        "build_tools/pojmij", "demos/pojmij_ml", "demos/pojmij_kit", "demos/pojmij_lab"
    )
    assert packed == {path.partition("/")[2] for path in sources}
    assert packed >= {
        *("pojmij/web/package-lock.json", "pojmij/web/src/app.js"),
        *("pojmij/starter/site/.gitignore", "pojmij/starter/site/.github/workflows/site.yml"),
    }
    assert not any("node_modules" in name for name in packed)


class Environment:
    def __init__(self, folder):
        self.folder = folder
        run(UV, "venv", "--python", sys.executable, folder)

    def pip(self, action, *arguments, cwd=None):
        run(UV, "pip", action, "--python", self.folder, *arguments, cwd=cwd or self.folder)

    def run(self, program, *arguments, cwd, **environment):
        return run(self.folder / "bin" / program, *arguments, cwd=cwd, **environment)


def assert_works(environment, builder, site, page):
    with Host(site / "site") as host:
        environment.run(builder, "build", "--strict", cwd=site, SITE_URL=host.url)
        page.goto(host.url + ARTICLE)
        assert "opisuje 178 win" in " ".join(page.locator("article").inner_text().split())
        assert page.locator("link[rel=canonical]").get_attribute("href") == host.url + ARTICLE
        assert Demo(page, "outlier").live().set(top=28).stats == {
            "Średnia": "10,0",
            "Mediana": "6,0",
        }
        page.goto("about:blank")


def test_a_new_site_works_from_a_wheel_from_git_and_on_properdocs(wheel, tmp_path, page):
    """One test, so that the three share an environment and its compiled packages."""
    environment = Environment(tmp_path / "environment")

    downloaded = shutil.copy(wheel, tmp_path)
    environment.pip("install", downloaded)
    # Scripts write no bytecode, so each build would compile this anew.
    environment.run("python", "-c", "import sklearn.datasets", cwd=tmp_path)
    assert "cannot reach" not in environment.run("pojmij", "init", "z-koła", cwd=tmp_path)
    site = tmp_path / "z-koła"
    (tmp_path / wheel.name).unlink()
    environment.pip("uninstall", "pojmij")
    environment.pip("install", "-r", "requirements.txt", cwd=site)
    assert_works(environment, "mkdocs", site, page)

    repository = tmp_path / "repository"
    for path in source_files():
        (repository / path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(REPOSITORY / path, repository / path)
    commit = commit_all(repository)
    environment.pip("install", f"pojmij @ git+{repository.as_uri()}")
    assert "cannot reach" in environment.run("pojmij", "init", "z gita", cwd=tmp_path)
    site = tmp_path / "z gita"
    requirement = (site / "requirements.txt").read_text().splitlines()[-1]
    assert requirement == f"pojmij @ git+{repository.as_uri()}@{commit}"

    # The recipe of docs/publishing.md, on the copy from git.
    environment.pip("uninstall", "mkdocs-material")
    environment.pip("install", "properdocs>=1.6.7,<2", "mkdocs-materialx>=10.2,<11")
    config = site / "mkdocs.yml"
    config.write_text(config.read_text().replace("name: material", "name: materialx"))
    assert_works(environment, "properdocs", site, page)
    assert environment.run("pojmij", "check", cwd=site) == "No problems in 2 pages.\n"
