sheet-name = Имя
sheet-id = ID
sheet-troops = Уровень войск
sheet-stars = звёзды
sheet-skill = навык
roster-owned = да
roster-not-owned = нет
sheet-country = ru
roster-button-show = Показать состав
roster-button-export = Экспорт
roster-button-delete = Удалить
roster-button-cancel = Отмена
roster-button-undo = Откатить
roster-button-redo = Вернуть
roster-button-back = Назад
roster-button-details = Подробнее
roster-column-hero = Герой
roster-column-heroes = Герои
roster-column-member = Игрок
roster-column-members = Игроки
roster-column-roster = Состав
roster-column-skill = Навык
roster-column-stars = Звёзды
roster-and-more = { $list } и ещё { $count }
roster-marks = `+` добавлено · `~` изменено · `-` удалено
roster-list-title = Составы
roster-empty = Здесь пока никого. Офицер может загрузить таблицу через `/roster import`, а вступить может любой через `/me set`.
roster-count = **{ $count } { $count ->
        [one] участник
        [few] участника
        [many] участников
       *[other] участников
    }**, привязано к Discord (@): { $linked }
roster-show-hint = `/roster show member:` покажет героев участника, а `/roster who` — владельцев героя.
roster-missing-heroes = (!) Сохранены, но отсутствуют в текущих данных о героях и не попадают в планы: { $list }
roster-is-default = «{ $roster }» — состав по умолчанию: команды берут его, если не указан другой.
roster-created = Состав создан. Заполните его через `/roster import`, `/roster add` или `/roster move`, указав этот состав.
roster-created-first = Создан состав по умолчанию. Заполните его через `/roster import` или `/roster add`.
roster-renamed = Состав «{ $old }» переименован в «{ $new }»
roster-delete-title = Удалить «{ $roster }»?
roster-delete-warning = Вместе с ним пропадут **{ $count } { $count ->
        [one] участник
        [few] участника
        [many] участников
       *[other] участников
    }** и его сборы. Вернуть их можно через `/roster undo`.
roster-deleted = Состав удалён, с ним — { $count } { $count ->
        [one] участник
        [few] участника
        [many] участников
       *[other] участников
    }.
roster-exported = { $count } { $count ->
        [one] участник
        [few] участника
        [many] участников
       *[other] участников
    }. Измените файл и загрузите обратно через `/roster import`.
roster-who-title = У кого есть { $hero }
roster-who-count = **{ $count }** из { $total } в составе «{ $roster }»
roster-who-rest = Нет героя: { $lacking } · Нет данных: { $unknown }
roster-profile-roster = Состав { $roster }
roster-profile-id = ID { $id }
roster-profile-no-heroes = Герои пока не сохранены.
roster-profile-not-owned = Нет в наличии: { $list }
roster-profile-games = Также сохранено: { $list }
roster-added = **Добавлено.**
roster-saved = **Сохранено:** { $list }
roster-unchanged = Отличий от сохранённого нет.
roster-moved = Перенесено в «{ $roster }»: { $count } { $count ->
        [one] участник
        [few] участника
        [many] участников
       *[other] участников
    }
roster-removed = Удалено: { $count } { $count ->
        [one] участник
        [few] участника
        [many] участников
       *[other] участников
    }
roster-bare-is-skill = Числа без пометок прочитаны как уровни навыка. Для звёзд пишите 4★ или 4 звезды.
roster-diff-name = имя { $change }
roster-diff-id = ID { $change }
roster-diff-roster = { $change }
roster-diff-user = Discord { $change }
roster-diff-game = данные { $game }
roster-form-heroes = Герой в строке; «нет» — не получен, ? — сброс
roster-form-example = Джесси 4★ Lv5, Jasser Lv3, Патрик нет
me-none-title = Вы ещё не привязаны к участнику
me-none = Если офицер уже внёс вас, используйте `/me link`. Если нет, вступите сейчас.
me-button-join = Вступить в состав
me-button-edit = Изменить текстом
me-button-approve = Одобрить (офицеры)
me-button-forget = Стереть мои данные
me-button-forget-everywhere = Стереть на всех серверах
me-pick-hero = Выберите героя
me-pick-skill = { $hero }: первый навык экспедиции
me-pick-stars = { $hero }: звёзды
me-pick-account = Сменить аккаунт
me-choice-skill = Уровень навыка { $level }
me-choice-stars = { $level }★
me-choice-not-owned = У меня нет этого героя
me-form-name = Ваше имя в игре
me-form-id = Ваш игровой ID
me-link-title = Ожидает офицера
me-link-request = { $user } просит привязку к **{ $name }** в составе «{ $roster }». После одобрения офицером пользователь сможет изменить или стереть эту запись.
me-forget-title = Стереть ваши данные на этом сервере?
me-forget-title-everywhere = Стереть ваши данные на всех серверах?
me-forget-accounts = Эти участники будут удалены со всем, что у них есть во всех играх: { $list }.
me-forget-no-accounts = К вам не привязан ни один участник. Если вас внёс офицер, сначала используйте `/me link`, иначе та запись останется.
me-forget-warning = Вы также исчезнете из истории и записей на события, ваши сохранённые армии и колоды удалятся, а выбор языка сбросится. **Отменить это нельзя.**
me-forget-elsewhere = Ваши данные есть ещё на { $count } { $count ->
        [one] сервере
        [few] серверах
        [many] серверах
       *[other] серверах
    }.
