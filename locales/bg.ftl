### Bulgarian. Machine-translated from en.ftl.

# What the language calls itself. It stays on one line.
language-name = Български

## Words that people may type, between commas. Ship names are understood too, and English always is.

words-right = надясно, вдясно, дясно, на дясно, хоризонтално, по хоризонтала, хоризонтал, водоравно, хор
words-left = наляво, вляво, ляво, на ляво
words-down = надолу, долу, на долу, вертикално, по вертикала, вертикал, отвесно, верт
words-up = нагоре, горе, на горе
words-to = до, към, чак до
words-and = и
words-from = от
words-seconds = секунда, секунди, секундата, секундите, сек, с
words-minutes = минута, минути, минутата, минутите, мин, м
words-hours = час, часа, часът, часове, часовете, ч
words-days = ден, дни, дена, деня, денят, дните, денонощие, денонощия, дн, д
words-between = между
words-filler = в, на, по, моят, моя, моите, включително
words-fire = огън, стреляй, стрелям, стрелба, изстрел, изстрели, залп, удар, атака, цел, клетка, клетки, поле
words-place = постави, поставям, разположи, разполагане, сложи, позиция, флот, флота, флотилия, кораб, кораби
words-carrier = самолетоносач
words-battleship = линеен кораб, линкор, броненосец
words-cruiser = крайцер
words-submarine = подводна лодка
words-destroyer = ескадрен миноносец, миноносец, есминец
words-patrol-boat = патрулен катер, торпеден катер, патрулен кораб, патрулна лодка
words-five-cells = петпалубен
words-four-cells = четирипалубен, фрегата
words-three-cells = трипалубен, фрегата, корвета
words-two-cells = двупалубен, фрегата, корвета, миночистач
words-one-cell = еднопалубен, фрегата, миночистач

## Commands and their options: at most 100 characters each

command-battleship = Започни оттук: играй с приятел, с когото и да е или с компютъра
command-challenge = Предизвикай някого на морски бой
command-solo = Играй срещу компютъра
command-daily = Реши загадката на деня
command-replay = Гледай отново завършена игра
command-review = Виж колко умение и колко късмет е имало в завършена игра
command-place = Разположи един кораб или целия си флот
command-fire = Стреляй по клетка
command-fleet = Виж тайната си дъска
command-games = Виж текущите си игри
command-resign = Предай се, предложи играта да се анулира или оттегли предизвикателството си
command-leaderboard = Виж най-добрите играчи в този сървър
command-stats = Виж резултатите на играч
command-history = Виж завършените игри с техните повторения и анализи
command-tournament = Организирай турнир
command-tournament-create = Отвори записването за турнир
command-referee = Вземи решение, ако си съдия
command-referee-void = Извади от класациите игра или игрите на играч за този сезон
command-referee-kick = Извади играч от турнир
command-referee-award = Присъди на играч текущия му двубой в турнир
command-referee-ban = Забрани на някого да играе тук и го махни от класациите
command-referee-unban = Позволи на някого отново да играе тук
command-referee-log = Покажи решенията и кой ги е взел
command-preferences = Виж или промени настройките си
command-privacy = Получи или изтрий данните си
command-privacy-export = Получи всичките си данни като файл
command-privacy-delete = Изтрий всичките си данни
command-setup = Настрой бота за този сървър
command-setup-show = Виж настройките на този сървър
command-setup-channels = Избери къде може да се започват игри
command-setup-defaults = Избери каква да е играта, когато не са зададени опции
command-setup-language = Избери езика на публичните съобщения
command-setup-daily = Избери канал за ежедневно съобщение за загадката
command-setup-ban = Забрани на някого да играе тук и го махни от класациите
command-setup-unban = Позволи на някого отново да играе тук
command-setup-new-season = Приключи сезона, обяви шампиона и започни рейтингите отначало
command-setup-seasons = Сезоните да приключват сами, всеки месец или тримесечие
command-setup-referees = Посочи ролята, която може да използва /referee
command-setup-announcements = Избери канал за шампионите и съдийските решения
command-setup-champion = Избери роля, която преминава към шампиона на всеки сезон
command-setup-export = Вземи резултатите на този сървър като CSV файл
command-setup-panel = Публикувай панел за закачане с бутони, които започват игра
command-help = Научи как се играе
option-opponent = Срещу кого да играеш. Ако пропуснеш, всеки може да приеме
option-level = Как играе компютърът: cadet (леко), captain (добре) или admiral (с всички сили)
option-replay-game = Коя игра. Ако пропуснеш, последната ти
option-review-game = Коя игра. Ако пропуснеш, последната ти
option-rated = Дали играта се брои за класацията. Брои се, освен ако не откажеш
option-rules = classic, salvo (залпове), quick (7×7), russian или german (без допир, нов изстрел при попадение)
option-size = Ширината на дъската, от 5 до 26
option-fleet = Дължините на корабите, например 5 4 3 3 2
option-hits = Дали попадението разкрива кой е корабът (named), или не (plain)
option-touching = Дали корабите може да се допират
option-extra-shot = Дали попадението дава още един изстрел
option-clock = Времето за един ход: блиц, вечер, ден или време като 2 мин
option-bank = Резервно време на играч за цялата игра. Тече, щом времето за ход изтече. Например 5 мин или няма
option-style = Видът на дъските: пластмасови пионки, молив и хартия или текст
option-shots = Всеки изстрел остава в канала (post), само една карта (quiet) или нишка за играта (thread)
option-lock = Дали всяка игра трябва да използва стойността по подразбиране за shots
option-by = По какво да е класирането
option-period = Кои игри се броят
option-player = Кой
option-name = Името на турнира
option-round = Колко може да трае игра, например 30 мин. Всеки има половината. Ако пропуснеш, един ден
option-format = knockout (по подразбиране), round_robin (всеки с всеки, до 12) или swiss (без отпадане)
option-best-of = Най-много игри в един двубой
option-starts = След колко време започва сам, например 2 часа
option-season = Номерът на минал сезон
option-length = Кога приключват сезоните: всеки месец, всяко тримесечие или само ръчно (manual)
option-role = Ролята. Ако пропуснеш, виждаш сегашната и можеш да я изключиш
option-referee-void-game = Името на играта, например Malta 42
option-referee-void-player = Чии игри за рейтинг от този сезон. Заедно с game — само тя
option-language = Езикът или auto, за да е като в Discord
option-preferences-style = Видът на твоите дъски или auto, за да е като в играта
option-pings = Дали ботът да те известява със споменаване или лично съобщение
option-notify = Къде да те известявам за хода ти: в канала, на лично или където игра последно (auto)
option-challenges = Дали другите могат да те предизвикват по име
option-confirm = Дали натиснатата клетка да чака бутона Огън
option-ships = Например: Самолетоносач A1 надясно, Разрушител C3-D3
option-at = Клетка, например B7, или всички клетки на залпа
option-game = Коя игра, ако имаш няколко: нейното име или това на противника

