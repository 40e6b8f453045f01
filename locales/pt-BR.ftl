### Brazilian Portuguese. Machine-translated from en.ftl.

# What the language calls itself. It stays on one line.
language-name = Português (Brasil)

## Words that people may type, between commas. Ship names are understood too, and English always is.

words-right = direita, à direita, a direita, para a direita, para direita, pra direita, dir, horizontal, na horizontal, horizontalmente, deitado
words-left = esquerda, à esquerda, a esquerda, para a esquerda, para esquerda, pra esquerda, esq
words-down = baixo, abaixo, para baixo, pra baixo, vertical, na vertical, verticalmente, em pé
words-up = cima, acima, para cima, pra cima
words-to = a, ao, até, ate, para, pra, até a
words-and = e
words-from = de, do, da, desde
words-seconds = segundo, segundos, seg, segs
words-minutes = minuto, minutos, min, mins
words-hours = hora, horas, hr, hrs, hs
words-days = dia, dias
words-between = entre
words-filler = em, no, na, o, os, meu, meus, minha
words-fire = fogo, atira, atirar, atire, atiro, tiro, tiros, dispara, disparar, dispare, disparo, salva, atacar, ataque, alvo, casa, casas, célula
words-place = posiciona, posicionar, posicione, coloca, colocar, coloque, posição, frota, navio, navios, barco, barcos
words-carrier = porta-avião
words-battleship = couraçado, navio de guerra
words-cruiser = cruzador
words-submarine = submersível
words-destroyer = contratorpedeiro, destroyer
words-patrol-boat = barco de patrulha, barco-patrulha, navio-patrulha, lancha
words-five-cells = encouraçado, couraçado
words-four-cells = navio-tanque, fragata
words-three-cells = fragata, corveta, hidroavião
words-two-cells = cruzador, fragata, corveta, torpedeiro, rebocador
words-one-cell = fragata, torpedeiro, hidroavião

## Commands and their options: at most 100 characters each

command-battleship = Comece aqui: jogue com um amigo, com qualquer pessoa ou com o computador
command-challenge = Desafie alguém para uma Batalha Naval
command-solo = Jogue contra o computador
command-daily = Resolva o enigma do dia
command-replay = Reveja uma partida encerrada
command-review = Veja o que foi habilidade e o que foi sorte em uma partida encerrada
command-place = Posicione um navio ou a frota inteira
command-fire = Atire em uma casa
command-fleet = Veja seu tabuleiro secreto
command-games = Veja suas partidas em aberto
command-resign = Desista de uma partida, proponha anulá-la ou retire seu desafio
command-leaderboard = Veja quem joga melhor neste servidor
command-stats = Veja os resultados de alguém
command-history = Veja as partidas encerradas, com replays e análises
command-tournament = Organize um torneio
command-tournament-create = Abra as inscrições de um torneio
command-referee = Tome uma decisão, se você é da arbitragem
command-referee-void = Tire dos rankings uma partida, ou as de alguém nesta temporada
command-referee-kick = Tire alguém de um torneio
command-referee-award = Dê a alguém o seu confronto atual em um torneio
command-referee-ban = Impeça alguém de jogar aqui e tire essa pessoa dos rankings
command-referee-unban = Deixe alguém voltar a jogar aqui
command-referee-log = Liste as decisões e quem as tomou
command-preferences = Veja ou mude suas preferências
command-privacy = Baixe ou apague seus dados
command-privacy-export = Receba todos os seus dados em um arquivo
command-privacy-delete = Apague todos os seus dados
command-setup = Configure o bot para este servidor
command-setup-show = Veja as configurações deste servidor
command-setup-channels = Escolha onde é possível iniciar partidas
command-setup-defaults = Escolha como é uma partida quando as opções ficam em branco
command-setup-language = Escolha o idioma das mensagens públicas
command-setup-daily = Escolha um canal para uma mensagem diária sobre o enigma
command-setup-ban = Impeça alguém de jogar aqui e tire essa pessoa dos rankings
command-setup-unban = Deixe alguém voltar a jogar aqui
command-setup-new-season = Encerre a temporada, anuncie quem venceu e reinicie as pontuações
command-setup-seasons = Faça as temporadas terminarem sozinhas, a cada mês ou trimestre
command-setup-referees = Indique o cargo que pode usar /referee
command-setup-announcements = Escolha um canal para os títulos e as decisões
command-setup-champion = Escolha um cargo que passa para quem vencer cada temporada
command-setup-export = Baixe os resultados deste servidor em um arquivo CSV
command-setup-panel = Publique um painel para fixar, com botões que iniciam uma partida
command-help = Aprenda a jogar
option-opponent = Contra quem jogar. Deixe em branco e qualquer pessoa pode aceitar
option-level = Como o computador joga: cadet (pega leve), captain (bem) ou admiral (o melhor que pode)
option-replay-game = Qual partida. Se ficar em branco, a sua última
option-review-game = Qual partida. Se ficar em branco, a sua última
option-rated = Se a partida vale para o ranking. Vale, a menos que você diga que não
option-rules = classic, salvo (vários tiros), quick (7×7), russian ou german (navios separados, acerto repete)
option-size = A largura do tabuleiro, de 5 a 26
option-fleet = Os tamanhos dos navios, como 5 4 3 3 2
option-hits = Se um acerto revela qual é o navio (named) ou não (plain)
option-touching = Se os navios podem se encostar
option-extra-shot = Se um acerto dá direito a outro tiro
option-clock = O tempo por jogada: blitz, noite, diário ou um tempo como 2 min
option-bank = Reserva de tempo por pessoa na partida, usada quando o tempo da jogada acaba. Como 5 min, ou nada
option-style = O visual dos tabuleiros: pinos de plástico, lápis e papel ou texto
option-shots = Cada tiro fica no canal (post), um só cartão (quiet) ou um tópico próprio (thread)
option-lock = Se toda partida deve usar o padrão de shots
option-by = O critério do ranking
option-period = Quais partidas contam
option-player = Quem
option-name = O nome do torneio
option-round = Quanto uma partida pode durar, como 30 min. Cada lado tem metade. Em branco, um dia
option-format = knockout (padrão), round_robin (todos contra todos, até 12) ou swiss (ninguém é eliminado)
option-best-of = O máximo de partidas de um confronto
option-starts = A espera até começar sozinho, como 2 horas
option-season = O número de uma temporada passada
option-length = Quando as temporadas terminam: a cada mês, a cada trimestre ou só à mão (manual)
option-role = O cargo. Em branco, você vê o atual e pode desativá-lo
option-referee-void-game = O nome da partida, como Malta 42
option-referee-void-player = De quem são as partidas ranqueadas da temporada. Com game, só aquela
option-language = O idioma, ou auto para seguir o Discord
option-preferences-style = O visual dos seus tabuleiros, ou auto para seguir a partida
option-pings = Se o bot avisa você com uma menção ou uma DM
option-notify = Onde avisar da sua vez: no canal, por DM ou onde você jogou por último (auto)
option-challenges = Se podem desafiar você pelo nome
option-confirm = Se a casa escolhida espera você tocar em Atirar
option-ships = Por exemplo: Porta-aviões A1 direita, Destróier C3-D3
option-at = Uma casa, como B7, ou todas as casas de uma salva
option-game = Qual partida, se você tiver várias: o nome dela ou o do seu oponente

