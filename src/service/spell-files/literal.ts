/** The text inside a JSON string, the form in which an export keeps what trimming or a spreadsheet would alter. */
export function readLiteral(text: string): string | undefined {
  if (!text.startsWith('"')) return undefined;
  try {
    return JSON.parse(text) as string;
  } catch {
    return undefined;
  }
}
