import { draw, h } from "../parts/dom.js";
import { ask, load } from "../parts/server.js";
import {
  addressOf,
  capitalised,
  counted,
  labelled,
  main,
  menuOf,
  query,
  say,
  sentence,
  textBox,
  tickBox,
} from "../parts/shell.js";

const ORDERS = {
  score: "Score",
  length: "Length",
  alpha: "A to Z",
  probability: "Likeliest",
  common: "Common",
};
const FILTERS = {
  starts: "Starts with",
  ends: "Ends with",
  contains: "Contains",
  without: "Without",
  "min-length": "At least",
  "max-length": "At most",
};
const SHOWN = ["meanings", "hooks"]; // unless they are turned off
const PATTERNS = "In a pattern, ? is a tile, * any run, @ a vowel, # a consonant and [bc] either.";

const asked = { ...Object.fromEntries(SHOWN.map((name) => [name, "1"])), ...query() };
const startsFiltered = Object.keys(FILTERS).some((name) => asked[name]);
let choices;
let found = null;
let fault = "";
let isAsking = false;

const isEmpty = () =>
  !["rack", "pattern", ...Object.keys(FILTERS)].some((name) => asked[name]?.trim());

/** One question at a time, and after it the latest, so that typing never runs ahead. */
async function search(earlier = []) {
  if (isAsking) return;
  const question = { ...asked };
  isAsking = true;
  try {
    const answer = isEmpty()
      ? null
      : await ask("find", { ...question, skip: String(earlier.length) });
    [found, fault] = [answer && { ...answer, words: [...earlier, ...answer.words] }, ""];
  } catch (refusal) {
    [found, fault] = [null, sentence(refusal.message)];
  }
  isAsking = false;
  show();
  if (JSON.stringify(question) !== JSON.stringify(asked)) return search();
  const chosen = Object.entries(asked).filter(
    ([name, value]) => value !== (SHOWN.includes(name) ? "1" : "0"),
  );
  history.replaceState(null, "", addressOf("/find", Object.fromEntries(chosen)));
  say(fault, found && counted(found.total, "word"));
}

function change(name, value) {
  asked[name] = value;
  show();
  search();
}

const field = (name, props) => ({
  name,
  value: asked[name] ?? "",
  oninput: ({ target }) => change(name, target.value),
  ...props,
});
const tick = (name, label) =>
  tickBox(label, {
    checked: asked[name] === "1",
    onchange: ({ target }) => change(name, target.checked ? "1" : "0"),
  });

/** For what a phone's keyboard hides or lacks. */
function extraKeys() {
  const tiles = choices.keyboard.flat().filter(({ text }) => !/^[a-z]$/.test(text));
  const key = ({ text, face }) => {
    const onclick = () =>
      change("rack", (asked.rack ?? "") + (text.length > 1 ? `[${text}]` : text));
    return h(
      "button.key",
      { type: "button", onclick, onmousedown: (event) => event.preventDefault() },
      face,
    );
  };
  return h("div.extra-keys", {}, [{ text: "?", face: "Blank" }, ...tiles].map(key));
}

function form() {
  const { orders, tables, usualTable } = choices;
  const scores = [
    ...(usualTable ? [] : [["", "Your own"]]),
    ...tables.map((name) => [name, capitalised(name.replaceAll("-", " "))]),
  ];
  const filter = ([name, label]) =>
    labelled(
      label,
      textBox(field(name, { inputmode: name.endsWith("length") ? "numeric" : null })),
    );
  const count = Object.keys(FILTERS).filter((name) => asked[name]).length;
  return h(
    "form.search",
    { role: "search", onsubmit: (event) => event.preventDefault() },
    h(
      "div.rack-field",
      {},
      labelled("Your tiles", textBox(field("rack", { placeholder: "aeinrs?", autofocus: true }))),
      extraKeys(),
    ),
    h(
      "div.thirds",
      {},
      labelled("Pattern", textBox(field("pattern", { placeholder: "c?t*" }))),
      labelled(
        "Order",
        menuOf(
          orders.map((it) => [it, ORDERS[it] ?? it]),
          field("sort", { value: asked.sort ?? orders[0] }),
        ),
      ),
      labelled(
        "Scores",
        menuOf(scores, field("scores", { value: asked.scores ?? usualTable ?? "" })),
      ),
    ),
    h(
      "div.ticks",
      {},
      tick("exact", "All tiles"),
      tick("meanings", "Meanings"),
      tick("hooks", "Hooks"),
    ),
    h(
      "details",
      { open: startsFiltered },
      h("summary", {}, count ? `Filters (${count})` : "Filters"),
      h("div.thirds", {}, Object.entries(FILTERS).map(filter)),
    ),
  );
}

function result({
  word,
  tiles,
  score,
  isRare,
  meanings,
  front_hooks: front,
  back_hooks: back,
  rank,
  alphagram,
}) {
  const hooks = (letters, side) =>
    letters?.length > 0 &&
    h(
      "span.hooks",
      { title: `${side} hooks` },
      h("span.unseen", {}, `${side} hooks: `),
      letters.join(" "),
    );
  const letters = tiles.map(([face, isBlank]) =>
    isBlank ? h("u", { title: "a blank" }, face) : face,
  );
  const [first, ...others] = meanings ?? [];
  const all = others.length
    ? h(
        "details",
        {},
        h("summary", {}, first),
        others.map((it) => h("p", {}, it)),
      )
    : h("p", {}, first);
  const spelt = [hooks(front, "Front"), h("b", {}, letters), hooks(back, "Back")];
  const remarks = [
    isRare && h("small.tag", {}, "rare"),
    rank && h("small.tag", {}, `#${rank} ${alphagram.toUpperCase()}`),
  ];
  return h(
    "li",
    { key: word },
    h("p.spelt", {}, spelt, remarks),
    h("span.score", {}, score),
    first && h("div.meanings", {}, all),
  );
}

function results() {
  if (fault) return h("p.message.refused", {}, fault);
  if (!found)
    return h(
      "p.muted",
      {},
      `Type a rack or a pattern, and the words come as you type. ${PATTERNS}`,
    );
  const { total, words, credit, notes } = found;
  return [
    h("h2", {}, total ? counted(total, "word") : "No words"),
    notes.map((note) => h("p.muted", {}, sentence(note))),
    total > 0 && h("ol.results.card", {}, words.map(result)),
    words.length < total && h("button", { onclick: () => search(words) }, "Show more"),
    credit && h("p.muted", {}, credit),
  ];
}

function show() {
  draw(
    main,
    h("div.page.find", {}, h("h1", {}, "Find words"), form(), h("section.found", {}, results())),
  );
}

load("choices", {}, (answer) => {
  choices = answer;
  return search();
});
