import { expect, test } from 'vitest';
import { z } from 'zod';
import { eventSchema } from '../../src/rules/model/events.js';
import { SCHEMAS } from '../../src/service/state/records.js';
import { DATA_VERSION } from '../../src/store/upgrades.js';
import { whoSchema } from '../../src/rules/model/character.js';
import { itemSchema } from '../../src/rules/model/item.js';

type Shape = z.core.JSONSchema.JSONSchema;

const SHAPES = Object.entries({ event: eventSchema, who: whoSchema, item: itemSchema, ...SCHEMAS }).map(
  ([name, schema]) => {
    const shape: Shape = {
      ...z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }),
      $schema: undefined,
    };
    return { name, shape, text: JSON.stringify(shape) };
  },
);

/** One line for each field, with its type and whether it may be absent. A shape that is listed by itself is named. */
function* linesOf(path: string, shape: Shape): Generator<string> {
  const { properties, items, oneOf, anyOf, additionalProperties: values, required = [] } = shape;
  const kindOf = (option: Shape) => (option.properties?.type ?? option.properties?.kind) as Shape | undefined;
  const listed = SHAPES.find(({ name, text }) => name !== path && text === JSON.stringify(shape));
  if (listed) {
    yield `${path}: ${listed.name}`;
  } else if (oneOf ?? anyOf) {
    for (const option of oneOf ?? anyOf ?? []) {
      const kind = kindOf(option)?.const;
      yield* linesOf(kind ? `${path}<${kind}>` : path, option);
    }
  } else if (properties) {
    for (const [name, field] of Object.entries(properties))
      yield* linesOf(`${path}.${name}${required.includes(name) ? '' : '?'}`, field as Shape);
  } else if (items ?? values) {
    yield* linesOf(`${path}[]`, (items ?? values) as Shape);
  } else {
    yield `${path}: ${shape.enum?.join('|') ?? shape.const ?? shape.type ?? 'anything'}`;
  }
}

// If this fails and the version is released, add a step to store/upgrades.ts. `vitest -u` then writes the new
// version's file. An older build would otherwise open the data, and drop what it does not know.
test('what is stored has the shape that its data version promises', async () => {
  const lines = SHAPES.flatMap(({ name, shape }) => [...linesOf(name, shape)]);
  await expect(`${[...new Set(lines)].sort().join('\n')}\n`).toMatchFileSnapshot(
    `stored-shapes/${DATA_VERSION}.txt`,
  );
});
