export { runPractice, type PracticeOptions } from './terminal/run-practice.js';
