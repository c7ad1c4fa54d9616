"""Invert a positive definite matrix in half the time of `inv`, which cannot use its symmetry."""

import numpy as np

from mlnotes.checks import Array


def _invert_lower(L: Array) -> None:
    """Invert a lower triangle in place, by halves, so that most of the work is matrix products."""
    if len(L) <= 32:
        L[:] = np.linalg.inv(L)
        return
    half = len(L) // 2
    first, corner, last = L[:half, :half], L[half:, :half], L[half:, half:]
    _invert_lower(first)
    _invert_lower(last)
    corner[:] = -last @ corner @ first


def inverse_root(A: Array) -> Array:
    """Return W with WᵀW = A⁻¹. Raises `LinAlgError` unless A is positive definite."""
    W = np.asarray(np.linalg.cholesky(A), dtype=float)
    _invert_lower(W)
    return W
