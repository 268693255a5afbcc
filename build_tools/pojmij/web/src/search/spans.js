// Where a query's words stand in a text, and whether they stand together.
import { isEdge } from "./edges.js";
import { STOP_WORDS } from "./wording.js";

/** Characters. The words of a longer query are together within about a sentence. */
const NEAR = 160;
const JOINT = /[\s_'’„”"–/-]+/;
const MOST_WORDS_BETWEEN = 2;

/**
 * @typedef {import("./store.js").Store} Store
 * @typedef {import("./query.js").Term} Term
 * @typedef {{start: number, end: number, term: number}} Span
 * @typedef {{text: string, spans: Span[]}} Marked
 */

/** @type {(store: Store, terms: Term[]) => (text: string) => Marked} */
export function marker(store, terms) {
  const patterns = terms.map((term) => {
    const choices = [...term.names, ...term.text]
      .sort((one, other) => other.word.length - one.word.length)
      // The index lists "TF-IDF" as "tfidf" too, and the alias "log loss" as "logloss".
      .map((match) =>
        [...store.fold(match.word)].join(term.names.includes(match) ? "[-_'’ ]?" : "[-_'’]?"),
      );
    return new RegExp(choices.join("|") || "(?!)", "g");
  });
  return (text) => {
    const folded = store.foldOnce(text);
    const spans = patterns
      .flatMap((pattern, term) =>
        [...folded.matchAll(pattern)].map((match) => {
          return { start: match.index, end: match.index + match[0].length, term };
        }),
      )
      .filter(({ start, end }) => isEdge(text, start) && isEdge(text, end));
    return { text, spans: spans.sort((one, other) => one.start - other.start) };
  };
}

/** @type {(spans: Span[]) => Set<number>} */
export const termsIn = (spans) => new Set(spans.map((span) => span.term));

/**
 * Pairs of the query's words that read as a phrase: side by side in either order, or in the
 * query's order with function words between.
 * @type {(store: Store, marked: Marked) => [Span, Span][]}
 */
export function phrasesIn(store, { text, spans }) {
  return spans.slice(1).flatMap((span, at) => {
    const before = spans[at];
    if (span.term === before.term || span.start < before.end) return [];
    const between = text
      .slice(before.end, span.start)
      .split(JOINT, 2 + MOST_WORDS_BETWEEN + 1)
      .filter(Boolean);
    const allowed = span.term > before.term ? MOST_WORDS_BETWEEN : 0;
    const isPhrase =
      between.length <= allowed && between.every((word) => STOP_WORDS.has(store.fold(word)));
    return isPhrase ? [/** @type {[Span, Span]} */ ([before, span])] : [];
  });
}

/**
 * Runs of terms that may each be one name: „macierz pomyłek” and „próg” in „macierz pomyłek a próg”.
 * @type {(terms: Term[], wanted: number[]) => number[][]}
 */
export function runsOf(terms, wanted) {
  /** @type {number[][]} */
  const runs = [];
  for (const at of wanted) {
    if (terms[at].isBound && wanted.includes(at - 1)) runs[runs.length - 1].push(at);
    else runs.push([at]);
  }
  return runs;
}

/**
 * Whether a text speaks of the wanted terms as one thing: all are near, and each run shows a phrase.
 * @type {(store: Store, marked: Marked, runs: number[][]) => boolean}
 */
export function standTogether(store, { text, spans }, runs) {
  const wanted = runs.flat();
  return spans.some(({ start }, at) => {
    const near = spans.slice(at, at + NEAR).filter((span) => span.end <= start + NEAR);
    const present = termsIn(near);
    if (!wanted.every((term) => present.has(term))) return false;
    const phrases = phrasesIn(store, { text, spans: near });
    return runs.every(
      (run) =>
        phrases.filter((pair) => pair.every(({ term }) => run.includes(term))).length >=
        Math.floor(run.length / 2),
    );
  });
}

/** Whether the query has every word of a name. @type {(store: Store, name: Marked) => boolean} */
export function isAskedFor(store, { text, spans }) {
  const isFound = (/** @type {number} */ at) =>
    spans.some(({ start, end }) => start <= at && at < end);
  return (
    spans.length > 0 &&
    store.words(text).every(({ word, start }) => isFound(start) || STOP_WORDS.has(word))
  );
}

/**
 * The stretches to highlight: a phrase or an identifier is one.
 * @type {(marked: Marked) => {start: number, end: number}[]}
 */
export function stretches({ text, spans }) {
  /** @type {{start: number, end: number}[]} */
  const joined = [];
  for (const { start, end } of spans) {
    const last = joined.at(-1);
    if (last && /^[\s_-]?$/.test(text.slice(last.end, start))) last.end = Math.max(last.end, end);
    else joined.push({ start, end });
  }
  return joined;
}
