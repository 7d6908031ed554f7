"""The mouse: from what the hand does to moves, and from a trace to the counters.

gestures    the one reader of mouse events, for live play and for files
playback    plays a whole trace, and makes one fit a game's moves
path        the length of the pointer's way
hand        turns a player's input into events, by their settings, and records those
counters    the figures that competitors steer by
recording   a game at any moment: the pointer, the pressed cells and the counters
"""
