### Russian. The translation is model-made.
###
### The game: Морской бой. One game: партия. The daily game: игра дня. Streak: серия.
### The calls: мимо, ранил, убил. In prose: промах, попадание, потопить.
### Board: поле. Cell: клетка. Its column and row: столбец, ряд. A file's: колонка, строка.
### Ships: авианосец, линкор, крейсер, подлодка, эсминец, катер. Layout: расстановка.
### Shot: выстрел. Turn: ход. Volley: залп. Opponent: соперник. Rematch: реванш.
### Review: разбор. Grades: неточность, ошибка, зевок. Odds: шансы. Advisor: советчик.
### Drill: задача. Record: запись. Seat: место. House rules: свои правила.
### The player is ты. A verb that agrees with ты or a name avoids the past, which shows gender.
### The calls are the exception: they are set words, whoever fires.
###
### Sources: Russian Wikipedia, «Морской бой (игра)»; prazdnik.fun, «Игра „Морской бой“»;
### the rules at logic-games.spb.ru and igratoy.ru. The calls and the grades are as public
### Battleship and chess programs on GitHub have them. The other terms, from залп to советчик,
### are from the model's own knowledge.

## The language

language-name = Русский
language-tag = ru

## Names. A translation may add forms, such as `.den`, and use them as `$ship-den`.

# The value is for labels and the start of a sentence. The cases are for the middle of one.
ship = { $id ->
    [Carrier] Авианосец
    [Battleship] Линкор
    [Cruiser] Крейсер
    [Submarine] Подлодка
    [Destroyer] Эсминец
    [Patrol-Boat] Катер
    [Small-Battleship] Малый линкор
    [Medium-Battleship] Средний линкор
    [Large-Battleship] Большой линкор
   *[other] { $name }
}
    .nom = { $id ->
        [Carrier] авианосец
        [Battleship] линкор
        [Cruiser] крейсер
        [Submarine] подлодка
        [Destroyer] эсминец
        [Patrol-Boat] катер
        [Small-Battleship] малый линкор
        [Medium-Battleship] средний линкор
        [Large-Battleship] большой линкор
       *[other] корабль «{ $name }»
    }
    .gen = { $id ->
        [Carrier] авианосца
        [Battleship] линкора
        [Cruiser] крейсера
        [Submarine] подлодки
        [Destroyer] эсминца
        [Patrol-Boat] катера
        [Small-Battleship] малого линкора
        [Medium-Battleship] среднего линкора
        [Large-Battleship] большого линкора
       *[other] корабля «{ $name }»
    }
    .acc = { $id ->
        [Carrier] авианосец
        [Battleship] линкор
        [Cruiser] крейсер
        [Submarine] подлодку
        [Destroyer] эсминец
        [Patrol-Boat] катер
        [Small-Battleship] малый линкор
        [Medium-Battleship] средний линкор
        [Large-Battleship] большой линкор
       *[other] корабль «{ $name }»
    }
    .gender = { $id ->
        [Submarine] feminine
       *[other] masculine
    }
weapon = { $id ->
    [Bomb] Бомба
    [Missile] Ракета
    [Torpedo] Торпеда
   *[other] { $name }
}
    .nom = { $id ->
        [Bomb] бомба
        [Missile] ракета
        [Torpedo] торпеда
       *[other] оружие «{ $name }»
    }
    .acc = { $id ->
        [Bomb] бомбу
        [Missile] ракету
        [Torpedo] торпеду
       *[other] оружие «{ $name }»
    }
    .ins = { $id ->
        [Bomb] бомбой
        [Missile] ракетой
        [Torpedo] торпедой
       *[other] оружием «{ $name }»
    }
player = { $id ->
    [Computer] Компьютер
    [Player] Игрок
    [Player-1] Игрок 1
    [Player-2] Игрок 2
   *[other] { $name }
}
    .gen = { $id ->
        [Computer] компьютера
        [Player] игрока
        [Player-1] игрока 1
        [Player-2] игрока 2
       *[other] игрока { $name }
    }
rules-name = { preset-title }
terminal-opponent-name = { history-opponent }

## What is typed. Each is one line of spellings, in any case, and the first is the one shown.
## English is always understood. A word may not mean two things under one heading.

## Typed at any prompt, each as a whole line

typed-help = помощь, справка
typed-quit = выход, выйти
typed-resign = сдаюсь, сдаться
typed-board = поле, поля
typed-boards-on = поля вкл, поле вкл
typed-boards-off = поля выкл, поле выкл
typed-ships = корабли
typed-shots = выстрелы
typed-hint = подсказка, подскажи, совет
typed-undo = отмена, отменить
typed-random = случайно, наугад, авто, рандом

## Typed in a game

typed-yes = да, д
typed-no = нет, н
typed-last = прошлая, прошлый
typed-review = разбор
typed-rematch = реванш, ещё, еще
typed-accept = принять, принимаю
typed-decline = отказ, отказаться
typed-withdraw = отозвать
typed-claim = победа
typed-links = ссылки, ссылка
typed-lockout = отключить
typed-say = сказать, скажи
typed-move = сдвинуть, сдвинь, переставить, переставь
typed-place = поставить, поставь

## Typed in a review or a lesson

typed-next = дальше, далее, д
typed-back = назад, н
typed-summary = итог, итоги, и
typed-figures = цифры, ц
typed-other = соперник, с
typed-mistake = ошибка, о
typed-try = заново, з
typed-odds = шансы
typed-show = ответ, показать, покажи

## Typed to the advisor

typed-any-order = вразброс, любой порядок, в любом порядке
typed-in-order = по порядку
typed-change = заменить, замени, изменить, исправить
typed-clear = убрать, убери, стереть
typed-expert = эксперт
typed-volley = залп

## Typed after a cell, as its result: single words. Every language's are understood in any
## other, but for single letters. A letter that means one result here and another in English
## is refused.

typed-miss = мимо, промах, промазал, промазала, м
typed-hit = ранил, ранила, ранен, ранена, попал, попала, попадание, подбит, подбита, р
typed-sunk = убил, убила, убит, убита, потопил, потопила, потоплен, потоплена, утопил, утопила, уничтожен, уничтожена, у

## Typed after a cell, as a direction: single words. H and V are the same in every language.

typed-across = горизонтально, горизонталь, горизонтали, гор
typed-vertical = вертикально, вертикаль, вертикали, верт
typed-right = вправо, направо
typed-left = влево, налево
typed-down = вниз
typed-up = вверх, наверх

## Typed between other words, and passed over

typed-around-a-ship = корабль, корабля, мой, моя, мою, твой, твоя, твою, ваш, ваша, вашу, и, длина, длиной, размер, размером, клетка, клетки, клеток
typed-around-a-weapon = удар, ударить, бей, огонь, пуск, оружие, оружием, по, в, на, от, из, поворот
typed-to = до
typed-from = от, из, с

## Typed names, in each form that a player may use. Spaces and hyphens do not count.

typed-Carrier = Авианосец, авианосца
typed-Battleship = Линкор, линкора
typed-Cruiser = Крейсер, крейсера
typed-Submarine = Подлодка, подлодку, подлодки, подводная лодка, подводную лодку, лодка, лодку, субмарина, субмарину
typed-Destroyer = Эсминец, эсминца, миноносец
typed-Patrol-Boat = Катер, катера, патрульный катер
typed-Small-Battleship = Малый линкор, малого линкора, малый
typed-Medium-Battleship = Средний линкор, среднего линкора, средний
typed-Large-Battleship = Большой линкор, большого линкора, большой
typed-Bomb = Бомба, бомбу, бомбой
typed-Missile = Ракета, ракету, ракетой
typed-Torpedo = Торпеда, торпеду, торпедой

## Lists and figures

full-stop = .
figure-group-mark = {"\u00A0"}
figure-decimal-mark = ,
date = { $day }.{ $month }.{ $year }
list-separator = {", "}
list-and = { $most } и { $last }
percent = { $figure }%
duration = { $unit ->
    [day] { $count ->
        [one] { $count } день
        [few] { $count } дня
       *[many] { $count } дней
    }
    [hour] { $count ->
        [one] { $count } час
        [few] { $count } часа
       *[many] { $count } часов
    }
    [minute] { $count ->
        [one] { $count } минута
        [few] { $count } минуты
       *[many] { $count } минут
    }
   *[second] { $count ->
        [one] { $count } секунда
        [few] { $count } секунды
       *[many] { $count } секунд
    }
}
    .acc = { $unit ->
        [day] { $count ->
            [one] { $count } день
            [few] { $count } дня
           *[many] { $count } дней
        }
        [hour] { $count ->
            [one] { $count } час
            [few] { $count } часа
           *[many] { $count } часов
        }
        [minute] { $count ->
            [one] { $count } минуту
            [few] { $count } минуты
           *[many] { $count } минут
        }
       *[second] { $count ->
            [one] { $count } секунду
            [few] { $count } секунды
           *[many] { $count } секунд
        }
    }
other-error = { $cause }

## Cells

cell-range = столбцы идут от { $left } до { $right }, а ряды — от { $top } до { $bottom }
cell-form = { $notation ->
   *[letters] буква столбца и номер ряда
    [xy] x y: столбец, потом ряд
    [row-col] x y: ряд, потом столбец
    [row-letters] буква ряда и номер столбца
    [cyrillic] русская буква столбца и номер ряда
}
cell-missing = Клетка не указана. Введи её, например, так: { $example } ({ $form }).
cell-unreadable = «{ $text }» — не клетка. Введи, например, { $example } ({ $form }).
cell-off-board = { $text } — за краем поля: { $range }. Введи клетку, например { $example }.
cell-latin-letter = «{ $letter }» — латинская буква, а здесь нужны русские. Введи, например, { $example } ({ $form }).
cell-cyrillic-letter = «{ $letter }» — русская буква, а русские буквы работают только с --coords cyrillic. Введи, например, { $example } ({ $form }).

## A move that is refused

move-game-over = партия окончена
move-out-of-turn = сейчас ход соперника
move-wrong-count = { $due ->
    [one] в этот ход нужно сделать { $due } выстрел, а не { $given }
    [few] в этот ход нужно сделать { $due } выстрела, а не { $given }
   *[many] в этот ход нужно сделать { $due } выстрелов, а не { $given }
}
move-off-board = эта клетка за краем поля: { $range }
move-already-fired = по { $cell } уже стреляли
move-known-water = на { $cell } точно вода: рядом потопленный корабль
move-twice-in-volley = клетка { $cell } в залпе дважды
move-island = на { $cell } остров, кораблей там нет
move-no-such-weapon = оружия «{ $name }» нет
move-used-up = бить { $weapon-ins } больше нельзя: запас кончился
move-charging = { $turns ->
    [one] { $weapon-nom } ещё заряжается: сначала сделай { $turns } обычный ход
    [few] { $weapon-nom } ещё заряжается: сначала сделай { $turns } обычных хода
   *[many] { $weapon-nom } ещё заряжается: сначала сделай { $turns } обычных ходов
}
move-not-from-an-edge = { $weapon-acc } пускают от края вглубь поля
move-nothing-in-reach = там { $weapon-nom } не заденет ни одной новой клетки

## A ship or a fleet that is refused

fleet-misspelt-ship = корабля «{ $name }» нет; может быть, { $nearest }?
fleet-unknown-ship = корабля «{ $name }» нет; есть такие: { $ships }
fleet-too-many = { $count ->
    [1] { $ship-gender ->
        [feminine] во флоте только одна { $ship-nom }, и она уже на поле
       *[masculine] во флоте только один { $ship-nom }, и он уже на поле
    }
   *[other] таких кораблей, как { $ship-nom }, во флоте только { $count }, и все уже на поле
}
fleet-off-board = { $ship-nom } выйдет за край поля: длина корабля — { $size }, { $range }
fleet-partly-off-board = часть { $ship-gen } выйдет за край поля: { $range }
fleet-on-island = { $ship-nom } окажется на острове в клетке { $cell }
fleet-wrong-shape = эти клетки не складываются в форму { $ship-gen }
fleet-overlap = { $ship-nom } пересекает { $other-acc } в клетке { $cell }
fleet-touch = { $ship-nom } касается { $other-gen } в клетке { $cell }, а кораблям нельзя соприкасаться даже углами
fleet-missing = во флоте не хватает кораблей: { $ships }
fleet-dead-end = при такой расстановке остальным кораблям не хватит места

## Refusals

refusal-unreadable = сервер не может прочитать это сообщение: { $cause }
refusal-too-large = сообщение должно быть не больше { $kibibytes } КиБ
refusal-other-version = у страницы и сервера разные версии; обнови страницу
refusal-wrong-token = ты не играешь в этой партии
refusal-withdrawn-token = доступ к партии закрыли с другого устройства; чтобы играть здесь, возьми там новую ссылку
refusal-seat-taken = в этой партии уже два игрока
refusal-stale = пока это отправлялось, партия ушла вперёд
refusal-unfinished = это доступно только после партии
refusal-called-off = эта партия отменена
refusal-not-begun = партия ещё не началась
refusal-begun = партия уже началась, и отменить её нельзя
refusal-bad-token = новый токен — это 64 шестнадцатеричные цифры, и он не должен повторять прежний
refusal-clock = часы бывают только в партии с другом по сети
refusal-claim = забрать победу можно, только если соперник долго не ходит
refusal-rematch-agreed = о реванше вы уже договорились
refusal-daily-rematch = в игре дня нет реванша
refusal-hint-between-friends = в партии с другом по сети подсказок нет
refusal-hint-out-of-turn = подсказку можно взять только в свой ход
refusal-shared-fleet = на общем поле игроки не расставляют корабли
refusal-placed = твой флот уже расставлен
refusal-resume-finished = эта партия окончена
refusal-resume-program = партию с ботом можно продолжить только в терминале

## Events. $who is "you" or "other", and $name is that player's.

event-opened = Морской бой: «{ $rules }».
event-opened-with-friend = { $present ->
   *[yes] Твой соперник — { $name }.
    [no] Твой соперник — { $name }, сейчас не в сети.
}
event-joined = { $name } входит в игру.
event-away = { $name } не в сети.
event-back = { $name } здесь.
event-placed = { $who ->
    [you] Твой флот расставлен.
   *[other] Флот { $name-gen } готов к бою.
}
event-begun = Бой начинается.
event-said = { $who ->
    [you] Ты говоришь: { $phrase }
   *[other] { $name } говорит: { $phrase }
}
event-rematch-offered = { $who ->
    [you] Ты предлагаешь реванш.
   *[other] { $name } предлагает реванш.
}
event-rematch-withdrawn = { $who ->
    [you] Твоё предложение отозвано.
   *[other] { $name } отзывает предложение.
}
event-rematch-declined = { $who ->
    [you] Ты отказываешься от реванша.
   *[other] { $name } отказывается от реванша.
}
event-rematch-begun = Реванш начинается.
event-called-off = Партию отменили до первого выстрела.
event-left = { $who ->
    [you] Ты отменяешь партию.
   *[other] { $name } уходит до первого выстрела.
}
event-placed-late = { $who ->
    [you] Твои корабли не расставлены вовремя, и партия отменена.
   *[other] Корабли { $name-gen } не расставлены вовремя, и партия отменена.
}
event-both-placed-late = Никто не расставил корабли вовремя, и партия отменена.

## Phrases

phrase-hello = Привет!
phrase-good-luck = Удачи!
phrase-good-shot = Меткий выстрел!
phrase-close = Совсем рядом!
phrase-back-soon = Сейчас вернусь.
phrase-must-go = Мне пора.
phrase-good-game = Хорошая игра!
phrase-thanks = Спасибо!

## Shots

shot-yours = Ты стреляешь по { $cell }: { $result }.
shot-theirs = { $name } стреляет по { $cell }: { $result }.
shot-and-wreck = { $shot } Корабль стоял от { $start } до { $end }.
shot-and-shaped-wreck = { $shot } Корабль стоял на { $cells }.
shot-result-miss = мимо
shot-result-hit = ранил
shot-result-hit-ship = { $yours ->
    [yes] { $ship-gender ->
        [feminine] ранена твоя { $ship-nom }
       *[masculine] ранен твой { $ship-nom }
    }
   *[no] { $ship-gender ->
        [feminine] ранена { $ship-nom }
       *[masculine] ранен { $ship-nom }
    }
}
shot-result-sunk = убил
shot-result-sunk-ship = { $yours ->
    [yes] { $ship-gender ->
        [feminine] убил! Твоя { $ship-nom } потоплена
       *[masculine] убил! Твой { $ship-nom } потоплен
    }
   *[no] { $ship-gender ->
        [feminine] убил! Потоплена { $ship-nom }
       *[masculine] убил! Потоплен { $ship-nom }
    }
}
shot-result-repeat = { $volleys ->
    [yes] сюда уже стреляли, выстрел пропал
   *[no] сюда уже стреляли, ход пропал
}
terminal-volley = { $who ->
    [you] Ты: { $results }.
   *[other] { $name }: { $results }.
}
volley-result = { $outcome ->
    [sunk] { $cell } убил
    [repeat] { $cell } повтор
   *[hit] { $cell } ранил
}
volley-result-ship = { volley-result } { $ship-acc }
volley-result-wreck = { $result } от { $start } до { $end }
volley-result-shaped-wreck = { $result } (на { $cells })
volley-misses = { $count ->
    [one] { $count } промах
    [few] { $count } промаха
   *[many] { $count } промахов
}

## Weapons. $strike is the first of these.

# In the instrumental, so that it follows бить, ударить or удар.
strike = { $way ->
   *[at] { $weapon-ins } по { $cell }
    [turned] { $weapon-ins } по { $cell }, поворот { $orientation }
    [right] { $weapon-ins } от { $cell } вправо
    [left] { $weapon-ins } от { $cell } влево
    [down] { $weapon-ins } от { $cell } вниз
    [up] { $weapon-ins } от { $cell } вверх
}
strike-fired = { $who ->
    [you] Ты бьёшь { $strike }: { $results }.
   *[other] { $name } бьёт { $strike }: { $results }.
}
weapon-count = { $count ->
    [1] { $weapon }
   *[other] { $weapon } ({ $count })
}
terminal-weapons-of = { $who ->
    [you] Твоё оружие
   *[other] Оружие { $name-gen }
}
terminal-weapons-left = { $turns ->
    [0] { terminal-weapons-of } готово: { $weapons }.
    [one] { terminal-weapons-of } будет готово через { $turns } ход: { $weapons }.
    [few] { terminal-weapons-of } будет готово через { $turns } хода: { $weapons }.
   *[many] { terminal-weapons-of } будет готово через { $turns } ходов: { $weapons }.
}
terminal-weapons-none-left = { terminal-weapons-of } закончилось.
terminal-weapon-typed = { $weapon } { $cell }
terminal-weapons-how = Чтобы ударить, введи название оружия и клетку, например { $examples }.

## Verdicts. Scripts read the line, so its English is stable.

game-over-winner = { $who ->
    [you] ты побеждаешь
    [quoted] «{ $name }» побеждает
   *[other] { $name } побеждает
}
game-over-result = { $how ->
    [resignation] { game-over-winner } — другая сторона сдалась
    [forfeit] { game-over-winner } — другая сторона нарушила правила
    [time] { game-over-winner } по времени
    [abandonment] { game-over-winner } — другая сторона бросила партию
   *[play] { game-over-winner }
}
game-over-shots = { $shots ->
    [one] { $shots } выстрел
    [few] { $shots } выстрела
   *[many] { $shots } выстрелов
}
game-over = { $how ->
    [play] Партия окончена: { game-over-result } за { game-over-shots }.
   *[other] Партия окончена: { game-over-result }. Всего { game-over-shots }.
}
game-over-on-points = Партия окончена: { game-over-result }, счёт { $high }:{ $low }.
game-over-draw = Партия окончена: ничья, счёт { $score }:{ $score }.
game-over-alone = Партия окончена: ты сдаёшься, сделав { game-over-shots }.
terminal-forfeit = { $name } получает техническое поражение: { $fault }

## How things stand

