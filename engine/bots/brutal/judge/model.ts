// Logistic models over named features. `npm run tune -- judge` writes their coefficients to `fitted.json`.
import { must } from '../../../kernel';
import fitted from './fitted.json';

export type Features = Record<string, number>;
export type Model = keyof typeof fitted;

const MODELS = new Map(
  Object.entries(fitted).map(([model, found]) => [
    model,
    new Map<string, number>(Object.entries(found)),
  ]),
);

/** A feature without a coefficient counts for nothing. */
export function scoreOf(model: Model, features: Features): number {
  const coefficients = must(MODELS.get(model), 'a model');
  let score = 0;
  for (const name in features) score += (features[name] ?? 0) * (coefficients.get(name) ?? 0);
  return score;
}

export const logistic = (score: number): number => 1 / (1 + Math.exp(-score));
