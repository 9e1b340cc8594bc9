Rules: Prisoner Deathmatch
Players: 11 # the book's counts
Options:
  deaths show: Side
  stalk spares robots: no
  investigation percent: 60%
Minutes: { round: 2 days }
