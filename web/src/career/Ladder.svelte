<!-- @component Every rank from the lowest, with what it takes and when it was earned. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import Insignia from "../art/Insignia.svelte";
  import { RANKS } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";
  import { profile } from "../profile/profile.svelte.ts";
  import { day } from "../profile/words.ts";

  const held = $derived(RANKS.findIndex(({ id }) => id === profile.rank));
</script>

<ol data-testid="ladder">
  {#each RANKS as { id, experience, points }, index (id)}
    {const time = $derived(profile.milestones.ranks?.[id])}
    <li class={{ ahead: index > held }} aria-current={index === held ? "step" : undefined}>
      <span class="insignia"><Insignia rank={id} lying /></span>
      <span class="words">
        <b>{t(`ranks.${id}`)}</b>
        <span class="hint">
          {#if time !== undefined}
            {day(time, "long")}
          {:else}
            {t(index ? "career.ladder.needs" : "career.ladder.start", { experience, points })}
          {/if}
        </span>
      </span>
      {#if index <= held}<Check size={18} role="img" aria-label={t("career.ladder.earned")} />{/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    margin: 0 -8px;
    padding: 0;
  }

  li {
    display: flex;
    gap: 12px;
    align-items: center;
    padding: 5px 8px;
    border-radius: 10px;
    color: var(--good);
  }

  [aria-current] {
    background: #0000002e;
    box-shadow: inset 0 0 0 1px var(--brass);
  }

  .insignia {
    flex: none;
    width: 75px;
    height: 30px;
  }

  .ahead .insignia {
    opacity: 0.72;
  }

  .words {
    display: grid;
    flex: 1;
    line-height: 1.25;
  }

  b {
    color: var(--ink);
    font-weight: 600;
  }

  .hint {
    font-size: 0.8125rem;
  }
</style>
