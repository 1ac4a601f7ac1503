import { Random } from '../../src/core/random.ts';

/**
 * Functions of about ten lines that look like a student's, and do nothing. The seed settles their shape, and
 * `prefix` begins every name.
 */
export function inventedCode(seed: number, functions: number, language: 'java' | 'py' | 'ts', prefix = 'v') {
  const dice = new Random(BigInt(seed));
  const name = () => `${prefix}${dice.int(8)}`;
  const value = (depth = 2): string =>
    dice.pick([
      name,
      () => String(dice.int(100)),
      ...(depth === 0
        ? []
        : [
            () => `${value(depth - 1)} ${dice.pick(['+', '-', '*', '%'])} ${value(depth - 1)}`,
            () => `${name()}[${value(depth - 1)}]`,
            () => `${name()}.${prefix}get(${value(depth - 1)})`,
            () => `${name()}(${value(depth - 1)}, ${value(depth - 1)})`,
          ]),
    ])();
  const isPython = language === 'py';
  const statement = (): string => {
    const plain = `${name()} ${dice.pick(['=', '+='])} ${value()}${isPython ? '' : ';'}`;
    if (dice.chance(0.6)) return plain;
    const [word, test] = [
      dice.pick(['if', 'while']),
      `${value(1)} ${dice.pick(['<', '==', '>'])} ${value(1)}`,
    ];
    return isPython ? `${word} ${test}:\n        ${plain}` : `${word} (${test}) {\n        ${plain}\n    }`;
  };
  return Array.from({ length: functions }, (_, index) => {
    const head = `${prefix}f${index}(${prefix}0, ${prefix}1)`;
    const body = Array.from({ length: 6 }, () => `    ${statement()}\n`).join('');
    if (isPython) return `def ${head}:\n${body}`;
    return `${language === 'ts' ? 'function' : 'static int'} ${head} {\n${body}}\n`;
  });
}
