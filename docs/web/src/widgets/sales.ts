// What the three figures of linear regression share.
import { Field } from "./field";
import { area, box, cross, dots, type Layer, line, lines } from "./layers";
import { centre, graph, type Point } from "./maths";
import type { Axis } from "./plot";

export interface Sales {
  points: Point[];
  best: Point;
}

export const SIZE: Axis = { label: "size", range: [0, 5] };
export const PRICE: Axis = { label: "price", range: [0, 900] };
export const THETA0: Axis = { label: "theta0", range: [-300, 330] };
export const THETA1: Axis = { label: "theta1", range: [-30, 310] };

export const h = (theta: Point, x: number) => theta[0] + theta[1] * x;

export function cost(theta: Point, points: Point[]): number {
  let total = 0;
  for (const point of points) total += (h(theta, point[0]) - point[1]) ** 2;
  return total / (2 * points.length);
}

export const cloud = (points: Point[]) => dots(points, { radius: 2, opacity: 0.4 });
export const hypothesis = (theta: Point) => line(graph((x) => h(theta, x), SIZE.range, 1));

/** The contours of J, darker towards the minimum. */
export function bowl(axes: { x: Axis; y: Axis }, { points, best }: Sales): Layer[] {
  // The square in J, multiplied out, needs five means and no pass over the points for each θ.
  const [x, y] = centre(points);
  const [xx, xy] = centre(points.map(([x, y]) => [x * x, x * y]));
  const yy = 2 * cost([0, 0], points);
  const field = new Field(
    axes,
    ([a, b]) => (a * a + b * b * xx + yy) / 2 + a * b * x - a * y - b * xy,
  );
  const levels = [4000, 6000, 15000, 40000, 90000].map((level) => field.contour(level));
  return [
    ...levels.map((above) => area([box(axes.x.range, axes.y.range), ...above], "blue", 0.08)),
    lines(levels.flat(), { color: "grey", width: 1 }),
    cross(best),
  ];
}
