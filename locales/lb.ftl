### Luxembourgish. Machine-translated from en.ftl.

# What the language calls itself. It stays on one line.
language-name = Lëtzebuergesch

## Words that people may type, between commas. Ship names are understood too, and English always is.

words-right = riets, no riets, horizontal, waagerecht, queesch
words-left = lénks, lenks, no lénks, no lenks
words-down = erof, rof, ënnen, no ënnen, vertikal, senkrecht
words-up = erop, rop, uewen, no uewen
words-to = bis, bis op, no, bis no, bis bei
words-and = souwéi, und
words-from = vun, vu, vum
words-seconds = Sekonn, Sekonnen, Sekonne, Sek
words-minutes = Minutt, Minutten, Minutte, Min
words-hours = Stonn, Stonnen, Stonne, St, Std
words-days = Dag, Deeg
words-between = tëscht, tëschent, zwëschen
words-filler = op, um, bei, den, de, meng, mäi, mäin
words-fire = Feier, schéiss, schéissen, Schoss, Schëss, Salve, Zil, Feld, Felder
words-place = setz, setzen, placéier, placéieren, Positioun, Flott, Schëff, Schëffer
words-carrier = Fluchzeugdréier, Flugzeugträger
words-battleship = Schlachtschiff
words-cruiser = Kreuzer
words-submarine = Ënnerséiboot
words-destroyer = Zerstörer
words-patrol-boat = Patrouilleboot, Schnellboot
words-five-cells = Schluechtkräizer, Fënnefer
words-four-cells = Schluechtkräizer, Fregatt, Véierer
words-three-cells = Fregatt, Korvett, Dräier
words-two-cells = Fregatt, Korvett, Minnesicher, Torpedoboot, Zweeër
words-one-cell = Fregatt, Minnesicher, Torpedoboot, Eenter

## Commands and their options: at most 100 characters each

command-battleship = Fänk hei un: Spill géint Frënn, egal wien oder de Computer
command-challenge = Fuerder een op eng Partie Schëffer versenken eraus
command-solo = Spill géint de Computer
command-daily = Léis d’Rätsel vum Dag
command-replay = Kuck eng fäerdeg Partie nach eng Kéier
command-review = Kuck, wéi vill Kënnen a Gléck an enger fäerdeger Partie war
command-place = Setz ee Schëff oder deng ganz Flott
command-fire = Schéiss op e Feld
command-fleet = Kuck däi geheimt Spillfeld
command-games = Weis deng oppe Partien
command-resign = Gëff eng Partie op, proposéier, se ze annuléieren, oder zéi deng Erausfuerderung zeréck
command-leaderboard = Kuck déi Bescht vun dësem Server
command-stats = Kuck de Bilan vun enger Persoun
command-history = Weis fäerdeg Partië mat Replay an Analys
command-tournament = Organiséier en Turnéier
command-tournament-create = Maach d’Umeldung fir en Turnéier op
command-referee = Huel eng Decisioun, wann s du Arbitter bass
command-referee-void = Sträich eng Partie oder d’Saisonspartië vun enger Persoun aus de Klassementer
command-referee-kick = Huel een aus engem Turnéier eraus
command-referee-award = Spriech engem säi lafende Match am Turnéier zou
command-referee-ban = Spär eng Persoun hei fir d’Spill an huel se aus de Klassementer
command-referee-unban = Looss een hei erëm matspillen
command-referee-log = Weis d’Decisiounen a wien se geholl huet
command-preferences = Kuck oder änner deng Astellungen
command-privacy = Fro deng Donnéeën un oder läsch se
command-privacy-export = Huel der all deng Donnéeën als Fichier
command-privacy-delete = Läsch all deng Donnéeën
command-setup = Riicht de Bot fir dëse Server an
command-setup-show = Kuck d’Astellunge vun dësem Server
command-setup-channels = Wiel, wou Partië gestart däerfe ginn
command-setup-defaults = Wiel, wat fir eng Partie gëllt, wa keng Optiounen ugi sinn
command-setup-language = Wiel d’Sprooch vun den ëffentleche Messagen
command-setup-daily = Wiel e Kanal fir all Dag e Message iwwer d’Rätsel
command-setup-ban = Spär eng Persoun hei fir d’Spill an huel se aus de Klassementer
command-setup-unban = Looss een hei erëm matspillen
command-setup-new-season = Schléiss d’Saison of, vergëff den Titel a setz d’Wäertungen zeréck
command-setup-seasons = Looss d’Saisone vum selwen ophalen, all Mount oder all Trimester
command-setup-referees = Bestëmm d’Roll, déi /referee benotzen däerf
command-setup-announcements = Wiel e Kanal fir Titelen an Decisiounen
command-setup-champion = Wiel eng Roll, déi mam Saisonstitel weidergeet
command-setup-export = Huel der d’Resultater vun dësem Server als CSV-Fichier
command-setup-panel = Post e Panel fir unzepinnen, mat Knäppercher, déi eng Partie starten
command-help = Léier, wéi ee spillt

option-opponent = Géint wien s de spills. Ouni Numm däerf jiddereen unhuelen
option-level = Wéi gutt de Computer spillt: cadet (douce), captain (gutt) oder admiral (sou gutt e kann)
option-replay-game = Wéi eng Partie. Ouni Angab deng lescht
option-review-game = Wéi eng Partie. Ouni Angab deng lescht
option-rated = Ob d’Partie fir d’Klassement zielt. Ouni Angab zielt se
option-rules = classic, salvo (Salven), quick (7×7), russian oder german (mat Ofstand, Extraschoss no Treffer)
option-size = D’Breet vum Spillfeld, vu 5 bis 26
option-fleet = D’Längte vun de Schëffer, zum Beispill 5 4 3 3 2
option-hits = Ob en Treffer d’Schëff verréit (named) oder net (plain)
option-touching = Ob d’Schëffer sech beréieren däerfen
option-extra-shot = Ob en Treffer nach e Schoss bréngt
option-clock = D’Zäit fir een Zuch: blitz, owend, deeglech oder eng Zäit wéi 2 Min
option-bank = Zäitreserv pro Persoun a Partie, fir wann d’Zäit vum Zuch ëm ass. Zum Beispill 5 Min oder keng
option-style = Wéi d’Spillfelder ausgesinn: Plastiksstëfter, Bläistëft op Pabeier oder Text
option-shots = All Schoss bleift am Kanal (post), just eng Kaart (quiet) oder en eegenen Thread (thread)
option-lock = Ob all Partie de Standard fir shots benotze muss
option-by = No wat klasséiert gëtt
option-period = Wéi eng Partien zielen
option-player = Wien
option-name = Den Numm vum Turnéier
option-round = Wéi laang eng Partie daueren däerf, z. B. 30 Min. All Säit huet d’Halschent. Soss een Dag
option-format = knockout (Standard), round_robin (jidderee géint jiddereen, bis 12) oder swiss (kee flitt eraus)
option-best-of = Wéi vill Partien e Match héchstens huet
option-starts = D’Waardezäit bis zum automatesche Start, z. B. 2 Stonnen
option-season = D’Nummer vun enger fréierer Saison
option-length = Wéini d’Saisonen ophalen: all Mount, all Trimester oder nëmme vun Hand (manual)
option-role = D’Roll. Ouni Angab gesäis de déi aktuell a kanns se ausschalten
option-referee-void-game = Den Numm vun der Partie, z. B. Malta 42
option-referee-void-player = Wiem seng gewäert Partië vun dëser Saison. Mat game nëmmen déi eng
option-language = D’Sprooch, oder auto fir déi vun Discord
option-preferences-style = Wéi deng Spillfelder ausgesinn, oder auto fir de Stil vun der Partie
option-pings = Ob de Bot dir mat engem Ping oder enger DM Bescheed seet
option-notify = Wou s du gewuer gëss, datt et un dir ass: am Kanal, per DM oder wou s de fir d’lescht waars (auto)
option-challenges = Ob een dech direkt erausfuerdere kann
option-confirm = Ob e gewielt Feld waart, bis s de op Feier drécks
option-ships = Zum Beispill: Fligerdréier A1 riets, Zerstéierer C3-D3
option-at = E Feld wéi B7 oder all d’Felder vun enger Salve
option-game = Wéi eng Partie, wann s de der e puer hues: hiren Numm oder dee vun der anerer Säit

