// A React page. `frameworks.browser.test.ts` plays it, and `npm run check:package` checks its types.
import 'math-game-elements';
import 'math-game-elements/react';
import type { MathmaticRaceElement, Session } from 'math-game-elements';
import { StrictMode, useRef, useState } from 'react';
import { createRoot } from 'react-dom/client';

function App() {
  const race = useRef<MathmaticRaceElement>(null);
  const [answers, setAnswers] = useState<number[]>([]);
  const [sessions, setSessions] = useState<Session[]>([]);
  const [changed, setChanged] = useState(false);
  return (
    <>
      <output>{answers.join(' ')}</output>
      <button onClick={() => setChanged(true)}>Change</button>
      <button onClick={() => race.current?.end()}>Stop</button>
      <mathmatic-race
        ref={race}
        seed="host"
        size={changed ? '400x450' : 500}
        style={{ margin: changed ? 20 : 0 }}
        tables={changed ? [3] : [7, 8]}
        target={changed ? undefined : 5}
        roundSeconds="off"
        locked={!changed}
        strings={{ start: 'Go' }}
        onmath-answer={event => setAnswers([...answers, event.detail.attempt.given])}
        onmath-end={event => setSessions([event.detail.session])}
      />
      <session-analysis id="report" sessions={sessions} />
    </>
  );
}

/** Never drawn: each line must be refused. */
export const mistakes = () => [
  // @ts-expect-error The trick has no such setting.
  <mystery-number doubles />,
  // @ts-expect-error A quiz has questions and no rounds.
  <math-quiz question-seconds={6} facts={['7x8']} rounds={2} />,
  // @ts-expect-error A length is no list.
  <mathmatic-race round-seconds={[5]} />,
  // @ts-expect-error Only `math-answer` has an attempt.
  <math-game onmath-end={event => event.detail.attempt} />,
];

createRoot(document.querySelector('main') as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
