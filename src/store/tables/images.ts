type ImageRow = {
  id: string;
  /** Who uploaded it. */
  account: string;
  /** Null for an avatar. */
  game: string | null;
  width: number;
  height: number;
  bytes: number;
  created: number;
};

export type ImageTables = {
  images: ImageRow;
  /** A WebP file in base64, in rows no longer than a post, so that a backup reads and writes a little at a time. */
  imageParts: { image: string; number: number; data: string };
  /** The posts in which its uploader has shown an image. Whoever may read one of them may see it. */
  imageUses: { game: string; feed: string; post: number; image: string };
};
