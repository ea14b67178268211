# Les mots des feuilles des officiers, séparés par des virgules.

# En-têtes des noms des membres
typed-sheet-game-name = nom en jeu, pseudo en jeu, nom dans le jeu
typed-sheet-name = nom, membre, membres, joueur, pseudo, nom du joueur
typed-sheet-list-title = nom, membre, membres, joueur, pseudo
typed-sheet-name-phrase = pseudo, nom

# Ces mots font porter une question sur autre chose que le joueur
typed-sheet-not-player = alliance, guilde, équipe, héros, ancien, famille
typed-sheet-discord = Discord

# En-têtes de l'identifiant, et ce qu'on écrit quand on l'ignore
typed-sheet-id = identifiant, ID joueur, ID du joueur, ID de jeu
typed-sheet-id-phrase = votre identifiant, votre ID, ID du joueur
typed-sheet-no-id = non, inconnu

# Lignes qui ne nomment personne
typed-sheet-total = totaux, moyenne
typed-sheet-section = officiers, membres, fermes, inactifs

# Le moment de la réponse à un formulaire
typed-sheet-timestamp = horodateur, horodatage, heure de fin
typed-sheet-morning = AM
typed-sheet-afternoon = PM

# Whiteout Survival : une colonne n'est lue que si tous les mots de son en-tête sont un héros ou figurent ici.
typed-sheet-hero = héros
typed-sheet-stars = étoile, étoiles, etoile, etoiles
typed-sheet-skill = compétence, compétences
typed-sheet-level = niveau, niv
typed-sheet-generation = génération
typed-sheet-filler = à, actuel, actuelle, avez, ces, combien, d, de, du, est, et, expédition, l, la, le, les, nom, nombre, possédé, possédés, possédez, première, quel, quelle, quels, re, ère, ton, ta, vos, votre, vous
typed-sheet-other-measure = objectif, cible, besoin, équipement, arme
typed-sheet-troops = troupes

# Whiteout Survival : cellules. Les mots d'une feuille exportée doivent y figurer.
typed-sheet-owned = oui, vrai
typed-sheet-not-owned = non, faux, aucun
typed-sheet-max = maxi
typed-sheet-max-level = niveau maxi

# Legend of Solgard : des débuts de mots, cherchés partout dans un en-tête
typed-sheet-team = équipe, attaque
typed-sheet-defence = défen
typed-sheet-power = puissance
typed-sheet-other-power = moyen, précéd, sort, dégât, objectif
