"""How sure a rate is."""

from math import sqrt
from statistics import NormalDist


def wilson(successes: float, trials: int, confidence: float = 0.95) -> tuple[float, float]:
    """Wilson's score interval. It takes split wins, for which it errs on the wide side."""
    z = NormalDist().inv_cdf((1 + confidence) / 2)
    rate = successes / trials
    middle = (successes + z * z / 2) / (trials + z * z)
    reach = z * sqrt(successes * (1 - rate) + z * z / 4) / (trials + z * z)
    # Rounding must not leave a rate of 0 or 1 outside its own interval.
    return max(0.0, min(rate, middle - reach)), min(1.0, max(rate, middle + reach))