status-none = нет
status-fleet-title = { $who ->
    [you] Твой флот
   *[other] Флот { $name-gen }
}
status-span = { $size ->
    [1] на { $start }
   *[other] от { $start } до { $end }
}
status-ship-position = { $ship } { status-span }
status-shaped-span = на { $cells }
status-shaped-ship-position = { $ship } (на { $cells })
status-class = { $count ->
    [1] { $ship } (размер { $size })
   *[other] { $ship } ({ $count } шт., размер { $size })
}
status-points = { $points ->
    [one] { $points } очко
    [few] { $points } очка
   *[many] { $points } очков
}
status-class-with-points = { $count ->
    [1] { $ship } (размер { $size }, { status-points })
   *[other] { $ship } ({ $count } шт., размер { $size }, { status-points } за штуку)
}
status-still-to-sink = Ещё на плаву: { $ships }.
status-fleet-to-sink = «Убил» не объявляют. Флот, который надо потопить: { $ships }.
status-hits = Попадания: { $cells }.
status-misses = Промахи: { $cells }.
status-wrecks = Потоплены: { $wrecks }.
status-water = Вода вокруг потопленных: { $cells }.
status-islands = Острова: { $cells }.
status-alone = Сделано выстрелов: { $shots }. Осталось кораблей: { $left }.
terminal-status-hits-on-you = Попадания по твоему флоту: { $cells }.
terminal-status-misses-on-you = Промахи по твоему флоту: { $cells }.
terminal-status-score = { $who ->
    [you] ты — { $score }
   *[other] { $name } — { $score }
}
terminal-status-scores = Счёт: { $scores }.
terminal-status-ship-worth = { $ship } — { $points }
terminal-status-worth = Очки за потопленный корабль: { $ships }.
terminal-status-ships-left = Осталось кораблей: { $left }.
terminal-status-afloat = { $afloat ->
    [one] У тебя на плаву { $afloat } корабль.
    [few] У тебя на плаву { $afloat } корабля.
   *[many] У тебя на плаву { $afloat } кораблей.
}
terminal-status-both-afloat = { $afloat ->
    [one] У тебя на плаву { $afloat } корабль, у { $name-gen } — { $left }.
    [few] У тебя на плаву { $afloat } корабля, у { $name-gen } — { $left }.
   *[many] У тебя на плаву { $afloat } кораблей, у { $name-gen } — { $left }.
}
terminal-status-own-ship-sunk = Твой корабль потоплен: { $position }.
terminal-status-own-ship = { $hits ->
    [0] Твой корабль цел: { $position }.
    [one] Твой корабль ранен: { $position }, { $hits } попадание.
    [few] Твой корабль ранен: { $position }, { $hits } попадания.
   *[many] Твой корабль ранен: { $position }, { $hits } попаданий.
}
terminal-status-hidden-fleet = Спрятанный флот: { $ships }.
terminal-status-fleet = { $title }: { $ships }.

## Help. The words in the first column are typed as they stand.

terminal-help-cell = Клетка — это { $form }, например { $example }; { $range }.
terminal-help-name =
    Введи имя или просто нажми Enter, чтобы играть без имени.
    { terminal-help-give-up }
terminal-help-give-up = Чтобы сдаться, введи «сдаюсь», а чтобы выйти — «выход».
terminal-help-hand-over = Enter в пустой строке начинает твой ход и показывает твои корабли.
terminal-help-leaving =
    {"  "}сдаюсь         сдать партию
    {"  "}выход          выйти из игры
terminal-help-sequel = { $rematch ->
    [yes] Введи «разбор», чтобы узнать оценку каждого выстрела, или «реванш», чтобы сыграть ещё.
   *[no] Введи «разбор», чтобы узнать оценку каждого выстрела.
}
terminal-help-placing =
    Введи название или значок корабля, потом его первую клетку, потом H или V.
    Можно по очереди, а можно одной строкой, например { $ship } { $corner } H.
    Вместо H или V можно указать клетку, где корабль кончается.
    { $cells }
    Латинская H — вправо от первой клетки, V — вниз.
terminal-help-placing-commands =
    {"  "}отмена         отменить последний шаг
    {"  "}случайно       расставить остальные корабли случайно
    {"  "}прошлая        в реванше повторить прошлую расстановку
    {"  "}сдвинуть ЧТО   переставить корабль; укажи его название или клетку
    {"  "}корабли        узнать, где стоят твои корабли
terminal-help-placing-bent =
    Первая клетка фигурного корабля — самая левая в его верхнем ряду.
    H — корабль как на рисунке. V, R180 и R270 — ещё по четверти оборота
    по часовой стрелке. M0, M90, M180 и M270 — то же для его отражения.
    А можно просто перечислить все его клетки, без H и V.
terminal-help-marks = { $touching ->
   *[yes] На поле { $hit } — попадание, а { $miss } — промах.
    [no] На поле { $hit } — попадание, { $miss } — промах, а ~ — вода вокруг потопленного корабля.
}
terminal-help-wrecks = Потопленный корабль виден целиком: на каждой его клетке стоит { $glyph }.
terminal-help-islands = Остров обозначен ^: кораблей на нём нет, и по нему не стреляют.
terminal-help-weapons = { $turns ->
    [0] Оружие занимает весь ход.
    [one] Оружие занимает весь ход, а перед ним нужно сделать { $turns } обычный ход.
    [few] Оружие занимает весь ход, а перед ним нужно сделать { $turns } обычных хода.
   *[many] Оружие занимает весь ход, а перед ним нужно сделать { $turns } обычных ходов.
}
terminal-help-blast = { $ways ->
    [1] {"  "}{ terminal-weapon-typed } накрывает { $cells }
   *[other] {"  "}{ terminal-weapon-typed } накрывает { $cells }; для поворота добавь одно из: { $turns }
}
terminal-help-torpedo = {"  "}{ terminal-weapon-typed } идёт от этой клетки на краю до первого попадания
terminal-help-volleys =
    Введи залп одной строкой или по несколько клеток за раз.
      отмена         снять прицел с последней клетки
terminal-help-hint = {"  "}подсказка      узнать лучший выстрел; партия получит пометку о подсказке
terminal-help-status =
    {"  "}корабли        узнать, какие корабли на плаву
    {"  "}выстрелы       перечислить попадания и промахи

## Placing a fleet by typing

terminal-place-which-ship = Какой корабль?
terminal-place-start = Первая клетка { $ship-gen } ({ $form }):
terminal-place-orientation = Направление (H — вправо, V — вниз):
terminal-place-turn = Поворот ({ $turns }):
terminal-place-shortcuts = { $last ->
    [yes] введи «случайно» (флот встанет сам) либо «прошлая» (как в прошлый раз)
   *[no] введи «случайно», и флот встанет сам
}
terminal-place-left = Ещё не на поле: { $ships }.
terminal-place-placed = На поле: { $ships }.
terminal-place-moved = На новом месте: { $ships }.
terminal-place-taken-back = Отменено: { $ships }.
terminal-place-taken-back-nothing = Отменён шаг, который ничего не изменил.
terminal-place-nothing-to-undo = Отменять нечего.
terminal-place-not-firing = Стрельба ещё не началась.
terminal-place-already = { $count ->
    [1] { $ship } уже на поле. Чтобы переставить, введи «сдвинуть { $ship }».
   *[other] Все такие корабли уже на поле. Чтобы переставить, введи «сдвинуть { $ship }».
}
terminal-place-no-last-fleet = Прошлая расстановка есть только в реванше.
terminal-place-dead-end = При такой расстановке остальным кораблям не хватит места. Введи «отмена» или «сдвинуть» и название корабля.
terminal-place-no-ship-at = На { $cell } у тебя нет корабля.
terminal-place-none-yet = На поле ещё нет { $ship-gen }.
terminal-place-which-one = Таких кораблей несколько. Укажи { $ship-acc } по любой клетке, например «сдвинуть { $cell }».
terminal-place-not-straight = { $size ->
    [one] { $ship } занимает { $size } клетку по прямой.
    [few] { $ship } занимает { $size } клетки по прямой.
   *[many] { $ship } занимает { $size } клеток по прямой.
}
terminal-place-h-or-v = Введи латинскую H, если корабль идёт вправо, или V, если вниз.
terminal-place-which-turn = { $ship } — фигурный корабль. После первой клетки введи одно из: { $turns }.
terminal-place-wrong-shape = { $ship } занимает { $size } { $size ->
    [one] клетку
    [few] клетки
   *[many] клеток
} такой формы: { $cells }. Укажи все клетки или первую клетку и одно из: { $turns }.
terminal-shape-in-words = Форма { $ship-gen }: { $cells }, с любым поворотом.
terminal-shape-turns = { $ship } (@ — первая клетка)
terminal-place-name-first = Сначала назови корабль, например { $ship }, или введи «случайно».

## Aiming by typing

terminal-aim-shots = { $aimed ->
    [0] { $left ->
        [1] выстрел
        [one] залп, { $left } выстрел
        [few] залп, { $left } выстрела
       *[many] залп, { $left } выстрелов
    }
   *[other] { $left ->
        [1] последний выстрел
        [one] залп, ещё { $left } выстрел
        [few] залп, ещё { $left } выстрела
       *[many] залп, ещё { $left } выстрелов
    }
}
terminal-aim-question = { $who ->
    [you] Твой { terminal-aim-shots } ({ $form }):
   *[other] { $name }, твой { terminal-aim-shots } ({ $form }):
}
terminal-aim-fleets-placed = Корабли уже расставлены. { $cells }
terminal-aim-nothing-to-undo = Отменять нечего: сделанный выстрел не вернуть.
terminal-aim-weapon-where = Укажи ещё, куда бить, например { $weapon } { $cell }.
terminal-aim-weapon-which-way = Из угла есть два пути. Введи { $weapon } { $cell } H — вдоль ряда, или { $weapon } { $cell } V — вдоль столбца.
terminal-aim-weapon-in-a-volley = Оружие занимает весь ход. Введи «отмена», чтобы снять прицел с выбранных клеток.
terminal-aim-taken-back = Отменено: { $cell }.

## Two people at one terminal

terminal-name-question = Игрок { $number }, твоё имя:
terminal-hand-over-question = { $name }, нажми Enter, когда экран будет виден только тебе:

## Coordinates

coords-summary = { $notation ->
    [letters] Буква столбца, потом ряд с 1
    [row-letters] Буква ряда, потом столбец с 1
    [cyrillic] Русская буква столбца, потом ряд с 1
    [xy] Столбец, потом ряд, с 0
    [row-col] Ряд, потом столбец, с 0
   *[rules] Как в правилах каждой игры
}

## Setting up a game at the terminal

terminal-game-heading-daily = Морской бой: игра дня за { $day }.
terminal-game-heading-timed = Морской бой: «{ $rules }», { $time } на ход.
terminal-game-heading-placing = Морской бой: «{ $rules }», { $placing } на расстановку и { $time } на ход.
terminal-game-heading-resumed = { $shots ->
    [one] Морской бой: «{ $rules }», продолжаем после { $shots } выстрела.
    [few] Морской бой: «{ $rules }», продолжаем после { $shots } выстрелов.
   *[many] Морской бой: «{ $rules }», продолжаем после { $shots } выстрелов.
}
terminal-game-type-help = В любой момент введи «помощь», чтобы увидеть команды.
terminal-game-daily = { $day } все ищут один и тот же флот, а в ответ никто не стреляет.
terminal-game-fleet-read = { $shared ->
    [yes] Спрятанный флот взят из файла { $file }.
   *[no] Флот компьютера взят из файла { $file }.
}
terminal-game-fleet-random = Спрятанный флот расставлен случайно.
terminal-game-fleet-by-program = Программа { $name } сама расставила свой флот.
terminal-game-fleet-by-computer = Компьютер сам расставил свой флот.
terminal-game-fleet-no-file = Файла { $file } здесь нет, поэтому компьютер сам расставил свой флот.
terminal-game-no-fleet = программа { $name } не расставила флот
terminal-game-earlier-moves = Прежняя партия из { $file } переносится в папку данных.
terminal-game-earlier-stuck = прежнюю партию не удаётся перенести, поэтому сохрани эту под другим именем
terminal-game-no-deal = не удалось начать партию
terminal-game-no-program = в этой партии не играет программа; убери --opponent
terminal-game-name-program = { $file }: { $name } — программа; укажи её снова: `battleship resume --opponent "cmd:..."`
terminal-game-record-open = партию нельзя продолжить, пока не удаётся записать { $file }: программа может подсмотреть там корабли
terminal-game-cut-off = { $shared ->
    [yes] Эта партия оборвалась. Спрятанные корабли хранились в тайне от бота, поэтому они расставлены заново — так, чтобы сходились все сделанные выстрелы.
   *[no] Эта партия оборвалась. Твои корабли хранились в тайне от бота, поэтому они расставлены заново — так, чтобы сходились все сделанные выстрелы.
}
terminal-game-none-to-resume = недоигранных партий нет; начни новую: `battleship play`
terminal-game-breaks-rules = ход партии, который прислал сервер, нарушает её правила
terminal-option-fleet-shared = на общем поле у тебя нет своего флота; спрятанный флот задаётся через --config
terminal-option-config-two-people = --config — это флот компьютера, а играют два человека; флот первого игрока задаётся через --fleet
terminal-option-second-two-people = с --second первым стреляет компьютер, поэтому укажи его через --opponent; из двух людей начинает тот, кто назван первым
terminal-option-opponent = соперника «{ $name }» нет; выбери { $levels }, human или cmd:ПРОГРАММА
terminal-option-only-program = заново указывают только программу, как cmd:ПРОГРАММА; уровень уже есть в записи

## Saving and leaving

terminal-save-failing = Партия продолжается, но не сохраняется: { $cause }
terminal-save-done-now = Теперь партия сохранена.
terminal-save-not-begun = Партия так и не началась.
terminal-save-daily = Партия сохранена. Продолжить: `battleship daily --date { $day }`.
terminal-save-resume = { $program ->
    [yes] Партия сохранена. Продолжить: `battleship resume --opponent cmd:...`.
   *[no] Партия сохранена. Продолжить: `battleship resume`.
}
terminal-save-none = Партия не доиграна и не сохранена.

## The console

terminal-console-goodbye = Пока!
terminal-console-end-of-input = Ввод закончился.
terminal-console-not-utf8 = Это не текст в UTF-8. Введи ещё раз.
terminal-console-unreadable = не удаётся читать из терминала
terminal-console-help =
    {"  "}поле           нарисовать поля сейчас
    {"  "}поля выкл      не рисовать их без спроса, до команды «поля вкл»
terminal-console-boards = { $on ->
    [yes] Поля включены.
   *[no] Поля выключены; введи «поле», чтобы взглянуть на них.
}
terminal-console-no-wipe = Этот экран нельзя очистить, поэтому корабли рисуются только по запросу.
terminal-console-pass-keyboard = Передай клавиатуру: теперь играет { $name }.
terminal-console-place = { $who ->
    [you] Расставь свой флот или { $shortcuts }.
   *[other] { $name }, расставь свой флот или { $shortcuts }.
}
terminal-console-done = Готово.
terminal-console-your-shots = Твои выстрелы
terminal-console-heat-key = { $strike ->
    [yes] Числа — шанс найти корабль, в процентах; * — куда достанет оружие.
   *[no] Числа — шанс найти корабль, в процентах; * — лучший выстрел.
}
terminal-console-sequel = { $rematch ->
    [yes] Разобрать партию? (д/Н) Или введи «реванш»:
   *[no] Разобрать партию? (д/Н)
}
terminal-console-still-sending = Твой последний ход ещё в пути.
terminal-your-fleet = Твой флот

## A game on the full screen

terminal-screen-cannot-begin = Не удаётся начать партию
terminal-screen-no-rematch = Не удаётся начать реванш
terminal-screen-cannot-go-on = Не удаётся продолжить игру дня
terminal-screen-title-daily = игра дня за { $day }
terminal-screen-title = { $rules } · { $first } и { $second }
terminal-screen-title-yours = { $rules } · ты и { $second }
terminal-screen-title-no-friend = { $rules } · ты и друг
terminal-screen-title-reconnecting = { $title } · подключение
terminal-screen-title-clock = { $rules } · { $time }
terminal-screen-title-two-players = { $rules } · вдвоём
terminal-screen-title-placing = { $who ->
    [you] { $rules } · расставь флот
   *[other] { $rules } · { $name }, расставь флот
}
terminal-screen-who-plays = Кто играет?
terminal-screen-fires = { $first ->
    [yes] первый ход
   *[no] второй ход
}
terminal-screen-before-first-shot = До первого выстрела
terminal-screen-hand-over-to = Теперь играет
terminal-screen-pass = Нажми Enter: дальше играет { $name }.
terminal-screen-turn-over = Твой ход окончен.
terminal-screen-not-your-turn = Сейчас не твой ход.
terminal-screen-lose-ships = Выйти и потерять расстановку? (д/Н)
terminal-screen-leave = Нажми Enter, чтобы выйти.
terminal-screen-sending = Твой ход в пути…
terminal-screen-bot-aims = { $name } целится…
terminal-screen-finding-odds = Считаем шансы.
terminal-screen-daily-over = Нажми Enter, чтобы увидеть разбор и серию:
terminal-screen-sequel = Введи «разбор» или «выход»:
terminal-screen-all-aimed = { $due ->
    [1] Цель выбрана: Enter — огонь.
   *[other] Выбраны все цели ({ $due }): Enter — огонь.
}
terminal-screen-enter-at = { $due ->
    [1] Enter — выстрел по { $cell }
   *[other] Enter — прицел на { $cell }
}
terminal-screen-click-at = { $due ->
    [1] клик — выстрел по { $cell }
   *[other] клик — прицел на { $cell }
}
terminal-screen-aim-weapon = Наведи { $weapon-acc }:
terminal-screen-fires-weapon = { $click ->
    [yes] клик — удар { $strike }
   *[no] Enter — удар { $strike }
}
terminal-screen-weapon-ready = Оружие готово. Выбери его клавишей Tab или введи, например, { terminal-weapon-typed }.
terminal-screen-weapons-wait = { $turns ->
    [0] Готово:
    [one] Через { $turns } ход:
    [few] Через { $turns } хода:
   *[many] Через { $turns } ходов:
}
terminal-screen-no-weapons = Оружия больше нет
terminal-screen-like = например { $example }
terminal-screen-repeats = Сюда уже стреляли; если так и надо, нажми ещё раз.
terminal-screen-put-ship = { $click ->
    [yes] Клик поставит { $ship-acc } на { $cell } { $orientation }.
   *[no] Enter поставит { $ship-acc } на { $cell } { $orientation }.
}
terminal-screen-fleet-placed = Флот расставлен. Нажми Enter, чтобы начать.
terminal-screen-move-ship = Чтобы сдвинуть корабль, кликни его или нажми Tab.
terminal-screen-pick-up = Tab или клик — взять корабль с поля.
terminal-screen-how-to-place = Введи корабль, первую клетку ({ $form }) и H или V, например { $ship } { $corner } H; или { $shortcuts }. Стрелки и мышь тоже работают.
terminal-screen-how-to-place-bent = Ставь стрелками, мышью или текстом, например { $ship } { $corner } H; или { $shortcuts }.
terminal-screen-ships = Корабли
terminal-screen-worth = { $ship } · { status-points }
terminal-screen-afloat = { $title } · { $afloat } на плаву
terminal-screen-untold = { $title } · без «убил»
terminal-screen-score = { $points ->
    [yes] Счёт · очко за потопленный корабль
   *[no] Счёт
}
terminal-screen-score-sunk = { $points ->
    [yes] очки
   *[no] убито
}
terminal-screen-score-hits = попад.
terminal-screen-score-shots = выстр.
terminal-screen-you = Ты
terminal-screen-key = Знаки
terminal-screen-log = Ходы
terminal-game-key-menu = меню
terminal-game-key-next = далее
terminal-game-key-leave = выйти
terminal-game-key-ready-to-look = я на месте
terminal-game-key-hand-over = передать
terminal-game-key-rematch = реванш
terminal-game-key-review = разбор
terminal-game-key-skip = скорее
terminal-game-key-hints = подск.
terminal-game-key-fire = огонь
terminal-game-key-mark = метка
terminal-game-key-undo = отмена
terminal-game-key-turn = поворот
terminal-game-key-mirror = зеркало
terminal-game-key-weapon = оружие
terminal-game-key-move = сдвиг
terminal-game-key-place = ставить
terminal-game-key-put-back = вернуть
terminal-game-key-ship = корабль
terminal-game-key-random = наугад
terminal-game-key-ready = в бой
terminal-game-key-shuffle = заново
terminal-game-key-opponent = соперник
terminal-game-key-first = 1-й ход

## The menu

