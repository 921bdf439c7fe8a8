"""Importing a file's matches into a club. The entry point is `service.import_file`."""
