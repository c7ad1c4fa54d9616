"""`trees.best_split` for many nodes at once, with running totals in place of its loops.

A run is one feature in one node, and a cell is one value in a run. Each entry of the table gets a
key that orders it by node, feature and value, so one sort or count lines up every possible cut.
"""

import functools
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mlnotes.checks import Array

Index = NDArray[np.intp]
Keys = NDArray[np.signedinteger[Any]]


class Columns:
    """A table X with each column's distinct values numbered in order, so that it is sorted once.

    Attributes:
        codes: The number of each entry within its column, shape (m, n).
        values: The distinct values, column after column.
        widths: How many values each column has.
        starts: Where each column's values start.
    """

    def __init__(self, X: Array) -> None:
        self.codes: NDArray[np.int32] = np.empty(X.shape, dtype=np.int32)
        distinct = []
        for j, column in enumerate(X.T):
            values, self.codes[:, j] = np.unique(column, return_inverse=True)
            distinct.append(values)
        self.values, self.widths = np.concatenate(distinct), np.array(list(map(len, distinct)))
        self.starts = self.widths.cumsum() - self.widths

    def thresholds(self, feature: Index, below: Index, above: Index) -> Array:
        """Return the threshold between two codes of each feature, or NaN where that is −1."""
        start = self.starts[feature]
        middle = between(self.values[start + below], self.values[start + above])
        return np.where(feature >= 0, middle, np.nan)


def between(below: Array, above: Array) -> Array:
    """Return the midpoints t, with below ≤ t < above even where no float lies in between."""
    middle = below / 2 + above / 2
    return np.where(middle < above, middle, below)


def _integers(limit: int) -> type[np.signedinteger[Any]]:
    return np.int32 if limit < 2**31 else np.int64  # the shorter sort twice as fast


def _lasts(ordered: Keys) -> Index:
    """Return the last position of each distinct value."""
    last = np.empty(len(ordered), dtype=bool)
    np.not_equal(ordered[1:], ordered[:-1], out=last[:-1])
    last[-1] = True
    return last.nonzero()[0]


def _differences(totals: NDArray[Any]) -> NDArray[Any]:
    """Undo `cumsum`."""
    amounts = totals.copy()
    amounts[1:] -= totals[:-1]
    return amounts


def _owners(lasts: Index) -> Index:
    """Return the group of each position, from the last position of each group."""
    return np.arange(len(lasts)).repeat(_differences(lasts + 1))


def _keys(
    columns: Columns, node: Index, rows: Index, features: Index | None, nodes: int, room: int
) -> tuple[Keys, Keys, int]:
    """Return the entries' keys (k, r), each run's first key (nodes, k), and a limit above all.

    The keys can be multiplied by `room` without overflow.
    """
    n, span = len(columns.widths), len(columns.values)
    if features is None:
        limit = nodes * span
        firsts = by_column = np.add(
            np.arange(0, limit, span)[:, None], columns.starts, dtype=_integers(limit * room)
        )
    else:
        widths = columns.widths.take(features)
        ends = widths.cumsum(dtype=np.int64).reshape(features.shape)
        limit = int(ends[-1, -1])
        firsts = (ends - widths).astype(_integers(limit * room))
        if features.shape[1] < n:
            keys = firsts.T.take(node, axis=1)
            keys += columns.codes.take(features.T.take(node, axis=1) + rows * n)
            return keys, firsts, limit
        by_column = np.empty_like(firsts)
        by_column[np.arange(nodes)[:, None], features] = firsts
    keys = by_column.take(node, axis=0)
    keys += columns.codes.take(rows, axis=0)
    return keys.T, firsts, limit


def _count(keys: Keys, limit: int) -> tuple[Keys, Index]:
    """Return the distinct keys, all below `limit`, and how many keys are at most each."""
    flat = keys.ravel("K")
    if limit <= flat.size:  # counting is quicker than sorting
        counts = np.bincount(flat.astype(np.intp, copy=False))
        cells = (counts > 0).nonzero()[0]
        return cells, counts.take(cells).cumsum()
    flat.sort()
    lasts = _lasts(flat)
    return flat.take(lasts), lasts + 1


def _sum(keys: Keys, limit: int, y: Array) -> tuple[Keys, Index, Array]:
    """Return the `_count` of keys (k, r), and the running total of their rows' y (r,)."""
    r = keys.shape[1]
    if limit <= 3 * keys.size:
        flat = keys.ravel("K").astype(np.intp, copy=False)
        counts = np.bincount(flat)
        cells = (counts > 0).nonzero()[0]
        sums = np.bincount(flat, np.full_like(keys, y, dtype=float).ravel("K"))
        return cells, counts.take(cells).cumsum(), sums.take(cells).cumsum()
    bits = r.bit_length()
    if limit << bits < 2**63:  # sorting keys that carry their row number is quicker than argsort
        packed = keys.astype(_integers(limit << bits), copy=False)
        packed <<= bits
        packed |= np.arange(r, dtype=packed.dtype)
        packed = packed.ravel("K")
        packed.sort()
        ordered, rows = packed >> bits, (packed & ((1 << bits) - 1)).astype(np.intp, copy=False)
    else:
        order = keys.argsort(axis=None)
        ordered, rows = keys.take(order), order % r
    lasts = _lasts(ordered)
    return ordered.take(lasts), lasts + 1, y.take(rows).cumsum().take(lasts)