terminal-menu-continue = Продолжить
terminal-menu-unreadable = Запись, которая не читается
terminal-menu-new-game = Новая игра
terminal-menu-new-game-about = С компьютером или вдвоём
terminal-menu-daily = Игра дня
terminal-menu-daily-about = Сегодняшний флот, один на всех
terminal-menu-practice = Тренировка
terminal-menu-practice-about = Уроки, задачи и работа над ошибками
terminal-menu-advisor = Советчик
terminal-menu-advisor-about = Лучший выстрел, если играешь не здесь
terminal-menu-history = История
terminal-menu-history-about = Разобрать или доиграть партию
terminal-menu-stats = Статистика
terminal-menu-stats-about = Твой рейтинг и результаты
terminal-menu-settings = Настройки
terminal-menu-settings-about = Координаты и обучение Эксперта
terminal-menu-help = Помощь
terminal-menu-help-about = Все клавиши и знаки
terminal-menu-quit = Выход
terminal-menu-error = Ошибка
terminal-menu-opponent = Соперник
terminal-menu-person = второй игрок
terminal-menu-person-about = Двое ходят по очереди за этой клавиатурой.
terminal-menu-first = { $computer ->
    [yes] Первый ход — у компьютера.
   *[no] Первый ход — твой.
}

## Waiting for a friend

terminal-wait-for-friend = Ждём, когда подключится друг.
terminal-wait-for = { $present ->
   *[yes] Ждём { $name-gen }.
    [no] Ждём: { $name } сейчас не в сети.
}
terminal-wait-placing = { $yours ->
    [yes] На расстановку у тебя { $time }.
   *[no] У { $name-gen } на расстановку { $time }.
}
terminal-wait-clock = { $yours ->
    [yes] На выстрел у тебя { $time }.
   *[no] У { $name-gen } на выстрел { $time }.
}
terminal-wait-claim = { $yours ->
    [yes] Ты давно не ходишь, поэтому { $name } может забрать победу.
   *[no] { $name } давно не ходит. Введи «победа», чтобы выиграть партию.
}
terminal-wait-claim-later = Если { $name } не выстрелит, через { $time-acc } ты сможешь забрать победу.
terminal-sequel = Введи «реванш», «разбор» или «выход»:
terminal-sequel-offered = Реванш предложен. Введи «отозвать» или «выход»:
terminal-sequel-agree = { $name } зовёт сыграть ещё. Введи «принять», «отказ», «разбор» или «выход»:
terminal-sequel-no-record = Записи для разбора нет.

## A game on a server

terminal-online-help =
    {"  "}сказать        показать фразы, которые можно отправить
    {"  "}ссылки         получить ссылки: для зрителей и для другого устройства
    {"  "}отключить      закрыть твоё место для всех других устройств
    {"  "}победа         забрать победу, если соперник долго не ходит
terminal-online-type-help = Введи «помощь», чтобы увидеть команды. Если выйдешь, вернуться можно по той же ссылке.
terminal-online-own-seat = Это твоё собственное место. Чтобы занять отсюда место друга, укажи другое имя в --name.
terminal-online-seat-unsaved = Твоё место не сохранено ({ $cause }). Введи «ссылки» и запиши ссылку на него.
terminal-online-invite = Отправь другу эту ссылку: { $link }
terminal-online-invite-local = Она откроется только на том компьютере, где работает сервер.
terminal-online-watch-link = Для зрителей: { $link }
terminal-online-seat-link = Твоя личная ссылка, никому не показывай: { $link }
terminal-online-no-hints = В партии на сервере подсказок нет.
terminal-online-phrases = Введи «сказать» и номер: { $phrases }
terminal-online-confirm-resign = Сдаться и проиграть партию? (д/Н)
terminal-online-confirm-call-off = Отменить партию? (д/Н)
terminal-online-goes-on = Партия продолжается.
terminal-online-lost = Связь пропала ({ $cause }). Подключаемся снова…
terminal-online-back = Связь снова есть.
terminal-online-ended = соединение закрыто
terminal-online-one-device = вдвоём на одном устройстве играют в браузере
terminal-online-seat-kept = Твоё место остаётся за тобой: { $link }
terminal-online-odd-start = сервер не прислал в начале состояние партии
terminal-online-unanswered = { $what ->
    [phrase] Твоя фраза могла не дойти.
   *[move] Твой ход мог не дойти.
}
terminal-online-holding = { $what ->
    [phrase] { $saved ->
       *[yes] Твоя фраза отправится, когда вернётся связь.
        [no] Твоя фраза отправится, когда вернётся связь, если ты не выйдешь.
    }
   *[move] { $saved ->
       *[yes] Твой ход отправится, когда вернётся связь.
        [no] Твой ход отправится, когда вернётся связь, если ты не выйдешь.
    }
}
terminal-online-unsent = { $what ->
    [phrase] { $saved ->
       *[yes] Твоя фраза сохранена и отправится, когда ты зайдёшь снова.
        [no] Твоя фраза могла не дойти, а сохранить её не удалось.
    }
   *[move] { $saved ->
       *[yes] Твой ход сохранён и отправится, когда ты зайдёшь снова.
        [no] Твой ход мог не дойти, а сохранить его не удалось.
    }
}
terminal-online-resent = { $what ->
    [phrase] Отправляем твою фразу с прошлого раза.
   *[move] Отправляем твой ход с прошлого раза.
}
terminal-online-played-on = После решения сдаться у тебя были ещё ходы, поэтому оно не отправлено.
terminal-online-way-back = { $timed ->
    [yes] Вернуться в партию: `battleship join { $link }`. Но часы в ней идут.
   *[no] Вернуться в партию: `battleship join { $link }`.
}
terminal-online-seal-kept = Проверено: корабли никто не двигал.
terminal-online-seal-broken = НЕЧЕСТНАЯ ИГРА: сервер показывает не тот флот, по которому шли твои выстрелы.
terminal-online-record-saved = Запись сохранена. Открыть её: `battleship review`.
terminal-online-record-saved-now = Теперь запись сохранена.
terminal-online-record-unsaved = Запись не сохранена ({ $cause }). Зайди снова, чтобы получить её.
terminal-online-lockout-offline = Связи нет, поэтому никто не отключён.
terminal-online-lockout-unsaved = Твоё место не удаётся сохранить ({ $cause }), поэтому никто не отключён.
terminal-online-lockout-failed = Возможно, другие устройства не отключены ({ $cause }). Попробуй ещё раз.
terminal-online-lockout-done = Теперь твоё место есть только у этого устройства. Старая ссылка больше не работает.

## Reaching a server

terminal-join-ask-link = Ссылка или адрес сервера:
terminal-join-ask-name = Твоё имя:
terminal-join-invited = { $name } зовёт тебя сыграть. { $game }
terminal-join-ask-ready = Нажми Enter, чтобы войти, или Ctrl-C, чтобы отказаться:
terminal-join-own-game = { $cause }; свою партию можно начать так: `battleship join { $site }`
terminal-join-ask-user = Имя пользователя:
terminal-join-ask-password = Пароль:
terminal-join-asks-password = { $site } просит пароль.
terminal-join-has-rules = у этой партии уже есть правила и часы; чтобы начать новую, укажи адрес сервера
terminal-join-fleet-shared = на общем поле у тебя нет своего флота
terminal-join-which-player = отсюда в эту партию играли и { $one }, и { $other }; укажи через --name, кто ты
terminal-join-link-withdrawn = эта ссылка отключена; возьми новую там, где играешь сейчас
terminal-join-link-no-seat = эта ссылка не даёт места в партии; проверь, вся ли она скопирована
terminal-join-odd-name = сервер дал партии странное имя
terminal-join-wants-password = { $site } просит пароль; зайди из терминала, чтобы ввести его, или поставь ИМЯ:ПАРОЛЬ@ перед именем сервера
terminal-join-wrong-password = { $site } не принимает эти имя и пароль
terminal-join-proxy-password = прокси на пути к { $site } просит пароль; запиши в { $scheme }_PROXY http://ИМЯ:ПАРОЛЬ@ и адрес прокси
terminal-join-no-websocket = постоянное соединение с игрой не проходит; прокси должен пропускать WebSocket
terminal-join-no-answer = ответа нет
terminal-join-out-of-reach = не удаётся связаться с { $site }
terminal-join-moved = у { $site } новый адрес; укажи тот, на который в итоге попадает браузер
terminal-join-forbidden = тебя не пускает { $site } или брандмауэр по пути ({ $status })
terminal-join-full = { $site } сейчас не принимает новых подключений
terminal-join-fault = на { $site } сбой ({ $status }); попробуй позже
terminal-join-behind-proxy = сервер за прокси { $site } не отвечает
terminal-join-status = { $site } отвечает: { $status }
terminal-join-no-server = по адресу { $site } отвечает не сервер battleship; у статического сайта его нет
terminal-join-closed = сервер закрыл соединение
terminal-join-silent = сервер замолчал
terminal-join-garbled = не удаётся понять ответ сервера

## What a shot cost. $unit is "shots", or on a shared board "points".

# $cost is a decimal fraction, which always takes the genitive singular.
review-amount = { $unit ->
    [points] { $cost } очка
   *[shots] { $cost } выстрела
}
review-grade = { $grade ->
    [inaccuracy] неточность
    [mistake] ошибка
   *[blunder] зевок
}
review-verdict = { $grade ->
    [inaccuracy] Неточность: потеряно примерно { review-amount }.
    [mistake] Ошибка: потеряно примерно { review-amount }.
   *[blunder] Зевок: потеряно примерно { review-amount }.
}
review-verdict-good = Хороший выстрел.
review-result = { $outcome ->
    [hit] ранил
    [sunk] убил
    [repeat] повтор
   *[miss] мимо
}
review-result-ship = { $outcome ->
    [sunk] убил { $ship-acc }
   *[hit] ранил { $ship-acc }
}
review-shot = Выстрел { $number }, по { $cell }: { $result }. { $verdict }
review-strike = Выстрел { $number }, { $strike }: { $result }. { $verdict }
review-shot-and-reason = { $shot } { $reason }

## Why the cell $there is better than $here. Each is shown on the board, and must be true of it.

reason-already-known = Про { $here } уже всё было известно, так что этот выстрел ничего не мог найти. Лучше { $there }.
reason-corner-of-a-hit = Корабли не соприкасаются, поэтому на { $here }, наискосок от попадания, корабля быть не может. Лучше { $there }.
reason-no-gap = Оставшиеся корабли не короче { $size } { $size ->
    [one] клетки
    [few] клеток
   *[many] клеток
}, а на { $here } столько места нет. Лучше { $there }.
reason-no-room = При таких попаданиях и промахах на { $here } корабля быть не может. Лучше { $there }.
reason-left-the-line = По линии попаданий видно, как стоит корабль. { $there } продолжает линию, а { $here } — нет.
reason-left-wounded = Раненый корабль ещё на плаву, а { $here } — не рядом с попаданием. На { $there } больше шансов попасть в него снова.
reason-wrong-way = Раненый корабль скорее продолжается на { $there }, чем на { $here }.
reason-wrong-side = В сторону { $there } у раненого корабля больше места. Если в нём { $size } { $size ->
    [one] клетка
    [few] клетки
   *[many] клеток
}, { $few ->
    [0] там он помещается, а на { $here } — нет.
   *[other] там он помещается { $many } { $many ->
        [one] способом
        [few] способами
       *[many] способами
    }, а на { $here } — только { $few }.
}
reason-the-ship = { $ship } (размер { $size })
reason-a-ship = Корабль размером { $size }
reason-fewer-ways = { $few ->
    [0] { $ship } ещё где-то прячется. На { $there } для такого корабля есть место, а на { $here } — нет.
   *[other] { $ship } может { $many } { $many ->
        [one] способом
        [few] способами
       *[many] способами
    } встать на { $there }, а на { $here } — только { $few }: там теснее.
}
reason-off-pattern = { $ship } не спрячется, если стрелять по сетке с равным шагом. Клетка { $there } лежит на этой сетке, а { $here } — нет.
reason-beside-a-miss = { $here } — вплотную к промаху. Оставшиеся корабли не короче { $size } { $size ->
    [one] клетки
    [few] клеток
   *[many] клеток
}, поэтому стрелять так кучно незачем. Лучше { $there }.
reason-overlaps = Под { $here } и другим выстрелом залпа может стоять один и тот же корабль, так что оба ищут в одном месте. Лучше { $there }.
reason-less-likely = На { $there } шанс попасть выше: { $better } против { $chance } на { $here }.
reason-clears-less = Корабли не соприкасаются, поэтому попадание открывает и клетки вокруг. Возле { $there } таких неоткрытых клеток больше, чем возле { $here }.
reason-missed-sinking = Очки дают только за потопленный корабль, а на { $there } шанс потопить выше, чем на { $here }.
reason-hands-over-sinking = { $is_a_miss ->
    [yes] Попадание в { $here }, скорее всего, не потопит корабль, и очко сможет забрать соперник. Лучше нарочно промахнуться — по { $there }.
   *[no] Попадание в { $here }, скорее всего, не потопит корабль, и очко сможет забрать соперник. Лучше { $there }.
}
reason-held-a-weapon = Оружие было готово, и момент был подходящий. Лучше ударить { $strike }.
reason-weapon-too-soon = Позже от оружия было бы больше пользы. Пока лучше обычный выстрел, например по { $there }.
reason-weapon-aim = Лучше ударить { $strike }.
reason-planning = { $there } лучше, чем { $here }.

## The key to what is drawn on a board

key-shot = { $is_an_example ->
    [yes] Хуже: { $cell }
   *[no] Выстрел: { $cell }
}
key-better = Лучше: { $cell }
key-ways = { $count ->
    [one] { $count } способ встать на { $cell }
    [few] { $count } способа встать на { $cell }
   *[many] { $count } способов встать на { $cell }
}
key-lines = Каждая линия — один способ.
key-hits = { $count ->
    [1] Важное попадание
   *[other] Важные попадания
}
key-misses = { $count ->
    [1] Промах рядом
   *[other] Промахи рядом
}
key-line = Линия попаданий
key-pattern = Этих клеток достаточно
key-cleared = Откроются при попадании
key-better-strike = Лучше для оружия
key-struck = Куда ещё пришёлся удар
key-aimed = Остальной залп
key-odds = Шанс найти корабль, %
key-good = Лучшие клетки
key-also-good = Тоже хорошо
key-too-close = Слишком близко к кораблю
key-wreck = Потоплен
key-wounds = Попадания в недобитые корабли
key-ships = Твои корабли
key-in-words = { $what }: { $items }.

## What a review says first. $who is "you" or "other", and $name is that player's.

review-skill = { $who ->
    [you] { $standing ->
        [hard] Твоя стрельба была почти безупречной.
        [over-normal] Отличная стрельба: лучше, чем у компьютера на уровне «Средний».
       *[normal] Твоя стрельба — примерно как у компьютера на уровне «Средний».
        [over-easy] Твоя стрельба лучше, чем у компьютера на уровне «Лёгкий», но до уровня «Средний» пока не дотягивает.
        [easy] Твоя стрельба — примерно как у компьютера на уровне «Лёгкий».
        [under-easy] Твоя стрельба пока слабее, чем у компьютера на уровне «Лёгкий».
    }
   *[other] { $standing ->
        [hard] Стрельба { $name-gen } была почти безупречной.
        [over-normal] Стрельба { $name-gen } — выше уровня «Средний».
       *[normal] Стрельба { $name-gen } — примерно на уровне «Средний».
        [over-easy] Стрельба { $name-gen } — между уровнями «Лёгкий» и «Средний».
        [easy] Стрельба { $name-gen } — примерно на уровне «Лёгкий».
        [under-easy] Стрельба { $name-gen } — ниже уровня «Лёгкий».
    }
}
review-skill-unknown = { $who ->
    [you] { $has_hints ->
        [yes] Выстрелов без подсказки слишком мало, чтобы оценить твою стрельбу.
       *[no] Партия слишком короткая, чтобы оценить твою стрельбу.
    }
   *[other] { $has_hints ->
        [yes] Выстрелов без подсказки слишком мало, чтобы оценить стрельбу { $name-gen }.
       *[no] Партия слишком короткая, чтобы оценить стрельбу { $name-gen }.
    }
}
review-luck-little = Удача почти ни на что не повлияла.
review-luck = { $unit ->
   *[shots] { $is_lucky ->
        [yes] Повезло: поиск вышел короче примерно на { $amount } { $amount ->
            [one] выстрел
            [few] выстрела
           *[many] выстрелов
        }.
       *[no] Не повезло: поиск вышел длиннее примерно на { $amount } { $amount ->
            [one] выстрел
            [few] выстрела
           *[many] выстрелов
        }.
    }
    [points] { $is_lucky ->
        [yes] Везение принесло примерно { $amount } { $amount ->
            [one] очко
            [few] очка
           *[many] очков
        }.
       *[no] Невезение отняло примерно { $amount } { $amount ->
            [one] очко
            [few] очка
           *[many] очков
        }.
    }
}
review-upset = { $who ->
    [you] Партия проиграна, хотя твоя стрельба была грамотнее, чем у { $winner-gen }.
   *[other] Стрельба { $name-gen } была грамотнее, но победы не принесла.
}
review-advice = Как играть лучше? { $advice }
review-no-advice = Улучшать нечего.
review-moments = Ключевые моменты
review-moment = { $topic ->
    [none] Выстрел { $number }
   *[other] Выстрел { $number }: { topic-title }
}
review-every-shot = Все выстрелы

## How a game adds up

review-player = { $who ->
    [you] Твои выстрелы
   *[other] Выстрелы { $name-gen }
}
review-no-shots = { $who ->
    [you] У тебя не было выстрелов.
   *[other] У { $name-gen } не было выстрелов.
}
review-hints = { $who ->
    [you] { $hints ->
        [1] У тебя была одна подсказка.
        [one] У тебя была { $hints } подсказка.
        [few] У тебя было { $hints } подсказки.
       *[many] У тебя было { $hints } подсказок.
    }
   *[other] { $hints ->
        [1] У { $name-gen } была одна подсказка.
        [one] У { $name-gen } была { $hints } подсказка.
        [few] У { $name-gen } было { $hints } подсказки.
       *[many] У { $name-gen } было { $hints } подсказок.
    }
}
review-shots = { $shots ->
    [one] Всего { $shots } выстрел. { $parts }
    [few] Всего { $shots } выстрела. { $parts }
   *[many] Всего { $shots } выстрелов. { $parts }
}
review-shots-cut-short = { $shots } { $shots ->
    [one] выстрел
    [few] выстрела
   *[many] выстрелов
}, а чтобы добить флот, нужно было ещё примерно { $to_come }. { $parts }
review-shots-parts = { $is_lucky ->
    [yes] Эксперту в среднем нужно { $par }. Ошибки добавили { $lost }, а везение сберегло { $luck }.
   *[no] Эксперту в среднем нужно { $par }. Ошибки добавили { $lost }, а невезение — ещё { $luck }.
}
review-points = { $points ->
    [one] Всего { $points } очко. { $parts }
    [few] Всего { $points } очка. { $parts }
   *[many] Всего { $points } очков. { $parts }
}
review-points-cut-short = { $points } { $points ->
    [one] очко
    [few] очка
   *[many] очков
} плюс половина неразыгранных (их { $left }). { $parts }
review-points-parts = { $is_lucky ->
    [yes] Равная доля — { $par }. Свои ошибки отняли { $lost }, ошибки соперника дали { $given }, а везение принесло { $luck }.
   *[no] Равная доля — { $par }. Свои ошибки отняли { $lost }, ошибки соперника дали { $given }, а невезение отняло { $luck }.
}
review-accuracy = Точность (100% — ничего не потрачено зря): { $accuracy }. В тех же позициях: { $levels }.
review-level-accuracy = { $level } — { $accuracy }
review-grades = { $counts }.
review-no-grades = Не было даже неточностей.
review-grade-count = { $grade ->
    [inaccuracy] { $count ->
        [one] { $count } неточность
        [few] { $count } неточности
       *[many] { $count } неточностей
    }
    [mistake] { $count ->
        [one] { $count } ошибка
        [few] { $count } ошибки
       *[many] { $count } ошибок
    }
   *[blunder] { $count ->
        [one] { $count } зевок
        [few] { $count } зевка
       *[many] { $count } зевков
    }
}
review-figure-accuracy = Точность
review-figure-lost = { $unit ->
    [points] Упущено очков
   *[shots] Лишних выстрелов
}
review-figure-par = { $unit ->
    [points] Равная доля
   *[shots] Нужно Эксперту
}
review-figure-shots = Выстрелов
review-winning-chart = Шанс на победу
review-cost-chart = Потери на каждом выстреле

## How a fleet was hidden. The fleet has $count ships called $ship.

