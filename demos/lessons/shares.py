"""Prawdopodobieństwa z softmaksu i modeli językowych, zapisane w procentach."""

import pojmij_kit as kit


def share(p: float, digits: int = 1) -> str:
    """Procent, który nie udaje zera ani pewności."""
    least = 0.01 / 10**digits
    if 0 < p < least:
        return f"<{kit.percent(least, digits)}"
    return f">{kit.percent(1 - least, digits)}" if 1 - least < p < 1 else kit.percent(p, digits)
