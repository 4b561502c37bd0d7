export const HARKONNEN = 'harkonnen';
