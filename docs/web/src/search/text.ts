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

const FINALS = "ᆨᆩᆫᆮᆯᆷᆸᆺᆻᆼᆽᆾᆿᇀᇁᇂ";
const INITIALS = "ᄀᄁᄂᄃᄅᄆᄇᄉᄊᄋᄌᄎᄏᄐᄑᄒ";

/** Spell Korean as its keystrokes, so that 경사학, on the way to 경사하강, is a start of it. */
export function keystrokes(text: string): string {
  return text.normalize("NFD").replace(/[ᆨ-ᇂ]/g, (last) => INITIALS[FINALS.indexOf(last)] ?? last);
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
