"""A coach in plain Python: a hint on your turn, and a review of your decisions. It knows only what your seat could."""

from rami.coach.hints import Hint, hint
from rami.coach.reasons import Reason
from rami.coach.verdicts import Decision, Verdict, decisions_in, review

__all__ = ["Decision", "Hint", "Reason", "Verdict", "decisions_in", "hint", "review"]
