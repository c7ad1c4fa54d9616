"""The exercises, in one file for each module of the package. Nothing else lists them.

The exercise "kmeans.assign" asks for `mlnotes.kmeans.assign`. For one that is no function of a
chapter, see ../answers; for a version in w and b, ../wb. It takes four files, named `kmeans`.

1. `kmeans.py`, here, defines `EXERCISES`, from each function's name to an `exercise.Exercise`:

    def _case(rng, m, n):  # the arguments, in the order of the signature
        return {"X": values(rng, m, n), "centroids": values(rng, 3, n)}

    def _assign(X, centroids, *, farthest=False):  # each flag switches on one mistake
        distances = ((X[:, None] - centroids) ** 2).sum(axis=2)
        return distances.argmax(axis=1) if farthest else distances.argmin(axis=1)

    EXERCISES = {"assign": Exercise(_case, slips(_assign))}

2. ../texts/<lang>/kmeans.toml has the task and hints, with `backticks` for code and $TeX$:

    [assign]
    task = "What to write, with the shapes."
    hints = ["A nudge.", "The method.", "Nearly the answer."]

    [assign.regularized]  # only for a function with `lam`, which [assign] must not mention
    task = "A sentence added to the task."
    hints = ["These replace", "the hints above."]

3. ../texts/<lang>/mistakes/kmeans.toml words each mistake and edge, in plain text, unless
   common.toml or formula.toml has the key already. Following it must lead toward a pass.

    [assign]
    farthest = "What went wrong, and how to fix it."

4. ../paragraphs/kmeans.toml names the paragraph that clears them up:

    "clustering/k-means.md#two-easy-problems" = ["assign.*"]

A function in a sub-module is listed with it: `ocr.py` has the key "windows.iou", and `ocr.toml`
the table ["windows.iou"].

Cases. `case` is called at `SIZES`, which include m = 1, n > m and n = 101. Pass `sizes=SEVERAL`
(m > 1) or `TALL` (m > n) where those make no sense. It must also work at other m ≥ 2 and n ≥ 1,
which the grader tries when it suspects a hard-coded length. Keep cases to what the course asks
for, and free of ties, so that the textbook formula passes. Results may be numbers, labels, arrays,
or tuples and lists of them; `same=` compares in another way, such as up to sign. An argument that
is a function is shown to the reader as its docstring. The `lam` term of the solution must be a
statement of its own.

Hard inputs go in `edges`. Failing one earns a note, unless it is wrapped in `Required`.

Mistakes. List only those particular to the exercise; ../families.py has some to share. These are
found for every exercise: wrong factors and signs in the data term or the penalty, an argument that
is unused, negated or exchanged, skipped examples, hard-coded lengths, truncated integers, modified
inputs, wrong shapes and exceptions. To word one for w and b, add its id to [wb] in messages.toml.
Other signatures and wrappers are rows of ../conventions.py.
With arguments named `theta` and `X`, an exercise takes `(X, y, w, b, …)` by itself.

tests/package/test_exercises_catalogue.py and test_exercises_mutants.py test every entry found
here; select one with `-k kmeans.assign`.
"""

import difflib
import functools
import importlib
import pkgutil

from mlnotes.exercises.exercise import Exercise


@functools.cache
def _modules() -> list[str]:
    return sorted(module.name for module in pkgutil.iter_modules(__path__))


def _exercises(module: str) -> dict[str, Exercise]:
    return importlib.import_module(f"{__name__}.{module}").EXERCISES


def names() -> list[str]:
    """Return the name of every exercise, such as "linear.cost"."""
    return [f"{module}.{function}" for module in _modules() for function in _exercises(module)]


def find(name: str) -> Exercise:
    """Return the exercise of this name, or raise ValueError suggesting near ones."""
    if not isinstance(name, str):
        raise ValueError(
            f"name must be text such as 'linear.cost', but is {name!r:.40}; the name comes first."
        )
    module, _, function = name.partition(".")
    if module in _modules() and function in _exercises(module):
        return _exercises(module)[function]
    near = [known for known in names() if name.lower() in known]
    near = near or difflib.get_close_matches(name.lower(), names())
    suggestion = f" Did you mean {' or '.join(map(repr, near[:5]))}?" if near else ""
    raise ValueError(f"No exercise is named {name!r}.{suggestion} exercises.names() lists them.")
