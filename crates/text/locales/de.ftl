### German. The translation is model-made. It says "du", and avoids words that show a person's gender.
###
### game: Schiffe versenken; miss, hit, sunk: Wasser, Treffer, versenkt; a miss, as a thing: Fehlschuss
### cell: Feld; board: Spielfeld; sea: Meer; fleet: Flotte; layout: Aufstellung; wreck: Wrack
### place: (Schiffe) setzen, (die Flotte) aufstellen; fire: schießen, a weapon feuern; volley: Salve
### turn: Zug; hint: Tipp; odds: Chancen; rematch: Revanche; call off: absagen; claim: einfordern
### the other player: dein Gegenüber, in a short label Gegner; game with a distant friend: Online-Spiel
### review: Analyse; inaccuracy, mistake, blunder: Ungenauigkeit, Fehler, Patzer; rating: Wertung
### practice: Training; lesson: Lektion; drill: Übung; advisor: Berater; daily game: Tagesspiel
### streak: Serie; history: Verlauf; record: Spielstand; seat: Platz; preset: Variante
### levels: Zufall, Leicht, Normal, Schwer, Experte, Ebenbürtig
###
### Sources for the name, the results, the ships and the board: German Wikipedia, "Schiffe versenken";
### rhetos.de, "Schiffe Versenken"; lerntippsammlung.de, "Lernspiel 16. Schiffe versenken". For the
### grades: "Analyse", a page of a chess program's manual ("grober Patzer" is shortened here).
### Patrouillenboot, Salve, the weapons and the other terms are from the model's own knowledge.

## The language

language-name = Deutsch
language-tag = de

## Names. A translation may add forms, such as `.den`, and use them as `$ship-den`.

# .start is .nom with a capital. .noun follows ein, kein or dein in the nominative, which works
# because every ship here is masculine or neuter. .your is the accusative.
ship = { $id ->
    [Carrier] Flugzeugträger
    [Battleship] Schlachtschiff
    [Cruiser] Kreuzer
    [Submarine] U-Boot
    [Destroyer] Zerstörer
    [Patrol-Boat] Patrouillenboot
    [Small-Battleship] Kleines Schlachtschiff
    [Medium-Battleship] Mittleres Schlachtschiff
    [Large-Battleship] Großes Schlachtschiff
   *[other] { $name }
}
    .nom = { $id ->
        [Carrier] der Flugzeugträger
        [Battleship] das Schlachtschiff
        [Cruiser] der Kreuzer
        [Submarine] das U-Boot
        [Destroyer] der Zerstörer
        [Patrol-Boat] das Patrouillenboot
        [Small-Battleship] das Kleine Schlachtschiff
        [Medium-Battleship] das Mittlere Schlachtschiff
        [Large-Battleship] das Große Schlachtschiff
       *[other] das Schiff „{ $name }“
    }
    .start = { $id ->
        [Carrier] Der Flugzeugträger
        [Battleship] Das Schlachtschiff
        [Cruiser] Der Kreuzer
        [Submarine] Das U-Boot
        [Destroyer] Der Zerstörer
        [Patrol-Boat] Das Patrouillenboot
        [Small-Battleship] Das Kleine Schlachtschiff
        [Medium-Battleship] Das Mittlere Schlachtschiff
        [Large-Battleship] Das Große Schlachtschiff
       *[other] Das Schiff „{ $name }“
    }
    .acc = { $id ->
        [Carrier] den Flugzeugträger
        [Battleship] das Schlachtschiff
        [Cruiser] den Kreuzer
        [Submarine] das U-Boot
        [Destroyer] den Zerstörer
        [Patrol-Boat] das Patrouillenboot
        [Small-Battleship] das Kleine Schlachtschiff
        [Medium-Battleship] das Mittlere Schlachtschiff
        [Large-Battleship] das Große Schlachtschiff
       *[other] das Schiff „{ $name }“
    }
    .gen = { $id ->
        [Carrier] des Flugzeugträgers
        [Battleship] des Schlachtschiffs
        [Cruiser] des Kreuzers
        [Submarine] des U-Boots
        [Destroyer] des Zerstörers
        [Patrol-Boat] des Patrouillenboots
        [Small-Battleship] des Kleinen Schlachtschiffs
        [Medium-Battleship] des Mittleren Schlachtschiffs
        [Large-Battleship] des Großen Schlachtschiffs
       *[other] des Schiffs „{ $name }“
    }
    .noun = { $id ->
        [Carrier] Flugzeugträger
        [Battleship] Schlachtschiff
        [Cruiser] Kreuzer
        [Submarine] U-Boot
        [Destroyer] Zerstörer
        [Patrol-Boat] Patrouillenboot
        [Small-Battleship] Kleines Schlachtschiff
        [Medium-Battleship] Mittleres Schlachtschiff
        [Large-Battleship] Großes Schlachtschiff
       *[other] Schiff „{ $name }“
    }
    .your = { $id ->
        [Carrier] deinen Flugzeugträger
        [Battleship] dein Schlachtschiff
        [Cruiser] deinen Kreuzer
        [Submarine] dein U-Boot
        [Destroyer] deinen Zerstörer
        [Patrol-Boat] dein Patrouillenboot
        [Small-Battleship] dein Kleines Schlachtschiff
        [Medium-Battleship] dein Mittleres Schlachtschiff
        [Large-Battleship] dein Großes Schlachtschiff
       *[other] dein Schiff „{ $name }“
    }
weapon = { $id ->
    [Bomb] Bombe
    [Missile] Rakete
    [Torpedo] Torpedo
   *[other] { $name }
}
    .nom = { $id ->
        [Bomb] die Bombe
        [Missile] die Rakete
        [Torpedo] der Torpedo
       *[other] die Waffe „{ $name }“
    }
    .acc = { $id ->
        [Bomb] die Bombe
        [Missile] die Rakete
        [Torpedo] den Torpedo
       *[other] die Waffe „{ $name }“
    }
    .none = { $id ->
        [Bomb] keine Bombe
        [Missile] keine Rakete
        [Torpedo] keinen Torpedo
       *[other] keine Waffe „{ $name }“
    }
player = { $id ->
    [Computer] Computer
    [Player] Spieler
    [Player-1] Spieler 1
    [Player-2] Spieler 2
   *[other] { $name }
}
    .nom = { $id ->
        [Computer] der Computer
        [Player] Spieler
        [Player-1] Spieler 1
        [Player-2] Spieler 2
       *[other] { $name }
    }
    .start = { $id ->
        [Computer] Der Computer
        [Player] Spieler
        [Player-1] Spieler 1
        [Player-2] Spieler 2
       *[other] { $name }
    }
    .acc = { $id ->
        [Computer] den Computer
        [Player] Spieler
        [Player-1] Spieler 1
        [Player-2] Spieler 2
       *[other] { $name }
    }
    .of = { $id ->
        [Computer] des Computers
        [Player] von Spieler
        [Player-1] von Spieler 1
        [Player-2] von Spieler 2
       *[other] von { $name }
    }
rules-name = { preset-title }
terminal-opponent-name = { history-opponent }

## What is typed. Each is one line of spellings, in any case, and the first is the one shown.
## English is always understood. A word may not mean two things under one heading.

## Typed at any prompt, each as a whole line

typed-help = hilfe
typed-quit = ende, beenden
typed-resign = aufgeben, ich gebe auf
typed-board = spielfeld, spielfelder, brett
typed-boards-on = spielfeld an, spielfelder an, spielfeld ein, brett an
typed-boards-off = spielfeld aus, spielfelder aus, brett aus
typed-ships = schiffe
typed-shots = schüsse, schuesse, schusse
typed-hint = tipp, tipps, tip, hinweis
# Not zurück, which is typed-back.
typed-undo = rückgängig, rueckgaengig, ruckgangig, rückg., rückg, rueckg, ruckg, rück, rueck, ruck
typed-random = zufall, zufällig, zufaellig, zufallig

## Typed in a game

typed-yes = ja, j
typed-no = nein, n
typed-last = letzte
typed-review = analyse
typed-rematch = revanche, nochmal
typed-accept = annehmen
typed-decline = ablehnen
typed-withdraw = zurückziehen, zurueckziehen, zuruckziehen
typed-claim = einfordern
typed-links = links, link
typed-lockout = aussperren
typed-say = sag, sage, sagen
typed-move = verschiebe, verschieb, verschieben
typed-place = setze, setz, setzen

## Typed in a review or a lesson

typed-next = weiter, w
typed-back = zurück, zurueck, zuruck, z
typed-summary = fazit
typed-figures = zahlen
typed-other = wechseln, wechsel
typed-mistake = fehler
typed-try = nochmal, versuch
typed-odds = chancen
typed-show = lösung, loesung, losung, zeigen

## Typed to the advisor

typed-any-order = ungeordnet, durcheinander
typed-in-order = geordnet, der reihe nach
typed-change = ändere, aendere, andere, ändern, aendern, andern
typed-clear = lösche, loesche, losche, löschen, loeschen, loschen
typed-expert = experte
typed-volley = salve

## Typed after a cell, as its result: single words. Every language's are understood in any
## other, but for single letters. A letter that means one result here and another in English
## is refused.

typed-miss = Wasser, daneben, vorbei, Fehlschuss, w
typed-hit = Treffer, getroffen, t
typed-sunk = versenkt, gesunken, v

## Typed after a cell, as a direction: single words. H and V are the same in every language.

typed-across = waagerecht, waagrecht, quer
typed-vertical = senkrecht, vertikal, hochkant
typed-right = rechts
# An English word too, but German has no other.
typed-left = links
typed-down = unten, runter, abwärts, abwaerts, abwarts
typed-up = oben, hoch, rauf, aufwärts, aufwaerts, aufwarts

## Typed between other words, and passed over

# Not Größe, which without its dots starts the name of the Große Schlachtschiff.
typed-around-a-ship = ins, der, die, das, den, ein, eine, einen, mein, meine, meinen, dein, deine, deinen, und, ist, auf, von, mit, Schiff, Feld, Felder, Feldern, lang, Länge, Laenge, Lange
typed-around-a-weapon = feuere, feuer, schieße, schiesse, schieß, schiess, die, den, der, eine, einen, Waffe, mit, auf, von, ab, nach, in, Lage
typed-to = bis
typed-from = von

## Typed names, in each form that a player may use. Spaces and hyphens do not count.

typed-Carrier = Flugzeugträger, Flugzeugtraeger, Flugzeugtrager, Träger, Traeger, Trager
typed-Battleship = Schlachtschiff
typed-Cruiser = Kreuzer
typed-Submarine = U-Boot, Unterseeboot
typed-Destroyer = Zerstörer, Zerstoerer, Zerstorer
typed-Patrol-Boat = Patrouillenboot, Patrouille
typed-Small-Battleship = Kleines Schlachtschiff, Kleine Schlachtschiff
typed-Medium-Battleship = Mittleres Schlachtschiff, Mittlere Schlachtschiff
typed-Large-Battleship = Großes Schlachtschiff, Grosses Schlachtschiff, Große Schlachtschiff, Grosse Schlachtschiff
typed-Bomb = Bombe
typed-Missile = Rakete
typed-Torpedo = Torpedo

## Lists and figures

full-stop = .
figure-group-mark = .
figure-decimal-mark = ,
date = { $day }.{ $month }.{ $year }
list-separator = {", "}
list-and = { $most } und { $last }
percent = { $figure }{"\u00A0"}%
duration = { $unit ->
    [day] { $count ->
        [one] { $count } Tag
       *[other] { $count } Tage
    }
    [hour] { $count ->
        [one] { $count } Stunde
       *[other] { $count } Stunden
    }
    [minute] { $count ->
        [one] { $count } Minute
       *[other] { $count } Minuten
    }
   *[second] { $count ->
        [one] { $count } Sekunde
       *[other] { $count } Sekunden
    }
}
    .dat = { $unit ->
        [day] { $count ->
            [one] { $count } Tag
           *[other] { $count } Tagen
        }
        [hour] { $count ->
            [one] { $count } Stunde
           *[other] { $count } Stunden
        }
        [minute] { $count ->
            [one] { $count } Minute
           *[other] { $count } Minuten
        }
       *[second] { $count ->
            [one] { $count } Sekunde
           *[other] { $count } Sekunden
        }
    }
other-error = { $cause }

## Cells

cell-range = die Spalten gehen von { $left } bis { $right }, die Zeilen von { $top } bis { $bottom }
cell-form = { $notation ->
   *[letters] Spaltenbuchstabe und Zeilennummer
    [xy] x y: erst Spalte, dann Zeile
    [row-col] x y: erst Zeile, dann Spalte
    [row-letters] Zeilenbuchstabe und Spaltennummer
    [cyrillic] Spaltenbuchstabe auf Kyrillisch und Zeilennummer
}
cell-missing = Das Feld fehlt. Schreib { $form }, etwa { $example }.
cell-unreadable = „{ $text }“ ist kein Feld. Schreib { $form }, etwa { $example }.
cell-off-board = { $text } liegt nicht auf dem Spielfeld; { $range }. Gib ein Feld wie { $example } ein.
cell-latin-letter = „{ $letter }“ ist ein lateinischer Buchstabe, aber die Koordinaten sind kyrillisch. Schreib { $form }, etwa { $example }.
cell-cyrillic-letter = „{ $letter }“ ist ein kyrillischer Buchstabe und geht nur mit kyrillischen Koordinaten (--coords cyrillic). Schreib { $form }, etwa { $example }.

## A move that is refused

move-game-over = das Spiel ist vorbei
move-out-of-turn = dein Gegenüber ist dran
move-wrong-count = { $due ->
    [one] zu diesem Zug gehört { $due } Schuss, nicht { $given }
   *[other] zu diesem Zug gehören { $due } Schüsse, nicht { $given }
}
move-off-board = das Feld liegt nicht auf dem Spielfeld; { $range }
move-already-fired = auf { $cell } wurde schon geschossen
move-known-water = auf { $cell } ist sicher Wasser, denn daneben liegt ein Wrack
move-twice-in-volley = { $cell } kommt in der Salve doppelt vor
move-island = { $cell } ist eine Insel, dort liegt kein Schiff
move-no-such-weapon = es gibt keine Waffe namens „{ $name }“
move-used-up = du hast { $weapon-none } mehr
move-charging = { $turns ->
    [one] { $weapon-nom } ist nicht bereit; mach erst noch { $turns } normalen Zug
   *[other] { $weapon-nom } ist nicht bereit; mach erst noch { $turns } normale Züge
}
move-not-from-an-edge = { $weapon-nom } muss am Rand des Spielfelds starten und von diesem Rand weg laufen
move-nothing-in-reach = { $weapon-nom } würde dort kein neues Feld erreichen

## A ship or a fleet that is refused

fleet-misspelt-ship = es gibt kein Schiff namens „{ $name }“; meinst du { $nearest-acc }?
fleet-unknown-ship = es gibt kein Schiff namens „{ $name }“; die Schiffe heißen { $ships }
fleet-too-many = { $count ->
    [1] { $ship-nom } ist schon gesetzt und kommt in der Flotte nur einmal vor
   *[other] { $ship-nom } ist schon { $count }-mal gesetzt und kommt in der Flotte nicht öfter vor
}
fleet-off-board = { $ship-nom } würde mit Länge { $size } über den Rand ragen; { $range }
fleet-partly-off-board = ein Teil { $ship-gen } würde über den Rand ragen; { $range }
fleet-on-island = { $ship-nom } läge auf der Insel bei { $cell }
fleet-wrong-shape = diese Felder haben nicht die Form { $ship-gen }
fleet-overlap = { $ship-nom } überlappt { $other-acc } auf { $cell }
fleet-touch = { $ship-nom } berührt { $other-acc } bei { $cell }, aber Schiffe dürfen sich nicht berühren, auch nicht an den Ecken
fleet-missing = in der Flotte fehlt noch: { $ships }
fleet-dead-end = die gesetzten Schiffe lassen keinen Platz für die übrigen

## Refusals

refusal-unreadable = der Server kann diese Nachricht nicht lesen: { $cause }
refusal-too-large = eine Nachricht darf höchstens { $kibibytes } KiB groß sein
refusal-other-version = diese Seite und der Server haben verschiedene Versionen; lade die Seite neu
refusal-wrong-token = du spielst in diesem Spiel nicht mit
refusal-withdrawn-token = dieses Spiel wurde von einem anderen Gerät aus gesperrt; hol dir dort einen neuen Link, um hier zu spielen
refusal-seat-taken = hier spielen schon zwei
refusal-stale = das Spiel ist inzwischen weitergegangen
refusal-unfinished = das geht erst, wenn das Spiel vorbei ist
refusal-called-off = dieses Spiel wurde abgesagt
refusal-not-begun = das Spiel hat noch nicht begonnen
refusal-begun = das Spiel läuft schon und lässt sich nicht mehr absagen
refusal-bad-token = ein neues Token hat 64 Hexadezimalziffern und wurde noch nie benutzt
refusal-clock = eine Uhr gibt es nur im Online-Spiel
refusal-claim = den Sieg kannst du erst einfordern, wenn dein Gegenüber lange keinen Zug macht
refusal-rematch-agreed = die Revanche ist schon vereinbart
refusal-daily-rematch = beim Tagesspiel gibt es keine Revanche
refusal-hint-between-friends = im Online-Spiel gibt es keine Tipps
refusal-hint-out-of-turn = einen Tipp gibt es nur, wenn du dran bist
refusal-shared-fleet = auf einem gemeinsamen Spielfeld setzt niemand Schiffe
refusal-placed = deine Flotte ist schon aufgestellt
refusal-resume-finished = dieses Spiel ist vorbei
refusal-resume-program = ein Spiel mit einem Bot geht nur im Terminal weiter

## Events. $who is "you" or "other", and $name is that player's.

event-opened = Schiffe versenken ({ $rules }).
event-opened-with-friend = { $present ->
   *[yes] Du spielst gegen { $name }.
    [no] Du spielst gegen { $name } (gerade nicht da).
}
event-joined = { $name } spielt mit.
event-away = { $name } ist gerade nicht da.
event-back = { $name } ist da.
event-placed = { $who ->
    [you] Deine Flotte ist aufgestellt.
   *[other] { $name-start } ist bereit.
}
event-begun = Das Spiel beginnt.
event-said = { $who ->
    [you] Du sagst: { $phrase }
   *[other] { $name } sagt: { $phrase }
}
event-rematch-offered = { $who ->
    [you] Du bietest eine Revanche an.
   *[other] { $name } bietet eine Revanche an.
}
event-rematch-withdrawn = { $who ->
    [you] Du hast das Angebot zurückgezogen.
   *[other] { $name } hat das Angebot zurückgezogen.
}
event-rematch-declined = { $who ->
    [you] Du hast die Revanche abgelehnt.
   *[other] { $name } hat die Revanche abgelehnt.
}
event-rematch-begun = Die Revanche beginnt.
event-called-off = Das Spiel wurde vor dem ersten Schuss abgesagt.
event-left = { $who ->
    [you] Du hast das Spiel abgesagt.
   *[other] { $name } ist vor dem ersten Schuss gegangen.
}
event-placed-late = { $who ->
    [you] Du hast deine Schiffe nicht rechtzeitig gesetzt. Das Spiel fällt aus.
   *[other] { $name } hat die Schiffe nicht rechtzeitig gesetzt. Das Spiel fällt aus.
}
event-both-placed-late = Niemand hat die Schiffe rechtzeitig gesetzt. Das Spiel fällt aus.

## Phrases

phrase-hello = Hallo!
phrase-good-luck = Viel Glück!
phrase-good-shot = Guter Schuss!
phrase-close = Das war knapp!
phrase-back-soon = Bin gleich zurück.
phrase-must-go = Ich muss los.
phrase-good-game = Gutes Spiel!
phrase-thanks = Danke!

## Shots

shot-yours = Du schießt auf { $cell }: { $result }.
shot-theirs = { $name-start } schießt auf { $cell }: { $result }.
shot-and-wreck = { $shot } Das Wrack reicht von { $start } bis { $end }.
shot-and-shaped-wreck = { $shot } Das Wrack liegt auf { $cells }.
shot-result-miss = Wasser
shot-result-hit = Treffer
shot-result-hit-ship = { $yours ->
    [yes] Treffer auf { $ship-your }
   *[no] Treffer auf { $ship-acc }
}
shot-result-sunk = Treffer, Schiff versenkt
shot-result-sunk-ship = { $yours ->
    [yes] Treffer, dein { $ship-noun } ist versenkt
   *[no] Treffer, { $ship-nom } ist versenkt
}
shot-result-repeat = { $volleys ->
    [yes] schon beschossen, der Schuss verfällt
   *[no] schon beschossen, der Zug verfällt
}
terminal-volley = { $who ->
    [you] Du: { $results }.
   *[other] { $name }: { $results }.
}
volley-result = { $outcome ->
    [sunk] { $cell } versenkt
    [repeat] { $cell } doppelt
   *[hit] { $cell } Treffer
}
volley-result-ship = { volley-result } ({ $ship })
volley-result-wreck = { $result } von { $start } bis { $end }
volley-result-shaped-wreck = { $result } (auf { $cells })
volley-misses = { $count }-mal Wasser

## Weapons. $strike is the first of these.

# It has no article, since it also stands in lists. .acc follows feuern.
strike = { $way ->
   *[at] { $weapon } auf { $cell }
    [turned] { $weapon } in Lage { $orientation } auf { $cell }
    [right] { $weapon } von { $cell } nach rechts
    [left] { $weapon } von { $cell } nach links
    [down] { $weapon } von { $cell } nach unten
    [up] { $weapon } von { $cell } nach oben
}
    .acc = { $way ->
       *[at] { $weapon-acc } auf { $cell }
        [turned] { $weapon-acc } in Lage { $orientation } auf { $cell }
        [right] { $weapon-acc } von { $cell } nach rechts
        [left] { $weapon-acc } von { $cell } nach links
        [down] { $weapon-acc } von { $cell } nach unten
        [up] { $weapon-acc } von { $cell } nach oben
    }
strike-fired = { $who ->
    [you] Du feuerst { $strike-acc }: { $results }.
   *[other] { $name-start } feuert { $strike-acc }: { $results }.
}
weapon-count = { $count ->
    [1] { $weapon }
   *[other] { $weapon } ({ $count })
}
terminal-weapons-of = { $who ->
    [you] Deine Waffen
   *[other] Die Waffen { $name-of }
}
terminal-weapons-left = { $turns ->
    [0] { terminal-weapons-of } sind bereit: { $weapons }.
    [one] { terminal-weapons-of } sind in { $turns } Zug bereit: { $weapons }.
   *[other] { terminal-weapons-of } sind in { $turns } Zügen bereit: { $weapons }.
}
terminal-weapons-none-left = { terminal-weapons-of } sind aufgebraucht.
terminal-weapon-typed = { $weapon } { $cell }
terminal-weapons-how = Gib zum Feuern eine Waffe und ein Feld ein, etwa { $examples }.

## Verdicts. Scripts read the line, so its English is stable.

