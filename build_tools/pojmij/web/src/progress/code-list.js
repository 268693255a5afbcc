// The reader's saved code on `postepy/`, also that of cells which no longer exist.
import { find, findAll, h } from "../dom.js";
import { saveFile } from "../files.js";
import { warnUnless } from "./notice.js";
import { snippetsOf, spareSlot } from "./snippets.js";
import { edits, writeAll } from "./storage.js";

/** @typedef {import("./snippets.js").Snippet} Snippet */

/** @type {(label: string, action: () => unknown) => HTMLElement} */
function button(label, action) {
  const element = h("button", { type: "button", class: "button" }, label);
  element.addEventListener("click", action);
  return element;
}

/** @type {(spare: Snippet, all: Snippet[]) => void} the version in use becomes the spare one */
function use(spare, all) {
  const current = all.find(({ home, isSpare }) => home === spare.home && !isSpare);
  /** @type {import("./storage.js").Change[]} */
  const changes = [[edits, spare.slot, undefined]];
  if (current) {
    changes.push([edits, spareSlot(spare.home), current.fitted], [edits, current.slot, undefined]);
  }
  warnUnless(writeAll([...changes, [edits, spare.home, spare.fitted]]));
}

/** @type {(snippet: Snippet, all: Snippet[]) => HTMLElement} */
function fold(snippet, all) {
  const { slot, record, title, href, isSpare } = snippet;
  const remark = !href ? "już go nie ma na stronie" : isSpare ? "druga wersja" : "";
  const remove = () =>
    confirm(`Usunąć ten kod bezpowrotnie?\n${title}`) && edits.write(slot, undefined);
  return h(
    "details",
    { "data-slot": slot },
    h("summary", {}, h("strong", {}, title), remark && h("span", {}, remark)),
    h("pre", { tabindex: 0, translate: "no" }, record.code),
    h(
      "p",
      { class: "progress-actions" },
      href && !isSpare && h("a", { class: "button", href }, "Otwórz w artykule"),
      href && isSpare && button("Użyj tej wersji", () => use(snippet, all)),
      button("Pobierz", () => saveFile("kod.py", "text/x-python", record.code)),
      button("Usuń", remove),
    ),
  );
}

/** @type {WeakMap<HTMLElement, string>} */
const drawn = new WeakMap();

/** @type {(section: HTMLElement, course: import("./course.js").Course) => void} */
export function showCode(section, course) {
  const records = edits.entries();
  if (drawn.get(section) === JSON.stringify(records)) return;
  drawn.set(section, JSON.stringify(records));
  const all = snippetsOf(records, course).sort((a, b) => a.title.localeCompare(b.title, "pl"));
  const open = new Set(findAll(section, "[open]").map(({ dataset }) => dataset.slot));
  const hadFocus = section.contains(document.activeElement);
  const folds = all.map((snippet) => fold(snippet, all));
  for (const each of folds) each.toggleAttribute("open", open.has(each.dataset.slot));
  find(section, ".progress-folds").replaceChildren(...folds);
  find(section, "[data-empty]").hidden = all.length > 0;
  if (hadFocus) find(section, "h2").focus({ preventScroll: true });
}
