### English, which every other language is translated from.
### Messages use Discord's markdown. Names and typed text arrive escaped.

# What the language calls itself. It stays on one line.
language-name = English

## Words that people may type, between commas. Ship names are understood too, and English always is.

words-right = right, across
words-left = left
words-down = down
words-up = up
words-to = to, till, until
words-and = and
words-from = from
words-seconds = second, seconds
words-minutes = minute, minutes
words-hours = hour, hours
words-days = day, days
words-between = between
# Prepositions and articles that a position reads the same without.
words-filler = the, my, at, on
# Skipped before a shot, and before a ship.
words-fire = fire, shoot, shot, salvo, cell
words-place = place, fleet, ship, ships
# Other names for the ships on the board.
words-carrier = aircraft carrier
words-battleship = battleship
words-cruiser = cruiser
words-submarine = sub
words-destroyer = destroyer
words-patrol-boat = patrol
# What some edition calls a ship of each length. A name may be in several lists.
words-five-cells = dreadnought
words-four-cells = dreadnought, frigate
words-three-cells = frigate, corvette
words-two-cells = frigate, corvette, minesweeper, torpedo boat
words-one-cell = frigate, minesweeper, torpedo boat

## Commands and their options: at most 100 characters each

command-battleship = Start here: play a friend, anyone or the computer
command-challenge = Challenge someone to Battleship
command-solo = Play the computer
command-daily = Solve today's puzzle
command-replay = Watch a finished game again
command-review = See the skill and the luck in a finished game
command-place = Lay out one ship or your whole fleet
command-fire = Fire at a cell
command-fleet = See your private board
command-games = List your open games
command-resign = Give up a game, offer to call it off, or withdraw your challenge
command-leaderboard = See this server's best players
command-stats = See a player's record
command-history = List finished games, with their replays and reviews
command-tournament = Run a tournament
command-tournament-create = Open the sign-up for a tournament
command-referee = Make a ruling, if you are a referee
command-referee-void = Take a game, or a player's games of this season, out of the tables
command-referee-kick = Take a player out of a tournament
command-referee-award = Give a player their present tie in a tournament
command-referee-ban = Stop someone from playing here, and take them off the tables
command-referee-unban = Let someone play here again
command-referee-log = List the rulings, and who made them
command-preferences = See or change your own choices
command-privacy = Get or erase your data
command-privacy-export = Get all your data as a file
command-privacy-delete = Erase all your data
command-setup = Set the bot up for this server
command-setup-show = See this server's settings
command-setup-channels = Choose where games may be started
command-setup-defaults = Choose what a game is like when its options are left out
command-setup-language = Choose the language of public messages
command-setup-daily = Choose a channel for a post about the puzzle each day
command-setup-ban = Stop someone from playing here, and take them off the tables
command-setup-unban = Let someone play here again
command-setup-new-season = End the season, name its champion, and start the ratings afresh
command-setup-seasons = Have seasons end by themselves, monthly or quarterly
command-setup-referees = Name the role that may use /referee
command-setup-announcements = Choose a channel for champions and rulings
command-setup-champion = Choose a role that passes to each season's champion
command-setup-export = Get this server's results as a CSV file
command-setup-panel = Post a panel with buttons that start a game, to pin
command-help = Learn how to play

option-opponent = Who to play. Leave it out, and anyone may accept
option-level = How well the computer plays: cadet (gently), captain (well) or admiral (as well as it can)
option-replay-game = Which game. Your last, if you leave it out
option-review-game = Which game. Your last, if you leave it out
option-rated = Whether the game counts on the leaderboard. It does unless you say no
option-rules = classic, salvo (many shots a turn), quick (7×7), russian or german (ships apart, again after a hit)
option-size = The board's width, from 5 to 26
option-fleet = The ships' lengths, such as 5 4 3 3 2
option-hits = Whether a hit names the ship (named) or does not (plain)
option-touching = Whether ships may touch
option-extra-shot = Whether a hit earns another shot
option-clock = The time for one move: blitz, evening, daily, or a time such as 2 min
option-bank = Each player's spare time for the game, used when a move's time is up. Such as 5 min, or none
option-style = The boards' look: plastic pegs, pencil on paper, or text
option-shots = Every shot stays in the channel (post), one card only (quiet), or a thread for the game (thread)
option-lock = Whether every game must use the default for shots
option-by = What to rank by
option-period = Which games count
option-player = Who
option-name = The tournament's name
option-round = How long a game may take, such as 30 min. Each player has half. One day, if you leave it out
option-format = knockout (the default), round_robin (all play all, up to 12) or swiss (nobody is knocked out)
option-best-of = The most games that two players' tie can take
option-starts = The wait until it starts by itself, such as 2 hours
option-season = The number of a past season
option-length = When seasons end: monthly, quarterly, or only by hand (manual)
option-role = The role. Leave it out to see the present one, or to turn it off
option-referee-void-game = The game's name, such as Malta 42
option-referee-void-player = Whose rated games of this season. With game, only that one is voided
option-language = The language, or auto to follow Discord
option-preferences-style = How your own boards look, or auto to follow the game
option-pings = Whether the bot notifies you, by a ping or a DM
option-notify = Where you are told of your turn: in the channel, by DM, or where you last played (auto)
option-challenges = Whether people can challenge you by name
option-confirm = Whether a cell that you tap waits for Fire
option-ships = Such as: Carrier A1 right, Destroyer C3-D3
option-at = A cell such as B7, or all the cells of a salvo
option-game = Which game, if you have several: its name or your opponent's

