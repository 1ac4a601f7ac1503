import '@fontsource-variable/figtree/wght.css';
import '@fontsource/fraunces/latin-600.css';
import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import { render } from 'preact';
import { App } from './shell/app.tsx';

// Zod reads this when it loads. Left alone it tries `eval`, which the page's security policy forbids.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

render(<App />, document.getElementById('app')!);
