typed-yes = ja, wahr
typed-no = nein, falsch
typed-none = kein, keine, keiner, keins, nein, nichts
typed-and = und
