// Records and events are plain JSON.

type Fields = Readonly<Record<string, unknown>>;

/** A field that is undefined counts as absent, as it is once stored. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  if (Array.isArray(a) || Array.isArray(b)) {
    return (
      Array.isArray(a) &&
      Array.isArray(b) &&
      a.length === b.length &&
      a.every((part, at) => isSame(part, b[at]))
    );
  }
  let unmatched = 0;
  for (const key in b) if ((b as Fields)[key] !== undefined) unmatched++;
  for (const key in a) {
    const part = (a as Fields)[key];
    if (part === undefined) continue;
    if (!isSame(part, (b as Fields)[key])) return false;
    unmatched--;
  }
  return unmatched === 0;
}

export function changedFields(before: Fields, after: Fields): string[] {
  const fields: string[] = [];
  for (const field in after) if (!isSame(before[field], after[field])) fields.push(field);
  for (const field in before) if (before[field] !== undefined && !(field in after)) fields.push(field);
  return fields;
}
