export default { dialect: 'sqlite', schema: './worker/db/schema.ts', out: './migrations' };
