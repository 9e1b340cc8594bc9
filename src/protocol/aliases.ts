/** The act, in the thread and the journal, that tells who was who once an anonymous game is over. */
export const UNMASKING = 'unmask';

/** Enough for the largest game, with some to spare. They run through the alphabet, so that a first letter goes far in a vote. */
export const STOCK_ALIASES: readonly string[] = `
  Auk Badger Cobra Dingo Egret Ferret Gecko Heron Ibis Jackal Koala Lynx Moose Newt Otter Puffin Quail Raven Stoat Tapir
  Urchin Viper Walrus Yak Zebra Adder Bison Crane Dove Elk Finch Gull Hare Impala Jaguar Kestrel Lemur Magpie Narwhal
  Ocelot Panda Quokka Robin Shrew Toad Vole Wren Alpaca Beaver Camel Dolphin Ermine Falcon Gibbon Hyena Iguana Jerboa
  Kiwi Llama Marten Numbat Osprey Pelican Rabbit Salmon Tiger Vulture Weasel Antelope Bobcat Cicada Donkey Eagle Fox
  Gazelle Hornet Kudu Lobster Mink Nuthatch Owl Python Rhino Swan Turtle Wombat Aardvark Buffalo Cheetah Duck Emu
  Flamingo Goose Hedgehog Leopard Meerkat Oyster Parrot Reindeer Sparrow Toucan Wasp Axolotl Condor Gorilla Hippo
  Mantis Penguin Squid Trout`
  .trim()
  .split(/\s+/);
