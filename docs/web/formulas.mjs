// For each line, a JSON list of formulas with their dollar signs, prints their HTML or errors.
// KaTeX's HTML is most of a lesson's elements, so it is thinned here, with every glyph left in its
// place (tests/browser/test_formulas.py). The MathML, which screen readers speak, stays whole.
import { createInterface } from "node:readline";
import katex from "katex";

const { Span, SymbolNode } = katex.__domTree;
// TeX's kinds of atom. They have decided the spacing by now, and no style refers to them.
const UNSTYLED = /^(m(ord|bin|rel|open|close|punct|inner|op|tight|space)|text|)$/;
const SIZES = [Number.NaN, 0.5, 0.6, 0.7, 0.8, 0.9, 1, 1.2, 1.44, 1.728, 2.074, 2.488];

const is = (node, name) => node?.classes?.includes(name);
const ems = (length) => Number.parseFloat(length ?? 0);
const em = (number) => `${+number.toFixed(4)}em`;
const boxed = (node) => (node instanceof SymbolNode ? new Span([], [node]) : node);
const isBare = (node) =>
  node instanceof Span &&
  node.classes.length + Object.keys({ ...node.style, ...node.attributes }).length === 0;

/** Make a lone subscript or superscript one shifted span, where KaTeX builds a table. */
function script(node) {
  const rows = node.children[0].children[0].children[0].children;
  const [strut, content] = rows[0].children;
  const sizes = /reset-size(\d+) size(\d+)/.exec(content.classes.join(" "));
  if (rows.length > 1 || !sizes) return node;
  const scale = SIZES[sizes[2]] / SIZES[sizes[1]];
  const { top, marginLeft, marginRight } = rows[0].style;
  Object.assign(content.style, {
    lineHeight: "0", // the formula's strut makes the room for it
    verticalAlign: em((-ems(top) - ems(strut.style.height)) / scale),
    margin: `0 ${em(ems(marginRight) / scale)} 0 ${em(ems(marginLeft) / scale)}`,
  });
  return content;
}

/** Turn the spaces beside a symbol into its margins. */
function withoutSpaces(nodes) {
  const isFree = (node, side) => node instanceof SymbolNode && !node.style[side] && !node.italic;
  return nodes.filter((node, at) => {
    const isSpace = node instanceof Span && !node.classes.length && !node.children.length;
    if (!isSpace || Object.keys(node.style).join() !== "marginRight") return true;
    const [before, after] = [nodes[at - 1], nodes[at + 1]];
    if (isFree(before, "marginRight")) before.style.marginRight = node.style.marginRight;
    else if (isFree(after, "marginLeft")) after.style.marginLeft = node.style.marginRight;
    else return true;
    return false;
  });
}

/** Whether a line of text has this strut's height and depth anyway. */
function isIdle(node) {
  if (!is(node, "katex-strut")) return false;
  const depth = -ems(node.style.verticalAlign);
  return depth <= 0.25 && ems(node.style.height) - depth <= 0.85;
}

function thin(given) {
  const node = is(given, "msupsub") ? script(given) : given;
  if (!node.classes) return node; // part of an SVG
  node.classes = node.classes.filter((name) => !UNSTYLED.test(name));
  if (is(node, "vlist-t2")) {
    // Its second row only reserves depth, as the formula's strut does too.
    node.classes = ["vlist-t"];
    node.children.pop();
    node.children[0].children.pop();
  }
  if (!node.children) return node;
  // KaTeX's styles count on the children of a stack's row, and of most spans with a class.
  const isRow = is(node.children[0], "pstrut");
  const isRun = !node.classes.length || is(node, "katex-base") || is(node, "katex-sizing");
  node.children = node.children.map(thin);
  if (isRow) node.children[1] = boxed(node.children[1]);
  else if (isRun) {
    const flat = node.children.flatMap((child) => (isBare(child) ? child.children : child));
    node.children = withoutSpaces(flat.filter((child) => !isIdle(child)));
  }
  return node;
}

/** The height of a formula of one line, by which lesson.css keeps its room until it is in view. */
function room({ height, depth, children }) {
  if (children.some((child) => is(child, "katex-newline"))) return "";
  const total = Math.max(height, 0.92) + Math.max(depth, 0.29); // no less than a line of text
  return ` style="--ml-height:${total.toFixed(2)}"`;
}

function render(formula) {
  const displayMode = formula.startsWith("$$");
  const tex = displayMode ? formula.slice(2, -2) : formula.slice(1, -1);
  try {
    const tree = katex.__renderToDomTree(tex, { displayMode, strict: "error" });
    const drawn = thin((displayMode ? tree.children[0] : tree).children[1]);
    const html = tree.toMarkup();
    if (!displayMode) return { html };
    // A formula wider than a phone scrolls, so the keyboard must be able to reach it.
    return { html: `<span class="ml-formula" tabindex="0"${room(drawn)}>${html}</span>` };
  } catch (error) {
    return { error: error.message };
  }
}

for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(JSON.parse(line).map(render)));
}
