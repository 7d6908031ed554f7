"""Proofs of forced wins, which hold against every defence."""
