"""Anomaly detection: fit a Gaussian to normal examples, and flag those that it finds unlikely.

Densities are logarithms throughout, since a product of many small ones rounds to zero. An example
is an anomaly, y = 1, when log p(x) < threshold; the course's ε is exp(threshold).
"""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from mlnotes import checks, metrics
from mlnotes.checks import Array
from mlnotes.checks import anomaly as rules
from mlnotes.model import Classifier
from mlnotes.solvers.gaussian import Gaussian


@checks.by(checks.DESIGN)
def estimate_gaussian(X: Array) -> tuple[Array, Array]:
    """Return the mean μ and variance σ² of each feature: two arrays of shape (n,)."""
    mu = X.mean(axis=0)
    sigma2 = np.mean((X - mu) ** 2, axis=0)
    return mu, sigma2


@checks.by(rules.independent)
def gaussian_log_density(X: Array, mu: Array, sigma2: Array) -> Array:
    """Return log p(x), (m,), for independent features with means mu and variances sigma2, (n,)."""
    each_feature = -np.log(2 * np.pi * sigma2) / 2 - (X - mu) ** 2 / (2 * sigma2)
    return each_feature.sum(axis=1)


@checks.by(rules.joint)
def multivariate_log_density(X: Array, mu: Array, Sigma: Array) -> Array:
    """Return log p(x), (m,), for the Gaussian with mean mu, (n,), and covariance Sigma, (n, n)."""
    centered = X - mu
    distances = np.sum(centered * np.linalg.solve(Sigma, centered.T).T, axis=1)
    _, log_determinant = np.linalg.slogdet(2 * np.pi * Sigma)
    return -(log_determinant + distances) / 2


@checks.by(rules.validation)
def select_threshold(y: Array, log_density: Array) -> tuple[float, float]:
    """Return the threshold at which `log_density < threshold` has the best F1, and that F1.

    Both arguments have shape (m,). Among equally good thresholds, the lowest wins.
    """
    # F1 changes only where the threshold passes a value, so try a cut just above each.
    values, counts = np.unique(log_density, return_counts=True)
    true_positives = np.sort(log_density[y == 1]).searchsorted(values, side="right")
    flagged = np.cumsum(counts)
    f1 = 2 * true_positives / (flagged + y.sum())
    best = f1.argmax()
    low = values[best]
    high = values[best + 1] if best + 1 < len(values) else np.nextafter(low, np.inf)
    middle = low / 2 + high / 2  # no higher than low when that is -inf or the float before high
    return float(middle if middle > low else high), float(f1[best])


@dataclass(eq=False)
class GaussianDetector(Classifier):
    """Flag examples that are unlikely under a Gaussian fitted to normal ones.

    What is flagged does not depend on the features' units, offsets or floating-point types. An
    example that changes a feature that was constant in training has a log density of −inf. So
    has, if `multivariate`, one that breaks an exact linear relation between features. Where the
    training set is too small or too sparse to rule that out for normal examples, it counts as
    about √m standard deviations instead.

    Attributes:
        multivariate: Model how features vary together, instead of each one alone.
        false_alarms: Without labelled anomalies, the share of new normal examples to flag. It
            holds on average over training sets, and the larger the set, the closer for each one.
        leave_one_out: To set the threshold, score each normal example by the Gaussian of all the
            others, as a new one would be. False scores it by the Gaussian that it helped to fit,
            and so flags more new examples than was asked.
        mean_: The mean of each feature, of shape (n,).
        std_: The standard deviation of each feature, of shape (n,).
        threshold_: The log density below which an example is an anomaly.
    """

    multivariate: bool = False
    false_alarms: float = 0.01
    leave_one_out: bool = True

    _two_classes = True

    def fit(self, X: ArrayLike, y: ArrayLike | None = None) -> Self:
        """Fit the Gaussian to X. Anomalies marked 1 in y are left out, and set the threshold."""
        self.fit_predict(X, y)
        return self

    def fit_predict(self, X: ArrayLike, y: ArrayLike | None = None) -> NDArray[np.int_]:
        """Fit, and return 1 for each example of X that is an anomaly among the others.

        Use this to search X itself. `predict` is for new examples: an outlier that was in the
        training set has widened the Gaussian, and can hide in it.
        """
        data, y = rules.training(X, y)
        share = checks.share(self.false_alarms, "false_alarms")
        normal = data[y == 0] if y.any() else data
        gaussian = Gaussian(normal, rules.switch(self.multivariate, "multivariate"))
        log_p = np.empty(len(data))
        if rules.switch(self.leave_one_out, "leave_one_out"):
            log_p[y == 0], threshold = gaussian.calibrate(normal, share)
        else:
            log_p[y == 0] = gaussian.log_density(normal)
            threshold = float(np.quantile(log_p[y == 0], share, method="lower"))
        if y.any():
            log_p[y == 1] = gaussian.log_density(data[y == 1])
            self.threshold_, _ = select_threshold(y, log_p)
        else:
            # The margin keeps rounding from deciding about examples at the threshold itself.
            self.threshold_ = threshold - 1e-9
        self._gaussian, self.mean_, self.std_ = gaussian, gaussian.mean, gaussian.std
        self.classes_ = np.array([0, 1])
        self._remember(X)
        return (log_p < self.threshold_).astype(int)

    def tune(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Set `threshold_` to the one with the best F1 on a validation set."""
        checks.same_order(X, y)
        self.threshold_, _ = select_threshold(checks.binary(y), self.log_density(X))
        return self

    def log_density(self, X: ArrayLike) -> Array:
        """Return log p(x) for each example, of shape (m,)."""
        data = self._inputs(X)
        return self._gaussian.log_density(data)

    def decision_function(self, X: ArrayLike) -> Array:
        """Return how far log p(x) is below the threshold, (m,): finite, and positive if flagged."""
        log_p = self.log_density(X)
        return (self.threshold_ - log_p).clip(-1e300, 1e300)

    def predict(self, X: ArrayLike) -> NDArray[np.int_]:
        """Return 1 for each anomaly and 0 for each normal example."""
        return (self.log_density(X) < self.threshold_).astype(int)

    def score(self, X: ArrayLike, y: ArrayLike) -> float:
        """Return F1, since accuracy says little when anomalies are rare."""
        checks.same_order(X, y)
        return metrics.f1(checks.binary(y), self.predict(X))
