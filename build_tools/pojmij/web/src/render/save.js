// Saves a picture as an SVG file that stands alone.
import { find, findAll, svgElement } from "../dom.js";
import { saveFile } from "../files.js";
import { KEY } from "./paint.js";

const LINE_HEIGHT = 18;
const MARGIN = 12;

/** @type {(caption: Element, at: number) => SVGElement} */
function captionLine(caption, at) {
  const sample = find(caption, "svg")?.cloneNode(true);
  const place = {
    x: sample ? KEY.width + 4 : 0,
    y: KEY.height - 1.5,
    "font-weight": !sample && 600,
  };
  return svgElement(
    "g",
    { transform: `translate(0,${at * LINE_HEIGHT})` },
    sample,
    svgElement("text", place, caption.textContent),
  );
}

/**
 * A picture as a file that stands alone: with its title, legend and the theme's colours.
 * @type {(figure: HTMLElement, name: string) => void}
 */
export function savePicture(figure, name) {
  const box = find(figure, ".chart-box");
  const captions = findAll(figure, "figcaption > *");
  const top = captions.length * LINE_HEIGHT;
  const width =
    Math.max(box.clientWidth, ...captions.map((caption) => caption.offsetWidth)) + 2 * MARGIN;
  const height = box.clientHeight + top + 2 * MARGIN;
  const drawings = findAll(box, ":scope > svg").map((svg) => svg.cloneNode(true));
  for (const drawing of drawings) drawing.setAttribute("overflow", "visible");
  const file = svgElement(
    "svg",
    {
      width,
      height,
      viewBox: `${-MARGIN} ${-MARGIN} ${width} ${height}`,
      "font-family": "Inter, sans-serif",
      "font-size": 13,
      color: "var(--ink)",
      fill: "var(--ink)",
    },
    svgElement("title", {}, box.getAttribute("aria-label")),
    svgElement("rect", { x: -MARGIN, y: -MARGIN, width, height, fill: "var(--surface)" }),
    captions.map(captionLine),
    svgElement("g", { transform: `translate(0,${top})` }, drawings),
  );
  const style = getComputedStyle(figure);
  const text = new XMLSerializer()
    .serializeToString(file)
    .replace(
      /="var\((--[\w-]+)\)"/g,
      (_, variable) => `="${style.getPropertyValue(variable).trim()}"`,
    );
  saveFile(`${name}.svg`, "image/svg+xml", text);
}
