export const IXIANS = 'ixians';
