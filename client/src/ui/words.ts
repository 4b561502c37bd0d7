export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

const conjunction = new Intl.ListFormat('en-GB');

export function listed(names: string[]): string {
  return conjunction.format(names);
}

/** Battle totals may hold a half. */
export function withHalves(amount: number): string {
  if (Number.isInteger(amount)) return String(amount);
  const whole = Math.trunc(amount);
  return `${amount < 0 ? '−' : ''}${whole === 0 ? '' : Math.abs(whole)}½`;
}

export function titled(id: string): string {
  return id.replaceAll('-', ' ').replace(/\b\w/g, (letter) => letter.toUpperCase());
}

export function duration(seconds: number): string {
  if (seconds < 120) return plural(seconds, 'second');
  if (seconds < 7200) return plural(Math.round(seconds / 60), 'minute');
  return plural(Math.round(seconds / 3600), 'hour');
}

export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(' ');
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
