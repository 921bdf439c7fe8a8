"""From a file to matches in a club. `service.import_file` is the way in."""
