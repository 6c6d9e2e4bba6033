// Describing elements, and changing the page to match. Text is only ever set as text.

const SVG = "http://www.w3.org/2000/svg";
const GLIDE = { duration: 180, easing: "cubic-bezier(.2, .8, .3, 1)" };
const drawn = new WeakMap(); // each node's latest description

export const isCalm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** As in h("button.key.wide", { onclick }, "Enter"). Children that are false or null are left out. */
export function h(name, props = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const { key, class: more = [], ...rest } = props;
  const all = [...classes, ...[more].flat()].filter(Boolean).join(" ");
  return { name, tag, key, props: { ...rest, class: all || null }, children };
}

/** Elements are kept where they can be, so that neither the focus nor a tap is lost. */
export function draw(parent, ...children) {
  const old = new Map([...parent.childNodes].map((node) => [drawn.get(node)?.id ?? node, node]));
  const nodes = identified(children).map((wanted) => {
    const node = old.get(wanted.id) ?? create(wanted);
    old.delete(wanted.id);
    update(node, wanted);
    return node;
  });
  old.forEach((node) => node.remove());
  nodes.forEach((node, place) => {
    if (parent.childNodes[place] !== node) parent.insertBefore(node, parent.childNodes[place]);
  });
}

/** Draw, and let each element with `data-glides` move from where its namesake was. */
export function drawGliding(parent, ...children) {
  const gliders = () => [...document.querySelectorAll("[data-glides]")];
  const before = new Map(gliders().map((it) => [it.dataset.glides, it.getBoundingClientRect()]));
  draw(parent, ...children);
  for (const element of isCalm() ? [] : gliders()) {
    const [from, to] = [before.get(element.dataset.glides), element.getBoundingClientRect()];
    if (!from || !to.width || (from.x === to.x && from.y === to.y)) continue;
    const start = `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(${from.width / to.width})`;
    element.animate(
      { transform: [start, "none"], transformOrigin: ["0 0", "0 0"], zIndex: [9, 9] },
      GLIDE,
    );
  }
}

/** A name for each text that tells it from equal ones: E E A gives E1 E2 A1. */
export function numbered(texts) {
  const seen = new Map();
  return texts.map((text) => {
    seen.set(text, (seen.get(text) ?? 0) + 1);
    return `${text}#${seen.get(text)}`;
  });
}

function identified(children) {
  const all = children
    .flat(Infinity)
    .filter((child) => child || child === 0)
    .map((child) => (child.tag ? child : { name: "", text: String(child) }));
  const ids = numbered(all.map((child) => `${child.name}/${child.key ?? ""}`));
  return all.map((child, place) => ({ ...child, id: ids[place] }));
}

function create({ tag }) {
  if (!tag) return document.createTextNode("");
  return ["svg", "path"].includes(tag)
    ? document.createElementNS(SVG, tag)
    : document.createElement(tag);
}

function update(node, wanted) {
  const before = drawn.get(node) ?? { props: {} };
  drawn.set(node, wanted);
  if (!wanted.tag) {
    if (node.data !== wanted.text) node.data = wanted.text;
    return;
  }
  draw(node, wanted.children);
  for (const name of Object.keys({ ...before.props, ...wanted.props })) {
    if (before.props[name] !== wanted.props[name]) set(node, name, wanted.props[name]);
  }
}

function set(element, name, value) {
  if (name === "style") {
    for (const [property, setting] of Object.entries(value ?? {}))
      element.style.setProperty(property, setting);
  } else if (name.startsWith("on")) {
    element[name] = value ? (event) => void value(event) : null; // a false would cancel the event
  } else if (name === "value" || name === "checked") {
    if (element[name] !== value) element[name] = value ?? null;
  } else if (
    value === null ||
    value === undefined ||
    (value === false && !name.startsWith("aria-"))
  ) {
    element.removeAttribute(name);
  } else {
    element.setAttribute(name, value);
  }
}
