"""Minimize the cost of logistic regression, by Newton's method.

With many examples the Hessian is the expensive part. A sample of them then supplies the start
and an approximate Hessian, which BFGS corrects using gradients over all the data. With many
features, cheap BFGS steps follow each Newton step, so that fewer Hessians are needed. A large
penalized problem first tries to do without any, which works if its features are nearly independent.

Costs here are sums, m times J(θ). A margin is a score θᵀx, negated where y is 0, so that an
example is classified correctly when its margin is positive.
"""

from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np

from mlnotes import checks, progress
from mlnotes.checks import Array
from mlnotes.solvers import directions, holdout, kernel
from mlnotes.solvers.design import EPSILON, LARGE, Design, Flags, is_well_conditioned, unit_diagonal
from mlnotes.solvers.rows import blocks

MAX_STEPS = 1000
TOLERANCE = 1e-14  # stop once a step promises to lower the cost by less than this share of it

SEPARABLE = (
    "is separable: a boundary makes no mistakes, so at lam=0 the weights would grow without end. "
    "These ones separate the data, but their probabilities are overconfident; "
    "leave lam unset, or set it above 0."
)
PARTLY_SEPARABLE = (
    "is partly separable: some feature, or mixture of features, decides some examples with no "
    "exception, so at lam=0 its weight would grow without end. It was stopped where the cost no "
    "longer falls; leave lam unset, or set it above 0."
)
STALLED = "was not fitted to its optimum: the cost stopped falling early. Try a larger lam."


class _Point(NamedTuple):
    w: Array
    margins: Array
    cost: float
    gradient: Array


@dataclass
class Problem:
    """The loss of the rows of Z, plus the parabola ½·wᵀ(penalty)w − wᵀ(pull).

    A flat penalty is the diagonal of that matrix. Row i stands for counts[i] examples, or for one.
    `status` is reported in place of the cost. `kernel` is that of a `Design`.
    """

    Z: Array
    signs: Array
    penalty: Array
    pull: Array | float = 0.0
    counts: Array | None = None
    status: str = ""
    kernel: Array | None = None

    def _counted(self, values: Array, rows: slice) -> Array:
        return values if self.counts is None else values * self.counts[rows]

    def at(self, w: Array) -> _Point:
        margins = np.empty(len(self.Z))
        gradient = (self.penalty * w if self.penalty.ndim == 1 else self.penalty @ w) - self.pull
        cost = float(w @ (gradient - self.pull)) / 2
        for rows in blocks(len(self.Z), len(w), least=16 * len(w)):
            Z, signs = self.Z[rows], self.signs[rows]
            margin = margins[rows] = signs * (Z @ w)
            # One exponential, which cannot overflow, serves both the loss and the sigmoid.
            odds = np.exp(-np.abs(margin))
            cost += self._counted(np.log1p(odds) - np.minimum(margin, 0), rows).sum()
            gradient -= self._counted(np.maximum(odds, margin < 0) / (1 + odds) * signs, rows) @ Z
        return _Point(w, margins, cost, gradient)

    def roots(self, point: _Point) -> Array:
        """Return the square root of each row's curvature, h(1 − h)."""
        root = np.exp(np.abs(point.margins) / -2)
        root /= 1 + root * root
        return root if self.counts is None else root * np.sqrt(self.counts)

    def hessian(self, point: _Point) -> Array:
        root = self.roots(point)
        H = np.diag(self.penalty) if self.penalty.ndim == 1 else self.penalty.copy()
        for rows in blocks(len(self.Z), len(H), least=4 * len(H)):  # each pays for a pass over H
            weighted = self.Z[rows] * root[rows, None]
            H += weighted.T @ weighted
        return H

    def descend(self, point: _Point, step: Array) -> _Point | None:
        """Take the step, halved as often as it needs to be for the cost not to rise."""
        for _ in range(60):
            trial = self.at(point.w - step)
            if trial.cost <= point.cost + 1e-12 * abs(point.cost):
                return trial
            step = step / 2
        return None


def _damped(H: Array) -> tuple[Array, Array]:
    A, scale = unit_diagonal(H)
    A.flat[:: len(A) + 1] += 1e-13  # separable data drives H towards a singular matrix
    return A, scale


