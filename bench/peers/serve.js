// node serve.js colyseus|boardgame PORT [REDIS_PORT]
const [kind, ...ports] = process.argv.slice(2);
await (await import(`./${kind}.js`)).serve(...ports.map(Number));
