// A client cannot do without a library for the protocol, so a well-known one that is missing is the machine's lack.

import { MachineError, quote, RetryableError } from '../../core/errors.ts';
import { type BotFile, contentOf } from '../bot-files.ts';
import { lookUp, trialOf } from '../build/command.ts';
import { ToolchainError } from '../build/toolchains/find-program.ts';
import { type Confinement, isConfined } from '../confinement.ts';
import { runTrial } from '../process/machine-faults.ts';
import type { FoundClient } from './find.ts';

/** A library that a client does not have here. */
export interface Lack {
  /** A pattern for what a compiler or a runtime says if it is wanted. */
  readonly symptom: string;
  /** What follows the client's name in the message. */
  readonly need: string;
}

/** By module, what pip installs. */
const PYTHON: Readonly<Record<string, string>> = {
  websockets: 'websockets',
  'websockets.sync': "'websockets>=11'",
  'websockets.asyncio': "'websockets>=13'",
  websocket: 'websocket-client',
  aiohttp: 'aiohttp',
  autobahn: 'autobahn',
  tornado: 'tornado',
  trio_websocket: 'trio-websocket',
  ws4py: 'ws4py',
};

/** Each library's name, its package, and what its jar has. */
const JAVA = [
  ['Java-WebSocket', 'org.java_websocket', 'org/java_websocket/'],
  ['slf4j-api', 'org.slf4j', 'org/slf4j/LoggerFactory'],
  ['json-simple', 'org.json.simple', 'org/json/simple/'],
  ['org.json', 'org.json(?!.simple)', 'org/json/JSONObject'],
  ['Gson', 'com.google.gson', 'com/google/gson/'],
  ['Jackson', 'com.fasterxml.jackson', 'com/fasterxml/jackson/databind/'],
  ['OkHttp', 'okhttp3', 'okhttp3/'],
  ['javax.websocket', 'javax.websocket', 'javax/websocket/'],
  ['jakarta.websocket', 'jakarta.websocket', 'jakarta/websocket/'],
] as const;

/** Each library's name, its usual headers, and its package on Debian. */
const CPP = [
  ['WebSocket++', 'websocketpp/(client|config/asio(_no_tls)?_client).hpp', 'libwebsocketpp-dev'],
  ['Boost', 'boost/(version|config|asio(/connect|/ip/tcp)?|beast(/core|/websocket)?).hpp', 'libboost-dev'],
  ['Asio', 'asio(/version)?.hpp', 'libasio-dev'],
  ['nlohmann/json', 'nlohmann/json.hpp', 'nlohmann-json3-dev'],
  ['RapidJSON', 'rapidjson/document.h', 'rapidjson-dev'],
] as const;

const NODE = ['websocket', 'isomorphic-ws'];

const trials = new Map<string, Promise<boolean>>();

/** All that it might turn out to need and would not find. Throws where it is sure to need one. */
export async function findLacks(
  { program, isKnown }: FoundClient,
  files: readonly BotFile[],
  bot: string,
  confinement: Confinement,
): Promise<Lack[]> {
  const lacks = [...javaLacks(files), ...cppLacks(), ...nodeLacks(files)];
  if (!files.some(({ name }) => name.endsWith('.py'))) return lacks;
  for (const [module, install] of Object.entries(PYTHON)) {
    const imports = String.raw`(from |import ([\w.]+, *){0,20})${module}\b`;
    const isBundled = files.some(({ name }) =>
      new RegExp(`(^|/)${module.split('.')[0]}(/__init__)?\\.py$`).test(name),
    );
    if (!new RegExp(`^[ \\t]*${imports}`, 'm').test(program)) continue;
    if (await canImport(module, bot, confinement)) continue;
    const where = isConfined(confinement)
      ? ', in a virtual environment that is first on the PATH or for all users'
      : '';
    const need = `needs ${quote(module)}, which Python cannot import here; install it (python3 -m pip install ${install}${where})`;
    // An import that is indented may have a fallback, and a copy of its own may be within its reach.
    if (isKnown && !isBundled && new RegExp(`^${imports}`, 'm').test(program))
      throw new ToolchainError(`${bot} ${need}`);
    lacks.push({ symptom: `No module named '${module}'`, need });
  }
  return lacks;
}

function canImport(module: string, bot: string, confinement: Confinement): Promise<boolean> {
  const trial = trialOf(lookUp(['python3', '-c', `import ${module}`], bot, confinement), confinement);
  const key = JSON.stringify(trial);
  const verdict = (error: unknown): boolean => {
    if (error instanceof MachineError && !(error instanceof RetryableError)) return false;
    trials.delete(key);
    throw error;
  };
  if (!trials.has(key))
    trials.set(
      key,
      runTrial(trial).then(() => true, verdict),
    );
  return trials.get(key)!;
}

function javaLacks(files: readonly BotFile[]): Lack[] {
  if (!files.some(({ name }) => /\.(java|jar|class)$/i.test(name))) return [];
  // The names in a zip are not compressed.
  const jars = files.filter(({ name }) => /\.jar$/i.test(name)).map(contentOf);
  const has = (part: string): boolean =>
    jars.some((jar) => jar.includes(part)) || files.some(({ name }) => name.includes(part));
  return JAVA.filter(([, , part]) => !has(part)).map(([name, javaPackage]) => ({
    symptom: String.raw`package ${javaPackage}[\w.]* does not exist|NoClassDefFoundError: ${javaPackage}`,
    need: `needs ${quote(name)}, which is in none of its jars; name that jar in CLASSPATH or add it to the submission`,
  }));
}

/** Only the compiler knows where it looks, so its word is taken. */
function cppLacks(): Lack[] {
  return CPP.map(([name, header, debian]) => ({
    symptom: `fatal error: '?${header}(: No such file|' file not found)`,
    need: `needs ${quote(name)}, which the compiler does not find; install it (on Debian or Ubuntu: apt install ${debian})`,
  }));
}

function nodeLacks(files: readonly BotFile[]): Lack[] {
  return NODE.filter((name) => !files.some((file) => file.name.includes(`node_modules/${name}/`))).map(
    (name) => ({
      symptom: `Cannot find (module|package) '${name}'`,
      need: `needs ${quote(name)}, which is not in its node_modules; install it there`,
    }),
  );
}
