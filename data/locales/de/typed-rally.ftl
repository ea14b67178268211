typed-march-minutes = minuten
typed-march-seconds = sek, sekunde, sekunden
