import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tutorialCard } from '../../src/discord/views/tutorial.js';
import { toMarkdown } from '../../src/discord/markdown.js';
import { DEFAULT_SETTINGS, isOn, SWITCHES, type Settings } from '../../src/rules/model/settings.js';
import { beginTutorial, resumeTutorial, SEEDS } from '../../src/service/tutorial/index.js';

/** Every step on the way. Once `choices` run out, the first control is pressed. A refusal would be thrown. */
function play(settings: Settings, seed: number, choices: number[] = []) {
  let step = beginTutorial(settings, seed);
  const steps = [step];
  while (step.moves.length && steps.length <= 15) {
    const move = (choices[steps.length - 1] ?? 0) % step.moves.length;
    step = resumeTutorial(settings, { ...step.progress, path: `${step.progress.path}${move}` })!;
    steps.push(step);
  }
  const text = steps
    .map(tutorialCard)
    .flatMap(({ lines, fields = [] }) => [
      ...lines,
      ...fields.flatMap((field) => [field.name, ...field.lines]),
    ])
    .map(toMarkdown)
    .join('\n');
  return { steps, text, events: steps.flatMap(({ events }) => events) };
}

function expectWholeTutorial({ steps, events, text }: ReturnType<typeof play>) {
  expect(steps.at(-1)?.lesson.title).toBe('Now make your own');
  expect(steps.length - 1).toBeLessThanOrEqual(13);
  expect(events).toContainEqual(expect.objectContaining({ type: 'spell', spell: 'Heal', how: 'learned' }));
  expect(steps.at(-1)?.events).toContainEqual(expect.objectContaining({ type: 'restored', pool: 'hp' }));
  expect(events.filter(({ type }) => ['out-of-turn', 'turn-overspent'].includes(type))).toEqual([]);
  // So many lines fit a phone.
  for (const step of steps) expect(tutorialCard(step).lines.length).toBeLessThanOrEqual(15);
  expect(text).not.toMatch(/undefined|NaN/);
  for (const { lesson } of steps) expect(lesson.text.match(/[.?]( |$)/g)!.length).toBeLessThanOrEqual(2);
}

const anySettings = fc
  .record({
    switches: fc
      .tuple(...SWITCHES.map(() => fc.boolean()))
      .map((on) => SWITCHES.filter((_, index) => on[index])),
    'check-dice': fc.constantFrom('1d20', '3d6', '1d100', '1d2'),
    'cooldown-slots': fc.constantFrom(1, 3),
    'long-rest-heals': fc.boolean(),
    'gm-approval': fc.boolean(),
    'strict-turns': fc.boolean(),
  })
  .map((changed) => ({ ...DEFAULT_SETTINGS, ...changed }));

test('any rules, dice and choices reach the end within 13 presses, and teach only the rules that are on', () => {
  const choices = fc.oneof(fc.constant([]), fc.array(fc.nat(29), { minLength: 8, maxLength: 8 }));
  fc.assert(
    fc.property(anySettings, fc.noBias(fc.nat(SEEDS - 1)), choices, (settings, seed, picks) => {
      const played = play(settings, seed, picks);
      expectWholeTutorial(played);
      const words = {
        mana: /MP|overcast/i,
        counterspell: /counter/i,
        memory: /memory|daily/i,
        stars: /stars/i,
        cooldowns: /cool/i,
      };
      const told = (rule) => new RegExp(`\\b(?:${words[rule].source})`, 'i').test(played.text);
      for (const rule of ['mana', 'counterspell', 'memory'] as const)
        expect(told(rule), rule).toBe(isOn(settings, rule));
      for (const rule of ['stars', 'cooldowns'] as const)
        if (!isOn(settings, rule)) expect(told(rule), rule).toBe(false);
      expect(played.text.includes('Overcast, or stop?')).toBe(isOn(settings, 'mana'));
      expect(played.text.includes('Slow spells')).toBe(isOn(settings, 'speeds') && !isOn(settings, 'mana'));
    }),
    { seed: 1, numRuns: 150 },
  );
});

test('the first control leads on from every mishap, and from either result of each contest and attack', () => {
  const seen = new Set();
  // A rest that does not heal leaves the most of a mishap behind.
  const settings = { ...DEFAULT_SETTINGS, 'long-rest-heals': false };
  for (let seed = 0; seed < 70; seed++) {
    const played = play(settings, seed);
    expectWholeTutorial(played);
    for (const event of played.events) {
      if (event.type === 'mishap') seen.add(`mishap ${event.roll.total}`);
      if (event.type === 'counter') seen.add(`${event.who.name} ${event.won ? 'wins' : 'loses'}`);
      if (event.type === 'attack') seen.add(`${event.target.name} is ${event.hit ? 'hit' : 'missed'}`);
    }
  }
  expect(seen).toEqual(
    new Set([
      ...Array.from({ length: 10 }, (_, row) => `mishap ${row + 1}`),
      ...['Wren', 'Apprentice'].flatMap((name) =>
        ['wins', 'loses', 'is hit', 'is missed'].map((what) => `${name} ${what}`),
      ),
    ]),
  );
});
