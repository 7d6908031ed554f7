"""Sets up what the other tools run in: Python's packages, the system's, and a virtual screen."""
