<!-- @component A room's members: those who have played by their standing, and then the others. -->
<script lang="ts">
  import UserX from "@lucide/svelte/icons/user-x";
  import type { ClubPage, Guest } from "../../game/boundary.ts";
  import { t } from "../../i18n/index.ts";
  import Confirm from "../../ui/Confirm.svelte";
  import Segmented from "../../ui/Segmented.svelte";
  import Person from "../common/Person.svelte";
  import Rows from "../common/Rows.svelte";
  import { fullName } from "../common/words.ts";
  import { connection } from "../connection/connection.svelte.ts";
  import { attempt } from "../connection/refused.ts";

  const { page, owns, onchange }: { page: ClubPage; owns: boolean; onchange: () => void } =
    $props();

  const PERIODS = ["standings", "month"] as const;

  let period = $state<(typeof PERIODS)[number]>("standings");
  let removing = $state.raw<Guest | null>(null);

  const rows = $derived(
    page.members
      .map((who) => ({ who, standing: page[period].find(({ guest }) => guest === who.id) }))
      .sort(
        (a, b) => (a.standing?.place ?? Number.MAX_VALUE) - (b.standing?.place ?? Number.MAX_VALUE),
      ),
  );
  const nameOf = (who: Guest): string => fullName({ bot: null, ...who });

  async function remove({ id }: Guest): Promise<void> {
    removing = null;
    await attempt(connection.request("remove_member", { club: page.club, guest: id }));
    onchange();
  }
</script>

<section class="panel" data-testid="members">
  <h2>{t("clubs.members")}</h2>
  {#if page.standings.length > 0}
    <Segmented
      label={t("clubs.period")}
      options={PERIODS.map((value) => ({ value, label: t(`clubs.period.${value}`) }))}
      value={period}
      onchange={(value) => (period = value)}
    />
  {/if}
  <Rows>
    {#each rows as { who, standing } (who.id)}
      <li>
        {#if page[period].length > 0}<span class="place">{standing?.place ?? ""}</span>{/if}
        <a href="#/player/{who.id}">
          <Person who={{ ...who, rank: null }}>
            {[
              who.id === page.owner && t("clubs.owner"),
              standing && t("clubs.standing", { games: standing.games, losses: standing.losses }),
            ]
              .filter(Boolean)
              .join(" · ")}
          </Person>
        </a>
        {#if owns && who.id !== page.owner}
          {const label = $derived(t("clubs.remove.name", { name: nameOf(who) }))}
          <button
            class="button icon"
            aria-label={label}
            title={label}
            onclick={() => (removing = who)}
          >
            <UserX size={20} />
          </button>
        {/if}
      </li>
    {/each}
  </Rows>
  <p class="hint">{t("clubs.standings.about")}</p>
</section>

{#if removing}
  {const who = $derived(removing)}
  <Confirm
    title={t("clubs.remove.title")}
    text={t("clubs.remove.text", { name: nameOf(who) })}
    action={t("clubs.remove")}
    onconfirm={() => remove(who)}
    oncancel={() => (removing = null)}
  />
{/if}

<style>
  .place {
    flex: 0 0 1.5em;
    color: var(--brass);
    font: 700 1.05rem var(--font-display);
    text-align: center;
  }

  .icon {
    color: var(--ink-soft);
  }
</style>
