area-event = События
    .about = Запись, напоминания и явка для любой игры.
cmd-event = События с записью и напоминаниями
cmd-event-create = Создать событие с записью и напоминаниями в этом канале
    .example = /event create name:Fortress when:fri 14:00 every:1w remind:30m,5m,0
    .name = Любое название или одно из обычных событий игры
    .when = По UTC, если не указан пояс: 2027-01-09 14:00, sat 14:00, 14:00, in 90m
    .every = Как часто повторять, например 48h или 2w. Не указывайте для разового события
    .remind = За сколько до начала напоминать, например 30m,5m,0. По умолчанию 30m,5m
    .role = Роль, которую упоминают напоминания. Без неё упоминаются участники с местом в плане
    .rallies = Сохранённые сборы для плана, через запятую
    .roster = Состав, участники которого должны ответить. Если не указан — состав по умолчанию
cmd-event-list = Показать ближайшие события
    .example = /event list
cmd-event-show = Показать событие и тех, кто записался
    .example = /event show name:Castle
    .name = Событие
cmd-event-edit = Изменить событие, перенести его в этот канал или снять с паузы
    .example = /event edit name:Castle remind:1h,10m
    .name = Событие
    .when = Новое время ближайшего раза. Следующие отсчитываются от него
    .every = Как часто повторять, например 48h или 2w, или none
    .remind = За сколько до начала напоминать, например 30m,5m,0, или none
    .role = Роль, которую упоминают напоминания
    .no_role = Упоминать участников с местом в плане вместо роли
    .rallies = Сохранённые сборы для плана, через запятую, или none
    .roster = Состав, участники которого должны ответить
    .rename = Новое название
    .here = Отныне писать в этот канал
cmd-event-skip = Пропустить ближайший раз повторяющегося события
    .example = /event skip name:Castle
    .name = Событие
cmd-event-cancel = Отменить событие со всеми напоминаниями и повторами
    .example = /event cancel name:Castle
    .name = Событие
cmd-event-attendance = Показать или выгрузить, кто что отвечал в последние разы
    .example = /event attendance name:Castle
    .name = Событие. Не указывайте, чтобы увидеть все
    .last = Сколько последних раз показать. По умолчанию 8
    .format = Прислать файлом этого формата
event-weeks = { $count } нед.
event-days = { $count } { $count ->
        [one] день
        [few] дня
        [many] дней
       *[other] дней
    }
event-hours = { $count } { $count ->
        [one] час
        [few] часа
        [many] часов
       *[other] часов
    }
event-minutes = { $count } мин
event-seconds = { $count } с
event-created = Создано: { $name }
event-saved = Сохранено: { $name }
event-starts = **Начало:** { $time }
event-repeats = **Повтор через:** { $length }
event-reminders = **Напоминания:** { $list }
event-reminders-none = **Напоминания:** нет
event-reminder-before = за { $length }
event-reminder-at-start = в момент начала
event-pings-role = **Напоминания упоминают:** { $role }
event-pings-seats = **Напоминания упоминают:** только участников с местом в плане. Чтобы упоминать роль, добавьте `role`.
event-rallies = **Сборы:** { $list }
event-reminders-past = До начала слишком мало времени для этих напоминаний. Чтобы получить напоминание в момент начала, используйте `/event edit` с `remind:0`.
event-no-channel = У события нет канала, поэтому ничего не публикуется. Чтобы задать его, запустите в Discord `/event edit` с `here:true`.
event-language = Его сообщения выходят на языке сервера: { $language }. Изменить это можно через `/settings language`.
event-skipped = **Пропущено:** { $time }
event-next = **Следующее:** { $time }
event-cancelled = Отменено: { $name }
event-cancelled-text = Напоминаний больше не будет. Прошлая явка сохранена, и `/event create` с тем же названием продолжит её учёт.
event-over-line = Событие завершено. Последний раз: { $time }.
event-button-show = Кто записался
event-button-repeat = Повторять через { $length }
event-button-resume = Возобновить здесь
event-button-translate = На моём языке
event-list-title = Ближайшие события
event-list-empty = Их нет. Офицер может добавить событие через `/event create`.
event-line = **{ $name }**: { $time }
event-line-repeating = **{ $name }**: { $time }; повтор через { $length }
event-line-paused = **{ $name }**: { $time }; **на паузе**: бот не может писать в его канал
event-pick = Посмотреть событие
event-answer-in = Иду
event-answer-maybe = Возможно
event-answer-out = Не иду
event-counts = Идут: **{ $yes }** · возможно: **{ $maybe }** · не идут: **{ $no }**
event-list-in = **Идут ({ $count }):** { $list }
event-list-maybe = **Возможно ({ $count }):** { $list }
event-list-out = **Не идут ({ $count }):** { $list }
event-list-unanswered = **Без ответа ({ $count }):** { $list }
event-and-more = { $list } и ещё { $count }
event-said-in = Вы **идёте**.
event-said-maybe = Ваш ответ: **возможно**.
event-said-out = Вы **не идёте**.
event-claim-prompt = Ответ учтён. **Какое имя в составе ваше?** Выберите его один раз, чтобы попадать в планы.
event-claim-range = Имена от { $first } до { $last }
event-button-type-name = Ввести имя
event-claim-field = Ваше имя или ID в игре
event-claim-waiting = Привязка к **{ $name }** ждёт одобрения офицера. Ваш ответ уже учтён.
event-claim-linked = Вы привязаны к **{ $name }**.
event-claim-nobody = Вас нет в составе этого события, поэтому в планы вы не попадёте. `/me set` добавит вас в состав по умолчанию.
event-reminder-title = Напоминание: { $name }
event-ping = **{ $name }** начинается { $countdown }.
event-ping-now = **{ $name }** начинается сейчас.
event-started = Запись закрыта. Событие началось { $time }.
event-called-off = **Отменено.** Было назначено: { $time }.
event-attendance = Явка
event-attendance-of = Явка: { $name }
event-attendance-none = Событий ещё не было. Офицер может добавить событие через `/event create`.
event-attendance-span = { $count ->
        [1] Ответы за { $last }.
        [one] Ответы за { $count } раз, с { $first } по { $last }.
        [few] Ответы за { $count } раза, с { $first } по { $last }.
        [many] Ответы за { $count } раз, с { $first } по { $last }.
       *[other] Ответы за { $count } раз, с { $first } по { $last }.
    }
