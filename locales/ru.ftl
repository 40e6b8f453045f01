### Russian. Machine-translated from en.ftl.

# What the language calls itself. It stays on one line.
language-name = Русский

## Words that people may type, between commas. Ship names are understood too, and English always is.

words-right = вправо, направо, право, горизонтально, по горизонтали, горизонталь, гориз, гор
words-left = влево, налево, лево
words-down = вниз, книзу, вертикально, по вертикали, вертикаль, верт
words-up = вверх, наверх, кверху
words-to = до, по, вплоть до
words-and = и
words-from = от, из, со, с
words-seconds = секунда, секунды, секунде, секунду, секундой, секунд, секундам, секундами, секундах, сек, с
words-minutes = минута, минуты, минуте, минуту, минутой, минут, минутам, минутами, минутах, мин, м
words-hours = час, часа, часу, часом, часе, часы, часов, часам, часами, часах, ч
words-days = день, дня, дню, днём, днем, дне, дни, дней, дням, днями, днях, сутки, суток, суткам, сутками, сутках, сут, дн, д
words-between = между
words-filler = в, на, мой, мои, включительно
words-fire = огонь, пли, выстрел, выстрелы, выстрелить, стреляй, стрелять, стреляю, залп, удар, атака, бью, ход, цель, клетка, клетку, клетке, клетки
words-place = поставь, поставить, ставлю, расставь, расставить, расстановка, размести, разместить, позиция, флот, корабль, корабли
words-carrier = авианосный корабль
words-battleship = линейный корабль, броненосец
words-cruiser = крейсер
words-submarine = подводная лодка, субмарина
words-destroyer = эскадренный миноносец, миноносец
words-patrol-boat = торпедный катер, патрульный катер, сторожевой катер
words-five-cells = пятипалубный, пятипалубник
words-four-cells = четырёхпалубный, четырёхпалубник, фрегат
words-three-cells = трёхпалубный, трёхпалубник, фрегат, корвет
words-two-cells = двухпалубный, двухпалубник, фрегат, корвет, тральщик
words-one-cell = однопалубный, однопалубник, фрегат, тральщик

## Commands and their options: at most 100 characters each

command-battleship = Начни здесь: сыграй с другом, с кем угодно или с компьютером
command-challenge = Вызвать кого-нибудь на морской бой
command-solo = Сыграть с компьютером
command-daily = Решить задачу дня
command-replay = Пересмотреть завершённую партию
command-review = Узнать, сколько в завершённой партии было мастерства, а сколько удачи
command-place = Поставить один корабль или весь флот
command-fire = Выстрелить по клетке
command-fleet = Посмотреть своё секретное поле
command-games = Показать твои текущие партии
command-resign = Сдаться, предложить прервать партию или отозвать свой вызов
command-leaderboard = Посмотреть лучших игроков сервера
command-stats = Посмотреть результаты игрока
command-history = Показать завершённые партии с повторами и разборами
command-tournament = Провести турнир
command-tournament-create = Открыть запись на турнир
command-referee = Вынести решение, если ты судья
command-referee-void = Убрать из таблиц партию или партии игрока за этот сезон
command-referee-kick = Снять игрока с турнира
command-referee-award = Присудить игроку его текущий матч в турнире
command-referee-ban = Запретить участнику играть здесь и убрать его из таблиц
command-referee-unban = Снова разрешить участнику играть здесь
command-referee-log = Показать решения и тех, кто их вынес
command-preferences = Посмотреть или изменить свои настройки
command-privacy = Получить или удалить свои данные
command-privacy-export = Получить все свои данные файлом
command-privacy-delete = Удалить все свои данные
command-setup = Настроить бота для этого сервера
command-setup-show = Посмотреть настройки сервера
command-setup-channels = Выбрать, где можно начинать партии
command-setup-defaults = Выбрать, какой будет партия, если не указать параметры
command-setup-language = Выбрать язык общих сообщений
command-setup-daily = Выбрать канал для ежедневного сообщения о задаче
command-setup-ban = Запретить участнику играть здесь и убрать его из таблиц
command-setup-unban = Снова разрешить участнику играть здесь
command-setup-new-season = Завершить сезон, объявить чемпиона и сбросить рейтинги
command-setup-seasons = Завершать сезоны автоматически, раз в месяц или в квартал
command-setup-referees = Назначить роль, которой доступна команда /referee
command-setup-announcements = Выбрать канал для чемпионов и решений судей
command-setup-champion = Выбрать роль, которая переходит к чемпиону сезона
command-setup-export = Получить результаты этого сервера в файле CSV
command-setup-panel = Опубликовать панель с кнопками для начала партии, чтобы закрепить её
command-help = Узнать, как играть
option-opponent = С кем играть. Если не указать, вызов сможет принять любой
option-level = Как играет компьютер: cadet (мягко), captain (хорошо) или admiral (в полную силу)
option-replay-game = Какая партия. Если не указать, твоя последняя
option-review-game = Какая партия. Если не указать, твоя последняя
option-rated = Идёт ли партия в рейтинг. По умолчанию да
option-rules = classic, salvo (залпы), quick (7×7), russian или german (без касаний, после попадания ещё выстрел)
option-size = Ширина поля, от 5 до 26
option-fleet = Длины кораблей, например 5 4 3 3 2
option-hits = Называется ли корабль при попадании: да (named) или нет (plain)
option-touching = Могут ли корабли касаться друг друга
option-extra-shot = Даёт ли попадание ещё один выстрел
option-clock = Время на ход: блиц, вечер, сутки или время вроде 2 мин
option-bank = Запас времени у каждого на партию. Тратится, когда время на ход вышло. Например, 5 мин или нет
option-style = Вид полей: пластиковые фишки, карандаш и бумага или текст
option-shots = Все выстрелы остаются в канале (post), одна карточка (quiet) или отдельная ветка (thread)
option-lock = Должна ли каждая партия использовать значение shots по умолчанию
option-by = По какому показателю сравнивать
option-period = Какие партии учитывать
option-player = Кто
option-name = Название турнира
option-round = Сколько может длиться партия, например 30 мин. Каждому половина. Если не указать, один день
option-format = knockout (по умолчанию), round_robin (каждый с каждым, до 12) или swiss (без выбывания)
option-best-of = Наибольшее число партий в матче
option-starts = Через сколько он начнётся сам, например 2 часа
option-season = Номер прошлого сезона
option-length = Когда кончаются сезоны: раз в месяц, раз в квартал или только вручную (manual)
option-role = Роль. Если не указать, можно увидеть нынешнюю или выключить её
option-referee-void-game = Название партии, например Malta 42
option-referee-void-player = Чьи рейтинговые партии за сезон. Вместе с game — только она
option-language = Язык или auto, чтобы было как в Discord
option-preferences-style = Вид твоих полей или auto, чтобы было как в партии
option-pings = Уведомлять ли тебя упоминанием или в ЛС
option-notify = Где сообщать о твоём ходе: в канале, в ЛС или там, где было твоё последнее действие (auto)
option-challenges = Можно ли вызывать тебя по имени
option-confirm = Ждать ли кнопки Огонь после нажатия на клетку
option-ships = Например: Авианосец A1 вправо, Эсминец C3-D3
option-at = Клетка, например B7, или все клетки залпа
option-game = Какая партия, если у тебя их несколько: её название или имя соперника

