# The words of an exported sheet. Each must be one that the import knows.
sheet-name = Nom
sheet-id = ID
sheet-troops = Niveau des troupes
sheet-stars = étoiles
sheet-skill = compétence
roster-owned = oui
roster-not-owned = non

# Le domaine internet du pays. Il oriente la détection de l'encodage d'un ancien fichier texte.
sheet-country = fr

# Buttons and columns
roster-button-show = Voir l'effectif
roster-button-export = Exporter
roster-button-delete = Supprimer
roster-button-cancel = Abandonner
roster-button-undo = Annuler
roster-button-redo = Rétablir
roster-button-back = Retour
roster-button-details = Détails
roster-column-hero = Héros
roster-column-heroes = Héros
roster-column-member = Membre
roster-column-members = Membres
roster-column-roster = Effectif
roster-column-skill = Comp.
roster-column-stars = Étoiles
roster-and-more = { $list } et { $count } de plus
roster-marks = `+` ajouté · `~` modifié · `-` retiré

# Rosters
roster-list-title = Effectifs
roster-empty = Personne pour l'instant. Un officier peut importer une feuille avec `/roster import`, et chacun peut s'inscrire avec `/me set`.
roster-count = **{ $count } { $count ->
        [one] membre
       *[other] membres
    }**, dont { $linked } avec un lien Discord (@)
roster-show-hint = `/roster show member:` donne les héros d'un membre, et `/roster who` les détenteurs d'un héros.
roster-missing-heroes = (!) Conservés, mais absents des données actuelles et donc exclus des plans : { $list }
roster-is-default = { $roster } est l'effectif par défaut : les commandes l'utilisent si vous n'en nommez pas un autre.
roster-created = Créé. Remplissez-le avec `/roster import`, `/roster add` ou `/roster move`, en le nommant.
roster-created-first = Créé, comme effectif par défaut. Remplissez-le avec `/roster import` ou `/roster add`.
roster-renamed = { $old } renommé en { $new }
roster-delete-title = Supprimer { $roster } ?
roster-delete-warning = **{ $count } { $count ->
        [one] membre
       *[other] membres
    }** et ses ralliements partiront avec lui. `/roster undo` peut les rétablir.
roster-deleted = Supprimé, avec { $count } { $count ->
        [one] membre
       *[other] membres
    }.
roster-exported = { $count } { $count ->
        [one] membre
       *[other] membres
    }. Modifiez le fichier, puis rapportez-le avec `/roster import`.
roster-who-title = Qui a { $hero }
roster-who-count = **{ $count }** sur { $total } dans { $roster }
roster-who-rest = Ne l'ont pas : { $lacking } · Non renseigné : { $unknown }

# Members
roster-profile-roster = Effectif { $roster }
roster-profile-id = ID { $id }
roster-profile-no-heroes = Aucun héros enregistré.
roster-profile-not-owned = Non possédés : { $list }
roster-profile-games = Également enregistré : { $list }
roster-added = **Ajouté.**
roster-saved = **Enregistré :** { $list }
roster-unchanged = Rien ne diffère de ce qui est enregistré.
roster-moved = { $count } { $count ->
        [one] membre déplacé
       *[other] membres déplacés
    } vers { $roster }
roster-removed = { $count } { $count ->
        [one] membre retiré
       *[other] membres retirés
    }
roster-bare-is-skill = Les nombres seuls ont été lus comme des niveaux de compétence. Pour les étoiles, écrivez 4★ ou 4 étoiles.
roster-diff-name = nom { $change }
roster-diff-id = ID { $change }
roster-diff-roster = { $change }
roster-diff-user = Discord { $change }
roster-diff-game = données { $game }
roster-form-heroes = Un héros par ligne ; « non » ou ? pour ôter
roster-form-example = Jessie 4 étoiles Lv5, Jasser Lv3, Patrick non

