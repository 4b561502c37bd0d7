import type { JSX } from 'preact';
import type {
  BattleSideView,
  BattleView,
  ForcesView,
  Part,
  PlanView,
} from '../../../../engine/view/types';
import { factionName } from '../../catalogue';
import { Card } from '../../pieces/Card';
import { FactionName } from '../../pieces/Emblem';
import { countOf, forcesInWords } from '../../pieces/forces';
import { Leader } from '../../pieces/Leader';
import { openRules, Reasons, Why } from '../../rules/Why';
import { classes, withHalves } from '../../ui/words';

/** Allies may fight as one side, and then each faction's forces are named. */
function armyInWords(forces: ForcesView[]): string {
  const factions = [...new Set(forces.map(({ faction }) => faction))];
  if (factions.length < 2) return forcesInWords(forces);
  const partOf = (id: string): string =>
    forcesInWords(forces.filter(({ faction }) => faction === id));
  return factions.map((id) => `${partOf(id)} of ${factionName(id)}`).join('; ');
}

function Plan({ plan, side }: { plan: PlanView; side: BattleSideView }): JSX.Element {
  const { leader, weapon, defense, dial, spice, extras } = plan;
  return (
    <>
      <div class="pieces plan">
        {leader ? (
          <span class={side.leaderKilled ? 'slain' : undefined}>
            <Leader leader={{ ...leader, status: 'ready' }} />
          </span>
        ) : (
          <small>No leader</small>
        )}
        {weapon && <Card card={weapon} />}
        {defense && <Card card={defense} />}
      </div>
      {(!side.total || spice > 0) && (
        <small>
          Dialed {withHalves(dial)}
          {spice > 0 && `, with ${spice} spice`}
        </small>
      )}
      <Reasons reasons={extras} />
    </>
  );
}

function Sum({ parts }: { parts: Part[] }): JSX.Element {
  const reasons = parts.map(({ amount, label, rule }) => ({
    rule,
    text: `${label}: ${withHalves(amount)}`,
  }));
  return (
    <button type="button" class="sum" onClick={() => openRules(reasons)}>
      {parts.map(({ amount, label }) => (
        <span key={label}>
          <span>{label}</span> <span>{withHalves(amount)}</span>
        </span>
      ))}
      <span class="total">
        <span>
          Total <u>why?</u>
        </span>{' '}
        <b>{withHalves(parts.reduce((sum, { amount }) => sum + amount, 0))}</b>
      </span>
    </button>
  );
}

function Side({
  side,
  role,
  result,
}: {
  side: BattleSideView;
  role: string;
  result: BattleView['result'];
}): JSX.Element {
  const { faction, forces, plan, bound, total, losses } = side;
  const won = result?.winner === faction;
  return (
    <div class={classes('side', won && 'won')} data-faction={faction}>
      <b>
        <FactionName faction={faction} />
      </b>
      {!result && (
        <small>
          {role}, {armyInWords(forces)}
        </small>
      )}
      {plan && <Plan plan={plan} side={side} />}
      {!plan && side.sealed && <span class="tag">Plan sealed</span>}
      {!result && <Reasons reasons={bound} />}
      <div class="row outcome">
        {won && <span class="tag good">Wins</span>}
        {side.calledTraitor && <span class="tag urgent">Traitor called</span>}
        {side.leaderKilled && <span class="tag bad">Leader killed</span>}
        {countOf(losses) > 0 && <span class="tag bad">Loses {armyInWords(losses)}</span>}
      </div>
      {total && <Sum parts={total} />}
    </div>
  );
}

export function Battle({ battle }: { battle: BattleView }): JSX.Element {
  const { sides, result } = battle;
  return (
    <div key={battle.id} class="battle">
      {result && (
        <div class="verdict">
          <p role="status">{result.text}</p>
          <Why {...result} />
        </div>
      )}
      {sides.map((side, index) => (
        <Side
          key={side.faction}
          side={side}
          role={index === 0 ? 'Aggressor' : 'Defender'}
          result={result}
        />
      ))}
    </div>
  );
}
