"""A saved edit of a lesson from release 0.3.0 runs on today's modules. Never change its files."""

from pathlib import Path

import pytest

RELEASE = Path(__file__).with_name("release_0_3")
pytestmark = pytest.mark.usefixtures("datasets")


def names_from(file):
    names = {}
    exec((RELEASE / file).read_text("utf-8"), names)
    return names


def test_all_that_its_lessons_import_is_there():
    assert {"KNeighborsClassifier", "leak_notes", "share"} <= names_from("imports.txt").keys()


def test_its_lab_runs():
    view = names_from("edited_lab.txt")["lab"].demo.view({})
    assert "Do pobrania" in str(view)
