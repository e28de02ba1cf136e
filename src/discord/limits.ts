/** Discord's own limits. */
export const DISCORD = {
  altText: 1024,
  title: 256,
  description: 4096,
  fieldName: 256,
  fieldValue: 1024,
  footer: 2048,
  allEmbeds: 6000,
  buttonLabel: 80,
  controlId: 100,
  buttonsInRow: 5,
  menuOptions: 25,
  optionText: 100,
  placeholder: 150,
  formTitle: 45,
  suggestions: 25,
  /** Unless an interaction says otherwise. */
  fileBytes: 20 * 1024 * 1024,
  /** A request is at most 25 MiB, with its text. */
  filesInRequest: 24 * 1024 * 1024,
} as const;
