<!-- @component Where a room's link leads. A member goes straight in, and anyone else is asked. -->
<script lang="ts">
  import House from "@lucide/svelte/icons/house";
  import { t } from "../../i18n/index.ts";
  import { go } from "../../ui/router.svelte.ts";
  import Screen from "../../ui/Screen.svelte";
  import { Answer } from "../common/answer.svelte.ts";
  import { OneAtATime } from "../common/once.svelte.ts";
  import { connection } from "../connection/connection.svelte.ts";
  import Reconnecting from "../connection/Reconnecting.svelte";
  import NoClub from "./NoClub.svelte";

  const { link }: { link: string } = $props();

  const door = new Answer(() => connection.request("club_link", { link }));
  const joining = new OneAtATime();

  async function join(): Promise<void> {
    await joining.run(() => connection.request("join_club", { link }));
    await door.refresh();
  }

  $effect(() => {
    if (door.current?.club) go(`club/${door.current.club}`, { replace: true });
  });
</script>

{#if door.current && !door.current.club && door.problem?.code !== "no_club"}
  <Screen title={t("clubs.invited")}>
    <Reconnecting />
    <section class="panel">
      <House size={44} strokeWidth={1.5} color="var(--brass)" />
      <h2><bdi>{door.current.name || t("clubs.unnamed")}</bdi></h2>
      <p class="hint">{t("clubs.members.count", { count: door.current.members })}</p>
      <p>{t("clubs.join.about")}</p>
      <button class="button primary" data-testid="join-club" onclick={join}>
        {t("clubs.join")}
      </button>
    </section>
  </Screen>
{:else}
  <NoClub problem={door.problem} />
{/if}

<style>
  section {
    gap: 10px;
    justify-items: center;
    padding-block: 28px 16px;
    text-align: center;
  }

  h2 {
    font-size: 1.45rem;
    overflow-wrap: anywhere;
  }

  .button {
    width: 100%;
    margin-top: 8px;
  }
</style>
