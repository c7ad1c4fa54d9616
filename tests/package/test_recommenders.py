import tracemalloc

import numpy as np
import pandas as pd
import polars as pl
import pytest
from scipy.io import loadmat
from sklearn.linear_model import Ridge
from sklearn.metrics import log_loss
from sklearn.model_selection import GridSearchCV, cross_val_score

from mlnotes import checks, datasets, linear, network, optimize
from mlnotes.recommenders import (
    CollaborativeFilter,
    ContentFilter,
    collaborative,
    content,
    from_table,
    ratings,
    retrieval,
)
from mlnotes.solvers import alternation

pytestmark = pytest.mark.filterwarnings("error")

FILMS = pd.DataFrame(datasets.films()).set_index("title")
ALL = pd.DataFrame(datasets.ratings())
TRAIN, TEST = ALL[:6400], ALL[6400:]
SMALL = ALL[ALL.user < "viewer040"]
PAIR = ["user", "item"]


def rmse(predicted, y):
    return np.sqrt(np.mean((np.asarray(predicted) - np.asarray(y)) ** 2))


def baseline(train, test):
    means = test["item"].map(train.groupby("item").rating.mean())
    return rmse(means.fillna(train.rating.mean()), test.rating)


def problem(seed):
    rng = np.random.default_rng(seed)
    n_users, n_items, k = rng.integers(3, 7, 3)
    users, items = np.nonzero(rng.random((n_users, n_items)) < 0.6)
    y = rng.integers(0, 2, len(users))
    return rng.normal(size=(n_items, k)), rng.normal(size=(n_users, k)), users, items, y


def differences(function, A):
    flat = optimize.numerical_gradient(lambda a: function(a.reshape(A.shape)), A.ravel())
    return flat.reshape(A.shape)


@pytest.fixture(scope="module")
def model():
    return CollaborativeFilter().fit(TRAIN)


@pytest.fixture(scope="module")
def towers():
    seen = TRAIN[TRAIN["item"] != "Wormhole Cartographer"]
    return ContentFilter(datasets.viewers(), datasets.films()).fit(seen)


def test_the_simulation_is_seeded_and_consistent():
    assert pd.DataFrame(datasets.ratings()).equals(ALL)
    assert not pd.DataFrame(datasets.ratings(seed=1)).equals(ALL)
    assert set(ALL["item"]) == set(FILMS.index) and len(FILMS) == 60
    assert set(ALL.user) == set(datasets.viewers()["user"])
    assert set(ALL.rating) == set(range(6))


@pytest.mark.parametrize("seed", range(3))
def test_costs_equal_the_masked_matrix_forms(seed):
    X, Theta, users, items, y = problem(seed)
    Y = np.full((len(X), len(Theta)), np.nan)
    Y[items, users] = y
    penalty = np.sum(X**2) + np.sum(Theta**2)
    expected = np.nansum((X @ Theta.T - Y) ** 2) / 2 + penalty
    assert collaborative.cost(X, Theta, users, items, y[:, None], 2) == pytest.approx(expected)
    h = 1 / (1 + np.exp(-(X @ Theta.T)[items, users]))
    expected = log_loss(y, h, normalize=False) + penalty
    assert collaborative.binary_cost(X, Theta, users, items, y, 2) == pytest.approx(expected)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("kind", ["", "binary_"])
def test_gradients_match_finite_differences(kind, seed):
    cost, gradient = (getattr(collaborative, kind + name) for name in ("cost", "gradient"))
    X, Theta, *data = problem(seed)
    X_grad, Theta_grad = gradient(X, Theta, *data, 1.5)
    assert np.allclose(X_grad, differences(lambda A: cost(A, Theta, *data, 1.5), X), atol=1e-7)
    assert np.allclose(Theta_grad, differences(lambda A: cost(X, A, *data, 1.5), Theta), atol=1e-7)


def test_fit_users_is_ridge_regression_for_each_user():
    X, Theta, users, items, y = problem(0)
    found = collaborative.fit_users(X, users, items, y, len(Theta) + 1, 0.7)
    for j in set(users):
        ridge = Ridge(alpha=0.7, fit_intercept=False).fit(X[items[users == j]], y[users == j])
        assert np.allclose(found[j], ridge.coef_)
    assert not found[-1].any()


