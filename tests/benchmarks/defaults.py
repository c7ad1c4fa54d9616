"""Every model with no arguments against scikit-learn's with none, on held-out rows."""

import warnings

import numpy as np
from sklearn import base, ensemble, linear_model, metrics, neural_network, svm, tree
from sklearn.multiclass import OneVsRestClassifier
from sklearn.preprocessing import StandardScaler
from threadpoolctl import threadpool_limits

from mlnotes import evaluation, large_scale, linear, logistic, multiclass, network, trees
from mlnotes.svm import SVM
from tests.benchmarks import tables
from tests.benchmarks.measures import worst

PAIRS = {
    "LinearRegression": (linear.LinearRegression(), linear_model.LinearRegression()),
    "OnlineLinearRegression": (
        large_scale.OnlineLinearRegression(),
        linear_model.LinearRegression(),
    ),
    "DecisionTreeRegressor": (trees.DecisionTreeRegressor(), tree.DecisionTreeRegressor()),
    "RandomForestRegressor": (trees.RandomForestRegressor(), ensemble.RandomForestRegressor()),
    "GradientBoostingRegressor": (
        trees.GradientBoostingRegressor(),
        ensemble.GradientBoostingRegressor(),
    ),
    "LogisticRegression": (logistic.LogisticRegression(), linear_model.LogisticRegression()),
    "OneVsAll": (multiclass.OneVsAll(), OneVsRestClassifier(linear_model.LogisticRegression())),
    "OnlineLogisticRegression": (
        large_scale.OnlineLogisticRegression(),
        linear_model.LogisticRegression(),
    ),
    "NeuralNetwork": (network.NeuralNetwork(), neural_network.MLPClassifier()),
    "SVM, {linear}": (SVM(), svm.LinearSVC()),
    "SVM, {gaussian}": (SVM(kernel="gaussian"), svm.SVC()),
    "DecisionTree": (trees.DecisionTree(), tree.DecisionTreeClassifier()),
    "RandomForest": (trees.RandomForest(), ensemble.RandomForestClassifier()),
    "GradientBoosting": (trees.GradientBoosting(), ensemble.GradientBoostingClassifier()),
}
PROBABILISTIC = ("LogisticRegression", "OneVsAll", "OnlineLogisticRegression", "NeuralNetwork")
POINTS, R2 = 3, 0.05


def held_out(y, classes, enough):
    """Yield folds of five, reshuffled as needed, until `enough` rows have been held out."""
    total = 0
    for seed in range(4):
        for train, test in evaluation.folds(y, 5, seed, stratify=classes):
            yield train, test
            total += len(test)
            if total >= enough:
                return


def compare(name, table, scaled, enough=600):
    """Return how far we are below the peer, and our log loss over that of guessing, if any."""
    ours, peer = PAIRS[name]
    classes = base.is_classifier(ours)
    X, y = tables.load(table, classes)
    if ours._two_classes:
        labels, counts = np.unique(y, return_counts=True)
        y = y == labels[counts.argmax()]
    truth, mine, theirs, losses = [], [], [], np.zeros(2)
    for seed, (train, test) in enumerate(held_out(y, classes, enough)):
        Z = StandardScaler().fit(X[train]).transform(X) if scaled else X
        rival = base.clone(peer)
        rival.set_params(**{"random_state": seed} if "random_state" in peer.get_params() else {})
        with warnings.catch_warnings(action="ignore"):
            theirs.extend(rival.fit(Z[train], y[train]).predict(Z[test]))
        with warnings.catch_warnings(action="error"):
            model = base.clone(ours).fit(Z[train], y[train])
        truth.extend(y[test])
        mine.extend(model.predict(Z[test]))
        if name in PROBABILISTIC:
            shares = (y[train, None] == model.classes_).mean(axis=0)
            for k, h in enumerate([model.predict_proba(Z[test]), np.tile(shares, (len(test), 1))]):
                losses[k] += metrics.log_loss(y[test], h, normalize=False, labels=model.classes_)
    score, unit = (metrics.accuracy_score, 100) if classes else (metrics.r2_score, 1)
    gap = unit * (score(truth, theirs) - score(truth, mine))
    return gap, losses[0] / losses[1] if losses.any() else None


def measure():
    for name, (ours, _) in PAIRS.items():
        classes = base.is_classifier(ours)
        with threadpool_limits(1):
            results = {
                f"{table}, {{{form}}}": compare(name, table, form == "standardized")
                for table in (tables.CLASSES if classes else tables.NUMBERS)
                for form in ("raw", "standardized")
            }
        gaps = {case: gap for case, (gap, _) in results.items()}
        what = f"{name}: {{accuracy_gap}}" if classes else f"{name}: {{r2_gap}}"
        yield from worst(what, gaps, "", POINTS if classes else R2)
        if name in PROBABILISTIC:
            losses = {case: loss for case, (_, loss) in results.items()}
            yield from worst(f"{name}: {{log_loss}}", losses, "", 1)
