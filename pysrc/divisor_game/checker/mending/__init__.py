"""Find the line to look at in a wrong solution, by trying changes to it. None is ever shown."""
