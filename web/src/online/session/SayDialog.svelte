<!-- @component Quick phrases and emoji, and the switch that silences everyone else. -->
<script lang="ts">
  import { t } from "../../i18n/index.ts";
  import Dialog from "../../ui/Dialog.svelte";
  import Toggle from "../../ui/Toggle.svelte";
  import type { Saying } from "../../game/boundary.ts";
  import Emoji from "./Emoji.svelte";
  import { EMOJI, PHRASES } from "./sayings.ts";
  import type { TableSession } from "./session.svelte.ts";

  const { session, onclose }: { session: TableSession; onclose: () => void } = $props();

  function say(saying: Saying): void {
    void session.ask("say", saying);
    onclose();
  }
</script>

<Dialog title={t("online.say")} {onclose}>
  <div class="emoji">
    {#each EMOJI as item (item)}
      <button onclick={() => say({ kind: "emoji", item })}><Emoji {item} /></button>
    {/each}
  </div>
  <div class="phrases">
    {#each PHRASES as item (item)}
      <button class="button" onclick={() => say({ kind: "phrase", item })}>
        {t(`phrases.${item}`)}
      </button>
    {/each}
  </div>
  <Toggle
    label={t("online.silent")}
    hint={t("online.silent.about")}
    checked={session.talk.silent}
    onchange={(on) => session.talk.muteAll(on)}
  />
</Dialog>

<style>
  .emoji,
  .phrases {
    display: grid;
    grid-template-columns: repeat(6, 1fr);
  }

  .emoji button {
    height: 48px;
    padding: 0;
    border: 0;
    border-radius: 12px;
    background: none;
    font-size: 1.75rem;
    cursor: pointer;
  }

  .emoji button:hover {
    background: var(--panel-raised);
  }

  .phrases {
    grid-template-columns: 1fr 1fr;
    gap: 6px;
  }

  .phrases .button {
    min-height: 44px;
    padding-inline: 6px;
    font-size: 0.9375rem;
    font-weight: 500;
    line-height: 1.1;
  }
</style>
