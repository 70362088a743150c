/** Where a child is, as far as the browser's Back button and a reload need to know. */
export interface Route {
  /** 0 for the names, and 1 more for each level below. */
  readonly depth: number;
  readonly child: string | null;
  readonly screen: string;
  /** The local day on which it was on screen. */
  readonly day: number;
}

/** Adds one history entry for each level, so that Back goes up one level. In a frame it leaves the history alone. */
export class PageHistory {
  private target: Route | null = null;
  private isGoingBack = false;

  /** `onNavigate` is called with the route that Back or Forward has led to. */
  constructor(onNavigate: (route: Route | null) => void) {
    addEventListener('popstate', () => {
      const wasOwnCall = this.isGoingBack;
      this.isGoingBack = false;
      if (wasOwnCall && this.target) this.sync(this.target);
      else onNavigate(this.route);
    });
  }

  /** The route of the current history entry. */
  get route(): Route | null {
    return history.state?.place ?? null;
  }

  /** Updates the history to match the route that is on screen. */
  sync(route: Route): void {
    this.target = route;
    if (this.isGoingBack || parent !== window) return;
    const steps = route.depth - (this.route?.depth ?? 0);
    this.isGoingBack = steps < 0;
    if (steps < 0) history.go(steps);
    else if (steps > 0) history.pushState({ place: route }, '');
    else history.replaceState({ place: route }, '');
  }
}
