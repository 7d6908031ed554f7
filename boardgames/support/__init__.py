"""Plumbing that the other packages share: progress, text, translation and memory."""
