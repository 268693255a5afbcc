// A chart's grid, ticks and the names of its axes.
import { moved, sketch } from "../sketch.js";
import { FONT_SIZE, fitted, textAt, wrapped } from "../text.js";

const PADDING = 7;

/** @type {(axis: import("./frame.js").Axis, line: (tick: number | string) => import("../sketch.js").Attributes) => import("../sketch.js").Sketch} */
function grid({ isBand, names, ticks }, line) {
  const lines = isBand || names ? [] : ticks.map((tick) => sketch("line", line(tick)));
  return sketch("g", { stroke: "var(--grid)" }, lines);
}

/** @type {(frame: import("./frame.js").Frame, scales: import("../picture.js").Scales) => import("../sketch.js").Sketch} */
export function axes({ x, y, labelOffsets, wrapAt, cutAt }, scales) {
  const [left, right] = scales.x.range;
  const [top, bottom] = [Math.min(...scales.y.range), Math.max(...scales.y.range)];
  const [across, up] = [scales.x.apply, scales.y.apply];
  const below = x.ticks.map((tick, at) =>
    textAt(
      wrapAt ? wrapped(x.texts[at], wrapAt) : x.texts[at],
      across(tick),
      bottom + PADDING,
      true,
    ),
  );
  const beside = y.ticks.map((tick, at) =>
    textAt(
      y.isBand ? fitted(y.texts[at], cutAt, FONT_SIZE) : y.texts[at],
      left - PADDING,
      up(tick),
    ),
  );
  const underneath = { transform: moved((left + right) / 2, bottom + labelOffsets[0]) };
  const above = {
    transform: moved(left - labelOffsets[1], 3),
    y: "0.71em",
    "text-anchor": "start",
  };
  const look = { "data-still": true, fill: "var(--muted)", "font-variant": "tabular-nums" };
  return sketch("g", look, [
    !x.hidden && [
      grid(x, (tick) => ({ x1: across(tick), x2: across(tick), y1: top, y2: bottom })),
      sketch("g", {}, below),
      x.label && sketch("text", underneath, x.label),
    ],
    !y.hidden && [
      grid(y, (tick) => ({ x1: left, x2: right, y1: up(tick), y2: up(tick) })),
      sketch("g", { "text-anchor": "end" }, beside),
      y.label && sketch("text", above, y.label),
    ],
  ]);
}
