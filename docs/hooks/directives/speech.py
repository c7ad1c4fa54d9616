"""Read a formula aloud: KaTeX's MathML, in the words of interface/speech.yml and symbols.yml."""

import re
from collections import Counter
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from docs.hooks.languages import words
from docs.hooks.project import BuildError

TOKENS = ("mi", "mn", "mo", "mtext")
ROWS = ("math", "semantics", "mrow", "mstyle", "mpadded", "mtd")
SILENT = ("annotation", "mspace", "mphantom")
SCRIPTS = ("msub", "munder", "msup", "mover", "msubsup", "munderover")
# Their scripts are limits, and what follows is what they act on.
LIMITED = ("∑", "∏", "∫", "max", "min", "lim")
ACCENTS = {"^": "hat", "~": "tilde", "ˉ": "bar", "‾": "bar", "⃗": "vector"}
POWERS = {"2": "squared", "3": "cubed"}
MARKS = ("⊤", "′", "′′", "∗", "−", "+")
BARS = {"∥": "norm", "∣": "absolute"}
OPENING = ("(", "[", "{", "⌊", "norm", "absolute")
CLOSING = (")", "]", "}", "⌋", "!", "norm_end", "absolute_end")
# What may be the base of "J of theta".
FUNCTIONS = re.compile(r"[A-Za-zσπ]")


def _text(node: Element) -> str:
    return "".join(node.itertext())


def _is_compound(node: Element) -> bool:
    """Whether a listener could not tell where it ends."""
    return any(part.tag in ("mo", "mfrac") or part.text == "/" for part in node.iter())


def _base(node: Element) -> Element:
    return _base(node[0]) if node.tag in SCRIPTS else node


def _starts_operand(nodes: list[Element]) -> bool:
    return bool(nodes) and (nodes[0].tag != "mo" or nodes[0].text in (*OPENING, *LIMITED))


def _ends_operand(nodes: list[Element]) -> bool:
    if not nodes:
        return False
    base = _base(nodes[-1])
    return base.text in CLOSING or (base.tag != "mo" and base.text != "/")


def _tidy(math: Element) -> None:
    """Drop what is not heard, join what KaTeX splits, and tell each pair of bars apart."""
    for node in math.iter():
        node.tag = node.tag.rpartition("}")[2]
    for node in math.iter():
        if node.tag not in ROWS:
            continue
        kept: list[Element] = []
        for child in node:
            is_blank = child.tag in TOKENS and re.fullmatch(r"[\s\u2061]*", _text(child))
            if is_blank or child.tag in SILENT:
                continue
            both = [*kept[-1:], child]
            joined = "".join(map(_text, both))
            upright = all(part.get("mathvariant") == "normal" for part in both)
            if kept and (joined == ":=" or upright and re.fullmatch("[A-Za-z]+", joined)):
                kept[-1].text = joined
            else:
                kept.append(child)
        node[:] = kept
    seen: Counter[str] = Counter()
    for node in math.iter():
        # The bar of \mid is an operator with no attributes, and has no partner.
        if node.text in BARS and node.attrib:
            name = BARS[node.text]
            seen[name] += 1
            node.tag, node.text = "mo", name if seen[name] % 2 else f"{name}_end"


