typed-wos-infantry = infantería, infanteria
typed-wos-lancers = lanceros, lancero
typed-wos-marksmen = tiradores, tirador, arqueros, arquero
typed-wos-and = de
typed-wos-nobody = ninguno, nadie
typed-wos-tier = rango
typed-wos-crystal = cristal de fuego, cristales de fuego