## Ships

ship-carrier = Самолетоносач
ship-battleship = Боен кораб
ship-cruiser = Крайцер
ship-submarine = Подводница
ship-destroyer = Разрушител
ship-patrol-boat = Катер

## Buttons and menus

button-accept = Приеми
button-decline = Откажи
button-ready = Готово
button-shuffle = Разбъркай
button-type = Въведи
button-rotate = Завърти
button-send-to = Премести
button-next-ship = Друг кораб
button-done = ОК
button-my-fleet = Моят флот
button-next-game = Следваща игра
button-back = Назад
button-fire = Огън
button-undo = Върни
button-resign = Предай се
button-call-off = Анулирай
button-withdraw = Оттегли
button-never-mind = Остави
button-rematch = Реванш
button-replay = Повторение
button-review = Анализ
button-share = Сподели
button-costliest = { $name }: най-лош ход
button-join = Включи се
button-leave = Напусни
button-start = Започни
button-cancel = Отмени
button-delete = Изтрий
button-any-channel = Всеки канал
button-reset = Нулирай
button-new-season = Нов сезон
button-previous = Предишна
button-next = Следваща
button-play-friend = С приятел
button-play-anyone = С всеки
button-computer = Компютър
button-daily = Загадка
button-rules = Правила
button-unfinished = Започната
button-turn-off = Изключи
button-void = Обезсили
button-kick = Отстрани
button-award = Присъди
button-ban = Забрани
button-unban = Разреши
button-standings = Класиране
button-leaderboard = Класация
button-how-to-play = Как се играе
button-commands = Команди
button-try = Опитай
button-post-own = Публикувай свое
menu-ship = Премести кораб…
menu-rows = Редове от { $first } до { $last }
menu-columns = Колони от { $first } до { $last }
menu-channels = Избери канали…
menu-channel = Избери канал…
menu-choose = Избери…
menu-game = Избери игра…
menu-friend = Избери човек…
# In the menu on a person: at most 32 characters.
menu-play = Играй морски бой

## Forms: titles and labels of at most 45 characters

form-fleet-title = Разположи корабите си
form-fleet-label = Един кораб или няколко
form-fleet-example =
    Самолетоносач A1 надясно
    Разрушител C3-D3
form-salvo-title = Дай залп
form-shot-title = Дай изстрел
form-salvo-label =
    { $due ->
        [one] Една клетка
       *[other] { $due } клетки
    }

## Rules and terms

rules-classic = Класика
rules-salvo = Залп
rules-quick = Бърза игра
rules-russian = Руски правила
rules-german = Немски правила
rules-house = Собствени правила
terms-board = { $size }×{ $size } · кораби { $lengths }
firing-single = по един изстрел на ход
firing-again = още един изстрел след попадение
firing-salvo = по един изстрел за всеки твой оцелял кораб
hits-named = попадението разкрива кой е корабът
hits-plain = попадението не разкрива кой е корабът
ships-may-touch = корабите може да се допират
ships-apart = корабите не може да се допират дори с ъглите си
terms-clock = { $time } на ход
terms-bank = { $time } резерв
terms-share = Всеки има общо { $time }, заедно с подреждането.
clock-blitz = блиц
clock-evening = вечер
clock-daily = ден
bank-none = няма
time-days =
    { $count ->
        [one] { $count } ден
       *[other] { $count } дни
    }
time-hours =
    { $count ->
        [one] { $count } час
       *[other] { $count } часа
    }
time-minutes =
    { $count ->
        [one] { $count } минута
       *[other] { $count } минути
    }
time-seconds =
    { $count ->
        [one] { $count } секунда
       *[other] { $count } секунди
    }
terms-rated = за рейтинг
terms-unrated = без рейтинг
terms-voided = обезсилена
terms-unrated-fleet = без рейтинг (собствен флот)
terms-unrated-board = без рейтинг (малка дъска)
terms-unrated-enough = без рейтинг (днес вече имате три игри помежду си)

## The computer

level-cadet = Кадет
level-captain = Капитан
level-admiral = Адмирал

## The card

challenge = ⚔️ **{ $host }** предизвиква { $guest } на морски бой!
challenge-anyone = ⚔️ **{ $host }** предизвиква всеки желаещ на морски бой!
challenge-declined = **{ $guest }** отказа предизвикателството на **{ $host }**.
challenge-withdrawn = Предизвикателството на **{ $host }** беше оттеглено.
challenge-lapsed = Предизвикателството на **{ $host }** изтече без отговор.
card-players = ⚓ **{ $host }** срещу **{ $guest }**
game-name = Игра { $name }
card-ready = ✅ **{ $name }** е в готовност
card-placing = ⏳ { $player } разполага корабите си
card-placing-hint = Намери дъската си в личните съобщения или натисни **Моят флот**.
card-placing-outside = Натисни **Моят флот**, за да разположиш корабите си. Само ти ще ги виждаш.
card-start = Двата флота са в морето. Започва **{ $name }**.
thread-name = Морски бой
thread-playing = 🧵 Играй или гледай в { $thread }
thread-played = 🧵 Цялата игра е в { $thread }
closed-dms = 📪 { $player }, не мога да ти пращам лични съобщения. Натисни **Моят флот** в картата на играта: само ти ще видиш дъската си.
shot-miss = { $cell }: пропуск
shot-hit = { $cell }: попадение
shot-hit-named = { $cell }: попадение, { $ship }
shot-sunk = { $cell }: потъна { $ship }
old-cry = **{ $name }**: „Ти потопи бойния ми кораб!“
to-fire = 🎯 Стреля { $player }
firing-hint = Натисни ред, после колона.
deadline = Времето изтича { $when }.
deadline-before-bank = Резервното време започва { $when }.
deadline-of-bank = ⏱️ **{ $name }** ползва резервното си време, което изтича { $when }.
bank-left = Резервно време: { $banks }
time-left = Общо време: { $times }
call-off-offer = 🏳️ { $player }, **{ $name }** предлага играта да се анулира. Натисни **Анулирай**, за да приемеш, или продължи да играеш.
call-off-offered = 🏳️ Ти предложи играта да се анулира. Тя продължава, докато **{ $opponent }** не се съгласи.
afloat = Оцелели кораби: { $ships }
afloat-and-hit = { $ship } ({ $length }, с попадение в { $cells })
salvo-empty =
    { $due ->
        [one] Избери една клетка и натисни **Огън**.
       *[other] Избери { $due } клетки и натисни **Огън**.
    }
