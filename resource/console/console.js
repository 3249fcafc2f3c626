// Text from planners and people reaches the page only as text nodes.
const POLL = 400, STALE = 2500, SETTLE = 1000;
const TITLES = {
  running: "Running", halted: "Halted", waiting: "Waiting for a person",
  blocked: "Commands do not pass", shadow: "Only watching", lost: "No connection",
};
const NO_CONSOLE = "The console is not answering, so nothing is known of the robot.";
const $ = (id) => document.getElementById(id);

if (location.hash) {
  localStorage.token = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
}
addEventListener("hashchange", () => location.reload());
$("person").value = localStorage.person ?? "";
$("person").oninput = () => { localStorage.person = $("person").value; };

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

async function ask(path, body, patience = 40000) {
  const response = await fetch(`api/${path}`, {
    method: body ? "POST" : "GET",
    headers: { Authorization: `Bearer ${localStorage.token}`, "Content-Type": "application/json" },
    body: body && JSON.stringify({ person: $("person").value, ...body }),
    signal: AbortSignal.timeout(patience),
  }).catch(() => { throw new Error(NO_CONSOLE); });
  const answer = await response.json().catch(() => ({}));
  if (!response.ok) throw new Error(answer.message ?? answer.detail?.[0]?.msg ?? NO_CONSOLE);
  return answer;
}

let fading;
function say(text) {
  Object.assign($("message"), { textContent: text, hidden: !text });
  clearTimeout(fading);
  fading = setTimeout(() => say(""), 8000);
}

const reporting = (work) => async (event) => {
  event.preventDefault();
  say("");
  await work(event).then((answer) => answer?.message && say(answer.message), (error) => say(error.message));
};

// Drawing again would swallow a tap that has begun, so only a change does.
const drawn = {};
function changed(name, value) {
  const before = drawn[name];
  return before !== (drawn[name] = JSON.stringify(value));
}

const open = (id) => reporting(async () => showDetails(await ask(`outcome?${new URLSearchParams({ id })}`)));

function entry({ id, time, kind, text, cause }) {
  const note = element("small", {}, [new Date(time).toLocaleString(), cause].filter(Boolean).join(" · "));
  const properties = { className: "entry", disabled: !id, onclick: open(id) };
  return element("li", {}, element("button", properties, element("b", { className: kind }, kind), text, note));
}

function fact([text, source, id]) {
  const onclick = reporting(() => ask("forget", { id }));
  const aside = source === "step" ? element("button", { onclick }, "No longer true") : element("small", {}, source);
  return element("li", {}, element("span", {}, text), aside);
}

// A tap that was meant for what was here a moment ago must not land on this.
function settle(...buttons) {
  for (const button of buttons) {
    button.disabled = true;
    clearTimeout(button.settling);
    button.settling = setTimeout(() => { button.disabled = false; }, SETTLE);
  }
}

function show({ state, sentence, held = null, resets = null, outcomes, facts = [] }) {
  if (changed("banner", [state, sentence])) {
    $("banner").className = state;
    $("state").textContent = document.title = TITLES[state];
    $("sentence").textContent = sentence;
  }
  if (changed("resets", resets)) {
    $("reset").hidden = resets === null;
    $("reset").onclick = reporting(() => ask("reset", { text: resets }));
    settle($("reset"));
  }
  $("held").hidden = !held;
  if (changed("held", held?.id ?? null) && held) {
    $("held-text").textContent = held.text;
    for (const answer of ["approve", "deny"]) $(answer).onclick = reporting(() => ask(answer, { id: held.id }));
    $("look").onclick = open(held.id);
    settle($("approve"), $("deny"));
  }
  $("held-why").textContent = held?.why ?? "";
  $("seconds").textContent = Math.floor(held?.seconds ?? 0);
  if (outcomes && changed("outcomes", outcomes)) $("outcomes").replaceChildren(...outcomes.map(entry));
  if (changed("facts", facts)) $("facts").replaceChildren(...facts.map(fact));
}

function showDetails({ id, kind, text, fields, frame, boxes }) {
  $("details-kind").textContent = kind[0].toUpperCase() + kind.slice(1);
  $("details-text").textContent = text;
  const marks = boxes.map(({ label, box }) => {
    const mark = element("div", {}, element("span", {}, label));
    ["left", "top", "width", "height"].forEach((side, at) => { mark.style[side] = `${100 * box[at]}%`; });
    return mark;
  });
  const picture = element("img", { alt: "What the camera saw", src: `data:image/jpeg;base64,${frame}` });
  $("picture").replaceChildren(...frame ? [picture, ...marks] : []);
  $("fields").replaceChildren(...fields.flatMap(([name, value]) => [element("dt", {}, name), element("dd", {}, value)]));
  $("wrong").reset();
  $("wrong").hidden = !(id && text);
  $("wrong").onsubmit = reporting(async () => {
    const answer = await ask("wrong", { id, text: $("wrong").elements.text.value });
    $("permit").hidden = !answer.permit;
    $("permit").querySelector("pre").textContent = answer.permit;
    $("permit").querySelector("a").href = `data:text/yaml,${encodeURIComponent(answer.permit)}`;
    return answer;
  });
  $("permit").hidden = true;
  $("details").hidden = false;
  $("details").scrollIntoView({ block: "nearest" });
}

$("stop").onclick = reporting(() => ask("stop", {}));
$("try").onsubmit = reporting(async () => {
  say("Checking…");
  showDetails(await ask("check", { text: $("try").elements.text.value }));
  say("");
});
$("search").onsubmit = reporting(async () => {
  const query = new URLSearchParams(new FormData($("search")));
  for (const end of ["since", "until"]) if (query.get(end)) query.set(end, new Date(query.get(end)).toISOString());
  const { records, more } = await ask(`audit?${query}`);
  $("count").textContent = more ? `The newest ${records.length}. Narrow the search for older ones.` : `${records.length} found.`;
  $("found").replaceChildren(...records.map(entry));
});

// A phone that wakes shows what it showed when it slept, so age is checked apart from polling.
let heard = 0;
function distrust() {
  if (heard && Date.now() - heard > STALE) show({ state: "lost", sentence: NO_CONSOLE });
}
setInterval(distrust, 250);
document.addEventListener("visibilitychange", distrust);

for (;;) {
  const asked = Date.now();
  try {
    const status = await ask("status", undefined, STALE);
    heard = asked;
    show(status);
    distrust();
  } catch (error) {
    heard = 0;
    show({ state: "lost", sentence: error.message });
  }
  await new Promise((wake) => setTimeout(wake, POLL));
}
