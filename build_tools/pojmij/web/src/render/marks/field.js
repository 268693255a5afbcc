import { colour, key } from "../paint.js";
import { sketch } from "../sketch.js";
import { onPlane } from "./plane.js";

/** @type {import("./shared.js").MarkKind<Kit.FieldMark>} */
export const field = {
  overhang: 0,
  draw: onPlane(({ raster, opacity, contours }, paint) => [
    paint.shading(raster, opacity),
    paint.borders(contours, contours.length > 3 ? 0.35 : 0.7),
  ]),
  keys({ label, tones }) {
    const opacities = tones.length > 1 ? [0.9, 0.35, 0.35, 0.9] : [0.15, 0.4, 0.65, 0.9];
    const steps = opacities.map((opacity, at) => {
      const fill = colour(tones[Math.floor((at * tones.length) / 4)]);
      return sketch("rect", { x: 4.5 * at - 9, y: -5, width: 4.5, height: 10, fill, opacity });
    });
    return key(label, "g", {}, steps);
  },
};
