<!-- Frozen: the Vue example in the docs of release 7454d75. Never edit it to make it compile. -->
<script setup lang="ts">
import 'math-game-elements';
import 'math-game-elements/vue';
import { ref } from 'vue';

const answered = ref(0);
</script>

<template>
  <mathmatic-race :tables="[7, 8]" :round-seconds="60" @math-answer="answered++" />
  <p>{{ answered }} answered</p>
</template>
