import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseSync } from '@swc/core';

type Module = {
  /** A type and a schema may share a name. */
  declared: Map<string, string[]>;
  imported: Map<string, { file: string; name: string }>;
};

const COMMENT = /^ *\/\*\*.*?\*\/\n/gms;

function moduleAt(file: string): Module {
  const source = readFileSync(file, 'utf8').replace(COMMENT, '');
  const bytes = Buffer.from(source);
  const { body } = parseSync(source, { syntax: 'typescript' });
  const origin = body[0].span.start;
  const module: Module = { declared: new Map(), imported: new Map() };
  for (const statement of body) {
    if (statement.source?.value.startsWith('.')) {
      const from = join(dirname(file), statement.source.value.replace(/\.[jt]s$/, '.d.ts'));
      for (const { local, imported = local, orig, exported } of statement.specifiers) {
        module.imported.set((local ?? exported ?? orig).value, { file: from, name: (orig ?? imported ?? local).value });
      }
    }
    const declaration = statement.declaration ?? statement;
    const name = (declaration.id ?? declaration.identifier ?? declaration.declarations?.[0].id)?.value;
    const text = bytes.subarray(statement.span.start - origin, statement.span.end - origin).toString();
    if (name) module.declared.set(name, [...(module.declared.get(name) ?? []), text.replace(/^export /, '')]);
  }
  return module;
}

/** What an index of re-exports offers, and then every other declaration that those rest on. Comments are left out. */
export function declarationsOf(index: string): string {
  const found = new Map<string, { name: string; texts: string[] }>();
  function follow(file: string, name: string): void {
    const { declared, imported } = moduleAt(file);
    const [texts, from] = [declared.get(name), imported.get(name)];
    if (from) follow(from.file, from.name);
    if (!texts || found.has(`${file} ${name}`)) return;
    found.set(`${file} ${name}`, { name, texts });
    for (const word of new Set(texts.join().match(/\b[A-Z]\w*/g))) follow(file, word);
  }
  const exported = [...moduleAt(index).imported.keys()];
  for (const name of exported) follow(index, name);
  const all = [...found.values()].sort((a, b) => a.name.localeCompare(b.name, 'en'));
  const section = (isExported: boolean) =>
    all.flatMap(({ name, texts }) => (exported.includes(name) === isExported ? texts : []));
  return `${['// Exported', ...section(true), '// Not exported, but part of the above', ...section(false)].join('\n\n')}\n`;
}
