"""A match or a club's history as a CSV or JSON download."""
