// Decides which tiles are open. There are too many for a modest laptop to run them all.
import type { Look, Tile } from './tile';

/** How many tiles stay open out of sight, so that scrolling back is quick. */
const SPARE_TILES = 12;

/** A tile mostly waits for its frame or its game, so a few at a time are quicker than one. */
const AT_ONCE = 3;

/** Opens the tiles in and near the window, keeps them in the latest look, and closes the others. */
export class Wall {
  /** Whether it is going through every tile, to judge them all. */
  isChecking: boolean = false;

  private look?: Look;
  private readonly near = new Set<Tile>();
  private readonly busy = new Set<Tile>();
  /** The open tiles, with the one that was wanted longest ago first. */
  private readonly opened = new Set<Tile>();
  private observer?: IntersectionObserver;

  constructor(
    readonly tiles: readonly Tile[],
    private readonly onChange: () => void,
  ) {}

  /** Whether every tile in sight shows the latest look. */
  get isSettled(): boolean {
    return this.near.size > 0 && this.busy.size === 0 && !this.next();
  }

  /** The tiles whose warnings are about the latest look. */
  get judged(): Tile[] {
    return this.tiles.filter(tile => tile.judged === this.look);
  }

  /** Begins, with the box that the tiles scroll in. */
  watch(root: Element): void {
    this.observer = new IntersectionObserver(
      entries => {
        for (const { target, isIntersecting } of entries) {
          const tile = this.tiles.find(({ stage }) => stage === target);
          if (isIntersecting) this.near.add(tile);
          else this.near.delete(tile);
        }
        this.work();
      },
      { root, rootMargin: '200px 0px' },
    );
    for (const { stage } of this.tiles) this.observer.observe(stage);
  }

  /** Gives the tiles a new look. */
  wear(look: Look): void {
    this.look = look;
    this.work();
  }

  /** Starts or stops going through every tile. */
  check(isOn: boolean): void {
    this.isChecking = isOn;
    this.work();
  }

  /** Plays to a tile's screen again. */
  replay(tile: Tile): void {
    tile.close();
    this.work();
  }

  /** Closes every tile, for good. */
  stop(): void {
    this.observer?.disconnect();
    this.look = undefined;
    for (const tile of this.tiles) tile.close();
  }

  private next(): Tile | undefined {
    const behind = this.tiles.filter(tile => this.look && !this.busy.has(tile) && !tile.shows(this.look));
    return (
      behind.find(tile => this.near.has(tile)) ?? behind.find(tile => this.isChecking && tile.judged !== this.look)
    );
  }

  private work(): void {
    for (let tile: Tile; this.busy.size < AT_ONCE && (tile = this.next());) void this.dress(tile);
    if (this.busy.size === 0) this.isChecking = false;
    const spare = [...this.opened].filter(tile => !this.near.has(tile) && !this.busy.has(tile));
    for (const tile of spare.slice(0, -SPARE_TILES)) {
      this.opened.delete(tile);
      if (tile.state !== 'failed') tile.close();
    }
    this.onChange();
  }

  private async dress(tile: Tile): Promise<void> {
    this.busy.add(tile);
    this.opened.delete(tile);
    this.opened.add(tile);
    await tile.wear(this.look);
    this.busy.delete(tile);
    this.work();
  }
}
