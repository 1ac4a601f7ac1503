import '@fontsource-variable/figtree/wght.css';
import '@fontsource/fraunces/latin-600.css';
import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import './shell/no-eval.ts';
import { render } from 'preact';
import { App } from './shell/app.tsx';
import { guardAgainstDoubleClicks } from './shell/double-clicks.ts';

guardAgainstDoubleClicks();
render(<App />, document.getElementById('app')!);
