typed-wos-infantry = infantaria
typed-wos-lancers = lanceiros, lanceiro
typed-wos-marksmen = atiradores, atirador, arqueiros, arqueiro
typed-wos-and = e, de
typed-wos-nobody = nenhum, ninguém
typed-wos-crystal = cristal de fogo, cristais de fogo