review-fleet-withstands = { $who ->
    [you] { $has_volleys ->
        [yes] Сколько одиночных выстрелов выдержит твой флот? Примерно { $shots }, а случайный флот — { $par }.
       *[no] Сколько выстрелов выдержит твой флот? Примерно { $shots }, а случайный флот — { $par }.
    }
   *[other] { $has_volleys ->
        [yes] Сколько одиночных выстрелов выдержит флот { $name-gen }? Примерно { $shots }, а случайный флот — { $par }.
       *[no] Сколько выстрелов выдержит флот { $name-gen }? Примерно { $shots }, а случайный флот — { $par }.
    }
}
review-fleet-hides-longest = { $count ->
    [1] Дольше всех прячется { $ship-nom }: в среднем до выстрела № { $shot }.
   *[other] Дольше всех прячется { $ship-gender ->
        [feminine] одна
       *[masculine] один
    } { $ship-nom }: в среднем до выстрела № { $shot }.
}
review-fleet-small-ship = { $count ->
    [1] Маленькие корабли найти труднее всего, но { $ship-acc } находят примерно на выстреле № { $shot }.
   *[other] Маленькие корабли найти труднее всего, но { $ship-gender ->
        [feminine] одну
       *[masculine] один
    } { $ship-acc } находят примерно на выстреле № { $shot }.
}
review-fleet-given-away = { $count ->
    [1] Целясь в соседний корабль, часто находят и { $ship-acc }.
   *[other] { $ship-gender ->
        [feminine] Одну
       *[masculine] Один
    } { $ship-acc } часто находят, целясь в соседний корабль.
}

## The rating

rating-title = Твой рейтинг
rating-none = Рейтинга пока нет. Доиграй партию без подсказок, и он появится.
rating-sentence = { $standing ->
    [hard] Твой рейтинг — { $value }, плюс-минус { $margin }: примерно уровень «Сложный».
    [over-normal] Твой рейтинг — { $value }, плюс-минус { $margin }: между уровнями «Средний» и «Сложный».
   *[normal] Твой рейтинг — { $value }, плюс-минус { $margin }: примерно уровень «Средний».
    [over-easy] Твой рейтинг — { $value }, плюс-минус { $margin }: между уровнями «Лёгкий» и «Средний».
    [easy] Твой рейтинг — { $value }, плюс-минус { $margin }: примерно уровень «Лёгкий».
    [under-easy] Твой рейтинг — { $value }, плюс-минус { $margin }: на пути к уровню «Лёгкий».
}
rating-landmarks = У компьютера: { $levels }.
rating-landmark = { $level } — { $value }
rating-working = Оцениваем твою стрельбу…
rating-about = Рейтинг зависит от того, как хорошо ты выбираешь выстрелы. Удача и подсказки не в счёт.
rating-chart = Твой рейтинг после каждой партии, от { $first } до { $last }

## What there is to practise

topic-title = { $topic ->
   *[follow-a-hit] Добивай раненого
    [finish-a-line] Продолжай линию
    [skip-cells] Пропускай клетки
    [open-water] Ищи на просторе
    [count-ships] Считай, что осталось
    [hide-well] Прячься с умом
    [spread-a-volley] Бей залпом вразброс
    [take-the-point] Забирай очко
    [give-nothing-away] Не дари очки
    [use-weapons] Трать оружие с умом
}
topic-advice = { $topic ->
   *[follow-a-hit] После попадания стреляй рядом, пока корабль не утонет. Начни с той стороны, где больше места.
    [finish-a-line] Если два попадания легли в линию, держись этой линии. С одного конца мимо — пробуй с другого.
    [skip-cells] Когда ищешь, пропускай клетки, будто стреляешь по одному цвету шахматной доски. Оставляй промежутки чуть меньше самого маленького корабля.
    [open-water] Сначала ищи там, где больше всего простора: подальше от краёв и своих прежних выстрелов.
    [count-ships] Перед выстрелом проверь, поместится ли там корабль, который ещё на плаву.
    [hide-well] Ставь корабли порознь, а самый маленький — подальше от середины. В каждой партии меняй места, иначе соперник их выучит.
    [spread-a-volley] Разбрасывай залп так, чтобы ни один корабль не мог оказаться сразу под двумя выстрелами.
    [take-the-point] Очко получает тот, кто потопил корабль. Если может хватить одного попадания, стреляй туда раньше соперника.
    [give-nothing-away] Не трогай корабль, которому осталось два попадания, иначе его добьёт соперник.
    [use-weapons] Когда оружие готово, не тяни: бей туда, где много простора, или вокруг свежего попадания. На уже проверенных клетках оно пропадает зря.
}
lesson-step = { $topic ->
   *[follow-a-hit] { $step ->
       *[1] Корабль ранен, но ещё на плаву. Остальная его часть рядом с попаданием: выше, ниже, слева или справа. Выбери отмеченную клетку.
        [2] Теперь без отметок. Найди попадание в недобитый корабль и стреляй рядом.
        [3] Не все стороны одинаково хороши. Кораблю нужно место, поэтому выбери ту, где больше простора.
        [4] Корабль только что утонул, но одно попадание было не в него. Это другой корабль. Добивай!
    }
    [finish-a-line] { $step ->
       *[1] По линии попаданий видно, как стоит корабль. Он продолжается с одного или с другого конца. Выбери отмеченную клетку.
        [2] Теперь без отметок. Продолжи линию.
        [3] Последний выстрел — мимо, а корабль не утонул. Попробуй с другого конца линии.
        [4] Линию не продолжить ни с одного конца, а ничего не утонуло. Значит, это разные корабли, стоящие бок о бок. Стреляй рядом с одним из попаданий.
    }
    [skip-cells] { $step ->
       *[1] Остался только эсминец. В нём 2 клетки, так что достаточно стрелять через одну, как по одному цвету шахматной доски. Выбери отмеченную клетку.
        [2] Теперь без отметок. Продолжай шахматный узор из промахов там, где просторно.
        [3] Здесь промахи лежат не так ровно. Найди большой свободный участок и представь на нём шахматную доску.
        [4] В последнем корабле 3 клетки, так что достаточно каждой третьей клетки. Пропускай по две.
    }
    [open-water] { $step ->
       *[1] На просторе корабль может встать многими способами, а у края или возле промаха их мало. Чем больше способов, тем выше шанс. Выбери отмеченную клетку.
        [2] Теперь без отметок. Стреляй в середину свободного участка.
        [3] Места стало меньше. Найди, где длинным кораблям ещё просторнее всего.
        [4] Здесь хороших клеток совсем мало. Ищи длинные свободные полосы — и по горизонтали, и по вертикали.
    }
    [count-ships] { $step ->
       *[1] Посмотри, какие корабли остались. Самый маленький потоплен, значит, в маленьких промежутках пусто. Выбери отмеченную клетку: там поместится длинный корабль.
        [2] Теперь без отметок. Посмотри, какой длины оставшиеся корабли, и стреляй туда, где они поместятся.
        [3] Перед выстрелом сосчитай свободные клетки в промежутке. Чем он длиннее, тем лучше.
        [4] Теперь почти все промежутки слишком малы. Найди самый просторный.
    }
    [hide-well] { $step ->
       *[1] Если два корабля соприкасаются, то, целясь в один, найдут и другой. Отмеченные клетки слишком близко. Выбери для линкора другую.
        [2] Теперь без отметок. Спрячь линкор так, чтобы он не касался других кораблей.
        [3] Опытный игрок сначала бьёт туда, где числа больше. Эсминец найти труднее всего: спрячь его у края, где числа меньше, отдельно от других кораблей.
        [4] Теперь без чисел. Спрячь эсминец у края или в углу, отдельно от других кораблей.
    }
}
drill-task = { $topic ->
    [follow-a-hit] Корабль ранен. Куда стрелять?
    [finish-a-line] Попадания легли в линию. Куда стрелять?
    [skip-cells] Остался один корабль. Какая клетка поможет найти его быстрее всего?
    [open-water] Где кораблям просторнее всего?
    [count-ships] Где ещё поместятся оставшиеся корабли?
    [spread-a-volley] В залпе не хватает одного выстрела. Куда его направить?
    [take-the-point] Вы оба стреляете по этому полю, а очко получает только тот, кто потопил. Куда стрелять?
   *[give-nothing-away] Вы оба стреляете по этому полю, а очко получает только тот, кто потопил. Какой выстрел ничего не подарит сопернику?
}
hiding-touching = Там корабль коснётся другого: найдут один — найдут оба.
hiding-exposed = Там большие числа, а опытный игрок начинает с них. Самые маленькие — вдоль краёв.
hiding-shown = Если начать с { $cell }, корабль спрятан хорошо: он не касается других.

## Lessons, drills and second tries

practice-for-you = Для тебя
practice-lessons = Уроки
practice-drills = Задачи
practice-focus = Задачи на твоё слабое место
practice-mistakes = Работа над ошибками
practice-mistakes-about = { $count ->
    [0] Пока ничего нет
    [one] { $count } ошибка из твоих партий
    [few] { $count } ошибки из твоих партий
   *[many] { $count } ошибок из твоих партий
}
practice-lesson-state = { $is_done ->
    [yes] Пройден
   *[no] 2 минуты
}
practice-difficulty = { $difficulty ->
   *[easy] Легко
    [medium] Средне
    [hard] Сложно
}
practice-drills-state = { $count ->
    [0] { practice-difficulty }
   *[other] { practice-difficulty }, решено: { $count }
}
practice-step = Шаг { $number } из { $count }
practice-streak = { $count ->
    [0] { practice-difficulty }
   *[other] { practice-difficulty }, верно подряд: { $count }
}
practice-shot = Выстрел { $number }
practice-own-title = { $is_turned ->
    [yes] Работа над ошибками
   *[no] Ещё попытка
}
practice-try-task = Выстрел был по { $cell }. Найди клетку получше.
practice-mistake-task = Это позиция из твоей партии, повёрнутая или отражённая. Найди хороший выстрел.
practice-verdict = { $is_right ->
    [yes] Да! { $cell } — хороший выбор.
   *[no] Нет, не { $cell }.
}
practice-named-hit = { $ship } на { $cell }
practice-named-hits = { $ships } Уже ранены: { $hits }.
practice-shown = { $cell } — хороший выбор.
practice-not-open = { $is_aimed ->
    [yes] клетка { $cell } уже есть в залпе, выбери другую
   *[no] про клетку { $cell } уже всё известно, выбери другую
}
practice-no-room = там кораблю не хватит места, выбери другую клетку
practice-lesson-done = Урок пройден! { $advice }
practice-all-done = На этом всё.
practice-off-board = эта клетка за краем поля
practice-no-such-exercise = такого урока или задачи нет
practice-unreadable = список уроков и задач повреждён или создан более новой версией

terminal-practice-command = Потренироваться в этом: battleship practice { $topic }
terminal-practice-prompt = Номер от 1 до { $last } или «выход»:
terminal-practice-no-such-choice = Введи номер от 1 до { $last } или «выход».
terminal-practice-cell-prompt = { $is_answered ->
    [yes] Enter — дальше; или другая клетка, назад, выход:
   *[no] Клетка; или ответ, дальше, назад, выход:
}
terminal-practice-help = Введи клетку. Или команду: «ответ» покажет решение, «выстрелы» — поле словами, «дальше» — продолжить, «назад» — закончить.
terminal-practice-question = Твоя клетка:
terminal-practice-cursor = Enter — выбрать { $cell }
terminal-practice-answered = Enter — дальше
terminal-practice-unsaved = Не удалось сохранить: { $cause }
terminal-practice-no-lesson = по теме { $name } нет урока, поэтому убери --lesson
terminal-practice-no-difficulty = по теме { $name } нет задач, поэтому убери --difficulty
terminal-practice-no-mistakes = ошибок из твоих партий пока нет; сыграй партию или назови тему

## The review and practice on the page

review-working = Оцениваем каждый выстрел…
review-stop = Стоп
review-fleet = Флот
review-board = Поле перед выстрелом
review-slider = Выстрел
review-back = Прошлый выстрел
review-next = Следующий выстрел
review-next-mistake = Следующая ошибка
review-odds = Показать шансы
review-chart-label = { $title }, от первого выстрела до последнего
review-try-again = Ещё попытка
review-practise = Потренироваться
review-details = Все выстрелы и цифры
review-summary = К ключевым моментам
practice-board = Позиция
practice-show = Ответ
practice-next = Дальше
practice-finish = Готово
practice-leave = Назад к разбору
practice-difficulty-choice = Сложность
practice-back = Назад к учёбе
practice-on-to-drills = К задачам
practice-no-mistakes = Ошибок пока нет. Сыграй партию, и самые крупные появятся здесь.

## The review at the console

terminal-review-unfinished = партия не доиграна, и разбор выдал бы её корабли; продолжи её: `battleship resume`
terminal-review-progress = Идёт разбор: готово { $done }. Ctrl-C — остановить.
terminal-review-moment-prompt = Enter — момент { $next }; или заново, цифры, выход, помощь:
terminal-review-figures-prompt = Enter — цифры; или заново, выход, помощь:
terminal-review-prompt = Enter — выстрел { $next } из { $last }; или ошибка, заново, выход, помощь:
terminal-review-last-prompt = Enter — выйти; или назад, заново, соперник, помощь:
terminal-review-commands =
    Enter       дальше: ключевые моменты, цифры, потом каждый выстрел
    назад       на шаг назад
    номер       к выстрелу с этим номером
    ошибка      к следующей неточности, ошибке или зевку
    шансы       нарисовать шансы перед этим выстрелом
    заново      выбрать выстрелы ещё раз, начиная с этой ошибки
    итог        напомнить, как прошла партия
    цифры       показать, из чего сложился результат
    соперник    разобрать игру другой стороны
    поля выкл   не рисовать поля и график, до команды «поля вкл»
    выход       выйти
terminal-review-no-such-shot = Введи номер выстрела, не больше { $last }, или «помощь».
terminal-review-no-later-mistake = Дальше нет ни ошибок, ни неточностей.
terminal-review-winning = Шанс на победу был выше всего перед выстрелом { $best } ({ $high }), а ниже всего — перед выстрелом { $worst } ({ $low }).
terminal-review-graph-grade = оцен.
terminal-review-graph-shot = выстр
terminal-review-graph-key = { $has_curve ->
    [yes] * — шанс на победу, x — попадание, o — промах;
   *[no] x — попадание, o — промах;
}
    i — неточность, m — ошибка, B — зевок.
terminal-review-no-tries = Ошибок нет, переигрывать нечего.

## The review on the full screen

terminal-review-title = Разбор · { $game }
terminal-review-not-over = Партия не окончена, поэтому разбора пока нет.
terminal-review-working = Оцениваем выстрелы: готово { $done }. Esc — остановить.
terminal-review-share = После выхода в терминале останутся строки, которыми можно поделиться.
terminal-review-shot = { $who ->
    [you] Твой выстрел { $number } из { $count }
   *[other] { $name }: выстрел { $number } из { $count }
}
terminal-review-result = { $aim }: { $result }. { $verdict }
terminal-review-onward = { $has_moments ->
    [yes] → покажет каждый момент на поле, потом цифры и все выстрелы.
   *[no] → покажет цифры, потом все выстрелы.
}
terminal-review-key-step = шаг
terminal-review-key-mistake = ошибка
terminal-review-key-try = заново
terminal-review-key-practise = задачи
terminal-review-key-odds = шансы
terminal-review-key-ships = флот
terminal-review-key-other = соперник

## A record that is refused

record-other-kind = это не запись «Морского боя»
record-newer = версия формата записи — { $version }, а эта программа читает версии до { $newest }; нужен battleship поновее
record-several = здесь несколько партий; импортируй файл, чтобы продолжить их
record-damaged = запись повреждена: { $cause }
record-damaged-fleet = запись повреждена, флот { $number }: { $cause }
record-damaged-move = запись повреждена, ход { $number }: { $cause }
record-damaged-fleets = запись повреждена: в ней слишком много или слишком мало флотов
record-damaged-you = запись повреждена: твоя сторона указывается только в оконченной партии двух людей

## The daily game

daily-unreadable = нужна дата: год, месяц и день, например 2026-12-25
daily-not-yet = флот за { $day } ещё не вышел в море
daily-late = Этот день уже прошёл, поэтому его игра не идёт в серию.
terminal-daily-streak = { $count ->
    [0] Серия — это сколько дней подряд ты топишь флот дня.
    [one] Серия: { $count } день.
    [few] Серия: { $count } дня.
   *[many] Серия: { $count } дней.
}
terminal-daily-streak-and-best = { $best ->
    [one] { $streak } Твой рекорд — { $best } день.
    [few] { $streak } Твой рекорд — { $best } дня.
   *[many] { $streak } Твой рекорд — { $best } дней.
}
terminal-daily-share = Поделиться:

## Its screen

daily-invitation = { $next ->
    [1] Сегодня все ищут один и тот же флот. Потопи его, потратив как можно меньше выстрелов.
    [one] Потопи сегодняшний флот, и будет { $next } день подряд.
    [few] Потопи сегодняшний флот, и будет { $next } дня подряд.
   *[many] Потопи сегодняшний флот, и будет { $next } дней подряд.
}
daily-finish-yesterday = Доиграй вчерашнюю партию: она ещё пойдёт в серию.
daily-so-far = { $count ->
    [one] Позади { $count } выстрел. Флот ещё на плаву.
    [few] Позади { $count } выстрела. Флот ещё на плаву.
   *[many] Позади { $count } выстрелов. Флот ещё на плаву.
}
daily-won = { $count ->
    [one] Флот потоплен за { $count } выстрел!
    [few] Флот потоплен за { $count } выстрела!
   *[many] Флот потоплен за { $count } выстрелов!
}
daily-given-up = Флот ушёл. Завтра придёт новый.
daily-still-counts = Эта партия начата в свой день, так что победа ещё пойдёт в серию.
daily-go-on = Доиграть
daily-play-today = К сегодняшней игре
daily-figure-streak = Серия
daily-figure-best = Рекорд
daily-figure-next = До новой

## Its calendar

daily-calendar = Календарь
daily-month-before = Прошлый месяц
daily-month-after = Следующий месяц
daily-month-won = { $count ->
    [0] Выбери день и сыграй
    [one] Потоплен { $count } флот
    [few] Потоплено { $count } флота
   *[many] Потоплено { $count } флотов
}
daily-mark = { $result ->
   *[won] Потоплен в тот же день
    [won-late] Потоплен позже
    [begun] Не доиграно
    [given-up] Партия сдана
}
daily-key-note = Маленькое число — твои выстрелы. В серию идёт только флот, потопленный в свой день.
daily-day = { $result ->
    [won] { $day }: потоплен в тот же день за { $count } { $count ->
        [one] выстрел
        [few] выстрела
       *[many] выстрелов
    }
    [won-late] { $day }: потоплен позже за { $count } { $count ->
        [one] выстрел
        [few] выстрела
       *[many] выстрелов
    }
    [begun] { $day }: не доиграно
    [given-up] { $day }: партия сдана
    [to-come] { $day }: ещё впереди
   *[none] { $day }: не сыграно
}

## In a game, and after it

daily-other-day = Игра дня: { $day }
daily-streak = { $result ->
    [won] { $count ->
        [one] Серия: { $count } день
        [few] Серия: { $count } дня
       *[many] Серия: { $count } дней
    }
    [won-late] Сыграно позже
   *[given-up] Серии нет
}
daily-best = { $count ->
    [one] Рекорд: { $count } день
    [few] Рекорд: { $count } дня
   *[many] Рекорд: { $count } дней
}
daily-not-counted = Не идёт в серию
daily-result = Твой результат
daily-share-title = Морской бой, игра дня { $day }
daily-share-shots = { $solved ->
   *[yes] { $count ->
        [one] { $count } выстрел
        [few] { $count } выстрела
       *[many] { $count } выстрелов
    }
    [no] { $count ->
        [one] сдаюсь после { $count } выстрела
        [few] сдаюсь после { $count } выстрелов
       *[many] сдаюсь после { $count } выстрелов
    }
}
daily-share-accuracy = точность { $accuracy }
daily-share-hints = с подсказками
daily-share-streak = { $count ->
    [one] серия: { $count } день
    [few] серия: { $count } дня
   *[many] серия: { $count } дней
}

## A game's title. Browsers store these keys, so they must stay.

history-against = { $rules }, соперник — { $opponent }
history-between = { $rules }: { $first } и { $second }
history-daily = { $rules }, игра дня за { $day }
history-opponent = { $name ->
    [random] Случайный
    [easy] Лёгкий
   *[normal] Средний
    [hard] Сложный
    [expert] Эксперт
    [matched] Равный
    [human] вдвоём
    [program] программа
    [daily] игра дня
}
import-seat-title = Партия с другого устройства

