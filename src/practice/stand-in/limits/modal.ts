import { ComponentType, TextInputStyle } from 'discord.js';
import { z } from 'zod';
import { customId, menu } from './message.js';
import { allDifferent, text } from './parse.js';

const textInput = z
  .object({
    type: z.literal(ComponentType.TextInput),
    custom_id: customId,
    style: z.enum(TextInputStyle),
    label: z.null('an input inside a Label has no label of its own').optional(),
    min_length: z.int().min(0).max(4000).optional(),
    max_length: z.int().min(1).max(4000).optional(),
    required: z.boolean().optional(),
    value: z.string().max(4000).optional(),
    placeholder: z.string().max(100).optional(),
  })
  .refine(
    ({ value, min_length = 0, max_length = 4000 }) =>
      !value || (value.length >= min_length && value.length <= max_length),
    'the prefilled value must fit min_length and max_length',
  );

const field = z.object({
  type: z.literal(ComponentType.Label),
  label: text(45),
  description: z.string().max(100).optional(),
  component: z.discriminatedUnion('type', [
    textInput,
    menu.refine(({ disabled }) => !disabled, 'nothing in a modal may be disabled'),
  ]),
});

const note = z.object({ type: z.literal(ComponentType.TextDisplay), content: text(4000) });

export const modalBody = z.object({
  custom_id: customId,
  title: text(45),
  components: z
    .array(z.discriminatedUnion('type', [field, note]))
    .min(1)
    .max(5)
    .refine(
      (parts) => allDifferent(parts.flatMap((part) => ('component' in part ? part.component.custom_id : []))),
      'each custom_id must be unique in its modal',
    ),
});

export type Modal = z.infer<typeof modalBody>;
export type Field = z.infer<typeof field>;
