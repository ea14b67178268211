area-event = Événements
    .about = Inscriptions, rappels et présences, pour tous les jeux.

cmd-event = Événements, avec inscriptions et rappels
cmd-event-create = Créer un événement qui publie ses inscriptions et ses rappels dans ce salon
    .example = /event create name:Forteresse when:ven 14:00 every:1w remind:30m,5m,0
    .name = Un nom libre, ou un événement habituel du jeu
    .when = En UTC, sauf fuseau indiqué : 2027-01-09 14:00, sam 14:00, 14h30, dans 90m
    .every = L'intervalle de répétition, comme 48h ou 2w. Omettez-le pour une seule fois
    .remind = Les rappels avant le début, comme 30m,5m,0. Par défaut : 30m,5m
    .role = Le rôle mentionné par les rappels. Sinon, les membres qui ont une place
    .rallies = Les ralliements enregistrés à planifier, séparés par des virgules
    .roster = L'effectif dont les membres doivent répondre. Omettez-le pour celui par défaut
cmd-event-list = Lister les événements à venir
    .example = /event list
cmd-event-show = Afficher un événement et ses inscrits
    .example = /event show name:Castle
    .name = L'événement
cmd-event-edit = Modifier un événement, le déplacer dans ce salon ou le reprendre s'il est suspendu
    .example = /event edit name:Castle remind:1h,10m
    .name = L'événement
    .when = La nouvelle heure de la prochaine séance. Les suivantes en découlent
    .every = L'intervalle de répétition, comme 48h ou 2w, ou aucun
    .remind = Les rappels avant le début, comme 30m,5m,0, ou aucun
    .role = Le rôle mentionné par les rappels
    .no_role = Mentionner les membres qui ont une place plutôt qu'un rôle
    .rallies = Les ralliements enregistrés à planifier, séparés par des virgules, ou aucun
    .roster = L'effectif dont les membres doivent répondre
    .rename = Un nouveau nom
    .here = Publier désormais dans ce salon
cmd-event-skip = Sauter la prochaine séance d'un événement récurrent
    .example = /event skip name:Castle
    .name = L'événement
cmd-event-cancel = Annuler un événement, avec tous ses rappels et ses répétitions
    .example = /event cancel name:Castle
    .name = L'événement
cmd-event-attendance = Voir qui a répondu quoi aux dernières séances, ou l'exporter
    .example = /event attendance name:Castle
    .name = L'événement. Omettez-le pour les voir tous
    .last = Le nombre de séances à afficher. Par défaut : 8
    .format = L'envoyer dans un fichier de ce type

# Lengths of time
event-weeks = { $count } { $count ->
    [one] semaine
   *[other] semaines
}
event-days = { $count } { $count ->
    [one] jour
   *[other] jours
}
event-hours = { $count } { $count ->
    [one] heure
   *[other] heures
}
event-minutes = { $count } { $count ->
    [one] minute
   *[other] minutes
}
event-seconds = { $count } { $count ->
    [one] seconde
   *[other] secondes
}

# An event
event-created = Créé : { $name }
event-saved = Enregistré : { $name }
event-starts = **Début :** { $time }
event-repeats = **Se répète après :** { $length }
event-reminders = **Rappels :** { $list }
event-reminders-none = **Rappels :** aucun
event-reminder-before = { $length } avant
event-reminder-at-start = au début
event-pings-role = **Les rappels mentionnent :** { $role }
event-pings-seats = **Les rappels mentionnent :** les seuls membres qui ont une place dans un plan. Ajoutez `role` pour mentionner un rôle.
event-rallies = **Ralliements :** { $list }
event-reminders-past = Il commence trop tôt pour ces rappels. Pour en avoir un au début, utilisez `/event edit` avec `remind:0`.
event-no-channel = Cet événement n'a pas de salon, donc rien n'est publié. Pour lui en donner un, lancez `/event edit` avec `here:true` dans Discord.
event-language = Ses messages sont dans la langue du serveur : { $language }. `/settings language` la change.
event-skipped = **Séance sautée :** { $time }
event-next = **Prochaine séance :** { $time }
event-cancelled = Annulé : { $name }
event-cancelled-text = Plus aucun rappel ne sera envoyé. Les présences des séances passées sont conservées, et `/event create` avec le même nom les reprend.
event-over-line = Cet événement est terminé. Sa dernière date était { $time }.
event-button-show = Inscriptions
event-button-repeat = Répéter après { $length }
event-button-resume = Reprendre dans ce salon
event-button-translate = Ma langue
event-list-title = Événements à venir
event-list-empty = Il n'y en a aucun. Un officier peut en ajouter un avec `/event create`.
event-line = **{ $name }** : { $time }
event-line-repeating = **{ $name }** : { $time } ; de nouveau après { $length }
event-line-paused = **{ $name }** : { $time } ; **suspendu**, car le bot ne peut pas publier dans son salon
event-pick = Voir un événement

