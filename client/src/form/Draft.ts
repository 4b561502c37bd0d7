import { signal } from '@preact/signals';
import type { Answer, DecisionView, FormView, Value } from '../../../engine/view/types';
import type { Ahead } from '../../../worker/protocol';
import { Refusal } from '../api';
import { request } from '../room/connection';
import { table } from '../room/state';
import { toast, toastFailure } from '../ui/Toasts';
import { hasNewWarning, mainOf, needsNoReview, PASS, usualWay, withChoice } from './fields';
import { keepChoices, keyOf, recallChoices, type Subject } from './keptDrafts';

export type { Subject };

export type DraftOptions = {
  subject: Subject;
  /** The form before any choice, where the table view holds it. */
  initial?: FormView;
  /** The kind of decision, whose draft made ahead it takes over. */
  kind?: string;
  /** A window's reactions stay closed until tapped. */
  window?: boolean;
  /** Choices made for the player, which replace any that were kept. */
  start?: Answer;
  onSent?: () => void;
};

/** An answer that an interrupt overtook. It goes again if its form comes back unchanged. */
let overtaken: { key: string; form: string } | null = null;

/** Something that needs the form as the server has it. True asks for another go, at the next form. */
export type Step = (form: FormView) => boolean | void;

/** One answer in the making. The server works out each next field; this remembers the choices. */
export class Draft {
  /** It shows a choice at once, and its later fields and its notes follow the server's reply. */
  readonly form = signal<FormView | null>(null);
  /** Whether the server has yet to reply to the latest choice. */
  readonly busy = signal(true);
  readonly sending = signal(false);
  /** The button that will send the answer as soon as the server has caught up. */
  readonly pressed = signal<'confirm' | 'pass' | null>(null);
  readonly problem = signal<string | null>(null);
  /** Whether the table has changed an action's answer under the player's eyes. */
  readonly outdated = signal(false);
  /** The name of the field that was last chosen by hand. */
  latest: string | null = null;
  /** How often the choices have changed. */
  edits = 0;
  private choices: Answer;
  private revision = 0;
  private drafting = false;
  /** The answer on show, until the player changes it. */
  private shown: Answer = {};
  /** The server's latest reply. */
  private drafted: FormView | null;
  private steps: Step[] = [];
  /** What was filled in under each way that has been left for another. */
  private readonly setAside = new Map<Value | undefined, Answer>();

  constructor(private readonly options: DraftOptions) {
    this.choices =
      options.start ?? recallChoices(options.subject) ?? recallChoices(this.ahead) ?? {};
    this.drafted = (!this.hasChoices && this.decision?.opened) || (options.initial ?? null);
    this.form.value = this.drafted;
  }

  get canSend(): boolean {
    return !('ahead' in this.options.subject);
  }

  /** The id of the any-time action that this answers, if it does. */
  get action(): string | null {
    const { subject } = this.options;
    return 'action' in subject ? subject.action : null;
  }

  get chosen(): Answer {
    return this.choices;
  }

  hasChosen(name: string): boolean {
    return name in this.choices;
  }

  get hasChoices(): boolean {
    return Object.keys(this.choices).length > 0;
  }

  /** Whether passing would throw away something that the player has put together. */
  get isFilledIn(): boolean {
    const form = this.form.value;
    if (!form || form.answer.do === PASS) return false;
    const isWhole = form.complete && this.hasChosen('do');
    return isWhole || Object.keys(this.choices).some((name) => name !== 'do');
  }

  /** The decision that this answers, while it is open. */
  private get decision(): DecisionView | null {
    const { subject } = this.options;
    const current = table.peek()?.view.decision;
    return current && 'prompt' in subject && subject.prompt === current.prompt ? current : null;
  }

  /** Whether choices were made in a form that is still open, so that only they can be stale. */
  private get isOvertaken(): boolean {
    return this.hasChoices && (!('prompt' in this.options.subject) || this.decision !== null);
  }

  private get ahead(): Subject {
    return { ahead: this.options.kind as Ahead };
  }

  choose(name: string, value: Value): void {
    const form = this.form.value;
    const main = form && mainOf(form);
    const isMain = name === main?.name;
    if (isMain) this.setAside.set(main.value, this.choices);
    this.replace({ ...(isMain ? this.setAside.get(value) : this.choices), [name]: value });
    this.latest = name;
    // A pass usually goes at once, and its form would only flash by.
    if (isMain && value === PASS) this.pressed.value = 'pass';
    else if (form) this.form.value = withChoice(form, name, value);
    if (isMain)
      this.whenReady((next) => {
        if (next.answer.do === value && needsNoReview(next)) void this.send(next);
      });
  }

  /** Returns the choices that make way. */
  replace(choices: Answer): Answer {
    const before = this.choices;
    this.choices = choices;
    this.edits++;
    this.shown = {};
    this.latest = null;
    keepChoices(this.options.subject, choices);
    this.refresh();
    return before;
  }

