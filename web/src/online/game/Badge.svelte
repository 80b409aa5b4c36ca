<!-- @component Beside a name in a game: the clock, or why the player is absent, or the rank. -->
<script lang="ts">
  import Bot from "@lucide/svelte/icons/bot";
  import Flag from "@lucide/svelte/icons/flag";
  import Hourglass from "@lucide/svelte/icons/hourglass";
  import WifiOff from "@lucide/svelte/icons/wifi-off";
  import type { Seat } from "../../game/boundary.ts";
  import { t } from "../../i18n/index.ts";
  import RankOrBot from "../common/RankOrBot.svelte";
  import Tag from "../common/Tag.svelte";
  import { absenceOf } from "../common/words.ts";
  import type { AtTable } from "../session/props.ts";
  import { readClock } from "./clock.ts";

  const { session, table, seat }: AtTable & { seat: Seat } = $props();

  const occupant = $derived(table.seats[seat]);
  const absence = $derived(occupant && absenceOf(occupant));
  const clock = $derived(readClock(session, seat));
  const icon = { size: "1.05em", strokeWidth: 2.5 };
</script>

{#if absence}
  <Tag kind="away">
    <span
      class="marks"
      role="img"
      aria-label={t(`online.${absence}`)}
      title={t(`online.${absence}`)}
    >
      {#if absence === "resigned"}<Flag {...icon} />{:else if !occupant?.here}<WifiOff
          {...icon}
        />{/if}
      {#if absence !== "away"}<Bot {...icon} />{/if}
    </span>
    {#if clock}<span role="timer">{clock.seconds}</span>{/if}
  </Tag>
{:else if clock}
  <Tag kind={clock.low ? "low" : "clock"}>
    {#if clock.inReserve}<Hourglass {...icon} size="0.85em" />{/if}
    <span role="timer" aria-label={t("online.clock.left", { seconds: clock.seconds })}>
      {clock.seconds}
    </span>
  </Tag>
{:else if occupant}
  <RankOrBot rank={occupant.rank} bot={occupant.bot} />
{/if}

<style>
  .marks {
    display: flex;
    gap: 0.15em;
  }
</style>
