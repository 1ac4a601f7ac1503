import { adapterFor, extrasFor, mainClassOf, readmeFor, starterSolverFor } from '../cornell/adapter.ts';
import type { Form } from '../cornell/form.ts';
import { fileOf, lastPart } from '../cornell/java-source.ts';

/** The files of Cavern's Java starter in one form, by name. */
export function cornellKit(form: Form): [string, string][] {
  const graph = extrasFor(form).filter(({ name }) => /^(Node|Edge|LabeledEdge)$/.test(lastPart(name)));
  const sources = [...adapterFor(form), ...(form.isGraph ? graph : []), starterSolverFor(form)];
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
