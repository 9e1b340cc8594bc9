import type { CommandOf } from '../protocol/command.ts';
import { type ReadingContext, readDeclarations } from './declarations.ts';

type Say = CommandOf<'say'>;

/** A seat's post or PM as the command that the engine takes. */
export function readSaying(
  text: string,
  context: ReadingContext,
  place: Pick<Say, 'phase' | 'post' | 'writtenAt'>,
  declarations = readDeclarations(text, context),
): Say {
  const { author: seat, channel } = context;
  return {
    type: 'say',
    seat,
    channel,
    ...place,
    length: [...text].length,
    declarations,
  };
}
