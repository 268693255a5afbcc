import { sketch } from "../sketch.js";
import { across, stroke, strokeKey } from "./shared.js";

/** @type {import("./shared.js").MarkKind<Kit.RuleMark>} */
export const rule = {
  draw: (mark, scales) => sketch("g", {}, across(mark, scales, stroke(mark))),
  keys: strokeKey,
};