# Signing up
event-answer-in = Présent
event-answer-maybe = Peut-être
event-answer-out = Absent
event-counts = Présents : **{ $yes }** · Peut-être : **{ $maybe }** · Absents : **{ $no }**
event-list-in = **Présents ({ $count }) :** { $list }
event-list-maybe = **Peut-être ({ $count }) :** { $list }
event-list-out = **Absents ({ $count }) :** { $list }
event-list-unanswered = **Sans réponse ({ $count }) :** { $list }
event-and-more = { $list } et { $count } de plus
event-said-in = Votre réponse : **présent**.
event-said-maybe = Votre réponse : **peut-être**.
event-said-out = Votre réponse : **absent**.
event-claim-prompt = Votre réponse compte. **Quel est votre nom dans l'effectif ?** Choisissez-le une fois, pour figurer dans les plans.
event-claim-range = Noms de { $first } à { $last }
event-button-type-name = Saisir mon nom
event-claim-field = Votre nom ou ID dans le jeu
event-claim-waiting = Votre liaison à **{ $name }** attend un officier. Votre réponse compte déjà.
event-claim-linked = Votre compte est lié à **{ $name }**.
event-claim-nobody = Vous n'êtes pas dans l'effectif de cet événement, donc pas dans ses plans. `/me set` vous ajoute à l'effectif par défaut.

# Posts
event-reminder-title = Rappel : { $name }
event-ping = **{ $name }** commence { $countdown }.
event-ping-now = **{ $name }** commence maintenant.
event-started = Les inscriptions sont closes. Début : { $time }.
event-called-off = **Annulé.** La date prévue était { $time }.

# Attendance
event-attendance = Présences
event-attendance-of = Présences : { $name }
event-attendance-none = Aucun événement n'a encore eu lieu. Un officier peut en ajouter un avec `/event create`.
event-attendance-span = { $count ->
    [one] Réponses pour le { $last }.
   *[other] Réponses pour { $count } séances, du { $first } au { $last }.
}
event-attendance-key = De la plus ancienne à la plus récente : `+` présent, `?` peut-être, `-` absent, `.` sans réponse. Ce sont des inscriptions : le bot ne voit pas qui a participé.
event-column-name = Nom
event-column-user = ID Discord
event-button-export = Exporter en .{ $format }