game-over-winner = { $who ->
    [you] Du gewinnst
    [quoted] „{ $name }“ gewinnt
   *[other] { $name-start } gewinnt
}
game-over-result = { $how ->
    [resignation] { game-over-winner } durch Aufgabe
    [forfeit] { game-over-winner } durch Disqualifikation
    [time] { game-over-winner } durch Zeitablauf
    [abandonment] { game-over-winner } durch Spielabbruch
   *[play] { game-over-winner }
}
game-over-shots = { $shots ->
    [one] { $shots } Schuss
   *[other] { $shots } Schüssen
}
game-over = { $how ->
    [play] Spiel vorbei: { game-over-result } mit { game-over-shots }.
   *[other] Spiel vorbei: { game-over-result } nach { game-over-shots }.
}
game-over-on-points = Spiel vorbei: { game-over-result }, { $high } zu { $low }.
game-over-draw = Spiel vorbei: unentschieden, { $score } zu { $score }.
game-over-alone = Spiel vorbei: Du gibst nach { game-over-shots } auf.
terminal-forfeit = { $name } wird disqualifiziert: { $fault }

## How things stand

status-none = keine
status-fleet-title = { $who ->
    [you] Deine Flotte
   *[other] Flotte { $name-of }
}
status-span = { $size ->
    [1] auf { $start }
   *[other] von { $start } bis { $end }
}
status-ship-position = { $ship } { status-span }
    .noun = { $ship-noun } { status-span }
status-shaped-span = auf { $cells }
status-shaped-ship-position = { $ship } (auf { $cells })
    .noun = { $ship-noun } (auf { $cells })
status-class = { $count ->
    [1] { $ship } (Größe { $size })
   *[other] { $ship } ({ $count }-mal Größe { $size })
}
status-points = { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
}
status-class-with-points = { $count ->
    [1] { $ship } (Größe { $size }, { status-points })
   *[other] { $ship } ({ $count }-mal Größe { $size }, je { status-points })
}
status-still-to-sink = Noch zu versenken: { $ships }.
status-fleet-to-sink = „Versenkt“ wird nicht angesagt. Die gesuchte Flotte: { $ships }.
status-hits = Treffer: { $cells }.
status-misses = Fehlschüsse: { $cells }.
status-wrecks = Wracks: { $wrecks }.
status-water = Wasser neben Wracks: { $cells }.
status-islands = Inseln: { $cells }.
status-alone = Schüsse bisher: { $shots }. Schiffe übrig: { $left }.
terminal-status-hits-on-you = Treffer auf deine Flotte: { $cells }.
terminal-status-misses-on-you = Fehlschüsse auf deine Flotte: { $cells }.
terminal-status-score = { $who ->
    [you] du { $score }
   *[other] { $name } { $score }
}
terminal-status-scores = Punkte: { $scores }.
terminal-status-ship-worth = { $ship } { $points }
terminal-status-worth = Punkte fürs Versenken: { $ships }.
terminal-status-ships-left = Schiffe übrig: { $left }.
terminal-status-afloat = { $afloat ->
    [one] Du hast noch { $afloat } Schiff.
   *[other] Du hast noch { $afloat } Schiffe.
}
terminal-status-both-afloat = { $afloat ->
    [one] Du hast noch { $afloat } Schiff, { $name-nom } hat { $left }.
   *[other] Du hast noch { $afloat } Schiffe, { $name-nom } hat { $left }.
}
terminal-status-own-ship-sunk = Dein { $position-noun } ist versenkt.
terminal-status-own-ship = { $hits ->
    [0] Dein { $position-noun } ist unbeschädigt.
   *[other] Dein { $position-noun } wurde { $hits }-mal getroffen.
}
terminal-status-hidden-fleet = Die versteckte Flotte: { $ships }.
terminal-status-fleet = { $title }: { $ships }.

## Help. The words in the first column are typed as they stand.

terminal-help-cell = Für ein Feld schreibst du { $form }, etwa { $example }; { $range }.
terminal-help-name =
    Gib einen Namen ein oder drücke nur Enter, wenn du keinen willst.
    { terminal-help-give-up }
terminal-help-give-up = Mit „aufgeben“ gibst du das Spiel auf, mit „ende“ verlässt du es.
terminal-help-hand-over = Enter in einer leeren Zeile startet deinen Zug und zeigt deine Schiffe.
terminal-help-leaving =
    {"  "}aufgeben       gibt das Spiel auf
    {"  "}ende           verlässt das Spiel
terminal-help-sequel = { $rematch ->
    [yes] „analyse“ zeigt, was jeder Schuss gekostet hat, „revanche“ startet neu.
   *[no] „analyse“ zeigt, was jeder Schuss gekostet hat.
}
terminal-help-placing =
    Gib Namen oder Zeichen eines Schiffs ein, dann sein Startfeld, dann H oder V.
    Das geht nacheinander oder in einer Zeile, etwa { $ship } { $corner } H.
    Statt H oder V kannst du das Feld angeben, auf dem das Schiff endet.
    { $cells }
    H geht vom Startfeld nach rechts, V nach unten.
terminal-help-placing-commands =
    {"  "}rückgängig     nimmt den letzten Schritt zurück
    {"  "}zufall         setzt die übrigen Schiffe zufällig
    {"  "}letzte         stellt bei einer Revanche deine Flotte wie zuletzt auf
    {"  "}verschiebe X   verschiebt ein Schiff; X ist sein Name oder ein Feld davon
    {"  "}schiffe        sagt, wo deine Schiffe liegen
terminal-help-placing-bent =
    Ist ein Schiff nicht gerade, beginnt es ganz links in seiner obersten Zeile.
    H ist die Form wie gezeichnet. V, R180 und R270 drehen sie je ein Viertel
    weiter im Uhrzeigersinn. M0, M90, M180 und M270 tun das mit dem Spiegelbild.
    Oder gib alle seine Felder an, ohne Startfeld und ohne H oder V.
terminal-help-marks = { $touching ->
   *[yes] Auf dem Spielfeld steht { $hit } für Treffer und { $miss } für Wasser.
    [no] Auf dem Spielfeld steht { $hit } für Treffer, { $miss } für Wasser, ~ für Wasser am Wrack.
}
terminal-help-wrecks = Ein versenktes Schiff wird aufgedeckt, mit { $glyph } auf jedem seiner Felder.
terminal-help-islands = Auf einer Insel, ^, liegt kein Schiff, und man kann nicht auf sie schießen.
terminal-help-weapons = { $turns ->
    [0] Eine Waffe kostet einen ganzen Zug.
    [one] Eine Waffe kostet einen ganzen Zug. Davor musst du { $turns } normalen Zug machen.
   *[other] Eine Waffe kostet einen ganzen Zug. Davor musst du { $turns } normale Züge machen.
}
terminal-help-blast = { $ways ->
    [1] {"  "}{ terminal-weapon-typed } erreicht { $cells }
   *[other] {"  "}{ terminal-weapon-typed } erreicht { $cells }; zum Drehen häng eine Lage an: { $turns }
}
terminal-help-torpedo = {"  "}{ terminal-weapon-typed } läuft von diesem Randfeld los, bis zum ersten Treffer
terminal-help-volleys =
    Gib die Felder einer Salve in einer Zeile ein oder nach und nach.
      rückgängig     nimmt das zuletzt gewählte Feld zurück
terminal-help-hint = {"  "}tipp           nennt den besten Schuss; das Spiel zählt dann als „mit Tipps“
terminal-help-status =
    {"  "}schiffe        sagt, welche Schiffe noch schwimmen
    {"  "}schüsse        zählt Treffer und Fehlschüsse auf

## Placing a fleet by typing

terminal-place-which-ship = Welches Schiff?
terminal-place-start = Startfeld { $ship-gen } ({ $form }):
terminal-place-orientation = Richtung (H nach rechts, V nach unten):
terminal-place-turn = Lage ({ $turns }):
terminal-place-shortcuts = { $last ->
    [yes] gib „zufall“ für eine zufällige Flotte ein, „letzte“ für deine letzte
   *[no] gib „zufall“ für eine zufällige Flotte ein
}
terminal-place-left = Noch zu setzen: { $ships }.
terminal-place-placed = Gesetzt: { $ships }.
terminal-place-moved = Verschoben: { $ships }.
terminal-place-taken-back = Zurückgenommen: { $ships }.
terminal-place-taken-back-nothing = Zurückgenommen: ein Schritt, der nichts geändert hat.
terminal-place-nothing-to-undo = Es gibt nichts zurückzunehmen.
terminal-place-not-firing = Noch wird nicht geschossen.
terminal-place-already = { $count ->
    [1] { $ship-start } ist schon gesetzt. Mit „verschiebe { $ship }“ änderst du den Platz.
   *[other] Alle Schiffe dieser Art sind schon gesetzt. Mit „verschiebe { $ship }“ änderst du einen Platz.
}
terminal-place-no-last-fleet = Eine letzte Flotte gibt es nur bei einer Revanche.
terminal-place-dead-end = Die gesetzten Schiffe lassen keinen Platz für die übrigen. Gib „rückgängig“ ein, oder „verschiebe“ und einen Schiffsnamen.
terminal-place-no-ship-at = Auf { $cell } hast du kein Schiff.
terminal-place-none-yet = Es ist noch kein { $ship-noun } gesetzt.
terminal-place-which-one = Du hast { $ship-acc } mehr als einmal. Nenne ein Feld des Schiffs, das du meinst, etwa „verschiebe { $cell }“.
terminal-place-not-straight = { $size ->
    [one] { $ship-start } belegt { $size } Feld.
   *[other] { $ship-start } belegt { $size } Felder in gerader Linie.
}
terminal-place-h-or-v = Gib H ein, wenn das Schiff nach rechts gehen soll, oder V, wenn es nach unten gehen soll.
terminal-place-which-turn = { $ship-start } ist nicht gerade. Gib nach dem Startfeld eine dieser Lagen ein: { $turns }.
terminal-place-wrong-shape = { $ship-start } belegt { $size } Felder, in der Form von { $cells }. Gib alle Felder an, oder das Startfeld und eine dieser Lagen: { $turns }.
terminal-shape-in-words = { $ship-start } hat die Form von { $cells }, beliebig gedreht.
terminal-shape-turns = { $ship } (@ ist das Startfeld)
terminal-place-name-first = Nenne zuerst ein Schiff, etwa { $ship }, oder gib „zufall“ ein.

## Aiming by typing

terminal-aim-shots = { $aimed ->
    [0] { $left ->
        [1] Schuss
       *[other] { $left } Schüsse
    }
   *[other] { $left ->
        [1] letzter Schuss
       *[other] letzten { $left } Schüsse
    }
}
terminal-aim-question = { $who ->
    [you] { $left ->
        [1] Dein { terminal-aim-shots } ({ $form }):
       *[other] Deine { terminal-aim-shots } ({ $form }):
    }
   *[other] { $left ->
        [1] { $name }, dein { terminal-aim-shots } ({ $form }):
       *[other] { $name }, deine { terminal-aim-shots } ({ $form }):
    }
}
terminal-aim-fleets-placed = Die Flotten sind aufgestellt. { $cells }
terminal-aim-nothing-to-undo = Es gibt nichts zurückzunehmen: Geschossen ist geschossen.
terminal-aim-weapon-where = Sag auch, wohin du feuerst, etwa { $weapon } { $cell }.
terminal-aim-weapon-which-way = Aus einer Ecke gibt es zwei Wege. Schreib { $weapon } { $cell } H für die Zeile oder { $weapon } { $cell } V für die Spalte.
terminal-aim-weapon-in-a-volley = Eine Waffe kostet den ganzen Zug. Nimm die schon gewählten Felder mit „rückgängig“ zurück.
terminal-aim-taken-back = Zurückgenommen: { $cell }.

## Two people at one terminal

terminal-name-question = Spieler { $number }, dein Name:
terminal-hand-over-question = { $name }, drücke Enter, wenn nur du den Bildschirm siehst:

## Coordinates

coords-summary = { $notation ->
    [letters] Spaltenbuchstabe, dann Zeile ab 1
    [row-letters] Zeilenbuchstabe, dann Spalte ab 1
    [cyrillic] Spalte kyrillisch, dann Zeile ab 1
    [xy] Spalte, dann Zeile, ab 0
    [row-col] Zeile, dann Spalte, ab 0
   *[rules] Je nach den Regeln des Spiels
}

## Setting up a game at the terminal

terminal-game-heading-daily = Schiffe versenken, das Tagesspiel vom { $day }.
terminal-game-heading-timed = Schiffe versenken ({ $rules }), { $time } pro Zug.
terminal-game-heading-placing = Schiffe versenken ({ $rules }), { $placing } zum Aufstellen und { $time } pro Zug.
terminal-game-heading-resumed = { $shots ->
    [one] Schiffe versenken ({ $rules }), fortgesetzt nach { $shots } Schuss.
   *[other] Schiffe versenken ({ $rules }), fortgesetzt nach { $shots } Schüssen.
}
terminal-game-type-help = Mit „hilfe“ siehst du jederzeit die Befehle.
terminal-game-daily = Am { $day } jagen alle dieselbe Flotte, und niemand schießt zurück.
terminal-game-fleet-read = { $shared ->
    [yes] Die versteckte Flotte stammt aus { $file }.
   *[no] Die Flotte des Computers stammt aus { $file }.
}
terminal-game-fleet-random = Die versteckte Flotte wurde zufällig aufgestellt.
terminal-game-fleet-by-program = { $name } hat die eigene Flotte selbst aufgestellt.
terminal-game-fleet-by-computer = Der Computer hat seine Flotte selbst aufgestellt.
terminal-game-fleet-no-file = { $file } gibt es hier nicht, also hat der Computer seine Flotte selbst aufgestellt.
terminal-game-no-fleet = { $name } hat keine Flotte aufgestellt
terminal-game-earlier-moves = Das frühere Spiel aus { $file } kommt in den Datenordner.
terminal-game-earlier-stuck = das frühere Spiel lässt sich nicht verschieben; speichere dieses unter einem anderen Namen
terminal-game-no-deal = das Spiel konnte nicht beginnen
terminal-game-no-program = in diesem Spiel spielt kein Programm mit; lass --opponent weg
terminal-game-name-program = { $file }: { $name } ist ein Programm; gib es mit `battleship resume --opponent "cmd:..."` noch einmal an
terminal-game-record-open = solange sich { $file } nicht schreiben lässt, geht das Spiel nicht weiter, denn das Programm könnte dort die Schiffe lesen
terminal-game-cut-off = { $shared ->
    [yes] Dieses Spiel wurde unterbrochen. Die versteckten Schiffe waren vor dem Bot geheim. Darum werden sie neu gesetzt, passend zu allen bisherigen Schüssen.
   *[no] Dieses Spiel wurde unterbrochen. Deine Schiffe waren vor dem Bot geheim. Darum werden sie neu gesetzt, passend zu allen bisherigen Schüssen.
}
terminal-game-none-to-resume = es gibt kein offenes Spiel zum Fortsetzen; starte eins mit `battleship play`
terminal-game-breaks-rules = was der Server vom Spiel berichtet, verstößt gegen dessen Regeln
terminal-option-fleet-shared = auf einem gemeinsamen Spielfeld hast du keine eigene Flotte; leg die versteckte mit --config fest
terminal-option-config-two-people = --config ist die Flotte des Computers, aber hier spielen zwei Personen; nimm --fleet für die Flotte der ersten
terminal-option-second-two-people = --second lässt einen Computer anfangen, also gib mit --opponent einen an; von zwei Personen fängt die zuerst genannte an
terminal-option-opponent = „{ $name }“ ist kein Gegner; nimm { $levels }, human oder cmd:PROGRAMM
terminal-option-only-program = nur ein Programm wird noch einmal angegeben, als cmd:PROGRAMM; eine Stufe steht schon im Spielstand

## Saving and leaving

terminal-save-failing = Das Spiel geht weiter, wird aber nicht gespeichert: { $cause }
terminal-save-done-now = Das Spiel ist jetzt gespeichert.
terminal-save-not-begun = Das Spiel hatte noch nicht begonnen.
terminal-save-daily = Das Spiel ist gespeichert. Weiter geht es mit `battleship daily --date { $day }`.
terminal-save-resume = { $program ->
    [yes] Das Spiel ist gespeichert. Weiter geht es mit `battleship resume --opponent cmd:...`.
   *[no] Das Spiel ist gespeichert. Weiter geht es mit `battleship resume`.
}
terminal-save-none = Das Spiel ist nicht zu Ende und nicht gespeichert.

## The console

terminal-console-goodbye = Tschüss.
terminal-console-end-of-input = Ende der Eingabe.
terminal-console-not-utf8 = Das ist kein UTF-8-Text. Gib es noch einmal ein.
terminal-console-unreadable = vom Terminal lässt sich nichts lesen
terminal-console-help =
    {"  "}spielfeld      zeichnet jetzt die Spielfelder
    {"  "}spielfeld aus  zeichnet sie nur noch auf Wunsch, bis „spielfeld an“
terminal-console-boards = { $on ->
    [yes] Die Spielfelder werden gezeichnet.
   *[no] Die Spielfelder sind aus; mit „spielfeld“ siehst du sie einmal.
}
terminal-console-no-wipe = Dieser Bildschirm lässt sich nicht leeren, darum siehst du Schiffe nur auf Wunsch.
terminal-console-pass-keyboard = Gib die Tastatur an { $name } weiter.
terminal-console-place = { $who ->
    [you] Stell deine Flotte auf oder { $shortcuts }.
   *[other] { $name }, stell deine Flotte auf oder { $shortcuts }.
}
terminal-console-done = Fertig.
terminal-console-your-shots = Deine Schüsse
terminal-console-heat-key = { $strike ->
    [yes] Jede Zahl ist die Chance auf ein Schiff in Prozent; * liegt in Reichweite.
   *[no] Jede Zahl ist die Chance auf ein Schiff in Prozent; * ist der beste Schuss.
}
terminal-console-sequel = { $rematch ->
    [yes] Spiel analysieren? (j/N) Oder gib „revanche“ ein:
   *[no] Spiel analysieren? (j/N)
}
terminal-console-still-sending = Dein letzter Zug ist noch unterwegs.
terminal-your-fleet = Deine Flotte

## A game on the full screen

terminal-screen-cannot-begin = Das Spiel kann nicht beginnen
terminal-screen-no-rematch = Die Revanche kann nicht beginnen
terminal-screen-cannot-go-on = Das Tagesspiel kann nicht weitergehen
terminal-screen-title-daily = Tagesspiel vom { $day }
terminal-screen-title = { $rules } · { $first } gegen { $second }
terminal-screen-title-yours = { $rules } · du gegen { $second-acc }
terminal-screen-title-no-friend = { $rules } · Online-Spiel
terminal-screen-title-reconnecting = { $title } · verbinde neu
terminal-screen-title-clock = { $rules } · { $time }
terminal-screen-title-two-players = { $rules } · zu zweit
terminal-screen-title-placing = { $who ->
    [you] { $rules } · setze deine Schiffe
   *[other] { $rules } · { $name }, setze deine Schiffe
}
terminal-screen-who-plays = Wer spielt?
terminal-screen-fires = { $first ->
    [yes] schießt zuerst
   *[no] schießt danach
}
terminal-screen-before-first-shot = Vor dem ersten Schuss
terminal-screen-hand-over-to = Gib weiter an
terminal-screen-pass = Drücke Enter und gib an { $name } weiter.
terminal-screen-turn-over = Dein Zug ist vorbei.
terminal-screen-not-your-turn = Du bist nicht dran.
terminal-screen-lose-ships = Verlassen und die Aufstellung verwerfen? (j/N)
terminal-screen-leave = Mit Enter verlässt du das Spiel.
terminal-screen-sending = Dein Zug ist unterwegs…
terminal-screen-bot-aims = { $name-start } zielt…
terminal-screen-finding-odds = Die Chancen werden berechnet.
terminal-screen-daily-over = Enter zeigt die Analyse und deine Serie:
terminal-screen-sequel = Schreib analyse oder ende:
terminal-screen-all-aimed = { $due ->
    [one] Das Ziel steht fest: Enter schießt.
   *[other] Alle { $due } Ziele stehen fest: Enter schießt.
}
terminal-screen-enter-at = { $due ->
    [1] Enter schießt auf { $cell }
   *[other] Enter zielt auf { $cell }
}
terminal-screen-click-at = { $due ->
    [1] ein Klick schießt auf { $cell }
   *[other] ein Klick zielt auf { $cell }
}
terminal-screen-aim-weapon = Ziel für { $weapon-acc }:
terminal-screen-fires-weapon = { $click ->
    [yes] ein Klick feuert { $strike-acc }
   *[no] Enter feuert { $strike-acc }
}
terminal-screen-weapon-ready = Eine Waffe ist bereit. Wähle mit Tab oder schreib etwa { terminal-weapon-typed }.
terminal-screen-weapons-wait = { $turns ->
    [0] Bereit:
    [one] In { $turns } Zug:
   *[other] In { $turns } Zügen:
}
terminal-screen-no-weapons = Keine Waffen mehr
terminal-screen-like = etwa { $example }
terminal-screen-repeats = Schon beschossen; drücke noch einmal, wenn du das willst.
terminal-screen-put-ship = { $click ->
    [yes] Ein Klick setzt { $ship-acc } auf { $cell } { $orientation }.
   *[no] Enter setzt { $ship-acc } auf { $cell } { $orientation }.
}
terminal-screen-fleet-placed = Die Flotte ist aufgestellt. Drücke Enter, wenn du bereit bist.
terminal-screen-move-ship = Zum Verschieben klicke ein Schiff an oder drücke Tab.
terminal-screen-pick-up = Tab oder ein Klick hebt das gesetzte Schiff auf.
terminal-screen-how-to-place = Schreib Schiff, Startfeld ({ $form }) und H oder V, etwa { $ship } { $corner } H, oder { $shortcuts }. Pfeiltasten und Maus gehen auch.
terminal-screen-how-to-place-bent = Nimm Pfeiltasten oder Maus, schreib etwa { $ship } { $corner } H oder { $shortcuts }.
terminal-screen-ships = Schiffe
terminal-screen-worth = { $ship } · { status-points }
terminal-screen-afloat = { $title } · noch { $afloat }
terminal-screen-untold = { $title } · ohne Ansage
terminal-screen-score = { $points ->
    [yes] Stand · ein Punkt je versenktes Schiff
   *[no] Stand
}
terminal-screen-score-sunk = { $points ->
    [yes] Punkte
   *[no] Wracks
}
terminal-screen-score-hits = Treffer
terminal-screen-score-shots = Schüsse
terminal-screen-you = Du
terminal-screen-key = Legende
terminal-screen-log = Züge
terminal-game-key-menu = Menü
terminal-game-key-next = weiter
terminal-game-key-leave = gehen
terminal-game-key-ready-to-look = bin bereit
terminal-game-key-hand-over = weitergeben
terminal-game-key-rematch = Revanche
terminal-game-key-review = Analyse
terminal-game-key-skip = weiter
terminal-game-key-hints = Tipps
terminal-game-key-fire = Feuer
terminal-game-key-mark = zielen
terminal-game-key-undo = rückg.
terminal-game-key-turn = drehen
terminal-game-key-mirror = spiegeln
terminal-game-key-weapon = Waffe
terminal-game-key-move = Ort
terminal-game-key-place = setzen
terminal-game-key-put-back = weglegen
terminal-game-key-ship = Schiff
terminal-game-key-random = Zufall
terminal-game-key-ready = bereit
terminal-game-key-shuffle = mischen
terminal-game-key-opponent = Gegner
terminal-game-key-first = zuerst

