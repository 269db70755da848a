"""How the facts of a game become sentences."""