## Ships

ship-carrier = Fligerdréier
ship-battleship = Schluechtschëff
ship-cruiser = Kräizer
ship-submarine = U-Boot
ship-destroyer = Zerstéierer
ship-patrol-boat = Patrullboot

## Buttons and menus

button-accept = Unhuelen
button-decline = Refuséieren
button-ready = Prett
button-shuffle = Mëschen
button-type = Antippen
button-rotate = Dréinen
button-send-to = Versetzen
button-next-ship = Nächst Schëff
button-done = Fäerdeg
button-my-fleet = Meng Flott
button-next-game = Nächst Partie
button-back = Zeréck
button-fire = Feier
button-undo = Réckgängeg
button-resign = Opginn
button-call-off = Annuléieren
button-withdraw = Zeréckzéien
button-never-mind = Dach net
button-rematch = Revanche
button-replay = Replay
button-review = Analys
button-share = Deelen
button-costliest = { $name }: gréisste Feeler
button-join = Matmaachen
button-leave = Verloossen
button-start = Starten
button-cancel = Ofbriechen
button-delete = Läschen
button-any-channel = All Kanal
button-reset = Zerécksetzen
button-new-season = Nei Saison
button-previous = Virdrun
button-next = Weider
button-play-friend = Mat Frënn
button-play-anyone = Mat egal wiem
button-computer = Computer
button-daily = Dagesrätsel
button-rules = Reegelen
button-unfinished = Ugefaangen
button-turn-off = Ausschalten
button-void = Sträichen
button-kick = Ausschléissen
button-award = Zouspriechen
button-ban = Spären
button-unban = Entspären
button-standings = Tabell
button-leaderboard = Klassement
button-how-to-play = Spillreegelen
button-commands = Befeeler
button-try = Ausprobéieren
button-post-own = Eng eege posten
menu-ship = E Schëff réckelen…
menu-rows = Rei { $first } bis { $last }
menu-columns = Kolonn { $first } bis { $last }
menu-channels = Kanäl wielen…
menu-channel = Kanal wielen…
menu-choose = Wielen…
menu-game = Eng Partie wielen…
menu-friend = Eng Persoun wielen…
# In the menu on a person: at most 32 characters.
menu-play = Schëffer versenke spillen

## Forms: titles and labels of at most 45 characters

form-fleet-title = Setz deng Schëffer
form-fleet-label = Ee Schëff oder e puer
form-fleet-example =
    Fligerdréier A1 riets
    Zerstéierer C3-D3
form-salvo-title = Schéiss eng Salve
form-shot-title = Schéiss op e Feld
form-salvo-label =
    { $due ->
        [one] Ee Feld
       *[other] { $due } Felder
    }

## Rules and terms

rules-classic = Klassesch
rules-salvo = Salve
rules-quick = Séier
rules-russian = Russesch
rules-german = Däitsch
rules-house = Hausreegelen
terms-board = { $size }×{ $size } · Schëffer { $lengths }
firing-single = ee Schoss pro Zuch
firing-again = en Extraschoss no engem Treffer
firing-salvo = ee Schoss fir all Schëff, dat s de nach hues
hits-named = en Treffer verréit d’Schëff
hits-plain = en Treffer verréit d’Schëff net
ships-may-touch = Schëffer däerfe sech beréieren
ships-apart = Schëffer däerfe sech net beréieren, och net un den Ecker
terms-clock = pro Zuch { $time }
terms-bank = als Reserv { $time }
terms-share = All Säit huet am Ganzen { $time }, d’Opstellen abegraff.
clock-blitz = blitz
clock-evening = owend
clock-daily = deeglech
bank-none = keng
time-days =
    { $count ->
        [one] { $count } Dag
       *[other] { $count } Deeg
    }
time-hours =
    { $count ->
        [one] { $count } Stonn
       *[other] { $count } Stonnen
    }
time-minutes =
    { $count ->
        [one] { $count } Minutt
       *[other] { $count } Minutten
    }
time-seconds =
    { $count ->
        [one] { $count } Sekonn
       *[other] { $count } Sekonnen
    }
terms-rated = gewäert
terms-unrated = net gewäert
terms-voided = gestrach
terms-unrated-fleet = net gewäert (eege Flott)
terms-unrated-board = net gewäert (klengt Spillfeld)
terms-unrated-enough = net gewäert (haut schonn dräi Partië géinteneen)

## The computer

level-cadet = Kadett
level-captain = Kapitän
level-admiral = Admirol

## The card

challenge = ⚔️ **{ $host }** fuerdert { $guest } op eng Partie Schëffer versenken eraus!
challenge-anyone = ⚔️ **{ $host }** fuerdert op eng Partie Schëffer versenken eraus! Wien traut sech?
challenge-declined = **{ $guest }** huet d’Erausfuerderung vun **{ $host }** refuséiert.
challenge-withdrawn = D’Erausfuerderung vun **{ $host }** gouf zeréckgezunn.
challenge-lapsed = D’Erausfuerderung vun **{ $host }** ass ouni Äntwert ofgelaf.
card-players = ⚓ **{ $host }** géint **{ $guest }**
game-name = Partie { $name }
card-ready = ✅ **{ $name }** ass prett
card-placing = ⏳ { $player } setzt d’Schëffer
card-placing-hint = Du fënns däi Spillfeld an dengen DMen, oder dréck op **Meng Flott**.
card-placing-outside = Dréck op **Meng Flott**, fir deng Schëffer ze setzen. Nëmmen du gesäis se.
card-start = Béid Flotte sinn um Mier. **{ $name }** fänkt un.
thread-name = Schëffer versenken
thread-playing = 🧵 Spillen oder nokucken: { $thread }
thread-played = 🧵 Déi ganz Partie steet hei: { $thread }
closed-dms = 📪 { $player }, ech kann der keng DMe schécken. Dréck amplaz op der Kaart vun der Partie op **Meng Flott**: Nëmmen du gesäis däi Spillfeld.
shot-miss = { $cell }: Waasser
shot-hit = { $cell }: getraff
shot-hit-named = { $cell }: getraff, { $ship }
shot-sunk = { $cell }: versenkt, { $ship }
old-cry = **{ $name }**: „Du hues mäi Schluechtschëff versenkt!“
to-fire = 🎯 { $player } ass drun
firing-hint = Dréck op eng Rei, dann op eng Kolonn.
deadline = D’Zäit leeft of: { $when }.
deadline-before-bank = D’Zäitreserv fänkt un: { $when }.
deadline-of-bank = ⏱️ **{ $name }** benotzt d’Zäitreserv. Si leeft of: { $when }.
bank-left = Zäitreserv: { $banks }
time-left = Zäit am Ganzen: { $times }
call-off-offer = 🏳️ { $player }, **{ $name }** proposéiert, d’Partie ze annuléieren. Dréck op **Annuléieren**, wann s de averstane bass, oder spill weider.
call-off-offered = 🏳️ Du hues proposéiert, d’Partie ze annuléieren. Si leeft weider, bis **{ $opponent }** averstanen ass.
afloat = Iwwer Waasser: { $ships }
afloat-and-hit = { $ship } ({ $length }, getraff op { $cells })
salvo-empty =
    { $due ->
        [one] Wiel ee Feld, dann dréck op **Feier**.
       *[other] Wiel { $due } Felder, dann dréck op **Feier**.
    }
