import { startServer } from './server.mjs';

const port = Number(process.env.PORT ?? 8000);
const { origin } = await startServer({ port }).catch((error) => {
  if (error.code !== 'EADDRINUSE') throw error;
  console.log(`Port ${port} is taken, so another is used.`);
  return startServer();
});
console.log(`The demo is at ${origin}/demo/`);
