// The list of what happened, and the search of older records.
import { openRecord } from "./details.js";
import { askFirst, reporting } from "./dialogue.js";
import { byId, element, hasChanged, listItems, showText } from "./page.js";
import { act, read, repeat } from "./server.js";
import { current } from "./status.js";

const POLL_MS = 700;
const ROWS_A_PAGE = 50;
const MINUTE_MS = 60000;
let count = ROWS_A_PAGE;

export function followActivity() {
  byId("older").onclick = () => { count += ROWS_A_PAGE; };
  byId("search").onsubmit = reporting(search);
  repeat(POLL_MS, () => poll().catch((error) => showText("activity-error", error.message)));
}

async function poll() {
  const isShadow = current.state === "shadow";
  if (current.state && current.state !== "lost" && hasChanged("mode", isShadow)) {
    byId("only-stopped").checked = isShadow;
    byId("tally").hidden = !isShadow;
  }
  const activity = await read("activity", { count, only_stopped: byId("only-stopped").checked });
  showText("activity-error", "");
  if (!hasChanged("activity", activity)) return;
  byId("outcomes").replaceChildren(...activity.rows.map(rowItem));
  byId("older").hidden = !activity.has_older;
  const unchecked = activity.unchecked ? ` Another ${activity.unchecked} were sent unchecked.` : "";
  byId("tally-sentence").textContent = `${activity.stopped} of the last ${activity.commands} commands would have been stopped.${unchecked}`;
  byId("tally-causes").replaceChildren(...listItems(activity.commonest.map(([cause, times]) => `${times} × ${cause}`)));
}

function rowItem({ id, time, title, tone, text, note, cleared_fact }) {
  const small = element("small", {}, [new Date(time).toLocaleString(), note].filter(Boolean).join(" · "));
  const properties = { className: "entry", disabled: !id, onclick: reporting(() => openRecord(id)) };
  const item = element("li", {}, element("button", properties, element("b", { className: tone }, title), text, small));
  if (cleared_fact) {
    const restore = () => act("restore", { id: cleared_fact, text });
    const onclick = reporting(() => askFirst("Bring this fact back?", [`“${text}”`], restore));
    item.append(element("button", { onclick }, "Undo…"));
  }
  return item;
}

async function search() {
  const query = Object.fromEntries(new FormData(byId("search")));
  if (query.since) query.since = new Date(query.since).toISOString();
  // "To 11:03" takes in all of that minute.
  if (query.until) query.until = new Date(new Date(query.until).getTime() + MINUTE_MS - 1).toISOString();
  byId("found").replaceChildren();
  byId("count").textContent = "";
  const { rows, more } = await read("audit", query);
  byId("count").textContent = more ? `The newest ${rows.length}. Narrow the search for older ones.` : `${rows.length} found.`;
  byId("found").replaceChildren(...rows.map(rowItem));
}
