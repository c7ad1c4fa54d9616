import { diagnose, type Fit, TEST1, TEST2 } from "../chips";
import { Field } from "../field";
import { decimal } from "../format";
import { classes, GUIDE, lines, rings } from "../layers";
import type { Examples, Point } from "../maths";
import type { Figure } from "../widget";

interface Data extends Examples {
  fits: (Fit & { support: number[]; weights: number[]; intercept: number })[][];
}

/** The kernel is a product of one factor for each axis, which a grid's row or column shares. */
function factors(landmarks: Point[], axis: number, spread: number): (at: number) => number[] {
  const known = new Map<number, number[]>();
  return (at) => {
    const found = known.get(at) ?? landmarks.map((l) => Math.exp(-((at - l[axis]) ** 2) / spread));
    known.set(at, found);
    return found;
  };
}

export default ((widget) => {
  const { points, fits } = widget.data;
  const plane = widget.plot(TEST1, TEST2);

  return () => {
    const fit = fits[widget.index("C")][widget.index("sigma")];
    const spread = 2 * widget.value("sigma") ** 2;
    const landmarks = fit.support.map((i) => points[i]);
    const [across, up] = [0, 1].map((axis) => factors(landmarks, axis, spread));
    const field = new Field(plane, ([x, y]) => {
      const [u, v] = [across(x), up(y)];
      let z = fit.intercept;
      for (let j = 0; j < u.length; j++) z += fit.weights[j] * u[j] * v[j];
      return z;
    });
    plane.draw(
      lines([...field.contour(-1), ...field.contour(1)], GUIDE),
      ...field.regions(),
      ...classes(widget.data),
      rings(landmarks),
    );
    return diagnose(fit, { support: landmarks.length, error: decimal(1 - fit.validation, 3) });
  };
}) satisfies Figure<Data>;
