cmd-joiners = Welche vier Helden deiner Rally oder Garnison beitreten sollten, und warum
    .example = /joiners leaders:Jeronimo,Mia,Alonso ratio:48/4/48
    .leaders = Ein bis drei Helden des Kapitäns, z. B. Jeronimo,Mia,Alonso
    .ratio = Infanterie/Lanzenträger/Schützen, z. B. 48/4/48 (Standard: laut Tabelle für diese Anführer)
    .mode = Angriff mit einer Rally (Standard) oder Verteidigung einer Garnison
    .mode-rally = Rally
    .mode-defender = Verteidiger
    .widgets = Widget-Stufen von 0 bis 10 in der Reihenfolge der Anführer, z. B. 10,10,8
    .gen = Die neueste Heldengeneration auf deinem Server
    .enemy = Das Truppenverhältnis des Gegners, um deines daran zu prüfen
    .model = Die Tabelle, dann eine Formel (Standard); eine Simulation; oder ein Slot-Modell
    .procs = Im Slot-Modell alle Skills mit Zusatztreffern als einfachen Schaden zählen, oder keinen
    .repeats = Ob der Held eines Anführers oder ein Held zweimal beitreten darf (ja, außer in Slot-Modellen)
    .roster = Nur Helden, die Mitglieder dieses Kaders haben, auf ihren Stufen
    .captain = Mit Kader: das Mitglied, das leitet und daher nicht beitreten kann
    .view = Welcher Teil der Antwort gezeigt wird
    .view-summary = Übersicht
    .view-ranking = Rangliste
    .view-slots = Slots
    .view-leaders = Anführer
    .view-sheet = Tabelle
    .view-assumptions = Annahmen
    .view-chart = Diagramm
    .view-simulation = Simulation
cmd-hero = Ein Held aus Whiteout Survival: Skills, Widget und Nutzen als Joiner
    .example = /hero name:Mia
    .name = Der Held
cmd-counter = Welches Truppenverhältnis du gegen das des Gegners schickst, und welches nie
    .example = /counter enemy:60/40/0
    .enemy = Infanterie/Lanzenträger/Schützen des Gegners, z. B. 60/40/0
    .ratio = Dein eigenes Verhältnis, um es bewerten zu lassen
    .mode = Ob du angreifst (Standard) oder verteidigst
    .mode-rally = Rally
    .mode-defender = Verteidiger
cmd-settings-wos = Heldengeneration und Joiner-Modell dieses Servers
    .example = /settings wos gen:8 model:tested
    .gen = Die neueste Generation in deiner Region; 0 folgt den Anführern der jeweiligen Rally
    .model = Die Tabelle, dann eine Formel (Standard); eine Simulation; oder ein Slot-Modell
wos-settings-note = Das gilt, wenn ein Befehl nichts anderes angibt. `gen:0` folgt den Anführern der jeweiligen Rally.
wos-about-data = { $count } Helden bis Generation { $generation }, Stand { $heroes }. Community-Tabelle vom { $sheet }.
wos-about-credits = Nach der Community-Tabelle von Ton, dem Rechner von alhena105 und dem Simulator von piddlyminx. Das Spiel gehört Century Games.
wos-dates = Helden { $heroes } · Tabelle { $sheet }

wos-unknown-hero = Es gibt keinen Helden namens „{ $typed }“.
wos-leader-count = Gib ein bis drei Anführer an, z. B. `Jeronimo,Mia,Alonso`. Du hast { $count } angegeben.
wos-leader-twice = { $hero } ist doppelt genannt. Gib jeden Anführer nur einmal an.
wos-same-class = { $first } und { $second } gehören zur selben Klasse ({ $class }). Ein Marsch hat je einen Anführer für Infanterie, Lanzenträger und Schützen.
wos-ratio-not-a-number = Das Verhältnis „{ $typed }“ enthält etwas, das keine Zahl ist. Schreibe Infanterie/Lanzenträger/Schützen, z. B. `48/4/48`.
wos-ratio-negative = Das Verhältnis „{ $typed }“ enthält eine negative Zahl. Nimm 0 oder mehr, z. B. `60/40/0`.
wos-ratio-zero = Das Verhältnis „{ $typed }“ ergibt zusammen null. Mindestens eine Klasse braucht Truppen, wie in `60/40/0`.
wos-ratio-not-three = Das Verhältnis „{ $typed }“ braucht drei Zahlen: Infanterie/Lanzenträger/Schützen, z. B. `48/4/48`. Zwei genügen nur bei 60/40, 70/30, 50/50, 49/49 und 40/60.
wos-ratio-class = „{ $typed }“ ist weder eine Zahl noch eine Truppenklasse. Schreibe Infanterie, Lanzenträger oder Schützen, wie in `60 infantry 40 lancers`.
wos-ratio-pairs = Das Verhältnis „{ $typed }“ muss jede Klasse einmal nennen, mit je einer Zahl, wie in `60 infantry 40 lancers`.
wos-widget-level = „{ $typed }“ ist keine Widget-Stufe. Nimm ganze Zahlen von 0 bis { $max }, z. B. `10,10,8`.
wos-widget-count = Es gibt mehr Widget-Stufen ({ $levels }) als Anführer ({ $leaders }). Gib je eine an, in der Reihenfolge der Anführer.
wos-widget-missing = Anführer ohne angegebene Widget-Stufe zählen als Stufe 0.
wos-widget-ignored = { $hero } hat kein Widget, diese Stufe wird daher ignoriert.

