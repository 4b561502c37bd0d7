export const GUILD = 'guild';