salvo-gathered = На прицел: **{ $cells }** ({ $count } от { $due })
salvo-of-one = На прицел: **{ $cell }**. Натисни **Огън**.
end-sunk = 🏆 { $winner } печели! { $loser } остана без кораби.
end-resigned = 🏆 { $winner } печели! { $loser } се предаде.
end-out-of-time = 🏆 { $winner } печели! Времето на { $loser } изтече.
end-called-off = 🏳️ Играта между { $host } и { $guest } е анулирана и не се брои за никого.
end-unrated = 🏳️ Играта между { $host } и { $guest } свършва тук и не променя рейтинга.
end-late-to-place = Времето на **{ $name }** изтече при разполагането на корабите.
end-both-late = Времето и на двете страни изтече при разполагането на корабите.
end-late-to-fire = Времето на **{ $name }** изтече преди първия изстрел.
banner-wins = ★ { $name } печели ★
summary =
    { $shots ->
        [one] **{ $name }** · един изстрел · { $accuracy }% точност
       *[other] **{ $name }** · { $shots } изстрела · { $accuracy }% точност
    }
summary-rating = рейтинг **{ $rating }** ({ $gain })
summary-first-rating = първи рейтинг **{ $rating }**
rating-settles = Новият рейтинг се мени с големи стъпки и се установява след няколко игри.
score-before = 🔁 Реванш · **{ $host }** { $score } **{ $guest }**
score-now = 🔁 Сега **{ $host }** { $score } **{ $guest }**
rematch-offered = Предложението ти за реванш е в { $channel }. Играта започва, когато противникът ти натисне **Реванш** или **Приеми**.
rating-provisional = Рейтинг с ? е временен: нужни са още игри.
unnamed = Безименен играч
done = Готово.

## The private board

board-title = ⚓ Срещу **{ $opponent }** в { $channel }
board-title-short = ⚓ Срещу **{ $opponent }**
sea-title = Флотът на { $name }
board-yours = Твоят флот
board-theirs = Чуждият флот
board-placing = Натисни **Готово**, за да отплаваш така, или първо промени подредбата.
board-sending = Откъде да започва **{ $ship }**? Натисни ред, после колона.
board-waiting = ✅ Флотът ти е готов. **{ $opponent }** още разполага корабите си.
board-your-turn = 🎯 **Ти си на ход.**
board-elsewhere = 🎯 **Твой ред е.** Играй в { $channel }
board-their-turn = ⏳ **{ $opponent }** се прицелва.
board-erased = 🏳️ Тази игра приключи, защото изтри данните си.

## Pictures

alt-sea = { $title }. Оцелели кораби: { $afloat } от { $ships }.
alt-hits = Попадения: { $list }.
alt-afloat = Оцелели, с дължините им: { $list }.
alt-sunk = Потопени: { $list }.
alt-ships = Кораби: { $list }.
alt-misses = Пропуски: { $list }.
alt-puzzle = Загадка с { $size } на { $size } полета. Корабите не се допират.
alt-rows = Корабни полета по редове: { $list }.
alt-columns = По колони: { $list }.
alt-water = Вода: { $list }.
legend-hit = попадение
legend-miss = пропуск
legend-sunk = потопен
legend-latest = последен ход
legend-latest-row = неговият ред
legend-aim = на прицел
legend-selected = мести се

## Replays and reviews

replay-title = 🎞️ **{ $host }** срещу **{ $guest }**, ход по ход
replay-alt = Анимация на ходовете в играта, която накрая показва двата флота.
review-title = 🔎 **{ $host }** срещу **{ $guest }**
review-skill = Умение **{ $percent }%**: { $verdict }
skill-superb = почти без пропилян изстрел.
skill-good = предимно добре подбрани изстрели.
skill-fair = някои изстрели са добри, други са наслуки.
skill-poor = много изстрели с малък шанс. Цели се в откритите води и щом улучиш кораб, го довърши.
review-luck = Късмет **{ $luck }** (попадения: { $hits }, очаквани: { $expected }): { $verdict }
luck-great = морето беше много щедро.
luck-good = малко късмет в повече.
luck-even = горе-долу колкото заслужаваха изстрелите.
luck-bad = малко лош късмет.
luck-awful = морето беше жестоко.
review-finest = Най-добър ход: **{ $shot }**, с { $chance }% шанс за попадение.
review-costliest = Най-лош ход: **{ $cell }** имаше { $chance }% шанс, а **{ $best }** имаше { $best_chance }%.
review-flawless = Нито един изстрел не беше далеч от най-добрия.
review-no-shots = Без нито един изстрел.
review-legend = Изстрел по изстрел: 🟩 най-добър · 🟦 добър · 🟨 слаб · 🟥 пропилян. Всеки се оценява според известното на играча в онзи момент.
review-heat-title = { $name }: шансове преди { $cell }
review-heat-alt = Карта на шанса за попадение във всяка клетка, преди { $name } да стреля по { $cell }. Най-добрата беше { $best }.
outcome-won = победа
outcome-lost = загуба
outcome-called-off = анулирана
shared-by = Споделено от { $name }
shared-in = Споделено в { $channel }.

## The daily puzzle

daily-title = 🧩 **Загадка на деня** · { $date }
daily-rules =
    1. Потопи скрития флот. Корабите не се допират дори с ъглите си.
    2. Числата броят корабните полета във всеки ред и колона. За начало са дадени попадения, а затъмнените полета са вода.
    3. Броят се пропуските. Всеки кораб се намира само с логика.
daily-legend = `X` попадение · `O` пропуск · `#` потопен · празното е вода
daily-misses =
    { $count ->
        [one] { $count } пропуск
       *[other] { $count } пропуска
    }
