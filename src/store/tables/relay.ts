export type RelayTables = {
  /** A relay game's copy of its forum thread. `place` is the order, dense from 0; `post` is JSON. */
  forumPosts: { game: string; place: number; number: number; post: string };
};
