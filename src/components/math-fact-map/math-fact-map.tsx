import { Component, Element, h, Prop, type VNode } from '@stencil/core';
import type { Memory } from '../../engine/record/memory-format';
import type { Strings } from '../../locales/strings';

@Component({ tag: 'math-fact-map', shadow: true })
export class MathFactMap {
  @Element() host!: HTMLElement;

  @Prop() size?: string | number;
  @Prop() symbols?: string;
  @Prop() strings?: Partial<Strings>;
  @Prop() memory?: Memory | string | null;

  render(): VNode {
    return <div part="frame" />;
  }
}
