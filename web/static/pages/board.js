import { ask, load, showNotes } from "../parts/server.js";
import { addressOf, dialog, notice, query, sentence } from "../parts/shell.js";
import Editor from "../tables/editor.js";

let editor;

function show(opened) {
  history.replaceState(null, "", addressOf("/board", { game: opened.about.game }));
  editor?.close();
  editor = new Editor(opened, open);
  editor.start();
}

async function open(asked) {
  const opened = await ask("board", asked);
  dialog.close();
  notice("note", "");
  show(opened);
  showNotes(opened);
}

addEventListener("unhandledrejection", ({ reason }) => notice("fault", sentence(reason.message)));
load("board", query(), show);
