export const TLEILAXU = 'tleilaxu';
