### German. Machine-translated from en.ftl.

# What the language calls itself. It stays on one line.
language-name = Deutsch

## Words that people may type, between commas. Ship names are understood too, and English always is.

words-right = rechts, nach rechts, waagerecht, waagrecht, horizontal, quer
words-left = links, nach links
words-down = unten, nach unten, runter, hinunter, herunter, abwärts, senkrecht, vertikal
words-up = oben, nach oben, hoch, rauf, hinauf, herauf, aufwärts
words-to = bis, bis zu, nach, zu, bis nach, bis auf, bis einschließlich
words-and = und, sowie
words-from = von, ab, vom
words-seconds = Sekunde, Sekunden, Sek
words-minutes = Minute, Minuten, Min
words-hours = Stunde, Stunden, Std, Stdn
words-days = Tag, Tage, Tagen, Tages, Tags, Tg
words-between = zwischen
words-filler = auf, an, in, bei, der, die, das, den, mein, meine, meinen
words-fire = Feuer, feuere, feuern, Feuer frei, Schuss, Schüsse, schieß, schieße, schießen, Salve, Angriff, Ziel, Feld, Felder, Zelle
words-place = platziere, platzieren, plaziere, setz, setze, setzen, stelle, aufstellen, Aufstellung, Position, Flotte, Schiff, Schiffe
words-carrier = Träger, Flugzeugtraeger
words-battleship = Linienschiff
words-cruiser = Panzerkreuzer
words-submarine = Unterseeboot
words-destroyer = Zerstoerer
words-patrol-boat = Patrouillenschiff, Schnellboot
words-five-cells = Schlachtkreuzer, Fünfer
words-four-cells = Schlachtkreuzer, Fregatte, Vierer
words-three-cells = Fregatte, Korvette, Dreier
words-two-cells = Fregatte, Korvette, Minensucher, Minensuchboot, Torpedoboot, Kanonenboot, Zweier
words-one-cell = Fregatte, Minensucher, Minensuchboot, Torpedoboot, Kanonenboot, Einer

## Commands and their options: at most 100 characters each

command-battleship = Starte hier: Spiel gegen Freunde, irgendwen oder den Computer
command-challenge = Fordere jemanden zu Schiffe versenken heraus
command-solo = Spiel gegen den Computer
command-daily = Löse das Rätsel des Tages
command-replay = Sieh dir eine beendete Partie noch einmal an
command-review = Sieh, wie viel Können und Glück in einer beendeten Partie steckte
command-place = Platziere ein Schiff oder deine ganze Flotte
command-fire = Schieß auf ein Feld
command-fleet = Sieh dir dein geheimes Spielfeld an
command-games = Zeig deine offenen Partien
command-resign = Gib eine Partie auf, biete an, sie zu annullieren, oder zieh deine Herausforderung zurück
command-leaderboard = Sieh dir die Besten dieses Servers an
command-stats = Sieh dir die Bilanz einer Person an
command-history = Zeig beendete Partien mit Wiederholung und Analyse
command-tournament = Veranstalte ein Turnier
command-tournament-create = Öffne die Anmeldung für ein Turnier
command-referee = Triff eine Entscheidung, wenn du Schiri bist
command-referee-void = Streiche eine Partie oder die Saisonpartien einer Person aus den Ranglisten
command-referee-kick = Nimm jemanden aus einem Turnier
command-referee-award = Sprich jemandem die laufende Begegnung im Turnier zu
command-referee-ban = Sperre eine Person hier fürs Spiel und nimm sie aus den Ranglisten
command-referee-unban = Lass jemanden hier wieder mitspielen
command-referee-log = Zeige die Entscheidungen und wer sie getroffen hat
command-preferences = Sieh dir deine Einstellungen an oder ändere sie
command-privacy = Ruf deine Daten ab oder lösche sie
command-privacy-export = Hol dir alle deine Daten als Datei
command-privacy-delete = Lösche alle deine Daten
command-setup = Richte den Bot für diesen Server ein
command-setup-show = Sieh dir die Einstellungen dieses Servers an
command-setup-channels = Wähle, wo Partien gestartet werden dürfen
command-setup-defaults = Wähle, was für Partien ohne angegebene Optionen gilt
command-setup-language = Wähle die Sprache öffentlicher Nachrichten
command-setup-daily = Wähle einen Kanal für einen täglichen Beitrag zum Rätsel
command-setup-ban = Sperre eine Person hier fürs Spiel und nimm sie aus den Ranglisten
command-setup-unban = Lass jemanden hier wieder mitspielen
command-setup-new-season = Beende die Saison, vergib den Titel und setze die Wertungen zurück
command-setup-seasons = Lass Saisons von selbst enden, monatlich oder vierteljährlich
command-setup-referees = Bestimme die Rolle, die /referee benutzen darf
command-setup-announcements = Wähle einen Kanal für Titel und Entscheidungen
command-setup-champion = Wähle eine Rolle, die mit dem Saisontitel weitergegeben wird
command-setup-export = Hol dir die Ergebnisse dieses Servers als CSV-Datei
command-setup-panel = Poste ein Panel zum Anheften, dessen Knöpfe eine Partie starten
command-help = Lerne, wie man spielt

option-opponent = Gegen wen du spielst. Ohne Angabe dürfen alle annehmen
option-level = Wie gut der Computer spielt: cadet (sanft), captain (gut) oder admiral (so gut er kann)
option-replay-game = Welche Partie. Ohne Angabe deine letzte
option-review-game = Welche Partie. Ohne Angabe deine letzte
option-rated = Ob die Partie für die Rangliste zählt. Ohne Angabe zählt sie
option-rules = classic, salvo (Salven), quick (7×7), russian oder german (mit Abstand, nach Treffer nochmal)
option-size = Die Breite des Spielfelds, von 5 bis 26
option-fleet = Die Längen der Schiffe, etwa 5 4 3 3 2
option-hits = Ob ein Treffer das Schiff verrät (named) oder nicht (plain)
option-touching = Ob sich Schiffe berühren dürfen
option-extra-shot = Ob ein Treffer einen weiteren Schuss bringt
option-clock = Die Zeit für einen Zug: blitz, abend, täglich oder eine Zeit wie 2 Min
option-bank = Zeitreserve pro Person und Partie. Sie läuft, wenn die Zugzeit um ist. Etwa 5 Min oder keine
option-style = Das Aussehen der Spielfelder: Plastikstecker, Bleistift auf Papier oder Text
option-shots = Jeder Schuss bleibt im Kanal (post), nur eine Karte (quiet) oder ein eigener Thread (thread)
option-lock = Ob jede Partie die Vorgabe für shots verwenden muss
option-by = Wonach sortiert wird
option-period = Welche Partien zählen
option-player = Wer
option-name = Der Name des Turniers
option-round = Wie lange eine Partie dauern darf, etwa 30 Min. Jede Seite hat die Hälfte. Ohne Angabe ein Tag
option-format = knockout (Standard), round_robin (alle gegen alle, bis 12) oder swiss (niemand scheidet aus)
option-best-of = Wie viele Partien eine Begegnung höchstens hat
option-starts = Die Wartezeit bis zum automatischen Start, etwa 2 Stunden
option-season = Die Nummer einer früheren Saison
option-length = Wann Saisons enden: monatlich, vierteljährlich oder nur von Hand (manual)
option-role = Die Rolle. Ohne Angabe siehst du die jetzige und kannst sie abschalten
option-referee-void-game = Der Name der Partie, etwa Malta 42
option-referee-void-player = Wessen gewertete Partien dieser Saison. Mit game wird nur diese gestrichen
option-language = Die Sprache, oder auto, um Discord zu folgen
option-preferences-style = Wie deine Spielfelder aussehen, oder auto, um der Partie zu folgen
option-pings = Ob der Bot dich per Ping oder DM benachrichtigt
option-notify = Wo du erfährst, dass du dran bist: im Kanal, per DM oder wo du zuletzt gespielt hast (auto)
option-challenges = Ob man dich direkt herausfordern kann
option-confirm = Ob ein angetipptes Feld wartet, bis du auf Feuer tippst
option-ships = Zum Beispiel: Flugzeugträger A1 rechts, Zerstörer C3-D3
option-at = Ein Feld wie B7 oder alle Felder einer Salve
option-game = Welche Partie, falls du mehrere hast: ihr Name oder der deines Gegenübers

