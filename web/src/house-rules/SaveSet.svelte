<!-- @component Keeps the chosen rules under a name, or deletes the set that they are. -->
<script lang="ts">
  import { LONGEST_SET_NAME } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";
  import Confirm from "../ui/Confirm.svelte";
  import { notify } from "../ui/notices.svelte.ts";
  import { wayOf, type Table } from "./presets.ts";
  import { deleteSet, savedSets, saveSet } from "./saved.svelte.ts";

  interface Props {
    table: Table;
    /** The name under which these rules are saved, if they are. */
    saved?: string;
    onsave: (name: string) => void;
  }

  const { table, saved, onsave }: Props = $props();
  const id = $props.id();

  let typed = $state("");
  let toDelete = $state<string | null>(null);

  const name = $derived(typed.trim());
  const replaces = $derived(savedSets().some((set) => set.name === name));

  function save(event: SubmitEvent): void {
    event.preventDefault();
    if (!name) return;
    const kept = saveSet({ name, ...wayOf(table) });
    notify({ key: kept ? "setup.set.saved" : "setup.set.unstored", values: { name } });
    onsave(name);
    typed = "";
  }
</script>

<form onsubmit={save}>
  <label for={id}>{t("setup.set.name")}</label>
  <input
    {id}
    bind:value={typed}
    maxlength={LONGEST_SET_NAME}
    placeholder={t("setup.set.example")}
    autocomplete="off"
  />
  <button class="button" disabled={!name}>
    {t(replaces ? "setup.set.replace" : "setup.set.save")}
  </button>
</form>
{#if saved}
  <button class="button delete" onclick={() => (toDelete = saved)}>
    {t("setup.set.delete", { name: saved })}
  </button>
{/if}

{#if toDelete}
  <Confirm
    title={t("setup.set.delete.title")}
    text={t("setup.set.delete.text", { name: toDelete })}
    action={t("setup.set.delete.action")}
    onconfirm={() => {
      deleteSet(toDelete ?? "");
      toDelete = null;
    }}
    oncancel={() => (toDelete = null)}
  />
{/if}

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 6px 8px;
    padding-top: 14px;
    border-top: 1px solid var(--line);
  }

  label {
    grid-column: 1 / -1;
    font-weight: 600;
  }

  input {
    min-height: 44px;
    padding: 0 12px;
    border: 1px solid #ffffff66;
    border-radius: 12px;
    background: #0000004d;
  }

  .delete {
    overflow-wrap: anywhere;
  }
</style>
