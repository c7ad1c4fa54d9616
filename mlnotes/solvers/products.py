"""The columns of `features.polynomial`, each from one of the degree below and one more factor."""

import math

import numpy as np

from mlnotes.checks import Array


def up_to(X: Array, degree: int) -> Array:
    """Return every product of the columns of X (m, n), from degree 1 up."""
    m, n = X.shape
    products = np.empty((m, math.comb(n + degree, degree) - 1))
    products[:, :n] = X
    last_factors, column = list(range(n)), 0
    while (start := len(last_factors)) < products.shape[1]:
        j = last_factors[column]
        np.multiply(products[:, [column]], X[:, j:], out=products[:, start : start + n - j])
        last_factors += range(j, n)
        column += 1
    return products