## Ships

ship-carrier = Carrier
ship-battleship = Battleship
ship-cruiser = Cruiser
ship-submarine = Submarine
ship-destroyer = Destroyer
ship-patrol-boat = Patrol Boat

## Buttons and menus

button-accept = Accept
button-decline = Decline
button-ready = Ready
button-shuffle = Shuffle
button-type = Type
button-rotate = Rotate
button-send-to = Send to
button-next-ship = Next ship
button-done = Done
button-my-fleet = My fleet
button-next-game = Next game
button-back = Back
button-fire = Fire
button-undo = Undo
button-resign = Resign
button-call-off = Call off
button-withdraw = Withdraw
button-never-mind = Never mind
button-rematch = Rematch
button-replay = Replay
button-review = Review
button-share = Share
button-costliest = { $name }’s costliest shot
button-join = Join
button-leave = Leave
button-start = Start
button-cancel = Cancel
button-delete = Delete
button-any-channel = Any channel
button-reset = Reset
button-new-season = New season
button-previous = Previous
button-next = Next
button-play-friend = Play a friend
button-play-anyone = Play anyone
button-computer = Computer
button-daily = Daily
button-rules = Rules
button-unfinished = Unfinished
button-turn-off = Turn off
button-void = Void
button-kick = Kick
button-award = Award
button-ban = Ban
button-unban = Unban
button-standings = Standings
button-leaderboard = Leaderboard
button-how-to-play = How to play
button-commands = Commands
button-try = Try it
button-post-own = Post my own
menu-ship = Move a ship…
menu-rows = Row { $first } to { $last }
menu-columns = Column { $first } to { $last }
menu-channels = Choose channels…
menu-channel = Choose a channel…
menu-choose = Choose…
menu-game = Choose a game…
menu-friend = Choose a person…
# In the menu on a person: at most 32 characters.
menu-play = Play Battleship

## Forms: titles and labels of at most 45 characters

form-fleet-title = Place your ships
form-fleet-label = One ship or several
form-fleet-example =
    Carrier A1 right
    Destroyer C3-D3
form-salvo-title = Fire a salvo
form-shot-title = Fire a shot
form-salvo-label =
    { $due ->
        [one] One cell
       *[other] { $due } cells
    }

## Rules and terms

rules-classic = Classic
rules-salvo = Salvo
rules-quick = Quick
rules-russian = Russian
rules-german = German
rules-house = House rules
terms-board = { $size }×{ $size } · ships { $lengths }
firing-single = one shot a turn
firing-again = an extra shot after a hit
firing-salvo = one shot for each of your ships afloat
hits-named = a hit names the ship
hits-plain = a hit does not name the ship
ships-may-touch = ships may touch
ships-apart = ships may not touch, even at corners
terms-clock = { $time } a move
terms-bank = { $time } spare
terms-share = Each player has { $time } in all, placing included.
clock-blitz = blitz
clock-evening = evening
clock-daily = daily
bank-none = none
time-days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
time-hours =
    { $count ->
        [one] { $count } hour
       *[other] { $count } hours
    }
time-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
time-seconds =
    { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }
terms-rated = rated
terms-unrated = unrated
terms-voided = voided
terms-unrated-fleet = unrated (own fleet)
terms-unrated-board = unrated (small board)
terms-unrated-enough = unrated (three games together today already)

## The computer

level-cadet = Cadet
level-captain = Captain
level-admiral = Admiral

## The card

challenge = ⚔️ **{ $host }** challenges { $guest } to Battleship!
challenge-anyone = ⚔️ **{ $host }** challenges anyone to Battleship!
challenge-declined = **{ $guest }** declined **{ $host }**'s challenge.
challenge-withdrawn = **{ $host }**'s challenge was withdrawn.
challenge-lapsed = **{ $host }**'s challenge lapsed unanswered.
card-players = ⚓ **{ $host }** against **{ $guest }**
game-name = Game { $name }
card-ready = ✅ **{ $name }** is ready
card-placing = ⏳ { $player } is placing ships
card-placing-hint = Find your board in your DMs, or tap **My fleet**.
card-placing-outside = Tap **My fleet** to place your ships. Only you will see them.
card-start = Both fleets are at sea. **{ $name }** starts.
thread-name = Battleship
thread-playing = 🧵 Play or watch in { $thread }
thread-played = 🧵 The whole game is in { $thread }
closed-dms = 📪 { $player }, I can't send you DMs. Tap **My fleet** on the game's card instead: only you will see your board.
shot-miss = { $cell }: miss
shot-hit = { $cell }: hit
shot-hit-named = { $cell }: hit, { $ship }
shot-sunk = { $cell }: sunk, { $ship }
old-cry = **{ $name }**: “You sank my battleship!”
to-fire = 🎯 { $player } to fire
firing-hint = Tap a row, then a column.
deadline = Time runs out { $when }.
deadline-before-bank = Spare time starts { $when }.
deadline-of-bank = ⏱️ **{ $name }** is using spare time, which runs out { $when }.
bank-left = Spare time: { $banks }
time-left = Time in all: { $times }
call-off-offer = 🏳️ { $player }, **{ $name }** offers to call the game off. Tap **Call off** to agree, or play on.
call-off-offered = 🏳️ You have offered to call the game off. It goes on until **{ $opponent }** agrees.
afloat = Afloat: { $ships }
afloat-and-hit = { $ship } ({ $length }, hit at { $cells })
salvo-empty =
    { $due ->
        [one] Pick one cell, then **Fire**.
       *[other] Pick { $due } cells, then **Fire**.
    }
