"""Trains the Gomoku engine's network from nothing, by self-play, and replaces its weights."""

import sys

import bootstrap

if __name__ == "__main__":
    bootstrap.prepare("train")
    sys.exit(bootstrap.run("scripts/train_rounds.py"))
