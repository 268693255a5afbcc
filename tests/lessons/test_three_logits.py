import pytest
from scipy import special

from lessons.sieci.three_logits import softmax, three_logits


@pytest.mark.parametrize("logits", [[1, -1, 2], [1000, 999, -1000], [0]])
def test_softmax_equals_scipys(logits):
    assert softmax(logits) == pytest.approx(special.softmax(logits))


def test_a_negative_logit_can_take_over_nine_tenths():
    pictures, _ = three_logits.demo.view({"one": -5, "four": -5, "seven": -1})
    assert pictures["items"][1]["marks"][0]["y2"][2] > 0.9


def test_no_share_is_rounded_to_certainty():
    note = three_logits(5, -5, -5)[1]["text"]
    assert note.endswith("jedynka >99,9%, czwórka <0,1%, siódemka <0,1%.")
