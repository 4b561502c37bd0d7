import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { DecisionView } from '../../../../engine/view/types';
import { RuleText } from '../../rules/Why';
import { stored } from '../../ui/storage';
import { EXPLANATIONS } from './explanations';

const met = stored<string[]>('explained', []);

/** Each kind of decision explains itself the first time that it is asked of me. */
export function Explanation({ decision }: { decision: DecisionView }): JSX.Element | null {
  const { kind, rule } = decision;
  const [isNew] = useState(() => !met.peek().includes(kind));
  useEffect(() => {
    if (isNew) met.value = [...met.peek(), kind];
  }, []);
  if (!isNew) return null;
  const words = EXPLANATIONS[kind];
  return <div class="explanation">{words ? <p>{words}</p> : <RuleText id={rule} brief />}</div>;
}
