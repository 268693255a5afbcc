import { clickable } from "../paint.js";
import { rasterImages } from "../raster.js";
import { moved, sketch } from "../sketch.js";
import { fitted } from "../text.js";

const CAPTION = { height: 18, size: 11 };
const PHONE = 328;

/**
 * The rows, the gap between images, and the proportions of the tallest.
 * @param {Kit.ImagesPiece} item
 */
function gridOf({ rasters, columns, captions }) {
  return {
    rows: Math.ceil(rasters.length / columns),
    gap: columns > 8 ? 3 : 8,
    below: captions ? CAPTION.height : 0,
    tallness: Math.max(...rasters.map(({ width, height }) => height / width)),
  };
}

/** @type {(item: Kit.ImagesPiece, size: import("../picture.js").Size) => import("../sketch.js").Sketch[]} */
function draw(item, size) {
  const { columns, captions, selected, window } = item;
  const { rows, gap, below, tallness } = gridOf(item);
  const slot = { width: (size.width + gap) / columns, height: (size.height + gap) / rows };
  const width = Math.max(1, Math.min(slot.width - gap, (slot.height - gap - below) / tallness));
  return item.rasters.map((raster, at) => {
    const pixel = width / raster.width;
    const place = { width, height: pixel * raster.height };
    const x = (at % columns) * slot.width + (slot.width - gap - width) / 2;
    const y = Math.floor(at / columns) * slot.height;
    const rim =
      at === selected ? { stroke: "var(--accent)", "stroke-width": 3 } : { stroke: "var(--line)" };
    const [top, left, tall, wide] = window?.map((count) => count * pixel) ?? [];
    const caption = {
      x: width / 2,
      y: width * tallness + 13,
      "font-size": CAPTION.size,
      fill: at === selected ? "var(--ink)" : "var(--muted)",
    };
    return sketch("g", { transform: moved(x, y), ...clickable(item.sets, at) }, [
      sketch("rect", { ...place, fill: "var(--sunken)" }),
      rasterImages(raster, { ...place, style: pixel > 2 && "image-rendering:pixelated" }),
      sketch("rect", { ...place, ...rim, fill: "none", "data-rim": true }),
      window &&
        sketch("rect", {
          x: left,
          y: top,
          width: wide,
          height: tall,
          fill: "none",
          stroke: "var(--red)",
          "stroke-width": 2,
        }),
      captions && sketch("text", caption, fitted(captions[at], slot.width, CAPTION.size)),
    ]);
  });
}

/** @type {import("../picture.js").PictureKind<Kit.ImagesPiece>} */
export const images = {
  draw: (item, size) => ({ layers: [sketch("g", {}, draw(item, size))] }),
  keepsRatio: () => true,
  // Captions and gaps do not scale, so the proportions are a phone's.
  widest(item) {
    const { rows, gap, below, tallness } = gridOf(item);
    const tile = Math.min((PHONE + gap) / item.columns - gap, item.height / tallness);
    return Number(
      (
        (item.columns * (tile + gap) - gap) /
        (rows * (tile * tallness + below + gap) - gap)
      ).toFixed(3),
    );
  },
};
