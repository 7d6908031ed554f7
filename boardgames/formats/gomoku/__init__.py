"""Gomoku's records, as other programs and players write them."""