## Ships

ship-carrier = Flugzeugträger
ship-battleship = Schlachtschiff
ship-cruiser = Kreuzer
ship-submarine = U-Boot
ship-destroyer = Zerstörer
ship-patrol-boat = Patrouillenboot

## Buttons and menus

button-accept = Annehmen
button-decline = Ablehnen
button-ready = Bereit
button-shuffle = Mischen
button-type = Eintippen
button-rotate = Drehen
button-send-to = Versetzen
button-next-ship = Nächstes
button-done = Fertig
button-my-fleet = Meine Flotte
button-next-game = Nächste Partie
button-back = Zurück
button-fire = Feuer
button-undo = Rückgängig
button-resign = Aufgeben
button-call-off = Annullieren
button-withdraw = Widerrufen
button-never-mind = Doch nicht
button-rematch = Revanche
button-replay = Wiederholung
button-review = Analyse
button-share = Teilen
button-costliest = { $name }: größter Patzer
button-join = Mitmachen
button-leave = Austreten
button-start = Starten
button-cancel = Abbrechen
button-delete = Löschen
button-any-channel = Jeder Kanal
button-reset = Zurücksetzen
button-new-season = Neue Saison
button-previous = Vorherige
button-next = Nächste
button-play-friend = Mit Freunden
button-play-anyone = Mit irgendwem
button-computer = Computer
button-daily = Tagesrätsel
button-rules = Regeln
button-unfinished = Offenes
button-turn-off = Ausschalten
button-void = Streichen
button-kick = Ausschließen
button-award = Zusprechen
button-ban = Sperren
button-unban = Entsperren
button-standings = Tabelle
button-leaderboard = Rangliste
button-how-to-play = Spielregeln
button-commands = Befehle
button-try = Ausprobieren
button-post-own = Eigene posten
menu-ship = Schiff verschieben…
menu-rows = Zeile { $first } bis { $last }
menu-columns = Spalte { $first } bis { $last }
menu-channels = Kanäle wählen…
menu-channel = Kanal wählen…
menu-choose = Wählen…
menu-game = Partie wählen…
menu-friend = Person wählen…
# In the menu on a person: at most 32 characters.
menu-play = Schiffe versenken spielen

## Forms: titles and labels of at most 45 characters

form-fleet-title = Platziere deine Schiffe
form-fleet-label = Ein Schiff oder mehrere
form-fleet-example =
    Flugzeugträger A1 rechts
    Zerstörer C3-D3
form-salvo-title = Feuere eine Salve ab
form-shot-title = Gib einen Schuss ab
form-salvo-label =
    { $due ->
        [one] Ein Feld
       *[other] { $due } Felder
    }

## Rules and terms

rules-classic = Klassisch
rules-salvo = Salve
rules-quick = Schnell
rules-russian = Russisch
rules-german = Deutsch
rules-house = Hausregeln
terms-board = { $size }×{ $size } · Schiffe { $lengths }
firing-single = ein Schuss pro Zug
firing-again = ein Extraschuss nach einem Treffer
firing-salvo = ein Schuss für jedes deiner verbliebenen Schiffe
hits-named = ein Treffer verrät das Schiff
hits-plain = ein Treffer verrät das Schiff nicht
ships-may-touch = Schiffe dürfen sich berühren
ships-apart = Schiffe dürfen sich nicht berühren, auch nicht über Eck
terms-clock = { $time } pro Zug
terms-bank = { $time } Reserve
terms-share = Jede Seite hat insgesamt { $time }, das Aufstellen eingeschlossen.
clock-blitz = blitz
clock-evening = abend
clock-daily = täglich
bank-none = keine
time-days =
    { $count ->
        [one] { $count } Tag
       *[other] { $count } Tage
    }
time-hours =
    { $count ->
        [one] { $count } Stunde
       *[other] { $count } Stunden
    }
time-minutes =
    { $count ->
        [one] { $count } Minute
       *[other] { $count } Minuten
    }
time-seconds =
    { $count ->
        [one] { $count } Sekunde
       *[other] { $count } Sekunden
    }
terms-rated = gewertet
terms-unrated = ungewertet
terms-voided = gestrichen
terms-unrated-fleet = ungewertet (eigene Flotte)
terms-unrated-board = ungewertet (kleines Spielfeld)
terms-unrated-enough = ungewertet (heute schon drei Partien gegeneinander)

## The computer

level-cadet = Kadett
level-captain = Kapitän
level-admiral = Admiral

## The card

challenge = ⚔️ **{ $host }** fordert { $guest } zu Schiffe versenken heraus!
challenge-anyone = ⚔️ **{ $host }** fordert zu Schiffe versenken heraus! Wer traut sich?
challenge-declined = **{ $guest }** hat die Herausforderung von **{ $host }** abgelehnt.
challenge-withdrawn = Die Herausforderung von **{ $host }** wurde zurückgezogen.
challenge-lapsed = Die Herausforderung von **{ $host }** ist ohne Antwort abgelaufen.
card-players = ⚓ **{ $host }** gegen **{ $guest }**
game-name = Partie { $name }
card-ready = ✅ **{ $name }** ist bereit
card-placing = ⏳ { $player } platziert Schiffe
card-placing-hint = Dein Spielfeld findest du in deinen DMs, oder tippe auf **Meine Flotte**.
card-placing-outside = Tippe auf **Meine Flotte**, um deine Schiffe zu platzieren. Nur du siehst sie.
card-start = Beide Flotten sind auf See. **{ $name }** beginnt.
thread-name = Schiffe versenken
thread-playing = 🧵 Spielen oder zuschauen in { $thread }
thread-played = 🧵 Die ganze Partie steht in { $thread }
closed-dms = 📪 { $player }, ich kann dir keine DMs schicken. Tippe stattdessen auf der Karte der Partie auf **Meine Flotte**: Nur du siehst dein Spielfeld.
shot-miss = { $cell }: Wasser
shot-hit = { $cell }: Treffer
shot-hit-named = { $cell }: Treffer, { $ship }
shot-sunk = { $cell }: versenkt, { $ship }
old-cry = **{ $name }**: „Du hast mein Schlachtschiff versenkt!“
to-fire = 🎯 { $player } ist am Zug
firing-hint = Tippe auf eine Zeile, dann auf eine Spalte.
deadline = Die Zeit endet { $when }.
deadline-before-bank = Die Zeitreserve beginnt { $when }.
deadline-of-bank = ⏱️ **{ $name }** nutzt die Zeitreserve. Sie endet { $when }.
bank-left = Zeitreserve: { $banks }
time-left = Zeit insgesamt: { $times }
call-off-offer = 🏳️ { $player }, **{ $name }** bietet an, die Partie zu annullieren. Stimm mit **Annullieren** zu oder spiel weiter.
call-off-offered = 🏳️ Du hast angeboten, die Partie zu annullieren. Sie läuft weiter, bis **{ $opponent }** zustimmt.
afloat = Über Wasser: { $ships }
afloat-and-hit = { $ship } ({ $length }, getroffen auf { $cells })
salvo-empty =
    { $due ->
        [one] Wähle ein Feld, dann **Feuer**.
       *[other] Wähle { $due } Felder, dann **Feuer**.
    }