me-forgotten-title = Ваши данные стёрты
me-forgotten = Стёрты { $count } { $count ->
        [one] участник
        [few] участника
        [many] участников
       *[other] участников
    }, упоминания о вас в истории и ваш выбор языка.
history-title = История составов
history-empty = Изменений пока не было.
history-pick = Посмотреть изменение целиком
history-kept = Изменения хранятся { $days } дн.: до { $changes } от офицеров и столько же от участников.
history-line = **#{ $number }** { $text }
history-line-undone = **#{ $number }** { $text } (откачено)
history-forgotten = Удалённый пользователь
history-create = Создан состав «{ $roster }»
history-default = «{ $roster }» стал составом по умолчанию
history-delete = Удалены «{ $roster }» и { $count } { $count ->
        [one] участник
        [few] участника
        [many] участников
       *[other] участников
    }
history-add = В «{ $roster }» добавлен участник
history-remove = Удалено: { $count } { $count ->
        [one] участник
        [few] участника
        [many] участников
       *[other] участников
    }
history-move = Перенесено в «{ $roster }»: { $count } { $count ->
        [one] участник
        [few] участника
        [many] участников
       *[other] участников
    }
history-set = Изменён участник в «{ $roster }»
history-link = Изменена привязка к Discord в «{ $roster }»
history-import = Импорт в «{ $roster }», затронуто: { $count } { $count ->
        [one] участник
        [few] участника
        [many] участников
       *[other] участников
    }
history-holdings = Сохранены данные { $game }: { $count } { $count ->
        [one] участник
        [few] участника
        [many] участников
       *[other] участников
    }
history-undo = Откат #{ $change }
history-redo = Возврат #{ $change }
undo-done = Откат выполнен
undo-redone = Изменение возвращено
undo-effect = Участников восстановлено: { $added } · изменено обратно: { $changed } · удалено: { $removed }
undo-someone-elses = **Это было чужое изменение.** Если вы хотели откатить своё, нажмите «Вернуть» и выберите его в `/roster history`.
import-preview-title = Импортировать в «{ $roster }»?
import-saved-title = Импортировано в «{ $roster }»
import-cancelled = Импорт отменён: ничего не изменилось
import-not-saved = Пока вы не подтвердите, ничего не сохранится.
import-see-names-first = Пока не сохранено: часть участников будет удалена, сначала проверьте их имена.
import-roster-changed = **Не сохранено: после предпросмотра состав изменился.** Проверьте новый предпросмотр и подтвердите снова.
import-button-confirm = Подтвердить
import-button-confirm-removal = Подтвердить и удалить { $count }
import-button-changes = Все изменения
import-button-review = Проверить имена и продолжить
import-button-notices = Все замечания
import-counts = **Прочитано: { $count } { $count ->
        [one] участник
        [few] участника
        [many] участников
       *[other] участников
    }.** Новых: { $added }, изменённых: { $changed }, без изменений: { $same }.
