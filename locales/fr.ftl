### French. Machine-translated from en.ftl.

# What the language calls itself. It stays on one line.
language-name = Français

## Words that people may type, between commas. Ship names are understood too, and English always is.

words-right = droite, à droite, vers la droite, horizontal, horizontale, horizontalement, à l'horizontale, à l’horizontale
words-left = gauche, à gauche, vers la gauche
words-down = bas, en bas, vers le bas, vertical, verticale, verticalement, à la verticale
words-up = haut, en haut, vers le haut
words-to = à, jusqu'à, jusqu’à, jusqu'en, jusqu’en, au, vers, jusque, jusqu'au
words-and = et, puis
words-from = de, depuis, à partir de, du
words-seconds = seconde, secondes, sec, secs
words-minutes = minute, minutes, min, mins, mn
words-hours = heure, heures, hr, hrs
words-days = jour, jours, journée, journées, j, jr, jrs
words-between = entre
words-filler = en, sur, dans, le, la, les, mon, ma, mes, inclus
words-fire = feu, tir, tirs, tire, tirer, tirez, salve, attaque, attaquer, cible, case, cases, cellule
words-place = place, placer, placez, placement, pose, poser, mets, mettre, position, flotte, navire, navires, bateau, bateaux
words-carrier = porte-avion
words-battleship = navire de ligne
words-cruiser = croiseur
words-submarine = submersible
words-destroyer = destroyer
words-patrol-boat = bateau de patrouille, vedette
words-five-cells = croiseur de bataille
words-four-cells = croiseur de bataille, frégate
words-three-cells = contre-torpilleur, frégate, corvette
words-two-cells = contre-torpilleur, frégate, corvette, dragueur de mines, canonnière
words-one-cell = frégate, dragueur de mines, canonnière

## Commands and their options: at most 100 characters each

command-battleship = Commence ici : joue contre un ami, n’importe qui ou l’ordinateur
command-challenge = Défie quelqu’un à la bataille navale
command-solo = Joue contre l’ordinateur
command-daily = Résous l’énigme du jour
command-replay = Revois une partie terminée
command-review = Découvre la part de talent et de chance dans une partie terminée
command-place = Place un navire ou toute ta flotte
command-fire = Tire sur une case
command-fleet = Affiche ta grille secrète
command-games = Affiche tes parties en cours
command-resign = Abandonne une partie, propose de l’annuler, ou retire ton défi
command-leaderboard = Affiche le classement de ce serveur
command-stats = Affiche le bilan de quelqu’un
command-history = Affiche les parties terminées, avec leurs replays et leurs analyses
command-tournament = Organise un tournoi
command-tournament-create = Ouvre les inscriptions d’un tournoi
command-referee = Prends une décision, si tu es arbitre
command-referee-void = Retire des classements une partie, ou celles d’une personne cette saison
command-referee-kick = Retire quelqu’un d’un tournoi
command-referee-award = Attribue à quelqu’un son match de tournoi en cours
command-referee-ban = Empêche une personne de jouer ici et retire-la des classements
command-referee-unban = Autorise quelqu’un à rejouer ici
command-referee-log = Liste les décisions, et qui les a prises
command-preferences = Consulte ou modifie tes préférences
command-privacy = Récupère ou efface tes données
command-privacy-export = Récupère toutes tes données dans un fichier
command-privacy-delete = Efface toutes tes données
command-setup = Configure le bot pour ce serveur
command-setup-show = Affiche les paramètres de ce serveur
command-setup-channels = Choisis où les parties peuvent être lancées
command-setup-defaults = Choisis les options par défaut des parties
command-setup-language = Choisis la langue des messages publics
command-setup-daily = Choisis un salon pour un message quotidien sur l’énigme
command-setup-ban = Empêche une personne de jouer ici et retire-la des classements
command-setup-unban = Autorise quelqu’un à rejouer ici
command-setup-new-season = Termine la saison, décerne le titre et réinitialise les cotes
command-setup-seasons = Termine les saisons automatiquement, chaque mois ou chaque trimestre
command-setup-referees = Désigne le rôle qui peut utiliser /referee
command-setup-announcements = Choisis un salon pour les titres et les décisions
command-setup-champion = Choisis un rôle qui passe à qui remporte chaque saison
command-setup-export = Obtiens les résultats de ce serveur dans un fichier CSV
command-setup-panel = Publie un panneau à épingler, avec des boutons pour lancer une partie
command-help = Apprends à jouer

option-opponent = Qui affronter. Sans nom, tout le monde peut accepter
option-level = Le niveau de l’ordinateur : cadet (gentil), captain (fort) ou admiral (à fond)
option-replay-game = Quelle partie. Par défaut, ta dernière
option-review-game = Quelle partie. Par défaut, ta dernière
option-rated = Si la partie compte pour le classement. Par défaut, oui
option-rules = classic, salvo (salves), quick (7×7), russian ou german (navires espacés, qui touche rejoue)
option-size = La largeur de la grille, de 5 à 26
option-fleet = Les longueurs des navires, par exemple 5 4 3 3 2
option-hits = Si un tir réussi révèle le nom du navire (named) ou non (plain)
option-touching = Si les navires peuvent se toucher
option-extra-shot = Si un tir réussi permet de tirer à nouveau
option-clock = Le temps par coup : blitz, soirée, quotidien, ou une durée comme 2 min
option-bank = Réserve de temps par personne et par partie, une fois le temps du coup écoulé. Ex. : 5 min ou aucune
option-style = L’aspect des grilles : pions en plastique, papier et crayon, ou texte
option-shots = Chaque tir reste dans le salon (post), une seule carte (quiet) ou un fil dédié (thread)
option-lock = Si chaque partie doit utiliser la valeur par défaut de shots
option-by = Le critère de classement
option-period = Les parties qui comptent
option-player = Qui
option-name = Le nom du tournoi
option-round = La durée d’une partie, par exemple 30 min. Chaque camp en a la moitié. Par défaut, un jour
option-format = knockout (par défaut), round_robin (toutes rondes, 12 au plus) ou swiss (sans élimination)
option-best-of = Le nombre maximal de parties d’un match
option-starts = Le délai avant le début automatique, par exemple 2 heures
option-season = Le numéro d’une saison passée
option-length = Quand les saisons se terminent : chaque mois, chaque trimestre ou à la main (manual)
option-role = Le rôle. Sans lui, tu vois le rôle actuel et tu peux le désactiver
option-referee-void-game = Le nom de la partie, par exemple Malta 42
option-referee-void-player = De qui retirer les parties classées de la saison. Avec game, seulement celle-là
option-language = La langue, ou auto pour suivre Discord
option-preferences-style = L’aspect de tes grilles, ou auto pour suivre la partie
option-pings = Si le bot te prévient par une mention ou un MP
option-notify = Où te prévenir de ton tour : dans le salon, en MP ou là où tu as joué en dernier (auto)
option-challenges = Si on peut te défier directement
option-confirm = Si la case choisie attend que tu appuies sur Feu
option-ships = Par exemple : Porte-avions A1 droite, Torpilleur C3-D3
option-at = Une case comme B7, ou toutes les cases d’une salve
option-game = Quelle partie, si tu en as plusieurs : son nom ou celui de ton adversaire

