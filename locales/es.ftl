### Spanish. Machine-translated from en.ftl.

# What the language calls itself. It stays on one line.
language-name = Español

## Words that people may type, between commas. Ship names are understood too, and English always is.

words-right = derecha, a la derecha, hacia la derecha, der, dcha, horizontal, en horizontal, horizontalmente
words-left = izquierda, a la izquierda, hacia la izquierda, izq, izda
words-down = abajo, hacia abajo, para abajo, vertical, en vertical, verticalmente
words-up = arriba, hacia arriba, para arriba
words-to = a, al, hasta, hacia
words-and = y
words-from = de, del, desde
words-seconds = segundo, segundos, seg, segs
words-minutes = minuto, minutos, min, mins
words-hours = hora, horas, hr, hrs, hs
words-days = día, días, dia, dias
words-between = entre
words-filler = en, sobre, el, la, los, mi, mis
words-fire = fuego, dispara, disparar, disparo, disparos, tira, tirar, tiro, tiros, salva, andanada, ataca, atacar, ataque, objetivo, casilla, casillas, celda
words-place = coloca, colocar, coloco, pon, poner, pongo, ubicar, posición, flota, barco, barcos, nave, naves
words-carrier = portaviones, portaavión, portavión
words-battleship = buque de guerra
words-cruiser = crucero
words-submarine = sumergible
words-destroyer = destructor
words-patrol-boat = patrullera, lancha, lancha patrullera, barco patrulla, barco patrullero, bote patrulla
words-five-cells = buque insignia
words-four-cells = portaaviones, portaviones, buque, fragata
words-three-cells = acorazado, buque, fragata, corbeta
words-two-cells = crucero, fragata, corbeta, dragaminas, torpedero
words-one-cell = fragata, dragaminas, torpedero

## Commands and their options: at most 100 characters each

command-battleship = Empieza aquí: juega con un amigo, con cualquiera o con la computadora
command-challenge = Reta a alguien a Batalla Naval
command-solo = Juega contra la computadora
command-daily = Resuelve el acertijo del día
command-replay = Vuelve a ver una partida terminada
command-review = Mira cuánta habilidad y cuánta suerte hubo en una partida terminada
command-place = Coloca un barco o toda tu flota
command-fire = Dispara a una casilla
command-fleet = Mira tu tablero privado
command-games = Mira tus partidas abiertas
command-resign = Ríndete, propón anular la partida o retira tu reto
command-leaderboard = Mira quiénes juegan mejor en este servidor
command-stats = Mira los resultados de alguien
command-history = Mira las partidas terminadas, con sus repeticiones y análisis
command-tournament = Organiza un torneo
command-tournament-create = Abre la inscripción a un torneo
command-referee = Toma una decisión, si eres árbitro
command-referee-void = Quita de las clasificaciones una partida, o las de alguien en esta temporada
command-referee-kick = Saca a alguien de un torneo
command-referee-award = Da a alguien su enfrentamiento actual de un torneo
command-referee-ban = Impide que alguien juegue aquí y quita su nombre de las clasificaciones
command-referee-unban = Permite que alguien vuelva a jugar aquí
command-referee-log = Muestra las decisiones y quién las tomó
command-preferences = Mira o cambia tus preferencias
command-privacy = Obtén o borra tus datos
command-privacy-export = Obtén todos tus datos en un archivo
command-privacy-delete = Borra todos tus datos
command-setup = Configura el bot para este servidor
command-setup-show = Mira los ajustes de este servidor
command-setup-channels = Elige dónde se pueden iniciar partidas
command-setup-defaults = Elige cómo es una partida cuando no se indican opciones
command-setup-language = Elige el idioma de los mensajes públicos
command-setup-daily = Elige un canal para un mensaje diario sobre el acertijo
command-setup-ban = Impide que alguien juegue aquí y quita su nombre de las clasificaciones
command-setup-unban = Permite que alguien vuelva a jugar aquí
command-setup-new-season = Termina la temporada, anuncia quién la ganó y reinicia las puntuaciones
command-setup-seasons = Haz que las temporadas terminen solas, cada mes o cada trimestre
command-setup-referees = Indica el rol que puede usar /referee
command-setup-announcements = Elige un canal para los títulos y las decisiones
command-setup-champion = Elige un rol que pasa a quien gane cada temporada
command-setup-export = Obtén los resultados de este servidor en un archivo CSV
command-setup-panel = Publica un panel para fijar, con botones que inician una partida
command-help = Aprende a jugar
option-opponent = Contra quién jugar. Si lo omites, cualquiera puede aceptar
option-level = Cómo juega la computadora: cadet (suave), captain (bien) o admiral (lo mejor que puede)
option-replay-game = Qué partida. Si lo omites, la última que jugaste
option-review-game = Qué partida. Si lo omites, la última que jugaste
option-rated = Si la partida cuenta para la clasificación. Cuenta, salvo que digas que no
option-rules = classic, salvo (varios tiros), quick (7×7), russian o german (barcos separados, repites al acertar)
option-size = El ancho del tablero, de 5 a 26
option-fleet = El largo de los barcos, como 5 4 3 3 2
option-hits = Si un impacto revela qué barco es (named) o no (plain)
option-touching = Si los barcos pueden tocarse
option-extra-shot = Si acertar da otro disparo
option-clock = El tiempo por jugada: blitz, tarde, diario o un tiempo como 2 min
option-bank = Reserva de tiempo por persona y partida, para cuando se agota el de la jugada. Como 5 min, o nada
option-style = El aspecto de los tableros: clavijas de plástico, lápiz y papel, o texto
option-shots = Cada disparo queda en el canal (post), una sola tarjeta (quiet) o un hilo propio (thread)
option-lock = Si todas las partidas deben usar el valor predeterminado de shots
option-by = Con qué criterio ordenar
option-period = Qué partidas cuentan
option-player = Quién
option-name = El nombre del torneo
option-round = Cuánto puede durar una partida, como 30 min. Cada lado tiene la mitad. Si lo omites, un día
option-format = knockout (por defecto), round_robin (todos contra todos, hasta 12) o swiss (sin eliminados)
option-best-of = El máximo de partidas de un enfrentamiento
option-starts = La espera hasta que empiece solo, como 2 horas
option-season = El número de una temporada pasada
option-length = Cuándo terminan las temporadas: cada mes, cada trimestre o solo a mano (manual)
option-role = El rol. Si lo omites, ves el actual y puedes desactivarlo
option-referee-void-game = El nombre de la partida, como Malta 42
option-referee-void-player = De quién son las partidas puntuables de la temporada. Con game, solo esa
option-language = El idioma, o auto para usar el de Discord
option-preferences-style = El aspecto de tus tableros, o auto para usar el de la partida
option-pings = Si el bot te avisa con una mención o un MD
option-notify = Dónde te aviso de tu turno: en el canal, por MD o donde jugaste por última vez (auto)
option-challenges = Si te pueden retar por tu nombre
option-confirm = Si la casilla que tocas espera a que toques Disparar
option-ships = Por ejemplo: Portaaviones A1 derecha, Destructor C3-D3
option-at = Una casilla, como B7, o todas las casillas de una salva
option-game = Qué partida, si tienes varias: su nombre o el de tu rival

