import type { VNode } from '@stencil/core';
import type { EngineError } from '../../engine/core/result';
import { enErrors } from '../../locales/english/errors';
import { describeError } from '../../locales/errors';
import { errorBox } from './error-box';
import type { View } from './view';

/** An engine error as a sentence in the element's language. */
export function errorText(view: View, error: EngineError): string {
  return describeError(view.extend(enErrors).i18n, error);
}

/** The message for a bad attribute or record. */
export function errorMessage(view: View, error: EngineError): VNode {
  return errorBox(view, errorText(view, error));
}
