import { createElement, useEffect, useState } from 'react';
import { Button } from 'storybook/internal/components';
import { addons, types } from 'storybook/manager-api';
import { isBranded, loadBrand, NO_BRAND, saveBrand } from './brand/brand';

/** Shows on every story that it wears a brand, and takes that off. */
function ClearBrand() {
  const [isOn, setOn] = useState(isBranded(loadBrand()));
  useEffect(() => {
    const follow = (): void => setOn(isBranded(loadBrand()));
    addEventListener('storage', follow);
    return () => removeEventListener('storage', follow);
  }, []);
  const onClick = (): void => setOn(!saveBrand(NO_BRAND));
  return isOn ? createElement(Button, { ariaLabel: false, onClick }, 'Clear brand') : null;
}

addons.add('brand/clear', {
  type: types.TOOL,
  title: 'Clear brand',
  match: ({ storyId }) => !storyId?.startsWith('gallery'),
  render: () => createElement(ClearBrand),
});

// The gallery has its own controls, and needs the room.
addons.setConfig({
  layoutCustomisations: { showPanel: ({ storyId }, isShown) => isShown && !storyId?.startsWith('gallery') },
});
