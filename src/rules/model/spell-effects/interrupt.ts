import { isOn } from '../settings.js';
import { defineEffect, effectShape } from './kind.js';
import { readNothing } from './parts.js';

export const interrupt = defineEffect(effectShape('interrupt', {}), {
  example: 'interrupt',
  guesses: ['disrupt', 'counter'],
  read(text) {
    readNothing(text, 'interrupt');
    return {};
  },
  write: () => '',
  summary: () => 'interrupts a slow cast',
  hinders: () => true,
  lasts: () => false,
  flaw: ({ onCaster }) => onCaster && 'the caster has no other spell under way (try “interrupt”)',
  matters: (_, settings) => isOn(settings, 'speeds'),
  forecast: 'none',
  apply(impact) {
    if (!impact.interrupt()) impact.idle();
  },
});
