"""Judging strategies: progress, regret, many seeds, and the starts that succeed."""
