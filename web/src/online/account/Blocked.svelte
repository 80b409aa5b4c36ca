<!-- @component The players whom this one has blocked, each with a way to undo it. -->
<script lang="ts">
  import { t } from "../../i18n/index.ts";
  import Person from "../common/Person.svelte";
  import { Blocks } from "../safety/blocks.svelte.ts";

  const blocks = new Blocks();

  /** Whoever is unblocked keeps their row, so that a second tap cannot land on the next. */
  let listed = $state.raw<typeof blocks.list>();
  $effect(() => void (listed ??= blocks.list));
</script>

{#if listed?.length}
  <section class="panel" data-testid="blocked">
    <h2>{t("safety.list")}</h2>
    <p class="hint">{t("safety.list.about")}</p>
    {#each listed as who (who.id)}
      {const blocked = $derived(blocks.has(who.id))}
      <div>
        <Person who={{ ...who, rank: null }} faded={blocked} />
        <button class="button" onclick={() => blocks.set(who.id, !blocked)}>
          {t(blocked ? "safety.unblock" : "safety.block")}
        </button>
      </div>
    {/each}
  </section>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    align-items: center;
    justify-content: end;
    min-width: 0;
  }

  /* On a narrow screen the button goes under the name, and does not cut it short. */
  div > :global(:first-child) {
    flex-basis: 160px;
  }

  .button {
    flex: none;
    padding-inline: 10px;
    font-size: 0.875rem;
  }
</style>
