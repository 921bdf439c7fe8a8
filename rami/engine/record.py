"""A game's record: every round that is over, with all that it takes to replay it."""

FORMAT = 1
