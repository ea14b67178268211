# Words that people type, separated by commas. Every language's words are always accepted.
typed-wos-infantry = infanterie, fantassins, fantassin
typed-wos-lancers = lanciers, lancier
typed-wos-marksmen = tireurs, tireur, tir
typed-wos-and = et, de, d
typed-wos-nobody = aucun, personne
typed-wos-tier = rang
typed-wos-crystal = cristal de feu, cf
typed-wos-ten-thousand = wan