## Ships

ship-carrier = Porta-aviões
ship-battleship = Encouraçado
ship-cruiser = Cruzador
ship-submarine = Submarino
ship-destroyer = Destróier
ship-patrol-boat = Patrulheiro

## Buttons and menus

button-accept = Aceitar
button-decline = Recusar
button-ready = Pronto
button-shuffle = Embaralhar
button-type = Digitar
button-rotate = Girar
button-send-to = Mover para
button-next-ship = Outro navio
button-done = Feito
button-my-fleet = Minha frota
button-next-game = Próxima partida
button-back = Voltar
button-fire = Atirar
button-undo = Desfazer
button-resign = Desistir
button-call-off = Anular
button-withdraw = Retirar
button-never-mind = Deixa pra lá
button-rematch = Revanche
button-replay = Replay
button-review = Análise
button-share = Publicar
button-costliest = Pior tiro: { $name }
button-join = Entrar
button-leave = Sair
button-start = Começar
button-cancel = Cancelar
button-delete = Apagar
button-any-channel = Qualquer canal
button-reset = Redefinir
button-new-season = Nova temporada
button-previous = Anterior
button-next = Próxima
button-play-friend = Com um amigo
button-play-anyone = Qualquer um
button-computer = Computador
button-daily = Enigma do dia
button-rules = Regras
button-unfinished = Pendente
button-turn-off = Desativar
button-void = Invalidar
button-kick = Remover
button-award = Conceder
button-ban = Banir
button-unban = Desbanir
button-standings = Classificação
button-leaderboard = Ranking
button-how-to-play = Como jogar
button-commands = Comandos
button-try = Experimentar
button-post-own = Publicar o meu
menu-ship = Mova um navio…
menu-rows = Linhas { $first } a { $last }
menu-columns = Colunas { $first } a { $last }
menu-channels = Escolha os canais…
menu-channel = Escolha um canal…
menu-choose = Escolha…
menu-game = Escolha uma partida…
menu-friend = Escolha uma pessoa…
# In the menu on a person: at most 32 characters.
menu-play = Jogar Batalha Naval

## Forms: titles and labels of at most 45 characters

form-fleet-title = Posicione seus navios
form-fleet-label = Um navio ou vários
form-fleet-example =
    Porta-aviões A1 direita
    Destróier C3-D3
form-salvo-title = Dispare uma salva
form-shot-title = Dê um tiro
form-salvo-label =
    { $due ->
        [1] Uma casa
       *[other] { $due } casas
    }

## Rules and terms

rules-classic = Clássicas
rules-salvo = Salva
rules-quick = Rápidas
rules-russian = Russas
rules-german = Alemãs
rules-house = Regras da casa
terms-board = { $size }×{ $size } · navios { $lengths }
firing-single = um tiro por turno
firing-again = um tiro extra após um acerto
firing-salvo = um tiro para cada navio seu ainda no mar
hits-named = um acerto revela qual é o navio
hits-plain = um acerto não revela qual é o navio
ships-may-touch = os navios podem se encostar
ships-apart = os navios não podem se encostar, nem pelos cantos
terms-clock = { $time } por jogada
terms-bank = { $time } de reserva
terms-share = Cada lado tem { $time } no total, incluindo o posicionamento.
clock-blitz = blitz
clock-evening = noite
clock-daily = diário
bank-none = nada
time-days =
    { $count ->
        [1] { $count } dia
       *[other] { $count } dias
    }
time-hours =
    { $count ->
        [1] { $count } hora
       *[other] { $count } horas
    }
time-minutes =
    { $count ->
        [1] { $count } minuto
       *[other] { $count } minutos
    }
time-seconds =
    { $count ->
        [1] { $count } segundo
       *[other] { $count } segundos
    }
terms-rated = ranqueada
terms-unrated = amistosa
terms-voided = invalidada
terms-unrated-fleet = amistosa (frota personalizada)
terms-unrated-board = amistosa (tabuleiro pequeno)
terms-unrated-enough = amistosa (vocês já se enfrentaram três vezes hoje)

## The computer

level-cadet = Cadete
level-captain = Capitão
level-admiral = Almirante

## The card

challenge = ⚔️ **{ $host }** desafia { $guest } para uma Batalha Naval!
challenge-anyone = ⚔️ **{ $host }** desafia quem topar para uma Batalha Naval!
challenge-declined = **{ $guest }** recusou o desafio de **{ $host }**.
challenge-withdrawn = O desafio de **{ $host }** foi retirado.
challenge-lapsed = O desafio de **{ $host }** expirou sem resposta.
card-players = ⚓ **{ $host }** contra **{ $guest }**
game-name = Partida { $name }
card-ready = ✅ **{ $name }** está com a frota pronta
card-placing = ⏳ { $player } está posicionando os navios
card-placing-hint = Veja seu tabuleiro na DM ou toque em **Minha frota**.
card-placing-outside = Toque em **Minha frota** para posicionar seus navios. Só você vai vê-los.
card-start = As duas frotas estão no mar. **{ $name }** começa.
thread-name = Batalha Naval
thread-playing = 🧵 Jogue ou assista em { $thread }
thread-played = 🧵 A partida inteira está em { $thread }
closed-dms = 📪 { $player }, não consigo mandar DM para você. Toque em **Minha frota** no cartão da partida: só você verá seu tabuleiro.
shot-miss = { $cell }: água
shot-hit = { $cell }: acertou
shot-hit-named = { $cell }: acertou, { $ship }
shot-sunk = { $cell }: afundou, { $ship }
old-cry = **{ $name }**: “Você afundou meu encouraçado!”
to-fire = 🎯 Vez de { $player } atirar
firing-hint = Toque em uma linha e depois em uma coluna.
deadline = O tempo acaba { $when }.
deadline-before-bank = O tempo de reserva começa { $when }.
deadline-of-bank = ⏱️ **{ $name }** está usando o tempo de reserva, que acaba { $when }.
bank-left = Tempo de reserva: { $banks }
time-left = Tempo total: { $times }
call-off-offer = 🏳️ { $player }, **{ $name }** propõe anular a partida. Toque em **Anular** para aceitar ou continue jogando.
call-off-offered = 🏳️ Você propôs anular a partida. Ela continua até **{ $opponent }** concordar.
afloat = No mar: { $ships }
afloat-and-hit = { $ship } ({ $length }, atingido em { $cells })
salvo-empty =
    { $due ->
        [1] Escolha uma casa e toque em **Atirar**.
       *[other] Escolha { $due } casas e toque em **Atirar**.
    }
