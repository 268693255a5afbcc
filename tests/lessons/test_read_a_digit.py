import numpy as np
import pytest

from lessons.sieci.read_a_digit import (
    ONE,
    SEVEN,
    SMALL_TWO,
    logits_of,
    network,
    pixels_of,
    read_a_digit,
)
from support.handwriting import DIGITS, VARIANTS, drawings

pytestmark = pytest.mark.usefixtures("datasets")
DEMO = read_a_digit.demo
SHAPES = {str(digit): (digit, strokes) for digit, strokes in enumerate(DIGITS)} | VARIANTS


def read(strokes, *, fit=True):
    pixels = pixels_of(DEMO.controls["drawing"].parse(strokes), fit)
    return np.argmax(logits_of(pixels, network(True, True)))


def gone_over(strokes):
    """A thick line, made as a reader would: by drawing it again just beside."""
    gap = 0.06 * np.ptp([y for stroke in strokes for _, y in stroke])
    return [*strokes, *([(min(1, x + gap), y) for x, y in stroke] for stroke in strokes)]


@pytest.mark.parametrize("name", SHAPES)
def test_it_reads_a_common_shape_at_any_size_and_place(name):
    """Training has styles much like these, so this is no estimate of accuracy on a new hand."""
    right = [read(strokes) == digit for digit, strokes in drawings(10, [SHAPES[name]])]
    assert np.mean(right) >= 0.9


def test_it_reads_thick_lines():
    right = [read(gone_over(strokes)) == digit for digit, strokes in drawings(2, SHAPES.values())]
    assert np.mean(right) >= 0.9


def test_the_examples_are_read_and_the_small_one_needs_centring():
    assert [read(each) for each in (SEVEN, ONE, SMALL_TWO)] == [7, 1, 2]
    assert read(SMALL_TWO, fit=False) != 2


def test_a_bar_turns_the_polish_one_into_a_four():
    assert read([*ONE, [(0.28, 0.58), (0.76, 0.58)]]) == 4


def test_an_empty_pad_gets_no_answer():
    row, note, _ = DEMO.view({"drawing": []})
    assert "Pole jest puste" in note["text"]
    assert not any(row["items"][1]["marks"][0]["y"])
