"""Hints, the review, and where clicks and seconds went: facts to tell a player."""
