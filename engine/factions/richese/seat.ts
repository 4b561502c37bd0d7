export const RICHESE = 'richese';
