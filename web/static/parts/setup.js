// The form with a game's options, and the address that they lead to.

import { h } from "./dom.js";
import { addressOf, capitalised, labelled, menuOf, onSubmit, textBox, tickBox } from "./shell.js";

export const USUAL_LEVEL = "medium";
const TWO_PLAYERS = ""; // in place of a bot's name

const named = (names) => names.map((name) => [name, capitalised(name)]);
const quoted = (text) => (/^[^\s"'\\]+$/.test(text) ? text : `"${text.replace(/["\\]/g, "\\$&")}"`);

export const addressFor = (game, { level, ...options }) =>
  addressOf(`/play/${encodeURIComponent(game.name)}`, {
    ...options,
    level: level !== USUAL_LEVEL && level,
  });

/** As on a command line. */
function inputsOf(game, fields) {
  const typed = (input) => fields[`input ${input.name}`].trim();
  const texts = game.inputs.flatMap((input) =>
    input.isMany ? typed(input).split(/\s+/) : typed(input),
  );
  return texts
    .slice(0, texts.findLastIndex(Boolean) + 1)
    .map(quoted)
    .join(" ");
}

function optionsOf(game, fields, { challenges }) {
  if (game.kind !== "board")
    return { level: fields.level, untimed: fields.untimed, inputs: inputsOf(game, fields) };
  const opponent = fields.bot === TWO_PLAYERS ? { "two-players": "1" } : { bot: fields.bot };
  return {
    ...opponent,
    challenge: fields.challenge !== challenges[0] && fields.challenge,
    minutes: fields.minutes,
  };
}

/** `choices` has the names of the levels, the bots and the rules for challenges. */
export function setUp(game, choices, level) {
  const [noChallenges, ...challenges] = choices.challenges;
  const input = ({ name }, n) =>
    labelled(
      capitalised(name),
      textBox({ name: `input ${name}`, required: game.needsInputs && !n }),
    );
  const onABoard = [
    labelled(
      "Opponent",
      menuOf([...named(choices.bots), [TWO_PLAYERS, "A friend, on this screen"]], {
        name: "bot",
        value: level,
      }),
    ),
    labelled(
      "Challenges",
      menuOf([[noChallenges, "None: a wrong word is refused"], ...named(challenges)], {
        name: "challenge",
      }),
    ),
    labelled(
      "Minutes each",
      h("input", { name: "minutes", type: "number", min: 1, placeholder: "No clocks" }),
    ),
  ];
  const elsewhere = [
    labelled("Level", menuOf(named(choices.levels), { name: "level", value: level })),
    game.hasClock && tickBox("Without the clock", { name: "untimed", value: "1" }),
    game.inputs.length > 0 &&
      !game.needsInputs &&
      h("p.muted", {}, "Leave the rest empty, unless you have a puzzle of your own."),
    game.inputs.map(input),
  ];
  const onsubmit = onSubmit((fields) =>
    location.assign(addressFor(game, optionsOf(game, fields, choices))),
  );
  const fields = game.kind === "board" ? onABoard : elsewhere;
  return h(
    "form.fields",
    { onsubmit },
    h("p.muted", {}, game.about),
    fields,
    h("button.primary", {}, "Play"),
  );
}
