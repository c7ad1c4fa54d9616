"""Chain preprocessing and a model, so that every step learns from the training examples only."""

import copy
import functools
import itertools
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Self

from numpy.typing import ArrayLike, NDArray

from mlnotes import checks
from mlnotes.checks import Array
from mlnotes.checks import evaluation as rules
from mlnotes.checks.linear import expansion
from mlnotes.model import Model, Transformer
from mlnotes.solvers import products


def kind(model: Any) -> str | None:
    """Return "classifier" or "regressor" for a model of this package or of scikit-learn."""
    if isinstance(model, Model):
        return model._kind
    return model.__sklearn_tags__().estimator_type if hasattr(model, "__sklearn_tags__") else None


@dataclass(eq=False)
class Polynomial(Transformer):
    """`features.polynomial` as a step. It omits the column of ones, which models add themselves."""

    degree: int = 2

    def fit(self, X: ArrayLike, y: object = None) -> Self:
        """Check X and remember its columns."""
        checks.matrix(X)
        self.degree_ = checks.integer(self.degree, "degree")
        self._remember(X)
        return self

    def transform(self, X: ArrayLike) -> Array:
        """Return every product of the columns of X, from degree 1 up."""
        return self._output(products.up_to(*expansion(self._inputs(X), self.degree_)), X)

    def _names(self, inputs: list[str]) -> list[str]:
        return [
            " ".join(f"{x}^{power}" if power > 1 else x for x, power in Counter(factors).items())
            for d in range(1, self.degree_ + 1)
            for factors in itertools.combinations_with_replacement(inputs, d)
        ]


@dataclass(eq=False)
class Pipeline(Model):
    """Steps that act as one model: `Pipeline([Polynomial(8), Scaler(), LinearRegression(lam=3)])`.

    A setting that only one step has, such as `degree` or `lam`, is also a setting of the pipeline.

    Attributes:
        steps: Any steps with `transform`, then a model with `predict`. They are never changed.
        steps_: Their fitted copies.
    """

    steps: Sequence[Any] = ()

    @property
    def _kind(self) -> str | None:  # type: ignore[override]
        return kind(rules.pipeline(self.steps)[-1])

    @property
    def _two_classes(self) -> bool:  # type: ignore[override]
        return getattr(self.steps[-1], "_two_classes", False)

    @property
    def classes_(self) -> NDArray[Any]:
        """The classes of the last step, if it is a classifier."""
        return self.steps_[-1].classes_

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        """Return `steps` and, if `deep`, each setting that belongs to exactly one step."""
        steps = rules.pipeline(self.steps) if deep and self.steps else []
        pairs = [pair for step in steps for pair in step.get_params().items()]
        names = [name for name, _ in pairs]
        return {name: v for name, v in pairs if names.count(name) == 1} | {"steps": self.steps}

    def set_params(self, **settings: Any) -> Self:
        """Change settings by name, and return the pipeline."""
        steps = settings.pop("steps", self.steps)
        changed = Pipeline(copy.deepcopy(steps) if settings else steps)
        for name, value in settings.items():
            checks.choice(name, "a setting of exactly one step", list(changed.get_params()))
            owner = next(step for step in changed.steps if name in step.get_params())
            owner.set_params(**{name: value})
        self.steps = changed.steps
        return self

    def fit(self, X: ArrayLike, y: ArrayLike | None = None) -> Self:
        """Fit each step to the output of the one before it."""
        checks.same_order(X, y)
        steps, data = [copy.deepcopy(step) for step in rules.pipeline(self.steps)], X
        for step in steps[:-1]:
            # An encoder that learns from y keeps each row's own label out only in fit_transform.
            if hasattr(step, "fit_transform"):
                data = step.fit_transform(data, y)
            else:
                data = step.fit(data, y).transform(data)
        steps[-1].fit(data, y)
        self.steps_ = steps
        self._remember(X)
        return self

    def _last(self, method: str, X: ArrayLike, *args: Any) -> Any:
        self._require_fit()
        for step in self.steps_[:-1]:
            X = step.transform(X)
        return getattr(self.steps_[-1], method)(X, *args)

    def predict(self, X: ArrayLike) -> NDArray[Any]:
        """Transform X as in training, and return the last step's predictions."""
        return self._last("predict", X)

    def _offered(self, method: str) -> Callable[[ArrayLike], Array]:
        # scikit-learn picks a method by `hasattr`, so one that the last step lacks must be absent.
        last = (getattr(self, "steps_", None) or rules.pipeline(self.steps))[-1]
        named_like = functools.wraps(getattr(last, method))  # scikit-learn reads the name too
        return named_like(lambda X: self._last(method, X))

    @property
    def predict_proba(self) -> Callable[[ArrayLike], Array]:
        """`predict_proba(X)` returns the last step's probabilities, if it has them."""
        return self._offered("predict_proba")

    @property
    def decision_function(self) -> Callable[[ArrayLike], Array]:
        """`decision_function(X)` returns the last step's scores, if it has them."""
        return self._offered("decision_function")

    def score(self, X: ArrayLike, y: ArrayLike) -> float:
        """Return the last step's score: R² or accuracy."""
        checks.same_order(X, y)
        return self._last("score", X, y)
