// Tells the person what came of an act, and asks before one that lets the robot do more.
import { byId, listItems, offer, showText } from "./page.js";

const MESSAGE_MS = 12000;
let fading;

export function say(text) {
  showText("message", text);
  clearTimeout(fading);
  fading = setTimeout(() => showText("message", ""), MESSAGE_MS);
}

// Makes an event handler of `work`, and shows its answer or its error.
export function reporting(work) {
  return async (event) => {
    event.preventDefault();
    say("");
    try {
      say((await work())?.message ?? "");
    } catch (error) {
      say(error.message);
    }
  };
}

// `work` must be bound to what the question shows, and not to whatever is current at the Yes.
export function askFirst(title, lines, work) {
  if (!byId("person").value.trim()) {
    byId("person").focus();
    throw new Error("Type your name first. It goes into the audit log.");
  }
  byId("question-title").textContent = title;
  byId("question-lines").replaceChildren(...listItems(lines));
  byId("question").hidden = false;
  offer(byId("yes"), reporting(() => {
    closeQuestion();
    return work();
  }));
}

export function closeQuestion() {
  byId("question").hidden = true;
  offer(byId("yes"), null);
}

byId("no").onclick = closeQuestion;
