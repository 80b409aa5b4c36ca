<!-- @component A bar filled from 0 to 1. Without a label it only illustrates the text beside it. -->
<script lang="ts">
  const { value, label }: { value: number; label?: string } = $props();
  const filled = $derived(Math.floor(100 * Math.max(0, Math.min(1, value))));
  const meaning = $derived(
    label ? { role: "progressbar", "aria-label": label, "aria-valuenow": filled } : {},
  );
</script>

<span class="meter" {...meaning}><span style:width="{filled}%"></span></span>

<style>
  span {
    display: block;
    height: var(--meter-height, 8px);
    border-radius: 4px;
  }

  .meter {
    background: #00000059;
    box-shadow: 0 0 0 1px #ffffff14;
  }

  .meter span {
    background: linear-gradient(90deg, #c9973a, var(--brass));
  }

  @media (forced-colors: active) {
    .meter span {
      background: Highlight;
      forced-color-adjust: none;
    }
  }
</style>
