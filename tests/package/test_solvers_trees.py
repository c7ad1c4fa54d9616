"""Trees grown a level at a time are those of the recursion, alone and in ensembles."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from mlnotes import trees
from mlnotes.solvers import splits

rng = np.random.default_rng(0)
X, new = rng.normal(size=(2, 40, 3)).round(1)
y = rng.integers(3, size=40)


@pytest.mark.parametrize("classes", [0, 2, 5])
@pytest.mark.parametrize("seed", range(4))
def test_every_node_asks_the_question_of_best_split(seed, classes):
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(40, 3)).round(seed % 3)
    X = np.column_stack([np.ones(40), X, X[:, 0]])
    if classes:
        y, gain, model = rng.integers(classes, size=40), trees.information_gain, trees.DecisionTree
    else:
        y, gain, model = rng.normal(size=40), trees.variance_reduction, trees.DecisionTreeRegressor
    tree = model().fit(X, y).tree_
    pending = [(0, X, y)]
    for node, X, y in pending:
        assert tree.size[node] == len(y)
        best = trees.best_split(X, y, gain) if np.ptp(y) else None
        if best is None:
            assert tree.left[node] == -1
            shares = np.bincount(y, minlength=classes) / len(y) if classes else y.mean()
            assert tree.value[node] == pytest.approx(shares)
            continue
        assert (tree.feature[node], tree.threshold[node]) == best[:2]
        left = X[:, best[0]] <= best[1]
        pending += [(tree.left[node], X[left], y[left]), (tree.left[node] + 1, X[~left], y[~left])]
    assert len(pending) == len(tree.size) == 2 * tree.n_leaves - 1


@pytest.mark.parametrize("classes", [0, 2, 7])
@pytest.mark.parametrize(("values", "k"), [(2, 2), (2, 4), (1000, 2), (1000, 4)])
@pytest.mark.parametrize("long_keys", [False, True])
def test_nodes_choose_among_their_own_features(classes, values, k, long_keys, monkeypatch):
    if long_keys:
        monkeypatch.setattr(splits, "_integers", lambda limit: np.int64)
    rng = np.random.default_rng([classes, values, k])
    X, rows = rng.integers(values, size=(60, 4)) / 1, rng.integers(60, size=60)
    node, features = np.arange(60) % 3, rng.permuted(np.tile(range(4), (3, 1)), axis=1)[:, :k]
    y = rng.integers(classes, size=60) if classes else rng.normal(size=60)
    if not classes:
        y -= (np.bincount(node, y) / 20)[node]
    columns = splits.Columns(X)
    found, question = splits.best_splits(columns, [node, rows, y], features, classes, 1)
    assert found.tolist() == [0, 1, 2]
    gain = trees.information_gain if classes else trees.variance_reduction
    for i, asked in enumerate(zip(question[0], columns.thresholds(*question), strict=True)):
        own = features[i] if k == 4 else np.sort(features[i])
        j, threshold, _ = trees.best_split(X[rows[node == i]][:, own], y[node == i], gain)
        assert asked == (own[j], threshold)


@pytest.mark.parametrize("depth", [0, 1, 3, 40])
def test_a_tree_predicts_as_the_recursive_one(depth):
    expected = trees.predict(trees.grow(X, y, depth), new)
    assert_array_equal(trees.DecisionTree(depth).fit(X, y).predict(new), expected)


def test_a_forest_on_all_features_is_a_vote_of_recursive_trees():
    rng, votes = np.random.default_rng(5), np.zeros((len(new), 3))
    for _ in range(4):
        rows = trees.bootstrap(len(y), rng)
        votes += np.eye(3)[trees.predict(trees.grow(X[rows], y[rows], 40), new)]
    forest = trees.RandomForest(4, max_features=3, seed=5).fit(X, y)
    assert_allclose(forest.predict_proba(new), votes / 4)


def test_boosting_is_the_lessons_loop():
    target = X[:, 0] ** 2 + y
    F = np.full(len(y), target.mean())
    for staged in trees.GradientBoostingRegressor(8, 0.3, 2).fit(X, target).staged_predict(X):
        F = F + 0.3 * trees.DecisionTreeRegressor(2).fit(X, target - F).predict(X)
        assert_allclose(staged, F)