## Ships

ship-carrier = Porte-avions
ship-battleship = Cuirassé
ship-cruiser = Croiseur
ship-submarine = Sous-marin
ship-destroyer = Torpilleur
ship-patrol-boat = Patrouilleur

## Buttons and menus

button-accept = Accepter
button-decline = Refuser
button-ready = Valider
button-shuffle = Mélanger
button-type = Saisir
button-rotate = Pivoter
button-send-to = Déplacer
button-next-ship = Suivant
button-done = Fini
button-my-fleet = Ma flotte
button-next-game = Partie suivante
button-back = Retour
button-fire = Feu
button-undo = Défaire
button-resign = Abandonner
button-call-off = Annuler le duel
button-withdraw = Retirer
button-never-mind = Non merci
button-rematch = Revanche
button-replay = Revoir
button-review = Analyse
button-share = Partager
button-costliest = { $name } : pire tir
button-join = Participer
button-leave = Quitter
button-start = Lancer
button-cancel = Annuler
button-delete = Supprimer
button-any-channel = Tous les salons
button-reset = Réinitialiser
button-new-season = Nouvelle saison
button-previous = Précédent
button-next = Suivant
button-play-friend = Avec un ami
button-play-anyone = Partie ouverte
button-computer = Ordinateur
button-daily = Énigme du jour
button-rules = Règles
button-unfinished = Inachevée
button-turn-off = Désactiver
button-void = Invalider
button-kick = Exclure
button-award = Attribuer
button-ban = Bannir
button-unban = Débannir
button-standings = Classement
button-leaderboard = Classement
button-how-to-play = Comment jouer
button-commands = Commandes
button-try = Essayer
button-post-own = Publier le mien
menu-ship = Déplacer un navire…
menu-rows = Lignes { $first } à { $last }
menu-columns = Colonnes { $first } à { $last }
menu-channels = Choisir des salons…
menu-channel = Choisir un salon…
menu-choose = Choisir…
menu-game = Choisir une partie…
menu-friend = Choisir une personne…
# In the menu on a person: at most 32 characters.
menu-play = Jouer à la bataille navale

## Forms: titles and labels of at most 45 characters

form-fleet-title = Place tes navires
form-fleet-label = Un ou plusieurs navires
form-fleet-example =
    Porte-avions A1 droite
    Torpilleur C3-D3
form-salvo-title = Tire une salve
form-shot-title = Tire sur une case
form-salvo-label =
    { $due ->
        [one] { $due } case
       *[other] { $due } cases
    }

## Rules and terms

rules-classic = Classique
rules-salvo = Salve
rules-quick = Rapide
rules-russian = À la russe
rules-german = À l’allemande
rules-house = Règles maison
terms-board = { $size }×{ $size } · navires { $lengths }
firing-single = un tir par tour
firing-again = un tir de plus après un tir réussi
firing-salvo = un tir pour chacun de tes navires à flot
hits-named = le navire touché est nommé
hits-plain = le navire touché n’est pas nommé
ships-may-touch = les navires peuvent se toucher
ships-apart = les navires ne peuvent pas se toucher, même par les coins
terms-clock = { $time } par coup
terms-bank = { $time } de réserve
terms-share = Chaque camp a { $time } en tout, placement compris.
clock-blitz = blitz
clock-evening = soirée
clock-daily = quotidien
bank-none = aucune
time-days =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
time-hours =
    { $count ->
        [one] { $count } heure
       *[other] { $count } heures
    }
time-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
time-seconds =
    { $count ->
        [one] { $count } seconde
       *[other] { $count } secondes
    }
terms-rated = classée
terms-unrated = non classée
terms-voided = invalidée
terms-unrated-fleet = non classée (flotte personnalisée)
terms-unrated-board = non classée (petite grille)
terms-unrated-enough = non classée (déjà trois parties ensemble aujourd’hui)

## The computer

level-cadet = Cadet
level-captain = Capitaine
level-admiral = Amiral

## The card

challenge = ⚔️ **{ $host }** défie { $guest } à la bataille navale !
challenge-anyone = ⚔️ **{ $host }** défie qui veut à la bataille navale !
challenge-declined = **{ $guest }** a refusé le défi lancé par **{ $host }**.
challenge-withdrawn = Le défi lancé par **{ $host }** a été retiré.
challenge-lapsed = Le défi lancé par **{ $host }** a expiré sans réponse.
card-players = ⚓ **{ $host }** contre **{ $guest }**
game-name = Partie { $name }
card-ready = ✅ **{ $name }** a validé sa flotte
card-placing = ⏳ { $player } place ses navires
card-placing-hint = Retrouve ta grille dans tes MP, ou appuie sur **Ma flotte**.
card-placing-outside = Appuie sur **Ma flotte** pour placer tes navires. Personne d’autre ne les verra.
card-start = Les deux flottes sont en mer. **{ $name }** commence.
thread-name = Bataille navale
thread-playing = 🧵 Joue ou regarde dans { $thread }
thread-played = 🧵 Toute la partie est dans { $thread }
closed-dms = 📪 { $player }, je ne peux pas t’envoyer de MP. Appuie plutôt sur **Ma flotte** sur la carte de la partie : personne d’autre ne verra ta grille.
shot-miss = { $cell } : à l’eau
shot-hit = { $cell } : touché
shot-hit-named = { $cell } : touché, { $ship }
shot-sunk = { $cell } : coulé, { $ship }
old-cry = **{ $name }** : « Touché, coulé ! Tu as eu mon cuirassé ! »
to-fire = 🎯 À { $player } de tirer
firing-hint = Appuie sur une ligne, puis sur une colonne.
deadline = Le temps expire { $when }.
deadline-before-bank = La réserve de temps démarre { $when }.
deadline-of-bank = ⏱️ **{ $name }** puise dans sa réserve de temps, qui expire { $when }.
bank-left = Réserve de temps : { $banks }
time-left = Temps total : { $times }
call-off-offer = 🏳️ { $player }, **{ $name }** propose d’annuler la partie. Appuie sur **Annuler le duel** pour accepter, ou continue à jouer.
call-off-offered = 🏳️ Tu as proposé d’annuler la partie. Elle continue jusqu’à ce que **{ $opponent }** accepte.
afloat = À flot : { $ships }
afloat-and-hit = { $ship } ({ $length }, touché en { $cells })
salvo-empty =
    { $due ->
        [one] Choisis une case, puis **Feu**.
       *[other] Choisis { $due } cases, puis **Feu**.
    }