import-to-remove = **Будут удалены ({ $count }):** { $list }
import-removed = **Удалены ({ $count }):** { $list }
import-added = **Новые:** { $list }
import-changed = Изменены
import-notices = Замечания
import-notice = Строка { $row }: { $text }
import-column-row = Стр.
import-more = …и ещё { $count }.
import-kept = Оставлены, хотя их нет в таблице: { $count }. С `replace:true` они будут удалены.
import-namesakes = **То же имя, другой игровой ID** ({ $count }): { $list }. Они считаются разными участниками, проверьте ID.
import-how-read = Как прочитан файл
import-header = Заголовок в строке { $row }.
import-header-on-tab = Лист «{ $tab }», заголовок в строке { $row }.
import-misspelt-columns = **Пропущены, возможно, из-за опечатки:** { $list }
import-ignored-columns = Пропущенные столбцы: { $list }
import-unheaded-columns = Пропущены столбцы без заголовка: { $list }
import-total-rows = Пропущены строки итогов: { $list }
import-other-tabs = Непрочитанные листы (выберите через `sheet`): { $list }
import-code-page = Текст прочитан как { $name }. Если имена искажены, сохраните файл как xlsx.
import-unit-stars = звёзды
import-unit-skill = уровни навыка
import-unit = Числа без пометок: **{ $unit }**.
import-unit-from-title = Числа без пометок: **{ $unit }**, судя по тексту над заголовком. Параметр `unit` это переопределяет.
import-unit-from-headers = Числа без пометок, согласно заголовкам: { $list }.
notice-unreadable_value = Значение «{ $value }» непонятно и пропущено.
notice-unknown_hero = «{ $value }» — не герой, пропущено.
notice-hero_level_not_skill = «{ $value }» — уровень героя, а не навыка (от 1 до 5). Прочитано как «герой есть».
notice-skill_needs_4_stars = { $value }: для навыка 5 нужны 4 звезды. Оставлено как указано.
notice-duplicate = Повтор: { $value }. Учтена эта, более поздняя запись.
notice-missing_name = Нет имени, строка пропущена.
notice-missing_hero = Уровень без героя пропущен.
notice-unit_assumed = Числа без пометок приняты за уровни навыка. Если это звёзды, импортируйте с `unit:stars`.
notice-conflicting_values = Ячейки для { $value } расходятся. Учтён последний указанный уровень.
notice-ambiguous_name = Участников с именем { $value } несколько, а ID в строке нет, поэтому она пропущена.
notice-name_too_long = «{ $value }» слишком длинно для имени, строка пропущена.
claims-title = Запросы на привязку
claims-none = Никто не ждёт. Участник отправляет запрос через `/me link`.
claims-count = **Ожидают: { $count }.** Отклоните ошибочные, затем одобрите остальные.
claims-line = { $number } · { $user } → **{ $name }**
claims-line-contested = { $number } · { $user } → **{ $name }** (запросов несколько: отклоните ошибочный)
claims-later = После этих будет показано: { $count }.
claims-warning = Привязанный пользователь может изменить или стереть эту запись.
claims-decline = Отклонить запрос
claims-button-approve = Одобрить { $count }
claims-button-review = Запросы (офицеры)
claims-approved = **Привязано: { $count } { $count ->
        [one] участник
        [few] участника
        [many] участников
       *[other] участников
    }.**
claims-skipped = Не тронуты, так как уже решены, отклонены или запрошены кем-то ещё: { $count }.
roster-profile-troops = Войска: **{ $level }**
roster-diff-troops = войска { $change }
roster-from = Из «{ $roster }»: { $list }
roster-button-form = Открыть форму снова
roster-stale-form-title = Не сохранено
roster-stale-form = Пока форма была открыта, герои **{ $name }** изменились, и при сохранении это изменение пропало бы.
roster-stale-form-typed = Вы ввели: { $typed }
roster-stale-delete = **Не удалено: состав изменился после появления этой кнопки.** Последнее изменение:
roster-stale-link = Привязка не выполнена: запись { $name } изменилась после запроса. Если он ещё в силе, используйте `/roster link`.
undo-partly = Всё, что позже меняли снова, оставлено.
menu-roster-import-message = Импортировать состав
import-message = сообщение
import-bare-list = Заголовка нет, поэтому каждая строка прочитана как имя.
import-no-heroes = **Герои не прочитаны.** Сохранённые герои остаются как есть.
import-doubtful-columns = **Пропущены, так как могут означать что-то другое:** { $list }. Чтобы прочитать столбец, оставьте в заголовке только героя и `stars` или `skill`.
sheet-total-skipped = Строка { $row } пропущена как итог. Если «{ $label }» — участник, поставьте перед именем апостроф.
notice-hidden_row = Строка «{ $value }» скрыта или отфильтрована, поэтому пропущена.
notice-struck_out = «{ $value }» зачёркнуто, поэтому пропущено.
notice-divider = «{ $value }» похоже на название раздела, строка пропущена.
notice-row_numbers = «{ $value }» лишь нумерует строки, поэтому не прочитано как игровые ID.
notice-unclear_dates = Даты у { $value } можно прочитать двояко. Первым считался месяц, поэтому этот ответ — самый поздний.
