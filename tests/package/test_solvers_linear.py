"""The linear models' engines find what the lessons' plain algorithms find."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.datasets import load_wine

from mlnotes import exercises, features, large_scale, linear, logistic, multiclass, optimize
from mlnotes.pipeline import Polynomial
from mlnotes.solvers import cholesky, design, log_loss

rng = np.random.default_rng(0)
RAW = rng.normal(size=(120, 3))
X, START = features.add_intercept(RAW), np.zeros(4)
SCORES = RAW @ rng.normal(size=(3, 3)) / 2 + rng.gumbel(size=(120, 3))
TARGETS, CLASSES = SCORES[:, 0], SCORES.argmax(axis=1)


@pytest.mark.parametrize("lam", [0, 3])
def test_least_squares_solves_the_equation_as_written(lam):
    plain = linear.normal_equation_as_written(X, TARGETS, lam)
    assert_allclose(linear.normal_equation(X, TARGETS, lam), plain)
    for model in (linear.LinearRegression, large_scale.OnlineLinearRegression):
        assert_allclose(model(lam).fit(RAW, TARGETS).theta_, plain)


def large(shape, form):
    """Return a table that is large enough for the shortcuts, and a target."""
    rng = np.random.default_rng(shape)
    X = rng.normal(size=shape)
    y = X[:, :20].sum(axis=1) / 4 + rng.logistic(size=len(X))
    if form == "correlated":
        X += 30 * rng.normal(size=(len(X), 1))
    if form == "raw":
        X = (X + 1e4) * np.geomspace(1e-3, 1e3, shape[1])
    if form == "extreme":
        X *= np.geomspace(1e-8, 1e8, shape[1])
    if form == "repeated":
        X[:, -1], X[-1] = X[:, 0] + 1e-6 * X[:, -1], X[0]
    if form == "constant":
        X[:, -1] = 0.1
    assert X.size > design.LARGE
    return X, y


forms = pytest.mark.parametrize(
    "form", ["independent", "correlated", "raw", "extreme", "repeated", "constant"]
)
shapes = pytest.mark.parametrize("shape", [(3000, 25), (140, 240)], ids=["tall", "wide"])


@forms
@shapes
@pytest.mark.filterwarnings("error")
def test_least_squares_shortcuts_solve_the_normal_equation(shape, form):
    X, y = large(shape, form)
    plain = linear.normal_equation(features.add_intercept(X - X[0]), y, 2)
    model, spread = linear.LinearRegression(2).fit(X, y), X.std(axis=0)
    assert_allclose(model.theta_[1:] * spread, plain[1:] * spread, atol=1e-11)
    assert_allclose(model.predict(X[:1]), plain[0], atol=1e-8)


@forms
@shapes
@pytest.mark.filterwarnings("error")
def test_log_loss_shortcuts_leave_plain_newton_no_step_to_take(shape, form):
    X, y = large(shape, form)
    model = logistic.LogisticRegression(2).fit(X, y > 0)
    theta = np.append(model.decision_function(X[:1]), model.theta_[1:])
    args = theta, features.add_intercept(X - X[0]), y > 0, 2
    H, scale = design.unit_diagonal(logistic.hessian(*args))
    gradient = logistic.gradient(*args) / scale
    assert gradient @ np.linalg.solve(H, gradient) < 1e-13 * logistic.cost(*args)


def test_independent_features_need_no_hessian(monkeypatch):
    X, y = large((3000, 25), "independent")
    monkeypatch.delattr(log_loss.Problem, "hessian")
    assert logistic.LogisticRegression(1).fit(X, y > 0).score(X, y > 0) > 0.6


@pytest.mark.parametrize(("rows", "columns"), [(slice(None, None, 2), 13), (slice(None), 5)])
@pytest.mark.filterwarnings("error")
def test_raw_products_that_separate_the_classes_are_fitted_in_few_steps(monkeypatch, rows, columns):
    X, y = load_wine(return_X_y=True)
    X, y = features.polynomial(100 * X[rows, -columns:], 3), y[rows] == 0
    monkeypatch.setattr(log_loss, "MAX_STEPS", 100)
    assert logistic.LogisticRegression(1).fit(X, y).score(X, y) == 1


@pytest.mark.parametrize("n", [1, 33, 101])
def test_the_inverse_root_gives_the_inverse(n):
    A = np.cov(np.random.default_rng(n).normal(size=(n, 300))).reshape(n, n)
    W = cholesky.inverse_root(A)
    assert_allclose(W.T @ W, np.linalg.inv(A), atol=1e-13)


@pytest.mark.parametrize(("n", "degree"), [(1, 1), (1, 6), (3, 1), (3, 4)])
def test_the_polynomial_step_gives_the_formulas_columns(n, degree):
    plain = features.polynomial(RAW[:, :n], degree)[:, 1:]
    assert_array_equal(Polynomial(degree).fit_transform(RAW[:, :n]), plain)


def test_gradient_descent_takes_the_plain_steps():
    thetas = optimize.descend(linear.gradient, START, X, TARGETS, 0.5, 100)
    run = optimize.gradient_descent(linear.cost, linear.gradient, START, (X, TARGETS), 0.5, 100)
    assert_allclose(run.thetas, thetas)
    assert_allclose(thetas[-1], linear.LinearRegression().fit(RAW, TARGETS).theta_)


def test_log_loss_ends_where_plain_descent_does():
    def gradient(theta, X, y):
        return logistic.gradient(theta, X, y, lam=2)

    Y = multiclass.targets(CLASSES, [0, 1, 2])
    Theta = [optimize.descend(gradient, START, X, y, 3, 150)[-1] for y in Y.T]
    assert_allclose(multiclass.OneVsAll(2).fit(RAW, CLASSES).theta_, Theta, atol=1e-7)
    for model in (logistic.LogisticRegression, large_scale.OnlineLogisticRegression):
        assert_allclose(model(2).fit(RAW, Y[:, 0]).theta_, Theta[0], atol=1e-5)


@pytest.mark.filterwarnings("error")
def test_plain_descent_names_what_went_wrong():
    with pytest.raises(ValueError, match="diverged"):
        optimize.descend(linear.gradient, START, X, TARGETS, 50, 1000)
    with pytest.raises(ValueError, match="gradient has 1 value"):
        optimize.descend(linear.cost, START, X, TARGETS, 0.1, 1)


def test_the_exercise_shows_the_equation_as_written():
    solution = exercises.solution("linear.normal_equation")
    assert "def normal_equation(" in solution and "np.linalg.solve" in solution