salvo-gathered = Aiming at **{ $cells }** ({ $count } of { $due })
salvo-of-one = Aiming at **{ $cell }**. Tap **Fire**.
end-sunk = 🏆 { $winner } wins! { $loser } has no ships left.
end-resigned = 🏆 { $winner } wins! { $loser } resigned.
end-out-of-time = 🏆 { $winner } wins! { $loser } ran out of time.
end-called-off = 🏳️ The game between { $host } and { $guest } is called off, and counts for nobody.
end-unrated = 🏳️ The game between { $host } and { $guest } ends here, and changes no rating.
end-late-to-place = **{ $name }** ran out of time while placing ships.
end-both-late = Both ran out of time while placing ships.
end-late-to-fire = **{ $name }** ran out of time before the first shot.
banner-wins = ★ { $name } wins ★
summary =
    { $shots ->
        [one] **{ $name }** · one shot · { $accuracy }% accuracy
       *[other] **{ $name }** · { $shots } shots · { $accuracy }% accuracy
    }
summary-rating = rating **{ $rating }** ({ $gain })
summary-first-rating = first rating **{ $rating }**
rating-settles = A new rating moves in big steps, and settles after a few games.
score-before = 🔁 Rematch · **{ $host }** { $score } **{ $guest }**
score-now = 🔁 Now **{ $host }** { $score } **{ $guest }**
rematch-offered = Your rematch is on offer in { $channel }. It starts when your opponent taps **Rematch** or **Accept**.
rating-provisional = A rating with ? is provisional: it needs more games.
unnamed = Unnamed player
done = Done.

## The private board

board-title = ⚓ Against **{ $opponent }** in { $channel }
board-title-short = ⚓ Against **{ $opponent }**
sea-title = { $name }’s fleet
board-yours = Your fleet
board-theirs = Their fleet
board-placing = Tap **Ready** to sail like this, or change it first.
board-sending = Where should the **{ $ship }** start? Tap a row, then a column.
board-waiting = ✅ You are ready. **{ $opponent }** is still placing ships.
board-your-turn = 🎯 **Your turn.**
board-elsewhere = 🎯 **It is your move.** Make it in { $channel }
board-their-turn = ⏳ **{ $opponent }** is taking aim.
board-erased = 🏳️ This game is over, because you erased your data.

## Pictures

alt-sea = { $title }: { $afloat } of { $ships } ships afloat.
alt-hits = Hits: { $list }.
alt-afloat = Afloat, with their lengths: { $list }.
alt-sunk = Sunk: { $list }.
alt-ships = Ships: { $list }.
alt-misses = Misses: { $list }.
alt-puzzle = A puzzle of { $size } by { $size } cells. No two ships touch.
alt-rows = Ship cells in each row: { $list }.
alt-columns = In each column: { $list }.
alt-water = Water: { $list }.
legend-hit = hit
legend-miss = miss
legend-sunk = sunk
legend-latest = last turn
legend-latest-row = its row
legend-aim = aimed at
legend-selected = being moved

## Replays and reviews

replay-title = 🎞️ **{ $host }** against **{ $guest }**, turn by turn
replay-alt = An animation of the game's turns, which ends on both fleets.
review-title = 🔎 **{ $host }** against **{ $guest }**
review-skill = Skill **{ $percent }%**: { $verdict }
skill-superb = hardly a shot wasted.
skill-good = mostly well-chosen shots.
skill-fair = some good shots and some guesses.
skill-poor = many long shots. Try the open water, and finish a ship once you hit it.
review-luck = Luck **{ $luck }** (hits: { $hits }, against { $expected } expected): { $verdict }
luck-great = the sea was very kind.
luck-good = a little lucky.
luck-even = about what the shots deserved.
luck-bad = a little unlucky.
luck-awful = the sea was cruel.
review-finest = Best shot: **{ $shot }**, with a { $chance }% chance of a hit.
review-costliest = Costliest shot: **{ $cell }** had a { $chance }% chance, when **{ $best }** had { $best_chance }%.
review-flawless = No shot was far from the best one.
review-no-shots = Did not fire.
review-legend = Shot by shot: 🟩 best · 🟦 good · 🟨 weak · 🟥 wasted. Each is judged by what the shooter knew at the time.
review-heat-title = { $name }: chances before { $cell }
review-heat-alt = A map of each cell's chance of a hit before { $name } fired at { $cell }. The best was { $best }.
outcome-won = you won
outcome-lost = you lost
outcome-called-off = called off
shared-by = Shared by { $name }
shared-in = Shared in { $channel }.

## The daily puzzle

daily-title = 🧩 **Daily puzzle** · { $date }
daily-rules =
    1. Sink the hidden fleet. Ships never touch, even at corners.
    2. The numbers count the ship cells in each row and column. Hits are given to start you off, and shaded cells are water.
    3. Your score is your misses. Reasoning alone finds every ship.
