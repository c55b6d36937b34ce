"""Keeps numpy to one thread, for commands that must start quickly."""

import os


def use_one_blas_thread() -> None:
    """Call it before numpy is imported. The matrices are small, and idle threads spin at first."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
