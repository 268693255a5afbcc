import pytest

from lessons.jezyk.merge_steps import merge_steps, tokenizer

pytestmark = pytest.mark.usefixtures("datasets")


def drawn(**values):
    return merge_steps(**values)[0]["alt"].partition(": ")[2].split(" | ")


def test_the_articles_steps():
    assert len(drawn(step=0)) == len("Mama kupiła kotkowi żółty sweter.".encode())
    assert {"C5", "82"} <= set(drawn(step=0))
    assert {"ł", "ż", "ó"} <= set(drawn(step=5))
    assert {"Mama", "␣kupi", "␣kot"} <= set(drawn(step=20))
    assert " ".join(drawn(step=40)) == "Mama ␣kupiła ␣kot ko wi ␣żółty ␣sweter ."


def test_the_readout_names_no_end_that_the_slider_lacks():
    assert [merge_steps(step=step)[-1]["readout"] for step in (5, 40)] == ["5", "27 (ostatni)"]


def test_a_long_word_can_be_one_token_and_a_short_one_several():
    assert drawn(text=" poniedziałek", step=40) == ["␣poniedziałek"]
    assert len(drawn(text="Żuk", step=40)) > 2


@pytest.mark.parametrize("text", ["🦒" * 500, "ie" * 500, "a\n\n b\t", " ", "kot " * 250, "\ud83d"])
def test_any_text_is_drawn_and_counted_whole(text):
    picture, _, heading, *_ = merge_steps(text=text, step=40)
    assert picture["type"] == "chart"
    assert f" {len(tokenizer().encode(text))} token" in heading["text"]