daily-solved = ✅ **Решена**
daily-streak = 🔥 Серия: { $count }
daily-late = Денят ѝ отмина, затова не се брои за класация или серия.
daily-next = Следващата загадка идва { $when }.
daily-shared = 🧩 **{ $name }** реши загадката
daily-post = 🧩 **Днешната загадка**
daily-server-streak = 🔥 Серия на този сървър: { $count }
daily-yesterday = **Вчера**
daily-solution = Вчерашното решение:

## Lists and questions

games-title =
    { $count ->
        [one] **Текущата ти игра**
       *[other] **Твоите { $count } текущи игри**
    }
games-none = Нямаш текущи игри. Започни нова с `/battleship`.
games-more = …и още { $count }.
games-anyone = Всеки желаещ
status-challenged = те предизвиква
status-challenging = още няма отговор
status-your-placing = разположи корабите си
status-their-placing = разполага корабите си
status-your-turn = ти си на ход
status-their-turn = противникът е на ход
status-out = ти отпадна
which-game = Имаш няколко игри. Коя имаш предвид?
which-game-after-end = **{ $game }**, играта ти срещу **{ $opponent }**, току-що приключи. Друга игра ли имаш предвид?
which-game-chosen = Ти избра **{ $game }**.
question-dropped = Нищо не е променено.
question-lapsed = Този въпрос е остарял, затова нищо не е направено. Започни отначало, ако още искаш.
rolled-back = ⏪ Тази игра е върната назад, защото ботът е възстановен от резервно копие. Продължава оттук.
resign-question = Напускаш ли играта срещу **{ $opponent }**? **Предай се** се брои за загуба. **Анулирай** не се брои за никого, но противникът ти трябва да се съгласи.
resign-tournament = Напускаш ли играта срещу **{ $opponent }**? С **Предай се** я губиш, и в турнира. За **Анулирай** противникът ти трябва да се съгласи.
resign-agree-question = Съгласяваш ли се играта да бъде анулирана?
resign-before-first-shot = Напускаш ли играта срещу **{ $opponent }**? Още няма изстрел, така че тя не се брои за никого.
resign-offered = Ти предложи играта да се анулира. Тя продължава и времето тече, докато противникът ти не се съгласи. **Оттегли** на дъската ти отменя предложението.
resign-offer-withdrawn = Ти оттегли предложението си. Играта продължава.
resign-challenge = **{ $opponent }** още не отговаря на предизвикателството ти. Оттегляш ли го?
resign-challenge-anyone = Още никой не е приел предизвикателството ти. Оттегляш ли го?
resign-challenge-withdrawn = Ти оттегли предизвикателството си.
resign-computer = Да напуснеш ли играта срещу **{ $opponent }**? Тя и без това е без рейтинг.
resign-done = Ти се предаде.
resign-called-off = Играта е анулирана.

## Tables, records and seasons

table-title = 🏆 **{ $measure }** · { $period }
table-by-rating = Рейтинг
table-by-best-rating = Най-висок рейтинг
table-by-gain = Спечелен рейтинг
table-by-wins = Победи
table-by-accuracy = Точност в класически игри
table-by-streak = Най-дълга серия от победи
table-by-daily = Решени загадки на деня
table-season = сезон { $season }
table-month = последните 30 дни
table-week = последните 7 дни
table-all = за всички времена
table-empty = В тази класация още няма никого. Изпревари всички с `/challenge`.
table-was-empty = В тази класация нямаше никого.
table-unplaced = **Без място**
table-needs = трябват: { $what }
table-more-games =
    { $count ->
        [one] още { $count } игра
       *[other] още { $count } игри
    }
table-more-opponents =
    { $count ->
        [one] { $count } нов противник
       *[other] { $count } нови противници
    }
table-record = { $wins } П { $losses } З
table-own-place = **{ $name }**, ти си № { $place } от { $of } ({ $score }).
table-own-needs = **{ $name }**, за място ти трябват: { $what }.
table-no-place = **{ $name }**, нямаш игра за рейтинг в този период.
table-no-accuracy = **{ $name }**, нямаш изстрели в класическа игра за рейтинг в този период.
table-banned = **{ $name }**, докато имаш забрана тук, не си в никоя класация.
table-no-daily-place = **{ $name }**, реши `/daily` тук, за да влезеш в класацията.
table-provisional = Рейтинг с ? е временен: нужни са още игри и стои под останалите.
stats-title = 📊 **{ $name }**
stats-season = Този сезон: рейтинг **{ $rating }** · { $wins } П { $losses } З
stats-no-games = Няма игри за рейтинг този сезон.
stats-all = Всички сезони: { $wins } П { $losses } З
stats-accuracy = Точност в класически игри, този сезон: { $accuracy }%
stats-accuracy-all = Точност в класически игри, всички сезони: { $accuracy }%
stats-titles = 👑 Титли ({ $count }): { $list }
stats-cups = 🏆 Купи ({ $count }): { $list }
stats-streak = Серия от победи: { $now } (рекорд: { $best })
stats-head-to-head = Преки двубои: **{ $name }** { $wins } – { $losses } **{ $asker }**
stats-scope = Игри за рейтинг в този сървър. В преките двубои се броят и тези без рейтинг, и тези в чатове.
stats-outside-record = В чатове: { $wins } П { $losses } З
stats-outside = Игри в чатове и в сървъри, които не са ме добавили. Те са без рейтинг.
stats-daily =
    🧩 Серия загадки: { $now } (рекорд: { $best })
    ✅ Решени: { $solved }
stats-fewest = 🎯 Най-малко изстрели за победа: { $shots }
stats-fewest-classic = 🎯 В класическа игра: { $shots }
stats-graph-title = { $name }: рейтинг
stats-graph-alt = Графика на рейтинга, игра по игра, от { $first } до { $last }.
history-title = 📜 Завършени игри на { $player }
history-empty = { $player } няма завършени игри тук.
history-won = Победа над **{ $opponent }**
history-lost = Загуба от **{ $opponent }**
history-called-off = Анулирана игра срещу **{ $opponent }**
season-question = Да приключи ли сезон { $season }? Шампионът се обявява и рейтингите на всички започват отначало. Миналите игри и класациите за всички времена се запазват.
season-would-crown = 👑 Шампион ще бъде **{ $name }**.
season-would-crown-nobody = Няма да има шампион: за място трябват пет игри за рейтинг срещу трима противници.
season-ended = 👑 Сезон { $season } приключи и титлата е за { $player }!
season-ended-empty = Сезон { $season } приключи. Никой нямаше място в класацията, затова няма и шампион.
season-begins = Започва сезон { $season }.
season-monthly = Сезоните приключват с всеки месец, по UTC. Този приключва { $when }.
season-quarterly = Сезоните приключват с всяко тримесечие, по UTC. Този приключва { $when }.
season-manual = Сезонът трае, докато `/setup new-season` не го приключи.
season-champion = 👑 Шампион на сезон { $season }: { $name }

