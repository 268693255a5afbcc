const isLetter = (character = "") => /[\p{L}\p{N}]/u.test(character);
/** @type {(text: string, at: number) => boolean} */
const isHump = (text, at) => /^.\p{Lu}\p{Ll}|^\p{Ll}\p{Lu}/u.test(text.slice(at - 1, at + 2));

/**
 * Whether a match may begin or end here: at a word's edge, or at a hump of an identifier.
 * @type {(text: string, at: number) => boolean}
 */
export const isEdge = (text, at) =>
  !isLetter(text[at - 1]) || !isLetter(text[at]) || isHump(text, at);
