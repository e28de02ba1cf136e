import { ComponentType, TextInputStyle } from 'discord.js';
import { InputError } from './errors.js';
import type { Button, Menu } from './limits/message.js';
import type { Field, Modal } from './limits/modal.js';
import type { Message } from './model.js';

/** By custom id: text for an input, values for a menu. A field left out keeps what it was prefilled with. */
export type FormValues = Record<string, string | string[]>;

const componentsOf = (message: Message) => message.components.flatMap((row) => row.components);

export const buttonsOf = (message: Message): Button[] =>
  componentsOf(message).filter((one) => one.type === ComponentType.Button);

export const menusOf = (message: Message): Menu[] =>
  componentsOf(message).filter((one) => one.type === ComponentType.StringSelect);

export const fieldsOf = (modal: Modal): Field[] =>
  modal.components.filter((one) => one.type === ComponentType.Label);

export function checkSelection({ options, min_values = 1, max_values = 1 }: Menu, values: string[]): void {
  const unknown = values.find((value) => !options.some((option) => option.value === value));
  if (unknown !== undefined) throw new InputError(`The menu has no option ${unknown}.`);
  if (new Set(values).size < values.length) throw new InputError('An option can be picked only once.');
  if (values.length < min_values) throw new InputError(`Pick at least ${min_values}.`);
  if (values.length > max_values) throw new InputError(`Pick at most ${max_values}.`);
}

function fieldAnswer({ label, component }: Field, given: string | string[] | undefined) {
  const { type, custom_id, required = true } = component;
  if (component.type === ComponentType.StringSelect) {
    const defaults = component.options.filter((option) => option.default).map(({ value }) => value);
    const values = [given ?? defaults].flat();
    if (values.length > 0) checkSelection(component, values);
    else if (required) throw new InputError(`${label} is required.`);
    return { type, custom_id, values };
  }
  const { min_length = 0, max_length = 4000, style } = component;
  const value = [given ?? component.value ?? ''].flat().join(', ');
  if (!value && required) throw new InputError(`${label} is required.`);
  if (value && (value.length < min_length || value.length > max_length)) {
    throw new InputError(`${label} takes ${min_length} to ${max_length} characters.`);
  }
  if (style === TextInputStyle.Short && value.includes('\n'))
    throw new InputError(`${label} takes one line.`);
  return { type, custom_id, value };
}

/** Checks a form as Discord's app does, and builds a modal submission's `data`. */
export function formData(modal: Modal, values: FormValues) {
  const ids = fieldsOf(modal).map(({ component }) => component.custom_id);
  const unknown = Object.keys(values).find((id) => !ids.includes(id));
  if (unknown !== undefined) throw new InputError(`The form has no field ${unknown}.`);
  const components = modal.components.map((part, index) => {
    const id = 2 * index + 1;
    if (part.type === ComponentType.TextDisplay) return { type: part.type, id };
    return {
      type: part.type,
      id,
      component: { id: id + 1, ...fieldAnswer(part, values[part.component.custom_id]) },
    };
  });
  return { custom_id: modal.custom_id, components };
}