salvo-gathered = Mirando em **{ $cells }** ({ $count } de { $due })
salvo-of-one = Mirando em **{ $cell }**. Toque em **Atirar**.
end-sunk = 🏆 { $winner } venceu! { $loser } ficou sem navios.
end-resigned = 🏆 { $winner } venceu! { $loser } desistiu.
end-out-of-time = 🏆 { $winner } venceu! O tempo de { $loser } acabou.
end-called-off = 🏳️ A partida entre { $host } e { $guest } foi anulada e não conta para ninguém.
end-unrated = 🏳️ A partida entre { $host } e { $guest } termina aqui e não muda nenhuma pontuação.
end-late-to-place = O tempo de **{ $name }** acabou durante o posicionamento dos navios.
end-both-late = O tempo dos dois lados acabou durante o posicionamento dos navios.
end-late-to-fire = O tempo de **{ $name }** acabou antes do primeiro tiro.
banner-wins = ★ { $name } venceu ★
summary =
    { $shots ->
        [1] **{ $name }** · um tiro · { $accuracy }% de precisão
       *[other] **{ $name }** · { $shots } tiros · { $accuracy }% de precisão
    }
summary-rating = pontuação **{ $rating }** ({ $gain })
summary-first-rating = primeira pontuação **{ $rating }**
rating-settles = Uma pontuação nova dá saltos grandes e se estabiliza depois de algumas partidas.
score-before = 🔁 Revanche · **{ $host }** { $score } **{ $guest }**
score-now = 🔁 Agora **{ $host }** { $score } **{ $guest }**
rematch-offered = Sua revanche foi proposta em { $channel }. Ela começa quando seu oponente tocar em **Revanche** ou **Aceitar**.
rating-provisional = Uma pontuação com ? é provisória: precisa de mais partidas.
unnamed = Alguém sem nome
done = Feito.

## The private board

board-title = ⚓ Contra **{ $opponent }** em { $channel }
board-title-short = ⚓ Contra **{ $opponent }**
sea-title = Frota de { $name }
board-yours = Sua frota
board-theirs = Frota rival
board-placing = Toque em **Pronto** para zarpar assim, ou mude algo antes.
board-sending = Onde seu **{ $ship }** deve começar? Toque em uma linha e depois em uma coluna.
board-waiting = ✅ Sua frota está pronta. **{ $opponent }** ainda está posicionando os navios.
board-your-turn = 🎯 **Sua vez.**
board-elsewhere = 🎯 **É a sua vez.** Jogue em { $channel }
board-their-turn = ⏳ **{ $opponent }** está mirando.
board-erased = 🏳️ Esta partida acabou porque você apagou seus dados.

## Pictures

alt-sea = { $title }: navios no mar, { $afloat } de { $ships }.
alt-hits = Acertos: { $list }.
alt-afloat = No mar, com seus tamanhos: { $list }.
alt-sunk = Afundados: { $list }.
alt-ships = Navios: { $list }.
alt-misses = Água: { $list }.
alt-puzzle = Um enigma de { $size } por { $size } casas. Os navios não se encostam.
alt-rows = Casas de navio por linha: { $list }.
alt-columns = Por coluna: { $list }.
alt-water = Água: { $list }.
legend-hit = acerto
legend-miss = água
legend-sunk = afundado
legend-latest = último turno
legend-latest-row = linha dele
legend-aim = na mira
legend-selected = sendo movido

## Replays and reviews

replay-title = 🎞️ **{ $host }** contra **{ $guest }**, turno a turno
replay-alt = Uma animação dos turnos da partida, que termina mostrando as duas frotas.
review-title = 🔎 **{ $host }** contra **{ $guest }**
review-skill = Habilidade **{ $percent }%**: { $verdict }
skill-superb = quase nenhum tiro desperdiçado.
skill-good = tiros bem escolhidos, na maioria.
skill-fair = alguns bons tiros e alguns chutes.
skill-poor = muitos tiros no escuro. Tente as áreas abertas e, quando acertar um navio, termine de afundá-lo.
review-luck = Sorte **{ $luck }** (acertos: { $hits }; esperados: { $expected }): { $verdict }
luck-great = o mar foi muito generoso.
luck-good = um pouco de sorte.
luck-even = mais ou menos o que os tiros mereciam.
luck-bad = um pouco de azar.
luck-awful = o mar foi cruel.
review-finest = Melhor tiro: **{ $shot }**, com { $chance }% de chance de acerto.
review-costliest = Pior tiro: **{ $cell }** tinha { $chance }% de chance, enquanto **{ $best }** tinha { $best_chance }%.
review-flawless = Nenhum tiro ficou longe do melhor possível.
review-no-shots = Não atirou.
review-legend = Tiro a tiro: 🟩 ideal · 🟦 bom · 🟨 fraco · 🟥 desperdiçado. Cada um é avaliado pelo que quem atirou sabia na hora.
review-heat-title = { $name }: chances antes de { $cell }
review-heat-alt = Um mapa da chance de acerto em cada casa antes de { $name } atirar em { $cell }. A melhor era { $best }.
outcome-won = vitória
outcome-lost = derrota
outcome-called-off = anulada
shared-by = Publicado por { $name }
shared-in = Publicado em { $channel }.

## The daily puzzle

daily-title = 🧩 **Enigma do dia** · { $date }
daily-rules =
    1. Afunde a frota escondida. Os navios nunca se encostam, nem pelos cantos.
    2. Os números contam as casas de navio de cada linha e coluna. Há acertos dados para começar, e as casas sombreadas são água.
    3. Sua pontuação são os seus erros. Só a lógica basta para achar cada navio.
