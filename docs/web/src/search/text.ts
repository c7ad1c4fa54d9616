// Text as the terms that are indexed and asked for, whatever its script, case and endings.
import { stemmer } from "stemmer";

const DENSE_LETTERS = "\\p{sc=Han}\\p{sc=Hangul}\\p{sc=Hiragana}\\p{sc=Katakana}";
/** Scripts that pack a word into a letter or two, and whose queries may come with no spaces. */
export const DENSE = new RegExp(`[${DENSE_LETTERS}]`, "u");
/** A number, a run of dense letters, or a word of any other script. */
export const WORD = new RegExp(
  `\\d+\\.\\d+|[${DENSE_LETTERS}]+|[^${DENSE_LETTERS}\\p{P}\\p{S}\\p{Z}\\p{C}]+`,
  "gu",
);

export function fold(text: string): string {
  return text.normalize("NFKC").toLowerCase();
}

const GREEK: Record<string, string> = {
  α: "alpha",
  γ: "gamma",
  δ: "delta",
  ε: "epsilon",
  θ: "theta",
  λ: "lambda",
  μ: "mu",
  σ: "sigma",
};
const stems = new Map<string, string>();

/** Drop an English ending, in British or American spelling. Few keyboards have θ, so it is theta. */
function stem(word: string): string {
  const found =
    stems.get(word) ??
    GREEK[word[0]] ??
    stemmer(word.replace(/(?<=.{4})is(?=e[sdr]?$|ing$|ation)/, "iz"));
  stems.set(word, found);
  return found;
}

/** Stemmed words and single dense letters, in order: the same however a phrase is spaced. */
export function atoms(text: string): string[] {
  return (fold(text).match(WORD) ?? []).flatMap((word) =>
    DENSE.test(word) ? [...word] : stem(word),
  );
}

/** The keys of a Korean keyboard for Unicode's initials, vowels and finals, by their first code. */
const KEYS: [number, string][] = [
  [0x1100, "r r s e e f a q q t t d w w c z x v g"],
  [0x1161, "k o i o j p u p h hk ho hl y n nj np nl b m ml l"],
  [0x11a8, "r r rt s sw sg e f fr fa fq ft fx fv fg a q qt t t d w c z x v g"],
];
const KEY_OF = new Map(
  KEYS.flatMap(([first, keys]) => keys.split(" ").map((key, i) => [first + i, key] as const)),
);

/**
 * Spell Korean as the keys that type it. Then 경사학, on the way to 경사하강, is a start of it, and
 * rudtk, typed with the input method off, is 경사.
 */
export function keystrokes(text: string): string {
  return text.normalize("NFD").replace(/[ᄀ-ᇂ]/g, (jamo) => KEY_OF.get(jamo.charCodeAt(0)) ?? jamo);
}

/** The lists come from docs/i18n/<lang>/writing.yml. */
export interface SmallWords {
  fillers: string[];
  particles: string[];
  dividers: string[];
}

export class Tokenizer {
  private readonly known = new Map<string, string[]>();
  private readonly fillers: Set<string>;
  private readonly ending: RegExp;
  private readonly divider: RegExp;

  constructor({ fillers, particles, dividers }: SmallWords) {
    this.fillers = new Set([...fillers, ...particles]);
    this.ending = new RegExp(`(?<=..)(?:${particles.join("|")})$`);
    const unspaced = fillers.filter((word) => /^\p{sc=Han}{2,}$/u.test(word));
    const longestFirst = [...unspaced, ...dividers].sort((a, b) => b.length - a.length);
    this.divider = new RegExp(longestFirst.join("|") || " ");
  }

  /** The terms of one match of WORD. Dense scripts give each pair of letters, needing no dictionary. */
  ofWord(word: string): string[] {
    let terms = this.known.get(word);
    if (!terms) {
      terms = this.divide(fold(word));
      this.known.set(word, terms);
    }
    return terms;
  }

  of(text: string): string[] {
    const terms: string[] = [];
    for (const word of text.match(WORD) ?? []) terms.push(...this.ofWord(word));
    return terms;
  }

  private divide(word: string): string[] {
    if (this.fillers.has(word)) return [];
    // A reader's 32.0727338 finds the page's 32.07. Short whole numbers are everywhere.
    if (/^\d+\.\d+$/.test(word)) return [String(Number(Number(word).toPrecision(4)))];
    if (/^\d\d?$/.test(word)) return [];
    if (!DENSE.test(word)) return [stem(word)];
    const pairs: string[] = [];
    for (const run of word.replace(this.ending, "").split(this.divider)) {
      if (!run || this.fillers.has(run)) continue;
      for (let i = 0; i < Math.max(1, run.length - 1); i++) pairs.push(run.slice(i, i + 2));
    }
    return pairs;
  }
}