salvo-gathered = Am Viséier: **{ $cells }** ({ $count }/{ $due })
salvo-of-one = Am Viséier: **{ $cell }**. Dréck op **Feier**.
end-sunk = 🏆 { $winner } gewënnt! { $loser } huet keng Schëffer méi.
end-resigned = 🏆 { $winner } gewënnt! { $loser } huet opginn.
end-out-of-time = 🏆 { $winner } gewënnt! { $loser } hat keng Zäit méi.
end-called-off = 🏳️ D’Partie { $host } géint { $guest } ass annuléiert an zielt fir keen.
end-unrated = 🏳️ D’Partie { $host } géint { $guest } hält hei op an ännert keng Wäertung.
end-late-to-place = **{ $name }** hat beim Setze vun de Schëffer keng Zäit méi.
end-both-late = Béid Säiten hate beim Setze vun de Schëffer keng Zäit méi.
end-late-to-fire = **{ $name }** hat virum éischte Schoss keng Zäit méi.
banner-wins = ★ { $name } gewënnt ★
summary =
    { $shots ->
        [one] **{ $name }** · ee Schoss · { $accuracy } % Trefferquot
       *[other] **{ $name }** · { $shots } Schëss · { $accuracy } % Trefferquot
    }
summary-rating = Wäertung **{ $rating }** ({ $gain })
summary-first-rating = éischt Wäertung **{ $rating }**
rating-settles = Eng nei Wäertung mécht grouss Spréng a stabiliséiert sech no e puer Partien.
score-before = 🔁 Revanche · **{ $host }** { $score } **{ $guest }**
score-now = 🔁 Elo **{ $host }** { $score } **{ $guest }**
rematch-offered = Deng Revanche ass am Kanal { $channel } proposéiert. Si fänkt un, wann déi aner Säit op **Revanche** oder **Unhuelen** dréckt.
rating-provisional = Eng Wäertung mat ? ass provisoresch: Si brauch méi Partien.
unnamed = Onbekannt
done = Gemaach.

## The private board

board-title = ⚓ Géint **{ $opponent }** am Kanal { $channel }
board-title-short = ⚓ Géint **{ $opponent }**
sea-title = { $name }: Flott
board-yours = Deng Flott
board-theirs = Déi aner Flott
board-placing = Dréck op **Prett**, fir esou lasszefueren, oder änner fir d’éischt nach eppes.
board-sending = **{ $ship }**: Wou soll d’Schëff ufänken? Dréck op eng Rei, dann op eng Kolonn.
board-waiting = ✅ Du bass prett. **{ $opponent }** setzt nach d’Schëffer.
board-your-turn = 🎯 **Et ass un dir.**
board-elsewhere = 🎯 **Et ass un dir.** Maach däin Zuch hei: { $channel }
board-their-turn = ⏳ **{ $opponent }** viséiert grad.
board-erased = 🏳️ Dës Partie ass eriwwer, well s du deng Date geläscht hues.

## Pictures

alt-sea =
    { $ships ->
        [one] { $title }: nach { $afloat }/{ $ships } Schëff iwwer Waasser.
       *[other] { $title }: nach { $afloat }/{ $ships } Schëffer iwwer Waasser.
    }
alt-hits = Treffer: { $list }.
alt-afloat = Iwwer Waasser, mat hirer Längt: { $list }.
alt-sunk = Versenkt: { $list }.
alt-ships = Schëffer: { $list }.
alt-misses = Laanscht: { $list }.
alt-puzzle = E Rätsel mat { $size } mol { $size } Felder. Keng zwee Schëffer beréiere sech.
alt-rows = Schëffsfelder pro Rei: { $list }.
alt-columns = Pro Kolonn: { $list }.
alt-water = Waasser: { $list }.
legend-hit = getraff
legend-miss = Waasser
legend-sunk = versenkt
legend-latest = leschten Zuch
legend-latest-row = seng Rei
legend-aim = am Viséier
legend-selected = gëtt geréckelt

## Replays and reviews

replay-title = 🎞️ **{ $host }** géint **{ $guest }**, Zuch fir Zuch
replay-alt = Eng Animatioun vun den Zich vun der Partie, déi um Enn béid Flotte weist.
review-title = 🔎 **{ $host }** géint **{ $guest }**
review-skill = Kënnen **{ $percent } %**: { $verdict }
skill-superb = bal kee Schoss verschenkt.
skill-good = meeschtens gutt gewielte Schëss.
skill-fair = deels gutt viséiert, deels geroden.
skill-poor = vill Schëss op gutt Gléck. Probéier et am oppene Waasser a versenk e Schëff, soubal s de et getraff hues.
review-luck = Gléck **{ $luck }** (Treffer: { $hits }, erwaart: { $expected }): { $verdict }
luck-great = d’Mier huet et ganz gutt gemengt.
luck-good = e bësse Gléck.
luck-even = ongeféier dat, wat d’Schëss verdéngt hunn.
luck-bad = e bësse Pech.
luck-awful = d’Mier war grausam.
review-finest = Beschte Schoss: **{ $shot }**, mat { $chance } % Trefferchance.
review-costliest = Gréisste Feeler: **{ $cell }** hat { $chance } % Chance, **{ $best }** dogéint { $best_chance } %.
review-flawless = Kee Schoss war vill méi schlecht wéi dee beschten.
review-no-shots = Huet net geschoss.
review-legend = Schoss fir Schoss: 🟩 optimal · 🟦 gutt · 🟨 schwaach · 🟥 verschenkt. Et zielt, wat am Moment vum Schoss bekannt war.
review-heat-title = { $name }: Chancë virun { $cell }
review-heat-alt = Eng Kaart mat der Trefferchance vun all Feld, ier { $name } op { $cell } geschoss huet. Am beschte war { $best }.
outcome-won = gewonnen
outcome-lost = verluer
outcome-called-off = annuléiert
shared-by = Gedeelt vun { $name }
shared-in = Am Kanal { $channel } gedeelt.

## The daily puzzle

daily-title = 🧩 **Dagesrätsel** · { $date }
daily-rules =
    1. Versenk déi verstoppte Flott. Schëffer beréiere sech ni, och net un den Ecker.
    2. D’Zuele soen, wéi vill Schëffsfelder an all Rei a Kolonn sinn. Treffer si fir den Ufank virginn, a schattéiert Felder si Waasser.
    3. Et zielen deng Feelschëss. Mat Logik eleng fënns de all Schëff.
daily-legend = `X` getraff · `O` laanscht · `#` versenkt · eidel ass Waasser
daily-misses =
    { $count ->
        [one] { $count } Feelschoss
       *[other] { $count } Feelschëss
    }
daily-solved = ✅ **Geléist**
daily-streak = 🔥 Serie: { $count }
daily-late = Säin Dag ass eriwwer, dofir zielt et fir kee Klassement a keng Serie.
daily-next = Dat nächst Rätsel kënnt { $when }.
daily-shared = 🧩 **{ $name }** huet d’Rätsel geléist
daily-post = 🧩 **D’Rätsel vun haut**
daily-server-streak = 🔥 Serie vun dësem Server: { $count }
daily-yesterday = **Gëschter**
daily-solution = D’Léisung vu gëschter:

## Lists and questions

