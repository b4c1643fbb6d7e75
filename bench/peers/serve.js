// node serve.js colyseus|boardgame PORT
const [kind, port] = process.argv.slice(2);
await (await import(`./${kind}.js`)).serve(Number(port));
