typed-march-minutes = minuto, minutos
typed-march-seconds = segundo, segundos
typed-march-from-now = em
