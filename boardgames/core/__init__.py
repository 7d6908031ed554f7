"""What every game has in common: its record, players and clocks, and the session that runs it."""
