// Which history goes when a server has too much. Each order takes the oldest of whoever holds the most.

/** One whole action. */
export interface SizedAction {
  campaignId: string;
  group: number;
  /** Who began it. Null for the clock. */
  userId: string | null;
  bytes: number;
}

/** Larger than any turn of play: an import, or the deletion of a full sheet. */
const BULKY_BYTES = 32 * 1024;

/** First whatever has the most bytes after it in its own pile, so the tallest pile is cut from the bottom. */
function fromTallestPile(newestFirst: SizedAction[], pileOf: (action: SizedAction) => string): SizedAction[] {
  const heights = new Map<string, number>();
  return newestFirst
    .map((action) => {
      const pile = pileOf(action);
      const depth = (heights.get(pile) ?? 0) + action.bytes;
      heights.set(pile, depth);
      return { action, depth };
    })
    .sort((a, b) => b.depth - a.depth)
    .map(({ action }) => action);
}

/**
 * Yields actions until they free `excess` bytes. Anyone with more than `share` loses their own first, and the
 * bulky ones before the rest, so that one person's flood does not cost the table its history.
 * @param newestFirst Within each campaign.
 */
export function* actionsToDelete(
  newestFirst: SizedAction[],
  excess: number,
  share: number,
): Generator<SizedAction> {
  const held = new Map<string | null, number>();
  for (const { userId, bytes } of newestFirst) held.set(userId, (held.get(userId) ?? 0) + bytes);
  const isOverShare = ({ userId }: SizedAction): boolean => (held.get(userId) ?? 0) > share;

  function* candidates(): Generator<SizedAction> {
    const own = fromTallestPile(
      newestFirst.filter(isOverShare),
      (each) => `${each.campaignId} ${String(each.userId)}`,
    );
    for (const action of own) if (action.bytes > BULKY_BYTES && isOverShare(action)) yield action;
    for (const action of own) if (isOverShare(action)) yield action;
    yield* fromTallestPile(newestFirst, ({ campaignId }) => campaignId);
  }

  const taken = new Set<SizedAction>();
  let left = excess;
  for (const action of candidates()) {
    if (taken.has(action)) continue;
    taken.add(action);
    held.set(action.userId, (held.get(action.userId) ?? 0) - action.bytes);
    yield action;
    left -= action.bytes;
    if (left <= 0) return;
  }
}
