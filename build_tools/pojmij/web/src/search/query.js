// Turns what was typed into terms: for each word, the site's words that stand for it.
import { formsOf, hasAccents } from "./polish.js";
import { correct } from "./spelling.js";
import { thesaurusOf } from "./synonyms.js";
import { isFrame, LINKS, STOP_WORDS } from "./wording.js";

const MOST_WORDS = 12;
const SHORTEST_PREFIX = 3;
const SHORTEST_ABBREVIATION = 4;
/** With fewer letters, a beginning may as well be another word: „gru” is not „grupa”. */
const SURE_BEGINNING = { names: 4, text: 6 };
const ROOT = { shortest: 6, longestEnding: 4 };
const WORTH = { completion: 0.6, sameRoot: 0.4 };

/**
 * @typedef {import("./store.js").Store} Store
 * @typedef {import("./store.js").Listing & {worth: number}} Match
 * @typedef {{text: Match[], names: Match[]}} Matches
 * @typedef {{word: string, start: number, end: number}} Word
 *
 * @typedef {object} Remarks
 * @property {string} [correction]
 * @property {boolean} [isBegun] the site has only longer words that begin so
 * @property {boolean} [isGuess] its matches may be other words than the reader meant
 *
 * @typedef {object} Role
 * @property {string} typed
 * @property {boolean} isOptional
 * @property {boolean} isBound whether it may make one name with the term before it
 *
 * @typedef {Word & Matches & Remarks & Role} Term
 */

/** @param {Store} store @param {string} word @returns {Promise<Matches>} */
async function inAnyForm(store, word) {
  const forms = [...formsOf(word)];
  const [text, names] = await Promise.all(
    [store.text, store.names].map(async (table) => {
      const found = await Promise.all(forms.map(([form]) => table.find(store.fold(form))));
      return forms.flatMap(([form, worth], at) =>
        found[at].filter((each) => hasAccents(each.word, form)).map((each) => ({ ...each, worth })),
      );
    }),
  );
  return { text, names };
}

/** @param {Matches} matches */
const isKnown = ({ text, names }) => text.length + names.length > 0;

/** Whether the site lacks the word itself. @param {Term} term */
export const isMissing = (term) => !isKnown(term) || !!term.isGuess;

/**
 * @param {Store} store
 * @param {"text" | "names"} place
 * @param {string} typed
 * @returns {Promise<Match[]>}
 */
async function completions(store, place, typed, worth = WORTH.completion) {
  const listings = await store[place].startingWith(store.fold(typed));
  // Names are also listed run together ("logloss"), which is no completion of their first word.
  const isRunOn = (/** @type {string} */ word) =>
    listings.some((each) => word.length > each.word.length + 2 && word.startsWith(each.word));
  return listings
    .filter(({ word }) => hasAccents(word, typed.toLowerCase()))
    .filter(({ word }) => place === "text" || !isRunOn(word))
    .map((each) => ({ ...each, worth }));
}

/**
 * A word that the site has in no form: a typo, or a distant relative of one that it has.
 * @type {(store: Store, word: string) => Promise<Matches & Remarks>}
 */
async function readUnknown(store, word) {
  const [thesaurus, correction] = await Promise.all([thesaurusOf(store), correct(store, word)]);
  if (thesaurus.has(word)) return { text: [], names: [] };
  if (correction) return { correction, ...(await inAnyForm(store, store.fold(correction))) };
  const root = word.slice(0, Math.max(ROOT.shortest, word.length - ROOT.longestEnding));
  const text = root === word ? [] : await completions(store, "text", root, WORTH.sameRoot);
  return { text, names: [], isGuess: true };
}

