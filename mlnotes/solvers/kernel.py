"""Newton's step for more features than examples, from m equations in place of n.

Z (m, n + 1) has its ones first, and `roots` (m,) are the square roots of each example's curvature.
The Hessian H is Zᵀ·diag(roots²)·Z, plus λ on the diagonal except at the intercept.
"""

from collections.abc import Callable

import numpy as np

from mlnotes.checks import Array

REACH = 1e12  # the most that Σx² / λ may be: a step is off by that many times the rounding error


def equations(kernel: Array, lam: float, roots: Array) -> Array:
    """Return the (m, m) matrix to solve with, from the products of the examples' features."""
    A = kernel * roots
    A *= roots[:, None]
    A.flat[:: len(A) + 1] += lam
    return A


def step(
    Z: Array, lam: float, roots: Array, solve: Callable[[Array], Array], gradient: Array
) -> Array:
    """Return H⁻¹·gradient by Woodbury's identity. `solve` applies the inverse of `equations`."""
    pushes = roots * (Z[:, 1:] @ gradient[1:])
    u, v = solve(np.column_stack([pushes, roots])).T
    shift = (gradient[0] - v @ pushes) / (v @ roots)
    return np.append(shift, gradient[1:] - (roots * (u + shift * v)) @ Z[:, 1:]) / lam
