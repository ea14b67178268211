# Words that people type, separated by commas. Every language's words are always accepted.
typed-wos-infantry = infantry, inf, infantries, i
typed-wos-lancers = lancers, lancer, lances, lance, lanc, lan, cavalry, cav, l
typed-wos-marksmen = marksmen, marksman, marksmans, marks, mark, mar, archers, archer, mm, m
typed-wos-and = and, percent
typed-wos-nobody = none, nobody
typed-wos-tier = tier, t
typed-wos-crystal = fire crystal, fc
typed-wos-ten-thousand = wan
