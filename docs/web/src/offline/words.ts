import { type Blanks, filled } from "../practice/parts";
import { WORDS, type Words } from "./copy";
import { copy } from "./saving";

export const { lang } = document.documentElement;

export type Say = (key: string, blanks?: Blanks, language?: string) => string;

/** Fetch the texts of docs/i18n/<lang>/interface/offline.yml, which few visits need. */
export async function loadWords(): Promise<Say> {
  const words: Words = await (await fetch(new URL(WORDS, copy.top))).json();
  return (key, blanks = {}, language = lang) =>
    filled(words[language][key], blanks).replaceAll(" MB", "\u00a0MB");
}
