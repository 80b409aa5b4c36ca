<!-- @component The quiet way from the home screen to a game on one device. -->
<script lang="ts">
  import Users from "@lucide/svelte/icons/users";
  import { t } from "../i18n/index.ts";
</script>

<a class="button" href="#/family" data-testid="family">
  <Users size={18} /><span>{t("family.enter")}</span>
</a>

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

  /* A phone on its side has no room for another row, so the picture joins those at the top. */
  @media (max-height: 440px) {
    a {
      position: absolute;
      top: calc(max(12px, env(safe-area-inset-top)) + 2px);
      right: calc(max(16px, env(safe-area-inset-right)) + 112px);
      width: 48px;
      height: 48px;
    }

    span {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
      white-space: nowrap;
    }
  }
</style>
