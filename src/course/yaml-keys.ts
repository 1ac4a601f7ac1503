// What a rubric and course.yaml have in common.

import { z } from 'zod';
import { fileError, InputError } from '../core/errors.ts';
import type { YamlFile } from '../system/yaml-file.ts';

export const numberAsText = (value: unknown): unknown => (typeof value === 'number' ? String(value) : value);
export const text = z.preprocess(numberAsText, z.string().trim().min(1));

/** Runs `check`, and gives an InputError from it the file and the line of the key at `path`. */
export type AtKey = <Value>(path: readonly PropertyKey[], check: () => Value) => Value;

export function atKeysOf(file: string, placeOf: YamlFile['placeOf']): AtKey {
  return (path, check) => {
    try {
      return check();
    } catch (error) {
      throw error instanceof InputError ? fileError(file, error.message, placeOf(path)) : error;
    }
  };
}