## Ships

ship-carrier = Авианосец
ship-battleship = Линкор
ship-cruiser = Крейсер
ship-submarine = Подлодка
ship-destroyer = Эсминец
ship-patrol-boat = Катер

## Buttons and menus

button-accept = Принять
button-decline = Отклонить
button-ready = Готово
button-shuffle = Перемешать
button-type = Ввести
button-rotate = Повернуть
button-send-to = Перенести
button-next-ship = Следующий
button-done = ОК
button-my-fleet = Мой флот
button-next-game = Следующая партия
button-back = Назад
button-fire = Огонь
button-undo = Вернуть
button-resign = Сдаться
button-call-off = Прервать
button-withdraw = Отозвать
button-never-mind = Не надо
button-rematch = Реванш
button-replay = Повтор
button-review = Разбор
button-share = Поделиться
button-costliest = { $name }: худший ход
button-join = Участвовать
button-leave = Выйти
button-start = Начать
button-cancel = Отмена
button-delete = Удалить
button-any-channel = Любой канал
button-reset = Сбросить
button-new-season = Новый сезон
button-previous = Предыдущая
button-next = Следующая
button-play-friend = С другом
button-play-anyone = С кем угодно
button-computer = Компьютер
button-daily = Задача дня
button-rules = Правила
button-unfinished = Прошлая
button-turn-off = Выключить
button-void = Аннулировать
button-kick = Снять
button-award = Присудить
button-ban = Забанить
button-unban = Разбанить
button-standings = Положение
button-leaderboard = Таблица
button-how-to-play = Как играть
button-commands = Команды
button-try = Попробовать
button-post-own = Бросить свой вызов
menu-ship = Передвинуть корабль…
menu-rows = Ряды { $first }–{ $last }
menu-columns = Столбцы { $first }–{ $last }
menu-channels = Выбери каналы…
menu-channel = Выбери канал…
menu-choose = Выбери…
menu-game = Выбери партию…
menu-friend = Выбери человека…
# In the menu on a person: at most 32 characters.
menu-play = Сыграть в морской бой

## Forms: titles and labels of at most 45 characters

form-fleet-title = Расставь корабли
form-fleet-label = Один корабль или несколько
form-fleet-example =
    Авианосец A1 вправо
    Эсминец C3-D3
form-salvo-title = Дай залп
form-shot-title = Сделай выстрел
form-salvo-label =
    { $due ->
        [one] { $due } клетка
        [few] { $due } клетки
       *[many] { $due } клеток
    }

## Rules and terms

rules-classic = Классика
rules-salvo = Залп
rules-quick = Быстрая игра
rules-russian = Русские правила
rules-german = Немецкие правила
rules-house = Свои правила
terms-board = { $size }×{ $size } · корабли { $lengths }
firing-single = один выстрел за ход
firing-again = ещё один выстрел после попадания
firing-salvo = по выстрелу за каждый твой корабль на плаву
hits-named = при попадании корабль называется
hits-plain = при попадании корабль не называется
ships-may-touch = корабли могут касаться
ships-apart = корабли не могут касаться даже углами
terms-clock = { $time } на ход
terms-bank = { $time } в запасе
terms-share = Время каждого на всю партию, включая расстановку: { $time }.
clock-blitz = блиц
clock-evening = вечер
clock-daily = сутки
bank-none = нет
time-days =
    { $count ->
        [one] { $count } день
        [few] { $count } дня
       *[many] { $count } дней
    }
time-hours =
    { $count ->
        [one] { $count } час
        [few] { $count } часа
       *[many] { $count } часов
    }
time-minutes =
    { $count ->
        [one] { $count } минута
        [few] { $count } минуты
       *[many] { $count } минут
    }
time-seconds =
    { $count ->
        [one] { $count } секунда
        [few] { $count } секунды
       *[many] { $count } секунд
    }
terms-rated = на рейтинг
terms-unrated = без рейтинга
terms-voided = аннулирована
terms-unrated-fleet = без рейтинга (свой флот)
terms-unrated-board = без рейтинга (маленькое поле)
terms-unrated-enough = без рейтинга (сегодня уже три партии друг с другом)

## The computer

level-cadet = Курсант
level-captain = Капитан
level-admiral = Адмирал

## The card

challenge = ⚔️ { $guest }, **{ $host }** вызывает тебя на морской бой!
challenge-anyone = ⚔️ **{ $host }** вызывает любого желающего на морской бой!
challenge-declined = **{ $host }**, твой вызов отклонён: **{ $guest }** отказывается от боя.
challenge-withdrawn = **{ $host }**: вызов отозван.
challenge-lapsed = **{ $host }**: вызов истёк без ответа.
card-players = ⚓ **{ $host }** — **{ $guest }**
game-name = Партия { $name }
card-ready = ✅ **{ $name }**: флот готов
card-placing = ⏳ { $player } расставляет корабли
card-placing-hint = Найди своё поле в ЛС или нажми **Мой флот**.
card-placing-outside = Нажми **Мой флот**, чтобы расставить корабли. Их увидишь только ты.
card-start = Оба флота вышли в море. Начинает **{ $name }**.
thread-name = Морской бой
thread-playing = 🧵 Играть и смотреть можно здесь: { $thread }
thread-played = 🧵 Вся партия здесь: { $thread }
closed-dms = 📪 { $player }, я не могу написать тебе в ЛС. Нажми **Мой флот** на карточке партии: твоё поле увидишь только ты.
shot-miss = { $cell }: мимо
shot-hit = { $cell }: попадание
shot-hit-named = { $cell }: попадание, { $ship }
shot-sunk = { $cell }: { $ship } идёт ко дну
old-cry = **{ $name }**: «Убит! Мой линкор потоплен!»
to-fire = 🎯 Стреляет { $player }
firing-hint = Нажми на ряд, затем на столбец.
deadline = Время истечёт { $when }.
deadline-before-bank = Запас времени начнёт тратиться { $when }.
deadline-of-bank = ⏱️ **{ $name }** тратит запас времени, который истечёт { $when }.
bank-left = Запас времени: { $banks }
time-left = Всего времени: { $times }
call-off-offer = 🏳️ { $player }, **{ $name }** предлагает прервать партию. Нажми **Прервать**, чтобы согласиться, или играй дальше.
call-off-offered = 🏳️ Твоё предложение прервать партию отправлено. Она продолжается, пока **{ $opponent }** не согласится.
afloat = На плаву: { $ships }
afloat-and-hit = { $ship } ({ $length }, попадание в { $cells })
salvo-empty =
    { $due ->
        [one] Выбери { $due } клетку и нажми **Огонь**.
        [few] Выбери { $due } клетки и нажми **Огонь**.
       *[many] Выбери { $due } клеток и нажми **Огонь**.
    }
