"""The search behind `kmeans.KMeans`: the same steps, as matrix products.

Writing ‖x − μ‖² as −2μᵀx + ‖μ‖² + ‖x‖² gives all the distances in one product.
"""

import inspect
from collections.abc import Callable

import numpy as np

from mlnotes import checks, progress
from mlnotes.checks import Array
from mlnotes.solvers.holdout import Rows
from mlnotes.solvers.rows import blocks


def assign(X: Array, centroids: Array, closest: Callable[..., Rows]) -> Rows:
    """Apply `closest`, which is `kmeans.closest_centroids`, to a block of rows at a time."""
    parts = blocks(len(X), sum(centroids.shape))
    return np.concatenate([closest(X[rows], centroids) for rows in parts])


def _draw(odds: Array, count: int, rng: np.random.Generator) -> Rows:
    total = odds.cumsum()
    return total.searchsorted((1 - rng.random(count)) * total[-1])


def _factors(centroids: Array) -> Array:
    """Return the row −2μ, ‖μ‖², 1 of each centroid."""
    factors = np.empty((len(centroids), centroids.shape[1] + 2))
    factors[:, :-2], factors[:, -2], factors[:, -1] = -2 * centroids, (centroids**2).sum(axis=1), 1
    return factors


class Search:
    """X, measured from `origin`. `exact` is `kmeans.squared_distances`, for the hard cases."""

    def __init__(self, X: Array, exact: Callable[[Array, Array], Array]) -> None:
        self.given, self.exact = X, inspect.unwrap(exact)  # its input is checked already
        # Measuring from a median removes a large offset, and no outlier can drag it away.
        self.origin = np.median(X[:: len(X) // 100 + 1], axis=0)
        self.table = np.ones((len(X), X.shape[1] + 2))  # each row is x, 1, ‖x‖²
        self.X = np.subtract(X, self.origin, out=self.table[:, :-2])
        checks.squarable(max(self.X.max(), -self.X.min()))
        self.table[:, -1] = np.einsum("ij,ij->i", self.X, self.X)
        self.doubt = 1e-7 * self.table[:, -1]

    def distances(self, centroids: Array, rows: slice = slice(None)) -> tuple[Array, Array]:
        """Return the squared distances, (k, rows), and the least of each column."""
        return self._measure(centroids, _factors(centroids), rows)

    def _measure(self, centroids: Array, factors: Array, rows: slice) -> tuple[Array, Array]:
        D = factors @ self.table[rows].T
        least = D.min(axis=0)
        # A distance far below ‖x‖² has lost its digits to cancellation, so take it directly.
        lost = (least < self.doubt[rows]).nonzero()[0]
        if lost.size:
            X = self.X[rows][lost]
            few = lost.size < len(centroids)  # the function loops over its second argument
            exact = self.exact(centroids, X) if few else self.exact(X, centroids).T
            D[:, lost], least[lost] = exact, exact.min(axis=0)
        return D, least

    def pick(self, k: int, rng: np.random.Generator) -> list[int]:
        """Return rows by k-means++, each the best of a few draws; under k if no others differ."""
        picked = [int(rng.integers(len(self.X)))]
        _, D2 = self.distances(self.X[picked])
        while len(picked) < k and D2.any():
            progress.report(f"picking centroid {len(picked) + 1} of {k} for a start")
            draws = _draw(D2, 2 + int(np.log(k)), rng)
            outcomes = np.minimum(self.distances(self.X[draws])[0], D2)
            best = outcomes.sum(axis=1).argmin()
            picked.append(int(draws[best]))
            D2 = outcomes[best]
        return picked

    def step(self, centroids: Array) -> tuple[float, Array]:
        """Return the distortion of the centroids, and where they move to."""
        factors = _factors(centroids)
        sums, D2 = np.zeros(factors.shape), np.empty(len(self.X))
        for rows in blocks(len(self.X), sum(sums.shape)):
            D, D2[rows] = self._measure(centroids, factors, rows)
            members = D2[rows] == D
            if np.count_nonzero(members) > D.shape[1]:
                members = np.arange(len(D))[:, None] == D.argmin(axis=0)  # ties go to the first
            sums += members.astype(float) @ self.table[rows]
        counts = sums[:, -2]
        moved = sums[:, :-2] / np.maximum(counts, 1)[:, None]
        J = float(D2.sum()) / len(D2)
        for empty in (counts == 0).nonzero()[0]:
            moved[empty] = self.X[D2.argmax()]  # the example that is served worst
            D2 = np.minimum(D2, self.distances(moved[[empty]])[1])
        return J, moved

    def descend(self, centroids: Array, steps: int, tolerance: float) -> tuple[float, Array, bool]:
        """Step until J falls by under `tolerance` of itself. Return J, centroids and success."""
        previous = np.inf
        for step in range(1, steps + 1):
            J, moved = self.step(centroids)
            progress.report(f"distortion {J:.6g} at step {step} of a run")
            if previous - J <= tolerance * J or (moved == centroids).all():
                return J, moved, True
            previous, centroids = J, moved
        return J, centroids, False

    def swap(self, centroids: Array, rng: np.random.Generator) -> Array:
        """Add a centroid by k-means++, let it settle, and drop the old one that is missed least."""
        k = len(centroids)
        parts = blocks(len(self.X), k + self.table.shape[1])
        D2 = np.concatenate([self.distances(centroids, rows)[1] for rows in parts])
        _, more, _ = self.descend(np.vstack([centroids, self.X[_draw(D2, 1, rng)]]), 2, 0)
        missed = np.zeros(k + 1)
        for rows in parts:
            D, least = self.distances(more, rows)
            closest = D.argmin(axis=0)
            D[closest, np.arange(len(closest))] = np.inf
            missed += np.bincount(closest, D.min(axis=0) - least, minlength=k + 1)
        return np.delete(more, missed[:k].argmin(), axis=0)

    def best(
        self, k: int, restarts: int, swaps: int, steps: int, rng: np.random.Generator
    ) -> Array:
        """Return the best k centroids found, measured as X was given."""
        starts = [self.pick(k, rng) for _ in range(restarts)]
        if len(starts[0]) < k:
            checks.warn(
                f"X has only {len(starts[0])} distinct example(s), so some of the k={k} "
                "centroids are repeats with no examples; choose a smaller k."
            )
            return self.given[np.resize(starts[0], k)]
        # The last steps of a descent gain little, so only the winner takes them.
        runs = [self.descend(self.X[rows], steps, tolerance=1e-3) for rows in starts]
        J, centroids, _ = min(runs, key=lambda result: result[0])
        for _ in range(swaps):
            other_J, other, _ = self.descend(self.swap(centroids, rng), steps, tolerance=1e-3)
            if other_J < J:
                J, centroids = other_J, other
        _, centroids, settled = self.descend(centroids, steps, tolerance=1e-9)
        if not settled:
            checks.warn(
                f"The centroids were still moving after max_steps={steps}; raise max_steps."
            )
        return centroids + self.origin
