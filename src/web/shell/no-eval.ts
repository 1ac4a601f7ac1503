// Zod reads this when it loads. Left alone it tries `eval`, which the page's security policy forbids.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