daily-legend = `X` hit · `O` miss · `#` sunk · a blank is water
daily-misses =
    { $count ->
        [one] { $count } miss
       *[other] { $count } misses
    }
daily-solved = ✅ **Solved**
daily-streak = 🔥 Streak: { $count }
daily-late = Its day is over, so it counts for no table or streak.
daily-next = The next puzzle comes { $when }.
daily-shared = 🧩 **{ $name }** solved the puzzle
daily-post = 🧩 **Today's puzzle**
daily-server-streak = 🔥 This server's streak: { $count }
daily-yesterday = **Yesterday**
daily-solution = Yesterday's solution:

## Lists and questions

games-title =
    { $count ->
        [one] **Your open game**
       *[other] **Your { $count } open games**
    }
games-none = You have no open games. Start one with `/battleship`.
games-more = …and { $count } more.
games-anyone = Anyone
status-challenged = challenges you
status-challenging = has yet to accept
status-your-placing = place your ships
status-their-placing = is placing ships
status-your-turn = your turn
status-their-turn = their turn
status-out = you are out
which-game = You have several games. Which one do you mean?
which-game-after-end = **{ $game }**, your game against **{ $opponent }**, has just ended. Did you mean another game?
which-game-chosen = You chose **{ $game }**.
question-dropped = Nothing was changed.
question-lapsed = That question is out of date, so nothing was done. Start again if you still want to.
rolled-back = ⏪ This game was rolled back, because the bot was restored from a backup. It goes on from here.
resign-question = Leave your game against **{ $opponent }**? **Resign** counts as a loss. **Call off** counts for nobody, but your opponent must agree.
resign-tournament = Leave your game against **{ $opponent }**? With **Resign** you lose it, in the tournament too. **Call off** needs your opponent to agree.
resign-agree-question = Agree to call this game off?
resign-before-first-shot = Leave your game against **{ $opponent }**? No shot has been fired, so it counts for nobody.
resign-offered = You offered to call the game off. It goes on, and so does the clock, until your opponent agrees. **Withdraw** on your board takes the offer back.
resign-offer-withdrawn = You withdrew your offer. The game goes on.
resign-challenge = **{ $opponent }** has not answered your challenge yet. Withdraw it?
resign-challenge-anyone = Nobody has accepted your challenge yet. Withdraw it?
resign-challenge-withdrawn = You withdrew your challenge.
resign-computer = Leave your game against **{ $opponent }**? It is unrated either way.
resign-done = You resigned.
resign-called-off = The game is called off.

## Tables, records and seasons

table-title = 🏆 **{ $measure }** · { $period }
table-by-rating = Rating
table-by-best-rating = Best rating
table-by-gain = Rating gained
table-by-wins = Wins
table-by-accuracy = Accuracy in classic games
table-by-streak = Longest winning streak
table-by-daily = Daily puzzles solved
table-season = season { $season }
table-month = last 30 days
table-week = last 7 days
table-all = all time
table-empty = Nobody is in this table yet. Be the first with `/challenge`.
table-was-empty = Nobody was in this table.
table-unplaced = **Without a place**
table-needs = needs { $what }
table-more-games =
    { $count ->
        [one] { $count } more game
       *[other] { $count } more games
    }
table-more-opponents =
    { $count ->
        [one] { $count } new opponent
       *[other] { $count } new opponents
    }
table-record = { $wins } W { $losses } L
table-own-place = **{ $name }**, you are #{ $place } of { $of } ({ $score }).
table-own-needs = **{ $name }**, for a place you need { $what }.
table-no-place = **{ $name }**, you have no rated game in this period.
table-no-accuracy = **{ $name }**, you have fired in no rated classic game in this period.
table-banned = **{ $name }**, you are in no table while you are banned here.
table-no-daily-place = **{ $name }**, solve a `/daily` here to get your place.
table-provisional = A rating with ? is provisional: it needs more games, and is listed below the others.

stats-title = 📊 **{ $name }**
stats-season = This season: rating **{ $rating }** · { $wins } W { $losses } L
stats-no-games = No rated game this season.
stats-all = All seasons: { $wins } W { $losses } L
stats-accuracy = Accuracy in classic games, this season: { $accuracy }%
stats-accuracy-all = Accuracy in classic games, all seasons: { $accuracy }%
stats-titles = 👑 Titles ({ $count }): { $list }
stats-cups = 🏆 Cups ({ $count }): { $list }
stats-streak = Winning streak: { $now } (best { $best })
stats-head-to-head = Head to head: **{ $name }** { $wins } – { $losses } **{ $asker }**
stats-scope = Rated games in this server. Head to head also counts unrated ones, and those in chats.
stats-outside-record = In chats: { $wins } W { $losses } L
stats-outside = Games in chats, and in servers that have not added me. They are unrated.
stats-daily =
    🧩 Daily streak: { $now } (best { $best })
    ✅ Solved: { $solved }
