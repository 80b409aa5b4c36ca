<!-- @component The quiet way from the home screen to a game on one device. -->
<script lang="ts">
  import Users from "@lucide/svelte/icons/users";
  import { t } from "../i18n/index.ts";
</script>

<a class="button" href="#/family" data-testid="family"><Users size={18} />{t("family.enter")}</a>

<style>
  a {
    min-height: 44px;
    padding-inline: 8px;
    background: #0a1f18b3;
    font-size: 0.875rem;
    font-weight: 500;
  }

  a > :global(svg) {
    flex: none;
    color: var(--brass);
  }

  @media (max-height: 440px) {
    a {
      min-height: 36px;
    }
  }
</style>
