// Everything that a player can be asked or offered, as the engine itself lists it.
import { PLUGINS } from '../../engine/catalogue';
import { unique } from '../../engine/kernel';
import { allDefinitions } from '../../engine/kernel/step';

const MENU = 'menu:';
const ANY_TIME = 'any-time';

export type Kinds = {
  decisions: string[];
  windows: string[];
  actions: string[];
  /** The choices that plug-ins put on a decision's menu or in a window. */
  offers: { menu: string; id: string }[];
};

export function allKinds(): Kinds {
  // Every window is the one step `kernel.window`, and `position.idle` is for tests.
  const decisions = [...allDefinitions()]
    .filter(([id, { mode }]) => mode !== 'step' && !/^(kernel|position)\./.test(id))
    .map(([id]) => id);
  const listed = PLUGINS.flatMap(({ hooks }) => hooks)
    .filter(({ topic }) => topic.startsWith(MENU))
    .map(({ topic, id }) => ({ menu: topic.slice(MENU.length), id }));
  const offers = listed.filter(({ menu }) => menu !== ANY_TIME);
  return {
    decisions,
    // A menu is named after the decision or the window that shows it.
    windows: unique(offers.map(({ menu }) => menu)).filter((menu) => !decisions.includes(menu)),
    actions: unique(listed.filter(({ menu }) => menu === ANY_TIME).map(({ id }) => id)),
    offers,
  };
}

/** The name of each sight that a whole gallery has. */
export function allNames(): string[] {
  const { decisions, windows, actions, offers } = allKinds();
  return unique([
    ...decisions.map((kind) => `decision.${kind}`),
    ...windows.map((kind) => `window.${kind}`),
    ...actions.map((id) => `action.${id}`),
    ...offers.map(({ menu, id }) => `offer.${menu}.${id}`),
  ]).sort();
}
