/** @type {Map<number, Intl.NumberFormat>} */
const formats = new Map();

/**
 * Decimal comma, a true minus sign, and at least `digits` decimals.
 * @param {number} value
 */
export function formatNumber(value, { percent = false, digits = 0 } = {}) {
  const options = { minimumFractionDigits: digits, maximumFractionDigits: 8 };
  const format = formats.get(digits) ?? new Intl.NumberFormat("pl", options);
  formats.set(digits, format);
  const text = format.format(Number((value * (percent ? 100 : 1)).toFixed(8)) + 0);
  return text.replace("-", "−") + (percent ? "%" : "");
}

/**
 * How many decimals it takes to write all of these.
 * @param {number[]} values
 */
export function decimals(values, percent = false) {
  /** @param {number} value */
  const count = (value) => formatNumber(value, { percent }).match(/,(\d+)/)?.[1].length ?? 0;
  return Math.max(0, ...values.map(count));
}