# Refusals and warnings
event-unknown = L'événement « { $typed } » n'existe pas. Ce serveur a : { $names }.
event-unknown-none = L'événement « { $typed } » n'existe pas. Un officier peut en ajouter un avec `/event create`.
event-gone = Cet événement n'existe plus. `/event list` affiche ceux à venir.
event-post-gone = Ce message est trop ancien pour être réaffiché. `/event list` affiche les événements à venir.
event-over = { $name } est terminé. `/event create` avec le même nom fixe une nouvelle date.
event-bad-name = Un événement a besoin d'un nom, qui ne peut pas être seulement # et un nombre.
event-name-taken = Un événement s'appelle déjà { $name }. Modifiez-le avec `/event edit`, ou choisissez un autre nom.
event-name-kept = Un événement passé s'appelle { $name }, et ses présences sont conservées sous ce nom. Choisissez-en un autre.
event-too-many = Un serveur a { $limit } événements à venir au plus. Retirez-en un avec `/event cancel`.
event-nothing-to-change = Indiquez quoi changer, par exemple `when:sam 14:00` ou `remind:1h,10m`.
event-changed-since = { $name } a été modifié depuis la création de ce bouton, donc rien n'a été fait. `/event show` affiche son état actuel.
event-skip-once = { $name } ne se répète pas. Déplacez-le avec `/event edit`, ou annulez-le avec `/event cancel`.
event-bad-time = « { $typed } » n'est pas une heure que le bot sait lire.
event-unknown-word = « { $typed } » n'est ni un jour ni un fuseau horaire connu du bot. Écrivez un fuseau ainsi : `UTC+2` ou `Europe/Paris`.
event-past = Cette heure est passée : { $time }.
event-too-far = Un événement se fixe au plus { $years } ans à l'avance.
event-time-examples = Essayez `sam 14:00`, `14:00`, `dans 90m`, ou une date comme `2030-01-19 14:00`. Les heures sont en UTC, sauf si vous ajoutez un fuseau, comme dans `20:00 Europe/Paris`.
event-bad-every = `every` attend une seule durée, d'une heure à { $weeks } semaines, et non « { $typed } ». Essayez `48h`, `2j` ou `4w`.
event-bad-reminders = `remind` attend jusqu'à { $limit } délais avant le début, de { $days } jours au plus chacun, et non « { $typed } ». Essayez `30m,5m,0`, ou `aucun`.
event-reminder-too-early = Chaque rappel doit être plus court que l'intervalle entre deux séances, qui est de { $length }. Essayez `remind:30m,5m`.
event-role-everyone = Les rappels ne mentionnent pas tout le monde. Choisissez un rôle que les joueurs possèdent.
event-role-unmentionable = Le bot ne peut pas mentionner { $role }. Dans les paramètres du rôle, permettez à tout le monde de le mentionner, ou choisissez un autre rôle.
event-rights-missing = Le bot ne peut pas publier dans ce salon. Il lui faut ici ces permissions : { $list }. Accordez-les dans les paramètres du salon, ou lancez la commande dans un autre salon.
event-right-view = Voir le salon
event-right-send = Envoyer des messages
event-right-threads = Envoyer des messages dans les fils
event-right-embed = Intégrer des liens
event-paused = **{ $name } est suspendu**, car le bot ne peut pas publier dans son salon. Pour le reprendre, lancez `/event edit` avec `here:true` dans un salon où il le peut.
event-paused-notice = { $count ->
    [one] **Un événement est suspendu**, car le bot ne peut pas publier dans son salon : { $names }. Pour le reprendre, lancez `/event edit` avec `here:true` dans un salon où il le peut.
   *[other] **{ $count } événements sont suspendus**, car le bot ne peut pas publier dans leurs salons : { $names }. Pour reprendre chacun, lancez `/event edit` avec `here:true` dans un salon où il le peut.
}
event-signup-over = { $name } a commencé ou a été annulé : ses inscriptions sont closes.
event-signup-closed = Ces inscriptions sont closes : la séance a commencé ou a été sautée. Prochaine séance de { $name } : { $time }. `/event show` affiche ses boutons.
event-signup-full = Ces inscriptions ont atteint leur limite de { $limit } réponses.

# The first steps, in /help
setup-title = Configurer ce serveur : { $done } sur { $count }
setup-complete = Ce serveur est configuré. `/event list` affiche ses événements à venir.
setup-done = ✅ { $step }
setup-next = ➡️ { $step }
setup-later = ⬜ { $step }
setup-officers = Désignez les officiers : `/settings officer-role`
setup-roster = Ajoutez vos membres : `/roster import` avec une feuille, ou `/roster add`
setup-event = Créez un événement dans le salon où il doit publier : `/event create`
setup-links = Quand les membres se sont inscrits et ont choisi leur nom, approuvez les liaisons : `/roster claims`