salvo-gathered = Dans le viseur : **{ $cells }** ({ $count } sur { $due })
salvo-of-one = Dans le viseur : **{ $cell }**. Appuie sur **Feu**.
end-sunk = 🏆 { $winner } gagne ! { $loser } n’a plus de navires.
end-resigned = 🏆 { $winner } gagne ! { $loser } a abandonné.
end-out-of-time = 🏆 { $winner } gagne ! { $loser } a dépassé le temps imparti.
end-called-off = 🏳️ La partie entre { $host } et { $guest } est annulée et ne compte pour personne.
end-unrated = 🏳️ La partie entre { $host } et { $guest } s’arrête ici et ne change aucune cote.
end-late-to-place = **{ $name }** a dépassé le temps imparti en plaçant ses navires.
end-both-late = Les deux camps ont dépassé le temps imparti en plaçant leurs navires.
end-late-to-fire = **{ $name }** a dépassé le temps imparti avant le premier tir.
banner-wins = ★ { $name } gagne ★
summary =
    { $shots ->
        [one] **{ $name }** · { $shots } tir · { $accuracy } % de précision
       *[other] **{ $name }** · { $shots } tirs · { $accuracy } % de précision
    }
summary-rating = cote **{ $rating }** ({ $gain })
summary-first-rating = première cote **{ $rating }**
rating-settles = Une nouvelle cote varie beaucoup, puis se stabilise après quelques parties.
score-before = 🔁 Revanche · **{ $host }** { $score } **{ $guest }**
score-now = 🔁 Désormais **{ $host }** { $score } **{ $guest }**
rematch-offered = Ta revanche est proposée dans { $channel }. Elle commence quand ton adversaire appuie sur **Revanche** ou **Accepter**.
rating-provisional = Une cote marquée d’un ? est provisoire : il lui faut plus de parties.
unnamed = Anonyme
done = C’est fait.

## The private board

board-title = ⚓ Contre **{ $opponent }** dans { $channel }
board-title-short = ⚓ Contre **{ $opponent }**
sea-title = Flotte de { $name }
board-yours = Ta flotte
board-theirs = Flotte adverse
board-placing = Appuie sur **Valider** pour prendre la mer ainsi, ou modifie d’abord ta flotte.
board-sending = Où doit commencer ton **{ $ship }** ? Appuie sur une ligne, puis sur une colonne.
board-waiting = ✅ Ta flotte est prête. **{ $opponent }** place encore ses navires.
board-your-turn = 🎯 **À toi de jouer.**
board-elsewhere = 🎯 **C’est à toi.** Joue dans { $channel }
board-their-turn = ⏳ **{ $opponent }** ajuste son tir.
board-erased = 🏳️ Cette partie est terminée, car tu as effacé tes données.

## Pictures

alt-sea =
    { $afloat ->
        [one] { $title } : { $afloat } navire à flot sur { $ships }.
       *[other] { $title } : { $afloat } navires à flot sur { $ships }.
    }
alt-hits = Tirs réussis : { $list }.
alt-afloat = Navires à flot, avec leur longueur : { $list }.
alt-sunk = Navires coulés : { $list }.
alt-ships = Navires : { $list }.
alt-misses = Tirs à l’eau : { $list }.
alt-puzzle = Une énigme de { $size } cases sur { $size }. Les navires ne se touchent pas.
alt-rows = Cases de navire par ligne : { $list }.
alt-columns = Par colonne : { $list }.
alt-water = Eau : { $list }.
legend-hit = touché
legend-miss = à l’eau
legend-sunk = coulé
legend-latest = dernier tour
legend-latest-row = sa ligne
legend-aim = visé
legend-selected = en déplacement

## Replays and reviews

replay-title = 🎞️ **{ $host }** contre **{ $guest }**, tour par tour
replay-alt = Une animation des tours de la partie, qui se termine sur les deux flottes.
review-title = 🔎 **{ $host }** contre **{ $guest }**
review-skill = Talent **{ $percent } %** : { $verdict }
skill-superb = presque aucun tir gâché.
skill-good = des tirs bien choisis dans l’ensemble.
skill-fair = de bons tirs, et d’autres au hasard.
skill-poor = beaucoup de tirs hasardeux. Vise les zones dégagées, et achève un navire dès que tu le touches.
review-luck = Chance **{ $luck }** (tirs réussis : { $hits }, attendus : { $expected }) : { $verdict }
luck-great = la mer a été très généreuse.
luck-good = un peu de chance.
luck-even = à peu près ce que méritaient les tirs.
luck-bad = un peu de malchance.
luck-awful = la mer a été cruelle.
review-finest = Meilleur tir : **{ $shot }**, avec { $chance } % de chances de toucher.
review-costliest = Pire tir : **{ $cell }** avait { $chance } % de chances de toucher, contre { $best_chance } % pour **{ $best }**.
review-flawless = Aucun tir n’était loin du meilleur choix.
review-no-shots = N’a pas tiré.
review-legend = Tir par tir : 🟩 optimal · 🟦 bon · 🟨 faible · 🟥 gâché. Chacun est jugé d’après ce qui était connu au moment de tirer.
review-heat-title = { $name } : chances avant { $cell }
review-heat-alt = Une carte des chances de toucher sur chaque case avant le tir de { $name } en { $cell }. La meilleure était { $best }.
outcome-won = victoire
outcome-lost = défaite
outcome-called-off = annulée
shared-by = Partagé par { $name }
shared-in = Partagé dans { $channel }.

## The daily puzzle

daily-title = 🧩 **Énigme du jour** · { $date }
daily-rules =
    1. Coule la flotte cachée. Les navires ne se touchent jamais, même par les coins.
    2. Les nombres comptent les cases de navire par ligne et par colonne. Des touches sont données au départ, et les cases ombrées sont de l’eau.
    3. Ton score, ce sont tes tirs à l’eau. La logique suffit pour tout trouver.
daily-legend = `X` touché · `O` à l’eau · `#` coulé · un blanc est de l’eau
daily-misses =
    { $count ->
        [one] { $count } tir à l’eau
       *[other] { $count } tirs à l’eau
    }
daily-solved = ✅ **Résolue**
daily-streak = 🔥 Série : { $count }
daily-late = Son jour est passé : elle ne compte ni pour le classement ni pour la série.
daily-next = La prochaine énigme arrive { $when }.
daily-shared = 🧩 **{ $name }** a résolu l’énigme
daily-post = 🧩 **L’énigme du jour**
daily-server-streak = 🔥 Série de ce serveur : { $count }
daily-yesterday = **Hier**
daily-solution = La solution d’hier :

## Lists and questions

games-title =
    { $count ->
        [one] **Ta partie en cours**
       *[other] **Tes { $count } parties en cours**
    }
