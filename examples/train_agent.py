"""Trains a Foodie Frenzy agent on one core, saves it, and measures it.

It needs the rl extra and sb3-contrib. Here, run: python train_agent.py [STEPS [GAMES]]
"""

import sys
from pathlib import Path
from time import process_time

import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.callbacks import BaseCallback, EveryNTimesteps
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.utils import safe_mean

import supperclub

GAME = "foodie-frenzy"
SAVED = Path(__file__).with_name("agent.zip")

torch.set_num_threads(1)  # The network is too small to gain from more.
torch.distributions.Distribution.set_default_validate_args(False)


class Progress(BaseCallback):
    def _on_step(self):
        won = safe_mean([game["win"] for game in self.model.ep_info_buffer])  # The last 2,000.
        print(f"{self.num_timesteps:>9,} steps {process_time():4.0f} s {won:6.1%} won", flush=True)
        return True


def train(steps):
    games = make_vec_env(
        lambda: supperclub.rl.solo_env(GAME, ["regular"] * 3, score_reward=0.1),
        n_envs=64,
        monitor_kwargs={"info_keywords": ("win",)},
    )
    model = MaskablePPO(
        "MlpPolicy",
        games,
        n_steps=32,
        batch_size=256,
        n_epochs=4,
        learning_rate=lambda left: 1e-3 * max(left, 0),
        gamma=1.0,
        gae_lambda=0.7,
        ent_coef=0.005,
        policy_kwargs={"net_arch": [128, 64], "activation_fn": torch.nn.ReLU},
        stats_window_size=2000,
        seed=1,
        device="cpu",
    )
    model.learn(steps, callback=EveryNTimesteps(steps // 20, Progress()))
    model.save(SAVED)


def load_agent():
    model = MaskablePPO.load(SAVED, device="cpu")

    def policy(observation, mask):
        return model.predict(observation, action_masks=mask, deterministic=True)[0]

    return supperclub.rl.as_bot(policy, name="Agent")


def measure(bot, level, games):
    results = supperclub.simulate(GAME, [bot, *[level] * 3], games=games, seed=2027, jobs=1)
    agent = results.by_bot["Agent"]
    print(f"Against three {level} bots: {agent.win_rate:.1%} ({agent.low:.1%} to {agent.high:.1%})")


def main(steps=512_000, games=1000):
    train(steps)
    for level in "random", "regular":
        measure(load_agent(), level, games)
    print(f"To play against it, run this in {SAVED.parent}, and add Agent in the lobby:")
    print("supperclub serve --bot train_agent:Agent")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
else:
    Agent = load_agent()
