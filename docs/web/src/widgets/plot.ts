// One chart: Chart.js draws its axes, points and lines, and a plugin tints the areas under them.
import {
  Chart,
  type ChartDataset,
  LinearScale,
  LineElement,
  PointElement,
  type Scale,
  ScatterController,
} from "chart.js";
import { element } from "../dom";
import { decimal } from "./format";
import type { Area, Color, Layer, Marks } from "./layers";
import { clamp, type Interval, type Point } from "./maths";

Chart.register(ScatterController, LinearScale, LineElement, PointElement);

export type Palette = Record<Exclude<Color, "ink">, string>;

export interface Axis {
  label: string;
  range: Interval;
  /** Where the ticks go, if not at round numbers. */
  ticks?: number[];
  /** The number to write at a tick, if not its place on the axis. */
  name?: (tick: number) => number;
  /** For a diagram, which has no axes and takes their room. */
  hidden?: boolean;
}

// The room around the data. widgets.css adds the same, so that the data's area is always 5 : 4
// and a circle is round on axes whose ranges are in that ratio.
const MARGIN = { left: 56, right: 14, top: 10, bottom: 44 };

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

export class Plot {
  private chart?: Chart<"scatter">;
  private readonly frame: HTMLElement;
  private layers: Layer[] = [];

  constructor(
    private readonly canvas: HTMLCanvasElement,
    public x: Axis,
    public y: Axis,
    private readonly words: Record<string, string>,
    private readonly palette: Palette,
  ) {
    this.frame = canvas.parentElement as HTMLElement;
  }

  /** Set up the chart. Until then, what is drawn is only noted. */
  open(): void {
    Chart.defaults.font.family = getComputedStyle(this.canvas).fontFamily;
    this.chart = new Chart(this.canvas, {
      type: "scatter",
      data: { datasets: [] },
      options: {
        animation: false,
        events: [],
        maintainAspectRatio: false,
        scales: { x: { display: false }, y: { display: false } }, // until `refresh` sets them
        layout: { autoPadding: false, padding: { top: MARGIN.top, right: MARGIN.right } },
      },
      plugins: [
        { id: "areas", beforeDatasetsDraw: (chart) => this.tint(chart) },
        { id: "labels", afterDatasetsDraw: (chart) => this.write(chart) },
      ],
    });
  }

  /** Replace what the chart shows. Later layers lie on top. */
  draw(...layers: Layer[]): void {
    this.layers = layers;
    this.refresh();
  }

  /** Redraw, in the colours of the current theme. */
  refresh(): void {
    if (!this.chart) return;
    const ink = getComputedStyle(this.frame).color;
    this.chart.options.scales = {
      x: this.scale(this.x, ink, { height: MARGIN.bottom }),
      y: this.scale(this.y, ink, { width: MARGIN.left }),
    };
    const marks = this.layers.filter((layer) => "points" in layer);
    this.chart.data.datasets = marks.map((layer) => this.dataset(layer, ink)).reverse();
    this.chart.update();
  }

  /** Tell a screen reader what the chart shows now, where no readout does. */
  describe(text: string): void {
    this.canvas.setAttribute("aria-label", text);
  }

  /** Report clicks and taps. A swipe is neither, so it still scrolls the page. */
  onTap(action: (at: Point) => void): void {
    this.canvas.classList.add("ml-tappable");
    this.canvas.addEventListener("click", (event) => action(this.locate(event)));
  }

  /**
   * Add a point to drag, or to move by `step` with the arrow keys.
   * Returns what puts it in its place, or hides it if given none.
   */
  handle(label: string, step: Point, move: (to: Point) => void): (at?: Point) => void {
    const knob = element("button", { type: "button", className: "ml-handle", title: label });
    let place: Point = [0, 0];
    knob.setAttribute("aria-label", label);
    knob.onpointerdown = (event) => knob.setPointerCapture(event.pointerId);
    knob.onpointermove = (event) => {
      if (knob.hasPointerCapture(event.pointerId)) move(this.locate(event));
    };
    knob.onkeydown = (event) => {
      const arrow = ARROWS[event.key];
      if (!arrow || event.altKey || event.metaKey) return;
      event.preventDefault();
      move(this.inside([place[0] + arrow[0] * step[0], place[1] + arrow[1] * step[1]]));
    };
    this.frame.append(knob);

    const share = (value: number, [low, high]: Interval) => (value - low) / (high - low);
    return (at) => {
      knob.hidden = !at;
      place = at ?? place;
      const [across, down] = [share(place[0], this.x.range), 1 - share(place[1], this.y.range)];
      const { left, right, top, bottom } = MARGIN;
      knob.style.left = `calc(${left}px + (100% - ${left + right}px) * ${across})`;
      knob.style.top = `calc(${top}px + (100% - ${top + bottom}px) * ${down})`;
    };
  }

