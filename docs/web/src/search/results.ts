// Answer a query with plain data: where each result leads, and its text with the matches marked.
import { type Entry, type Index, type Library, prepare, WORTH } from "./library";
import { type Ranking, rank } from "./rank";
import { DENSE, WORD } from "./text";

/** Text in pieces, of which the second, the fourth and so on are matches. */
export type Marked = string[];

export interface Result {
  /** From the top of the site. */
  url: string;
  title: Marked;
  place: Marked;
  snippet: Marked;
}

export interface Answer {
  total: number;
  results: Result[];
  /** Whether only headings were searched, while the rest is being indexed. */
  early?: boolean;
}

const SHOWN = 20;
const SNIPPET = 170;
const LEAD = 30;

interface Match {
  start: number;
  end: number;
  term: string;
}

function matches(text: string, terms: Set<string>, library: Library): Match[] {
  return [...text.matchAll(WORD)].flatMap(({ 0: word, index }) =>
    library.tokenizer
      .ofWord(word)
      .filter((term) => terms.has(term))
      .map((term) => {
        const [skip, { length }] = DENSE.test(word) ? [word.indexOf(term), term] : [0, word];
        return { start: index + skip, end: index + skip + length, term };
      })
      .sort((a, b) => a.start - b.start),
  );
}

function marked(text: string, found: Match[]): Marked {
  const cuts: number[] = [];
  for (const { start, end } of found) {
    if (cuts.length && !text.slice(cuts.at(-1), start).trim()) cuts[cuts.length - 1] = end;
    else cuts.push(start, end);
  }
  return [0, ...cuts].map((start, i) => text.slice(start, cuts[i]));
}

/** Return the stretch that has the most different matches, from prose if that does as well. */
function excerpt(entry: Entry, { terms, query }: Ranking, library: Library): string {
  const { message, description, text, titles, output, aside, page } = entry;
  const term = query.wants.flatMap((want) => want.terms).find((t) => t.lessons[0] === page.path);
  const defined = term && query.wants.length === 1 && `${term.names[0]}: ${term.definition}`;
  let best = { count: -1, text: "" };
  for (const source of [defined, message, description, text, titles, output, aside]) {
    if (!source) continue;
    const width = DENSE.test(source) ? SNIPPET / 2 : SNIPPET;
    const found = matches(source, terms, library);
    for (const { start } of [{ start: 0 }, ...found]) {
      const inView = found.filter((m) => m.start >= start && m.end <= start + width - LEAD);
      const count = new Set(inView.map((m) => m.term)).size;
      if (count <= best.count) continue;
      let from = Math.max(0, start - LEAD);
      if (from) from += source.slice(from, start).indexOf(" ") + 1;
      const rest = from + width < source.length ? "…" : "";
      best = { count, text: `${from ? "…" : ""}${source.slice(from, from + width)}${rest}` };
    }
  }
  return best.text;
}

function result(entry: Entry, ranking: Ranking, library: Library): Result {
  const { page, anchor } = entry;
  const mark = (text: string) => marked(text, matches(text, ranking.terms, library));
  const own = page.sections.find((section) => section.anchor === anchor)?.heading ?? "";
  const section = anchor.startsWith("mlnotes.") ? anchor : anchor && own;
  const above = [page.chapter, section && page.sections[0].heading];
  return {
    url: page.url + (anchor && `#${anchor}`),
    title: mark(section || own),
    place: mark([...new Set(above)].filter(Boolean).join(" › ")),
    snippet: mark(excerpt(entry, ranking, library)),
  };
}

/** Convert Traditional characters. The table is fetched only for a letter that no page has. */
async function simplified(query: string, library: Library): Promise<string> {
  const letters = query.match(/\p{sc=Han}/gu) ?? [];
  if (letters.every((letter) => library.letters.includes(letter))) return query;
  const { Converter } = await import("opencc-js/t2cn");
  return Converter({ from: "t", to: "cn" })(query);
}

export type Finder = (query: string, shown?: number) => Promise<Answer>;

export async function finder(index: Index, fields = Object.keys(WORTH)): Promise<Finder> {
  const library = await prepare(index, fields);
  return async (query, shown = SHOWN) => {
    const ranking = rank(await simplified(query, library), library);
    const results = ranking.entries.slice(0, shown).map((e) => result(e, ranking, library));
    return { total: ranking.entries.length, results };
  };
}
