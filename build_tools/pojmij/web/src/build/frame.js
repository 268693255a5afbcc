// A demo's first frame as HTML, drawn by the same renderer as every later one.
import { parseHTML } from "linkedom";
import { h, svgElement } from "../dom.js";
import { drawPicture, sizeWithin } from "../render/picture.js";
import { typeset } from "../render/typeset.js";
import { layOutView } from "../render/view.js";
import { drawForm } from "./form.js";

// A picture's width on a phone and on a desktop. CSS shows one of the two drawings,
// until the browser redraws the picture at its real size.
const PHONE = 328;
const BESIDE_CONTROLS = 710;
const BESIDE_PAD = 490;
const DESKTOP = 810;
const PRINTED = 480;
// As `--tallest` in view.css.
const TALLEST_LEAD_ON_PHONE = 300;
const ROW_GAP = 24;
const THUMBNAIL_STYLE =
  "svg{--blue:#2b8ccf;--orange:#e07b1a;--green:#16a07a;--purple:#b569b0;--red:#dd5540;" +
  "--cyan:#2aa9c2;--gold:#bf9a1a;--rose:#e0609a;--brown:#a87a55;" +
  "--gray:#8b919c;--ink:#7d8491;--muted:#8b919c;--field:#8b919c;--accent:#2b8ccf;" +
  "--surface:transparent;--line:#8b919c66;--sunken:#e9e6e0;--day:1;--night:0}text{display:none}";

globalThis.document = parseHTML("<!doctype html><html><body></body></html>").document;

/** @param {import("../render/picture.js").Picture} item */
function thumbnail(item) {
  const bare =
    item.type === "chart"
      ? { ...item, x: { ...item.x, hidden: true }, y: { ...item.y, hidden: true } }
      : item;
  const size = sizeWithin({ ...bare, height: 180 }, { width: 320, height: 180 });
  const svg = drawPicture(bare, size).svg;
  svg.prepend(svgElement("style", {}, THUMBNAIL_STYLE));
  svg.setAttribute("xmlns", String(svg.namespaceURI));
  return svg.outerHTML.replaceAll("&nbsp;", " ");
}

/** @param {Kit.Piece[]} view */
function laidOut(view) {
  const container = h("div");
  const pictures = layOutView(container, view, (tex) => typeset(tex, { throwOnError: true }));
  return { container, pictures };
}

/** @type {(placed: import("../render/view.js").Placed, width: number) => import("../render/picture.js").Size} */
const sizeAcross = ({ item, columns }, width) =>
  sizeWithin(item, { width: (width + ROW_GAP) / columns - ROW_GAP, height: Infinity });

/**
 * A view as the HTML inside a `.view`, and its first picture.
 * @param {Kit.Piece[]} view
 */
export function drawView(view, desktop = DESKTOP) {
  const { container, pictures } = laidOut(view);
  for (const placed of pictures) {
    const { box, item, leads } = placed;
    const small = sizeWithin(item, {
      width: PHONE,
      height: leads ? TALLEST_LEAD_ON_PHONE : Infinity,
    });
    const large = sizeAcross(placed, desktop);
    const sizes =
      small.width === large.width && small.height === large.height ? [small] : [small, large];
    box.append(...sizes.map((size) => drawPicture(item, size).svg));
  }
  return { html: container.innerHTML, lead: pictures.at(0)?.item };
}

/**
 * A view's first picture in one drawing, for print and for readers without scripts.
 * @param {{view: Kit.Piece[]}} request
 */
export function figure({ view }) {
  const { container, pictures } = laidOut(view);
  const lead = container.querySelector("[data-lead]") ?? container.firstElementChild;
  for (const placed of pictures.filter(({ box }) => lead?.contains(box)))
    placed.box.append(drawPicture(placed.item, sizeAcross(placed, PRINTED)).svg);
  for (const node of container.querySelectorAll("button")) node.remove();
  for (const node of container.querySelectorAll("[data-lead]")) node.removeAttribute("data-lead");
  return lead?.outerHTML ?? "";
}

/** @param {Kit.DemoSpec["controls"]} controls */
function widthBeside(controls) {
  if (controls.some(({ kind }) => kind === "pad")) return BESIDE_PAD;
  return controls.length ? BESIDE_CONTROLS : DESKTOP;
}

/** @param {{spec: Kit.DemoSpec, view: Kit.Piece[]}} demo */
export async function frame({ spec, view }) {
  const { html, lead } = drawView(view, widthBeside(spec.controls));
  return {
    ...(await drawForm(spec, view)),
    view: html,
    thumbnail: lead ? thumbnail(lead) : "",
  };
}
