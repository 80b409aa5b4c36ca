<!-- @component The player's game and the sender's, side by side. -->
<script lang="ts">
  import type { Comparison, Showing } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";
  import { signed } from "../profile/words.ts";
  import { senderName } from "./words.ts";

  interface Props {
    comparison: Comparison;
    /** A duel and a game of teams have no places to speak of. */
    places: boolean;
  }

  const { comparison, places }: Props = $props();
  const { sender, friend, verdict, parted, other_bots } = $derived(comparison);

  const rows: Record<string, (showing: Showing) => string> = {
    result: ({ result, resigned }) => t(`share.compare.${resigned ? "resigned" : result}`),
    place: ({ place }) => String(place),
    margin: ({ margin, resigned }) => (resigned ? "—" : signed(margin)),
    takes: ({ takes }) => String(takes),
    assisted: ({ assisted }) => t("share.compare.used", { used: String(assisted) }),
  };
  const shown = $derived(Object.entries(rows).filter(([name]) => places || name !== "place"));
</script>

<section data-testid="comparison" data-verdict={verdict}>
  <h3>{t(`share.compare.${verdict}`)}</h3>
  <table>
    <thead>
      <tr>
        <td></td>
        <th scope="col">{t("share.compare.you")}</th>
        <th scope="col"><bdi>{senderName(sender.player)}</bdi></th>
      </tr>
    </thead>
    <tbody>
      {#each shown as [name, cell] (name)}
        <tr>
          <th scope="row" class="hint">{t(`share.compare.${name}`)}</th>
          <td>{cell(friend)}</td>
          <td>{cell(sender)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if parted !== null}
    <p class="hint">
      {t(`share.compare.${other_bots ? "otherBots" : "parted"}`, { move: parted })}
    </p>
  {/if}
</section>

<style>
  section {
    display: grid;
    gap: 6px;
    text-align: center;
  }

  h3 {
    margin: 0;
    color: var(--brass);
    font: 650 1.15rem var(--font-display);
  }

  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }

  th,
  td {
    overflow: hidden;
    padding: 4px 2px;
    border-bottom: 1px solid var(--line);
    text-overflow: ellipsis;
  }

  thead th {
    white-space: nowrap;
  }

  tbody th {
    font-weight: 400;
    text-align: left;
  }
</style>
