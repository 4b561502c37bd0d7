const READY = '.dock :is(.form[aria-busy=false], .continue:enabled, .result, .lesson)';
const MOST_CLICKS_ON_ONE_DECISION = 60;
/** How often it passes where it could do something. */
const PASSES = { 'bidding.bid': 0.75, 'nexus.talks': 0.6, 'battle.traitor': 0, pause: 0.9 };
const USUALLY_PASSES = 0.15;

/** Runs in the page: what the decision now offers. */
function look(ready) {
  if (!document.querySelector(ready)) return null;
  const dock = document.querySelector('.dock');
  const values = (scope, selector) =>
    [...(scope?.querySelectorAll(selector) ?? [])].map(
      (element) => element.dataset.value ?? element.value,
    );
  const has = (selector) => dock.querySelector(selector) !== null;
  const next = dock.querySelector('.field.next');
  const outcome = document.querySelector('.reveal')?.getBoundingClientRect();
  const { left, top } = dock.getBoundingClientRect();
  return {
    ...dock.dataset,
    over: has('.result'),
    coached: has('.lesson'),
    covered: outcome !== undefined && outcome.right > left + 1 && outcome.bottom > top + 1,
    continues: has('.continue'),
    ways: values(dock, '.ways .option'),
    opened: has('.confirm'),
    canPass: has('.pass'),
    dropping: has('.dropping'),
    warned: has('.confirm.danger'),
    canRaise: has('[aria-label=More]:enabled'),
    next: next && {
      name: next.dataset.field,
      buttons: values(next, '.option'),
      listed: values(next, 'option:enabled'),
    },
    error: document.querySelector('.toast.error, .dock .error')?.textContent,
  };
}

/**
 * Plays a seat with the mouse alone, choosing at random among what the screen offers. It knows no
 * rule, so it can play any faction, mode and options.
 */
export class Clicker {
  /** The kinds of decision that it has met. */
  readonly met = new Set<string>();

  constructor(
    readonly page,
    private seed = 1,
  ) {}

  private random() {
    this.seed = (this.seed * 48_271) % 2_147_483_647;
    return (this.seed % 10_007) / 10_007;
  }

  private any(items) {
    return items[Math.floor(this.random() * items.length)];
  }

  /** Another player may change the decision under the pointer; the next look then starts afresh. */
  private async tolerate(action) {
    await action.catch((failure) => {
      if (failure.name !== 'TimeoutError') throw failure;
    });
  }

  private click(selector) {
    return this.tolerate(this.page.locator(`.dock ${selector}`).first().click({ timeout: 2000 }));
  }

  private fill({ name, buttons, listed }) {
    const field = `[data-field="${name}"]`;
    if (buttons.length > 0) return this.click(`${field} [data-value="${this.any(buttons)}"]`);
    const control = this.page.locator(`.dock ${field} :is(select, input)`);
    if (listed.length === 0)
      return this.tolerate(
        control.fill('A word of honour', { timeout: 2000 }).then(() => control.blur()),
      );
    // Strongholds are where the battles are.
    const strongholds = listed.filter((value) => /arrakeen|carthag|sietch/.test(value));
    return this.tolerate(
      control.selectOption(this.any(strongholds.length > 0 ? strongholds : listed), {
        timeout: 2000,
      }),
    );
  }

  private act(seen, isFresh) {
    const { kind, canPass, opened, ways, next } = seen;
    if (seen.continues) return this.click('.continue');
    if (seen.dropping) return this.click('.pass');
    const wantsToPass = isFresh && this.random() < (PASSES[kind] ?? USUALLY_PASSES);
    if (canPass && (wantsToPass || seen.warned)) return this.click('.pass');
    if (!opened)
      return this.click(ways.length > 0 ? `.ways [data-value="${this.any(ways)}"]` : '.pass');
    if (next) return this.fill(next);
    if (seen.canRaise && this.random() < 0.4) return this.click('[aria-label=More]:enabled');
    return this.click('.confirm');
  }

  private async look() {
    const handle = await this.page.waitForFunction(look, READY, { polling: 25, timeout: 120_000 });
    return handle.jsonValue();
  }

  /** Fills in the open form, taking `wanted` for the fields that it names, and confirms. */
  async submit(wanted) {
    if ((await this.look()).continues) await this.click('.continue');
    await this.page.locator('.dock .form').waitFor({ state: 'attached' });
    for (let { next } = await this.look(); next; { next } = await this.look()) {
      const value = wanted[next.name];
      await this.fill(value ? { ...next, buttons: [value] } : next);
    }
    await this.click('.confirm');
  }

  /** Makes one click, if the page is asking for any. */
  async step() {
    const seen = await this.page.evaluate(look, READY);
    if (seen) await this.act(seen, false);
  }

  /** Plays until `stop` likes a decision, or else to the end. Resolves with what it last saw. */
  async play(stop = (_seen) => false) {
    let last = '';
    let clicks = 0;
    for (;;) {
      const seen = await this.look();
      if (seen.over || stop(seen)) return seen;
      const decision = `${seen.prompt}/${seen.seq}`;
      clicks = decision === last ? clicks + 1 : 0;
      last = decision;
      if (seen.error) throw new Error(`At ${seen.kind} the page says: ${seen.error}`);
      if (seen.covered) throw new Error(`A battle's outcome covers ${seen.kind}`);
      if (clicks > MOST_CLICKS_ON_ONE_DECISION) throw new Error(`Stuck at ${JSON.stringify(seen)}`);
      this.met.add(seen.kind);
      await this.act(seen, clicks === 0);
    }
  }
}
