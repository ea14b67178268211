typed-yes = sí, verdadero
typed-no = falso
typed-none = ninguno, ninguna, nada
