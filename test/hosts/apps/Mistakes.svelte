<!-- Never drawn. Svelte's markup has no `@ts-expect-error`, so the check expects an error on each line with a tag. -->
<script lang="ts">
  import 'math-game-elements/svelte';
</script>

<mystery-number doubles></mystery-number>
<math-quiz question-seconds={6} facts={['7x8']} rounds={2}></math-quiz>
<mathmatic-race round-seconds={[5]}></mathmatic-race>
<mathmatic-race strings={{ strat: 'Go' }}></mathmatic-race>
<math-game onmath-end={event => event.detail.attempt}></math-game>
<math-game onmath-anwser={() => {}}></math-game>