daily-legend = `X` acerto · `O` erro · `#` afundado · em branco é água
daily-misses =
    { $count ->
        [1] { $count } erro
       *[other] { $count } erros
    }
daily-solved = ✅ **Resolvido**
daily-streak = 🔥 Sequência: { $count }
daily-late = O dia dele já passou, então não conta para o ranking nem para a sequência.
daily-next = O próximo enigma chega { $when }.
daily-shared = 🧩 **{ $name }** resolveu o enigma
daily-post = 🧩 **O enigma de hoje**
daily-server-streak = 🔥 Sequência deste servidor: { $count }
daily-yesterday = **Ontem**
daily-solution = A solução de ontem:

## Lists and questions

games-title =
    { $count ->
        [1] **Sua partida em aberto**
       *[other] **Suas { $count } partidas em aberto**
    }
games-none = Você não tem partidas em aberto. Comece uma com `/battleship`.
games-more = …e mais { $count }.
games-anyone = Qualquer pessoa
status-challenged = desafia você
status-challenging = ainda não aceitou
status-your-placing = posicione seus navios
status-their-placing = está posicionando os navios
status-your-turn = sua vez
status-their-turn = vez de seu oponente
status-out = você está fora
which-game = Você tem várias partidas. De qual está falando?
which-game-after-end = **{ $game }**, sua partida contra **{ $opponent }**, acabou de terminar. Você estava falando de outra?
which-game-chosen = Você escolheu **{ $game }**.
question-dropped = Nada foi alterado.
question-lapsed = Essa pergunta expirou, então nada foi feito. Comece de novo se ainda quiser.
rolled-back = ⏪ Esta partida voltou atrás porque o bot foi restaurado de um backup. Ela continua daqui.
resign-question = Sair da partida contra **{ $opponent }**? **Desistir** conta como derrota. **Anular** não conta para ninguém, mas seu oponente precisa concordar.
resign-tournament = Sair da partida contra **{ $opponent }**? Com **Desistir** você a perde, também no torneio. Para **Anular**, seu oponente precisa concordar.
resign-agree-question = Concordar em anular esta partida?
resign-before-first-shot = Sair da partida contra **{ $opponent }**? Nenhum tiro foi dado, então ela não conta para ninguém.
resign-offered = Você propôs anular a partida. O jogo e o relógio continuam até seu oponente concordar. **Retirar**, no seu tabuleiro, desfaz a proposta.
resign-offer-withdrawn = Você retirou sua proposta. A partida continua.
resign-challenge = **{ $opponent }** ainda não respondeu ao seu desafio. Quer retirá-lo?
resign-challenge-anyone = Ninguém aceitou seu desafio ainda. Quer retirá-lo?
resign-challenge-withdrawn = Você retirou seu desafio.
resign-computer = Sair da partida contra **{ $opponent }**? De todo modo ela não vale pontos.
resign-done = Você desistiu.
resign-called-off = A partida foi anulada.

## Tables, records and seasons

table-title = 🏆 **{ $measure }** · { $period }
table-by-rating = Pontuação
table-by-best-rating = Melhor pontuação
table-by-gain = Pontos ganhos
table-by-wins = Vitórias
table-by-accuracy = Precisão em partidas clássicas
table-by-streak = Maior sequência de vitórias
table-by-daily = Enigmas do dia resolvidos
table-season = temporada { $season }
table-month = últimos 30 dias
table-week = últimos 7 dias
table-all = todos os tempos
table-empty = Ainda não há ninguém neste ranking. Saia na frente com `/challenge`.
table-was-empty = Não houve ninguém neste ranking.
table-unplaced = **Sem lugar**
table-needs = faltam: { $what }
table-more-games =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
table-more-opponents =
    { $count ->
        [one] { $count } oponente novo
       *[other] { $count } oponentes novos
    }
table-record = { $wins } V { $losses } D
table-own-place = **{ $name }**, você está em { $place }º lugar de { $of } ({ $score }).
table-own-needs = **{ $name }**, para ter um lugar, faltam: { $what }.
table-no-place = **{ $name }**, você não tem partida ranqueada neste período.
table-no-accuracy = **{ $name }**, você não atirou em nenhuma partida clássica ranqueada neste período.
table-banned = **{ $name }**, enquanto durar o seu ban aqui, você não aparece em nenhum ranking.
table-no-daily-place = **{ $name }**, resolva um `/daily` aqui para ter seu lugar.
table-provisional = Uma pontuação com ? é provisória: precisa de mais partidas e aparece abaixo das outras.
stats-title = 📊 **{ $name }**
stats-season = Nesta temporada: pontuação **{ $rating }** · { $wins } V { $losses } D
stats-no-games = Nenhuma partida ranqueada nesta temporada.
stats-all = Todas as temporadas: { $wins } V { $losses } D
stats-accuracy = Precisão em partidas clássicas, nesta temporada: { $accuracy }%
stats-accuracy-all = Precisão em partidas clássicas, todas as temporadas: { $accuracy }%
stats-titles = 👑 Títulos ({ $count }): { $list }
stats-cups = 🏆 Taças ({ $count }): { $list }
stats-streak = Sequência de vitórias: { $now } (recorde: { $best })
stats-head-to-head = Confronto direto: **{ $name }** { $wins } – { $losses } **{ $asker }**
stats-scope = Partidas ranqueadas neste servidor. O confronto direto também conta as amistosas e as de conversas.
stats-outside-record = Em conversas: { $wins } V { $losses } D
stats-outside = Partidas em conversas e em servidores que não me adicionaram. São amistosas.
stats-daily =
    🧩 Sequência de enigmas: { $now } (recorde: { $best })
    ✅ Resolvidos: { $solved }
stats-fewest = 🎯 Menos tiros em uma vitória: { $shots }
stats-fewest-classic = 🎯 Em uma partida clássica: { $shots }
stats-graph-title = { $name }: pontuação
stats-graph-alt = Um gráfico da pontuação, partida a partida, de { $first } a { $last }.
history-title = 📜 Partidas encerradas de { $player }
history-empty = { $player } não tem partidas encerradas aqui.
history-won = Venceu **{ $opponent }**
history-lost = Perdeu para **{ $opponent }**
history-called-off = Partida anulada contra **{ $opponent }**
season-question = Encerrar a temporada { $season }? O título é anunciado e todas as pontuações recomeçam. As partidas passadas e os rankings de todos os tempos são mantidos.
season-would-crown = 👑 O título ficaria com **{ $name }**.
season-would-crown-nobody = Ninguém levaria o título: um lugar exige cinco partidas ranqueadas contra três oponentes.
season-ended = 👑 A temporada { $season } acabou, e o título é de { $player }!
season-ended-empty = A temporada { $season } acabou. Ninguém tinha lugar no ranking, então ninguém leva o título.
season-begins = A temporada { $season } começa agora.
season-monthly = As temporadas terminam com cada mês, em UTC. Esta termina { $when }.
season-quarterly = As temporadas terminam com cada trimestre, em UTC. Esta termina { $when }.
season-manual = Uma temporada dura até `/setup new-season` encerrá-la.
season-champion = 👑 Título da temporada { $season }: { $name }

