"""Digital games: a match, with the deals, moves and events that produce its rounds."""
