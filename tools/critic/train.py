"""Fits the critic's two heads to the training pitches: python -m tools.critic.train"""

from itertools import chain
from random import Random

import msgspec
import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import log_softmax

from supperclub.games.recipe_for_disaster.critic.dish import dish_of
from supperclub.games.recipe_for_disaster.critic.encoder import SentenceEncoder
from supperclub.games.recipe_for_disaster.critic.head import Head
from supperclub.games.recipe_for_disaster.critic.lexicon import DATA
from supperclub.games.recipe_for_disaster.critic.model_critic import ModelCritic
from supperclub.games.recipe_for_disaster.critic.pitch_features import features_of, mentions_in
from supperclub.games.recipe_for_disaster.critic.word_critic import WordCritic
from tools.critic.examples import PACK, Example, generated, misdescribed, misplaced, written

Array = NDArray[np.float64]

PENALTY = 0.1
"""L2, against the summed log loss."""
APT_WEIGHT = 1.5
"""To scorn a good pitch spoils an evening more than to fall for a bad one."""


def training_examples() -> list[Example]:
    examples, rng = written("training"), Random(1)
    derived = (derive(examples, rng) for derive in (misplaced, misdescribed, generated))
    return [*examples, *chain.from_iterable(derived)]


def inputs(critic: WordCritic, example: Example) -> list[float]:
    dish = dish_of(PACK, example.order, example.cards)
    words = critic.vocabulary.read(example.pitch)
    return [*critic.inputs(dish, words, features_of(words, dish, mentions_in(words, dish)))]


def fit(critic: WordCritic, examples: list[Example]) -> Head:
    kinds = sorted({each.kind for each in examples})
    x = np.array([[1.0, *inputs(critic, each)] for each in examples])
    y = np.array([[each.kind == kind for kind in kinds] for each in examples], dtype=float)
    importance = np.array([[APT_WEIGHT if each.kind == "apt" else 1.0] for each in examples])

    def loss_and_gradient(flat: Array) -> tuple[float, Array]:
        weights = flat.reshape(len(kinds), -1)
        log_chances = log_softmax(x @ weights.T, axis=1)
        loss = -(importance * y * log_chances).sum() + PENALTY / 2 * (flat @ flat)
        gradient = (importance * (np.exp(log_chances) - y)).T @ x + PENALTY * weights
        return float(loss), gradient.ravel()

    start = np.zeros(len(kinds) * x.shape[1])
    best = minimize(loss_and_gradient, start, jac=True, method="L-BFGS-B", tol=1e-12).x
    rows = dict(zip(kinds, best.reshape(len(kinds), -1).round(3).tolist(), strict=True))
    return Head(
        biases={kind: row[0] for kind, row in rows.items()},
        weights={kind: row[1:] for kind, row in rows.items()},
    )


def main() -> None:
    examples = training_examples()
    for critic in (WordCritic(PACK), ModelCritic(PACK, SentenceEncoder())):
        path = DATA / f"{critic.head_name}.json"
        path.write_bytes(msgspec.json.encode(fit(critic, examples)) + b"\n")
        print(f"Fitted {path.name} to {len(examples)} pitches.")


if __name__ == "__main__":
    main()
