/** How much a run does. */
export interface Plan {
  /** In the large data set. The small one has a tenth. */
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
}

export const FULL: Plan = {
  servers: 10_000,
  warmUp: 1500,
  samples: 1000,
  castsPerBurst: 1000,
  sharedBursts: 15,
  bursts: 100,
};

export const QUICK: Plan = {
  servers: 1000,
  warmUp: 500,
  samples: 200,
  castsPerBurst: 500,
  sharedBursts: 5,
  bursts: 10,
};
