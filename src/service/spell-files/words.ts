export { findWord, quoted, readWord, Unreadable } from '../../rules/model/notation.js';
