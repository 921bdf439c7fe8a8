"""Live updates: a request waits until a write announces a change."""
