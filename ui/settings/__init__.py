"""The settings: how each is declared and kept, and the dialog that changes them."""