stats-fewest = 🎯 Fewest shots in a win: { $shots }
stats-fewest-classic = 🎯 In a classic game: { $shots }
stats-graph-title = { $name }: rating
stats-graph-alt = A graph of the rating, game by game, from { $first } to { $last }.
history-title = 📜 Finished games of { $player }
history-empty = { $player } has no finished games here.
history-won = Beat **{ $opponent }**
history-lost = Lost to **{ $opponent }**
history-called-off = Called off against **{ $opponent }**
season-question = End season { $season }? Its champion is announced and everyone's rating starts afresh. Past games and the all-time tables are kept.
season-would-crown = 👑 Its champion would be **{ $name }**.
season-would-crown-nobody = It would have no champion: a place takes five rated games against three opponents.
season-ended = 👑 Season { $season } is over, and { $player } is its champion!
season-ended-empty = Season { $season } is over. Nobody had a place in its table, so it has no champion.
season-begins = Season { $season } starts now.
season-monthly = Seasons end with each month, in UTC. This one ends { $when }.
season-quarterly = Seasons end with each quarter, in UTC. This one ends { $when }.
season-manual = A season lasts until `/setup new-season` ends it.
season-champion = 👑 Champion of season { $season }: { $name }

## Tournaments

tournament-knockout = knockout tournament
tournament-round-robin = round robin
tournament-swiss = Swiss tournament
tournament-best-of = best of { $games }
tournament-game-of = game { $number } of at most { $games }
tournament-rule = Each game may take { $time }. If one ends without a winner, a player who got ready beats one who did not; then more hits win; then the better seed.
tournament-rule-shares = In a game each player has { $time } in all, placing included, and loses when that is spent. If nobody turns up or it is called off, it goes to a player who got ready; then to more hits; then to the better seed.
tournament-level-round-robin = Of those who are level, the winner between them comes first; then Sonneborn–Berger; then the seed.
tournament-level-swiss = Of those who are level, the one whose opponents won more comes first (Buchholz); then the winner between them; then the seed.
tournament-starts = ⏰ It starts by itself { $when }.
tournament-starting = ⏰ **{ $name }** starts now. { $players }
tournament-bye-knockout = 🏟️ **{ $name }** · a bye into the next round: { $players }
tournament-bye-round-robin = 🏟️ **{ $name }** · a bye, so no game this round: { $players }
tournament-bye-swiss = 🏟️ **{ $name }** · a bye this round, which scores a win: { $players }
tournament-walkover = 🏟️ **{ $name }** · a win without a game, since the opponent is out: { $players }
tournament-has-bye = 💤 { $name } has a bye
tournament-winner-of = Winner of { $number }
tournament-won = 🏆 **{ $champion }** is the champion of **{ $name }**!
tournament-lapses = The sign-up lapses { $when }, unless the tournament is started.
tournament-sign-up = Signed up: **{ $count }** of at most { $most }
tournament-running =
    { $count ->
        [one] One game is being played.
       *[other] { $count } games are being played.
    }
tournament-champion = 👑 { $player } is the champion!
tournament-stakes = ⚠️ This is a tournament game. If it is called off now, it goes to **{ $name }**, which can put the other player out.
tournament-goes-on = 🏟️ In the tournament, this game goes to **{ $name }**.
tournament-wins-tie = **{ $name }** wins the tie.
tournament-next-game = The next game of the tie has begun.
tournament-out = **{ $name }** is out of the tournament.
cause-resigned = **{ $name }** resigned before the first shot.
cause-kicked = A referee has taken **{ $name }** out of the tournament.
cause-awarded = A referee has given the tie to **{ $name }**.
cause-agreed = Both agreed to call it off.
cause-round-over = The round has run out of time.
cause-cancelled = Its tournament was cancelled.
cause-got-ready = Only they got ready.
cause-more-hits = They had more hits.
cause-better-seed = The two were level, and they are the better seed.
tournament-leave-question = Leave the tournament? You resign your game in it, and can't come back.
tournament-cancel-question = Cancel the tournament? The games being played are called off, and there is no champion.
tournament-cancel-sign-up-question = Cancel this tournament? Its sign-up is closed for good.
tournament-cancelled = This tournament was cancelled.
tournament-lapsed = Nobody started this tournament, so its sign-up has lapsed.
tournament-too-few = This tournament was cancelled, since fewer than two had joined when it was to start.
tournament-alt = The tournament's bracket. { $status }
tournament-pairing = 🏟️ { $name } · { $round }
round-final = Final
round-semi-final = Semi-final
round-quarter-final = Quarter-final
round-of = Round of { $players }
round-number = Round { $round } of { $rounds }

## Referees

ruling-which = Which one do you mean?
ruling-beat = { $winner } beat { $loser }
ruling-ask-void = Void **{ $game }**? This season's ratings are then worked out again without it. That cannot be undone.
ruling-ask-void-all = Void every rated game of { $player } this season ({ $record })? All ratings are then worked out again without them. That cannot be undone.
ruling-ask-kick = Take { $player } out of **{ $tournament }**? Their game in it ends unrated, and their other games go on.
ruling-ask-award = Give { $player } their present tie in **{ $tournament }**? Its game ends unrated.
ruling-ask-ban = Ban { $player }? Their open games here are resigned, and they are taken off the tables.
ruling-ask-unban = Let { $player } play here again?
ruling-counted = Voided. The tables now hold only the other games.
ruling-void = ⚖️ **{ $referee }** voided the game { $game }.
ruling-void-all = ⚖️ **{ $referee }** voided the season's rated games of { $player }.
ruling-kick = ⚖️ **{ $referee }** took { $player } out of **{ $tournament }**.
ruling-award = ⚖️ **{ $referee }** gave { $player } their tie in **{ $tournament }**.
ruling-ban = ⚖️ **{ $referee }** banned { $player } from Battleship here.
ruling-unban = ⚖️ **{ $referee }** let { $player } play again.
ruling-list = **Rulings in this server**
ruling-none = No ruling has been made here.