salvo-gathered = На прицеле: **{ $cells }** ({ $count } из { $due })
salvo-of-one = На прицеле: **{ $cell }**. Нажми **Огонь**.
end-sunk = 🏆 Побеждает { $winner }! { $loser } остаётся без кораблей.
end-resigned = 🏆 Побеждает { $winner }! { $loser } сдаётся.
end-out-of-time = 🏆 Побеждает { $winner }! { $loser } проигрывает по времени.
end-called-off = 🏳️ Партия { $host } — { $guest } прервана и никому не засчитывается.
end-unrated = 🏳️ Партия { $host } — { $guest } на этом окончена и на рейтинг не влияет.
end-late-to-place = **{ $name }**: время вышло при расстановке кораблей.
end-both-late = У обеих сторон время вышло при расстановке кораблей.
end-late-to-fire = **{ $name }**: время вышло до первого выстрела.
banner-wins = ★ Побеждает { $name } ★
summary =
    { $shots ->
        [one] **{ $name }** · { $shots } выстрел · точность { $accuracy }%
        [few] **{ $name }** · { $shots } выстрела · точность { $accuracy }%
       *[many] **{ $name }** · { $shots } выстрелов · точность { $accuracy }%
    }
summary-rating = рейтинг **{ $rating }** ({ $gain })
summary-first-rating = первый рейтинг **{ $rating }**
rating-settles = Новый рейтинг меняется большими скачками, а через несколько партий выравнивается.
score-before = 🔁 Реванш · **{ $host }** { $score } **{ $guest }**
score-now = 🔁 Теперь **{ $host }** { $score } **{ $guest }**
rematch-offered = Реванш предложен в { $channel }. Он начнётся, когда соперник нажмёт **Реванш** или **Принять**.
rating-provisional = Рейтинг со знаком ? предварительный: нужно больше партий.
unnamed = Безымянный игрок
done = Готово.

## The private board

board-title = ⚓ Соперник: **{ $opponent }**, в { $channel }
board-title-short = ⚓ Соперник: **{ $opponent }**
sea-title = Флот: { $name }
board-yours = Твой флот
board-theirs = Флот соперника
board-placing = Нажми **Готово**, чтобы выйти в море так, или сначала измени расстановку.
board-sending = Где будет начинаться **{ $ship }**? Нажми на ряд, затем на столбец.
board-waiting = ✅ Твой флот готов. **{ $opponent }** ещё расставляет корабли.
board-your-turn = 🎯 **Твой ход.**
board-elsewhere = 🎯 **Твой ход.** Сделай его здесь: { $channel }
board-their-turn = ⏳ **{ $opponent }** целится.
board-erased = 🏳️ Эта партия окончена, потому что твои данные удалены.

## Pictures

alt-sea = { $title }. Кораблей на плаву: { $afloat } из { $ships }.
alt-hits = Попадания: { $list }.
alt-afloat = На плаву, с указанием длины: { $list }.
alt-sunk = Потоплено: { $list }.
alt-ships = Корабли: { $list }.
alt-misses = Промахи: { $list }.
alt-puzzle = Задача на поле { $size } на { $size }. Корабли не касаются друг друга.
alt-rows = Клеток кораблей в рядах: { $list }.
alt-columns = В столбцах: { $list }.
alt-water = Вода: { $list }.
legend-hit = попадание
legend-miss = мимо
legend-sunk = потоплен
legend-latest = последний ход
legend-latest-row = его ряд
legend-aim = на прицеле
legend-selected = перемещается

## Replays and reviews

replay-title = 🎞️ **{ $host }** — **{ $guest }**, ход за ходом
replay-alt = Анимация ходов партии, в конце которой видны оба флота.
review-title = 🔎 **{ $host }** — **{ $guest }**
review-skill = Мастерство **{ $percent }%**: { $verdict }
skill-superb = почти ни одного выстрела впустую.
skill-good = выстрелы в основном продуманные.
skill-fair = есть и хорошие выстрелы, и выстрелы наугад.
skill-poor = много выстрелов наудачу. Целься в свободные участки и добивай раненые корабли.
review-luck = Удача **{ $luck }** (попаданий: { $hits }, ожидалось: { $expected }): { $verdict }
luck-great = море было очень щедрым.
luck-good = немного повезло.
luck-even = примерно по заслугам.
luck-bad = немного не повезло.
luck-awful = море было беспощадным.
review-finest = Лучший ход: **{ $shot }**, шанс попасть был { $chance }%.
review-costliest = Худший ход: у **{ $cell }** шанс был { $chance }%, а у **{ $best }** — { $best_chance }%.
review-flawless = Все выстрелы были близки к лучшим.
review-no-shots = Ни одного выстрела.
review-legend = По выстрелам: 🟩 лучший · 🟦 хороший · 🟨 слабый · 🟥 впустую. Каждый оценён по тому, что игроку было известно в тот момент.
review-heat-title = { $name }: шансы перед { $cell }
review-heat-alt = Карта шансов на попадание в каждую клетку перед тем, как { $name } стреляет по { $cell }. Лучшей была { $best }.
outcome-won = победа
outcome-lost = поражение
outcome-called-off = прервана
shared-by = Делится { $name }
shared-in = Опубликовано в { $channel }.

## The daily puzzle

daily-title = 🧩 **Задача дня** · { $date }
daily-rules =
    1. Потопи спрятанный флот. Корабли не касаются даже углами.
    2. Числа показывают, сколько клеток кораблей в ряду и в столбце. Для начала даны попадания, а затенённые клетки — это вода.
    3. Считаются промахи. Любой корабль можно найти одной логикой.
