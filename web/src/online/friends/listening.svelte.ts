/** Shows challenges, their answers and new requests over whatever screen is open. */

import { untrack } from "svelte";
import type { TableState } from "../../game/boundary.ts";
import { t } from "../../i18n/index.ts";
import { notify } from "../../ui/notices.svelte.ts";
import { go, route } from "../../ui/router.svelte.ts";
import { poll } from "../common/polling.svelte.ts";
import { connection } from "../connection/connection.svelte.ts";
import { offer } from "../connection/offer.ts";
import { circle } from "./circle.svelte.ts";
import { newsIn, type News } from "./news.ts";
import { nameOf } from "./words.ts";

export function listenToFriends(): void {
  let heard = $state.raw<TableState | null>(null);
  const table = $derived(route.screen === "table" ? heard : null);
  /** The requests that were there on arrival, or have been seen in the list. */
  let known: Set<string> | undefined;
  /** How to take each piece of news off the screen. One that was closed is not shown again. */
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- Only the effect below uses it.
  const shown = new Map<string, (() => void) | undefined>();

  $effect(() => connection.on("table", (state) => (heard = state)));
  $effect(() => connection.on("friends", circle.refresh));
  $effect(() => {
    if (connection.status === "open") void untrack(circle.refresh);
    else if (connection.status === "connecting") heard = null;
  });
  // Nobody is told when a challenge expires, or when its maker leaves the table.
  poll(circle.refresh, () => {
    const { incoming = [], outgoing = [], met = [] } = circle.current ?? {};
    return incoming.length + outgoing.length + met.length > 0;
  });

  $effect(() => {
    // Until a table has answered, nobody knows whether the news is about that very one.
    if (!circle.current || (route.screen === "table" && connection.status !== "open")) return;
    const askers = circle.requests.map(({ player }) => player.id);
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- Nothing is drawn from it.
    if (!known || route.screen === "friends") known = new Set(askers);
    const isPlaying = table?.phase === "playing" && table.seat !== null;
    const news = newsIn(circle.current, { table: table?.code ?? null, isPlaying, known });
    for (const [id, hide] of shown) {
      if (news.some((each) => each.id === id)) continue;
      hide?.();
      shown.delete(id);
    }
    for (const each of news) {
      if (!shown.has(each.id))
        shown.set(
          each.id,
          untrack(() => show(each, () => known?.add(each.player.id))),
        );
    }
  });
  $effect(() => () => shown.forEach((hide) => hide?.()));

  // A tab in the background makes no sound.
  const isCalled = $derived(Boolean(circle.current?.incoming.length) && table?.phase !== "playing");
  $effect(() => {
    if (!isCalled) return;
    document.title = t("friends.tab");
    return () => (document.title = t("app.name"));
  });
}

function show({ id, kind, player, code }: News, putOff: () => void): (() => void) | undefined {
  const notice = { id, key: `friends.news.${kind}`, values: { name: nameOf(player) } };
  switch (kind) {
    case "challenge":
      return offer({
        ...notice,
        action: { key: "friends.play", run: () => void circle.accept(player) },
        decline: {
          key: "friends.decline",
          run: () => void circle.send("decline_challenge", player),
        },
      });
    case "accepted":
    case "met":
      return offer({
        ...notice,
        action: { key: "friends.toTable", run: () => go(`table/${code}`) },
      });
    case "request":
      return offer({
        ...notice,
        action: { key: "friends.accept", run: () => void circle.send("befriend", player) },
        decline: { key: "friends.later", run: putOff },
      });
    default:
      notify(notice);
      return undefined;
  }
}
