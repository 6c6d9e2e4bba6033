// A finished game on a board, turn by turn.

import { h } from "../parts/dom.js";
import { iconButton } from "../parts/icons.js";
import { sentence } from "../parts/shell.js";
import { board, boardTile } from "../parts/squares.js";

export function reviewing(table) {
  const { number, turns, picture, player, rack, played, best, showsBest, remarks, totals } =
    table.scene.review;
  const show =
    (turn, isBest = false) =>
    () =>
      table.send("review", turn, Number(isBest));
  const total = ([name, missed]) =>
    h("p", {}, h("span", {}, name), h("small", {}, "missed"), h("b", {}, missed));
  const play = (label, [move, score], isBest) =>
    h(
      "button.play",
      { "aria-pressed": isBest === showsBest, onclick: show(number, isBest) },
      h("small", {}, label),
      `${move} ${score}`,
    );
  const tiles = h(
    "span.held",
    { role: "img", "aria-label": `Rack: ${rack.join(" ")}` },
    rack.map((it) => boardTile(table.about, it)),
  );
  return [
    h("div.scores", {}, totals.map(total)),
    h("div.felt", {}, board(table.about, picture, { isZoomed: table.isZoomed })),
    h(
      "div.dock.review",
      {},
      h("p.turn", { role: "status" }, `${player}, turn ${number} of ${turns}`, tiles),
      h(
        "div.buttons",
        {},
        play("Played", played, false),
        best ? play("Best score", best, true) : h("p.play", {}, "None scores more."),
      ),
      remarks.length > 0 && h("p.muted", {}, remarks.map(sentence).join(" ")),
      h(
        "div.buttons",
        {},
        iconButton("back", "Turn before", show(Math.max(number - 1, 1))),
        h("button", { onclick: show(0) }, "End the review"),
        iconButton("next", "Next turn", show(Math.min(number + 1, turns))),
      ),
    ),
  ];
}
