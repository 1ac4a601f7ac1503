import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { StudentView, VersionRow } from '../../server/messages.ts';
import { Button, TextButton } from '../shell/controls.tsx';
import { useTitle } from '../shell/hooks.ts';
import { post, useAction, useAsked } from './ask.ts';
import { useChoices } from './choices.ts';
import { HandInCard } from './hand-in-card.tsx';
import { type LinkedPageProps, LinkPending } from './link-form.tsx';
import { forgetLink, keepStudentLink } from './links.ts';
import { Trouble } from './notes.tsx';
import { howOftenToAsk, Portfolio } from './portfolio.tsx';

export function StudentPage({ query, onLinkChange }: LinkedPageProps): VNode {
  const { value: me, trouble, refresh } = useAsked<StudentView>('me', howOftenToAsk);
  const choices = useChoices('me', query);
  const action = useAction(refresh);
  useTitle('My bot');
  useEffect(() => me && keepStudentLink(), [me !== undefined]);
  if (!me) return <LinkPending of="me" {...{ trouble, onLinkChange }} />;

  const buttonsFor = ({ version, state, counts }: VersionRow): VNode | false =>
    state === 'accepted' &&
    !counts &&
    !me.isClosed && (
      <Button onClick={() => action.run(() => post('me/choice', { version }))}>Make it count</Button>
    );
  const forget = (): void => {
    forgetLink('me');
    onLinkChange();
  };
  return (
    <>
      <header>
        <h1>{me.name}</h1>
        <p class="dim">
          In the standings of {me.course.title} you are <b class="pseudonym">{me.pseudonym}</b>.
        </p>
      </header>
      <Trouble error={trouble ?? action.error} />
      <Portfolio student={me} base="me" {...{ choices, buttonsFor }}>
        <HandInCard me={me} onHandedIn={(version) => choices.choose('version', version)} onTried={refresh} />
      </Portfolio>
      <p class="dim">
        This browser remembers your link. On a shared computer,{' '}
        <TextButton onClick={forget}>have it forget</TextButton>.
      </p>
    </>
  );
}