## How a game ended

history-outcome = { $result ->
    [won] победа
    [lost] поражение
    [drawn] ничья
    [decided] победитель — { $winner }
   *[unfinished] не доиграна
}
history-points = { $outcome }, { $own }:{ $other }
history-won-in = { $count ->
    [one] победа за { $count } выстрел
    [few] победа за { $count } выстрела
   *[many] победа за { $count } выстрелов
}
history-conceded = { $result ->
    [won] { $how ->
       *[resignation] победа: соперник сдался
        [forfeit] техническая победа
        [time] победа по времени
        [abandonment] победа: соперник ушёл
    }
    [lost] { $how ->
       *[resignation] поражение: партия сдана
        [forfeit] техническое поражение
        [time] поражение по времени
        [abandonment] поражение: партия брошена
    }
   *[decided] { $how ->
       *[resignation] победитель — { $winner }, соперник сдался
        [forfeit] победитель — { $winner }, соперник нарушил правила
        [time] победитель — { $winner }, по времени
        [abandonment] победитель — { $winner }, соперник ушёл
    }
}
history-with-hints = { $result }, с подсказками

## The history

history-title = История
history-empty = Партий пока нет
history-empty-advice = Здесь хранится каждая доигранная партия с разбором всех выстрелов.
history-play = Сыграть
history-finished = { $count ->
    [one] { $count } сыгранная партия
    [few] { $count } сыгранные партии
   *[many] { $count } сыгранных партий
}
history-stats-about = Твои победы, лучшие партии и любимые укрытия.
history-others = Другие партии
history-more = Показать ещё
history-no-such-game = Такой партии нет
history-no-such-game-advice = Её нет в истории партий этого браузера.
history-unreadable = Партия, которая не открывается
history-unreadable-advice = Она повреждена или записана более новой версией. Через меню её всё же можно сохранить в файл.
history-no-storage = хранилище этого браузера сейчас недоступно
history-go-on = Доиграть
history-delete = Удалить
history-delete-question = { $streak ->
    [yes] Удалить эту партию навсегда? Её день выпадет из твоей серии.
   *[no] Удалить эту партию навсегда?
}

backup-title = Копия
backup-save = Сохрани свои партии
backup-save-about = Твои партии есть только в этом браузере. Все они, вместе с серией, уместятся в один файл.
backup-download = Скачать все
backup-load = Перенеси партии сюда
backup-load-about = Выбери файл с другого устройства. Партии, которые уже есть здесь, останутся.
backup-import = Загрузить партии
backup-reading = Читаем…
backup-see = К моим партиям

terminal-history-reading = Читаем твои партии…
terminal-history-empty = Партий пока нет. Здесь хранится каждая твоя партия.
terminal-history-began = начало
terminal-history-rules = правила
terminal-history-opponent = соперник
terminal-history-result = итог
terminal-history-shots = выстр.
terminal-history-hints = подск.
terminal-history-damaged = повреждена
terminal-history-place = { $number } из { $count }
terminal-history-key-review = разбор
terminal-history-key-resume = доиграть
terminal-history-key-why = причина
terminal-history-cannot-resume = Не удаётся продолжить партию
terminal-history-cannot-review = Не удаётся разобрать партию
terminal-history-none-finished = доигранных партий для разбора нет; сыграй партию или укажи запись

## Stats

stats-title = Статистика
stats-finished = { $count ->
    [0] Партий пока нет. Здесь учитывается каждая доигранная партия.
    [one] Сыграна { $count } партия.
    [few] Сыграно { $count } партии.
   *[many] Сыграно { $count } партий.
}
stats-latest-only = Последние партии: { $count } из { $total }.
stats-results = Результаты
stats-latest = Последние партии
stats-trend = { $kind ->
    [house] Как меняется игра: свои правила
   *[preset] Как меняется игра: «{ $rules }»
}
stats-hiding = Где ты прячешь корабли ({ $kind ->
    [house] свои правила
   *[preset] «{ $rules }»
}), в % от { $count } { $count ->
    [one] расстановки
    [few] расстановок
   *[many] расстановок
}
stats-outcome = { $hinted ->
    [yes] { $outcome }*
   *[no] { $outcome }
}
stats-note-hints = {"*"} с подсказками
stats-note-accuracy = Точность 100% — ошибки ничего не отняли. Рейтинг — твой после этой партии.
stats-note-unreviewed = Если у партии нет точности, она появится после разбора.
stats-won = Победы
stats-lost = Поражения
stats-shots = Выстрелы
stats-hits = Попадания
stats-advice = Как играть лучше
stats-no-habit = Вредных привычек пока не видно.
stats-reviewing = { $count ->
    [one] Оцениваем твою стрельбу: ещё { $count } партия…
    [few] Оцениваем твою стрельбу: ещё { $count } партии…
   *[many] Оцениваем твою стрельбу: ещё { $count } партий…
}
stats-pending = Считаем
stats-not-reviewed = { $count ->
    [one] В точность пока не входит { $count } партия без разбора.
    [few] В точность пока не входят { $count } партии без разбора.
   *[many] В точность пока не входят { $count } партий без разбора.
}
stats-learning = Пусть Эксперт изучает, где я прячусь и куда стреляю

stats-column-accuracy = Точность
stats-column-best = Рекорд
stats-column-drawn = Ничьи
stats-column-from = Начало
stats-column-games = Партии
stats-column-hinted = С подск.
stats-column-hit-rate = Меткость
stats-column-lost = Пораж.
stats-column-opponent = Соперник
stats-column-played = Партии
stats-column-rating = Рейтинг
stats-column-result = Итог
stats-column-rules = Правила
stats-column-shots = Выстр.
stats-column-shots-to-win = Выстр. на победу
stats-column-started = Начало
stats-column-won = Побед

terminal-stats-none = Партий пока нет. Здесь появится каждая партия, сыгранная в терминале.
terminal-stats-counts = { $unfinished ->
    [0] { stats-finished }
   *[other] Сыграно партий: { $count }, не доиграно: { $unfinished }.
}
terminal-stats-skipped = { $count ->
    [one] Пропущена { $count } запись (повреждение или более новая версия):
    [few] Пропущено { $count } записи (повреждение или более новая версия):
   *[many] Пропущено { $count } записей (повреждение или более новая версия):
}
terminal-stats-more-skipped = и другие: смотри --json
terminal-stats-learning = { $learning ->
    [yes] Обучение включено: Эксперт изучает твои партии. Выключить: stats --learning off
   *[no] Обучение выключено: Эксперт не изучает партии. Включить: stats --learning on
}

## Stats on the full screen

terminal-stats-empty = Доигранных партий пока нет.
terminal-stats-learns = { $learning ->
    [yes] Эксперт изучает, где ты прячешься и куда бьёшь.
   *[no] Эксперт не учится на твоих партиях.
}
terminal-stats-key-learning = { $learning ->
    [yes] выкл. обучение
   *[no] вкл. обучение
}
terminal-stats-not-stored = Не удаётся сохранить настройку
terminal-stats-damaged = { $count ->
    [one] Пропущена { $count } повреждённая запись.
    [few] Пропущено { $count } повреждённые записи.
   *[many] Пропущено { $count } повреждённых записей.
}
terminal-stats-games = партий
terminal-stats-won = побед
terminal-stats-lost = пораж.
terminal-stats-drawn = ничьих
terminal-stats-mean = сред.
terminal-stats-best = лучш.
terminal-stats-hiding = { $count ->
    [one] Где стоял { $count } флот
    [few] Где стояли { $count } флота
   *[many] Где стояли { $count } флотов
}

## Export and import

export-seats = { $count ->
    [one] В файле есть твоё место в { $count } партии на сервере.
    [few] В файле есть твои места в { $count } партиях на сервере.
   *[many] В файле есть твои места в { $count } партиях на сервере.
} Никому его не давай: у кого файл, тот может играть за тебя.
export-left-out = { $count ->
    [one] { $count } партия сейчас не читается и не попала в файл.
    [few] { $count } партии сейчас не читаются и не попали в файл.
   *[many] { $count } партий сейчас не читаются и не попали в файл.
}
import-added = { $count ->
    [one] Добавлена { $count } партия.
    [few] Добавлено { $count } партии.
   *[many] Добавлено { $count } партий.
}
import-resumed = { $count ->
    [one] { $count } партию можно доиграть в разделе «Продолжить».
    [few] { $count } партии можно доиграть в разделе «Продолжить».
   *[many] { $count } партий можно доиграть в разделе «Продолжить».
}
import-known = { $count ->
    [one] { $count } партия здесь уже есть.
    [few] { $count } партии здесь уже есть.
   *[many] { $count } партий здесь уже есть.
}
import-practice = Твои уроки и задачи перенесены.
import-empty = В файле { $file } нет партий.
import-elsewhere = Продолжить партию на { $server }
import-fault = { $line ->
    [0] { $file }: { $cause }
   *[other] { $file }, строка { $line }: { $cause }
}
import-more-faults = { $count ->
    [one] и ещё { $count } строка
    [few] и ещё { $count } строки
   *[many] и ещё { $count } строк
}
import-file-too-large = файл должен быть не больше { $limit } МБ
import-record-too-large = партия должна быть не больше { $limit } КиБ
import-other-kind = это не файл с партиями «Морского боя»
import-damaged = эта партия повреждена и не читается
import-newer = эта партия из более новой версии «Морского боя»
import-seat-unreadable = данные об этом месте повреждены или созданы более новой версией

terminal-export-exists = файл { $file } уже есть и остаётся как был; выбери другое имя
terminal-export-done = { $count ->
    [one] В { $file } записана { $count } партия.
    [few] В { $file } записано { $count } партии.
   *[many] В { $file } записано { $count } партий.
}
terminal-export-left-out = Пропущен файл, повреждённый или из более новой версии: { $file }
terminal-import-unfinished = { $count } { $count ->
    [one] партию
    [few] партии
   *[many] партий
} можно доиграть: командой battleship resume или в разделе «История».
terminal-import-seat = Партию на сервере можно продолжить: battleship join { $link }
terminal-import-latest = В { $file } несколько партий, и это последняя из доигранных. Перенести сюда все: battleship import { $file }
terminal-import-none-finished = В { $file } нет доигранных партий. Чтобы их продолжить: battleship import { $file }

## The data folder

terminal-archive-not-saved-over = файл { $file } остаётся как был, поэтому сохрани партию под другим именем
terminal-archive-behind = последние ходы пока не удаётся сохранить ({ $cause })
terminal-archive-in-use = эта партия идёт в другом окне; сначала выйди из неё там
terminal-archive-not-a-file = в таком файле нельзя хранить запись
terminal-archive-changed = этот файл изменила другая программа
terminal-archive-read-only = файл доступен только для чтения

## Safari

safari-offer = У тебя были партии в Safari? Они всё ещё там.
safari-offer-link = Перенести сюда
safari-warning = Safari удаляет твои партии, если не заходить неделю. Чтобы этого не случилось, нажми «Скачать все» в разделе «Копия», добавь эту страницу на экран «Домой» или в Dock и загрузи файл там.
safari-title = Перенеси партии из Safari
safari-steps = Открой эту ссылку в Safari и нажми «Скачать все». Потом вернись, нажми «Загрузить партии» и выбери этот файл. В нём твои партии, доигранные и нет, и твоя серия.
safari-link = Ссылка для Safari
safari-paste = { $server ->
    [yes] Чтобы открыть приглашение или свои правила, скопируй ссылку в Safari и вставь сюда.
   *[no] Чтобы открыть свои правила, скопируй ссылку на них в Safari и вставь сюда.
}
safari-pasted = Ссылка из Safari
safari-open = Открыть
safari-other-link = Это ссылка не на эту страницу. Она должна начинаться с { $origin }.

## Any file

at-line = строка { $line }: { $cause }
terminal-in-file = { $file }: { $cause }
terminal-in-file-at-line = { $file }, строка { $line }: { $cause }
terminal-file-too-large = файл слишком большой: предел — 1 МиБ
terminal-file-not-text = это не текст, или это UTF-16 без метки порядка байтов; сохрани файл как обычный текст или CSV в UTF-8
terminal-file-is-folder = это папка, а не файл
terminal-file-missing = такого файла нет
terminal-file-forbidden = нет прав на чтение этого файла
terminal-line-too-long = строка слишком длинная: предел — 64 КиБ
terminal-standard-input = стандартный ввод
terminal-error = {"ошибка: "}

## Presets

terminal-no-such-rules = нет ни готовых правил, ни файла с именем «{ $name }»; { $hint }
terminal-no-such-preset = готовых правил с именем «{ $name }» нет; { $hint }
terminal-nearest-preset = может быть, { $preset }?
terminal-all-presets = есть такие: { $presets }
terminal-presets-play = Сыграть:       battleship play --rules ИМЯ
terminal-presets-copy = Сделать свои:  battleship rules ИМЯ > house.toml

## Rules files

rules-file-toml = `{ $text }` — такое правило не подходит ({ $cause })
rules-file-unreadable = эти правила не читаются ({ $cause })
rules-file-out-of-range = значение { $key } — { $value }; нужно от { $least } до { $most }
rules-file-shared-salvo = salvo считает твои корабли, а на общем поле их у тебя нет; поставь salvo = false или boards = "own"
rules-file-volley-and-salvo = volley задаёт число выстрелов за ход, а salvo считает их по твоим кораблям на плаву; убери volley или поставь salvo = false
rules-file-sinkings-given-away = { $key ->
    [salvo] announce = "none" скрывает, что корабль потоплен, но это видно по размеру залпа; поставь announce = "sunk" или salvo = false
    [boards] announce = "none" скрывает, что корабль потоплен, но это видно по счёту на общем поле; поставь announce = "sunk" или boards = "own"
   *[show_wrecks] announce = "none" скрывает, что корабль потоплен, но его покажут на поле; поставь announce = "sunk" или show_wrecks = false
}
rules-file-wreck-symbol = потопленный корабль рисуется как #, поэтому кораблю нельзя дать такой значок
rules-file-crowded = флоту слишком тесно: { $proved ->
    [yes] он не помещается на поле { $width }×{ $height }
   *[no] расставить его на поле { $width }×{ $height } не удалось
}; { $touching ->
    [yes] увеличь поле или убери часть кораблей
   *[no] увеличь поле, убери часть кораблей или поставь touching = true
}
rules-file-no-ships = кораблей нет; добавь раздел [[ships]] с name и size
rules-file-too-many-ships = кораблей больше { $most }; уменьши где-нибудь count
rules-file-size = корабль «{ $ship }» размером { $size } не помещается на этом поле; нужно от 1 до { $most }
rules-file-no-size = кораблю «{ $ship }» нужен size от 1 до { $most } или shape
rules-file-count = у корабля «{ $ship }» count равен { $count }; нужно 1 или больше
rules-file-two-sizes = у корабля «{ $ship }» два размера, { $first } и { $second }; переименуй один из кораблей
rules-file-name-unprintable = в названии «{ $name }» есть управляющий символ; убери его
rules-file-name-separator = в названии «{ $name }» есть `,`, `:` или `=`; убери этот знак
rules-file-name-empty = в названии «{ $name }» нет букв; добавь их
rules-file-name-long = название «{ $name }» слишком длинное; символов должно быть не больше { $most }
rules-file-bad-symbol = знаком «{ $symbol }» нельзя рисовать корабль; возьми один узкий символ, кроме { $marks }
rules-file-symbol-taken = знаком «{ $symbol }» уже рисуется корабль «{ $ship }»; выбери другой
rules-file-two-symbols = у корабля «{ $ship }» два значка, «{ $first }» и «{ $second }»; оставь один
rules-file-shape-empty = в форме «{ $name }» нет клеток; нарисуй каждую как #
rules-file-shape-stray = в форме «{ $name }» есть знак «{ $stray }»; рисуй клетку как #, а пропуск — точкой
rules-file-shape-in-pieces = форма «{ $name }» распадается на части; соедини её клетки сторонами
rules-file-shape-large = в форме «{ $name }» клеток больше { $most }; уменьши её
rules-file-shape-wide = форма корабля «{ $ship }» не помещается на этом поле, как её ни поверни
rules-file-size-and-shape = у корабля «{ $ship }» size равен { $size }, а клеток в его форме { $cells }; убери size
rules-file-too-many-shapes = видов фигурных кораблей больше { $most }; для одинаковых кораблей используй count
rules-file-unlike-namesakes = у двух кораблей «{ $ship }» разная форма или разные очки; переименуй один
rules-file-points-on-own-boards = очки считаются только на общем поле; убери points или поставь boards = "shared"
rules-file-island-off-board = остров { $text } за краем поля: { $range }
rules-file-island-unreadable = остров «{ $text }» — не одна клетка; запиши каждую клетку отдельно ({ $form }), например "{ $example }"
rules-file-too-many-islands = клеток с островами больше { $most }; убери часть
rules-file-island-symbol = остров рисуется как ^, поэтому кораблю нельзя дать такой значок
rules-file-crowded-by-islands = { $proved ->
    [yes] флот не помещается среди островов
   *[no] расставить флот среди островов не удалось
}; { $touching ->
    [yes] убери часть островов или кораблей либо увеличь поле
   *[no] убери часть островов или кораблей либо поставь touching = true
}
rules-file-too-many-weapons = видов оружия больше { $most }; для одинакового оружия используй count
rules-file-weapon-twice = два вида оружия называются «{ $weapon }»; переименуй один или используй count
rules-file-weapon-like-a-cell = название оружия «{ $weapon }» можно спутать с клеткой; переименуй его
rules-file-shape-or-runs = оружию «{ $weapon }» нужно что-то одно: shape или runs = true
rules-file-weak-weapon = { $volley ->
    [1] оружие «{ $weapon }» накрывает одну клетку, как обычный выстрел; увеличь его форму
   *[other] оружие «{ $weapon }» накрывает не больше клеток, чем залп ({ $volley }); увеличь его форму
}
rules-file-no-open-edge = оружие «{ $weapon }» пускают с края, но все края заняты островами
rules-file-charge-alone = charge — это время зарядки оружия, а оружия нет; добавь раздел [[weapons]] или убери charge

## A board that is drawn in a file

drawing-second = здесь начинается второй рисунок; оставь одно поле
drawing-columns-backward = подписи столбцов идут задом наперёд; нарисуй первый столбец слева
drawing-rows-backward = подписи рядов идут задом наперёд; нарисуй первый ряд сверху
drawing-row-labels = подписи рядов должны идти по порядку сверху вниз
drawing-height = { $found ->
    [one] на рисунке { $found } ряд, а на поле — { $height }
    [few] на рисунке { $found } ряда, а на поле — { $height }
   *[many] на рисунке { $found } рядов, а на поле — { $height }
}; { $blanks ->
    [yes] подпиши ряды или поставь точки в пустые клетки
   *[no] нарисуй каждый ряд один раз, с точками в пустых клетках
}
drawing-no-island = на рисунке в клетке { $cell } остров, а по правилам его там нет
drawing-width = { $found ->
    [one] в этом ряду рисунка { $found } клетка, а на поле — { $width }
    [few] в этом ряду рисунка { $found } клетки, а на поле — { $width }
   *[many] в этом ряду рисунка { $found } клеток, а на поле — { $width }
}

## Fleet files

fleet-file-form = напиши название корабля, его первую клетку и направление, например «{ $ship } 0 1 H» или «{ $ship },{ $cell },H»
fleet-file-form-under-header = укажи название корабля, его первую клетку (целыми числами с 0 или как { $cell }) и направление (H или V) в том же порядке, что в заголовке в строке { $line }
fleet-file-not-a-fleet = это не похоже на файл флота; { $form }
fleet-file-empty = в файле нет кораблей; { $form }
fleet-file-unreadable = не удаётся прочитать «{ $text }»; { $form }, а если это название, начни строку с #
fleet-file-header-in-comment = в этом комментарии первым идёт ряд, но комментарий — не заголовок; убери #, чтобы его учли, или всю строку, если первым идёт столбец
fleet-file-unclear-header = в заголовке «{ $header }» непонятно, где столбец, а где ряд; назови их x и y
fleet-file-which-numbers = непонятно, какие числа в «{ $text }» — клетка; добавь заголовок, например size,x,y,direction
fleet-file-columns-differ = { $what ->
    [ship] в двух колонках разные корабли; оставь одну
    [direction] в двух колонках разные направления; оставь одну
   *[cell] в двух колонках разные клетки (числа идут с 0); оставь одну колонку
}
fleet-file-other-alphabet = { $notation ->
    [cyrillic] «{ $letter }» — латинская буква, а здесь нужны русские
   *[other] «{ $letter }» — русская буква, а русские буквы работают только с --coords cyrillic
}
fleet-file-unnamed-ship = корабль
    .nom = корабль
    .gen = корабля
    .acc = корабль
    .gender = masculine
