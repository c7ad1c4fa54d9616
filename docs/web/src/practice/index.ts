// The page's notebook and exercises. The editor and Python load when asked for.
import type { Block } from "../blocks";
import { setUpExercises } from "./exercise";
import { keepFocusWithin } from "./focus";
import { setUpHeader } from "./header";
import { lesson } from "./lesson";
import { setUpNotebook } from "./notebook";

export function setUpPractice(blocks: Block[]): void {
  if (!lesson.page) return; // the 404 page
  keepFocusWithin(document.querySelector("article") as HTMLElement);
  const drafts = setUpExercises();
  setUpHeader(setUpNotebook(blocks), drafts);
}
