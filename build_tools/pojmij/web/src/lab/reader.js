// A worker that reads one table. It answers with a Blob, so the rows never pass through the page.
import { parseTable } from "./parse.js";

// The worker starts while the file is being chosen, so the detector's first, slow run is free.
parseTable(new TextEncoder().encode("żółw;ślimak\n1;2\n"), {});

self.onmessage = ({ data: { bytes, settings } }) => {
  postMessage(new Blob([JSON.stringify(parseTable(new Uint8Array(bytes), settings))]));
};
