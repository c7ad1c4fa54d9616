"""A Gaussian that may be flat, and how far from it a row that it has not seen will lie.

A distance here is the squared Mahalanobis distance over m + 1. For a new Gaussian row and r
features, 1 / (1 + distance) then has the distribution Beta((m − r)/2, r/2).
"""

from collections.abc import Callable
from statistics import NormalDist

import numpy as np

from mlnotes.checks import Array
from mlnotes.solvers.design import EPSILON, Flags

SINGLE = float(np.finfo(np.float32).eps)
# In standard deviations: an axis is flat below the first width, even in float64, and rounding
# counts for no more than the second, so that a column with few digits left is not just noise.
THINNEST, COARSEST = 1e-6, 0.01
HEAVIEST = 2 / 3  # how fast log(distance) grows along the tail of Student's t with 3 degrees


def _is_single(X: Array) -> Flags:
    """Mark what may have been float32. Values tell, even after a conversion has lost the dtype."""
    with np.errstate(over="ignore"):
        return X.astype(np.float32) == X


def _is_count(X: Array) -> Flags:
    """Mark the whole numbers that float32 holds exactly."""
    return (X.round() == X) & (np.abs(X) < 2**24)


def _throughout(test: Callable[[Array], Flags], X: Array) -> Flags:
    """Mark the columns whose values all pass the test. The first rows rule most of them out."""
    passed = np.asarray(test(X[:16]).all(axis=0))
    passed[passed] = test(X[:, passed]).all(axis=0)
    return passed


def _one_more_row(logs: Array, m: int, r: int) -> Array:
    """Carry log(1 + distance) from a fit to m − 1 rows of r features over to a fit to m rows.

    That logarithm is a sum of r terms, each nearly a multiple of χ², which gives its mean and
    spread in both fits. They differ much when m is barely above r.
    """
    freedom = np.arange(m - r - 1, m).clip(min=1)
    terms = 1 / (freedom - 0.5 + 0.25 / freedom)
    before, after = terms[:-1], terms[1:]
    narrower = np.linalg.norm(after) / np.linalg.norm(before)
    return np.maximum(after.sum() + narrower * (logs - before.sum()), 0)


def _shares_beyond(m: int) -> Array:
    """Return the share of new rows that lie beyond the 1st, 2nd, … farthest of m left-out rows.

    Independent rows would give j/(m + 1). A few rows that judge each other are spread more evenly,
    towards (j − ½)/m; the 10 that says how few was chosen by simulation.
    """
    even = 0.5 * 10 / (10 + m)
    return (np.arange(1.0, m + 1) - even) / (m + 1 - 2 * even)


def _cutoff(distances: Array, share: float, freedom: int) -> float:
    """Return the distance that `share` of new rows exceed, from those of the left-out rows.

    The tail of log(1 + distance) is nearly exponential, for Gaussian and for heavy-tailed rows.
    Whatever its scale, a line through two neighbouring rows, drawn against 1/share, then gives the
    right share on average: between those rows, and also beyond the farthest.
    """
    if share == 0:
        return 1e150  # only an absurd or impossible row lies farther
    logs = np.append(np.sort(np.log1p(distances))[::-1], 0)
    shares = np.append(_shares_beyond(len(distances)), 1)
    j = max(int(shares.searchsorted(share)), 1)
    along = (1 / share - 1 / shares[j]) / (1 / shares[j - 1] - 1 / shares[j])
    line = logs[j] + along * (logs[j - 1] - logs[j])
    # One wide gap, or a stray anomaly in training, must not blind the detector. So go no farther
    # than a very heavy tail would lead from any nearer row, with more room the nearer that is.
    room = np.log(np.arange(1.0, len(logs) + 1) ** 2 * shares / share)
    farthest = (logs + (2 / freedom + HEAVIEST) * room)[shares >= share].min()
    return float(np.expm1(min(line, farthest, np.log(1e150))))


