import os

from hypothesis import HealthCheck, settings

# Before NumPy loads. The matrices are tiny, and its idle threads would slow the other workers.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
