export const EMPEROR = 'emperor';
