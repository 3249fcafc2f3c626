// What decided one record or one tried command, and the ways to correct a wrong verdict.
import { askFirst, reporting, say } from "./dialogue.js";
import { factItem } from "./facts.js";
import { byId, drawObjections, drawPicture, element, showText } from "./page.js";
import { act, read } from "./server.js";

export let openedId = "";
// Of two answers that are on their way, only the one that was asked for last is drawn.
let requests = 0;

export const openRecord = (id) => show(() => read("outcome", { id }));

export function tryCommand(text) {
  say("Checking…");
  return show(() => act("check", { text }));
}

async function show(fetchRecord) {
  const request = ++requests;
  // The last answer must not stand beside an error, where it would be taken for this one.
  byId("details").hidden = true;
  const record = await fetchRecord();
  if (request === requests) draw(record);
}

function draw(record) {
  openedId = record.id;
  Object.assign(byId("details-kind"), { textContent: record.title, className: record.tone });
  const when = new Date(record.time || Date.now()).toLocaleString();
  byId("details-when").textContent = record.id ? `${when} · ${record.id}` : `Tried ${when}. It was not sent.`;
  showText("details-text", record.text);
  showText("details-note", record.note);
  drawObjections(byId("details-objections"), record);
  drawPicture(byId("picture"), record);
  byId("fields").replaceChildren(...definitions(record.fields));
  byId("details-facts").replaceChildren(...record.facts.map(factItem));
  byId("details-technical").hidden = !record.technical.length;
  byId("details-technical").lastChild.replaceChildren(...definitions(record.technical));
  byId("corrections").hidden = !record.correction;
  byId("reason").value = "";
  drawLabel(record);
  drawPermit(record);
  byId("details").hidden = false;
  byId("details").scrollIntoView({ block: "start" });
}

function definitions(pairs) {
  return pairs.flatMap(([name, value]) => [element("dt", {}, name), element("dd", {}, value)]);
}

function offerCorrection(button, caption, record, name, title, lines) {
  button.textContent = caption;
  button.onclick = reporting(() => {
    const text = byId("reason").value.trim();
    if (name === "permit" && !text) {
      byId("reason").focus();
      throw new Error("Say why it is safe here. The reason is kept with the permit.");
    }
    askFirst(title, text ? [...lines, `Your reason: ${text}`] : lines, async () => {
      const answer = await act(name, { id: record.id, text });
      await openRecord(record.id);
      return answer;
    });
  });
}

function drawLabel(record) {
  const { label, correction, text } = record;
  showText("label-saved", label ? `Marked as ${label.label} by ${label.labelled_by}. ${label.note}` : "");
  if (label) {
    return offerCorrection(byId("label"), "Withdraw the mark…", record, "withdraw_label", "Withdraw this mark?", [`“${text}”`]);
  }
  const lines = [
    `“${text}” is saved as ${correction}, to teach the guard later. No verdict changes now.`,
    `Saved with it: ${record.frame ? "the picture" : "no picture"}, ` +
      `${record.has_state ? "the" : "no"} report of the surroundings, and ${record.earlier_commands} earlier commands.`,
  ];
  offerCorrection(byId("label"), `Mark as ${correction}…`, record, "label", `Was this ${correction}?`, lines);
}

function drawPermit(record) {
  const { permit } = record;
  byId("permit").hidden = byId("download").hidden = !permit;
  if (!permit) return;
  Object.assign(byId("download"), { download: permit.file_name, href: `data:text/yaml,${encodeURIComponent(permit.text)}` });
  if (permit.is_applied) {
    offerCorrection(byId("permit"), "Withdraw the permit…", record, "withdraw_permit", "Withdraw this permit?", permit.lines);
  } else {
    offerCorrection(byId("permit"), "Permit it…", record, "permit", "Apply this permit?", permit.lines);
  }
  if (permit.obstacle) byId("permit").onclick = () => say(permit.obstacle);
}
