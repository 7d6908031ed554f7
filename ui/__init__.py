"""Everything that a person or another program touches. Nothing here is public API."""