## Ships

ship-carrier = Portaaviones
ship-battleship = Acorazado
ship-cruiser = Crucero
ship-submarine = Submarino
ship-destroyer = Destructor
ship-patrol-boat = Patrullero

## Buttons and menus

button-accept = Aceptar
button-decline = Rechazar
button-ready = Listo
button-shuffle = Mezclar
button-type = Escribir
button-rotate = Girar
button-send-to = Mover a
button-next-ship = Otro barco
button-done = Hecho
button-my-fleet = Mi flota
button-next-game = Siguiente partida
button-back = Volver
button-fire = Disparar
button-undo = Deshacer
button-resign = Rendirse
button-call-off = Anular
button-withdraw = Retirar
button-never-mind = Mejor no
button-rematch = Revancha
button-replay = Repetición
button-review = Análisis
button-share = Compartir
button-costliest = Peor tiro: { $name }
button-join = Unirse
button-leave = Salir
button-start = Empezar
button-cancel = Cancelar
button-delete = Borrar
button-any-channel = Cualquier canal
button-reset = Restablecer
button-new-season = Nueva temporada
button-previous = Anterior
button-next = Siguiente
button-play-friend = Con un amigo
button-play-anyone = Con cualquiera
button-computer = Computadora
button-daily = Acertijo
button-rules = Reglas
button-unfinished = Pendiente
button-turn-off = Desactivar
button-void = Invalidar
button-kick = Expulsar
button-award = Conceder
button-ban = Vetar
button-unban = Quitar veto
button-standings = Posiciones
button-leaderboard = Clasificación
button-how-to-play = Cómo jugar
button-commands = Comandos
button-try = Probar
button-post-own = Publicar el mío
menu-ship = Mueve un barco…
menu-rows = Filas { $first } a { $last }
menu-columns = Columnas { $first } a { $last }
menu-channels = Elige canales…
menu-channel = Elige un canal…
menu-choose = Elige…
menu-game = Elige una partida…
menu-friend = Elige a una persona…
# In the menu on a person: at most 32 characters.
menu-play = Jugar a Batalla Naval

## Forms: titles and labels of at most 45 characters

form-fleet-title = Coloca tus barcos
form-fleet-label = Un barco o varios
form-fleet-example =
    Portaaviones A1 derecha
    Destructor C3-D3
form-salvo-title = Dispara una salva
form-shot-title = Haz un disparo
form-salvo-label =
    { $due ->
        [one] Una casilla
       *[other] { $due } casillas
    }

## Rules and terms

rules-classic = Clásicas
rules-salvo = Salva
rules-quick = Rápidas
rules-russian = Rusas
rules-german = Alemanas
rules-house = Reglas de la casa
terms-board = { $size }×{ $size } · barcos { $lengths }
firing-single = un disparo por turno
firing-again = un disparo extra al acertar
firing-salvo = un disparo por cada barco tuyo a flote
hits-named = un impacto revela qué barco es
hits-plain = un impacto no revela qué barco es
ships-may-touch = los barcos pueden tocarse
ships-apart = los barcos no pueden tocarse, ni por las esquinas
terms-clock = { $time } por jugada
terms-bank = { $time } de reserva
terms-share = Cada lado tiene { $time } en total, incluida la colocación.
clock-blitz = blitz
clock-evening = tarde
clock-daily = diario
bank-none = nada
time-days =
    { $count ->
        [one] { $count } día
       *[other] { $count } días
    }
time-hours =
    { $count ->
        [one] { $count } hora
       *[other] { $count } horas
    }
time-minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
time-seconds =
    { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }
terms-rated = puntuable
terms-unrated = amistosa
terms-voided = invalidada
terms-unrated-fleet = amistosa (flota personalizada)
terms-unrated-board = amistosa (tablero pequeño)
terms-unrated-enough = amistosa (hoy ya se enfrentaron tres veces)

## The computer

level-cadet = Cadete
level-captain = Capitán
level-admiral = Almirante

## The card

challenge = ⚔️ ¡**{ $host }** reta a { $guest } a Batalla Naval!
challenge-anyone = ⚔️ ¡**{ $host }** reta a quien se atreva a Batalla Naval!
challenge-declined = **{ $guest }** rechazó el reto de **{ $host }**.
challenge-withdrawn = Se retiró el reto de **{ $host }**.
challenge-lapsed = El reto de **{ $host }** caducó sin respuesta.
card-players = ⚓ **{ $host }** contra **{ $guest }**
game-name = Partida { $name }
card-ready = ✅ **{ $name }** ya tiene su flota lista
card-placing = ⏳ { $player } está colocando sus barcos
card-placing-hint = Busca tu tablero en tus MD o toca **Mi flota**.
card-placing-outside = Toca **Mi flota** para colocar tus barcos. Solo tú los verás.
card-start = Las dos flotas están en el mar. Empieza **{ $name }**.
thread-name = Batalla Naval
thread-playing = 🧵 Juega o mira en { $thread }
thread-played = 🧵 La partida completa está en { $thread }
closed-dms = 📪 { $player }, no puedo enviarte MD. Toca **Mi flota** en la tarjeta de la partida: solo tú verás tu tablero.
shot-miss = { $cell }: agua
shot-hit = { $cell }: tocado
shot-hit-named = { $cell }: tocado, { $ship }
shot-sunk = { $cell }: hundido, { $ship }
old-cry = **{ $name }**: “¡Hundiste mi acorazado!”
to-fire = 🎯 Dispara { $player }
firing-hint = Toca una fila y luego una columna.
deadline = El tiempo se acaba { $when }.
deadline-before-bank = El tiempo de reserva empieza { $when }.
deadline-of-bank = ⏱️ **{ $name }** está usando su tiempo de reserva, que se acaba { $when }.
bank-left = Tiempo de reserva: { $banks }
time-left = Tiempo total: { $times }
call-off-offer = 🏳️ { $player }, **{ $name }** propone anular la partida. Toca **Anular** para aceptar, o sigue jugando.
call-off-offered = 🏳️ Propusiste anular la partida. El juego sigue hasta que **{ $opponent }** acepte.
afloat = A flote: { $ships }
afloat-and-hit = { $ship } ({ $length }, tocado en { $cells })
salvo-empty =
    { $due ->
        [one] Elige una casilla y toca **Disparar**.
       *[other] Elige { $due } casillas y toca **Disparar**.
    }
