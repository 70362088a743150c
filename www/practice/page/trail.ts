/** Where a child is, as far as the browser's Back button and a reload need to know. */
export interface Place {
  /** 0 for the names, and 1 more for each step in from there. */
  readonly depth: number;
  readonly child: string | null;
  readonly screen: string;
  /** The local day on which it was on show. */
  readonly day: number;
}

/** Keeps one entry in the tab's history for each step in, so that Back leads one step out. A frame leaves the history alone. */
export class Trail {
  private wanted: Place | null = null;
  private isGoingOut = false;

  /** `moved` hears where Back or Forward has led. */
  constructor(moved: (place: Place | null) => void) {
    addEventListener('popstate', () => {
      const wasAsked = this.isGoingOut;
      this.isGoingOut = false;
      if (wasAsked && this.wanted) this.note(this.wanted);
      else moved(this.place);
    });
  }

  /** The place of the history's present entry. */
  get place(): Place | null {
    return history.state?.place ?? null;
  }

  /** Brings the history into line with the place that is now on show. */
  note(place: Place): void {
    this.wanted = place;
    if (this.isGoingOut || parent !== window) return;
    const steps = place.depth - (this.place?.depth ?? 0);
    this.isGoingOut = steps < 0;
    if (steps < 0) history.go(steps);
    else if (steps > 0) history.pushState({ place }, '');
    else history.replaceState({ place }, '');
  }
}