games-none = Tu n’as aucune partie en cours. Lances-en une avec `/battleship`.
games-more =
    { $count ->
        [one] …et { $count } autre.
       *[other] …et { $count } autres.
    }
games-anyone = N’importe qui
status-challenged = te défie
status-challenging = n’a pas encore accepté
status-your-placing = place tes navires
status-their-placing = place ses navires
status-your-turn = à toi de jouer
status-their-turn = à son tour
status-out = tu n’es plus en lice
which-game = Tu as plusieurs parties. De laquelle s’agit-il ?
which-game-after-end = **{ $game }**, ta partie contre **{ $opponent }**, vient de se terminer. Pensais-tu à une autre partie ?
which-game-chosen = Tu as choisi **{ $game }**.
question-dropped = Rien n’a été modifié.
question-lapsed = Cette question a expiré, rien n’a donc été fait. Recommence si tu le souhaites toujours.
rolled-back = ⏪ Cette partie est revenue en arrière, car le bot a été restauré depuis une sauvegarde. Elle reprend ici.
resign-question = Quitter ta partie contre **{ $opponent }** ? **Abandonner** compte comme une défaite. **Annuler le duel** ne compte pour personne, mais ton adversaire doit accepter.
resign-tournament = Quitter ta partie contre **{ $opponent }** ? Avec **Abandonner**, tu la perds, dans le tournoi aussi. Pour **Annuler le duel**, ton adversaire doit accepter.
resign-agree-question = Accepter d’annuler cette partie ?
resign-before-first-shot = Quitter ta partie contre **{ $opponent }** ? Il n’y a eu aucun tir, elle ne comptera donc pour personne.
resign-offered = Tu as proposé d’annuler la partie. Elle continue, et le chrono aussi, jusqu’à ce que ton adversaire accepte. Pour revenir sur ta proposition, appuie sur **Retirer** sur ta grille.
resign-offer-withdrawn = Tu as retiré ta proposition. La partie continue.
resign-challenge = **{ $opponent }** n’a pas encore répondu à ton défi. Le retirer ?
resign-challenge-anyone = Personne n’a encore accepté ton défi. Le retirer ?
resign-challenge-withdrawn = Tu as retiré ton défi.
resign-computer = Quitter ta partie contre **{ $opponent }** ? Elle n'est de toute façon pas classée.
resign-done = Tu as abandonné.
resign-called-off = La partie est annulée.

## Tables, records and seasons

table-title = 🏆 **{ $measure }** · { $period }
table-by-rating = Cote
table-by-best-rating = Meilleure cote
table-by-gain = Progression de la cote
table-by-wins = Victoires
table-by-accuracy = Précision en partie classique
table-by-streak = Plus longue série de victoires
table-by-daily = Énigmes du jour résolues
table-season = saison { $season }
table-month = 30 derniers jours
table-week = 7 derniers jours
table-all = depuis le début
table-empty = Personne ne figure encore dans ce classement. Ouvre le bal avec `/challenge`.
table-was-empty = Personne ne figurait dans ce classement.
table-unplaced = **Sans place**
table-needs = il manque : { $what }
table-more-games =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
table-more-opponents =
    { $count ->
        [one] { $count } nouvel adversaire
       *[other] { $count } nouveaux adversaires
    }
table-record = { $wins } V { $losses } D
table-own-place = **{ $name }**, tu es n° { $place } sur { $of } ({ $score }).
table-own-needs = **{ $name }**, pour avoir une place, il te manque : { $what }.
table-no-place = **{ $name }**, tu n’as aucune partie classée sur cette période.
table-no-accuracy = **{ $name }**, tu n’as tiré dans aucune partie classique classée sur cette période.
table-banned = **{ $name }**, tant que dure ton bannissement ici, tu n’es dans aucun classement.
table-no-daily-place = **{ $name }**, résous un `/daily` ici pour obtenir ta place.
table-provisional = Une cote marquée d’un ? est provisoire : il lui faut plus de parties, et elle figure après les autres.

stats-title = 📊 **{ $name }**
stats-season = Cette saison : cote **{ $rating }** · { $wins } V { $losses } D
stats-no-games = Aucune partie classée cette saison.
stats-all = Toutes saisons : { $wins } V { $losses } D
stats-accuracy = Précision en partie classique, cette saison : { $accuracy } %
stats-accuracy-all = Précision en partie classique, toutes saisons : { $accuracy } %
stats-titles = 👑 Titres ({ $count }) : { $list }
stats-cups = 🏆 Coupes ({ $count }) : { $list }
stats-streak = Série de victoires : { $now } (record : { $best })
stats-head-to-head = Face-à-face : **{ $name }** { $wins } – { $losses } **{ $asker }**
stats-scope = Parties classées sur ce serveur. Le face-à-face compte aussi les non classées et celles des conversations.
stats-outside-record = Dans les discussions : { $wins } V { $losses } D
stats-outside = Parties dans les conversations et sur les serveurs qui ne m’ont pas ajouté. Elles ne sont pas classées.
stats-daily =
    🧩 Série d’énigmes : { $now } (record : { $best })
    ✅ Résolues : { $solved }
stats-fewest = 🎯 Moins de tirs pour une victoire : { $shots }
stats-fewest-classic = 🎯 En partie classique : { $shots }
stats-graph-title = { $name } : cote
stats-graph-alt = Un graphique de la cote, partie après partie, de { $first } à { $last }.
history-title = 📜 Parties terminées de { $player }
history-empty = { $player } n’a terminé aucune partie ici.
history-won = Victoire contre **{ $opponent }**
history-lost = Défaite contre **{ $opponent }**
history-called-off = Partie annulée contre **{ $opponent }**
season-question = Terminer la saison { $season } ? Le titre sera décerné et toutes les cotes seront réinitialisées. Les parties passées et les classements toutes saisons sont conservés.
season-would-crown = 👑 Le titre irait à **{ $name }**.
season-would-crown-nobody = Personne n’aurait le titre : une place demande cinq parties classées contre trois adversaires.
season-ended = 👑 La saison { $season } est terminée, et { $player } remporte le titre !
season-ended-empty = La saison { $season } est terminée. Personne n’avait de place au classement, donc personne ne remporte le titre.
season-begins = La saison { $season } commence maintenant.
season-monthly = Les saisons se terminent avec chaque mois, en UTC. Celle-ci se termine { $when }.
season-quarterly = Les saisons se terminent avec chaque trimestre, en UTC. Celle-ci se termine { $when }.
season-manual = Une saison dure jusqu’à ce que `/setup new-season` la termine.
season-champion = 👑 Titre de la saison { $season } : { $name }

## Tournaments

