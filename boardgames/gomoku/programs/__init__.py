"""Other Gomoku engines, which run as programs of their own and speak the Gomocup protocol."""