# Own accounts
me-none-title = Aucun membre n'est encore lié à votre compte
me-none = Si un officier vous a déjà inscrit, utilisez `/me link`. Sinon, inscrivez-vous.
me-button-join = Rejoindre l'effectif
me-button-edit = Modifier en texte
me-button-approve = Valider (officiers)
me-button-forget = Effacer mes données
me-button-forget-everywhere = Effacer sur tous les serveurs
me-pick-hero = Choisir un héros à renseigner
me-pick-skill = { $hero } : première compétence d'expédition
me-pick-stars = { $hero } : étoiles
me-pick-account = Changer de compte
me-choice-skill = Compétence niveau { $level }
me-choice-stars = { $level }★
me-choice-not-owned = Je n'ai pas ce héros
me-form-name = Votre pseudo dans le jeu
me-form-id = Votre ID de jeu
me-link-title = En attente d'un officier
me-link-request = { $user } demande un lien avec **{ $name }** dans { $roster }. Une fois validé par un officier, ce lien permet de modifier ou d'effacer la fiche.
me-forget-title = Effacer vos données sur ce serveur ?
me-forget-title-everywhere = Effacer vos données sur tous les serveurs ?
me-forget-accounts = Ces membres seront effacés, avec ce qu'ils ont dans chaque jeu : { $list }.
me-forget-no-accounts = Aucun membre n'est lié à votre compte. Si un officier vous a inscrit, utilisez d'abord `/me link`, sinon cette fiche restera.
me-forget-warning = Vous disparaîtrez aussi de l'historique et des inscriptions aux événements, vos armées et vos decks enregistrés seront supprimés et votre choix de langue sera oublié. **C'est irréversible.**
me-forget-elsewhere = Vous avez aussi des données sur { $count } { $count ->
        [one] autre serveur
       *[other] autres serveurs
    }.
me-forgotten-title = Vos données sont effacées
me-forgotten = { $count } { $count ->
        [one] membre
       *[other] membres
    }, vos traces dans l'historique et votre choix de langue ont disparu.

# History
history-title = Historique des effectifs
history-empty = Rien n'a encore été modifié.
history-pick = Voir une modification en entier
history-kept = Jusqu'à { $changes } changements des officiers et autant des membres sont gardés, pendant { $days } jours.
history-line = **#{ $number }** { $text }
history-line-undone = **#{ $number }** { $text } (annulé)
history-forgotten = Un utilisateur effacé
history-create = Création de { $roster }
history-default = { $roster } devient l'effectif par défaut
history-delete = Suppression de { $roster } et de { $count } { $count ->
        [one] membre
       *[other] membres
    }
history-add = Ajout d'un membre à { $roster }
history-remove = Retrait de { $count } { $count ->
        [one] membre
       *[other] membres
    }
history-move = Transfert de { $count } { $count ->
        [one] membre
       *[other] membres
    } vers { $roster }
history-set = Modification d'un membre de { $roster }
history-link = Lien Discord modifié dans { $roster }
history-import = Import dans { $roster }, touchant { $count } { $count ->
        [one] membre
       *[other] membres
    }
history-holdings = Données { $game } enregistrées pour { $count } { $count ->
        [one] membre
       *[other] membres
    }
history-undo = Annulation de #{ $change }
history-redo = Rétablissement de #{ $change }
undo-done = Modification annulée
undo-redone = Modification rétablie
undo-effect = Membres revenus : { $added } · remis en l'état : { $changed } · retirés : { $removed }
undo-someone-elses = **Cette modification était celle de quelqu'un d'autre.** Si vous visiez l'une des vôtres, rétablissez-la, puis choisissez dans `/roster history`.

# Import
import-preview-title = Importer dans { $roster } ?
import-saved-title = Importé dans { $roster }
import-cancelled = Import abandonné : rien n'a été modifié
import-not-saved = Rien n'est enregistré avant votre confirmation.
import-see-names-first = Pas encore enregistré : des membres seraient retirés, vérifiez d'abord leurs noms.
import-roster-changed = **Non enregistré : l'effectif a changé depuis l'aperçu.** Vérifiez celui-ci et confirmez à nouveau.
import-button-confirm = Confirmer
import-button-confirm-removal = Confirmer et en retirer { $count }
import-button-changes = Tous les changements
import-button-review = Voir tous les noms pour continuer
import-button-notices = Toutes les remarques
import-counts = **{ $count } { $count ->
        [one] membre lu
       *[other] membres lus
    }.** Nouveaux : { $added }, modifiés : { $changed }, inchangés : { $same }.
