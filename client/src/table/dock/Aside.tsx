import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ActionView, Answer } from '../../../../engine/view/types';
import type { Ahead, Table } from '../../../../worker/protocol';
import { PLAN, Planner } from '../../battle/Planner';
import type { Draft, Subject } from '../../form/Draft';
import { Form, useDraft } from '../../form/Form';
import { request } from '../../room/connection';
import { room, table } from '../../room/state';
import { closeSheets } from '../../ui/Sheet';
import { keep, recall } from '../../ui/storage';
import { Heading } from './Heading';

/** A form that opens filled in, and the fields that it then shows. */
type Filled = { start?: Answer; brief?: string[] };
type Open = Filled & { subject: Subject; title: string; rule: string };

/** An action out of turn, or a draft made ahead. It covers the decision until it is closed. */
export const aside = signal<Open | null>(null);

export const AHEAD_TITLES: Record<Ahead, string> = {
  'movement.turn': 'Draft my shipment or move',
  'battle.plan': 'Draft my battle plan',
};

export function openAction({ id, label, rule }: ActionView, filled: Filled = {}): void {
  closeSheets();
  aside.value = { subject: { action: id }, title: label, rule, ...filled };
  const { view, canWait, countdown } = table.value ?? {};
  // The moment for the action may end with the window, so hold it. It may have closed already.
  if (view?.decision?.window && canWait && countdown) {
    request({ type: 'wait', prompt: view.decision.prompt }).catch(() => undefined);
  }
}

export function openAhead(ahead: Ahead): void {
  aside.value = { subject: { ahead }, title: AHEAD_TITLES[ahead], rule: '' };
}

export function closeAside(): void {
  aside.value = null;
}

const keptKey = (): string => `aside:${room.peek()?.code}/${room.peek()?.me}`;

/** Opens the form that was open before a reload, if it is still on offer. */
export function reopenAside({ view, ahead }: Table): void {
  const open = recall<Open | null>(keptKey(), null, 'sessionStorage');
  keep(keptKey(), null, 'sessionStorage');
  if (!open) return;
  const { subject } = open;
  const isOffered =
    'ahead' in subject
      ? ahead.includes(subject.ahead)
      : view.actions.some(({ id }) => 'action' in subject && id === subject.action);
  if (isOffered) aside.value = open;
}

function useKeptOpen(open: Open, draft: Draft): void {
  const [key] = useState(keptKey);
  useEffect(() => {
    const stop = draft.form.subscribe(() =>
      keep(key, { ...open, start: draft.chosen }, 'sessionStorage'),
    );
    return () => {
      stop();
      keep(key, null, 'sessionStorage');
    };
  }, []);
}

export function Aside({ open }: { open: Open }): JSX.Element {
  const { subject, title, rule, start, brief } = open;
  const draft = useDraft({ subject, start, onSent: closeAside });
  useKeptOpen(open, draft);
  const occasion = table.value?.myMove ? 'Before you answer' : 'Out of turn';
  const close = (
    <button type="button" class="cancel" onClick={closeAside}>
      {draft.canSend ? 'Cancel' : 'Done'}
    </button>
  );
  const view = table.value?.view;
  const form =
    view && 'ahead' in subject && subject.ahead === PLAN ? (
      <Planner draft={draft} view={view}>
        {close}
      </Planner>
    ) : (
      <Form draft={draft} brief={brief}>
        {close}
      </Form>
    );
  return (
    <>
      <Heading
        eyebrow={draft.canSend ? occasion : 'Kept until you are asked'}
        title={title}
        rule={rule}
      />
      {draft.outdated.value ? (
        <div class="form">
          <p role="alert">What you were looking at has changed since you opened it.</p>
          <div class="form-foot">
            {close}
            <button type="button" onClick={() => (draft.outdated.value = false)}>
              Look again
            </button>
          </div>
        </div>
      ) : (
        form
      )}
    </>
  );
}

export function ActionButtons({ actions }: { actions: ActionView[] }): JSX.Element | null {
  if (actions.length === 0) return null;
  return (
    <div class="row">
      {actions.map((action) => (
        <button
          type="button"
          key={action.id}
          data-action={action.id}
          onClick={() => openAction(action)}
        >
          {action.label}
        </button>
      ))}
    </div>
  );
}

/** These have a panel of their own. */
export function isDealing({ group }: ActionView): boolean {
  return group === 'deals';
}
