"""Runs in words and in tables."""
