/** What the process that reads and writes files may use. With the bot itself, it stays under 600 MB. */
export const FILE_PROCESS = {
  memoryMb: 280,
  heapMb: 176,
  seconds: 60,
} as const;