## Tournaments

tournament-knockout = torneio mata-mata
tournament-round-robin = todos contra todos
tournament-swiss = sistema suíço
tournament-best-of = melhor de { $games }
tournament-game-of = partida { $number } de no máximo { $games }
tournament-rule = Cada partida pode durar { $time }. Se ninguém vencer, avança a única pessoa que deixou a frota pronta; senão, quem tiver mais acertos; senão, quem tiver a melhor posição inicial.
tournament-rule-shares = Em uma partida cada lado tem { $time } no total, incluindo o posicionamento, e perde quando esse tempo acaba. Se ninguém aparecer ou ela for anulada, fica com a única pessoa pronta; senão, com quem tiver mais acertos; senão, com a melhor posição inicial.
tournament-level-round-robin = Em caso de empate vale o confronto direto, depois Sonneborn-Berger e depois a posição inicial.
tournament-level-swiss = Em caso de empate valem as vitórias dos oponentes (Buchholz), depois o confronto direto e depois a posição inicial.
tournament-starts = ⏰ Começa sozinho { $when }.
tournament-starting = ⏰ **{ $name }** começa agora. { $players }
tournament-bye-knockout = 🏟️ **{ $name }** · vaga direta na próxima rodada: { $players }
tournament-bye-round-robin = 🏟️ **{ $name }** · folga nesta rodada: { $players }
tournament-bye-swiss = 🏟️ **{ $name }** · folga nesta rodada, que vale uma vitória: { $players }
tournament-walkover = 🏟️ **{ $name }** · vitória sem jogar, pois o oponente está fora: { $players }
tournament-has-bye = 💤 { $name } folga
tournament-winner-of = Quem vencer o { $number }
tournament-won = 🏆 **{ $champion }** venceu **{ $name }**!
tournament-lapses = As inscrições expiram { $when } se o torneio não for iniciado.
tournament-sign-up = Participantes: **{ $count }** de no máximo { $most }
tournament-running =
    { $count ->
        [1] Há uma partida em andamento.
       *[other] Há { $count } partidas em andamento.
    }
tournament-champion = 👑 { $player } venceu o torneio!
tournament-stakes = ⚠️ Esta é uma partida de torneio. Se for anulada agora, fica com **{ $name }**, e o outro lado pode ser eliminado.
tournament-goes-on = 🏟️ No torneio, esta partida fica com **{ $name }**.
tournament-wins-tie = **{ $name }** vence o confronto.
tournament-next-game = A próxima partida do confronto já começou.
tournament-out = **{ $name }** está fora do torneio.
cause-resigned = **{ $name }** desistiu antes do primeiro tiro.
cause-kicked = A arbitragem tirou **{ $name }** do torneio.
cause-awarded = A arbitragem deu o confronto a **{ $name }**.
cause-agreed = Os dois lados concordaram em anular.
cause-round-over = O tempo da rodada acabou.
cause-cancelled = O torneio dela foi cancelado.
cause-got-ready = Só esse lado ficou pronto.
cause-more-hits = Esse lado tinha mais acertos.
cause-better-seed = Havia empate, e esse lado tem a melhor posição inicial.
tournament-leave-question = Sair do torneio? Você desiste da sua partida nele e não pode voltar.
tournament-cancel-question = Cancelar o torneio? As partidas em andamento são anuladas e ninguém vence.
tournament-cancel-sign-up-question = Cancelar este torneio? As inscrições são encerradas de vez.
tournament-cancelled = Este torneio foi cancelado.
tournament-lapsed = Ninguém iniciou este torneio, então as inscrições expiraram.
tournament-too-few = Este torneio foi cancelado porque havia menos de duas inscrições na hora de começar.
tournament-alt = A chave do torneio. { $status }
tournament-pairing = 🏟️ { $name } · { $round }
round-final = Final
round-semi-final = Semifinal
round-quarter-final = Quartas de final
round-of =
    { $players ->
        [16] Oitavas de final
       *[other] Rodada de { $players }
    }
round-number = Rodada { $round } de { $rounds }

## Referees

ruling-which = De qual você está falando?
ruling-beat = { $winner } venceu { $loser }
ruling-ask-void = Invalidar **{ $game }**? As pontuações da temporada serão recalculadas sem ela. Não dá para desfazer.
ruling-ask-void-all = Invalidar todas as partidas ranqueadas de { $player } nesta temporada ({ $record })? Todas as pontuações serão recalculadas sem elas. Não dá para desfazer.
ruling-ask-kick = Tirar { $player } de **{ $tournament }**? A partida do torneio termina sem pontuar, e as outras continuam.
ruling-ask-award = Dar a { $player } o confronto atual em **{ $tournament }**? A partida termina sem pontuar.
ruling-ask-ban = Banir { $player }? As partidas em aberto aqui terminam por desistência, e o nome sai dos rankings.
ruling-ask-unban = Deixar { $player } jogar aqui de novo?
ruling-counted = Invalidação feita. Os rankings agora contam só as outras partidas.
ruling-void = ⚖️ **{ $referee }** invalidou a partida { $game }.
ruling-void-all = ⚖️ **{ $referee }** invalidou as partidas ranqueadas de { $player } na temporada.
ruling-kick = ⚖️ **{ $referee }** tirou { $player } de **{ $tournament }**.
ruling-award = ⚖️ **{ $referee }** deu a { $player } o confronto em **{ $tournament }**.
ruling-ban = ⚖️ **{ $referee }** baniu { $player } do jogo aqui.
ruling-unban = ⚖️ **{ $referee }** deixou { $player } jogar de novo.
ruling-list = **Decisões neste servidor**
ruling-none = Nenhuma decisão foi tomada aqui.

## Settings, preferences and privacy

