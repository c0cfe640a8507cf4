"""The Explore page: one strategy on one 1-D function, step by step."""
