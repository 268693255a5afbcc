// Highlights the words that the address names, in the passage that it names.
import { fragmentId } from "../page/fragment.js";
import { onPage } from "../page/shown.js";
import { unfold } from "../page/unfold.js";
import { currentVisit } from "../page/visit.js";
import { markedWords } from "./address.js";
import { isEdge } from "./edges.js";

const NAME = "found";
const HEADINGS = "h1, h2, h3, h4, h5, h6";
const BLOCKS = `p, li, dd, dt, tr, pre, summary, ${HEADINGS}`;
const IN_A_DEMO = "pojmij-demo :not(.guide-step, .guide-step *)";
const NOT_TEXT = "nav, button, .katex, .meta-line, .sources, .card, [hidden]";

/** @type {(target: Element) => Range} a heading's passage, a question, or a term's paragraph */
function passageOf(target) {
  const range = new Range();
  range.selectNode(target.closest(`${BLOCKS}, details`) ?? target);
  if (target.matches(HEADINGS)) {
    const headings = [...document.querySelectorAll(`#tresc :is(${HEADINGS})`)];
    const next = headings
      .slice(headings.indexOf(target) + 1)
      .find((each) => !each.matches(`${IN_A_DEMO}, pojmij-cell *`));
    if (next) range.setEndBefore(next);
    else range.setEndAfter(target.parentElement ?? target);
  }
  return range;
}

/** @type {(passage: Range) => Map<Element, Text[]>} */
function textByBlock(passage) {
  const blocks = new Map();
  const walker = document.createTreeWalker(passage.commonAncestorContainer, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const block = node.parentElement?.closest(BLOCKS);
    if (!block || !passage.intersectsNode(node) || node.parentElement?.closest(NOT_TEXT)) continue;
    if (block.matches(IN_A_DEMO)) continue;
    if (!blocks.has(block)) blocks.set(block, []);
    blocks.get(block).push(node);
  }
  return blocks;
}

/** A phrase may run across a link or an emphasis. @type {(nodes: Text[], pattern: RegExp) => Range[]} */
function rangesIn(nodes, pattern) {
  /** @type {(offset: number) => [Text, number]} */
  const locate = (offset) => {
    let at = 0;
    while (offset > nodes[at].length) offset -= nodes[at++].length;
    return [nodes[at], offset];
  };
  const text = nodes.map((node) => node.data).join("");
  return [...text.matchAll(pattern)]
    .filter(({ 0: found, index }) => isEdge(text, index) && isEdge(text, index + found.length))
    .map(({ 0: found, index }) => {
      const range = new Range();
      const [node, offset] = locate(index + 1);
      range.setStart(node, offset - 1);
      range.setEnd(...locate(index + found.length));
      return range;
    });
}

/** @type {(ranges: Range[]) => number} the longest phrase counts most */
const weight = (ranges) =>
  [...new Set(ranges.map((range) => String(range).toLowerCase()))].reduce(
    (sum, each) => sum + each.length ** 2,
    0,
  );

/** @param {Range} range */
function reveal(range) {
  unfold(range.startContainer.parentElement);
  const { top, bottom } = range.getBoundingClientRect();
  if (top < 0 || bottom > innerHeight * 0.6) scrollBy(0, top - innerHeight / 3);
}

/** @param {boolean} [again] scroll, though the reader has been here */
export function highlightFound(again) {
  const words = markedWords();
  const target = document.getElementById(fragmentId() || "tresc");
  CSS.highlights?.delete(NAME);
  if (!words.length || !target || target.matches("pojmij-demo")) return;
  const escaped = words.map((each) => each.replace(/[^\p{L}\p{N}]/gu, "[^\\p{L}\\p{N}]+"));
  const pattern = new RegExp(escaped.join("|"), "giu");
  const found = [...textByBlock(passageOf(target)).values()].map((nodes) =>
    rangesIn(nodes, pattern),
  );
  CSS.highlights?.set(NAME, new Highlight(...found.flat()));
  const [best] = found.sort((one, other) => weight(other) - weight(one));
  // After Back or a reload, the page stays where the reader left it.
  const visit = currentVisit();
  if (!best?.length || (visit.recall(NAME) === location.hash && !again)) return;
  visit.keep(NAME, location.hash);
  const [longest] = best.sort((one, other) => String(other).length - String(one).length);
  // Navigation scrolls to the anchor first.
  requestAnimationFrame(() => reveal(longest));
}

export function enableHighlights() {
  const follow = () => highlightFound();
  addEventListener("hashchange", follow);
  onPage(follow);
}
