export { Refusal } from './protocol/refusal.ts';
