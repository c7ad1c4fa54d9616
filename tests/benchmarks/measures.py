"""What the suites share: a row of results, and fair timing."""

import time

import numpy as np
from threadpoolctl import threadpool_limits


def row(what, case, value, unit, limit, at_least=False):
    """`what` and the words of `case` are code, or keys of docs/i18n/*/interface/performance.yml."""
    return {
        "what": what,
        "case": case,
        "value": float(f"{value:.3g}"),
        "unit": unit,
        "target": f"{'≥' if at_least else '≤'} {limit}",
        "met": bool(value >= limit if at_least else value <= limit),
    }


def worst(what, values, unit, limit):
    """Yield a row for the case of highest value, and for every other one that misses the limit."""
    ranked = sorted(values, key=values.get, reverse=True)
    for case in ranked[:1] + [case for case in ranked[1:] if values[case] > limit]:
        yield row(what, case, round(values[case], 3) + 0, unit, limit)


def sized(name, X):
    """Name a case by its table and that table's shape."""
    return "{}, {:,} × {:,}".format(name, *X.shape)


def best_times(*calls, seconds=3):
    """Each call's best processor time on one thread. They take turns, so all meet the same load."""
    rounds, deadline = [], time.monotonic() + seconds
    with threadpool_limits(1):
        while len(rounds) < 3 or time.monotonic() < deadline:
            rounds.append([])
            for call in calls:
                start = time.process_time()
                call()
                rounds[-1].append(time.process_time() - start)
    return np.min(rounds, axis=0)
