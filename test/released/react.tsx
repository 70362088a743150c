// Frozen: the React example in the docs of release 7454d75. Never edit it to make it compile.
import 'math-game-elements';
import 'math-game-elements/react';
import { useState } from 'react';

export function Practice() {
  const [answered, setAnswered] = useState(0);
  return (
    <>
      <mathmatic-race
        tables={[7, 8]}
        round-seconds={60}
        onmath-answer={event => setAnswered(event.detail.session.attempts.length)}
      />
      <p>{answered} answered</p>
    </>
  );
}