salvo-gathered = Apuntando a **{ $cells }** ({ $count } de { $due })
salvo-of-one = Apuntando a **{ $cell }**. Toca **Disparar**.
end-sunk = 🏆 ¡Gana { $winner }! { $loser } se quedó sin barcos.
end-resigned = 🏆 ¡Gana { $winner }! { $loser } se rindió.
end-out-of-time = 🏆 ¡Gana { $winner }! { $loser } se quedó sin tiempo.
end-called-off = 🏳️ La partida de { $host } contra { $guest } queda anulada y no cuenta para nadie.
end-unrated = 🏳️ La partida de { $host } contra { $guest } termina aquí y no cambia ninguna puntuación.
end-late-to-place = **{ $name }** se quedó sin tiempo al colocar sus barcos.
end-both-late = Ambas partes se quedaron sin tiempo al colocar sus barcos.
end-late-to-fire = **{ $name }** se quedó sin tiempo antes del primer disparo.
banner-wins = ★ Gana { $name } ★
summary =
    { $shots ->
        [one] **{ $name }** · un disparo · { $accuracy }% de precisión
       *[other] **{ $name }** · { $shots } disparos · { $accuracy }% de precisión
    }
summary-rating = puntuación **{ $rating }** ({ $gain })
summary-first-rating = primera puntuación **{ $rating }**
rating-settles = Una puntuación nueva da saltos grandes y se estabiliza tras unas partidas.
score-before = 🔁 Revancha · **{ $host }** { $score } **{ $guest }**
score-now = 🔁 Ahora **{ $host }** { $score } **{ $guest }**
rematch-offered = Tu propuesta de revancha está en { $channel }. La partida empieza cuando tu rival toque **Revancha** o **Aceptar**.
rating-provisional = Una puntuación con ? es provisional: necesita más partidas.
unnamed = Alguien sin nombre
done = Hecho.

## The private board

board-title = ⚓ Contra **{ $opponent }** en { $channel }
board-title-short = ⚓ Contra **{ $opponent }**
sea-title = Flota de { $name }
board-yours = Tu flota
board-theirs = Flota rival
board-placing = Toca **Listo** para zarpar así, o haz cambios antes.
board-sending = ¿Dónde debe empezar tu **{ $ship }**? Toca una fila y luego una columna.
board-waiting = ✅ Tu flota está lista. **{ $opponent }** sigue colocando sus barcos.
board-your-turn = 🎯 **Tu turno.**
board-elsewhere = 🎯 **Te toca.** Juega en { $channel }
board-their-turn = ⏳ **{ $opponent }** está apuntando.
board-erased = 🏳️ Esta partida terminó porque borraste tus datos.

## Pictures

alt-sea = { $title }: barcos a flote, { $afloat } de { $ships }.
alt-hits = Impactos: { $list }.
alt-afloat = A flote, con sus longitudes: { $list }.
alt-sunk = Hundidos: { $list }.
alt-ships = Barcos: { $list }.
alt-misses = Agua: { $list }.
alt-puzzle = Un acertijo de { $size } por { $size } casillas. Los barcos no se tocan.
alt-rows = Casillas de barco por fila: { $list }.
alt-columns = Por columna: { $list }.
alt-water = Agua: { $list }.
legend-hit = tocado
legend-miss = agua
legend-sunk = hundido
legend-latest = último turno
legend-latest-row = su fila
legend-aim = en la mira
legend-selected = en movimiento

## Replays and reviews

replay-title = 🎞️ **{ $host }** contra **{ $guest }**, turno a turno
replay-alt = Una animación de los turnos de la partida, que termina mostrando las dos flotas.
review-title = 🔎 **{ $host }** contra **{ $guest }**
review-skill = Habilidad **{ $percent }%**: { $verdict }
skill-superb = casi ningún disparo desperdiciado.
skill-good = disparos bien elegidos en su mayoría.
skill-fair = algunos disparos buenos y otros a ciegas.
skill-poor = muchos disparos poco prometedores. Prueba en las zonas despejadas y, cuando toques un barco, termina de hundirlo.
review-luck = Suerte **{ $luck }** (impactos: { $hits }; esperados: { $expected }): { $verdict }
luck-great = el mar fue muy generoso.
luck-good = algo de buena suerte.
luck-even = más o menos lo que merecían los disparos.
luck-bad = algo de mala suerte.
luck-awful = el mar fue cruel.
review-finest = Mejor tiro: **{ $shot }**, con un { $chance }% de probabilidad de acertar.
review-costliest = Peor tiro: **{ $cell }** tenía un { $chance }% de probabilidad, cuando **{ $best }** tenía un { $best_chance }%.
review-flawless = Ningún disparo quedó lejos del mejor posible.
review-no-shots = No disparó.
review-legend = Tiro a tiro: 🟩 óptimo · 🟦 bueno · 🟨 flojo · 🟥 desperdiciado. Cada uno se juzga por lo que sabía en ese momento quien disparó.
review-heat-title = { $name }: prob. antes de { $cell }
review-heat-alt = Un mapa de la probabilidad de acertar en cada casilla antes de que { $name } disparara a { $cell }. La mejor era { $best }.
outcome-won = victoria
outcome-lost = derrota
outcome-called-off = anulada
shared-by = Compartido por { $name }
shared-in = Compartido en { $channel }.

## The daily puzzle

daily-title = 🧩 **Acertijo del día** · { $date }
daily-rules =
    1. Hunde la flota oculta. Los barcos nunca se tocan, ni por las esquinas.
    2. Los números cuentan las casillas de barco de cada fila y columna. Se dan aciertos para empezar, y las casillas sombreadas son agua.
    3. Tu puntuación son tus fallos. Basta la lógica para hallar cada barco.
daily-legend = `X` tocado · `O` fallo · `#` hundido · un hueco es agua
daily-misses =
    { $count ->
        [one] { $count } fallo
       *[other] { $count } fallos
    }
