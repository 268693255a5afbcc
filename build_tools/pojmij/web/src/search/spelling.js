// Corrects one typo. A short word is one letter away from many others, so it gets less licence.
import { inflections } from "./polish.js";

const ALPHABET = [..."abcdefghijklmnopqrstuvwxyz"];
const KEY_ROWS = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
const SOUND_ALIKE = ["ou", "iy", "ij", "ck", "vw", "sz", "ae"];
const LONGEST = 30;
/** An edit this near the end, inflected again, would make any word of any other. */
const ENDING = 4;
const SHORTEST_STEM = 6;

/** @typedef {{kind: string, at: number, edit: string}} Edit */

/**
 * Kinds of typo, the likeliest first, with the shortest typed word in which each is corrected: to
 * a word of a name, and to a word of the text.
 * @type {Record<string, Record<string, number>>}
 */
const SHORTEST = {
  swap: { names: 4, text: 5 },
  slip: { names: 4, text: 6 }, // a missing or doubled letter, a neighbouring key, a like sound
  stray: { names: 5, text: 7 },
  exchange: { names: 8, text: 10 }, // of two letters around a third: „regulazyracja”
  initial: { names: 7, text: 8 },
  inflected: { names: 7, text: 9 }, // a typo in a form that the site lacks
};

/** @type {(one: string, other: string) => boolean} */
function areConfusable(one, other) {
  const [[row, column], [otherRow, otherColumn]] = [one, other].map((letter) => {
    const row = KEY_ROWS.findIndex((keys) => keys.includes(letter));
    return [row, KEY_ROWS[row]?.indexOf(letter) + row / 2];
  });
  const adjacent = Math.abs(row - otherRow) <= 1 && Math.abs(column - otherColumn) <= 1;
  return adjacent || SOUND_ALIKE.includes([one, other].sort().join(""));
}

/**
 * @param {string} word
 * @returns {Generator<Edit>} everything one edit away
 */
function* edits(word) {
  for (let at = 0; at <= word.length; at++) {
    const [before, here, after] = [word.slice(0, at), word.charAt(at), word.slice(at + 1)];
    /** @type {(isSlip: boolean, edit: string) => Edit} */
    const made = (isSlip, edit) => ({ kind: isSlip ? "slip" : at ? "stray" : "initial", at, edit });
    for (const letter of ALPHABET) yield made(at > 0, before + letter + here + after);
    if (!here) return;
    for (const letter of ALPHABET) yield made(areConfusable(here, letter), before + letter + after);
    const isBrushed = [before.at(-1), after[0]].some((each) => each && areConfusable(here, each));
    yield made(isBrushed, before + after);
    yield { kind: "swap", at, edit: before + after.slice(0, 1) + here + after.slice(1) };
    if (after[1]) {
      yield { kind: "exchange", at, edit: before + after[1] + after[0] + here + after.slice(2) };
    }
  }
}

/**
 * The forms of each edit that a known word begins like. Inflecting all would take a tenth of a second.
 * @type {(word: string, all: Edit[], known: string[]) => string[]}
 */
function inflectedEdits(word, all, known) {
  const beginnings = new Set(known.map((each) => each.slice(0, SHORTEST_STEM)));
  return all
    .filter(({ kind, at }) => kind !== "initial" && at < word.length - ENDING)
    .filter(({ edit }) => beginnings.has(edit.slice(0, SHORTEST_STEM)))
    .flatMap(({ edit }) => {
      const stem = edit.slice(0, Math.max(SHORTEST_STEM, edit.length - ENDING));
      return inflections(edit).filter((form) => form.startsWith(stem));
    });
}

/**
 * @param {import("./store.js").Store} store
 * @param {string} word folded, and not on the site in any form
 * @returns {Promise<string | undefined>} a word of the site
 */
export async function correct(store, word) {
  if (word.length < SHORTEST.swap.names || word.length > LONGEST || /\d/.test(word)) return;
  const byFolded = (/** @type {string[]} */ words) =>
    new Map(words.map((each) => [store.fold(each), each]));
  const [[names, text], nearby] = await Promise.all([
    store.file(store.entry.spelling, (lists) => [lists.names, lists.text].map(byFolded)),
    store.text.around(word),
  ]);
  /** @type {Record<string, (form: string) => string | undefined>} */
  const lookUp = {
    names: (form) => names.get(form),
    text: (form) => text.get(form) ?? nearby.get(form)?.[0].word,
  };
  const all = [...edits(word)];
  for (const [kind, shortest] of Object.entries(SHORTEST)) {
    if (word.length < shortest.names) continue;
    const forms =
      kind === "inflected"
        ? inflectedEdits(word, all, [...names.keys(), ...text.keys(), ...nearby.keys()])
        : all.filter((each) => each.kind === kind).map(({ edit }) => edit);
    for (const [place, known] of Object.entries(lookUp)) {
      const found = word.length >= shortest[place] && forms.map(known).find(Boolean);
      if (found) return found;
    }
  }
}
