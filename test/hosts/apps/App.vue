<!-- A Vue page. `frameworks.browser.test.ts` plays it, and `npm run check:package` checks its types. -->
<script setup lang="ts">
import 'math-game-elements';
import 'math-game-elements/vue';
import type { MathmaticRaceElement, Session } from 'math-game-elements';
import { ref } from 'vue';

const race = ref<MathmaticRaceElement>();
const answers = ref<number[]>([]);
const sessions = ref<Session[]>([]);
const changed = ref(false);
</script>

<template>
  <output>{{ answers.join(' ') }}</output>
  <button @click="changed = true">Change</button>
  <button @click="race?.end()">Stop</button>
  <mathmatic-race
    ref="race"
    seed="host"
    :size="changed ? '400x450' : 500"
    :style="{ margin: changed ? '20px' : 0 }"
    :tables="changed ? [3] : [7, 8]"
    :target="changed ? undefined : 5"
    round-seconds="off"
    :locked="!changed"
    :strings="{ start: 'Go' }"
    @math-answer="answers.push($event.detail.attempt.given)"
    @math-end="sessions = [$event.detail.session]"
  />
  <session-analysis id="report" :sessions="sessions" />
  <template v-if="false">
    <!-- @vue-expect-error A length is no list. -->
    <mathmatic-race :round-seconds="[5]" />
    <!-- @vue-expect-error Only `math-answer` has an attempt. -->
    <math-game @math-end="event => event.detail.attempt" />
  </template>
</template>
