// Asking the server, and what is shown when it refuses or cannot be reached.

import { h } from "./dom.js";
import { notice, sentence, showFault } from "./shell.js";

const PATIENCE = 25_000; // milliseconds, which is more than a turn is ever given
const PAUSE = 1500;
const BAD_INPUT = 400;
const LOST = "The connection to wordrack is lost. Trying again…";

class Refusal extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** Throws a Refusal if the server gives one, and anything else if there is no answer. */
async function askOnce(question, asked, patience) {
  const response = await fetch(`/api/${question}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(asked),
    signal: patience ? AbortSignal.timeout(patience) : null,
  });
  const isJson = response.headers.get("Content-Type") === "application/json";
  if (!isJson && response.status >= 500) throw new Error("a proxy answered, as the server did not");
  const answer = isJson ? await response.json() : { error: await response.text() };
  notice("lost", "");
  if (!response.ok) throw new Refusal(response.status, answer.error.trim());
  return answer;
}

/** It waits for a lost connection, and asks again. No question does harm if it is asked twice. */
export async function ask(question, asked = {}, patience = 0) {
  for (;;) {
    try {
      return await askOnce(question, asked, patience);
    } catch (error) {
      if (error instanceof Refusal) throw error;
      notice("lost", LOST);
      await new Promise((resume) => setTimeout(resume, PAUSE));
    }
  }
}

/** With no step, it only looks. The stamp tells the server a step that it has taken already. */
export const takeStep = (table, step = []) =>
  ask("step", { table, step, stamp: String(Math.random()) }, PATIENCE);

export function showNotes({ notes }) {
  if (notes.length) notice("note", notes.map(sentence).join(" "));
}

/** Ask what a page is made from, and make it. A refusal takes its place, with any way out. */
export async function load(question, asked, make, wayOut = () => null) {
  try {
    const answer = await ask(question, asked);
    await make(answer);
    showNotes(answer);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const again = h("button", { onclick: () => location.reload() }, "Try again");
    showFault(error.message, error.status === BAD_INPUT ? await wayOut() : again);
  }
}
