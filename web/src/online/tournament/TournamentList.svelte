<!-- @component The guest's own tournaments and the server's, and the way to a new one. -->
<script lang="ts">
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import Plus from "@lucide/svelte/icons/plus";
  import { untrack } from "svelte";
  import type { TournamentHeading } from "../../game/boundary.ts";
  import { t } from "../../i18n/index.ts";
  import { go } from "../../ui/router.svelte.ts";
  import Screen from "../../ui/Screen.svelte";
  import OneLineForm from "../common/OneLineForm.svelte";
  import { readCode } from "../connection/address.ts";
  import { connection } from "../connection/connection.svelte.ts";
  import Reconnecting from "../connection/Reconnecting.svelte";
  import { attempt, Refused } from "../connection/refused.ts";
  import { followCalls } from "./calls.svelte.ts";
  import { formatOf, nameOf, phaseOf } from "./words.ts";

  let listed = $state.raw<TournamentHeading[]>();
  const over = ({ phase }: TournamentHeading) => Number(phase === "finished");

  followCalls();
  $effect(() => {
    if (connection.status !== "open") return;
    void untrack(() => attempt(connection.request("tournaments"))).then((reply) => {
      listed = reply?.tournaments.sort((a, b) => over(a) - over(b));
    });
  });

  function open(text: string): void {
    const code = readCode(text.replace(/.*#\/tournament\/([\w-]+).*/, "$1"));
    if (!code) throw new Refused({ code: "no_tournament" });
    go(`tournament/${code}`);
  }
</script>

<Screen title={t("tournament.title")}>
  <Reconnecting />
  <section class="panel">
    <p>{t("tournament.none")}</p>
    <a class="button primary" href="#/tournament/new" data-testid="new-tournament">
      <Plus size={20} />{t("tournament.new")}
    </a>
    <OneLineForm
      label={t("tournament.code")}
      action={t("tournament.open")}
      placeholder="XXXX-XXXX"
      autocapitalize="characters"
      onsubmit={open}
    />
  </section>
  {#each listed ?? [] as each (each.code)}
    <a class="button row" href="#/tournament/{each.code}">
      <span class="words">
        <bdi>{nameOf(each)}</bdi>
        <span class={["hint", { live: !over(each) }]}>{phaseOf(each)}</span>
        <span class="hint">
          {formatOf(each)} · {t("tournament.entrants", { count: each.entrants })}
        </span>
      </span>
      <ChevronRight />
    </a>
  {/each}
</Screen>

<style>
  .row {
    padding: 10px 12px 10px 16px;
    background: var(--panel);
  }

  .words {
    display: grid;
    flex: 1;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }

  .hint {
    font-weight: 400;
  }

  .live {
    color: var(--brass);
  }
</style>
