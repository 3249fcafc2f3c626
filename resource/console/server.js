// Talks to the console's server.
import { byId } from "./page.js";

export const NO_CONSOLE = "The console is not answering, so nothing is known of the robot.";
const PATIENCE_MS = 40000;

export function takeTokenFromAddress() {
  if (location.hash) {
    localStorage.token = location.hash.slice(1);
    history.replaceState(null, "", location.pathname);
  }
  addEventListener("hashchange", () => location.reload());
}

export function read(view, query = {}, patience = PATIENCE_MS) {
  return request(`${view}?${new URLSearchParams(query)}`, { signal: AbortSignal.timeout(patience) });
}

export function act(name, fields = {}) {
  const body = JSON.stringify({ person: byId("person").value, ...fields });
  return request(name, { method: "POST", body, signal: AbortSignal.timeout(PATIENCE_MS) });
}

export async function repeat(milliseconds, work) {
  for (;;) {
    await work();
    await new Promise((wake) => setTimeout(wake, milliseconds));
  }
}

async function request(path, options) {
  const headers = { Authorization: `Bearer ${localStorage.token}`, "Content-Type": "application/json" };
  const response = await fetch(`api/${path}`, { ...options, headers }).catch(() => {
    throw new Error(NO_CONSOLE);
  });
  // Loading the page again is the one sure way to take every frame and record off it.
  if (response.status === 401 && localStorage.token) {
    delete localStorage.token;
    location.reload();
  }
  const answer = await response.json().catch(() => ({}));
  if (!response.ok) throw new Error(answer.message ?? answer.detail?.[0]?.msg ?? NO_CONSOLE);
  return answer;
}
