// Outlines and rasters that cover a rectangle of the chart.

import { rasterImages } from "../raster.js";
import { moved, point, sketch } from "../sketch.js";

// As `EXTENT` in the kit's outlines.py.
const EXTENT = 2000;

/**
 * @typedef {ReturnType<typeof painter>} Painter
 * @typedef {import("../sketch.js").Sketch} Sketch
 */

/** @param {number[]} ring */
const pointsOf = (ring) =>
  Array.from({ length: ring.length / 2 }, (_, at) => [ring[2 * at], ring[2 * at + 1]]);

/** @type {(a: number[], b: number[]) => boolean} */
const alongEdge = (a, b) => [0, 1].some((axis) => a[axis] === b[axis] && a[axis] % EXTENT === 0);

/**
 * @param {Kit.Plane} plane
 * @param {import("../picture.js").Scales} scales
 */
function painter({ x, y }, scales) {
  const left = (/** @type {number} */ share) => scales.x.apply(x[0] + share * (x[1] - x[0]));
  const top = (/** @type {number} */ share) => scales.y.apply(y[1] + share * (y[0] - y[1]));
  const pixel = (/** @type {number[]} */ [across, down]) =>
    point(left(across / EXTENT), top(down / EXTENT));
  return {
    /** @type {(rings: number[][], paint: import("../sketch.js").Attributes) => Sketch} */
    area: (rings, paint) =>
      sketch("path", {
        ...paint,
        d: rings.map((ring) => `M${pointsOf(ring).map(pixel).join("L")}Z`).join(""),
      }),

    /**
     * The rings' lines, except along the rectangle's own edge.
     * @type {(rings: number[][], opacity: number) => Sketch}
     */
    borders(rings, opacity) {
      const steps = rings
        .map(pointsOf)
        .flatMap((points) =>
          [...points, points[0]].map(
            (each, at) => (at && !alongEdge(points[at - 1], each) ? "L" : "M") + pixel(each),
          ),
        );
      return sketch("path", {
        d: steps.join(""),
        fill: "none",
        stroke: "var(--ink)",
        "stroke-opacity": opacity,
        "stroke-linejoin": "round",
      });
    },

    /**
     * The outermost pixels' centres lie on the rectangle's edge, where the grid's points do.
     * @type {(raster: Kit.Raster, opacity: number) => Sketch}
     */
    shading(raster, opacity) {
      const [width, height] = [left(1) - left(0), top(1) - top(0)];
      const size = { width: Math.abs(width), height: Math.abs(height) };
      const view = {
        viewBox: `0.5 0.5 ${raster.width - 1} ${raster.height - 1}`,
        preserveAspectRatio: "none",
      };
      const transform = `${moved(left(0), top(0))} scale(${Math.sign(width)},${Math.sign(height)})`;
      const images = rasterImages(raster, { width: raster.width, height: raster.height });
      return sketch("g", { transform, opacity }, [sketch("svg", { ...size, ...view }, images)]);
    },
  };
}

/**
 * It does not glide: an outline's points have no identity.
 * @template {Kit.Plane} M
 * @param {(mark: M, paint: Painter) => import("../sketch.js").Part[]} draw
 * @returns {import("./shared.js").MarkKind<M>["draw"]}
 */
export const onPlane = (draw) => (mark, scales) =>
  sketch("g", { "data-still": true }, draw(mark, painter(mark, scales)));