event-attendance-key = От старых к новым: `+` идёт, `?` возможно, `-` не идёт, `.` нет ответа. Это запись; кто участвовал на деле, бот не видит.
event-column-name = Имя
event-column-user = Discord ID
event-button-export = Скачать .{ $format }
event-unknown = События «{ $typed }» нет. На этом сервере есть: { $names }.
event-unknown-none = События «{ $typed }» нет. Офицер может добавить его через `/event create`.
event-gone = Этого события больше нет. Ближайшие покажет `/event list`.
event-post-gone = Это сообщение слишком старое, чтобы показать его снова. Ближайшие события покажет `/event list`.
event-over = Событие «{ $name }» завершено. `/event create` с тем же названием назначит новое время.
event-bad-name = Событию нужно название, и оно не может состоять только из # и числа.
event-name-taken = Событие «{ $name }» уже есть. Измените его через `/event edit` или выберите другое название.
event-name-kept = «{ $name }» — название прошедшего события, под ним хранится явка. Выберите другое.
event-too-many = Лимит предстоящих событий на сервере: { $limit }. Уберите одно через `/event cancel`.
event-nothing-to-change = Укажите, что изменить, например `when:sat 14:00` или `remind:1h,10m`.
event-changed-since = Событие «{ $name }» изменилось после появления этой кнопки, поэтому ничего не сделано. Текущее состояние покажет `/event show`.
event-skip-once = Событие «{ $name }» не повторяется. Перенесите его через `/event edit` или отмените через `/event cancel`.
event-bad-time = Бот не может прочитать «{ $typed }» как время.
event-unknown-word = «{ $typed }» — не день и не часовой пояс, известный боту. Пишите пояс как `UTC+2` или `Europe/Paris`.
event-past = Это время уже прошло: { $time }.
event-too-far = Событие можно назначить максимум на { $years } { $years ->
        [one] год
        [few] года
        [many] лет
       *[other] лет
    } вперёд.
event-time-examples = Попробуйте `sat 14:00`, `14:00`, `in 90m` или дату: `2030-01-19 14:00`. Время по UTC, если не добавить пояс, как в `20:00 Europe/Paris`.
event-bad-every = `every` принимает один срок от часа до { $weeks } нед., а не «{ $typed }». Попробуйте `48h`, `2d` или `4w`.
event-bad-reminders = `remind` принимает сроки до начала (не больше { $limit }, каждый до { $days } дн.), а не «{ $typed }». Попробуйте `30m,5m,0` или `none`.
event-reminder-too-early = Срок каждого напоминания должен быть меньше промежутка между повторами ({ $length }). Попробуйте `remind:30m,5m`.
event-role-everyone = Напоминания не упоминают всех подряд. Выберите роль, которая есть у игроков.
event-role-unmentionable = Боту нельзя упоминать { $role }. Включите в настройках роли «Позволить всем @упоминать эту роль» или выберите другую.
event-rights-missing = Бот не может писать в этот канал. Ему нужны здесь права: { $list }. Выдайте их в настройках канала или запустите команду в другом.
event-right-view = Просмотр канала
event-right-send = Отправлять сообщения
event-right-threads = Отправлять сообщения в ветках
event-right-embed = Встраивать ссылки
event-paused = **Событие «{ $name }» на паузе**: бот не может писать в его канал. Чтобы возобновить его, запустите `/event edit` с `here:true` в канале, где бот может писать.
event-paused-notice = { $count ->
        [1] **Событие на паузе**, так как бот не может писать в его канал: { $names }. Чтобы возобновить его, запустите `/event edit` с `here:true` в канале, где бот может писать.
       *[other] **События на паузе ({ $count })**, так как бот не может писать в их каналы: { $names }. Чтобы возобновить каждое, запустите `/event edit` с `here:true` в канале, где бот может писать.
    }
event-signup-over = Событие «{ $name }» началось или отменено, запись закрыта.
event-signup-closed = Эта запись закрыта: событие уже началось или было пропущено. В следующий раз «{ $name }» будет { $time }. Кнопки есть в `/event show`.
event-signup-full = Достигнут лимит ответов в этой записи: { $limit }.
setup-title = Настройка сервера: готово { $done } из { $count }
setup-complete = Сервер настроен. Ближайшие события покажет `/event list`.
setup-done = ✅ { $step }
setup-next = ➡️ { $step }
setup-later = ⬜ { $step }
setup-officers = Укажите, кто офицеры: `/settings officer-role`
setup-roster = Внесите участников: `/roster import` с таблицей или `/roster add`
setup-event = Создайте событие в канале, где оно должно публиковаться: `/event create`
setup-links = Когда участники запишутся и выберут свои имена, одобрите привязки: `/roster claims`
