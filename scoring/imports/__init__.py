"""Importing matches into a club: file → grid → reading → records → matches. The entry point is `service`."""
