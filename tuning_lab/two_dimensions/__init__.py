"""The Two dimensions page: the same strategies on a map."""
