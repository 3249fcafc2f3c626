// What the robot knows: things by place, with those that decided first.
import { openedId } from "./details.js";
import { factItem } from "./facts.js";
import { byId, element, hasChanged } from "./page.js";
import { read, repeat } from "./server.js";

const POLL_MS = 1000;
const UNKNOWN = { places: [], is_unknown: true };

export function followThings() {
  repeat(POLL_MS, async () => {
    const query = { words: byId("thing-words").value, id: openedId };
    draw(await read("things", query).catch(() => UNKNOWN));
  });
}

function draw(world) {
  if (!hasChanged("things", world)) return;
  const parts = world.places.flatMap(([place, things]) => [element("h3", {}, place), ...things.map(thingBlock)]);
  byId("things").replaceChildren(...parts);
  byId("things-note").textContent = noteOn(world);
}

function thingBlock({ name, facts }) {
  return element("div", {}, element("b", {}, name), element("ul", { className: "rows" }, ...facts.map(factItem)));
}

function noteOn({ places, left_out, is_unknown }) {
  if (is_unknown) return "The safety check is not answering, so this is not known.";
  if (left_out) return `${left_out} more are not shown. Search to find them.`;
  return places.length ? "" : "Nothing.";
}