def newton(
    problem: Problem, point: _Point, tolerance: float = 0, enough: float = 0
) -> tuple[Array, str | None]:
    """Return the weights, and what kept them from being the optimum, if anything did.

    It stops when a step promises under `tolerance` of the cost, or under the amount `enough`.
    """
    unpenalized = not problem.penalty.any()
    measured = np.full(len(problem.Z), np.inf)
    for _ in range(MAX_STEPS):
        if unpenalized and point.cost < 1e-3:  # a single mistake would cost log 2
            return point.w, SEPARABLE
        progress.report(problem.status or f"cost {point.cost / len(problem.Z):.6f}")
        if problem.kernel is not None:
            lam, roots = problem.penalty[-1], problem.roots(point)
            solve = partial(np.linalg.solve, kernel.equations(problem.kernel, lam, roots))
            step = kernel.step(problem.Z, lam, roots, solve, point.gradient)
        else:
            # Margins that have moved by under 0.01 change the Hessian by under 1%, so reuse it.
            if np.abs(point.margins - measured).max() > 0.01:
                H = problem.hessian(point)
                A, scale = _damped(H)
                measured = point.margins
            step = np.linalg.solve(A, point.gradient / scale) / scale
        if point.gradient @ step <= tolerance * point.cost + enough:
            # Near an optimum the steps vanish. With none to reach, they move some scores for ever.
            runaway = unpenalized and np.any(
                np.abs(problem.Z @ step) > 1e-3 * (1 + np.abs(point.margins))
            )
            return point.w - step, PARTLY_SEPARABLE if runaway else None
        lower = problem.descend(point, step)
        if lower is None:
            break
        if point.cost - lower.cost > 0.6 * (point.gradient @ step):
            # The cost is flattening out, as it does for nearly separable classes: go further.
            further = problem.at(lower.w - step)
            lower = further if further.cost < lower.cost else lower
        point = lower
        if len(step) > 100 and not unpenalized and problem.kernel is None:
            point, best = _bfgs(problem, point, H)
            # Its verdict can be trusted while H is within a factor of e² of the true Hessian.
            if best is not None and np.abs(point.margins - measured).max() < 2:
                return best, None
    return point.w, STALLED


def _bfgs(problem: Problem, point: _Point, H: Array) -> tuple[_Point, Array | None]:
    """Descend from an approximate Hessian. Return the last point, and the optimum if reached."""
    A, scale = _damped(H)
    inverse = np.linalg.inv(A) / scale / scale[:, None]
    for _ in range(25):
        progress.report(problem.status or f"cost {point.cost / len(problem.Z):.6f}")
        step = inverse @ point.gradient
        if 0 <= point.gradient @ step <= TOLERANCE * abs(point.cost):
            return point, point.w - step
        lower = problem.descend(point, step)
        if lower is None:
            break
        moved, turned = lower.w - point.w, lower.gradient - point.gradient
        point = lower
        if moved @ turned <= 0:
            break
        directions.correct(inverse, moved, turned)
    return point, None


def _start(problem: Problem) -> _Point:
    """Return the point that predicts the share of each class, whatever the features."""
    m, k = problem.Z.shape
    w = np.zeros(k)
    positives = np.count_nonzero(problem.signs > 0)
    w[0] = np.log((positives + 0.5) / (m - positives + 0.5))
    return problem.at(w)


def _without_hessian(problem: Problem, squares: Array) -> Array | None:
    """Return the optimum by L-BFGS, or None as soon as that falls behind.

    It works as if the columns, whose sums of squares are given, were standardized.
    """
    m, lam = len(problem.Z), problem.penalty[-1]
    means = np.ones(m) @ problem.Z / m
    means[0] = 0
    scale = np.sqrt(np.maximum(squares - m * means**2, 0) / 4 + problem.penalty)

    def slope(point: _Point) -> Array:
        return (point.gradient - point.gradient[0] * means) / scale

    point, method = _start(problem), directions.LimitedBFGS(memory=10)
    gradient = slope(point)
    direction, pace = -gradient, 20 * (gradient @ gradient)
    while gradient @ gradient <= pace:
        progress.report(f"cost {point.cost / m:.6f}")
        step = direction / scale
        step[0] -= means @ step
        # The cost curves by at least λ, so no valley that the steps have missed can hide more.
        if np.sum((gradient * scale) ** 2) <= 2 * min(lam, 1) * TOLERANCE * point.cost:
            return point.w + step
        lower = problem.at(point.w + step)
        turned = slope(lower) - gradient
        if not (lower.cost <= point.cost * (1 + 1e-12) and direction @ turned > 0):
            break
        point, gradient, pace = lower, slope(lower), pace / 5
        direction = method.step(gradient, direction, turned)
    return None


