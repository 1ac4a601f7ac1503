// Fills in the templates of kits/java/cavern for a form.

import { packageFile } from '../../system/paths.ts';
import { type BotFile, listBotFiles } from '../bot-files.ts';
import { readText } from '../build/source-text.ts';
import type { Form } from './form.ts';
import { fileOf, type JavaSource, lastPart, packageOf, parseJava, qualify } from './java-source.ts';

type Values = Readonly<Record<string, string | boolean | readonly string[]>>;

interface Filled extends JavaSource {
  readonly text: string;
}

/** What the years have called the class of the cavern. */
const CAVERNS = ['Cavern', 'Sewers'];
const BLANK = /\{\{(\w+)\}\}/g;
/** The indented lines between two empty ones. */
const MEMBER = /(?:^ .*\n)+/gm;

const templates = (...path: string[]): BotFile[] => listBotFiles(packageFile('kits', 'java', ...path));

/** The engine's types, and what plays the solver through them. */
export function adapterFor(form: Form): Filled[] {
  const base = form.base ? templates('cavern', 'Base.java') : [];
  return [...templates('cavern', 'engine'), ...base].map((file) => fill(file, valuesOf(form)));
}

/** The constants of the engine's cavern. The rest of it needs the whole game, which no player may see. */
export function cavernsFor(form: Form): Filled[] {
  const [template] = templates('cavern', 'Cavern.java');
  return CAVERNS.map((Cavern) => fill(template!, { ...valuesOf(form), Cavern }));
}

/** Types that the course hands out beside the engine. A project's own copy goes first. */
export const extrasFor = (form: Form): Filled[] => [
  ...templates('cavern', 'extras').map((file) => fill(file, valuesOf(form))),
  ...graphTypesFor(form),
];

export const graphTypesFor = (form: Form): Filled[] =>
  form.isGraph ? templates('cavern', 'graph').map((file) => fill(file, {})) : [];

/** What speaks the protocol. */
export const commonFiles = (): Filled[] => templates('common', 'karst').map((file) => fill(file, {}));

export function starterSolverFor(form: Form): Filled {
  return fill(templates('cavern', 'Solver.java')[0]!, firstNames(form));
}

export function readmeFor(form: Form): string {
  return fillBlanks(readText(packageFile('kits', 'java', 'cavern', 'README.md')), firstNames(form));
}

function firstNames(form: Form): Values {
  const names = Object.entries(form.methods).map(([role, [first = '']]) => [role, first]);
  return { ...valuesOf(form), ...Object.fromEntries(names) };
}

function valuesOf(form: Form): Values {
  const { id: _, methods, base, ...plain } = form;
  const Base = lastPart(base?.name ?? '');
  const here = `state.${methods.currentNode[0]}().getTile().${methods.gold[0]}()`;
  return {
    ...plain,
    ...methods,
    Base,
    basePackage: packageOf(base?.name ?? ''),
    baseKind: base?.isInterface ? 'interface' : 'abstract class',
    Solver: lastPart(form.solver),
    solverPackage: packageOf(form.solver),
    solverFile: fileOf(form.solver),
    solverExtends: base ? ` ${base.isInterface ? 'implements' : 'extends'} ${Base}` : '',
    override: base ? '@Override' : '',
    pickUpByHand: form.picksUpByHand ? `if (${here} > 0) state.${methods.pickUp[0]}();` : '',
    aboutPickingUp:
      (form.picksUpByHand
        ? 'Picks up the gold underfoot.'
        : 'Is never needed, as a move picks up the gold.') +
      (form.pickingUpNeedsGold ? ' Throws IllegalStateException where none lies.' : ''),
    NeighborMap: form.hashesNeighbors ? 'HashMap' : 'LinkedHashMap',
    nodeImplements: form.isGraph ? ' implements graph.Node<Node, Edge>' : '',
    edgeImplements: form.isGraph ? ' implements graph.LabeledEdge<Node, Edge, Integer>' : '',
  };
}

/** A member whose blank is a list of names is written once for each, and so not at all for an empty list. */
function fill(template: BotFile, values: Values): Filled {
  const repeated = readText(template.path).replace(MEMBER, (member) => {
    const role = [...member.matchAll(BLANK)].map(([, key]) => key!).find((key) => Array.isArray(values[key]));
    if (!role) return member;
    return (values[role] as string[]).map((name) => member.replaceAll(`{{${role}}}`, name)).join('\n');
  });
  const text = fillBlanks(repeated, values)
    // For a project that has no packages.
    .replace(/^(package |import \.\w+);\n/gm, '')
    .replace(/^ +\n/gm, '')
    .replace(/\n{3,}/g, '\n\n');
  return { ...parseJava({ ...template, rewrite: () => text }, text), text };
}

const fillBlanks = (text: string, values: Values): string =>
  text.replace(BLANK, (_, key: string) => String(values[key]));

export const mainClassOf = ({ engine }: Form): string => qualify(engine, 'Main');