  /** Sends the answer, once the server has caught up, unless that brings a warning to read. */
  confirm(): void {
    const seen = this.form.value;
    this.pressed.value = 'confirm';
    this.whenReady((form) => {
      if (form.complete && seen && !hasNewWarning(seen, form)) void this.send(form);
    });
  }

  /** Runs a step now or, while the server is being asked, in its turn: so no tap is lost. */
  whenReady(step: Step): void {
    this.steps.push(step);
    this.runSteps();
  }

  private runSteps(): void {
    while (!this.drafting && this.drafted && !this.sending.value) {
      const step = this.steps.shift();
      if (!step) break;
      if (step(this.drafted)) this.steps.unshift(step);
    }
    if (!this.drafting && !this.sending.value) this.pressed.value = null;
  }

  /** Asks again, as after any change at the table. One request runs at a time. */
  refresh(): void {
    this.revision++;
    this.busy.value = true;
    if (!this.drafting) void this.catchUp();
  }

  private async catchUp(): Promise<void> {
    this.drafting = true;
    let form: FormView | null = null;
    let revision: number;
    do {
      revision = this.revision;
      form = await this.fillIn().catch((failure: Error) => this.fail(failure));
    } while (revision !== this.revision);
    this.drafting = false;
    this.busy.value = false;
    this.drafted = form ?? this.drafted;
    this.form.value = this.drafted;

    if (form) {
      this.noteChange(form);
      this.problem.value = null;
      const isResend =
        overtaken?.key === keyOf(this.options.subject) && overtaken.form === JSON.stringify(form);
      if (overtaken?.key === keyOf(this.options.subject)) overtaken = null;
      if (isResend) void this.send(form);
    } else {
      this.steps = [];
    }
    this.runSteps();
  }

  /** A field with one option fills itself in, so another deal could slip into an open form. */
  private noteChange({ answer }: FormView): void {
    const changed = Object.entries(this.shown).some(([name, value]) => answer[name] !== value);
    if (changed && this.action !== null) this.outdated.value = true;
    this.shown = answer;
  }

  private fail(failure: Error): null {
    if (failure instanceof Refusal && failure.problem.code === 'stale' && this.isOvertaken) {
      const { shown } = this;
      toast(failure.message);
      this.replace({});
      // A form that was opened for one deal must not go on with another.
      if (this.options.start) this.shown = shown;
      return null;
    }
    // The table has moved on, and its next view replaces this form.
    const passed =
      failure instanceof Refusal &&
      ['stale', 'interrupted', 'not-asked'].includes(failure.problem.code);
    if (!passed || !('prompt' in this.options.subject)) this.problem.value = failure.message;
    return null;
  }

  /** Drafts the choices, adding a starting value wherever that saves a tap. */
  private async fillIn(): Promise<FormView> {
    const { subject } = this.options;
    const fetch = async (answer: Answer): Promise<FormView> =>
      (await request<'form'>({ type: 'draft', answer, ...subject })).form;
    const { opened, form: blank } = this.decision ?? {};
    const usual = opened?.answer.do;

    let answer = usual === undefined ? this.choices : { do: usual, ...this.choices };
    let form = (!this.hasChoices && (opened ?? blank)) || (await fetch(answer));
    for (let start = this.startFor(form); start; start = this.startFor(form)) {
      const [name, value] = start;
      if (answer[name] === value) break;
      answer = { ...answer, [name]: value };
      form = await fetch(answer);
    }
    return form;
  }

  private startFor(form: FormView): [string, Value] | null {
    const next = form.fields.at(-1);
    if (!next || next.value !== undefined) return null;
    if (next.type === 'number') {
      const [start] = next.values;
      return start === undefined ? null : [next.name, start];
    }
    if (next !== mainOf(form) || this.options.window) return null;
    const usual = usualWay(form);
    return usual ? [next.name, usual.value] : null;
  }

  private async send(form: FormView): Promise<void> {
    const { subject, onSent } = this.options;
    const seq = table.peek()?.view.seq;
    if ('ahead' in subject || seq === undefined || this.sending.value || this.outdated.value)
      return;
    this.sending.value = true;
    try {
      await request({ type: 'input', seq, answer: form.answer, ...subject }).catch(ignoreDuplicate);
      this.choices = {};
      this.setAside.clear();
      this.shown = {};
      keepChoices(subject, null);
      keepChoices(this.ahead, null);
      onSent?.();
    } catch (failure) {
      if (failure instanceof Refusal && failure.problem.code === 'interrupted') {
        overtaken = { key: keyOf(subject), form: JSON.stringify(form) };
        toast('Somebody acted first. Your answer is kept.');
      } else {
        toastFailure(failure);
      }
    }
    this.steps = [];
    this.pressed.value = null;
    this.sending.value = false;
  }
}

/** An input that was resent after a lost connection had already counted. */
export function ignoreDuplicate(failure: unknown): void {
  if (!(failure instanceof Refusal && failure.problem.code === 'duplicate')) throw failure;
}