tournament-knockout = tournoi à élimination directe
tournament-round-robin = tournoi toutes rondes
tournament-swiss = système suisse
tournament-best-of = au meilleur des { $games }
tournament-game-of = partie { $number } sur { $games } au plus
tournament-rule = Chaque partie peut durer { $time }. Si personne ne la gagne, la qualification revient à la seule personne ayant validé sa flotte, sinon à celle qui a le plus de tirs réussis, sinon à la meilleure tête de série.
tournament-rule-shares = Dans une partie, chaque camp a { $time } en tout, placement compris, et perd quand ce temps est écoulé. Si personne ne vient ou si elle est annulée, elle revient à la seule personne prête, sinon à celle qui a le plus touché, sinon à la meilleure tête de série.
tournament-level-round-robin = À égalité comptent la confrontation directe, puis le Sonneborn-Berger, puis la tête de série.
tournament-level-swiss = À égalité comptent les victoires des adversaires (Buchholz), puis la confrontation directe, puis la tête de série.
tournament-starts = ⏰ Il commence tout seul { $when }.
tournament-starting = ⏰ **{ $name }** commence maintenant. { $players }
tournament-bye-knockout = 🏟️ **{ $name }** · exemption jusqu’au tour suivant : { $players }
tournament-bye-round-robin = 🏟️ **{ $name }** · pas de partie à cette ronde : { $players }
tournament-bye-swiss = 🏟️ **{ $name }** · exemption à cette ronde, qui vaut une victoire : { $players }
tournament-walkover = 🏟️ **{ $name }** · victoire sans jouer, car l’adversaire n’est plus en lice : { $players }
tournament-has-bye = 💤 { $name } ne joue pas
tournament-winner-of = Vainqueur du { $number }
tournament-won = 🏆 **{ $champion }** remporte **{ $name }** !
tournament-lapses = Les inscriptions expirent { $when } si le tournoi n'est pas lancé.
tournament-sign-up = Inscriptions : **{ $count }** sur { $most } au maximum
tournament-running =
    { $count ->
        [one] { $count } partie est en cours.
       *[other] { $count } parties sont en cours.
    }
tournament-champion = 👑 { $player } remporte le tournoi !
tournament-stakes = ⚠️ C’est une partie de tournoi. Annulée maintenant, elle revient à **{ $name }**, ce qui peut éliminer l’autre camp.
tournament-goes-on = 🏟️ Dans le tournoi, cette partie revient à **{ $name }**.
tournament-wins-tie = **{ $name }** remporte le match.
tournament-next-game = La partie suivante du match a commencé.
tournament-out = **{ $name }** quitte le tournoi.
cause-resigned = **{ $name }** a abandonné avant le premier tir.
cause-kicked = L’arbitrage a retiré **{ $name }** du tournoi.
cause-awarded = L’arbitrage a attribué le match à **{ $name }**.
cause-agreed = Les deux camps ont accepté de l’annuler.
cause-round-over = Le temps du tour est écoulé.
cause-cancelled = Son tournoi a été annulé.
cause-got-ready = Seul ce camp était prêt.
cause-more-hits = Ce camp avait le plus touché.
cause-better-seed = À égalité, ce camp est la meilleure tête de série.
tournament-leave-question = Quitter le tournoi ? Tu y abandonnes ta partie et ne pourras pas revenir.
tournament-cancel-question = Annuler le tournoi ? Les parties en cours sont annulées et personne ne le gagne.
tournament-cancel-sign-up-question = Annuler ce tournoi ? Ses inscriptions sont closes pour de bon.
tournament-cancelled = Ce tournoi a été annulé.
tournament-lapsed = Personne n'a lancé ce tournoi : les inscriptions ont expiré.
tournament-too-few = Ce tournoi a été annulé, faute de deux inscriptions à l’heure du début.
tournament-alt = Le tableau du tournoi. { $status }
tournament-pairing = 🏟️ { $name } · { $round }
round-final = Finale
round-semi-final = Demi-finale
round-quarter-final = Quart de finale
round-of =
    { $players ->
        [16] Huitième de finale
        [32] Seizième de finale
       *[other] Tour à { $players }
    }
round-number = Ronde { $round } sur { $rounds }

## Referees

ruling-which = De quoi s’agit-il ?
ruling-beat = { $winner } a battu { $loser }
ruling-ask-void = Invalider **{ $game }** ? Les cotes de la saison seront recalculées sans cette partie. C’est définitif.
ruling-ask-void-all = Invalider toutes les parties classées de { $player } cette saison ({ $record }) ? Toutes les cotes seront recalculées sans elles. C’est définitif.
ruling-ask-kick = Retirer { $player } de **{ $tournament }** ? Sa partie du tournoi s’arrête sans être classée, et les autres continuent.
ruling-ask-award = Attribuer à { $player } son match en cours dans **{ $tournament }** ? La partie s’arrête sans être classée.
ruling-ask-ban = Bannir { $player } ? Ses parties en cours ici sont abandonnées, et son nom est retiré des classements.
ruling-ask-unban = Laisser { $player } rejouer ici ?
ruling-counted = Invalidation faite. Les classements ne comptent plus que les autres parties.
ruling-void = ⚖️ **{ $referee }** a invalidé la partie { $game }.
ruling-void-all = ⚖️ **{ $referee }** a invalidé les parties classées de { $player } pour la saison.
ruling-kick = ⚖️ **{ $referee }** a retiré { $player } de **{ $tournament }**.
ruling-award = ⚖️ **{ $referee }** a attribué à { $player } son match dans **{ $tournament }**.
ruling-ban = ⚖️ **{ $referee }** a banni { $player } du jeu ici.
ruling-unban = ⚖️ **{ $referee }** laisse { $player } rejouer.
ruling-list = **Décisions sur ce serveur**
ruling-none = Aucune décision n’a été prise ici.

## Settings, preferences and privacy