games-title =
    { $count ->
        [one] **Deng oppe Partie**
       *[other] **Deng { $count } oppe Partien**
    }
games-none = Du hues keng oppe Partien. Start eng mat `/battleship`.
games-more = …an nach { $count } weider.
games-anyone = Egal wien
status-challenged = fuerdert dech eraus
status-challenging = huet nach net ugeholl
status-your-placing = setz deng Schëffer
status-their-placing = setzt d’Schëffer
status-your-turn = et ass un dir
status-their-turn = ass drun
status-out = du bass eraus
which-game = Du hues e puer Partien. Wéi eng mengs de?
which-game-after-end = **{ $game }**, deng Partie géint **{ $opponent }**, ass grad op en Enn gaangen. Hues de eng aner gemengt?
which-game-chosen = Du hues **{ $game }** gewielt.
question-dropped = Et gouf näischt geännert.
question-lapsed = Déi Fro ass net méi aktuell, dofir ass näischt geschitt. Fänk nei un, wann s de nach wëlls.
rolled-back = ⏪ Dëst Spill gouf zeréckgesat, well de Bot aus engem Backup erëmhiergestallt gouf. Et geet vun hei aus weider.
resign-question = Deng Partie géint **{ $opponent }** verloossen? **Opginn** zielt als Néierlag. **Annuléieren** zielt fir keen, mee déi aner Säit muss averstane sinn.
resign-tournament = Deng Partie géint **{ $opponent }** verloossen? Mat **Opginn** verléiers de se, och am Turnéier. Beim **Annuléieren** muss déi aner Säit averstane sinn.
resign-agree-question = Averstanen, dës Partie ze annuléieren?
resign-before-first-shot = Deng Partie géint **{ $opponent }** verloossen? Et ass nach kee Schoss gefall, also zielt se fir keen.
resign-offered = Du hues proposéiert, d’Partie ze annuléieren. D’Partie an d’Auer lafe weider, bis déi aner Säit averstanen ass. **Zeréckzéien** op dengem Spillfeld hëlt d’Propositioun zeréck.
resign-offer-withdrawn = Du hues deng Propositioun zeréckgezunn. D’Partie geet weider.
resign-challenge = **{ $opponent }** huet nach net op deng Erausfuerderung geäntwert. Wëlls de se zeréckzéien?
resign-challenge-anyone = Nach huet keen deng Erausfuerderung ugeholl. Wëlls de se zeréckzéien?
resign-challenge-withdrawn = Du hues deng Erausfuerderung zeréckgezunn.
resign-computer = Däi Spill géint **{ $opponent }** verloossen? Et gëtt souwisou net gewäert.
resign-done = Du hues opginn.
resign-called-off = D’Partie ass annuléiert.

## Tables, records and seasons

table-title = 🏆 **{ $measure }** · { $period }
table-by-rating = Wäertung
table-by-best-rating = Bescht Wäertung
table-by-gain = Gewonne Wäertungspunkten
table-by-wins = Victoiren
table-by-accuracy = Trefferquot a klassesche Partien
table-by-streak = Längst Gewënnserie
table-by-daily = Geléisten Dagesrätselen
table-season = Saison { $season }
table-month = lescht 30 Deeg
table-week = lescht 7 Deeg
table-all = vun Ufank un
table-empty = An dësem Klassement steet nach keen. Maach den Ufank mat `/challenge`.
table-was-empty = An dësem Klassement stoung keen.
table-unplaced = **Ouni Plaz**
table-needs = et feelen: { $what }
table-more-games =
    { $count ->
        [one] nach { $count } Partie
       *[other] nach { $count } Partien
    }
table-more-opponents =
    { $count ->
        [one] { $count } neie Géigner
       *[other] { $count } nei Géigner
    }
table-record = { $wins } V { $losses } N
table-own-place = **{ $name }**, du bass op der Plaz { $place }/{ $of } ({ $score }).
table-own-needs = **{ $name }**, fir eng Plaz feelen der: { $what }.
table-no-place = **{ $name }**, du hues an dëser Zäit keng gewäert Partie.
table-no-accuracy = **{ $name }**, du hues an dëser Zäit a kenger gewäerter klassescher Partie geschoss.
table-banned = **{ $name }**, soulaang s du hei gespaart bass, stees de a kengem Klassement.
table-no-daily-place = **{ $name }**, léis hei en `/daily`, fir deng Plaz ze kréien.
table-provisional = Eng Wäertung mat ? ass provisoresch: Si brauch méi Partien a steet ënner deenen aneren.

stats-title = 📊 **{ $name }**
stats-season = Dës Saison: Wäertung **{ $rating }** · { $wins } V { $losses } N
stats-no-games = Keng gewäert Partie an dëser Saison.
stats-all = All Saisonen: { $wins } V { $losses } N
stats-accuracy = Trefferquot a klassesche Partien, dës Saison: { $accuracy } %
stats-accuracy-all = Trefferquot a klassesche Partien, all Saisonen: { $accuracy } %
stats-titles = 👑 Titelen ({ $count }): { $list }
stats-cups = 🏆 Couppen ({ $count }): { $list }
stats-streak = Gewënnserie: { $now } (Rekord: { $best })
stats-head-to-head = Direkte Verglach: **{ $name }** { $wins } – { $losses } **{ $asker }**
stats-scope = Gewäert Partien op dësem Server. Am direkte Verglach zielen och déi, déi net gewäert goufen, an déi a Chats.
stats-outside-record = An Chatten: { $wins } V { $losses } N
stats-outside = Partien a Chats an op Serveren, déi mech net bäigesat hunn. Si ginn net gewäert.
stats-daily =
    🧩 Rätselserie: { $now } (Rekord: { $best })
    ✅ Geléist: { $solved }
stats-fewest = 🎯 Déi mannst Schëss bei enger Victoire: { $shots }
stats-fewest-classic = 🎯 An enger klassescher Partie: { $shots }
stats-graph-title = { $name }: Wäertung
stats-graph-alt = Eng Grafik vun der Wäertung, Partie fir Partie. Ufank: { $first }, Enn: { $last }.
history-title = 📜 { $player }: fäerdeg Partien
history-empty = { $player } huet hei keng fäerdeg Partien.
history-won = Victoire géint **{ $opponent }**
history-lost = Néierlag géint **{ $opponent }**
history-called-off = Annuléiert géint **{ $opponent }**
season-question = D’Saison { $season } ofschléissen? Den Titel gëtt verginn an all d’Wäertunge fänke vu vir un. Déi al Partien an déi éiweg Klassementer bleiwen erhalen.
season-would-crown = 👑 Den Titel géing un **{ $name }**.
season-would-crown-nobody = Et géif keen Titel: Fir eng Plaz brauch ee fënnef gewäert Partië géint dräi Géigner.
season-ended = 👑 D’Saison { $season } ass eriwwer: { $player } hëlt den Titel!
season-ended-empty = D’Saison { $season } ass eriwwer. Keen hat eng Plaz am Klassement, also gëtt et keen Titel.
season-begins = D’Saison { $season } fänkt elo un.
season-monthly = D’Saisonen hale mat all Mount op, no UTC. Dës hält { $when } op.
season-quarterly = D’Saisonen hale mat all Trimester op, no UTC. Dës hält { $when } op.
season-manual = Eng Saison dauert, bis `/setup new-season` se ofschléisst.
season-champion = 👑 Titel vun der Saison { $season }: { $name }

## Tournaments

