cmd-joiners = Какие четыре героя должны поддержать ваш сбор или гарнизон и почему
    .example = /joiners leaders:Jeronimo,Mia,Alonso ratio:48/4/48
    .leaders = От одного до трёх героев капитана, например Jeronimo,Mia,Alonso
    .ratio = Пехота/копейщики/стрелки, например 48/4/48 (по умолчанию из таблицы для этих лидеров)
    .mode = Атака в сборе (по умолчанию) или оборона в гарнизоне
    .mode-rally = сбор
    .mode-defender = оборона
    .widgets = Уровни виджетов от 0 до 10 в порядке лидеров, например 10,10,8
    .gen = Самое новое поколение героев на вашем сервере
    .enemy = Пропорция войск врага, чтобы сверить с ней вашу
    .model = Таблица, затем формула (по умолчанию); симуляция; или модель слотов
    .procs = В модели слотов считать все навыки доп. ударов обычным уроном или не считать ни один
    .repeats = Можно ли брать героя-лидера или одного героя дважды (да, кроме моделей слотов)
    .roster = Только герои участников этого состава, с их уровнями
    .captain = С составом: участник, который ведёт сбор и потому не идёт в поддержку
    .view = Какую часть ответа показать
    .view-summary = итог
    .view-ranking = рейтинг
    .view-slots = слоты
    .view-leaders = лидеры
    .view-sheet = таблица
    .view-assumptions = допущения
    .view-chart = график
    .view-simulation = симуляция
cmd-hero = Навыки героя Whiteout Survival, его виджет и польза в поддержке
    .example = /hero name:Mia
    .name = Герой
cmd-counter = Какую пропорцию войск слать против вражеской, а какую — никогда
    .example = /counter enemy:60/40/0
    .enemy = Пехота/копейщики/стрелки врага, например 60/40/0
    .ratio = Ваша пропорция, чтобы получить её оценку
    .mode = Атакуете вы (по умолчанию) или обороняетесь
    .mode-rally = сбор
    .mode-defender = оборона
cmd-settings-wos = Поколение героев и модель поддержки для этого сервера
    .example = /settings wos gen:8 model:tested
    .gen = Самое новое поколение в вашем штате; 0 — по лидерам каждого сбора
    .model = Таблица, затем формула (по умолчанию); симуляция; или модель слотов
