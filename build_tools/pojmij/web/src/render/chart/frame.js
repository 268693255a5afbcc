// All of a chart but its marks: scales, ticks and margins.
import { extent } from "d3-array";
import { scaleBand, scaleLinear, scaleLog } from "d3-scale";
import { decimals, formatNumber } from "../../format.js";
import { kindOf } from "../marks/index.js";
import { widthOf } from "../text.js";

const WIDEST_NAMES = 0.42;
// Bands keep to whole pixels, unless that leaves more than this many unused.
const MOST_UNUSED = 30;

/**
 * @typedef {Omit<Kit.AxisSpec, "ticks"> & {ends: number[], ticks: (number | string)[], texts: string[], isBand: boolean}} Axis
 * @typedef {ReturnType<typeof fitFrame>} Frame
 */

/** @type {(marks: Kit.Mark[], name: "x" | "y") => (number | string)[][]} */
function coordinates(marks, name) {
  return marks.flatMap((given) => {
    const mark = /** @type {Record<string, any>} */ (kindOf(given).reach?.(given) ?? given);
    const runsAlong = "base" in mark && mark.horizontal === (name === "x");
    const fields = [mark[name], mark[`${name}2`], runsAlong ? mark.base : null];
    return fields.map((field) => (Array.isArray(field) ? field : [field]));
  });
}

/**
 * The ends, the ticks and their labels, for an axis with room for about `room` ticks.
 * @type {(axis: Kit.AxisSpec, fields: (number | string)[][], room: number) => Axis}
 */
function resolveAxis(axis, fields, room) {
  const values = () => fields.flat().filter((value) => value != null);
  if (fields.some((field) => field.some((value) => typeof value === "string"))) {
    const names = [...new Set(values())];
    return { ...axis, ends: [], ticks: names, texts: names.map(String), isBand: true };
  }
  const [low = 0, high = 1] = axis.domain ?? extent(values(), Number);
  const fitted = low === high ? [low - 1, high + 1] : [low, high];
  const ruler = (axis.log ? scaleLog() : scaleLinear()).domain(axis.domain ?? fitted);
  if (!axis.domain) ruler.nice();
  let ticks = axis.ticks ?? ruler.ticks(Math.max(2, room));
  if (axis.log && !axis.ticks) {
    const powers = ticks.filter((tick) => Number.isInteger(Number(Math.log10(tick).toFixed(9))));
    ticks = powers.length > 1 ? powers : ticks;
  }
  const style = { percent: axis.percent, digits: axis.log ? 0 : decimals(ticks, axis.percent) };
  const texts = axis.names ?? ticks.map((tick) => formatNumber(tick, style));
  return { ...axis, ends: ruler.domain(), ticks, texts, isBand: false };
}

/**
 * @param {Kit.ChartPiece} item
 * @param {import("../picture.js").Size} size
 * @param {import("../picture.js").Size} inner how much of it the ticks may count on
 */
function fitFrame(item, { width, height }, inner = { width, height }) {
  const x = resolveAxis(item.x, coordinates(item.marks, "x"), Math.floor(inner.width / 90));
  const y = resolveAxis(item.y, coordinates(item.marks, "y"), Math.floor(inner.height / 60));
  const marginLeft = Math.round(
    Math.max(
      y.hidden ? 10 : Math.min(widthOf(y.texts) + 15, width * WIDEST_NAMES),
      x.hidden || x.isBand ? 0 : widthOf(x.texts.slice(0, 1)) / 2,
    ),
  );
  const marginRight = Math.round(
    x.hidden || x.isBand ? 10 : Math.max(12, widthOf(x.texts.slice(-1)) / 2 + 4),
  );
  const band = (width - marginLeft - marginRight) / x.ticks.length;
  const wraps = x.isBand && widthOf(x.texts) > band;
  const box = {
    width,
    height,
    marginLeft,
    marginRight,
    marginTop: y.label && !y.hidden ? 28 : 12,
    marginBottom: x.hidden ? 10 : 24 + (x.label ? 18 : 0) + (wraps ? 13 : 0),
  };
  return {
    x,
    y,
    box,
    labelOffsets: [box.marginBottom - 3, marginLeft - 3],
    wrapAt: wraps ? band : undefined,
    cutAt: width * WIDEST_NAMES - 8,
  };
}

/**
 * The axes' ends, and the pixels in a unit of each.
 * @param {Frame} frame
 */
function measure({ x, y, box }) {
  const lengths = [
    box.width - box.marginLeft - box.marginRight,
    box.height - box.marginTop - box.marginBottom,
  ];
  const domains = [x.ends, y.ends];
  const units = domains.map(([from, to], at) => lengths[at] / Math.abs(to - from));
  return { lengths, domains, shares: units.map((unit) => Math.min(...units) / unit) };
}

/**
 * For equal units, an axis that is fitted to the marks shows more, and one with given ends is
 * drawn shorter.
 * @type {(item: Kit.ChartPiece, size: import("../picture.js").Size) => Frame}
 */
export function resolveFrame(item, size) {
  const loose = fitFrame(item, size);
  if (!item.equal || loose.x.isBand || loose.y.isBand) return loose;
  const { domains, shares } = measure(loose);
  const [x, y] = [item.x, item.y].map((axis, at) => {
    const [from, to] = domains[at];
    const more = ((to - from) * (1 / shares[at] - 1)) / 2;
    return {
      ...axis,
      domain: axis.domain ?? /** @type {[number, number]} */ ([from - more, to + more]),
    };
  });
  const inner = {
    width: size.width * (item.x.domain ? shares[0] : 1),
    height: size.height * (item.y.domain ? shares[1] : 1),
  };
  const frame = fitFrame({ ...item, x, y }, size, inner);
  const { lengths, shares: used } = measure(frame);
  const [across, up] = lengths.map((length, at) => (length * (1 - used[at])) / 2);
  const { box } = frame;
  box.marginLeft += across;
  box.marginRight += across;
  box.marginBottom += 2 * up;
  return frame;
}

/** @type {(axis: Axis, range: [number, number]) => import("../picture.js").Scale} */
function scaleOf({ isBand, log, ends, ticks }, range) {
  if (!isBand) {
    const scale = (log ? scaleLog() : scaleLinear()).domain(ends).range(range).unknown(NaN);
    return { apply: /** @type {any} */ (scale), invert: scale.invert, range, band: 0 };
  }
  // Names run from the top down, as a list does.
  const scale = scaleBand(ticks, [Math.min(...range), Math.max(...range)]).padding(0.2);
  scale.round((scale.step() % 1) * (ticks.length + 0.2) <= MOST_UNUSED);
  const band = scale.bandwidth();
  return {
    apply: (name) => (scale(name ?? NaN) ?? NaN) + band / 2,
    invert: () => NaN,
    range,
    band,
  };
}

/** @type {(frame: Frame) => import("../picture.js").Scales} */
export const scalesOf = ({ x, y, box }) => ({
  x: scaleOf(x, [box.marginLeft, box.width - box.marginRight]),
  y: scaleOf(y, [box.height - box.marginBottom, box.marginTop]),
});
