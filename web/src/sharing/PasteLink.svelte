<!-- @component Opens a link that names another site, or that a browser would open outside the app. -->
<script lang="ts">
  import Link from "@lucide/svelte/icons/link";
  import { t } from "../i18n/index.ts";
  import Dialog from "../ui/Dialog.svelte";
  import { go } from "../ui/router.svelte.ts";
  import { pathIn } from "./address.ts";

  let isOpen = $state(false);
  let text = $state("");
  let refused = $state(false);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const path = pathIn(text);
    if (path === null) refused = true;
    else go(path);
  }
</script>

<button class="button" onclick={() => (isOpen = true)}><Link size={20} />{t("share.paste")}</button>
{#if isOpen}
  <Dialog title={t("share.paste")} onclose={() => (isOpen = false)}>
    <form onsubmit={submit}>
      <label>
        {t("share.paste.about")}
        <input
          class="field"
          autocomplete="off"
          spellcheck="false"
          enterkeyhint="go"
          aria-invalid={refused}
          bind:value={text}
          oninput={() => (refused = false)}
        />
      </label>
      {#if refused}<p role="alert">{t("share.paste.foreign")}</p>{/if}
      <button class="button primary">{t("share.paste.open")}</button>
    </form>
  </Dialog>
{/if}

<style>
  form,
  label {
    display: grid;
    gap: 10px;
  }

  p {
    color: var(--bad);
  }
</style>