wos-settings-note = Это действует, если в команде не указано иное. `gen:0` — по лидерам каждого сбора.
wos-about-data = Героев: { $count }, по поколение { $generation }, данные от { $heroes }. Таблица сообщества от { $sheet }.
wos-about-credits = По таблице сообщества от Ton, калькулятору alhena105 и симулятору piddlyminx. Игра принадлежит Century Games.
wos-dates = Герои { $heroes } · таблица { $sheet }
wos-unknown-hero = Героя «{ $typed }» нет.
wos-leader-count = Укажите от одного до трёх лидеров, например `Jeronimo,Mia,Alonso`. Вы указали { $count }.
wos-leader-twice = { $hero } в списке дважды. Укажите каждого лидера один раз.
wos-same-class = { $first } и { $second } одного класса ({ $class }). В марше по одному лидеру каждого: пехота, копейщики, стрелки.
wos-ratio-not-a-number = В пропорции «{ $typed }» есть что-то кроме чисел. Пишите пехота/копейщики/стрелки, например `48/4/48`.
wos-ratio-negative = В пропорции «{ $typed }» есть отрицательное число. Нужно 0 или больше, например `60/40/0`.
wos-ratio-zero = Пропорция «{ $typed }» в сумме даёт ноль. Войска нужны хотя бы одному классу, как в `60/40/0`.
wos-ratio-not-three = В пропорции «{ $typed }» нужны три числа: пехота/копейщики/стрелки, например `48/4/48`. Двух хватает только для 60/40, 70/30, 50/50, 49/49 и 40/60.
wos-ratio-class = «{ $typed }» — не число и не класс войск. Пишите пехоту, копейщиков или стрелков, как в `60 infantry 40 lancers`.
wos-ratio-pairs = В пропорции «{ $typed }» каждый класс должен быть назван один раз и с одним числом, как в `60 infantry 40 lancers`.
wos-widget-level = «{ $typed }» — не уровень виджета. Нужны целые числа от 0 до { $max }, например `10,10,8`.
wos-widget-count = Уровней виджетов ({ $levels }) больше, чем лидеров ({ $leaders }). Укажите по одному на каждого, в порядке лидеров.
wos-widget-missing = Если уровень виджета лидера не указан, он считается за 0.
wos-widget-ignored = У героя { $hero } нет виджета, поэтому этот уровень не учтён.
wos-either = { $one } или { $other }
wos-generation = поколение { $generation }
wos-mode-rally = сбор
wos-mode-defender = гарнизон
wos-class-i = пехота
wos-class-l = копейщики
wos-class-m = стрелки
wos-class-all = все войска
wos-badge-sheet = таблица
wos-badge-theory = теория
wos-slot-A = урон
wos-slot-An = обычные атаки
wos-slot-B = атака
wos-slot-E = смертоносность
wos-slot-F = срез защиты врага
wos-slot-G = уязвимость врага
wos-slot-CRIT = двойные удары
wos-slot-C = здоровье
wos-slot-D = снижение урона
wos-slot-DEF = защита
wos-slot-H = срез атаки врага
wos-slot-I = срез смерт. врага
wos-slot-J = срез урона врага
wos-slot-DODGE = уклонение
wos-slot-XD = урон класса
wos-slot-XS = живучесть класса
wos-unscored = ничего
wos-joiners-title = Поддержка для: { $leaders }
wos-basis-formula = Формула по правилам боя
wos-basis-simulation = Симуляция против трёх типичных соперников
wos-basis-slots = Модель слотов ({ $model })
wos-source-rally = Сбор { $ratio } · { $basis }
wos-source-defender = Гарнизон { $ratio } · { $basis }
wos-swap = По нашей формуле замена { $from } → { $to } была бы сильнее на { $gain }.
wos-four-missing = **Из рекомендуемой четвёрки не хватает:** { $heroes }. Ни у кого из свободных участников нет этого навыка уровня { $level } или выше.
wos-call-rally = Сбор { $ratio }. Первый герой: { $joiners }
wos-call-defender = Гарнизон { $ratio }. Первый герой: { $joiners }
wos-four = Четвёрка модели: { $total }
wos-four-roster = Лучшая четвёрка из ваших: { $total }
wos-four-short = Мест, на которые есть полезный герой: { $count } из 4.
wos-slot-view = Модель слотов считает проще, и её рейтинг героев может расходиться с рекомендуемой четвёркой.
wos-four-sheet-only = **Только герои из таблицы** ({ $total }): { $heroes }
wos-four-all = **С любыми героями** ({ $total }): { $heroes }
wos-four-rival = **У модели { $model } иначе:** { $heroes }
wos-why = Бонусы одного вида складываются, а разных — перемножаются, поэтому лучшая поддержка даёт то, чего нет у лидеров.
wos-why-crowded = Лидеры уже дают { $bonus } ({ $slot }), поэтому { $usual } даёт лишь { $multiplier }. Бонусы других видов не складываются, а перемножаются.
wos-legend = { $usual }* — любой из: { $group }. Первый навык у них одинаков.
wos-view-summary = Итог
wos-view-ranking = Рейтинг
wos-view-slots = Слоты
wos-view-leaders = Лидеры
wos-view-sheet = Таблица
wos-view-chart = График
wos-view-assumptions = Допущения
wos-view-model = Модель { $model }
wos-view-simulate = Симуляция
wos-sheet-row = Таблица сообщества, строка { $row }
wos-sheet-wins = Если модель расходится с таблицей, следуйте таблице: это боевой опыт.
wos-sheet-alternatives = Тоже подходят: { $heroes }
wos-sheet-leaders = Для лидеров: { $heroes }
wos-sheet-other-mode = Эта строка написана для другой стороны боя.
wos-sheet-newer = Новее поколения { $generation }: { $heroes }. Если в вашем штате их ещё нет, добавьте `gen:{ $generation }`.
wos-sheet-any = любой навык { $worth }
wos-sheet-ratios = В таблице сообщества эти лидеры есть с другими пропорциями: { $ratios }.
wos-sheet-none = В таблице сообщества нет строки для этих лидеров.
wos-sheet-more = Ещё подходящих строк: { $count }. Назовите всех трёх лидеров, чтобы сузить выбор.
wos-sheet-credit = Таблица Ton охватывает сборы и гарнизоны, но не Медвежью ловушку. Против врагов с большим уроном от навыков она предлагает героя Ву Минг.
wos-flag-meta = В таблице это отмечено как лучшее на сегодня.
wos-flag-one-mia = Никогда не отправляйте двух Миа.
wos-flag-no-patrick-with-greg = Без Патрика, если лидер — Грег.
wos-flag-budget-set = Также подойдут Джесси, Со-Юн и два Патрика.
wos-column-hero = Герой
wos-ranking-intro = Сколько даёт каждый герой как первый в поддержке. Второй в том же слоте даёт меньше.
wos-ranking-badges = таблица: этого героя использует таблица сообщества. теория: хорош на бумаге, но мало у кого он прокачан и свободен.
wos-chart-title = Прирост от первого героя поддержки
wos-chart-intro = Четвёрка модели слотов выделена.
wos-saturated = насыщен
wos-filling = заполняется
wos-slots-empty = Пустые слоты: берите в первую очередь
wos-slots-sources = Откуда берутся бонусы
wos-slot-sources = **{ $slot }:** { $sources }
wos-source = { $hero }, навык { $skill } { $bonus }
wos-slots-own = XD и XS не насыщаются: каждый такой навык — отдельный множитель.
wos-counted = Считается как: { $parts }
wos-fit-dead = { $classes }: не работает
wos-fit-weak = { $classes }: слабо
wos-fit-fine = { $classes }: норма
wos-locked-dead = **Бонус не работает:** навыку { $skill } героя { $hero } нужен класс «{ $classes }», а у вас его { $share }%.
wos-locked-weak = **Слабый бонус:** навыку { $skill } героя { $hero } нужен класс «{ $classes }», а у вас его лишь { $share }%.
wos-widgets-title = Виджеты
wos-widget-fires = { $hero }, уровень { $level }: { $stat } { $bonus }
wos-widget-idle = Виджет героя { $hero } ({ $stat }) здесь не срабатывает: ему нужен { $side }.
wos-widgets-total = **Виджеты { $total }:** атака × смертоносность { $damage }, защита × здоровье { $survival }
wos-widgets-doubled = Виджеты на один показатель лишь складываются ({ $stat } { $bonus }). На разные они бы перемножались.
wos-widgets-note = Укажите уровни: `widgets:10,10,8`. Нечётный уровень считается как предыдущий чётный. На выбор поддержки виджеты не влияют.
wos-assume-model = Игра не публикует формулу. Это модель игроков: она сравнивает героев поддержки и не предсказывает победителя.
wos-assume-sheet = Если в таблице сообщества есть строка для этих лидеров и этой пропорции, четвёрка берётся из неё: это боевой опыт.
wos-assume-formula = В остальных случаях формула оценивает все четвёрки поддержки из таблицы. Она читает данные симулятора о навыках и знает, какие не складываются.
wos-assume-simulated = `model:simulated` выставляет лучшие четвёрки формулы против трёх типичных соперников. Войска и показатели условные.
wos-assume-classic = **classic** даёт опубликованные числа исходного калькулятора. Боевые отчёты говорят в пользу `model:tested`, где навык Джесси считается смертоносностью.
wos-assume-tested = **tested** следует боевым отчётам: навык Джесси считается смертоносностью, шанс Миа проверяется по разу для каждого класса войск, а большинство доп. ударов не учитывается.
wos-assume-levels = Все навыки 5-го уровня, для чего нужны 4 звезды. С `roster:` у поддержки берутся настоящие уровни.
wos-assume-averages = Случайные и периодические навыки считаются по среднему. Обычные атаки приняты за { $share } всего урона, а пехота — за самую слабую по урону.
wos-assume-four = Герои в четвёрку выбираются по очереди из тех, кого использует таблица. Если трое дают только урон, последнее место отдаётся живучести.
wos-assume-generation = Герои новее поколения { $generation } не учтены. Изменить это можно через `gen:` или `/settings wos`.
wos-assume-game = В игре действует только первый навык крайнего левого героя каждого марша, и только четыре с наивысшим уровнем; при равенстве — у того, кто вступил раньше. Снаряжение, виджеты и уровни героев поддержки не учитываются.
wos-assume-unseen = Взято из описания навыка, без проверки боевым отчётом: { $heroes }.
wos-counter-title = Против гарнизона { $enemy }
wos-counter-title-defender = Против сбора { $enemy }
wos-counter-heading = Против пропорции врага
wos-verdict-banned = **Не отправляйте { $attack }.** Против { $defence } это запрещённое построение.
wos-verdict-counter = **{ $attack } контрит { $defence }.**
wos-verdict-favourable = **Выгодно:** их { $attack } — запрещённое построение против ваших { $defence }.
wos-verdict-threat = **Угроза:** их { $attack } контрит ваши { $defence }.
wos-verdict-silent = **Оценки нет.** Гайд ничего не говорит о { $attack } против { $defence }, и это не одобрение.
wos-verdict-no-row = **Оценки нет.** В гайде нет гарнизона, близкого к { $defence }. В нём есть: { $known }.
wos-counter-send = Ответ на { $defence } ({ $status }): **{ $ratios }**
wos-counter-none = Ответ на { $defence } неизвестен ({ $status }).
wos-counter-never = Против него запрещены: { $ratios }
wos-counter-heroes = Герои, помогающие атаке: { $heroes }
wos-counter-rallies = Нужно сборов: от { $fewest } до { $most }. Они бьются по очереди и не объединяются.
wos-counter-several = Нужно несколько сборов. Они бьются по очереди и не объединяются.
wos-counter-hold-with = Обороняйтесь с **{ $ratios }**
wos-counter-no-hold = В гайде нет гарнизона, против которого эта атака запрещена.
wos-counter-do-not-hold = Эта атака контрит { $ratios }
wos-counter-simulated = **Симуляция:** { $ratio } выигрывает { $wins } боёв (перевес { $margin } войск).
wos-counter-simulated-best = **Лучшее в симуляции: { $ratio }** (перевес { $margin } войск).
wos-counter-guide-first = Если они расходятся, следуйте гайду: это опыт игроков с настоящими героями.
wos-counter-note = Пропорции: пехота/копейщики/стрелки. В симуляции равные армии без героев; вашу учтёт `/battle ratio`.
wos-counter-date = Гайд от { $date }
wos-hero-rare = Редкий
wos-hero-epic = Эпический
wos-hero-legendary = Легендарный · поколение { $generation }
wos-hero-never-joins = **Никогда не ставьте первым в поддержку:** первый навык в бою ничего не даёт и может вытеснить полезный.
wos-hero-joins-sheet = **Проверенный герой поддержки.** Строк таблицы сообщества с ним: { $rows }. В поддержке действует только навык 1.
wos-hero-joins-theory = **Поддержка в теории:** таблица сообщества этого героя не использует. В поддержке действует только навык 1.
wos-hero-twins = Взаимозаменяемы в поддержке: { $heroes }
wos-hero-leads = Строк таблицы, где этот герой — лидер: { $rows }
wos-hero-widget = Виджет
wos-hero-widget-bonus = До { $bonus } ({ $stat }), только когда герой возглавляет { $side }.
wos-hero-scored = Считается как: { $parts }. { $evidence }
wos-hero-rolled = { $part }, шанс отдельно для каждого класса
wos-hero-seen = Проверено по боевым отчётам.
wos-hero-unseen = Взято только из описания навыка.
wos-hero-button = Поддержка для этого лидера
wos-skill-peaceful = В бою не действует.
wos-skill-when = { $condition } → { $effects }
wos-when-turn = { $every ->
        [1] каждый ход
       *[other] каждый { $every }-й ход
    }