daily-legend = `X` попадание · `O` промах · `#` потоплен · пусто — вода
daily-misses =
    { $count ->
        [one] { $count } промах
        [few] { $count } промаха
       *[other] { $count } промахов
    }
daily-solved = ✅ **Решено**
daily-streak = 🔥 Серия: { $count }
daily-late = Её день прошёл, поэтому она не идёт ни в таблицу, ни в серию.
daily-next = Следующая задача появится { $when }.
daily-shared = 🧩 **{ $name }**: задача решена
daily-post = 🧩 **Сегодняшняя задача**
daily-server-streak = 🔥 Серия этого сервера: { $count }
daily-yesterday = **Вчера**
daily-solution = Вчерашнее решение:

## Lists and questions

games-title =
    { $count ->
        [1] **Твоя текущая партия**
        [one] **У тебя { $count } текущая партия**
        [few] **У тебя { $count } текущие партии**
       *[many] **У тебя { $count } текущих партий**
    }
games-none = У тебя нет текущих партий. Начни новую: `/battleship`.
games-more = …и ещё { $count }.
games-anyone = Кто угодно
status-challenged = вызывает тебя
status-challenging = вызов ещё не принят
status-your-placing = расставь корабли
status-their-placing = расставляет корабли
status-your-turn = твой ход
status-their-turn = ход соперника
status-out = ты вне игры
which-game = У тебя несколько партий. О какой речь?
which-game-after-end = Твоя партия **{ $game }** (соперник: **{ $opponent }**) только что закончилась. Речь о другой партии?
which-game-chosen = Выбрана партия **{ $game }**.
question-dropped = Ничего не изменилось.
question-lapsed = Этот вопрос устарел, поэтому ничего не сделано. Начни заново, если ещё хочешь.
rolled-back = ⏪ Эта партия откатилась назад, потому что бота восстановили из резервной копии. Она продолжается отсюда.
resign-question = Выйти из партии (соперник: **{ $opponent }**)? **Сдаться** — это поражение. **Прервать** — партия никому не засчитается, но нужно согласие соперника.
resign-tournament = Выйти из партии (соперник: **{ $opponent }**)? **Сдаться** — это поражение, и в турнире тоже. Чтобы **Прервать**, нужно согласие соперника.
resign-agree-question = Согласиться прервать эту партию?
resign-before-first-shot = Выйти из партии (соперник: **{ $opponent }**)? Выстрелов ещё не было, так что она никому не засчитается.
resign-offered = Твоё предложение прервать партию отправлено. Пока соперник не согласится, игра продолжается и время идёт. Кнопка **Отозвать** на твоём поле отменяет предложение.
resign-offer-withdrawn = Твоё предложение отозвано. Партия продолжается.
resign-challenge = **{ $opponent }** пока не отвечает на твой вызов. Отозвать его?
resign-challenge-anyone = Твой вызов пока никто не принял. Отозвать его?
resign-challenge-withdrawn = Твой вызов отозван.
resign-computer = Выйти из партии (соперник: **{ $opponent }**)? Она в любом случае без рейтинга.
resign-done = Партия сдана.
resign-called-off = Партия прервана.

## Tables, records and seasons

table-title = 🏆 **{ $measure }** · { $period }
table-by-rating = Рейтинг
table-by-best-rating = Лучший рейтинг
table-by-gain = Прирост рейтинга
table-by-wins = Победы
table-by-accuracy = Точность в классических партиях
table-by-streak = Самая длинная серия побед
table-by-daily = Решённые задачи дня
table-season = сезон { $season }
table-month = последние 30 дней
table-week = последние 7 дней
table-all = за всё время
table-empty = В этой таблице пока никого нет. Опереди всех: `/challenge`.
table-was-empty = В этой таблице никого не было.
table-unplaced = **Без места**
table-needs = нужно: { $what }
table-more-games =
    { $count ->
        [one] ещё { $count } партия
        [few] ещё { $count } партии
       *[other] ещё { $count } партий
    }
table-more-opponents =
    { $count ->
        [one] { $count } новый соперник
        [few] { $count } новых соперника
       *[other] { $count } новых соперников
    }
table-record = { $wins } поб. { $losses } пор.
table-own-place = **{ $name }**, ты на { $place }-м месте из { $of } ({ $score }).
table-own-needs = **{ $name }**, для места в таблице нужно: { $what }.
table-no-place = **{ $name }**, за этот период у тебя нет рейтинговых партий.
table-no-accuracy = **{ $name }**, за этот период у тебя нет выстрелов в рейтинговых классических партиях.
table-banned = **{ $name }**, пока у тебя здесь бан, тебя нет в таблицах.
table-no-daily-place = **{ $name }**, реши здесь `/daily`, чтобы попасть в таблицу.
table-provisional = Рейтинг со знаком ? предварительный: нужно больше партий, а пока он стоит ниже остальных.
stats-title = 📊 **{ $name }**
stats-season = В этом сезоне: рейтинг **{ $rating }** · { $wins } поб. { $losses } пор.
stats-no-games = В этом сезоне рейтинговых партий не было.
stats-all = За все сезоны: { $wins } поб. { $losses } пор.
stats-accuracy = Точность в классических партиях за этот сезон: { $accuracy }%
stats-accuracy-all = Точность в классических партиях за все сезоны: { $accuracy }%
stats-titles = 👑 Титулы ({ $count }): { $list }
stats-cups = 🏆 Кубки ({ $count }): { $list }
stats-streak = Серия побед: { $now } (рекорд: { $best })
stats-head-to-head = Личные встречи: **{ $name }** { $wins } – { $losses } **{ $asker }**
stats-scope = Рейтинговые партии на этом сервере. В личных встречах учтены и партии без рейтинга, и партии в чатах.
stats-outside-record = В чатах: { $wins } поб. { $losses } пор.
stats-outside = Партии в чатах и на серверах, куда меня не добавили. Они без рейтинга.
stats-daily =
    🧩 Серия задач: { $now } (рекорд: { $best })
    ✅ Решено: { $solved }
