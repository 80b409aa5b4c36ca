<!-- @component The design that an achievement brings, with a button to use it once it is earned. -->
<script lang="ts">
  import { designKey, type DesignKind } from "../art/catalogue.ts";
  import Design from "../art/Design.svelte";
  import { t } from "../i18n/index.ts";
  import { settings, updateSettings } from "../settings/settings.svelte.ts";

  const { kind, id, earned }: { kind: DesignKind; id: string; earned: boolean } = $props();
  const nameId = $props.id();
  const used = $derived(settings[kind] === id);
</script>

<div class="gift">
  <span class={["picture", kind]}>
    <Design {kind} {id} />
  </span>
  <p id={nameId}>
    <span>{t("career.gift.label")}</span>
    {t("career.gift", { kind, name: t(designKey(kind, id)) })}
  </p>
  {#if earned}
    <button
      class={["button", { used }]}
      aria-describedby={nameId}
      aria-disabled={used}
      onclick={() => updateSettings({ [kind]: id })}
    >
      {t(used ? "career.gift.used" : "career.gift.use")}
    </button>
  {/if}
</div>

<style>
  .gift {
    display: flex;
    gap: 8px;
    align-items: center;
    margin-top: 4px;
  }

  .picture {
    position: relative;
    flex: none;
    width: 36px;
  }

  .back {
    width: 28px;
  }

  .table {
    height: 36px;
    border-radius: 8px;
    outline: 1px solid var(--line);
  }

  p {
    display: grid;
    flex: 1;
    font-size: 0.8125rem;
    line-height: 1.2;
  }

  p span {
    color: var(--brass);
  }

  .button {
    min-height: 44px;
    padding-inline: 10px;
    font-size: 0.8125rem;
  }

  .used {
    border-color: transparent;
    background: none;
    color: var(--good);
    cursor: default;
  }
</style>
