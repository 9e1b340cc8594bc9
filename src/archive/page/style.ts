import { COLOURS } from '../../reader/colours.ts';
import { type Html, html } from './html.ts';

const colours = Object.entries(COLOURS).map(
  ([name, [light, dark]]) => html`.${name} { color: light-dark(${light}, ${dark}) }\n`,
);

export const style: Html = html`<style>
:root { color-scheme: light dark; --paper: #f4eee1; --surface: #fdfaf2; --sunken: #eae2d0; --ink: #1d1813;
  --soft: #5d5347; --line: #d8cdb7; --accent: #a3151b; --wash: #f7e1d9;
  --display: "Playfair Display", Georgia, "Times New Roman", serif; --typed: "Courier Prime", "Courier New", monospace }
@media screen and (prefers-color-scheme: dark) {
  :root { --paper: #14110e; --surface: #201c18; --sunken: #2b2621; --ink: #efe7d6;
    --soft: #b5aa98; --line: #3a332c; --accent: #ff8177; --wash: #381b18 }
}
* { box-sizing: border-box }
body { max-width: 48rem; margin: 0 auto; padding: 1.5rem 1rem 4rem; background: var(--paper); color: var(--ink);
  font: 1.0625rem/1.5 "Source Sans 3", system-ui, sans-serif; overflow-wrap: anywhere }
h1, h2, h3, .headline, .outcome { font-family: var(--display); font-weight: 800; line-height: 1.15 }
h1 { margin: .5rem 0; font-size: clamp(2.2rem, 8vw, 3.6rem) }
h2 { margin: 3rem 0 1rem; padding-top: .6rem; border-top: 4px double var(--ink); font-size: 1.8rem }
h3 { margin: 0 0 .5rem; font-size: 1.3rem }
h4 { margin: 1rem 0 0 }
p, ul, ol { margin: .5rem 0 }
ul, ol { padding-left: 1.3rem }
li p { margin: 0 }
a { color: var(--accent) }
.masthead { text-align: center }
.outcome { display: inline-block; margin: 1rem 0; padding: .35rem 1rem; border: 3px double; color: var(--accent);
  font-size: 1.4rem; letter-spacing: .04em; text-transform: uppercase; transform: rotate(-2deg) }
nav { display: flex; flex-wrap: wrap; justify-content: center; gap: .4rem 1.2rem; margin: 1rem 0; padding: .6rem 0;
  border-block: 1px solid var(--line) }
.typed { color: var(--soft); font: .875rem/1.5 var(--typed) }
.soft { color: var(--soft) }
.tag { padding: .05rem .45rem; border-radius: 3px; background: var(--sunken); color: var(--soft); font-size: .8125rem;
  font-weight: 600; overflow-wrap: normal; box-decoration-break: clone }
.guilty { background: var(--wash); color: var(--accent) }
table { width: 100%; border-collapse: collapse }
caption, th { text-align: left }
th, td { padding: .4rem .6rem .4rem 0; border-bottom: 1px solid var(--line); vertical-align: baseline }
.count { margin: .5rem 0 }
th[scope=row] { width: 34% }
.count td:nth-child(2) { width: 3rem; font-weight: 700 }
.elected th, .elected td:nth-child(2) { color: var(--accent) }
.phase { display: flex; align-items: center; gap: 1rem; margin: 1.8rem 0 .8rem }
.phase::before, .phase::after { content: ""; flex: 1; border-top: 1px solid var(--soft) }
.post { margin: .6rem 0; padding: .7rem 1rem; border: 1px solid var(--line); border-radius: 4px;
  background: var(--surface); overflow: clip }
.post:target { outline: 2px solid var(--accent) }
.post header { display: flex; flex-wrap: wrap; align-items: baseline; gap: .1rem .5rem }
.post header a { margin-left: auto; text-decoration: none }
.story { border-top: 4px solid var(--ink) }
.story .prose { font-family: Georgia, serif }
.headline { font-size: 1.7rem }
.prose, pre { white-space: pre-wrap }
.summary { padding: .5rem .8rem .5rem 1.8rem; background: var(--sunken) }
.host-acted, .announcement { border-left: 4px solid var(--accent) }
.ghost { border-style: dashed; background: none; font-style: italic }
blockquote { margin: .5rem 0; padding: .1rem .8rem; border-left: 3px solid var(--line); color: var(--soft) }
pre, code, .spoiler { background: var(--sunken) }
pre, code { font: .9375rem/1.4 var(--typed) }
pre { padding: .5rem }
.markup :is(h2, h3) { margin: .8rem 0 .3rem; padding: 0; border: 0; font-size: 1.1rem }
.markup .size-1 { font-size: 1.55rem }
.markup .size-2 { font-size: 1.3rem }
.markup table { display: block; margin: .5rem 0; overflow-x: auto; overflow-wrap: normal }
.markup :is(th, td) { padding: .25rem .6rem; border: 1px solid var(--line) }
.markup :is(th, td) p { margin: 0 }
.center { text-align: center }
.right { text-align: right }
.image { display: block; max-width: 100%; margin: .5rem 0; background: left top / contain no-repeat; print-color-adjust: exact }
.image::before { content: var(--instead, "An image that this page does not hold."); color: var(--soft); font-style: italic }
${colours}summary { padding: .5rem 0; cursor: pointer; font-weight: 600 }
section > details { border-bottom: 1px solid var(--line) }
dt { margin-top: .5rem; font-weight: 600 }
dd { margin: 0 }
footer { margin-top: 3rem; text-align: center }
@media print { :root { color-scheme: light } .post { break-inside: avoid } nav { display: none } }
</style>`;
