export type Operator = '+' | '-' | '×' | '/' | 'up to';
export type Comparison = '' | '<' | '<=' | '>' | '>=';

export interface Selection {
  kind: 'kh' | 'kl' | 'dh' | 'dl';
  count: number;
}
export interface Reroll {
  kind: 'ro' | 'rr';
  comparison: Comparison;
  face: number;
}
export type Modifier = Selection | Reroll | { kind: '!' };

export interface DiceTerm {
  kind: 'dice';
  count: number;
  sides: number;
  modifiers: Modifier[];
}

export type Expression =
  | DiceTerm
  | { kind: 'number'; value: number }
  | { kind: 'variable'; name: string; value: number }
  | { kind: 'brackets'; inner: Expression }
  | { kind: 'negation'; inner: Expression }
  | { kind: 'operation'; operator: Operator; left: Expression; right: Expression };

export const isSelection = (modifier: Modifier): modifier is Selection => 'count' in modifier;
export const isReroll = (modifier: Modifier): modifier is Reroll => 'face' in modifier;
export const isExplosion = (modifier: Modifier): boolean => modifier.kind === '!';

/** Adding 0 turns -0 into 0. */
export function calculate(operator: Operator, left: number, right: number): number {
  switch (operator) {
    case '+':
      return left + right + 0;
    case '-':
      return left - right + 0;
    case '×':
      return left * right + 0;
    case '/':
      return Math.floor(left / right) + 0;
    case 'up to':
      return Math.min(left, right);
  }
}

export function rerolls({ comparison, face }: Reroll, value: number): boolean {
  switch (comparison) {
    case '':
      return value === face;
    case '<':
      return value < face;
    case '<=':
      return value <= face;
    case '>':
      return value > face;
    case '>=':
      return value >= face;
  }
}

/** The slice that survives when `size` dice are sorted from highest to lowest. */
export function survivors({ kind, count }: Selection, size: number): [start: number, end: number] {
  const chosen = Math.min(count, size);
  switch (kind) {
    case 'kh':
      return [0, chosen];
    case 'kl':
      return [size - chosen, size];
    case 'dh':
      return [chosen, size];
    case 'dl':
      return [0, size - chosen];
  }
}

export function leavesOf(expression: Expression): Expression[] {
  if ('inner' in expression) return leavesOf(expression.inner);
  if (expression.kind === 'operation') return [...leavesOf(expression.left), ...leavesOf(expression.right)];
  return [expression];
}

function writeModifier(modifier: Modifier): string {
  if (isSelection(modifier)) return `${modifier.kind}${String(modifier.count)}`;
  if (isReroll(modifier)) return `${modifier.kind}${modifier.comparison}${String(modifier.face)}`;
  return modifier.kind;
}

/** Spells out every shorthand, so that a user sees how their text was read. */
export function write(expression: Expression): string {
  switch (expression.kind) {
    case 'dice':
      return [expression.count, 'd', expression.sides, ...expression.modifiers.map(writeModifier)].join('');
    case 'number':
      return String(expression.value);
    case 'variable':
      return expression.name;
    case 'brackets':
      return `(${write(expression.inner)})`;
    case 'negation':
      return `-${write(expression.inner)}`;
    case 'operation':
      return `${write(expression.left)} ${expression.operator} ${write(expression.right)}`;
  }
}