## The menu

terminal-menu-continue = Fortsetzen
terminal-menu-unreadable = Ein Spielstand ist nicht lesbar
terminal-menu-new-game = Neues Spiel
terminal-menu-new-game-about = Gegen den Computer oder zu zweit
terminal-menu-daily = Tagesspiel
terminal-menu-daily-about = Die Flotte von heute, für alle gleich
terminal-menu-practice = Training
terminal-menu-practice-about = Lektionen, Übungen und deine Fehler
terminal-menu-advisor = Berater
terminal-menu-advisor-about = Der beste Schuss, wenn du woanders spielst
terminal-menu-history = Verlauf
terminal-menu-history-about = Spiele analysieren oder fortsetzen
terminal-menu-stats = Statistik
terminal-menu-stats-about = Deine Wertung und deine Ergebnisse
terminal-menu-settings = Optionen
terminal-menu-settings-about = Koordinaten und was der Experte lernt
terminal-menu-help = Hilfe
terminal-menu-help-about = Alle Tasten und Zeichen
terminal-menu-quit = Ende
terminal-menu-error = Fehler
terminal-menu-opponent = Gegner
terminal-menu-person = zweite Person
terminal-menu-person-about = Ihr wechselt euch an dieser Tastatur ab.
terminal-menu-first = { $computer ->
    [yes] Der Computer fängt an.
   *[no] Du fängst an.
}

## Waiting for a friend

terminal-wait-for-friend = Warten, bis jemand mitspielt.
terminal-wait-for = { $present ->
   *[yes] Warten auf { $name }.
    [no] Warten auf { $name } (gerade nicht da).
}
terminal-wait-placing = { $yours ->
    [yes] Du hast { $time } Zeit, deine Schiffe zu setzen.
   *[no] { $name } hat { $time } Zeit, die Schiffe zu setzen.
}
terminal-wait-clock = { $yours ->
    [yes] Du hast { $time } Zeit zum Schießen.
   *[no] { $name } hat { $time } Zeit zum Schießen.
}
terminal-wait-claim = { $yours ->
    [yes] Du hast lange keinen Zug gemacht, darum kann { $name } den Sieg einfordern.
   *[no] { $name } hat lange keinen Zug gemacht. Mit „einfordern“ gewinnst du das Spiel.
}
terminal-wait-claim-later = Wenn { $name } nicht schießt, kannst du in { $time-dat } den Sieg einfordern.
terminal-sequel = Schreib revanche, analyse oder ende:
terminal-sequel-offered = Revanche angeboten. Schreib zurückziehen oder ende:
terminal-sequel-agree = Revanche gegen { $name }? Schreib annehmen, ablehnen, analyse oder ende:
terminal-sequel-no-record = Es gibt keinen Spielstand zum Analysieren.

## A game on a server

terminal-online-help =
    {"  "}sag            zeigt die Nachrichten, die du senden kannst
    {"  "}links          gibt Links zum Zuschauen und zum Weiterspielen woanders
    {"  "}aussperren     sperrt deinen Platz für alle anderen Geräte
    {"  "}einfordern     gewinnt, wenn dein Gegenüber lange keinen Zug macht
terminal-online-type-help = Mit „hilfe“ siehst du die Befehle. Wenn du gehst, bringt dich derselbe Link zurück.
terminal-online-own-seat = Das ist dein eigener Platz. Für den anderen Platz gib mit --name einen anderen Namen an.
terminal-online-seat-unsaved = Dein Platz ist nicht gespeichert ({ $cause }). Gib „links“ ein und heb dir den Link selbst auf.
terminal-online-invite = Schick diesen Link als Einladung: { $link }
terminal-online-invite-local = Er geht nur auf dem Rechner, auf dem der Server läuft.
terminal-online-watch-link = Zum Zuschauen: { $link }
terminal-online-seat-link = Dein eigener Link, nur für dich: { $link }
terminal-online-no-hints = Im Spiel auf einem Server gibt es keine Tipps.
terminal-online-phrases = Gib „sag“ und eine Nummer ein: { $phrases }
terminal-online-confirm-resign = Aufgeben und das Spiel verlieren? (j/N)
terminal-online-confirm-call-off = Das Spiel absagen? (j/N)
terminal-online-goes-on = Das Spiel geht weiter.
terminal-online-lost = Die Verbindung ist weg ({ $cause }). Verbinde neu…
terminal-online-back = Wieder verbunden.
terminal-online-ended = die Verbindung ist beendet
terminal-online-one-device = zu zweit an einem Gerät spielt ihr im Browser
terminal-online-seat-kept = Dein Platz bleibt dir erhalten, unter { $link }
terminal-online-odd-start = der Server hat nicht mit dem Stand des Spiels begonnen
terminal-online-unanswered = { $what ->
    [phrase] Deine Nachricht ist vielleicht nicht angekommen.
   *[move] Dein Zug ist vielleicht nicht angekommen.
}
terminal-online-holding = { $what ->
    [phrase] { $saved ->
       *[yes] Deine Nachricht wird gesendet, sobald die Verbindung wieder steht.
        [no] Wenn du bleibst, wird deine Nachricht gesendet, sobald die Verbindung wieder steht.
    }
   *[move] { $saved ->
       *[yes] Dein Zug wird gesendet, sobald die Verbindung wieder steht.
        [no] Wenn du bleibst, wird dein Zug gesendet, sobald die Verbindung wieder steht.
    }
}
terminal-online-unsent = { $what ->
    [phrase] { $saved ->
       *[yes] Deine Nachricht ist gespeichert und wird gesendet, wenn du wiederkommst.
        [no] Deine Nachricht ist vielleicht nicht angekommen und ließ sich nicht speichern.
    }
   *[move] { $saved ->
       *[yes] Dein Zug ist gespeichert und wird gesendet, wenn du wiederkommst.
        [no] Dein Zug ist vielleicht nicht angekommen und ließ sich nicht speichern.
    }
}
terminal-online-resent = { $what ->
    [phrase] Deine Nachricht vom letzten Mal wird jetzt gesendet.
   *[move] Dein Zug vom letzten Mal wird jetzt gesendet.
}
terminal-online-played-on = Du hast nach dem Aufgeben weitergespielt, darum wird die Aufgabe nicht gesendet.
terminal-online-way-back = { $timed ->
    [yes] Mit `battleship join { $link }` kommst du zurück ins Spiel, aber die Uhr läuft weiter.
   *[no] Mit `battleship join { $link }` kommst du zurück ins Spiel.
}
terminal-online-seal-kept = Siegel geprüft: Kein Schiff wurde verschoben.
terminal-online-seal-broken = SIEGEL GEBROCHEN: Der Server zeigt eine andere Flotte als die, auf die du geschossen hast.
terminal-online-record-saved = Der Spielstand ist gespeichert; `battleship review` öffnet ihn.
terminal-online-record-saved-now = Der Spielstand ist jetzt gespeichert.
terminal-online-record-unsaved = Der Spielstand ist nicht gespeichert ({ $cause }). Tritt noch einmal bei, um ihn zu holen.
terminal-online-lockout-offline = Es gibt keine Verbindung, darum wird niemand ausgesperrt.
terminal-online-lockout-unsaved = Dein Platz lässt sich nicht speichern ({ $cause }), darum wird niemand ausgesperrt.
terminal-online-lockout-failed = Die anderen Geräte sind vielleicht nicht ausgesperrt ({ $cause }). Versuch es noch einmal.
terminal-online-lockout-done = Nur dieses Gerät hat jetzt deinen Platz. Der alte Link gilt nicht mehr.

## Reaching a server

terminal-join-ask-link = Der Link oder die Adresse eines Servers:
terminal-join-ask-name = Dein Name:
terminal-join-invited = { $name } lädt dich zum Spielen ein. { $game }
terminal-join-ask-ready = Enter zum Mitspielen, Strg-C zum Abbrechen:
terminal-join-own-game = { $cause }; mit `battleship join { $site }` startest du ein eigenes Spiel
terminal-join-ask-user = Benutzername:
terminal-join-ask-password = Passwort:
terminal-join-asks-password = { $site } verlangt ein Passwort.
terminal-join-has-rules = bei diesem Spiel stehen Regeln und Uhr schon fest; gib für ein neues die Adresse des Servers an
terminal-join-fleet-shared = auf einem gemeinsamen Spielfeld hast du keine eigene Flotte
terminal-join-which-player = { $one } und { $other } haben dieses Spiel beide von hier aus gespielt; sag mit --name, wer du bist
terminal-join-link-withdrawn = dieser Link wurde gesperrt; hol dir dort, wo du jetzt spielst, einen neuen
terminal-join-link-no-seat = dieser Link führt zu keinem Platz; prüfe, ob er ganz kopiert wurde
terminal-join-odd-name = der Server hat dem Spiel einen seltsamen Namen gegeben
terminal-join-wants-password = { $site } verlangt ein Passwort; tritt im Terminal bei, dann wirst du gefragt, oder schreib NAME:PASSWORT@ vor den Servernamen
terminal-join-wrong-password = { $site } hat Name und Passwort nicht angenommen
terminal-join-proxy-password = ein Proxy auf dem Weg zu { $site } verlangt ein Passwort; setze { $scheme }_PROXY auf http://NAME:PASSWORT@ und die Adresse des Proxys
terminal-join-no-websocket = die Live-Verbindung des Spiels kam nicht durch; ein Proxy muss WebSockets weiterleiten
terminal-join-no-answer = es kommt keine Antwort
terminal-join-out-of-reach = { $site } ist nicht erreichbar
terminal-join-moved = { $site } ist umgezogen; gib die Adresse an, bei der ein Browser landet
terminal-join-forbidden = { $site } oder eine Firewall auf dem Weg lässt dich nicht hinein ({ $status })
terminal-join-full = { $site } nimmt gerade keine weiteren Verbindungen an
terminal-join-fault = { $site } hat selbst eine Störung ({ $status }); versuch es später noch einmal
terminal-join-behind-proxy = der Server hinter dem Proxy von { $site } antwortet nicht
terminal-join-status = { $site } antwortet mit { $status }
terminal-join-no-server = unter { $site } antwortet kein battleship-Server; eine statische Website hat keinen
terminal-join-closed = der Server hat die Verbindung geschlossen
terminal-join-silent = der Server meldet sich nicht mehr
terminal-join-garbled = die Antwort des Servers ist unverständlich

## What a shot cost. $unit is "shots", or on a shared board "points".

review-amount = { $unit ->
    [points] { $cost } Punkte
   *[shots] { $cost } Schüsse
}
review-grade = { $grade ->
    [inaccuracy] Ungenauigkeit
    [mistake] Fehler
   *[blunder] Patzer
}
review-verdict = { $grade ->
    [inaccuracy] Eine Ungenauigkeit: Das kostet etwa { review-amount }.
    [mistake] Ein Fehler: Das kostet etwa { review-amount }.
   *[blunder] Ein Patzer: Das kostet etwa { review-amount }.
}
review-verdict-good = Ein guter Schuss.
review-result = { $outcome ->
    [hit] Treffer
    [sunk] versenkt
    [repeat] doppelt
   *[miss] Wasser
}
review-result-ship = { $outcome ->
    [sunk] { $ship } versenkt
   *[hit] { $ship } getroffen
}
review-shot = Schuss { $number } auf { $cell }: { $result }. { $verdict }
review-strike = Schuss { $number }, { $strike }: { $result }. { $verdict }
review-shot-and-reason = { $shot } { $reason }

## Why the cell $there is better than $here. Each is shown on the board, and must be true of it.

reason-already-known = Was auf { $here } ist, war schon bekannt. Der Schuss konnte also nichts finden. { $there } ist besser.
reason-corner-of-a-hit = Schiffe dürfen sich nicht berühren. Auf { $here }, schräg neben einem Treffer, kann also keins liegen. { $there } ist besser.
reason-no-gap = Kein übriges Schiff ist kürzer als { $size } Felder, und so lang ist die Lücke bei { $here } nicht. { $there } ist besser.
reason-no-room = So wie die anderen Treffer und Fehlschüsse liegen, kann auf { $here } kein Schiff sein. { $there } ist besser.
reason-left-the-line = Treffer in einer Linie zeigen, wie ein Schiff liegt. { $there } setzt die Linie fort, { $here } nicht.
reason-left-wounded = Ein Schiff ist getroffen und schwimmt noch, aber { $here } liegt nicht neben dem Treffer. Auf { $there } triffst du es eher noch einmal.
reason-wrong-way = Das getroffene Schiff geht eher auf { $there } weiter als auf { $here }.
reason-wrong-side = { $few ->
    [0] Das getroffene Schiff hat Richtung { $there } mehr Platz. Ist es { $size } Felder lang, passt es dorthin, aber nicht auf { $here }.
   *[other] Das getroffene Schiff hat Richtung { $there } mehr Platz. Ist es { $size } Felder lang, hat es dort { $many } Möglichkeiten, auf { $here } aber nur { $few }.
}
reason-the-ship = { $ship-start } (Größe { $size })
reason-a-ship = Ein Schiff der Größe { $size }
reason-fewer-ways = { $few ->
    [0] { $ship } fehlt noch und passt auf { $there }, hat auf { $here } aber keinen Platz.
   *[other] { $ship } hat bei { $there } mehr Platz: Dort gibt es { $many } Möglichkeiten, auf { $here } aber nur { $few }.
}
reason-off-pattern = { $ship } kann einem Muster aus Schüssen in gleichem Abstand nicht entgehen. { $there } gehört zu diesem Muster, { $here } nicht.
reason-beside-a-miss = { $here } liegt direkt neben einem Fehlschuss. Jedes übrige Schiff ist mindestens { $size } Felder lang, so dicht musst du also nicht schießen. { $there } ist besser.
reason-overlaps = Ein Schiff könnte zugleich unter { $here } und einem anderen Schuss der Salve liegen. Beide suchen also an derselben Stelle. { $there } ist besser.
reason-less-likely = Auf { $there } ist die Trefferchance höher: { $better } statt { $chance } auf { $here }.
reason-clears-less = Schiffe dürfen sich nicht berühren, also schließt ein Treffer auch Felder ringsum aus. Um { $there } sind davon noch mehr offen als um { $here }.
reason-missed-sinking = Punkte gibt es nur fürs Versenken, und das klappt auf { $there } eher als auf { $here }.
reason-hands-over-sinking = { $is_a_miss ->
    [yes] Ein Treffer auf { $here } würde das Schiff wohl nicht versenken, und dein Gegenüber könnte sich dann den Punkt holen. Schieß lieber mit Absicht daneben, auf { $there }.
   *[no] Ein Treffer auf { $here } würde das Schiff wohl nicht versenken, und dein Gegenüber könnte sich dann den Punkt holen. { $there } ist besser.
}
reason-held-a-weapon = Eine Waffe war bereit, und der Moment war günstig. Feuere lieber { $strike-acc }.
reason-weapon-too-soon = Die Waffe würde später mehr bringen. Jetzt ist ein normaler Schuss besser, etwa auf { $there }.
reason-weapon-aim = Feuere lieber { $strike-acc }.
reason-planning = { $there } ist besser als { $here }.

## The key to what is drawn on a board

key-shot = { $is_an_example ->
    [yes] Nicht so gut: { $cell }
   *[no] Der Schuss: { $cell }
}
key-better = Besser: { $cell }
key-ways = { $count ->
    [one] { $count } Möglichkeit auf { $cell }
   *[other] { $count } Möglichkeiten auf { $cell }
}
key-lines = Jede Linie ist eine Möglichkeit.
key-hits = { $count ->
    [one] Der wichtige Treffer
   *[other] Die wichtigen Treffer
}
key-misses = { $count ->
    [one] Der Fehlschuss daneben
   *[other] Die Fehlschüsse daneben
}
key-line = Die Trefferlinie
key-pattern = Reicht, um das Schiff zu finden
key-cleared = Durch einen Treffer geklärt
key-better-strike = Besser für eine Waffe
key-struck = Weitere Schüsse der Waffe
key-aimed = Der Rest der Salve
key-odds = Chance auf ein Schiff, in %
key-good = Die besten Felder
key-also-good = Auch gut
key-too-close = Zu nah an einem Schiff
key-wreck = Versenkt
key-wounds = Getroffen, aber nicht versenkt
key-ships = Deine Schiffe
key-in-words = { $what }: { $items }.

## What a review says first. $who is "you" or "other", and $name is that player's.

review-skill = { $who ->
    [you] { $standing ->
        [hard] Du hast fast perfekt geschossen.
        [over-normal] Du hast sehr gut geschossen: besser als der Computer auf Stufe Normal.
       *[normal] Du hast etwa so gut geschossen wie der Computer auf Stufe Normal.
        [over-easy] Du hast besser geschossen als der Computer auf Stufe Leicht, aber noch nicht so gut wie Stufe Normal.
        [easy] Du hast etwa so gut geschossen wie der Computer auf Stufe Leicht.
        [under-easy] Du hast noch nicht so gut geschossen wie der Computer auf Stufe Leicht.
    }
   *[other] { $standing ->
        [hard] { $name-start } hat fast perfekt geschossen.
        [over-normal] { $name-start } hat besser geschossen als auf Stufe Normal üblich.
       *[normal] { $name-start } hat etwa so gut geschossen wie auf Stufe Normal üblich.
        [over-easy] { $name-start } hat besser geschossen als auf Stufe Leicht üblich, aber nicht so gut wie Stufe Normal.
        [easy] { $name-start } hat etwa so gut geschossen wie auf Stufe Leicht üblich.
        [under-easy] { $name-start } hat nicht so gut geschossen wie auf Stufe Leicht üblich.
    }
}
review-skill-unknown = { $who ->
    [you] { $has_hints ->
        [yes] Es gab zu wenige Schüsse ohne Tipp, um zu sagen, wie gut du geschossen hast.
       *[no] Das Spiel war zu kurz, um zu sagen, wie gut du geschossen hast.
    }
   *[other] { $has_hints ->
        [yes] Es gab zu wenige Schüsse ohne Tipp, um zu sagen, wie gut { $name-nom } geschossen hat.
       *[no] Das Spiel war zu kurz, um zu sagen, wie gut { $name-nom } geschossen hat.
    }
}
review-luck-little = Glück hat kaum eine Rolle gespielt.
review-luck = { $unit ->
   *[shots] { $is_lucky ->
        [yes] { $amount ->
            [one] Glück hat die Suche um etwa { $amount } Schuss verkürzt.
           *[other] Glück hat die Suche um etwa { $amount } Schüsse verkürzt.
        }
       *[no] { $amount ->
            [one] Pech hat die Suche um etwa { $amount } Schuss verlängert.
           *[other] Pech hat die Suche um etwa { $amount } Schüsse verlängert.
        }
    }
    [points] { $is_lucky ->
        [yes] { $amount ->
            [one] Glück hat etwa { $amount } Punkt gebracht.
           *[other] Glück hat etwa { $amount } Punkte gebracht.
        }
       *[no] { $amount ->
            [one] Pech hat etwa { $amount } Punkt gekostet.
           *[other] Pech hat etwa { $amount } Punkte gekostet.
        }
    }
}
review-upset = { $who ->
    [you] Du hast verloren, obwohl du deine Schüsse besser gewählt hast als { $winner-nom }.
   *[other] { $name-start } hat die Schüsse besser gewählt und trotzdem verloren.
}
review-advice = So wirst du besser: { $advice }
review-no-advice = Da gibt es nichts zu verbessern.
review-moments = Die Schlüsselmomente
review-moment = { $topic ->
    [none] Schuss { $number }
   *[other] Schuss { $number }: { topic-title }
}
review-every-shot = Alle Schüsse

## How a game adds up

review-player = { $who ->
    [you] Deine Schüsse
   *[other] Schüsse { $name-of }
}
review-no-shots = { $who ->
    [you] Du hast nicht geschossen.
   *[other] { $name-start } hat nicht geschossen.
}
review-hints = { $who ->
    [you] { $hints ->
        [one] Du hast einen Tipp genommen.
       *[other] Du hast { $hints } Tipps genommen.
    }
   *[other] { $hints ->
        [one] { $name-start } hat einen Tipp genommen.
       *[other] { $name-start } hat { $hints } Tipps genommen.
    }
}
review-shots = { $shots ->
    [one] Insgesamt { $shots } Schuss. { $parts }
   *[other] Insgesamt { $shots } Schüsse. { $parts }
}
review-shots-cut-short = { $shots ->
    [one] { $shots } Schuss, und für die ganze Flotte fehlten noch etwa { $to_come }. { $parts }
   *[other] { $shots } Schüsse, und für die ganze Flotte fehlten noch etwa { $to_come }. { $parts }
}
review-shots-parts = { $is_lucky ->
    [yes] Der Experte braucht im Schnitt { $par }. Fehler haben { $lost } gekostet, Glück hat { $luck } gespart.
   *[no] Der Experte braucht im Schnitt { $par }. Fehler haben { $lost } gekostet, Pech weitere { $luck }.
}
review-points = { $points ->
    [one] Insgesamt { $points } Punkt. { $parts }
   *[other] Insgesamt { $points } Punkte. { $parts }
}
review-points-cut-short = { $points ->
    [one] { $points } Punkt, dazu käme die Hälfte vom Rest ({ $left }). { $parts }
   *[other] { $points } Punkte, dazu käme die Hälfte vom Rest ({ $left }). { $parts }
}
review-points-parts = { $is_lucky ->
    [yes] Gleich verteilt wären es { $par }. Eigene Fehler haben { $lost } gekostet, Fehler der Gegenseite { $given } gebracht, und Glück hat { $luck } gebracht.
   *[no] Gleich verteilt wären es { $par }. Eigene Fehler haben { $lost } gekostet, Fehler der Gegenseite { $given } gebracht, und Pech hat { $luck } gekostet.
}
review-accuracy = Genauigkeit, also der Anteil der Schüsse, der nicht verschenkt wurde: { $accuracy }. In denselben Situationen: { $levels }.
review-level-accuracy = { $level } { $accuracy }
review-grades = { $counts }.
review-no-grades = Nicht einmal eine Ungenauigkeit war dabei.
review-grade-count = { $grade ->
    [inaccuracy] { $count ->
        [one] { $count } Ungenauigkeit
       *[other] { $count } Ungenauigkeiten
    }
    [mistake] { $count } Fehler
   *[blunder] { $count } Patzer
}
review-figure-accuracy = Genauigkeit
review-figure-lost = { $unit ->
    [points] Punkte verschenkt
   *[shots] Schüsse verschenkt
}
review-figure-par = { $unit ->
    [points] Gleich verteilt
   *[shots] Experte braucht
}
review-figure-shots = Schüsse
review-winning-chart = Siegchance
review-cost-chart = Was jeder Schuss gekostet hat

