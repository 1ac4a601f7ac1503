// Bots for Echo, which call one shaft after another. Each takes the first shaft from `first`, an expression.

import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { scratch } from './cli.ts';
import { playEcho } from './seats.ts';

/** In a folder with an awkward name. A file called `huge` is larger than a bot may be. */
export function written(files: Record<string, string | Buffer>): string {
  const named = Object.entries(files).map(([name, text]) => [`Zoë's bot/${name}`, text]);
  const folder = join(scratch(Object.fromEntries(named)), "Zoë's bot");
  for (const name of Object.keys(files))
    if (name.endsWith('/huge')) truncateSync(join(folder, name), 2 ** 29);
  return folder;
}

export async function expectToPlay(
  spec: string,
  confinement: object = { sandbox: true, memoryLimitMb: 128 },
) {
  const played = await playEcho(spec, { confinement }).catch((error) => {
    throw new Error(`${error.message}\n${error.output}`);
  });
  expect(played, played.stderr).toMatchObject({ status: 'ok', ending: 'found' });
}

export const ruby = (head = '', first = '1', flush = '$stdout.flush') => `${head}
require "json"
gets
puts({ type: :ready }.to_json); ${flush}
shaft = ${first} - 1
while gets&.include?('"turn"')
  puts({ type: "call", shaft: shaft += 1 }.to_json); ${flush}
end
`;

export const perl = (head = '', first = '1', flush = '$| = 1;') => `${head}
${flush}
my $line = <STDIN>;
print qq({"type": "ready"}\\n);
for (my $shaft = ${first}; <STDIN> =~ /"turn"/; $shaft++) { print qq({"type": "call", "shaft": $shaft}\\n) }
`;

export const c = (head = '', first = '1') => `#include <stdio.h>
${head}
int main(void) {
  char line[9999];
  for (int shaft = ${first} - 1; fgets(line, sizeof line, stdin); shaft++) {
    printf(shaft ? "{\\"type\\": \\"call\\", \\"shaft\\": %d}\\n" : "{\\"type\\": \\"ready\\"}\\n", shaft);
    fflush(stdout);
  }
}
`;

export const rust = (head = '', first = '1') => `${head}
fn main() {
    for (index, _) in std::io::stdin().lines().enumerate() {
        match index {
            0 => println!(r#"{{"type": "ready"}}"#),
            _ => println!(r#"{{"type": "call", "shaft": {}}}"#, ${first} + index - 1),
        }
    }
}
`;

export const go = (head = '', first = '1') => `package main
import (
	"bufio"
	"fmt"
	"os"
)
${head}
func main() {
	in := bufio.NewScanner(os.Stdin)
	in.Scan()
	fmt.Println(\`{"type": "ready"}\`)
	for shaft := ${first}; in.Scan(); shaft++ {
		fmt.Printf("{\\"type\\": \\"call\\", \\"shaft\\": %d}\\n", shaft)
	}
}
`;

export const csharpStatements = (first = '1') => `System.Console.ReadLine();
System.Console.WriteLine("{\\"type\\": \\"ready\\"}");
for (int shaft = ${first}; System.Console.ReadLine() != null; shaft++)
  System.Console.WriteLine("{\\"type\\": \\"call\\", \\"shaft\\": " + shaft + "}");
`;

export const csharp = (first = '1') => `class Bot { static void Main() {\n${csharpStatements(first)}} }\n`;

export const java = (first = '1') => `public class Bot {
  public static void main(String[] args) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    in.nextLine();
    System.out.println("{\\"type\\": \\"ready\\"}");
    for (int shaft = ${first}; in.nextLine().contains("turn"); shaft++)
      System.out.println("{\\"type\\": \\"call\\", \\"shaft\\": " + shaft + "}");
  }
}
`;

export const cargoToml = (name: string, rest = '', edition = 2021) =>
  `[package]\nname = "${name}"\nversion = "0.1.0"\nedition = "${edition}"\n${rest}\n`;

export const csproj = (rest = '', framework = 'net8.0') => `<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup><OutputType>Exe</OutputType><TargetFramework>${framework}</TargetFramework></PropertyGroup>${rest}
</Project>`;