salvo-gathered = Im Visier: **{ $cells }** ({ $count } von { $due })
salvo-of-one = Im Visier: **{ $cell }**. Tippe auf **Feuer**.
end-sunk = 🏆 { $winner } gewinnt! { $loser } hat keine Schiffe mehr.
end-resigned = 🏆 { $winner } gewinnt! { $loser } hat aufgegeben.
end-out-of-time = 🏆 { $winner } gewinnt! { $loser } hat die Zeit überschritten.
end-called-off = 🏳️ Die Partie zwischen { $host } und { $guest } ist annulliert und zählt für niemanden.
end-unrated = 🏳️ Die Partie zwischen { $host } und { $guest } endet hier und ändert keine Wertung.
end-late-to-place = **{ $name }** hat beim Platzieren der Schiffe die Zeit überschritten.
end-both-late = Beide haben beim Platzieren der Schiffe die Zeit überschritten.
end-late-to-fire = **{ $name }** hat vor dem ersten Schuss die Zeit überschritten.
banner-wins = ★ { $name } gewinnt ★
summary =
    { $shots ->
        [one] **{ $name }** · ein Schuss · { $accuracy } % Trefferquote
       *[other] **{ $name }** · { $shots } Schüsse · { $accuracy } % Trefferquote
    }
summary-rating = Wertung **{ $rating }** ({ $gain })
summary-first-rating = erste Wertung **{ $rating }**
rating-settles = Eine neue Wertung macht große Sprünge und pendelt sich nach ein paar Partien ein.
score-before = 🔁 Revanche · **{ $host }** { $score } **{ $guest }**
score-now = 🔁 Jetzt **{ $host }** { $score } **{ $guest }**
rematch-offered = Dein Angebot zur Revanche steht in { $channel }. Sie beginnt, sobald dein Gegenüber auf **Revanche** oder **Annehmen** tippt.
rating-provisional = Eine Wertung mit ? ist vorläufig: Sie braucht mehr Partien.
unnamed = Unbekannt
done = Erledigt.

## The private board

board-title = ⚓ Gegen **{ $opponent }** in { $channel }
board-title-short = ⚓ Gegen **{ $opponent }**
sea-title = Flotte von { $name }
board-yours = Deine Flotte
board-theirs = Gegnerische Flotte
board-placing = Tippe auf **Bereit**, um so in See zu stechen, oder ändere vorher noch etwas.
board-sending = **{ $ship }**: Wo soll das Schiff beginnen? Tippe auf eine Zeile, dann auf eine Spalte.
board-waiting = ✅ Du bist bereit. **{ $opponent }** platziert noch Schiffe.
board-your-turn = 🎯 **Du bist dran.**
board-elsewhere = 🎯 **Du bist dran.** Mach deinen Zug in { $channel }
board-their-turn = ⏳ **{ $opponent }** zielt gerade.
board-erased = 🏳️ Diese Partie ist vorbei, weil du deine Daten gelöscht hast.

## Pictures

alt-sea =
    { $ships ->
        [one] { $title }: noch { $afloat } von { $ships } Schiff über Wasser.
       *[other] { $title }: noch { $afloat } von { $ships } Schiffen über Wasser.
    }
alt-hits = Treffer: { $list }.
alt-afloat = Über Wasser, mit Länge: { $list }.
alt-sunk = Versenkt: { $list }.
alt-ships = Schiffe: { $list }.
alt-misses = Fehlschüsse: { $list }.
alt-puzzle = Ein Rätsel mit { $size } mal { $size } Feldern. Keine zwei Schiffe berühren sich.
alt-rows = Schiffsfelder je Zeile: { $list }.
alt-columns = Je Spalte: { $list }.
alt-water = Wasser: { $list }.
legend-hit = Treffer
legend-miss = Wasser
legend-sunk = versenkt
legend-latest = letzter Zug
legend-latest-row = seine Zeile
legend-aim = im Visier
legend-selected = wird verschoben

## Replays and reviews

replay-title = 🎞️ **{ $host }** gegen **{ $guest }**, Zug für Zug
replay-alt = Eine Animation aller Züge der Partie, die am Ende beide Flotten zeigt.
review-title = 🔎 **{ $host }** gegen **{ $guest }**
review-skill = Können **{ $percent } %**: { $verdict }
skill-superb = kaum ein Schuss verschenkt.
skill-good = meist gut gewählte Schüsse.
skill-fair = teils gut gezielt, teils geraten.
skill-poor = viele Schüsse ins Blaue. Versuch es im offenen Wasser und versenke getroffene Schiffe gleich.
review-luck = Glück **{ $luck }** (Treffer: { $hits }, erwartet: { $expected }): { $verdict }
luck-great = die See meinte es sehr gut.
luck-good = ein bisschen Glück.
luck-even = etwa das, was die Schüsse verdient haben.
luck-bad = ein bisschen Pech.
luck-awful = die See war grausam.
review-finest = Bester Schuss: **{ $shot }**, bei einer Trefferchance von { $chance } %.
review-costliest = Größter Patzer: **{ $cell }** hatte eine Chance von { $chance } %, **{ $best }** dagegen { $best_chance } %.
review-flawless = Kein Schuss war viel schlechter als der bestmögliche.
review-no-shots = Hat nicht geschossen.
review-legend = Schuss für Schuss: 🟩 optimal · 🟦 gut · 🟨 schwach · 🟥 verschenkt. Es zählt, was beim jeweiligen Schuss bekannt war.
review-heat-title = { $name }: Chancen vor { $cell }
review-heat-alt = Eine Karte der Trefferchance jedes Feldes, bevor { $name } auf { $cell } schoss. Am besten war { $best }.
outcome-won = gewonnen
outcome-lost = verloren
outcome-called-off = annulliert
shared-by = Geteilt von { $name }
shared-in = In { $channel } geteilt.

## The daily puzzle

daily-title = 🧩 **Tagesrätsel** · { $date }
daily-rules =
    1. Versenke die versteckte Flotte. Schiffe berühren sich nie, auch nicht über Eck.
    2. Die Zahlen nennen die Schiffsfelder je Zeile und Spalte. Treffer sind zum Start vorgegeben, schattierte Felder sind Wasser.
    3. Es zählen deine Fehlschüsse. Mit Logik allein findest du jedes Schiff.
daily-legend = `X` Treffer · `O` Fehlschuss · `#` versenkt · leer ist Wasser
daily-misses =
    { $count ->
        [one] { $count } Fehlschuss
       *[other] { $count } Fehlschüsse
    }
daily-solved = ✅ **Gelöst**
daily-streak = 🔥 Serie: { $count }
daily-late = Sein Tag ist vorbei, darum zählt es für keine Rangliste und keine Serie.
daily-next = Das nächste Rätsel kommt { $when }.
daily-shared = 🧩 **{ $name }** hat das Rätsel gelöst
daily-post = 🧩 **Das heutige Rätsel**
daily-server-streak = 🔥 Serie dieses Servers: { $count }
daily-yesterday = **Gestern**
daily-solution = Die Lösung von gestern:

