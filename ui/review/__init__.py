"""The frame in which every game is reviewed and practised."""
