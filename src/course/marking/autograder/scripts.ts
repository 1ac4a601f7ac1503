// The two scripts that Gradescope runs. Its default image is Ubuntu 22.04, whose Node is 12 and whose default Java is 11.

import { quote } from 'shlex';
import { ROWS } from '../../../programs/build/languages.ts';

const SOURCE = '/autograder/source';
/** For an image that has no Node on which Karst's dependencies run. */
const NODE = 'v20.20.2';
const FIT_NODE =
  'const [a, b] = process.versions.node.split(".").map(Number); process.exit(a >= 24 || (a === 22 && b >= 12) || (a === 20 && b >= 19) ? 0 : 1)';
const TRIAL_SECONDS = 90;

const FIRST_PACKAGES = ROWS.flatMap(({ comesFirst, packages }) => (comesFirst ? packages : []));
/** A line for each further language: the programs that show it to be there, and else its packages. */
const FURTHER_LANGUAGES = ROWS.filter(({ comesFirst }) => !comesFirst).map(({ tools, project, packages }) => {
  const programs = new Set([...tools, ...(project ? [project.builder] : [])]);
  return `hash ${[...programs].join(' ')} 2>/dev/null || further+=(${packages.map(quote).join(' ')})`;
});

interface Grader {
  /** A built-in game's id, or the name of a game's module in the zip. */
  readonly game: { readonly id: string } | { readonly file: string };
  readonly hasKit: boolean;
  /** Further packages for apt to install. */
  readonly packages: readonly string[];
  readonly deadlineSeconds: number;
  /** The built-in bot on which the set-up tries the rubric. */
  readonly trialBot: string;
}

function grade({ game }: Grader, bot: string): string {
  const named = 'id' in game ? game.id : `${SOURCE}/${game.file}`;
  return `KARST_CACHE_DIR=${SOURCE}/cache /opt/karst/node /opt/karst/dist/karst.js grade ${quote(named)} ${quote(bot)} \\
  --rubric ${SOURCE}/rubric.yaml --user karst-bot --jobs 1`;
}

export function setupScript(grader: Grader): string {
  return `#!/usr/bin/env bash
# Gradescope runs this once, as root, to build its image. It was written by "karst autograder".
set -euo pipefail
export DEBIAN_FRONTEND=noninteractive

has_java() { [[ $(javac -version 2>&1) =~ javac\\ ([0-9]+) ]] && ((BASH_REMATCH[1] >= 17)); }
has_node() { hash npm 2>/dev/null && node -e '${FIT_NODE}' 2>/dev/null; }

packages=(${grader.packages.map(quote).join(' ')})
further=()
${FURTHER_LANGUAGES.join('\n')}
if ((\${#packages[@]} + \${#further[@]} > 0)) || ! hash curl ${FIRST_PACKAGES.join(' ')} make prlimit 2>/dev/null || ! has_java; then
  apt-get update
  packages+=(ca-certificates curl ${FIRST_PACKAGES.join(' ')} make util-linux)
  # Of a|b, the first that this system has. Without any, a bot in that language gets no mark and names what it lacks.
  for choices in "\${further[@]}"; do
    for name in \${choices//|/ }; do
      if [[ $(apt-cache policy "$name" 2>/dev/null) =~ Candidate:\\ [0-9] ]]; then packages+=("$name"); break; fi
    done
  done
  if ! has_java; then
    # Java 17, or the next one that this system has.
    for version in 17 21 25; do
      if apt-cache show "openjdk-$version-jdk-headless" >/dev/null 2>&1; then break; fi
    done
    packages+=("openjdk-$version-jdk-headless")
  fi
  apt-get install -y --no-install-recommends "\${packages[@]}"
  hash -r
fi
has_java || { echo "The javac on the PATH is older than 17. Choose the plain Ubuntu base image." >&2; exit 1; }

if ! has_node; then
  case $(uname -m) in aarch64) processor=arm64 ;; *) processor=x64 ;; esac
  mkdir -p /opt/node
  curl -fsSL --retry 3 "https://nodejs.org/dist/${NODE}/node-${NODE}-linux-$processor.tar.gz" |
    tar -xz -C /opt/node --strip-components=1 --no-same-owner
  # For a bot whose script calls node. Karst itself goes by the full path.
  ln -sf /opt/node/bin/{node,npm,npx} /usr/local/bin/
  export PATH=/opt/node/bin:$PATH
fi
has_node || { echo "Node ${NODE} does not run here. Choose Ubuntu 22.04 or later as the base image." >&2; exit 1; }

rm -rf /opt/karst
mkdir -p /opt
cp -r ${SOURCE}/karst /opt/karst
# A copy, since the one on the PATH may lie where no other account can reach it.
cp "$(node -p process.execPath)" /opt/karst/node
(cd /opt/karst && npm install --ignore-scripts --no-audit --no-fund)
chmod -R a+rX /opt/karst

id karst-bot >/dev/null 2>&1 || useradd --system karst-bot
chmod 700 /autograder

# A rubric or an opponent that does not work here fails now, and not with the first student.
${grade(grader, grader.trialBot)} --deadline ${TRIAL_SECONDS} >/dev/null
`;
}

export function runScript(grader: Grader): string {
  return `#!/usr/bin/env bash
# Gradescope runs this for each submission. It was written by "karst autograder".
set -euo pipefail

# Bots must not read the rubric or write the results.
chmod 700 /autograder
${grade(grader, '/autograder/submission')} --deadline ${grader.deadlineSeconds} \\
  ${grader.hasKit ? `--kit ${SOURCE}/kit ` : ''}--out /autograder/results/results.json
`;
}
