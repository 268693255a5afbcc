// A view's download button. Python writes the file only now, so views stay small.
import { readValues } from "../controls/values.js";
import { saveFile } from "../files.js";

/** @type {Record<string, string | undefined>} */
const TYPES = {
  csv: "text/csv;charset=utf-8",
  py: "text/x-python;charset=utf-8",
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
};

/**
 * @param {import("./engine.js").Engine} engine
 * @param {HTMLElement} button
 */
export async function saveDownload(engine, button) {
  if (button.ariaDisabled) return;
  const { file = "" } = button.dataset;
  const label = button.textContent;
  // The demo's progress bar may be a screen away, so the button reports too.
  button.ariaDisabled = "true";
  button.textContent = "Przygotowuję plik…";
  try {
    await engine.load();
    const { source, status, form } = engine;
    const request = { op: "download", ...source.lesson, values: readValues(form), file };
    const content = await source.python.ask(request, {
      onStart: () => status.working(),
      onProgress(done) {
        status.progress(done);
        button.textContent = `Przygotowuję plik… ${Math.round(100 * done)}%`;
      },
    });
    saveFile(file, TYPES[file.split(".").pop() ?? ""] ?? "application/octet-stream", content);
    status.enter("live");
  } finally {
    button.ariaDisabled = null;
    button.textContent = label;
  }
}
