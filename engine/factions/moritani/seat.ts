export const MORITANI = 'moritani';
