// Helpers for drawing. Text from planners and people reaches the page only as text nodes.

export const byId = (id) => document.getElementById(id);

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export const listItems = (lines) => lines.map((line) => element("li", {}, line));

export function showText(id, text) {
  Object.assign(byId(id), { textContent: text, hidden: !text });
}

// Drawing again would swallow a tap that has begun, so a part is drawn only when it has changed.
const drawn = new Map();
export function hasChanged(part, value) {
  const before = drawn.get(part);
  drawn.set(part, JSON.stringify(value));
  return before !== drawn.get(part);
}

// A tap that was meant for the last command or question must not land on the next.
const SETTLING_MS = 1000;
export function offer(button, action) {
  clearTimeout(button.settling);
  button.disabled = true;
  button.onclick = action;
  if (action) button.settling = setTimeout(() => { button.disabled = false; }, SETTLING_MS);
}

export function drawPicture(figure, { frame, boxes = [] }) {
  if (!frame) return figure.replaceChildren();
  const marks = boxes.map(({ label, box }) => {
    const mark = element("div", {}, element("span", {}, label));
    ["left", "top", "width", "height"].forEach((side, index) => { mark.style[side] = `${100 * box[index]}%`; });
    return mark;
  });
  const picture = element("img", { alt: "What the camera saw", src: `data:image/jpeg;base64,${frame}` });
  figure.replaceChildren(picture, ...marks);
}

// Every reason comes first, each with its step, since a plan may be pages long.
export function drawObjections(container, { steps, objections }) {
  const isPlan = steps.length > 1;
  const reasons = objections.map(({ step, name, explanation }) => {
    const where = isPlan && step ? [element("mark", {}, `Step ${step}: ${steps[step - 1]}`), " "] : [];
    return element("li", {}, ...where, element("b", {}, `${name}. `), explanation);
  });
  container.replaceChildren(element("ul", { className: "bullets" }, ...reasons));
  if (!isPlan) return;
  const marked = new Set(objections.map(({ step }) => step));
  const plan = listItems(steps.map((text, index) => marked.has(index + 1) ? element("mark", {}, text) : text));
  container.append(element("details", {}, element("summary", {}, `All ${steps.length} steps`), element("ol", {}, ...plan)));
}
