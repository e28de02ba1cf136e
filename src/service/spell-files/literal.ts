export { readLiteral } from '../../rules/model/notation.js';
