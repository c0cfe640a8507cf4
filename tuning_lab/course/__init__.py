"""A course that needs no server: the lessons, a playground and the game, as a static site."""