import-to-remove = **À retirer ({ $count }) :** { $list }
import-removed = **Retirés ({ $count }) :** { $list }
import-added = **Nouveaux :** { $list }
import-changed = Modifiés
import-notices = Remarques
import-notice = Ligne { $row } : { $text }
import-column-row = Ligne
import-more = …et { $count } de plus.
import-kept = Gardés, bien qu'absents de la feuille : { $count }. `replace:true` les retirerait.
import-namesakes = **Même nom, autre ID de jeu** ({ $count }) : { $list }. Ils comptent comme des membres distincts : vérifiez les ID.
import-how-read = Lecture de la feuille
import-header = En-tête à la ligne { $row }.
import-header-on-tab = Onglet « { $tab } », en-tête à la ligne { $row }.
import-misspelt-columns = **Ignorées, peut-être mal écrites :** { $list }
import-ignored-columns = Colonnes ignorées : { $list }
import-unheaded-columns = Ignorées faute d'en-tête : colonne { $list }
import-total-rows = Ignorées comme totaux : ligne { $list }
import-other-tabs = Onglets non lus (à choisir avec `sheet`) : { $list }
import-code-page = Texte lu en { $name }. Si des noms semblent faux, enregistrez en xlsx.
import-unit-stars = étoiles
import-unit-skill = niveaux de compétence
import-unit = Nombres seuls : **{ $unit }**.
import-unit-from-title = Nombres seuls : **{ $unit }**, d'après le texte au-dessus de l'en-tête. `unit` permet d'en décider.
import-unit-from-headers = Nombres seuls, selon leur en-tête : { $list }.
notice-unreadable_value = « { $value } » n'est pas clair, et a été écarté.
notice-unknown_hero = « { $value } » n'est pas un héros, et a été écarté.
notice-hero_level_not_skill = « { $value } » est un niveau de héros, pas de compétence (1 à 5). Lu comme possédé.
notice-skill_needs_4_stars = { $value } : la compétence 5 demande 4 étoiles. Gardé tel quel.
notice-duplicate = Répète { $value }. Cette dernière entrée l'emporte.
notice-missing_name = Pas de nom : ligne ignorée.
notice-missing_hero = Un niveau sans héros a été écarté.
notice-unit_assumed = Les nombres seuls ont été pris pour des niveaux de compétence. Si ce sont des étoiles, importez avec `unit:stars`.
notice-conflicting_values = Les cellules de { $value } se contredisent. Le dernier niveau donné l'emporte.
notice-ambiguous_name = Plusieurs membres s'appellent { $value } et la ligne n'a pas d'ID : elle a été ignorée.
notice-name_too_long = « { $value } » est trop long pour un nom : ligne ignorée.

# Demandes de liaison
claims-title = Demandes de liaison
claims-none = Personne n'attend. Un membre fait sa demande avec `/me link`.
claims-count = **{ $count } en attente.** Refusez celles qui sont fausses, puis approuvez les autres.
claims-line = { $number } · { $user } → **{ $name }**
claims-line-contested = { $number } · { $user } → **{ $name }** (plusieurs demandes : refusez la mauvaise)
claims-later = Affichées après celles-ci : { $count }.
claims-warning = Un utilisateur lié peut modifier ou effacer cette fiche.
claims-decline = Refuser une demande
claims-button-approve = Approuver { $count }
claims-button-review = Demandes de liaison (officiers)
claims-approved = **{ $count } { $count ->
        [one] membre lié
       *[other] membres liés
    }.**
claims-skipped = Laissées de côté, car réglées, refusées ou disputées depuis : { $count }.

# Troupes, listes et actions périmées
roster-profile-troops = Troupes : **{ $level }**
roster-diff-troops = troupes { $change }
roster-from = Depuis { $roster } : { $list }
roster-button-form = Rouvrir le formulaire
roster-stale-form-title = Non enregistré
roster-stale-form = Les héros de **{ $name }** ont changé pendant que le formulaire était ouvert : l'enregistrer effacerait ce changement.
roster-stale-form-typed = Vous aviez saisi : { $typed }
roster-stale-delete = **Non supprimé : l'effectif a changé depuis ce bouton.** Dernier changement :
roster-stale-link = Rien n'a été lié : { $name } a changé depuis cette demande. Si elle vaut toujours, utilisez `/roster link`.
undo-partly = Ce qui avait été modifié ensuite est conservé.

# Lecture d'une feuille
menu-roster-import-message = Importer l'effectif
import-message = message
import-bare-list = Sans en-tête, chaque ligne a été lue comme un nom.
import-no-heroes = **Aucun héros n'a été lu.** Les héros enregistrés restent tels quels.
import-doubtful-columns = **Écartées, car elles mesurent peut-être autre chose :** { $list }. Pour en lire une, titrez-la du seul héros et de `étoiles` ou `compétence`.
sheet-total-skipped = Ligne { $row } ignorée comme total. Si « { $label } » est un membre, mettez une apostrophe devant son nom.
notice-hidden_row = « { $value } » est masqué ou filtré : ligne ignorée.
notice-struck_out = « { $value } » est barré : ignoré.
notice-divider = « { $value } » ressemble à un titre de section : ligne ignorée.
notice-row_numbers = « { $value } » ne fait que numéroter les lignes : ce ne sont pas des identifiants.
notice-unclear_dates = Les dates de { $value } se lisent de deux façons. Lues le mois en premier, elles font de cette réponse la plus récente.