wos-when-attack = { $every ->
        [1] каждая атака ({ $classes })
       *[other] каждая { $every }-я атака ({ $classes })
    }
wos-when-attacked = { $every ->
        [1] каждая полученная атака ({ $classes })
       *[other] каждая { $every }-я полученная атака ({ $classes })
    }
wos-when-attack-any = { $every ->
        [1] при каждой атаке
       *[other] каждая { $every }-я атака
    }
wos-when-attacked-any = { $every ->
        [1] при получении атаки
       *[other] каждая { $every }-я полученная атака
    }
wos-when-first = { $trigger }, начиная с № { $first }
wos-when-chance = шанс { $chance }%
wos-when-next-turn = на следующем ходу
wos-who-foes = все враги
wos-who-foe = { $classes } врага
wos-who-target = цель
wos-who-attacker = атакующий
wos-fx = { $who }: { $what }
wos-fx-separator = {"; "}
wos-fx-atk-up = атака +{ $v }%
wos-fx-leth-up = смертоносность +{ $v }%
wos-fx-dmg-up = урон +{ $v }%
wos-fx-normal-up = урон обычных атак +{ $v }%
wos-fx-skill-up = урон навыков +{ $v }%
wos-fx-atk-down = атака −{ $v }%
wos-fx-leth-down = смертоносность −{ $v }%
wos-fx-dmg-down = урон −{ $v }%
wos-fx-def-down = защита −{ $v }%
wos-fx-hp-down = здоровье −{ $v }%
wos-fx-taken-up = получаемый урон +{ $v }%
wos-fx-def-up = защита +{ $v }%
wos-fx-hp-up = здоровье +{ $v }%
wos-fx-taken-down = получаемый урон −{ $v }%
wos-fx-normal-taken-down = получаемый урон от обычных атак −{ $v }%
wos-fx-skill-taken-down = получаемый урон от навыков −{ $v }%
wos-fx-hit = доп. удар на { $v }%
wos-fx-strike = { $v }% доп. урона по цели, которую они помечают
wos-fx-marked = { $v }% доп. урона по помеченной цели
wos-fx-stun = оглушение
wos-fx-only-normal = только обычные атаки
wos-fx-only-skill = только урон навыков
wos-fx-shield = щит на { $v }% от их атаки
wos-fx-skip = без атаки
wos-fx-dodge = уклонение от неё
wos-fx-ambush = удар сначала по стрелкам
wos-fx-against = против класса «{ $classes }»
wos-fx-delay = { $turns ->
        [1] со следующего хода
        [one] через { $turns } ход
        [few] через { $turns } хода
        [many] через { $turns } ходов
       *[other] через { $turns } ходов
    }
wos-fx-turns = на { $turns } { $turns ->
        [one] ход
        [few] хода
        [many] ходов
       *[other] ходов
    }
wos-fx-uses = на { $uses } { $uses ->
        [one] удар
        [few] удара
        [many] ударов
       *[other] ударов
    }
wos-fx-decay = ×{ $decay } после каждого
wos-fx-max = не складывается
wos-estimate-note = Число — уровень первого навыка. «?» отмечает оценку: максимум, который позволяют звёзды героя, или 1, если неизвестны и они.