## Lists and questions

games-title =
    { $count ->
        [one] **Deine offene Partie**
       *[other] **Deine { $count } offenen Partien**
    }
games-none = Du hast keine offenen Partien. Starte eine mit `/battleship`.
games-more =
    { $count ->
        [one] …und eine weitere.
       *[other] …und { $count } weitere.
    }
games-anyone = Offen für alle
status-challenged = fordert dich heraus
status-challenging = Zusage steht noch aus
status-your-placing = platziere deine Schiffe
status-their-placing = platziert Schiffe
status-your-turn = du bist dran
status-their-turn = ist am Zug
status-out = du bist ausgeschieden
which-game = Du hast mehrere Partien. Welche meinst du?
which-game-after-end = **{ $game }**, deine Partie gegen **{ $opponent }**, ist gerade zu Ende gegangen. Meintest du eine andere?
which-game-chosen = Du hast **{ $game }** gewählt.
question-dropped = Es wurde nichts geändert.
question-lapsed = Diese Frage ist veraltet, daher ist nichts passiert. Fang neu an, wenn du es noch willst.
rolled-back = ⏪ Dieses Spiel wurde zurückgesetzt, weil der Bot aus einer Sicherung wiederhergestellt wurde. Es geht hier weiter.
resign-question = Deine Partie gegen **{ $opponent }** verlassen? **Aufgeben** zählt als Niederlage. **Annullieren** zählt für niemanden, aber dein Gegenüber muss zustimmen.
resign-tournament = Deine Partie gegen **{ $opponent }** verlassen? Mit **Aufgeben** verlierst du sie, auch im Turnier. Beim **Annullieren** muss dein Gegenüber zustimmen.
resign-agree-question = Dem Annullieren dieser Partie zustimmen?
resign-before-first-shot = Deine Partie gegen **{ $opponent }** verlassen? Es ist noch kein Schuss gefallen, also zählt sie für niemanden.
resign-offered = Du hast angeboten, die Partie zu annullieren. Partie und Uhr laufen weiter, bis dein Gegenüber zustimmt. **Widerrufen** auf deinem Spielfeld nimmt das Angebot zurück.
resign-offer-withdrawn = Du hast dein Angebot widerrufen. Die Partie geht weiter.
resign-challenge = **{ $opponent }** hat auf deine Herausforderung noch nicht geantwortet. Willst du sie widerrufen?
resign-challenge-anyone = Noch hat niemand deine Herausforderung angenommen. Willst du sie widerrufen?
resign-challenge-withdrawn = Du hast deine Herausforderung zurückgezogen.
resign-computer = Dein Spiel gegen **{ $opponent }** verlassen? Es ist so oder so ungewertet.
resign-done = Du hast aufgegeben.
resign-called-off = Die Partie ist annulliert.

## Tables, records and seasons

table-title = 🏆 **{ $measure }** · { $period }
table-by-rating = Wertung
table-by-best-rating = Beste Wertung
table-by-gain = Wertungszuwachs
table-by-wins = Siege
table-by-accuracy = Trefferquote in klassischen Partien
table-by-streak = Längste Siegesserie
table-by-daily = Gelöste Tagesrätsel
table-season = Saison { $season }
table-month = letzte 30 Tage
table-week = letzte 7 Tage
table-all = gesamte Zeit
table-empty = In dieser Rangliste steht noch niemand. Mach den Anfang mit `/challenge`.
table-was-empty = In dieser Rangliste stand niemand.
table-unplaced = **Ohne Platz**
table-needs = es fehlen: { $what }
table-more-games =
    { $count ->
        [one] noch { $count } Partie
       *[other] noch { $count } Partien
    }
table-more-opponents =
    { $count ->
        [one] { $count } neues Gegenüber
       *[other] { $count } neue Gegenüber
    }
table-record = { $wins } S { $losses } N
table-own-place = **{ $name }**, du bist auf Platz { $place } von { $of } ({ $score }).
table-own-needs = **{ $name }**, für einen Platz fehlen dir: { $what }.
table-no-place = **{ $name }**, du hast in diesem Zeitraum keine gewertete Partie.
table-no-accuracy = **{ $name }**, du hast in diesem Zeitraum in keiner gewerteten klassischen Partie geschossen.
table-banned = **{ $name }**, solange du hier gesperrt bist, stehst du in keiner Rangliste.
table-no-daily-place = **{ $name }**, löse hier ein `/daily`, um deinen Platz zu bekommen.
table-provisional = Eine Wertung mit ? ist vorläufig: Sie braucht mehr Partien und steht unter den anderen.

stats-title = 📊 **{ $name }**
stats-season = Diese Saison: Wertung **{ $rating }** · { $wins } S { $losses } N
stats-no-games = Keine gewertete Partie in dieser Saison.
stats-all = Alle Saisons: { $wins } S { $losses } N
stats-accuracy = Trefferquote in klassischen Partien, diese Saison: { $accuracy } %
stats-accuracy-all = Trefferquote in klassischen Partien, alle Saisons: { $accuracy } %
stats-titles = 👑 Titel ({ $count }): { $list }
stats-cups = 🏆 Pokale ({ $count }): { $list }
stats-streak = Siegesserie: { $now } (Rekord: { $best })
stats-head-to-head = Direkter Vergleich: **{ $name }** { $wins } – { $losses } **{ $asker }**
stats-scope = Gewertete Partien auf diesem Server. Im direkten Vergleich zählen auch ungewertete und die in Chats.
stats-outside-record = In Chats: { $wins } S { $losses } N
stats-outside = Partien in Chats und auf Servern, die mich nicht hinzugefügt haben. Sie sind ungewertet.
stats-daily =
    🧩 Rätselserie: { $now } (Rekord: { $best })
    ✅ Gelöst: { $solved }
stats-fewest = 🎯 Wenigste Schüsse bei einem Sieg: { $shots }
stats-fewest-classic = 🎯 In einer klassischen Partie: { $shots }
stats-graph-title = { $name }: Wertung
stats-graph-alt = Ein Diagramm der Wertung, Partie für Partie, von { $first } bis { $last }.
history-title = 📜 Beendete Partien von { $player }
history-empty = { $player } hat hier keine beendeten Partien.
history-won = Sieg gegen **{ $opponent }**
history-lost = Niederlage gegen **{ $opponent }**
history-called-off = Annulliert gegen **{ $opponent }**
season-question = Saison { $season } beenden? Der Titel wird vergeben und alle Wertungen beginnen von vorn. Bisherige Partien und die ewigen Ranglisten bleiben erhalten.
season-would-crown = 👑 Der Titel ginge an **{ $name }**.
season-would-crown-nobody = Es gäbe keinen Titel: Für einen Platz braucht es fünf gewertete Partien gegen drei Personen.
season-ended = 👑 Saison { $season } ist vorbei, und { $player } holt den Titel!
season-ended-empty = Saison { $season } ist vorbei. Niemand hatte einen Platz in der Rangliste, also gibt es keinen Titel.
season-begins = Saison { $season } beginnt jetzt.
season-monthly = Saisons enden mit jedem Monat, nach UTC. Diese endet { $when }.
season-quarterly = Saisons enden mit jedem Quartal, nach UTC. Diese endet { $when }.
season-manual = Eine Saison dauert, bis `/setup new-season` sie beendet.
season-champion = 👑 Champion der Saison { $season }: { $name }

## Tournaments