def test_alternating_lowers_the_cost_until_the_gradient_vanishes():
    X, _, *data = problem(0)
    n_users = data[0].max() + 1
    fits = [collaborative.alternate(X, *data, n_users, steps, 0.5) for steps in (1, 2, 3, 200)]
    assert (np.diff([collaborative.cost(*fit, *data, 0.5) for fit in fits]) < 0).all()
    assert all(abs(grad).max() < 1e-6 for grad in collaborative.gradient(*fits[-1], *data, 0.5))
    with pytest.raises(ValueError, match="steps must be at least 1"):
        collaborative.alternate(X, *data, n_users, 0)


def test_mean_normalization_counts_zeros_and_fills_unrated_items():
    centred, mu = collaborative.mean_normalize([0, 0, 2], [0, 4, 5], 3)
    assert centred.tolist() == [-2, 2, 0] and mu.tolist() == [2, 3, 5]


def test_related_retrieve_and_rank():
    V = [[0, 0], [0, 0], [1, 0], [5, 5], [5, 7]]
    assert retrieval.related(V, 1, 2).tolist() == [0, 2]
    assert retrieval.retrieve(V, [0, 1, 3], 2).tolist() == [2, 4]
    assert retrieval.rank([1, -1], V, [4, 2, 3], 2).tolist() == [2, 3]
    assert retrieval.rank([1, -1], V, retrieval.retrieve(V, [0, 1], 1), 2).tolist() == []


def test_formulas_name_bad_arguments():
    X, Theta = np.ones((3, 2)), np.ones((2, 2))
    with pytest.raises(ValueError, match="users must .* from 0 to 1, but has -1.*ratings.encode"):
        collaborative.cost(X, Theta, [-1], [0], [1])
    with pytest.raises(ValueError, match="same number of features"):
        collaborative.cost(X, Theta[:, :1], [0], [0], [1])
    with pytest.raises(ValueError, match="y has 1 values"):
        collaborative.gradient(X, Theta, [0, 1], [0, 1], [1])


def test_it_beats_the_item_means(model):
    assert rmse(model.predict(TEST[PAIR]), TEST.rating) < 0.72 * baseline(TRAIN, TEST)
    assert model.score(TEST) == model.score(TEST[PAIR], TEST.rating) > 0.5


@pytest.mark.parametrize(("signal", "ratio"), [(0, 1.0), (3, 0.4)])
def test_the_default_suits_both_pure_noise_and_clean_structure(signal, ratio):
    rng = np.random.default_rng(0)
    users, items = rng.permutation(np.argwhere(rng.random((80, 60)) < 0.4)).T
    truth = rng.normal(size=(80, 2)) @ rng.normal(size=(2, 60))
    y = signal * truth[users, items] + rng.normal(size=len(users))
    table = pd.DataFrame({"user": users, "item": items, "rating": y})
    train, test = table[300:], table[:300]
    predicted = CollaborativeFilter().fit(train).predict(test)
    assert rmse(predicted, test.rating) < ratio * baseline(train, test)


def test_the_fit_is_a_stationary_point_of_the_cost(model):
    data, people, things = model._data, model._people, model._things
    y = data.y - data.y.mean() - people.offsets[data.users] - things.offsets[data.items]
    grads = collaborative.gradient(model.X_, model.Theta_, data.users, data.items, y, model.lam_)
    for grad, value in zip(grads, (model.X_, model.Theta_), strict=True):
        assert np.linalg.norm(grad) < 0.02 * model.lam_ * np.linalg.norm(value)


def test_a_reader_gets_more_of_what_they_like(model):
    mine = {"Starship Perihelion": 5, "The Clone's Orbit": 5, "Pancake Tribunal": 0}
    titles, stars = zip(*model.recommend(mine, 5), strict=True)
    assert FILMS.scifi[list(titles)].all() and not set(titles) & set(mine)
    assert list(stars) == sorted(stars, reverse=True)
    assert FILMS.comedy[model.related("Pancake Tribunal")].all()
    with pytest.raises(ValueError, match="did you mean 'Pancake Tribunal'"):
        model.recommend({"pancake tribunal": 3})


def test_entering_a_known_users_ratings_gives_that_users_list(model):
    own = TRAIN[TRAIN.user == "viewer007"].set_index("item").rating
    entered, known = dict(model.recommend(own, 60)), dict(model.recommend("viewer007", 60))
    assert entered == pytest.approx(known, abs=0.01) and len(known) == 60 - len(own)


