"""Trains a policy for Hunt with stable-baselines3, and saves it as a bot.

python train_hunt.py
karst run hunt --bot hunter -n 1000
"""

import torch
from stable_baselines3 import PPO
from stable_baselines3.common.env_util import make_vec_env

import karst_env

STEPS = 300_000

# The network is small, so more threads would only get in each other's way.
torch.set_num_threads(1)

# Without a render_mode it would ask for pictures, and warn that there are none.
games = make_vec_env("karst/Hunt-v0", n_envs=8, seed=1, env_kwargs={"render_mode": None})
model = PPO("MlpPolicy", games, n_steps=512, batch_size=256, learning_rate=1e-3, seed=1, verbose=1)
model.learn(STEPS, log_interval=10)
games.close()

print("Saved the bot in", karst_env.save_bot(model, "hunter"))
