"""Films, and the player that shows them in a browser."""
