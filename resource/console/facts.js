// One fact in a list. A remembered one can be cleared.
import { askFirst, reporting } from "./dialogue.js";
import { element } from "./page.js";
import { act } from "./server.js";

const SOURCES = { stated: "reported", seen: "seen", plan: "in this plan" };

export function factItem({ id, text, source, is_deciding }) {
  const lines = [`“${text}”`, "Only this fact is cleared. Commands that it stopped may then pass."];
  const onclick = reporting(() => askFirst("Is this no longer true?", lines, () => act("forget", { id, text })));
  const aside = source === "step"
    ? element("button", { onclick }, "No longer true…")
    : element("small", {}, SOURCES[source] ?? source);
  return element("li", { className: is_deciding ? "deciding" : "" }, element("span", {}, text), aside);
}