tournament-knockout = K.-o.-Turnier
tournament-round-robin = Rundenturnier
tournament-swiss = Schweizer System
tournament-best-of = Best of { $games }
tournament-game-of = Partie { $number } von höchstens { $games }
tournament-rule = Jede Partie darf { $time } dauern. Endet eine ohne Sieg, kommt weiter, wer allein bereit war, sonst wer mehr Treffer hat, sonst wer höher gesetzt ist.
tournament-rule-shares = In einer Partie hat jede Seite insgesamt { $time }, das Aufstellen eingeschlossen, und verliert, wenn die Zeit um ist. Kommt niemand oder wird annulliert, gewinnt, wer allein bereit war, sonst wer mehr Treffer hat, sonst wer höher gesetzt ist.
tournament-level-round-robin = Bei Gleichstand zählt der direkte Vergleich, dann Sonneborn-Berger, dann die Setzliste.
tournament-level-swiss = Bei Gleichstand zählen die Siege der Gegenüber (Buchholz), dann der direkte Vergleich, dann die Setzliste.
tournament-starts = ⏰ Es beginnt { $when } von selbst.
tournament-starting = ⏰ **{ $name }** beginnt jetzt. { $players }
tournament-bye-knockout = 🏟️ **{ $name }** · Freilos in die nächste Runde: { $players }
tournament-bye-round-robin = 🏟️ **{ $name }** · spielfrei in dieser Runde: { $players }
tournament-bye-swiss = 🏟️ **{ $name }** · Freilos in dieser Runde, das als Sieg zählt: { $players }
tournament-walkover = 🏟️ **{ $name }** · Sieg ohne Partie, da das Gegenüber ausgeschieden ist: { $players }
tournament-has-bye = 💤 { $name } ist spielfrei
tournament-winner-of = Sieg aus { $number }
tournament-won = 🏆 **{ $champion }** gewinnt **{ $name }**!
tournament-lapses = Die Anmeldung verfällt { $when }, wenn das Turnier nicht gestartet wird.
tournament-sign-up = Angemeldet: **{ $count }** von höchstens { $most }
tournament-running =
    { $count ->
        [one] Eine Partie läuft gerade.
       *[other] { $count } Partien laufen gerade.
    }
tournament-champion = 👑 { $player } gewinnt das Turnier!
tournament-stakes = ⚠️ Das ist ein Turnierspiel. Wird es jetzt annulliert, geht es an **{ $name }**, und die andere Seite kann ausscheiden.
tournament-goes-on = 🏟️ Im Turnier geht dieses Spiel an **{ $name }**.
tournament-wins-tie = **{ $name }** gewinnt die Begegnung.
tournament-next-game = Die nächste Partie der Begegnung hat begonnen.
tournament-out = **{ $name }** ist aus dem Turnier ausgeschieden.
cause-resigned = **{ $name }** hat vor dem ersten Schuss aufgegeben.
cause-kicked = Die Spielleitung hat **{ $name }** aus dem Turnier genommen.
cause-awarded = Die Spielleitung hat die Begegnung **{ $name }** zugesprochen.
cause-agreed = Beide haben dem Annullieren zugestimmt.
cause-round-over = Die Zeit der Runde ist abgelaufen.
cause-cancelled = Ihr Turnier wurde abgesagt.
cause-got-ready = Nur diese Seite war bereit.
cause-more-hits = Diese Seite hatte mehr Treffer.
cause-better-seed = Es stand gleich, und diese Seite ist höher gesetzt.
tournament-leave-question = Das Turnier verlassen? Du gibst dein Spiel darin auf und kannst nicht zurück.
tournament-cancel-question = Das Turnier absagen? Laufende Spiele werden abgebrochen, und niemand gewinnt es.
tournament-cancel-sign-up-question = Dieses Turnier absagen? Die Anmeldung wird endgültig geschlossen.
tournament-cancelled = Dieses Turnier wurde abgesagt.
tournament-lapsed = Niemand hat dieses Turnier gestartet, daher ist die Anmeldung verfallen.
tournament-too-few = Dieses Turnier wurde abgesagt, weil zum Start weniger als zwei angemeldet waren.
tournament-alt = Der Turnierbaum. { $status }
tournament-pairing = 🏟️ { $name } · { $round }
round-final = Finale
round-semi-final = Halbfinale
round-quarter-final = Viertelfinale
round-of = Runde der letzten { $players }
round-number = Runde { $round } von { $rounds }

## Referees

ruling-which = Was davon meinst du?
ruling-beat = { $winner } schlug { $loser }
ruling-ask-void = **{ $game }** streichen? Die Wertungen dieser Saison werden ohne diese Partie neu berechnet. Das lässt sich nicht zurücknehmen.
ruling-ask-void-all = Alle gewerteten Partien von { $player } in dieser Saison streichen ({ $record })? Alle Wertungen werden ohne sie neu berechnet. Das lässt sich nicht zurücknehmen.
ruling-ask-kick = { $player } aus **{ $tournament }** nehmen? Die Partie darin endet ungewertet, andere Partien laufen weiter.
ruling-ask-award = { $player } die laufende Begegnung in **{ $tournament }** zusprechen? Die Partie endet ungewertet.
ruling-ask-ban = { $player } sperren? Offene Partien hier gelten als aufgegeben, und der Name verschwindet aus den Ranglisten.
ruling-ask-unban = { $player } hier wieder spielen lassen?
ruling-counted = Gestrichen. Die Ranglisten enthalten jetzt nur die übrigen Partien.
ruling-void = ⚖️ **{ $referee }** hat die Partie { $game } gestrichen.
ruling-void-all = ⚖️ **{ $referee }** hat die gewerteten Saisonpartien von { $player } gestrichen.
ruling-kick = ⚖️ **{ $referee }** hat { $player } aus **{ $tournament }** genommen.
ruling-award = ⚖️ **{ $referee }** hat { $player } die Begegnung in **{ $tournament }** zugesprochen.
ruling-ban = ⚖️ **{ $referee }** hat { $player } hier für das Spiel gesperrt.
ruling-unban = ⚖️ **{ $referee }** lässt { $player } wieder spielen.
ruling-list = **Entscheidungen auf diesem Server**
ruling-none = Hier wurde noch nichts entschieden.

## Settings, preferences and privacy

