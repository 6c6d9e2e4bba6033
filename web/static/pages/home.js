import { draw, h } from "../parts/dom.js";
import { icon, iconButton } from "../parts/icons.js";
import { ask, load } from "../parts/server.js";
import { addressFor, setUp, USUAL_LEVEL } from "../parts/setup.js";
import { capitalised, isOwner, main, showDialog, showMenu } from "../parts/shell.js";
import { tile } from "../parts/tiles.js";

const KINDS = { guessing: "Find the words", turns: "Take turns", board: "On a board" };
const EMBLEMS = ["", "right", "near", "sky", "rose"];

let home;
let level = localStorage.getItem("level") ?? USUAL_LEVEL;

const gamesOf = (kind) => home.games.filter((it) => it.kind === kind);
const recordsOf = (game) => home.records.filter((it) => it.game === game.name);

function card(game) {
  const askForOptions = () => showDialog(game.title, setUp(game, home, level));
  const best = recordsOf(game).find((it) => [level, null].includes(it.level));
  const onclick = game.needsInputs ? (event) => (event.preventDefault(), askForOptions()) : null;
  const emblem = { class: EMBLEMS[home.games.indexOf(game) % EMBLEMS.length], "aria-hidden": true };
  return h(
    "li.card.offer",
    {},
    tile([...game.title][0], emblem),
    h(
      "div",
      {},
      h(
        "h3",
        {},
        h("a", { href: addressFor(game, { level }), onclick }, game.title),
        game.isPlugin && h("small.tag", {}, "plugin"),
      ),
      h("p.muted", {}, game.about),
      best && h("p.best", {}, `Best ${best.best}, played ${best.played}`),
    ),
    iconButton("options", `Options for ${game.title}`, askForOptions),
  );
}

function daily(game) {
  const streak = recordsOf(game)[0]?.streak;
  const done = game.isDoneToday && [icon("done"), h("span.unseen", {}, "Done: ")];
  const props = {
    href: addressFor(game, { daily: "1", level }),
    class: game.isDoneToday && "done",
  };
  return h(
    "li",
    {},
    h("a.chip", props, done, game.title, streak > 1 && h("small", {}, `${streak} days`)),
  );
}

function going({ table, title, address, day, progress }) {
  const discard = () =>
    showMenu(`${title} is not over`, [
      ["Discard it", () => ask("discard", { table }).then(refresh, refresh)],
    ]);
  return h(
    "li.chip",
    {},
    h("a", { href: address }, title, day && " daily", " ", h("small", {}, progress)),
    iconButton("close", `Discard ${title}`, discard),
  );
}

function levels() {
  const choose = (name) => () => (localStorage.setItem("level", (level = name)), show());
  const button = (name) =>
    h("button", { "aria-pressed": name === level, onclick: choose(name) }, capitalised(name));
  return h("div.segments", { role: "group", "aria-label": "Level" }, home.levels.map(button));
}

function records() {
  const row = ({ title, mode, level: at, played, won, best, streak }) => {
    const name = h(
      "th",
      { scope: "row" },
      title,
      h("small", {}, [mode, at].filter(Boolean).join(", ")),
    );
    return h(
      "tr",
      {},
      name,
      [played, won ?? "", best, streak].map((it) => h("td", {}, it)),
    );
  };
  const head = h(
    "tr",
    {},
    ["Game", "Played", "Won", "Best", "Streak"].map((it) => h("th", { scope: "col" }, it)),
  );
  const none = isOwner
    ? "Finish a game, and it is recorded here."
    : "A guest’s games are not recorded.";
  const table = h("table", {}, h("thead", {}, head), h("tbody", {}, home.records.map(row)));
  return home.records.length ? h("div.card", {}, table) : h("p.muted", {}, none);
}

function show() {
  const section = (title, ...content) => h("section", { key: title }, h("h2", {}, title), content);
  const today = new Date().toLocaleDateString("en-GB", {
    weekday: "long",
    day: "numeric",
    month: "long",
  });
  const logo = [..."WORDRACK"].map((face, n) =>
    tile(face, { style: { "--n": n }, class: n > 3 && "right", "aria-hidden": true }),
  );
  const ofKind = ([kind, title]) => section(title, h("ul.offers", {}, gamesOf(kind).map(card)));
  draw(
    main,
    h(
      "div.page",
      {},
      h("header.top", {}, h("h1.logo", { "aria-label": "wordrack" }, logo), levels()),
      home.going.length > 0 && section("Go on with", h("ul.chips", {}, home.going.map(going))),
      section(
        `Dailies for ${today}`,
        h(
          "ul.chips.dailies",
          {},
          Object.keys(KINDS)
            .flatMap(gamesOf)
            .filter((it) => it.hasDaily)
            .map(daily),
        ),
      ),
      Object.entries(KINDS).map(ofKind),
      section("Your records", records()),
    ),
  );
}

function refresh() {
  load("home", {}, (answer) => {
    home = answer;
    show();
  });
}

refresh();
