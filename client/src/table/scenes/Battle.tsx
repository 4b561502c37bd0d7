import type { JSX } from 'preact';
import type { BattleSideView, BattleView, Part, PlanView } from '../../../../engine/view/types';
import { Card } from '../../pieces/Card';
import { FactionName } from '../../pieces/Emblem';
import { countOf, forcesInWords } from '../../pieces/forces';
import { Leader } from '../../pieces/Leader';
import { openRule, Reasons, Why } from '../../rules/Why';
import { classes, withHalves } from '../../ui/words';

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
  return (
    <div class="sum">
      {parts.map(({ amount, label, rule }) => (
        <button
          type="button"
          key={label}
          onClick={() => openRule(rule, `${label}: ${withHalves(amount)}`)}
        >
          <span>{label}</span> <span>{withHalves(amount)}</span>
        </button>
      ))}
      <p>
        <span>Total</span> <b>{withHalves(parts.reduce((sum, { amount }) => sum + amount, 0))}</b>
      </p>
    </div>
  );
}

function Side({
  side,
  role,
  won,
}: {
  side: BattleSideView;
  role: string;
  won: boolean;
}): JSX.Element {
  const { faction, forces, plan, bound, total, losses } = side;
  return (
    <div class={classes('side', won && 'won')} data-faction={faction}>
      <b>
        <FactionName faction={faction} />
      </b>
      {!total && (
        <small>
          {role}, {forcesInWords(forces)}
        </small>
      )}
      {plan && <Plan plan={plan} side={side} />}
      {!plan && side.sealed && <span class="tag">Plan sealed</span>}
      {!total && <Reasons reasons={bound} />}
      {total && <Sum parts={total} />}
      <div class="row outcome">
        {won && <span class="tag good">Wins</span>}
        {side.calledTraitor && <span class="tag urgent">Calls a traitor</span>}
        {side.leaderKilled && <span class="tag bad">Leader killed</span>}
        {countOf(losses) > 0 && <span class="tag bad">Loses {forcesInWords(losses)}</span>}
      </div>
    </div>
  );
}

export function Battle({ battle }: { battle: BattleView }): JSX.Element {
  const { sides, result } = battle;
  return (
    <div key={battle.id} class="battle">
      {result && (
        <p class="verdict">
          {result.text} <Why {...result} />
        </p>
      )}
      {sides.map((side, index) => (
        <Side
          key={side.faction}
          side={side}
          role={index === 0 ? 'Aggressor' : 'Defender'}
          won={result?.winner === side.faction}
        />
      ))}
    </div>
  );
}
