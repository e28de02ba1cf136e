import type { ConditionRules } from './rules.js';

const PENALTY = 5;
const STAMINA_LOST = 8;

export const severeIllness: ConditionRules = {
  summary: `takes −${PENALTY} on physical checks and loses ${STAMINA_LOST} Stamina a round`,
  physicalChecks: { name: 'illness', amount: -PENALTY },
  eachRound(bearer) {
    const collapses = bearer.pools.stamina < STAMINA_LOST;
    bearer.drain('stamina', STAMINA_LOST);
    if (collapses) bearer.fallUnconscious();
  },
};
