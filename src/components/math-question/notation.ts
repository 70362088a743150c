// What a question loads when it is more than a two-number fact or a whole answer.
import { readOwnQuestion } from '../../engine/questions/notation/read-own-question';
import { EquationField } from '../../ui/equation/equation-field';
import { EQUATIONS } from '../../ui/equation/feature';
import { showAnswer, showQuestion } from '../../ui/equation/typeset';

// It draws equations too, which saves a second download.
EQUATIONS.module ??= { showAnswer, showQuestion };

/** Reads any question. */
export const read = readOwnQuestion;

/** The field for any answer. */
export const Field = EquationField;
