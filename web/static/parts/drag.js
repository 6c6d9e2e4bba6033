// Dragging a tile with a finger or a mouse. A press that stays put is left to be a click.

const SLACK = 8; // pixels
const TARGETS = "[data-square], [data-place]";

// The end of a drag is no click.
let wasDragged = false;
addEventListener("pointerdown", () => (wasDragged = false), true);
addEventListener("click", (event) => wasDragged && event.detail && event.stopPropagation(), true);

/** A handler for `onpointerdown`. `drop` gets the data of the square or rack place under it. */
export const dragging = (drop) => (start) => {
  if (start.button || !start.isPrimary) return;
  const source = start.currentTarget;
  const ended = new AbortController();
  let ghost, target;

  const aim = (element) => {
    target?.removeAttribute("data-aimed");
    target = element;
    target?.setAttribute("data-aimed", "");
  };
  const move = ({ clientX: x, clientY: y }) => {
    if (!ghost && Math.hypot(x - start.clientX, y - start.clientY) < SLACK) return;
    ghost ??= lift(source, start.pointerType);
    Object.assign(ghost.style, { left: `${x}px`, top: `${y}px` });
    aim(document.elementFromPoint(x, y)?.closest(TARGETS));
  };
  const end = async ({ type }) => {
    ended.abort();
    if (!ghost) return;
    wasDragged = true;
    const dropped = type === "pointerup" && target && drop(target.dataset);
    aim(null);
    await dropped;
    ghost.remove();
    source.removeAttribute("data-dragged");
  };
  const listeners = { pointermove: move, pointerup: end, pointercancel: end };
  for (const [name, act] of Object.entries(listeners))
    addEventListener(name, act, { signal: ended.signal });
};

function lift(source, pointerType) {
  const ghost = source.cloneNode(true);
  ghost.classList.add("ghost", pointerType);
  source.setAttribute("data-dragged", "");
  return document.body.appendChild(ghost);
}
