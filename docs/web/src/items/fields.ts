// The two ways to answer a card: by choosing and by typing.
import { button, element } from "../dom";
import { type Marking, mark } from "./marking";
import { phrase } from "./words";

/** An answer that counts. */
export interface Response {
  right: boolean;
  /** A choice's key, or the typed text. */
  given: string;
  /** The `data-cause` of the element that explains it. */
  cause?: string;
  mistake?: string;
  /** A sentence to add to the verdict. */
  remark?: string;
  /** It is the answer, rounded too far. */
  imprecise?: boolean;
}

export interface Field {
  /** Return the response, or else why there is none to count. */
  read(): Response | string;
  entered(): string;
  /** Put an earlier answer back, and say whether it still fits. */
  restore(given: string): boolean;
  lock(locked: boolean): void;
}

function choosing(card: HTMLElement): Field {
  const radios = [...card.querySelectorAll<HTMLInputElement>(".ml-choice input")];
  return {
    read() {
      const chosen = radios.find((radio) => radio.checked);
      if (!chosen) return phrase("pick_one");
      return { right: "right" in chosen.dataset, given: chosen.value, cause: chosen.value };
    },
    entered: () => radios.find((radio) => radio.checked)?.value ?? "",
    restore(given) {
      for (const radio of radios) radio.checked = radio.value === given;
      return radios.some((radio) => radio.checked);
    },
    lock(locked) {
      for (const radio of radios) radio.disabled = locked && !radio.checked;
    },
  };
}

/** Return the keys that a phone's number pad lacks. */
function extraKeys(input: HTMLInputElement, { form }: Marking): HTMLElement {
  const signs = { number: "−/", share: "/%", vector: "−/,", shape: "×" }[form];
  const keys = [...signs].map((sign) => {
    const key = button(sign, () => {
      if (input.readOnly) return;
      const [start, end] = [input.selectionStart ?? 0, input.selectionEnd ?? 0];
      input.setRangeText(sign === "," ? ", " : sign, start, end, "end");
      input.dispatchEvent(new Event("input", { bubbles: true }));
      input.focus();
    });
    key.ariaLabel = phrase("insert", { sign });
    key.onmousedown = (event) => event.preventDefault(); // or the keyboard would close
    return key;
  });
  return element("span", { className: "ml-signs" }, ...keys);
}

function typing(line: HTMLElement): Field {
  const marking: Marking = JSON.parse(line.dataset.marking ?? "");
  const input = element("input", {
    type: "text",
    inputMode: "decimal",
    enterKeyHint: "done",
    autocapitalize: "off",
    spellcheck: false,
    maxLength: 70, // what the store keeps whole
  });
  input.onkeydown = (event) => {
    // This Enter ends an input method's composition. Safari says so only by the code 229.
    if (event.key === "Enter" && (event.isComposing || event.keyCode === 229)) {
      event.preventDefault();
    }
  };
  line.querySelector("label")?.append(input);
  line.append(extraKeys(input, marking));
  return {
    read() {
      const given = input.value.trim();
      const { verdict, value = [], mistake } = mark(given, marking);
      const count = marking.answer.length;
      if (verdict === "unreadable") return phrase(`not_${marking.form}`, { count });
      const read = value.map((x) => Number(x.toPrecision(6))).join(", ");
      const digits = given.replaceAll("−", "-").match(/-?\d*\.?\d+/g);
      const obvious = String(digits?.map(Number)) === String(value);
      const remark = obvious ? "" : phrase("read_as", { value: read.replaceAll("-", "−") });
      const [right, imprecise] = [verdict === "right", verdict === "imprecise"];
      return { right, given, cause: mistake, mistake, remark, imprecise };
    },
    entered: () => input.value,
    restore(given) {
      input.value = given;
      return true;
    },
    lock(locked) {
      input.readOnly = locked;
    },
  };
}

export function fieldOf(card: HTMLElement): Field {
  const line = card.querySelector<HTMLElement>(".ml-answer");
  return line ? typing(line) : choosing(card);
}