stats-fewest = 🎯 Меньше всего выстрелов до победы: { $shots }
stats-fewest-classic = 🎯 В классической партии: { $shots }
stats-graph-title = { $name }: рейтинг
stats-graph-alt = График рейтинга по партиям, от { $first } до { $last }.
history-title = 📜 { $player }: завершённые партии
history-empty = { $player }: завершённых партий здесь нет.
history-won = Победа, соперник: **{ $opponent }**
history-lost = Поражение, соперник: **{ $opponent }**
history-called-off = Прервана, соперник: **{ $opponent }**
season-question = Завершить сезон { $season }? Будет объявлен чемпион, а все рейтинги начнутся заново. Прошлые партии и таблицы за всё время сохранятся.
season-would-crown = 👑 Чемпионом станет **{ $name }**.
season-would-crown-nobody = Чемпиона не будет: для места нужно пять рейтинговых партий с тремя соперниками.
season-ended = 👑 Сезон { $season } завершён, чемпионский титул получает { $player }!
season-ended-empty = Сезон { $season } завершён. Места в таблице ни у кого не было, поэтому нет и чемпиона.
season-begins = Начинается сезон { $season }.
season-monthly = Сезоны кончаются вместе с месяцем, по UTC. Этот закончится { $when }.
season-quarterly = Сезоны кончаются вместе с кварталом, по UTC. Этот закончится { $when }.
season-manual = Сезон длится, пока его не завершит `/setup new-season`.
season-champion = 👑 Чемпион сезона { $season }: { $name }

## Tournaments

tournament-knockout = турнир на выбывание
tournament-round-robin = круговой турнир
tournament-swiss = швейцарская система
tournament-best-of = матчи из { $games } партий
tournament-game-of = партия { $number }, всего не больше { $games }
tournament-rule = Время на партию: { $time }. Если победителя нет, дальше проходит единственный игрок, подготовивший флот, иначе тот, у кого больше попаданий, иначе тот, кто выше посеян.
tournament-rule-shares = Время каждого на партию, включая расстановку: { $time }. Кто его истратил, проигрывает. Если никто не пришёл или партия прервана, её забирает тот, кто один подготовил флот, иначе у кого больше попаданий, иначе кто выше посеян.
tournament-level-round-robin = При равенстве решает личная встреча, затем коэффициент Бергера, затем посев.
tournament-level-swiss = При равенстве решают победы соперников (Бухгольц), затем личная встреча, затем посев.
tournament-starts = ⏰ Начнётся сам { $when }.
tournament-starting = ⏰ **{ $name }** начинается. { $players }
tournament-bye-knockout = 🏟️ **{ $name }** · без игры в следующий круг: { $players }
tournament-bye-round-robin = 🏟️ **{ $name }** · отдых в этом туре: { $players }
tournament-bye-swiss = 🏟️ **{ $name }** · свободный тур, который считается победой: { $players }
tournament-walkover = 🏟️ **{ $name }** · победа без игры, так как соперник выбыл: { $players }
tournament-has-bye = 💤 { $name } отдыхает
tournament-winner-of = Победитель № { $number }
tournament-won = 🏆 **{ $champion }** выигрывает турнир **{ $name }**!
tournament-lapses = Запись закроется { $when }, если турнир не начнут.
tournament-sign-up = Участников: **{ $count }**, максимум { $most }
tournament-running =
    { $count ->
        [one] Идёт { $count } партия.
        [few] Идут { $count } партии.
       *[many] Идёт { $count } партий.
    }
tournament-champion = 👑 { $player } выигрывает турнир!
tournament-stakes = ⚠️ Это турнирная партия. Если прервать её сейчас, её забирает **{ $name }**, а другой игрок может выбыть.
tournament-goes-on = 🏟️ В турнире эту партию забирает **{ $name }**.
tournament-wins-tie = **{ $name }** выигрывает матч.
tournament-next-game = Следующая партия матча уже началась.
tournament-out = **{ $name }** выбывает из турнира.
cause-resigned = **{ $name }** сдаётся до первого выстрела.
cause-kicked = Судья снимает с турнира игрока **{ $name }**.
cause-awarded = Судья присуждает матч игроку **{ $name }**.
cause-agreed = Оба игрока согласились её прервать.
cause-round-over = Время круга вышло.
cause-cancelled = Её турнир отменён.
cause-got-ready = Флот подготовил только этот игрок.
cause-more-hits = У этого игрока больше попаданий.
cause-better-seed = При равенстве этот игрок выше посеян.
tournament-leave-question = Покинуть турнир? Ты сдашь свою партию в нём и не сможешь вернуться.
tournament-cancel-question = Отменить турнир? Текущие партии будут отменены, и чемпиона не будет.
tournament-cancel-sign-up-question = Отменить этот турнир? Запись закроется насовсем.
tournament-cancelled = Этот турнир отменён.
tournament-lapsed = Этот турнир никто не начал, поэтому запись закрыта.
tournament-too-few = Турнир отменён: к началу записалось меньше двух игроков.
tournament-alt = Турнирная сетка. { $status }
tournament-pairing = 🏟️ { $name } · { $round }
round-final = Финал
round-semi-final = Полуфинал
round-quarter-final = Четвертьфинал
round-of =
    { $players ->
        [16] 1/8 финала
        [32] 1/16 финала
        [64] 1/32 финала
       *[other] Раунд (участников: { $players })
    }
round-number = Тур { $round } из { $rounds }

## Referees

ruling-which = Что именно?
ruling-beat = { $winner } (победа) — { $loser }
ruling-ask-void = Аннулировать партию **{ $game }**? Рейтинги сезона будут пересчитаны без неё. Отменить это нельзя.
ruling-ask-void-all = Аннулировать все рейтинговые партии игрока { $player } за сезон ({ $record })? Все рейтинги будут пересчитаны без них. Отменить это нельзя.
ruling-ask-kick = Снять игрока { $player } с турнира **{ $tournament }**? Турнирная партия закончится без рейтинга, остальные продолжатся.
ruling-ask-award = Присудить игроку { $player } текущий матч в турнире **{ $tournament }**? Партия закончится без рейтинга.
ruling-ask-ban = Забанить игрока { $player }? Текущие партии здесь будут сданы, а имя убрано из таблиц.
ruling-ask-unban = Снова разрешить игроку { $player } играть здесь?
ruling-counted = Аннулировано. Теперь в таблицах учтены только остальные партии.
ruling-void = ⚖️ **{ $referee }** аннулирует партию { $game }.
ruling-void-all = ⚖️ **{ $referee }** аннулирует рейтинговые партии игрока { $player } за сезон.
ruling-kick = ⚖️ **{ $referee }** снимает игрока { $player } с турнира **{ $tournament }**.
ruling-award = ⚖️ **{ $referee }** присуждает игроку { $player } матч в турнире **{ $tournament }**.
ruling-ban = ⚖️ **{ $referee }** запрещает игроку { $player } играть здесь.
ruling-unban = ⚖️ **{ $referee }** снова разрешает игроку { $player } играть.
ruling-list = **Решения судей на этом сервере**
ruling-none = Здесь ещё не было решений судей.

## Settings, preferences and privacy

