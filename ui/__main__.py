"""The `boardgames` command, and `python -m ui`."""

import sys

from ui.runtime.libraries import needing_libraries

with needing_libraries():
    from ui.app import main

if __name__ == "__main__":
    sys.exit(main())
