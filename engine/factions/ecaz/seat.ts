export const ECAZ = 'ecaz';
