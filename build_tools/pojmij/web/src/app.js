// The one script that every page loads. Heavier ones are fetched on first use.
import { CellElement } from "./code/cell.js";
import { DemoElement } from "./demo/element.js";
import { enableOffline } from "./offline/register.js";
import { enableContents } from "./page/contents.js";
import { enableCopying } from "./page/copy.js";
import { enableMap } from "./page/map.js";
import { enableMovedDemos } from "./page/moved-demos.js";
import { enableNavigation } from "./page/navigation.js";
import { enablePreviews } from "./page/previews.js";
import { enablePrinting } from "./page/print.js";
import { enableThemeToggle } from "./page/theme.js";
import { protectFromTranslation } from "./page/translation.js";
import { enableProgress } from "./progress/tracking.js";
import { QuizElement } from "./quiz/element.js";
import { enableSearch } from "./search/field.js";

customElements.define("pojmij-demo", DemoElement);
customElements.define("pojmij-cell", CellElement);
customElements.define("pojmij-quiz", QuizElement);
// Each listens on the document, once, so that changing pages adds no listener.
enableMovedDemos();
enableNavigation();
enableContents();
enableCopying();
enableMap();
enableOffline();
enablePreviews();
enablePrinting();
enableProgress();
enableSearch();
enableThemeToggle();
protectFromTranslation();