wos-either = { $one } oder { $other }
wos-generation = Generation { $generation }
wos-mode-rally = Rally
wos-mode-defender = Garnison
wos-class-i = Infanterie
wos-class-l = Lanzenträger
wos-class-m = Schützen
wos-class-all = alle Truppen
wos-badge-sheet = Tabelle
wos-badge-theory = Theorie
wos-slot-A = Schaden
wos-slot-An = normale Angriffe
wos-slot-B = Angriff
wos-slot-E = Letalität
wos-slot-F = Gegner-Vert. gesenkt
wos-slot-G = Gegner erleidet mehr
wos-slot-CRIT = Doppeltreffer
wos-slot-C = Gesundheit
wos-slot-D = Schadensminderung
wos-slot-DEF = Verteidigung
wos-slot-H = Gegner-Angr. gesenkt
wos-slot-I = Gegner-Letal. gesenkt
wos-slot-J = Gegner-Schaden gesenkt
wos-slot-DODGE = Ausweichen
wos-slot-XD = Klassenschaden
wos-slot-XS = Klassenüberleben
wos-unscored = nichts

wos-joiners-title = Joiner für { $leaders }
wos-basis-formula = Formel nach den Kampfregeln
wos-basis-simulation = Gegen drei übliche Gegner simuliert
wos-basis-slots = Slot-Modell ({ $model })
wos-source-rally = Rally mit { $ratio } · { $basis }
wos-source-defender = Garnison mit { $ratio } · { $basis }
wos-swap = Nach unserer Formel wäre { $to } statt { $from } um { $gain } stärker.
wos-four-missing = **Von den empfohlenen vier fehlt:** { $heroes }. Kein freies Mitglied hat diesen Skill auf Stufe { $level } oder höher.
wos-call-rally = Rally { $ratio }. Erster Held: { $joiners }
wos-call-defender = Garnison { $ratio }. Erster Held: { $joiners }
wos-four = Die vier des Modells: { $total }
wos-four-roster = Eure besten vier: { $total }
wos-four-short = Plätze, die ein nützlicher Held füllen kann: { $count } von 4.
wos-slot-view = Das Slot-Modell rechnet einfacher und kann Helden anders einstufen als die empfohlenen vier.
wos-four-sheet-only = **Nur Tabellenhelden** ({ $total }): { $heroes }
wos-four-all = **Mit allen Helden** ({ $total }): { $heroes }
wos-four-rival = **Das Modell { $model } weicht ab:** { $heroes }
wos-why = Boni derselben Art addieren sich, verschiedene Arten multiplizieren sich. Die besten Joiner bringen also mit, was den Anführern fehlt.
wos-why-crowded = Die Anführer bringen schon { $bonus } { $slot }, daher gibt { $usual } nur { $multiplier }. Andere Bonusarten multiplizieren sich, statt sich zu addieren.
wos-legend = { $usual }* steht für einen von { $group }: derselbe erste Skill.
wos-view-summary = Übersicht
wos-view-ranking = Rangliste
wos-view-slots = Slots
wos-view-leaders = Anführer
wos-view-sheet = Tabelle
wos-view-chart = Diagramm
wos-view-assumptions = Annahmen
wos-view-model = { $model } nutzen
wos-view-simulate = Simulieren

