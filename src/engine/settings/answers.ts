import { choice } from './readers';
import { setting } from './roles';

/** Whether the player types each answer, or chooses it from four. It is apart, so that the other games do not carry it. */
export const ANSWERS = setting('rule', choice(['type', 'choose'] as const, 'type'));
