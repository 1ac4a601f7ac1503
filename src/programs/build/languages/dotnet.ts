// A build by the .NET SDK that needs nothing from the network.

import { posix } from 'node:path';
import { madeUp, type RecipeFile } from '../recipe-files.ts';
import { allOf, readText } from '../source-text.ts';
import { tooNew, withoutNetwork } from './dependencies.ts';
import { BUILT_NAME, type Plan, type Sources } from './language-facts.ts';
import { type Version, versionIn } from './version.ts';

/** As `dotnet new console` writes it. MSBuild takes `%` with two digits for any character. */
export function projectFor(sources: readonly RecipeFile[]): string {
  const spelt = (name: string): string =>
    name.replace(/[%;*?$@'"&<>]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
  return `<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <OutputType>Exe</OutputType>
    <TargetFramework>net8.0</TargetFramework>
    <ImplicitUsings>enable</ImplicitUsings>
    <Nullable>annotations</Nullable>
    <AllowUnsafeBlocks>true</AllowUnsafeBlocks>
    <EnableDefaultItems>false</EnableDefaultItems>
  </PropertyGroup>
  <ItemGroup>${sources.map(({ name }) => `<Compile Include="${spelt(name)}" />`).join('')}</ItemGroup>
</Project>
`;
}

/** Each of these would download a part of the SDK. */
const OFFLINE = [
  'UseAppHost',
  'PublishAot',
  'PublishTrimmed',
  'PublishSingleFile',
  'SelfContained',
  'NuGetAudit',
];
const NO_SOURCES = '<configuration><packageSources><clear /></packageSources></configuration>\n';

export function planForSdk(bot: Sources, files: RecipeFile[], project: RecipeFile, sdk: Version): Plan {
  const textOf = ({ path, rewrite }: RecipeFile): string =>
    (rewrite?.('') ?? readText(path)).replace(/<!--[\s\S]*?(-->|$)/g, '');
  const used = new Set([project]);
  for (const one of used) {
    for (const path of allOf(textOf(one), /<ProjectReference\s+Include="([^"]+)"/g)) {
      const name = posix.join(posix.dirname(one.name), path.replaceAll('\\', '/'));
      for (const file of files) if (file.name === name) used.add(file);
    }
  }
  const downloads = [...used].flatMap((one) => allOf(textOf(one), /<PackageReference\s+Include="([^"]+)"/g));
  const remedy = 'put its .dll in the folder and name that in a <Reference>';
  const warnings = withoutNetwork(bot, downloads, remedy);
  const age = project.rewrite
    ? undefined
    : tooNew(bot, 'dotnet', versionIn(textOf(project).match(/<TargetFrameworks?>net\d+\.\d/)?.[0]), sdk);
  // An SDK has only its own version's libraries.
  const retargeted = (file: RecipeFile): RecipeFile => ({
    ...file,
    rewrite: (text) =>
      (file.rewrite?.(text) ?? text)
        .replace(
          /<(TargetFrameworks?)>[^<]*<\/\1>/g,
          `<TargetFramework>net${sdk.join('.')}</TargetFramework>`,
        )
        .replace(/<(RuntimeIdentifiers?)>[^<]*<\/\1>/g, ''),
  });
  const name = textOf(project).match(/<AssemblyName>([^<$]+)</)?.[1] ?? posix.parse(project.name).name;
  const program = `${BUILT_NAME}/${name}.dll`;
  return {
    files: () => [
      ...files.map((file) => (used.has(file) ? retargeted(file) : file)),
      madeUp(project, 'nuget.config', NO_SOURCES),
    ],
    build: [
      ...['dotnet', 'build', `./${project.name}`],
      ...['--configuration', 'Release', '--output', BUILT_NAME, '--nologo'],
      // No server is to outlive the build.
      ...['-maxCpuCount:1', '-nodeReuse:false', '-p:UseSharedCompilation=false'],
      ...OFFLINE.map((property) => `-p:${property}=false`),
    ],
    buildEnv: {
      DOTNET_CLI_TELEMETRY_OPTOUT: '1',
      DOTNET_NOLOGO: '1',
      DOTNET_GENERATE_ASPNET_CERTIFICATE: 'false',
      DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE: 'true',
    },
    run: ['dotnet', program],
    product: program,
    warnings: [...warnings, ...(age?.warnings ?? [])],
    lack: age?.lack,
  };
}
