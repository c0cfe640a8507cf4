"""The Compare page: the strategies on one run, over many seeds, or on every function."""
