import { draw, h } from "../parts/dom.js";
import { load } from "../parts/server.js";
import { addressOf, counted, labelled, main, query } from "../parts/shell.js";

const MAKING = "wordrack deck add makes a deck from any search, word list or game record.";

function firstDeck({ firstDeck: words }) {
  const start = h(
    "button.primary",
    { onclick: () => load("decks", { first: "1" }, showDecks) },
    "Make this deck",
  );
  return h(
    "section.card",
    {},
    h("h2", {}, "No deck yet"),
    h("p", {}, `Start with ${words}?`),
    start,
  );
}

function forecast(coming) {
  const most = Math.max(...coming.map(([, count]) => count));
  const day = ([name, count]) =>
    h(
      "li",
      {},
      h("span", {}, name),
      h("i", { style: { "--share": count / most } }),
      h("b", {}, count),
    );
  return (
    most > 0 &&
    h(
      "section",
      {},
      h("h2", {}, "Due in the next two weeks"),
      h("ol.forecast.card", {}, coming.map(day)),
    )
  );
}

function showDecks(standing, newADay = standing.newADay) {
  const { decks, coming } = standing;
  const sitting = (deck) => addressOf("/study", { deck, new: String(newADay) });
  const card = ({ name, cards, due, new: fresh, ask }) =>
    h(
      "li.card.deck",
      {},
      h("div", {}, h("h2", {}, name), h("p.muted", {}, `${counted(cards, "card")} of ${ask}`)),
      h(
        "p.counts",
        {},
        h("span", {}, h("b", {}, due), " due"),
        h("span", {}, h("b", {}, fresh), " new"),
      ),
      h("a.button.primary", { href: sitting(name), "aria-label": `Study ${name}` }, "Study"),
    );
  const oninput = ({ target }) => target.validity.valid && showDecks(standing, target.value);
  const limit = labelled(
    "New cards a day",
    h("input", { type: "number", min: 0, required: true, value: newADay, oninput }),
  );
  const all = decks.length > 1 && h("a.button", { href: sitting("") }, "Study all decks");
  const content = decks.length
    ? [h("ul.decks", {}, decks.map(card)), h("div.pace", {}, limit, all), forecast(coming)]
    : firstDeck(standing);
  draw(main, h("div.page.narrow", {}, h("h1", {}, "Study"), content, h("p.muted", {}, MAKING)));
}

async function showSitting(opened) {
  const { default: Turns } = await import("../tables/turns.js");
  new Turns(opened).start();
}

if (Object.keys(query()).length) load("study", query(), showSitting);
else load("decks", {}, showDecks);