setup-title = ⚙️ **Настройки сервера**
setup-every-channel = Партии можно начинать в любом канале.
setup-channels = Партии можно начинать здесь, включая ветки: { $channels }.
setup-defaults = Если не указать параметры, партия будет такой:
setup-locked = 🔒 Выбрать другое значение `shots` нельзя.
setup-language = Язык общих сообщений: **{ $language }**
setup-daily = Задача дня публикуется в { $channel }.
setup-no-daily = Задача дня нигде не публикуется.
setup-daily-hint = Одно сообщение в полночь UTC, без упоминаний. Если неделю никто не играет, оно не выходит. Мне нужно право писать там.
setup-referees = Судьи: { $role } и все, у кого есть право **Управлять сервером**.
setup-no-referees = Судьи: только те, у кого есть право **Управлять сервером**.
setup-announcements = Чемпионы и решения судей объявляются в { $channel }.
setup-no-announcements = Канал для объявлений не выбран.
setup-announcements-hint = Мне нужно право писать там.
setup-champion = Чемпион сезона получает роль { $role }.
setup-no-champion = Чемпион сезона не получает роли.
setup-role-not-passed = ⚠️ Я не могу передать роль чемпиона. Она должна существовать, а мне нужны право **Управлять ролями** и своя роль выше неё. Затем снова выполни `/setup champion`.
setup-export = Вот партии между людьми на этом сервере, в которых был победитель ({ $count }), сначала новые.
setup-export-cut = Вот последние партии этого сервера ({ $count }). Более старые не помещаются в один файл.
setup-no-bans = Банов нет.
setup-bans = В бане ({ $count }): { $players }
setup-season = Идёт сезон { $season }.
setup-banned = { $player } получает бан: текущие партии здесь сданы, имя убрано из таблиц.
setup-already-banned = { $player } уже в бане.
setup-unbanned = { $player } снова может играть и возвращается в таблицы.
setup-not-banned = { $player } и так не в бане.
style-pegs = пластиковые фишки
style-paper = карандаш и бумага
style-text = текст
style-of-the-game = как в партии
shots-post = все выстрелы остаются в канале
shots-quiet = одна обновляемая карточка
shots-thread = отдельная ветка для каждой партии
language-of-discord = как в Discord
machine-translated = На все языки, кроме английского, сделан машинный перевод.
preferences-title = ⚙️ **Твои настройки**
preferences-style = Твои поля: **{ $style }**
preferences-language = Твой язык: **{ $language }**
preferences-notify-auto = Если тебя нет, когда наступает твой ход, я сообщаю там, где было твоё последнее действие.
preferences-notify-channel = Если тебя нет, когда наступает твой ход, я упоминаю тебя в канале партии.
preferences-notify-dm = Если тебя нет, когда наступает твой ход, я присылаю твоё поле в ЛС.
preferences-no-pings = Я никогда тебя не уведомляю.
preferences-challenges = Тебя можно вызвать по имени.
preferences-no-challenges = Тебя нельзя вызвать по имени.
preferences-confirm = После нажатия на клетку выстрел ждёт кнопки **Огонь**.
preferences-no-confirm = Нажатие на клетку — сразу выстрел.
privacy-export = Вот что я о тебе храню.
privacy-question = Удалить все твои данные? Текущие партии будут сданы, а рейтинги, история, имя и настройки исчезнут навсегда. У соперников останутся результаты игр с безымянным игроком, а бан на сервере, если он есть, сохранится.
privacy-deleted = Твои данные удалены.

## The home page, the panel and the welcome

home =
    ## ⚓ Морской бой
    Спрячь свой флот и потопи чужой раньше.
home-waiting = **Тебя ждут**
home-pick-friend = Кого хочешь вызвать? Вызов появится здесь.
home-challenged = Вызов брошен. Он появится в этом канале.
home-pick-level = Насколько сильно должен играть компьютер?
home-levels = Курсант играет мягко, капитан хорошо, а адмирал в полную силу.
home-in-dms = Этот канал не для игр, поэтому твоя партия идёт в ЛС. Играть в неё можно и здесь.
anyone-title = ⚔️ **Эти вызовы ждут ответа**
anyone-posted = Твой вызов открыт для всех, кто видит этот канал. Сыграешь пока с компьютером?
welcome = Спасибо, что добавили меня! Нажми кнопку или введи `/battleship` в любом канале.
welcome-admins = Администраторам: `/setup defaults` с `shots:thread` даёт каждой партии ветку, а `/setup channels` оставляет игры только в выбранных каналах.

## Help: `help` has at most 1,600 characters, since each command in it grows into a mention. No line
## after the first may start with *, [ or a full stop.

how-to-play =
    ## ⚓ Как играть
    Каждый прячет свой флот, и вы по очереди стреляете по чужому. Побеждает тот, кто потопит все корабли.
    1. **Начни.** Вызови друга (`/challenge`) или сыграй со мной (`/solo`).
    2. **Расставь.** Корабли уже расставлены, и видишь их только ты. Передвинь их, если хочешь, и нажми **Готово**.
    3. **Стреляй.** Нажми строку, затем столбец. Корабль тонет, когда подбиты все его клетки.
install = Чтобы играть в любых ЛС, группах и на любых серверах, [добавь меня в свои приложения](<{ $link }>).
how-to-play-picture = Белые фишки — промахи, красные — попадания.
help =
    ## ⚓ Команды
    `/battleship` главная страница с кнопками для всех видов игры
    `/challenge` вызов другу или всем, со своими правилами, `clock` и `bank`
    `/daily` задача на каждый день и серия
    `/place` и `/fire` ввести корабли и выстрелы текстом
    `/fleet` твоё поле
    `/games` текущие партии
    `/resign` сдаться
    `/leaderboard` и `/stats` результаты
    `/history` прошлые партии
    `/preferences` язык, упоминания и подтверждение каждого выстрела (`confirm`)
    `/privacy export` и `/privacy delete` твои данные
    `/tournament create`, `/referee log` и `/setup show` для организаторов

    👤 **Сыграть в морской бой** в разделе «Приложения» в меню человека бросает ему вызов.
    Если ты отойдёшь, я сообщу о ходе там, где было твоё последнее действие. **Следующая партия** на твоём поле открывает другую, где тебя ждут. В оживлённом канале выбирай `shots:thread`.
    ЛС закрыты? Кнопка **Мой флот** на карточке покажет твоё поле только тебе.
    Не с кем играть? `/solo` — игра с компьютером: `cadet`, `captain` или `admiral`. Адмирал узнаёт по завершённым партиям, где ты прячешь и где ищешь, и никогда не видит флот в текущей.
    После игры нажми **Реванш**, посмотри повтор (`/replay`) или оцени своё мастерство и удачу (`/review`) и нажми **Поделиться**.