## Tournaments

tournament-knockout = турнир с елиминации
tournament-round-robin = всеки срещу всеки
tournament-swiss = швейцарска система
tournament-best-of = двубои от { $games } игри
tournament-game-of = игра { $number } от най-много { $games }
tournament-rule = Всяка игра може да трае { $time }. Ако завърши без победител, продължава единственият играч с готов флот, иначе този с повече попадения, иначе по-високо поставеният в схемата.
tournament-rule-shares = В една игра всеки има общо { $time }, заедно с подреждането, и губи, щом времето му изтече. Ако никой не дойде или играта се анулира, тя е за единствения с готов флот, иначе за този с повече попадения, иначе за по-високо поставения.
tournament-level-round-robin = При равенство решава прекият двубой, после Зонеборн-Бергер, после поставянето.
tournament-level-swiss = При равенство решават победите на противниците (Бухолц), после прекият двубой, после поставянето.
tournament-starts = ⏰ Започва сам { $when }.
tournament-starting = ⏰ **{ $name }** започва сега. { $players }
tournament-bye-knockout = 🏟️ **{ $name }** · направо в следващия кръг: { $players }
tournament-bye-round-robin = 🏟️ **{ $name }** · почивка в този кръг: { $players }
tournament-bye-swiss = 🏟️ **{ $name }** · почивка в този кръг, която се брои за победа: { $players }
tournament-walkover = 🏟️ **{ $name }** · победа без игра, защото противникът отпадна: { $players }
tournament-has-bye = 💤 { $name } почива
tournament-winner-of = Победител от { $number }
tournament-won = 🏆 **{ $champion }** печели **{ $name }**!
tournament-lapses = Записването изтича { $when }, ако турнирът не започне.
tournament-sign-up = Записани: **{ $count }** от най-много { $most }
tournament-running =
    { $count ->
        [one] В момента тече една игра.
       *[other] В момента текат { $count } игри.
    }
tournament-champion = 👑 { $player } печели турнира!
tournament-stakes = ⚠️ Това е игра от турнир. Ако се анулира сега, тя се присъжда на **{ $name }** и другият играч може да отпадне.
tournament-goes-on = 🏟️ В турнира тази игра се присъжда на **{ $name }**.
tournament-wins-tie = **{ $name }** печели двубоя.
tournament-next-game = Следващата игра от двубоя започна.
tournament-out = **{ $name }** отпада от турнира.
cause-resigned = **{ $name }** се предаде преди първия изстрел.
cause-kicked = Съдия извади **{ $name }** от турнира.
cause-awarded = Съдия присъди двубоя на **{ $name }**.
cause-agreed = И двамата се съгласиха да я анулират.
cause-round-over = Времето на кръга изтече.
cause-cancelled = Турнирът ѝ беше отменен.
cause-got-ready = Само този играч подготви флота си.
cause-more-hits = Този играч имаше повече попадения.
cause-better-seed = При равенство този играч е по-високо поставен.
tournament-leave-question = Да напуснеш ли турнира? Предаваш играта си в него и не можеш да се върнеш.
tournament-cancel-question = Да се отмени ли турнирът? Текущите игри се прекратяват и няма да има шампион.
tournament-cancel-sign-up-question = Да се отмени ли този турнир? Записването се затваря окончателно.
tournament-cancelled = Този турнир беше отменен.
tournament-lapsed = Никой не започна този турнир, затова записването изтече.
tournament-too-few = Турнирът беше отменен, защото до началото се записаха по-малко от двама.
tournament-alt = Схемата на турнира. { $status }
tournament-pairing = 🏟️ { $name } · { $round }
round-final = Финал
round-semi-final = Полуфинал
round-quarter-final = Четвъртфинал
round-of =
    { $players ->
        [16] Осминафинал
        [32] Шестнайсетинафинал
       *[other] Кръг с { $players } участници
    }
round-number = Кръг { $round } от { $rounds }

## Referees

ruling-which = Кое имаш предвид?
ruling-beat = { $winner } победи { $loser }
ruling-ask-void = Да се обезсили ли **{ $game }**? Рейтингите за сезона ще се преизчислят без нея. Това е необратимо.
ruling-ask-void-all = Да се обезсилят ли всички игри за рейтинг на { $player } този сезон ({ $record })? Всички рейтинги ще се преизчислят без тях. Това е необратимо.
ruling-ask-kick = Да се извади ли { $player } от **{ $tournament }**? Играта в турнира свършва без рейтинг, а другите продължават.
ruling-ask-award = Да се присъди ли на { $player } текущият двубой в **{ $tournament }**? Играта свършва без рейтинг.
ruling-ask-ban = Да получи ли { $player } забрана? Предава текущите си игри тук и излиза от класациите.
ruling-ask-unban = Да може ли { $player } отново да играе тук?
ruling-counted = Обезсилено. Класациите вече отчитат само останалите игри.
ruling-void = ⚖️ **{ $referee }** обезсили играта { $game }.
ruling-void-all = ⚖️ **{ $referee }** обезсили игрите за рейтинг на { $player } за сезона.
ruling-kick = ⚖️ **{ $referee }** извади { $player } от **{ $tournament }**.
ruling-award = ⚖️ **{ $referee }** присъди на { $player } двубоя в **{ $tournament }**.
ruling-ban = ⚖️ **{ $referee }** забрани на { $player } да играе тук.
ruling-unban = ⚖️ **{ $referee }** разреши на { $player } да играе отново.
ruling-list = **Съдийски решения в този сървър**
ruling-none = Тук още няма съдийски решения.

## Settings, preferences and privacy

