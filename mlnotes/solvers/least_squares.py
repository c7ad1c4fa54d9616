"""Minimize the cost of linear regression."""

import math
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from mlnotes.checks import Array
from mlnotes.solvers import design, kernel
from mlnotes.solvers.cholesky import inverse_root
from mlnotes.solvers.design import EPSILON, Design, Flags, unit_diagonal
from mlnotes.solvers.rows import blocks

CORRELATED = 10  # an inverse larger than this, at unit diagonal, costs the normal equation digits


def _refined(
    solve: Callable[[Array], Array], Z: Array, y: Array, penalty: Array, times: int
) -> Array:
    """Fit y, and then what errors remain, which wins back the digits that `solve` loses."""
    w = np.zeros(len(penalty))
    w[0] = y.mean()
    w += solve((y - w[0]) @ Z)
    for _ in range(times):
        w += solve((y - Z @ w) @ Z - penalty * w)
    return w


def _in_blocks(X: Array, y: Array, lam: float) -> Array | None:
    """Return theta without ever copying X whole, or None if its columns need a `Design`."""
    m, n = X.shape
    sample = design.sorted_sample(X)
    if (sample[0] == sample[-1]).any():
        return None
    low, center, high = sample[[len(sample) // 10, len(sample) // 2, -1 - len(sample) // 10]]
    # Where 0 is a typical value of every column, there is no offset to take away.
    centred = bool(np.all((low <= 0) & (high >= 0)))
    center = 0 * center if centred else center

    def parts() -> Iterator[tuple[Array, Array]]:
        for rows in blocks(m, n, least=16 * n):  # each block pays for a pass over A
            yield X[rows] if centred else X[rows] - center, y[rows]

    mean = y.mean()
    products, sums = np.zeros((n, n)), np.zeros((2, n))
    with np.errstate(over="ignore", invalid="ignore"):
        for Z, target in parts():
            products += Z.T @ Z
            sums += [np.ones(len(Z)) @ Z, (target - mean) @ Z]
    spread = np.sqrt(products.diagonal() / m)
    _, varies = design.rounding(center, spread, np.zeros(n, dtype=bool))
    if not np.all(varies & design.is_in_range(spread)):
        return None
    products.flat[:: n + 1] += lam
    A, scale = unit_diagonal(np.block([[m, sums[0]], [sums[:1].T, products]]))
    try:
        W = inverse_root(A) / scale
    except np.linalg.LinAlgError:
        return None
    inflation = np.einsum("ij,ij->j", W, W) * scale**2  # the diagonal of the inverse of A
    if inflation.sum() > 1e6:  # the sum is at least 1 over the least eigenvalue
        return None
    w = W @ np.append(np.sum(y - mean), sums[1]) @ W
    w[0] += mean
    if inflation.max() > CORRELATED:
        slope = np.append(0, -lam * w[1:])
        for Z, target in parts():
            errors = target - w[0] - Z @ w[1:]
            slope += np.append(errors.sum(), errors @ Z)
        w += W @ slope @ W
    w[0] -= center @ w[1:]
    return w


def fit(X: Array, y: Array, lam: float, single: Flags) -> Array:
    """Return the best theta (n + 1,) for the raw features X (m, n) and targets y (m,)."""
    m, n = X.shape
    if m > n and m * n > design.LARGE and (theta := _in_blocks(X, y, lam)) is not None:
        return theta
    table = Design(X, lam, single)
    table.condition()
    Z, penalty = table.Z, table.penalty
    if table.kernel is not None:
        W = inverse_root(kernel.equations(table.kernel, lam, np.ones(m)))
        solve = partial(kernel.step, Z, lam, np.ones(m), lambda B: W.T @ (W @ B))
        error = EPSILON * (1 + table.squares.sum() / lam)  # the share that each solution leaves
        return table.theta(_refined(solve, Z, y, penalty, int(math.log(EPSILON, error))))
    A, scale = unit_diagonal(table.gram() + np.diag(penalty))
    inverse = np.linalg.inv(A)
    correlated = np.abs(inverse).max() > CORRELATED
    w = _refined(lambda slope: inverse @ (slope / scale) / scale, Z, y, penalty, int(correlated))
    return table.theta(w)