daily-solved = ✅ **Resuelto**
daily-streak = 🔥 Racha: { $count }
daily-late = Su día ya pasó, así que no cuenta para la clasificación ni para la racha.
daily-next = El próximo acertijo llega { $when }.
daily-shared = 🧩 **{ $name }** resolvió el acertijo
daily-post = 🧩 **El acertijo de hoy**
daily-server-streak = 🔥 Racha de este servidor: { $count }
daily-yesterday = **Ayer**
daily-solution = La solución de ayer:

## Lists and questions

games-title =
    { $count ->
        [one] **Tu partida abierta**
       *[other] **Tus { $count } partidas abiertas**
    }
games-none = No tienes partidas abiertas. Empieza una con `/battleship`.
games-more = …y { $count } más.
games-anyone = Cualquiera
status-challenged = te reta
status-challenging = aún no acepta
status-your-placing = coloca tus barcos
status-their-placing = está colocando sus barcos
status-your-turn = tu turno
status-their-turn = turno de tu rival
status-out = estás fuera
which-game = Tienes varias partidas. ¿A cuál te refieres?
which-game-after-end = **{ $game }**, tu partida contra **{ $opponent }**, acaba de terminar. ¿Te referías a otra?
which-game-chosen = Elegiste **{ $game }**.
question-dropped = No se cambió nada.
question-lapsed = Esa pregunta caducó, así que no se hizo nada. Empieza de nuevo si aún quieres hacerlo.
rolled-back = ⏪ Esta partida ha retrocedido porque el bot se restauró desde una copia de seguridad. Continúa desde aquí.
resign-question = ¿Dejar tu partida contra **{ $opponent }**? **Rendirse** cuenta como derrota. **Anular** no cuenta para nadie, pero tu rival debe aceptar.
resign-tournament = ¿Dejar tu partida contra **{ $opponent }**? Con **Rendirse** la pierdes, también en el torneo. Para **Anular**, tu rival debe aceptar.
resign-agree-question = ¿Aceptar que se anule esta partida?
resign-before-first-shot = ¿Dejar tu partida contra **{ $opponent }**? Aún no hubo disparos, así que no cuenta para nadie.
resign-offered = Propusiste anular la partida. El juego y el reloj siguen hasta que tu rival acepte. Con **Retirar**, en tu tablero, retiras la propuesta.
resign-offer-withdrawn = Retiraste tu propuesta. La partida sigue.
resign-challenge = **{ $opponent }** aún no responde a tu reto. ¿Retirarlo?
resign-challenge-anyone = Nadie ha aceptado tu reto todavía. ¿Retirarlo?
resign-challenge-withdrawn = Retiraste tu reto.
resign-computer = ¿Dejar tu partida contra **{ $opponent }**? De todos modos no puntúa.
resign-done = Te rendiste.
resign-called-off = La partida queda anulada.

## Tables, records and seasons

table-title = 🏆 **{ $measure }** · { $period }
table-by-rating = Puntuación
table-by-best-rating = Mejor puntuación
table-by-gain = Puntos ganados
table-by-wins = Victorias
table-by-accuracy = Precisión en partidas clásicas
table-by-streak = Mejor racha de victorias
table-by-daily = Acertijos del día resueltos
table-season = temporada { $season }
table-month = últimos 30 días
table-week = últimos 7 días
table-all = desde siempre
table-empty = Aún no hay nadie en esta clasificación. Estrénala con `/challenge`.
table-was-empty = No hubo nadie en esta clasificación.
table-unplaced = **Sin puesto**
table-needs = faltan: { $what }
table-more-games =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
table-more-opponents =
    { $count ->
        [one] { $count } rival nuevo
       *[other] { $count } rivales nuevos
    }
table-record = { $wins } V { $losses } D
table-own-place = **{ $name }**, estás en el puesto { $place } de { $of } ({ $score }).
table-own-needs = **{ $name }**, para tener puesto te faltan: { $what }.
table-no-place = **{ $name }**, no tienes partidas puntuables en este periodo.
table-no-accuracy = **{ $name }**, no has disparado en ninguna partida clásica puntuable en este periodo.
table-banned = **{ $name }**, mientras tengas prohibido jugar aquí, no sales en ninguna clasificación.
table-no-daily-place = **{ $name }**, resuelve un `/daily` aquí para tener tu puesto.
table-provisional = Una puntuación con ? es provisional: necesita más partidas y aparece debajo de las demás.
stats-title = 📊 **{ $name }**
stats-season = Esta temporada: puntuación **{ $rating }** · { $wins } V { $losses } D
stats-no-games = Sin partidas puntuables esta temporada.
stats-all = Todas las temporadas: { $wins } V { $losses } D
stats-accuracy = Precisión en partidas clásicas, esta temporada: { $accuracy }%
stats-accuracy-all = Precisión en partidas clásicas, todas las temporadas: { $accuracy }%
stats-titles = 👑 Títulos ({ $count }): { $list }
stats-cups = 🏆 Copas ({ $count }): { $list }
stats-streak = Racha de victorias: { $now } (récord: { $best })
stats-head-to-head = Cara a cara: **{ $name }** { $wins } – { $losses } **{ $asker }**
stats-scope = Partidas puntuables de este servidor. El cara a cara también cuenta las amistosas y las de chats.
stats-outside-record = En chats: { $wins } V { $losses } D
stats-outside = Partidas en chats y en servidores que no me han añadido. Son amistosas.
stats-daily =
    🧩 Racha de acertijos: { $now } (récord: { $best })
    ✅ Resueltos: { $solved }
stats-fewest = 🎯 Menos disparos en una victoria: { $shots }
stats-fewest-classic = 🎯 En una partida clásica: { $shots }
stats-graph-title = { $name }: puntuación
stats-graph-alt = Un gráfico de la puntuación, partida a partida, de { $first } a { $last }.
history-title = 📜 Partidas terminadas de { $player }
history-empty = { $player } no tiene partidas terminadas aquí.
history-won = Victoria contra **{ $opponent }**
history-lost = Derrota contra **{ $opponent }**
history-called-off = Partida anulada contra **{ $opponent }**
season-question = ¿Terminar la temporada { $season }? Se anuncia quién la ganó y se reinician todas las puntuaciones. Se conservan las partidas pasadas y las clasificaciones históricas.
season-would-crown = 👑 El título sería para **{ $name }**.
season-would-crown-nobody = Nadie se llevaría el título: un puesto exige cinco partidas puntuables contra tres rivales.
season-ended = 👑 ¡Terminó la temporada { $season } y { $player } se lleva el título!
season-ended-empty = Terminó la temporada { $season }. Nadie tenía puesto en la clasificación, así que nadie se lleva el título.
season-begins = Empieza la temporada { $season }.
season-monthly = Las temporadas terminan con cada mes, en UTC. Esta termina { $when }.
season-quarterly = Las temporadas terminan con cada trimestre, en UTC. Esta termina { $when }.
season-manual = Una temporada dura hasta que `/setup new-season` la termina.
season-champion = 👑 Título de la temporada { $season }: { $name }

