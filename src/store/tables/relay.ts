export type RelayTables = {
  /**
   * A run of posts in a relay game's copy of its thread. A row is never changed, and counts only while the game's info
   * lists it. `posts` is JSON, and so is `heard`: the number and link of each post that held a vote or an order.
   */
  threadParts: { game: string; id: string; heard: string; posts: string };
  /** The copy as 1.0.0 kept it, until it next changes. `place` is the order, dense from 0; `post` is JSON. */
  forumPosts: { game: string; place: number; number: number; post: string };
};
