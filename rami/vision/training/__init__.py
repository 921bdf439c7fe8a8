"""Draws decks and scenes from a seed, and trains the networks on them. Not part of the wheel."""
