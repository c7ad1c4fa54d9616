// Work out what a query asks for: words, glossary terms, a function, a week or an error.
import { codeKey, type Entry, type Library, type Meaning, type Term } from "./library";
import { atoms, DENSE, fold, keystrokes } from "./text";

/** One thing asked for. */
export interface Want {
  /** The ways to say it, each as indexed terms that must all be there. The first is as typed. */
  wordings: string[][];
  terms: Term[];
  weight?: number;
}

export interface Query {
  text: string;
  wants: Want[];
  /** Whether it is an error's message, in which the reader's own names and numbers mean nothing. */
  error: boolean;
  /** Matches the ids of the weeks that it names. */
  week?: RegExp;
  /** The API entries that it names, and whether it is written as code, so surely means them. */
  functions: Entry[];
  code: boolean;
}

const LONGEST = 240;
const LONGEST_NAME = 12;
const MOST_PAIRS = 40;
const RAISED = /\b\w{0,30}(?:Error|Warning|Exception): ?\S/g;
const PATH = /(?:[A-Za-z]:|~|\.+)?(?:[\\/][^\s\\/'"]+){2,}/g;

/** Of a traceback, keep the last error. A box of one line has turned its line ends into spaces. */
function essence(typed: string): { text: string; error: boolean } {
  const start = [...typed.matchAll(RAISED)].at(-1)?.index;
  if (start === undefined) return { text: typed.slice(0, LONGEST), error: false };
  const [line] = typed.slice(start, start + LONGEST).split("\n");
  return { text: line.replace(PATH, " "), error: true };
}

/** Take out of the text the first number that one of the patterns finds. */
function numbered(text: string, patterns: string[], library: Library): [string, number?] {
  const found = text.match(new RegExp(patterns.join("|")));
  const word = found?.slice(1).find(Boolean);
  if (!found || !word) return [text];
  const places = library.index.numerals.map((list) => list.split(" ").indexOf(word) + 1);
  return [text.replace(found[0], " "), Number(word) || Math.max(...places)];
}

function takeWeek(text: string, library: Library): [string, RegExp?] {
  const { week_number, course_number } = library.index;
  const [, course] = numbered(text, course_number, library);
  const [, week] = numbered(text, week_number, library);
  if (!week && !course) return [text];
  const edition = course ? "2022" : (text.match(/2011|2022/)?.[0] ?? "\\d+");
  const named = new RegExp([...week_number, ...course_number, "2011|2022"].join("|"), "g");
  const id = new RegExp(`\\b${edition}-${course ?? "\\d"}-${week ?? "\\d+"}\\b`);
  return [text.replace(named, " "), id];
}

function want(typed: string[], meanings: Meaning[], library: Library): Want {
  const others = meanings.flatMap(({ words }) => words.map((word) => library.tokenizer.of(word)));
  return { wordings: [typed, ...others], terms: meanings.flatMap(({ term }) => term ?? []) };
}

/** Find the names that the glossary or the synonyms know, the longest first, however spaced. */
function namesIn(text: string, library: Library): [string, Meaning[]][] {
  const parts = atoms(text);
  const found: [string, Meaning[]][] = [];
  for (let start = 0; start < parts.length; start++) {
    for (let end = Math.min(parts.length, start + LONGEST_NAME); end > start; end--) {
      const name = parts.slice(start, end).join("");
      const meanings = name[1] && library.meanings.get(keystrokes(name));
      if (!meanings) continue;
      found.push([name, meanings]);
      start = end - 1;
      break;
    }
  }
  return found;
}

/** The names that a whole query is the start of, or a slip away from. */
function guesses(text: string, library: Library): Meaning[] {
  const name = atoms(text).join("");
  const keys = keystrokes(name);
  if (name.length < (DENSE.test(name) ? 2 : 3)) return [];
  const begun = [...library.meanings.atPrefix(keys).values()].flat();
  if (begun.length) return begun;
  const long = keys.length >= (/\p{sc=Han}/u.test(keys) ? 4 : 7);
  const near = long ? library.meanings.fuzzyGet(keys, keys.length > 11 ? 2 : 1) : [];
  return [...near.values()].flatMap(([meanings]) => meanings);
}

function listWants(text: string, library: Library): Want[] {
  const terms = [...new Set(library.tokenizer.of(text))];
  const names = namesIn(text, library);
  if (terms.length === 1 && DENSE.test(terms[0]) && !terms[0][1]) {
    // A word of one letter, such as 熵, is indexed only in pairs.
    const holding = [...library.vocabulary.keys()].filter((pair) => pair.includes(terms[0]));
    const named = want(terms, library.meanings.get(keystrokes(terms[0])) ?? [], library);
    return [{ ...named, wordings: holding.slice(0, MOST_PAIRS).map((pair) => [pair]) }];
  }
  const within = (name: string) => terms.filter((term) => name.includes(term));
  const rest = terms.filter((term) => !names.some(([name]) => name.includes(term)));
  const guessed = rest.length ? guesses(text, library).filter(({ term }) => term) : [];
  if (guessed.length && guessed.length < 4) return [want(terms, guessed, library)];
  return [
    ...[...new Map(names)].map(([name, meanings]) => want(within(name), meanings, library)),
    ...rest.map((term) => want([term], [], library)),
  ];
}

function functionsIn(text: string, library: Library): Pick<Query, "functions" | "code"> {
  const asCode = /\w[._]\w|\w\(|[a-z][A-Z][a-z]|[A-Z]{2}[a-z]{2}/;
  for (const [name] of text.matchAll(/[A-Za-z][\w.]*\(?/g)) {
    const parts = name.replace("(", "").split(".");
    // KMeans.fit is inherited, and computeCost.m a file, so the last part may have to go.
    for (const shown of [name, parts.slice(0, -1).join(".")]) {
      const named = library.code.get(codeKey(shown.replace("(", "")));
      if (named && asCode.test(shown)) {
        const exact = named.filter(({ anchor }) => anchor.endsWith(shown));
        return { functions: [...exact, ...named], code: true };
      }
    }
  }
  return { functions: library.code.get(codeKey(text.trim())) ?? [], code: false };
}

export function parse(typed: string, library: Library): Query {
  const { text, error } = essence(typed);
  const folded = fold(text);
  if (error) {
    const terms = new Set(library.tokenizer.of(folded).filter((term) => !/^\d/.test(term)));
    const wants = [...terms].map((term) => want([term], [], library));
    // Any fault may be a ValueError or a TypeError, but other kinds say more than their wording.
    if (!/^(Value|Type)Error/.test(text)) wants[0].weight = 5;
    return { text, error, wants, functions: [], code: false };
  }
  const [unweeked, week] = takeWeek(folded, library);
  const [rest, exercise] = numbered(unweeked, library.index.exercise_number, library);
  const { functions, code } = functionsIn(text, library);
  // No lesson says computeCost, so the lessons are asked for our name of it.
  const ours = code
    ? functions[0].anchor.split(".").slice(-2).join(" ").replace("mlnotes", "")
    : "";
  const wants = listWants([rest, exercise && `ex${exercise}`, ours].join(" "), library);
  return { text, error, week, wants, functions, code };
}
