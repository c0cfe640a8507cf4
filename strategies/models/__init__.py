"""What the model-based strategies believe: Gaussian processes, acquisitions and densities."""
