import type { Result } from '../../engine/core/result';
import type { Game, GameState } from '../../engine/record/game';
import type { Marking } from '../../engine/record/game-result';
import type { ElementSettings } from '../../engine/settings/roles';
import type { English } from '../../locales/message';
import type { Css } from '../frame/styles';
import type { View } from '../frame/view';
import type { PracticeFeatures } from './practice-features';

/** An element's own game, texts and styles, and the hooks that only some games need. */
export interface GameOptions<State extends GameState, Move, Key extends string> {
  /** The game's moves, without adaptive play. */
  readonly game: Game<State, Move>;
  readonly settings: ElementSettings;
  /** Null for a game that has no mark. */
  readonly marking: Marking<State['session']> | null;
  /** The English texts of the game's own screens. */
  readonly english: English<Key>;
  /** The style sheets of those screens. */
  readonly css: readonly Css[];
  /** Starts loading the code without which some settings cannot be played. Gives the wait, if there is one. */
  readonly load?: (settings: object) => Promise<unknown> | undefined;
  /** Rules that the player or the element's content chose, on top of the attributes. */
  readonly chosenRules?: () => object;
  /** Finds what is wrong with the element's content. */
  readonly check?: () => Result<unknown> | undefined;
  /** Called with a record that is about to be restored, to apply the rules that its player chose. */
  readonly restoring?: (session: State['session']) => void;
  /** Whether a paused game waits for the player. Other games resume as soon as they are visible. */
  readonly waitsForResume?: boolean;
  /** For games that take `teach`, `speak`, `adaptive` and `remember`. */
  readonly practice?: (view: View) => PracticeFeatures<State, Move>;
  /** Called once when a game has been played to its end or stopped, before `math-end`. */
  readonly ended?: (session: State['session']) => void;
  /** Called after each change of state. `fresh` is true when another game has taken the place of the last. */
  readonly changed?: (state: State, fresh: boolean) => void;
}
