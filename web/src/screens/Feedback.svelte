<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import Send from "@lucide/svelte/icons/send";
  import Trash from "@lucide/svelte/icons/trash-2";
  import { onMount } from "svelte";
  import { outbox } from "../feedback/outbox.svelte.ts";
  import { LONGEST_LETTER } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";
  import ServerChoice from "../online/common/ServerChoice.svelte";
  import { server } from "../online/connection/server.svelte.ts";
  import Screen from "../ui/Screen.svelte";

  const id = $props.id();

  let text = $state(outbox.draft);
  let step = $state<"writing" | "empty" | "long" | "sending" | "posted">("writing");

  const length = $derived([...text.trim()].length);
  const problem = $derived(step === "empty" || step === "long");

  onMount(outbox.send);

  function edit(typed: string): void {
    outbox.draft = text = typed;
    if (step !== "sending") step = "writing";
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (step === "sending") return;
    if (!/[^\s\p{Cc}]/u.test(text)) return void (step = "empty");
    if (length > LONGEST_LETTER) return void (step = "long");
    const posting = outbox.post(text.trim());
    [text, step] = ["", "sending"];
    await posting;
    step = "posted";
  }
</script>

<Screen title={t("feedback.title")}>
  <form class="panel" onsubmit={submit}>
    <label for={id}>{t("feedback.label")}</label>
    <textarea
      {id}
      class="field"
      rows="6"
      aria-invalid={problem}
      aria-describedby="{id}-about"
      bind:value={() => text, edit}></textarea>
    <div class="hint about">
      <p id="{id}-about">{t("feedback.about")}</p>
      <span class={{ bad: length > LONGEST_LETTER }}>{length}/{LONGEST_LETTER}</span>
    </div>
    <button class="button primary" aria-busy={step === "sending"}>
      <Send size={20} />{t("feedback.send")}
    </button>
    <p role="status" class={problem ? "bad" : "good"}>
      {#if problem}
        {t(`feedback.${step}`, { limit: LONGEST_LETTER })}
      {:else if step === "posted" && outbox.waiting.length > 0}
        {t("feedback.kept")}
      {:else if step === "posted"}
        <Check size={20} />{t("feedback.sent")}
      {/if}
    </p>
  </form>

  {#if outbox.waiting.length > 0 && step !== "sending"}
    <section class="panel" data-testid="outbox">
      <h2>{t("feedback.waiting")}</h2>
      <p class="hint">
        {t(server.reach === "none" ? "feedback.noServer" : "feedback.waiting.about")}
      </p>
      {#each outbox.waiting as letter (letter.id)}
        <div class="letter">
          <p id={letter.id}>{letter.text}</p>
          <button
            class="button icon"
            aria-label={t("feedback.remove")}
            title={t("feedback.remove")}
            aria-describedby={letter.id}
            onclick={() => {
              step = "writing";
              outbox.remove(letter.id);
            }}
          >
            <Trash size={20} />
          </button>
        </div>
      {/each}
      <ServerChoice />
    </section>
  {/if}
</Screen>

<style>
  form {
    gap: 10px;
  }

  label {
    font-weight: 600;
  }

  textarea {
    resize: vertical;
  }

  .about,
  .letter,
  [role="status"] {
    display: flex;
    gap: 12px;
    justify-content: space-between;
  }

  .about span {
    font-variant-numeric: tabular-nums;
  }

  [role="status"] {
    gap: 6px;
    justify-content: center;
  }

  [role="status"] > :global(svg) {
    flex: none;
  }

  .good {
    color: var(--good);
  }

  .bad {
    color: var(--bad);
  }

  .letter {
    padding: 8px 8px 8px 12px;
    border-radius: 12px;
    background: #0000002e;
  }

  .letter p {
    align-self: center;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
</style>
