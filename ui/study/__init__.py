"""The pages that look back at a game: the replay, the review and an exercise. They name no game."""
