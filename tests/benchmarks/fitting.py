"""The linear models against the fastest scikit-learn solver that reaches the same cost."""

import contextlib
import signal
import time
import tracemalloc
import warnings
from functools import partial
from itertools import chain, product

import numpy as np
from sklearn import linear_model
from sklearn.multiclass import OneVsRestClassifier
from threadpoolctl import threadpool_limits

from mlnotes import datasets, features, linear, logistic, multiclass
from tests.benchmarks import tables
from tests.benchmarks.measures import best_times, row, sized, worst

LAM = 1.0
STEPS = 200
TOLERANCES = (1e-3, 1e-4, 1e-5, 1e-6, 1e-8, 1e-10)
MODELS = (linear.LinearRegression, logistic.LogisticRegression, multiclass.OneVsAll)
CORRELATIONS = {"independent": 0, "correlated": 0.99}
FORMS = ("standardized", "raw")


def peers(model):
    """Yield each solver as a function of its tolerance."""
    if model is linear.LinearRegression:
        for solver in ("cholesky", "svd", "lsqr", "sparse_cg"):
            yield lambda tol, s=solver: linear_model.Ridge(LAM, solver=s, tol=tol)
        return
    wrap = OneVsRestClassifier if model is multiclass.OneVsAll else lambda binary: binary
    for solver in ("newton-cholesky", "lbfgs", "newton-cg"):
        make = partial(linear_model.LogisticRegression, C=1 / LAM, solver=solver, max_iter=STEPS)
        yield lambda tol, make=make: wrap(make(tol=tol))


def cost(model, thetas, X, y):
    design = features.add_intercept(X)
    if model is linear.LinearRegression:
        return linear.cost(thetas[0], design, y, LAM)
    positives = np.unique(y)[-len(thetas) :]
    return sum(
        logistic.cost(t, design, y == c, LAM) for t, c in zip(thetas, positives, strict=True)
    )


def _give_up(*_):
    raise TimeoutError


def timed(peer, X, y, limit):
    """Fit, and return the processor time. On raw tables some solvers would take minutes."""
    signal.signal(signal.SIGPROF, _give_up)
    start = time.process_time()
    signal.setitimer(signal.ITIMER_PROF, limit)
    try:
        peer.fit(X, y)
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
    return time.process_time() - start


def rivals(model, X, y):
    """Return the solvers that reach our cost and may be the fastest, or else the closest one."""
    best = cost(model, np.atleast_2d(model(lam=LAM).fit(X, y).theta_), X, y)
    times, gaps, limit = {}, {}, 10
    for make in peers(model):
        with contextlib.suppress(TimeoutError):  # a tighter tolerance would only take longer
            for peer in map(make, TOLERANCES):
                seconds = timed(peer, X, y, limit)
                parts = getattr(peer, "estimators_", [peer])
                thetas = [np.append(part.intercept_, part.coef_) for part in parts]
                gaps[peer] = (cost(model, thetas, X, y) - best) / best
                assert gaps[peer] > -1e-8, "scikit-learn found a lower cost"
                if gaps[peer] <= 1e-8:
                    times[peer], limit = seconds, min(limit, 1.5 * seconds + 0.02)
                    break
                if model is not MODELS[0] and max(part.n_iter_[0] for part in parts) >= STEPS:
                    break
    return [peer for peer in times if times[peer] <= limit] or [min(gaps, key=gaps.get)]


def ratio(model, X, y):
    with threadpool_limits(1):
        fits = [partial(each.fit, X, y) for each in [model(lam=LAM), *rivals(model, X, y)]]
    mine, *theirs = best_times(*fits, seconds=0.3)
    return mine / min(theirs)


def simulated(m, n, correlation, raw):
    """Return X of shape (m, n), and a target for each of MODELS.

    Features i and j have the given correlation to the power |i − j|.
    """
    rng = np.random.default_rng(0)
    X = rng.normal(size=(m, n))
    for j in range(1, n if correlation else 0):
        X[:, j] = correlation * X[:, j - 1] + np.sqrt(1 - correlation**2) * X[:, j]
    scores = X @ rng.normal(size=(n, 3)) / 4 * np.sqrt(50 / n) + rng.gumbel(size=(m, 3))
    if raw:
        X = (X + rng.uniform(-5, 5, n)) * 10 ** rng.uniform(-1, 3, n)
    return X, (scores[:, 0], (scores[:, 0] > scores[:, 1]).astype(int), scores.argmax(axis=1))


def course_sized():
    houses, penguins = datasets.houses(), datasets.penguins()
    chips, accepted = datasets.chips()
    bills = np.column_stack([penguins["bill_length_mm"], penguins["bill_depth_mm"]])
    yield MODELS[0], "houses", np.column_stack([houses["sqft"], houses["beds"]]), houses["price"]
    yield MODELS[1], "admissions", *datasets.admissions()
    yield MODELS[1], "chips", features.polynomial(chips, 6)[:, 1:], accepted
    yield MODELS[2], "penguins", bills, penguins["species"]
    yield MODELS[2], "digits", *datasets.digits()


def real(name, classes, degree=1, most=None):
    """Yield a table, with the products of its features up to a degree, raw and standardized."""
    X, y = tables.load(name, classes, most)
    model = MODELS[0] if not classes else MODELS[1] if len(set(y)) == 2 else MODELS[2]
    X = np.ascontiguousarray(features.polynomial(X, degree)[:, 1:])
    yield model, f"{name}, {{raw}}", X, y
    yield model, f"{name}, {{standardized}}", features.standardize(X)[0], y


def tall_real():
    for classes, names in [(False, tables.NUMBERS), (True, tables.CLASSES)]:
        for name in names:
            yield from real(name, classes)


def wide_real():
    for name, classes, degree in [("diabetes", False, 3), ("tumors", True, 2), ("wine", True, 3)]:
        yield from real(name, classes, degree, most=200)


def generated(*shapes):
    for shape, (kind, correlation), form in product(shapes, CORRELATIONS.items(), FORMS):
        X, targets = simulated(*shape, correlation, form == "raw")
        for model, y in zip(MODELS, targets, strict=True):
            yield model, f"{{{kind}}}, {{{form}}}", X, y


def groups():
    """Yield the name of each group of cases, its cases, and its target."""
    yield "lesson_tables", course_sized(), 0.5
    yield "real_tables", tall_real(), 1
    yield "tall_tables", generated((100_000, 50), (5_000, 200)), 1
    yield "wide_tables", chain(wide_real(), generated((200, 1_000))), 1


def measure():
    warnings.filterwarnings("ignore", module="sklearn|scipy")
    for group, cases, limit in groups():
        ratios = {model: {} for model in MODELS}
        for model, name, X, y in cases:
            ratios[model][sized(name, X)] = ratio(model, X, y)
        for model in MODELS:
            yield from worst(f"{model.__name__}: {{{group}}}", ratios[model], "×", limit)

    X, targets = simulated(100_000, 50, 0, raw=True)
    large, large_targets = simulated(1_000_000, 50, 0, raw=True)
    for model, y, large_y in zip(MODELS, targets, large_targets, strict=True):
        fit = model(lam=LAM).fit
        small_time, large_time = best_times(partial(fit, X, y), partial(fit, large, large_y))
        yield row(model.__name__, "{tenfold_time}", large_time / small_time, "×", 12)
        tracemalloc.start()
        fit(large, large_y)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        yield row(model.__name__, "{tenfold_memory}", 1 + peak / large.nbytes, "×", 3)
