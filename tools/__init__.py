"""What the commands in `scripts/` run. None of it is installed with the app."""