def test_newcomers_get_the_means(model):
    means = TRAIN.groupby("item").rating.mean()
    assert rmse(model.predict([("nobody", title) for title in means.index]), means) < 0.1
    assert model.recommend("nobody") == model.recommend({})
    assert model.predict([("nobody", "nothing")]) == pytest.approx(TRAIN.rating.mean(), abs=0.05)


def test_one_rave_does_not_top_the_list():
    rows = [*SMALL.itertuples(index=False), ("fan", "Obscure", 5)]
    assert CollaborativeFilter(lam=3).fit(rows).recommend("nobody", 1)[0][0] != "Obscure"


def test_a_tiny_table_with_zeros():
    rows = [(u, i, 5 * (u // 2 == i // 3)) for u in range(4) for i in range(6)]
    fitted = CollaborativeFilter().fit(rows[1:-4] + rows[-3:])
    liked, disliked = fitted.predict([rows[0][:2], rows[-4][:2]])
    assert liked > 4 and disliked < 1


def test_ids_containers_and_units_do_not_matter():
    expected = CollaborativeFilter(k=3).fit(SMALL).predict(SMALL)
    users = 2**60 + pd.factorize(SMALL.user)[0]  # floats cannot tell these apart
    table = pd.DataFrame({"u": users, "i": SMALL["item"], "r": 1e6 + 20.0 * SMALL.rating})
    found = CollaborativeFilter(k=3).fit(table.itertuples(index=False)).predict(table[["u", "i"]])
    assert np.allclose((found - 1e6) / 20, expected, atol=1e-6)
    reordered = SMALL[["rating", "item", "user"]].astype({"rating": "uint8"}).assign(time=0)
    assert np.allclose(CollaborativeFilter(k=3).fit(reordered).predict(SMALL), expected)


def test_binary_labels_give_probabilities_that_beat_the_item_means():
    train, test = (t.assign(rating=t.rating >= 4) for t in (TRAIN, TEST))
    fitted = CollaborativeFilter(k=6, binary=True).fit(train)
    h = fitted.predict(test)
    assert h.min() > 0 and h.max() < 1
    assert rmse(h, test.rating) < 0.9 * baseline(train, test)
    own = train[train.user == "viewer007"].set_index("item").rating
    known = dict(fitted.recommend("viewer007", 60))
    assert dict(fitted.recommend(own, 60)) == pytest.approx(known, abs=0.01)


def test_memory_follows_the_ratings_not_users_times_items():
    m = 5000  # a dense table would take 200 MB
    rows = [(r, -r, r % 6) for r in range(m)]
    tracemalloc.start()
    CollaborativeFilter(k=2, lam=5).fit(rows)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 1000 * m


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([("a", 1, 5), ("b", 1, 2), ("a", 1, 3)], "'a' rated item 1 twice, at rows 0 and 2"),
        ([("a", 1, np.nan)], "rating has a missing value"),
        ([("a", 1, "five")], "rating must hold numbers"),
        ([("a", 1, 1), (None, 1, 2)], "user at row 1"),
        ([("a", 1)], "2 column"),
        ([("a", 1, 1), ("b", 1)], "ragged"),
        ([], "at least one row"),
    ],
)
def test_bad_ratings_are_named_and_leave_the_model_as_it_was(rows, message):
    fitted = CollaborativeFilter().fit([("a", 1, 4)])
    with pytest.raises(ValueError, match=message):
        fitted.fit(rows)
    assert fitted.predict([("a", 1)]) == [4]


def test_other_misuse(monkeypatch):
    with pytest.raises(ValueError, match="not fitted"):
        CollaborativeFilter().recommend("a")
    with pytest.raises(ValueError, match="'1' is known as 1"):
        CollaborativeFilter().fit([("a", 1, 4)]).predict([("a", "1")])
    with pytest.raises(ValueError, match="need both kinds"):
        CollaborativeFilter(binary=True).fit([("a", 1, 1), ("b", 1, 1)])
    monkeypatch.setattr(alternation, "MAX_STEPS", 2)
    with pytest.warns(checks.ConvergenceWarning, match="still changing"):
        CollaborativeFilter(lam=1).fit(SMALL)


def test_both_models_work_in_scikit_learn():
    rows = SMALL[PAIR], SMALL.rating
    search = GridSearchCV(CollaborativeFilter(k=3), {"lam": [3, 1000]}, cv=3).fit(*rows)
    assert search.best_params_ == {"lam": 3}
    towers = ContentFilter(datasets.viewers(), datasets.films())
    assert cross_val_score(towers, *rows, cv=2).min() > 0.1


def test_the_two_networks_gradient_matches_finite_differences():
    rng = np.random.default_rng(0)
    X_u, X_m, y = rng.normal(size=(7, 3)), rng.normal(size=(7, 2)), rng.uniform(-1, 1, 7)
    sizes = [3, 4, 3], [2, 5, 3]
    nets = [network.random_init(s, rng) for s in sizes]
    cut = len(network.unroll(nets[0]))

    def cost(theta):
        V_u = network.forward(network.roll(theta[:cut], sizes[0]), X_u, "relu")[-1]
        V_m = network.forward(network.roll(theta[cut:], sizes[1]), X_m, "relu")[-1]
        return content.cost(V_u, V_m, y)

    user_grads, item_grads = content.gradient(*nets, X_u, X_m, y)
    expected = differences(cost, network.unroll(nets[0] + nets[1]))
    assert np.allclose(network.unroll(user_grads + item_grads), expected, atol=1e-7)
    assert content.predict([[3, 4], [0, 0]], [[0, 2], [1, 1]]) == pytest.approx([0.8, 0])


def test_content_beats_the_item_means_even_on_a_film_nobody_rated(towers):
    assert rmse(towers.predict(TEST), TEST.rating) < 0.85 * baseline(TRAIN, TEST)
    new = ALL[ALL["item"] == "Wormhole Cartographer"]
    assert np.corrcoef(towers.predict(new), new.rating)[0, 1] > 0.5
    assert FILMS.scifi[towers.related("Wormhole Cartographer")].all()


def test_content_recommends_from_a_survey(towers):
    survey = {f"likes_{genre}": 2 for genre in FILMS} | {"likes_horror": 5, "age": 30}
    assert FILMS.horror[[title for title, _ in towers.recommend(survey, 5)]].all()
    assert towers.recommend(survey) == towers.recommend([30, 2, 2, 2, 2, 5, 2])
    rated = set(TRAIN["item"][TRAIN.user == "viewer007"]) - {"Wormhole Cartographer"}
    assert set(dict(towers.recommend("viewer007", 60))) == set(FILMS.index) - rated
    assert towers.predict([("nobody", "nothing")]) == pytest.approx(ALL.rating.mean(), abs=0.3)
    with pytest.raises(ValueError, match="exactly the feature columns"):
        towers.recommend({"age": 30})


@pytest.mark.parametrize("m", [30, 100, 400])
def test_content_does_not_learn_noise_from_few_ratings(m):
    ratios = []
    for seed in range(3):
        noise = ALL.assign(rating=np.random.default_rng(seed).permutation(ALL.rating))
        train, test = noise[:m], noise[m:]
        h = ContentFilter(datasets.viewers(), datasets.films(), seed=seed).fit(train).predict(test)
        ratios.append(rmse(h, test.rating) / rmse(train.rating.mean(), test.rating))
    assert np.mean(ratios) < 1.02


def test_content_learns_tastes_from_few_ratings():
    assert ContentFilter(datasets.viewers(), datasets.films()).fit(ALL[:150]).score(TEST) > 0.1


def test_content_names_missing_features():
    with pytest.raises(ValueError, match="users has no features"):
        ContentFilter().fit(SMALL)
    with pytest.raises(ValueError, match="knows nothing of the user 'b'"):
        ContentFilter([("a", 1)], [("x", 1)]).fit([("b", "x", 3)])
    with pytest.raises(ValueError, match="items has 'x' 2 times"):
        ContentFilter([("a", 1)], [("x", 1), ("x", 2)]).fit([("a", "x", 3)])
    with pytest.raises(ValueError, match="first column.*not its index"):
        ContentFilter(datasets.viewers(), FILMS).fit(SMALL)


def as_dict(table):
    return {name: table[name].tolist() for name in table}


def as_polars(table):
    return pl.DataFrame(as_dict(table))


def as_rows(table):
    return table.to_numpy().tolist()


NAMED = [pd.DataFrame, as_polars, as_dict]
FEW = SMALL[:300]
VIEWERS = pd.DataFrame(datasets.viewers())


@pytest.fixture(params=["collaborative", "content"])
def either(request, one_round):
    if request.param == "collaborative":
        return CollaborativeFilter(k=2, lam=3)
    return ContentFilter(datasets.viewers(), datasets.films(), k=2, hidden=[4])


@pytest.mark.parametrize("kind", NAMED)
@pytest.mark.parametrize(
    "names", [("user", "item", "rating"), ("userId", "movie_id", " Stars"), ("User", "isbn", "r")]
)
def test_names_say_which_column_is_which(kind, names):
    table = FEW.set_axis(names, axis=1)
    user, item, rating = names
    found = ratings.encode(kind(table[[item, user, rating]]))
    assert [found.user_ids[j] for j in found.users] == FEW.user.tolist()
    assert [found.item_ids[i] for i in found.items] == FEW["item"].tolist()
    assert found.y.tolist() == FEW.rating.tolist()


@pytest.mark.parametrize("kind", NAMED)
def test_the_documented_names_work_in_any_order_and_among_others(either, kind):
    expected = either.fit(as_rows(FEW)).predict(as_rows(FEW[PAIR]))
    dated = FEW.assign(when=pd.Timestamp("2020-01-01"))
    either.fit(kind(dated[["when", "rating", "item", "user"]]))
    assert np.allclose(either.predict(kind(FEW[PAIR])), expected)
    assert np.allclose(either.predict(kind(FEW[PAIR[::-1]])), expected)
    assert either.score(kind(dated)) == either.score(as_rows(FEW))


@pytest.mark.parametrize("kind", NAMED)
@pytest.mark.parametrize("names", [["userId", "movieId"], ["a", "b"]])
def test_other_names_are_held_to_as_in_other_models(either, kind, names):
    numbers = pd.DataFrame([[0, 1], [1, 3], [2, 2]], columns=names)
    with pytest.raises(ValueError) as usual:
        linear.LinearRegression().fit(numbers, [1, 2, 4]).predict(numbers[names[::-1]])
    X = FEW[PAIR].set_axis(names, axis=1)
    either.fit(kind(X), FEW.rating)
    assert either.score(kind(X.assign(y=FEW.rating))) == either.score(as_rows(X), FEW.rating)
    for ask in (either.predict, lambda X: either.score(X, FEW.rating)):
        with pytest.raises(ValueError) as found:
            ask(kind(X[names[::-1]]))
        assert str(found.value) == str(usual.value)
    with pytest.raises(ValueError, match="items in place of users"):
        either.predict(as_rows(X[names[::-1]]))


def test_rows_shuffled_apart_are_refused(either):
    shuffled = FEW.rating.sample(frac=1, random_state=0)
    columns = {"user": FEW.user, "item": FEW["item"]}
    either.fit(FEW)
    for data in [(FEW[PAIR], shuffled), (columns, shuffled), (columns | {"rating": shuffled},)]:
        for method in (either.fit, either.score):
            with pytest.raises(ValueError, match="same index in different orders"):
                method(*data)


DAYS = np.datetime64("2020-01-01", "ns") + np.arange(len(VIEWERS)).astype("m8[D]")


@pytest.mark.parametrize("kind", [pd.DataFrame, pl.DataFrame, dict])
@pytest.mark.parametrize("dates", [DAYS, DAYS - DAYS[0]], ids=["dates", "durations"])
def test_dates_are_neither_ids_nor_ratings_nor_features(kind, dates):
    for name in FEW:
        with pytest.raises(ValueError, match="a date or time|convert .* numbers"):
            CollaborativeFilter().fit(kind(as_dict(FEW) | {name: dates[: len(FEW)]}))
    with pytest.raises(ValueError, match="Column 'joined' of users"):
        ContentFilter(kind(as_dict(VIEWERS) | {"joined": dates}), datasets.films()).fit(FEW)


@pytest.mark.parametrize("kind", NAMED)
def test_feature_tables_come_in_any_container_with_their_ids_anywhere(kind, one_round):
    films = FILMS.reset_index()
    plain = ContentFilter(as_rows(VIEWERS), as_rows(films), k=2, hidden=[4]).fit(FEW)
    last = [kind(table[[*table.columns[1:], table.columns[0]]]) for table in (VIEWERS, films)]
    named = ContentFilter(*last, k=2, hidden=[4]).fit(FEW)
    assert np.allclose(named.predict(FEW), plain.predict(FEW))
    survey = VIEWERS.iloc[:1, :0:-1]
    assert named.recommend(kind(survey)) == plain.recommend(VIEWERS.iloc[0, 1:].tolist())


STARS = pd.DataFrame(
    [[5, 4, 1, 2, 5], [4, 5, 0, 1, 3], [1, 2, 5, 4, 1], [2, 0, 4, 5, 2]],
    index=["Up", "Big", "Jaws", "Alien"],
    columns=["Ann", "Bob", "Cy", "Dee", "Eve"],
)


@pytest.mark.parametrize("kind", [*NAMED, as_rows])
@pytest.mark.parametrize("people", [2, 3, 5])
@pytest.mark.parametrize("gap", [None, (1, 0), (2, 1), (0, -1)])
@pytest.mark.parametrize("titles", [None, "first", "last"])
def test_a_wide_table_is_refused_and_can_be_converted(either, kind, people, gap, titles):
    stars = STARS.iloc[:, :people].astype(float)
    if gap:
        stars.iloc[gap] = np.nan
    table = stars.reset_index(drop=True)
    if titles:
        table.insert(0 if titles == "first" else people, "name", STARS.index)
    with pytest.raises(ValueError, match=r"wide table.*from_table\(Y\)"):
        either.fit(kind(table))

    found = from_table(kind(table))
    expected = stars.stack().dropna()
    assert found["rating"].tolist() == expected.tolist()
    if titles and kind is not as_rows:
        assert list(zip(found["item"], found["user"], strict=True)) == expected.index.tolist()


@pytest.mark.parametrize("people", [2, 3, 5])
def test_the_courses_two_matrices_are_refused_and_can_be_converted(either, people):
    Y = STARS.to_numpy(dtype="uint8")[:, :people]
    R = (Y > 1).astype("uint8")
    for data in [(Y * R,), (Y * R, R)]:
        with pytest.raises(ValueError, match=r"from_table\(Y, R\)"):
            either.fit(*data)
    found = from_table(Y * R, R)
    assert len(found["rating"]) == R.sum()
    assert all(Y[i, j] == stars for j, i, stars in zip(*found.values(), strict=True))


def test_conversion_finds_the_ids_and_names_its_faults():
    expected = pd.DataFrame(from_table(STARS))
    assert expected.iloc[7].tolist() == ["Cy", "Big", 0]
    turned = pd.DataFrame(from_table(STARS.T, rows="user"))
    assert set(turned.itertuples(index=False)) == set(expected.itertuples(index=False))
    assert set(from_table(STARS.assign(movieId=[7, 8, 9, 10]))["item"]) == {7, 8, 9, 10}
    for data, message in [
        ((5 * np.eye(4),), "If 0 means not rated"),
        ((STARS, np.ones((5, 4))), "R has shape"),
        ((STARS, STARS), "R must hold only 0 and 1"),
        ((STARS, (STARS > 1).iloc[:, ::-1]), "different orders"),
        ((STARS.assign(Bob=[1, "?", 2, 3]),), "Column 'Bob' of Y must hold numbers"),
    ]:
        with pytest.raises(ValueError, match=message):
            from_table(*data)


@pytest.mark.parametrize("first", [0, 1])
@pytest.mark.parametrize("shape", [(2, 2), (3, 4), (4, 5), (5, 5), (40, 3), (3, 40)])
def test_real_triples_with_ids_as_small_as_stars_are_accepted(first, shape):
    rng = np.random.default_rng(0)
    for _ in range(20):
        cells = rng.permutation(np.argwhere(np.ones(shape)))[: np.prod(shape) * 3 // 4]
        rows = np.column_stack([cells + first, rng.integers(0, 6, len(cells))])
        assert ratings.encode(rows).y.tolist() == rows[:, 2].tolist()
    names = ["user", "item", "rating"]
    assert len(ratings.encode(STARS.iloc[:, :3].set_axis(names, axis=1)).y) == 4


def test_the_default_beats_mean_offsets_on_the_courses_ratings(course):
    data = loadmat(course / "ex8_movies.mat")
    table = pd.DataFrame(from_table(data["Y"], data["R"])).sample(frac=1, random_state=0)
    train, test = table[:80000], table[80000:]
    mean, users = train.rating.mean(), 0
    for _ in range(5):
        groups = (train.rating - mean - users).groupby(train["item"])
        by_item = groups.sum() / (groups.size() + 3)
        groups = (train.rating - mean - train["item"].map(by_item)).groupby(train.user)
        by_user = groups.sum() / (groups.size() + 5)
        users = train.user.map(by_user)
    offsets = mean + test["item"].map(by_item).fillna(0) + test.user.map(by_user)
    fitted = CollaborativeFilter().fit(train)
    assert rmse(fitted.predict(test), test.rating) < rmse(offsets, test.rating) - 0.02
    assert min(data["R"][film].sum() for film, _ in fitted.recommend("nobody")) > 20
