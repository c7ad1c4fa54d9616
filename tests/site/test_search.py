"""What search finds, asked in Node of the built site's index. `-s` prints the scores."""

import json
import re
from pathlib import Path

import pytest
import yaml

from docs.hooks import pages
from docs.hooks.assets import web
from docs.hooks.directives import lectures
from docs.hooks.project import LANGUAGES, page_paths
from mlnotes import evaluation, kmeans, linear, logistic, pca

QUERIES = Path(__file__).with_name("queries")
BUNDLE = """require("esbuild").buildSync({
    entryPoints: ["tests/find.mjs"], outfile: process.argv[1], bundle: true, platform: "node" });"""
TROUBLE = "reference/troubleshooting#"


@pytest.fixture(scope="module")
def ask(site, tmp_path_factory):
    """Return the results of each of many queries, in one language."""
    script = str(tmp_path_factory.mktemp("search") / "find.cjs")
    web.install(print)
    web.node("--input-type=commonjs", "-e", BUNDLE, script)

    def run(lang, queries):
        index = str(site / f"assets/search/{lang}.json")
        return json.loads(web.node(script, index, stdin=json.dumps(list(queries))))

    return run


def place(result):
    """Name a result as the files of queries do, such as svm/kernels#summary."""
    return re.sub(rf"^({'|'.join(LANGUAGES)})/|/(?=#|$)", "", result["url"])


def leads(result, to):
    return place(result).startswith(to) if "#" in to else place(result).partition("#")[0] == to


def missed(ask, lang, wanted, *within):
    """For each count, list the queries that have no acceptable result among that many."""
    answers = list(zip(wanted, ask(lang, [query for query, _ in wanted]), strict=True))
    return [
        [
            query
            for (query, places), results in answers
            if not any(leads(result, to) for result in results[:count] for to in places)
        ]
        for count in within
    ]


def sections(site, path):
    index = json.loads((site / "assets/search/en.json").read_bytes())
    return next(page["sections"] for page in index["pages"] if page["path"] == path)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_learners_queries(ask, lang):
    rows = [row for file in QUERIES.glob("*.yml") for row in yaml.safe_load(file.read_bytes())]
    wanted = [(query, row["finds"]) for row in rows for query in row.get(lang, [])]
    first, three = missed(ask, lang, wanted, 1, 3)
    print(
        f"{lang}: of {len(wanted)}, {len(first)} miss the first result and {len(three)} all three"
    )
    assert len(first) <= 0.18 * len(wanted), first
    assert len(three) <= 0.08 * len(wanted), three


def test_every_public_name_finds_its_entry_from_another_language(ask, site):
    names = [section["anchor"] for section in sections(site, "reference/api.md")[1:]]
    assert "mlnotes.linear.normal_equation" in names
    course = json.loads((site / "assets/search/ko.json").read_bytes())["courseNames"]
    short = [name.removeprefix("mlnotes.") for name in names]
    wanted = [(name, [f"reference/api#mlnotes.{name}"]) for name in short if "." in name]
    wanted += [(name, [f"reference/api#{name}"]) for name in names[::10]]
    wanted += [
        (theirs, [f"reference/api#mlnotes.{ours}"])
        for ours in course
        for theirs in course[ours].split()
    ]
    assert missed(ask, "ko", wanted, 1) == [[]]


def test_every_lecture_and_week_is_found_from_another_language(ask):
    covered = {}
    for cover in (c for path in page_paths() for c in lectures.covers(pages.read("en", path))):
        covered.setdefault(cover.title, []).append(cover.path.removesuffix(".md"))
    weeks = [lectures.Week(*map(int, name.split("-"))) for name in lectures.syllabus()]
    named = [
        (w.title(lang), [f"reference/course-map#week-{w.id}"]) for w in weeks for lang in LANGUAGES
    ]
    assert missed(ask, "zh", named, 1) == [[]]
    assert missed(ask, "zh", list(covered.items()), 3) == [[]]


def message(call):
    with pytest.raises(ValueError) as raised:
        call()
    return f'File "/home/kim/run.py", line 9, in <module>\n{raised.typename}: {raised.value}'


@pytest.mark.parametrize("lang", LANGUAGES)
def test_error_messages_and_weeks_find_their_entries(ask, lang):
    ours = ["reference/api#", f"{TROUBLE}mlnotes-refuses"]
    wanted = [
        ("'x0' must only have one dimension", [f"{TROUBLE}minimize-refuses"]),
        (message(lambda: b"\xb0\xa1".decode()), [f"{TROUBLE}unicodedecodeerror"]),
        ("No module named 'sklearn'", ["getting-started#if-installation-fails"]),
        ("operands could not be broadcast", [f"{TROUBLE}operands"]),
        ("normal_equation", ["reference/api#mlnotes.linear.normal_equation"]),
        ("course 1 week 3", ["reference/course-map#week-2022-1-3"]),
        ("第三周", ["reference/course-map#week-2011-1-3"]),
        ("SyntaxError: invalid syntax", ["primers/python#reading-an-error"]),
        ("x " * 9000 + "LinAlgError: Singular matrix", [f"{TROUBLE}singular-matrix"]),
        (message(lambda: linear.LinearRegression().fit([1, 2, 3], [1, 2])), ours),
        (message(lambda: linear.cost([0, 0], [[1, 2, 3]], [1])), ours),
        (message(lambda: logistic.LogisticRegression().fit([["a"], ["b"]], [0, 1])), ours),
        (message(lambda: kmeans.KMeans(k=9).fit([[1], [2]])), ours),
        (message(lambda: pca.PCA(7).fit([[1, 2], [3, 5]])), ours),
        (message(lambda: evaluation.split([1, 2], [1, 2], test=3)), ours),
    ]
    if lang == "ko":
        wanted += [("한글 깨짐", [f"{TROUBLE}unicodedecodeerror", f"{TROUBLE}plot-labels"])]
        wanted += [
            (typing, ["linear-regression/gradient-descent"])
            for typing in ("경사학", "경사ㅎ", "rudtkgk")
        ]
    assert missed(ask, lang, wanted, 1) == [[]]


def test_nonsense_finds_nothing_and_marks_are_whole_words(ask):
    nonsense = ["", "  ", "-", "(((", "\\*+", "x" * 5000, "饕餮魑魅", "뷁쀍", "qzxv", "week 99"]
    *nothing, found = ask("en", [*nonsense, "parabolas"])
    assert not any(nothing)
    marks = {mark.lower() for result in found for mark in result["snippet"][1::2]}
    assert "parabola" in marks and marks <= {"parabola", "parabolas", "parabola's"}