## How a fleet was hidden. The fleet has $count ships called $ship.

review-fleet-withstands = { $who ->
    [you] { $has_volleys ->
        [yes] Deine Flotte hält etwa { $shots } Einzelschüsse aus, eine zufällige { $par }.
       *[no] Deine Flotte hält etwa { $shots } Schüsse aus, eine zufällige { $par }.
    }
   *[other] { $has_volleys ->
        [yes] Die Flotte { $name-of } hält etwa { $shots } Einzelschüsse aus, eine zufällige { $par }.
       *[no] Die Flotte { $name-of } hält etwa { $shots } Schüsse aus, eine zufällige { $par }.
    }
}
review-fleet-hides-longest = { $count ->
    [1] Im Schnitt bleibt { $ship-nom } am längsten versteckt, bis Schuss { $shot }.
   *[other] Im Schnitt bleibt ein { $ship-noun } am längsten versteckt, bis Schuss { $shot }.
}
review-fleet-small-ship = { $count ->
    [1] Kleine Schiffe sind am schwersten zu finden, aber { $ship-nom } wird schon etwa bei Schuss { $shot } entdeckt.
   *[other] Kleine Schiffe sind am schwersten zu finden, aber ein { $ship-noun } wird schon etwa bei Schuss { $shot } entdeckt.
}
review-fleet-given-away = { $count ->
    [1] { $ship-start } wird oft durch einen Schuss entdeckt, der dem Schiff daneben galt.
   *[other] Ein { $ship-noun } wird oft durch einen Schuss entdeckt, der dem Schiff daneben galt.
}

## The rating

rating-title = Deine Wertung
rating-none = Du hast noch keine Wertung. Bring dafür ein Spiel ohne Tipps zu Ende.
rating-sentence = { $standing ->
    [hard] Deine Wertung ist { $value }, plus/minus { $margin }: etwa so gut wie Stufe Schwer.
    [over-normal] Deine Wertung ist { $value }, plus/minus { $margin }: zwischen Normal und Schwer.
   *[normal] Deine Wertung ist { $value }, plus/minus { $margin }: etwa so gut wie Stufe Normal.
    [over-easy] Deine Wertung ist { $value }, plus/minus { $margin }: zwischen Leicht und Normal.
    [easy] Deine Wertung ist { $value }, plus/minus { $margin }: etwa so gut wie Stufe Leicht.
    [under-easy] Deine Wertung ist { $value }, plus/minus { $margin }: auf dem Weg zu Stufe Leicht.
}
rating-landmarks = Wertung des Computers: { $levels }.
rating-landmark = { $level } { $value }
rating-working = Deine Schüsse werden bewertet…
rating-about = Die Wertung zeigt, wie gut du deine Schüsse wählst. Glück und Tipps zählen nicht.
rating-chart = Deine Wertung nach jedem Spiel, von { $first } bis { $last }

## What there is to practise

topic-title = { $topic ->
   *[follow-a-hit] Am Treffer dranbleiben
    [finish-a-line] Der Linie folgen
    [skip-cells] Felder auslassen
    [open-water] Offenes Wasser zuerst
    [count-ships] Zählen, was übrig ist
    [hide-well] Gut verstecken
    [spread-a-volley] Salven streuen
    [take-the-point] Den Punkt holen
    [give-nothing-away] Nichts verschenken
    [use-weapons] Waffen klug einsetzen
}
topic-advice = { $topic ->
   *[follow-a-hit] Schieß nach einem Treffer auf die Nachbarfelder, bis das Schiff sinkt. Fang auf der Seite mit dem meisten Platz an.
    [finish-a-line] Liegen zwei Treffer in einer Linie, bleib auf dieser Linie. Ist an einem Ende Wasser, probier das andere.
    [skip-cells] Lass beim Suchen Felder aus: Denk an ein Schachbrett und nimm nur eine Farbe. Die Lücken sollen für das kleinste Schiff knapp zu klein sein.
    [open-water] Such zuerst dort, wo am meisten offenes Wasser ist, weit weg vom Rand und von deinen früheren Schüssen.
    [count-ships] Prüfe vor dem Schuss, ob dort eins der übrigen Schiffe überhaupt liegen kann.
    [hide-well] Halte Abstand zwischen deinen Schiffen und leg das kleinste nicht in die Mitte. Nimm in jedem Spiel neue Verstecke, sonst merkt dein Gegenüber sie sich.
    [spread-a-volley] Streue eine Salve so weit, dass kein Schiff unter zwei ihrer Schüsse liegen kann.
    [take-the-point] Wer ein Schiff versenkt, punktet. Kann der nächste Treffer eins versenken, schieß dorthin, bevor dein Gegenüber es tut.
    [give-nothing-away] Lass ein Schiff in Ruhe, solange ihm noch zwei Treffer fehlen. Sonst versenkt es dein Gegenüber.
    [use-weapons] Ist eine Waffe bereit, warte nicht lange. Feuere sie ins weite, offene Wasser oder rund um einen frischen Treffer. Auf schon beschossenen Feldern ist sie verschenkt.
}
lesson-step = { $topic ->
   *[follow-a-hit] { $step ->
       *[1] Du hast ein Schiff getroffen, und es schwimmt noch. Der Rest liegt neben dem Treffer: oben, unten, links oder rechts. Wähle ein markiertes Feld.
        [2] Jetzt ohne Markierung. Such den Treffer, der zu keinem versenkten Schiff gehört, und schieß auf ein Nachbarfeld.
        [3] Nicht jede Seite ist gleich gut. Ein Schiff braucht Platz, also wähle die Seite mit dem meisten offenen Wasser.
        [4] Gerade ist ein Schiff gesunken, aber ein Treffer gehörte nicht dazu. Dort liegt noch ein Schiff. Bleib dran!
    }
    [finish-a-line] { $step ->
       *[1] Treffer in einer Linie zeigen, wie das Schiff liegt. An einem der beiden Enden geht es weiter. Wähle ein markiertes Feld.
        [2] Jetzt ohne Markierung. Setze die Linie fort.
        [3] Der letzte Schuss ging ins Wasser, aber das Schiff ist nicht versenkt. Probier das andere Ende der Linie.
        [4] Die Linie geht an keinem Ende weiter, und nichts ist versenkt. Die Treffer gehören also zu verschiedenen Schiffen, die Seite an Seite liegen. Schieß auf ein Feld neben einem der Treffer.
    }
    [skip-cells] { $step ->
       *[1] Nur der Zerstörer ist übrig. Er ist 2 Felder lang, also reicht jedes zweite Feld, um ihn zu finden – wie eine Farbe auf dem Schachbrett. Wähle ein markiertes Feld.
        [2] Jetzt ohne Markierung. Bleib beim Schachbrettmuster der Fehlschüsse, im offenen Wasser.
        [3] Diese Fehlschüsse liegen nicht so ordentlich. Such ein großes Stück offenes Wasser und denk dir ein Schachbrett darauf.
        [4] Das letzte Schiff ist 3 Felder lang, also reicht jedes dritte Feld. Lass immer zwei frei.
    }
    [open-water] { $step ->
       *[1] Ins offene Wasser passt ein Schiff auf viele Arten, an den Rand oder neben einen Fehlschuss nur auf wenige. Je mehr Möglichkeiten, desto größer die Chance. Wähle ein markiertes Feld.
        [2] Jetzt ohne Markierung. Schieß mitten ins offene Wasser.
        [3] Jetzt wird es enger. Finde heraus, wo die langen Schiffe noch am meisten Platz haben.
        [4] Hier sind nur wenige Felder gut. Such lange freie Strecken, waagerecht und senkrecht.
    }
    [count-ships] { $step ->
       *[1] Schau, welche Schiffe übrig sind. Das kleinste ist versenkt, also müssen kleine Lücken leer sein. Wähle ein markiertes Feld, auf das ein langes Schiff passt.
        [2] Jetzt ohne Markierung. Schau, wie lang die übrigen Schiffe sind, und schieß dorthin, wo sie hinpassen.
        [3] Zähle vor dem Schuss die freien Felder einer Lücke. Je länger die Lücke, desto besser.
        [4] Die meisten Lücken sind jetzt zu klein. Finde die mit dem meisten Platz.
    }
    [hide-well] { $step ->
       *[1] Berühren sich zwei Schiffe, wird mit dem einen auch das andere entdeckt. Die markierten Felder sind zu nah dran. Wähle ein anderes für dein Schlachtschiff.
        [2] Jetzt ohne Markierung. Verstecke dein Schlachtschiff so, dass es kein anderes Schiff berührt.
        [3] Wer gut sucht, probiert die hohen Zahlen zuerst. Der Zerstörer ist am schwersten zu finden. Verstecke ihn also auf den niedrigen Zahlen am Rand, ohne dass er ein anderes Schiff berührt.
        [4] Jetzt ohne Zahlen. Verstecke deinen Zerstörer am Rand oder in einer Ecke, ohne dass er ein anderes Schiff berührt.
    }
}
drill-task = { $topic ->
    [follow-a-hit] Ein Schiff ist getroffen. Wohin schießt du?
    [finish-a-line] Treffer liegen in einer Linie. Wohin schießt du?
    [skip-cells] Ein Schiff ist übrig. Mit welchem Feld findest du es am schnellsten?
    [open-water] Wo haben die Schiffe am meisten Platz?
    [count-ships] Wo passen die übrigen Schiffe noch hin?
    [spread-a-volley] Der Salve fehlt noch ein Schuss. Wohin damit?
    [take-the-point] Ihr schießt beide auf dieses Spielfeld, und nur Versenken bringt Punkte. Wohin schießt du?
   *[give-nothing-away] Ihr schießt beide auf dieses Spielfeld, und nur Versenken bringt Punkte. Welcher Schuss verschenkt nichts?
}
hiding-touching = Dort würde das Schiff ein anderes berühren. Wer eins findet, findet dann beide.
hiding-exposed = Dort sind die Zahlen hoch, und wer gut sucht, schaut da zuerst. Am Rand sind sie am niedrigsten.
hiding-shown = Ab { $cell } ist das Schiff gut versteckt: Es berührt kein anderes.

## Lessons, drills and second tries

practice-for-you = Für dich
practice-lessons = Lektionen
practice-drills = Übungen
practice-focus = Üben, was dich am meisten kostet
practice-mistakes = Deine eigenen Fehler
practice-mistakes-about = { $count ->
    [0] Gerade keine zu üben
   *[other] { $count } aus deinen Spielen, zum Verbessern
}
practice-lesson-state = { $is_done ->
    [yes] Geschafft
   *[no] 2 Minuten
}
practice-difficulty = { $difficulty ->
   *[easy] Leicht
    [medium] Mittel
    [hard] Schwer
}
practice-drills-state = { $count ->
    [0] { practice-difficulty }
   *[other] { practice-difficulty }, { $count } gelöst
}
practice-step = Schritt { $number } von { $count }
practice-streak = { $count ->
    [0] { practice-difficulty }
   *[other] { practice-difficulty }, { $count } in Folge richtig
}
practice-shot = Schuss { $number }
practice-own-title = { $is_turned ->
    [yes] Deine eigenen Fehler
   *[no] Neuer Versuch
}
practice-try-task = Der Schuss ging auf { $cell }. Finde ein besseres Feld.
practice-mistake-task = Das stammt aus einem deiner Spiele, gedreht oder gespiegelt. Finde einen guten Schuss.
practice-verdict = { $is_right ->
    [yes] Ja! { $cell } ist eine gute Wahl.
   *[no] { $cell } ist nicht so gut.
}
practice-named-hit = { $ship } auf { $cell }
practice-named-hits = { $ships } Bisher getroffen: { $hits }.
practice-shown = { $cell } ist eine gute Wahl.
practice-not-open = { $is_aimed ->
    [yes] { $cell } gehört schon zur Salve; wähle ein anderes Feld
   *[no] was auf { $cell } ist, weißt du schon; wähle ein anderes Feld
}
practice-no-room = dort hat das Schiff keinen Platz; wähle ein anderes Feld
practice-lesson-done = Lektion geschafft! { $advice }
practice-all-done = Das war die letzte Aufgabe.
practice-off-board = das Feld liegt nicht auf dem Spielfeld
practice-no-such-exercise = diese Lektion oder Übung gibt es nicht
practice-unreadable = die Liste der Lektionen und Übungen ist beschädigt oder stammt aus einer neueren Version

terminal-practice-command = Zum Üben: battleship practice { $topic }
terminal-practice-prompt = Eine Zahl von 1 bis { $last } oder ende:
terminal-practice-no-such-choice = Gib eine Zahl von 1 bis { $last } oder „ende“ ein.
terminal-practice-cell-prompt = { $is_answered ->
    [yes] Weiter mit Enter, oder ein anderes Feld, zurück, ende:
   *[no] Ein Feld, oder lösung, weiter, zurück, ende:
}
terminal-practice-help = Gib ein Feld ein. „lösung“ zeigt die Antwort, „schüsse“ beschreibt das Spielfeld, „weiter“ geht weiter, und „zurück“ hört hier auf.
terminal-practice-question = Dein Feld:
terminal-practice-cursor = Enter wählt { $cell }
terminal-practice-answered = weiter mit Enter
terminal-practice-unsaved = Das ließ sich nicht speichern: { $cause }
terminal-practice-no-lesson = zu { $name } gibt es keine Lektion; lass --lesson weg
terminal-practice-no-difficulty = zu { $name } gibt es keine Übungen; lass --difficulty weg
terminal-practice-no-mistakes = aus deinen Spielen gibt es gerade keine Fehler zum Üben; spiel eine Runde oder nenne ein Thema

## The review and practice on the page

review-working = Jeder Schuss wird geprüft…
review-stop = Stopp
review-fleet = Die Flotte
review-board = Das Spielfeld vor dem Schuss
review-slider = Schuss
review-back = Schuss davor
review-next = Nächster Schuss
review-next-mistake = Nächster Fehler
review-odds = Chancen zeigen
review-chart-label = { $title }, vom ersten bis zum letzten Schuss
review-try-again = Noch einmal
review-practise = Üben
review-details = Alle Schüsse und die Zahlen
review-summary = Zu den Schlüsselmomenten
practice-board = Die Stellung
practice-show = Lösung
practice-next = Weiter
practice-finish = Fertig
practice-leave = Zurück zur Analyse
practice-difficulty-choice = Wie schwer
practice-back = Zurück zu „Lernen“
practice-on-to-drills = Zu den Übungen
practice-no-mistakes = Gerade gibt es nichts zu üben. Spiel eine Runde, dann landen deine größten Fehler hier.

## The review at the console

terminal-review-unfinished = das Spiel ist nicht zu Ende, und eine Analyse würde die Schiffe verraten; spiel mit `battleship resume` weiter
terminal-review-progress = Analyse: { $done } fertig. Strg-C bricht ab.
terminal-review-moment-prompt = Enter für Moment { $next }, oder nochmal, zahlen, ende, hilfe:
terminal-review-figures-prompt = Enter für die Zahlen, oder nochmal, ende, hilfe:
terminal-review-prompt = Enter für Schuss { $next } von { $last }, oder fehler, nochmal, ende, hilfe:
terminal-review-last-prompt = Enter zum Beenden, oder zurück, nochmal, wechseln, hilfe:
terminal-review-commands =
    Enter          geht weiter: Schlüsselmomente, Zahlen, dann jeder Schuss
    zurück         geht einen Schritt zurück
    eine Zahl      springt zu diesem Schuss
    fehler         springt zum nächsten Schuss, der nicht gut war
    chancen        zeichnet die Chancen vor diesem Schuss
    nochmal        lässt dich neu wählen, ab diesem Fehler
    fazit          sagt noch einmal, wie das Spiel lief
    zahlen         rechnet das Ergebnis vor
    wechseln       analysiert die andere Seite
    spielfeld aus  zeichnet weder Spielfelder noch Kurve, bis „spielfeld an“
    ende           beendet die Analyse
terminal-review-no-such-shot = Gib die Nummer eines Schusses ein (bis { $last }), oder „hilfe“.
terminal-review-no-later-mistake = Danach kommen nur noch gute Schüsse.
terminal-review-winning = Die Siegchance war vor Schuss { $best } am höchsten ({ $high }) und vor Schuss { $worst } am niedrigsten ({ $low }).
terminal-review-graph-grade = Note
terminal-review-graph-shot = Nr.
terminal-review-graph-key = { $has_curve ->
    [yes] * ist die Siegchance, x ein Treffer und o Wasser;
   *[no] x ist ein Treffer und o Wasser;
}
    i ist eine Ungenauigkeit, m ein Fehler und B ein Patzer.
terminal-review-no-tries = Es gibt keinen Fehler für einen neuen Versuch.

## The review on the full screen

terminal-review-title = Analyse · { $game }
terminal-review-not-over = Das Spiel ist nicht zu Ende, darum gibt es noch keine Analyse.
terminal-review-working = Jeder Schuss wird geprüft: { $done } fertig. Esc bricht ab.
terminal-review-share = Nach dem Beenden steht ein Text zum Teilen im Terminal.
terminal-review-shot = { $who ->
    [you] Dein Schuss { $number } von { $count }
   *[other] { $name }: Schuss { $number } von { $count }
}
terminal-review-result = { $aim }: { $result }. { $verdict }
terminal-review-onward = { $has_moments ->
    [yes] → zeigt jeden Moment auf dem Spielfeld, dann die Zahlen und alle Schüsse.
   *[no] → zeigt die Zahlen und dann alle Schüsse.
}
terminal-review-key-step = Zug
terminal-review-key-mistake = Fehler
terminal-review-key-try = nochmal
terminal-review-key-practise = üben
terminal-review-key-odds = Chancen
terminal-review-key-ships = Schiffe
terminal-review-key-other = wechseln

## A record that is refused

record-other-kind = das ist kein Spielstand von Schiffe versenken
record-newer = der Spielstand hat die Formatversion { $version }, dieses Programm liest nur bis { $newest }; nimm ein neueres battleship
record-several = die Datei enthält mehrere Spiele; importiere sie, um weiterzuspielen
record-damaged = der Spielstand ist beschädigt: { $cause }
record-damaged-fleet = der Spielstand ist bei Flotte { $number } beschädigt: { $cause }
record-damaged-move = der Spielstand ist bei Zug { $number } beschädigt: { $cause }
record-damaged-fleets = der Spielstand ist beschädigt: Er hat zu viele oder zu wenige Flotten
record-damaged-you = der Spielstand ist beschädigt: Wer du warst, steht nur in einem beendeten Spiel zwischen zwei Personen

## The daily game

daily-unreadable = gib ein Datum als Jahr, Monat und Tag an, etwa 2026-12-25
daily-not-yet = die Flotte vom { $day } ist noch nicht ausgelaufen
daily-late = Dieser Tag ist vorbei, darum zählt das Spiel nicht für deine Serie.
terminal-daily-streak = { $count ->
    [0] Eine Serie zählt, an wie vielen Tagen in Folge du die Tagesflotte versenkst.
    [one] Serie: { $count } Tag.
   *[other] Serie: { $count } Tage.
}
terminal-daily-streak-and-best = { $best ->
    [one] { $streak } Dein Rekord: { $best } Tag.
   *[other] { $streak } Dein Rekord: { $best } Tage.
}
terminal-daily-share = Zum Teilen:

## Its screen

daily-invitation = { $next ->
    [1] Heute jagen alle dieselbe Flotte. Versenke sie mit möglichst wenigen Schüssen.
   *[other] Versenke die Flotte von heute, dann sind es { $next } Tage in Folge.
}
daily-finish-yesterday = Bring das Spiel von gestern zu Ende, dann zählt es noch für deine Serie.
daily-so-far = { $count ->
    [one] Bisher { $count } Schuss. Die Flotte schwimmt noch.
   *[other] Bisher { $count } Schüsse. Die Flotte schwimmt noch.
}
daily-won = { $count ->
    [one] Du hast die Flotte mit { $count } Schuss versenkt!
   *[other] Du hast die Flotte mit { $count } Schüssen versenkt!
}
daily-given-up = Die Flotte ist entkommen. Morgen kommt eine neue.
daily-still-counts = Du hast dieses Spiel am Tag selbst begonnen, darum zählt ein Sieg noch für deine Serie.
daily-go-on = Weiter
daily-play-today = Tagesspiel starten
daily-figure-streak = Serie
daily-figure-best = Rekord
daily-figure-next = Nächstes Spiel

## Its calendar

daily-calendar = Kalender
daily-month-before = Voriger Monat
daily-month-after = Nächster Monat
daily-month-won = { $count ->
    [0] Wähle einen Tag zum Spielen
    [one] { $count } Flotte versenkt
   *[other] { $count } Flotten versenkt
}
daily-mark = { $result ->
   *[won] Am Tag selbst versenkt
    [won-late] Später versenkt
    [begun] Nicht beendet
    [given-up] Aufgegeben
}
daily-key-note = Die kleine Zahl zeigt deine Schüsse. Für die Serie zählt eine Flotte nur, wenn du sie am Tag selbst versenkst.
daily-day = { $result ->
    [won] { $count ->
        [one] { $day }: am Tag selbst versenkt, mit { $count } Schuss
       *[other] { $day }: am Tag selbst versenkt, mit { $count } Schüssen
    }
    [won-late] { $count ->
        [one] { $day }: später versenkt, mit { $count } Schuss
       *[other] { $day }: später versenkt, mit { $count } Schüssen
    }
    [begun] { $day }: nicht beendet
    [given-up] { $day }: aufgegeben
    [to-come] { $day }: kommt noch
   *[none] { $day }: nicht gespielt
}

## In a game, and after it

daily-other-day = Tagesspiel: { $day }
daily-streak = { $result ->
    [won] { $count ->
        [one] Serie: { $count } Tag
       *[other] Serie: { $count } Tage
    }
    [won-late] Nachgeholt
   *[given-up] Keine Serie
}
daily-best = { $count ->
    [one] Rekord: { $count } Tag
   *[other] Rekord: { $count } Tage
}
daily-not-counted = Zählt nicht zur Serie
daily-result = Dein Ergebnis
daily-share-title = Schiffe versenken, Tagesspiel { $day }
daily-share-shots = { $solved ->
   *[yes] { $count ->
        [one] { $count } Schuss
       *[other] { $count } Schüsse
    }
    [no] { $count ->
        [one] nach { $count } Schuss aufgegeben
       *[other] nach { $count } Schüssen aufgegeben
    }
}
daily-share-accuracy = { $accuracy } Genauigkeit
daily-share-hints = mit Tipps
daily-share-streak = { $count ->
    [one] Serie: { $count } Tag
   *[other] Serie: { $count } Tage
}

## A game's title. Browsers store these keys, so they must stay.

