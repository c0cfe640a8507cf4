"""The Compare page: one run, many seeds, every function or a real model."""