## Settings, preferences and privacy

setup-title = ⚙️ **This server's settings**
setup-every-channel = Games can be started in any channel.
setup-channels = Games can be started in { $channels }, threads included.
setup-defaults = When its options are left out, a game is:
setup-locked = 🔒 Nobody can choose other `shots`.
setup-language = Language of public messages: **{ $language }**
setup-daily = The daily puzzle is posted in { $channel }.
setup-no-daily = The daily puzzle is not posted anywhere.
setup-daily-hint = One post at midnight UTC, which pings nobody. It pauses after a week in which nobody plays. I must be allowed to write there.
setup-referees = Referees: { $role }, and anyone with **Manage Server**.
setup-no-referees = Referees: only those with **Manage Server**.
setup-announcements = Champions and rulings are announced in { $channel }.
setup-no-announcements = There is no channel for announcements.
setup-announcements-hint = I must be allowed to write there.
setup-champion = Each season's champion gets { $role }.
setup-no-champion = A season's champion gets no role.
setup-role-not-passed = ⚠️ I can't pass the champion's role on. The role must exist, and I need **Manage Roles** and a role of my own above it. Then run `/setup champion` again.
setup-export = Here are this server's games between people that had a winner ({ $count }), the newest first.
setup-export-cut = Here are this server's newest games ({ $count }). The older ones do not fit in one file.
setup-no-bans = Nobody is banned.
setup-bans = Banned ({ $count }): { $players }
setup-season = This is season { $season }.
setup-banned = { $player } is banned: their open games here are resigned, and they are off the tables.
setup-already-banned = { $player } was banned already.
setup-unbanned = { $player } may play again, and is back in the tables.
setup-not-banned = { $player } was not banned.
style-pegs = plastic pegs
style-paper = pencil on paper
style-text = text
style-of-the-game = as the game has it
shots-post = every shot stays in the channel
shots-quiet = one card that is edited
shots-thread = a thread for each game
language-of-discord = as Discord has it
machine-translated = Languages other than English are machine-translated.
preferences-title = ⚙️ **Your preferences**
preferences-style = Your boards: **{ $style }**
preferences-language = Your language: **{ $language }**
preferences-notify-auto = If you are away when it is your turn, I tell you where you last played.
preferences-notify-channel = If you are away when it is your turn, I ping you in the game's channel.
preferences-notify-dm = If you are away when it is your turn, I send you your board by DM.
preferences-no-pings = I never notify you.
preferences-challenges = People can challenge you by name.
preferences-no-challenges = Nobody can challenge you by name.
preferences-confirm = A cell that you tap waits for **Fire**.
preferences-no-confirm = A cell that you tap is fired at once.
privacy-export = Here is what I keep about you.
privacy-question = Erase all your data? Your open games are resigned, and your ratings, history, name and preferences are gone for good. Your opponents keep their results against an unnamed player, and a server's ban stays.
privacy-deleted = Your data is erased.

## The home page, the panel and the welcome

home =
    ## ⚓ Battleship
    Hide your fleet, and sink theirs first.
home-waiting = **Waiting for you**
home-pick-friend = Whom do you want to challenge? They will see it here.
home-challenged = Your challenge is made. It appears in this channel.
home-pick-level = How well should the computer play?
home-levels = The cadet plays gently, the captain well, and the admiral as well as it can.
home-in-dms = This channel is not for games, so yours is in your DMs. You can play it here too.
anyone-title = ⚔️ **These challenges are waiting**
anyone-posted = Your challenge is open to anyone who can see this channel. Play the computer while you wait?
welcome = Thanks for adding me! Tap a button, or type `/battleship` in any channel.
welcome-admins = Admins: `/setup defaults` with `shots:thread` gives each game a thread, and `/setup channels` keeps games to some channels.

## Help: `help` has at most 1,600 characters, since each command in it grows into a mention. No line
## after the first may start with *, [ or a full stop.

how-to-play =
    ## ⚓ How to play
    You each hide a fleet, and take turns to fire at the other's. Sink every ship to win.
    1. **Start.** `/challenge` a friend, or play me with `/solo`.
    2. **Place.** Your ships come laid out, and only you see them. Move them if you like, and tap **Ready**.
    3. **Fire.** Tap a row, then a column. A ship sinks once all its cells are hit.
install = To play in any DM, group or server, [add me to your apps](<{ $link }>).
how-to-play-picture = White pegs are misses, and red ones hits.
help =
    ## ⚓ Commands
    `/battleship` the home page, with a button for each way to play
    `/challenge` a friend or anyone, with your own rules, `clock` and `bank`
    `/daily` a puzzle each day, with a streak
    `/place` and `/fire` to type ships and shots
    `/fleet` your board
    `/games` your open games
    `/resign` give up
    `/leaderboard` and `/stats` records
    `/history` past games
    `/preferences` language, pings, and `confirm` before each shot
    `/privacy export` and `/privacy delete` your data
    `/tournament create`, `/referee log` and `/setup show` for organisers

    👤 **Play Battleship**, under Apps in the menu on a person, challenges them.
    If you step away, I tell you of your turn where you last played. **Next game** on your board opens another that is waiting. In a busy channel, challenge with `shots:thread`.
    DMs closed? **My fleet** on the card shows your board to you alone.
    Alone? `/solo` plays the computer: `cadet`, `captain` or `admiral`. The admiral learns from your finished games where you hide and where you look, and never sees a live fleet.
    Afterwards, tap **Rematch**, `/replay` the game, or `/review` your skill and luck and **Share** that.