history-against = { $rules } gegen { $opponent }
history-between = { $rules }: { $first } gegen { $second }
history-daily = Tagesspiel vom { $day } ({ $rules })
history-opponent = { $name ->
    [random] Zufall
    [easy] Leicht
   *[normal] Normal
    [hard] Schwer
    [expert] Experte
    [matched] Ebenbürtig
    [human] zu zweit
    [program] Programm
    [daily] Tagesspiel
}
import-seat-title = Ein Spiel von einem anderen Gerät

## How a game ended

history-outcome = { $result ->
    [won] gewonnen
    [lost] verloren
    [drawn] unentschieden
    [decided] Sieg für { $winner-acc }
   *[unfinished] offen
}
history-points = { $outcome }, { $own } zu { $other }
history-won-in = { $count ->
    [one] Sieg mit { $count } Schuss
   *[other] Sieg mit { $count } Schüssen
}
history-conceded = { $result ->
    [won] { $how ->
       *[resignation] Sieg durch Aufgabe
        [forfeit] Sieg durch Disqualifikation
        [time] Sieg durch Zeitablauf
        [abandonment] Sieg durch Spielabbruch
    }
    [lost] { $how ->
       *[resignation] verloren durch Aufgabe
        [forfeit] verloren durch Disqualifikation
        [time] verloren durch Zeitablauf
        [abandonment] verloren durch Spielabbruch
    }
   *[decided] { $how ->
       *[resignation] Sieg für { $winner-acc } durch Aufgabe
        [forfeit] Sieg für { $winner-acc } durch Disqualifikation
        [time] Sieg für { $winner-acc } durch Zeitablauf
        [abandonment] Sieg für { $winner-acc } durch Spielabbruch
    }
}
history-with-hints = { $result }, mit Tipps

## The history

history-title = Verlauf
history-empty = Noch keine Spiele
history-empty-advice = Jedes Spiel, das du zu Ende spielst, landet hier, mit einer Analyse aller Schüsse.
history-play = Jetzt spielen
history-finished = { $count ->
    [one] { $count } beendetes Spiel
   *[other] { $count } beendete Spiele
}
history-stats-about = Deine Siege, deine besten Spiele und wo du deine Schiffe versteckst.
history-others = Andere Spiele
history-more = Mehr zeigen
history-no-such-game = Spiel nicht gefunden
history-no-such-game-advice = Es steht nicht im Verlauf deiner Spiele in diesem Browser.
history-unreadable = Ein Spiel, das sich nicht öffnen lässt
history-unreadable-advice = Es ist beschädigt oder stammt aus einer neueren Version. Im Menü kannst du es trotzdem als Datei speichern.
history-no-storage = der Speicher dieses Browsers lässt sich gerade nicht nutzen
history-go-on = Fortsetzen
history-delete = Löschen
history-delete-question = { $streak ->
    [yes] Dieses Spiel für immer löschen? Sein Tag zählt dann nicht mehr für deine Serie.
   *[no] Dieses Spiel für immer löschen?
}

backup-title = Sicherung
backup-save = Sichere deine Spiele
backup-save-about = Deine Spiele liegen nur in diesem Browser. Speichere sie alle in einer Datei, zusammen mit deiner Serie.
backup-download = Alle speichern
backup-load = Spiele hierher holen
backup-load-about = Wähle eine Datei von einem anderen Gerät. Die Spiele, die schon hier sind, bleiben.
backup-import = Importieren
backup-reading = Wird gelesen…
backup-see = Zu deinen Spielen

terminal-history-reading = Deine Spiele werden gelesen…
terminal-history-empty = Noch keine Spiele. Jedes deiner Spiele landet hier.
terminal-history-began = Beginn
terminal-history-rules = Regeln
terminal-history-opponent = Gegner
terminal-history-result = Ergebnis
terminal-history-shots = Schüsse
terminal-history-hints = Tipps
terminal-history-damaged = beschädigt
terminal-history-place = { $number } von { $count }
terminal-history-key-review = Analyse
terminal-history-key-resume = fortsetzen
terminal-history-key-why = warum?
terminal-history-cannot-resume = Das Spiel kann nicht weitergehen
terminal-history-cannot-review = Das Spiel lässt sich nicht analysieren
terminal-history-none-finished = es gibt kein beendetes Spiel zum Analysieren; spiel eins oder gib einen Spielstand an

## Stats

stats-title = Statistik
stats-finished = { $count ->
    [0] Noch keine Spiele. Hier zählt jedes Spiel, das du zu Ende spielst.
    [one] { $count } Spiel beendet.
   *[other] { $count } Spiele beendet.
}
stats-latest-only = Die letzten { $count } von { $total } Spielen.
stats-results = Ergebnisse
stats-latest = Letzte Spiele
stats-trend = { $kind ->
    [house] Entwicklung (Hausregeln)
   *[preset] Entwicklung ({ $rules })
}
stats-hiding = { $kind ->
    [house] { $count ->
        [one] Wo du Schiffe versteckst (Hausregeln), in % von { $count } Flotte
       *[other] Wo du Schiffe versteckst (Hausregeln), in % von { $count } Flotten
    }
   *[preset] { $count ->
        [one] Wo du Schiffe versteckst ({ $rules }), in % von { $count } Flotte
       *[other] Wo du Schiffe versteckst ({ $rules }), in % von { $count } Flotten
    }
}
stats-outcome = { $hinted ->
    [yes] { $outcome }*
   *[no] { $outcome }
}
stats-note-hints = {"*"} mit Tipps
stats-note-accuracy = Genauigkeit ist der Anteil deiner Schüsse, der nicht durch Fehler verschenkt wurde. Die Wertung ist dein Stand nach dem jeweiligen Spiel.
stats-note-unreviewed = Fehlt bei einem Spiel die Genauigkeit, kommt sie mit der Analyse dazu.
stats-won = Siege
stats-lost = Verloren
stats-shots = Schüsse
stats-hits = Treffer
stats-advice = So wirst du besser
stats-no-habit = Bisher zeigt sich keine Gewohnheit, die dich viel kostet.
stats-reviewing = { $count ->
    [one] Deine Schüsse werden bewertet: noch { $count } Spiel…
   *[other] Deine Schüsse werden bewertet: noch { $count } Spiele…
}
stats-pending = Wird berechnet
stats-not-reviewed = { $count ->
    [one] Bei der Genauigkeit fehlt { $count } Spiel, bis es analysiert ist.
   *[other] Bei der Genauigkeit fehlen { $count } Spiele, bis sie analysiert sind.
}
stats-learning = Der Experte darf lernen, wo ich Schiffe verstecke und wohin ich schieße

stats-column-accuracy = Genauigkeit
stats-column-best = Rekord
stats-column-drawn = Remis
stats-column-from = Ab
stats-column-games = Spiele
stats-column-hinted = Mit Tipp
stats-column-hit-rate = Treffer
stats-column-lost = Verl.
stats-column-opponent = Gegner
stats-column-played = Spiele
stats-column-rating = Wertung
stats-column-result = Ergebnis
stats-column-rules = Regeln
stats-column-shots = Schüsse
stats-column-shots-to-win = Schüsse/Sieg
stats-column-started = Beginn
stats-column-won = Gew.

terminal-stats-none = Noch keine Spiele. Hier erscheint jedes Spiel, das du im Terminal spielst.
terminal-stats-counts = { $unfinished ->
    [0] { stats-finished }
   *[other] { $count ->
        [one] { $count } Spiel beendet, { $unfinished } noch offen.
       *[other] { $count } Spiele beendet, { $unfinished } noch offen.
    }
}
terminal-stats-skipped = { $count ->
    [one] { $count } Spielstand übersprungen, beschädigt oder aus einer neueren Version:
   *[other] { $count } Spielstände übersprungen, beschädigt oder aus einer neueren Version:
}
terminal-stats-more-skipped = und weitere: siehe --json
terminal-stats-learning = { $learning ->
    [yes] Der Experte lernt aus deinen Spielen. Ausschalten: stats --learning off
   *[no] Der Experte lernt nicht aus deinen Spielen. Einschalten: stats --learning on
}

## Stats on the full screen

terminal-stats-empty = Noch keine beendeten Spiele.
terminal-stats-learns = { $learning ->
    [yes] Der Experte lernt deine Verstecke und Ziele.
   *[no] Der Experte lernt nicht aus deinen Spielen.
}
terminal-stats-key-learning = { $learning ->
    [yes] Lernen aus
   *[no] Lernen an
}
terminal-stats-not-stored = Die Einstellung lässt sich nicht speichern
terminal-stats-damaged = { $count ->
    [one] { $count } beschädigter Spielstand übersprungen.
   *[other] { $count } beschädigte Spielstände übersprungen.
}
terminal-stats-games = Spiele
terminal-stats-won = gew.
terminal-stats-lost = verl.
terminal-stats-drawn = remis
terminal-stats-mean = Mittel
terminal-stats-best = Rekord
terminal-stats-hiding = { $count ->
    [one] Verstecke von { $count } Flotte
   *[other] Verstecke von { $count } Flotten
}

## Export and import

export-seats = { $count ->
    [one] Die Datei enthält deinen Platz in { $count } Spiel auf einem Server. Gib sie nicht weiter: Wer sie hat, kann für dich spielen.
   *[other] Die Datei enthält deine Plätze in { $count } Spielen auf einem Server. Gib sie nicht weiter: Wer sie hat, kann für dich spielen.
}
export-left-out = { $count ->
    [one] { $count } Spiel ist gerade nicht lesbar und fehlt in der Datei.
   *[other] { $count } Spiele sind gerade nicht lesbar und fehlen in der Datei.
}
import-added = { $count ->
    [one] { $count } Spiel hinzugefügt.
   *[other] { $count } Spiele hinzugefügt.
}
import-resumed = { $count ->
    [one] { $count } offenes Spiel wartet unter „Fortsetzen“.
   *[other] { $count } offene Spiele warten unter „Fortsetzen“.
}
import-known = { $count ->
    [one] { $count } Spiel war schon hier.
   *[other] { $count } Spiele waren schon hier.
}
import-practice = Deine Lektionen und Übungen sind übernommen.
import-empty = { $file } enthält keine Spiele.
import-elsewhere = Ein Spiel auf { $server } fortsetzen
import-fault = { $line ->
    [0] { $file }: { $cause }
   *[other] { $file }, Zeile { $line }: { $cause }
}
import-more-faults = { $count ->
    [one] und { $count } weitere Zeile
   *[other] und { $count } weitere Zeilen
}
import-file-too-large = eine Datei darf höchstens { $limit } MB groß sein
import-record-too-large = ein Spiel darf höchstens { $limit } KiB groß sein
import-other-kind = das ist keine Datei mit Spielen von Schiffe versenken
import-damaged = dieses Spiel ist beschädigt und nicht lesbar
import-newer = dieses Spiel stammt aus einer neueren Version von Schiffe versenken
import-seat-unreadable = dieser Platz ist beschädigt oder stammt aus einer neueren Version

terminal-export-exists = { $file } existiert schon und bleibt unverändert; wähle einen anderen Namen
terminal-export-done = { $count ->
    [one] { $count } Spiel in { $file } gespeichert.
   *[other] { $count } Spiele in { $file } gespeichert.
}
terminal-export-left-out = Ausgelassen, weil beschädigt oder aus einer neueren Version: { $file }
terminal-import-unfinished = { $count ->
    [one] { $count } offenes Spiel kannst du fortsetzen, mit battleship resume oder unter „Verlauf“.
   *[other] { $count } offene Spiele kannst du fortsetzen, mit battleship resume oder unter „Verlauf“.
}
terminal-import-seat = Ein Spiel auf einem Server kannst du fortsetzen: battleship join { $link }
terminal-import-latest = { $file } enthält mehrere Spiele; dies ist das neueste beendete. So holst du alle hierher: battleship import { $file }
terminal-import-none-finished = { $file } enthält kein beendetes Spiel. So kannst du die Spiele fortsetzen: battleship import { $file }

## The data folder

terminal-archive-not-saved-over = { $file } bleibt unverändert; speichere das Spiel unter einem anderen Namen
terminal-archive-behind = die letzten Züge lassen sich noch nicht speichern ({ $cause })
terminal-archive-in-use = dieses Spiel läuft in einem anderen Fenster; beende es zuerst dort
terminal-archive-not-a-file = das ist keine Datei, die einen Spielstand aufnehmen kann
terminal-archive-changed = ein anderes Programm hat in diese Datei geschrieben
terminal-archive-read-only = die Datei ist schreibgeschützt

## Safari

safari-offer = Schon in Safari gespielt? Deine Spiele sind noch dort.
safari-offer-link = Hierher holen
safari-warning = Safari löscht deine Spiele, wenn du eine Woche wegbleibst. So verhinderst du das: Drücke unter „{ backup-title }“ auf „{ backup-download }“, leg diese Seite auf den Home-Bildschirm oder ins Dock und importiere dort die Datei.
safari-title = Hol deine Spiele aus Safari
safari-steps = Öffne diesen Link in Safari und drücke „{ backup-download }“. Komm dann zurück, drücke „{ backup-import }“ und wähle die Datei. Sie enthält deine Spiele, ob beendet oder nicht, und deine Serie.
safari-link = Link zum Öffnen in Safari
safari-paste = { $server ->
    [yes] Für eine Einladung oder Hausregeln kopiere den Link in Safari und füge ihn hier ein.
   *[no] Für Hausregeln kopiere ihren Link in Safari und füge ihn hier ein.
}
safari-pasted = Ein Link aus Safari
safari-open = Öffnen
safari-other-link = Das ist kein Link zu dieser Seite. Er muss mit { $origin } beginnen.

## Any file

at-line = Zeile { $line }: { $cause }
terminal-in-file = { $file }: { $cause }
terminal-in-file-at-line = { $file }, Zeile { $line }: { $cause }
terminal-file-too-large = das ist zu groß zum Lesen; die Grenze liegt bei 1 MiB
terminal-file-not-text = das ist kein Text, oder UTF-16 ohne Byte-Order-Mark; speichere es als reinen Text oder CSV, in UTF-8
terminal-file-is-folder = das ist ein Ordner, keine Datei
terminal-file-missing = diese Datei gibt es nicht
terminal-file-forbidden = du darfst diese Datei nicht lesen
terminal-line-too-long = eine Zeile ist zu lang zum Lesen; die Grenze liegt bei 64 KiB
terminal-standard-input = Standardeingabe
terminal-error = {"Fehler: "}

## Presets

terminal-no-such-rules = es gibt keine Variante und keine Datei namens „{ $name }“; { $hint }
terminal-no-such-preset = es gibt keine Variante namens „{ $name }“; { $hint }
terminal-nearest-preset = meinst du { $preset }?
terminal-all-presets = die Varianten heißen { $presets }
terminal-presets-play = Eine spielen:     battleship play --rules NAME
terminal-presets-copy = Eigene erstellen: battleship rules NAME > house.toml

## Rules files

rules-file-toml = `{ $text }` ist keine gültige Regel ({ $cause })
rules-file-unreadable = diese Regeln sind nicht lesbar ({ $cause })
rules-file-out-of-range = { $key } ist { $value }; nimm { $least } bis { $most }
rules-file-shared-salvo = salvo zählt deine eigenen Schiffe, aber auf einem gemeinsamen Spielfeld hast du keine; setze salvo = false oder boards = "own"
rules-file-volley-and-salvo = volley legt die Schüsse pro Zug fest, aber salvo zählt sie nach deinen übrigen Schiffen; entferne volley oder setze salvo = false
rules-file-sinkings-given-away = { $key ->
    [salvo] announce = "none" verschweigt, wenn ein Schiff sinkt, aber die Größe der Salve würde es verraten; setze announce = "sunk" oder salvo = false
    [boards] announce = "none" verschweigt, wenn ein Schiff sinkt, aber die Punkte auf dem gemeinsamen Spielfeld würden es verraten; setze announce = "sunk" oder boards = "own"
   *[show_wrecks] announce = "none" verschweigt, wenn ein Schiff sinkt, aber ein aufgedecktes Wrack würde es verraten; setze announce = "sunk" oder show_wrecks = false
}
rules-file-wreck-symbol = ein aufgedecktes Wrack wird als # gezeichnet, darum darf kein Schiff dieses Zeichen haben
rules-file-crowded = für die Flotte ist es zu eng: { $proved ->
    [yes] Sie passt nicht auf { $width }x{ $height } Felder
   *[no] Auf { $width }x{ $height } Feldern wurde keine Aufstellung gefunden
}; { $touching ->
    [yes] nimm ein größeres Spielfeld oder weniger Schiffe
   *[no] nimm ein größeres Spielfeld oder weniger Schiffe, oder setze touching = true
}
rules-file-no-ships = es gibt keine Schiffe; ergänze einen Eintrag [[ships]] mit name und size
rules-file-too-many-ships = es sind mehr als { $most } Schiffe; verringere einen Wert von count
rules-file-size = „{ $ship }“ passt mit Größe { $size } nicht auf dieses Spielfeld; nimm 1 bis { $most }
rules-file-no-size = „{ $ship }“ braucht eine Größe (size) von 1 bis { $most } oder eine Form (shape)
rules-file-count = „{ $ship }“ hat count = { $count }; nimm 1 oder mehr
rules-file-two-sizes = „{ $ship }“ hat zwei Größen, { $first } und { $second }; benenne ein Schiff um
rules-file-name-unprintable = der Name „{ $name }“ enthält ein Steuerzeichen; entferne es
rules-file-name-separator = der Name „{ $name }“ enthält `,`, `:` oder `=`; entferne das Zeichen
rules-file-name-empty = der Name „{ $name }“ hat keine Buchstaben; gib ihm welche
rules-file-name-long = der Name „{ $name }“ ist zu lang; nimm höchstens { $most } Zeichen
rules-file-bad-symbol = mit „{ $symbol }“ lässt sich kein Schiff zeichnen; nimm ein einzelnes schmales Zeichen, aber keins von { $marks }
rules-file-symbol-taken = „{ $symbol }“ steht schon für „{ $ship }“; wähle ein anderes Zeichen
rules-file-two-symbols = „{ $ship }“ hat zwei Zeichen, „{ $first }“ und „{ $second }“; behalte eins
rules-file-shape-empty = die Form von „{ $name }“ hat keine Felder; zeichne jedes als #
rules-file-shape-stray = die Form von „{ $name }“ enthält „{ $stray }“; zeichne ein Feld als # und eine Lücke als .
rules-file-shape-in-pieces = die Form von „{ $name }“ hängt nicht zusammen; verbinde ihre Felder an den Seiten
rules-file-shape-large = die Form von „{ $name }“ hat mehr als { $most } Felder; mach sie kleiner
rules-file-shape-wide = die Form von „{ $ship }“ passt nicht auf dieses Spielfeld, egal wie man sie dreht
rules-file-size-and-shape = „{ $ship }“ hat size = { $size }, aber die Form hat die Größe { $cells }; entferne size
rules-file-too-many-shapes = mehr als { $most } Schiffsarten sind nicht gerade; nimm count für gleiche Schiffe
rules-file-unlike-namesakes = zwei Schiffe namens „{ $ship }“ unterscheiden sich in Form oder Punkten; benenne eins um
rules-file-points-on-own-boards = Punkte zählen nur auf einem gemeinsamen Spielfeld; entferne points oder setze boards = "shared"
rules-file-island-off-board = die Insel bei { $text } liegt nicht auf dem Spielfeld; { $range }
rules-file-island-unreadable = die Insel „{ $text }“ ist kein einzelnes Feld; schreib jedes Feld für sich, als { $form }, etwa "{ $example }"
rules-file-too-many-islands = die Inseln haben mehr als { $most } Felder; entferne ein paar
rules-file-island-symbol = eine Insel wird als ^ gezeichnet, darum darf kein Schiff dieses Zeichen haben
rules-file-crowded-by-islands = { $proved ->
    [yes] die Flotte passt nicht zwischen die Inseln
   *[no] zwischen den Inseln wurde keine Aufstellung für die Flotte gefunden
}; { $touching ->
    [yes] nimm weniger Inseln oder Schiffe, oder ein größeres Spielfeld
   *[no] nimm weniger Inseln oder Schiffe, oder setze touching = true
}
rules-file-too-many-weapons = es sind mehr als { $most } Waffen; nimm count für gleiche Waffen
rules-file-weapon-twice = zwei Waffen heißen „{ $weapon }“; benenne eine um oder nimm count
rules-file-weapon-like-a-cell = eine Waffe namens „{ $weapon }“ könnte man für ein Feld halten; benenne sie um
rules-file-shape-or-runs = „{ $weapon }“ braucht eine Form (shape) oder runs = true, aber nicht beides
rules-file-weak-weapon = { $volley ->
    [1] „{ $weapon }“ deckt nur ein Feld ab, wie jeder andere Schuss; mach die Form größer
   *[other] „{ $weapon }“ deckt nicht mehr Felder ab als eine Salve aus { $volley } Schüssen; mach die Form größer
}
rules-file-no-open-edge = „{ $weapon }“ startet am Rand, aber alle Ränder sind voller Inseln
rules-file-charge-alone = charge ist die Wartezeit für Waffen, aber es gibt keine; ergänze einen Eintrag [[weapons]] oder entferne charge

## A board that is drawn in a file

drawing-second = hier beginnt eine zweite Zeichnung; behalte nur ein Spielfeld
drawing-columns-backward = die Spalten sind rückwärts beschriftet; zeichne die erste Spalte links
drawing-rows-backward = die Zeilen sind rückwärts beschriftet; zeichne die erste Zeile oben
drawing-row-labels = die Beschriftung der Zeilen muss von oben an um je eins steigen
drawing-height = { $found ->
    [one] die Zeichnung hat { $found } Zeile, das Spielfeld aber { $height }
   *[other] die Zeichnung hat { $found } Zeilen, das Spielfeld aber { $height }
}; { $blanks ->
    [yes] beschrifte die Zeilen oder schreib . in die leeren Felder
   *[no] zeichne jede Zeile einmal, mit . für ein leeres Feld
}
drawing-no-island = diese Zeichnung hat bei { $cell } eine Insel, aber nach den Regeln ist dort keine
drawing-width = { $found ->
    [one] diese Zeile der Zeichnung hat { $found } Feld, das Spielfeld aber { $width }
   *[other] diese Zeile der Zeichnung hat { $found } Felder, das Spielfeld aber { $width }
}

## Fleet files

