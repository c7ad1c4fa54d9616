// A lesson's own quizzes and problems.
import { button, element } from "../dom";
import { watchNotation } from "../notation";
import { ask } from "./bank";
import { Card } from "./card";
import { setUpHandout } from "./handout";
import { phrase } from "./words";

function setUp(root: HTMLFormElement): void {
  const holder = element("div");
  let card = new Card(root, 0);
  const status = element("span", { className: "ml-item-state" });
  const more = button(phrase("new_numbers"), async () => {
    // Not sooner: moving a card has the whole lesson styled again.
    if (!holder.isConnected) {
      root.replaceWith(holder);
      holder.append(root);
      more.focus();
    }
    try {
      card = await ask({ kind: "problem", id: root.dataset.id ?? "" }, holder);
    } catch {
      status.textContent = phrase("not_fetched");
      return;
    }
    card.actions.append(more, status);
    showState();
    card.root.tabIndex = -1;
    card.root.focus(); // a screen reader starts from the new question
  });

  function showState(): void {
    const { state } = card.record;
    const key = state === "done" ? "solved" : "tried";
    status.dataset.state = state;
    status.textContent = state === "untouched" ? "" : phrase(key);
  }

  card.actions.append(...(root.dataset.kind === "problem" ? [more] : []), status);
  card.record.watch(() => {
    card.restore();
    showState();
  });
}

export function setUpItems(): void {
  watchNotation((notation) => document.body.classList.toggle("ml-wb", notation === "wb"));
  for (const root of document.querySelectorAll<HTMLFormElement>(".ml-item")) setUp(root);
  setUpHandout();
}
