"""Reading games. Nothing here writes."""
