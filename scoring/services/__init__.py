"""Every change to a match or a player. The API and the pages both call these."""