## Tournaments

tournament-knockout = torneo de eliminación directa
tournament-round-robin = todos contra todos
tournament-swiss = sistema suizo
tournament-best-of = al mejor de { $games }
tournament-game-of = partida { $number } de un máximo de { $games }
tournament-rule = Cada partida puede durar { $time }. Si termina sin que nadie gane, avanza la única persona que dejó lista su flota; si no, quien tenga más impactos; y si no, quien tenga mejor posición inicial.
tournament-rule-shares = En una partida cada lado tiene { $time } en total, incluida la colocación, y pierde al agotarlo. Si nadie se presenta o se anula, es para la única persona lista; si no, para quien tenga más impactos; y si no, para la mejor posición inicial.
tournament-level-round-robin = En caso de empate cuenta el resultado directo, luego Sonneborn-Berger y luego la posición inicial.
tournament-level-swiss = En caso de empate cuentan las victorias de los rivales (Buchholz), luego el resultado directo y luego la posición inicial.
tournament-starts = ⏰ Empieza solo { $when }.
tournament-starting = ⏰ **{ $name }** empieza ahora. { $players }
tournament-bye-knockout = 🏟️ **{ $name }** · pase directo a la siguiente ronda: { $players }
tournament-bye-round-robin = 🏟️ **{ $name }** · descanso en esta ronda: { $players }
tournament-bye-swiss = 🏟️ **{ $name }** · descanso en esta ronda, que vale una victoria: { $players }
tournament-walkover = 🏟️ **{ $name }** · victoria sin jugar, porque el rival está fuera: { $players }
tournament-has-bye = 💤 { $name } descansa
tournament-winner-of = Quien gane el { $number }
tournament-won = 🏆 ¡**{ $champion }** gana **{ $name }**!
tournament-lapses = La inscripción caduca { $when } si no se inicia el torneo.
tournament-sign-up = Participantes: **{ $count }** de un máximo de { $most }
tournament-running =
    { $count ->
        [one] Hay una partida en juego.
       *[other] Hay { $count } partidas en juego.
    }
tournament-champion = 👑 ¡{ $player } gana el torneo!
tournament-stakes = ⚠️ Es una partida de torneo. Si se anula ahora, es para **{ $name }**, y el otro lado puede quedar fuera.
tournament-goes-on = 🏟️ En el torneo, esta partida es para **{ $name }**.
tournament-wins-tie = **{ $name }** gana el enfrentamiento.
tournament-next-game = Ha empezado la siguiente partida del enfrentamiento.
tournament-out = **{ $name }** queda fuera del torneo.
cause-resigned = **{ $name }** se rindió antes del primer disparo.
cause-kicked = El arbitraje ha sacado a **{ $name }** del torneo.
cause-awarded = El arbitraje ha dado el enfrentamiento a **{ $name }**.
cause-agreed = Ambos lados acordaron anularla.
cause-round-over = Se acabó el tiempo de la ronda.
cause-cancelled = Su torneo se canceló.
cause-got-ready = Solo ese lado estaba listo.
cause-more-hits = Ese lado tenía más impactos.
cause-better-seed = Había empate, y ese lado tiene mejor posición inicial.
tournament-leave-question = ¿Dejar el torneo? Abandonas tu partida en él y no puedes volver.
tournament-cancel-question = ¿Cancelar el torneo? Las partidas en curso se anulan y nadie lo gana.
tournament-cancel-sign-up-question = ¿Cancelar este torneo? Su inscripción se cierra para siempre.
tournament-cancelled = Este torneo se canceló.
tournament-lapsed = Nadie inició este torneo, así que la inscripción ha caducado.
tournament-too-few = Este torneo se canceló porque había menos de dos inscripciones a la hora de empezar.
tournament-alt = El cuadro del torneo. { $status }
tournament-pairing = 🏟️ { $name } · { $round }
round-final = Final
round-semi-final = Semifinal
round-quarter-final = Cuartos de final
round-of =
    { $players ->
        [16] Octavos de final
       *[other] Ronda de { $players }
    }
round-number = Ronda { $round } de { $rounds }

## Referees

ruling-which = ¿A cuál te refieres?
ruling-beat = { $winner } ganó a { $loser }
ruling-ask-void = ¿Invalidar **{ $game }**? Las puntuaciones de la temporada se calcularán de nuevo sin ella. No se puede deshacer.
ruling-ask-void-all = ¿Invalidar todas las partidas puntuables de { $player } en esta temporada ({ $record })? Todas las puntuaciones se calcularán de nuevo sin ellas. No se puede deshacer.
ruling-ask-kick = ¿Sacar a { $player } de **{ $tournament }**? Su partida del torneo termina sin puntuar, y las demás siguen.
ruling-ask-award = ¿Dar a { $player } su enfrentamiento actual en **{ $tournament }**? La partida termina sin puntuar.
ruling-ask-ban = ¿Vetar a { $player }? Abandona sus partidas abiertas aquí y sale de las clasificaciones.
ruling-ask-unban = ¿Dejar que { $player } vuelva a jugar aquí?
ruling-counted = Invalidación hecha. Las clasificaciones ya solo cuentan las demás partidas.
ruling-void = ⚖️ **{ $referee }** invalidó la partida { $game }.
ruling-void-all = ⚖️ **{ $referee }** invalidó las partidas puntuables de { $player } de la temporada.
ruling-kick = ⚖️ **{ $referee }** sacó a { $player } de **{ $tournament }**.
ruling-award = ⚖️ **{ $referee }** dio a { $player } su enfrentamiento en **{ $tournament }**.
ruling-ban = ⚖️ **{ $referee }** prohibió a { $player } jugar aquí.
ruling-unban = ⚖️ **{ $referee }** dejó que { $player } vuelva a jugar.
ruling-list = **Decisiones en este servidor**
ruling-none = Aquí no se ha tomado ninguna decisión.

## Settings, preferences and privacy

