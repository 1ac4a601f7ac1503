import { html } from 'hono/html';
import type { Html } from './charts.ts';
import { STYLE } from './style.ts';

/** The start of a page that loads nothing and runs nothing, up to its body's content. */
export function pageHead(title: string, ownStyle?: Html): Html {
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title><style>${STYLE}${ownStyle}</style></head><body>`;
}
