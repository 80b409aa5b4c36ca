<script lang="ts">
  import ChartLine from "@lucide/svelte/icons/chart-line";
  import FolderOpen from "@lucide/svelte/icons/folder-open";
  import Users from "@lucide/svelte/icons/users";
  import GroupHeading from "../history/GroupHeading.svelte";
  import { grouped } from "../history/groups.ts";
  import HistoryRow from "../history/HistoryRow.svelte";
  import { t } from "../i18n/index.ts";
  import Empty from "../profile/Empty.svelte";
  import { explain } from "../profile/files.ts";
  import { pages } from "../profile/history.svelte.ts";
  import { openRecord } from "../profile/opened.ts";
  import { profile } from "../profile/profile.svelte.ts";
  import RequireProfile from "../profile/RequireProfile.svelte";
  import PasteLink from "../sharing/PasteLink.svelte";
  import FilePicker from "../ui/FilePicker.svelte";
  import { go } from "../ui/router.svelte.ts";
  import Screen from "../ui/Screen.svelte";

  let failure = $state.raw<unknown>(null);
  let opening = $state(false);

  const groups = $derived(grouped(pages.rows));

  $effect(() => {
    if (profile.counted) void pages.follow(profile.summary);
  });

  async function open(file: File): Promise<void> {
    failure = null;
    opening = true;
    try {
      await openRecord(file);
      go("replay");
    } catch (error) {
      failure = error;
    }
    opening = false;
  }

  /** Coming back from a replay finds the focus on its game. */
  function findWatched(row: HTMLElement, id: string): void {
    if (pages.wasJustWatched(id)) row.querySelector("a")?.focus({ preventScroll: true });
  }
</script>

<Screen title={t("history.title")}>
  {#snippet tools()}
    <a
      class="button icon"
      href="#/evenings"
      aria-label={t("family.history")}
      title={t("family.history")}
    >
      <Users />
    </a>
  {/snippet}
  <FilePicker testid="open-record" disabled={opening} onpick={open}>
    <FolderOpen size={20} />{t("history.open")}
  </FilePicker>
  <PasteLink />
  {#if failure}<p class="failure" role="alert">{explain(failure, "history.foreign")}</p>{/if}
  <RequireProfile>
    {#if profile.summary.games === 0}<Empty text={t("history.empty")} />{/if}
    <div class="games">
      {#each groups as { date, rows }, index (rows[0].entry.id)}
        {const { entry } = $derived(rows[0])}
        {#if date !== groups[index - 1]?.date}<h2>{date}</h2>{/if}
        <div class={["games", { scored: entry.score }]}>
          {#if entry.score}<GroupHeading {entry} score={entry.score} />{/if}
          {#each rows as row (row.entry.id)}
            <div class="game" {@attach (element) => findWatched(element, row.entry.id)}>
              <HistoryRow {...row} />
              <a
                class="button"
                href="#/review/{encodeURIComponent(row.entry.id)}"
                aria-label={t("coach.review.open")}
                title={t("coach.review.open")}
              >
                <ChartLine size={20} aria-hidden="true" />
              </a>
            </div>
          {/each}
        </div>
      {/each}
    </div>
    {#if pages.rows.length > 0 && pages.rows.length < profile.summary.games}
      <button class="button" onclick={() => pages.more()}>{t("history.more")}</button>
    {/if}
  </RequireProfile>
</Screen>

<style>
  .games {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }

  .scored {
    gap: 3px;
    margin-block: 2px;
    padding: 3px;
    border: 1px solid #ecc36b4d;
    border-radius: 15px;
  }

  .game {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 44px;
    gap: 3px;
  }

  .game .button {
    padding: 0;
    border: 0;
    border-radius: 12px;
    background: var(--panel);
    color: var(--brass);
  }

  h2 {
    margin: 10px 4px 0;
    color: var(--ink-soft);
    font-size: 0.9375rem;
  }

  h2::first-letter {
    text-transform: uppercase;
  }

  .failure {
    color: var(--bad);
    overflow-wrap: anywhere;
  }
</style>