fleet-file-foreign-ship = в этом флоте нет { $ship-gen }; есть такие: { $ships }
fleet-file-no-name-or-size = у этого корабля нет ни названия, ни размера; добавь что-нибудь одно
fleet-file-wrong-size = по этим правилам длина { $ship-gen } — { $size }, а не { $given }; исправь размер
fleet-file-no-such-size = { $taken ->
    [yes] во флоте больше нет кораблей размером { $given }; его размеры: { $sizes }
   *[no] во флоте нет кораблей размером { $given }; его размеры: { $sizes }
}
fleet-file-cells-and-size = { $cells ->
    [one] { $ship-nom } занимает { $cells } клетку, а не { $given }; исправь размер
    [few] { $ship-nom } занимает { $cells } клетки, а не { $given }; исправь размер
   *[many] { $ship-nom } занимает { $cells } клеток, а не { $given }; исправь размер
}
fleet-file-no-direction = у { $ship-gen } нет направления; добавь H (вправо) или V (вниз)
fleet-file-bad-direction = { $cyrillic ->
    [yes] «{ $word }» — не направление; нужно H (вправо), V (вниз), HL (влево) или VU (вверх), латинскими буквами
   *[no] «{ $word }» — не направление; нужно H (вправо), V (вниз), HL (влево) или VU (вверх)
}
fleet-file-no-turn = у { $ship-gen } не указан поворот; добавь одно из: { $turns }
fleet-file-bad-turn = у { $ship-gen } фигурная форма, поэтому «{ $word }» не задаёт поворот; нужно одно из: { $turns }
fleet-file-no-ends = у { $ship-gen } фигурная форма, поэтому двух концов мало; укажи все клетки или первую клетку и одно из: { $turns }
fleet-file-wrong-shape = { fleet-wrong-shape }: это { $size } { $size ->
    [one] клетка
    [few] клетки
   *[many] клеток
} вида { $shape }, с любым поворотом; укажи каждую клетку один раз
fleet-file-no-such-shape = { $taken ->
    [yes] во флоте больше нет кораблей такой формы
   *[no] во флоте нет кораблей такой формы
}
fleet-file-size-fits-two = по размеру это может быть и { $ship-nom }, и { $other-nom }; добавь название
fleet-file-on-island = { fleet-on-island }; передвинь этот корабль
fleet-file-wrong-end = конец { $ship-gen } не сходится с началом, направлением и размером; исправь что-то из этого
fleet-file-bent = клетки { $ship-gen } не лежат на одной прямой; укажи оба конца или каждую клетку один раз
fleet-file-crosswise = { $straight ->
   *[yes] клетки { $ship-gen } идут поперёк указанного направления; исправь одно или другое
    [no] клетки { $ship-gen } повёрнуты не так, как указано в строке; исправь одно или другое
}
fleet-file-counting = { $notation ->
    [row-letters] буква — это ряд, столбцы считаются с 1, поэтому { $range }
    [row-col] первым идёт ряд, столбцы и ряды считаются с 0, поэтому { $range }
    [xy] первым идёт столбец, столбцы и ряды считаются с 0, поэтому { $range }
   *[letters] буква — это столбец, ряды считаются с 1, поэтому { $range }
}
fleet-file-runs-off = { $ship-nom } длиной { $size } от клетки { $cell } выходит за край поля; { $counting }
fleet-file-partly-off = часть { $ship-gen } выходит за край поля, если первая клетка (самая левая в верхнем ряду) — { $cell }; { $counting }
fleet-file-starts-off = { $ship-nom } начинается за краем поля; { $counting }
fleet-file-starts-off-at = { $ship-nom } начинается за краем поля, на { $cell }; { $counting }
fleet-file-off-board = { $ship-nom } выходит за край поля; { $counting }
fleet-file-off-board-at = { $ship-nom } выходит за край поля на { $cell }; { $counting }
fleet-file-overlap = { fleet-overlap }; передвинь один из кораблей
fleet-file-touch = { fleet-touch }; передвинь один из них
fleet-file-ship-too-many = { $cause }; убери эту строку
fleet-file-cell-twice = эта клетка есть и в строке { $earlier }; убери одну из них
fleet-file-at-cell = клетка { $cell }: { $cause }
fleet-file-two-cuts = корабли на { $cell } соприкасаются, и непонятно, где кончается один из них; дай каждому свой значок или свою строку
fleet-file-uncut = { $shapes ->
    [yes] корабли на { $cell } не совпадают по форме с кораблями этого флота; исправь их
   *[no] { $touching ->
        [yes] корабли на { $cell } не делятся на прямые корабли этого флота; исправь их
       *[no] корабли на { $cell } изогнуты или соприкасаются, а ни то ни другое не разрешено; исправь их
    }
}
fleet-file-ships = { $count ->
    [1] { $ship }
   *[other] { $ship } ({ $count })
}
fleet-file-not-listed = { fleet-missing }; добавь по строке на каждый
fleet-file-not-drawn = { fleet-missing }; нарисуй их все
fleet-file-drawing-differs = на этом рисунке не тот флот, что в списке; оставь что-то одно
fleet-file-drawing-beside-list = здесь начинается рисунок, а список кораблей уже есть; оставь что-то одно
fleet-file-key-differs = в обозначениях нельзя задать { $ship-acc }; рисуй этот корабль как { $symbol }
fleet-file-other-json = такой JSON не читается ({ $cause }); читается только тот, что выводит `check --json`: { $form }
fleet-file-json-ship = корабль { $number }: { $cause }
fleet-file-other-lettering = { $notation ->
    [row-letters] этот флот подходит, если буквы — это ряды (--coords row-letters)
    [cyrillic] этот флот подходит, если столбцы — русские буквы (--coords cyrillic)
   *[letters] этот флот подходит, если столбцы — латинские буквы (--coords letters)
}
fleet-file-other-preset = этот флот подходит для `--rules { $preset }`
fleet-file-valid = Флот в { $file } расставлен верно. Правила: «{ $rules }».
fleet-file-ship-on-cell = { $symbol }  { $ship }: столбец { $column }, ряд { $row }
fleet-file-ship-across = { $symbol }  { $ship }: столбцы от { $column } до { $last }, ряд { $row }
fleet-file-ship-turned = { $symbol }  { $ship }: начало — столбец { $column }, ряд { $row }; поворот { $orientation }
fleet-file-ship-down = { $symbol }  { $ship }: столбец { $column }, ряды от { $row } до { $last }

## Rosters

terminal-roster-too-long = записей в списке больше { $most }
terminal-roster-title-twice = две колонки называются { $title }
terminal-roster-unclear = непонятно, что в какой колонке; начни список со строки `name,folder,command`
terminal-roster-extra-cells = ячеек больше, чем колонок; ячейку, в которой есть разделитель, возьми в кавычки

## Lists of shots

shots-outcome = { $outcome ->
   *[miss] мимо
    [hit] ранил
    [sunk] убил
    [repeat] повтор
}
shots-words = { $first } { $second }
shots-two-meanings = «{ $word }» может значить и «{ $first }», и «{ $second }». Введи слово целиком.
shots-result = { $cell } { $outcome }
shots-wreck = { $start } до { $end } { $outcome }
shots-shaped-wreck = { $cells } { $outcome }
shots-form = Результат — это клетка и слово «мимо», «ранил» или «убил», например { $example }.
shots-unknown-result = «{ $word }» — не результат. { shots-form }
shots-no-result = Нужен результат: «мимо», «ранил» или «убил».
shots-miss-with-ship = При промахе корабль не называют. Начни заметку с # или дай её колонке заголовок.
shots-miss-sinks = Промах не топит корабль.
shots-bent-wreck = { $shapes ->
    [yes] Клетки потопленного корабля соединены сторонами; укажи каждую один раз, а у прямого можно оба конца.
   *[no] Потопленный корабль — это прямая линия клеток; укажи оба конца или каждую клетку один раз.
}
shots-wrong-shape = Эти клетки не складываются в форму { $ship-gen }; укажи каждую клетку корабля один раз.
shots-no-such-shape = Во флоте нет корабля такой формы; укажи каждую клетку корабля один раз.
shots-strike-alone = Запиши каждую клетку, до которой достало оружие, отдельной строкой.
shots-strike-misses = Число промахов не сходится с этим оружием и прежними выстрелами; укажи всю партию или каждую клетку отдельной строкой.
shots-strike-hits = Оттуда это оружие не могло так попасть.
shots-no-such-weapon = В этих правилах нет оружия для «{ $text }»; добавь --rules.
shots-several-cells = Несколько клеток указывают только для потопленного корабля; запиши каждый выстрел отдельной строкой.
shots-size-without-sinking = Размер указывают только после «убил». Колонке с числами дай заголовок.
shots-wrong-size = Длина { $ship-gen } — { $size }, а не { $given }.
shots-no-such-size = Во флоте нет корабля размером { $given }.
shots-tick-one = Отметь что-то одно: попадание или промах.
shots-tick-differs = Отметка не сходится с результатом; исправь одно из двух или назови колонку с итогами notes.
shots-two-cells = В двух колонках разные клетки (числа идут с 0); оставь одну колонку.
shots-column-differs = «{ $text }» не сходится с «{ $result }»; исправь одно из двух.
shots-unclear-header = В этом заголовке непонятно, где столбец, а где ряд; назови их column и row.
shots-x-either = По этим правилам первым идёт ряд, так что x может означать и ряд, и столбец; назови их row и column.
shots-header-in-comment = В этом комментарии ряды и столбцы идут не в том порядке, что в правилах; убери #, чтобы его учли, или всю строку.
shots-number-or-comment = Это может быть и результат с номером, и комментарий; убери # или поставь после него пробел.
shots-too-many = Результатов в списке может быть не больше { $most }.
shots-json = Это JSON, он не читается; запиши результаты по одному в строке или нарисуй поле.
shots-other-rules = У этой партии другие правила; добавь --rules { $preset }.
shots-another-game = Здесь начинается другая партия; оставь выстрелы одной партии.
shots-extra-player = { $most ->
    [1] «{ $name }» — второй игрок, и поле там другое; оставь выстрелы одного игрока.
   *[2] «{ $name }» — третий игрок; оставь выстрелы одной партии.
}
shots-extra-player-in-column = { $most ->
    [1] «{ $name }» в колонке «{ $column }» — второй игрок, и поле там другое; оставь выстрелы одного игрока.
   *[2] «{ $name }» в колонке «{ $column }» — третий игрок; оставь выстрелы одной партии.
}
shots-me-and-you = Стреляют и «me», и «you», по двум полям; оставь выстрелы одного игрока.
shots-which-player = Укажи, чей это выстрел.
shots-place-titled = значение в колонке «{ $title }»
shots-place-untitled = значение в колонке { $position }
shots-place-number = номер выстрела
shots-place-prefix = число перед выстрелом
shots-time-goes-back = Здесь { $place } уменьшается; запиши выстрелы от первого к последнему.
shots-turn-goes-back = Здесь { $place } уменьшается; оставь выстрелы одной партии, от первого к последнему.
shots-game-changes = Здесь начинается другая партия: меняется { $place }; оставь выстрелы одной партии.
shots-column-changes = Возможно, отсюда идёт другая партия или другой игрок: меняется { $place }; оставь выстрелы по одному полю или назови эту колонку notes.
shots-marks = рисуй . для нетронутой клетки, o для промаха, x для попадания и # для потопленного корабля
shots-key-differs = В этих обозначениях у знака «{ $mark }» другой смысл; { shots-marks }.
shots-unknown-mark = Знак «{ $mark }» в клетке { $cell } на этом рисунке непонятен; { shots-marks }.
shots-two-open-marks = Нетронутые клетки нарисованы двумя знаками, и один из них может значить промах; рисуй промах как o.
shots-more-beside-board = В этом ряду сбоку от поля есть что-то ещё; оставь одно поле, а результаты пиши под ним.
shots-unreadable-labels = Эти подписи не читаются; дай каждому столбцу свою, по порядку и без лишних.
shots-labels-differ = { $other ->
    [none] Подписи не подходят к координатам, в которых { $range }; исправь или убери их.
   *[other] Подписи не подходят к координатам, в которых { $range }; добавь --coords { $other }.
}

## The advisor

chart-off-board = эта клетка за краем поля
chart-already-hit = в эту клетку уже попали
chart-known-water = уже известно, что в этой клетке вода
chart-island = в этой клетке остров
chart-none-afloat = такого корабля на плаву нет
chart-stray-clue = там этот корабль не ранили и не топили
advice-contradiction = «{ $result }» — так не может быть: { $cause }.
advice-marked-otherwise = «{ $result }» не может быть после «{ $earlier }». Чтобы исправить, введи «заменить { $result }».
advice-on-island = «{ $result }» — так не может быть: на { $cell } остров.
advice-repeated = «{ $result }» уже записано.
advice-unmarked = На { $cell } ещё нет отметки.
advice-never-told = По этим правилам говорят только «ранил» или «мимо», без «убил» и без названий кораблей.
advice-no-layout = «{ $result }» — так не может быть: к этому и прежним результатам не подходит ни одна расстановка.
advice-no-wreck = { $shapes ->
    [yes] { advice-no-layout } Сначала укажи остальные попадания в этот корабль или перечисли все его клетки.
   *[no] { advice-no-layout } Сначала укажи остальные попадания в этот корабль или назови оба его конца.
}
advice-no-layout-of-marks = К этим отметкам не подходит ни одна расстановка.
advice-stray-hit = К этим отметкам не подходит ни одна расстановка; проверь { $cell }.
advice-stray-wreck = { advice-stray-hit } Отметь все клетки корабля, который там утонул.
advice-two-sentences = { $first } { $second }
advice-best-shot = Лучший выстрел — { $cell }, шанс { $chance }.
advice-best-volley = Лучший залп — { $cells }.
advice-best-strike = Лучший ход — ударить { $strike }.
advice-best-aims = Оружием лучше всего бить так: { $strikes }.
advice-all-sunk = Весь флот потоплен.
advice-beats-likeliest = Он на { $margin } выгоднее самой вероятной клетки — { $cell }, где шанс { $chance }.
advice-exact = { $count ->
    [1] Шансы точные: подходит одна расстановка.
   *[other] Шансы точные. Подходящих расстановок: { $layouts }.
}
advice-sampled = Шансы оценены по выборке: перебирать все расстановки слишком долго. Погрешность — примерно { $points ->
    [1] один процентный пункт
    [one] { $points } процентный пункт
    [few] { $points } процентных пункта
   *[many] { $points } процентных пунктов
}.
advice-rough = Шансы очень приблизительные: искать даже одну расстановку слишком долго.
advice-no-order = Порядок отметок не учитывается.
advice-some-order = Порядок некоторых отметок не учитывается.
advice-unmarked-wreck = Какой-то корабль утонул без отметки об этом, а значит, мог и любой другой.
advice-hits-float = Корабль без отметки «убил» считается на плаву.

## The advisor in a terminal

terminal-advisor-welcome = Советчик: «{ $rules }». Вводи результаты выстрелов; список команд — «помощь».
terminal-advisor-question = { $unordered ->
    [yes] Отметка, в любом порядке (например { $example }):
   *[no] Результат (например { $example }):
}
terminal-advisor-line = { $line }
terminal-advisor-undone = Отменено: { $line }.
terminal-advisor-nothing-to-undo = Отменять нечего.
terminal-advisor-no-results = Результатов пока нет.
terminal-advisor-other-player = Это выстрел другого игрока, он пропущен.
terminal-advisor-any-order = Отметь всё, что есть на поле. Когда закончишь, введи «по порядку».
terminal-advisor-in-order = Теперь каждый результат — это последний выстрел.
terminal-advisor-expert = Люди любят прятаться у краёв, поэтому против человека Эксперт стрелял бы по { $cells }.
terminal-advisor-help =
    Введи клетку, потом «мимо», «ранил» или «убил» и корабль, если он назван.
    { $cells }
    После «убил» можно указать размер корабля, а до «убил» — его концы или клетки.
      вразброс       вводить отметки в любом порядке, до команды «по порядку»
      заменить       перед результатом: поставить его вместо отметки в клетке
      убрать КЛЕТКА  стереть отметку в клетке
      отмена         отменить последнюю строку
      залп N         дальше советовать залпы из N выстрелов
      эксперт        показать ход Эксперта против человека
      выстрелы       вывести результаты так, как advise читает их из файла
      корабли        узнать, какие корабли на плаву
      выход          выйти
terminal-advisor-title = Советчик
terminal-advisor-title-with-rules = Советчик · { $rules }
terminal-advisor-about = Играешь на бумаге или в телефоне? Сообщай советчику результат каждого выстрела, и он покажет шанс найти корабль в каждой клетке.
terminal-advisor-starting = Считаем шансы…
terminal-advisor-working = Считаем…
terminal-advisor-exact = Точные шансы
terminal-advisor-sampled = Шансы по выборке
terminal-advisor-no-odds = Шансы не готовы
terminal-advisor-ships = Корабли
terminal-advisor-shots = { $count ->
    [one] { $count } выстрел
    [few] { $count } выстрела
   *[many] { $count } выстрелов
}
terminal-advisor-placeholder = мимо, ранил или убил; можно с клеткой: { $example }
terminal-advisor-ask-result = Что на { $cell }?
terminal-advisor-ask-mark = Что отмечено на { $cell }?
terminal-advisor-ask-change = Новая отметка на { $cell }:
terminal-advisor-ask-ship = Какой корабль был на { $cell }?
terminal-advisor-not-told = Мне не сказали
terminal-advisor-ask-leave = Выйти и забыть эти выстрелы? (д/Н)
terminal-advisor-key-cell = клетка
terminal-advisor-key-ship = корабль
terminal-advisor-key-record = записать
terminal-advisor-key-cancel = отмена

## Rules and levels on offer

preset-title = { $name ->
    [arsenal] Арсенал
    [classic] Классика
    [duel] Дуэль
    [german] По-немецки
    [hasbro] Hasbro
    [islands] Острова
    [milton-bradley] Milton Bradley
    [russian] По-русски
    [salvo] Залп
    [sea-battle-8] Морской бой 8×8
    [sea-battle-9] Морской бой 9×9
    [sea-battle-10] Морской бой 10×10
    [shared] Общее поле
    [shared-bounty] Общая добыча
    [shared-pairs] Двухпалубные
   *[house] Свои правила
}
# Russian players know [russian] best, so [classic] is the best known "in the world".
preset-summary = { $name ->
   *[classic] Самая известная в мире: пять кораблей, выстрел за ход.
    [arsenal] Классика с бомбой, двумя ракетами и торпедой.
    [duel] По четыре корабля, за попадание — ещё выстрел.
    [german] Десять кораблей от двух до пяти клеток, без касаний.
    [hasbro] Как в новой настолке: раненый корабль называют.
    [islands] Острова для укрытия и корабли в форме Т и Г.
    [milton-bradley] Старая настолка: буквы — ряды, раненый корабль называют.
    [russian] Десять кораблей без касаний, за попадание — ещё выстрел.
    [salvo] Залпы: по выстрелу за каждый твой корабль на плаву.
    [sea-battle-8] Быстрая игра 8×8: семь кораблей без касаний.
    [sea-battle-9] Тесное поле 9×9: восемь длинных кораблей без касаний.
    [sea-battle-10] 10×10, как в приложениях: потопленные корабли видны.
    [shared] Оба бьют по одному полю; за потопленный корабль — очко.
    [shared-bounty] Одно поле на двоих; за корабль — очки по его размеру.
    [shared-pairs] Одно поле на двоих, на очки: пять двухпалубных кораблей.
}
level-title = { $name ->
    [random] Случайный
    [easy] Лёгкий
   *[normal] Средний
    [hard] Сложный
    [expert] Эксперт
    [matched] Равный
}
level-summary = { $name ->
    [random] Стреляет наугад, даже после попадания.
    [easy] Стреляет наугад, а попав, пробует рядом.
   *[normal] Ищет по схеме и добивает по линии, как внимательный игрок.
    [hard] Считает шансы для каждой клетки.
    [expert] Думает наперёд, хорошо прячется и изучает твои привычки.
    [matched] Играет в твою силу и растёт вместе с тобой.
}