/** @type {(store: Store, word: string, typed: string, isUnfinished: boolean) => Promise<Matches & Remarks>} */
async function readWord(store, word, typed, isUnfinished) {
  const forms = await inAnyForm(store, word);
  // A short word that the site has is meant as it stands.
  if (isKnown(forms) && word.length < SHORTEST_ABBREVIATION) return forms;
  const isWhole = forms.text.some((match) => store.fold(match.word) === word);
  const mayGoOn =
    !isWhole && word.length >= (isUnfinished ? SHORTEST_PREFIX : SHORTEST_ABBREVIATION);
  const mayBeginName = mayGoOn || (isUnfinished && !forms.names.length);
  const [text, names] = await Promise.all([
    mayGoOn ? completions(store, "text", typed) : [],
    mayBeginName ? completions(store, "names", typed) : [],
  ]);
  const all = { text: [...forms.text, ...text], names: [...forms.names, ...names] };
  if (isKnown(forms)) return all;
  if (!isKnown(all)) return readUnknown(store, word);
  const isGuess = word.length < SURE_BEGINNING[names.length ? "names" : "text"];
  return { ...all, isBegun: true, isGuess };
}

/**
 * An identifier that the site has is one word: its `proba` is not „próba”.
 * @type {(store: Store, text: string) => Promise<Word[]>}
 */
async function split(store, text) {
  /** @type {Word[][]} */
  const groups = [];
  store
    .words(text)
    .slice(0, 3 * MOST_WORDS)
    .forEach((word, at, all) => {
      if (at && text.slice(all[at - 1].end, word.start) === "_")
        groups[groups.length - 1].push(word);
      else groups.push([word]);
    });
  const parts = groups.map(async (words) => {
    const word = words.map((each) => each.word).join("");
    const isOne = words.length > 1 && (await store.text.startingWith(word)).length;
    return isOne ? [{ word, start: words[0].start, end: words[words.length - 1].end }] : words;
  });
  return (await Promise.all(parts)).flat();
}

/**
 * A function word's letters may be a symbol: „test z”, "z-score", "test A/B".
 * @type {(text: string, word: Word) => boolean}
 */
function isTelling(text, { word, start, end }) {
  if (!STOP_WORDS.has(word)) return true;
  const isCapital =
    start > 0 && text !== text.toUpperCase() && /^\p{Lu}+$/u.test(text.slice(start, end));
  const isSymbol = word.length === 1 && /^(\W*$|[-/])/.test(text.slice(end));
  return isCapital || isSymbol;
}

/**
 * @param {Store} store
 * @param {string} text composed
 * @param {boolean} isTyped its last word may be unfinished
 * @returns {Promise<Term[]>}
 */
export async function readQuery(store, text, isTyped) {
  const all = await split(store, text);
  const telling = all.filter((word) => isTelling(text, word));
  const words = (telling.length ? telling : all).slice(0, MOST_WORDS);
  const gaps = words.map(({ start }, at) => text.slice(words[at - 1]?.end ?? 0, start).trim());
  const frames = words.map(({ word }, at) => isFrame(word, gaps[at + 1] === ""));
  const terms = words.map(async (each, at) => {
    const typed = text.slice(each.start, each.end);
    const isOptional = frames[at] && frames.includes(false);
    const isBound = at > 0 && (/^[-–_/]?$/.test(gaps[at]) || LINKS.has(gaps[at]));
    const isAbbreviated = gaps[at + 1] === "." && /^\p{L}{2,}$/u.test(typed);
    const names = isAbbreviated ? await completions(store, "names", typed) : [];
    const matches = names.length
      ? { names, text: await completions(store, "text", typed) } // „tw. Bayesa”
      : isOptional
        ? inAnyForm(store, each.word)
        : readWord(store, each.word, typed, isTyped && each.end === text.length);
    return { ...each, typed, isOptional, isBound, ...(await matches) };
  });
  return Promise.all(terms);
}

/** The text with its typos corrected. @type {(text: string, terms: Term[]) => string} */
export const corrected = (text, terms) =>
  terms.reduceRight(
    (rest, { correction, typed, start, end }) =>
      rest.slice(0, start) + (correction ?? typed) + rest.slice(end),
    text,
  );