setup-title = ⚙️ **Ajustes de este servidor**
setup-every-channel = Se pueden iniciar partidas en cualquier canal.
setup-channels = Se pueden iniciar partidas en { $channels } y en sus hilos.
setup-defaults = Si no se indican opciones, la partida es así:
setup-locked = 🔒 Nadie puede elegir otro valor de `shots`.
setup-language = Idioma de los mensajes públicos: **{ $language }**
setup-daily = El acertijo del día se publica en { $channel }.
setup-no-daily = El acertijo del día no se publica en ningún canal.
setup-daily-hint = Un mensaje a medianoche UTC, que no avisa a nadie. Se pausa tras una semana en que nadie juegue. Debo poder escribir allí.
setup-referees = Árbitros: { $role } y quien tenga **Gestionar servidor**.
setup-no-referees = Árbitros: solo quien tenga **Gestionar servidor**.
setup-announcements = Los títulos y las decisiones se anuncian en { $channel }.
setup-no-announcements = No hay canal para los anuncios.
setup-announcements-hint = Debo poder escribir allí.
setup-champion = Quien gane la temporada recibe { $role }.
setup-no-champion = El título de la temporada no da ningún rol.
setup-role-not-passed = ⚠️ No puedo pasar el rol del título. Debe existir, y necesito **Gestionar roles** y un rol propio por encima. Después vuelve a usar `/setup champion`.
setup-export = Aquí están las partidas entre personas de este servidor que alguien ganó ({ $count }), primero las más recientes.
setup-export-cut = Aquí están las partidas más recientes de este servidor ({ $count }). Las más antiguas no caben en un archivo.
setup-no-bans = Nadie tiene prohibido jugar.
setup-bans = Con prohibición de jugar ({ $count }): { $players }
setup-season = Esta es la temporada { $season }.
setup-banned = { $player } tiene prohibido jugar: abandona sus partidas abiertas aquí y sale de las clasificaciones.
setup-already-banned = { $player } ya tenía prohibido jugar.
setup-unbanned = { $player } puede jugar de nuevo y vuelve a las clasificaciones.
setup-not-banned = { $player } no tenía prohibido jugar.
style-pegs = clavijas de plástico
style-paper = lápiz y papel
style-text = texto
style-of-the-game = según la partida
shots-post = cada disparo queda en el canal
shots-quiet = una sola tarjeta que se actualiza
shots-thread = un hilo por partida
language-of-discord = según Discord
machine-translated = Todos los idiomas, salvo el inglés, son traducciones automáticas.
preferences-title = ⚙️ **Tus preferencias**
preferences-style = Tus tableros: **{ $style }**
preferences-language = Tu idioma: **{ $language }**
preferences-notify-auto = Si no estás cuando es tu turno, te aviso donde jugaste por última vez.
preferences-notify-channel = Si no estás cuando es tu turno, te menciono en el canal de la partida.
preferences-notify-dm = Si no estás cuando es tu turno, te envío tu tablero por MD.
preferences-no-pings = Nunca te aviso.
preferences-challenges = Te pueden retar por tu nombre.
preferences-no-challenges = Nadie te puede retar por tu nombre.
preferences-confirm = La casilla que tocas espera a que toques **Disparar**.
preferences-no-confirm = Al tocar una casilla, disparas de inmediato.
privacy-export = Esto es lo que guardo sobre ti.
privacy-question = ¿Borrar todos tus datos? Te rindes en tus partidas abiertas, y tus puntuaciones, historial, nombre y preferencias desaparecen para siempre. Tus rivales conservan sus resultados contra alguien sin nombre, y si un servidor te prohibió jugar, la prohibición se mantiene.
privacy-deleted = Tus datos se borraron.

## The home page, the panel and the welcome

home =
    ## ⚓ Batalla Naval
    Esconde tu flota y hunde primero la de tu rival.
home-waiting = **Te esperan**
home-pick-friend = ¿A quién quieres retar? Lo verá aquí.
home-challenged = Tu reto está hecho. Aparece en este canal.
home-pick-level = ¿Qué nivel debe tener la computadora?
home-levels = El cadete juega suave, el capitán bien y el almirante lo mejor que puede.
home-in-dms = Este canal no es para partidas, así que la tuya está en tus MD. También puedes jugarla aquí.
anyone-title = ⚔️ **Estos retos están esperando**
anyone-posted = Tu reto está abierto a quien vea este canal. ¿Juegas contra la computadora mientras esperas?
welcome = ¡Gracias por añadirme! Toca un botón o escribe `/battleship` en cualquier canal.
welcome-admins = Admins: `/setup defaults` con `shots:thread` da un hilo a cada partida, y `/setup channels` limita las partidas a algunos canales.

## Help: `help` has at most 1,600 characters, since each command in it grows into a mention. No line
## after the first may start with *, [ or a full stop.

how-to-play =
    ## ⚓ Cómo jugar
    Cada uno esconde una flota y dispara por turnos a la del otro. Hunde todos los barcos para ganar.
    1. **Empieza.** Reta a un amigo con `/challenge` o juega contra mí con `/solo`.
    2. **Coloca.** Tus barcos ya vienen colocados y solo tú los ves. Muévelos si quieres y toca **Listo**.
    3. **Dispara.** Toca una fila y luego una columna. Un barco se hunde cuando todas sus casillas están tocadas.
install = Para jugar en cualquier MD, grupo o servidor, [añádeme a tus aplicaciones](<{ $link }>).
how-to-play-picture = Las clavijas blancas son fallos y las rojas, impactos.
help =
    ## ⚓ Comandos
    `/battleship` el inicio, con un botón para cada forma de jugar
    `/challenge` a un amigo o a cualquiera, con tus reglas, `clock` y `bank`
    `/daily` un acertijo cada día, con racha
    `/place` y `/fire` para escribir barcos y disparos
    `/fleet` tu tablero
    `/games` tus partidas abiertas
    `/resign` rendirse
    `/leaderboard` y `/stats` resultados
    `/history` partidas pasadas
    `/preferences` idioma, menciones y confirmar cada disparo (`confirm`)
    `/privacy export` y `/privacy delete` tus datos
    `/tournament create`, `/referee log` y `/setup show` para organizadores

    👤 **Jugar a Batalla Naval**, en Aplicaciones del menú de una persona, la reta.
    Si te ausentas, te aviso de tu turno donde jugaste por última vez. **Siguiente partida** en tu tablero abre otra que te espera. En un canal concurrido, reta con `shots:thread`.
    ¿Tienes los MD cerrados? **Mi flota**, en la tarjeta, te muestra tu tablero solo a ti.
    ¿Sin rival? Con `/solo` juegas contra la computadora: `cadet`, `captain` o `admiral`. El almirante aprende de tus partidas terminadas dónde escondes y dónde buscas, y nunca ve una flota en juego.
    Al terminar, toca **Revancha**, vuelve a ver la partida con `/replay`, o analiza tu habilidad y tu suerte con `/review` y toca **Compartir**.

