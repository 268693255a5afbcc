import runpy

import numpy as np
import pytest
from sklearn import metrics

from lessons.ocena.cost_of_alarms import FRAUDS, HONEST, cost_of_alarms
from pojmij_kit import number, percent
from support.sites import REPOSITORY


def cheapest(**prices):
    return cost_of_alarms(**prices)[0]["items"][1]["marks"][2]["x"]


@pytest.mark.parametrize("threshold", [20, 48, 70])
def test_the_figures_match_scikit_learn(threshold):
    truth, alarms = [0] * len(HONEST) + [1] * len(FRAUDS), np.array(HONEST + FRAUDS) >= threshold
    assert [each["value"] for each in cost_of_alarms(threshold)[2]["figures"]] == [
        percent(metrics.precision_score(truth, alarms)),
        percent(metrics.recall_score(truth, alarms)),
        number(metrics.f1_score(truth, alarms), 2),
        percent(metrics.accuracy_score(truth, alarms), 1),
    ]


def test_the_article_and_the_demo_find_the_same_threshold():
    best = runpy.run_path(REPOSITORY / "content/examples/card_frauds.py")["results"]()["cheapest"]
    assert cheapest() == best["threshold"] == 48
    assert number(best["cost"]) in cost_of_alarms(48)[1]["text"]


def test_dear_misses_make_it_pay_to_catch_every_fraud():
    assert cheapest(miss=2000) <= min(FRAUDS) < cheapest() < cheapest(miss=100, false_alarm=200)


def test_both_charts_span_the_same_scores():
    payments, costs = (chart["x"] for chart in cost_of_alarms()[0]["items"])
    assert payments["domain"] == costs["domain"] == (0, 100)


def test_without_alarms_there_is_no_precision():
    assert cost_of_alarms(100)[2]["figures"][0]["value"] == "brak"