@functools.lru_cache(maxsize=1)
def _c_log_c(bits: int) -> tuple[NDArray[np.int64], float]:
    """Return c·log₂c for each count below 2**bits, as whole multiples of a unit, and that unit.

    Whole numbers add up exactly, however long the running total.
    """
    c, unit = np.arange(2**bits), bits * 2.0 ** (bits - 61)
    return (c * np.log2(np.maximum(c, 1)) / unit).round().astype(np.int64), unit


def _split(f: NDArray[np.int64], left: Index, right: Index) -> NDArray[np.int64]:
    return f.take(left) + f.take(right)


def _class_terms(
    f: NDArray[np.int64], cells: Keys, seen: Index, counts: Index, k: int
) -> NDArray[np.int64]:
    """Return Σ f(left) + f(right) − f(all) over the classes, for a cut after each cell.

    Here each class has cells of its own, so a cell changes one term of that sum, and the work
    does not grow with the classes. `counts` is (nodes, classes), and a node has k runs.
    """
    nodes, classes = counts.shape
    label = (cells - cells // classes * classes).astype(np.min_scalar_type(classes))
    order = label.argsort(kind="stable")
    node = _owners(seen.searchsorted(k * counts.sum(axis=1).cumsum()))
    group = (label.astype(np.intp) * nodes + node).take(order)
    whole = counts.T.ravel()
    before = k * (whole.cumsum() - whole)
    total = whole.take(group)
    left = (_differences(seen).take(order).cumsum() - before.take(group)) % total
    # A term is 0 at both ends of a run, so the totals need no restarting.
    changes = np.empty(len(cells), dtype=np.int64)
    changes[order] = _differences(_split(f, left, total - left) - f.take(total))
    return changes.cumsum()


def best_splits(
    columns: Columns,
    examples: list[NDArray[Any]],
    features: Index | None,
    classes: int,
    min_leaf: int,
) -> tuple[Index, list[Any]]:
    """Find the best question for each node that has one.

    Args:
        columns: The training features.
        examples: Three arrays (r,): each example's node, its row of the table, and its class
            number or else its target, standardized within the node. No node is empty.
        features: The columns that each node may ask about, shape (nodes, k); None for all. Of
            equally good questions the first column's wins, or if k is n, the first listed here.
        classes: How many there are, to maximize information gain; 0 for variance reduction.
        min_leaf: The fewest examples allowed on either side.

    Returns:
        The nodes that can be split, and for each its feature and the codes beside the cut.
    """
    node, rows, y = examples
    m, n, sizes = len(columns.codes), len(columns.widths), np.bincount(node)
    k = n if features is None else features.shape[1]
    if features is not None and k < n:
        features = np.sort(features, axis=1)
    keys, firsts, limit = _keys(columns, node, rows, features, len(sizes), classes or 1)
    if classes:
        f, unit = _c_log_c(m.bit_length())
        keys *= classes
        keys += y.astype(keys.dtype)
        cells, seen = _count(keys, limit * classes)
        if classes == 2:
            totals = (_differences(seen) * (cells & 1)).cumsum()
        else:
            counts = np.bincount(node * classes + y, minlength=len(sizes) * classes)
            totals = _class_terms(f, cells, seen, counts.reshape(-1, classes), k)
        cells = cells // classes
        lasts = _lasts(cells)
        cells, seen, totals = cells.take(lasts), seen.take(lasts), totals.take(lasts)
    else:
        cells, seen, totals = _sum(keys, limit, y)
    lengths = sizes.repeat(k)
    filled = lengths.cumsum()
    ends = seen.searchsorted(filled)  # the last cell of each run
    run = _owners(ends)
    m_right = filled.take(run) - seen
    m_left = lengths.take(run) - m_right

    if classes <= 2:
        closing = totals.take(ends)
        totals -= np.concatenate([[0], closing]).take(run)  # start afresh in each run
    if classes == 2:
        ones = _differences(closing).take(run) - totals
        totals = _split(f, totals, m_left - totals) + _split(f, ones, m_right - ones)
    tolerance = 1e-12 * sizes if classes else 1e-12
    if classes:
        # m·entropy = m·log m − Σ c·log c. These are m times the gains, less a constant of the node.
        gains = (totals - _split(f, m_left, m_right)) * unit
    else:
        m_right[ends] = 1
        gains = totals * totals / m_left / m_right
    gains[ends] = -np.inf
    if min_leaf > 1:
        gains[np.minimum(m_left, m_right) < min_leaf] = -np.inf

    stop = ends[k - 1 :: k] + 1
    number = _differences(stop)
    first = stop - number
    highest = np.maximum.reduceat(gains, first)
    tied = (gains >= (highest - tolerance).repeat(number)).nonzero()[0]
    found = (highest > -np.inf).nonzero()[0]
    best = tied.take(tied.searchsorted(first.take(found)))
    run = run.take(best)
    start = firsts.take(run)
    feature = run % k if features is None else features.take(run)
    return found, [feature, cells.take(best) - start, cells.take(best + 1) - start]