tournament-knockout = K.-o.-Turnéier
tournament-round-robin = jidderee géint jiddereen
tournament-swiss = Schwäizer System
tournament-best-of = Best of { $games }
tournament-game-of = Partie { $number } vun héchstens { $games }
tournament-rule = All Partie däerf { $time } daueren. Gewënnt keen, da kënnt weider, wien eleng prett war, soss wie méi Treffer huet, soss wie besser gesat ass.
tournament-rule-shares = An enger Partie huet all Säit am Ganzen { $time }, d’Opstellen abegraff, a verléiert, wann déi Zäit ëm ass. Kënnt keen oder gëtt annuléiert, da gewënnt, wien eleng prett war, soss wie méi Treffer huet, soss wie besser gesat ass.
tournament-level-round-robin = Bei Gläichstand zielt den direkte Verglach, da Sonneborn-Berger, dann d’Setzlëscht.
tournament-level-swiss = Bei Gläichstand zielen d’Victoirë vun de Géigner (Buchholz), dann den direkte Verglach, dann d’Setzlëscht.
tournament-starts = ⏰ E fänkt { $when } vum selwen un.
tournament-starting = ⏰ **{ $name }** fänkt elo un. { $players }
tournament-bye-knockout = 🏟️ **{ $name }** · Fräilous an déi nächst Ronn: { $players }
tournament-bye-round-robin = 🏟️ **{ $name }** · spillfräi an dëser Ronn: { $players }
tournament-bye-swiss = 🏟️ **{ $name }** · Fräilous an dëser Ronn, dat als Victoire zielt: { $players }
tournament-walkover = 🏟️ **{ $name }** · Victoire ouni Partie, well de Géigner eraus ass: { $players }
tournament-has-bye = 💤 { $name } ass spillfräi
tournament-winner-of = Gewënner vun { $number }
tournament-won = 🏆 **{ $champion }** gewënnt **{ $name }**!
tournament-lapses = D'Umeldung verfält { $when }, wann den Turnéier net gestart gëtt.
tournament-sign-up = Ugemellt: **{ $count }** vu maximal { $most }
tournament-running =
    { $count ->
        [one] Eng Partie leeft grad.
       *[other] { $count } Partië lafe grad.
    }
tournament-champion = 👑 { $player } gewënnt den Turnéier!
tournament-stakes = ⚠️ Dat ass en Turnéierspill. Gëtt et elo annuléiert, geet et u(n) **{ $name }**, an déi aner Säit kann erausfalen.
tournament-goes-on = 🏟️ Am Turnéier geet dëst Spill u(n) **{ $name }**.
tournament-wins-tie = **{ $name }** gewënnt de Match.
tournament-next-game = Déi nächst Partie vum Match huet ugefaangen.
tournament-out = **{ $name }** ass aus dem Turnéier eraus.
cause-resigned = **{ $name }** huet virum éischte Schoss opginn.
cause-kicked = En Arbitter huet **{ $name }** aus dem Turnéier geholl.
cause-awarded = En Arbitter huet de Match **{ $name }** zougesprach.
cause-agreed = Béid Säite ware mam Annuléieren averstanen.
cause-round-over = D’Zäit vun der Ronn ass ofgelaf.
cause-cancelled = Hiren Turnéier gouf ofgesot.
cause-got-ready = Nëmmen dës Säit war prett.
cause-more-hits = Dës Säit hat méi Treffer.
cause-better-seed = Et stoung gläich, an dës Säit ass besser gesat.
tournament-leave-question = Den Turnéier verloossen? Du gëss däi Spill dran op a kanns net zeréck.
tournament-cancel-question = Den Turnéier ofsoen? Déi lafend Spiller ginn ofgebrach, a kee gewënnt en.
tournament-cancel-sign-up-question = Dësen Turnéier ofsoen? D’Umeldung gëtt definitiv zougemaach.
tournament-cancelled = Dësen Turnéier gouf ofgesot.
tournament-lapsed = Keen huet dësen Turnéier gestart, dofir ass d'Umeldung verfall.
tournament-too-few = Dësen Turnéier gouf ofgesot, well beim Start manner wéi zwee ugemellt waren.
tournament-alt = Den Tableau vum Turnéier. { $status }
tournament-pairing = 🏟️ { $name } · { $round }
round-final = Finall
round-semi-final = Halleffinall
round-quarter-final = Véierelsfinall
round-of = Ronn vun den Top { $players }
round-number = Ronn { $round } vun { $rounds }

## Referees

ruling-which = Wat dovu mengs de?
ruling-beat = { $winner } huet { $loser } geschloen
ruling-ask-void = **{ $game }** sträichen? D’Wäertunge vun dëser Saison ginn ouni déi Partie nei gerechent. Dat léisst sech net zeréckhuelen.
ruling-ask-void-all = All gewäert Partië vu(n) { $player } an dëser Saison sträichen ({ $record })? All Wäertunge ginn ouni si nei gerechent. Dat léisst sech net zeréckhuelen.
ruling-ask-kick = { $player } aus **{ $tournament }** eraushuelen? D’Partie dran hält ongewäert op, aner Partië lafe weider.
ruling-ask-award = { $player } de lafende Match a(n) **{ $tournament }** zouspriechen? D’Partie hält ongewäert op.
ruling-ask-ban = { $player } spären? Oppe Partien hei gëllen als opginn, an den Numm verschwënnt aus de Klassementer.
ruling-ask-unban = { $player } hei erëm spille loossen?
ruling-counted = Gestrach. An de Klassementer sinn elo nëmmen nach déi aner Partien.
ruling-void = ⚖️ **{ $referee }** huet d’Partie { $game } gestrach.
ruling-void-all = ⚖️ **{ $referee }** huet déi gewäert Saisonspartië vu(n) { $player } gestrach.
ruling-kick = ⚖️ **{ $referee }** huet { $player } aus **{ $tournament }** erausgeholl.
ruling-award = ⚖️ **{ $referee }** huet { $player } de Match a(n) **{ $tournament }** zougesprach.
ruling-ban = ⚖️ **{ $referee }** huet { $player } hei fir d’Spill gespaart.
ruling-unban = ⚖️ **{ $referee }** léisst { $player } erëm spillen.
ruling-list = **Decisiounen op dësem Server**
ruling-none = Hei gouf nach näischt decidéiert.

## Settings, preferences and privacy

