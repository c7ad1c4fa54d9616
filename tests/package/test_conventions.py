"""What every chapter's models and functions do alike with data as people hold it."""

import importlib
import pickle
import pkgutil
import tracemalloc

import numpy as np
import pandas as pd
import polars as pl
import pytest
from numpy.testing import assert_allclose
from sklearn.base import clone
from sklearn.model_selection import cross_val_score
from sklearn.pipeline import make_pipeline

import mlnotes
from mlnotes import anomaly, datasets, evaluation, linear, metrics, network, progress, trees
from mlnotes.features import Scaler, add_intercept
from mlnotes.linear import LinearRegression
from mlnotes.logistic import LogisticRegression
from mlnotes.model import Model
from mlnotes.multiclass import OneVsAll
from mlnotes.pipeline import Pipeline
from mlnotes.svm import SVM
from tests.package.models import ALL, OTHERS, RECOMMENDERS, TABULAR, each

pytestmark = pytest.mark.usefixtures("one_round")
X, y = datasets.admissions()
labels = pd.Series(y)
CLASSIFIERS = [model for model in TABULAR if model._kind == "classifier"]


def table_for(model):
    """Return two named columns of small whole numbers, and a target."""
    if model in RECOMMENDERS:
        who, what = np.divmod(np.random.default_rng(0).permutation(120)[:100], 10)
        return pd.DataFrame({"first": who, "second": what}), 1 + (who % 2) * (what % 4)
    return pd.DataFrame(X.round().astype(int), columns=["first", "second"]), y


def answers(model, X):
    method = next(m for m in ("predict_proba", "transform", "predict") if hasattr(model, m))
    return np.asarray(getattr(model, method)(X), dtype=float)


def test_every_model_is_held_to_these_conventions():
    for module in pkgutil.walk_packages(mlnotes.__path__, "mlnotes."):
        importlib.import_module(module.name)

    def models(base):
        for kind in base.__subclasses__():
            yield from [kind, *models(kind)]

    found = {kind for kind in models(Model) if kind.__module__.startswith("mlnotes.")}
    found = {kind for kind in found if hasattr(kind, "fit") and not kind.__name__.startswith("_")}
    assert found == {type(model) for model in ALL} | set(OTHERS)


@each(ALL)
def test_any_container_and_dtype_gives_the_same_answers(model):
    frame, y = table_for(model)
    expected = answers(clone(model).fit(frame.to_numpy(), y), frame.to_numpy())
    polars = pl.DataFrame(frame.to_dict("list"))
    for data, target in [
        (frame.to_numpy().tolist(), y.tolist()),
        (frame.to_numpy(np.uint8), y.astype(np.uint8)[:, None]),
        (np.asfortranarray(frame, np.float32), y.astype(np.float32)),
        (frame.astype({"first": "Int64", "second": "category"}), pd.DataFrame(y, dtype="Int8")),
        (frame.astype(object).set_axis(frame.index + 7), pd.Series(y, dtype="category")),
        (polars.cast({"first": pl.UInt8}), pl.Series(y)),
    ]:
        before = pickle.dumps([np.asarray(part).tolist() for part in (data, target)])
        fitted = pickle.loads(pickle.dumps(clone(model).fit(data, target)))
        assert_allclose(answers(fitted, data), expected, rtol=1e-5, atol=1e-7)
        assert pickle.dumps([np.asarray(part).tolist() for part in (data, target)]) == before


@each(ALL)
@pytest.mark.parametrize("library", [pd, pl], ids=["pandas", "polars"])
def test_columns_must_keep_their_names_and_order(model, library):
    frame, y = table_for(model)
    frame = library.DataFrame(frame.to_dict("list"))
    with pytest.raises(ValueError, match="not fitted"):
        answers(model, frame)
    fitted = clone(model).fit(frame, y)
    assert fitted.feature_names_in_.tolist() == ["first", "second"]
    assert_allclose(answers(fitted, frame.to_numpy()[:1]), answers(fitted, frame)[:1])
    with pytest.raises(ValueError, match="same order"):
        answers(fitted, frame[["second", "first"]])
    assert not hasattr(fitted.fit(frame.to_numpy(), y), "feature_names_in_")