setup-title = ⚙️ **Настройки на този сървър**
setup-every-channel = Игри може да се започват във всеки канал.
setup-channels = Игри може да се започват в { $channels }, включително в нишките.
setup-defaults = Когато не са зададени опции, играта е такава:
setup-locked = 🔒 Никой не може да избере друга стойност за `shots`.
setup-language = Език на публичните съобщения: **{ $language }**
setup-daily = Загадката на деня се публикува в { $channel }.
setup-no-daily = Загадката на деня не се публикува никъде.
setup-daily-hint = Едно съобщение в полунощ UTC, без известия. Спира след седмица, в която никой не играе. Трябва да мога да пиша там.
setup-referees = Съдии: { $role } и всеки с правото **Управление на сървъра**.
setup-no-referees = Съдии: само тези с правото **Управление на сървъра**.
setup-announcements = Шампионите и съдийските решения се обявяват в { $channel }.
setup-no-announcements = Няма канал за обявления.
setup-announcements-hint = Трябва да мога да пиша там.
setup-champion = Шампионът на всеки сезон получава { $role }.
setup-no-champion = Шампионът на сезона не получава роля.
setup-role-not-passed = ⚠️ Не мога да предам ролята на шампиона. Тя трябва да съществува, а на мен ми трябват **Управление на ролите** и моя роля над нея. После пусни отново `/setup champion`.
setup-export = Ето игрите между хора в този сървър, в които е имало победител ({ $count }), най-новите първи.
setup-export-cut = Ето най-новите игри на този сървър ({ $count }). По-старите не се побират в един файл.
setup-no-bans = Никой няма забрана.
setup-bans = Със забрана ({ $count }): { $players }
setup-season = Сега е сезон { $season }.
setup-banned = { $player } получава забрана: предава текущите си игри тук и излиза от класациите.
setup-already-banned = { $player } вече има забрана.
setup-unbanned = { $player } отново може да играе и се връща в класациите.
setup-not-banned = { $player } нямаше забрана.
style-pegs = пластмасови пионки
style-paper = молив и хартия
style-text = текст
style-of-the-game = като в играта
shots-post = всеки изстрел остава в канала
shots-quiet = една карта, която се обновява
shots-thread = нишка за всяка игра
language-of-discord = като в Discord
machine-translated = Всички езици освен английския са машинен превод.
preferences-title = ⚙️ **Твоите настройки**
preferences-style = Твоите дъски: **{ $style }**
preferences-language = Твоят език: **{ $language }**
preferences-notify-auto = Ако те няма, когато си на ход, те известявам там, където игра последно.
preferences-notify-channel = Ако те няма, когато си на ход, те споменавам в канала на играта.
preferences-notify-dm = Ако те няма, когато си на ход, ти пращам дъската на лично.
preferences-no-pings = Никога не те известявам.
preferences-challenges = Другите могат да те предизвикват по име.
preferences-no-challenges = Никой не може да те предизвиква по име.
preferences-confirm = Натиснатата клетка чака бутона **Огън**.
preferences-no-confirm = По натиснатата клетка се стреля веднага.
privacy-export = Ето какво пазя за теб.
privacy-question = Да изтрия ли всичките ти данни? Предаваш текущите си игри, а рейтингите, историята, името и настройките ти изчезват завинаги. Противниците ти запазват резултатите си срещу безименен играч, а забрана в сървър остава в сила.
privacy-deleted = Данните ти са изтрити.

## The home page, the panel and the welcome

home =
    ## ⚓ Морски бой
    Скрий флота си и потопи чуждия пръв.
home-waiting = **Чакат те**
home-pick-friend = Кого искаш да предизвикаш? Ще го види тук.
home-challenged = Предизвикателството е отправено. Появява се в този канал.
home-pick-level = Колко добре да играе компютърът?
home-levels = Кадетът играе леко, капитанът добре, а адмиралът с всички сили.
home-in-dms = Този канал не е за игри, затова твоята е в личните ти съобщения. Можеш да я играеш и тук.
anyone-title = ⚔️ **Тези предизвикателства чакат**
anyone-posted = Предизвикателството ти е отворено за всички, които виждат този канал. Ще играеш ли с компютъра, докато чакаш?
welcome = Благодаря, че ме добавихте! Натисни бутон или напиши `/battleship` в който и да е канал.
welcome-admins = За администратори: `/setup defaults` с `shots:thread` дава нишка на всяка игра, а `/setup channels` ограничава игрите до избрани канали.

## Help: `help` has at most 1,600 characters, since each command in it grows into a mention. No line
## after the first may start with *, [ or a full stop.

how-to-play =
    ## ⚓ Как се играе
    Всеки крие свой флот и се редувате да стреляте по чуждия. Потопи всички кораби, за да спечелиш.
    1. **Започни.** Предизвикай приятел с `/challenge` или играй с мен със `/solo`.
    2. **Разположи.** Корабите ти идват подредени и само ти ги виждаш. Премести ги, ако искаш, и натисни **Готово**.
    3. **Стреляй.** Натисни ред, после колона. Корабът потъва, когато са ударени всичките му полета.
install = За да играеш във всеки чат, група или сървър, [добави ме към приложенията си](<{ $link }>).
how-to-play-picture = Белите пионки са пропуски, а червените — попадения.
help =
    ## ⚓ Команди
    `/battleship` началната страница, с бутон за всеки начин на игра
    `/challenge` приятел или всеки, с твои правила, `clock` и `bank`
    `/daily` загадка всеки ден, със серия
    `/place` и `/fire` за писане на кораби и изстрели
    `/fleet` твоята дъска
    `/games` текущи игри
    `/resign` предай се
    `/leaderboard` и `/stats` резултати
    `/history` минали игри
    `/preferences` език, споменавания и потвърждение на всеки изстрел (`confirm`)
    `/privacy export` и `/privacy delete` твоите данни
    `/tournament create`, `/referee log` и `/setup show` за организатори

    👤 **Играй морски бой** под „Приложения“ в менюто на човек го предизвиква.
    Ако се отдалечиш, те известявам за хода ти там, където игра последно. **Следваща игра** на дъската ти отваря друга, която те чака. В оживен канал предизвиквай с `shots:thread`.
    Личните ти съобщения са спрени? **Моят флот** в картата показва дъската ти само на теб.
    Няма с кого? Със `/solo` играеш срещу компютъра: `cadet`, `captain` или `admiral`. Адмиралът научава от завършените ти игри къде криеш и къде търсиш и никога не вижда флот в текуща игра.
    След това натисни **Реванш**, гледай играта отново с `/replay` или оцени умението и късмета си с `/review` и натисни **Сподели**.