setup-title = ⚙️ **Astellunge vun dësem Server**
setup-every-channel = Partië kënnen an all Kanal gestart ginn.
setup-channels = Partië kënnen hei gestart ginn: { $channels }, och an den Threads dovun.
setup-defaults = Wa keng Optiounen ugi sinn, gëllt fir eng Partie:
setup-locked = 🔒 Kee ka fir `shots` eppes anescht wielen.
setup-language = Sprooch vun den ëffentleche Messagen: **{ $language }**
setup-daily = D’Dagesrätsel gëtt an { $channel } gepost.
setup-no-daily = D’Dagesrätsel gëtt néierens gepost.
setup-daily-hint = Ee Message ëm Mëtternuecht UTC, dee kee pingt. E pauséiert, wann eng Woch laang kee spillt. Ech muss do däerfe schreiwen.
setup-referees = Arbitteren: { $role } a jidderee mat **Server verwalten**.
setup-no-referees = Arbitteren: nëmme wien **Server verwalten** huet.
setup-announcements = Titelen an Decisioune ginn a(n) { $channel } ugekënnegt.
setup-no-announcements = Et gëtt kee Kanal fir Ukënnegungen.
setup-announcements-hint = Ech muss do däerfe schreiwen.
setup-champion = Wien d’Saison gewënnt, kritt { $role }.
setup-no-champion = Zum Saisonstitel gehéiert keng Roll.
setup-role-not-passed = ⚠️ Ech kann d’Titelroll net weiderginn. Si muss existéieren, an ech brauch **Rolle verwalten** an eng eege Roll doriwwer. Maach dann nach eng Kéier `/setup champion`.
setup-export = Hei sinn déi entscheete Partien tëscht Leit op dësem Server ({ $count }), déi neist fir d’éischt.
setup-export-cut = Hei sinn déi neist Partië vun dësem Server ({ $count }). Déi méi al passen net an ee Fichier.
setup-no-bans = Keen ass gespaart.
setup-bans = Gespaart ({ $count }): { $players }
setup-season = Mir sinn an der Saison { $season }.
setup-banned = { $player } ass gespaart a steet net méi an de Klassementer. Oppe Partien hei gëllen als opginn.
setup-already-banned = { $player } war scho gespaart.
setup-unbanned = { $player } däerf erëm spillen a steet erëm an de Klassementer.
setup-not-banned = { $player } war net gespaart.
style-pegs = Plastiksstëfter
style-paper = Bläistëft op Pabeier
style-text = Text
style-of-the-game = wéi an der Partie
shots-post = all Schoss bleift am Kanal
shots-quiet = eng Kaart, déi aktualiséiert gëtt
shots-thread = een Thread pro Partie
language-of-discord = wéi op Discord
machine-translated = All Sproochen ausser Englesch sinn automatesch iwwersat.
preferences-title = ⚙️ **Deng Astellungen**
preferences-style = Deng Spillfelder: **{ $style }**
preferences-language = Deng Sprooch: **{ $language }**
preferences-notify-auto = Bass du net do, wann et un dir ass, soen ech dir do Bescheed, wou s du fir d’lescht gespillt hues.
preferences-notify-channel = Bass du net do, wann et un dir ass, kriss du e Ping am Kanal vun der Partie.
preferences-notify-dm = Bass du net do, wann et un dir ass, schécken ech dir däi Spillfeld per DM.
preferences-no-pings = Ech soen dir ni Bescheed.
preferences-challenges = D’Leit kënnen dech direkt erausfuerderen.
preferences-no-challenges = Kee kann dech direkt erausfuerderen.
preferences-confirm = E gewielt Feld waart, bis s de op **Feier** drécks.
preferences-no-confirm = Op e gewielt Feld gëtt direkt geschoss.
privacy-export = Dat hei hunn ech iwwer dech gespäichert.
privacy-question = All deng Donnéeë läschen? Deng oppe Partië ginn opginn, an deng Wäertungen, däin Historique, däin Numm an deng Astellunge si fir ëmmer fort. Wie géint dech gespillt huet, behält d’Resultater géint „Onbekannt“, an eng Spär op engem Server bleift bestoen.
privacy-deleted = Deng Donnéeë si geläscht.

## The home page, the panel and the welcome

home =
    ## ⚓ Schëffer versenken
    Verstopp deng Flott a versenk déi aner fir d’éischt.
home-waiting = **Dat waart op dech**
home-pick-friend = Wie wëlls du erausfuerderen? Déi Persoun gesäit et hei.
home-challenged = Deng Erausfuerderung steet. Si erschéngt an dësem Kanal.
home-pick-level = Wéi gutt soll de Computer spillen?
home-levels = De Kadett spillt duuss, de Kapitän gutt an den Admirol sou gutt, wéi e kann.
home-in-dms = Dëse Kanal ass net fir Partien, also leeft deng an dengen DMen. Du kanns se och hei spillen.
anyone-title = ⚔️ **Dës Erausfuerderunge waarden**
anyone-posted = Deng Erausfuerderung ass fir jiddereen op, deen dëse Kanal gesäit. Spills de bis dohi géint de Computer?
welcome = Merci fir d’Bäisetzen! Dréck op e Knäppchen oder tipp `/battleship` an engem Kanal.
welcome-admins = Fir Adminnen: `/setup defaults` mat `shots:thread` gëtt all Partie en Thread, an `/setup channels` limitéiert d’Partien op bestëmmte Kanäl.

## Help: `help` has at most 1,600 characters, since each command in it grows into a mention. No line
## after the first may start with *, [ or a full stop.

how-to-play =
    ## ⚓ Spillreegelen
    Jidderee verstoppt eng Flott, an dir schéisst ofwiesselnd op déi aner. Wien all Schëffer versenkt, gewënnt.
    1. **Starten.** Fuerder ee mat `/challenge` eraus oder spill mat `/solo` géint mech.
    2. **Setzen.** Deng Schëffer si schonn opgestallt, an nëmmen du gesäis se. Réckel se, wann s de wëlls, an dréck op **Prett**.
    3. **Schéissen.** Dréck op eng Rei, dann op eng Kolonn. E Schëff geet ënner, wann all seng Felder getraff sinn.
install = Fir an all DM, all Grupp an op all Server ze spillen, [setz mech bei deng Appen](<{ $link }>).
how-to-play-picture = Wäiss Stëfter sinn derlaanscht, rout sinn Treffer.
help =
    ## ⚓ Befeeler
    `/battleship` d’Startsäit, mat engem Knäppche fir all Spillaart
    `/challenge` Frënn oder egal wien, mat eegene Reegelen, `clock` a `bank`
    `/daily` all Dag e Rätsel, mat Serie
    `/place` an `/fire` Schëffer a Schëss antippen
    `/fleet` däi Spillfeld
    `/games` deng oppe Partien
    `/resign` opginn
    `/leaderboard` a `/stats` Resultater
    `/history` al Partien
    `/preferences` Sprooch, Pings a Bestätegung virun all Schoss (`confirm`)
    `/privacy export` an `/privacy delete` deng Donnéeën
    `/tournament create`, `/referee log` a `/setup show` fir Organisateuren

    👤 **Schëffer versenke spillen** ënner Apps am Menü vun enger Persoun fuerdert se eraus.
    Bass du fort, soen ech dir do Bescheed, wou s du fir d’lescht gespillt hues. **Nächst Partie** op dengem Spillfeld mécht eng aner op, déi waart. Wiel an engem volle Kanal `shots:thread`.
    DMen zou? **Meng Flott** op der Kaart weist däi Spillfeld nëmmen dir.
    Eleng? Mat `/solo` spills de géint de Computer: `cadet`, `captain` oder `admiral`. Den Admirol léiert aus denge fäerdege Partien, wou s de verstopps a wou s de sichs, a gesäit ni d’Flott vun enger Partie, déi nach leeft.
    Dréck duerno op **Revanche** oder kuck d’Partie mat `/replay`. `/review` weist däi Kënnen an däi Gléck, och fir ze **Deelen**.

## Refusals: each names the cause and says what to do

fault = Bei mir ass eppes schifgaangen. Näischt ass verluer, probéier et gläich nach eng Kéier.
refuse-yourself = Du kanns dech net selwer erausfuerderen. Nenn een aneren, oder looss den Numm ewech, fir géint egal wien ze spillen.
refuse-bot = Dat ass en anere Bot, an dee ka keng Erausfuerderung unhuelen. Nenn eng Persoun oder spill mat `/solo` géint mech.
refuse-servers-only = Dat geet nëmmen op engem Server. Probéier et do an engem Kanal.
refuse-unknown-place = Ech weess net, wien hei meng Äntwert géif gesinn, an hunn näischt gemaach. Probéier nach eng Kéier oder an dengen DMe mat mir.
refuse-nobody-here = Keen anere gesäit dëse Chat. Fuerder déi Persoun an engem gemeinsame Chat oder Kanal eraus, oder spill mat `/solo` géint mech.
refuse-hidden = Dëse Server weist meng Äntwerten nëmmen dir, also gouf keng Partie gestart. Spill an enger DM, oder fro d’Adminnen, mech bäizesetzen oder **Externe Apps verwenden** z’erlaben.
refuse-read-only = Du däerfs an dësem Kanal net schreiwen, also kann ech deng Erausfuerderung hei net posten. Benotz `/battleship` an engem aneren.
refuse-only-in-its-chat = Ech kann dat der anerer Säit nëmme weisen, wann s du et do méchs, wou d’Partie leeft: { $channel }
refuse-too-many-games =
    { $most ->
        [one] Du hues hei eng oppe Partie oder Erausfuerderung, méi geet net. Maach se fir d’éischt fäerdeg: `/games` weist se.
       *[other] Du hues hei { $most } oppe Partien an Erausfuerderungen, méi geet net. Maach fir d’éischt eng fäerdeg: `/games` weist se.
    }
