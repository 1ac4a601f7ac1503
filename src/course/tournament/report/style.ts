import { html } from 'hono/html';

/** Light, since reports get printed and projected. */
export const STYLE = html`
:root { --ink: #2a211c; --dim: #6b5d54; --line: #e6dccf; --paper: #fbf7f0; --lamp: #b35c00; --cool: #2b6f8f }
* { box-sizing: border-box; print-color-adjust: exact }
body { margin: 0; background: var(--paper); color: var(--ink); font: 15px/1.5 system-ui, sans-serif }
header { background: #211a22; color: #f3e9da; padding: 32px 0 26px }
header > *, main { max-width: 1100px; margin: 0 auto; padding: 0 20px }
header p { color: #d5c5b6 }
h1, h2 { font-family: Georgia, serif; font-weight: 600 }
h1 { color: #ffb648; font-size: 34px; line-height: 1.2; margin-bottom: 6px }
h2 { font-size: 23px; margin: 40px 0 4px }
main { padding-bottom: 60px }
main p { color: var(--dim); margin: 4px 0 14px; max-width: 96ch }
.scroll { overflow-x: auto }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: 4px 9px; text-align: right; white-space: nowrap }
thead th { color: var(--dim); font-size: 13px; font-weight: 500; vertical-align: bottom }
.rows { width: 100% }
.rows tr { border-bottom: 1px solid var(--line) }
.name { text-align: left; max-width: 24ch; overflow: hidden; text-overflow: ellipsis }
tbody .name { font-weight: 600 }
.yardstick .name { color: var(--cool); font-style: italic }
.late { display: block; color: #a3281a }
.plot { width: 38%; min-width: 240px; padding: 0 26px }
.bars { table-layout: fixed }
.bars .name { width: min(220px, 34vw) }
.bars td { padding: 4px 0 }
svg { display: block; overflow: visible }
svg text { fill: var(--dim); font-size: 12px; text-anchor: middle }
.grid { stroke: var(--line) }
.mark { fill: var(--lamp); stroke: var(--lamp); stroke-width: 2 }
.yardstick .mark { fill: var(--cool); stroke: var(--cool) }
.column { fill: #e0963a; stroke: var(--paper); stroke-width: 2 }
figure { margin: 0; padding: 18px 24px 0 }
.bar { display: flex; gap: 1px; height: 22px; font-size: 12px; line-height: 22px; text-align: center }
.bar span { flex-basis: 0; overflow: hidden; white-space: normal }
.legend { display: flex; flex-wrap: wrap; gap: 6px; list-style: none; margin: 0 0 10px; padding: 0; font-size: 13px }
.legend li { padding: 1px 10px; border-radius: 3px }
.cross { font-size: 13px }
.cross td { text-align: center; min-width: 46px; border: 1px solid var(--paper); padding: 4px }
.cross thead th { text-align: center }
.cross .name { position: sticky; left: 0; background: var(--paper) }
.cross thead { position: sticky; top: 0; z-index: 1; background: var(--paper) }
.scroll:has(.dense) { max-height: 85vh }
.cross.dense { font-size: 10px; line-height: 1.2 }
.cross.dense td, .cross.dense th { font-size: inherit; min-width: 22px; padding: 1px 2px }
.s0 { background: #8fbfd6 } .s1 { background: #c6dde8 } .s2 { background: #efe9df }
.s3 { background: #f7d5a3 } .s4 { background: #f0ad52 }
dt { font-weight: 600; margin-top: 12px }
dd { margin: 0; overflow-wrap: anywhere }
pre, code { font: 13px/1.45 ui-monospace, Menlo, Consolas, monospace }
pre { background: #f2eadd; border-radius: 6px; margin: 6px 0; max-height: 260px; overflow: auto; padding: 10px 12px }
summary { color: var(--lamp); cursor: pointer }
`;
