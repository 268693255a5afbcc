import { sketch } from "./sketch.js";

/**
 * One image, or one for each theme where its ink differs.
 * @param {Kit.Raster} raster
 * @param {import("./sketch.js").Attributes} place
 */
export function rasterImages({ png, night }, place) {
  /** @type {(data: string, opacity: string | null) => import("./sketch.js").Sketch} */
  const image = (data, opacity) =>
    sketch("image", {
      ...place,
      opacity,
      preserveAspectRatio: "none",
      href: `data:image/png;base64,${data}`,
    });
  return night ? [image(png, "var(--day)"), image(night, "var(--night)")] : [image(png, null)];
}
