import { isObject } from '../../domain/values';
import { render, type Message } from './message';

export const messageOf = (error: unknown): string =>
  isObject(error) && typeof error.message === 'string' ? error.message : String(error);

/** An error whose message has advice. Its plain `message` has each code in brackets. */
export class Failure extends Error {
  constructor(
    readonly said: Message,
    options?: ErrorOptions,
  ) {
    super(
      render(said, ({ code }) => `[${code}]`),
      options,
    );
  }
}

/** What any error says, with its advice. */
export const saidBy = (error: unknown): Message =>
  error instanceof Failure ? error.said : messageOf(error);

/** The work was not done, and nothing of it was written. */
export class Refused extends Failure {}