## House rules, a sentence at a time

rules-and-then = { $first } { $then }
rules-own-boards = У каждого { $ships } { $ships ->
    [one] корабль
    [few] корабля
   *[many] кораблей
} { $touching ->
   *[yes] на поле { $width }×{ $height }.
    [no] на поле { $width }×{ $height }, без касаний.
}
rules-shared-board = Одно поле { $width }×{ $height } на двоих, игра на очки: { $ships } { $ships ->
    [one] корабль
    [few] корабля
   *[many] кораблей
}{ $touching ->
   *[yes] .
    [no] , без касаний.
}
rules-salvo = { $again ->
    [yes] По выстрелу за каждый твой корабль на плаву, за попадание — ещё ход.
   *[no] По выстрелу за каждый твой корабль на плаву.
}
rules-volley = { $shots } { $shots ->
    [one] выстрел
    [few] выстрела
   *[many] выстрелов
} { $again ->
    [yes] за ход, за попадание — ещё ход.
   *[no] за ход.
}
rules-shapes = Есть фигурные корабли.
rules-islands = Есть острова.
rules-points = За одни корабли дают больше очков, чем за другие.
rules-weapons = { $turns ->
    [0] Оружие: { $weapons }.
    [one] Оружие, каждый раз после { $turns } обычного хода: { $weapons }.
    [few] Оружие, каждый раз после { $turns } обычных ходов: { $weapons }.
   *[many] Оружие, каждый раз после { $turns } обычных ходов: { $weapons }.
}
rules-hits-named = При каждом попадании корабль называют.
rules-sinkings-untold = «Убил» не объявляют.
rules-wrecks-shown = Потопленные корабли видны.
rules-repeat-lost = Повторный выстрел пропадает.

## How a game stands, in a list of games

standing-called-off = Отменена
standing-rematch-called-off = Реванш отменён
standing-place = Расставь флот
standing-ready = Можно начинать
standing-waiting-for-friend = Ждём друга
standing-waiting = Ждём { $name-gen }
standing-your-turn = Твой ход
standing-their-turn = Ходит { $name }
standing-offered-to-you = { $name } предлагает реванш
standing-offered-by-you = Ты предлагаешь реванш
standing-declined = { $name } не хочет реванша
standing-won = Твоя победа
standing-lost = Победитель — { $name }
standing-drawn = Ничья

## A request that is refused

request-unknown = такого запроса нет
request-no-such-rules = таких правил нет
rules-json-unreadable = правила не читаются: { $cause }
request-volley-too-large = выстрелов в залпе может быть не больше { $most }
request-three-players = в партии только два игрока
request-needs-server = на это может ответить только сервер
request-too-slow = сервер не может прочитать это сообщение: оно шло слишком медленно
request-too-many-games = сервер не может прочитать это сообщение: партий в нём больше { $most }
request-no-such-round = среди этих реваншей нет такой партии
room-unreadable = партия повреждена или создана более новой версией
request-failed = что-то пошло не так, и ничего не изменилось
socket-hello-twice = приветствие уже отправлено
socket-only-watching = ты только зритель

## The server's own refusals

server-foreign-origin = эта страница не с самого сервера; если её отдаёт прокси, используй --behind-proxy
server-no-web-socket = постоянное соединение с игрой не проходит; прокси должен пропускать WebSocket
server-no-such-game = на этом сервере нет такой партии; возможно, ссылка обрезана или партия удалена
server-too-fast = от тебя слишком много запросов сразу; подожди немного
server-client-connections = { $count ->
    [one] из твоей сети открыто { $count } соединение, и это предел; закрой часть вкладок
    [few] из твоей сети открыто { $count } соединения, и это предел; закрой часть вкладок
   *[many] из твоей сети открыто { $count } соединений, и это предел; закрой часть вкладок
}
server-all-connections = { $count ->
    [one] на сервере открыто { $count } соединение, и это его предел; попробуй позже
    [few] на сервере открыто { $count } соединения, и это его предел; попробуй позже
   *[many] на сервере открыто { $count } соединений, и это его предел; попробуй позже
}
server-client-games = { $count ->
    [one] из твоей сети за час начали { $count } партию, и это предел; попробуй позже
    [few] из твоей сети за час начали { $count } партии, и это предел; попробуй позже
   *[many] из твоей сети за час начали { $count } партий, и это предел; попробуй позже
}
server-full = сервер заполнен: новую партию не начать, пока владелец не освободит место
server-busy = движок занят; попробуй чуть позже
server-store-failed = серверу недоступно его хранилище, поэтому ничего не изменилось; попробуй ещё раз
server-store-unsure = диск сервера сбоит, поэтому это могло не сохраниться; попробуй ещё раз
server-game-damaged = эта партия повреждена на сервере, и её не продолжить; причина — в журнале сервера
terminal-other-version = версия battleship на сервере несовместима с этой; обнови ту, что старее
server-failed = на сервере сбой; причина — в его журнале

## Between the page and its server

fetch-no-server = в этом браузере нет такой партии
fetch-unreachable = не удаётся связаться с сервером; попробуй ещё раз
fetch-proxy-password = прокси сервера просит пароль; обнови страницу, чтобы ввести его
fetch-proxy-unanswered = сервер за прокси не отвечает; попробуй ещё раз
fetch-proxy-refused = прокси сервера отказал, код { $status }
socket-reconnecting = Подключаемся снова… Партия не пропадёт.
socket-reconnecting-after = Подключаемся снова… { $cause }
socket-blocked = Сервер отвечает, но постоянное соединение с игрой не проходит. Прокси или сеть по пути должны пропускать WebSocket.
socket-still-sending = { $what ->
    [phrase] твоё последнее сообщение ещё в пути
   *[move] твой последний ход ещё в пути
}
socket-sent-later = { $what ->
    [phrase] твоё сообщение отправится, когда вернётся связь
   *[move] твой ход отправится, когда вернётся связь
}

## Between the page and its worker

worker-loading = Готовим игру…
worker-part-unfetched = не удалось загрузить часть игры; проверь связь и попробуй ещё раз
worker-unfetched = не удалось загрузить движок игры; проверь связь и попробуй ещё раз
worker-unfit = в этом браузере не работает движок игры: нужен WebAssembly в Chrome 111, Firefox 114, Safari 16.4 или новее
worker-crashed = в движке игры сбой, и ничего не изменилось
worker-stopped = работа остановлена
worker-no-such-game = в этом браузере нет такой партии; она хранится в том, где её начали
worker-withheld = эта партия цела в твоём браузере, но сервер больше не отдаёт движок для неё

## The full screen's frame

terminal-too-small = Окно мало: { $width }×{ $height }
terminal-size-needed = Для игры нужно { $width }×{ $height }.
terminal-enlarge = Ничего не потеряно. Увеличь окно или нажми Ctrl-C, чтобы выйти.

## What a key does, on the bottom line

terminal-key-name-enter = enter
terminal-key-name-space = пробел
terminal-key-aim = цель
terminal-key-back = назад
terminal-key-cells = клетки
terminal-key-change = сменить
terminal-key-choose = выбор
terminal-key-help = помощь
terminal-key-keep = готово
terminal-key-open = открыть
terminal-key-quit = выход
terminal-key-rules = правила
terminal-key-scroll = листать
terminal-key-start = старт

## The full screen's prompt

terminal-lines-waiting = { $count ->
    [one] ждёт { $count } строка
    [few] ждут { $count } строки
   *[many] ждут { $count } строк
}
terminal-lines-held = { terminal-lines-waiting }: введи эту заново; Enter — пропустить, Esc — сбросить все.
terminal-f1-lists-keys = F1 — клавиши и знаки.
terminal-boards-stay = Здесь поля рисуются всегда; без них играют через battleship --no-boards.

## Boards and lists on the full screen

terminal-more-board = ещё
terminal-more-classes = и ещё { $count }
terminal-presets = Правила
terminal-preset-board = поле { $width }×{ $height }
terminal-preset-cells = клетки вида { $example }

terminal-legend-miss = мимо
terminal-legend-hit = ранил
terminal-legend-last = последний, подчёркнут
terminal-legend-open = не стреляли
terminal-legend-wreck = потопленный корабль
terminal-legend-water = вода у потопленного
terminal-legend-island = остров
terminal-legend-ship = корабль, его буква
terminal-legend-fits = корабль помещается
terminal-legend-clashes = корабль не помещается
terminal-legend-crossed = корабль мешает
terminal-legend-aimed = на прицеле
terminal-legend-odds = шансы в процентах
terminal-legend-impossible = корабля точно нет
terminal-legend-certain = корабль точно есть
terminal-legend-cursor = курсор
terminal-legend-best = лучший выстрел
terminal-legend-shared-open = общее: не стреляли
terminal-legend-shared-miss = общее: мимо
terminal-legend-shared-hit = общее: ранил

## The help screen

terminal-keys-title = Помощь
terminal-keys-everywhere = Везде
terminal-keys-type = ввод команд; попробуй «помощь»
terminal-keys-move = двигаться; можно мышью
terminal-keys-escape = стереть строку или назад
terminal-keys-quit = выход; все ходы уже сохранены
terminal-keys-placing = Расстановка
terminal-keys-put = поставить корабль
terminal-keys-turn = повернуть; или правый клик
terminal-keys-mirror = отразить фигурный корабль
terminal-keys-take = взять другой или снять с поля
terminal-keys-random = расставить остальные наугад
terminal-keys-undo-step = отменить последний шаг
terminal-keys-firing = Стрельба
terminal-keys-fire = огонь, метка, ускорить компьютер
terminal-keys-weapon = выбрать оружие; пробел — поворот
terminal-keys-undo-cell = убрать клетку из залпа
terminal-keys-hints = подсказки вкл/выкл; идут в запись
terminal-keys-resign = введи, чтобы сдаться
terminal-keys-control = ^C — это Ctrl и C.
terminal-keys-legend = На поле

## Settings

terminal-settings-learning = Эксперт учится
terminal-settings-learns = { $learning ->
    [yes] Вкл.: Эксперт изучает твои укрытия и выстрелы
   *[no] Выкл.: Эксперт не смотрит прошлые партии
}
terminal-settings-not-kept = Не удаётся сохранить настройку
terminal-coords-title = Координаты
terminal-coords-heading = Как показывать и вводить клетки
terminal-coords-usual = обычные
terminal-coords-no-files = На сохранённые партии и файлы флота это не влияет.
terminal-coords-not-kept = Выбор пока действует, но сохранить его не удаётся

## The system

terminal-no-randomness = система не выдала случайных чисел

## The terminal itself

terminal-signals-unwatched = не удаётся следить за сигналами
terminal-close-window = Нажми Enter, чтобы закрыть это окно.
terminal-no-full-screen = терминал не поддерживает полноэкранный режим; попробуй --plain
terminal-engine-failed = в движке сбой

## A link that `join` cannot use

terminal-link-unreadable = укажи ссылку на партию или адрес сервера, например https://games.example.org
terminal-link-password-unescaped = в пароле пиши / как %2F, ? как %3F, а # как %23
terminal-link-holds-rules = в этой ссылке свои правила; сохрани их в файл и укажи его в --rules
terminal-link-kept-in-browser = эта партия хранится в браузере, где её начали
terminal-link-for-watching = это ссылка для зрителей, открой её в браузере

## Proxies and TLS

terminal-proxy-failed = прокси { $proxy } не установил соединение ({ $cause }); если он просит пароль, поставь ИМЯ:ПАРОЛЬ@ перед его именем, а чтобы обойтись без прокси, задай NO_PROXY={ $host }
terminal-proxy-unknown-kind = подходят только прокси http, https и socks5
terminal-tls-no-roots = не удаётся прочитать доверенные сертификаты: { $cause }
terminal-tls-failed = { $kind ->
    [untrusted] защищённое соединение не установлено ({ $cause }); если сертификат самоподписанный, попроси у владельца сервера этот сертификат или сертификат его удостоверяющего центра и укажи файл в SSL_CERT_FILE
    [authority] защищённое соединение не установлено ({ $cause }); если сертификат самоподписанный, владелец сервера должен создать его с `-addext basicConstraints=CA:FALSE`, а тебе нужно указать его копию в SSL_CERT_FILE
    [plain] защищённое соединение не установлено ({ $cause }); похоже, там обычный HTTP, так что, если доверяешь сети, начни адрес с http://
   *[other] защищённое соединение не установлено ({ $cause })
}

## Around every screen

page-name = Морской бой
page-title = { $title } · { page-name }
page-site = Сайт
page-loading = Загрузка…
page-stalled = Если больше ничего не появится, значит, часть страницы заблокирована или не дошла. Обнови страницу.
page-too-old = Этот браузер слишком старый для игры: нужен Chrome 111, Firefox 114, Safari 16.4 или новее.
page-cancel = Отмена
page-try-again = Ещё раз
page-start-new-game = Начать новую партию
page-cannot-open = Не удаётся открыть
page-outdated = Игра обновилась
page-outdated-advice = Обнови страницу, чтобы продолжить. Партия не пропадёт.
page-reload = Обновить
page-unknown-error = что-то пошло не так; попробуй ещё раз или обнови страницу
page-share = Поделиться
page-copy = { $what ->
   *[link] Копировать
    [result] Копировать итог
}
page-copied = { $what ->
   *[link] Ссылка скопирована.
    [result] Итог скопирован.
}
page-copy-by-hand = { $what ->
   *[link] Скопируй выделенную ссылку.
    [result] Скопируй выделенный итог.
}

## A board, as a screen reader tells it

page-board-row = Ряд
page-cell-mark = { $mark ->
   *[miss] мимо
    [hit] ранен
    [wreck] убит
    [water] точно вода
    [island] остров
}
page-cell-best = лучший выстрел
page-cell-aimed = на прицеле
page-cell-picked = выбрана
page-cell-marked = отмечена
page-cell-last = последний выстрел
page-ship-long = { $ship }, длина { $size }
page-ship-bent = { $ship }, { $size } { $size ->
    [one] клетка
    [few] клетки
   *[many] клеток
}, форма: { $rows }
page-shape-row = ряд { $row }: { $columns }
page-ship-worth = { $ship }, даёт { $count } { page-score-points }
page-ships-afloat = { $ship }: на плаву { $left } из { $count }

## The four places

page-play = Играть
page-daily = Игра дня
page-learn = Учёба
page-advisor = Советчик
page-history = История
page-not-kept = Хранилище этого браузера закрыто или заполнено, поэтому всё пропадёт, когда ты закроешь страницу.
page-not-found = Такой страницы нет
page-not-found-advice = Проверь ссылку, которую тебе дали.

## On several screens

page-rules = Правила
page-house-rules = Свои правила
page-your-name = Твоё имя
page-clear = Стереть
page-undo = Отмена
page-close = Закрыть
page-done = Готово
page-back = Назад

## Settings

page-settings = Настройки
page-settings-language = Язык
page-settings-language-auto = Авто
page-settings-language-unfetched = не удалось загрузить этот язык; проверь связь и попробуй ещё раз
page-settings-sound = Звук
page-settings-vibration = Вибрация
page-settings-theme = Тема
page-settings-theme-name = { $theme ->
   *[auto] Авто
    [light] Светлая
    [dark] Тёмная
}
page-coords = Координаты
page-coords-usual = Обычные
page-coords-usual-summary = Клетки называются, как в правилах каждой игры

## How to play

page-how-to-play = Как играть
page-how-to-play-rules = Как играть: { $rules }
page-how-hide = Спрячь свой флот
page-how-hide-words = { $count ->
    [1] Поставь корабль в своём море, по горизонтали или по вертикали. Соперник спрячет такой же.
    [one] Расставь { $count } корабль в своём море, по горизонтали или по вертикали. Соперник спрячет такие же.
    [few] Расставь { $count } корабля в своём море, по горизонтали или по вертикали. Соперник спрячет такие же.
   *[many] Расставь { $count } кораблей в своём море, по горизонтали или по вертикали. Соперник спрячет такие же.
}
page-how-hidden = В море прячется флот
page-how-hidden-words = { $count ->
    [1] В море спрятан один корабль, по горизонтали или по вертикали.
    [one] В море спрятан { $count } корабль, по горизонтали или по вертикали.
    [few] В море спрятано { $count } корабля, по горизонтали или по вертикали.
   *[many] В море спрятано { $count } кораблей, по горизонтали или по вертикали.
}
page-how-bent = Есть и фигурные корабли: их можно повернуть в любую сторону.
page-how-mirrored = А ещё корабль можно отразить, как в зеркале.
page-how-islands = Помни про острова
page-how-islands-words = На островах кораблей нет, и по ним не стреляют. Зато корабль может прятаться у самого берега!
page-how-weapons = Пускай в ход оружие
page-how-weapons-words = Оружие заменяет целый ход. Выбери его, прицелься и нажми «Огонь!».
page-how-charge = { $turns ->
    [1] Перед каждым ударом нужно сделать один обычный ход.
    [one] Перед каждым ударом нужно сделать { $turns } обычный ход.
    [few] Перед каждым ударом нужно сделать { $turns } обычных хода.
   *[many] Перед каждым ударом нужно сделать { $turns } обычных ходов.
}
page-how-weapon = { $weapon } × { $count }
page-how-blast = { $count ->
    [one] Накрывает сразу { $count } клетку.
    [few] Накрывает сразу { $count } клетки.
   *[many] Накрывает сразу { $count } клеток.
}
page-how-torpedo = Идёт от края, пока не попадёт в корабль.
page-how-torpedo-islands = Сквозь остров не проходит.
page-how-apart = Корабли не соприкасаются, даже углами.
page-how-fire = Стреляйте по очереди
page-how-fire-alone = Стреляй
page-how-shots = { $count ->
    [1] Выбери клетку, чтобы выстрелить по ней.
    [one] Каждый ход выбирай { $count } клетку и стреляй по всем сразу.
    [few] Каждый ход выбирай { $count } клетки и стреляй по всем сразу.
   *[many] Каждый ход выбирай { $count } клеток и стреляй по всем сразу.
}
page-how-salvo = Каждый ход выбирай столько клеток, сколько у тебя осталось кораблей, и стреляй по всем сразу.
page-how-results = Всплеск — это «мимо», а пламя — «ранил».
page-how-named = Тебе скажут, какой корабль ранен.
page-how-again = Попадёшь — ходи ещё раз!
page-how-repeat = Выстрел по клетке, в которую уже стреляли, пропадает.
page-how-sink = Потопи корабль
page-how-sink-words = Попади во все клетки корабля, и он пойдёт ко дну.
page-how-told = Тебе скажут, какой корабль утонул.
page-how-shown = Тебе покажут, где он стоял.
page-how-untold = Но об этом тебе никто не скажет!
page-how-water = Вокруг него может быть только вода, и эти клетки отметятся сами.
page-how-win = Побеждай
page-how-win-words = Побеждает тот, кто первым потопит весь флот соперника.
page-how-win-points = Вы оба стреляете по одному морю. Кто потопил корабль, получает очко. Побеждает тот, у кого очков больше.
page-how-win-bounty = Вы оба стреляете по одному морю. Кто потопил корабль, получает очки за него. Побеждает тот, у кого очков больше.
page-how-win-alone = Потопи весь флот, потратив как можно меньше выстрелов. В ответ никто не стреляет.
page-keys-board = На клавиатуре стрелки двигают курсор по полю, а Enter выбирает клетку.
page-keys-placing = R поворачивает корабль, S перемешивает, U отменяет.
page-keys-flip = F отражает корабль.
page-keys-weapons = W выбирает оружие, R поворачивает его, Esc убирает.
page-keys-fire = F — огонь.
page-keys-battle = O даёт подсказку, M включает и выключает звук.

## The first screen

page-home-motto = Найди флот, пока он не нашёл тебя.
page-home-opponent = Соперник
page-home-opponent-timed = { $time } на ход
page-home-game = Игра
page-home-who = С кем играем?
page-home-computer = С компьютером
page-home-person = С человеком
page-home-which = Во что играем?
page-home-more-games = Другие игры
page-home-friend = Друг
page-home-friend-summary = Отправь ссылку, и играйте на двух устройствах.
page-home-partner = Вдвоём
page-home-partner-summary = Ходите по очереди на этом устройстве.
page-home-second-player = Второй игрок
page-home-clock = Время на ход
page-home-no-clock = Без часов
page-home-other-rules = Другие правила
page-home-make-rules = Придумать свои правила
page-home-change-rules = Изменить свои правила или поделиться
page-home-bad-rules = По этим правилам играть нельзя.
page-home-bad-link = Ссылка на них повреждена. Проверь, вся ли она скопирована.
page-home-waiting = ({ $count }) Твой ход

