#!/usr/bin/env python
from rami.cli import main

if __name__ == "__main__":
    main()
