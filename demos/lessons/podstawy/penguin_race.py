"""Ty i komputer wybieracie próg na tych samych pingwinach, a rozstrzygają ptaki odłożone na bok."""

from random import Random
from typing import Annotated, NamedTuple

import pojmij_kit as kit

THRESHOLDS = [half / 2 for half in range(72, 109)]  # od 36 do 54 mm, co pół milimetra
TRAINING = 40


class Bird(NamedTuple):
    length: float
    depth: float
    species: int  # 0 to białooki, 1 to maskowy


def mistaken(birds: list[Bird], threshold: float) -> list[Bird]:
    """Model mówi „maskowy”, gdy dziób jest dłuższy od progu. Przy których ptakach się myli?"""
    return [bird for bird in birds if int(bird.length > threshold) != bird.species]


def loss(birds: list[Bird], threshold: float) -> float:
    return len(mistaken(birds, threshold)) / len(birds)


def learn(birds: list[Bird]) -> float:
    """Całe uczenie: sprawdź każdy próg i weź najlepszy, a przy remisie środkowy z najlepszych."""
    by_threshold = {threshold: loss(birds, threshold) for threshold in THRESHOLDS}
    least = min(by_threshold.values())
    best = [threshold for threshold in THRESHOLDS if by_threshold[threshold] == least]
    return best[len(best) // 2]


def split(seed: int) -> tuple[list[Bird], list[Bird]]:
    data = kit.load("penguins")
    birds = [Bird(row[0], row[1], y) for row, y in zip(data.X, data.y, strict=True) if y < 2]
    Random(seed).shuffle(birds)
    return birds[:TRAINING], birds[TRAINING:]


STAGES = {"you": "1. Ty", "computer": "2. Komputer", "test": "3. Test"}
LENGTHS, DEPTHS = (31, 59), (15, 22.6)


@kit.demo(
    "Kto lepiej rozpozna pingwiny?",
    task="Ustaw swój próg, podejrzyj wybór komputera i dopiero wtedy przejdź do testu. "
    "Chcesz rewanżu? Wróć do etapu 1 i wylosuj inne ptaki.",
)
def penguin_race(
    threshold: Annotated[float, kit.Slider("Twój próg", 36, 54, 0.5, unit="mm")] = 39,
    stage: Annotated[str, kit.Choice("Etap", STAGES)] = "you",
    seed: Annotated[int, kit.Seed()] = 1,
) -> kit.View:
    train, test = split(seed)
    shown = test if stage == "test" else train
    rival = None if stage == "you" else learn(train)
    return [
        colony(shown, threshold, rival, is_test=stage == "test"),
        kit.note(story(shown, threshold, rival, is_test=stage == "test")),
        kit.stats(
            score("Twoje pomyłki", shown, threshold, "ink"),
            *([score("Pomyłki komputera", shown, rival, "purple")] if rival else []),
        ),
        *([losses(train, rival)] if rival and stage == "computer" else []),
        kit.adjust("threshold", disabled=stage == "test"),
    ]


def story(birds: list[Bird], yours: float, rival: float | None, *, is_test: bool) -> str:
    if rival is None:
        return (
            f"Ptaki z dziobem dłuższym niż {kit.number(yours, 1)} mm twoja reguła uznaje za "
            f"maskowe. Myli się {kit.plural(len(mistaken(birds, yours)), 'raz', 'razy', 'razy')}."
        )
    if not is_test:
        return f"Komputer sprawdził wszystkie progi i wybrał {kit.number(rival, 1)} mm."
    lead = loss(birds, rival) - loss(birds, yours)
    verdict = "Wygrywasz!" if lead > 0 else "Wygrywa komputer." if lead < 0 else "Remis."
    return f"{verdict} Tych ptaków nie było przy wyborze progów, a progów nie wolno już ruszać."


def score(name: str, birds: list[Bird], threshold: float, tone: kit.Tone) -> kit.Item:
    count = f"{len(mistaken(birds, threshold))} z {len(birds)}"
    accuracy = kit.percent(1 - loss(birds, threshold), 1)
    return kit.stat(name, count, tone=tone, hint=f"dokładność {accuracy}")


def colony(birds: list[Bird], yours: float, rival: float | None, *, is_test: bool) -> kit.Item:
    wrong, (left, right), top = mistaken(birds, yours), LENGTHS, DEPTHS[1] - 0.4
    return kit.chart(
        kit.boxes([left, yours], [yours, right], *DEPTHS, tone=["blue", "orange"], opacity=0.1),
        kit.labels(left, top, "„białooki”", tone="blue", anchor="start", dx=4),
        kit.labels(right, top, "„maskowy”", tone="orange", anchor="end", dx=-4),
        kit.class_dots(
            [[bird.length, bird.depth] for bird in birds],
            [bird.species for bird in birds],
            classes=(0, 1),
            names=("białooki", "maskowy"),
            size=3 if is_test else 4,
        ),
        kit.dots(
            [bird.length for bird in wrong],
            [bird.depth for bird in wrong],
            tone="red",
            shape="ring",
            size=7,
            label="twoja pomyłka",
        ),
        kit.rule(x=yours, tone="ink", dashed=False)
        if is_test
        else kit.handle(x=yours, sets_x="threshold"),
        [kit.rule(x=rival, tone="purple", label="próg komputera")] if rival else [],
        x=kit.Axis("długość dzioba (mm)", *LENGTHS),
        y=kit.Axis("wysokość dzioba (mm)", *DEPTHS),
        title="Zbiór testowy" if is_test else "Zbiór treningowy",
        height=320,
        alt=f"Dzioby {len(birds)} pingwinów dwóch gatunków i pionowa linia progu przy "
        f"{kit.number(yours, 1)} mm. Ptaków po złej stronie: {len(wrong)}.",
    )


def losses(train: list[Bird], rival: float) -> kit.Item:
    return kit.chart(
        kit.dots(THRESHOLDS, [loss(train, each) for each in THRESHOLDS], tone="gray", size=2),
        kit.dots(rival, loss(train, rival), tone="purple", size=5, opacity=1),
        x=kit.Axis("próg (mm)", *LENGTHS),
        y=kit.Axis("", 0, 0.8, percent=True, ticks=[0, 0.4, 0.8]),
        title="Strata dla każdego progu",
        height=140,
        alt=f"Strata jest duża dla skrajnych progów, a najmniejsza dla {kit.number(rival, 1)} mm.",
    )