refuse-busy = Ech schaffen nach un denger leschter Ufro. Probéier nach eng Kéier, wa se fäerdeg ass.
refuse-too-many-challenges =
    { $most ->
        [one] D’Limitt ass eng Erausfuerderung pro Minutt. Probéier et { $when } nach eng Kéier.
       *[other] D’Limitt ass { $most } Erausfuerderunge pro Minutt. Probéier et { $when } nach eng Kéier.
    }
refuse-challenging = Deng Erausfuerderung fir { $player } huet nach keng Äntwert. Waart of oder zéi se mat **Refuséieren** zeréck.
refuse-challenging-anyone = Deng Erausfuerderung fir jiddereen huet nach keng Äntwert. Waart of oder zéi se mat **Refuséieren** zeréck.
refuse-challenged-by = { $player } huet dech schonn erausgefuerdert. Äntwer fir d’éischt dorop: De Link fënns de mat `/games`.
refuse-just-declined = { $player } huet deng Erausfuerderung grad refuséiert. Du kanns { $when } erëm froen.
refuse-banned = Du bass op dësem Server fir Schëffer versenke gespaart. D’Adminne kënnen dat ophiewen.
refuse-unavailable = { $player } kann hei net erausgefuerdert ginn. Nenn een aneren, oder looss den Numm ewech, fir géint egal wien ze spillen.
refuse-not-a-member = { $player } ass net op dësem Server a géif d'Erausfuerderung net gesinn. Invitéier déi Persoun fir d'éischt, oder nenn een aneren.
refuse-wrong-channel = An dësem Kanal kënne keng Partië gestart ginn. Géi op { $channels }.
refuse-shots-locked = Dëse Server huet festgeluecht, wéi Schëss gewise ginn: { $shots }. Looss `shots` ewech.
refuse-opponent-gone = Déi aner Säit huet hir Donnéeë geläscht. Start eng nei Partie mat `/challenge`.
refuse-shot-since = An der Tëschenzäit ass geschoss ginn, opginn zielt elo als Néierlag. Benotz `/resign` nach eng Kéier, wann s du dat wëlls.
refuse-ban-bot = E Bot kann net gespaart ginn. Nenn eng Persoun.
refuse-not-admin = Dofir brauchs de d’Berechtegung **Server verwalten**. Fro d’Adminnen.
refuse-not-event-manager = Dofir brauchs de d’Berechtegung **Events verwalten**. Fro d’Turnéierleedung oder d’Adminnen.
refuse-not-referee = Dat ass nëmme fir Arbitteren: wien d’Roll aus `/setup referees` oder **Server verwalten** huet.
refuse-no-such-season = Déi Saison huet nach net ugefaangen. Elo ass Saison { $season }.
refuse-season-and-period = `season` ass selwer en Zäitraum. Looss entweder dat oder `period` ewech.
refuse-recounting = Eng Sträichung ass notéiert, an ech rechnen d’Wäertungen nach nei. An enger Minutt stëmme se.
refuse-void-what = Nenn mat `game` eng Partie, oder mat `player` eng Persoun, fir all hir gewäert Saisonspartien ze sträichen.
refuse-no-rated-game = Dat fannen ech net ënner de gewäerte Partië vun dëser Saison. Wiel e Virschlag oder kuck an `/history`.
refuse-not-rated = Déi Partie zielt a kengem Klassement: Si ass net fäerdeg, net gewäert oder scho gestrach.
refuse-past-season = Déi Partie ass aus enger fréierer Saison, an déi änneren net méi.
refuse-no-rated-games = { $player } huet an dëser Saison keng gewäert Partie.
refuse-in-no-tournament = { $player } ass hei a kengem Turnéier oder schonn eraus.
refuse-in-no-tie = { $player } spillt hei grad keen Turnéierspill, oder dat gemengtent ass eriwwer.
refuse-unusable-role = Déi Roll huet jiddereen, oder nëmmen Discord ka se verginn. Wiel eng aner.
refuse-role-too-powerful = Déi Roll huet eng Berechtegung, déi s du net hues, dofir kanns de se net als Präis verginn. Wiel eng aner.
refuse-season-over = Déi Saison ass schonn eriwwer. `/setup show` weist, wéi eng grad leeft.
refuse-tournament-name = Den Numm vun engem Turnéier huet 1 bis { $most } Zeechen.
refuse-too-many-tournaments = Du organiséiers hei { $most } oppen Turnéieren, méi geet net. Maach fir d'éischt ee fäerdeg oder so en of: `/games` weist se.
refuse-tournament-started = Dësen Turnéier huet schonn ugefaangen. Hal no deem nächsten Ausschau.
refuse-tournament-over = Dësen Turnéier ass eriwwer. Hal no deem nächsten Ausschau.
refuse-tournament-full = Dësen Turnéier ass voll. Wann ee sech ofmellt, gëtt eng Plaz fräi.
refuse-too-few-entrants = En Turnéier brauch op d’mannst zwou Persounen. Waart, bis der méi matmaachen.
refuse-already-entered = Du bass schonn ugemellt. **Verloossen** hëlt dech vun der Lëscht.
refuse-not-entered = Du méchs net bei dësem Turnéier mat oder bass schonn eraus.
refuse-kicked = En Arbitter huet dech aus dësem Turnéier geholl. Waart op deen nächsten.
refuse-only-own-history = Hei weisen ech nëmmen deng eege Partien. Fro op engem Server, dee mech bäigesat huet, no deene vun anere Leit.
refuse-own-challenge = Dat ass deng eegen Erausfuerderung, also muss een anere se unhuelen. **Refuséieren** zitt se zeréck.
refuse-not-invited = Dës Erausfuerderung ass fir { $player }. Start deng eege mat `/challenge`.
refuse-not-your-challenge = Nëmme wien erausgefuerdert huet, kann d’Erausfuerderung zeréckzéien. Looss se einfach fir een aneren.
refuse-already-accepted = Dës Erausfuerderung gouf schonn ugeholl. Start eng aner Partie mat `/challenge`.
refuse-challenge-closed = Dës Erausfuerderung ass net méi op. Start eng nei mat `/challenge`.
refuse-not-accepted = D’Partie huet net ugefaangen: D’Erausfuerderung gouf nach net ugeholl.
refuse-bystander = Du spills an dëser Partie net mat. Start deng eege mat `/challenge`.
refuse-no-game = Du hues keng Partie amgaangen. Wann s de eng has, ass se eriwwer. Start eng nei mat `/challenge` oder `/solo`.
refuse-no-such-game = Ech fannen déi Partie net. Wiel eng vun de Propositiounen oder kuck mat `/games` no.
refuse-no-next-game = Am Moment waart keng aner Partie op dech. `/games` weist se all.
refuse-no-attempt = Du hues dat Rätsel net ugefaangen. Maach dat vun haut mat `/daily` op.
refuse-out-of-date = Dat Spillfeld war net méi aktuell, dofir huet däi Klick näischt gemaach. Hei ass dat aktuellt.
refuse-unknown-button = Dee Knäppche funktionéiert net méi. `/games` weist deng Partien.
refuse-unknown-command = Déi Form vum Kommando kennen ech net. Start Discord nei, fir déi neist ze lueden.
refuse-call-off-offered = Du hues proposéiert, d’Partie ze annuléieren. Elo muss déi aner Säit averstane sinn. **Zeréckzéien** op dengem Spillfeld hëlt d’Propositioun zeréck.
refuse-no-call-off-offer = Déi Propositioun gëllt net méi. Mat `/resign` kanns de selwer eng maachen.
refuse-call-off-withdrawn = Du hues an dësem Zuch schonn eng Propositioun zeréckgezunn. Nom nächste Schoss kanns de eng nei maachen.
refuse-question-spent = Du hues zënter där Fro scho gespillt, dofir huet dëse Klick näischt gemaach. Gëff de Befeel nach eng Kéier an, wann s du en nach wëlls.
refuse-already-shared = Dat gouf schonn am Kanal vun der Partie gedeelt. Fir et nach eng Kéier ze weisen, ruff et do op.
refuse-cannot-post = Ech kann dat net fir dech an { $channel } posten. Du oder ech däerfen do net schreiwen, oder de Kanal gëtt et net méi.
refuse-clock-range = Eng Zäitlimitt geet vun 10 Sekonne bis 7 Deeg.
refuse-bank-range = Eng Zäitreserv geet vun 10 Sekonne bis 7 Deeg, oder du wiels `keng`.
refuse-not-over = Déi Partie ass nach net eriwwer. Fro duerno nach eng Kéier.
refuse-no-finished-game = Du hues hei nach keng Partie fäerdeg gespillt. Spill eng mat `/challenge` oder `/solo`.
refuse-no-shots = Déi Partie war virum éischte Schoss eriwwer, also gëtt et näischt ze weisen.
refuse-no-files = Ech däerf an dësem Kanal keng Fichieren unhänken. Fro mech per DM, oder fro d’Adminnen no der Berechtegung **Dateien anhängen**.
refuse-rematch-asked = Eng Revanche gouf scho proposéiert oder ugefaangen. De Link fënns de mat `/games`.
refuse-size = E Spillfeld ass 5 bis 26 Felder breet.
refuse-ship-count = Eng Flott huet 1 bis 15 Schëffer.
refuse-ship-length = E Schëff ass 1 bis 5 Felder laang.
refuse-too-tight = Déi Flott passt net op dat Spillfeld. Huel e méi grousst oder manner Schëffer, oder erlab, datt se sech beréieren.
refuse-salvo-extra-shot = De Modus Salve geet net mat `extra_shot`. Wiel dat eent oder dat anert.
refuse-salvo-full =
    { $due ->
        [one] Deng Salve huet schonn hiert Feld. Dréck op **Feier**, oder op **Réckgängeg**, fir en anert ze wielen.
       *[other] Deng Salve huet schonn hir { $due } Felder. Dréck op **Feier**, oder op **Réckgängeg**, fir en anert ze wielen.
    }
