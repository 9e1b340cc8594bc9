import type * as z from 'zod';
import { LONGEST_POST } from '../protocol/api/limits.ts';
import { checkEarly } from '../protocol/checking.ts';
import { Refusal } from '../protocol/refusal.ts';
import { counted, duration, listed } from '../protocol/wording.ts';
import { nameOfField } from './field-names.ts';

type Issue = z.core.$ZodIssue;

const FAULTS_SHOWN = 3;
const TYPES: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a JSON object',
  record: 'a JSON object',
};
const FORMATS: Record<string, string> = {
  email: 'an email address, such as ann@example.org',
  url: 'a full web address, such as https://example.org/page',
  datetime: 'a date and time with its offset, such as 2030-01-31T20:00:00Z',
  time: 'a time of day, such as 20:00',
};
const UNITS: Record<string, string> = { string: 'character', array: 'item' };

/** Its message is for people. `fields` has the paths, for programs. */
export class InvalidFields extends Refusal {
  readonly fields: string[];

  constructor(issues: readonly Issue[]) {
    super(issues.some(isPastPostLimit) ? 'too-large' : 'invalid', issues.map(sentence).join(' '));
    this.fields = issues.map(({ path }) => path.join('.'));
  }
}

function bound({ origin, path }: Issue & { origin: string }, side: 'least' | 'most', limit: number | bigint): string {
  const unit = UNITS[origin];
  if (!unit && path.includes('minutes')) {
    return `must be at ${limit < 0 ? 'most' : side} ${duration(Math.abs(Number(limit)))}`;
  }
  if (!unit) return `must be at ${side} ${limit}`;
  return side === 'least' && limit === 1 ? 'cannot be empty' : `must have at ${side} ${counted(Number(limit), unit)}`;
}

function oneOf(values: readonly unknown[]): string {
  return `must be ${listed(
    values.map((value) => JSON.stringify(value)),
    'or',
  )}`;
}

function complaint(issue: Issue): string {
  switch (issue.code) {
    case 'invalid_type':
      return issue.input === undefined ? 'is missing' : `must be ${TYPES[issue.expected] ?? issue.expected}`;
    case 'too_small':
      return bound(issue, 'least', issue.minimum);
    case 'too_big':
      return bound(issue, 'most', issue.maximum);
    case 'invalid_value':
      return oneOf(issue.values);
    case 'invalid_format':
      return FORMATS[issue.format] ? `must be ${FORMATS[issue.format]}` : 'is not written as it should be';
    case 'invalid_union':
      return 'options' in issue && issue.options ? oneOf(issue.options) : 'is none of the things that it may be';
    case 'unrecognized_keys':
      return `cannot have ${listed(
        issue.keys.slice(0, FAULTS_SHOWN).map((key) => JSON.stringify(key)),
        'or',
      )}`;
    default:
      return `is not valid: ${issue.message.replace(/\.$/, '')}`;
  }
}

function sentence(issue: Issue): string {
  const subject = nameOfField(issue.path);
  return `${subject.charAt(0).toUpperCase()}${subject.slice(1)} ${complaint(issue)}.`;
}

function isPastPostLimit(issue: Issue): boolean {
  return issue.code === 'too_big' && issue.origin === 'string' && issue.maximum >= LONGEST_POST;
}

/** The checked value, or a refusal that names each field at fault. */
export function checked(schema: z.ZodType | undefined, value: unknown): unknown {
  if (!schema) return undefined;
  const result = checkEarly(schema, value);
  if (result.success) return result.data;
  throw new InvalidFields(result.error.issues.slice(0, FAULTS_SHOWN));
}
