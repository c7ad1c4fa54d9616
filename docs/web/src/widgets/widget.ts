// Connects a figure to the card that docs/hooks/widgets wrote.
import { embedded } from "../dom";
import { decimal } from "./format";
import { argmin, range } from "./maths";
import { type Axis, type Palette, Plot } from "./plot";

interface Supplied<Data> {
  data: Data;
  words: Record<string, string>;
  colors: Palette;
  sliders: Record<string, number[]>;
}

/** The numbers to show, by name, and the name of the remark under them. */
export interface Reading {
  readouts: Record<string, string | number>;
  note?: string;
  /** What to write beside a slider, if not its value. */
  settings?: Record<string, string>;
}

/** Sets up its charts once, and returns what redraws them. It is told which control changed. */
export type Figure<Data> = (widget: Widget<Data>) => (changed?: string) => Reading;

const PLAY_MILLISECONDS = 60;

const nextTask = () => new Promise((resume) => setTimeout(resume));

export class Widget<Data> {
  readonly data: Data;
  readonly words: Record<string, string>;
  readonly sliders: Record<string, number[]>;
  private readonly colors: Palette;
  private readonly plots: Plot[] = [];
  private draw?: (changed?: string) => Reading;
  private timer = 0;

  constructor(private readonly root: HTMLElement) {
    const supplied = embedded<Supplied<Data>>(root, "ml-widget-data");
    this.data = supplied.data;
    this.words = supplied.words;
    this.sliders = supplied.sliders;
    this.colors = supplied.colors;
  }

  /** The reader is scrolling meanwhile, so each step has a task of its own. */
  async start(figure: Figure<Data>): Promise<void> {
    decimal(0); // the first number written loads the browser's formats
    await nextTask();
    this.draw = figure(this);
    await nextTask();
    this.update();
    for (const plot of this.plots) {
      await nextTask();
      plot.open();
      await nextTask();
      plot.refresh();
    }
    this.root.addEventListener("input", ({ target }) => {
      const { name } = target as HTMLInputElement;
      if (name === "steps") this.pause();
      this.update(name);
    });
    this.control("play")?.addEventListener("click", () =>
      this.timer ? this.pause() : this.play(),
    );
    new MutationObserver(() => {
      for (const plot of this.plots) plot.refresh();
    }).observe(document.body, { attributeFilter: ["data-md-color-scheme"] });
    this.root.querySelector("fieldset")?.removeAttribute("disabled");
    this.root.dataset.ready = "";
  }

  /** Take the card's next chart. An axis's label is the name of a word. */
  plot(x: Axis, y: Axis): Plot {
    const canvas = this.root.querySelectorAll("canvas")[this.plots.length];
    const plot = new Plot(canvas, x, y, this.words, this.colors);
    this.plots.push(plot);
    return plot;
  }

  /** An axis of a slider's positions, marked with its values. */
  axis(label: string): Axis {
    const values = this.sliders[label];
    const ticks = range(values.length);
    return { label, ticks, range: [0, values.length - 1], name: (k) => values[k] };
  }

  /** A slider's position among its values. */
  index(name: string): number {
    return this.control(name).valueAsNumber;
  }

  value(name: string): number {
    return this.sliders[name][this.index(name)];
  }

  checked(name: string): boolean {
    return this.control(name).checked;
  }

  /** Move sliders to their values nearest to these. */
  set(values: Record<string, number>): void {
    for (const [name, wanted] of Object.entries(values)) {
      const distances = this.sliders[name].map((value) => Math.abs(value - wanted));
      this.control(name).valueAsNumber = argmin(distances);
    }
    this.update();
  }

  onPress(name: string, action: () => void): void {
    this.control(name).addEventListener("click", () => {
      action();
      this.update();
    });
  }

  update(changed?: string): void {
    const reading = this.draw?.(changed);
    for (const cell of this.root.querySelectorAll<HTMLElement>("[data-readout]")) {
      const text = String(reading?.readouts[cell.dataset.readout ?? ""]);
      if (cell.textContent !== text) cell.textContent = text;
    }
    for (const note of this.root.querySelectorAll<HTMLElement>("[data-note]")) {
      note.classList.toggle("ml-shown", note.dataset.note === reading?.note);
    }
    for (const name of Object.keys(this.sliders)) {
      const text = reading?.settings?.[name] ?? decimal(this.value(name));
      this.control(name).setAttribute("aria-valuetext", text);
      this.control(name).previousElementSibling?.replaceChildren(text);
    }
  }

  private control(name: string): HTMLInputElement {
    return this.root.querySelector(`[name="${name}"]`) as HTMLInputElement;
  }

  /** Run the slider of steps to its end, starting over if it is there already. */
  private play(): void {
    const steps = this.control("steps");
    if (steps.value === steps.max) steps.value = "0";
    this.timer = setInterval(() => {
      steps.stepUp();
      if (steps.value === steps.max) this.pause();
      this.update();
    }, PLAY_MILLISECONDS);
    this.showPlaying();
  }

  private pause(): void {
    clearInterval(this.timer);
    this.timer = 0;
    this.showPlaying();
  }

  private showPlaying(): void {
    this.control("play").textContent = this.timer ? this.words.pause : this.words.play;
    // Otherwise a screen reader would read out every frame.
    this.root.querySelector("dl")?.setAttribute("aria-busy", String(this.timer !== 0));
  }
}
