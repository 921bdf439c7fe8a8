"""One round of Rami 500: immutable states, and a step that checks each action. No I/O, no random generator."""

from rami.engine.actions import (
    Action,
    CallRummy,
    Discard,
    DrawDiscard,
    DrawStock,
    LayOff,
    NewMeld,
    Pass,
    Play,
    SwapJoker,
)
from rami.engine.dealing import Position, deal, set_up
from rami.engine.events import public_events
from rami.engine.legal import callers, legal_actions, plays_of
from rami.engine.result import points_on_table, scores
from rami.engine.state import Ending, Phase, Round, View
from rami.engine.turn import step, steps

__all__ = [
    "Action",
    "CallRummy",
    "Discard",
    "DrawDiscard",
    "DrawStock",
    "Ending",
    "LayOff",
    "NewMeld",
    "Pass",
    "Phase",
    "Play",
    "Position",
    "Round",
    "SwapJoker",
    "View",
    "callers",
    "deal",
    "legal_actions",
    "plays_of",
    "points_on_table",
    "public_events",
    "scores",
    "set_up",
    "step",
    "steps",
]