setup-title = ⚙️ **Einstellungen dieses Servers**
setup-every-channel = Partien können in jedem Kanal gestartet werden.
setup-channels = Partien können in { $channels } und den zugehörigen Threads gestartet werden.
setup-defaults = Ohne angegebene Optionen gilt für eine Partie:
setup-locked = 🔒 Niemand kann für `shots` etwas anderes wählen.
setup-language = Sprache öffentlicher Nachrichten: **{ $language }**
setup-daily = Das Tagesrätsel wird in { $channel } gepostet.
setup-no-daily = Das Tagesrätsel wird nirgends gepostet.
setup-daily-hint = Ein Beitrag um Mitternacht UTC, der niemanden anpingt. Er pausiert, wenn eine Woche lang niemand spielt. Ich muss dort schreiben dürfen.
setup-referees = Schiris: { $role } und alle mit **Server verwalten**.
setup-no-referees = Schiris: nur wer **Server verwalten** hat.
setup-announcements = Titel und Entscheidungen werden in { $channel } verkündet.
setup-no-announcements = Es gibt keinen Kanal für Ankündigungen.
setup-announcements-hint = Ich muss dort schreiben dürfen.
setup-champion = Wer die Saison gewinnt, bekommt { $role }.
setup-no-champion = Zum Saisontitel gehört keine Rolle.
setup-role-not-passed = ⚠️ Ich kann die Titelrolle nicht weitergeben. Sie muss existieren, und ich brauche **Rollen verwalten** und eine eigene Rolle darüber. Führe dann `/setup champion` erneut aus.
setup-export = Hier sind die entschiedenen Partien zwischen Menschen auf diesem Server ({ $count }), die neuesten zuerst.
setup-export-cut = Hier sind die neuesten Partien dieses Servers ({ $count }). Die älteren passen nicht in eine Datei.
setup-no-bans = Niemand ist gesperrt.
setup-bans = Gesperrt ({ $count }): { $players }
setup-season = Es läuft Saison { $season }.
setup-banned = { $player } ist gesperrt und steht nicht mehr in den Ranglisten. Offene Partien hier gelten als aufgegeben.
setup-already-banned = { $player } war schon gesperrt.
setup-unbanned = { $player } darf wieder spielen und steht wieder in den Ranglisten.
setup-not-banned = { $player } war nicht gesperrt.
style-pegs = Plastikstecker
style-paper = Bleistift auf Papier
style-text = Text
style-of-the-game = wie in der Partie
shots-post = jeder Schuss bleibt im Kanal
shots-quiet = eine Karte, die aktualisiert wird
shots-thread = ein Thread pro Partie
language-of-discord = wie in Discord
machine-translated = Alle Sprachen außer Englisch sind maschinell übersetzt.
preferences-title = ⚙️ **Deine Einstellungen**
preferences-style = Deine Spielfelder: **{ $style }**
preferences-language = Deine Sprache: **{ $language }**
preferences-notify-auto = Bist du weg, wenn du dran bist, sage ich dir dort Bescheid, wo du zuletzt gespielt hast.
preferences-notify-channel = Bist du weg, wenn du dran bist, pinge ich dich im Kanal der Partie an.
preferences-notify-dm = Bist du weg, wenn du dran bist, schicke ich dir dein Spielfeld per DM.
preferences-no-pings = Ich benachrichtige dich nie.
preferences-challenges = Man kann dich direkt herausfordern.
preferences-no-challenges = Niemand kann dich direkt herausfordern.
preferences-confirm = Ein angetipptes Feld wartet, bis du auf **Feuer** tippst.
preferences-no-confirm = Ein angetipptes Feld wird sofort beschossen.
privacy-export = Das habe ich über dich gespeichert.
privacy-question = Alle deine Daten löschen? Deine offenen Partien werden aufgegeben, und deine Wertungen, dein Verlauf, dein Name und deine Einstellungen sind endgültig weg. Wer gegen dich gespielt hat, behält die Ergebnisse gegen „Unbekannt“, und eine Sperre auf einem Server bleibt bestehen.
privacy-deleted = Deine Daten sind gelöscht.

## The home page, the panel and the welcome

home =
    ## ⚓ Schiffe versenken
    Versteck deine Flotte und versenke zuerst die gegnerische.
home-waiting = **Das wartet auf dich**
home-pick-friend = Wen willst du herausfordern? Die Person sieht es hier.
home-challenged = Deine Herausforderung steht. Sie erscheint in diesem Kanal.
home-pick-level = Wie gut soll der Computer spielen?
home-levels = Der Kadett spielt sanft, der Kapitän gut und der Admiral so gut er kann.
home-in-dms = Dieser Kanal ist nicht für Partien gedacht, also läuft deine in deinen DMs. Du kannst sie auch hier spielen.
anyone-title = ⚔️ **Diese Herausforderungen warten**
anyone-posted = Deine Herausforderung steht allen offen, die diesen Kanal sehen. Spielst du so lange gegen den Computer?
welcome = Danke fürs Hinzufügen! Tippe auf einen Knopf oder gib in einem Kanal `/battleship` ein.
welcome-admins = Für Admins: `/setup defaults` mit `shots:thread` gibt jeder Partie einen Thread, und `/setup channels` beschränkt Partien auf bestimmte Kanäle.

## Help: `help` has at most 1,600 characters, since each command in it grows into a mention. No line
## after the first may start with *, [ or a full stop.

how-to-play =
    ## ⚓ Spielregeln
    Ihr versteckt je eine Flotte und feuert abwechselnd auf die andere. Wer alle Schiffe versenkt, gewinnt.
    1. **Starten.** Fordere mit `/challenge` jemanden heraus oder spiel mit `/solo` gegen mich.
    2. **Platzieren.** Deine Schiffe sind schon aufgestellt, und nur du siehst sie. Verschiebe sie, wenn du magst, und tippe auf **Bereit**.
    3. **Feuern.** Tippe auf eine Zeile, dann auf eine Spalte. Ein Schiff sinkt, wenn alle seine Felder getroffen sind.
install = Um in jeder DM, jeder Gruppe und auf jedem Server zu spielen, [füge mich deinen Apps hinzu](<{ $link }>).
how-to-play-picture = Weiße Stifte sind Fehlschüsse, rote Treffer.
help =
    ## ⚓ Befehle
    `/battleship` die Startseite, mit einem Knopf für jede Spielart
    `/challenge` Freunde oder alle, mit eigenen Regeln, `clock` und `bank`
    `/daily` jeden Tag ein Rätsel, mit Serie
    `/place` und `/fire` Schiffe und Schüsse eintippen
    `/fleet` dein Spielfeld
    `/games` deine offenen Partien
    `/resign` aufgeben
    `/leaderboard` und `/stats` Bilanzen
    `/history` frühere Partien
    `/preferences` Sprache, Pings und Bestätigung vor jedem Schuss (`confirm`)
    `/privacy export` und `/privacy delete` deine Daten
    `/tournament create`, `/referee log` und `/setup show` für die Spielleitung

    👤 **Schiffe versenken spielen** unter Apps im Menü einer Person fordert sie heraus.
    Bist du weg, sage ich dir dort Bescheid, wo du zuletzt gespielt hast. **Nächste Partie** auf deinem Spielfeld öffnet eine andere, die wartet. Wähle in einem vollen Kanal `shots:thread`.
    DMs geschlossen? **Meine Flotte** auf der Karte zeigt dein Spielfeld nur dir.
    Allein? Mit `/solo` spielst du gegen den Computer: `cadet`, `captain` oder `admiral`. Der Admiral lernt aus deinen beendeten Partien, wo du versteckst und wo du suchst, und sieht nie die Flotte einer laufenden Partie.
    Tippe danach auf **Revanche** oder sieh die Partie mit `/replay` noch einmal. `/review` bewertet dein Können und Glück, auch zum **Teilen**.

## Refusals: each names the cause and says what to do

fault = Bei mir ist etwas schiefgelaufen. Nichts ist verloren, versuch es gleich noch einmal.
refuse-yourself = Du kannst dich nicht selbst herausfordern. Nenne jemand anderen oder lass den Namen weg, damit alle annehmen können.
refuse-bot = Das ist ein anderer Bot, und der kann keine Herausforderung annehmen. Nenne eine Person oder spiel mit `/solo` gegen mich.
refuse-servers-only = Das geht nur auf einem Server. Versuch es dort in einem Kanal.
refuse-unknown-place = Ich weiß nicht, wer meine Antwort hier sehen würde, und habe nichts getan. Versuch es noch einmal oder in deinen DMs mit mir.
refuse-nobody-here = Niemand sonst sieht diesen Chat. Fordere die Person in einem gemeinsamen Chat oder Kanal heraus, oder spiel mit `/solo` gegen mich.
refuse-hidden = Dieser Server zeigt meine Antworten nur dir, also wurde keine Partie gestartet. Spiel in einer DM oder bitte die Admins, mich hinzuzufügen oder **Externe Apps verwenden** zu erlauben.
refuse-read-only = Du darfst in diesem Kanal nicht schreiben, also kann ich deine Herausforderung hier nicht posten. Nutze `/battleship` in einem anderen.
refuse-only-in-its-chat = Ich kann das der anderen Seite nur zeigen, wenn du es dort tust, wo die Partie läuft: { $channel }
refuse-too-many-games =
    { $most ->
        [one] Du hast hier eine offene Partie oder Herausforderung, mehr geht nicht. Beende sie erst: `/games` zeigt sie dir.
       *[other] Du hast hier { $most } offene Partien und Herausforderungen, mehr geht nicht. Beende erst eine: `/games` listet sie auf.
    }
