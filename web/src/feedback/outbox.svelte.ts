/** Feedback waits on the device until the server has it. Each letter's id makes resending safe. */

import type { ApiRoutes } from "../game/boundary.ts";
import { language } from "../i18n/index.ts";
import { Memory } from "../online/connection/memory.ts";
import { randomHex } from "../online/connection/random.ts";
import { refusal } from "../online/connection/refused.ts";
import { server } from "../online/connection/server.svelte.ts";
import { watchLocal } from "../storage/local.ts";

const RETRY_MS = 30_000;

export type Letter = Required<ApiRoutes["feedback"]["args"]>;

const memory = new Memory("feedback", 1, { draft: "", letters: [] as Letter[] });

class Outbox {
  waiting = $state.raw(memory.read().letters);
  #turn: Promise<unknown> = Promise.resolve();
  #retry: ReturnType<typeof setTimeout> | undefined;

  get draft(): string {
    return memory.read().draft;
  }

  set draft(draft: string) {
    memory.update({ draft });
  }

  async post(text: string): Promise<void> {
    // Half of an emoji, as a cut may leave, is not text that a server can store.
    const letter = {
      id: randomHex(12),
      text: text.replace(/\p{Cs}/gu, "\ufffd"),
      language: language(),
    };
    this.#keep([...memory.read().letters, letter]);
    this.draft = "";
    await this.send();
  }

  remove(id: string): void {
    this.#keep(memory.read().letters.filter((letter) => letter.id !== id));
  }

  send = (): Promise<unknown> => (this.#turn = this.#turn.then(() => this.#sendAll()));

  async #sendAll(): Promise<void> {
    clearTimeout(this.#retry);
    if (memory.read().letters.length === 0) return;
    this.#retry = setTimeout(this.send, RETRY_MS);
    if (!navigator.onLine || (await server.look()) !== "ready") return;
    // The first screen loads without the code of online play.
    const account = await import("../online/connection/account.ts").catch(() => undefined);
    for (const letter of memory.read().letters) {
      await account?.askApi("feedback", letter).then(() => this.remove(letter.id), refusal);
    }
  }

  #keep(letters: Letter[]): void {
    memory.update({ letters });
    this.waiting = letters;
  }
}

export const outbox = new Outbox();

/** Send what is waiting now, and whenever the network returns. */
export function deliverFeedback(): void {
  watchLocal("feedback", () => (outbox.waiting = memory.read().letters));
  addEventListener("online", outbox.send);
  void outbox.send();
}
