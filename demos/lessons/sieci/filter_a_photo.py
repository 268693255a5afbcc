"""Dziewięć wag, te same w każdym miejscu zdjęcia."""

from functools import cache
from math import isqrt
from typing import Annotated

import numpy as np

import pojmij_kit as kit
from pojmij_ml.arrays import Array
from pojmij_ml.convolution import convolve, max_pool


def feature_map(image: Array, weights: Array, stage: str) -> Array:
    maps = convolve(image[None], weights[:, :, None])
    if stage != "sums":
        maps = np.maximum(maps, 0)
    if stage == "pooled":
        maps = max_pool(maps, 4)
    return maps[0, :, :, 0]


@cache
def picture(name: str) -> Array:
    """Jasność pikseli, od 0 (czerń) do 1 (biel)."""
    photos = kit.load("photographs")
    side = isqrt(len(photos.X[0]))
    if name in photos.classes:
        pixels: Array = np.divide(photos.X[photos.classes.index(name)], 255)
        return pixels.reshape(side, side)
    y, x = np.indices((side, side)) / side
    square = np.maximum(abs(x - 0.28), abs(y - 0.28)) < 0.17
    disc = np.hypot(x - 0.73, y - 0.3) < 0.18
    diamond = abs(x - 0.5) + abs(y - 0.72) < 0.22
    return np.where(square | disc | diamond, 0.9, 0.1)


PICTURES = ("pagoda", "kwiat", "figury")
STAGES = {"sums": "splot", "relu": "+ ReLU", "pooled": "+ pooling"}
WEIGHTS = kit.Matrix("Wagi filtra", low=-20, high=20, digits=2)
UPRIGHT_EDGES = ((-1, 0, 1), (-2, 0, 2), (-1, 0, 1))


@kit.demo(
    "Ułóż własny filtr",
    task="Wybierz „figury” i zmień wagi tak, żeby zniknęły poziome i pionowe boki kwadratu, "
    "a skośne boki rombu zostały. Podpowiedź: wystarczą cztery rogi filtra.",
    presets={
        "Poziome krawędzie": {"weights": ((-1, -2, -1), (0, 0, 0), (1, 2, 1))},
        "Kontury": {"weights": ((-1, -1, -1), (-1, 8, -1), (-1, -1, -1))},
        "Rozmycie": {"weights": ((1, 1, 1),) * 3},
        "Wyostrzenie": {"weights": ((0, -1, 0), (-1, 5, -1), (0, -1, 0))},
    },
)
def filter_a_photo(
    weights: Annotated[kit.Rows, WEIGHTS] = UPRIGHT_EDGES,
    photo: Annotated[str, kit.Choice("Obraz", PICTURES)] = "pagoda",
    stage: Annotated[str, kit.Choice("Etap", STAGES)] = "sums",
) -> kit.View:
    image, W = picture(photo), np.array(weights, dtype=float)
    result, total = feature_map(image, W, stage), round(float(W.sum()), 2)
    title = f"Mapa cech {len(result)} × {len(result)}"
    if total > 0:
        text = (
            f"Suma wag wynosi {kit.number(total, 2)}, więc jasne miejsca dają duży wynik. "
            "Do wyświetlenia dzielimy go przez tę sumę."
        )
        shown = kit.image(
            result / total, photo=True, low=0, high=1, title=title, height=300, alt=text
        )
    else:
        text = describe(W, total, stage)
        reach = float(np.abs(W).sum()) / 7 or 1
        shown = kit.image(
            result, tones=("blue", "orange"), high=reach, title=title, height=300, alt=text
        )
    return [kit.row(shown, original(photo)), kit.note(text)]


@cache
def original(name: str) -> kit.Item:
    image = picture(name)
    title, alt = f"Obraz {len(image)} × {len(image)}", f"Szary obraz: {name}."
    return kit.image(image, photo=True, low=0, high=1, title=title, height=300, alt=alt)


def describe(weights: Array, total: float, stage: str) -> str:
    if not weights.any():
        return "Wszystkie wagi są zerami, więc mapa jest pusta."
    flat = "Suma wag jest ujemna, więc jasne, gładkie miejsca dają wynik ujemny."
    colours = {
        "sums": "Pomarańczowy to wynik dodatni, a niebieski ujemny.",
        "relu": "ReLU zostawia tylko wyniki dodatnie.",
        "pooled": "Po ReLU z każdego kwadratu 4 × 4 zostaje największa liczba.",
    }
    return (
        f"{flat if total else 'Wagi sumują się do zera, więc gładkie tło znika.'} {colours[stage]}"
    )
