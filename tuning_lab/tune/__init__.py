"""The Tune page: the same strategies on a real, cross-validated model."""
