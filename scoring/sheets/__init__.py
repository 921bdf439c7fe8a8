"""Score sheets in and out. `files.read` turns a file into matches, and `importing` stores them."""
