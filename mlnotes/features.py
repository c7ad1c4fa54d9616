"""Turn raw measurements into the columns that a model learns from."""

from dataclasses import dataclass
from itertools import combinations_with_replacement
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from mlnotes import checks
from mlnotes.checks import Array
from mlnotes.checks import linear as rules
from mlnotes.model import Transformer
from mlnotes.solvers.design import in_any_unit


@checks.by(checks.DESIGN)
def add_intercept(X: Array) -> Array:
    """Put a column of ones before the features: (m, n) or (m,) becomes (m, n + 1)."""
    return np.column_stack([np.ones(len(X)), X])


@checks.by(rules.expansion)
def polynomial(X: Array, degree: int) -> Array:
    """Return every product of the columns of X up to `degree`, the column of ones first."""
    n = X.shape[1]
    columns = []
    for d in range(degree + 1):
        for factors in combinations_with_replacement(range(n), d):
            columns.append(X[:, factors].prod(axis=1))
    return np.column_stack(columns)


@checks.by(checks.DESIGN)
@in_any_unit
def standardize(X: Array) -> tuple[Array, Array, Array]:
    """Return Z = (X − mu) / sigma (m, n), with each column's mu and sigma (n,)."""
    mu = X.mean(axis=0)
    sigma = X.std(axis=0)
    # A column that is constant, but for rounding, becomes 0 and not 0 / 0.
    constant = np.ptp(X, axis=0) <= 1e-15 * np.abs(mu)
    mu[constant], sigma[constant] = X[0, constant], 1
    return (X - mu) / sigma, mu, sigma


@dataclass(eq=False)
class Scaler(Transformer):
    """Standardize features with the mean and standard deviation of the training set.

    A constant column becomes zeros.

    Args:
        ddof: The variance divides by m − ddof: 0 as in NumPy, or 1 as in Octave.
    """

    ddof: int = 0

    def fit(self, X: ArrayLike, y: object = None) -> Self:
        """Learn `mean_` and `std_` from X."""
        self._learn(X)
        return self

    def fit_transform(self, X: ArrayLike, y: object = None) -> Array:
        """Fit to X and return it transformed."""
        Z = self._learn(X)
        return self.transform(X) if self.ddof else self._output(Z, X)

    def _learn(self, X: ArrayLike) -> Array:
        ddof = checks.integer(self.ddof, "ddof", low=0, high=1)
        Z, self.mean_, std = standardize(X)
        if ddof:
            varies = Z.std(axis=0) > 0.5  # it is 1, or about 0 for a constant column
            std[varies] *= np.sqrt(len(Z) / max(len(Z) - 1, 1))
        self.std_ = std
        self._remember(X)
        return Z

    def transform(self, X: ArrayLike) -> Array:
        """Return (X − mean_) / std_."""
        Z = self._inputs(X) - self.mean_
        Z /= self.std_
        return self._output(Z, X)

    def _names(self, inputs: list[str]) -> list[str]:
        return inputs

    def inverse_transform(self, X: ArrayLike) -> Array:
        """Return standardized values to their original units."""
        return self._inputs(X) * self.std_ + self.mean_
