/** Pieces of BBCode, Markdown, HTML and declarations, to be joined at random into broken posts. */
export const FRAGMENTS: readonly string[] = [
  ...'*_~`|[]()<>#\\:-+.!?@,;/"\'=& \n\ta1é小😀\u200b',
  ...'** __ ~~ || ``` ~~~ >! !< ![ ]( --- 1. https:// mailto: &amp; &nbsp; &#x <!-- --> <![CDATA['.split(' '),
  ...'b i s v uv vote quote spoiler code list url img'.split(' ').flatMap((tag) => [`[${tag}]`, `[/${tag}]`]),
  ...'b s span div a blockquote script'.split(' ').flatMap((tag) => [`<${tag}>`, `</${tag}>`]),
  ...[
    '\u0301\u0316',
    '[*]',
    '[quote="',
    '[url=',
    '[/quote',
    '\n> ',
    '\n- ',
    '<br>',
    '<b ',
    '<span class="bbvote">',
    '<a href="',
  ],
  ...['Vote: ', 'vote ', 'Unvote ', 'No vote', 'Kill: ', 'Ann', 'Ann ', 'May ', 'Zed ', ' or ', ' and ', 'lynch '],
  ...['Pip votes for ', 'I vote for ', ' for lynch', ' for Team Leader', 'Pip protects ', 'Deathbot has locked onto '],
];
