import { sectorAfter } from '../../data/board';
import { counted } from '../../data/names';
import { tactic } from '../../bots/tactic';
import { bestFirst } from '../../bots/worth';
import { mightHold, pickCard, play } from '../../core/card-play';
import { isExposed, sectorOf, stormSector } from '../../core/places';
import { type Look, must, range, step } from '../../kernel';
import { stormDistance } from '../../phases/storm';
import { gainFrom } from '../harm';
import { stormWindow } from './storm-window';

const CARD = 'weather-control';
const FARTHEST = 10;
const WORTH_PLAYING = 4;

const steer = step('weather-control.steer', (g, sectors: number) => {
  stormDistance.set(g, { sectors, byCard: true });
});

function stopAfter(look: Look, distance: number): number {
  return sectorAfter(must(stormSector.get(look), 'a storm'), distance);
}

export const weatherControlHooks = [
  stormWindow.offer(CARD, {
    rule: 'CARD-22',
    label: 'Play Weather Control',
    who: (look) => mightHold(look, CARD),
    form(f, look) {
      const card = pickCard(f, look, CARD);
      const sectors = f.int('sectors', 'How far will the storm move?', 0, FARTHEST, {
        rule: 'CARD-22',
      });
      f.note(() => [
        { rule: 'CARD-23', text: `The storm will stop in sector ${stopAfter(look, sectors)}.` },
      ]);
      return play({
        seat: look.me,
        card,
        role: CARD,
        rule: 'CARD-22',
        why: `to move the storm ${counted(sectors, 'sector')}`,
        effect: [steer(sectors)],
      });
    },
  }),
  tactic(CARD, (look) => {
    const gain = (distance: number): number => {
      const swept = range(1, distance).map((ahead) => stopAfter(look, ahead));
      return gainFrom(
        look,
        (cell) => swept.includes(sectorOf(look, cell) ?? 0) && isExposed(look, cell),
      );
    };
    const [sectors = 0] = bestFirst(range(0, FARTHEST), gain);
    return gain(sectors) - gain(stormDistance.get(look).sectors) >= WORTH_PLAYING
      ? { sectors }
      : null;
  }),
];
