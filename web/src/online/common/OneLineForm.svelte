<!-- @component A field with its button, and under them why the answer was refused. -->
<script lang="ts">
  import type { HTMLInputAttributes } from "svelte/elements";
  import { t } from "../../i18n/index.ts";
  import { refusal } from "../connection/refused.ts";

  interface Props extends Omit<HTMLInputAttributes, "onsubmit"> {
    label: string;
    /** What the button says. */
    action: string;
    primary?: boolean;
    /** Refuses by throwing a `Refused`. */
    onsubmit: (text: string) => unknown;
  }

  const { label, action, primary = false, onsubmit, ...input }: Props = $props();
  const id = $props.id();

  let field: HTMLInputElement;
  let working = $state(false);
  let problem = $state<string | null>(null);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (working) return;
    working = true;
    problem = null;
    try {
      await onsubmit(field.value.trim());
    } catch (error) {
      problem = refusal(error).key;
    } finally {
      working = false;
    }
  }
</script>

<form onsubmit={submit} novalidate>
  <label for={id}>{label}</label>
  <input
    {id}
    class="field"
    autocomplete="off"
    spellcheck="false"
    enterkeyhint="go"
    maxlength={1000}
    aria-invalid={problem !== null}
    aria-describedby="{id}-problem"
    oninput={() => (problem = null)}
    bind:this={field}
    {...input}
  />
  <button class={["button", { primary }]} aria-busy={working}>{action}</button>
  <p id="{id}-problem" role="alert">{problem ? t(problem) : ""}</p>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    column-gap: 8px;
  }

  label,
  p {
    grid-column: 1 / -1;
  }

  label {
    margin-bottom: 6px;
    font-weight: 600;
  }

  input::placeholder {
    color: #bfd0c4b3;
  }

  p {
    color: var(--bad);
    font-size: 0.875rem;
  }

  p:not(:empty) {
    margin-top: 6px;
  }

  [aria-busy="true"] {
    cursor: progress;
  }
</style>
