// Asking the server, and what is shown when it refuses or cannot be reached.

import { h } from "./dom.js";
import { notice, sentence, showFault } from "./shell.js";

const PATIENCE = 25_000; // milliseconds, which is more than a turn is ever given
const PAUSE = 1500;
const LOST = "The connection to wordrack is lost. Trying again…";

export class Refusal extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** Throws a Refusal if the server gives one, and anything else if there is no answer. */
export async function askOnce(question, asked, patience = PATIENCE) {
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

/** For a question that does no harm if it is asked twice. It waits for a lost connection. */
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

export const look = (table) => ask("step", { table }, PATIENCE);

export function showNotes({ notes }) {
  if (notes.length) notice("note", notes.map(sentence).join(" "));
}

/** Ask what a page is made from, and make it. A refusal takes the page's place. */
export async function load(question, asked, make) {
  try {
    const answer = await ask(question, asked);
    await make(answer);
    showNotes(answer);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    showFault(error.message, h("button", { onclick: () => location.reload() }, "Try again"));
  }
}
