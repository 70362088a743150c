<!-- A Svelte page. `frameworks.browser.test.ts` plays it, and `npm run check:package` checks its types. -->
<script lang="ts">
  import 'math-game-elements';
  import 'math-game-elements/svelte';
  import type { MathmaticRaceElement, Session } from 'math-game-elements';

  let race: MathmaticRaceElement;
  let answers: number[] = $state([]);
  let sessions: Session[] = $state([]);
  let changed = $state(false);
</script>

<output>{answers.join(' ')}</output>
<button onclick={() => (changed = true)}>Change</button>
<button onclick={() => race.end()}>Stop</button>
<mathmatic-race
  bind:this={race}
  seed="host"
  size={changed ? '400x450' : 500}
  style:margin={changed ? '20px' : 0}
  tables={changed ? [3] : [7, 8]}
  target={changed ? undefined : 5}
  round-seconds="off"
  slowAfter={4}
  locked={!changed}
  strings={{ start: 'Go' }}
  onmath-answer={event => answers.push(event.detail.attempt.given)}
  onmath-end={event => (sessions = [event.detail.session])}
></mathmatic-race>
<session-analysis id="report" {sessions}></session-analysis>
