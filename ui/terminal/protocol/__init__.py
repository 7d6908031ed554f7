"""The engine's side of the Gomocup protocol, with the extensions of Yixin-Board.

The protocol calls an engine a brain, the program that runs it a manager, and what a point holds
a field.
"""