@each([model for model in ALL if model._kind in ("regressor", "classifier")])
def test_rows_shuffled_apart_from_their_labels_are_refused(model):
    frame, y = table_for(model)
    shuffled, y = frame.sample(frac=1, random_state=0), pd.Series(y)
    with pytest.raises(ValueError, match="different orders"):
        clone(model).fit(shuffled, y)
    fitted = clone(model).fit(shuffled, y.loc[shuffled.index])
    with pytest.raises(ValueError, match="different orders"):
        fitted.score(shuffled, y)


@each(ALL)
def test_dates_and_gaps_are_refused_and_change_nothing(model):
    frame, y = table_for(model)
    polars = pl.DataFrame(frame.to_dict("list"))
    fitted = clone(model).fit(frame, y)
    before = answers(fitted, frame)
    bad = [
        frame.assign(second=pd.to_datetime(frame["second"], unit="D")),
        frame.assign(second=pd.to_timedelta(frame["second"], unit="D")),
        frame.assign(second=frame["second"].astype("Int64").shift()),
        polars.with_columns(pl.col("second").replace(polars["second"].max(), None)),
        *(polars.cast({"second": kind}) for kind in (pl.Date, pl.Datetime("ms"), pl.Duration)),
    ]
    for data in bad:
        with pytest.raises(ValueError, match="second|item"):
            fitted.fit(data, y)
        with pytest.raises(ValueError, match="second|item"):
            answers(fitted, data)
    assert_allclose(answers(fitted, frame), before)


@each([model for model in TABULAR if hasattr(model, "predict")])
@pytest.mark.parametrize("dtype", [np.float64, np.float32])
@pytest.mark.parametrize("extra", [lambda X: 0 * X + 0.1, lambda X: X, lambda X: 1.8 * X + 32])
@pytest.mark.filterwarnings("error")
def test_constant_and_repeated_columns_do_no_harm(model, extra, dtype):
    new, _ = datasets.admissions(500, seed=1)
    wider, new_wider = (np.column_stack([rows, extra(rows[:, 0])]) for rows in (X, new))
    if model._kind == "clusterer":  # distances rightly count a repeated column twice
        wider[:, 0], new_wider[:, 0] = (np.full(len(rows), 0.1) for rows in (X, new))
        wider[:, 2], new_wider[:, 2] = X[:, 0], new[:, 0]
    plain = clone(model).fit(X, y).predict(new)
    predicted = clone(model).fit(wider.astype(dtype), y).predict(new_wider)
    assert np.mean(np.abs(predicted - plain)) < 0.1


@each([model for model in TABULAR if model._kind != "clusterer" and hasattr(model, "predict")])
@pytest.mark.parametrize("unit", [1e170, 1e-170])
@pytest.mark.filterwarnings("error")
def test_extreme_units_give_the_same_answers_or_an_error(model, unit):
    try:
        predicted = clone(model).fit(X * unit, y).predict(X * unit)
    except ValueError as error:
        assert "unit" in str(error)
    else:
        assert_allclose(predicted, clone(model).fit(X, y).predict(X))


@each([model for model in CLASSIFIERS if not isinstance(model, anomaly.GaussianDetector)])
@pytest.mark.parametrize("m", [400, 50_000])
def test_prices_are_not_taken_for_classes(model, m):
    rng = np.random.default_rng(0)
    size, price = rng.normal(size=(m, 2)), rng.integers(300, 12_000, m)
    tracemalloc.start()
    with pytest.raises(ValueError, match="regressor: linear.LinearRegression"):
        clone(model).fit(size, price)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 20 * size.nbytes + 1e6


def test_other_tables_with_a_column_for_each_class_have_limits_too():
    price = np.arange(20_000)
    with pytest.raises(ValueError, match="limit is 1,000 classes"):
        network.one_hot(price)
    with pytest.raises(ValueError, match="limit is 1,000 classes"):
        metrics.confusion_matrix(price, price)
    with pytest.raises(ValueError, match="would not fit in memory"):
        trees.RandomForest().fit(price, price % 500)


def test_many_classes_with_few_examples_work_as_text():
    names = np.arange(100).astype(str)
    assert trees.DecisionTree().fit(X, names).score(X, names) == 1


ONE_STEP = ("LinearRegression", "GaussianDetector", "PCA", "Scaler", "Polynomial")


