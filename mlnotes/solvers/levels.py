"""A tree held in arrays, and how it grows: a level at a time, so that depth needs no recursion."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mlnotes import checks, progress
from mlnotes.checks import Array
from mlnotes.solvers.splits import Columns, Index, best_splits


@dataclass(eq=False)
class Tree:
    """A fitted tree. Each array has an entry for each node, level by level; node 0 is the root.

    Attributes:
        feature: The column that the node asks about, or −1 for a leaf.
        threshold: Examples with x[feature] ≤ threshold go left.
        left: The left child, or −1 for a leaf. The right child is `left + 1`.
        size: How many training examples reached the node.
        level: How many questions lead to the node.
        value: What the node predicts: a number, or a row with the share of each class.
    """

    feature: Index
    threshold: Array
    left: Index
    size: Index
    level: Index
    value: Array

    @property
    def depth(self) -> int:
        """The most questions that any example is asked."""
        return int(self.level[-1])

    @property
    def n_leaves(self) -> int:
        """The number of leaves."""
        return int(np.count_nonzero(self.left < 0))

    def leaves(self, X: Array) -> Index:
        """Return the leaf that each row of the array X (m, n) ends in, shape (m,)."""
        node = np.zeros(len(X), dtype=np.int64)
        rows = np.arange(len(X))
        while len(rows := rows[self.left[node[rows]] >= 0]):
            at = node[rows]
            node[rows] = self.left[at] + (X[rows, self.feature[at]] > self.threshold[at])
        return node

    def predict(self, X: Array) -> Array:
        """Return the value of the leaf that each row of the array X (m, n) ends in."""
        return self.value[self.leaves(X)]


def _summarize(y: NDArray[Any], node: Index, size: Index, classes: int) -> tuple[Array, Any, Any]:
    """Return each node's value, whether its y are mixed, and the targets for `best_splits`."""
    if classes:
        counts = np.bincount(node * classes + y, minlength=len(size) * classes).reshape(-1, classes)
        return counts / size[:, None], counts.max(axis=1) < size, y
    # Measuring from one of the node's own y keeps a large offset from swamping the differences.
    origin = np.empty(len(size))
    origin[node] = y
    y = y - origin.take(node)
    mean = np.bincount(node, y) / size
    y -= mean.take(node)
    spread = np.bincount(node, np.abs(y)) / size
    mixed = spread > 0
    return origin + mean, mixed, y / np.where(mixed, spread, 1).take(node)


def _within(chosen: Index, nodes: int, node: Index, *arrays: NDArray[Any]) -> list[NDArray[Any]]:
    """Keep the rows of the chosen nodes: return their nodes, numbered afresh, and their arrays."""
    if len(chosen) == nodes:
        return [node, *arrays]
    numbers = np.full(nodes, -1, dtype=np.intp)
    numbers[chosen] = np.arange(len(chosen))
    node = numbers.take(node)
    kept = (node >= 0).nonzero()[0]
    return [array.take(kept) for array in (node, *arrays)]


def batches(n_trees: int, entries: int) -> list[int]:
    """Say how many trees to `grow` at a time: small ones share the cost of each NumPy call."""
    together = max(1, 100_000 // entries)
    return [min(together, left) for left in range(n_trees, 0, -together)]


def grow(
    columns: Columns,
    y: NDArray[Any],
    classes: int,
    max_depth: int | None,
    min_leaf: int,
    samples: Sequence[Index] = (),
    subsets: tuple[int, np.random.Generator] | None = None,
) -> list[Tree]:
    """Grow one tree on each sample of rows, all together.

    A node is split until it is pure or a limit is reached, even for no gain: on a pattern such as
    XOR, only the second question gains anything.

    Args:
        columns: The training features.
        y: Class numbers from 0, or the numbers to predict, shape (m,).
        classes: How many classes there are, or 0 for regression.
        max_depth: The most questions on a path, or None for no limit.
        min_leaf: The fewest examples in a leaf.
        samples: The row numbers that each tree learns from; by default one tree takes them all.
        subsets: How many features to draw for each node, and the generator; None to use all.
    """
    limit = math.inf if max_depth is None else checks.integer(max_depth, "max_depth", low=0)
    min_leaf = checks.integer(min_leaf, "min_leaf")
    n, samples = len(columns.widths), samples or [np.arange(len(y))]
    tree = np.arange(len(samples))  # the tree that each node of this level belongs to
    rows = np.concatenate(samples).astype(np.intp)  # `take` needs this where integers are 32-bit
    node = np.repeat(tree, [len(sample) for sample in samples])
    levels = []
    for level in itertools.count():
        size = np.bincount(node)
        if not subsets and max_depth is None:  # an ensemble's quick trees are counted instead
            progress.report(f"depth {level} of a tree, with {len(rows):,} rows still to place")
        value, mixed, targets = _summarize(y.take(rows), node, size, classes)
        feature, below, above = np.zeros((3, len(size)), dtype=np.intp)
        feature -= 1
        levels.append((tree, feature, below, above, size, value))
        if subsets:
            order = subsets[1].permuted(np.arange(n)[None].repeat(len(size), axis=0), axis=1)
        opened = (mixed & (size >= 2 * min_leaf)).nonzero()[0]
        if level >= limit or len(opened) == 0:
            break
        node, rows, targets = _within(opened, len(size), node, rows, targets)

        # A node that none of its features can split draws more, until it has seen them all.
        waiting, inside, tried = opened, [node, rows, targets], 0
        while True:
            more = max(subsets[0], tried) if subsets else n
            features = order[waiting, tried : tried + more] if subsets else None
            found, question = best_splits(columns, inside, features, classes, min_leaf)
            solved = waiting.take(found)
            feature[solved], below[solved], above[solved] = question
            tried += more
            if tried >= n or len(found) == len(waiting):
                break
            unsolved = (feature.take(waiting) < 0).nonzero()[0]
            waiting, inside = waiting.take(unsolved), _within(unsolved, len(waiting), *inside)

        kept = (feature.take(opened) >= 0).nonzero()[0]
        if len(kept) == 0:
            break
        node, rows = _within(kept, len(opened), node, rows)
        split = opened.take(kept)
        code = columns.codes.take(rows * n + feature.take(split).take(node))
        node = 2 * node + (code > below.take(split).take(node))
        tree = tree.take(split).repeat(2)

    tree, feature, below, above, size, value = map(np.concatenate, zip(*levels, strict=True))
    threshold = columns.thresholds(feature, below, above)
    depth = np.arange(len(levels)).repeat([len(parts[0]) for parts in levels])
    trees = []
    for t in range(len(samples)):
        own = np.flatnonzero(tree == t)
        asks = feature[own] >= 0
        left = np.where(asks, 2 * asks.cumsum() - 1, -1)
        trees.append(Tree(feature[own], threshold[own], left, size[own], depth[own], value[own]))
    return trees
