<!-- @component The fool's cap or an epaulette, as small as a letter. -->
<script lang="ts">
  const { kind }: { kind: "cap" | "epaulette" } = $props();
</script>

{#if kind === "cap"}
  <svg viewBox="0 0 24 22" aria-hidden="true">
    <path fill="#ecc36b" d="M7.5 18C8 11 9.5 7 12 3.5 14.5 7 16 11 16.5 18Z" />
    <path fill="#f0766b" d="M5.5 19C6 14.5 5 12 1.5 11 4 5 11.5 8 12 19Z" />
    <path fill="#7db8e8" d="M18.5 19c-.5-4.5.5-7 4-8C20 5 12.5 8 12 19Z" />
    <path stroke="#f7f1e3" stroke-width="3.4" stroke-linecap="round" d="M6 19.5h12" />
    <g fill="#ecc36b">
      <circle cx="2" cy="12.5" r="2" />
      <circle cx="12" cy="2.5" r="2" />
      <circle cx="22" cy="12.5" r="2" />
    </g>
  </svg>
{:else}
  <svg viewBox="0 0 14 22" aria-hidden="true">
    <path fill="#ecc36b" d="M2 4.5 7 1l5 3.5V16H2Z" />
    <path stroke="#b5403a" stroke-width="2" d="M7 5v11" />
    <path stroke="#ecc36b" stroke-width="2" d="M3 17v4m4-4v4m4-4v4" />
  </svg>
{/if}

<style>
  svg {
    display: block;
    flex: none;
    height: 1.1em;
  }
</style>
