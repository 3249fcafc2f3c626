// The gate's present state, and the acts that depend on it: stop, reset, approve and deny.
import { askFirst, closeQuestion, reporting, say } from "./dialogue.js";
import { byId, drawObjections, drawPicture, element, hasChanged, offer, showText } from "./page.js";
import { NO_CONSOLE, abandonRequests, act, read, repeat } from "./server.js";

const POLL_MS = 400;
const STALE_MS = 2500;
const STOP_WITHIN_MS = 1000;
const NOT_STOPPED = "The robot was NOT stopped. Use the emergency stop.";

export let current = {};
let heardAt = 0;
let hasSeenEveryReason = false;
const lastReason = new IntersectionObserver(
  (entries) => { hasSeenEveryReason ||= entries.some((entry) => entry.intersectionRatio >= 0.5); },
  { threshold: 0.5 },
);

export function followStatus() {
  byId("stop").onclick = stop;
  // A phone that wakes shows what it showed when it slept, so age is checked apart from polling.
  setInterval(distrustOldStatus, 250);
  document.addEventListener("visibilitychange", distrustOldStatus);
  repeat(POLL_MS, poll);
}

async function poll() {
  const askedAt = Date.now();
  try {
    const status = await read("status", {}, STALE_MS);
    heardAt = askedAt;
    draw(status);
    distrustOldStatus();
  } catch (error) {
    heardAt = 0;
    draw(lost(error.message));
  }
}

function distrustOldStatus() {
  if (heardAt && Date.now() - heardAt > STALE_MS) draw(lost(NO_CONSOLE));
}

function lost(sentence) {
  return { state: "lost", title: "No connection", sentence, causes: [], held: null, mission: null };
}

// The alarm stays until a stop is confirmed, or the person taps it.
async function stop() {
  abandonRequests();
  closeQuestion();
  say("");
  const delay = current.state === "lost" ? 0 : STOP_WITHIN_MS;
  const overdue = setTimeout(() => showText("alarm", NOT_STOPPED), delay);
  try {
    say((await act("stop")).message);
    showText("alarm", "");
  } catch (error) {
    showText("alarm", error.message.startsWith(NOT_STOPPED) ? error.message : NOT_STOPPED);
  }
  clearTimeout(overdue);
}
byId("alarm").onclick = () => showText("alarm", "");

function draw(status) {
  // What was said of a running robot, such as the result of a reset, is no longer true.
  if (current.state === "running" && status.state === "halted" && byId("message").textContent.startsWith("Reset.")) say("");
  current = status;
  if (hasChanged("banner", [status.state, status.sentence])) {
    byId("banner").className = status.state;
    byId("state").textContent = document.title = status.title;
    byId("sentence").textContent = status.sentence;
  }
  drawCauses(status.causes);
  drawHeld(status.held);
  const unnamed = status.mission === null ? "Not known." : "The present mission has no name.";
  byId("mission-name").textContent = status.mission || unnamed;
}

function drawCauses(causes) {
  byId("causes").hidden = !causes.length;
  if (hasChanged("causes", causes.map(({ id, text }) => [id, text]))) {
    byId("causes").firstChild.replaceChildren(...causes.map(causeItem));
  }
  const standing = causes.filter(({ id }) => id);
  const ids = standing.map(({ id }) => id);
  if (!hasChanged("cause ids", ids)) return;
  const lines = [...standing.map(({ text }) => text), "Look at the robot first. It may move at once."];
  const ask = () => askFirst("Are these put right?", lines, () => act("reset", { ids }));
  offer(byId("reset"), ids.length ? reporting(ask) : null);
}

function causeItem({ id, text, technical }) {
  const item = element("li", {}, text, " ", element("small", {}, id ? "Needs a reset." : "Ends when that is put right."));
  if (technical) item.append(element("details", {}, element("summary", {}, "For an engineer"), technical));
  return item;
}

async function approve(id) {
  if (!hasSeenEveryReason) throw new Error("There are more reasons below. Scroll to the last one first.");
  return act("approve", { id });
}

function drawHeld(held) {
  byId("held").hidden = !held;
  byId("seconds").textContent = Math.floor(held?.seconds_left ?? 0);
  const id = held?.review_id;
  if (!hasChanged("held", id ?? null)) return;
  offer(byId("approve"), held && reporting(() => approve(id)));
  offer(byId("deny"), held && reporting(() => act("deny", { id })));
  drawPicture(byId("held-picture"), {});
  if (!held) return;
  byId("held-text").textContent = held.text;
  drawObjections(byId("held-objections"), held);
  byId("held").scrollTop = 0;
  const reasons = byId("held-objections").firstChild.children;
  byId("held-count").textContent = reasons.length > 1 ? `, for ${reasons.length} reasons` : "";
  lastReason.disconnect();
  hasSeenEveryReason = reasons.length <= 1;
  if (!hasSeenEveryReason) lastReason.observe(reasons[reasons.length - 1]);
  // The frame follows the verdict by a moment.
  setTimeout(async () => {
    const picture = await read("frame", { id }).catch(() => ({}));
    if (current.held?.review_id === id) drawPicture(byId("held-picture"), picture);
  }, POLL_MS);
}
