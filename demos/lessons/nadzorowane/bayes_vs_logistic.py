"""Naiwny Bayes i regresja logistyczna uczą się na tych samych guzach i zdają ten sam test."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Annotated

import pojmij_kit as kit
from lessons.confidence import confidence_chart, how_often, is_extreme, mistakes
from pojmij_ml.calibration import CalibratedClassifierCV
from pojmij_ml.linear_model import LogisticRegression, sigmoid
from pojmij_ml.metrics import accuracy_score, log_loss, roc_auc_score
from pojmij_ml.model_selection import train_test_split
from pojmij_ml.naive_bayes import GaussianNB
from pojmij_ml.preprocessing import StandardScaler
from pojmij_ml.stats import correlation_matrix

SIZES = [10, 20, 40, 80, 160, 300, 426]
MAX_STEPS = 100
CALIBRATIONS = {"none": "nie", "sigmoid": "sigmoidą", "isotonic": "schodkami"}
Table = list[list[float]]
Labels = tuple[int, ...]
Answers = tuple[list[float], list[float]]
"""P(złośliwy) dla guzów testowych i wyniki, według których AUC je szereguje."""


def bayes(calibration: str, folds: int) -> GaussianNB | CalibratedClassifierCV:
    if calibration == "none":
        return GaussianNB()
    return CalibratedClassifierCV(GaussianNB(), method=calibration, cv=folds)


@kit.process
def regression(
    size: int, seed: int, features: tuple[str, ...], C: float
) -> Iterator[LogisticRegression]:
    """Bayes liczy tylko średnie i wariancje, a regresja poprawia wagi krok po kroku."""
    X, y, _ = standardised(size, seed, features)
    return LogisticRegression(C=C, max_iter=MAX_STEPS).steps(X, y)


@kit.demo(
    "Naiwny Bayes kontra regresja logistyczna",
    task="Policz krzyżyki w stosach „ponad 99%”. Potem popraw pewność Bayesa sigmoidą: pomyłek "
    "zostanie tyle samo, ale model przestanie za nie ręczyć.",
    presets={
        "Dziesięć guzów": {"size": 10},
        "Ostrożny Bayes": {"calibration": "sigmoid"},
        "Zbyt pewna regresja": {"C": 1000},
    },
    folded=["C", "drop_correlated"],
)
def bayes_vs_logistic(
    size: Annotated[int, kit.Steps("Guzy treningowe", SIZES)] = 426,
    C: Annotated[
        float, kit.Steps("C regresji (większe: słabsza kara)", [0.001, 0.01, 0.1, 1, 10, 100, 1000])
    ] = 1,
    calibration: Annotated[str, kit.Choice("Popraw pewność Bayesa", CALIBRATIONS)] = "none",
    seed: Annotated[int, kit.Seed("Losowanie")] = 0,
    drop_correlated: Annotated[bool, kit.Toggle("Usuń skorelowane cechy")] = False,
) -> kit.View:
    tumours = kit.load("breast_cancer")
    features = distinct_features() if drop_correlated else tumours.features
    everything = size == len(tumours.train.y)
    seed = 0 if everything else seed  # gdy bierzemy wszystkie guzy, nie ma czego losować
    nb = bayes_answers(size, seed, features, calibration)
    *_, test_rows = standardised(size, seed, features)
    studied = (
        f"{'wszystkich' if everything else 'wylosowanych'} {size} guzach treningowych "
        f"i {len(features)} cechach"
    )

    def draw(now: kit.Moment[LogisticRegression]) -> kit.View:
        lr = from_log_odds(now.state.decision_function(test_rows))
        title = "Regresja" if now.is_last else "Regresja się uczy…"
        return [*comparison(nb, lr, title, studied), kit.adjust("seed", disabled=everything)]

    run = regression(size, seed, features, C)
    return draw(run.at(MAX_STEPS, meanwhile=draw, at_once=size > 40))


@lru_cache(maxsize=8)
def sample(size: int, seed: int) -> kit.Dataset:
    """Losowa część zbioru treningowego o tych samych proporcjach klas."""
    train = kit.load("breast_cancer").train
    if size == len(train.y):
        return train
    rows, _ = train_test_split(
        range(len(train.y)), train_size=size, stratify=train.y, random_state=seed
    )
    return train.take(rows)


@cache
def distinct_features() -> tuple[str, ...]:
    """Cecha zostaje, jeśli z żadną z już wybranych nie jest skorelowana ponad 0,9."""
    train = kit.load("breast_cancer").train
    kept: list[int] = []
    for at, correlations in enumerate(correlation_matrix(train.X)):
        if all(abs(correlations[other]) <= 0.9 for other in kept):
            kept.append(at)
    return tuple(train.features[at] for at in kept)


@lru_cache(maxsize=64)
def bayes_answers(size: int, seed: int, features: tuple[str, ...], calibration: str) -> Answers:
    train, rows = sample(size, seed), kit.load("breast_cancer").test.columns(features)
    model = bayes(calibration, min(5, sum(train.y))).fit(train.columns(features), train.y)
    if isinstance(model, GaussianNB):
        # Wiele prawdopodobieństw zaokrągla się do 1, a logarytmy szans nadal się różnią.
        return from_log_odds(model.predict_log_odds(rows))
    malignant = [p for _, p in model.predict_proba(rows)]
    return malignant, malignant


@lru_cache(maxsize=8)
def standardised(size: int, seed: int, features: tuple[str, ...]) -> tuple[Table, Labels, Table]:
    """Guzy treningowe, ich etykiety i guzy testowe, w skali wyznaczonej na treningowych."""
    train, rows = sample(size, seed), kit.load("breast_cancer").test.columns(features)
    scaler = StandardScaler()
    return scaler.fit_transform(train.columns(features)), train.y, scaler.transform(rows)


def from_log_odds(log_odds: list[float]) -> Answers:
    return list(map(sigmoid, log_odds)), log_odds


def comparison(nb: Answers, lr: Answers, lr_title: str, studied: str) -> kit.View:
    truth = kit.load("breast_cancer").test.y
    return [
        kit.row(
            confidence_chart(nb[0], truth, tone="purple", title="Naiwny Bayes"),
            confidence_chart(lr[0], truth, tone="green", title=lr_title),
        ),
        results_table(nb, lr),
        kit.note(
            f"Po nauce na {studied} Bayes myli się {how_often(mistakes(nb[0], truth))}, "
            f"a regresja {how_often(mistakes(lr[0], truth))}."
        ),
    ]


def measures(malignant: list[float], ranks: list[float]) -> dict[str, str]:
    truth = kit.load("breast_cancer").test.y
    wrong, loss = mistakes(malignant, truth), log_loss(truth, malignant)
    return {
        "Dokładność": kit.percent(accuracy_score(truth, [int(p > 0.5) for p in malignant]), 1),
        "AUC": kit.number(roc_auc_score(truth, ranks), 3),
        "Odpowiedzi skrajne": kit.percent(sum(map(is_extreme, malignant)) / len(truth), 1),
        "Pomyłki": kit.number(len(wrong)),
        "Pomyłki skrajne": kit.number(sum(map(is_extreme, wrong))),
        "Entropia krzyżowa": kit.number(loss, 3 if loss < 0.1 else 2),
    }


def results_table(nb: Answers, lr: Answers) -> kit.Item:
    left, right = measures(*nb), measures(*lr)
    return kit.table(
        ["", "Bayes", "Regresja"],
        [
            [name, kit.cell(left[name], tone="purple"), kit.cell(right[name], tone="green")]
            for name in left
        ],
        title=f"Wyniki na {len(nb[0])} guzach testowych",
    )