class Speaker:
    """Reads formulas in one language."""

    def __init__(self, lang: str) -> None:
        self.words = words.interface(lang, "speech")
        self.symbols = words.interface(lang, "symbols")

    def read(self, mathml: str) -> str:
        """Return the words for a <math> element."""
        math = ElementTree.fromstring(mathml)
        tex = math.findtext(".//{*}annotation")
        _tidy(math)
        try:
            said = self._say(math)
        except LookupError as error:
            raise BuildError(
                f"${tex}$ is in a link, a choice, a summary or a table heading, so it needs a "
                f"spoken name, but {error.args[0]}."
            ) from None
        pauses = re.split(r"(?:\s*(?:，|,(?!\d))\s*)+", said.removesuffix(".").strip())
        return self.words["pause"].join(filter(None, pauses))

    def _fill(self, key: str, **parts: Element) -> str:
        return self.words[key].format(**{name: self._say(part) for name, part in parts.items()})

    def _say(self, node: Element) -> str:
        if node.tag in TOKENS:
            return self._symbol(_text(node))
        if node.tag in ROWS:
            return self._row(list(node))
        if node.tag in SCRIPTS:
            return self._scripts(node)
        match node.tag:
            case "mfrac" if node.get("linethickness") == "0px":
                return self._fill("choose", top=node[0], bottom=node[1])
            case "mfrac":
                long = any(map(_is_compound, node))
                return self._fill("fraction" + "_long" * long, top=node[0], bottom=node[1])
            case "msqrt":
                return self._fill("root" + "_long" * _is_compound(node), inside=node[0])
            case "mroot":
                return self._fill("nth_root", inside=node[0], degree=node[1])
            case "mtable":
                rows = (", ".join(map(self._say, row)) for row in node)
                row = self.words["row"]
                return " ".join(row.format(number=n, cells=r) for n, r in enumerate(rows, start=1))
        raise LookupError(f"docs/hooks/directives/speech.py cannot read <{node.tag}>")

    def _symbol(self, text: str) -> str:
        if text == ";":
            return ","
        if text in self.symbols:
            return self.symbols[text]
        if re.fullmatch(r"[A-Za-z ]+|[\d.,]+", text):
            return text
        if text.lower() in self.symbols:
            return self.words["capital"].format(letter=self.symbols[text.lower()])
        raise LookupError(f"docs/i18n/en/interface/symbols.yml has no word for {text!r}")

    def _row(self, nodes: list[Element]) -> str:
        said, at = [], 0
        while at < len(nodes):
            node, after_operand = nodes[at], _ends_operand(nodes[:at])
            call = nodes[at + 1 : at + 4]
            is_call = FUNCTIONS.fullmatch(_text(_base(node))) and (
                [part.text for part in call[::2]] == ["(", ")"] and not _is_compound(call[1])
            )
            at += 4 if is_call else 1
            if is_call:
                said.append(self._fill("applied", function=node, argument=call[1]))
            elif node.text == "−" and not after_operand:
                said.append(self.words["negative"])
            elif node.tag in SCRIPTS:
                said.append(self._scripts(node, is_alone=not _starts_operand(nodes[at:])))
            else:
                said.append(self._say(node))
            # Without pauses, a half times m would sound like 1 over 2m.
            if is_call or node.tag in ("mfrac", "msqrt"):
                said[-1] = ", " * after_operand + said[-1] + ", " * _starts_operand(nodes[at:])
            elif after_operand and _base(node).tag == "mn":
                said[-1] = f", {said[-1]}"
        return " ".join(said)

    def _scripts(self, node: Element, is_alone: bool = True) -> str:
        """With nothing after it to act on, "max" is only a name."""
        base, *scripts = node
        lower = None if node.tag in ("msup", "mover") else scripts[0]
        upper = None if node.tag in ("msub", "munder") else scripts[-1]
        is_name = is_alone and _text(base).isalpha()
        if _text(base) in LIMITED and lower is not None and not is_name:
            if upper is None:
                return self._fill("over", operator=base, lower=lower)
            return self._fill("from_to", operator=base, lower=lower, upper=upper)
        said = self._say(base)
        if lower is not None:
            key = "sub" + "_long" * (len(lower) > 1)
            said = self.words[key].format(base=said, index=self._say(lower))
        if upper is None:
            return said
        text = _text(upper)
        if node.tag == "mover" and text in ACCENTS:
            return self.words[ACCENTS[text]].format(base=said)
        if upper.tag == "mn" and text in POWERS:
            return self.words[POWERS[text]].format(base=said)
        if text in MARKS:
            return f"{said} {self._say(upper)}"
        # The course numbers its examples and layers in brackets, which are no power.
        if re.fullmatch(r"\([^()]*\)|\[[^\[\]]*\]", text):
            return self.words["super"].format(base=said, index=self._row(list(upper)[1:-1]))
        key = "power" + "_long" * (len(upper) > 1)
        return self.words[key].format(base=said, power=self._say(upper))
