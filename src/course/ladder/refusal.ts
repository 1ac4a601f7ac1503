import { InputError } from '../../core/errors.ts';

/** Something that a course will not do, in a sentence for whoever asked. */
export class Refusal extends InputError {
  constructor(
    readonly kind: 'stranger' | 'closed' | 'unknown' | 'conflict' | 'size' | 'rate' | 'busy',
    message: string,
  ) {
    super(message);
  }
}