class Gaussian:
    """The maximum likelihood Gaussian of X (m, n), flat along constant or dependent features.

    Attributes:
        peak: The log density at the mean.
        constant_cost: What changing a constant feature adds to a row's distance.
        relation_cost: The same for breaking the linear relations between features.
    """

    def __init__(self, X: Array, multivariate: bool) -> None:
        self.m, self.size = len(X), np.abs(X).max(axis=0)
        self.counts = _throughout(_is_count, X)
        single = _throughout(_is_single, X) & ~self.counts
        self.rounding = np.where(single, SINGLE, EPSILON) * self.size
        # Measuring from one example, in units of the range, keeps any offset or unit out of sums.
        span = np.ptp(X, axis=0)
        self.varies = span > 4 * self.rounding
        unit = np.where(self.varies, span, 1)
        shifted = X - X[0]
        shifted /= unit
        self.mean = X[0] + unit * shifted.mean(axis=0)
        self.std = np.where(self.varies, unit * shifted.std(axis=0), 0)
        self.peak = -np.log(np.sqrt(2 * np.pi) * self.std[self.varies]).sum()
        self.constant_cost = self.relation_cost = np.inf
        self.joint = multivariate and self.varies.any()
        if self.joint:
            self._find_axes(self._standardize(X))

    def _find_axes(self, Z: Array) -> None:
        """Find the principal axes, along which the features are independent again."""
        m, n = Z.shape
        if m <= n:
            raise ValueError(
                f"X has {m} normal examples of {n} varying features, but a multivariate "
                "Gaussian needs more examples than features; use multivariate=False."
            )
        _, singular, self.axes = np.linalg.svd(np.linalg.qr(Z, mode="r"))
        self.widths = singular / np.sqrt(m)
        self.wide = self.widths > self._noise(self.rounding, COARSEST).clip(min=THINNEST)
        flat = np.sum(~self.wide)
        self.peak += flat * np.log(2 * np.pi) / 2 - np.log(self.widths[self.wide]).sum()

    def _noise(self, rounding: Array, limit: float = np.inf) -> Array:
        """Return the width that rounding alone could give each axis."""
        blur = np.minimum(rounding[..., self.varies] / self.std[self.varies], limit)
        return 2 * np.sqrt(blur**2 @ self.axes.T**2) + 100 * len(self.widths) * EPSILON

    def _standardize(self, X: Array) -> Array:
        with np.errstate(over="ignore"):
            Z = X[:, self.varies]
            Z -= self.mean[self.varies]
            Z /= self.std[self.varies]
        return Z.clip(-1e100, 1e100, out=Z)  # so that an absurd value still has a square

    def log_density(self, X: Array) -> Array:
        """Return log p(x) for each row."""
        single = _is_single(X) & ~(self.counts & _is_count(X))
        rounding = np.where(single, SINGLE * self.size, self.rounding)
        changed = (np.abs(X - self.mean) > 8 * rounding)[:, ~self.varies]
        cost = np.where(changed, self.constant_cost, 0).sum(axis=1)
        Z = self._standardize(X)
        if self.joint:
            Z = Z @ self.axes.T
            thickness = np.maximum(2 * self.widths, self._noise(rounding))
            slack = 4 * thickness * (1 + np.linalg.norm(Z, axis=1, keepdims=True))
            cost[(np.abs(Z) > slack)[:, ~self.wide].any(axis=1)] += self.relation_cost
            Z = (Z / np.maximum(self.widths, self._noise(rounding, COARSEST)))[:, self.wide]
        return self.peak - (np.sum(Z**2, axis=1) + (self.m + 1) * cost) / 2

    def calibrate(self, X: Array, share: float) -> tuple[Array, float]:
        """Return each training row's log density as a new row, and the threshold for `share`.

        Where normal rows may well change a constant or break a relation, this also lowers the
        cost of that to 1: about what a row pays for a value that only one training row has.
        """
        m, Z = self.m, self._standardize(X)
        ordered, squares = X[:, self.varies], Z**2
        ordered.sort(axis=0)
        tie = 4 * self.rounding[self.varies]
        others = np.minimum(ordered[-2] - ordered[0], ordered[-1] - ordered[1])
        # Mark each value without which its feature would be constant.
        alone = (others <= tie) & (squares > (m - 1) / 2)
        # A rare value that all m rows missed turns up in at most 1/(e·m) of new ones, on average.
        if alone.any() or share < 1 / (np.e * m):
            self.constant_cost = 1.0

        if not self.joint:
            squares[alone] = 0
            logs = squares  # −log(1 − z² / (m − 1)), in place: fresh memory is most of the cost
            logs /= 1 - m
            logs += 1
            np.log(logs.clip(min=EPSILON, out=logs), out=logs)
            logs *= -1
            # In a sparse feature the others are close by nature, and one more row changes little.
            half = np.minimum(ordered[m // 2] - ordered[0], ordered[-1] - ordered[(m - 1) // 2])
            logs[:, half > tie] = _one_more_row(logs[:, half > tie], m, 1)
            distances = np.expm1(logs, out=logs).sum(axis=1) + alone.sum(axis=1)
            freedom, size = m - 1, 2 / np.pi * Z.shape[1] ** 2
        else:
            distances = self._leave_out_jointly(Z @ self.axes[self.wide].T, alone.sum(axis=1))
            freedom, size = m - self.wide.sum(), self.wide.sum() - 1 + 2 / np.pi
        if freedom == 1:
            # Two points, or three in a plane, always have the same shape, which says nothing about
            # the tail. For Gaussian rows the distance is then close to size/z², with z standard.
            z = np.array([NormalDist().inv_cdf((1 + p) / 2) for p in _shares_beyond(m)])
            distances[np.argsort(-distances)] = size / z**2
        cutoff = _cutoff(distances, share, freedom)
        return self.peak - (m + 1) * distances / 2, self.peak - (m + 1) * cutoff / 2

    def _leave_out_jointly(self, components: Array, changes: Array) -> Array:
        m, widths = self.m, self.widths[self.wide]
        U = components / (widths * np.sqrt(m - 1))
        # Without a row, the cloud keeps this share of its scatter in that row's direction.
        left = 1 - np.sum(U**2, axis=1)
        distances = np.expm1(_one_more_row(-np.log(left.clip(min=EPSILON)), m, len(widths)))
        breaks = left < 1e-10
        if breaks.any():
            # The others lie in a plane with this normal. Measure to the row's foot on that plane.
            self.relation_cost = 1.0
            normal = U[breaks] / widths
            foot = U[breaks] - normal / widths / np.sum(normal**2, axis=1, keepdims=True)
            distances[breaks] = np.sum(foot**2, axis=1) + np.maximum(changes[breaks], 1)
        return distances
