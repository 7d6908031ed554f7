"""Opens the app, as `python -m ui`."""

import sys

from ui.app import main

sys.exit(main())