setup-title = ⚙️ **Paramètres de ce serveur**
setup-every-channel = Les parties peuvent être lancées dans tous les salons.
setup-channels = Les parties peuvent être lancées dans { $channels } et les fils associés.
setup-defaults = Options par défaut d’une partie :
setup-locked = 🔒 Personne ne peut choisir une autre valeur de `shots`.
setup-language = Langue des messages publics : **{ $language }**
setup-daily = L’énigme du jour est publiée dans { $channel }.
setup-no-daily = L’énigme du jour n’est publiée nulle part.
setup-daily-hint = Un message à minuit UTC, qui ne notifie personne. Il s’arrête après une semaine sans joueur. Je dois pouvoir y écrire.
setup-referees = Arbitres : { $role }, et quiconque a **Gérer le serveur**.
setup-no-referees = Arbitres : seulement qui a **Gérer le serveur**.
setup-announcements = Les titres et les décisions sont annoncés dans { $channel }.
setup-no-announcements = Il n’y a pas de salon pour les annonces.
setup-announcements-hint = Je dois pouvoir y écrire.
setup-champion = Qui remporte la saison reçoit { $role }.
setup-no-champion = Le titre de la saison ne donne aucun rôle.
setup-role-not-passed = ⚠️ Je ne peux pas transmettre le rôle du titre. Il doit exister, et il me faut **Gérer les rôles** et un rôle à moi au-dessus. Relance ensuite `/setup champion`.
setup-export = Voici les parties entre personnes de ce serveur qui ont eu une victoire ({ $count }), les plus récentes d’abord.
setup-export-cut = Voici les parties les plus récentes de ce serveur ({ $count }). Les plus anciennes ne tiennent pas dans un fichier.
setup-no-bans = Personne n’est banni.
setup-bans = Bannissements ({ $count }) : { $players }
setup-season = C’est la saison { $season }.
setup-banned = { $player } ne peut plus jouer : ses parties en cours ici sont abandonnées, et son nom est retiré des classements.
setup-already-banned = { $player } faisait déjà l’objet d’un bannissement.
setup-unbanned = { $player } peut de nouveau jouer et retrouve sa place dans les classements.
setup-not-banned = { $player } ne faisait l’objet d’aucun bannissement.
style-pegs = pions en plastique
style-paper = papier et crayon
style-text = texte
style-of-the-game = comme dans la partie
shots-post = chaque tir reste dans le salon
shots-quiet = une seule carte mise à jour
shots-thread = un fil par partie
language-of-discord = comme dans Discord
machine-translated = Les langues autres que l’anglais sont traduites automatiquement.
preferences-title = ⚙️ **Tes préférences**
preferences-style = Tes grilles : **{ $style }**
preferences-language = Ta langue : **{ $language }**
preferences-notify-auto = Si tu n’es pas là quand c’est ton tour, je te préviens là où tu as joué en dernier.
preferences-notify-channel = Si tu n’es pas là quand c’est ton tour, je te mentionne dans le salon de la partie.
preferences-notify-dm = Si tu n’es pas là quand c’est ton tour, je t’envoie ta grille en MP.
preferences-no-pings = Je ne te préviens jamais.
preferences-challenges = On peut te défier directement.
preferences-no-challenges = Personne ne peut te défier directement.
preferences-confirm = La case choisie attend que tu appuies sur **Feu**.
preferences-no-confirm = Le tir part dès que tu appuies sur une case.
privacy-export = Voici ce que je conserve à ton sujet.
privacy-question = Effacer toutes tes données ? Tes parties en cours seront abandonnées, et tes cotes, ton historique, ton nom et tes préférences disparaîtront pour de bon. Tes adversaires garderont leurs résultats contre une personne anonyme, et tout bannissement sur un serveur sera maintenu.
privacy-deleted = Tes données sont effacées.

## The home page, the panel and the welcome

home =
    ## ⚓ Bataille navale
    Cache ta flotte, et coule celle d’en face avant.
home-waiting = **On t’attend**
home-pick-friend = Qui veux-tu défier ? Le défi s’affichera ici.
home-challenged = Ton défi est lancé. Il s’affiche dans ce salon.
home-pick-level = À quel niveau l’ordinateur doit-il jouer ?
home-levels = Le cadet joue gentiment, le capitaine bien, et l’amiral de son mieux.
home-in-dms = Ce salon n’est pas fait pour jouer, donc ta partie est dans tes MP. Tu peux aussi la jouer ici.
anyone-title = ⚔️ **Ces défis attendent**
anyone-posted = Ton défi est ouvert à tous ceux qui voient ce salon. Une partie contre l’ordinateur en attendant ?
welcome = Merci de m’avoir ajouté ! Appuie sur un bouton, ou tape `/battleship` dans un salon.
welcome-admins = Admins : `/setup defaults` avec `shots:thread` donne un fil à chaque partie, et `/setup channels` limite les parties à certains salons.

## Help: `help` has at most 1,600 characters, since each command in it grows into a mention. No line
## after the first may start with *, [ or a full stop.

how-to-play =
    ## ⚓ Comment jouer
    Chacun cache une flotte, puis vous tirez à tour de rôle sur celle de l’autre. Coule tous les navires pour gagner.
    1. **Commence.** Défie un ami avec `/challenge`, ou affronte-moi avec `/solo`.
    2. **Place.** Tes navires sont déjà placés, et personne d’autre ne les voit. Déplace-les si tu veux, puis appuie sur **Valider**.
    3. **Tire.** Appuie sur une ligne, puis une colonne. Un navire coule quand toutes ses cases sont touchées.
install = Pour jouer en MP, en groupe ou sur tout serveur, [ajoute-moi à tes applications](<{ $link }>).
how-to-play-picture = Les pions blancs sont des tirs manqués, les rouges des touchés.
help =
    ## ⚓ Commandes
    `/battleship` l’accueil, avec un bouton par façon de jouer
    `/challenge` un ami ou n’importe qui, avec tes règles, `clock` et `bank`
    `/daily` une énigme par jour, avec une série
    `/place` et `/fire` pour taper navires et tirs
    `/fleet` ta grille
    `/games` tes parties en cours
    `/resign` abandonner
    `/leaderboard` et `/stats` bilans
    `/history` parties passées
    `/preferences` langue, mentions et confirmation de chaque tir (`confirm`)
    `/privacy export` et `/privacy delete` tes données
    `/tournament create`, `/referee log` et `/setup show` pour organiser

    👤 **Jouer à la bataille navale**, sous Applications dans le menu d’une personne, la défie.
    Si tu t’absentes, je te préviens là où tu as joué en dernier. **Partie suivante** sur ta grille en ouvre une autre qui t’attend. Dans un salon animé, défie avec `shots:thread`.
    MP fermés ? **Ma flotte**, sur la carte, ne montre ta grille qu’à toi.
    Personne avec qui jouer ? Affronte l’ordinateur avec `/solo` : `cadet`, `captain` ou `admiral`. L’amiral apprend de tes parties terminées où tu caches et où tu cherches, et ne voit jamais la flotte d’une partie en cours.
    Ensuite, appuie sur **Revanche**, revois la partie avec `/replay`, ou mesure ton talent et ta chance avec `/review`, puis appuie sur **Partager**.

## Refusals: each names the cause and says what to do

fault = Un problème est survenu de mon côté. Rien n’est perdu, réessaie dans un instant.
refuse-yourself = Tu ne peux pas te défier toi-même. Choisis quelqu’un d’autre, ou ne mets pas de nom pour affronter qui veut.
refuse-bot = C’est un autre bot, et il ne peut pas accepter de défi. Choisis une personne, ou affronte-moi avec `/solo`.
refuse-servers-only = Cela ne fonctionne que sur un serveur. Essaie dans l’un de ses salons.
refuse-unknown-place = Je ne sais pas qui verrait ma réponse ici, donc je n’ai rien fait. Réessaie, ou essaie en MP avec moi.
refuse-nobody-here = Personne d’autre ne voit cette conversation. Lance ton défi dans une conversation ou un salon en commun, ou affronte-moi avec `/solo`.
refuse-hidden = Ce serveur ne montre mes réponses qu’à toi, donc aucune partie n’a été lancée. Joue en MP, ou demande aux admins de m’ajouter ou d’autoriser **Utiliser des applications externes**.
refuse-read-only = Tu ne peux pas écrire dans ce salon, donc je ne peux pas y publier ton défi. Utilise `/battleship` dans un autre.
refuse-only-in-its-chat = Je ne peux le montrer à ton adversaire que si tu le fais là où se joue la partie : { $channel }
refuse-too-many-games =
    { $most ->
        [one] Tu as déjà { $most } partie ou défi en cours ici, c’est la limite. Termine d’abord ce duel : `/games` l’affiche.
       *[other] Tu as { $most } parties et défis en cours ici, c’est la limite. Termines-en d’abord un : `/games` en donne la liste.
    }
