"""Number a page's quizzes, problems and exercises, and set their answers apart."""

import re
from collections.abc import Iterator
from string import ascii_uppercase

from bs4 import Tag

from docs.hooks.book.markup import box, label, one, pointer, small, span, tag

ASKED = ".ml-item, .ml-exercise, details.success"
BLANK = "_" * 14


def _share(theta: Tag, wb: Tag) -> None:
    """Print once the paragraphs, tables and charts with which both versions begin or end."""
    for end, put in ((0, theta.insert_before), (-1, wb.insert_after)):
        while True:
            ours, theirs = (version.find_all(recursive=False) for version in (theta, wb))
            if min(len(ours), len(theirs)) < 2 or ours[end] != theirs[end]:
                break
            put(ours[end])
            theirs[end].extract()


def _versions(parent: Tag, text: dict[str, str]) -> None:
    """Label what is given once in each notation."""
    for theta in parent.select("div[data-notation=theta]"):
        _share(theta, theta.find_next_siblings("div")[0])
    for version in parent.select("[data-notation]"):
        notation = str(version.attrs.pop("data-notation"))
        if version.name == "div":
            version["class"] = "version"
            version.insert(0, label(text[notation]))
        elif notation == "wb":
            blank = f" {BLANK}\u2003" if version.find_parent(class_="ml-answer") else " "
            version.insert_before(blank, span("muted", text["or_in_wb"]), " ")


def _lettered(rows: list[list[Tag]]) -> Tag:
    return tag("ol", *(tag("li", *row) for row in rows), type="A")


def _item(form: Tag, text: dict[str, str]) -> tuple[list[Tag], list[Tag]]:
    """Return what a quiz or a problem asks, and its answer."""
    _versions(form, text)
    asked, worked = [one(form, ".ml-question")], one(form, ".ml-worked")
    one(worked, "summary").extract()
    for reread in worked.select(".ml-reread"):
        reread.wrap(box("fine"))
    choices = form.select(".ml-choice > input")
    if not choices:
        blank = tag("p", one(form, ".ml-answer label > span"), " ", BLANK)
        return [*asked, blank, small(*one(form, ".ml-note").contents)], [
            tag("div", *worked.contents)
        ]

    right = next(k for k, choice in enumerate(choices) if choice.has_attr("data-right"))
    verdict = tag("strong", text["answer_is"].format(letter=ascii_uppercase[right]))
    reasons = [form.select(f'[data-cause="{choice["value"]}"]') for choice in choices]
    for explained in worked.select("ul:has(.ml-quoted)"):
        explained.extract()
    asked.append(_lettered([choice.find_next_siblings("span") for choice in choices]))
    answer = [tag("p", verdict, " ", *reasons[right])]
    wrong = [
        tag("p", span("muted", text["not"].format(letter=ascii_uppercase[k])), " ", *reason)
        for k, reason in enumerate(reasons)
        if k != right
    ]
    closing = [reread.extract() for reread in worked.select(".fine")]
    return asked, [*answer, tag("div", *worked.contents), *wrong, *closing]


def _exercise(card: Tag, text: dict[str, str]) -> tuple[list[Tag], list[Tag], list[Tag]]:
    """Return an exercise's task, hints and solution, each in every notation that it has."""
    tasks, hints, solutions = [], [], []
    for version in card.select(".ml-version"):
        starter = one(version, ".ml-starter")
        if "ml-blank" in starter["class"]:
            code = one(starter, "code")
            code.string = re.findall(r"(?ms)^def .*?:$", code.get_text())[-1]
        tasks.append([one(version, ".ml-task"), starter])
        steps = (hint.find_all("p", recursive=False) for hint in version.select(".ml-hint"))
        hints.append([tag("ol", *(tag("li", *step[0].contents) for step in steps))])
        solutions.append([one(version, ".ml-solution .ml-source")])

    def labelled(versions: list[list[Tag]]) -> list[Tag]:
        if all(version == versions[0] for version in versions):
            return versions[0]
        pairs = zip(("theta", "wb"), versions, strict=True)
        return [box("version", label(text[notation]), *inside) for notation, inside in pairs]

    call = card.select(".ml-own-python code")[0].get_text().partition("; ")[2]
    check = small(tag("code", call))
    return [*labelled(tasks), check], labelled(hints), labelled(solutions)


def _is_part_of_lesson(card: Tag) -> bool:
    """Whether the text goes on from an exercise, whose solution is then the lesson's listing."""
    section = card.find_previous("h2")
    return section is None or section.get("id") != "practice"


def _end_section_with(card: Tag, listing: Tag) -> None:
    """Keep a listing near the text that needs it, but out of sight of its question if possible."""
    if heading := card.find_next(["h2", "h3"]):
        heading.insert_before(listing)
    else:
        card.find_parents("article")[0].append(listing)


def separate(article: Tag, numbers: Iterator[str], is_lab: bool, text: dict[str, str]) -> list[Tag]:
    """Rewrite a page's questions for paper, and return what goes at the back of the book."""
    back = []
    for element in article.select(ASKED):
        number = next(numbers)
        here, there = f"question-{number}", f"answer-{number}"
        subject: list[Tag | str] = []
        links = [pointer(there, text["to_answer"])]
        if element.name == "form":
            name = text[str(element["data-kind"])].format(number=number)
            asked, answer = _item(element, text)
        elif element.name == "details":
            name, asked, answer = text["task"].format(number=number), [], []
            for fold in [
                *element.find_previous_siblings("details", class_="tip", limit=1),
                element,
            ]:
                title = one(fold, "summary").extract()
                answer += [label(*title.contents), tag("div", *fold.contents)]
                if fold is not element:
                    fold.extract()
            links = [pointer(there, text["to_both"])]
        else:
            name = text["exercise"].format(number=number)
            subject = ["\u2003", one(element, ".ml-exercise-title code")]
            asked, hints, solution = _exercise(element, text)
            answer = [label(text["hints"]), *hints]
            if not is_lab and _is_part_of_lesson(element):
                title = label(text["solution_to"].format(number=number))
                listing = box("answer", title, *solution, id=f"solution-{number}")
                _end_section_with(element, listing)
                links = [
                    pointer(there, text["hints"]),
                    pointer(f"solution-{number}", text["to_solution"]),
                ]
                answer.append(small(pointer(f"solution-{number}", text["to_solution"])))
            else:
                answer += solution
                links = [pointer(there, text["to_both"])]
        onward = span("onward", *(piece for link in links for piece in ("\u2003", link)))
        element.replace_with(box("card", label(name, *subject, onward), *asked, id=here))
        returning = span("onward", "\u2003", pointer(here, text["to_question"]))
        back.append(box("answer", label(name, returning), *answer, id=there))
    return back
