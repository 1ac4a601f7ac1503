/** An argument of the right type that the call cannot take, such as a hazard that is not there. */
export class ValueError extends Error {
  override readonly name = 'ValueError';
}

/** A pick from nothing. */
export class IndexError extends Error {
  override readonly name = 'IndexError';
}

/** A name under which nothing is registered. */
export class KeyError extends Error {
  override readonly name = 'KeyError';
}
