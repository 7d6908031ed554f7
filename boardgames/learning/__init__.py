"""Practice: the positions that the player got wrong, and which of them is due."""
