"""A real model's scores, worked out beforehand for every specification, as HPOBench does."""
