// `npm start` serves `site/` on loopback, on PORT or the next free port from 3333.
export default {
  appType: 'mpa',
  build: { outDir: 'site' },
  preview: { host: '127.0.0.1', port: Number(process.env.PORT) || 3333 },
};
