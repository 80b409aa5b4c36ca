<!-- @component Another player, close up: what the server knows first, then what to do. -->
<script lang="ts">
  import { playerName } from "../../art/names.ts";
  import type { Occupant, Seat } from "../../game/boundary.ts";
  import { t } from "../../i18n/index.ts";
  import Dialog from "../../ui/Dialog.svelte";
  import Toggle from "../../ui/Toggle.svelte";
  import Person from "../common/Person.svelte";
  import ReportedRank from "../common/ReportedRank.svelte";
  import { absenceOf, levelName } from "../common/words.ts";
  import Protection from "../safety/Protection.svelte";
  import type { AtTable } from "../session/props.ts";
  import { giftPicture, GIFTS } from "../session/sayings.ts";
  import type { GameSnippets } from "./snippets.ts";

  interface Props extends AtTable, Pick<GameSnippets, "playerRating" | "friendship"> {
    seat: Seat;
    occupant: Occupant;
    onclose: () => void;
  }

  const { session, table, seat, occupant, onclose, playerRating, friendship }: Props = $props();

  const { guest, bot, rank } = $derived(occupant);
  const absence = $derived(absenceOf(occupant));

  function give(item: string): void {
    void session.ask("say", { kind: "gift", item, to: seat });
    onclose();
  }
</script>

<Dialog title={t("avatars.player")} {onclose}>
  <Person who={{ ...occupant, rank: null }}>{bot && levelName(bot)}</Person>
  {#if guest}
    {#if !bot}{@render playerRating(guest)}{/if}
    {@render friendship(guest)}
    {#if !bot}<ReportedRank {rank} />{/if}
  {/if}
  {#if absence}<p class="hint">{t(`online.${absence}.about`)}</p>{/if}
  {#if table.seat !== null}
    <div class="gifts" role="group" aria-label={t("online.gifts", { name: playerName(occupant) })}>
      {#each GIFTS as item (item)}
        <button class="button" onclick={() => give(item)}>
          <img src={giftPicture(item)} alt="" />{t(`phrases.gift.${item}`)}
        </button>
      {/each}
    </div>
  {/if}
  {#if guest}
    <Toggle
      label={t("online.mute")}
      hint={t("online.mute.about")}
      checked={session.talk.isMuted(guest)}
      onchange={(on) => session.talk.mute(guest, on)}
    />
    <Protection {guest} game={session.stage.current?.game} />
  {/if}
</Dialog>

<style>
  .gifts {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 6px;
  }

  .button {
    flex-direction: column;
    gap: 4px;
    padding: 10px 2px 8px;
    font-size: 0.8125rem;
    font-weight: 500;
  }

  img {
    width: 56px;
    height: 56px;
  }
</style>