## Refusals: each names the cause and says what to do

fault = Something went wrong on my side. Nothing was lost, try again in a moment.
refuse-yourself = You can't challenge yourself. Name someone else, or leave the name out to play anyone.
refuse-bot = That is another bot, and it can't accept a challenge. Name a person, or play me with `/solo`.
refuse-servers-only = That only works in a server. Try it in one of its channels.
refuse-unknown-place = I can't tell who would see my answer here, so I did nothing. Try again, or try in your DMs with me.
refuse-nobody-here = Nobody else can see this chat. Challenge them in a chat or a channel that you share, or play me with `/solo`.
refuse-hidden = This server shows my answers to you alone, so no game was started. Play in a DM, or ask an admin to add me or to allow **Use External Apps**.
refuse-read-only = You may not write in this channel, so I can't post your challenge here. Use `/battleship` in another.
refuse-only-in-its-chat = I can show that to your opponent only if you do it where the game is: { $channel }
refuse-too-many-games = You have { $most } open games and challenges here, which is the limit. Finish one first: `/games` lists them.
refuse-busy = I'm still working on your last request. Try again when it is done.
refuse-too-many-challenges = The limit is { $most } challenges a minute. Try again { $when }.
refuse-challenging = You already have an unanswered challenge to { $player }. Wait for it, or withdraw it with **Decline**.
refuse-challenging-anyone = You already have an unanswered challenge to anyone who wants it. Wait for it, or withdraw it with **Decline**.
refuse-challenged-by = { $player } has already challenged you. Answer that first: `/games` links to it.
refuse-just-declined = { $player } has just declined your challenge. You can ask again { $when }.
refuse-banned = You are banned from Battleship in this server. Its admins can lift that.
refuse-unavailable = { $player } can't be challenged here. Name someone else, or leave the name out to play anyone.
refuse-not-a-member = { $player } is not in this server, and would not see the challenge. Invite them first, or name someone else.
refuse-wrong-channel = Games can't be started in this channel. Go to { $channels }.
refuse-shots-locked = This server has fixed how shots are shown: { $shots }. Leave `shots` out.
refuse-opponent-gone = Your opponent has erased their data. Start a new game with `/challenge`.
refuse-shot-since = A shot has been fired since, so resigning is now a loss. Use `/resign` again if you mean it.
refuse-ban-bot = A bot can't be banned. Name a person.
refuse-not-admin = That needs the **Manage Server** permission. Ask an admin.
refuse-not-event-manager = That needs the **Manage Events** permission. Ask the organiser or an admin.
refuse-not-referee = That is for referees: those with the role that `/setup referees` names, or with **Manage Server**.
refuse-no-such-season = That season has not begun. This is season { $season }.
refuse-season-and-period = `season` names a period of its own. Leave out either it or `period`.
refuse-recounting = A void is recorded, and I am still working the ratings out again. They will be right in a minute.
refuse-void-what = Name a `game`, or a `player` to void all their rated games of this season.
refuse-no-rated-game = I can't find that among this season's rated games. Pick one of the suggestions, or see `/history`.
refuse-not-rated = That game counts in no table: it is unfinished, unrated, or voided already.
refuse-past-season = That game is of a past season, and those do not change.
refuse-no-rated-games = { $player } has no rated game this season.
refuse-in-no-tournament = { $player } is in no tournament here, or is out of it already.
refuse-in-no-tie = { $player } is not playing a tournament's game here now, or the one that you meant has ended.
refuse-unusable-role = That role is everyone's, or only Discord can give it. Choose another.
refuse-role-too-powerful = That role has a permission that you do not have, so you can't make it a prize. Choose another.
refuse-season-over = That season has already ended. `/setup show` says which one this is.
refuse-tournament-name = A tournament's name is 1 to { $most } characters long.
refuse-too-many-tournaments = You organise { $most } open tournaments here, which is the limit. Finish or cancel one first: `/games` lists them.
refuse-tournament-started = This tournament has already started. Watch for the next one.
refuse-tournament-over = This tournament is over. Watch for the next one.
refuse-tournament-full = This tournament is full. A place opens if someone leaves.
refuse-too-few-entrants = A tournament needs at least two players. Wait for more to join.
refuse-already-entered = You have already joined. **Leave** takes you off the list.
refuse-not-entered = You are not in this tournament, or are already out of it.
refuse-kicked = A referee has taken you out of this tournament. Watch for the next one.
refuse-only-own-history = Here I show only your own games. Ask for someone else's in a server that has added me.
refuse-own-challenge = This is your own challenge, so someone else must accept it. **Decline** withdraws it.
refuse-not-invited = This challenge is for { $player }. Make your own with `/challenge`.
refuse-not-your-challenge = Only the challenger can withdraw this challenge. Just leave it for someone else.
refuse-already-accepted = This challenge has already been accepted. Start another game with `/challenge`.
refuse-challenge-closed = This challenge is no longer open. Make a new one with `/challenge`.
refuse-not-accepted = The game has not started: the challenge has not been accepted yet.
refuse-bystander = You are not a player in this game. Start your own with `/challenge`.
refuse-no-game = You have no game in progress. If you had one, it is over. Start another with `/challenge` or `/solo`.
refuse-no-such-game = I can't find that game. Pick one of the suggestions, or see `/games`.
refuse-no-next-game = No other game is waiting for you now. `/games` lists them all.
refuse-no-attempt = You have not begun that puzzle. Open today's with `/daily`.
refuse-out-of-date = That board was out of date, so your tap did nothing. Here is the present one.
refuse-unknown-button = That button no longer works. `/games` lists your games.
refuse-unknown-command = I don't know that form of the command. Restart Discord to load the newest.
refuse-call-off-offered = You have offered to call the game off. It is for your opponent to agree. **Withdraw** on your board takes the offer back.
refuse-no-call-off-offer = That offer no longer stands. You can make your own with `/resign`.
refuse-call-off-withdrawn = You have withdrawn an offer in this turn already. You can make another after the next shot.
refuse-question-spent = You have played since that question was asked, so this tap did nothing. Type the command again if you still want it.
refuse-already-shared = That has been shared in the game's channel already. To show it again, ask for it there.
refuse-cannot-post = I can't post that for you in { $channel }. One of us may not write there, or the channel is gone.
refuse-clock-range = A time limit runs from 10 seconds to 7 days.
refuse-bank-range = A bank runs from 10 seconds to 7 days, or is `none`.
refuse-not-over = That game is not over yet. Ask again when it is.
refuse-no-finished-game = You have not finished a game here yet. Play one with `/challenge` or `/solo`.
refuse-no-shots = That game ended before its first shot, so there is nothing to show.
refuse-no-files = I may not attach files in this channel. Ask me in a DM, or ask an admin for **Attach Files**.
refuse-rematch-asked = A rematch has already been offered or started. `/games` links to it.
refuse-size = A board is 5 to 26 cells wide.
refuse-ship-count = A fleet has 1 to 15 ships.
refuse-ship-length = A ship is 1 to 5 cells long.
refuse-too-tight = That fleet does not fit on that board. Use a bigger board or fewer ships, or let ships touch.
refuse-salvo-extra-shot = Salvo can't be played with `extra_shot`. Choose one or the other.
refuse-salvo-full = Your salvo already has its { $due } of { $due }. Tap **Fire**, or **Undo** to choose another cell.
refuse-already-ready = You are already ready, and after **Ready** no ship moves.
refuse-not-started = The battle has not started: both players must be ready first.
refuse-out-of-turn = It is not your turn. Wait for your opponent to fire.
refuse-over = That game is over. Tap **Rematch** on it to play again.
refuse-off-board = That is off the board, which runs from A1 to { $last }.
refuse-already-fired = You have already fired there ({ $shot }). Pick another cell.
refuse-repeated = { $cell } is in your salvo twice. Name each cell once.
refuse-too-few = Too few cells: this salvo takes { $due }, and you gave { $called }. Nothing was fired.
refuse-too-many =
    { $due ->
        [one] Too many cells: this turn is one shot, and you gave { $called }. Nothing was fired.
       *[other] Too many cells: this salvo takes { $due }, and you gave { $called }. Nothing was fired.
    }
