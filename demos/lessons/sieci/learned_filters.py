"""Sieć sama dobiera filtry. Gdy cyfra się przesuwa, mapy cech jadą razem z nią."""

from functools import cache
from typing import Annotated

import numpy as np

import pojmij_kit as kit
from lessons.shares import share
from lessons.typical_digits import typical
from pojmij_ml.arrays import Array
from pojmij_ml.convolutional_network import ConvNetClassifier

FILTERS, SIZE, MARGIN, EPOCHS = 16, 5, 2, 15


def placed(digit: int, shift: int) -> Array:
    """Cyfra ze zbioru testowego na większej kartce, jako jeden wiersz pikseli."""
    image = np.reshape(typical(digit), (8, 8)) / 16
    return np.roll(np.pad(image, MARGIN), shift, axis=1).reshape(1, -1)


@cache
def network(epoch: int) -> ConvNetClassifier:
    """Sieć z wagami zapisanymi po tej epoce. Uczyła się podczas budowania strony."""
    model = ConvNetClassifier(FILTERS, SIZE).initialise(placed(0, 0), range(10))
    saved = iter(kit.load("digit_filters").X[epoch])
    for values in *model.coefs_, *model.intercepts_:
        values[:] = np.fromiter(saved, float, values.size).reshape(values.shape)
    return model


SIGNS: tuple[kit.Tone, kit.Tone] = ("blue", "orange")
STRONG_RESPONSE = 3.5


@kit.demo(
    "Filtry, których nikt nie projektował",
    task="Klikaj filtry i sprawdzaj, na który kawałek cyfry reaguje każdy z nich. Potem przesuń "
    "cyfrę: co dzieje się z mapą, a co z jej maksimum? „Odtwórz” pokazuje naukę od początku.",
    folded=["chosen"],
)
def learned_filters(
    shift: Annotated[int, kit.Slider("Przesunięcie w prawo", -MARGIN, MARGIN)] = 0,
    digit: Annotated[int, kit.Slider("Cyfra", 0, 9)] = 5,
    epoch: Annotated[int, kit.Play("Epoka", 0, EPOCHS, interval=500)] = EPOCHS,
    chosen: Annotated[int, kit.Slider("Oglądany filtr", 1, FILTERS)] = 4,
) -> kit.View:
    model, row, at = network(epoch), placed(digit, shift), chosen - 1
    filters, maps = model.coefs_[0].T, np.moveaxis(model.feature_maps(row)[0], -1, 0)
    maxima = [kit.number(each.max(), 1) for each in maps]
    [shares] = model.predict_proba(row)
    answer = f"cyfrę {shares.argmax()} ({share(shares.max(), 0)})"
    found = (
        f"Filtr {chosen} najlepiej pasuje do zaznaczonego okna i daje tam {maxima[at]}."
        if maps[at].any()
        else f"Filtr {chosen} nigdzie nie znalazł swojego wzoru."
    )
    return [
        kit.images(
            [with_best_window(row, maps[at]), filters[at], maps[at] / STRONG_RESPONSE],
            captions=["cyfra i okno", f"filtr {chosen}", "mapa cech"],
            tones=SIGNS,
            high=1,
            height=200,
            alt=f"Cyfra {digit}, filtr i jego mapa cech. {found}",
        ),
        kit.note(f"{found} Na podstawie {FILTERS} maksimów sieć wskazuje {answer}."),
        kit.images(
            filters,
            captions=maxima,
            columns=8,
            tones=SIGNS,
            high=1,
            selected=at,
            sets={"chosen": range(1, FILTERS + 1)},
            title="Filtry i maksima ich map",
            height=210,
            alt=f"Szesnaście filtrów po epoce {epoch}. Maksima ich map: {'; '.join(maxima)}.",
        ),
    ]


def with_best_window(row: Array, responses: Array) -> Array:
    """Blada cyfra, a w oknie o największym wyniku pełny tusz na niebieskim tle."""
    image = row.reshape(8 + 2 * MARGIN, -1)
    shown: Array = 0.3 * image
    if responses.any():
        top, left = np.unravel_index(responses.argmax(), responses.shape)
        window = np.s_[top : top + SIZE, left : left + SIZE]
        shown[window] = np.where(image[window] > 0.25, image[window], -0.35)
    return shown