## Refusals: each names the cause and says what to do

fault = У меня что-то пошло не так. Ничего не потеряно, попробуй ещё раз чуть позже.
refuse-yourself = Себя вызвать нельзя. Укажи кого-нибудь другого или не указывай имя, чтобы сыграть с любым желающим.
refuse-bot = Это другой бот, он не может принять вызов. Укажи человека или сыграй со мной: `/solo`.
refuse-servers-only = Это работает только на сервере. Попробуй в одном из его каналов.
refuse-unknown-place = Я не знаю, кто увидит здесь мой ответ, поэтому ничего не сделано. Попробуй ещё раз или в ЛС со мной.
refuse-nobody-here = Этот чат больше никто не видит. Брось вызов в общем чате или канале либо сыграй со мной: `/solo`.
refuse-hidden = Этот сервер показывает мои ответы только тебе, поэтому партия не начата. Сыграй в ЛС или попроси администратора добавить меня либо дать право **Использовать внешние приложения**.
refuse-read-only = Тебе нельзя писать в этом канале, поэтому я не могу опубликовать здесь твой вызов. Введи `/battleship` в другом.
refuse-only-in-its-chat = Я смогу показать это сопернику, только если ты сделаешь это там, где идёт партия: { $channel }
refuse-too-many-games = У тебя здесь уже максимум текущих партий и вызовов: { $most }. Сначала заверши что-нибудь: список есть в `/games`.
refuse-busy = Я ещё выполняю твой прошлый запрос. Повтори, когда он будет готов.
refuse-too-many-challenges =
    { $most ->
        [one] Лимит — { $most } вызов в минуту. Попробуй снова { $when }.
        [few] Лимит — { $most } вызова в минуту. Попробуй снова { $when }.
       *[many] Лимит — { $most } вызовов в минуту. Попробуй снова { $when }.
    }
refuse-challenging = { $player } пока не отвечает на твой прошлый вызов. Подожди или отзови его кнопкой **Отклонить**.
refuse-challenging-anyone = У тебя уже есть вызов для всех желающих, пока без ответа. Подожди или отзови его кнопкой **Отклонить**.
refuse-challenged-by = { $player } уже вызывает тебя. Сначала ответь: ссылка есть в `/games`.
refuse-just-declined = Твой вызов только что отклонён ({ $player }). Повторить его можно { $when }.
refuse-banned = На этом сервере тебе запрещено играть в морской бой. Снять бан могут администраторы.
refuse-unavailable = { $player }: этого игрока здесь вызвать нельзя. Укажи кого-нибудь другого или не указывай имя, чтобы сыграть с любым желающим.
refuse-not-a-member = { $player } не на этом сервере и не увидит вызов. Сначала пригласи этого игрока или выбери другого.
refuse-wrong-channel = В этом канале нельзя начинать партии. Перейди в { $channels }.
refuse-shots-locked = На этом сервере задано, как показывать выстрелы: { $shots }. Не указывай `shots`.
refuse-opponent-gone = Данные твоего соперника удалены по его просьбе. Начни новую партию: `/challenge`.
refuse-shot-since = Уже прозвучал выстрел, поэтому сдаться теперь значит проиграть. Если ты этого хочешь, вызови `/resign` ещё раз.
refuse-ban-bot = Бота нельзя заблокировать. Укажи человека.
refuse-not-admin = Для этого нужно право **Управлять сервером**. Обратись к администратору.
refuse-not-event-manager = Для этого нужно право **Управление событиями**. Обратись к организатору или администратору.
refuse-not-referee = Это только для судей: нужна роль из `/setup referees` или право **Управлять сервером**.
refuse-no-such-season = Этот сезон ещё не начался. Сейчас идёт сезон { $season }.
refuse-season-and-period = `season` уже задаёт период. Убери его или `period`.
refuse-recounting = Аннулирование записано, и я ещё пересчитываю рейтинги. Через минуту они будут верными.
refuse-void-what = Укажи партию в `game` или игрока в `player`, чтобы аннулировать все его рейтинговые партии за сезон.
refuse-no-rated-game = Среди рейтинговых партий сезона такой нет. Выбери из подсказок или загляни в `/history`.
refuse-not-rated = Эта партия не учтена в таблицах: она не окончена, без рейтинга или уже аннулирована.
refuse-past-season = Эта партия из прошлого сезона, а они уже не меняются.
refuse-no-rated-games = У игрока { $player } нет рейтинговых партий в этом сезоне.
refuse-in-no-tournament = { $player } не участвует здесь в турнирах или уже вне игры.
refuse-in-no-tie = { $player } сейчас не играет здесь турнирную партию, или она уже окончена.
refuse-unusable-role = Эта роль есть у всех, или её выдаёт только Discord. Выбери другую.
refuse-role-too-powerful = У этой роли есть право, которого нет у тебя, поэтому сделать её призом нельзя. Выбери другую.
refuse-season-over = Тот сезон уже завершён. `/setup show` покажет, какой идёт сейчас.
refuse-tournament-name =
    { $most ->
        [one] В названии турнира должно быть от 1 до { $most } символа.
       *[other] В названии турнира должно быть от 1 до { $most } символов.
    }
