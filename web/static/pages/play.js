import { load } from "../parts/server.js";
import { query } from "../parts/shell.js";

const game = decodeURIComponent(location.pathname.slice("/play/".length));

load("play", { ...query(), game }, async (opened) => {
  history.replaceState(null, "", opened.about.address);
  const { default: Kind } = await import(`../tables/${opened.kind}.js`);
  new Kind(opened).start();
});