fleet-file-form = schreib Name, Startfeld und Richtung eines Schiffs, etwa „{ $ship } 0 1 H“ oder „{ $ship },{ $cell },H“
fleet-file-form-under-header = nenne Name, Startfeld (ganze Zahlen ab 0, oder wie { $cell }) und Richtung (H oder V) eines Schiffs, in der Reihenfolge der Kopfzeile in Zeile { $line }
fleet-file-not-a-fleet = das sieht nicht nach einer Flottendatei aus; { $form }
fleet-file-empty = darin stehen keine Schiffe; { $form }
fleet-file-unreadable = „{ $text }“ ist nicht lesbar; { $form }, oder beginne eine Überschrift mit #
fleet-file-header-in-comment = dieser Kommentar nennt die Zeile zuerst, aber ein Kommentar ist keine Kopfzeile; entferne das #, damit er gilt, oder lösche ihn, wenn die Spalte zuerst kommt
fleet-file-unclear-header = in der Kopfzeile „{ $header }“ ist unklar, was Spalte und was Zeile ist; nenne sie x und y
fleet-file-which-numbers = es ist unklar, welche Zahlen in „{ $text }“ das Feld sind; ergänze eine Kopfzeile wie size,x,y,direction
fleet-file-columns-differ = { $what ->
    [ship] zwei Spalten nennen verschiedene Schiffe; behalte eine
    [direction] zwei Spalten nennen verschiedene Richtungen; behalte eine
   *[cell] zwei Spalten nennen verschiedene Felder (Zahlen zählen ab 0); behalte eine
}
fleet-file-other-alphabet = { $notation ->
    [cyrillic] „{ $letter }“ ist ein lateinischer Buchstabe, aber die Koordinaten sind kyrillisch
   *[other] „{ $letter }“ ist ein kyrillischer Buchstabe und geht nur mit kyrillischen Koordinaten (--coords cyrillic)
}
fleet-file-unnamed-ship = Schiff
    .nom = das Schiff
    .start = Das Schiff
    .acc = das Schiff
    .gen = des Schiffs
    .noun = Schiff
    .your = dein Schiff
fleet-file-foreign-ship = { $ship-nom } gehört nicht zu dieser Flotte; die Schiffe heißen { $ships }
fleet-file-no-name-or-size = dieses Schiff hat weder Name noch Größe; ergänze eins von beiden
fleet-file-wrong-size = { $ship-nom } hat nach diesen Regeln die Länge { $size }, nicht { $given }; korrigiere die Größe
fleet-file-no-such-size = { $taken ->
    [yes] die Flotte hat kein weiteres Schiff der Größe { $given }; ihre Größen sind { $sizes }
   *[no] die Flotte hat kein Schiff der Größe { $given }; ihre Größen sind { $sizes }
}
fleet-file-cells-and-size = { $cells ->
    [one] { $ship-nom } belegt { $cells } Feld, nicht { $given }; korrigiere die Größe
   *[other] { $ship-nom } belegt { $cells } Felder, nicht { $given }; korrigiere die Größe
}
fleet-file-no-direction = { $ship-nom } hat keine Richtung; ergänze H (waagerecht) oder V (senkrecht)
fleet-file-bad-direction = { $cyrillic ->
    [yes] „{ $word }“ ist keine Richtung; nimm H (nach rechts), V (nach unten), HL (nach links) oder VU (nach oben), in lateinischen Buchstaben
   *[no] „{ $word }“ ist keine Richtung; nimm H (nach rechts), V (nach unten), HL (nach links) oder VU (nach oben)
}
fleet-file-no-turn = die Lage { $ship-gen } fehlt; ergänze eine von { $turns }
fleet-file-bad-turn = { $ship-nom } ist nicht gerade, darum beschreibt „{ $word }“ seine Lage nicht; nimm eine von { $turns }
fleet-file-no-ends = { $ship-nom } ist nicht gerade, darum reichen zwei Enden nicht; nenne alle seine Felder, oder das erste und eine dieser Lagen: { $turns }
fleet-file-wrong-shape = { fleet-wrong-shape }: { $size } Felder wie { $shape }, beliebig gedreht; nenne jedes Feld einmal
fleet-file-no-such-shape = { $taken ->
    [yes] die Flotte hat kein weiteres Schiff dieser Form
   *[no] die Flotte hat kein Schiff dieser Form
}
fleet-file-size-fits-two = der Größe nach könnte das { $ship-nom } oder { $other-nom } sein; ergänze den Namen
fleet-file-on-island = { fleet-on-island }; verschiebe das Schiff
fleet-file-wrong-end = das Ende { $ship-gen } passt nicht zu Startfeld, Richtung und Größe; korrigiere eins davon
fleet-file-bent = die Felder { $ship-gen } bilden keine gerade Linie; nenne beide Enden oder jedes Feld einmal
fleet-file-crosswise = { $straight ->
   *[yes] die Felder { $ship-gen } liegen quer zu seiner Richtung; korrigiere eins von beiden
    [no] die Felder { $ship-gen } sind anders gedreht, als seine Zeile sagt; korrigiere eins von beiden
}
fleet-file-counting = { $notation ->
    [row-letters] der Buchstabe ist die Zeile, und Spalten zählen ab 1, das heißt, { $range }
    [row-col] die Zeile kommt zuerst, und Spalten und Zeilen zählen ab 0, das heißt, { $range }
    [xy] die Spalte kommt zuerst, und Spalten und Zeilen zählen ab 0, das heißt, { $range }
   *[letters] der Buchstabe ist die Spalte, und Zeilen zählen ab 1, das heißt, { $range }
}
fleet-file-runs-off = { $ship-nom } hat die Länge { $size } und ragt von { $cell } aus über den Rand; { $counting }
fleet-file-partly-off = ein Teil { $ship-gen } ragt über den Rand, wenn sein erstes Feld, ganz links in der obersten Zeile, { $cell } ist; { $counting }
fleet-file-starts-off = { $ship-nom } beginnt außerhalb des Spielfelds; { $counting }
fleet-file-starts-off-at = { $ship-nom } beginnt außerhalb des Spielfelds, bei { $cell }; { $counting }
fleet-file-off-board = { $ship-nom } liegt außerhalb des Spielfelds; { $counting }
fleet-file-off-board-at = { $ship-nom } liegt bei { $cell } außerhalb des Spielfelds; { $counting }
fleet-file-overlap = { fleet-overlap }; verschiebe eins der Schiffe
fleet-file-touch = { fleet-touch }; verschiebe eins der beiden
fleet-file-ship-too-many = { $cause }; entferne diese Zeile
fleet-file-cell-twice = dieses Feld steht auch in Zeile { $earlier }; entferne eins von beiden
fleet-file-at-cell = bei { $cell }: { $cause }
fleet-file-two-cuts = die Schiffe bei { $cell } berühren sich, und es ist unklar, wo eins endet; gib jedem ein eigenes Zeichen oder eine eigene Zeile
fleet-file-uncut = { $shapes ->
    [yes] die Schiffe bei { $cell } haben nicht die Formen der Schiffe dieser Flotte; korrigiere sie
   *[no] { $touching ->
        [yes] die Schiffe bei { $cell } lassen sich nicht in die geraden Schiffe dieser Flotte zerlegen; korrigiere sie
       *[no] die Schiffe bei { $cell } gehen über Eck oder berühren sich, und beides ist nicht erlaubt; korrigiere sie
    }
}
fleet-file-ships = { $count ->
    [1] { $ship }
   *[other] { $ship } ({ $count })
}
fleet-file-not-listed = { fleet-missing }; ergänze für jedes Schiff eine Zeile
fleet-file-not-drawn = { fleet-missing }; zeichne alle Schiffe
fleet-file-drawing-differs = diese Zeichnung zeigt eine andere Flotte als die Liste; behalte eine von beiden
fleet-file-drawing-beside-list = hier beginnt eine Zeichnung, obwohl es eine Schiffsliste gibt; behalte eine von beiden
fleet-file-key-differs = eine Legende kann { $ship-acc } nicht benennen; zeichne dieses Schiff als { $symbol }
fleet-file-other-json = dieses JSON wird nicht gelesen ({ $cause }); gelesen wird nur JSON, wie `check --json` es ausgibt: { $form }
fleet-file-json-ship = Schiff { $number }: { $cause }
fleet-file-other-lettering = { $notation ->
    [row-letters] diese Flotte passt, wenn die Buchstaben die Zeilen sind (--coords row-letters)
    [cyrillic] diese Flotte passt, wenn kyrillische Buchstaben die Spalten sind (--coords cyrillic)
   *[letters] diese Flotte passt, wenn lateinische Buchstaben die Spalten sind (--coords letters)
}
fleet-file-other-preset = diese Flotte passt zu `--rules { $preset }`
fleet-file-valid = { $file } ist eine gültige Flotte ({ $rules }).
fleet-file-ship-on-cell = { $symbol }  { $ship }: Spalte { $column }, Zeile { $row }
fleet-file-ship-across = { $symbol }  { $ship }: Spalten { $column } bis { $last }, Zeile { $row }
fleet-file-ship-turned = { $symbol }  { $ship }: beginnt in Spalte { $column }, Zeile { $row }, in Lage { $orientation }
fleet-file-ship-down = { $symbol }  { $ship }: Spalte { $column }, Zeilen { $row } bis { $last }

## Rosters

terminal-roster-too-long = die Liste hat über { $most } Einträge
terminal-roster-title-twice = zwei Spalten heißen { $title }
terminal-roster-unclear = die Spalten sind unklar; beginne die Liste mit der Zeile `name,folder,command`
terminal-roster-extra-cells = hier stehen mehr Zellen, als es Spalten gibt; setze eine Zelle, die das Trennzeichen enthält, in Anführungszeichen

## Lists of shots

shots-outcome = { $outcome ->
   *[miss] Wasser
    [hit] Treffer
    [sunk] versenkt
    [repeat] doppelt
}
shots-words = { $first } { $second }
shots-two-meanings = „{ $word }“ kann { $first } oder { $second } heißen. Schreib das ganze Wort.
shots-result = { $cell } { $outcome }
shots-wreck = { $start } bis { $end } { $outcome }
shots-shaped-wreck = { $cells } { $outcome }
shots-form = Ein Ergebnis ist ein Feld und dann Wasser, Treffer oder versenkt, etwa { $example }.
shots-unknown-result = „{ $word }“ ist kein Ergebnis. { shots-form }
shots-no-result = Das Ergebnis muss Wasser, Treffer oder versenkt sein.
shots-miss-with-ship = Zu „Wasser“ gehört kein Schiff. Beginne eine Notiz mit # oder gib ihrer Spalte eine Überschrift.
shots-miss-sinks = Ein Schuss ins Wasser versenkt kein Schiff.
shots-bent-wreck = { $shapes ->
    [yes] Die Felder eines Wracks hängen an den Seiten zusammen; nenne jedes einmal, oder bei einem geraden Wrack beide Enden.
   *[no] Ein Wrack ist eine gerade Linie aus Feldern; nenne beide Enden oder jedes Feld einmal.
}
shots-wrong-shape = Diese Felder haben nicht die Form { $ship-gen }; nenne jedes Feld des Wracks einmal.
shots-no-such-shape = Die Flotte hat kein Schiff dieser Form; nenne jedes Feld des Wracks einmal.
shots-strike-alone = Schreib jedes Feld, das die Waffe erreicht hat, in eine eigene Zeile.
shots-strike-misses = Die Zahl der Fehlschüsse passt nicht zu dieser Waffe und den Schüssen davor; gib das ganze Spiel an oder jedes Feld in einer eigenen Zeile.
shots-strike-hits = Von dort kann diese Waffe diese Treffer nicht erzielt haben.
shots-no-such-weapon = In diesen Regeln gibt es keine Waffe für „{ $text }“; ergänze --rules.
shots-several-cells = Nur ein Wrack kann mehrere Felder haben; schreib jeden Schuss in eine eigene Zeile.
shots-size-without-sinking = Eine Größe gehört nur zu „versenkt“. Gib einer Spalte mit Zahlen eine Überschrift.
shots-wrong-size = { $ship-start } hat die Länge { $size }, nicht { $given }.
shots-no-such-size = Die Flotte hat kein Schiff der Größe { $given }.
shots-tick-one = Kreuze entweder Treffer oder Wasser an.
shots-tick-differs = Das Kreuz passt nicht zum Ergebnis; korrigiere eins von beiden oder nenne eine Summenspalte notes.
shots-two-cells = Zwei Spalten nennen verschiedene Felder (Zahlen zählen ab 0); behalte eine.
shots-column-differs = „{ $text }“ passt nicht zu „{ $result }“; korrigiere eins von beiden.
shots-unclear-header = In dieser Kopfzeile ist unklar, was Spalte und was Zeile ist; nenne sie column und row.
shots-x-either = Nach diesen Regeln kommt die Zeile zuerst, also könnte x beides sein; nenne sie row und column.
shots-header-in-comment = Dieser Kommentar nennt Zeilen und Spalten andersherum als die Regeln; entferne das #, damit er gilt, oder lösche ihn.
shots-number-or-comment = Das kann ein nummeriertes Ergebnis oder ein Kommentar sein; entferne das # oder setze ein Leerzeichen dahinter.
shots-too-many = Eine Liste darf höchstens { $most } Ergebnisse haben.
shots-json = Das ist JSON und wird nicht gelesen; schreib ein Ergebnis pro Zeile oder zeichne das Spielfeld.
shots-other-rules = Dieses Spiel hat andere Regeln; ergänze --rules { $preset }.
shots-another-game = Hier beginnt ein anderes Spiel; behalte nur die Schüsse eines Spiels.
shots-extra-player = { $most ->
    [1] „{ $name }“ ist eine zweite Person, an einem anderen Spielfeld; behalte nur die Schüsse einer Person.
   *[2] „{ $name }“ ist eine dritte Person; behalte nur die Schüsse eines Spiels.
}
shots-extra-player-in-column = { $most ->
    [1] „{ $name }“ in der Spalte „{ $column }“ ist eine zweite Person, an einem anderen Spielfeld; behalte nur die Schüsse einer Person.
   *[2] „{ $name }“ in der Spalte „{ $column }“ ist eine dritte Person; behalte nur die Schüsse eines Spiels.
}
shots-me-and-you = Hier schießen „me“ und „you“, auf zwei Spielfelder; behalte nur die Schüsse einer Person.
shots-which-player = Gib an, von wem dieser Schuss ist.
shots-place-titled = die Spalte „{ $title }“
shots-place-untitled = Spalte { $position }
shots-place-number = die Nummer des Schusses
shots-place-prefix = die Zahl vor dem Schuss
shots-time-goes-back = Hier springt { $place } zurück; beginne die Liste mit dem ältesten Schuss.
shots-turn-goes-back = Hier springt { $place } zurück; behalte nur die Schüsse eines Spiels, den ältesten zuerst.
shots-game-changes = Hier beginnt ein anderes Spiel, denn { $place } ändert sich; behalte nur die Schüsse eines Spiels.
shots-column-changes = Hier wechselt vielleicht das Spiel oder die Person, denn { $place } ändert sich; behalte nur die Schüsse auf ein Spielfeld oder nenne diese Spalte notes.
shots-marks = zeichne . für ein offenes Feld, o für Wasser, x für einen Treffer und # für ein Wrack
shots-key-differs = Diese Legende gibt „{ $mark }“ eine andere Bedeutung; { shots-marks }.
shots-unknown-mark = Das Zeichen „{ $mark }“ auf { $cell } in dieser Zeichnung ist unbekannt; { shots-marks }.
shots-two-open-marks = Offene Felder sind auf zwei Arten gezeichnet, eine davon heißt vielleicht Wasser; zeichne Wasser als o.
shots-more-beside-board = In dieser Zeile steht noch etwas neben dem Spielfeld; behalte ein Spielfeld und schreib Ergebnisse darunter.
shots-unreadable-labels = Diese Beschriftung ist nicht lesbar; beschrifte jede Spalte einzeln, der Reihe nach, und sonst nichts.
shots-labels-differ = { $other ->
    [none] Die Beschriftung passt nicht zu den Koordinaten ({ $range }); korrigiere oder entferne sie.
   *[other] Die Beschriftung passt nicht zu den Koordinaten ({ $range }); ergänze --coords { $other }.
}

## The advisor

chart-off-board = das Feld liegt nicht auf dem Spielfeld
chart-already-hit = das Feld wurde schon getroffen
chart-known-water = auf dem Feld ist schon sicher Wasser
chart-island = das Feld ist eine Insel
chart-none-afloat = so ein Schiff schwimmt nicht mehr
chart-stray-clue = dieses Schiff wurde dort nicht getroffen und versenkt
advice-contradiction = „{ $result }“ ist unmöglich, denn { $cause }.
advice-marked-otherwise = „{ $result }“ ist nach „{ $earlier }“ unmöglich. Zum Korrigieren schreib „ändere { $result }“.
advice-on-island = „{ $result }“ ist unmöglich, denn { $cell } ist eine Insel.
advice-repeated = „{ $result }“ wurde schon gemeldet.
advice-unmarked = Für { $cell } ist noch nichts eingetragen.
advice-never-told = Nach diesen Regeln wird nur Treffer oder Wasser angesagt, nie „versenkt“ oder ein Schiffsname.
advice-no-layout = „{ $result }“ ist unmöglich: Keine Aufstellung der Flotte passt dazu und zu den Ergebnissen davor.
advice-no-wreck = { $shapes ->
    [yes] { advice-no-layout } Nenne zuerst die anderen Treffer auf das Schiff, oder jedes Feld des Wracks.
   *[no] { advice-no-layout } Nenne zuerst die anderen Treffer auf das Schiff, oder beide Enden des Wracks.
}
advice-no-layout-of-marks = Keine Aufstellung der Flotte passt zu diesen Einträgen.
advice-stray-hit = Keine Aufstellung der Flotte passt zu diesen Einträgen; sieh dir { $cell } an.
advice-stray-wreck = { advice-stray-hit } Trag jedes Feld des Schiffs ein, das dort gesunken ist.
advice-two-sentences = { $first } { $second }
advice-best-shot = Der beste Schuss ist { $cell }, mit { $chance }.
advice-best-volley = Die beste Salve ist { $cells }.
advice-best-strike = Am besten feuerst du { $strike-acc }.
advice-best-aims = Die besten Ziele für Waffen: { $strikes }.
advice-all-sunk = Die ganze Flotte ist versenkt.
advice-beats-likeliest = Das ist um { $margin } besser als das wahrscheinlichste Feld, { $cell } mit { $chance }.
advice-exact = { $count ->
    [1] Die Chancen sind exakt: Nur eine Aufstellung passt.
   *[other] Die Chancen sind exakt: { $layouts } Aufstellungen passen.
}
advice-sampled = { $points ->
    [1] Die Chancen sind aus Stichproben geschätzt, denn alle Aufstellungen zu zählen würde zu lange dauern. Jede kann um etwa einen Prozentpunkt abweichen.
   *[other] Die Chancen sind aus Stichproben geschätzt, denn alle Aufstellungen zu zählen würde zu lange dauern. Jede kann um etwa { $points } Prozentpunkte abweichen.
}
advice-rough = Die Chancen sind nur grob geschätzt, denn schon eine einzige Aufstellung zu finden würde zu lange dauern.
advice-no-order = Die Einträge gelten ohne Reihenfolge.
advice-some-order = Manche Einträge gelten ohne Reihenfolge.
advice-unmarked-wreck = Ein Schiff ist gesunken, ohne dass es eingetragen ist. Das kann auch für jedes andere gelten.
advice-hits-float = Ein Schiff, das nicht als versenkt eingetragen ist, gilt als noch nicht gesunken.

## The advisor in a terminal

terminal-advisor-welcome = Berater ({ $rules }). Gib jedes Ergebnis ein, oder „hilfe“ für die Befehle.
terminal-advisor-question = { $unordered ->
    [yes] Eintrag, ungeordnet (etwa { $example }):
   *[no] Ergebnis (etwa { $example }):
}
terminal-advisor-line = { $line }
terminal-advisor-undone = Zurückgenommen: { $line }.
terminal-advisor-nothing-to-undo = Es gibt nichts zurückzunehmen.
terminal-advisor-no-results = Es gibt noch keine Ergebnisse.
terminal-advisor-other-player = Dieser Schuss ist von jemand anderem und wird übergangen.
terminal-advisor-any-order = Trag das Spielfeld ein, wie es gerade ist. Schreib danach „geordnet“.
terminal-advisor-in-order = Jedes Ergebnis gilt jetzt als der neueste Schuss.
terminal-advisor-expert = Menschen verstecken Schiffe gern am Rand. Gegen sie würde der Experte auf { $cells } schießen.
terminal-advisor-help =
    Schreib ein Feld, dann Wasser, Treffer oder versenkt, dann den Namen des
    Schiffs, falls er angesagt wurde.
    { $cells }
    Nach „versenkt“ darf die Größe stehen, davor die Enden oder Felder des Wracks.
      ungeordnet   zum Abschreiben eines Spielfelds; gilt bis „geordnet“
      ändere       vor einem Ergebnis: ersetzt damit den Eintrag dieses Felds
      lösche FELD  entfernt den Eintrag eines Felds
      rückgängig   nimmt die letzte Zeile zurück
      salve N      berät ab jetzt zu Salven aus N Schüssen
      experte      nennt, wohin der Experte gegen einen Menschen schießt
      schüsse      listet die Ergebnisse so auf, wie advise sie aus Dateien liest
      schiffe      sagt, welche Schiffe noch schwimmen
      ende         beendet den Berater
terminal-advisor-title = Berater
terminal-advisor-title-with-rules = Berater · { $rules }
terminal-advisor-about = Du spielst auf Papier oder am Handy? Sag dem Berater, was jeder Schuss ergab, und er zeigt für jedes Feld die Chance auf ein Schiff.
terminal-advisor-starting = Die Chancen werden berechnet…
terminal-advisor-working = Rechnet…
terminal-advisor-exact = Exakte Chancen
terminal-advisor-sampled = Chancen geschätzt
terminal-advisor-no-odds = Nicht berechnet
terminal-advisor-ships = Schiffe
terminal-advisor-shots = { $count ->
    [one] { $count } Schuss
   *[other] { $count } Schüsse
}
terminal-advisor-placeholder = Wasser, Treffer, versenkt; oder mit Feld: { $example }
terminal-advisor-ask-result = Was ergab { $cell }?
terminal-advisor-ask-mark = Was steht auf { $cell }?
terminal-advisor-ask-change = { $cell } ändern in:
terminal-advisor-ask-ship = Welches Schiff lag auf { $cell }?
terminal-advisor-not-told = Nicht angesagt
terminal-advisor-ask-leave = Verlassen und diese Schüsse vergessen? (j/N)
terminal-advisor-key-cell = Feld
terminal-advisor-key-ship = Schiff
terminal-advisor-key-record = eintragen
terminal-advisor-key-cancel = Abbruch

## Rules and levels on offer