refuse-too-many-tournaments = Открытых турниров у тебя здесь уже { $most }, это предел. Сначала заверши или отмени один: их покажет `/games`.
refuse-tournament-started = Этот турнир уже начался. Не пропусти следующий.
refuse-tournament-over = Этот турнир завершён. Не пропусти следующий.
refuse-tournament-full = В турнире нет мест. Место освободится, если кто-нибудь выйдет.
refuse-too-few-entrants = Для турнира нужны хотя бы два игрока. Подожди, пока запишется кто-то ещё.
refuse-already-entered = Ты уже участвуешь. Кнопка **Выйти** уберёт тебя из списка.
refuse-not-entered = Ты не участвуешь в этом турнире или уже вне игры.
refuse-kicked = Судья снял тебя с этого турнира. Дождись следующего.
refuse-only-own-history = Здесь я показываю только твои партии. О чужих спроси на сервере, куда меня добавили.
refuse-own-challenge = Это твой вызов, принять его должен кто-то другой. Отозвать его можно кнопкой **Отклонить**.
refuse-not-invited = Этот вызов может принять только { $player }. Брось свой: `/challenge`.
refuse-not-your-challenge = Отозвать вызов может только его автор. Просто оставь его другим.
refuse-already-accepted = Этот вызов уже принят. Начни другую партию: `/challenge`.
refuse-challenge-closed = Этот вызов больше не действует. Брось новый: `/challenge`.
refuse-not-accepted = Партия не началась: вызов ещё не принят.
refuse-bystander = Ты не играешь в этой партии. Начни свою: `/challenge`.
refuse-no-game = У тебя нет текущей партии. Если она была, то уже закончилась. Начни новую: `/challenge` или `/solo`.
refuse-no-such-game = Не могу найти эту партию. Выбери одну из подсказок или загляни в `/games`.
refuse-no-next-game = Сейчас тебя не ждёт ни одна другая партия. Все они есть в `/games`.
refuse-no-attempt = Эта задача у тебя не начата. Открой сегодняшнюю через `/daily`.
refuse-out-of-date = То поле устарело, поэтому нажатие не сработало. Вот актуальное.
refuse-unknown-button = Эта кнопка больше не работает. Твои партии есть в `/games`.
refuse-unknown-command = Я не знаю такой версии команды. Перезапусти Discord, чтобы загрузить новую.
refuse-call-off-offered = Твоё предложение прервать партию уже отправлено. Теперь слово за соперником. Кнопка **Отозвать** на твоём поле отменяет предложение.
refuse-no-call-off-offer = Это предложение больше не действует. Можешь сделать своё: `/resign`.
refuse-call-off-withdrawn = На этом ходу твоё предложение уже было отозвано. Новое можно сделать после следующего выстрела.
refuse-question-spent = После этого вопроса уже был твой ход, поэтому нажатие ничего не сделало. Введи команду ещё раз, если она ещё нужна.
refuse-already-shared = Это уже опубликовано в канале партии. Чтобы показать ещё раз, запроси это там.
refuse-cannot-post = Я не могу опубликовать это за тебя в { $channel }. Тебе или мне нельзя там писать, либо канала больше нет.
refuse-clock-range = Лимит времени — от 10 секунд до 7 дней.
refuse-bank-range = Запас времени — от 10 секунд до 7 дней или `нет`.
refuse-not-over = Эта партия ещё идёт. Спроси снова, когда она закончится.
refuse-no-finished-game = У тебя здесь ещё нет завершённых партий. Сыграй: `/challenge` или `/solo`.
refuse-no-shots = Эта партия закончилась до первого выстрела, так что показывать нечего.
refuse-no-files = Мне нельзя прикреплять файлы в этом канале. Напиши мне в ЛС или попроси администратора дать мне право **Прикреплять файлы**.
refuse-rematch-asked = Реванш уже предложен или начат. Ссылка есть в `/games`.
refuse-size = Ширина поля — от 5 до 26 клеток.
refuse-ship-count = Во флоте может быть от 1 до 15 кораблей.
refuse-ship-length = Длина корабля — от 1 до 5 клеток.
refuse-too-tight = Такой флот не поместится на таком поле. Увеличь поле, убери часть кораблей или разреши им касаться.
refuse-salvo-extra-shot = Режим «Залп» несовместим с `extra_shot`. Выбери что-то одно.
refuse-salvo-full = Залп уже собран ({ $due }). Нажми **Огонь** или **Вернуть**, чтобы выбрать другую клетку.
refuse-already-ready = Твой флот уже готов, а после кнопки **Готово** корабли не двигаются.
refuse-not-started = Бой ещё не начался: сначала должны быть готовы оба игрока.
refuse-out-of-turn = Сейчас не твой ход. Дождись выстрела соперника.
refuse-over = Эта партия закончилась. Нажми под ней **Реванш**, чтобы сыграть ещё.
refuse-off-board = Это за пределами поля: оно идёт от A1 до { $last }.
refuse-already-fired = Туда уже был твой выстрел ({ $shot }). Выбери другую клетку.
refuse-repeated = Клетка { $cell } указана в залпе дважды. Называй каждую по одному разу.
refuse-too-few = Слишком мало клеток: для этого залпа нужно { $due }, а указано { $called }. Выстрелов не было.
refuse-too-many =
    { $due ->
        [1] Слишком много клеток: в этом ходу один выстрел, а указано { $called }. Выстрелов не было.
       *[other] Слишком много клеток: для этого залпа нужно { $due }, а указано { $called }. Выстрелов не было.
    }
refuse-wrong-length = { $ship } имеет длину { $length }. Укажи оба конца или один конец и направление.
refuse-ship-off-board = { $ship } выйдет за край поля. Корабль должен помещаться целиком.
refuse-overlap = { $one } и { $other } наложатся друг на друга. Передвинь один из кораблей.
refuse-touch = { $one } и { $other } будут касаться. По этим правилам нужен зазор, даже по углам.
refuse-blocked = { $ship } там заденет другой корабль или встанет к нему вплотную. Сначала передвинь тот.
refuse-no-room = Так не останется места для других твоих кораблей. Попробуй другие позиции.
refuse-no-cell = Укажи клетку буквой ряда и номером столбца, например B7.
refuse-not-a-cell = Не могу разобрать «{ $typed }». Укажи клетку буквой ряда и номером столбца, например B7.
refuse-typed-off-board = «{ $typed }» за пределами поля: оно идёт от A1 до { $last }.
refuse-not-latin = «{ $typed }» может означать разные ряды. Используй латинские буквы, как на поле.
refuse-run = «{ $typed }» может означать две клетки или весь отрезок. Перечисли клетки по одной.
refuse-unknown-ship = В твоём флоте нет корабля «{ $typed }». Используй названия со своего поля.
refuse-unfinished = «{ $typed }» — неполная позиция. Пиши так: `Авианосец A1-A5` или `Авианосец A1 вниз`.
refuse-unnamed = В «{ $typed }» не указан корабль. Пиши так: `Авианосец A1 вниз`.
refuse-not-lengths = «{ $typed }» не похоже на флот. Перечисли длины кораблей, например `5 4 3 3 2`.
refuse-no-unit = В «{ $typed }» не хватает единицы времени. Например: `30 сек`, `5 мин`, `1 ч` или `2 дня`.
refuse-not-a-duration = «{ $typed }» не похоже на время. Пиши так: `30 сек`, `5 мин`, `1 ч` или `2 дня`.
refuse-too-long = Слишком длинно. Максимум символов: { $limit }.
refuse-diagonal = Корабль нельзя ставить по диагонали. Поставь его по горизонтали или по вертикали.
refuse-twice = { $ship } встречается дважды. Называй каждый корабль по одному разу.
refuse-no-such-length = { $berth } имеет длину { $length }, а таких кораблей в твоём флоте нет.
refuse-surplus = { $berth } — лишний корабль. Уже расставлено: { $ships }.
