"""One run of a solution, step by step, in the game's words where those are certain."""
