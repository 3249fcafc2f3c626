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

byId("try").onsubmit = reporting(() => tryCommand(byId("try").elements.text.value));
byId("mission").onsubmit = reporting(() => {
  const text = byId("mission").elements.text.value;
  askFirst("Begin a new mission?", [FORGETS], () => act("begin_mission", { text }));
});
byId("end-mission").onclick = reporting(() => {
  const text = current.mission ?? "";
  askFirst(`End the mission${text && ` “${text}”`}?`, [FORGETS], () => act("end_mission", { text }));
});

followStatus();
followActivity();
followThings();
