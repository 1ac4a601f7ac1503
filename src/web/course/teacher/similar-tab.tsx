import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { plural, printable } from '../../../core/text.ts';
import { labelsOf, MEANINGS } from '../../../course/similar/findings.ts';
import type { Findings, Passage, ShownLine, SimilarPair } from '../../../server/messages.ts';
import { Dialog, Table, TextButton } from '../../shell/controls.tsx';
import { useAsked } from '../ask.ts';
import { Notes } from '../notes.tsx';
import { ReportCard, type TabProps } from './tab.tsx';

export function SimilarTab({ view, refresh }: TabProps): VNode {
  const { value: findings } = useAsked<Findings | null>(
    'teacher/similar',
    undefined,
    view.reports.similar.madeAt,
  );
  return (
    <ReportCard
      {...{ view, refresh }}
      kind="similar"
      title="What looks copied"
      labels={['Compare the bots', 'Compare again']}
    >
      {findings ? (
        <Pairs findings={findings} />
      ) : (
        <p class="dim">
          The bots that count are compared with each other and with the built-in ones, by their code and by
          their play.
        </p>
      )}
    </ReportCard>
  );
}

function Pairs({ findings }: { readonly findings: Findings }): VNode {
  const [shown, setShown] = useState<SimilarPair>();
  const label = labelsOf(findings);
  const pairs = findings.pairs.filter(({ passages }) => passages !== null);
  const more = findings.pairs.length - pairs.length;
  const limited = findings.entrants.filter(({ notes }) => notes.length > 0);
  return (
    <>
      <p>{findings.caution}</p>
      {pairs.length === 0 ? (
        <p class="dim">No two are alike, beyond the starter and what much of the class shares.</p>
      ) : (
        <Table label="The most alike" heads={['Pair', ['Code', 'number'], ['Play', 'number']]}>
          {pairs.map((pair) => (
            <tr key={`${pair.a} ${pair.b}`}>
              <th scope="row">
                <TextButton onClick={() => setShown(pair)}>
                  {label(pair.a)} and {label(pair.b)}
                </TextButton>
              </th>
              <td class="number">{pair.code.toFixed(2)}</td>
              <td class="number">{pair.play.toFixed(2)}</td>
            </tr>
          ))}
        </Table>
      )}
      <Notes
        lines={[
          ...(more > 0 ? [`${plural(more, 'more pair is', 'more pairs are')} not listed.`] : []),
          ...findings.groups.map((group) => `Linked by high figures: ${group.map(label).join(', ')}.`),
          ...findings.common.map(
            ({ file, entrants }) =>
              `The code of ${file} counts for little, as ${entrants.length} have it. If it was not handed out, look at it.`,
          ),
          `Code is ${MEANINGS.code}.`,
          `Play is ${MEANINGS.play}.`,
        ]}
      />
      {limited.length > 0 && (
        <details>
          <summary>{plural(limited.length, 'bot')} could be compared only in part</summary>
          <Notes lines={limited.map(({ name, notes }) => `${name}: ${notes.join('; ')}`)} />
        </details>
      )}
      {shown && (
        <Dialog title={`${label(shown.a)} and ${label(shown.b)}`} onClose={() => setShown(undefined)}>
          <div class="stack passages">
            {shown.passages!.length === 0 && (
              <p>No passage of their own code matches. If they play alike, one may be a translation.</p>
            )}
            {shown.passages!.map((passage, index) => (
              <SideBySide key={index} passage={passage} names={[label(shown.a), label(shown.b)]} />
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}

function SideBySide({
  passage,
  names,
}: {
  readonly passage: Passage;
  readonly names: readonly string[];
}): VNode {
  const cell = (line: ShownLine | null, side: number): VNode => (
    <td key={side} class={line?.isMatch ? 'match' : undefined} data-line={line?.number}>
      {line && printable(line.text)}
    </td>
  );
  return (
    <table class="passage">
      <thead>
        <tr>
          {[passage.a, passage.b].map(({ file }, side) => (
            <th key={side}>
              {names[side]}: {file}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {passage.rows.map((row, index) => (
          <tr key={index}>{row.map(cell)}</tr>
        ))}
        {passage.isCut && (
          <tr>
            <td>…</td>
            <td>…</td>
          </tr>
        )}
      </tbody>
    </table>
  );
}
