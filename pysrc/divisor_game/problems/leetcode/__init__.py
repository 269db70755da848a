"""LeetCode problems that are no game of ours. Each file is written as an author's problem is."""
