import { javacCommand } from '../build/languages/java.ts';
import { adapterFor, graphTypesFor, mainClassOf, readmeFor, starterSolverFor } from '../cornell/adapter.ts';
import type { Form } from '../cornell/form.ts';
import { fileOf } from '../cornell/java-source.ts';

/** The files of Cavern's Java starter in one form, by name. */
export function cornellKit(form: Form): [string, string][] {
  const sources = [...adapterFor(form), ...graphTypesFor(form), starterSolverFor(form)];
  const main = mainClassOf(form);
  const manifest = {
    build: javacCommand('classes', [main, form.solver].map(fileOf)),
    run: ['java', '-cp', 'classes', main],
  };
  return [
    ['README.md', readmeFor(form)],
    ['bot.json', JSON.stringify(manifest)],
    ...sources.map(({ name, text }): [string, string] => [fileOf(name), text]),
  ];
}