refuse-already-ready = Du bass scho prett, an no **Prett** gëtt kee Schëff méi geréckelt.
refuse-not-started = D’Schluecht huet nach net ugefaangen: Fir d’éischt musse béid Säite prett sinn.
refuse-out-of-turn = Et ass net un dir. Waart, bis déi aner Säit geschoss huet.
refuse-over = Déi Partie ass eriwwer. Dréck do op **Revanche**, fir nach eng Kéier ze spillen.
refuse-off-board = Dat läit net um Spillfeld, dat vun A1 bis { $last } geet.
refuse-already-fired = Dohinner hues de scho geschoss ({ $shot }). Wiel en anert Feld.
refuse-repeated = { $cell } ass zweemol an denger Salve. Nenn all Feld nëmmen eemol.
refuse-too-few = Net genuch Felder: Dës Salve brauch der { $due }, an du hues der { $called } uginn. Et gouf net geschoss.
refuse-too-many =
    { $due ->
        [one] Ze vill Felder: An dësem Zuch hues de ee Schoss, an du hues der { $called } uginn. Et gouf net geschoss.
       *[other] Ze vill Felder: Dës Salve brauch der { $due }, an du hues der { $called } uginn. Et gouf net geschoss.
    }
refuse-wrong-length =
    { $length ->
        [one] D’Schëff „{ $ship }“ ass { $length } Feld laang. Gëff béid Enner un, oder een Enn an eng Richtung.
       *[other] D’Schëff „{ $ship }“ ass { $length } Felder laang. Gëff béid Enner un, oder een Enn an eng Richtung.
    }
refuse-ship-off-board = D’Schëff „{ $ship }“ géif iwwer de Bord erausgoen. Et muss ganz um Spillfeld leien.
refuse-overlap = Dës Schëffer géifen openee leien: { $one }, { $other }. Réckel eent dovun.
refuse-touch = Dës Schëffer géife sech beréieren: { $one }, { $other }. Dës Reegele verlaangen Ofstand, och un den Ecker.
refuse-blocked = D’Schëff „{ $ship }“ géif do op oder ze no bei engem anere leien. Réckel fir d’éischt dat anert.
refuse-no-room = Esou bleift keng Plaz fir deng aner Schëffer. Probéier aner Positiounen.
refuse-no-cell = Schreif e Feld mam Buschtaf vun der Rei an der Nummer vun der Kolonn, zum Beispill B7.
refuse-not-a-cell = „{ $typed }“ verstinn ech net. Schreif e Feld mam Buschtaf vun der Rei an der Nummer vun der Kolonn, zum Beispill B7.
refuse-typed-off-board = „{ $typed }“ läit net um Spillfeld, dat vun A1 bis { $last } geet.
refuse-not-latin = „{ $typed }“ kéint méi wéi eng Rei bedeiten. Benotz déi laténgesch Buschtawen um Spillfeld.
refuse-run = „{ $typed }“ kéint zwee Felder oder eng ganz Streck bedeiten. Nenn d’Felder eenzel.
refuse-unknown-ship = „{ $typed }“ gëtt et net an denger Flott. Benotz d’Nimm op dengem Spillfeld.
refuse-unfinished = „{ $typed }“ ass keng komplett Positioun. Schreif se esou: `Fligerdréier A1-A5` oder `Fligerdréier A1 erof`.
refuse-unnamed = „{ $typed }“ nennt kee Schëff. Schreif et esou: `Fligerdréier A1 erof`.
refuse-not-lengths = „{ $typed }“ verstinn ech net als Flott. Nenn d’Längte vun de Schëffer, zum Beispill `5 4 3 3 2`.
refuse-no-unit = „{ $typed }“ brauch eng Eenheet, wéi bei `30s`, `5 Min`, `1h` oder `2 Deeg`.
refuse-not-a-duration = „{ $typed }“ verstinn ech net als Zäit. Schreif se esou: `30s`, `5 Min`, `1h` oder `2 Deeg`.
refuse-too-long = Dat ass ze laang. Benotz maximal { $limit } Zeechen.
refuse-diagonal = E Schëff däerf net diagonal leien. Setz et horizontal oder vertikal.
refuse-twice = D’Schëff „{ $ship }“ kënnt zweemol vir. Nenn all Schëff nëmmen eemol.
refuse-no-such-length =
    { $length ->
        [one] { $berth } ass { $length } Feld laang, mee esou e Schëff huet deng Flott net.
       *[other] { $berth } ass { $length } Felder laang, mee esou e Schëff huet deng Flott net.
    }
refuse-surplus = { $berth } ass ee Schëff ze vill. Scho gesat: { $ships }.
