import { defineConfig } from 'vite';

export default defineConfig({
  // The Content-Security-Policy allows no data: URLs.
  build: { assetsInlineLimit: 0 },
});
