export const ATREIDES = 'atreides';
