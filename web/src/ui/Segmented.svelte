<!-- @component One choice among a few, all in view. -->
<script lang="ts" generics="Value extends string | number">
  interface Props {
    label: string;
    options: readonly { value: Value; label: string; disabled?: boolean }[];
    value: Value;
    onchange: (value: Value) => void;
    /** One line that explains the choice. */
    hint?: string;
    /** The labels are long, and stand two in a row. */
    paired?: boolean;
  }

  const { label, options, value, onchange, hint, paired = false }: Props = $props();
  const id = $props.id();
</script>

<fieldset aria-describedby={hint ? id : undefined}>
  <legend>{label}</legend>
  <div class={["options", { paired }]}>
    {#each options as option (option.value)}
      <label>
        <input
          type="radio"
          name={id}
          value={option.value}
          checked={option.value === value}
          disabled={option.disabled}
          onchange={() => onchange(option.value)}
        />
        {option.label}
      </label>
    {/each}
  </div>
  {#if hint}<p class="hint" {id}>{hint}</p>{/if}
</fieldset>

<style>
  legend {
    margin-bottom: 6px;
  }

  .options {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    padding: 3px;
    border-radius: 12px;
    background: #0000004d;
  }

  label {
    position: relative;
    display: grid;
    flex: 1 1 0;
    place-items: center;
    min-width: min-content;
    min-height: 44px;
    padding: 2px 4px;
    border-radius: 9px;
    font-size: 0.9375rem;
    line-height: 1.15;
    text-align: center;
  }

  .paired label {
    flex-basis: 40%;
    overflow-wrap: anywhere;
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    cursor: pointer;
    appearance: none;
  }

  label:has(:checked) {
    background: var(--brass);
    color: var(--on-brass);
    font-weight: 600;
  }

  label:has(:disabled) {
    opacity: 0.4;
    text-decoration: line-through;
  }

  input:disabled {
    cursor: default;
  }

  .hint {
    margin-top: 6px;
  }
</style>