refuse-busy = Ich arbeite noch an deiner letzten Anfrage. Versuch es noch einmal, wenn sie fertig ist.
refuse-too-many-challenges =
    { $most ->
        [one] Es geht nur eine Herausforderung pro Minute. Versuch es { $when } wieder.
       *[other] Es gehen nur { $most } Herausforderungen pro Minute. Versuch es { $when } wieder.
    }
refuse-challenging = Deine Herausforderung an { $player } ist noch unbeantwortet. Warte ab oder zieh sie mit **Ablehnen** zurück.
refuse-challenging-anyone = Deine Herausforderung an alle ist noch unbeantwortet. Warte ab oder zieh sie mit **Ablehnen** zurück.
refuse-challenged-by = { $player } hat dich schon herausgefordert. Antworte erst darauf: Den Link gibt es unter `/games`.
refuse-just-declined = { $player } hat deine Herausforderung gerade abgelehnt. Du kannst { $when } wieder fragen.
refuse-banned = Du bist auf diesem Server für Schiffe versenken gesperrt. Die Admins können das aufheben.
refuse-unavailable = { $player } kann hier nicht herausgefordert werden. Nenne jemand anderen oder lass den Namen weg, damit alle annehmen können.
refuse-not-a-member = { $player } ist nicht auf diesem Server und würde die Herausforderung nicht sehen. Lade die Person erst ein oder nenne jemand anderen.
refuse-wrong-channel = In diesem Kanal können keine Partien gestartet werden. Geh zu { $channels }.
refuse-shots-locked = Dieser Server hat festgelegt, wie Schüsse gezeigt werden: { $shots }. Lass `shots` weg.
refuse-opponent-gone = Dein Gegenüber hat die eigenen Daten gelöscht. Starte eine neue Partie mit `/challenge`.
refuse-shot-since = Inzwischen ist ein Schuss gefallen, Aufgeben zählt jetzt als Niederlage. Nutze `/resign` noch einmal, wenn du das willst.
refuse-ban-bot = Ein Bot kann nicht gesperrt werden. Nenne eine Person.
refuse-not-admin = Dafür brauchst du die Berechtigung **Server verwalten**. Frag die Admins.
refuse-not-event-manager = Dafür brauchst du die Berechtigung **Events verwalten**. Frag die Turnierleitung oder die Admins.
refuse-not-referee = Das dürfen nur Schiris: wer die Rolle aus `/setup referees` oder **Server verwalten** hat.
refuse-no-such-season = Diese Saison hat noch nicht begonnen. Jetzt läuft Saison { $season }.
refuse-season-and-period = `season` ist selbst ein Zeitraum. Lass entweder das oder `period` weg.
refuse-recounting = Eine Streichung ist vermerkt, und ich berechne die Wertungen noch neu. In einer Minute stimmen sie.
refuse-void-what = Nenne mit `game` eine Partie, oder mit `player` eine Person, um all ihre gewerteten Saisonpartien zu streichen.
refuse-no-rated-game = Das finde ich nicht unter den gewerteten Partien dieser Saison. Wähle einen Vorschlag oder sieh in `/history` nach.
refuse-not-rated = Diese Partie zählt in keiner Rangliste: Sie ist nicht beendet, ungewertet oder schon gestrichen.
refuse-past-season = Diese Partie gehört zu einer früheren Saison, und die ändern sich nicht mehr.
refuse-no-rated-games = { $player } hat in dieser Saison keine gewertete Partie.
refuse-in-no-tournament = { $player } ist hier in keinem Turnier oder schon ausgeschieden.
refuse-in-no-tie = { $player } spielt hier gerade kein Turnierspiel, oder das gemeinte ist vorbei.
refuse-unusable-role = Diese Rolle haben alle, oder nur Discord kann sie vergeben. Wähle eine andere.
refuse-role-too-powerful = Diese Rolle hat eine Berechtigung, die du nicht hast, darum kannst du sie nicht als Preis vergeben. Wähle eine andere.
refuse-season-over = Diese Saison ist schon vorbei. `/setup show` zeigt, welche gerade läuft.
refuse-tournament-name = Ein Turniername hat 1 bis { $most } Zeichen.
refuse-too-many-tournaments = Du leitest hier { $most } offene Turniere, mehr geht nicht. Beende erst eines oder sag es ab: `/games` zeigt sie.
refuse-tournament-started = Dieses Turnier hat schon begonnen. Halt nach dem nächsten Ausschau.
refuse-tournament-over = Dieses Turnier ist vorbei. Halt nach dem nächsten Ausschau.
refuse-tournament-full = Dieses Turnier ist voll. Wenn jemand austritt, wird ein Platz frei.
refuse-too-few-entrants = Ein Turnier braucht mindestens zwei Personen. Warte, bis mehr mitmachen.
refuse-already-entered = Du bist schon angemeldet. **Austreten** streicht dich von der Liste.
refuse-not-entered = Du nimmst an diesem Turnier nicht teil oder bist schon ausgeschieden.
refuse-kicked = Die Spielleitung hat dich aus diesem Turnier genommen. Warte auf das nächste.
refuse-only-own-history = Hier zeige ich nur deine eigenen Partien. Frag auf einem Server, der mich hinzugefügt hat, nach denen anderer.
refuse-own-challenge = Das ist deine eigene Herausforderung, also muss jemand anderes sie annehmen. **Ablehnen** zieht sie zurück.
refuse-not-invited = Diese Herausforderung ist für { $player }. Starte deine eigene mit `/challenge`.
refuse-not-your-challenge = Nur wer herausgefordert hat, kann die Herausforderung zurückziehen. Überlass sie einfach anderen.
refuse-already-accepted = Diese Herausforderung wurde schon angenommen. Starte eine andere Partie mit `/challenge`.
refuse-challenge-closed = Diese Herausforderung ist nicht mehr offen. Starte eine neue mit `/challenge`.
refuse-not-accepted = Die Partie hat nicht begonnen: Die Herausforderung wurde noch nicht angenommen.
refuse-bystander = Du spielst in dieser Partie nicht mit. Starte deine eigene mit `/challenge`.
refuse-no-game = Du hast keine laufende Partie. Falls du eine hattest, ist sie vorbei. Starte eine neue mit `/challenge` oder `/solo`.
refuse-no-such-game = Ich finde diese Partie nicht. Wähle einen der Vorschläge oder schau unter `/games` nach.
refuse-no-next-game = Gerade wartet keine andere Partie auf dich. `/games` zeigt alle.
refuse-no-attempt = Du hast dieses Rätsel nicht begonnen. Öffne das heutige mit `/daily`.
refuse-out-of-date = Das Spielfeld war veraltet, daher hat dein Tippen nichts bewirkt. Hier ist das aktuelle.
refuse-unknown-button = Dieser Button funktioniert nicht mehr. `/games` listet deine Partien auf.
refuse-unknown-command = Diese Form des Befehls kenne ich nicht. Starte Discord neu, um die neueste zu laden.
refuse-call-off-offered = Du hast angeboten, die Partie zu annullieren. Jetzt muss dein Gegenüber zustimmen. **Widerrufen** auf deinem Spielfeld nimmt das Angebot zurück.
refuse-no-call-off-offer = Dieses Angebot gilt nicht mehr. Mit `/resign` kannst du selbst eins machen.
refuse-call-off-withdrawn = Du hast in diesem Zug schon ein Angebot widerrufen. Nach dem nächsten Schuss kannst du ein neues machen.
refuse-question-spent = Du hast seit dieser Frage schon gespielt, darum hat dieser Klick nichts bewirkt. Gib den Befehl noch einmal ein, wenn du ihn noch willst.
refuse-already-shared = Das wurde im Kanal der Partie schon geteilt. Um es noch einmal zu zeigen, ruf es dort auf.
refuse-cannot-post = Ich kann das nicht für dich in { $channel } posten. Dir oder mir fehlt dort das Schreibrecht, oder den Kanal gibt es nicht mehr.
refuse-clock-range = Ein Zeitlimit liegt zwischen 10 Sekunden und 7 Tagen.
refuse-bank-range = Eine Zeitreserve liegt zwischen 10 Sekunden und 7 Tagen, oder du wählst `keine`.
refuse-not-over = Diese Partie ist noch nicht vorbei. Frag danach noch einmal.
refuse-no-finished-game = Du hast hier noch keine Partie beendet. Spiel eine mit `/challenge` oder `/solo`.
refuse-no-shots = Diese Partie endete vor dem ersten Schuss, also gibt es nichts zu zeigen.
refuse-no-files = Ich darf in diesem Kanal keine Dateien anhängen. Frag mich per DM oder bitte die Admins um die Berechtigung **Dateien anhängen**.
refuse-rematch-asked = Eine Revanche wurde schon angeboten oder begonnen. Den Link gibt es unter `/games`.
refuse-size = Ein Spielfeld ist 5 bis 26 Felder breit.
refuse-ship-count = Eine Flotte hat 1 bis 15 Schiffe.
refuse-ship-length = Ein Schiff ist 1 bis 5 Felder lang.
refuse-too-tight = Diese Flotte passt nicht auf dieses Spielfeld. Nimm ein größeres oder weniger Schiffe, oder erlaube, dass sie sich berühren.
refuse-salvo-extra-shot = Salven lassen sich nicht mit `extra_shot` spielen. Wähle eins von beiden.
refuse-salvo-full =
    { $due ->
        [one] Deine Salve hat schon ihr Feld. Tippe auf **Feuer**, oder auf **Rückgängig**, um ein anderes zu wählen.
       *[other] Deine Salve hat schon ihre { $due } Felder. Tippe auf **Feuer**, oder auf **Rückgängig**, um ein anderes zu wählen.
    }
