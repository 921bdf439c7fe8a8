"""Score sheets in and out. `reading.read_sheet` turns a file into matches, and `importing` stores them."""
