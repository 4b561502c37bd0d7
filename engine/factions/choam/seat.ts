export const CHOAM = 'choam';