## The list of games. Browsers store the keys from page-game-daily on, so those must stay.

page-games-continue = Продолжить
page-games-finished = Сыгранные
page-games-yours = Твои партии
page-games-all = Твои партии: { $count }
page-games-none = Начатых партий нет.
page-games-progress = { $count ->
    [one] { $count } выстрел · { $when }
    [few] { $count } выстрела · { $when }
   *[many] { $count } выстрелов · { $when }
}
page-games-remove = Удалить
page-games-remove-one = Удалить: { $title }
page-games-remove-question = { $kept ->
   *[here] Удалить партию «{ $title }» навсегда?
    [server] Удалить партию «{ $title }» из твоего списка?
}
page-games-keep = Оставить
page-games-unsent = Твой ход ещё не отправлен. Открой партию, чтобы отправить его.
page-game-daily = Игра дня за { $day }
page-game-against = { $rules }, соперник — { $name }
page-game-against-level = { $rules }, уровень — { $level }
page-game-against-friend = { $rules }, с другом
page-game-between = { $rules }: { $first } и { $second }
page-games-locked = Закрыта с другого устройства
page-games-deleted = Эта партия удалена

## The terms of a game with a friend

page-terms-no-clock = Время не ограничено
page-terms-turn = { $time } на ход
page-terms-placing = { $placing } на расстановку
page-terms-both = { $placing } на расстановку, { $time } на ход

## A link to a game

page-join-title = Войти в игру
page-join-challenge = { $name } вызывает тебя на бой!
page-join-motto = Сыграем в морской бой?
page-join = Принять вызов
page-join-slow = Ответа пока нет. Пробуем ещё…
page-join-called-off = Попроси у друга новую ссылку или начни свою партию.
page-join-full = Свободных мест нет
page-join-full-advice = Здесь уже два игрока, но ты можешь начать свою партию.
page-join-elsewhere = Это твоя партия? Открой её там, где она шла раньше, и выбери в меню «{ page-other-device }».
page-seat-game = Твоя партия
page-seat-game-against = Твоя партия, соперник — { $name }
page-seat-advice = { $standing }. Играть можно и здесь, и на прежнем устройстве.
page-seat-take = Продолжить как { $name }
page-seat-link-broken = эта ссылка не работает; проверь, вся ли она скопирована
page-seat-link-others = это ссылка { $name-gen }, а в этом браузере в ту же партию играет { $own }; открой её в другом
page-seat-link-withdrawn = эта ссылка отключена; чтобы получить новую, выбери «{ page-other-device }» там, где играешь сейчас
page-game-stopped = Сейчас эту партию не продолжить
page-game-closed = Не удаётся открыть эту партию
page-no-connection = Нет связи
page-no-connection-advice = Партия откроется сама, как только вернётся связь.
page-called-off = Партия отменена

## Before the first shot

page-invite = Позови друга
page-invite-advice = Отправь ссылку или покажи код.
page-invite-then-play = У тебя всё готово. Теперь отправь ссылку.
page-invite-place = А пока расставлю корабли
page-invite-again = Позвать
page-invite-link = Ссылка для друга
page-invite-code = QR-код ссылки для друга
page-invite-local-only = Эта ссылка откроется только на этом компьютере. Для других устройств запусти сервер с { $flag }.
page-friend-placing = { $name } расставляет корабли
page-friend-ready = { $name } ждёт боя
page-friend-ready-but-away = Флот готов, но { $name } не в сети
page-waiting-for = Ждём { $name-gen }
page-waiting-for-friend = Ждём друга
page-waiting-advice = Твои корабли спрятаны. Бой начнётся, когда вы оба будете готовы.
page-starting = Начинаем…
page-leave = Выйти
page-leave-question = Выйти и отменить эту партию?
page-place-fleet = Расставь флот
page-place-fleet-named = Флот { $name-gen }
page-placing-dealt = Тяни корабль, чтобы сдвинуть. Нажми, чтобы повернуть.
page-placing-pick = { $orientation ->
   *[H] Нажми, где начнётся { $ship-nom }. Направление — вправо.
    [V] Нажми, где начнётся { $ship-nom }. Направление — вниз.
}
page-placing-move = { $orientation ->
   *[H] { $ship } стоит по горизонтали. Чтобы сдвинуть, тяни или нажми на воду.
    [V] { $ship } стоит по вертикали. Чтобы сдвинуть, тяни или нажми на воду.
}
page-placing-pick-bent = Нажми, куда поставить { $ship-acc }. Сначала можно повернуть.
page-placing-move-bent = Чтобы сдвинуть { $ship-acc }, тяни или нажми на воду.
page-placing-placed = { $ship } на { $cell }.
page-placing-lies-on = { $ship } на { $cells }.
page-placing-undone = Отменено.
page-placing-no-room = Повернуть { $ship-acc } негде. Сначала сдвинь другой корабль.
page-placing-move-one = { $cause }. Сдвинь один из кораблей.
page-placing-turn = Поворот
page-placing-flip = Зеркало
page-placing-shuffle = Случайно
page-placing-fill = Дополнить
page-placing-last = Как прежде
page-placing-ready = В бой
page-placing-start-rest = Дополнить флот и в бой
page-placing-dock = Корабли
page-placing-ship-placed = { $ship }, на поле

## Two at one device

page-hand-over = Передай устройство: играет { $name }
page-hand-over-to-place = Не подглядывай! Сейчас { $name } прячет флот.
page-hand-over-to-fire = Не подглядывай! На следующем экране — корабли { $name-gen }.
page-hand-over-ready = Это я, { $name }
page-pass-to = Дальше — { $name }
page-pass-first = Твой ход окончен. Передай устройство: теперь ходит { $name }.
page-turn-over = Ход сделан
page-resign-question-for = { $name } сдаёт эту партию?

## A battle

page-home = Главная
page-menu = Меню
page-your-turn = Твой ход
page-their-turn = Ход соперника
page-turn-of = Ходит { $name }
page-is-away = { $name } не в сети
page-daily-game = Игра дня
page-you = Ты
page-score-shots = Выстрелы
page-score-left = На плаву
page-score-points = { $count ->
    [one] очко
    [few] очка
   *[many] очков
}
page-your-fleet = Твой флот
page-hidden-fleet = Спрятанный флот
page-their-sea = Море соперника
page-your-sea = Твоё море
page-sea-of = Море { $name-gen }
page-pick-cells = { $count ->
    [1] Выбери клетку для выстрела.
    [one] Выбери { $count } клетку и нажми «Огонь!».
    [few] Выбери { $count } клетки и нажми «Огонь!».
   *[many] Выбери { $count } клеток и нажми «Огонь!».
}
page-fires-first = Начинает { $name }.
page-news-yours = { $result ->
   *[miss] { $what ->
        [many] { $count ->
            [one] У тебя { $count } промах
            [few] У тебя { $count } промаха
           *[many] У тебя { $count } промахов
        }
       *[other] Мимо
    }
    [hit] { $what ->
        [many] { $count ->
            [one] У тебя { $count } попадание!
            [few] У тебя { $count } попадания!
           *[many] У тебя { $count } попаданий!
        }
        [some] Ранил!
       *[the] Ранил! Это { $ship-nom }!
    }
    [sunk] { $what ->
        [many] { $count ->
            [one] Ты топишь { $count } корабль!
            [few] Ты топишь { $count } корабля!
           *[many] Ты топишь { $count } кораблей!
        }
        [some] Убил!
       *[the] Убил! { $ship } идёт ко дну!
    }
    [repeat] Твой выстрел пропал зря
}
page-news-theirs = { $result ->
   *[miss] { $what ->
        [many] { $count ->
            [one] { $name }: { $count } промах
            [few] { $name }: { $count } промаха
           *[many] { $name }: { $count } промахов
        }
       *[other] { $name } бьёт мимо
    }
    [hit] { $what ->
        [many] { $count ->
            [one] { $name }: { $count } попадание
            [few] { $name }: { $count } попадания
           *[many] { $name }: { $count } попаданий
        }
        [some] { $name } ранит корабль
        [your] { $ship-gender ->
            [feminine] { $name } ранит твою { $ship-acc }
           *[masculine] { $name } ранит твой { $ship-acc }
        }
       *[the] { $name } ранит { $ship-acc }
    }
    [sunk] { $what ->
        [many] { $count ->
            [one] { $name } топит { $count } корабль
            [few] { $name } топит { $count } корабля
           *[many] { $name } топит { $count } кораблей
        }
        [some] { $name } топит корабль
        [your] { $ship-gender ->
            [feminine] { $name } топит твою { $ship-acc }
           *[masculine] { $name } топит твой { $ship-acc }
        }
       *[the] { $name } топит { $ship-acc }
    }
    [repeat] { $name } тратит выстрел зря
}
page-not-your-turn = Сейчас не твой ход.
page-aimed = На прицеле { $count } из { $due }.
page-fire = Огонь!
page-aim-more = Выбери ещё { $count }
page-hint = Подсказка
page-hint-try = Попробуй { $cells }.
page-hint-odds = Показать шансы
page-hint-why = Почему?
page-resign = Сдаться
page-resign-question = Сдать эту партию?
page-claim = Забрать победу
page-you-may-claim = { $name } давно не ходит, и ты можешь забрать победу.
page-they-may-claim = Ты давно не ходишь, и { $name } может забрать победу.
page-you-may-claim-in = Если хода не будет, через { $time-acc } ты сможешь забрать победу.
page-log = Все выстрелы
page-log-shots = Выстрелы, начиная с последнего
page-log-empty = Выстрелов ещё не было.

## Weapons in a battle

page-weapons = Оружие
page-weapons-wait = { $turns ->
    [0] Оружие готово
    [one] Ждать ещё { $turns } ход
    [few] Ждать ещё { $turns } хода
   *[many] Ждать ещё { $turns } ходов
}
page-weapons-ready = Готово
page-weapons-spent = Оружия больше нет
page-weapon-left = { $weapon }, осталось: { $count }
page-weapon-aim = { $kind ->
   *[blast] Выбери, куда навести { $weapon-acc }.
    [torpedo] Выбери, по какой линии пустить { $weapon-acc }.
}
page-weapon-aimed = Ударить { $strike }?
page-weapon-covers = Может достать до { $cells }.
page-weapon-put-away = Убрать оружие
page-weapon-none = Оружие не выбрано.

## Its ending

page-verdict = { $result ->
    [win] Победа!
    [loss] Поражение
   *[draw] Ничья
}
page-wins = Побеждает { $name }!
page-story-sank = { $who ->
    [you] Тебе удалось потопить весь флот за { page-story-shots }.
   *[other] { $name } топит весь флот за { page-story-shots }.
}
page-story-shots = { $count ->
    [one] { $count } выстрел
    [few] { $count } выстрела
   *[many] { $count } выстрелов
}
page-story-par = Эксперту в среднем нужно { $shots }.
page-story-afloat = { $count ->
    [1] У тебя на плаву всего один корабль.
    [one] У тебя на плаву ещё { $count } корабль.
    [few] У тебя на плаву ещё { $count } корабля.
   *[many] У тебя на плаву ещё { $count } кораблей.
}
page-story-to-go = { $count ->
    [1] Тебе не хватило всего одного попадания.
    [one] Тебе не хватило { $count } попадания.
    [few] Тебе не хватило { $count } попаданий.
   *[many] Тебе не хватило { $count } попаданий.
}
page-story-points = Счёт { $high }:{ $low }.
page-story-conceded = { $who ->
    [you] { $how ->
       *[resigned] Ты сдаёшься.
        [out-of-time] У тебя кончилось время.
        [abandoned] Тебя слишком долго не было.
    }
   *[other] { $how ->
       *[resigned] { $name } сдаётся.
        [out-of-time] У { $name-gen } кончилось время.
        [abandoned] { $name } слишком долго не возвращается.
        [forfeit] { $name } нарушает правила.
    }
}
page-new-game = Новая игра
page-review = Разбор
page-download-record = Сохранить в файл
page-not-filed = Этой партии пока нет в твоей истории: { $cause }
page-fair-play = Честная игра
page-sealed = Спрятанные корабли нельзя тайком передвинуть. В конце страница это проверит.
page-seal-intact = Проверено: корабли никто не двигал.
page-seal-broken = Эта партия была нечестной: показаны не те корабли, что были спрятаны в начале.
page-seal-hash = SHA-256 спрятанного флота с солью, который этот браузер получил в начале:
page-seal-command = Как посчитать самостоятельно:

## With a distant friend

page-say = Сказать
page-time-left = Осталось
page-time-unknown = –:––
page-seconds-left = { $count ->
    [one] Осталась { $count } секунда.
    [few] Осталось { $count } секунды.
   *[many] Осталось { $count } секунд.
}
page-let-watch = Позвать зрителей
page-watch-link = Ссылка для зрителей
page-watch-link-advice = По этой ссылке любой может следить за партией. Зрители видят все выстрелы, но не спрятанные корабли.
page-other-device = Играть на другом устройстве
page-own-link = Твоя личная ссылка
page-own-link-advice = Открой там эту ссылку или отсканируй код. Никому её не давай: у кого она есть, тот видит твои корабли и стреляет за тебя.
page-link-code = QR-код ссылки
page-lock-out-question = Устройство потерялось или ссылка попала не к тому?
page-lock-out = Отключить другие устройства
page-locked-others-out = Теперь за тебя можно играть только с этого устройства. Старая ссылка больше не работает.
page-lock-out-unsaved = этот браузер не может сохранить партию, поэтому он отключился бы тоже; ничего не изменилось
page-notify-me = Сообщать о моём ходе
page-notify-refused = этот браузер не разрешает странице присылать уведомления; это можно изменить в настройках сайта

## A rematch

page-rematch = Реванш
page-rematch-offered = Реванш предложен
page-accept = Принять
page-decline = Нет, спасибо
page-withdraw = Отозвать предложение
page-friend-here = { $name } ещё здесь
page-wants-rematch = { $name } хочет реванша!
page-rematch-waiting = Ждём, что ответит { $name }
page-rematch-waiting-away = { $name } увидит твоё предложение позже
page-rematch-declined = { $name } не хочет реванша
page-rematch-you-declined = Ты отказываешься от реванша
page-game-before = Прошлая партия

## An onlooker

page-watching = Играют { $names }
page-you-are-watching = Ты зритель. Корабли останутся спрятаны до конца.
page-waiting-for-player = Ждём игрока
page-placing-ships = Идёт расстановка
page-game-over = Партия окончена
page-friends-waters = Море друга

## Learn

page-learn-rules = Играешь впервые?
page-learn-rules-about = Правила в четырёх картинках.
page-learn-last = Твоя последняя партия
page-learn-review = Разобрать
page-learn-more = Полезное
page-learn-earlier = Разобрать прошлую партию
page-learn-no-games = Сыграй партию для разбора
page-learn-no-games-about = После неё увидишь, какие выстрелы были хороши, а какие могли быть лучше.
page-learn-advisor-about = Играешь на бумаге? Узнай, где скорее всего стоят корабли.

## The advisor

page-advisor-about = Играешь на бумаге? Стреляй в жёлтое кольцо и отметь, что вышло. Или сначала выбери другую клетку.
page-advisor-odds = Шанс найти корабль, %
page-advisor-pick = Выбери клетку, чтобы отметить или изменить
page-advisor-result-at = Что на { $cell }?
page-advisor-change = Изменить { $cell }
page-advisor-result = { $result ->
   *[miss] Мимо
    [hit] Ранил
    [sunk] Убил
}
page-advisor-which-ship = { $result ->
   *[sunk] Какой корабль потоплен на { $cell }?
    [hit] Какой корабль ранен на { $cell }?
}
page-advisor-not-named = Мне не сказали
page-advisor-counting = Считаем…
page-advisor-rest = { $count ->
    [one] Отметь ещё { $count } выстрел этого залпа.
    [few] Отметь ещё { $count } выстрела этого залпа.
   *[many] Отметь ещё { $count } выстрелов этого залпа.
}
page-advisor-aims = Лучшая цель для оружия
page-advisor-strike = Ударь { $strike } и отметь все задетые клетки.
page-advisor-no-odds = Шансы ещё не посчитаны.
page-advisor-unreadable = Сохранённые результаты не читаются. Нажми «Заново».
page-advisor-type = Или введи результат
page-advisor-volley = Выстрелов в залпе
page-advisor-any-order = Перенести поле как есть, в любом порядке
page-advisor-restart = Заново
page-advisor-restart-question = Забыть все выстрелы?
page-advisor-shots = Все выстрелы
page-advisor-sending = Отправляем…

## House rules

page-house-bad-link = Ссылка на эти правила повреждена, поэтому за основу взята «Классика».
page-house-start-from = За основу
page-house-choose = Выбрать…
page-house-open-file = Открыть файл правил
page-house-file-too-large = файл правил должен быть не больше { $most } КиБ
page-house-no-rules-file = { $file } — не файл правил: в нём должны быть строки вроде width = 8
page-house-file-garbled = часть букв в { $file } не читается; сохрани файл в UTF-8 и открой снова
page-house-less = Меньше
page-house-more = Больше
page-house-sea = Море
page-house-columns = Столбцы
page-house-rows = Ряды
page-house-boards = Поля
page-house-boards-own = У каждого
page-house-boards-shared = Одно общее
page-house-touching = Корабли могут касаться
page-house-coords = Названия клеток
page-house-islands = Острова
page-house-islands-paint = Нажми на клетку, чтобы поставить или убрать остров.
page-house-islands-outside = { $count ->
    [1] Один остров остался за краем моря. Он вернётся, если увеличить море.
    [one] { $count } остров остался за краем моря. Они вернутся, если увеличить море.
    [few] { $count } острова остались за краем моря. Они вернутся, если увеличить море.
   *[many] { $count } островов остались за краем моря. Они вернутся, если увеличить море.
}
page-house-fleet = Флот
page-house-ship-name = Название корабля
page-house-size = Длина
page-house-count = Сколько
page-house-points = Очки
page-house-drawn = Нарисовать форму
page-house-shape-of = Форма: { $name }
page-house-remove-ship = Убрать этот корабль
page-house-add-ship = Добавить корабль
page-house-weapon-name = Название оружия
page-house-runs = Идёт как торпеда
page-house-remove-weapon = Убрать это оружие
page-house-add-weapon = Добавить оружие
page-house-charge = Ходов до каждого удара
page-house-turn = Ход
page-house-shots = Выстрелов за ход
page-house-repeat = Повторный выстрел по клетке пропадает
page-house-salvo = По выстрелу за корабль на плаву
page-house-again = За попадание — ещё ход
page-house-told = Что объявляют
page-house-announce = Корабль называют
page-house-announce-sunk = Когда убит
page-house-announce-hit = При попадании
page-house-announce-none = Никогда
page-house-wrecks = Потопленные видны
page-house-share = Поделиться правилами
page-house-link = Ссылка на эти правила
page-house-play = Играть по этим правилам
page-house-replace-question = Заменить твои прежние правила?
page-house-replace-advice = Сыграть по новым можно в любом случае.
page-house-keep-old = Оставить прежние
page-house-replace = Заменить

page-house-out-of-range = { $key ->
   *[width] Столбцов может быть от { $least } до { $most }.
    [height] Рядов может быть от { $least } до { $most }.
    [volley] Выстрелов за ход может быть от { $least } до { $most }.
    [points] Очков за корабль может быть от { $least } до { $most }.
    [count] Оружия каждого вида может быть от { $least } до { $most }.
    [charge] Ходов до удара может быть от { $least } до { $most }.
}
page-house-no-size = Кораблю «{ $ship }» нужна длина от 1 до { $most }.
page-house-no-shape = Для «{ $name }» ещё нет формы. Нажимай на клетки, чтобы нарисовать её.
page-house-crowded-by-islands = Эти корабли не помещаются среди островов. Убери остров или корабль.
page-house-shared-salvo = На общем поле своих кораблей нет, поэтому получать по выстрелу за каждый нельзя.
page-house-must-name = { $key ->
    [salvo] Если выстрелов столько же, сколько кораблей на плаву, потопленный корабль нужно называть.
    [boards] На общем поле потопленный корабль нужно называть.
   *[show_wrecks] Если потопленные корабли видны, их нужно называть.
}
page-house-crowded = Эти корабли не помещаются. Увеличь море или убери корабль.
page-house-no-ships = Во флоте нет ни одного корабля. Добавь хотя бы один.