@each([model for model in ALL if type(model).__name__ not in ONE_STEP])
def test_a_long_fit_reports_and_a_quick_one_is_silent(model, monkeypatch, capsys):
    monkeypatch.setattr(progress, "SECONDS", 1e9)
    clone(model).fit(*table_for(model))
    assert capsys.readouterr() == ("", "")
    monkeypatch.setattr(progress, "SECONDS", 0)
    clone(model).fit(*table_for(model))
    out, err = capsys.readouterr()
    assert not out and err.startswith(f"{type(model).__name__}, after 0 s: ")
    if "progress" in model.get_params():
        clone(model).set_params(progress=False).fit(*table_for(model))
        assert capsys.readouterr() == ("", "")


def test_a_warning_points_at_the_callers_line():
    with pytest.warns(UserWarning, match="separable") as caught:
        Pipeline([Scaler(), LogisticRegression(lam=0)]).fit([1, 2], [0, 1])
    assert caught[0].filename == __file__


def test_a_gap_is_named_as_pandas_shows_it():
    frame = pd.DataFrame({"beds": [1, 2, None]}, index=["a", "b", "c"])
    with pytest.raises(ValueError, match=r"row 2 \(index 'c'\), column 'beds'"):
        LinearRegression().fit(frame, [1, 2, 3])


def test_a_split_keeps_polars_frames():
    frame = pl.DataFrame(X, schema=["first", "second"])
    parts = evaluation.split(frame, pl.Series(y), stratify=True)
    assert parts[0].columns == frame.columns
    for ours, plain in zip(parts, evaluation.split(X, y, stratify=True), strict=True):
        assert_allclose(ours.to_numpy(), plain)


@pytest.mark.parametrize(
    "function",
    [
        evaluation.split,
        linear.normal_equation,
        metrics.f1,
        metrics.mean_squared_error,
        metrics.precision_recall_curve,
        anomaly.select_threshold,
    ],
)
def test_functions_refuse_them_too(function):
    with pytest.raises(ValueError, match="different orders"):
        function(labels, labels[::-1])


def test_unrelated_indexes_are_paired_by_position():
    assert metrics.accuracy(labels[50:], labels[50:].reset_index(drop=True)) == 1


@each([LinearRegression(), LogisticRegression(), OneVsAll()])
def test_a_float32_feature_in_two_units_is_not_fitted_to_its_rounding(model):
    twice = np.column_stack([X, 1.8 * X[:, 0] + 32])
    exact = clone(model).fit(twice, y).theta_
    single = twice.astype(np.float32)
    for data in (single, list(single), pd.DataFrame(twice).astype({2: "float32"})):
        assert_allclose(clone(model).fit(data, y).theta_, exact, rtol=1e-4)


def test_a_float32_feature_with_few_digits_left_still_counts():
    steps = np.arange(100) % 2 / 2
    data = np.column_stack([2.0**22 + steps, X[:, 0], X[:, 0]]).astype(np.float32)
    assert_allclose(LinearRegression().fit(data, 3 * steps).theta_[1], 3)


def test_a_pipeline_has_the_methods_of_its_last_step():
    ours, theirs = Pipeline([Scaler(), SVM()]), make_pipeline(Scaler(), SVM())
    assert not hasattr(ours, "predict_proba")
    assert not hasattr(Pipeline([trees.DecisionTree()]), "decision_function")
    assert_allclose(*(cross_val_score(p, X, y, cv=2, scoring="roc_auc") for p in (ours, theirs)))
    assert_allclose(*(p.fit(X, y).decision_function(X) for p in (ours, theirs)))


@pytest.mark.skipif(not hasattr(np.dtypes, "StringDType"), reason="needs NumPy 2")
def test_numpys_two_kinds_of_text_are_the_same_labels():
    names = np.array(["no", "yes"])[y]
    fitted = LogisticRegression().fit(X, names.astype(np.dtypes.StringDType()))
    assert fitted.score(X, names) == LogisticRegression().fit(X, y).score(X, y)


def test_none_is_not_called_a_missing_value():
    with pytest.raises(ValueError, match="X is None"):
        LinearRegression().fit(None, y)


def test_the_courses_order_of_arguments_is_named():
    with pytest.raises(ValueError, match=r"cost\(theta, X, y, lam\)"):
        linear.cost(add_intercept(X), y, np.zeros(3))
