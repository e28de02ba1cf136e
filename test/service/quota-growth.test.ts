import { expect, test } from 'vitest';
import { LIMITS } from '../../src/rules/limits.js';
import type { ActionContext } from '../../src/service/state/context.js';
import { requireRoomInBytes } from '../../src/service/transactions/campaign-quota.js';
import type { Snapshot } from '../../src/service/state/snapshot.js';

const FULL = LIMITS.campaignBytes + 1000;
const growingBy = (bytes: number) => () => {
  requireRoomInBytes(
    { isGm: true, snapshot: { size: FULL } } as ActionContext,
    { size: FULL + bytes } as Snapshot,
  );
};

test('a full campaign refuses only a bulk action that makes it larger', () => {
  expect(growingBy(-1)).not.toThrow();
  expect(growingBy(0)).not.toThrow();
  expect(growingBy(1)).toThrow('would pass the limit');
});