## Refusals: each names the cause and says what to do

fault = Нещо се обърка при мен. Нищо не е загубено, опитай пак след малко.
refuse-yourself = Не можеш да предизвикаш себе си. Посочи някой друг или пропусни името, за да играеш с всеки желаещ.
refuse-bot = Това е друг бот и не може да приеме предизвикателство. Посочи човек или играй с мен чрез `/solo`.
refuse-servers-only = Това работи само в сървър. Опитай в някой от каналите му.
refuse-unknown-place = Не знам кой ще види отговора ми тук, затова не направих нищо. Опитай пак или в личните съобщения с мен.
refuse-nobody-here = Никой друг не вижда този чат. Отправи предизвикателството в общ чат или канал или играй с мен със `/solo`.
refuse-hidden = Този сървър показва отговорите ми само на теб, затова игра не е започната. Играй в лични съобщения или помоли администратор да ме добави или да разреши **Използване на външни приложения**.
refuse-read-only = Нямаш право да пишеш в този канал, затова не мога да публикувам предизвикателството ти тук. Използвай `/battleship` в друг.
refuse-only-in-its-chat = Мога да покажа това на противника ти само ако го направиш там, където е играта: { $channel }
refuse-too-many-games = Достигна лимита за текущи игри и предизвикателства тук: { $most }. Първо завърши някоя: списъкът е в `/games`.
refuse-busy = Още работя по последната ти заявка. Опитай пак, когато е готова.
refuse-too-many-challenges =
    { $most ->
        [one] Лимитът е { $most } предизвикателство в минута. Опитай пак { $when }.
       *[other] Лимитът е { $most } предизвикателства в минута. Опитай пак { $when }.
    }
refuse-challenging = Вече имаш предизвикателство към { $player } без отговор. Изчакай или го оттегли с **Откажи**.
refuse-challenging-anyone = Вече имаш предизвикателство към всеки желаещ без отговор. Изчакай или го оттегли с **Откажи**.
refuse-challenged-by = { $player } вече те предизвика. Първо отговори: връзката е в `/games`.
refuse-just-declined = { $player } току-що отказа предизвикателството ти. Можеш да опиташ пак { $when }.
refuse-banned = Имаш забрана да играеш морски бой в този сървър. Администраторите могат да я премахнат.
refuse-unavailable = Не можеш да предизвикаш { $player } тук. Посочи някой друг или пропусни името, за да играеш с всеки желаещ.
refuse-not-a-member = { $player } не е в този сървър и няма да види предизвикателството. Първо покани този играч или посочи друг.
refuse-wrong-channel = В този канал не може да се започват игри. Отиди в { $channels }.
refuse-shots-locked = Този сървър е определил как се показват изстрелите: { $shots }. Пропусни `shots`.
refuse-opponent-gone = Противникът ти изтри данните си. Започни нова игра с `/challenge`.
refuse-shot-since = Междувременно е даден изстрел, затова предаването вече е загуба. Ако го искаш, използвай `/resign` отново.
refuse-ban-bot = Бот не може да бъде блокиран. Посочи човек.
refuse-not-admin = За това е нужно правото **Управление на сървъра**. Помоли администратор.
refuse-not-event-manager = За това е нужно правото **Управление на събития**. Помоли организатора или администратор.
refuse-not-referee = Това е само за съдии: трябва ролята от `/setup referees` или **Управление на сървъра**.
refuse-no-such-season = Този сезон не е започнал. Сега е сезон { $season }.
refuse-season-and-period = `season` вече е период. Махни него или `period`.
refuse-recounting = Обезсилването е записано и още преизчислявам рейтингите. След минута ще са верни.
refuse-void-what = Посочи игра с `game` или играч с `player` за всичките му игри за рейтинг този сезон.
refuse-no-rated-game = Не намирам това сред игрите за рейтинг този сезон. Избери от предложенията или виж `/history`.
refuse-not-rated = Тази игра не се брои в класациите: не е завършена, без рейтинг е или вече е обезсилена.
refuse-past-season = Тази игра е от минал сезон, а те не се променят.
refuse-no-rated-games = { $player } няма игра за рейтинг този сезон.
refuse-in-no-tournament = { $player } не участва в турнир тук или вече отпадна.
refuse-in-no-tie = { $player } в момента не играе игра от турнир тук или тя вече свърши.
refuse-unusable-role = Тази роля е на всички или само Discord може да я дава. Избери друга.
refuse-role-too-powerful = Тази роля има право, което ти нямаш, затова не може да е награда. Избери друга.
refuse-season-over = Този сезон вече приключи. `/setup show` показва кой е текущият.
refuse-tournament-name = Името на турнира трябва да е от 1 до { $most } знака.
refuse-too-many-tournaments = Тук организираш { $most } отворени турнира, което е пределът. Първо завърши или отмени някой: `/games` ги показва.
refuse-tournament-started = Този турнир вече започна. Не пропускай следващия.
refuse-tournament-over = Този турнир приключи. Не пропускай следващия.
refuse-tournament-full = Този турнир е пълен. Ще се освободи място, ако някой напусне.
refuse-too-few-entrants = За турнир трябват поне двама играчи. Изчакай да се включат още.
refuse-already-entered = Вече участваш. **Напусни** те маха от списъка.
refuse-not-entered = Не участваш в този турнир или вече си извън него.
refuse-kicked = Съдия те извади от този турнир. Изчакай следващия.
refuse-only-own-history = Тук показвам само твоите игри. За чужди попитай в сървър, който ме е добавил.
refuse-own-challenge = Това предизвикателство е твое, така че трябва да го приеме някой друг. **Откажи** го оттегля.
refuse-not-invited = Това предизвикателство е за { $player }. Отправи свое с `/challenge`.
refuse-not-your-challenge = Само авторът може да оттегли това предизвикателство. Просто го остави за някой друг.
refuse-already-accepted = Това предизвикателство вече е прието. Започни друга игра с `/challenge`.
refuse-challenge-closed = Това предизвикателство вече не важи. Отправи ново с `/challenge`.
refuse-not-accepted = Играта не е започнала: предизвикателството още не е прието.
refuse-bystander = Не участваш в тази игра. Започни своя с `/challenge`.
refuse-no-game = Нямаш текуща игра. Ако е имало такава, тя е приключила. Започни друга с `/challenge` или `/solo`.
refuse-no-such-game = Не намирам тази игра. Избери някое от предложенията или виж `/games`.
refuse-no-next-game = В момента никоя друга игра не те чака. `/games` показва всички.
refuse-no-attempt = Тази загадка не е започната. Отвори днешната с `/daily`.
refuse-out-of-date = Онази дъска беше остаряла, затова натискането не направи нищо. Ето актуалната.
refuse-unknown-button = Този бутон вече не работи. `/games` показва игрите ти.
refuse-unknown-command = Не познавам тази версия на командата. Рестартирай Discord, за да заредиш най-новата.
refuse-call-off-offered = Вече предложи играта да се анулира. Остава противникът ти да се съгласи. **Оттегли** на дъската ти отменя предложението.
refuse-no-call-off-offer = Това предложение вече не важи. Можеш да направиш свое с `/resign`.
refuse-call-off-withdrawn = През този ход вече оттегли едно предложение. Можеш да направиш ново след следващия изстрел.
refuse-question-spent = След този въпрос вече има твой ход, затова това натискане не направи нищо. Напиши командата пак, ако още я искаш.
refuse-already-shared = Това вече е споделено в канала на играта. За да го покажеш пак, поискай го там.
refuse-cannot-post = Не мога да публикувам това вместо теб в { $channel }. Ти или аз нямаме право да пишем там, или каналът вече го няма.
refuse-clock-range = Ограничението за време е от 10 секунди до 7 дни.
refuse-bank-range = Резервното време е от 10 секунди до 7 дни или `няма`.
refuse-not-over = Тази игра още не е приключила. Попитай пак, когато свърши.
refuse-no-finished-game = Още нямаш завършена игра тук. Изиграй една с `/challenge` или `/solo`.
refuse-no-shots = Тази игра приключи преди първия изстрел, така че няма какво да покажа.
refuse-no-files = Нямам право да прикачвам файлове в този канал. Пиши ми на лично или помоли администратор да ми даде правото **Прикачване на файлове**.
refuse-rematch-asked = Вече е предложен или започнат реванш. Връзката е в `/games`.
refuse-size = Дъската е широка от 5 до 26 клетки.
refuse-ship-count = Флотът има от 1 до 15 кораба.
refuse-ship-length = Корабът е дълъг от 1 до 5 клетки.
refuse-too-tight = Този флот не се събира на тази дъска. Избери по-голяма дъска или по-малко кораби, или им позволи да се допират.
refuse-salvo-extra-shot = Режимът „Залп“ не може да се играе с `extra_shot`. Избери едно от двете.
refuse-salvo-full = Залпът ти вече е пълен ({ $due }). Натисни **Огън** или **Върни**, за да избереш друга клетка.
refuse-already-ready = Флотът ти вече е готов, а след **Готово** корабите не се местят.
refuse-not-started = Битката не е започнала: първо и двамата играчи трябва да са готови.
refuse-out-of-turn = Не си на ход. Изчакай противникът ти да стреля.
refuse-over = Тази игра приключи. Натисни **Реванш** под нея, за да играеш пак.
refuse-off-board = Това е извън дъската, която е от A1 до { $last }.
refuse-already-fired = Вече стреля там ({ $shot }). Избери друга клетка.
refuse-repeated = { $cell } е два пъти в залпа ти. Посочи всяка клетка по веднъж.
refuse-too-few = Твърде малко клетки: този залп е с { $due }, а ти посочи { $called }. Не е даден изстрел.
refuse-too-many =
    { $due ->
        [one] Твърде много клетки: този ход е с един изстрел, а ти посочи { $called }. Не е даден изстрел.
       *[other] Твърде много клетки: този залп е с { $due }, а ти посочи { $called }. Не е даден изстрел.
    }
