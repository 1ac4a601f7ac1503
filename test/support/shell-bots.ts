// Bots in the shell's built-ins: real processes that start in a millisecond.

/** The files of a folder with a bot that runs `onTurn` for each turn's `$line`, after `before` once. */
export function shellBot(name: string, onTurn: string, before = ''): Record<string, string> {
  const script = `read -r start
${before}
echo '{"type":"ready"}'
while read -r line; do
  case $line in *'"type":"end"'*) exit;; esac
  ${onTurn}
done
`;
  return { [`${name}/bot.json`]: '{"run": ["sh", "bot.sh"]}', [`${name}/bot.sh`]: script };
}

/** Plays Hunt legally, in a way of its own for each `style`. */
export function hunter(name: string, style: number, before = '', eachTurn = ''): Record<string, string> {
  const onTurn = `${eachTurn}
  exits=\${line#*'"exits":['}; IFS=,; set -- \${exits%%]*}
  dice=$(( (\${dice:-${style}} * 75 + 74) % 65537 )); shift $(( dice % 3 ))
  case \${line%%lastAction*} in *guard*) deed=shoot;; *) deed=move;; esac
  echo "{\\"type\\":\\"$deed\\",\\"room\\":$1}"`;
  return shellBot(name, onTurn, before);
}

/** Plays Race by always walking one way. */
export function walker(name: string, dir: string, before = ''): Record<string, string> {
  return shellBot(name, `echo '{"type":"move","dir":"${dir}"}'`, before);
}
