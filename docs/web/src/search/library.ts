// What docs/hooks/assets/search writes, made ready to search.
import MiniSearch from "minisearch";
import SearchableMap from "minisearch/SearchableMap";
import { atoms, DENSE, keystrokes, type SmallWords, Tokenizer } from "./text";

export interface Section {
  anchor: string;
  heading: string;
  text?: string;
  /** Code and small print. */
  aside?: string;
  output?: string;
  /** The lectures that it covers, or the course's names for a function. */
  titles?: string;
  /** These two are on a page's first section alone. Weeks are written edition-course-week. */
  description?: string;
  weeks?: string;
}

export interface Page {
  path: string;
  url: string;
  chapter: string;
  /** The first one's heading is the page's title. */
  sections: Section[];
}

export interface Term {
  /** In the reader's language, the recommended one first. */
  names: string[];
  foreign: string[];
  definition: string;
  lessons: string[];
}

export interface Index extends SmallWords {
  pages: Page[];
  terms: Term[];
  /** The package's errors: the page and the anchor that each leads to, and its text. */
  messages: [string, string, string][];
  courseNames: Record<string, string>;
  synonyms: string[];
  week_number: string[];
  course_number: string[];
  exercise_number: string[];
  numerals: string[];
}

export interface Entry extends Section {
  id: number;
  page: Page;
  title: string;
  /** Addresses are English in every language, so their words serve an English query. */
  address: string;
  message?: string;
}

/** What a name in a query also stands for. Everyday synonyms have no term. */
export interface Meaning {
  words: string[];
  term?: Term;
}

export interface Library {
  index: Index;
  tokenizer: Tokenizer;
  entries: Entry[];
  engine: MiniSearch<Entry>;
  /** Every indexed term, and its key in the engine. */
  vocabulary: Map<string, string>;
  /** Those terms, run together. */
  letters: string;
  /** By the keystrokes of their atoms. */
  meanings: SearchableMap<Meaning[]>;
  /** The API's entries, by the `codeKey` of each name that they go by. */
  code: Map<string, Entry[]>;
  /** The sections that cover each lecture, by the atoms of its title. */
  lectures: Map<string, Entry[]>;
}

/** The fields of an entry, and what a word in each is worth. */
export const WORTH = {
  title: 1.5,
  heading: 2.5,
  titles: 1.5,
  description: 1,
  address: 0.7,
  text: 1,
  output: 0.7,
  message: 1,
  aside: 0.4,
};

/** The short fields, which take a fifth of the time to index. */
export const OUTLINE = ["title", "heading", "titles", "description", "address"];

export function codeKey(name: string): string {
  return name.toLowerCase().replaceAll("_", "");
}

function file<Value>(
  map: { get(key: string): Value[] | undefined; set(key: string, values: Value[]): unknown },
  key: string,
  value: Value,
): void {
  map.set(key, [...new Set([...(map.get(key) ?? []), value])]);
}

/** A heading that only groups others is no place to be sent to. */
function tellsSomething({ anchor, heading, ...rest }: Section): boolean {
  return anchor.startsWith("mlnotes.") || Object.keys(rest).length > 0;
}

function listEntries({ pages, messages, courseNames }: Index): Entry[] {
  const sections = pages.flatMap((page) =>
    page.sections.filter(tellsSomething).map((section) => ({
      titles: courseNames[section.anchor.replace("mlnotes.", "")],
      ...section,
      page,
      title: `${page.chapter} ${page.sections[0].heading}`,
      address: section.anchor || page.path.replace(/\.md$/, ""),
    })),
  );
  const errors = messages.flatMap(([path, anchor, message]) => {
    const page = pages.find((page) => page.path === path);
    return page ? [{ page, anchor, message, heading: "", title: "", address: "" }] : [];
  });
  return [...sections, ...errors].map((entry, id) => ({ ...entry, id }));
}

export async function prepare(index: Index, fields: string[]): Promise<Library> {
  const tokenizer = new Tokenizer(index);
  const entries = listEntries(index);
  const vocabulary = new Map<string, string>();
  // MiniSearch's tree is slow where thousands of letters branch, so dense terms go by a number.
  const processTerm = (term: string) => {
    if (!vocabulary.has(term)) {
      vocabulary.set(term, DENSE.test(term) ? `#${vocabulary.size.toString(8)}` : term);
    }
    return vocabulary.get(term);
  };
  const engine = new MiniSearch<Entry>({
    fields,
    tokenize: (text) => tokenizer.of(text),
    processTerm,
    searchOptions: {
      boost: WORTH,
      tokenize: (term) => [term],
      processTerm: (term) => vocabulary.get(term) ?? term,
    },
  });
  await engine.addAllAsync(entries, { chunkSize: 100 });

  const meanings = new SearchableMap<Meaning[]>();
  const learn = (names: string[], meaning: Meaning) => {
    for (const name of names) file(meanings, keystrokes(atoms(name).join("")), meaning);
  };
  for (const term of index.terms) {
    learn([...term.names, ...term.foreign], { words: [term.names[0]], term });
  }
  for (const words of index.synonyms.map((group) => group.split("/"))) learn(words, { words });

  const code = new Map<string, Entry[]>();
  for (const entry of entries.filter((e) => e.anchor.startsWith("mlnotes.") && !e.message)) {
    const endings = entry.anchor.split(".").map((_, start, parts) => parts.slice(start).join("."));
    for (const name of [...endings, ...(entry.titles?.split(" ") ?? [])]) {
      file(code, codeKey(name), entry);
    }
  }
  const letters = [...vocabulary.keys()].join("");
  const lectures = new Map<string, Entry[]>();
  for (const entry of entries) {
    for (const title of entry.titles?.split(" · ") ?? [])
      file(lectures, atoms(title).join(), entry);
  }
  return { index, tokenizer, entries, engine, vocabulary, letters, meanings, code, lectures };
}
