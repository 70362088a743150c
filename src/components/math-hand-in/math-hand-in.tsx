import { Component, Element, h, Prop, type VNode } from '@stencil/core';
import type { Strings } from '../../locales/strings';

@Component({ tag: 'math-hand-in', shadow: true })
export class MathHandIn {
  @Element() host!: HTMLElement;

  @Prop() size?: string | number;
  @Prop() symbols?: string;
  @Prop() strings?: Partial<Strings>;

  render(): VNode {
    return <div part="frame" />;
  }
}
