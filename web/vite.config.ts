import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';

/** Writes `.gz` and `.br` beside each script and stylesheet, so that the server compresses nothing per request. */
function precompress(): Plugin {
  return {
    name: 'precompress',
    async writeBundle({ dir = '' }, bundle): Promise<void> {
      for (const name of Object.keys(bundle).filter((file) => /\.(js|css)$/.test(file))) {
        const path = join(dir, name);
        const bytes = await readFile(path);
        await writeFile(`${path}.gz`, gzipSync(bytes, { level: 9 }));
        await writeFile(`${path}.br`, brotliCompressSync(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }));
      }
    },
  };
}

/** Emits the service worker, headed by the list of files that the front page needs. */
function serviceWorker(): Plugin {
  return {
    name: 'service-worker',
    enforce: 'post',
    async generateBundle(_, bundle): Promise<void> {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const files = new Set(
        chunks.filter((chunk) => chunk.isEntry || chunk.name === 'HomePage').map((chunk) => chunk.fileName),
      );
      // A set's loop also visits what is added to it on the way.
      for (const file of files) {
        const { imports = [], viteMetadata } = chunks.find((chunk) => chunk.fileName === file) ?? {};
        for (const needed of [
          ...imports,
          ...(viteMetadata?.importedCss ?? []),
          ...(viteMetadata?.importedAssets ?? []),
        ])
          files.add(needed);
      }
      const shell = ['', 'theme.js', 'icon.svg', ...files].map((file) => `/${file}`);
      const worker = await readFile(join(import.meta.dirname, 'service-worker.js'), 'utf8');
      this.emitFile({ type: 'asset', fileName: 'sw.js', source: `const SHELL = ${JSON.stringify(shell)};\n${worker}` });
    },
  };
}

export default defineConfig({
  root: import.meta.dirname,
  plugins: [react(), serviceWorker(), precompress()],
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    // The content security policy allows no data: fonts.
    assetsInlineLimit: 0,
  },
  // The server compares a write's Origin with its Host, so the proxy must keep both.
  server: { proxy: { '/api/': { target: 'http://127.0.0.1:4000', changeOrigin: false } } },
});