refuse-wrong-length = Корабът „{ $ship }“ е с дължина { $length }. Посочи двата му края или единия край и посока.
refuse-ship-off-board = Корабът „{ $ship }“ ще излезе извън дъската. Трябва да е изцяло в нея.
refuse-overlap = Корабите „{ $one }“ и „{ $other }“ ще се застъпят. Премести единия.
refuse-touch = Корабите „{ $one }“ и „{ $other }“ ще се допрат. Тези правила изискват разстояние дори при ъглите.
refuse-blocked = Там корабът „{ $ship }“ ще застъпи друг кораб или ще е твърде близо до него. Първо премести другия.
refuse-no-room = Така не остава място за другите ти кораби. Опитай други позиции.
refuse-no-cell = Напиши клетката с буквата на реда и номера на колоната, например B7.
refuse-not-a-cell = Не разбирам „{ $typed }“. Напиши клетката с буквата на реда и номера на колоната, например B7.
refuse-typed-off-board = „{ $typed }“ е извън дъската, която е от A1 до { $last }.
refuse-not-latin = „{ $typed }“ може да означава повече от един ред. Използвай латинските букви от дъската.
refuse-run = „{ $typed }“ може да са две клетки или цяла поредица. Изброй клетките една по една.
refuse-unknown-ship = Във флота ти няма „{ $typed }“. Използвай имената от дъската си.
refuse-unfinished = „{ $typed }“ не е пълна позиция. Напиши я така: `Самолетоносач A1-A5` или `Самолетоносач A1 надолу`.
refuse-unnamed = „{ $typed }“ не казва кой е корабът. Напиши го така: `Самолетоносач A1 надолу`.
refuse-not-lengths = Не разпознавам „{ $typed }“ като флот. Изброй дължините на корабите, например `5 4 3 3 2`.
refuse-no-unit = На „{ $typed }“ му трябва мерна единица, например `30 сек`, `5 мин`, `1 ч` или `2 дни`.
refuse-not-a-duration = Не разпознавам „{ $typed }“ като време. Напиши го така: `30 сек`, `5 мин`, `1 ч` или `2 дни`.
refuse-too-long = Твърде дълго е. Максимален брой знаци: { $limit }.
refuse-diagonal = Корабът не може да е по диагонал. Разположи го хоризонтално или вертикално.
refuse-twice = Корабът „{ $ship }“ е посочен два пъти. Посочи всеки кораб по веднъж.
refuse-no-such-length = { $berth } е с дължина { $length }, а във флота ти няма такъв кораб.
refuse-surplus = { $berth } е кораб в повече: вече разположи { $ships }.
