"""The benchmark: `make bench`. Every time is compared with another from the same run."""