refuse-busy = Je traite encore ta dernière demande. Réessaie quand elle sera terminée.
refuse-too-many-challenges =
    { $most ->
        [one] La limite est de { $most } défi par minute. Réessaie { $when }.
       *[other] La limite est de { $most } défis par minute. Réessaie { $when }.
    }
refuse-challenging = Ton défi à { $player } est encore sans réponse. Patiente, ou retire-le avec **Refuser**.
refuse-challenging-anyone = Ton défi ouvert à tout le monde est encore sans réponse. Patiente, ou retire-le avec **Refuser**.
refuse-challenged-by = { $player } t’a déjà lancé un défi. Réponds-y d’abord : le lien est dans `/games`.
refuse-just-declined = { $player } vient de refuser ton défi. Tu pourras redemander { $when }.
refuse-banned = La bataille navale t’est interdite sur ce serveur. Ses admins peuvent lever ce bannissement.
refuse-unavailable = Impossible de défier { $player } ici. Choisis quelqu’un d’autre, ou ne mets pas de nom pour affronter qui veut.
refuse-not-a-member = { $player } n'est pas sur ce serveur et ne verrait pas le défi. Invite d'abord cette personne, ou nomme quelqu'un d'autre.
refuse-wrong-channel = Impossible de lancer une partie dans ce salon. Va dans { $channels }.
refuse-shots-locked = Ce serveur a fixé l’affichage des tirs : { $shots }. N’indique pas `shots`.
refuse-opponent-gone = Ton adversaire a effacé ses données. Lance une nouvelle partie avec `/challenge`.
refuse-shot-since = Un tir a eu lieu entre-temps : abandonner compte maintenant comme une défaite. Relance `/resign` si tu le veux.
refuse-ban-bot = Un bot ne peut pas être banni. Choisis une personne.
refuse-not-admin = Il faut la permission **Gérer le serveur**. Demande aux admins.
refuse-not-event-manager = Il faut la permission **Gérer les événements**. Demande à la personne qui organise ou aux admins.
refuse-not-referee = C’est réservé aux arbitres : qui a le rôle désigné par `/setup referees`, ou **Gérer le serveur**.
refuse-no-such-season = Cette saison n’a pas commencé. Nous sommes en saison { $season }.
refuse-season-and-period = `season` est déjà une période. Retire cette option, ou `period`.
refuse-recounting = Une invalidation est enregistrée, et je recalcule encore les cotes. Elles seront justes dans une minute.
refuse-void-what = Indique une partie avec `game`, ou quelqu’un avec `player` pour toutes ses parties classées de la saison.
refuse-no-rated-game = Je ne trouve pas cela parmi les parties classées de la saison. Choisis une suggestion, ou vois `/history`.
refuse-not-rated = Cette partie ne compte dans aucun classement : elle est inachevée, non classée ou déjà invalidée.
refuse-past-season = Cette partie est d’une saison passée, et celles-ci ne changent plus.
refuse-no-rated-games = { $player } n’a aucune partie classée cette saison.
refuse-in-no-tournament = { $player } n’est dans aucun tournoi ici, ou n’y est plus en lice.
refuse-in-no-tie = { $player } ne joue aucune partie de tournoi ici, ou celle que tu visais est terminée.
refuse-unusable-role = Ce rôle est à tout le monde, ou seul Discord peut le donner. Choisis-en un autre.
refuse-role-too-powerful = Ce rôle a une permission que tu n’as pas : tu ne peux pas en faire un prix. Choisis-en un autre.
refuse-season-over = Cette saison est déjà terminée. `/setup show` indique la saison en cours.
refuse-tournament-name = Le nom d’un tournoi compte de 1 à { $most } caractères.
refuse-too-many-tournaments = Tu organises ici { $most } tournois en cours, c'est la limite. Termines-en ou annules-en un d'abord : `/games` les liste.
refuse-tournament-started = Ce tournoi a déjà commencé. Guette le prochain.
refuse-tournament-over = Ce tournoi est terminé. Guette le prochain.
refuse-tournament-full = Ce tournoi est complet. Une place se libérera si quelqu’un le quitte.
refuse-too-few-entrants = Il faut au moins deux personnes pour un tournoi. Attends d’autres inscriptions.
refuse-already-entered = Tu participes déjà. **Quitter** te retire de la liste.
refuse-not-entered = Tu ne participes pas, ou plus, à ce tournoi.
refuse-kicked = L’arbitrage t’a retiré de ce tournoi. Guette le prochain.
refuse-only-own-history = Ici, je ne montre que tes propres parties. Pour celles des autres, demande sur un serveur qui m’a ajouté.
refuse-own-challenge = C’est ton propre défi : quelqu’un d’autre doit l’accepter. **Refuser** le retire.
refuse-not-invited = Ce défi s’adresse à { $player }. Lance le tien avec `/challenge`.
refuse-not-your-challenge = Seule la personne qui a lancé ce défi peut le retirer. Laisse-le simplement à quelqu’un d’autre.
refuse-already-accepted = Ce défi a déjà été accepté. Lance une autre partie avec `/challenge`.
refuse-challenge-closed = Ce défi n’est plus ouvert. Lances-en un nouveau avec `/challenge`.
refuse-not-accepted = La partie n’a pas commencé : le défi n’a pas encore été accepté.
refuse-bystander = Tu ne joues pas dans cette partie. Lance la tienne avec `/challenge`.
refuse-no-game = Tu n’as aucune partie en cours. Si tu en avais une, elle est terminée. Lances-en une autre avec `/challenge` ou `/solo`.
refuse-no-such-game = Je ne trouve pas cette partie. Choisis l’une des suggestions, ou consulte `/games`.
refuse-no-next-game = Aucune autre partie ne t’attend pour l’instant. `/games` les liste toutes.
refuse-no-attempt = Tu n’as pas commencé cette énigme. Ouvre celle du jour avec `/daily`.
refuse-out-of-date = Cette grille n’était plus à jour, ton action n’a donc eu aucun effet. Voici la grille actuelle.
refuse-unknown-button = Ce bouton ne fonctionne plus. `/games` affiche tes parties.
refuse-unknown-command = Je ne connais pas cette forme de la commande. Redémarre Discord pour charger la plus récente.
refuse-call-off-offered = Tu as proposé d’annuler la partie. C’est à ton adversaire d’accepter. Pour revenir sur ta proposition, appuie sur **Retirer** sur ta grille.
refuse-no-call-off-offer = Cette proposition ne tient plus. Tu peux faire la tienne avec `/resign`.
refuse-call-off-withdrawn = Tu as déjà retiré une proposition pendant ce tour. Tu pourras en faire une autre après le prochain tir.
refuse-question-spent = Tu as joué depuis cette question, donc cet appui n’a rien fait. Retape la commande si tu la veux encore.
refuse-already-shared = Cela a déjà été partagé dans le salon de la partie. Pour le montrer à nouveau, demande-le là-bas.
refuse-cannot-post = Je ne peux pas publier cela pour toi dans { $channel }. Toi ou moi n’avons pas le droit d’y écrire, ou le salon n’existe plus.
refuse-clock-range = Une limite de temps va de 10 secondes à 7 jours.
refuse-bank-range = Une réserve de temps va de 10 secondes à 7 jours. Sinon, écris `aucune`.
refuse-not-over = Cette partie n’est pas encore terminée. Redemande quand elle le sera.
refuse-no-finished-game = Tu n’as encore terminé aucune partie ici. Joues-en une avec `/challenge` ou `/solo`.
refuse-no-shots = Cette partie s’est terminée avant le premier tir, il n’y a donc rien à montrer.
refuse-no-files = Je n’ai pas le droit de joindre des fichiers dans ce salon. Demande-moi en MP, ou demande aux admins de m’accorder **Joindre des fichiers**.
refuse-rematch-asked = Une revanche a déjà été proposée ou lancée. Le lien est dans `/games`.
refuse-size = Une grille fait de 5 à 26 cases de large.
refuse-ship-count = Une flotte compte de 1 à 15 navires.
refuse-ship-length = Un navire fait de 1 à 5 cases de long.
refuse-too-tight = Cette flotte ne tient pas sur cette grille. Prends une grille plus grande ou moins de navires, ou autorise-les à se toucher.
refuse-salvo-extra-shot = Le mode Salve ne se joue pas avec `extra_shot`. Choisis l’un ou l’autre.
refuse-salvo-full =
    { $due ->
        [one] Ta salve a déjà sa case. Appuie sur **Feu**, ou sur **Défaire** pour en choisir une autre.
       *[other] Ta salve a déjà ses { $due } cases. Appuie sur **Feu**, ou sur **Défaire** pour en choisir une autre.
    }
