// What every page has: the way to the others, notices, a dialog, and a voice for screen readers.

import { draw, h } from "./dom.js";
import { icon, iconButton } from "./icons.js";

const PAGES = [
  { address: "/", label: "Games", picture: "games" },
  { address: "/find", label: "Find", picture: "find" },
  { address: "/board", label: "Board", picture: "board", isOwners: true },
  { address: "/study", label: "Study", picture: "study", isOwners: true },
];
const TRACKING = /^(utm_.*|.*clid)$/; // which chat apps add to a link

export const main = document.querySelector("main");
export const dialog = document.querySelector("dialog");
export const isOwner = document.documentElement.dataset.role === "owner";

export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const sentence = (text) => text && capitalised(text) + (/[.?!]$/.test(text) ? "" : ".");
export const counted = (count, noun) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** The options in the page's address. */
export const query = () =>
  Object.fromEntries(
    [...new URLSearchParams(location.search)].filter(
      ([key]) => key !== "key" && !TRACKING.test(key),
    ),
  );

export function addressOf(path, options) {
  const search = new URLSearchParams(
    Object.entries(options).filter(([, value]) => value),
  ).toString();
  return search ? `${path}?${search}` : path;
}

export function say(...texts) {
  const text = texts.filter(Boolean).join(" ");
  // A new element, so that the same words are read out again.
  if (text) draw(document.querySelector("#said"), h("p", { key: Math.random() }, text));
}

const notices = new Map();

/** One of each kind stays until it is closed, or is shown again with no text. */
export function notice(kind, text, ...actions) {
  const close = iconButton("close", "Close", () => notice(kind, ""));
  if (text)
    notices.set(
      kind,
      h("div.notice", { key: kind, class: kind }, h("p", {}, text), actions, close),
    );
  else notices.delete(kind);
  draw(document.querySelector("#notices"), [...notices.values()]);
}

/** In place of a page that cannot be shown. */
export function showFault(message, wayOut) {
  document.body.classList.remove("at-a-table");
  const home = h("a.button", { href: "/" }, "All games");
  const text = h("p", { role: "alert" }, sentence(message));
  draw(main, h("div.page.fault", {}, h("h1", {}, document.title), text, wayOut, home));
}

export function showDialog(title, ...content) {
  const close = iconButton("close", "Close", () => dialog.close());
  dialog.close();
  draw(dialog);
  draw(
    dialog,
    h("div.sheet", {}, h("header", {}, h("h2", { id: "dialog-title" }, title), close), content),
  );
  dialog.onclose = null;
  dialog.showModal();
}

/** Each item is a label and what it does. One that is false is left out. */
export function showMenu(title, items, ...content) {
  const button = ([label, act]) => h("button", { onclick: () => (dialog.close(), act()) }, label);
  showDialog(title, h("div.menu", {}, items.filter(Boolean).map(button)), content);
}

/** A phone on a plain network has no clipboard for pages, but it can copy what is selected. */
export function showText(title, about, text) {
  const copy = ({ currentTarget: button }) => {
    dialog.querySelector("textarea").select();
    button.textContent = document.execCommand("copy") ? "Copied" : "Selected, for you to copy";
  };
  const rows = Math.min(text.split("\n").length + 1, 12);
  const box = h("textarea", { readonly: true, rows, "aria-label": title, value: text });
  showDialog(
    title,
    h("p", {}, about),
    box,
    h("button.primary", { onclick: copy, autofocus: true }, "Copy"),
  );
}

export const labelled = (label, control) => h("label.field", {}, h("span", {}, label), control);
export const tickBox = (label, props) =>
  h("label.tick", {}, h("input", { type: "checkbox", ...props }), label);
export const textBox = (props) =>
  h("input", {
    autocomplete: "off",
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
    ...props,
  });
/** Each choice is a value and its label. */
export const menuOf = (choices, props) =>
  h(
    "select",
    props,
    choices.map(([value, label]) => h("option", { value }, label)),
  );

/** The fields of a form that is handed in, by name. */
export const onSubmit = (act) => (event) => {
  event.preventDefault();
  act(Object.fromEntries(new FormData(event.currentTarget)));
};

function link({ address, label, picture }) {
  const isHere =
    address === location.pathname || (address === "/" && location.pathname.startsWith("/play/"));
  return h("a", { href: address, "aria-current": isHere ? "page" : null }, icon(picture), label);
}

draw(document.querySelector("nav"), PAGES.filter((page) => isOwner || !page.isOwners).map(link));
dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
if (new URLSearchParams(location.search).has("key")) {
  history.replaceState(null, "", addressOf(location.pathname, query())); // a cookie has it now
}
// A page that the back button brings from the browser's cache would show a game as it once was.
addEventListener("pageshow", (event) => event.persisted && location.reload());
