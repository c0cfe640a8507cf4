"""A user's own CSV or TSV file: where its table lies, and what each column holds."""
