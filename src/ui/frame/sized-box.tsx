import { h, type VNode } from '@stencil/core';
import { Feature } from '../../browser/feature';
import { readSetting } from '../../engine/settings/read-settings';
import type { Size } from '../../engine/settings/readers';
import { SIZE } from '../../engine/settings/shared';
import type { Content } from './box';
import boxCss from './box.css';
import { FreshText } from './fresh-text';
import type { View } from './view';

const CONTAINER_FALLBACK = new Feature(() => import('./container-fallback'));

/** An element's size, or the default while the attribute cannot be read. */
export function sizeOf({ element, sizeSetting = SIZE }: View): Size {
  return readSetting(sizeSetting, element.size) ?? sizeSetting.fallback;
}

/** The rule from which `box.css` reads the size. */
function sizeRule(size: Size, { compatMode }: Document): string {
  const [width, maxWidth, height] =
    typeof size === 'object'
      ? [`${size.width}px`, `${size.width}px`, `${size.height}px`]
      : ['100vw', '100%', size === 'fill' ? '100%' : 'auto'];
  // On a page with no doctype, 100% of an automatic height is the height of the window.
  const inner = size === 'auto' && compatMode === 'BackCompat' ? 'auto' : '100%';
  return `:host{--_width:${width};--_most:${maxWidth};--_height:${height};--_least:${size === 'fill' ? 0 : 'auto'};--_inner:${inner}}`;
}

/** An element's sized box and its frame, in the element's language. `cue` is the arrow that shows more to scroll to. */
export function sizedBox(view: View, frame: object, content: Content, cue: Content): VNode {
  const { styles, i18n, element } = view;
  const size = sizeOf(view);
  const sized = size !== 'auto';
  const fallback = CSS.supports('container-type', 'size')
    ? undefined
    : view.use(CONTAINER_FALLBACK)?.fallbackFor(view, sized);
  styles.apply(boxCss() + sizeRule(size, element.host.ownerDocument), fallback);
  return (
    <div class={{ box: true, sized }} style={fallback?.units}>
      <div class="container">
        <div part="frame" class="frame scrolls" lang={i18n.lang} dir={i18n.dir} {...frame}>
          <FreshText english={i18n.untranslated}>{content}</FreshText>
          {cue}
        </div>
      </div>
    </div>
  );
}