  private inside([x, y]: Point): Point {
    return [clamp(x, this.x.range), clamp(y, this.y.range)];
  }

  private locate({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.canvas.getBoundingClientRect();
    return this.inside([
      this.chart?.scales.x.getValueForPixel(clientX - left) ?? 0,
      this.chart?.scales.y.getValueForPixel(clientY - top) ?? 0,
    ]);
  }

  private scale(axis: Axis, ink: string, size: { width: number } | { height: number }) {
    const margins = { paddingLeft: 0, paddingRight: 0, paddingTop: 0, paddingBottom: 0 };
    return {
      type: "linear" as const,
      display: !axis.hidden,
      min: axis.range[0],
      max: axis.range[1],
      title: { display: true, text: this.words[axis.label], color: ink, padding: 1 },
      border: { color: this.palette.grey },
      grid: { color: `${this.palette.grey}22`, tickColor: this.palette.grey, tickLength: 4 },
      ticks: {
        color: ink,
        font: { size: 11 },
        includeBounds: false,
        maxRotation: 0,
        maxTicksLimit: 8,
        callback: (value: number | string) => decimal(axis.name?.(+value) ?? +value),
      },
      afterBuildTicks: (scale: Scale) => {
        if (axis.ticks) scale.ticks = axis.ticks.map((value) => ({ value }));
      },
      afterFit: (scale: Scale) => void Object.assign(scale, axis.hidden ? {} : size, margins),
    };
  }

  private dataset(marks: Marks, ink: string): ChartDataset<"scatter"> {
    const color = marks.color === "ink" ? ink : this.palette[marks.color];
    const opacity = Math.round(255 * (marks.opacity ?? 1)).toString(16);
    return {
      data: marks.points.map(([x, y]) => ({ x, y })),
      showLine: marks.width !== undefined,
      borderColor: color,
      borderWidth: marks.width,
      borderDash: marks.dashed ? [6, 4] : [],
      borderJoinStyle: "round",
      pointStyle: marks.marker,
      pointRotation: marks.rotation,
      pointRadius: marks.radius ?? 0,
      pointBorderWidth: marks.outline ?? 0,
      pointBorderColor: marks.outline ? color : "transparent",
      pointBackgroundColor: marks.outline ? "transparent" : marks.opacity ? color + opacity : color,
      clip: marks.width === undefined ? MARGIN.top : 0,
    };
  }

  private write({ ctx, scales }: Chart): void {
    const { color, fontFamily } = getComputedStyle(this.frame);
    ctx.save();
    ctx.fillStyle = color;
    ctx.font = `12px ${fontFamily}`;
    ctx.textAlign = "center";
    ctx.textBaseline = "middle";
    for (const { places, texts } of this.layers.filter((layer) => "texts" in layer)) {
      for (const [k, [x, y]] of places.entries()) {
        ctx.fillText(texts[k], scales.x.getPixelForValue(x), scales.y.getPixelForValue(y));
      }
    }
    ctx.restore();
  }

  private tint({ ctx, chartArea, scales }: Chart): void {
    for (const area of this.layers.filter((layer): layer is Area => "rings" in layer)) {
      ctx.save();
      ctx.beginPath();
      ctx.rect(chartArea.left, chartArea.top, chartArea.width, chartArea.height);
      ctx.clip();
      ctx.beginPath();
      for (const ring of area.rings) {
        for (const [k, [x, y]] of ring.entries()) {
          ctx[k ? "lineTo" : "moveTo"](scales.x.getPixelForValue(x), scales.y.getPixelForValue(y));
        }
      }
      ctx.globalAlpha = area.opacity;
      ctx.fillStyle = this.palette[area.color];
      ctx.fill("evenodd");
      ctx.restore();
    }
  }
}
