import { expect, onTestFinished, test, vi } from 'vitest';
import { CampaignQueue } from '../../src/service/transactions/campaign-queue.js';
import { StoreUnavailable } from '../../src/store/store.js';

test('work that has waited 15 s for its turn is refused and never runs, and the queue goes on', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const queue = new CampaignQueue();
  const ran = [];
  const stalled = queue.run('1', () => new Promise((resolve) => setTimeout(resolve, 20_000)));
  const late = queue.run('1', async () => ran.push('late')).catch((error) => error);
  await queue.run('2', async () => ran.push('elsewhere'));
  await vi.advanceTimersByTimeAsync(10_000);
  const inTime = queue.run('1', async () => ran.push('in time'));
  await vi.advanceTimersByTimeAsync(10_000);
  await Promise.all([stalled, inTime]);
  expect(await late).toBeInstanceOf(StoreUnavailable);
  expect(ran).toEqual(['elsewhere', 'in time']);
});