refuse-wrong-length = The { $ship } is { $length } long. Give its two ends, or one end and a direction.
refuse-ship-off-board = The { $ship } would go off the board. Keep all of it inside.
refuse-overlap = The { $one } and the { $other } would overlap. Move one of them.
refuse-touch = The { $one } and the { $other } would touch. These rules want a gap, even at corners.
refuse-blocked = The { $ship } would overlap or crowd another ship there. Move that one first.
refuse-no-room = That leaves no room for your other ships. Try other positions.
refuse-no-cell = Write a cell as a row's letter and a column's number, such as B7.
refuse-not-a-cell = I can't read “{ $typed }”. Write a cell as a row's letter and a column's number, such as B7.
refuse-typed-off-board = “{ $typed }” is off the board, which runs from A1 to { $last }.
refuse-not-latin = “{ $typed }” could mean more than one row. Use the Latin letters on the board.
refuse-run = “{ $typed }” could be two cells or a whole run. List the cells one by one.
refuse-unknown-ship = Your fleet has no “{ $typed }”. Use the names on your board.
refuse-unfinished = “{ $typed }” is not a whole position. Write it like `Carrier A1-A5` or `Carrier A1 down`.
refuse-unnamed = “{ $typed }” does not say which ship. Write it like `Carrier A1 down`.
refuse-not-lengths = I can't read “{ $typed }” as a fleet. List the ships' lengths, such as `5 4 3 3 2`.
refuse-no-unit = “{ $typed }” needs a unit, as in `30s`, `5 min`, `1h` or `2 days`.
refuse-not-a-duration = I can't read “{ $typed }” as a time. Write it like `30s`, `5 min`, `1h` or `2 days`.
refuse-too-long = That is too long. Keep it to { $limit } characters.
refuse-diagonal = A ship can't lie diagonally. Lay it across or down.
refuse-twice = The { $ship } is there twice. Name each ship once.
refuse-no-such-length = { $berth } is { $length } long, and no ship of your fleet is.
refuse-surplus = { $berth } is one ship too many: you have already placed { $ships }.
