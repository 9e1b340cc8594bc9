import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { COLOURS, readableColour } from './colours.ts';
import { parseMarkup } from './markup.ts';
import { parsePost } from './post.ts';

const ID = '0123456789abcdef';

function outline(node): string {
  if (Array.isArray(node)) return node.map(outline).join('');
  if (node.type === 'break') return '/';
  if (node.type === 'post-link') return `post${node.post}(${node.text})`;
  if (node.type === 'image') return `image${node.width ?? ''}(${node.text})`;
  if (!node.children) return node.colour ? `${node.colour}(${node.text})` : node.text;
  const inside = outline(node.children).trim();
  if (node.type === 'paragraph') return `<${inside}>`;
  return `${node.head ? 'head' : node.type}${node.level ?? node.align ?? ''}(${inside})`;
}

test.each([
  ['[COLOR="#FF0000"]a [color=navy]b[/color] **c**[/COLOR] d', '<red(a )blue(b)red( )bold(red(c)) d>'],
  ['[quote][colour=green]a[/quote]b', 'quote(<green(a)>)<b>'],
  ['[color=red][quote]a[/quote]b', 'quote(<red(a)>)<red(b)>'],
  ['# a\n### b\n[h2]c[/h2]\nd [HEADING=1]e[/HEADING]', 'heading1(a)heading3(b)heading2(c)<d>heading1(e)'],
  ['[table]\n[tr][th]a[/th]\n[td]b[/td][/tr]\n[/table]\nc', 'table(row(head(<a>)cell(<b>)))<c>'],
  [
    '[TABLE width="100%"][TR][TD]a[TD][list][*]b[/list][TR]c',
    'table(row(cell(<a>)cell(list(item(<b>))))row(cell(<c>)))',
  ],
  ['[b][table][tr][td]a[/td][td]b[/td][/tr][/table][/b]', 'table(row(cell(<bold(a)>)cell(<bold(b)>)))'],
  [
    'x\n| a | b |\n|---|--:|\n| **c** | d \\| e |\ny',
    '<x>table(row(head(<a>)headright(<b>))row(cell(<bold(c)>)cellright(<d | e>)))<y>',
  ],
  ['a | b\n--- | ---\n1 | 2 | 3', 'table(row(head(<a>)head(<b>))row(cell(<1>)cell(<2>)cell(<3>)))'],
  ['a | b\nc [td] \\[table] [/h2]', '<a | b/c [td] [table] [/h2]>'],
  ['#12, [post]3[/post] [POST=4]this[/POST]', '<post12(#12), post3(#3) post4(this)>'],
  [
    'C#7 #1st \\#2 `#3` http://a.example/#4 [url=http://a.example]#5[/url]',
    '<C#7 #1st #2 #3 link(http://a.example/#4) link(#5)>',
  ],
  [`![A map](image:${ID}/80x60) [img]image:${ID}[/img]`, '<image80(A map) image()>'],
  ['[img]https://a.example/b.png[/img] ![c](https://a.example/d.png)', '<link(https://a.example/b.png) link(c)>'],
])('%j is shown as %s', (text, shown) => expect(outline(parsePost(text))).toBe(shown));

/** Each word, with all that decides whether it can be a vote. */
function wordsIn(nodes, around: string[] = []): string[] {
  return nodes.flatMap((node) => {
    const isDeciding = /^(quote|spoiler|inline-spoiler|strike|code|code-block|bold)$/.test(node.type);
    const within = isDeciding ? [...around, node.type] : around;
    if (node.children) return wordsIn(node.children, within);
    return (node.text?.match(/Ann|Bob/g) ?? []).map((word) => `${word} in ${within}`);
  });
}

test('no word is hidden, or moved into or out of a quote, a spoiler, code or bold', () => {
  const pieces = `Ann,Bob, ,\n,\n\n,\n> ,\n- ,\n# ,|,||,\n|-|-|\n,**,~~,\`,\\,[b],[/b],[s],[quote],[/quote],[spoiler],[/spoiler],[list],[*],[/list],[table],[/table],[tr],[td],[/td],[th],[h1],[/h1],[color=red],[/color],#1,![,](image:${ID}),[post=1],[/post],[url=http://a.example],[/url]`;
  const texts = fc
    .array(fc.constantFrom(...pieces.split(',')), { maxLength: 30, size: 'max' })
    .map((all) => all.join(''));
  fc.assert(
    fc.property(texts, (text) => void expect(wordsIn(parsePost(text))).toEqual(wordsIn(parseMarkup(text)))),
    { seed: 1, numRuns: 3000 },
  );
});

test.each([
  ['#f00', 'red'],
  ['FF8000', 'orange'],
  ['Dark Olive Green', 'green'],
  ['rgb(0, 191, 191)', 'teal'],
  ['blueviolet', 'purple'],
  ['#ff69b4', 'pink'],
  ['#808080', 'grey'],
  ['#fdfaf2', undefined],
  ['black', undefined],
  ['transparent', undefined],
  ['red;position:fixed', undefined],
])('the colour %s is shown as %s', (written, shown) => expect(readableColour(written)).toBe(shown));

test('every colour can be read on every background of a post, in both themes', () => {
  const luminance = (hex: string) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, weight, place) => {
      const value = Number.parseInt(hex.slice(1 + 2 * place, 3 + 2 * place), 16) / 255;
      return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
    }, 0.05);
  const tokens = readFileSync(new URL('../../web/src/ui/tokens.css', import.meta.url), 'utf8');
  const backgrounds = [...tokens.matchAll(/--(?:paper|surface|sunken|\w+-wash): light-dark\((#\w+), (#\w+)\)/g)];
  expect(backgrounds.length).toBeGreaterThan(7);
  for (const [name, [light, dark]] of Object.entries(COLOURS)) {
    for (const [background, paper, night] of backgrounds) {
      const contrast = Math.min(luminance(paper) / luminance(light), luminance(dark) / luminance(night));
      expect(contrast, `${name} on ${background}`).toBeGreaterThanOrEqual(4.5);
    }
  }
});
