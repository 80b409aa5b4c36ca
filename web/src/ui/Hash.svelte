<!-- @component Hexadecimal digits in groups, the first of which is enough to compare by eye. -->
<script lang="ts">
  const { label, value }: { label: string; value: string } = $props();
</script>

<p>
  <span class="hint">{label}</span>
  <code>
    {#each value.match(/.{1,8}/g) ?? [] as group, index (index)}<span>{group}</span>{/each}
  </code>
</p>

<style>
  p {
    display: grid;
    gap: 4px;
  }

  code {
    display: grid;
    grid-template-columns: repeat(4, auto);
    justify-content: space-between;
    padding: 8px 10px;
    border-radius: 8px;
    background: #0000004d;
    color: var(--ink-soft);
    font:
      0.8125rem/1.5 ui-monospace,
      monospace;
    user-select: all;
  }

  code :first-child {
    color: var(--brass);
    font-weight: 700;
  }
</style>