wos-sheet-row = Community-Tabelle, Zeile { $row }
wos-sheet-wins = Wo das Modell abweicht, folge der Tabelle: Sie beruht auf Praxis.
wos-sheet-alternatives = Auch gut: { $heroes }
wos-sheet-leaders = Für die Anführer { $heroes }
wos-sheet-other-mode = Diese Zeile wurde für die andere Seite eines Kampfes geschrieben.
wos-sheet-newer = Neuer als Generation { $generation }: { $heroes }. Ist deine Region noch nicht so weit, ergänze `gen:{ $generation }`.
wos-sheet-any = ein beliebiger Skill mit { $worth }
wos-sheet-ratios = Die Community-Tabelle führt diese Anführer mit anderen Verhältnissen: { $ratios }.
wos-sheet-none = Die Community-Tabelle hat keine Zeile für diese Anführer.
wos-sheet-more = Weitere passende Zeilen: { $count }. Nenne alle drei Anführer, um sie einzugrenzen.
wos-sheet-credit = Tons Tabelle behandelt Rallys und Garnisonen, nicht die Bärenjagd. Gegen Gegner mit viel Skill-Schaden schlägt sie Wu Ming vor.
wos-flag-meta = Laut Tabelle ist das derzeit die beste Wahl.
wos-flag-one-mia = Schicke nie zwei Mias.
wos-flag-no-patrick-with-greg = Kein Patrick, wenn Greg anführt.
wos-flag-budget-set = Jessie, Seo-yoon und zwei Patricks gehen auch.

wos-column-hero = Held
wos-ranking-intro = Was jeder Held als erster Joiner bringt. Ein zweiter im selben Slot bringt weniger.
wos-ranking-badges = Tabelle: Die Community-Tabelle nutzt diesen Joiner. Theorie: auf dem Papier gut, aber nur wenige haben ihn voll ausgebaut und übrig.
wos-chart-title = Gewinn als erster Joiner
wos-chart-intro = Die vier des Slot-Modells sind hervorgehoben.
wos-saturated = gesättigt
wos-filling = füllt sich
wos-slots-empty = Leere Slots: die erste Wahl
wos-slots-sources = Woher die Boni kommen
wos-slot-sources = **{ $slot }:** { $sources }
wos-source = Skill { $skill } von { $hero } { $bonus }
wos-slots-own = XD und XS werden nie voll: Jeder solche Skill ist ein eigener Multiplikator.

wos-counted = Zählt als { $parts }
wos-fit-dead = { $classes }: wirkungslos
wos-fit-weak = { $classes }: schwach
wos-fit-fine = { $classes }: passt
wos-locked-dead = **Wirkungsloser Bonus:** Skill { $skill } von { $hero } braucht { $classes }, und du schickst { $share }%.
wos-locked-weak = **Schwacher Bonus:** Skill { $skill } von { $hero } braucht { $classes }, und du schickst nur { $share }%.
wos-widgets-title = Widgets
wos-widget-fires = { $hero }, Stufe { $level }: { $stat } { $bonus }
wos-widget-idle = Das Widget von { $hero } ({ $stat }) greift hier nicht: Es wirkt nur in einer { $side }.
wos-widgets-total = **Widgets { $total }:** Angriff × Letalität { $damage }, Verteidigung × Gesundheit { $survival }
wos-widgets-doubled = Widgets auf demselben Wert addieren sich nur ({ $stat } { $bonus }). Auf verschiedenen Werten würden sie sich multiplizieren.
wos-widgets-note = Gib Stufen mit `widgets:10,10,8` an. Eine ungerade Stufe zählt wie die gerade darunter. Widgets ändern nie, wer beitreten sollte.

