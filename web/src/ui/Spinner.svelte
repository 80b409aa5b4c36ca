<!-- @component Something is being waited for. It is as tall as the text beside it. -->
<script lang="ts"></script>

<span aria-hidden="true"></span>

<style>
  span {
    display: inline-block;
    flex: none;
    width: 1.05em;
    height: 1.05em;
    border: 2px solid var(--line);
    border-top-color: var(--brass);
    border-radius: 50%;
    vertical-align: -0.15em;
  }

  @media (prefers-reduced-motion: no-preference) {
    span {
      animation: turn 0.9s linear infinite;
    }
  }

  @keyframes turn {
    to {
      rotate: 1turn;
    }
  }
</style>
