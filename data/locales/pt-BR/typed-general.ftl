typed-yes = sim, verdadeiro
typed-no = não, nao, falso
typed-none = nenhum, nenhuma, nada, não
typed-and = e
