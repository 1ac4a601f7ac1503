import { adapterFor, graphTypesFor, mainClassOf, readmeFor, starterSolverFor } from '../cornell/adapter.ts';
import type { Form } from '../cornell/form.ts';
import { fileOf } from '../cornell/java-source.ts';

/** The files of Cavern's Java starter in one form, by name. */
export function cornellKit(form: Form): [string, string][] {
  const sources = [...adapterFor(form), ...graphTypesFor(form), starterSolverFor(form)];
  const main = mainClassOf(form);
  const manifest = {
    build: [
      'javac',
      '-encoding',
      'UTF-8',
      '-sourcepath',
      '.',
      '-d',
      'classes',
      fileOf(main),
      fileOf(form.solver),
    ],
    run: ['java', '-cp', 'classes', main],
  };
  return [
    ['README.md', readmeFor(form)],
    ['bot.json', JSON.stringify(manifest)],
    ...sources.map(({ name, text }): [string, string] => [fileOf(name), text]),
  ];
}