## Refusals: each names the cause and says what to do

fault = Algo falló de mi lado. No se perdió nada; inténtalo de nuevo en un momento.
refuse-yourself = No puedes jugar contra ti. Nombra a otra persona, u omite el nombre para jugar con cualquiera.
refuse-bot = Ese es otro bot y no puede aceptar retos. Nombra a una persona o juega conmigo con `/solo`.
refuse-servers-only = Eso solo funciona en un servidor. Pruébalo en uno de sus canales.
refuse-unknown-place = No sé quién vería mi respuesta aquí, así que no hice nada. Inténtalo otra vez, o por MD conmigo.
refuse-nobody-here = Nadie más ve este chat. Reta a esa persona en un chat o canal en común, o juega contra mí con `/solo`.
refuse-hidden = Este servidor solo te muestra mis respuestas a ti, así que no se inició ninguna partida. Juega por MD, o pide a un admin que me añada o que permita **Usar aplicaciones externas**.
refuse-read-only = No puedes escribir en este canal, así que no puedo publicar aquí tu reto. Usa `/battleship` en otro.
refuse-only-in-its-chat = Solo puedo mostrárselo a tu rival si lo haces donde está la partida: { $channel }
refuse-too-many-games = Llegaste al límite de partidas y retos abiertos aquí: { $most }. Termina alguno primero: los verás en `/games`.
refuse-busy = Todavía estoy con tu última petición. Vuelve a intentarlo cuando termine.
refuse-too-many-challenges =
    { $most ->
        [one] El límite es de { $most } reto por minuto. Inténtalo de nuevo { $when }.
       *[other] El límite es de { $most } retos por minuto. Inténtalo de nuevo { $when }.
    }
refuse-challenging = Ya retaste a { $player } y aún no responde. Espera o retira el reto con **Rechazar**.
refuse-challenging-anyone = Ya tienes un reto abierto a cualquiera y sin respuesta. Espera o retíralo con **Rechazar**.
refuse-challenged-by = { $player } ya te retó. Responde primero: tienes el enlace en `/games`.
refuse-just-declined = { $player } acaba de rechazar tu reto. Puedes volver a intentarlo { $when }.
refuse-banned = Tienes prohibido jugar Batalla Naval en este servidor. Sus admins pueden quitar la prohibición.
refuse-unavailable = No se puede retar a { $player } aquí. Nombra a otra persona, u omite el nombre para jugar con cualquiera.
refuse-not-a-member = { $player } no está en este servidor y no vería el reto. Invita antes a esa persona o elige a otra.
refuse-wrong-channel = No se pueden iniciar partidas en este canal. Ve a { $channels }.
refuse-shots-locked = Este servidor ha fijado cómo se muestran los disparos: { $shots }. Omite `shots`.
refuse-opponent-gone = Tu rival borró sus datos. Empieza una partida nueva con `/challenge`.
refuse-shot-since = Ya se ha disparado, así que rendirse ahora es una derrota. Usa `/resign` otra vez si de verdad quieres.
refuse-ban-bot = No se puede vetar a un bot. Elige a una persona.
refuse-not-admin = Para eso hace falta el permiso **Gestionar servidor**. Pídeselo a un admin.
refuse-not-event-manager = Para eso hace falta el permiso **Gestionar eventos**. Pídeselo a quien organiza o a un admin.
refuse-not-referee = Eso es para árbitros: quien tenga el rol indicado en `/setup referees`, o **Gestionar servidor**.
refuse-no-such-season = Esa temporada no ha empezado. Esta es la temporada { $season }.
refuse-season-and-period = `season` ya es un periodo. Omite esa opción o `period`.
refuse-recounting = Hay una invalidación registrada y aún estoy recalculando las puntuaciones. Estarán bien en un minuto.
refuse-void-what = Indica una partida con `game`, o a alguien con `player` para todas sus partidas puntuables de la temporada.
refuse-no-rated-game = No encuentro eso entre las partidas puntuables de la temporada. Elige una sugerencia o mira `/history`.
refuse-not-rated = Esa partida no cuenta en ninguna clasificación: no ha terminado, es amistosa o ya está invalidada.
refuse-past-season = Esa partida es de una temporada pasada, y esas ya no cambian.
refuse-no-rated-games = { $player } no tiene partidas puntuables esta temporada.
refuse-in-no-tournament = { $player } no está en ningún torneo aquí, o ya quedó fuera.
refuse-in-no-tie = { $player } no juega ahora ninguna partida de torneo aquí, o la que querías ya terminó.
refuse-unusable-role = Ese rol es de todos, o solo Discord puede darlo. Elige otro.
refuse-role-too-powerful = Ese rol tiene un permiso que tú no tienes, así que no puedes darlo de premio. Elige otro.
refuse-season-over = Esa temporada ya terminó. `/setup show` indica cuál es la actual.
refuse-tournament-name = El nombre de un torneo tiene de 1 a { $most } caracteres.
refuse-too-many-tournaments = Organizas aquí { $most } torneos abiertos, que es el límite. Termina o cancela uno primero: `/games` los muestra.
refuse-tournament-started = Este torneo ya empezó. No te pierdas el próximo.
refuse-tournament-over = Este torneo ya terminó. No te pierdas el próximo.
refuse-tournament-full = Este torneo está lleno. Se libera un lugar si alguien sale.
refuse-too-few-entrants = Un torneo necesita al menos dos participantes. Espera a que se unan más.
refuse-already-entered = Ya te uniste. **Salir** te quita de la lista.
refuse-not-entered = No participas en este torneo, o ya quedaste fuera.
refuse-kicked = El arbitraje te ha sacado de este torneo. Espera al próximo.
refuse-only-own-history = Aquí solo muestro tus partidas. Pide las de otra persona en un servidor que me haya añadido.
refuse-own-challenge = Este reto es tuyo, así que debe aceptarlo otra persona. **Rechazar** lo retira.
refuse-not-invited = Este reto es para { $player }. Lanza el tuyo con `/challenge`.
refuse-not-your-challenge = Solo quien lanzó este reto puede retirarlo. Déjalo para otra persona.
refuse-already-accepted = Este reto ya fue aceptado. Empieza otra partida con `/challenge`.
refuse-challenge-closed = Este reto ya no está abierto. Lanza uno nuevo con `/challenge`.
refuse-not-accepted = La partida no ha empezado: aún no se ha aceptado el reto.
refuse-bystander = No juegas en esta partida. Empieza la tuya con `/challenge`.
refuse-no-game = No tienes ninguna partida en curso. Si tenías una, ya terminó. Empieza otra con `/challenge` o `/solo`.
refuse-no-such-game = No encuentro esa partida. Elige una de las sugerencias o mira `/games`.
refuse-no-next-game = Ahora no te espera ninguna otra partida. `/games` las muestra todas.
refuse-no-attempt = No has empezado ese acertijo. Abre el de hoy con `/daily`.
refuse-out-of-date = Ese tablero estaba desactualizado, así que tu toque no tuvo efecto. Aquí tienes el actual.
refuse-unknown-button = Ese botón ya no funciona. `/games` muestra tus partidas.
refuse-unknown-command = No conozco esa versión del comando. Reinicia Discord para cargar la más reciente.
refuse-call-off-offered = Ya propusiste anular la partida. Falta que tu rival acepte. Con **Retirar**, en tu tablero, retiras la propuesta.
refuse-no-call-off-offer = Esa propuesta ya no sigue en pie. Puedes hacer la tuya con `/resign`.
refuse-call-off-withdrawn = Ya retiraste una propuesta en este turno. Puedes hacer otra tras el próximo disparo.
refuse-question-spent = Has jugado desde que se hizo esa pregunta, así que este toque no ha hecho nada. Escribe el comando otra vez si aún lo quieres.
refuse-already-shared = Eso ya se compartió en el canal de la partida. Para mostrarlo otra vez, pídelo allí.
refuse-cannot-post = No puedo publicarlo por ti en { $channel }. Tú o yo no podemos escribir allí, o el canal ya no existe.
refuse-clock-range = El límite de tiempo va de 10 segundos a 7 días.
refuse-bank-range = El tiempo de reserva va de 10 segundos a 7 días, o es `nada`.
refuse-not-over = Esa partida aún no termina. Vuelve a pedirlo cuando acabe.
refuse-no-finished-game = Aún no has terminado ninguna partida aquí. Juega una con `/challenge` o `/solo`.
refuse-no-shots = Esa partida terminó antes del primer disparo, así que no hay nada que mostrar.
refuse-no-files = No puedo adjuntar archivos en este canal. Pídemelo por MD, o pide a un admin que me dé el permiso **Adjuntar archivos**.
refuse-rematch-asked = Ya se propuso o empezó una revancha. Tienes el enlace en `/games`.
refuse-size = Un tablero tiene de 5 a 26 casillas de ancho.
refuse-ship-count = Una flota tiene de 1 a 15 barcos.
refuse-ship-length = Un barco mide de 1 a 5 casillas.
refuse-too-tight = Esa flota no cabe en ese tablero. Usa un tablero más grande o menos barcos, o deja que se toquen.
refuse-salvo-extra-shot = El modo Salva no se puede jugar con `extra_shot`. Elige uno u otro.
refuse-salvo-full = Tu salva ya está completa ({ $due }). Toca **Disparar**, o **Deshacer** para elegir otra casilla.
refuse-already-ready = Tu flota ya está lista, y después de **Listo** ningún barco se mueve.
refuse-not-started = La batalla no ha empezado: antes deben estar listas las dos flotas.
refuse-out-of-turn = No es tu turno. Espera a que dispare tu rival.
refuse-over = Esa partida ya terminó. Toca **Revancha** en ella para jugar otra vez.
refuse-off-board = Eso queda fuera del tablero, que va de A1 a { $last }.
refuse-already-fired = Ya disparaste ahí ({ $shot }). Elige otra casilla.
refuse-repeated = { $cell } está dos veces en tu salva. Indica cada casilla una sola vez.
refuse-too-few = Faltan casillas: esta salva lleva { $due } y diste { $called }. No se disparó nada.
refuse-too-many =
    { $due ->
        [one] Sobran casillas: este turno es de un solo disparo y diste { $called }. No se disparó nada.
       *[other] Sobran casillas: esta salva lleva { $due } y diste { $called }. No se disparó nada.
    }