setup-title = ⚙️ **Configurações deste servidor**
setup-every-channel = É possível iniciar partidas em qualquer canal.
setup-channels = É possível iniciar partidas em { $channels } e em seus tópicos.
setup-defaults = Com as opções em branco, a partida é assim:
setup-locked = 🔒 Ninguém pode escolher outro valor de `shots`.
setup-language = Idioma das mensagens públicas: **{ $language }**
setup-daily = O enigma do dia é publicado em { $channel }.
setup-no-daily = O enigma do dia não é publicado em nenhum canal.
setup-daily-hint = Uma mensagem à meia-noite UTC, que não notifica ninguém. Ela pausa após uma semana sem ninguém jogar. Preciso poder escrever lá.
setup-referees = Arbitragem: { $role } e quem tiver **Gerenciar servidor**.
setup-no-referees = Arbitragem: só quem tiver **Gerenciar servidor**.
setup-announcements = Os títulos e as decisões são anunciados em { $channel }.
setup-no-announcements = Não há canal para os anúncios.
setup-announcements-hint = Preciso poder escrever lá.
setup-champion = Quem vencer a temporada recebe { $role }.
setup-no-champion = O título da temporada não dá nenhum cargo.
setup-role-not-passed = ⚠️ Não consigo passar o cargo do título. Ele precisa existir, e eu preciso de **Gerenciar cargos** e de um cargo meu acima dele. Depois use `/setup champion` de novo.
setup-export = Aqui estão as partidas entre pessoas deste servidor que alguém venceu ({ $count }), as mais recentes primeiro.
setup-export-cut = Aqui estão as partidas mais recentes deste servidor ({ $count }). As mais antigas não cabem em um arquivo.
setup-no-bans = Não há banimentos.
setup-bans = Banimentos ({ $count }): { $players }
setup-season = Esta é a temporada { $season }.
setup-banned = { $player } levou ban: suas partidas em aberto aqui terminam por desistência, e seu nome sai dos rankings.
setup-already-banned = { $player } já tinha levado ban.
setup-unbanned = { $player } pode jogar de novo e está de volta aos rankings.
setup-not-banned = { $player } não tinha levado ban.
style-pegs = pinos de plástico
style-paper = lápis e papel
style-text = texto
style-of-the-game = conforme a partida
shots-post = cada tiro fica no canal
shots-quiet = um só cartão que é atualizado
shots-thread = um tópico por partida
language-of-discord = conforme o Discord
machine-translated = Todos os idiomas, exceto o inglês, são traduções automáticas.
preferences-title = ⚙️ **Suas preferências**
preferences-style = Seus tabuleiros: **{ $style }**
preferences-language = Seu idioma: **{ $language }**
preferences-notify-auto = Se você estiver ausente na sua vez, eu aviso onde você jogou por último.
preferences-notify-channel = Se você estiver ausente na sua vez, eu menciono você no canal da partida.
preferences-notify-dm = Se você estiver ausente na sua vez, eu envio seu tabuleiro por DM.
preferences-no-pings = Eu nunca aviso você.
preferences-challenges = Podem desafiar você pelo nome.
preferences-no-challenges = Ninguém pode desafiar você pelo nome.
preferences-confirm = A casa escolhida espera você tocar em **Atirar**.
preferences-no-confirm = Ao tocar em uma casa, você atira na hora.
privacy-export = Aqui está o que eu guardo sobre você.
privacy-question = Apagar todos os seus dados? Você desiste das partidas em aberto, e suas pontuações, histórico, nome e preferências somem para sempre. Seus oponentes mantêm os resultados contra alguém sem nome, e um banimento em servidor continua valendo.
privacy-deleted = Seus dados foram apagados.

## The home page, the panel and the welcome

home =
    ## ⚓ Batalha Naval
    Esconda sua frota e afunde a do oponente primeiro.
home-waiting = **Esperando por você**
home-pick-friend = Quem você quer desafiar? O desafio aparece aqui.
home-challenged = Seu desafio foi feito. Ele aparece neste canal.
home-pick-level = Em que nível o computador deve jogar?
home-levels = O cadete pega leve, o capitão joga bem e o almirante dá o seu melhor.
home-in-dms = Este canal não é para partidas, então a sua está na DM. Você também pode jogar aqui.
anyone-title = ⚔️ **Estes desafios estão esperando**
anyone-posted = Seu desafio está aberto a quem vê este canal. Quer jogar contra o computador enquanto espera?
welcome = Obrigado por me adicionar! Toque em um botão ou digite `/battleship` em qualquer canal.
welcome-admins = Admins: `/setup defaults` com `shots:thread` dá um tópico a cada partida, e `/setup channels` limita as partidas a alguns canais.

## Help: `help` has at most 1,600 characters, since each command in it grows into a mention. No line
## after the first may start with *, [ or a full stop.

how-to-play =
    ## ⚓ Como jogar
    Cada um esconde uma frota e, na sua vez, atira na do outro. Afunde todos os navios para vencer.
    1. **Comece.** Desafie um amigo com `/challenge` ou jogue contra mim com `/solo`.
    2. **Posicione.** Seus navios já vêm posicionados, e só você os vê. Mova-os se quiser e toque em **Pronto**.
    3. **Atire.** Toque em uma linha e depois em uma coluna. Um navio afunda quando todas as suas casas são atingidas.
install = Para jogar em qualquer DM, grupo ou servidor, [adicione-me aos seus apps](<{ $link }>).
how-to-play-picture = Pinos brancos são erros e os vermelhos, acertos.
help =
    ## ⚓ Comandos
    `/battleship` o início, com um botão para cada jeito de jogar
    `/challenge` um amigo ou qualquer pessoa, com suas regras, `clock` e `bank`
    `/daily` um enigma por dia, com sequência
    `/place` e `/fire` para digitar navios e tiros
    `/fleet` seu tabuleiro
    `/games` suas partidas em aberto
    `/resign` desistir
    `/leaderboard` e `/stats` resultados
    `/history` partidas passadas
    `/preferences` idioma, menções e confirmação de cada tiro (`confirm`)
    `/privacy export` e `/privacy delete` seus dados
    `/tournament create`, `/referee log` e `/setup show` para organizadores

    👤 **Jogar Batalha Naval**, em Apps no menu de uma pessoa, a desafia.
    Se você se ausentar, eu aviso da sua vez onde você jogou por último. **Próxima partida** no seu tabuleiro abre outra que está esperando. Em um canal movimentado, desafie com `shots:thread`.
    DM fechada? **Minha frota**, no cartão, mostra seu tabuleiro só para você.
    Sem companhia? Com `/solo` você joga contra o computador: `cadet`, `captain` ou `admiral`. O almirante aprende com suas partidas encerradas onde você esconde e onde procura, e nunca vê uma frota em jogo.
    Depois, toque em **Revanche**, reveja a partida com `/replay` ou analise sua habilidade e sua sorte com `/review` e toque em **Publicar**.

