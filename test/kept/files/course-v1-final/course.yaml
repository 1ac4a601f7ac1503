# You may edit this while the site is up. After a wrong edit the last good settings stay in force.
format: 1
title: Race ladder
# Where students reach the site. Their links begin with it.
# url: https://karst.example.edu/

game: race
rulesVersion: 1
# karst list race shows the options.
# options: { height: 15 }

# A bot's thinking time for a game, in ms, in place of the game's own, and its memory in MB.
# timeLimit: 5000
memoryLimit: 2048
# The size of a hand-in, in MiB, and how many a student has a day. Those that cannot play do not count.
uploadLimit: 10
handInsADay: 20

timeZone: UTC
# When rounds start: 03:00, "Mon,Thu 18:30", a cron pattern in quotes, a list of these, or none.
schedule: "none"
# Hand-ins close at the end of this minute, and then the final is played.
# deadline: 2027-03-25 23:59

# About how many games each bot plays in a round, and in the final.
games: 2
finalGames: 10
yardsticks: none

# The rubric for the marks, and your starter, which each hand-in is laid over. Paths start in this folder.
# rubric: rubric.yaml
kit: starter
checkSeeds: 1
map: maze.txt
options:
  maxTurns: 10
