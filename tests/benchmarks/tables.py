"""Real tables from scikit-learn, statsmodels and mlnotes, each as features X and a target y."""

import functools

import numpy as np
import pandas as pd
from sklearn import datasets as theirs
from statsmodels import datasets as statsmodels

from mlnotes import datasets


def _frame(name):
    if hasattr(datasets, name):
        return pd.DataFrame(getattr(datasets, name)())
    return getattr(statsmodels, name).load_pandas().data


def _table(name, target, without=(), above=None):
    frame = _frame(name).dropna()
    y = frame[target].to_numpy()
    X = frame.drop(columns=[target, *without]).select_dtypes("number").to_numpy(float)
    return X, y if above is None else y > above


def _bundled(name):
    return getattr(theirs, f"load_{name}")(return_X_y=True)


CLASSES = {
    "iris": lambda: _bundled("iris"),
    "wine": lambda: _bundled("wine"),
    "digits": datasets.digits,
    "tumors": lambda: _table("tumors", "malignant"),
    "penguins": lambda: _table("penguins", "species"),
    "spam": lambda: _table("spam", "spam"),
    "houses": lambda: _table("houses", "type"),
    "anes96": lambda: _table("anes96", "PID", ["vote"]),
    "anes96 vote": lambda: _table("anes96", "vote"),
    "fair": lambda: _table("fair", "affairs", above=0),
    "modechoice": lambda: _table("modechoice", "choice", ["individual"]),
    "spector": lambda: _table("spector", "GRADE"),
    "ccard": lambda: _table("ccard", "OWNRENT"),
    "randhie": lambda: _table("randhie", "mdvis", above=0),
    "grunfeld": lambda: _table("grunfeld", "firm"),
}
NUMBERS = {
    "diabetes": lambda: theirs.load_diabetes(return_X_y=True, scaled=False),
    "houses": lambda: _table("houses", "price"),
    "penguins": lambda: _table("penguins", "body_mass_g"),
    "anes96": lambda: _table("anes96", "selfLR"),
    "elnino": lambda: _table("elnino", "DEC"),
    "engel": lambda: _table("engel", "foodexp"),
    "grunfeld": lambda: _table("grunfeld", "invest"),
    "statecrime": lambda: _table("statecrime", "violent"),
    "star98": lambda: _table("star98", "LOWINC"),
    "macrodata": lambda: _table("macrodata", "unemp"),
    "cancer": lambda: _table("cancer", "cancer"),
    "scotland": lambda: _table("scotland", "YES"),
    "copper": lambda: _table("copper", "WORLDCONSUMPTION"),
    "stackloss": lambda: _table("stackloss", "STACKLOSS"),
    "fair": lambda: _table("fair", "rate_marriage"),
}
MOST_ROWS = 2000


@functools.cache
def load(name, classes=True, most=MOST_ROWS):
    """Return X and y, shuffled, and cut to the `most` rows unless that is None."""
    X, y = (CLASSES if classes else NUMBERS)[name]()
    rows = np.random.default_rng(0).permutation(len(y))[:most]
    return X[rows], np.array(y[rows].tolist())
