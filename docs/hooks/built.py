"""What is kept of a finished page, for the lists that are gathered from all of them."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from docs.hooks.pages import Page
from docs.hooks.project import reading_order

if TYPE_CHECKING:
    from docs.hooks.items.bank import Item


@dataclass
class Built:
    """A page in one language.

    Attributes:
        english: The page that it follows.
        url: Its address, from the top of the site.
        chapter: The title above it in the navigation.
        sections: Its text, as search splits it.
        items: Its quizzes and problems.
        files: The text of each file that comes with it, by its place in the site.
    """

    english: Page
    url: str
    chapter: str
    sections: list[dict[str, str]]
    items: list["Item"]
    files: dict[str, str]


def in_order(built: dict[str, Built]) -> list[Built]:
    """Put pages, given by their paths, in the order of the navigation."""
    return [built[path] for path in reading_order() if path in built]
