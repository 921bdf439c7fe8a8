"""Trying inputs. A target has `make(chance)`, which gives arguments, and `read(*arguments)`."""

import random

from django.utils import translation

from rami.problems import Problem
from tests.fuzzing import cards, sheets

TARGETS = {"cards": cards, "sheets": sheets}


def attempt(name, seed, number):
    """The refusal's code, or "read". An input depends on no earlier one, so that it can be repeated alone."""
    chance = random.Random(f"{seed} {number}")
    arguments = TARGETS[name].make(chance)
    try:
        with translation.override(chance.choice(["en", "fr"])):
            TARGETS[name].read(*arguments)
    except Problem as problem:
        return problem.code
    except Exception as fault:
        fault.add_note(f"Input: {arguments!r:.2000}")
        fault.add_note(f"To repeat: python -m tests.fuzzing {name} --seed {seed} --only {number}")
        raise
    return "read"
