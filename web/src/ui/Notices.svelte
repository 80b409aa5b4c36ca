<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import { t } from "../i18n/index.ts";
  import { dismiss, notices } from "./notices.svelte.ts";
  import { changing } from "./presses.ts";
</script>

<div class="notices" role="status">
  {#each notices as { id, key, values, action, decline } (id)}
    <div class="notice" data-notice={key}>
      <p>{t(key, values)}</p>
      {#if action}
        <button
          class="button primary"
          {@attach changing()}
          onclick={() => {
            action.run();
            dismiss(id);
          }}
        >
          {t(action.key)}
        </button>
      {/if}
      <button
        class="button icon"
        aria-label={t(decline?.key ?? "app.close")}
        title={t(decline?.key ?? "app.close")}
        onclick={() => {
          decline?.run();
          dismiss(id);
        }}
      >
        <X size={20} />
      </button>
    </div>
  {/each}
</div>

<style>
  .notices {
    position: fixed;
    z-index: 1000;
    top: max(8px, env(safe-area-inset-top));
    left: 50%;
    display: grid;
    gap: 8px;
    width: min(100% - 16px, 460px);
    translate: -50%;
  }

  .notice {
    display: flex;
    gap: 4px;
    align-items: center;
    padding: 4px 4px 4px 16px;
    border: 1px solid var(--brass);
    border-radius: var(--radius);
    background: var(--panel-raised);
    box-shadow: var(--shadow);
  }

  p {
    flex: 1;
    padding-block: 6px;
    overflow-wrap: anywhere;
  }

  .icon {
    border: 0;
  }
</style>
