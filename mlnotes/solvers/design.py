"""Restate a linear model's features so that rounding cannot spoil the fit.

Each restatement is a change of variables, with the penalty carried along, so the optimum stays
the same. Only what the data cannot determine is dropped: constant and dependent columns.
"""

import functools
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from mlnotes.checks import Array
from mlnotes.solvers import kernel
from mlnotes.solvers.rows import blocks

Flags = NDArray[np.bool_]
Scaled = tuple[Array, Array, Array]
EPSILON = float(np.finfo(float).eps)
LARGE = 2**15  # numbers in a table, from which a shortcut saves more than it costs to try


def in_any_unit(function: Callable[[Array], Scaled]) -> Callable[[Array], Scaled]:
    """Standardize columns that are too large or small to square in a unit near their own size."""

    @functools.wraps(function)
    def rescaled(X: Array) -> Scaled:
        size = np.maximum(X.max(axis=0), -X.min(axis=0))
        extreme = (size > 1e100) | ((size > 0) & (size < 1e-100))
        if not extreme.any():
            return function(X)
        unit = np.where(extreme, size, 1)
        Z, mu, sigma = function(X / unit)
        return Z, mu * unit, sigma * unit

    return rescaled


def unit_diagonal(A: Array) -> tuple[Array, Array]:
    """Return the symmetric A with its rows and columns divided by `scale`, and that scale."""
    scale = np.sqrt(np.abs(A.diagonal()))
    scale[scale == 0] = 1
    return A / scale / scale[:, None], scale


def is_well_conditioned(A: Array) -> bool:
    """Say whether no column of the data behind A = ZᵀZ is nearly a mixture of the others."""
    try:
        # Cholesky succeeds exactly when every eigenvalue is above the amount subtracted.
        np.linalg.cholesky(unit_diagonal(A)[0] - 1e-6 * np.eye(len(A)))
    except np.linalg.LinAlgError:
        return False
    return True


