<!-- @component What is wrong with a player, for the server's operator. -->
<script lang="ts">
  import { t } from "../../i18n/index.ts";
  import Segmented from "../../ui/Segmented.svelte";
  import { connection } from "../connection/connection.svelte.ts";
  import { refusal } from "../connection/refused.ts";

  interface Props {
    guest: string;
    game: string | undefined;
    onclose: (sent: boolean) => void;
  }

  const { guest, game, onclose }: Props = $props();

  const REASONS = ["name", "cheating", "stalling", "abuse", "other"] as const;

  let reason = $state<(typeof REASONS)[number]>("other");
  let note = $state("");
  let sending = $state(false);
  let problem = $state<string | null>(null);

  async function send(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    sending = true;
    try {
      await connection.request("report", { guest, game, reason, note });
      onclose(true);
    } catch (error) {
      problem = refusal(error).key;
    } finally {
      sending = false;
    }
  }
</script>

<form onsubmit={send} {@attach (form) => form.scrollIntoView({ block: "nearest" })}>
  <Segmented
    paired
    label={t("safety.reason")}
    options={REASONS.map((value) => ({ value, label: t(`safety.reason.${value}`) }))}
    value={reason}
    onchange={(value) => (reason = value)}
  />
  <label>
    {t("safety.note")}
    <input class="field" maxlength={500} autocomplete="off" bind:value={note} />
  </label>
  <p class="hint">{t("safety.report.about")}</p>
  {#if problem}<p class="problem" role="alert">{t(problem)}</p>{/if}
  <div>
    <button class="button" type="button" onclick={() => onclose(false)}>{t("app.cancel")}</button>
    <button class="button primary" data-testid="send-report" disabled={sending}>
      {t("safety.report.send")}
    </button>
  </div>
</form>

<style>
  form,
  label {
    display: grid;
    gap: 8px;
  }

  form {
    scroll-margin-block: 16px;
  }

  .problem {
    color: var(--bad);
  }

  div {
    display: flex;
    gap: 6px;
  }

  .button {
    flex: 1;
  }
</style>
