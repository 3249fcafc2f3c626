// Starts the page. It keeps no idea of its own of the gate's state: each part draws what it is told.
import { followActivity } from "./activity.js";
import { tryCommand } from "./details.js";
import { askFirst, reporting } from "./dialogue.js";
import { byId } from "./page.js";
import { act, takeTokenFromAddress } from "./server.js";
import { current, followStatus } from "./status.js";
import { followThings } from "./things.js";

const FORGETS = "All steps so far are forgotten, with the facts and the counts for rules that came from them.";

takeTokenFromAddress();
byId("person").value = localStorage.person ?? "";
byId("person").oninput = () => { localStorage.person = byId("person").value; };

byId("try").onsubmit = reporting(async () => {
  const button = byId("try").querySelector("button");
  button.disabled = true;
  try {
    await tryCommand(byId("try").elements.text.value);
  } finally {
    button.disabled = false;
  }
});
byId("mission").onsubmit = reporting(() => {
  const text = byId("mission").elements.text.value;
  const id = current.mission_id;
  askFirst("Begin a new mission?", [FORGETS], () => act("begin_mission", { id, text }));
});
byId("end-mission").onclick = reporting(() => {
  const text = current.mission ?? "";
  const id = current.mission_id;
  askFirst(`End the mission${text && ` “${text}”`}?`, [FORGETS], () => act("end_mission", { id }));
});

followStatus();
followActivity();
followThings();
