<!-- @component Installing the game, in whichever way this device has. -->
<script lang="ts">
  import Smartphone from "@lucide/svelte/icons/smartphone";
  import type { Snippet } from "svelte";
  import { t } from "../i18n/index.ts";
  import { install, isIPhone, wayToInstall } from "./installation.svelte.ts";
  import Steps from "./Steps.svelte";

  /** The buttons that take the profile out of Safari, and into the installed app. */
  const { copy, paste }: { copy: Snippet; paste: Snippet } = $props();
  const way = $derived(wayToInstall());
</script>

<section class="panel" data-testid="install">
  <h2>{t("install.title")}</h2>
  {#if way === "prompt"}
    <p class="hint">{t("install.why")}</p>
    <button class="button" onclick={install}><Smartphone size={20} />{t("install.now")}</button>
  {:else if way === "share"}
    <p class="hint">{t("install.safari.text")} {t("install.safari.remedy")}</p>
    <Steps {copy} />
  {:else if way === "installed" && isIPhone}
    <p class="hint">{t("install.arrival.text")}</p>
    {@render paste()}
  {:else}
    <p class="hint">{t(`install.way.${way}`)}</p>
  {/if}
</section>
