typed-march-minutes = minuto, minutos
typed-march-seconds = seg, segundo, segundos
typed-march-from-now = en