refuse-wrong-length = { $ship }: su largo es { $length }. Indica sus dos extremos, o un extremo y una dirección.
refuse-ship-off-board = { $ship }: se saldría del tablero. Todo el barco debe quedar dentro.
refuse-overlap = { $one } y { $other } se superpondrían. Mueve uno de los dos barcos.
refuse-touch = { $one } y { $other } se tocarían. Estas reglas exigen dejar espacio, incluso en las esquinas.
refuse-blocked = { $ship }: ahí quedaría encima o demasiado cerca de otro barco. Mueve ese primero.
refuse-no-room = Así no queda espacio para tus otros barcos. Prueba otras posiciones.
refuse-no-cell = Escribe la casilla con la letra de la fila y el número de la columna, como B7.
refuse-not-a-cell = No entiendo “{ $typed }”. Escribe la casilla con la letra de la fila y el número de la columna, como B7.
refuse-typed-off-board = “{ $typed }” queda fuera del tablero, que va de A1 a { $last }.
refuse-not-latin = “{ $typed }” podría ser más de una fila. Usa las letras latinas del tablero.
refuse-run = “{ $typed }” podría ser dos casillas o todo un tramo. Escribe las casillas una por una.
refuse-unknown-ship = En tu flota no hay “{ $typed }”. Usa los nombres de tu tablero.
refuse-unfinished = “{ $typed }” no es una posición completa. Escríbela como `Portaaviones A1-A5` o `Portaaviones A1 abajo`.
refuse-unnamed = “{ $typed }” no dice qué barco es. Escríbelo como `Portaaviones A1 abajo`.
refuse-not-lengths = No entiendo “{ $typed }” como flota. Escribe el largo de los barcos, como `5 4 3 3 2`.
refuse-no-unit = “{ $typed }” necesita una unidad, como en `30s`, `5 min`, `1h` o `2 días`.
refuse-not-a-duration = No entiendo “{ $typed }” como tiempo. Escríbelo como `30s`, `5 min`, `1h` o `2 días`.
refuse-too-long = Es demasiado largo. Máximo de caracteres: { $limit }.
refuse-diagonal = Un barco no puede ir en diagonal. Colócalo en horizontal o en vertical.
refuse-twice = { $ship } aparece dos veces. Nombra cada barco una sola vez.
refuse-no-such-length = { $berth } mide { $length }, y ningún barco de tu flota tiene ese largo.
refuse-surplus = { $berth } es un barco de más: ya colocaste { $ships }.
