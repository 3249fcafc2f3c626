// Talks to the console's server.
import { byId } from "./page.js";

export const NO_CONSOLE = "The console is not answering, so nothing is known of the robot.";
const PATIENCE_MS = 40000;
const pending = new Set();

export function takeTokenFromAddress() {
  if (location.hash) {
    localStorage.token = location.hash.slice(1);
    history.replaceState(null, "", location.pathname);
  }
  addEventListener("hashchange", () => location.reload());
}

// A browser keeps only six connections to a host, and a stop must not wait for a free one.
export function abandonRequests() {
  for (const controller of pending) controller.abort();
  pending.clear();
}

// A read that has a `patience` of its own is brief, and is never abandoned.
export function read(view, query = {}, patience = 0) {
  const signal = patience ? AbortSignal.timeout(patience) : abandonable();
  return request(`${view}?${new URLSearchParams(query)}`, { signal });
}

export function act(name, fields = {}) {
  const body = JSON.stringify({ person: byId("person").value, ...fields });
  return request(name, { method: "POST", body, signal: name === "stop" ? AbortSignal.timeout(PATIENCE_MS) : abandonable() });
}

export async function repeat(milliseconds, work) {
  for (;;) {
    await work();
    await new Promise((wake) => setTimeout(wake, milliseconds));
  }
}

function abandonable() {
  const controller = new AbortController();
  pending.add(controller);
  setTimeout(() => {
    controller.abort(new Error(NO_CONSOLE));
    pending.delete(controller);
  }, PATIENCE_MS);
  return controller.signal;
}

async function request(path, options) {
  const headers = { Authorization: `Bearer ${localStorage.token}`, "Content-Type": "application/json" };
  const response = await fetch(`api/${path}`, { ...options, headers }).catch((error) => {
    throw new Error(error.name === "AbortError" ? "" : NO_CONSOLE);
  });
  // Loading the page again is the one sure way to take every frame and record off it.
  if (response.status === 401 && localStorage.token) {
    delete localStorage.token;
    location.reload();
  }
  // An answer is cut short when the console dies after its headers.
  const answer = await response.json().catch(() => undefined);
  if (response.ok && answer !== undefined) return answer;
  throw new Error(answer?.message ?? answer?.detail?.[0]?.msg ?? NO_CONSOLE);
}
