import numpy as np
import pytest

from lessons.jezyk.case_attention import QUESTIONS, STAGES, ask, case_attention, trained

pytestmark = pytest.mark.usefixtures("datasets")
SENTENCE = ["babcia", "z", "dziadkiem", "pokazuje", "dziś", "wnukowi", "kota"]
ANSWERS = [("babcia", "babcia"), ("wnukowi", "wnuk"), ("kota", "kot"), ("dziadkiem", "dziadek")]


@pytest.mark.parametrize(("question", "expected"), list(zip(QUESTIONS, ANSWERS, strict=True)))
def test_each_question_finds_its_word_in_any_order(question, expected):
    note = case_attention(question)[1]["text"]
    assert f"„{expected[0]}”. Model odpowiada: „{expected[1]}”" in note
    forward, backward = (
        ask(question, words, 200).weights[0] for words in (SENTENCE, SENTENCE[::-1])
    )
    assert forward == pytest.approx(backward[::-1])


def test_the_weights_start_even_and_every_stage_is_there():
    assert ask("komu?", SENTENCE, 0).weights == pytest.approx(np.full((1, 7), 1 / 7), abs=0.03)
    assert len({trained(step)[1].E.sum() for step in STAGES}) == len(STAGES)


@pytest.mark.parametrize(("question", "word"), [("komu?", "smokowi"), ("kogo?", "wróżkę")])
def test_an_unknown_noun_is_found_by_its_ending(question, word):
    note = case_attention(question, "Rycerz z królem przedstawia smokowi wróżkę.")[1]["text"]
    assert f"„{word}”. Tego słowa nie było" in note


def test_the_chart_and_the_note_give_the_same_share():
    column, note = case_attention()
    assert ">99,9%" in note["text"]
    assert "wnukowi >99,9%" in [mark.get("text") for mark in column["items"][0]["marks"]]
