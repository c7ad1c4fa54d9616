// A piece of code that the reader can edit and run: a block, a scratch block or an exercise.
import { button, element } from "../dom";
import type { Draft } from "./draft";
import { say } from "./lesson";
import { loadBundle } from "./parts";
import type { Failure, Job, Step } from "./python";
import type { Report } from "./report";
import type * as Workbench from "./workbench";

export interface Task {
  root: HTMLElement;
  /** The row of buttons under the listing, which the editor replaces. */
  toolbar: HTMLElement;
  label: string;
  draft: Draft;
  /** What the button that opens the editor says. With none, there is no such button. */
  invitation?: string;
  steps(): Step[];
  /** Say whether `steps` would now avoid an error, so that the run should be made again. */
  recovers?(error: Failure): boolean;
  /** Everything that its result depends on. */
  inputs(): string;
  /** The same, for the output that the build put in the page. */
  built?: string;
  /** Buttons to follow the editor's own. */
  actions?: HTMLElement[];
  /** Say more about an error, such as where it arose. */
  explain?(error: Failure): (Node | string)[];
  /** Offered when the result is out of date. */
  rerun?(): void;
  exercise?: Job["exercise"];
  /** `code` is what was graded, which the reader may have changed since. */
  onVerdict?(report: Report, code: string): void;
  onClose?(): void;
}

export class Cell {
  /** The inputs of the latest run, while its result is the one in the page. */
  private ran?: string;
  private bench?: Workbench.Bench;
  private readonly status = element("span", { className: "ml-note", role: "status" });
  private readonly note = element("p", { className: "ml-outdated", hidden: true });
  private readonly opener = button("", () => this.open(true));

  constructor(readonly task: Task) {
    const { toolbar, draft, invitation = "", rerun } = task;
    this.opener.textContent = invitation;
    this.opener.classList.add("ml-open");
    if (invitation) toolbar.append(this.opener);
    toolbar.prepend(this.status);
    this.note.append(say(task.exercise ? "old_verdict" : "old_output"));
    if (rerun) this.note.append(button(say("rerun"), rerun));
    toolbar.after(draft.notice(), this.note);
    draft.watch(() => {
      // An edit acts on the blocks below, so it is never out of sight.
      if (draft.edited !== null && !this.isOpen) this.open(false);
    });
  }

  get isOpen(): boolean {
    return this.task.root.classList.contains("ml-editing");
  }

  get isOutdated(): boolean {
    const shown = this.ran ?? this.task.built;
    return shown !== undefined && shown !== this.task.inputs();
  }

  /** Mark the output if it is out of date. The built one returns when it is right again. */
  refresh(): void {
    if (this.isOutdated && this.task.inputs() === this.task.built && !this.bench?.isBusy()) {
      this.bench?.clear();
      this.ran = undefined;
    }
    this.task.root.classList.toggle("ml-live", this.ran !== undefined);
    this.task.root.classList.toggle("ml-stale", this.isOutdated);
    this.note.hidden = !this.isOutdated;
  }

  async open(focus: boolean, line?: number): Promise<void> {
    const bench = await this.load();
    if (!bench) return;
    if (!this.isOpen) this.task.toolbar.after(bench.editor());
    this.task.root.classList.add("ml-editing");
    if (focus) bench.focus(line);
  }

  close(): void {
    this.task.root.classList.remove("ml-editing");
    this.opener.focus();
    this.task.onClose?.();
  }

  /** Run it, whether or not its editor is open. Return whether it ran to its end. */
  async run(): Promise<boolean> {
    return (await (await this.load())?.run()) ?? false;
  }

  /** Note that the result in the page is, from now, that of the code as it stands. */
  startRun(): void {
    this.ran = this.task.inputs();
    this.refresh();
  }

  /** Remove the latest run's result. */
  discard(): void {
    this.bench?.clear();
    this.ran = undefined;
    this.refresh();
  }

  private async load(): Promise<Workbench.Bench | undefined> {
    if (this.bench) return this.bench;
    this.status.textContent = say("opening");
    const loaded = await loadBundle<typeof Workbench>("workbench").catch(() => undefined);
    this.status.textContent = loaded ? "" : say("download_failed");
    if (!loaded || this.bench) return this.bench;
    this.bench = loaded.create(this);
    this.note.after(this.bench.results);
    return this.bench;
  }
}
