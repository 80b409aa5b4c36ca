import { untrack } from "svelte";
import { connection } from "../../online/connection/connection.svelte.ts";
import { now } from "../../ui/now.ts";
import { Query } from "../query.svelte.ts";

/** The server's seasons and its clock, for as long as the calling component lives. */
export class Calendar {
  readonly query = new Query("seasons", () => ({}));
  /** Newest first. */
  readonly seasons = $derived(this.query.value?.seasons ?? []);
  readonly running = $derived(this.seasons.find(({ phase }) => phase === "running"));
  readonly next = $derived(this.seasons.findLast(({ phase }) => phase === "upcoming"));
  /** How far the server's clock is ahead: a device's may be wrong by days. */
  #ahead = $state(0);

  constructor() {
    $effect.pre(() => {
      if (this.query.value) this.#ahead = this.query.value.now - Date.now();
    });
    // A prize means that a season has closed or been released.
    $effect(() => connection.on("prize", this.query.refresh));
    const ended = $derived(this.running && this.now >= this.running.ends ? this.running : null);
    $effect(() => {
      if (ended) untrack(this.query.refresh);
    });
  }

  get now(): number {
    return now() + this.#ahead;
  }
}