wos-assume-model = Das Spiel veröffentlicht keine Formel. Dies ist das Modell der Spieler: Es vergleicht Joiner und sagt nicht voraus, wer gewinnt.
wos-assume-sheet = Hat die Community-Tabelle eine Zeile für diese Anführer und dieses Verhältnis, stammen die vier von dort: Sie beruht auf Praxis.
wos-assume-formula = Sonst bewertet eine Formel jede Vierergruppe aus den Joinern der Tabelle. Sie liest die Skill-Daten des Simulators und weiß daher, welche Skills sich nicht stapeln.
wos-assume-simulated = `model:simulated` lässt die besten Vierergruppen der Formel gegen drei übliche Gegner kämpfen. Truppen und Werte sind angenommen.
wos-assume-classic = **classic** liefert die veröffentlichten Zahlen des ursprünglichen Rechners. Kampfberichte sprechen für `model:tested`, das Jessie als Letalität zählt.
wos-assume-tested = **tested** folgt Kampfberichten: Jessie zählt als Letalität, Mia würfelt einmal pro Truppenklasse, und die meisten Zusatztreffer werden nicht gewertet.
wos-assume-levels = Jeder Skill ist auf Stufe 5, wofür 4 Sterne nötig sind. Mit `roster:` haben Joiner ihre echten Stufen.
wos-assume-averages = Zufalls- und zeitabhängige Skills zählen mit ihrem Durchschnitt. Angenommen ist, dass normale Angriffe { $share } des Schadens ausmachen und Infanterie am schwächsten zuschlägt.
wos-assume-four = Die vier werden nacheinander aus den Helden der Tabelle gewählt. Bringen drei nur Schaden, geht der letzte Platz ans Überleben.
wos-assume-generation = Helden nach Generation { $generation } bleiben außen vor. Ändere das mit `gen:` oder `/settings wos`.
wos-assume-game = Im Spiel zählt nur der erste Skill des Helden ganz links in jedem Marsch, und davon nur die vier mit der höchsten Stufe; bei Gleichstand gewinnt der frühere Joiner. Ausrüstung, Widgets und Heldenstufen der Joiner zählen nicht.
wos-assume-unseen = Aus dem Skill-Text abgeleitet, ohne Kampfbericht zur Prüfung: { $heroes }.

wos-counter-title = Gegen eine Garnison mit { $enemy }
wos-counter-title-defender = Gegen eine Rally mit { $enemy }
wos-counter-heading = Gegen das Verhältnis des Gegners
wos-verdict-banned = **Schicke nicht { $attack }.** Diese Formation ist gegen { $defence } tabu.
wos-verdict-counter = **{ $attack } kontert { $defence }.**
wos-verdict-favourable = **Günstig:** Das gegnerische { $attack } ist gegen dein { $defence } tabu.
wos-verdict-threat = **Gefahr:** Das gegnerische { $attack } kontert dein { $defence }.
wos-verdict-silent = **Kein Urteil.** Der Guide sagt nichts zu { $attack } gegen { $defence }. Das ist keine Empfehlung.
wos-verdict-no-row = **Kein Urteil.** Der Guide kennt keine Garnison nahe { $defence }. Er behandelt { $known }.
wos-counter-send = Konter gegen { $defence } ({ $status }): **{ $ratios }**
wos-counter-none = Gegen { $defence } ist kein Konter bekannt ({ $status }).
wos-counter-never = Dagegen tabu: { $ratios }
wos-counter-heroes = Helden, die dem Angriff helfen: { $heroes }
wos-counter-rallies = Nötig sind { $fewest } bis { $most } Rallys. Sie kämpfen nacheinander und werden nicht zusammengelegt.
wos-counter-several = Nötig sind mehrere Rallys. Sie kämpfen nacheinander und werden nicht zusammengelegt.
wos-counter-hold-with = Verteidige mit **{ $ratios }**
wos-counter-no-hold = Der Guide nennt keine Garnison, gegen die dieser Angriff tabu ist.
wos-counter-do-not-hold = Der Angriff kontert { $ratios }
wos-counter-simulated = **Simuliert:** { $ratio } gewinnt { $wins } der Kämpfe (Vorsprung: { $margin } der Truppen).
wos-counter-simulated-best = **In der Simulation am besten: { $ratio }** (Vorsprung: { $margin } der Truppen).
wos-counter-guide-first = Wo beide abweichen, folge dem Guide: Er beruht auf Spielererfahrung mit echten Helden.
wos-counter-note = Verhältnisse sind Infanterie/Lanzenträger/Schützen. Die Simulation nutzt gleiche Armeen ohne Helden; `/battle ratio` rechnet mit deinen.
wos-counter-date = Guide vom { $date }