refuse-already-ready = Ta flotte est déjà prête, et après **Valider**, plus aucun navire ne bouge.
refuse-not-started = La bataille n’a pas commencé : les deux flottes doivent d’abord être prêtes.
refuse-out-of-turn = Ce n’est pas ton tour. Attends que ton adversaire tire.
refuse-over = Cette partie est terminée. Appuie sur son bouton **Revanche** pour rejouer.
refuse-off-board = C’est hors de la grille, qui va de A1 à { $last }.
refuse-already-fired = Tu as déjà tiré là ({ $shot }). Choisis une autre case.
refuse-repeated = { $cell } figure deux fois dans ta salve. N’indique chaque case qu’une fois.
refuse-too-few = Pas assez de cases : cette salve en demande { $due }, et tu en as donné { $called }. Aucun tir n’est parti.
refuse-too-many =
    { $due ->
        [one] Trop de cases : tu n’as qu’un tir à ce tour, et tu en as donné { $called }. Aucun tir n’est parti.
       *[other] Trop de cases : cette salve en demande { $due }, et tu en as donné { $called }. Aucun tir n’est parti.
    }
refuse-wrong-length =
    { $length ->
        [one] Le navire « { $ship } » fait { $length } case. Indique ses deux extrémités, ou une extrémité et une direction.
       *[other] Le navire « { $ship } » fait { $length } cases. Indique ses deux extrémités, ou une extrémité et une direction.
    }
refuse-ship-off-board = Le navire « { $ship } » dépasserait de la grille. Garde-le entièrement à l’intérieur.
refuse-overlap = Les navires « { $one } » et « { $other } » se chevaucheraient. Déplace l’un des deux.
refuse-touch = Les navires « { $one } » et « { $other } » se toucheraient. Ces règles exigent un écart, même aux coins.
refuse-blocked = À cet endroit, le navire « { $ship } » en chevaucherait un autre ou le serrerait de trop près. Déplace d’abord l’autre.
refuse-no-room = Il ne resterait plus de place pour tes autres navires. Essaie d’autres positions.
refuse-no-cell = Écris une case avec la lettre de la ligne et le numéro de la colonne, comme B7.
refuse-not-a-cell = Je ne comprends pas « { $typed } ». Écris une case avec la lettre de la ligne et le numéro de la colonne, comme B7.
refuse-typed-off-board = « { $typed } » est hors de la grille, qui va de A1 à { $last }.
refuse-not-latin = « { $typed } » peut désigner plusieurs lignes. Utilise les lettres latines de la grille.
refuse-run = « { $typed } » peut désigner deux cases ou toute une suite. Indique les cases une par une.
refuse-unknown-ship = « { $typed } » ne fait pas partie de ta flotte. Utilise les noms de ta grille.
refuse-unfinished = « { $typed } » n’est pas une position complète. Écris par exemple `Porte-avions A1-A5` ou `Porte-avions A1 bas`.
refuse-unnamed = « { $typed } » ne précise pas le navire. Écris par exemple `Porte-avions A1 bas`.
refuse-not-lengths = Je ne reconnais pas de flotte dans « { $typed } ». Indique les longueurs des navires, comme `5 4 3 3 2`.
refuse-no-unit = Il manque une unité à « { $typed } », comme dans `30s`, `5 min`, `1h` ou `2 jours`.
refuse-not-a-duration = Je ne reconnais pas de durée dans « { $typed } ». Écris par exemple `30s`, `5 min`, `1h` ou `2 jours`.
refuse-too-long =
    { $limit ->
        [one] C’est trop long. Limite-toi à { $limit } caractère.
       *[other] C’est trop long. Limite-toi à { $limit } caractères.
    }
refuse-diagonal = Un navire ne peut pas être en diagonale. Place-le à l’horizontale ou à la verticale.
refuse-twice = Le navire « { $ship } » apparaît deux fois. N’indique chaque navire qu’une fois.
refuse-no-such-length =
    { $length ->
        [one] { $berth } fait { $length } case, et aucun navire de ta flotte n’a cette longueur.
       *[other] { $berth } fait { $length } cases, et aucun navire de ta flotte n’a cette longueur.
    }
refuse-surplus = { $berth }, c’est un navire de trop : tu as déjà placé { $ships }.
