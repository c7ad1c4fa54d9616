"""The other models against scikit-learn's, with matching settings."""

import warnings
from functools import partial

from sklearn import cluster, decomposition, ensemble, linear_model, mixture, neural_network, tree
from sklearn.datasets import make_blobs
from sklearn.preprocessing import PolynomialFeatures, StandardScaler
from sklearn.svm import SVC

from mlnotes import (
    anomaly,
    datasets,
    features,
    kmeans,
    large_scale,
    network,
    pca,
    pipeline,
    svm,
    trees,
)
from tests.benchmarks import tables
from tests.benchmarks.measures import best_times, sized, worst

LIMIT = 2


def real(*names, classes=True):
    """Return whole tables, standardized, as {name: (X, y)}."""
    loaded = {name: tables.load(name, classes, most=None) for name in names}
    return {name: (features.standardize(X)[0], y) for name, (X, y) in loaded.items()}


def pairs():
    """Yield our model, scikit-learn's, and the tables to fit them on."""
    pixels, digit = datasets.digits()
    digits = {"digits": (pixels / 16, digit)}
    blobs = {"blobs": make_blobs(100_000, 50, centers=10, cluster_std=6, random_state=0)}
    coffee = {"coffee": (datasets.coffee().reshape(-1, 3), None)}
    binary = real("tumors", "spam", "fair")
    classes = real("wine", "anes96") | binary | digits
    numbers = real("diabetes", "houses", "star98", "fair", classes=False)

    for k, data in [(3, real("wine", "penguins")), (10, digits | blobs | binary), (16, coffee)]:
        yield kmeans.KMeans(k), cluster.KMeans(k, n_init=10, random_state=0), data
    yield pca.PCA(10), decomposition.PCA(10, svd_solver="covariance_eigh"), digits | blobs
    peer = neural_network.MLPClassifier((25,), activation="logistic", random_state=0)
    yield network.NeuralNetwork(), peer, digits
    yield svm.SVM(C=0.1), SVC(C=0.1, kernel="linear"), real("tumors", "spam")
    yield svm.SVM(kernel="gaussian", sigma=5), SVC(gamma=1 / 50), real("tumors", "spam")
    yield trees.DecisionTree(), tree.DecisionTreeClassifier(criterion="entropy"), classes
    yield trees.DecisionTreeRegressor(), tree.DecisionTreeRegressor(), numbers
    yield trees.RandomForest(), ensemble.RandomForestClassifier(), classes
    yield trees.RandomForestRegressor(), ensemble.RandomForestRegressor(), numbers
    yield trees.GradientBoosting(), ensemble.GradientBoostingClassifier(), real("wine") | binary
    yield trees.GradientBoostingRegressor(), ensemble.GradientBoostingRegressor(), numbers
    yield large_scale.OnlineLinearRegression(), linear_model.LinearRegression(), numbers
    yield large_scale.OnlineLogisticRegression(), linear_model.LogisticRegression(), binary
    unlabelled = {name: (X, None) for name, (X, _) in binary.items()}
    for joint, kind in [(False, "diag"), (True, "full")]:
        peer = mixture.GaussianMixture(covariance_type=kind, init_params="random_from_data")
        yield anomaly.GaussianDetector(multivariate=joint), peer, unlabelled
    yield features.Scaler(), StandardScaler(), binary | blobs
    yield pipeline.Polynomial(2), PolynomialFeatures(2, include_bias=False), binary


def ratio(ours, peer, X, y):
    # These two do their work in `transform`.
    method = "fit_transform" if isinstance(ours, features.Scaler | pipeline.Polynomial) else "fit"
    fits = [partial(getattr(model, method), X, y) for model in (ours, peer)]
    mine, theirs = best_times(*fits, seconds=0.5)
    return mine / theirs


def measure():
    warnings.filterwarnings("ignore", module="sklearn")
    ratios = {}
    for ours, peer, data in pairs():
        kernel = f", {{{ours.kernel}}}" if isinstance(ours, svm.SVM) else ""
        joint = ", {multivariate}" if getattr(ours, "multivariate", False) else ""
        cases = ratios.setdefault(type(ours).__name__ + kernel + joint, {})
        cases |= {sized(name, X): ratio(ours, peer, X, y) for name, (X, y) in data.items()}
    for what, cases in ratios.items():
        yield from worst(what, cases, "×", LIMIT)
