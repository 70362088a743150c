import type { BadEntry } from '../../core/result';

/** Why a question cannot be asked. */
export type Fault = BadEntry['fault'];

class Refusal extends Error {}

/** Stops the reading of a question, however deep it has got. {@link orFault} catches it. */
export function refuse(fault: Fault): never {
  throw new Refusal(fault);
}

/** What `read` gives, or the fault for which it refused. */
export function orFault<T extends object>(read: () => T): T | Fault {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return error.message as Fault;
    throw error;
  }
}