## Refusals: each names the cause and says what to do

fault = Algo deu errado do meu lado. Nada foi perdido; tente de novo daqui a pouco.
refuse-yourself = Você não pode se desafiar. Indique outra pessoa ou deixe o nome em branco para jogar com quem topar.
refuse-bot = Esse é outro bot, e ele não pode aceitar desafios. Indique uma pessoa ou jogue comigo usando `/solo`.
refuse-servers-only = Isso só funciona em um servidor. Tente em um dos canais dele.
refuse-unknown-place = Não sei quem veria minha resposta aqui, então não fiz nada. Tente de novo, ou na DM comigo.
refuse-nobody-here = Ninguém mais vê esta conversa. Desafie a pessoa em uma conversa ou um canal em comum, ou jogue contra mim com `/solo`.
refuse-hidden = Este servidor mostra minhas respostas só para você, então nenhuma partida foi iniciada. Jogue em uma DM, ou peça a um admin que me adicione ou permita **Usar apps externos**.
refuse-read-only = Você não pode escrever neste canal, então não posso publicar seu desafio aqui. Use `/battleship` em outro.
refuse-only-in-its-chat = Só posso mostrar isso ao seu oponente se você fizer onde a partida está: { $channel }
refuse-too-many-games = Você chegou ao limite de partidas e desafios em aberto aqui: { $most }. Termine algum primeiro: a lista está em `/games`.
refuse-busy = Ainda estou cuidando do seu último pedido. Tente de novo quando ele terminar.
refuse-too-many-challenges =
    { $most ->
        [1] O limite é de { $most } desafio por minuto. Tente de novo { $when }.
       *[other] O limite é de { $most } desafios por minuto. Tente de novo { $when }.
    }
refuse-challenging = Você já tem um desafio sem resposta para { $player }. Espere ou retire-o com **Recusar**.
refuse-challenging-anyone = Você já tem um desafio sem resposta aberto a qualquer pessoa. Espere ou retire-o com **Recusar**.
refuse-challenged-by = { $player } já desafiou você. Responda primeiro: o link está em `/games`.
refuse-just-declined = { $player } acabou de recusar seu desafio. Você pode tentar de novo { $when }.
refuse-banned = Você levou ban da Batalha Naval neste servidor. Os admins podem desfazer isso.
refuse-unavailable = Não é possível desafiar { $player } aqui. Indique outra pessoa ou deixe o nome em branco para jogar com quem topar.
refuse-not-a-member = { $player } não está neste servidor e não veria o desafio. Convide essa pessoa antes ou escolha outra.
refuse-wrong-channel = Não é possível iniciar partidas neste canal. Vá para { $channels }.
refuse-shots-locked = Este servidor fixou como os tiros aparecem: { $shots }. Não informe `shots`.
refuse-opponent-gone = Seu oponente apagou os próprios dados. Comece uma nova partida com `/challenge`.
refuse-shot-since = Já houve um tiro, então desistir agora é uma derrota. Use `/resign` de novo se for isso mesmo.
refuse-ban-bot = Não dá para banir um bot. Escolha uma pessoa.
refuse-not-admin = Isso exige a permissão **Gerenciar servidor**. Peça a um admin.
refuse-not-event-manager = Isso exige a permissão **Gerenciar eventos**. Peça a quem organiza ou a um admin.
refuse-not-referee = Isso é para a arbitragem: quem tem o cargo indicado em `/setup referees`, ou **Gerenciar servidor**.
refuse-no-such-season = Essa temporada não começou. Esta é a temporada { $season }.
refuse-season-and-period = `season` já é um período. Tire essa opção ou `period`.
refuse-recounting = Há uma invalidação registrada e ainda estou recalculando as pontuações. Ficam certas em um minuto.
refuse-void-what = Indique uma partida com `game`, ou alguém com `player` para todas as suas partidas ranqueadas da temporada.
refuse-no-rated-game = Não encontro isso entre as partidas ranqueadas da temporada. Escolha uma sugestão ou veja `/history`.
refuse-not-rated = Essa partida não conta em nenhum ranking: não terminou, é amistosa ou já foi invalidada.
refuse-past-season = Essa partida é de uma temporada passada, e essas não mudam mais.
refuse-no-rated-games = { $player } não tem partida ranqueada nesta temporada.
refuse-in-no-tournament = { $player } não está em nenhum torneio aqui, ou já está fora.
refuse-in-no-tie = { $player } não está jogando partida de torneio aqui, ou a que você queria já terminou.
refuse-unusable-role = Esse cargo é de todos, ou só o Discord pode dá-lo. Escolha outro.
refuse-role-too-powerful = Esse cargo tem uma permissão que você não tem, então não pode virar prêmio. Escolha outro.
refuse-season-over = Essa temporada já acabou. `/setup show` mostra qual é a atual.
refuse-tournament-name = O nome de um torneio tem de 1 a { $most } caracteres.
refuse-too-many-tournaments = Você organiza { $most } torneios abertos aqui, que é o limite. Termine ou cancele um antes: `/games` mostra a lista.
refuse-tournament-started = Este torneio já começou. Fique de olho no próximo.
refuse-tournament-over = Este torneio já acabou. Fique de olho no próximo.
refuse-tournament-full = Este torneio está lotado. Abre uma vaga se alguém sair.
refuse-too-few-entrants = Um torneio precisa de pelo menos dois participantes. Espere mais gente entrar.
refuse-already-entered = Você já entrou. **Sair** tira você da lista.
refuse-not-entered = Você não está neste torneio, ou já saiu dele.
refuse-kicked = A arbitragem tirou você deste torneio. Aguarde o próximo.
refuse-only-own-history = Aqui eu só mostro as suas partidas. Peça as de outra pessoa em um servidor que me adicionou.
refuse-own-challenge = Este desafio é seu, então outra pessoa precisa aceitá-lo. Para retirá-lo, use **Recusar**.
refuse-not-invited = Este desafio é para { $player }. Faça o seu com `/challenge`.
refuse-not-your-challenge = Só quem fez este desafio pode retirá-lo. É só deixá-lo para outra pessoa.
refuse-already-accepted = Este desafio já foi aceito. Comece outra partida com `/challenge`.
refuse-challenge-closed = Este desafio não está mais aberto. Faça um novo com `/challenge`.
refuse-not-accepted = A partida não começou: o desafio ainda não foi aceito.
refuse-bystander = Você não está jogando esta partida. Comece a sua com `/challenge`.
refuse-no-game = Você não tem partida em andamento. Se tinha uma, ela acabou. Comece outra com `/challenge` ou `/solo`.
refuse-no-such-game = Não encontrei essa partida. Escolha uma das sugestões ou veja `/games`.
refuse-no-next-game = Nenhuma outra partida espera por você agora. `/games` mostra todas.
refuse-no-attempt = Você não começou esse enigma. Abra o de hoje com `/daily`.
refuse-out-of-date = Aquele tabuleiro estava desatualizado, então seu toque não teve efeito. Aqui está o atual.
refuse-unknown-button = Esse botão não funciona mais. `/games` mostra suas partidas.
refuse-unknown-command = Não conheço essa versão do comando. Reinicie o Discord para carregar a mais recente.
refuse-call-off-offered = Você já propôs anular a partida. Falta seu oponente concordar. **Retirar**, no seu tabuleiro, desfaz a proposta.
refuse-no-call-off-offer = Essa proposta não vale mais. Você pode fazer a sua com `/resign`.
refuse-call-off-withdrawn = Você já retirou uma proposta neste turno. Pode fazer outra depois do próximo tiro.
refuse-question-spent = Você jogou depois dessa pergunta, então este toque não fez nada. Digite o comando de novo se ainda quiser.
refuse-already-shared = Isso já foi publicado no canal da partida. Para mostrar de novo, peça por lá.
refuse-cannot-post = Não posso publicar isso por você em { $channel }. Você ou eu não podemos escrever lá, ou o canal não existe mais.
refuse-clock-range = O limite de tempo vai de 10 segundos a 7 dias.
refuse-bank-range = O tempo de reserva vai de 10 segundos a 7 dias, ou é `nada`.
refuse-not-over = Essa partida ainda não acabou. Peça de novo quando acabar.
refuse-no-finished-game = Você ainda não terminou nenhuma partida aqui. Jogue uma com `/challenge` ou `/solo`.
refuse-no-shots = Essa partida acabou antes do primeiro tiro, então não há nada para mostrar.
refuse-no-files = Não posso anexar arquivos neste canal. Peça na minha DM, ou peça a um admin que me dê a permissão **Anexar arquivos**.
refuse-rematch-asked = Uma revanche já foi proposta ou iniciada. O link está em `/games`.
refuse-size = Um tabuleiro tem de 5 a 26 casas de largura.
refuse-ship-count = Uma frota tem de 1 a 15 navios.
refuse-ship-length = Um navio ocupa de 1 a 5 casas.
refuse-too-tight = Essa frota não cabe nesse tabuleiro. Use um tabuleiro maior ou menos navios, ou deixe que eles se encostem.
refuse-salvo-extra-shot = O modo Salva não pode ser jogado com `extra_shot`. Escolha um ou outro.
refuse-salvo-full = Sua salva já está completa ({ $due }). Toque em **Atirar**, ou em **Desfazer** para escolher outra casa.
refuse-already-ready = Sua frota já está pronta, e depois de **Pronto** nenhum navio se move.
refuse-not-started = A batalha não começou: as duas frotas precisam estar prontas antes.
refuse-out-of-turn = Não é sua vez. Espere seu oponente atirar.
refuse-over = Essa partida acabou. Toque em **Revanche** nela para jogar de novo.
refuse-off-board = Isso fica fora do tabuleiro, que vai de A1 a { $last }.
refuse-already-fired = Você já atirou aí ({ $shot }). Escolha outra casa.
refuse-repeated = { $cell } está duas vezes na sua salva. Indique cada casa uma vez só.
refuse-too-few = Faltam casas: esta salva leva { $due }, e você indicou { $called }. Nenhum tiro foi dado.
refuse-too-many =
    { $due ->
        [1] Casas demais: este turno é de um tiro só, e você indicou { $called }. Nenhum tiro foi dado.
       *[other] Casas demais: esta salva leva { $due }, e você indicou { $called }. Nenhum tiro foi dado.
    }
