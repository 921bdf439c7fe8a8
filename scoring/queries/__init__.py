"""Reading matches. Nothing here writes."""