def sorted_sample(X: Array) -> Array:
    """Return up to 64 evenly spaced rows of X, with each column sorted."""
    return np.sort(X[:: len(X) // 64 + 1], axis=0)


def is_in_range(spread: Array) -> Flags:
    """Say which columns vary by an amount that can safely be squared."""
    return (spread > 1e-140) & (spread < 1e140)


def rounding(center: Array, spread: Array, rounded: Flags) -> tuple[Array, Flags]:
    """Return what rounding may have added to each column, and which columns vary by more.

    `rounded` marks the columns to be judged at the precision of float32.
    """
    noise = 2 * EPSILON * np.abs(center)
    # In float32, one length in two units differs by rounding, which must not be fitted.
    # The cap keeps a column that has few digits left from being taken for noise itself.
    coarse = rounded * np.finfo(np.float32).eps * np.hypot(center, spread)
    return np.maximum(noise, np.minimum(coarse, 1e-4 * spread)), spread > noise


def is_rounded(X: Array, single: Flags) -> Flags:
    """Say which of the `single` (float32) columns hold fractions. Whole numbers are exact."""
    return single & (X.round() != X).any(axis=0)


def whitening(R: Array, m: int, lam: float, noise: Array) -> Array:
    """Return uncorrelated mixtures of the features, as columns, without those that are noise.

    R has the same sums of products as the m centred examples. An SVD of R, unlike one of RᵀR,
    does not square the conditioning.
    """
    n = R.shape[1]
    if lam > 0:
        R = np.vstack([R, np.sqrt(lam) * np.eye(n)])
    scale = np.linalg.norm(R, axis=0)
    _, sizes, directions = np.linalg.svd(R / scale, full_matrices=False)
    directions = directions / scale
    from_data = np.sqrt(m) * np.linalg.norm(directions * noise, axis=1)
    real = sizes > from_data + EPSILON * (11 + n + np.sqrt(m)) * sizes.max(initial=0)
    return directions[real].T / sizes[real]


class Design:
    """A design matrix for the raw features X (m, n) and the penalty lam.

    `single` marks the columns that came as float32. Call `condition` before solving any equation.

    Attributes:
        Z: Shape (m, k), ones first. Weights w give the scores Z @ w.
        penalty: Shape (k,), such that Σ penalty·w² is λΣθⱼ².
        squares: The sum of squares of each column of Z, before `condition`.
        kernel: After `condition`, the products (m, m) of the examples if `kernel.step` is to be
            used, and otherwise None.
    """

    def __init__(self, X: Array, lam: float, single: Flags):
        m, n = X.shape
        # A median, unlike a mean, ignores outliers and turns a constant column into exact zeros.
        sample = sorted_sample(X)
        self._center = sample[len(sample) // 2]
        self._changes: list[Array] = []
        self._lam, self._conditioned = lam, False
        self._gram: Array | None = None
        self.kernel: Array | None = None
        self.Z = np.empty((m, n + 1), order="F" if X.flags.f_contiguous else "C")
        squares = np.zeros(n + 1)
        with np.errstate(over="ignore", invalid="ignore"):
            for rows in blocks(m, n + 1):
                block = self.Z[rows]
                block[:, 0] = 1
                np.subtract(X[rows], self._center, out=block[:, 1:])
                squares += np.einsum("ij,ij->j", block, block)
        spread = np.sqrt(squares[1:] / m)
        self._require_range(spread)

        noise, varies = rounding(self._center, spread, is_rounded(sample, single) & (lam == 0))
        self._kept = np.append(True, varies)
        if not varies.all():
            self.Z = self.Z.compress(self._kept, axis=1)
        self._noise, self.squares = noise[varies], squares[self._kept]
        self.penalty = np.append(0, np.full(len(self._noise), float(lam)))

    def condition(self, stride: int = 1) -> None:
        """Restate Z, once, so that its equations are small and well conditioned.

        A `stride` above 1 saves time by first judging the conditioning on a sample of the rows.
        """
        if self._conditioned:
            return
        self._conditioned = True
        m, n = len(self.Z), len(self._noise)
        if self._lam > 0 and n > m:
            if m * n > LARGE and self.squares.sum() < kernel.REACH * self._lam:
                self.kernel = self.Z[:, 1:] @ self.Z[:, 1:].T
                return
            self._narrow()
        if self._lam == 0 and n >= m:
            self._whiten()
            return
        some, penalty = self.Z[::stride], np.diag(self.penalty)
        if stride > 1 and is_well_conditioned(stride * (some.T @ some) + penalty):
            return
        if not is_well_conditioned(self.gram() + penalty):
            self._whiten()

    def gram(self) -> Array:
        """Return ZᵀZ, which is computed once."""
        if self._gram is None:
            self._gram = self.Z.T @ self.Z
        return self._gram

    def theta(self, w: Array) -> Array:
        """Return the parameters (n + 1,) for the raw features that give the scores Z @ w."""
        for change in reversed(self._changes):
            w = change @ w
        theta = np.zeros(len(self._kept))
        theta[self._kept] = w
        theta[0] -= self._center @ theta[1:]
        return theta

    def _require_range(self, spread: Array) -> None:
        for j in np.flatnonzero(~is_in_range(spread)):
            if self.Z[:, j + 1].any():
                raise ValueError(
                    f"X varies by about {np.abs(self.Z[:, j + 1]).max():.0e} in column {j}; "
                    "change its unit to bring that between 1e-140 and 1e140."
                )

    def _recombine(self, mixtures: Array, offsets: Array) -> None:
        """Replace the features by `features @ mixtures + offsets`, in place to save memory."""
        change = np.zeros((len(mixtures) + 1, len(offsets) + 1))
        change[0, 0], change[0, 1:], change[1:, 1:] = 1, offsets, mixtures
        for rows in blocks(len(self.Z), len(change), least=4 * len(change)):
            self.Z[rows, : change.shape[1]] = self.Z[rows] @ change
        self.Z, self._gram = self.Z[:, : change.shape[1]], None
        self._changes.append(change)

    def _narrow(self) -> None:
        """Rotate wide data onto m − 1 features: a penalized optimum mixes the rows' differences."""
        features = self.Z[:, 1:]
        central = np.abs(features).max(axis=1).argmin()
        differences = np.delete(features, central, axis=0) - features[central]
        order = np.argsort(-self.squares[1:])  # QR keeps small features accurate if they come last
        rotation = np.linalg.qr(differences[:, order].T)[0][np.argsort(order)]
        self._recombine(rotation, -features[central] @ rotation)
        self._noise = np.sqrt(self._noise**2 @ rotation**2)
        self.penalty = self.penalty[: len(self.Z)]

    def _whiten(self) -> None:
        """Make the features uncorrelated, and drop the dependent ones."""
        m, k = self.Z.shape
        R = np.empty((0, k))
        for rows in blocks(m, k, least=4 * k):  # each block pays for factoring R again
            R = np.asarray(np.linalg.qr(np.vstack([R, self.Z[rows]]), mode="r"))
        # The ones come first, so R's first row holds the means and the rest is centred.
        means, R = R[0, 1:] / R[0, 0], R[1:, 1:]
        mixtures = whitening(R, m, self._lam, self._noise)
        sizes = np.zeros(mixtures.shape[1])
        if self._lam > 0:
            # Turning the mixtures until each has a penalty of its own keeps them uncorrelated. As
            # a full matrix, the penalty would lose a nearly separable fit's cost to cancellation.
            _, sizes, turn = np.linalg.svd(mixtures, full_matrices=False)
            mixtures = mixtures @ turn.T
        self._recombine(mixtures, -means @ mixtures)
        self.penalty = np.append(0, self._lam * sizes**2)
