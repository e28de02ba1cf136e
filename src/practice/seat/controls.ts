import {
  buttonsOf,
  fieldsOf,
  InputError,
  menusOf,
  type Field,
  type Menu,
  type Message,
  type Modal,
} from '../stand-in/index.js';
import { sameText } from './option-value.js';

const startsWith = (label: string, typed: string) => label.toLowerCase().startsWith(typed.toLowerCase());

function theOnly<T>(candidates: T[]): T | undefined {
  return candidates.length === 1 ? candidates[0] : undefined;
}

const listed = (labels: string[]) => [...new Set(labels)].join(', ') || 'none';

/** The buttons that can be pressed, newest message first. */
export function liveButtons(messages: Message[]) {
  return messages
    .toReversed()
    .flatMap((message) =>
      buttonsOf(message).flatMap(({ label, emoji, custom_id, disabled }) =>
        custom_id && !disabled ? { message, label: label ?? emoji?.name ?? '', customId: custom_id } : [],
      ),
    );
}

/** The menus that can be used, newest message first. */
export function liveMenus(messages: Message[]) {
  return messages
    .toReversed()
    .flatMap((message) => menusOf(message).flatMap((menu) => (menu.disabled ? [] : { message, menu })));
}

export function findButton(messages: Message[], typed: string) {
  const buttons = liveButtons(messages);
  const button =
    buttons.find(({ label }) => sameText(label, typed)) ??
    buttons.find(({ label }) => startsWith(label, typed));
  if (button) return button;
  throw new InputError(
    `There is no button "${typed}". The buttons are: ${listed(buttons.map(({ label }) => label))}.`,
  );
}

function findValue({ options }: Menu, typed: string): string | undefined {
  const option =
    options.find(({ label }) => sameText(label, typed)) ??
    options.find(({ value }) => value === typed) ??
    theOnly(options.filter(({ label }) => startsWith(label, typed)));
  return option?.value;
}

/** Each entry is a label or a value, or several with commas between. Undefined unless the menu has them all. */
function findValues(menu: Menu, typed: string[]): string[] | undefined {
  const values = typed.flatMap(
    (one) => findValue(menu, one) ?? one.split(',').map((part) => findValue(menu, part.trim())),
  );
  return values.every((value) => value !== undefined) ? values : undefined;
}

function noSuchOption(typed: string[], menus: Menu[]): InputError {
  const labels = menus.flatMap(({ options }) => options.map(({ label }) => label));
  return new InputError(`No menu offers "${typed.join(', ')}". The options are: ${listed(labels)}.`);
}

export function findSelection(messages: Message[], typed: string[]) {
  const menus = liveMenus(messages);
  for (const { message, menu } of menus) {
    const values = findValues(menu, typed);
    if (values) return { message, customId: menu.custom_id, values };
  }
  throw noSuchOption(
    typed,
    menus.map(({ menu }) => menu),
  );
}

/** By label, custom id, position from 1, or the start of a label. */
export function findField(modal: Modal, typed: string): Field {
  const fields = fieldsOf(modal);
  const field =
    fields.find(({ label, component }) => sameText(label, typed) || component.custom_id === typed) ??
    fields[Number(typed) - 1] ??
    theOnly(fields.filter(({ label }) => startsWith(label, typed)));
  if (field) return field;
  throw new InputError(
    `The form has no field "${typed}". Its fields are: ${listed(fields.map(({ label }) => label))}.`,
  );
}

export function fieldValue({ component }: Field, typed: string | string[]): string | string[] {
  if (!('options' in component)) return typed;
  const entries = [typed].flat().filter(Boolean);
  const values = findValues(component, entries);
  if (!values) throw noSuchOption(entries, [component]);
  return values;
}
