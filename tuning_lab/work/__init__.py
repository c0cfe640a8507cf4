"""Heavy work: the queue, and the processes that do it."""
