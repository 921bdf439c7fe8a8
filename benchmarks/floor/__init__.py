"""The least that a write can cost on this stack: the yardstick of most rows."""
