<!-- @component Tables in the lobby or in a club: who is there, and what they play. -->
<script lang="ts">
  import Eye from "@lucide/svelte/icons/eye";
  import Avatar from "../../art/Avatar.svelte";
  import { t } from "../../i18n/index.ts";
  import RulesSummary from "../../ui/RulesSummary.svelte";
  import RankOrBot from "./RankOrBot.svelte";
  import { fullName } from "./words.ts";
  import type { Listing } from "../../game/boundary.ts";

  const { tables, watch = false }: { tables: Listing[]; watch?: boolean } = $props();

  /** More would not fit beside the words on a phone. */
  const FACES = 3;
</script>

<ul>
  {#each tables as { code, rules, clock, untimed, seats } (code)}
    {const seated = $derived(seats.filter((seat) => seat !== null))}
    <li>
      <a href="#/table/{code}{watch ? '/watch' : ''}">
        <span class="faces">
          {#each seated.slice(0, FACES) as { avatar }, index (index)}
            <span><Avatar id={avatar} /></span>
          {/each}
        </span>
        <span class="words">
          <span class="names">
            <span>
              {#each seated as who, index (index)}{index ? ", " : ""}<bdi>
                  {fullName(who)}
                </bdi>{/each}
            </span>
            {#if seated.length === 1}<RankOrBot rank={seated[0]?.rank ?? null} />{/if}
          </span>
          <span class="hint">
            <RulesSummary {rules} /> ·
            {untimed ? t("online.untimed") : t("online.seconds", { seconds: clock })}
          </span>
        </span>
        <span class="way">
          {#if watch}
            <Eye size={20} aria-label={t("online.watch")} role="img" />
          {:else}
            {t("online.join")}
            <small>{seated.length}/{seats.length}</small>
          {/if}
        </span>
      </a>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  a {
    display: flex;
    gap: 10px;
    align-items: center;
    padding: 8px 12px 8px 8px;
    border-radius: 12px;
    background: #0000002e;
    color: inherit;
    text-decoration: none;
  }

  a:hover {
    background: var(--panel-raised);
  }

  .faces {
    display: flex;
    flex: 0 0 48px;
    justify-content: center;
  }

  .faces > span {
    flex: 0 0 28px;
    border-radius: 50%;
    box-shadow: 0 0 0 2px var(--ground);
  }

  .faces > :only-child {
    flex-basis: 44px;
  }

  .faces > span + span {
    margin-left: -18px;
  }

  .words {
    display: grid;
    flex: 1;
    min-width: 0;
    line-height: 1.3;
  }

  .names {
    display: flex;
    gap: 8px;
    align-items: center;
    min-width: 0;
    font-weight: 600;
  }

  .names > span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .hint {
    font-size: 0.8125rem;
  }

  .way {
    display: grid;
    color: var(--brass);
    font-weight: 600;
    line-height: 1.2;
    text-align: center;
  }

  small {
    color: var(--ink-soft);
    font-size: 0.75rem;
    font-weight: 400;
  }
</style>