preset-title = { $name ->
    [arsenal] Arsenal
    [classic] Klassisch
    [duel] Duell
    [german] Deutsch
    [hasbro] Hasbro
    [islands] Inseln
    [milton-bradley] Milton Bradley
    [russian] Russisch
    [salvo] Salve
    [sea-battle-8] Sea Battle 8×8
    [sea-battle-9] Sea Battle 9×9
    [sea-battle-10] Sea Battle 10×10
    [shared] Wettjagd
    [shared-bounty] Beutejagd
    [shared-pairs] Zweierjagd
   *[house] Hausregeln
}
preset-summary = { $name ->
   *[classic] Das bekannteste Spiel: fünf Schiffe, ein Schuss pro Zug.
    [arsenal] Das klassische Spiel, mit Bombe, zwei Raketen und Torpedo.
    [duel] Je vier Schiffe, und wer trifft, darf noch einmal.
    [german] Zehn Schiffe, zwei bis fünf Felder lang, ohne Berührung.
    [hasbro] Wie im heutigen Brettspiel: Jeder Treffer nennt das Schiff.
    [islands] Inseln zum Verstecken, dazu Schiffe in T- und L-Form.
    [milton-bradley] Wie früher: Buchstaben sind Zeilen, Treffer nennen das Schiff.
    [russian] Zehn Schiffe ohne Berührung; wer trifft, darf noch einmal.
    [salvo] Jeder Zug eine Salve: ein Schuss je Schiff, das du noch hast.
    [sea-battle-8] Ein schnelles Spiel auf 8x8: sieben Schiffe ohne Berührung.
    [sea-battle-9] Ein enges Spiel auf 9x9: acht lange Schiffe ohne Berührung.
    [sea-battle-10] 10x10 wie in den Sea-Battle-Apps, mit aufgedeckten Wracks.
    [shared] Beide jagen eine versteckte Flotte; ein Punkt je Wrack.
    [shared-bounty] Eine Flotte für beide; ein Wrack zählt so viel wie seine Größe.
    [shared-pairs] Eine Flotte für beide, um Punkte: fünf Zweierschiffe.
}
level-title = { $name ->
    [random] Zufall
    [easy] Leicht
   *[normal] Normal
    [hard] Schwer
    [expert] Experte
    [matched] Ebenbürtig
}
level-summary = { $name ->
    [random] Schießt irgendwohin, auch nach einem Treffer.
    [easy] Schießt zufällig und sucht dann neben einem Treffer.
   *[normal] Sucht mit System und folgt Linien wie ein aufmerksamer Mensch.
    [hard] Berechnet die Chancen für jedes Feld.
    [expert] Plant voraus, versteckt gut und lernt deine Gewohnheiten.
    [matched] Spielt so gut wie du und wird mit dir besser.
}

## House rules, a sentence at a time

rules-and-then = { $first } { $then }
rules-own-boards = { $touching ->
   *[yes] { $ships ->
        [one] Je { $ships } Schiff auf { $width }x{ $height }.
       *[other] Je { $ships } Schiffe auf { $width }x{ $height }.
    }
    [no] { $ships ->
        [one] Je { $ships } Schiff auf { $width }x{ $height }, ohne Berührung.
       *[other] Je { $ships } Schiffe auf { $width }x{ $height }, ohne Berührung.
    }
}
rules-shared-board = { $touching ->
   *[yes] { $ships ->
        [one] Ein verdecktes Spielfeld ({ $width }x{ $height }) für beide, um Punkte, mit { $ships } Schiff.
       *[other] Ein verdecktes Spielfeld ({ $width }x{ $height }) für beide, um Punkte, mit { $ships } Schiffen.
    }
    [no] { $ships ->
        [one] Ein verdecktes Spielfeld ({ $width }x{ $height }) für beide, um Punkte, mit { $ships } Schiff, ohne Berührung.
       *[other] Ein verdecktes Spielfeld ({ $width }x{ $height }) für beide, um Punkte, mit { $ships } Schiffen, ohne Berührung.
    }
}
rules-salvo = { $again ->
    [yes] Ein Schuss je Schiff, das du noch hast, und wer trifft, ist noch einmal dran.
   *[no] Ein Schuss je Schiff, das du noch hast.
}
rules-volley = { $again ->
    [yes] { $shots ->
        [one] { $shots } Schuss pro Zug, und wer trifft, ist noch einmal dran.
       *[other] { $shots } Schüsse pro Zug, und wer trifft, ist noch einmal dran.
    }
   *[no] { $shots ->
        [one] { $shots } Schuss pro Zug.
       *[other] { $shots } Schüsse pro Zug.
    }
}
rules-shapes = Manche Schiffe sind nicht gerade.
rules-islands = Es gibt Inseln.
rules-points = Manche Schiffe bringen mehr Punkte als andere.
rules-weapons = { $turns ->
    [0] Waffen: { $weapons }.
    [one] Waffen, jeweils nach { $turns } normalen Zug: { $weapons }.
   *[other] Waffen, jeweils nach { $turns } normalen Zügen: { $weapons }.
}
rules-hits-named = Jeder Treffer nennt das Schiff.
rules-sinkings-untold = „Versenkt“ wird nicht angesagt.
rules-wrecks-shown = Wracks werden aufgedeckt.
rules-repeat-lost = Ein doppelter Schuss verfällt.

## How a game stands, in a list of games

standing-called-off = Abgesagt
standing-rematch-called-off = Revanche abgesagt
standing-place = Setze deine Schiffe
standing-ready = Startbereit
standing-waiting-for-friend = Warten, bis jemand mitspielt
standing-waiting = Warten auf { $name-acc }
standing-your-turn = Du bist dran
standing-their-turn = { $name-start } ist dran
standing-offered-to-you = { $name } bietet eine Revanche an
standing-offered-by-you = Du hast eine Revanche angeboten
standing-declined = { $name } will keine Revanche
standing-won = Du hast gewonnen
standing-lost = { $name-start } hat gewonnen
standing-drawn = Unentschieden

## A request that is refused

request-unknown = so eine Anfrage gibt es nicht
request-no-such-rules = diese Regeln gibt es nicht
rules-json-unreadable = die Regeln sind nicht lesbar: { $cause }
request-volley-too-large = eine Salve hat höchstens { $most } Schüsse
request-three-players = ein Spiel geht nur zu zweit
request-needs-server = das kann nur ein Server beantworten
request-too-slow = der Server kann diese Nachricht nicht lesen: Sie kam zu langsam an
request-too-many-games = der Server kann diese Nachricht nicht lesen: Sie nennt über { $most } Spiele
request-no-such-round = unter diesen Revanchen gibt es kein solches Spiel
room-unreadable = das Spiel ist beschädigt oder stammt aus einer neueren Version
request-failed = etwas ist schiefgegangen, und nichts wurde geändert
socket-hello-twice = du hast dich schon gemeldet
socket-only-watching = du schaust nur zu

## The server's own refusals

server-foreign-origin = diese Seite stammt nicht vom Server selbst; wenn ein Proxy sie ausliefert, nimm --behind-proxy
server-no-web-socket = die Live-Verbindung des Spiels kam nicht durch; ein Proxy muss WebSockets weiterleiten
server-no-such-game = dieses Spiel gibt es auf dem Server nicht; vielleicht ist der Link unvollständig oder das Spiel gelöscht
server-too-fast = zu viele Anfragen von dir auf einmal; warte einen Moment
server-client-connections = { $count ->
    [one] dein Netzwerk hat { $count } offene Verbindung, mehr geht nicht; schließ ein paar Tabs
   *[other] dein Netzwerk hat { $count } offene Verbindungen, mehr geht nicht; schließ ein paar Tabs
}
server-all-connections = { $count ->
    [one] der Server hat { $count } offene Verbindung, mehr geht nicht; versuch es später noch einmal
   *[other] der Server hat { $count } offene Verbindungen, mehr geht nicht; versuch es später noch einmal
}
server-client-games = { $count ->
    [one] dein Netzwerk hat in einer Stunde { $count } Spiel begonnen, mehr geht nicht; versuch es später noch einmal
   *[other] dein Netzwerk hat in einer Stunde { $count } Spiele begonnen, mehr geht nicht; versuch es später noch einmal
}
server-full = der Server ist voll; neue Spiele gehen erst wieder, wenn dort jemand Platz schafft
server-busy = die Engine ist beschäftigt; versuch es gleich noch einmal
server-store-failed = der Server kommt nicht an seinen Speicher, darum wurde nichts geändert; versuch es noch einmal
server-store-unsure = die Festplatte des Servers macht Fehler, darum ist das vielleicht nicht gespeichert; versuch es noch einmal
server-game-damaged = dieses Spiel ist auf dem Server beschädigt und kann nicht weitergehen; die Ursache steht im Server-Log
terminal-other-version = die Version von battleship auf dem Server passt nicht zu dieser; aktualisiere die ältere
server-failed = der Server hatte eine Störung; die Ursache steht im Server-Log

## Between the page and its server

fetch-no-server = dieses Spiel gibt es in diesem Browser nicht
fetch-unreachable = der Server ist nicht erreichbar; versuch es noch einmal
fetch-proxy-password = der Proxy des Servers verlangt ein Passwort; lade die Seite neu, um es einzugeben
fetch-proxy-unanswered = der Server hinter dem Proxy antwortet nicht; versuch es noch einmal
fetch-proxy-refused = der Proxy des Servers hat das abgelehnt, mit Status { $status }
socket-reconnecting = Verbinde neu… Dein Spiel geht nicht verloren.
socket-reconnecting-after = Verbinde neu… { $cause }
socket-blocked = Der Server antwortet, aber die Live-Verbindung des Spiels kommt nicht durch. Ein Proxy oder Netzwerk auf dem Weg muss WebSockets durchlassen.
socket-still-sending = { $what ->
    [phrase] deine letzte Nachricht ist noch unterwegs
   *[move] dein letzter Zug ist noch unterwegs
}
socket-sent-later = { $what ->
    [phrase] deine Nachricht wird gesendet, sobald die Verbindung wieder steht
   *[move] dein Zug wird gesendet, sobald die Verbindung wieder steht
}

## Between the page and its worker

worker-loading = Das Spiel wird vorbereitet…
worker-part-unfetched = ein Teil des Spiels ließ sich nicht laden; prüfe die Verbindung und versuch es noch einmal
worker-unfetched = die Engine des Spiels ließ sich nicht laden; prüfe die Verbindung und versuch es noch einmal
worker-unfit = in diesem Browser läuft die Engine des Spiels nicht; sie braucht WebAssembly in Chrome 111, Firefox 114, Safari 16.4 oder neuer
worker-crashed = die Engine des Spiels ist abgestürzt, und nichts wurde geändert
worker-stopped = die Berechnung wurde gestoppt
worker-no-such-game = dieses Spiel ist nicht in diesem Browser; es bleibt dort, wo es begonnen wurde
worker-withheld = dieses Spiel liegt sicher in deinem Browser, aber der Server liefert die Engine dafür nicht mehr

## The full screen's frame

terminal-too-small = Zu klein: { $width }x{ $height }
terminal-size-needed = Das Spiel braucht { $width }x{ $height }.
terminal-enlarge = Nichts geht verloren. Vergrößere das Fenster oder beende mit Strg-C.

## What a key does, on the bottom line

terminal-key-name-enter = Enter
terminal-key-name-space = Leer
terminal-key-aim = Ziel
terminal-key-back = zurück
terminal-key-cells = Felder
terminal-key-change = ändern
terminal-key-choose = wählen
terminal-key-help = Hilfe
terminal-key-keep = OK
terminal-key-open = öffnen
terminal-key-quit = Ende
terminal-key-rules = Regeln
terminal-key-scroll = blättern
terminal-key-start = Start

## The full screen's prompt

terminal-lines-waiting = { $count ->
    [one] { $count } Zeile wartet
   *[other] { $count } Zeilen warten
}
terminal-lines-held = { terminal-lines-waiting }: Schreib diese neu; Enter überspringt sie, Esc verwirft alle.
terminal-f1-lists-keys = F1 zeigt Tasten und Zeichen.
terminal-boards-stay = Hier sind die Spielfelder immer zu sehen; battleship --no-boards lässt sie weg.

## Boards and lists on the full screen

terminal-more-board = mehr
terminal-more-classes = +{ $count } mehr
terminal-presets = Regeln
terminal-preset-board = Spielfeld { $width }x{ $height }
terminal-preset-cells = Felder wie { $example }

terminal-legend-miss = Wasser
terminal-legend-hit = Treffer
terminal-legend-last = zuletzt: unterstrichen
terminal-legend-open = nicht beschossen
terminal-legend-wreck = aufgedecktes Wrack
terminal-legend-water = Wasser neben Wrack
terminal-legend-island = Insel
terminal-legend-ship = Schiff, als Buchstabe
terminal-legend-fits = das Schiff passt
terminal-legend-clashes = das Schiff passt nicht
terminal-legend-crossed = Überlappung
terminal-legend-aimed = im Visier
terminal-legend-odds = Chance in Prozent
terminal-legend-impossible = sicher kein Schiff
terminal-legend-certain = sicher ein Schiff
terminal-legend-cursor = der Cursor
terminal-legend-best = der beste Schuss
terminal-legend-shared-open = gemeinsam: offen
terminal-legend-shared-miss = gemeinsam: Wasser
terminal-legend-shared-hit = gemeinsam: Treffer

## The help screen

terminal-keys-title = Hilfe
terminal-keys-everywhere = Überall
terminal-keys-type = Befehl eingeben, etwa hilfe
terminal-keys-move = bewegen; oder mit der Maus
terminal-keys-escape = Zeile leeren oder zurück
terminal-keys-quit = Ende; jeder Zug ist gespeichert
terminal-keys-placing = Schiffe setzen
terminal-keys-put = das Schiff setzen
terminal-keys-turn = drehen; oder Rechtsklick
terminal-keys-mirror = verwinkeltes Schiff spiegeln
terminal-keys-take = Schiff wechseln oder aufheben
terminal-keys-random = den Rest zufällig setzen
terminal-keys-undo-step = letzten Schritt zurücknehmen
terminal-keys-firing = Schießen
terminal-keys-fire = feuern, zielen, Warten abkürzen
terminal-keys-weapon = Waffe wählen; Leertaste dreht
terminal-keys-undo-cell = Feld der Salve zurücknehmen
terminal-keys-hints = Tipps an/aus; wird vermerkt
terminal-keys-resign = eingeben, um aufzugeben
terminal-keys-control = ^C heißt Strg und C.
terminal-keys-legend = Auf dem Spielfeld

## Settings

terminal-settings-learning = Experte lernt
terminal-settings-learns = { $learning ->
    [yes] An: Der Experte lernt deine Verstecke und Ziele
   *[no] Aus: Der Experte ignoriert deine Spiele
}
terminal-settings-not-kept = Die Einstellung lässt sich nicht speichern
terminal-coords-title = Koordinaten
terminal-coords-heading = So siehst und schreibst du Felder
terminal-coords-usual = wie üblich
terminal-coords-no-files = Spielstände und Flottendateien betrifft das nicht.
terminal-coords-not-kept = Die Wahl gilt vorerst, lässt sich aber nicht speichern

## The system

terminal-no-randomness = das System hat keine Zufallszahlen geliefert

## The terminal itself

terminal-signals-unwatched = Signale lassen sich nicht überwachen
terminal-close-window = Drücke Enter, um dieses Fenster zu schließen.
terminal-no-full-screen = das Terminal kann kein Vollbild zeigen; versuch es mit --plain
terminal-engine-failed = die Engine ist abgestürzt

## A link that `join` cannot use

terminal-link-unreadable = gib den Link eines Spiels an oder die Adresse eines Servers, etwa https://games.example.org
terminal-link-password-unescaped = schreib in einem Passwort / als %2F, ? als %3F und # als %23
terminal-link-holds-rules = dieser Link enthält Hausregeln; speichere sie als Datei und gib diese bei --rules an
terminal-link-kept-in-browser = dieses Spiel liegt in dem Browser, in dem es begonnen wurde
terminal-link-for-watching = dieser Link ist zum Zuschauen; öffne ihn im Browser

## Proxies and TLS

terminal-proxy-failed = der Proxy { $proxy } hat keine Verbindung aufgebaut ({ $cause }); verlangt er ein Passwort, schreib NAME:PASSWORT@ vor seinen Namen; ohne ihn geht es mit NO_PROXY={ $host }
terminal-proxy-unknown-kind = als Proxy gehen nur http, https und socks5
terminal-tls-no-roots = die vertrauenswürdigen Zertifikate sind nicht lesbar: { $cause }
terminal-tls-failed = { $kind ->
    [untrusted] es kam keine sichere Verbindung zustande ({ $cause }); ist das Zertifikat selbst signiert, lass es dir (oder das seiner Zertifizierungsstelle) von der Person geben, die den Server betreibt, und setze SSL_CERT_FILE auf diese Datei
    [authority] es kam keine sichere Verbindung zustande ({ $cause }); ist das Zertifikat selbst signiert, muss die Person, die den Server betreibt, es mit `-addext basicConstraints=CA:FALSE` erstellen, und du musst SSL_CERT_FILE auf eine Kopie setzen
    [plain] es kam keine sichere Verbindung zustande ({ $cause }); der Server spricht wohl einfaches HTTP; wenn du dem Netzwerk vertraust, beginne mit http://
   *[other] es kam keine sichere Verbindung zustande ({ $cause })
}

## Around every screen

page-name = Schiffe versenken
page-title = { $title } · { page-name }
page-site = Website
page-loading = Lädt…
page-stalled = Wenn nichts mehr kommt, wurde ein Teil der Seite blockiert oder ging unterwegs verloren. Lade die Seite neu.
page-too-old = Dieser Browser ist zu alt für das Spiel. Es braucht Chrome 111, Firefox 114, Safari 16.4 oder neuer.
page-cancel = Abbrechen
page-try-again = Noch einmal
page-start-new-game = Neues Spiel starten
page-cannot-open = Das lässt sich nicht öffnen
page-outdated = Das Spiel wurde aktualisiert
page-outdated-advice = Lade die Seite neu, um weiterzuspielen. Dein Spiel geht nicht verloren.
page-reload = Neu laden
page-unknown-error = etwas ist schiefgegangen; versuch es noch einmal oder lade die Seite neu
page-share = Teilen
page-copy = { $what ->
   *[link] Link kopieren
    [result] Ergebnis kopieren
}
page-copied = { $what ->
   *[link] Der Link ist kopiert.
    [result] Das Ergebnis ist kopiert.
}
page-copy-by-hand = { $what ->
   *[link] Kopiere den markierten Link.
    [result] Kopiere das markierte Ergebnis.
}

## A board, as a screen reader tells it

page-board-row = Zeile
page-cell-mark = { $mark ->
   *[miss] Wasser
    [hit] Treffer
    [wreck] versenkt
    [water] sicher Wasser
    [island] Insel
}
page-cell-best = bester Schuss
page-cell-aimed = im Visier
page-cell-picked = gewählt
page-cell-marked = markiert
page-cell-last = letzter Schuss
page-ship-long = { $ship }, Länge { $size }
page-ship-bent = { $ship }, { $size } Felder in der Form { $rows }
page-shape-row = Zeile { $row }: { $columns }
page-ship-worth = { $ship }, { $count } { page-score-points } wert
page-ships-afloat = { $ship }: noch { $left } von { $count }

## The four places

page-play = Spielen
page-daily = Täglich
page-learn = Lernen
page-advisor = Berater
page-history = Verlauf
page-not-kept = Der Speicher dieses Browsers ist gesperrt oder voll. Was du hier tust, geht verloren, wenn du die Seite schließt.
page-not-found = Seite nicht gefunden
page-not-found-advice = Prüfe den Link, den du bekommen hast.

## On several screens

page-rules = Regeln
page-house-rules = Hausregeln
page-your-name = Dein Name
page-clear = Leeren
# Rückgängig is too wide for a row of tools on a phone.
page-undo = Zurück
page-close = Schließen
page-done = Fertig
page-back = Zurück

## Settings

page-settings = Optionen
page-settings-language = Sprache
page-settings-language-auto = Automatisch
page-settings-language-unfetched = diese Sprache ließ sich nicht laden; prüfe die Verbindung und versuch es noch einmal
page-settings-sound = Ton
page-settings-vibration = Vibration
page-settings-theme = Design
page-settings-theme-name = { $theme ->
   *[auto] Automatisch
    [light] Hell
    [dark] Dunkel
}
page-coords = Koordinaten
page-coords-usual = Üblich
page-coords-usual-summary = Die Felder heißen so, wie es die Regeln des Spiels sagen

## How to play

page-how-to-play = So geht’s
page-how-to-play-rules = So geht’s: { $rules }
page-how-hide = Verstecke deine Flotte
page-how-hide-words = { $count ->
    [one] Setze dein Schiff in dein Meer, waagerecht oder senkrecht. Dein Gegenüber versteckt auch eins.
   *[other] Setze deine { $count } Schiffe in dein Meer, waagerecht oder senkrecht. Dein Gegenüber versteckt die gleichen Schiffe.
}
page-how-hidden = Eine Flotte versteckt sich
page-how-hidden-words = { $count ->
    [one] Ein Schiff liegt im Meer versteckt, waagerecht oder senkrecht.
   *[other] { $count } Schiffe liegen im Meer versteckt, waagerecht oder senkrecht.
}
page-how-bent = Manche Schiffe sind nicht gerade und können in jede Richtung zeigen.
page-how-mirrored = Ein Schiff kann auch gespiegelt sein.
page-how-islands = Achtung, Inseln
page-how-islands-words = Auf einer Insel liegt kein Schiff, also schießt du nie darauf. Aber direkt daneben kann sich eins verstecken!
page-how-weapons = Nutze deine Waffen
page-how-weapons-words = Eine Waffe ersetzt einen Zug. Wähle eine, ziele und drücke „Feuer!“.
page-how-charge = { $turns ->
    [one] Vor jeder musst du einen normalen Zug machen.
   *[other] Vor jeder musst du { $turns } normale Züge machen.
}
page-how-weapon = { $weapon } × { $count }
page-how-blast = Beschießt { $count } Felder auf einmal.
page-how-torpedo = Läuft vom Rand aus los, bis ein Schiff getroffen ist.
page-how-torpedo-islands = An einer Insel ist Schluss.
page-how-apart = Schiffe berühren sich nie, auch nicht an den Ecken.
page-how-fire = Schießt abwechselnd
page-how-fire-alone = Schieß
page-how-shots = { $count ->
    [1] Wähle ein Feld, um darauf zu schießen.
   *[other] Wähle in jedem Zug { $count } Felder und schieß auf alle zugleich.
}
page-how-salvo = Wähle in jedem Zug so viele Felder, wie du noch Schiffe hast, und schieß auf alle zugleich.
page-how-results = Wenn es spritzt, war da nur Wasser. Wenn es brennt, hast du getroffen.
page-how-named = Du erfährst, welches Schiff du getroffen hast.
page-how-again = Wenn du triffst, bist du noch einmal dran!
page-how-repeat = Ein Schuss auf ein schon beschossenes Feld verfällt.
page-how-sink = Versenke ein Schiff
page-how-sink-words = Triff alle Felder eines Schiffs, dann geht es unter.
page-how-told = Du erfährst, welches Schiff gesunken ist.
page-how-shown = Du siehst, wo es lag.
page-how-untold = Aber niemand sagt dir, wann es so weit ist!
page-how-water = Die Felder ringsum müssen Wasser sein und werden für dich markiert.
page-how-win = Gewinne
page-how-win-words = Wer zuerst die ganze gegnerische Flotte versenkt, gewinnt.
page-how-win-points = Ihr schießt beide auf dasselbe Meer. Wer ein Schiff versenkt, bekommt einen Punkt. Wer die meisten Punkte hat, gewinnt.
page-how-win-bounty = Ihr schießt beide auf dasselbe Meer. Wer ein Schiff versenkt, bekommt dessen Punkte. Wer die meisten Punkte hat, gewinnt.
page-how-win-alone = Versenke die ganze Flotte mit möglichst wenigen Schüssen. Niemand schießt zurück.
page-keys-board = Mit den Pfeiltasten bewegst du dich auf dem Spielfeld, Enter wählt ein Feld.
page-keys-placing = R dreht ein Schiff, S mischt und U macht rückgängig.
page-keys-flip = F spiegelt ein Schiff.
page-keys-weapons = W wählt eine Waffe, R dreht sie und Esc legt sie weg.
page-keys-fire = F feuert.
page-keys-battle = O gibt einen Tipp und M schaltet den Ton an oder aus.

