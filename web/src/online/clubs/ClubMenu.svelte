<!-- @component Leaving a room, and all else that its owner can do with it. -->
<script lang="ts">
  import type { ClubPage } from "../../game/boundary.ts";
  import { t } from "../../i18n/index.ts";
  import Confirm from "../../ui/Confirm.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import { go } from "../../ui/router.svelte.ts";
  import OneLineForm from "../common/OneLineForm.svelte";
  import { connection } from "../connection/connection.svelte.ts";
  import { attempt } from "../connection/refused.ts";

  interface Props {
    page: ClubPage;
    owns: boolean;
    onchange: () => void;
    onclose: () => void;
  }

  const { page, owns, onchange, onclose }: Props = $props();

  type Grave = "renew_club_link" | "leave_club" | "close_club";

  let asking = $state<Grave | null>(null);

  const choices: Grave[] = $derived.by(() => {
    if (!owns) return ["leave_club"];
    const hasHeir = page.members.length > 1;
    return hasHeir
      ? ["renew_club_link", "leave_club", "close_club"]
      : ["renew_club_link", "close_club"];
  });

  async function rename(name: string): Promise<void> {
    await connection.request("configure_club", { club: page.club, name });
    onchange();
    onclose();
  }

  async function carryOut(command: Grave): Promise<void> {
    const [changed, request] = [onchange, connection.request(command, { club: page.club })];
    onclose();
    if ((await attempt(request)) && command !== "renew_club_link") go("club", { replace: true });
    else changed();
  }
</script>

{#if asking}
  {const command = $derived(asking)}
  <Confirm
    title={t(`clubs.${command}.title`)}
    text={t(`clubs.${command}.${owns && command === "leave_club" ? "owner" : "text"}`)}
    action={t(`clubs.${command}`)}
    onconfirm={() => carryOut(command)}
    oncancel={onclose}
  />
{:else}
  <Dialog title={t("clubs.menu")} {onclose}>
    {#if owns}
      <OneLineForm
        label={t("clubs.name")}
        action={t("online.save")}
        value={page.name}
        onsubmit={rename}
      />
    {/if}
    {#each choices as command (command)}
      <button class="button" data-testid={command} onclick={() => (asking = command)}>
        {t(`clubs.${command}`)}
      </button>
    {/each}
  </Dialog>
{/if}
