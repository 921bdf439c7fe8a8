"""Proposing a reading. Options win over guesses, and a doubt goes to the report, so that there is still a preview."""