refuse-already-ready = Du bist schon bereit, und nach **Bereit** wird kein Schiff mehr verschoben.
refuse-not-started = Die Schlacht hat noch nicht begonnen: Erst müssen beide bereit sein.
refuse-out-of-turn = Du bist nicht dran. Warte, bis dein Gegenüber geschossen hat.
refuse-over = Diese Partie ist vorbei. Tippe dort auf **Revanche**, um noch einmal zu spielen.
refuse-off-board = Das liegt außerhalb des Spielfelds, das von A1 bis { $last } reicht.
refuse-already-fired = Dorthin hast du schon geschossen ({ $shot }). Wähle ein anderes Feld.
refuse-repeated = { $cell } kommt in deiner Salve doppelt vor. Nenne jedes Feld nur einmal.
refuse-too-few = Zu wenige Felder: Diese Salve braucht { $due }, du hast { $called } angegeben. Es wurde nicht geschossen.
refuse-too-many =
    { $due ->
        [one] Zu viele Felder: In diesem Zug hast du einen Schuss, du hast aber { $called } angegeben. Es wurde nicht geschossen.
       *[other] Zu viele Felder: Diese Salve braucht { $due }, du hast { $called } angegeben. Es wurde nicht geschossen.
    }
refuse-wrong-length =
    { $length ->
        [one] { $ship } ist { $length } Feld lang. Gib beide Enden an oder ein Ende und eine Richtung.
       *[other] { $ship } ist { $length } Felder lang. Gib beide Enden an oder ein Ende und eine Richtung.
    }
refuse-ship-off-board = { $ship } würde über den Rand ragen. Das ganze Schiff muss im Spielfeld liegen.
refuse-overlap = { $one } und { $other } würden sich überschneiden. Verschiebe eins der Schiffe.
refuse-touch = { $one } und { $other } würden sich berühren. Diese Regeln verlangen Abstand, auch über Eck.
refuse-blocked = { $ship } würde dort auf oder zu nah an einem anderen Schiff liegen. Verschiebe erst das andere.
refuse-no-room = So bleibt kein Platz für deine anderen Schiffe. Versuch andere Positionen.
refuse-no-cell = Schreib ein Feld als Zeilenbuchstabe und Spaltennummer, etwa B7.
refuse-not-a-cell = „{ $typed }“ verstehe ich nicht. Schreib ein Feld als Zeilenbuchstabe und Spaltennummer, etwa B7.
refuse-typed-off-board = „{ $typed }“ liegt außerhalb des Spielfelds, das von A1 bis { $last } reicht.
refuse-not-latin = Mit „{ $typed }“ könnten verschiedene Zeilen gemeint sein. Nimm die lateinischen Buchstaben auf dem Spielfeld.
refuse-run = „{ $typed }“ könnte zwei Felder oder eine ganze Strecke meinen. Nenne die Felder einzeln.
refuse-unknown-ship = „{ $typed }“ gibt es in deiner Flotte nicht. Nimm die Namen auf deinem Spielfeld.
refuse-unfinished = „{ $typed }“ ist keine vollständige Position. Schreib sie so: `Flugzeugträger A1-A5` oder `Flugzeugträger A1 runter`.
refuse-unnamed = „{ $typed }“ nennt kein Schiff. Schreib es so: `Flugzeugträger A1 runter`.
refuse-not-lengths = „{ $typed }“ verstehe ich nicht als Flotte. Nenne die Längen der Schiffe, etwa `5 4 3 3 2`.
refuse-no-unit = „{ $typed }“ braucht eine Einheit, wie in `30s`, `5 Min`, `1h` oder `2 Tage`.
refuse-not-a-duration = „{ $typed }“ verstehe ich nicht als Zeitangabe. Schreib sie so: `30s`, `5 Min`, `1h` oder `2 Tage`.
refuse-too-long = Das ist zu lang. Nimm höchstens { $limit } Zeichen.
refuse-diagonal = Ein Schiff darf nicht diagonal liegen. Leg es waagerecht oder senkrecht.
refuse-twice = { $ship } kommt doppelt vor. Nenne jedes Schiff nur einmal.
refuse-no-such-length =
    { $length ->
        [one] { $berth } ist { $length } Feld lang, aber so ein Schiff hat deine Flotte nicht.
       *[other] { $berth } ist { $length } Felder lang, aber so ein Schiff hat deine Flotte nicht.
    }
refuse-surplus = { $berth } ist ein Schiff zu viel. Schon platziert: { $ships }.
