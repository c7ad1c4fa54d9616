const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
// Making one takes far longer than using it.
const formats = new Map<number | undefined, Intl.NumberFormat>();

export function scientific(value: number, digits = 1): string {
  const [mantissa, exponent] = value.toExponential(digits).split("e");
  const power = String(Number(exponent)).replace(/./g, (digit) => SUPERSCRIPTS[+digit] ?? "⁻");
  return `${mantissa.replace("-", "−")} × 10${power}`;
}

/** Write a number with `digits` decimals, or with as many as it has. */
export function decimal(value: number, digits?: number): string {
  if (Math.abs(value) >= 1e7) return scientific(value);
  const places = { minimumFractionDigits: digits ?? 0, maximumFractionDigits: digits ?? 6 };
  const format = formats.get(digits) ?? new Intl.NumberFormat("en", places);
  formats.set(digits, format);
  return format.format(value).replace("-", "−");
}

export const percent = (share: number) => `${decimal(100 * share, 1)}%`;