def _stride(m: int, k: int) -> int:
    """Return the spacing of a sample of rows that can stand in for all m, or 1 if none can."""
    stride = min(m // max(200 * k, 2000), 16)
    return stride if stride >= 3 else 1


def _solve(problem: Problem, tolerance: float = TOLERANCE) -> tuple[Array, str | None]:
    m, k = problem.Z.shape
    stride = _stride(m, k)
    if stride > 1:
        sample = Problem(
            problem.Z[::stride].copy(), problem.signs[::stride], problem.penalty / stride
        )
        w, trouble = _solve(sample, tolerance=1e-7)
        guess, start = sample.at(w), problem.at(w)
        H = stride * sample.hessian(guess)
        # If the sample has one finite optimum then so has the whole, and BFGS cannot run away.
        unique = not trouble and abs(sample.signs.mean()) < 1 and is_well_conditioned(H)
        if unique and 0.5 < start.cost / (stride * guess.cost) < 2:  # and it was a fair sample
            point, best = _bfgs(problem, start, H)
            return newton(problem, point, tolerance) if best is None else (best, None)
    return newton(problem, _start(problem), tolerance)


def _left_out(problem: Problem, w: Array) -> float:
    """Return the summed loss of every example, had the optimum w been fitted without it.

    One Newton step from w estimates each of those m fits.
    """
    point = problem.at(w)
    A, scale = _damped(problem.hessian(point))
    inverse = np.linalg.inv(A) / scale / scale[:, None]
    parts = (problem.Z[rows] for rows in blocks(*problem.Z.shape))
    reach = np.concatenate([np.sum(Z @ inverse * Z, axis=1) for Z in parts])
    error = np.exp(-np.logaddexp(0, point.margins))
    others = np.maximum(1 - error * (1 - error) * reach, 1e-12)
    return float(np.logaddexp(0, error * reach / others - point.margins).sum())


def _choose_lam(X: Array, members: list[Flags]) -> float:
    """Return the penalty under which examples that were left out get the lowest loss."""
    rows, _ = holdout.originals(X, np.transpose(members))
    copies = len(X) / len(rows)  # they multiply the loss, so the penalty must keep up
    X, members = X[rows], [y[rows] for y in members]
    m, n = X.shape
    Z = X - X[0]
    Z -= Z.mean(axis=0)
    variances = np.mean(Z**2, axis=0)
    variances = variances[variances > (4 * EPSILON * X[0]) ** 2]
    # The range runs from silencing the widest feature to hardly touching the narrowest.
    strongest, weakest = m * variances.sum(), variances.min() / 1000
    if holdout.is_toy(X):
        return float(10 * weakest * copies)
    if n > m:  # the optimum is a mixture of the examples
        Z = np.asarray(np.linalg.qr(Z.T, mode="r")).T
    Z = np.column_stack([np.ones(m), Z])
    count = min(60, int(2 * (np.log10(strongest) - np.log10(weakest))) + 1)
    weights = [np.zeros(Z.shape[1])] * len(members)
    losses: dict[float, float] = {}
    for lam in np.geomspace(strongest, weakest, count).tolist():
        progress.report(f"trying lam={lam:.2g}")
        penalty = np.diag(np.append(0, np.full(Z.shape[1] - 1, lam)))
        losses[lam] = 0
        for k, y in enumerate(members):
            problem = Problem(Z, 2.0 * y - 1, penalty)
            weights[k], _ = newton(problem, problem.at(weights[k]), tolerance=1e-4)
            losses[lam] += _left_out(problem, weights[k])
        if lam < m * variances.min() and losses[lam] > 1.1 * min(losses.values()):
            break  # every feature has had its say, and the fit is getting worse
    return float(f"{copies * min(losses, key=losses.__getitem__):.2g}")


def fit(
    X: Array, members: dict[object, Flags], lam: float | None, single: Flags
) -> tuple[Array, float]:
    """Return parameters (n + 1,) for each class, fitted against all other examples, and their λ.

    Args:
        X: The raw features, shape (m, n).
        members: For each class's label, which of the m examples belong to it.
        lam: The strength of the penalty. None is 0 if that has an optimum, or else is chosen.
        single: Which columns came as float32.
    """
    strength = 0.0 if lam is None else checks.nonnegative(lam, "lam")
    design = Design(X, strength, single)
    m, k = design.Z.shape
    stride = _stride(*X.shape)
    hopeful = strength > 0 and stride == 1 and m * k > LARGE and 20 < k < m
    Theta = []
    for label, y in members.items():
        signs, w, trouble = 2.0 * y - 1, None, None
        if hopeful:
            w = _without_hessian(Problem(design.Z, signs, design.penalty), design.squares)
        if w is None:
            hopeful = False
            design.condition(stride)
            w, trouble = _solve(Problem(design.Z, signs, design.penalty, kernel=design.kernel))
        if trouble and lam is None:
            return fit(X, members, _choose_lam(X, list(members.values())), single)
        if trouble:
            checks.warn(f"Class {label!r} {trouble}")
        Theta.append(design.theta(w))
    return np.array(Theta), strength
