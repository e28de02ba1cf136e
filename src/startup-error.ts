/** Something that the operator must fix. Its message is one plain sentence, and holds no secret. */
export class StartupError extends Error {}
