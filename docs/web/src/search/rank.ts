// Order the results. MiniSearch scores each thing asked for, and the course's layout does the rest.
import type { Entry, Library } from "./library";
import { parse, type Query, type Want } from "./query";
import { atoms } from "./text";

// These weights were tuned on tests/site/queries/tuning.yml.
/** Added for a term's main lesson, less for each further one, and more if nothing else is asked. */
const TAUGHT = 14;
/** What another name for a thing is worth beside the one typed. */
const SYNONYM = 0.9;
/** The share of its second-best section's score that a page gains. */
const OTHER_SECTIONS = 0.4;
/** What a page's score is multiplied by. Lessons come before pages that only use their words. */
const PAGE_WORTH: [RegExp, number][] = [
  [/^reference\/api/, 0.5],
  [/^reference\/(glossary|performance)/, 0.25],
  [/^reference\/troubleshooting/, 1.1],
  [/^reference\//, 0.6],
  [/^labs\//, 0.6],
];
/** Pages whose sections are separate answers, so that several may be listed. */
const LISTS = /^reference\/(api|course-map|troubleshooting)/;
const MOST_FROM_A_LIST = 3;
/** How many of the best sections are read again for the order of their words. */
const REREAD = 30;
/** A result needs this share of the best one's score. */
const WEAKEST = 0.1;

export interface Ranking {
  entries: Entry[];
  /** The terms that were asked for or matched, to mark. */
  terms: Set<string>;
  query: Query;
}

type Scores = Map<Entry, number>;

function worth({ page, anchor, message }: Entry, query: Query, asked: string[]): number {
  if (message) {
    // The package's messages are made of everyday words, so they count only when quoted.
    const own = pairs(message);
    return 0.1 + 10 * (own.filter((pair) => asked.includes(pair)).length / (own.length + 1)) ** 3;
  }
  if (query.error)
    return /troubleshooting|getting-started|primers\/python/.test(page.path) ? 1.5 : 1;
  const inWeek = query.week?.test(page.sections[0].weeks ?? "") ? 3 : 1;
  const part = /^(practice|summary|experiments)$/.test(anchor) ? 0.5 : anchor ? 1 : 1.2;
  return inWeek * part * (PAGE_WORTH.find(([path]) => path.test(page.path))?.[1] ?? 1);
}

/** Score each entry by its best wording of one want, and by whether its page teaches the term. */
function scoreWant(want: Want, last: boolean, library: Library, found: Ranking): Scores {
  const scores: Scores = new Map();
  // A word of the reader's own may be unfinished or mistyped. One that a program wrote is not.
  const typed = (term: string) => !found.query.error && /^[a-z]{3,}$/.test(term);
  const slips = (term: string) => (library.vocabulary.has(term) ? 0 : Math.min(2, term.length - 4));
  for (const [place, queries] of want.wordings.entries()) {
    const results = library.engine.search(
      { queries, combineWith: "AND" },
      {
        prefix: (term) => typed(term) && last && !place,
        fuzzy: (term) => typed(term) && Math.max(0, slips(term)),
      },
    );
    for (const { id, score, terms } of results) {
      // MiniSearch multiplies by the number of terms, but a long name is still one thing.
      const own = ((want.weight ?? 1) * (place ? SYNONYM : 1) * score) / queries.length ** 1.5;
      const entry = library.entries[id];
      scores.set(entry, Math.max(own, scores.get(entry) ?? 0));
      for (const term of terms) found.terms.add(term);
    }
  }
  const taught = found.query.wants.length > 1 ? TAUGHT : 3 * TAUGHT;
  const lessons = want.terms.map(({ lessons }) => lessons);
  for (const entry of lessons.length ? library.entries : []) {
    const place = Math.min(...lessons.map((l) => l.indexOf(entry.page.path) + 1).filter(Boolean));
    if (place < Infinity) scores.set(entry, (scores.get(entry) ?? 0) + taught * 0.6 ** (place - 1));
  }
  return scores;
}

function pairs(text: string): string[] {
  const words = atoms(text).filter((atom) => !/^\d/.test(atom));
  return words.slice(1).map((word, i) => `${words[i]} ${word}`);
}

/** Reward the query's words in the query's order, as in a message or a lecture's title. */
function phrasing(entry: Entry, asked: string[], query: Query): number {
  const { heading, titles = "", text, output, message, description } = entry;
  const own = new Set(pairs([heading, titles, text, output, message, description].join(" ")));
  const share = asked.filter((pair) => own.has(pair)).length / (asked.length + 1);
  const whole = atoms(query.text).join();
  const titled = [heading, ...titles.split(" · ")].some((name) => atoms(name).join() === whole);
  return (1 + (query.error ? 4 : 1) * share) * (titled ? 1.5 : 1);
}

const bestFirst = (scores: Scores) => [...scores].sort((a, b) => b[1] - a[1]);

function scoreAll(library: Library, found: Ranking): Scores {
  const { query } = found;
  const each = query.wants
    .map((want, i) => scoreWant(want, i === query.wants.length - 1, library, found))
    .filter((scores) => scores.size);
  const asked = pairs(query.text);
  const totals: Scores = new Map();
  // Where most of the words are on no page, the few others are chance.
  if (each.length * 3 < query.wants.length) return totals;
  for (const entry of new Set(each.flatMap((scores) => [...scores.keys()]))) {
    const parts = each.flatMap((scores) => scores.get(entry) ?? []);
    const sum = parts.reduce((a, b) => a + b);
    totals.set(entry, sum * (parts.length / each.length) * worth(entry, query, asked));
  }
  for (const [entry, score] of bestFirst(totals).slice(0, REREAD)) {
    totals.set(entry, score * phrasing(entry, asked, query));
  }
  return totals;
}

/** Keep each page's best section, which its other sections help a little. */
function byPage(scores: Scores): Entry[] {
  const pages = new Map<string, Entry[]>();
  const kept: Scores = new Map();
  for (const [entry, score] of bestFirst(scores)) {
    const earlier = pages.get(entry.page.path) ?? [];
    pages.set(entry.page.path, [...earlier, entry]);
    const list = LISTS.test(entry.page.path);
    if (earlier.length < (list ? MOST_FROM_A_LIST : 1)) kept.set(entry, score);
    else if (!list) {
      const help = (OTHER_SECTIONS * score) / earlier.length ** 2;
      kept.set(earlier[0], (kept.get(earlier[0]) ?? 0) + help);
    }
  }
  return bestFirst(kept)
    .filter(([, score], _, [best]) => score >= WEAKEST * best[1])
    .map(([entry]) => entry);
}

export function rank(typed: string, library: Library): Ranking {
  const query = parse(typed, library);
  const found: Ranking = {
    entries: [],
    terms: new Set(query.wants.flatMap((want) => want.wordings.flat())),
    query,
  };
  const ranked = byPage(scoreAll(library, found));
  const { week, text, wants, functions, code } = query;

  // What a query names outright comes first, or just after the best two if it may mean more.
  const weeks = library.entries.filter(({ anchor }) => week?.test(anchor));
  const lessons = library.entries.filter(({ weeks }) => week?.test(weeks ?? ""));
  const lectures = library.lectures.get(atoms(text).join()) ?? [];
  const before = code || (week && wants.length < 2) ? 0 : 2;
  const named = [...weeks, ...(code ? [] : lectures), ...functions];
  const all = [...ranked.slice(0, before), ...named, ...ranked, ...lessons];
  const seen = new Set<string>();
  found.entries = all.filter(({ page, anchor }) => {
    const place = LISTS.test(page.path) ? `${page.path}#${anchor}` : page.path;
    return !seen.has(place) && seen.add(place);
  });
  return found;
}
