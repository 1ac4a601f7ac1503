import type { VNode } from 'preact';
import { CopyField } from '../shell/forms.tsx';
import { href } from '../shell/router.ts';

interface LinkFieldProps {
  readonly label: string;
  readonly note: string;
  /** Within the app. */
  readonly link: string;
  readonly isMain?: boolean;
}

export function LinkField({ link, ...field }: LinkFieldProps): VNode {
  return <CopyField {...field} icon="link" text={new URL(link, location.href).href} />;
}

export function SpectatorsLink({ id }: { readonly id: string }): VNode {
  return (
    <LinkField
      label="Link for spectators"
      note="They see nothing that is hidden from a player until the game is over."
      link={href(['room', id])}
    />
  );
}

export function OwnLinks({ id, token }: { readonly id: string; readonly token: string }): VNode {
  return (
    <>
      <LinkField
        label="Your own seat, for another device"
        note="Keep this one to yourself: whoever has it can play as you."
        link={href(['room', id], { seat: token })}
      />
      <p class="dim">
        In this browser, any link to the game leads back to your seat. To put it on a screen for others,{' '}
        <a href={href(['room', id], { watch: '1' })} target="_blank" rel="noopener">
          open it as a spectator
        </a>
        .
      </p>
    </>
  );
}