refuse-wrong-length = { $ship } tem tamanho { $length }. Indique as duas pontas, ou uma ponta e uma direção.
refuse-ship-off-board = { $ship } sairia do tabuleiro. Deixe o navio inteiro dentro dele.
refuse-overlap = { $one } e { $other } ocupariam a mesma casa. Mova um dos dois navios.
refuse-touch = { $one } e { $other } se encostariam. Estas regras exigem um espaço, até nos cantos.
refuse-blocked = { $ship } ficaria em cima ou perto demais de outro navio aí. Mova o outro primeiro.
refuse-no-room = Assim não sobra espaço para seus outros navios. Tente outras posições.
refuse-no-cell = Escreva a casa com a letra da linha e o número da coluna, como B7.
refuse-not-a-cell = Não entendi “{ $typed }”. Escreva a casa com a letra da linha e o número da coluna, como B7.
refuse-typed-off-board = “{ $typed }” fica fora do tabuleiro, que vai de A1 a { $last }.
refuse-not-latin = “{ $typed }” pode indicar mais de uma linha. Use as letras latinas do tabuleiro.
refuse-run = “{ $typed }” pode ser duas casas ou um trecho inteiro. Liste as casas uma por uma.
refuse-unknown-ship = Sua frota não tem “{ $typed }”. Use os nomes do seu tabuleiro.
refuse-unfinished = “{ $typed }” não é uma posição completa. Escreva assim: `Porta-aviões A1-A5` ou `Porta-aviões A1 para baixo`.
refuse-unnamed = “{ $typed }” não diz qual é o navio. Escreva assim: `Porta-aviões A1 para baixo`.
refuse-not-lengths = Não entendi “{ $typed }” como frota. Liste os tamanhos dos navios, como `5 4 3 3 2`.
refuse-no-unit = “{ $typed }” precisa de uma unidade, como em `30s`, `5 min`, `1h` ou `2 dias`.
refuse-not-a-duration = Não entendi “{ $typed }” como tempo. Escreva assim: `30s`, `5 min`, `1h` ou `2 dias`.
refuse-too-long = Ficou longo demais. Máximo de caracteres: { $limit }.
refuse-diagonal = Um navio não pode ficar na diagonal. Coloque-o na horizontal ou na vertical.
refuse-twice = { $ship } aparece duas vezes. Indique cada navio uma vez só.
refuse-no-such-length = { $berth } tem tamanho { $length }, e nenhum navio da sua frota é desse tamanho.
refuse-surplus = { $berth } é um navio a mais: você já posicionou { $ships }.
