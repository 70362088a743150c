// Stands in for `@stencil/core` in the package's declarations, so that its users need not install Stencil.

/** How a component declares an event. */
export interface EventEmitter<Detail> {
  emit: (detail?: Detail) => CustomEvent<Detail>;
}

/** What a component draws. */
export type VNode = unknown;
