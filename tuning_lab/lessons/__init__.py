"""The Lessons page: a question, a prediction, views and an explanation."""
