/** How much a run does. */
export interface Plan {
  /** In the large data set. The usual one has a tenth. */
  servers: number;
  /** Untimed casts for each bot, while V8 compiles. */
  warmUp: number;
  /** For each median of single interactions. */
  samples: number;
  castsPerBurst: number;
  /** Bursts that Tomekeeper and the baseline take in turn. */
  sharedBursts: number;
  /** All of Tomekeeper's bursts, which it finishes alone. */
  bursts: number;
  /** Entries in a long history. A usual one has a tenth. */
  history: number;
  redraws: number;
  /** Runs only the floods whose name matches this pattern. */
  job?: string;
}

export const FULL: Plan = {
  servers: 3000,
  warmUp: 1000,
  samples: 300,
  castsPerBurst: 1000,
  sharedBursts: 7,
  bursts: 15,
  history: 50_000,
  redraws: 15,
};

export const QUICK: Plan = {
  servers: 1000,
  warmUp: 500,
  samples: 100,
  castsPerBurst: 500,
  sharedBursts: 5,
  bursts: 5,
  history: 5000,
  redraws: 5,
};
