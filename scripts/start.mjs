import './setup.mjs';

// npm starts scripts in the package's folder, but paths are typed from where the user stands.
if (process.env.npm_lifecycle_event === 'start') process.chdir(process.env.INIT_CWD ?? '.');
if (process.argv.length === 2) process.argv.push('serve');
await import('../dist/karst.js');
