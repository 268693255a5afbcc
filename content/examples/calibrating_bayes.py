"""Kalibracja: dziesięć prognoz ręcznie, a potem naiwny Bayes na sztucznej pogodzie."""

from pprint import pprint
from typing import Any

import numpy as np
from scipy.special import expit, logit
from sklearn.isotonic import IsotonicRegression
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import GaussianNB

import pojmij_kit as kit

EPSILON = np.finfo(float).eps  # mniejszych prawdopodobieństw log_loss nie dopuszcza
DRAWS = 50


def brier(y: Any, p: Any) -> Any:
    return ((p - y) ** 2).mean()


def by_hand() -> dict[str, Any]:
    forecast, rain = np.repeat([0.1, 0.9], 5), np.array([0, 0, 1, 0, 0, 1, 1, 0, 1, 1])
    temperature = logit(0.9) / logit(0.8)
    return {
        "observed": [rain[:5].mean(), rain[5:].mean()],
        "brier": brier(rain, forecast),
        "constant": brier(rain, rain.mean()),
        "logits": logit([0.9, 0.8]),
        "temperature": temperature,
        "cooled": brier(rain, expit(logit(forecast) / temperature)),
    }


def curve(observed: list[float]) -> kit.Item:
    forecasts = [0.1, 0.9]
    ticks = [0, 0.2, 0.5, 0.8, 1]
    return kit.chart(
        kit.line([0, 1], [0, 1], tone="gray", dashed=True, label="model skalibrowany"),
        kit.line(forecasts, observed, tone="purple", label="aplikacja"),
        kit.dots(forecasts, observed, tone="purple", size=5, opacity=1),
        x=kit.Axis("prognoza", 0, 1, percent=True, ticks=[0.1, 0.5, 0.9]),
        y=kit.Axis("częstość deszczu", 0, 1, percent=True, ticks=ticks),
        height=260,
        alt="Punkt niskiej prognozy leży nad przekątną, a punkt wysokiej pod nią.",
    )


def weather(days: int, random: np.random.Generator) -> tuple[Any, Any]:
    """Pada w 30% dni. Sześć czujników mierzy tę samą wilgotność, każdy z własnym szumem."""
    rain = (random.random(days) < 0.3).astype(int)
    humidity = random.normal(1.5 * rain)
    return humidity[:, None] + random.normal(0, 0.5, (days, 6)), rain


def log_odds(model: Any, X: Any) -> Any:
    joint = model.predict_joint_log_proba(X)
    return joint[:, 1:] - joint[:, :1]


def calibrated(z: Any, y: Any, new: Any) -> dict[str, Any]:
    # Bez wyrazu wolnego regresja logistyczna szuka tylko nachylenia, czyli 1 / T.
    temperature = LogisticRegression(C=np.inf, fit_intercept=False).fit(z, y)
    return {
        "temperature": temperature.predict_proba(new)[:, 1],
        "platt": LogisticRegression(C=np.inf).fit(z, y).predict_proba(new)[:, 1],
        "isotonic": IsotonicRegression(out_of_bounds="clip").fit(z, y).predict(new),
    }


def experiment() -> dict[str, Any]:
    random = np.random.default_rng(0)
    briers: dict[str, list[float]] = {}
    losses: dict[str, list[float]] = {}
    ruled_out = []
    for _ in range(DRAWS):
        model = GaussianNB().fit(*weather(500, random))
        (X, y), (X_test, y_test) = weather(2000, random), weather(2000, random)
        z, z_test = log_odds(model, X), log_odds(model, X_test)
        forecasts = {"raw": expit(z_test[:, 0])}
        for size, days in {"small": 50, "large": 2000}.items():
            fits = calibrated(z[:days], y[:days], z_test)
            forecasts |= {f"{name}_{size}": p for name, p in fits.items()}
        for name, p in forecasts.items():
            given = np.where(y_test, p, 1 - p)
            loss = -np.log(np.maximum(given, EPSILON))
            briers.setdefault(name, []).append(brier(y_test, p))
            losses.setdefault(name, []).append(loss.mean())
            if name == "isotonic_small":
                ruled_out.append([(given == 0).mean(), loss[given == 0].sum(), loss.sum()])
    share, their_loss, whole_loss = np.mean(ruled_out, axis=0)
    return {
        "brier": {name: np.quantile(each, [0.05, 0.5, 0.95]) for name, each in briers.items()},
        "loss": {name: np.quantile(each, [0.05, 0.5, 0.95]) for name, each in losses.items()},
        "zeros": share,
        "zeros_share": their_loss / whole_loss,
        "ceiling": -np.log(EPSILON),
    }


def results() -> dict[str, Any]:
    hand = by_hand()
    return {"hand": hand, "curve": curve(hand["observed"]), "draws": DRAWS, **experiment()}


if __name__ == "__main__":
    pprint(results())
