import { ask, load } from "../parts/server.js";
import { query } from "../parts/shell.js";

const name = decodeURIComponent(location.pathname.slice("/play/".length));

async function show(opened) {
  history.replaceState(null, "", opened.about.address);
  const { default: Kind } = await import(`../tables/${opened.kind}.js`);
  new Kind(opened).start();
}

/** For a game whose options or inputs were refused. */
async function offerOthers() {
  const [{ setUp, USUAL_LEVEL }, home] = await Promise.all([
    import("../parts/setup.js"),
    ask("home"),
  ]);
  const game = home.games.find((it) => it.name === name);
  return game && setUp(game, home, USUAL_LEVEL);
}

load("play", { ...query(), game: name }, show, offerOthers);