wos-hero-rare = Selten
wos-hero-epic = Episch
wos-hero-legendary = Legendär · Generation { $generation }
wos-hero-never-joins = **Als Joiner nie an erster Stelle schicken:** Der erste Skill bewirkt im Kampf nichts und kann einen wirksamen verdrängen.
wos-hero-joins-sheet = **Ein bewährter Joiner.** Zeilen der Community-Tabelle, die diesen Helden verlangen: { $rows }. Joiner bringen nur Skill 1 ein.
wos-hero-joins-theory = **Ein Joiner in der Theorie:** Die Community-Tabelle verlangt diesen Helden nicht. Joiner bringen nur Skill 1 ein.
wos-hero-twins = Als Joiner austauschbar: { $heroes }
wos-hero-leads = Zeilen der Tabelle mit diesem Helden als Anführer: { $rows }
wos-hero-widget = Widget
wos-hero-widget-bonus = Bis zu { $bonus } { $stat }, nur als Anführer einer { $side }.
wos-hero-scored = Zählt als { $parts }. { $evidence }
wos-hero-rolled = { $part }, pro Klasse gewürfelt
wos-hero-seen = An Kampfberichten geprüft.
wos-hero-unseen = Nur aus dem Skill-Text abgeleitet.
wos-hero-button = Joiner für diesen Anführer

wos-skill-peaceful = Keine Wirkung im Kampf.
wos-skill-when = { $condition } → { $effects }
wos-when-turn = { $every ->
    [1] jede Runde
    *[other] alle { $every } Runden
    }
wos-when-attack = { $every ->
    [1] jeder Angriff durch { $classes }
    *[other] alle { $every } Angriffe durch { $classes }
    }
wos-when-attacked = { $every ->
    [1] jeder Angriff auf { $classes }
    *[other] alle { $every } Angriffe auf { $classes }
    }
wos-when-attack-any = { $every ->
    [1] bei jedem Angriff
    *[other] alle { $every } Angriffe
    }
wos-when-attacked-any = { $every ->
    [1] wenn angegriffen
    *[other] alle { $every } erlittenen Angriffe
    }
wos-when-first = { $trigger }, ab Nummer { $first }
wos-when-chance = { $chance }% Chance
wos-when-next-turn = in der Runde danach
wos-who-foes = alle Gegner
wos-who-foe = { $classes } des Gegners
wos-who-target = das Ziel
wos-who-attacker = der Angreifer
wos-fx = { $who }: { $what }
wos-fx-separator = {"; "}
wos-fx-atk-up = Angriff +{ $v }%
wos-fx-leth-up = Letalität +{ $v }%
wos-fx-dmg-up = Schaden +{ $v }%
wos-fx-normal-up = Schaden normaler Angriffe +{ $v }%
wos-fx-skill-up = Skill-Schaden +{ $v }%
wos-fx-atk-down = Angriff −{ $v }%
wos-fx-leth-down = Letalität −{ $v }%
wos-fx-dmg-down = Schaden −{ $v }%
wos-fx-def-down = Verteidigung −{ $v }%
wos-fx-hp-down = Gesundheit −{ $v }%
wos-fx-taken-up = erlittener Schaden +{ $v }%
wos-fx-def-up = Verteidigung +{ $v }%
wos-fx-hp-up = Gesundheit +{ $v }%
wos-fx-taken-down = erlittener Schaden −{ $v }%
wos-fx-normal-taken-down = erlittener Schaden durch normale Angriffe −{ $v }%
wos-fx-skill-taken-down = erlittener Skill-Schaden −{ $v }%
wos-fx-hit = ein Zusatztreffer mit { $v }%
wos-fx-strike = { $v }% Zusatzschaden am Ziel, das sie markieren
wos-fx-marked = { $v }% Zusatzschaden am markierten Ziel
wos-fx-stun = betäubt
wos-fx-only-normal = nur normale Angriffe
wos-fx-only-skill = nur Skill-Schaden
wos-fx-shield = ein Schild von { $v }% ihres Angriffs
wos-fx-skip = kein Angriff
wos-fx-dodge = weichen aus
wos-fx-ambush = greifen zuerst Schützen an
wos-fx-against = gegen { $classes }
wos-fx-delay = { $turns ->
    [1] ab der nächsten Runde
    *[other] nach { $turns } Runden
    }
wos-fx-turns = { $turns ->
    [1] für 1 Runde
    *[other] für { $turns } Runden
    }
wos-fx-uses = { $uses ->
    [1] für 1 Treffer
    *[other] für { $uses } Treffer
    }
wos-fx-decay = danach jeweils ×{ $decay }
wos-fx-max = nicht stapelbar

wos-estimate-note = Die Zahl ist die Stufe des ersten Skills. „?“ markiert eine Schätzung: die höchste Stufe, die die Sterne des Helden erlauben, oder 1, wenn auch diese unbekannt sind.
