import { ask, load, showNotes } from "../parts/server.js";
import { addressOf, dialog, notice, query } from "../parts/shell.js";
import Editor from "../tables/editor.js";

let editor;

/** The browser keeps each board's position, for when the server has been stopped. */
const placeFor = ({ game, language }) => `board ${game} ${language}`;

async function show(opened, asked) {
  const { game } = opened.about;
  const text = opened.isNew && !asked.fresh && localStorage.getItem(placeFor(opened.about));
  const shown = text ? await ask("board", { game, text }).catch(() => opened) : opened;
  history.replaceState(null, "", addressOf("/board", { game }));
  editor?.close();
  editor = new Editor(shown, {
    open,
    keep: (cgp) => localStorage.setItem(placeFor(shown.about), cgp),
  });
  editor.start();
}

async function open(asked) {
  const opened = await ask("board", asked);
  dialog.close();
  notice("note", "");
  await show(opened, asked);
  showNotes(opened);
}

load("board", query(), (opened) => show(opened, query()));