## The first screen

page-home-motto = Finde die Flotte, bevor sie dich findet.
page-home-opponent = Gegner
page-home-opponent-timed = { $time } pro Zug
page-home-game = Spiel
page-home-who = Gegen wen spielst du?
page-home-computer = Computer
page-home-person = Mensch
page-home-which = Welches Spiel?
page-home-more-games = Mehr Spiele
page-home-friend = Mit Freunden
page-home-friend-summary = Schick einen Link, dann spielt ihr auf zwei Geräten.
page-home-partner = Zu zweit
page-home-partner-summary = Wechselt euch an diesem Gerät ab.
page-home-second-player = Wer spielt mit?
page-home-clock = Zeit pro Zug
page-home-no-clock = Ohne Uhr
page-home-other-rules = Andere Hausregeln
page-home-make-rules = Hausregeln erstellen
page-home-change-rules = Hausregeln ändern oder teilen
page-home-bad-rules = Die Hausregeln lassen sich nicht verwenden.
page-home-bad-link = Der Link dazu ist beschädigt. Prüfe, ob er ganz kopiert wurde.
page-home-waiting = ({ $count }) Du bist dran

## The list of games. Browsers store the keys from page-game-daily on, so those must stay.

page-games-continue = Fortsetzen
page-games-finished = Beendet
page-games-yours = Deine Spiele
page-games-all = { $count ->
    [one] Deine Spiele ({ $count })
   *[other] Deine Spiele ({ $count })
}
page-games-none = Kein Spiel wartet auf dich.
page-games-progress = { $count ->
    [one] { $count } Schuss · { $when }
   *[other] { $count } Schüsse · { $when }
}
page-games-remove = Entfernen
page-games-remove-one = { $title } entfernen
page-games-remove-question = { $kept ->
   *[here] „{ $title }“ für immer entfernen?
    [server] „{ $title }“ aus deinen Spielen entfernen?
}
page-games-keep = Behalten
page-games-unsent = Dein Zug ist noch nicht gesendet. Öffne das Spiel, um ihn zu senden.
page-game-daily = Tagesspiel vom { $day }
page-game-against = { $rules } gegen { $name-acc }
page-game-against-level = { $rules } gegen { $level }
page-game-against-friend = { $rules }, Online-Spiel
page-game-between = { $rules }: { $first } gegen { $second }
page-games-locked = Von einem anderen Gerät gesperrt
page-games-deleted = Dieses Spiel wurde gelöscht

## The terms of a game with a friend

page-terms-no-clock = Ohne Zeitlimit
page-terms-turn = { $time } pro Zug
page-terms-placing = { $placing } zum Aufstellen
page-terms-both = { $placing } zum Aufstellen, { $time } pro Zug

## A link to a game

page-join-title = Mitspielen
page-join-challenge = { $name } fordert dich heraus!
page-join-motto = Lust auf eine Runde Schiffe versenken?
page-join = Mitspielen
page-join-slow = Noch keine Antwort. Wir versuchen es weiter…
page-join-called-off = Lass dir einen neuen Link schicken oder starte ein eigenes Spiel.
page-join-full = Dieses Spiel ist voll
page-join-full-advice = Hier spielen schon zwei, aber du kannst ein eigenes Spiel starten.
page-join-elsewhere = Gehörst du zu den beiden? Öffne das Spiel dort, wo du bisher gespielt hast, und wähle im Menü „{ page-other-device }“.
page-seat-game = Dein Spiel
page-seat-game-against = Dein Spiel gegen { $name }
page-seat-advice = { $standing }. Du kannst hier spielen und auch weiter dort, wo du bisher gespielt hast.
page-seat-take = Weiter als { $name }
page-seat-link-broken = dieser Link funktioniert nicht; prüfe, ob er ganz kopiert wurde
page-seat-link-others = dieser Link gehört { $name }, aber in diesem Browser spielt { $own } das Spiel; öffne ihn in einem anderen
page-seat-link-withdrawn = dieser Link wurde gesperrt; einen neuen bekommst du dort, wo du jetzt spielst, unter „{ page-other-device }“
page-game-stopped = Dieses Spiel kann gerade nicht weitergehen
page-game-closed = Dieses Spiel lässt sich nicht öffnen
page-no-connection = Keine Verbindung
page-no-connection-advice = Das Spiel öffnet sich von selbst, sobald die Verbindung wieder steht.
page-called-off = Spiel abgesagt

## Before the first shot

page-invite = Lade jemanden ein
page-invite-advice = Schick den Link oder zeig den Code.
page-invite-then-play = Du bist bereit. Schick jetzt den Link.
page-invite-place = Schon mal Schiffe setzen
page-invite-again = Einladen
page-invite-link = Einladungslink
page-invite-code = QR-Code des Einladungslinks
page-invite-local-only = Dieser Link geht nur auf diesem Computer. Für andere Geräte starte den Server mit { $flag }.
page-friend-placing = { $name } setzt die Schiffe
page-friend-ready = { $name } ist bereit
page-friend-ready-but-away = { $name } ist bereit, aber nicht da
page-waiting-for = Warten auf { $name-acc }
page-waiting-for-friend = Noch niemand da
page-waiting-advice = Deine Schiffe sind versteckt. Es geht los, sobald ihr beide bereit seid.
page-starting = Es geht los…
page-leave = Gehen
page-leave-question = Gehen und dieses Spiel absagen?
page-place-fleet = Setze deine Schiffe
page-place-fleet-named = Flotte { $name-of }
page-placing-dealt = Ziehen verschiebt ein Schiff, Antippen dreht es.
page-placing-pick = { $orientation ->
   *[H] Tippe an, wo { $ship-nom } beginnt. Richtung: waagerecht.
    [V] Tippe an, wo { $ship-nom } beginnt. Richtung: senkrecht.
}
page-placing-move = { $orientation ->
   *[H] { $ship-start } liegt waagerecht. Zum Verschieben ziehen oder aufs Wasser tippen.
    [V] { $ship-start } liegt senkrecht. Zum Verschieben ziehen oder aufs Wasser tippen.
}
page-placing-pick-bent = Tippe an, wo { $ship-nom } hinsoll. Du kannst das Schiff vorher drehen.
page-placing-move-bent = Zum Verschieben zieh { $ship-acc } oder tippe aufs Wasser.
page-placing-placed = { $ship } auf { $cell }.
page-placing-lies-on = { $ship } auf { $cells }.
page-placing-undone = Zurückgenommen.
page-placing-no-room = Kein Platz, um { $ship-acc } zu drehen. Verschiebe erst ein anderes Schiff.
page-placing-move-one = { $cause }. Verschiebe ein Schiff.
page-placing-turn = Drehen
page-placing-flip = Spiegeln
page-placing-shuffle = Mischen
page-placing-fill = Auffüllen
page-placing-last = Wie zuletzt
page-placing-ready = Start
page-placing-start-rest = Rest setzen und starten
page-placing-dock = Schiffe
page-placing-ship-placed = { $ship }, gesetzt

## Two at one device

page-hand-over = Gib das Gerät an { $name } weiter
page-hand-over-to-place = Nicht gucken! Gleich versteckt { $name } die Flotte.
page-hand-over-to-fire = Nicht gucken! Gleich sind die Schiffe { $name-of } zu sehen.
page-hand-over-ready = Ich bin { $name }
page-pass-to = Weiter an { $name }
page-pass-first = Dein Zug ist vorbei. Gib das Gerät an { $name } weiter.
page-turn-over = Zug vorbei
page-resign-question-for = Gibt { $name } dieses Spiel auf?

## A battle

page-home = Startseite
page-menu = Menü
page-your-turn = Du bist dran
page-their-turn = Gegner dran
page-turn-of = { $name } ist dran
page-is-away = { $name } ist weg
page-daily-game = Tagesspiel
page-you = Du
page-score-shots = Schüsse
page-score-left = Schiffe übrig
page-score-points = { $count ->
    [one] Punkt
   *[other] Punkte
}
page-your-fleet = Deine Flotte
page-hidden-fleet = Die versteckte Flotte
page-their-sea = Fremdes Meer
page-your-sea = Dein Meer
page-sea-of = Meer { $name-of }
page-pick-cells = { $count ->
    [1] Wähle ein Feld für deinen Schuss.
   *[other] Wähle { $count } Felder und drücke „Feuer!“.
}
page-fires-first = { $name-start } fängt an.
page-news-yours = { $result ->
   *[miss] { $what ->
        [many] Du schießt { $count }-mal ins Wasser
       *[other] Du schießt ins Wasser
    }
    [hit] { $what ->
        [many] Du triffst { $count }-mal!
        [some] Du triffst ein Schiff!
       *[the] Du triffst { $ship-acc }!
    }
    [sunk] { $what ->
        [many] Du versenkst { $count } Schiffe!
        [some] Du versenkst ein Schiff!
       *[the] Du versenkst { $ship-acc }!
    }
    [repeat] Du verschenkst einen Schuss
}
page-news-theirs = { $result ->
   *[miss] { $what ->
        [many] { $name } schießt { $count }-mal ins Wasser
       *[other] { $name } schießt ins Wasser
    }
    [hit] { $what ->
        [many] { $name } trifft { $count }-mal
        [some] { $name } trifft ein Schiff
        [your] { $name } trifft { $ship-your }
       *[the] { $name } trifft { $ship-acc }
    }
    [sunk] { $what ->
        [many] { $name } versenkt { $count } Schiffe
        [some] { $name } versenkt ein Schiff
        [your] { $name } versenkt { $ship-your }
       *[the] { $name } versenkt { $ship-acc }
    }
    [repeat] { $name } verschenkt einen Schuss
}
page-not-your-turn = Du bist noch nicht dran.
page-aimed = { $count } von { $due } gewählt.
page-fire = Feuer!
page-aim-more = Noch { $count } wählen
page-hint = Tipp
page-hint-try = Probier { $cells }.
page-hint-odds = Chancen zeigen
page-hint-why = Warum?
page-resign = Aufgeben
page-resign-question = Dieses Spiel aufgeben?
page-claim = Sieg einfordern
page-you-may-claim = { $name } hat lange keinen Zug gemacht, darum darfst du den Sieg einfordern.
page-they-may-claim = Du hast lange keinen Zug gemacht, darum darf { $name } den Sieg einfordern.
page-you-may-claim-in = Kommt kein Zug, darfst du in { $time-dat } den Sieg einfordern.
page-log = Schüsse bisher
page-log-shots = Schüsse, der neueste zuerst
page-log-empty = Noch ist kein Schuss gefallen.

## Weapons in a battle

page-weapons = Waffen
page-weapons-wait = { $turns ->
    [0] Waffen bereit
    [one] Bereit in { $turns } Zug
   *[other] Bereit in { $turns } Zügen
}
page-weapons-ready = Bereit
page-weapons-spent = Keine Waffen mehr
page-weapon-left = { $weapon }, noch { $count }
page-weapon-aim = { $kind ->
   *[blast] Wähle ein Ziel für { $weapon-acc }.
    [torpedo] Wähle eine Bahn für { $weapon-acc }.
}
page-weapon-aimed = { $strike } feuern?
page-weapon-covers = In Reichweite: { $cells }.
page-weapon-put-away = Waffe weglegen
page-weapon-none = Keine Waffe gewählt.

## Its ending

page-verdict = { $result ->
    [win] Gewonnen!
    [loss] Verloren
   *[draw] Unentschieden
}
page-wins = { $name-start } gewinnt!
page-story-sank = { $who ->
    [you] Du hast alle Schiffe mit { page-story-shots } versenkt.
   *[other] { $name-start } hat alle Schiffe mit { page-story-shots } versenkt.
}
page-story-shots = { $count ->
    [one] { $count } Schuss
   *[other] { $count } Schüssen
}
page-story-par = Der Experte braucht im Schnitt { $shots }.
page-story-afloat = { $count ->
    [one] Nur eins deiner Schiffe schwimmt noch.
   *[other] { $count } deiner Schiffe schwimmen noch.
}
page-story-to-go = { $count ->
    [one] Dir hat nur ein Treffer gefehlt.
   *[other] Dir haben noch { $count } Treffer gefehlt.
}
page-story-points = Nach Punkten steht es { $high } zu { $low }.
page-story-conceded = { $who ->
    [you] { $how ->
       *[resigned] Du hast aufgegeben.
        [out-of-time] Deine Zeit ist abgelaufen.
        [abandoned] Du warst zu lange weg.
    }
   *[other] { $how ->
       *[resigned] { $name-start } hat aufgegeben.
        [out-of-time] { $name-start } hat die Zeit überschritten.
        [abandoned] { $name-start } war zu lange weg.
        [forfeit] { $name-start } hat gegen die Regeln verstoßen.
    }
}
page-new-game = Neues Spiel
page-review = Analyse
page-download-record = Als Datei speichern
page-not-filed = Dieses Spiel steht noch nicht in deinem Verlauf: { $cause }
page-fair-play = Fair Play
page-sealed = Kein verstecktes Schiff lässt sich heimlich verschieben. Am Ende prüft diese Seite das nach.
page-seal-intact = Geprüft: Kein Schiff wurde verschoben.
page-seal-broken = Dieses Spiel war nicht fair: Die gezeigten Schiffe sind nicht die, die am Anfang versteckt wurden.
page-seal-hash = Der SHA-256 der versteckten Flotte (mit Salt), wie ihn dieser Browser zuerst bekam:
page-seal-command = Zum Nachrechnen:

## With a distant friend

page-say = Etwas sagen
page-time-left = Restzeit
page-time-unknown = –:––
page-seconds-left = { $count ->
    [one] Noch { $count } Sekunde.
   *[other] Noch { $count } Sekunden.
}
page-let-watch = Zuschauen lassen
page-watch-link = Link zum Zuschauen
page-watch-link-advice = Alle mit diesem Link können das Spiel verfolgen. Sie sehen jeden Schuss, aber kein verstecktes Schiff.
page-other-device = Auf anderem Gerät spielen
page-own-link = Dein eigener Link
page-own-link-advice = Öffne dort diesen Link oder scanne den Code. Gib ihn nicht weiter: Wer ihn hat, sieht deine Schiffe und kann für dich schießen.
page-link-code = QR-Code des Links
page-lock-out-question = Gerät verloren oder den Link an die falsche Person geschickt?
page-lock-out = Andere Geräte aussperren
page-locked-others-out = Nur dieses Gerät kann jetzt für dich spielen. Der alte Link gilt nicht mehr.
page-lock-out-unsaved = dieser Browser kann das Spiel nicht speichern und wäre darum selbst ausgesperrt; nichts wurde geändert
page-notify-me = Melden, wenn ich dran bin
page-notify-refused = dieser Browser erlaubt der Seite keine Benachrichtigungen; das kannst du in seinen Website-Einstellungen ändern

## A rematch

page-rematch = Revanche
page-rematch-offered = Revanche angeboten
page-accept = Annehmen
page-decline = Nein, danke
page-withdraw = Angebot zurückziehen
page-friend-here = { $name } ist noch da
page-wants-rematch = { $name } will eine Revanche!
page-rematch-waiting = Warten auf die Antwort { $name-of }
page-rematch-waiting-away = { $name } sieht dein Angebot später
page-rematch-declined = { $name } will keine Revanche
page-rematch-you-declined = Du hast die Revanche abgelehnt
page-game-before = Das Spiel davor

## An onlooker

page-watching = Du schaust { $names } zu
page-you-are-watching = Du schaust zu. Die Schiffe bleiben bis zum Ende versteckt.
page-waiting-for-player = Es fehlt noch jemand
page-placing-ships = Schiffe werden gesetzt
page-game-over = Spiel vorbei
page-friends-waters = Fremdes Meer

## Learn

page-learn-rules = Noch nie Schiffe versenkt?
page-learn-rules-about = Die Regeln in vier Bildern.
page-learn-last = Dein letztes Spiel
page-learn-review = Analysieren
page-learn-more = Mehr Hilfe
page-learn-earlier = Ein früheres Spiel analysieren
page-learn-no-games = Erst spielen, dann analysieren
page-learn-no-games-about = Danach siehst du, welche deiner Schüsse gut waren und wo es besser ginge.
page-learn-advisor-about = Du spielst auf Papier? Sieh, wo die Schiffe am ehesten liegen.

## The advisor

page-advisor-about = Du spielst auf Papier? Schieß auf den gelben Ring und sag, was passiert ist. Oder wähle vorher ein anderes Feld.
page-advisor-odds = Chance auf ein Schiff, in %
page-advisor-pick = Wähle ein Feld zum Eintragen oder Ändern
page-advisor-result-at = Was ergab { $cell }?
page-advisor-change = { $cell } ändern
page-advisor-result = { $result ->
   *[miss] Wasser
    [hit] Treffer
    [sunk] Versenkt
}
page-advisor-which-ship = { $result ->
   *[sunk] Welches Schiff wurde auf { $cell } versenkt?
    [hit] Welches Schiff wurde auf { $cell } getroffen?
}
page-advisor-not-named = Nicht angesagt
page-advisor-counting = Wird gezählt…
page-advisor-rest = { $count ->
    [one] Trag noch { $count } Schuss dieser Salve ein.
   *[other] Trag noch { $count } Schüsse dieser Salve ein.
}
page-advisor-aims = Bestes Ziel zeigen für
page-advisor-strike = Feuere { $strike-acc } und trag jedes erreichte Feld ein.
page-advisor-no-odds = Die Chancen sind noch nicht berechnet.
page-advisor-unreadable = Die gespeicherten Ergebnisse sind nicht lesbar. Drücke „{ page-advisor-restart }“.
page-advisor-type = Oder gib ein Ergebnis ein
page-advisor-volley = Schüsse pro Salve
page-advisor-any-order = Ein Spielfeld abschreiben, in beliebiger Reihenfolge
page-advisor-restart = Neu anfangen
page-advisor-restart-question = Alle Schüsse vergessen?
page-advisor-shots = Schüsse bisher
page-advisor-sending = Wird gesendet…

## House rules

page-house-bad-link = Der Link zu diesen Hausregeln ist beschädigt, darum dient „Klassisch“ als Vorlage.
page-house-start-from = Vorlage
page-house-choose = Wählen…
page-house-open-file = Regeldatei öffnen
page-house-file-too-large = eine Regeldatei darf höchstens { $most } KiB groß sein
page-house-no-rules-file = { $file } ist keine Regeldatei; darin stehen Zeilen wie width = 8
page-house-file-garbled = manche Buchstaben in { $file } sind nicht lesbar; speichere die Datei als UTF-8 und öffne sie noch einmal
page-house-less = Weniger
page-house-more = Mehr
page-house-sea = Das Meer
page-house-columns = Spalten
page-house-rows = Zeilen
page-house-boards = Spielfelder
page-house-boards-own = Je eins
page-house-boards-shared = Eins für beide
page-house-touching = Schiffe dürfen sich berühren
page-house-coords = Ein Feld heißt
page-house-islands = Inseln
page-house-islands-paint = Tippe auf ein Feld, um dort eine Insel zu setzen oder zu entfernen.
page-house-islands-outside = { $count ->
    [one] Eine Insel liegt außerhalb dieses Meers. Sie kommt zurück, wenn das Meer wächst.
   *[other] { $count } Inseln liegen außerhalb dieses Meers. Sie kommen zurück, wenn das Meer wächst.
}
page-house-fleet = Die Flotte
page-house-ship-name = Name des Schiffs
page-house-size = Länge
page-house-count = Anzahl
page-house-points = Punkte
page-house-drawn = Form zeichnen
page-house-shape-of = Die Form von „{ $name }“
page-house-remove-ship = Schiff entfernen
page-house-add-ship = Neues Schiff
page-house-weapon-name = Name der Waffe
page-house-runs = Läuft wie ein Torpedo
page-house-remove-weapon = Waffe entfernen
page-house-add-weapon = Neue Waffe
page-house-charge = Wartezüge vor jeder Waffe
page-house-turn = Ein Zug
page-house-shots = Schüsse pro Zug
page-house-repeat = Ein zweiter Schuss auf ein Feld verfällt
page-house-salvo = Ein Schuss je übriges Schiff
page-house-again = Wer trifft, ist noch einmal dran
page-house-told = Was angesagt wird
page-house-announce = Der Schiffsname
page-house-announce-sunk = Beim Versenken
page-house-announce-hit = Bei jedem Treffer
page-house-announce-none = Nie
page-house-wrecks = Wracks werden aufgedeckt
page-house-share = Diese Regeln teilen
page-house-link = Link zu diesen Regeln
page-house-play = Mit diesen Regeln spielen
page-house-replace-question = Deine bisherigen Hausregeln ersetzen?
page-house-replace-advice = Mit den neuen Regeln kannst du so oder so spielen.
page-house-keep-old = Alte Regeln behalten
page-house-replace = Ersetzen

page-house-out-of-range = { $key ->
   *[width] Das Meer kann { $least } bis { $most } Spalten haben.
    [height] Das Meer kann { $least } bis { $most } Zeilen haben.
    [volley] Ein Zug kann { $least } bis { $most } Schüsse haben.
    [points] Ein Schiff kann { $least } bis { $most } Punkte wert sein.
    [count] Von jeder Waffe kannst du { $least } bis { $most } haben.
    [charge] Die Wartezeit für eine Waffe kann { $least } bis { $most } Züge dauern.
}
page-house-no-size = „{ $ship }“ braucht eine Länge von 1 bis { $most }.
page-house-no-shape = „{ $name }“ hat noch keine Form. Tippe ein paar Felder an, um sie zu zeichnen.
page-house-crowded-by-islands = Diese Schiffe passen nicht alle zwischen die Inseln. Nimm eine Insel oder ein Schiff weg.
page-house-shared-salvo = Auf einem gemeinsamen Spielfeld hast du keine eigenen Schiffe, darum geht „ein Schuss je Schiff“ nicht.
page-house-must-name = { $key ->
    [salvo] Gibt es einen Schuss je Schiff, muss der Schiffsname beim Versenken angesagt werden.
    [boards] Auf einem gemeinsamen Spielfeld muss der Schiffsname beim Versenken angesagt werden.
   *[show_wrecks] Werden Wracks aufgedeckt, muss der Schiffsname beim Versenken angesagt werden.
}
page-house-crowded = Diese Schiffe passen nicht alle hinein. Mach das Meer größer oder nimm ein Schiff weg.
page-house-no-ships = Die Flotte braucht ein Schiff. Füge eins hinzu.
