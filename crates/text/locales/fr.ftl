### French. The translation is model-made. It says "tu", and never shows a player's gender.
###
### Battleship: bataille navale. Board: grille. Cell: case. Row: ligne. Shot: tir. Volley: salve.
### Miss, hit, sunk: à l’eau (typed: raté), touché, coulé. A hit on a board: case touchée.
### Ships (navires): porte-avions, cuirassé, croiseur, sous-marin, torpilleur, patrouilleur.
### Inaccuracy, mistake, blunder: imprécision, erreur, gaffe. Review: analyse. Accuracy: précision.
### Wreck: épave. Hint: indice. Advisor: conseiller. Daily game: défi du jour. Streak: série.
### Rating: classement. Drill: exercice. Preset: variante. House rules: règles maison. Seat: place.
### Resignation: abandon. Forfeit: disqualification. Abandonment: forfait. Record: enregistrement.
### A no-break space (U+00A0) stands before : ; ? ! % and inside « ».
###
### Sources: "La Bataille navale" (loisirs.savoir.fr), "Règles du jeu de la bataille navale"
### (regles-du-jeu.net), the exam paper "Geipi Polytech 2026 : NSI", "Gaffe et erreur aux échecs"
### (ChessKid), "Qu'est-ce que la "précision" dans l'analyse de partie ?" (Chess.com), and French
### chess programs for "imprécision". "Patrouilleur" and the terms from "Wreck" on are from the
### model's own knowledge.

## The language

language-name = Français
language-tag = fr

## Names. A translation may add forms, such as `.den`, and use them as `$ship-den`.

# Every .nom is masculine and starts with a consonant, so le, du, un and ton can stand before it.
ship = { $id ->
    [Carrier] Porte-avions
    [Battleship] Cuirassé
    [Cruiser] Croiseur
    [Submarine] Sous-marin
    [Destroyer] Torpilleur
    [Patrol-Boat] Patrouilleur
    [Small-Battleship] Petit cuirassé
    [Medium-Battleship] Cuirassé moyen
    [Large-Battleship] Grand cuirassé
   *[other] { $name }
}
    .nom = { $id ->
        [Carrier] porte-avions
        [Battleship] cuirassé
        [Cruiser] croiseur
        [Submarine] sous-marin
        [Destroyer] torpilleur
        [Patrol-Boat] patrouilleur
        [Small-Battleship] petit cuirassé
        [Medium-Battleship] cuirassé moyen
        [Large-Battleship] grand cuirassé
       *[other] navire « { $name } »
    }
weapon = { $id ->
    [Bomb] Bombe
    [Missile] Missile
    [Torpedo] Torpille
   *[other] { $name }
}
    .le = { $id ->
        [Bomb] la bombe
        [Missile] le missile
        [Torpedo] la torpille
       *[other] l’arme « { $name } »
    }
    .de = { $id ->
        [Bomb] de bombe
        [Missile] de missile
        [Torpedo] de torpille
       *[other] d’arme « { $name } »
    }
# .le stands inside a sentence, and .maj at its start. "De" would have to elide before a name
# such as Anne, so .flotte, .armes and .tirs do without it where the name was typed.
player = { $id ->
    [Computer] Ordinateur
    [Player] Joueur
    [Player-1] Joueur 1
    [Player-2] Joueur 2
   *[other] { $name }
}
    .le = { $id ->
        [Computer] l’ordinateur
        [Player] Joueur
        [Player-1] Joueur 1
        [Player-2] Joueur 2
       *[other] { $name }
    }
    .maj = { $id ->
        [Computer] L’ordinateur
        [Player] Joueur
        [Player-1] Joueur 1
        [Player-2] Joueur 2
       *[other] { $name }
    }
    .flotte = { $id ->
        [Computer] Flotte de l’ordinateur
        [Player] Flotte du joueur
        [Player-1] Flotte du joueur 1
        [Player-2] Flotte du joueur 2
       *[other] Chez { $name }
    }
    .armes = { $id ->
        [Computer] Les armes de l’ordinateur
        [Player] Les armes du joueur
        [Player-1] Les armes du joueur 1
        [Player-2] Les armes du joueur 2
       *[other] Chez { $name }, les armes
    }
    .tirs = { $id ->
        [Computer] Tirs de l’ordinateur
        [Player] Tirs du joueur
        [Player-1] Tirs du joueur 1
        [Player-2] Tirs du joueur 2
       *[other] Tirs : { $name }
    }
rules-name = { preset-title }
terminal-opponent-name = { history-opponent }

## What is typed. Each is one line of spellings, in any case, and the first is the one shown.
## English is always understood. A word may not mean two things under one heading.

## Typed at any prompt, each as a whole line

typed-help = aide
typed-quit = quitter, quitte, sortir
typed-resign = abandonner, abandon, abandonne, j'abandonne, j’abandonne
typed-board = grille, grilles
typed-boards-on = avec grilles, avec grille
typed-boards-off = sans grilles, sans grille
typed-ships = navires, bateaux, flotte
typed-shots = tirs
typed-hint = indice, indices, conseil, astuce
typed-undo = annuler, annule
typed-random = hasard, au hasard, aléatoire, aleatoire

## Typed in a game

typed-yes = oui, o
typed-no = non, n
typed-last = dernière, derniere
typed-review = analyse, analyser
typed-rematch = revanche, rejouer
typed-accept = accepter
typed-decline = refuser
typed-withdraw = retirer
typed-claim = réclamer, reclamer
typed-links = liens, lien
typed-lockout = bloquer, verrouiller
typed-say = dire, dis
typed-move = déplacer, deplacer, bouger
typed-place = placer

## Typed in a review or a lesson

typed-next = suivant, suite, continuer
typed-back = retour, r
typed-summary = bilan, résumé, resume
typed-figures = chiffres, c
typed-other = autre, a
typed-mistake = erreur, e
typed-try = essai, essayer, réessayer, reessayer
typed-odds = chances
typed-show = solution, montrer

## Typed to the advisor

typed-any-order = en vrac, sans ordre, dans le désordre, dans le desordre
typed-in-order = en ordre, dans l'ordre, dans l’ordre
typed-change = changer, corriger
typed-clear = effacer
typed-expert = expert
typed-volley = salve

## Typed after a cell, as its result: single words. Every language's are understood in any
## other, but for single letters. A letter that means one result here and another in English
## is refused.

# "Raté" leads, since "à l’eau" is two words. Without its accent it would be the English "rate".
typed-miss = raté, eau, l'eau, l’eau, manqué, manque, loupé, plouf, r
typed-hit = touché, touche, t
typed-sunk = coulé, coule, touché-coulé, touche-coule, c

## Typed after a cell, as a direction: single words. H and V are the same in every language.

typed-across = horizontal, horizontale, horizontalement
typed-vertical = vertical, verticale, verticalement
typed-right = droite
typed-left = gauche
typed-down = bas
typed-up = haut

## Typed between other words, and passed over

typed-around-a-ship = à, a, bateau, case, cases, dans, de, du, en, est, et, l, la, le, mon, navire, sur, taille, ton, un
typed-around-a-weapon = lancer, lance, tirer, tire, utiliser, utilise, le, la, l'arme, l’arme, un, une, à, a, en, sur, de, depuis, vers, orientation
typed-to = à, a
typed-from = de, depuis, du

## Typed names, in each form that a player may use. Spaces and hyphens do not count.

typed-Carrier = Porte-avions, Porte-avion
typed-Battleship = Cuirassé, Cuirasse
typed-Cruiser = Croiseur
typed-Submarine = Sous-marin
typed-Destroyer = Torpilleur, Contre-torpilleur
typed-Patrol-Boat = Patrouilleur
typed-Small-Battleship = Petit cuirassé, Petit cuirasse, Petit
typed-Medium-Battleship = Cuirassé moyen, Cuirasse moyen, Moyen
typed-Large-Battleship = Grand cuirassé, Grand cuirasse, Grand
typed-Bomb = Bombe
typed-Missile = Missile
typed-Torpedo = Torpille

## Lists and figures

full-stop = .
figure-group-mark = {"\u202F"}
figure-decimal-mark = ,
date = { $day }/{ $month }/{ $year }
list-separator = {", "}
list-and = { $most } et { $last }
percent = { $figure } %
duration = { $unit ->
    [day] { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
    [hour] { $count ->
        [one] { $count } heure
       *[other] { $count } heures
    }
    [minute] { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
   *[second] { $count ->
        [one] { $count } seconde
       *[other] { $count } secondes
    }
}
other-error = { $cause }

## Cells

cell-range = les colonnes vont de { $left } à { $right } et les lignes de { $top } à { $bottom }
cell-form = { $notation ->
   *[letters] une lettre de colonne et un numéro de ligne
    [xy] x y : la colonne, puis la ligne
    [row-col] x y : la ligne, puis la colonne
    [row-letters] une lettre de ligne et un numéro de colonne
    [cyrillic] une lettre cyrillique de colonne et un numéro de ligne
}
cell-missing = Il manque la case. Tape { $form }, comme { $example }.
cell-unreadable = « { $text } » n’est pas une case. Tape { $form }, comme { $example }.
cell-off-board = { $text } est hors de la grille : { $range }. Tape une case comme { $example }.
cell-latin-letter = « { $letter } » est une lettre latine, mais les coordonnées sont en cyrillique. Tape { $form }, comme { $example }.
cell-cyrillic-letter = « { $letter } » est une lettre cyrillique, réservée aux coordonnées cyrilliques (--coords cyrillic). Tape { $form }, comme { $example }.

## A move that is refused

move-game-over = la partie est terminée
move-out-of-turn = c’est à ton adversaire de jouer
move-wrong-count = { $due ->
    [one] il faut { $due } tir à ce tour, pas { $given }
   *[other] il faut { $due } tirs à ce tour, pas { $given }
}
move-off-board = cette case est hors de la grille : { $range }
move-already-fired = il y a déjà eu un tir en { $cell }
move-known-water = on sait déjà qu’il n’y a que de l’eau en { $cell }, à côté d’une épave
move-twice-in-volley = { $cell } est deux fois dans la salve
move-island = { $cell } est une île : aucun navire ne s’y cache
move-no-such-weapon = aucune arme ne s’appelle « { $name } »
move-used-up = tu n’as plus { $weapon-de }
move-charging = { $turns ->
    [one] trop tôt pour { $weapon-le } : il faut encore jouer { $turns } tour normal
   *[other] trop tôt pour { $weapon-le } : il faut encore jouer { $turns } tours normaux
}
move-not-from-an-edge = { $weapon-le } doit partir d’un bord de la grille et s’en éloigner
move-nothing-in-reach = là, { $weapon-le } n’atteindrait aucune nouvelle case

## A ship or a fleet that is refused

fleet-misspelt-ship = aucun navire ne s’appelle « { $name } » ; tu voulais dire { $nearest } ?
fleet-unknown-ship = aucun navire ne s’appelle « { $name } » ; voici les navires : { $ships }
fleet-too-many = { $count ->
    [one] la flotte a seulement { $count } { $ship-nom }, déjà placé
   *[other] la flotte a seulement { $count } navires de type { $ship }, déjà placés
}
fleet-off-board = { $size ->
    [one] le { $ship-nom } sortirait de la grille : il fait { $size } case ; { $range }
   *[other] le { $ship-nom } sortirait de la grille : il fait { $size } cases ; { $range }
}
fleet-partly-off-board = une partie du { $ship-nom } sortirait de la grille : { $range }
fleet-on-island = le { $ship-nom } serait sur l’île en { $cell }
fleet-wrong-shape = ces cases n’ont pas la forme du { $ship-nom }
fleet-overlap = le { $ship-nom } chevauche le { $other-nom } en { $cell }
fleet-touch = le { $ship-nom } est collé au { $other-nom } en { $cell }, et les navires ne doivent pas se toucher, même par un coin
fleet-missing = il manque à la flotte : { $ships }
fleet-dead-end = les navires déjà placés ne laissent pas de place aux autres

## Refusals

refusal-unreadable = le serveur ne peut pas lire ce message : { $cause }
refusal-too-large = un message ne peut pas dépasser { $kibibytes } Kio
refusal-other-version = cette page et le serveur n’ont pas la même version ; recharge la page
refusal-wrong-token = tu ne joues pas dans cette partie
refusal-withdrawn-token = cette partie a été bloquée depuis un autre appareil ; pour jouer ici, prends un nouveau lien sur cet autre appareil
refusal-seat-taken = cette partie a déjà deux joueurs
refusal-stale = la partie a avancé depuis cet envoi
refusal-unfinished = ce n’est possible qu’une fois la partie terminée
refusal-called-off = cette partie a été annulée
refusal-not-begun = la partie n’a pas commencé
refusal-begun = la partie a commencé, on ne peut donc plus l’annuler
refusal-bad-token = un nouveau jeton doit avoir 64 chiffres hexadécimaux et n’avoir jamais servi
refusal-clock = seule une partie à distance peut être chronométrée
refusal-claim = tu ne peux réclamer la victoire que si ton adversaire n’a pas joué depuis longtemps
refusal-rematch-agreed = la revanche est déjà acceptée
refusal-daily-rematch = il n’y a pas de revanche au défi du jour
refusal-hint-between-friends = il n’y a pas d’indices dans une partie à distance
refusal-hint-out-of-turn = tu ne peux demander un indice qu’à ton tour
refusal-shared-fleet = personne ne place de navires sur une grille commune
refusal-placed = ta flotte est déjà placée
refusal-resume-finished = cette partie est terminée
refusal-resume-program = une partie contre un bot ne peut reprendre que dans un terminal

## Events. $who is "you" or "other", and $name is that player's.

event-opened = Bataille navale ({ $rules }).
event-opened-with-friend = { $present ->
   *[yes] Tu joues contre { $name }.
    [no] Tu joues contre { $name }, qui n’est pas là.
}
event-joined = { $name } a rejoint la partie.
event-away = { $name } n’est pas là.
event-back = { $name } est là.
event-placed = { $who ->
    [you] Ta flotte est placée.
   *[other] { $name-maj } a placé sa flotte.
}
event-begun = La partie commence.
event-said = { $who ->
    [you] Tu dis : { $phrase }
   *[other] { $name } dit : { $phrase }
}
event-rematch-offered = { $who ->
    [you] Tu proposes une revanche.
   *[other] { $name-maj } propose une revanche.
}
event-rematch-withdrawn = { $who ->
    [you] Tu as retiré ta proposition.
   *[other] { $name } a retiré sa proposition.
}
event-rematch-declined = { $who ->
    [you] Tu as refusé la revanche.
   *[other] { $name } a refusé la revanche.
}
event-rematch-begun = C’est parti pour la revanche.
event-called-off = La partie a été annulée avant le premier tir.
event-left = { $who ->
    [you] Tu as annulé la partie.
   *[other] { $name } a quitté la partie avant le premier tir.
}
event-placed-late = { $who ->
    [you] Tu n’as pas placé tes navires à temps : la partie est annulée.
   *[other] { $name } n’a pas placé ses navires à temps : la partie est annulée.
}
event-both-placed-late = Personne n’a placé ses navires à temps : la partie est annulée.

## Phrases

phrase-hello = Salut !
phrase-good-luck = Bonne chance !
phrase-good-shot = Joli tir !
phrase-close = C’était moins une !
phrase-back-soon = Je reviens tout de suite.
phrase-must-go = Je dois y aller.
phrase-good-game = Belle partie !
phrase-thanks = Merci !

## Shots

shot-yours = Tu tires en { $cell } : { $result }.
shot-theirs = { $name-maj } tire en { $cell } : { $result }.
shot-and-wreck = { $shot } Le navire allait de { $start } à { $end }.
shot-and-shaped-wreck = { $shot } Le navire occupait { $cells }.
shot-result-miss = à l’eau
shot-result-hit = touché
shot-result-hit-ship = { $yours ->
    [yes] ton { $ship-nom } est touché
   *[no] le { $ship-nom } est touché
}
shot-result-sunk = touché, coulé
shot-result-sunk-ship = { $yours ->
    [yes] touché, ton { $ship-nom } est coulé
   *[no] touché, le { $ship-nom } est coulé
}
shot-result-repeat = { $volleys ->
    [yes] case déjà jouée, le tir est perdu
   *[no] case déjà jouée, le tour est perdu
}
terminal-volley = { $who ->
    [you] Toi : { $results }.
   *[other] { $name } : { $results }.
}
volley-result = { $outcome ->
    [sunk] { $cell } coulé
    [repeat] { $cell } déjà joué
   *[hit] { $cell } touché
}
volley-result-ship = { volley-result } ({ $ship })
volley-result-wreck = { $result } de { $start } à { $end }
volley-result-shaped-wreck = { $result } (en { $cells })
volley-misses = { $count ->
    [one] { $count } tir à l’eau
   *[other] { $count } tirs à l’eau
}

## Weapons. $strike is the first of these.

strike = { $way ->
   *[at] { $weapon-le } en { $cell }
    [turned] { $weapon-le } en { $cell }, orientation { $orientation }
    [right] { $weapon-le } depuis { $cell } vers la droite
    [left] { $weapon-le } depuis { $cell } vers la gauche
    [down] { $weapon-le } depuis { $cell } vers le bas
    [up] { $weapon-le } depuis { $cell } vers le haut
}
strike-fired = { $who ->
    [you] Tu lances { $strike } : { $results }.
   *[other] { $name-maj } lance { $strike } : { $results }.
}
weapon-count = { $count ->
    [1] { $weapon }
   *[other] { $weapon } ({ $count })
}
terminal-weapons-of = { $who ->
    [you] Tes armes
   *[other] { $name-armes }
}
terminal-weapons-left = { $turns ->
    [0] { terminal-weapons-of } sont prêtes : { $weapons }.
    [one] { terminal-weapons-of } seront prêtes dans { $turns } tour : { $weapons }.
   *[other] { terminal-weapons-of } seront prêtes dans { $turns } tours : { $weapons }.
}
terminal-weapons-none-left = { terminal-weapons-of } sont épuisées.
terminal-weapon-typed = { $weapon } { $cell }
terminal-weapons-how = Pour en lancer une, tape son nom et une case, comme { $examples }.

## Verdicts. Scripts read the line, so its English is stable.

game-over-winner = { $who ->
    [you] tu gagnes
    [quoted] « { $name } » gagne
   *[other] { $name-le } gagne
}
# "Forfait" is a player who does not turn up. English "forfeit" is one who breaks the rules.
game-over-result = { $how ->
    [resignation] { game-over-winner } par abandon
    [forfeit] { game-over-winner } par disqualification
    [time] { game-over-winner } au temps
    [abandonment] { game-over-winner } par forfait
   *[play] { game-over-winner }
}
game-over-shots = { $shots ->
    [one] { $shots } tir
   *[other] { $shots } tirs
}
game-over = { $how ->
    [play] Partie terminée : { game-over-result } en { game-over-shots }.
   *[other] Partie terminée : { game-over-result } après { game-over-shots }.
}
game-over-on-points = Partie terminée : { game-over-result }, { $high } à { $low }.
game-over-draw = Partie terminée : match nul, { $score } à { $score }.
game-over-alone = Partie terminée : tu abandonnes après { game-over-shots }.
terminal-forfeit = { $name-maj } perd par disqualification : { $fault }

## How things stand

status-none = rien
status-fleet-title = { $who ->
    [you] Ta flotte
   *[other] { $name-flotte }
}
status-span = { $size ->
    [1] en { $start }
   *[other] de { $start } à { $end }
}
status-ship-position = { $ship } { status-span }
    .nom = { $ship-nom } { status-span }
status-shaped-span = en { $cells }
status-shaped-ship-position = { $ship } (en { $cells })
    .nom = { $ship-nom } (en { $cells })
status-class = { $count ->
    [1] { $ship } (taille { $size })
   *[other] { $ship } ({ $count } de taille { $size })
}
status-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
status-class-with-points = { $count ->
    [1] { $ship } (taille { $size }, { status-points })
   *[other] { $ship } ({ $count } de taille { $size }, { status-points } chacun)
}
status-still-to-sink = Reste à couler : { $ships }.
status-fleet-to-sink = On n’annonce pas « coulé ». Flotte à couler : { $ships }.
status-hits = Touché : { $cells }.
status-misses = À l’eau : { $cells }.
status-wrecks = Épaves : { $wrecks }.
status-water = Eau autour des épaves : { $cells }.
status-islands = Îles : { $cells }.
status-alone = Tirs joués : { $shots }. Navires restants : { $left }.
terminal-status-hits-on-you = Touché chez toi : { $cells }.
terminal-status-misses-on-you = À l’eau chez toi : { $cells }.
terminal-status-score = { $who ->
    [you] toi { $score }
   *[other] { $name } { $score }
}
terminal-status-scores = Scores : { $scores }.
terminal-status-ship-worth = { $ship } { $points }
terminal-status-worth = Points par navire coulé : { $ships }.
terminal-status-ships-left = Navires restants : { $left }.
terminal-status-afloat = { $afloat ->
    [one] Tu as { $afloat } navire à flot.
   *[other] Tu as { $afloat } navires à flot.
}
terminal-status-both-afloat = { $afloat ->
    [one] Tu as { $afloat } navire à flot, et { $name-le } en a { $left }.
   *[other] Tu as { $afloat } navires à flot, et { $name-le } en a { $left }.
}
terminal-status-own-ship-sunk = Ton { $position-nom } est coulé.
terminal-status-own-ship = { $hits ->
    [0] Ton { $position-nom } est intact.
    [one] Ton { $position-nom } a été touché { $hits } fois.
   *[other] Ton { $position-nom } a été touché { $hits } fois.
}
terminal-status-hidden-fleet = La flotte cachée : { $ships }.
terminal-status-fleet = { $title } : { $ships }.

## Help. The words in the first column are typed as they stand.

terminal-help-cell = Une case, c’est { $form }, comme { $example } ; { $range }.
terminal-help-name =
    Tape un nom, ou juste Entrée pour ne pas en donner.
    { terminal-help-give-up }
terminal-help-give-up = Tape abandonner pour t’arrêter et perdre, ou quitter pour sortir du jeu.
terminal-help-hand-over = Appuie juste sur Entrée pour commencer ton tour et voir tes navires.
terminal-help-leaving =
    {"  "}abandonner    abandonne la partie
    {"  "}quitter       quitte la partie
terminal-help-sequel = { $rematch ->
    [yes] Tape analyse pour voir ce qu’a coûté chaque tir, ou revanche pour rejouer.
   *[no] Tape analyse pour voir ce qu’a coûté chaque tir.
}
terminal-help-placing =
    Tape le nom ou le symbole d’un navire, sa case de départ, puis H ou V.
    Réponds en plusieurs fois ou sur une ligne, comme { $ship } { $corner } H.
    À la place de H ou V, tu peux donner la case où finit le navire.
    { $cells }
    Depuis la case de départ, H va vers la droite et V vers le bas.
terminal-help-placing-commands =
    {"  "}annuler       annule la dernière action
    {"  "}hasard        place le reste au hasard
    {"  "}dernière      pour une revanche, replace ta flotte comme avant
    {"  "}déplacer NOM  déplace un navire ; donne son nom ou une de ses cases
    {"  "}navires       indique où sont tes navires
terminal-help-placing-bent =
    Un navire qui n’est pas droit part de la première case de sa ligne du haut.
    H est sa forme telle quelle. V, R180 et R270 le tournent chacun d’un quart
    de tour de plus vers la droite. M0, M90, M180 et M270 font pareil en miroir.
    Tu peux aussi donner toutes ses cases, sans case de départ ni H ou V.
terminal-help-marks = { $touching ->
   *[yes] Sur une grille, { $hit } veut dire touché et { $miss } à l’eau.
    [no] Sur une grille, { $hit } veut dire touché, { $miss } à l’eau, et ~ eau autour d’une épave.
}
terminal-help-wrecks = Un navire coulé est dévoilé, avec { $glyph } sur chacune de ses cases.
terminal-help-islands = Une île (^) ne cache aucun navire, et on ne tire pas dessus.
terminal-help-weapons = { $turns ->
    [0] Une arme prend un tour entier.
    [one] Une arme prend un tour entier. Avant, il faut jouer { $turns } tour normal.
   *[other] Une arme prend un tour entier. Avant, il faut jouer { $turns } tours normaux.
}
terminal-help-blast = { $ways ->
    [1] {"  "}{ terminal-weapon-typed } atteint { $cells }
   *[other] {"  "}{ terminal-weapon-typed } atteint { $cells } ; pour tourner l’arme, ajoute au choix { $turns }
}
terminal-help-torpedo = {"  "}{ terminal-weapon-typed } part de cette case du bord et file jusqu’à toucher un navire
terminal-help-volleys =
    Donne ta salve sur une seule ligne, ou quelques cases à la fois.
      annuler       retire la dernière case visée
terminal-help-hint = {"  "}indice        donne le meilleur tir ; la partie est marquée « avec indices »
terminal-help-status =
    {"  "}navires       indique quels navires sont à flot
    {"  "}tirs          énumère les cases touchées et les tirs à l’eau

## Placing a fleet by typing

terminal-place-which-ship = Quel navire ?
terminal-place-start = Case de départ du { $ship-nom } ({ $form }) :
terminal-place-orientation = Orientation (H vers la droite, V vers le bas) :
terminal-place-turn = Orientation ({ $turns }) :
terminal-place-shortcuts = { $last ->
    [yes] tape hasard pour laisser faire le jeu, ou dernière pour ta dernière flotte
   *[no] tape hasard pour laisser faire le jeu
}
terminal-place-left = À placer : { $ships }.
terminal-place-placed = Placé : { $ships }.
terminal-place-moved = Déplacé : { $ships }.
terminal-place-taken-back = Annulé : { $ships }.
terminal-place-taken-back-nothing = Annulé : un déplacement qui ne changeait rien.
terminal-place-nothing-to-undo = Il n’y a rien à annuler.
terminal-place-not-firing = Les tirs n’ont pas commencé.
terminal-place-already = { $count ->
    [1] Le { $ship-nom } est déjà placé. Pour le bouger, tape déplacer { $ship }.
   *[other] Chaque { $ship-nom } est déjà placé. Pour en bouger un, tape déplacer { $ship }.
}
terminal-place-no-last-fleet = La dernière flotte ne se reprend que pour une revanche.
terminal-place-dead-end = Les navires déjà placés ne laissent pas de place aux autres. Tape annuler, ou déplacer et le nom d’un navire.
terminal-place-no-ship-at = Tu n’as pas de navire en { $cell }.
terminal-place-none-yet = Aucun { $ship-nom } n’est encore placé.
terminal-place-which-one = Précise quel { $ship-nom } avec une de ses cases, comme déplacer { $cell }.
terminal-place-not-straight = { $size ->
    [one] Le { $ship-nom } occupe { $size } case en ligne droite.
   *[other] Le { $ship-nom } occupe { $size } cases en ligne droite.
}
terminal-place-h-or-v = Tape H si le navire va vers la droite, ou V s’il va vers le bas.
terminal-place-which-turn = Le { $ship-nom } n’est pas droit. Après sa case de départ, tape au choix { $turns }.
terminal-place-wrong-shape = Le { $ship-nom } occupe { $size } cases, disposées comme { $cells }. Donne toutes ses cases, ou sa case de départ puis au choix { $turns }.
terminal-shape-in-words = Le { $ship-nom } a la forme que dessinent { $cells }, dans n’importe quel sens.
terminal-shape-turns = { $ship } (@ est sa case de départ)
terminal-place-name-first = Nomme d’abord un navire, comme { $ship }, ou tape hasard.

## Aiming by typing

terminal-aim-shots = { $aimed ->
    [0] { $left ->
        [1] ton tir
       *[other] tes { $left } tirs
    }
   *[other] { $left ->
        [1] ton dernier tir
       *[other] tes { $left } derniers tirs
    }
}
terminal-aim-question = { $who ->
    [you] Tape { terminal-aim-shots } ({ $form }) :
   *[other] { $name }, { terminal-aim-shots } ({ $form }) :
}
terminal-aim-fleets-placed = Les flottes sont placées. { $cells }
terminal-aim-nothing-to-undo = Il n’y a rien à annuler : un tir parti ne se reprend pas.
terminal-aim-weapon-where = Dis aussi où lancer l’arme, comme { $weapon } { $cell }.
terminal-aim-weapon-which-way = Depuis un coin, l’arme a deux trajets possibles. Tape { $weapon } { $cell } H pour la ligne, ou { $weapon } { $cell } V pour la colonne.
terminal-aim-weapon-in-a-volley = Une arme prend le tour entier. Tape annuler pour retirer les cases déjà visées.
terminal-aim-taken-back = Annulé : { $cell }.

## Two people at one terminal

terminal-name-question = Joueur { $number }, ton nom :
terminal-hand-over-question = { $name }, appuie sur Entrée quand personne d’autre ne voit l’écran :

## Coordinates

coords-summary = { $notation ->
    [letters] Colonne en lettre, puis ligne depuis 1
    [row-letters] Ligne en lettre, puis colonne depuis 1
    [cyrillic] Colonne en cyrillique, puis ligne depuis 1
    [xy] Colonne, puis ligne, depuis 0
    [row-col] Ligne, puis colonne, depuis 0
   *[rules] Selon les règles de chaque partie
}

## Setting up a game at the terminal

terminal-game-heading-daily = Bataille navale, le défi du { $day }.
terminal-game-heading-timed = Bataille navale ({ $rules }), avec { $time } par tour.
terminal-game-heading-placing = Bataille navale ({ $rules }), avec { $placing } pour placer les navires et { $time } par tour.
terminal-game-heading-resumed = { $shots ->
    [one] Bataille navale ({ $rules }), reprise après { $shots } tir.
   *[other] Bataille navale ({ $rules }), reprise après { $shots } tirs.
}
terminal-game-type-help = Tape aide à tout moment pour voir les commandes.
terminal-game-daily = Le { $day }, tout le monde traque la même flotte, et personne ne riposte.
terminal-game-fleet-read = { $shared ->
    [yes] La flotte cachée vient du fichier { $file }.
   *[no] La flotte de l’ordinateur vient du fichier { $file }.
}
terminal-game-fleet-random = La flotte cachée a été placée au hasard.
terminal-game-fleet-by-program = { $name-maj } a placé sa propre flotte.
terminal-game-fleet-by-computer = L’ordinateur a placé sa flotte lui-même.
terminal-game-fleet-no-file = Il n’y a pas de fichier { $file } ici, alors l’ordinateur a placé sa flotte lui-même.
terminal-game-no-fleet = { $name } n’a pas placé de flotte
terminal-game-earlier-moves = L’ancienne partie du fichier { $file } est rangée dans le dossier de données.
terminal-game-earlier-stuck = l’ancienne partie ne peut pas être déplacée ; enregistre celle-ci sous un autre nom
terminal-game-no-deal = la partie n’a pas pu commencer
terminal-game-no-program = aucun programme ne joue dans cette partie ; enlève --opponent
terminal-game-name-program = { $file } : { $name } est un programme ; indique-le de nouveau avec `battleship resume --opponent "cmd:..."`
terminal-game-record-open = la partie ne peut pas continuer tant qu’il est impossible d’écrire dans { $file }, car le programme pourrait y lire où sont les navires
terminal-game-cut-off = { $shared ->
    [yes] Cette partie a été interrompue. Les navires cachés étaient tenus secrets, à l’abri du bot : ils sont donc replacés, en accord avec tous les tirs déjà joués.
   *[no] Cette partie a été interrompue. Tes navires étaient tenus secrets, à l’abri du bot : ils sont donc replacés, en accord avec tous les tirs déjà joués.
}
terminal-game-none-to-resume = il n’y a aucune partie à reprendre ; commences-en une avec `battleship play`
terminal-game-breaks-rules = la partie, telle que le serveur la décrit, ne respecte pas ses règles
terminal-option-fleet-shared = sur une grille commune, tu n’as pas de flotte à toi ; choisis la flotte cachée avec --config
terminal-option-config-two-people = --config est la flotte de l’ordinateur, mais deux personnes jouent ; utilise --fleet pour celle du premier joueur
terminal-option-second-two-people = --second laisse un ordinateur tirer en premier, donc choisis-en un avec --opponent ; entre deux personnes, la première nommée commence
terminal-option-opponent = « { $name } » n’est pas un adversaire ; utilise { $levels }, human ou cmd:PROGRAMME
terminal-option-only-program = seul un programme s’indique de nouveau, avec cmd:PROGRAMME ; un niveau est déjà dans l’enregistrement

## Saving and leaving

terminal-save-failing = La partie continue, mais n’est pas enregistrée : { $cause }
terminal-save-done-now = La partie est maintenant enregistrée.
terminal-save-not-begun = La partie n’avait pas commencé.
terminal-save-daily = La partie est enregistrée. Reprends-la avec `battleship daily --date { $day }`.
terminal-save-resume = { $program ->
    [yes] La partie est enregistrée. Reprends-la avec `battleship resume --opponent cmd:...`.
   *[no] La partie est enregistrée. Reprends-la avec `battleship resume`.
}
terminal-save-none = La partie n’est ni terminée ni enregistrée.

## The console

terminal-console-goodbye = À bientôt.
terminal-console-end-of-input = Fin de la saisie.
terminal-console-not-utf8 = Ce n’est pas du texte UTF-8. Tape-le de nouveau.
terminal-console-unreadable = impossible de lire le terminal
terminal-console-help =
    {"  "}grille        affiche les grilles maintenant
    {"  "}sans grilles  ne les affiche que sur demande ; l’inverse : avec grilles
terminal-console-boards = { $on ->
    [yes] Les grilles sont affichées.
   *[no] Les grilles sont masquées ; tape grille pour les voir une fois.
}
terminal-console-no-wipe = Cet écran ne peut pas être effacé, donc les navires ne s’affichent que sur demande.
terminal-console-pass-keyboard = Passe le clavier à { $name }.
terminal-console-place = { $who ->
    [you] Place ta flotte, ou { $shortcuts }.
   *[other] { $name }, place ta flotte, ou { $shortcuts }.
}
terminal-console-done = C’est fait.
terminal-console-your-shots = Tes tirs
terminal-console-heat-key = { $strike ->
    [yes] Chaque nombre donne les chances de toucher, en % ; * marque la portée de l’arme.
   *[no] Chaque nombre donne les chances de toucher, en % ; * marque le meilleur tir.
}
terminal-console-sequel = { $rematch ->
    [yes] Analyser la partie ? (o/N) Ou tape revanche :
   *[no] Analyser la partie ? (o/N)
}
terminal-console-still-sending = Ton dernier coup est encore en route.
terminal-your-fleet = Ta flotte

## A game on the full screen

terminal-screen-cannot-begin = Impossible de commencer
terminal-screen-no-rematch = La revanche ne peut pas commencer
terminal-screen-cannot-go-on = Le défi ne peut pas continuer
terminal-screen-title-daily = le défi du { $day }
terminal-screen-title = { $rules } · { $first } contre { $second }
terminal-screen-title-yours = { $rules } · toi contre { $second-le }
terminal-screen-title-no-friend = { $rules } · toi contre un ami
terminal-screen-title-reconnecting = { $title } · reconnexion
terminal-screen-title-clock = { $rules } · { $time }
terminal-screen-title-two-players = { $rules } · deux joueurs
terminal-screen-title-placing = { $who ->
    [you] { $rules } · place ta flotte
   *[other] { $rules } · { $name }, place ta flotte
}
terminal-screen-who-plays = Qui joue ?
terminal-screen-fires = { $first ->
    [yes] tire en premier
   *[no] tire en second
}
terminal-screen-before-first-shot = Avant le premier tir
terminal-screen-hand-over-to = Passe la main à
terminal-screen-pass = Entrée pour passer la main à { $name }.
terminal-screen-turn-over = Ton tour est fini.
terminal-screen-not-your-turn = Ce n’est pas ton tour.
terminal-screen-lose-ships = Quitter et perdre les navires placés ? (o/N)
terminal-screen-leave = Entrée pour quitter.
terminal-screen-sending = Ton coup est en route…
terminal-screen-bot-aims = { $name-maj } vise…
terminal-screen-finding-odds = Calcul des chances.
terminal-screen-daily-over = Entrée pour voir l’analyse et ta série :
terminal-screen-sequel = Tape analyse ou quitter :
terminal-screen-all-aimed = { $due ->
    [one] La case est visée : Entrée pour tirer.
   *[other] Les { $due } cases sont visées : Entrée pour tirer.
}
terminal-screen-enter-at = { $due ->
    [1] Entrée tire en { $cell }
   *[other] Entrée vise { $cell }
}
terminal-screen-click-at = { $due ->
    [1] un clic tire en { $cell }
   *[other] un clic vise { $cell }
}
terminal-screen-aim-weapon = Vise avec { $weapon-le } :
terminal-screen-fires-weapon = { $click ->
    [yes] un clic lance { $strike }
   *[no] Entrée lance { $strike }
}
terminal-screen-weapon-ready = Une arme est prête. Choisis-la avec Tab, ou tape-la, comme { terminal-weapon-typed }.
terminal-screen-weapons-wait = { $turns ->
    [0] Prêt :
    [one] Dans { $turns } tour :
   *[other] Dans { $turns } tours :
}
terminal-screen-no-weapons = Armes épuisées
terminal-screen-like = comme { $example }
terminal-screen-repeats = Case déjà jouée ; appuie encore pour confirmer.
terminal-screen-put-ship = { $click ->
    [yes] Un clic pose le { $ship-nom } en { $cell } { $orientation }.
   *[no] Entrée pose le { $ship-nom } en { $cell } { $orientation }.
}
terminal-screen-fleet-placed = La flotte est placée. Appuie sur Entrée pour commencer.
terminal-screen-move-ship = Pour déplacer un navire : clic ou Tab.
terminal-screen-pick-up = Tab ou un clic reprend le navire placé.
terminal-screen-how-to-place = Tape un navire, sa case de départ ({ $form }) et H ou V, comme { $ship } { $corner } H ; ou { $shortcuts }. Flèches et souris marchent aussi.
terminal-screen-how-to-place-bent = Utilise les flèches ou la souris, ou écris par exemple { $ship } { $corner } H ; ou { $shortcuts }.
terminal-screen-ships = Navires
terminal-screen-worth = { $ship } · { status-points }
terminal-screen-afloat = { $title } · { $afloat } à flot
terminal-screen-untold = { $title } · sans « coulé »
terminal-screen-score = { $points ->
    [yes] Score · un point par navire coulé
   *[no] Score
}
terminal-screen-score-sunk = { $points ->
    [yes] points
   *[no] coulés
}
terminal-screen-score-hits = touchés
terminal-screen-score-shots = tirs
terminal-screen-you = Toi
terminal-screen-key = Légende
terminal-screen-log = Journal
terminal-game-key-menu = menu
terminal-game-key-next = suite
terminal-game-key-leave = sortir
terminal-game-key-ready-to-look = c’est moi
terminal-game-key-hand-over = au suivant
terminal-game-key-rematch = revanche
terminal-game-key-review = analyse
terminal-game-key-skip = passer
terminal-game-key-hints = indices
terminal-game-key-fire = tirer
terminal-game-key-mark = cocher
terminal-game-key-undo = annuler
terminal-game-key-turn = tourner
terminal-game-key-mirror = miroir
terminal-game-key-weapon = arme
terminal-game-key-move = bouger
terminal-game-key-place = poser
terminal-game-key-put-back = remettre
terminal-game-key-ship = navire
terminal-game-key-random = hasard
terminal-game-key-ready = jouer
terminal-game-key-shuffle = mélanger
terminal-game-key-opponent = adversaire
terminal-game-key-first = ordre

## The menu

terminal-menu-continue = Continuer
terminal-menu-unreadable = Un enregistrement illisible
terminal-menu-new-game = Jouer
terminal-menu-new-game-about = Nouvelle partie, contre l’ordinateur ou à deux
terminal-menu-daily = Défi du jour
terminal-menu-daily-about = La flotte du jour, la même pour tous
terminal-menu-practice = S’entraîner
terminal-menu-practice-about = Leçons, exercices et tes propres erreurs
terminal-menu-advisor = Conseiller
terminal-menu-advisor-about = Où tirer dans une partie jouée ailleurs
terminal-menu-history = Historique
terminal-menu-history-about = Analyser ou reprendre une partie
terminal-menu-stats = Stats
terminal-menu-stats-about = Ton classement et tes résultats
terminal-menu-settings = Réglages
terminal-menu-settings-about = Coordonnées, et ce qu’apprend l’Expert
terminal-menu-help = Aide
terminal-menu-help-about = Les touches et les symboles
terminal-menu-quit = Quitter
terminal-menu-error = Erreur
terminal-menu-opponent = Adversaire
terminal-menu-person = une autre personne
terminal-menu-person-about = Deux personnes se relaient à ce clavier.
terminal-menu-first = { $computer ->
    [yes] L’ordinateur tire en premier.
   *[no] Tu tires en premier.
}

## Waiting for a friend

terminal-wait-for-friend = On attend qu’un ami rejoigne la partie.
terminal-wait-for = { $present ->
   *[yes] On attend { $name-le }.
    [no] On attend { $name-le }, qui n’est pas là.
}
terminal-wait-placing = { $yours ->
    [yes] Tu as { $time } pour placer tes navires.
   *[no] { $name } a { $time } pour placer ses navires.
}
terminal-wait-clock = { $yours ->
    [yes] Tu as { $time } pour tirer.
   *[no] { $name } a { $time } pour tirer.
}
terminal-wait-claim = { $yours ->
    [yes] Tu n’as pas joué depuis longtemps, donc { $name } peut réclamer la victoire.
   *[no] { $name } n’a pas joué depuis longtemps. Tape réclamer pour gagner la partie.
}
terminal-wait-claim-later = Si { $name } ne tire pas, tu pourras réclamer la victoire dans { $time }.
terminal-sequel = Tape revanche, analyse ou quitter :
terminal-sequel-offered = Revanche proposée. Tape retirer ou quitter :
terminal-sequel-agree = Rejouer contre { $name } ? Tape accepter, refuser, analyse ou quitter :
terminal-sequel-no-record = Il n’y a pas d’enregistrement à analyser.

## A game on a server

terminal-online-help =
    {"  "}dire          liste les phrases que tu peux envoyer
    {"  "}liens         donne les liens pour regarder, et pour jouer ailleurs
    {"  "}bloquer       interdit ta place à tous les autres appareils
    {"  "}réclamer      te fait gagner si l’autre n’a pas joué depuis longtemps
terminal-online-type-help = Tape aide pour voir les commandes. Si tu pars, le même lien te ramène ici.
terminal-online-own-seat = C’est ta propre place. Pour prendre celle de ton ami depuis ici, donne un autre --name.
terminal-online-seat-unsaved = Ta place n’est pas enregistrée ({ $cause }). Tape liens pour la noter toi-même.
terminal-online-invite = Envoie ce lien à ton ami : { $link }
terminal-online-invite-local = Il ne s’ouvre que sur la machine du serveur.
terminal-online-watch-link = Pour regarder : { $link }
terminal-online-seat-link = Ton lien personnel, à garder pour toi : { $link }
terminal-online-no-hints = Il n’y a pas d’indices dans une partie sur un serveur.
terminal-online-phrases = Tape dire et un numéro : { $phrases }
terminal-online-confirm-resign = Abandonner et perdre la partie ? (o/N)
terminal-online-confirm-call-off = Annuler la partie ? (o/N)
terminal-online-goes-on = La partie continue.
terminal-online-lost = La connexion est perdue ({ $cause }). Reconnexion…
terminal-online-back = La connexion est rétablie.
terminal-online-ended = la connexion a pris fin
terminal-online-one-device = une partie à deux sur un seul appareil se joue dans un navigateur
terminal-online-seat-kept = Ta place t’attend à l’adresse { $link }
terminal-online-odd-start = le serveur n’a pas commencé par envoyer l’état de la partie
terminal-online-unanswered = { $what ->
    [phrase] Ta phrase n’est peut-être pas arrivée.
   *[move] Ton coup n’est peut-être pas arrivé.
}
terminal-online-holding = { $what ->
    [phrase] { $saved ->
       *[yes] Ta phrase partira au retour de la connexion.
        [no] Ta phrase partira au retour de la connexion, si tu restes.
    }
   *[move] { $saved ->
       *[yes] Ton coup partira au retour de la connexion.
        [no] Ton coup partira au retour de la connexion, si tu restes.
    }
}
terminal-online-unsent = { $what ->
    [phrase] { $saved ->
       *[yes] Ta phrase est enregistrée et partira quand tu reviendras.
        [no] Ta phrase n’est peut-être pas arrivée et n’a pas pu être enregistrée.
    }
   *[move] { $saved ->
       *[yes] Ton coup est enregistré et partira quand tu reviendras.
        [no] Ton coup n’est peut-être pas arrivé et n’a pas pu être enregistré.
    }
}
terminal-online-resent = { $what ->
    [phrase] Ta phrase de la dernière fois part maintenant.
   *[move] Ton coup de la dernière fois part maintenant.
}
terminal-online-played-on = Tu as continué à jouer après ton abandon : il n’est donc pas envoyé.
terminal-online-way-back = { $timed ->
    [yes] `battleship join { $link }` te ramène à la partie, mais le chrono tourne.
   *[no] `battleship join { $link }` te ramène à la partie.
}
terminal-online-seal-kept = Sceau vérifié : aucun navire n’a bougé.
terminal-online-seal-broken = SCEAU BRISÉ : la flotte que montre le serveur n’est pas celle sur laquelle tu as tiré.
terminal-online-record-saved = La partie est enregistrée. Ouvre-la avec `battleship review`.
terminal-online-record-saved-now = La partie est maintenant enregistrée.
terminal-online-record-unsaved = La partie n’est pas enregistrée ({ $cause }). Rejoins-la de nouveau pour la récupérer.
terminal-online-lockout-offline = Il n’y a pas de connexion, donc rien n’est bloqué.
terminal-online-lockout-unsaved = Ta place ne peut pas être enregistrée ({ $cause }), donc rien n’est bloqué.
terminal-online-lockout-failed = Les autres appareils ont peut-être encore accès à ta place ({ $cause }). Réessaie.
terminal-online-lockout-done = Seul cet appareil a maintenant accès à ta place. L’ancien lien ne marche plus.

## Reaching a server

terminal-join-ask-link = Le lien, ou l’adresse d’un serveur :
terminal-join-ask-name = Ton nom :
terminal-join-invited = { $name } t’invite à jouer. { $game }
terminal-join-ask-ready = Entrée pour rejoindre la partie, sinon Ctrl-C :
terminal-join-own-game = { $cause } ; `battleship join { $site }` lance ta propre partie
terminal-join-ask-user = Identifiant :
terminal-join-ask-password = Mot de passe :
terminal-join-asks-password = { $site } demande un mot de passe.
terminal-join-has-rules = cette partie a déjà ses règles et son chrono ; pour en créer une autre, donne l’adresse du serveur
terminal-join-fleet-shared = sur une grille commune, tu n’as pas de flotte à toi
terminal-join-which-player = { $one } et { $other } ont joué cette partie depuis ici ; dis qui tu es avec --name
terminal-join-link-withdrawn = ce lien a été désactivé ; prends-en un nouveau là où tu joues maintenant
terminal-join-link-no-seat = ce lien ne donne aucune place ; vérifie qu’il a été copié en entier
terminal-join-odd-name = le serveur a donné un nom bizarre à la partie
terminal-join-wants-password = { $site } demande un mot de passe ; connecte-toi depuis un terminal pour le saisir, ou mets NOM:MOTDEPASSE@ devant son nom
terminal-join-wrong-password = { $site } a refusé cet identifiant et ce mot de passe
terminal-join-proxy-password = un proxy sur la route vers { $site } demande un mot de passe ; mets dans { $scheme }_PROXY http://NOM:MOTDEPASSE@ suivi de l’adresse du proxy
terminal-join-no-websocket = la connexion en direct de la partie n’est pas passée ; un proxy doit laisser passer les WebSockets
terminal-join-no-answer = il ne répond pas
terminal-join-out-of-reach = impossible de joindre { $site }
terminal-join-moved = { $site } a changé d’adresse ; donne celle où arrive un navigateur
terminal-join-forbidden = { $site }, ou un pare-feu sur la route, ne te laisse pas entrer ({ $status })
terminal-join-full = { $site } n’accepte plus de connexions pour le moment
terminal-join-fault = { $site } a un problème de son côté ({ $status }) ; réessaie plus tard
terminal-join-behind-proxy = le serveur ne répond pas derrière son proxy, à l’adresse { $site }
terminal-join-status = { $site } répond { $status }
terminal-join-no-server = ce qui répond à l’adresse { $site } n’est pas un serveur battleship ; un site statique n’en a pas
terminal-join-closed = le serveur a fermé la connexion
terminal-join-silent = le serveur ne répond plus
terminal-join-garbled = la réponse du serveur est incompréhensible

## What a shot cost. $unit is "shots", or on a shared board "points".

# The unit comes first, since a decimal cannot choose between "1,5 tir" and "2,5 tirs".
review-amount = { $unit ->
    [points] en points : { $cost }
   *[shots] en tirs : { $cost }
}
review-grade = { $grade ->
    [inaccuracy] imprécision
    [mistake] erreur
   *[blunder] gaffe
}
review-verdict = { $grade ->
    [inaccuracy] Une imprécision (perte estimée { review-amount }).
    [mistake] Une erreur (perte estimée { review-amount }).
   *[blunder] Une gaffe (perte estimée { review-amount }).
}
review-verdict-good = Un bon tir.
review-result = { $outcome ->
    [hit] touché
    [sunk] coulé
    [repeat] déjà joué
   *[miss] à l’eau
}
review-result-ship = { $outcome ->
    [sunk] { $ship-nom } coulé
   *[hit] { $ship-nom } touché
}
review-shot = Tir { $number } en { $cell } : { $result }. { $verdict }
review-strike = Tir { $number }, { $strike } : { $result }. { $verdict }
review-shot-and-reason = { $shot } { $reason }

## Why the cell $there is better than $here. Each is shown on the board, and must be true of it.

reason-already-known = On savait déjà ce qu’il y avait en { $here } : ce tir ne pouvait rien trouver. Mieux vaut { $there }.
reason-corner-of-a-hit = Les navires ne se touchent pas : il ne peut donc pas y en avoir en { $here }, au coin d’une case touchée. Mieux vaut { $there }.
reason-no-gap = Chaque navire restant fait au moins { $size } cases, et il n’y a pas autant de place en { $here }. Mieux vaut { $there }.
reason-no-room = Vu les résultats des autres tirs, il ne peut pas y avoir de navire en { $here }. Mieux vaut { $there }.
reason-left-the-line = Des cases touchées alignées montrent le sens du navire. { $there } prolonge cette ligne, mais pas { $here }.
reason-left-wounded = Un navire touché est encore à flot, mais { $here } n’est pas à côté de la case touchée. { $there } a plus de chances de le toucher de nouveau.
reason-wrong-way = Le navire touché a plus de chances de continuer vers { $there } que vers { $here }.
reason-wrong-side = { $few ->
    [0] Le navire touché a plus de place vers { $there }. S’il fait { $size } cases, il y tient, mais pas en { $here }.
   *[other] Le navire touché a plus de place vers { $there }. S’il fait { $size } cases, il y tient de { $many } façons, contre seulement { $few } en { $here }.
}
reason-the-ship = Le { $ship-nom } (taille { $size })
reason-a-ship = Un navire de taille { $size }
reason-fewer-ways = { $few ->
    [0] { $ship } reste à trouver. Il tient en { $there }, mais n’a pas la place en { $here }.
   *[other] { $ship } a plus de place en { $there }. Il y tient de { $many } façons, contre seulement { $few } en { $here }.
}
reason-off-pattern = { $ship } ne peut pas échapper à un quadrillage de tirs réguliers. { $there } en fait partie, mais pas { $here }.
reason-beside-a-miss = { $here } est juste à côté d’un tir à l’eau. Chaque navire restant fait au moins { $size } cases : inutile de tirer si serré. Mieux vaut { $there }.
reason-overlaps = Le tir en { $here } et un autre de la salve pourraient tomber sur le même navire : ils cherchent au même endroit. Mieux vaut { $there }.
reason-less-likely = { $there } a plus de chances de toucher : { $better }, contre { $chance } en { $here }.
reason-clears-less = Les navires ne se touchent pas : une case touchée élimine donc aussi des cases voisines. Il en reste plus à éliminer autour de { $there } qu’autour de { $here }.
reason-missed-sinking = Seul un navire coulé rapporte, et { $there } a plus de chances d’en couler un que { $here }.
reason-hands-over-sinking = { $is_a_miss ->
    [yes] Toucher en { $here } ne coulerait sans doute pas le navire, et l’adversaire pourrait alors prendre le point. Mieux vaut rater exprès, en { $there }.
   *[no] Toucher en { $here } ne coulerait sans doute pas le navire, et l’adversaire pourrait alors prendre le point. Mieux vaut { $there }.
}
reason-held-a-weapon = Une arme était prête, et c’était le bon moment. Mieux vaut lancer { $strike }.
reason-weapon-too-soon = L’arme serait plus utile plus tard. Pour l’instant, mieux vaut un tir normal, par exemple en { $there }.
reason-weapon-aim = Mieux vaut lancer { $strike }.
reason-planning = { $there } vaut mieux que { $here }.

## The key to what is drawn on a board

key-shot = { $is_an_example ->
    [yes] Moins bien : { $cell }
   *[no] Le tir : { $cell }
}
key-better = Mieux : { $cell }
key-ways = { $count ->
    [one] { $count } façon de tenir en { $cell }
   *[other] { $count } façons de tenir en { $cell }
}
key-lines = Chaque trait est une façon.
key-hits = { $count ->
    [one] La case touchée qui compte
   *[other] Les cases touchées qui comptent
}
key-misses = { $count ->
    [one] Le tir à l’eau voisin
   *[other] Les tirs à l’eau voisins
}
key-line = Les cases touchées alignées
key-pattern = Assez pour trouver le navire
key-cleared = Éliminées si on touche
key-better-strike = Mieux pour une arme
key-struck = Les autres tirs de l’arme
key-aimed = Le reste de la salve
key-odds = Chances de toucher, en %
key-good = Les meilleures cases
key-also-good = Bien aussi
key-too-close = Trop près d’un navire
key-wreck = Coulé
key-wounds = Touché, mais pas coulé
key-ships = Tes navires
key-in-words = { $what } : { $items }.

## What a review says first. $who is "you" or "other", and $name is that player's.

review-skill = { $who ->
    [you] { $standing ->
        [hard] Tu as tiré presque à la perfection.
        [over-normal] Tu as très bien tiré : mieux que l’ordinateur au niveau Normal.
       *[normal] Tu as tiré à peu près comme l’ordinateur au niveau Normal.
        [over-easy] Tu as mieux tiré que l’ordinateur au niveau Facile, mais pas encore aussi bien qu’au niveau Normal.
        [easy] Tu as tiré à peu près comme l’ordinateur au niveau Facile.
        [under-easy] Tu n’as pas encore tiré aussi bien que l’ordinateur au niveau Facile.
    }
   *[other] { $standing ->
        [hard] { $name-maj } a tiré presque à la perfection.
        [over-normal] { $name-maj } a mieux tiré que la moyenne du niveau Normal.
       *[normal] { $name-maj } a tiré dans la moyenne du niveau Normal.
        [over-easy] { $name-maj } a mieux tiré que la moyenne du niveau Facile, mais moins bien que le niveau Normal.
        [easy] { $name-maj } a tiré dans la moyenne du niveau Facile.
        [under-easy] { $name-maj } a moins bien tiré que la moyenne du niveau Facile.
    }
}
review-skill-unknown = { $who ->
    [you] { $has_hints ->
        [yes] Il y a eu trop peu de tirs sans indice pour dire si tu as bien tiré.
       *[no] La partie a été trop courte pour dire si tu as bien tiré.
    }
   *[other] { $has_hints ->
        [yes] Il y a eu trop peu de tirs sans indice pour dire si { $name-le } a bien tiré.
       *[no] La partie a été trop courte pour dire si { $name-le } a bien tiré.
    }
}
review-luck-little = La chance n’a pas changé grand-chose.
review-luck = { $unit ->
   *[shots] { $is_lucky ->
        [yes] { $amount ->
            [one] La chance a raccourci la recherche d’environ { $amount } tir.
           *[other] La chance a raccourci la recherche d’environ { $amount } tirs.
        }
       *[no] { $amount ->
            [one] La malchance a rallongé la recherche d’environ { $amount } tir.
           *[other] La malchance a rallongé la recherche d’environ { $amount } tirs.
        }
    }
    [points] { $is_lucky ->
        [yes] { $amount ->
            [one] La chance a rapporté environ { $amount } point.
           *[other] La chance a rapporté environ { $amount } points.
        }
       *[no] { $amount ->
            [one] La malchance a coûté environ { $amount } point.
           *[other] La malchance a coûté environ { $amount } points.
        }
    }
}
review-upset = { $who ->
    [you] { $winner-maj } a gagné, mais c’est toi qui as le mieux choisi tes tirs.
   *[other] { $name-maj } a mieux choisi ses tirs, mais a quand même perdu.
}
review-advice = Un conseil ? { $advice }
review-no-advice = Il n’y a rien à améliorer.
review-moments = Les moments clés
review-moment = { $topic ->
    [none] Tir { $number }
   *[other] Tir { $number } : { topic-title }
}
review-every-shot = Tous les tirs

## How a game adds up

review-player = { $who ->
    [you] Tes tirs
   *[other] { $name-tirs }
}
review-no-shots = { $who ->
    [you] Tu n’as pas tiré.
   *[other] { $name-maj } n’a pas tiré.
}
review-hints = { $who ->
    [you] { $hints ->
        [one] Tu as demandé { $hints } indice.
       *[other] Tu as demandé { $hints } indices.
    }
   *[other] { $hints ->
        [one] { $name-maj } a demandé { $hints } indice.
       *[other] { $name-maj } a demandé { $hints } indices.
    }
}
review-shots = { $shots ->
    [one] { $shots } tir en tout. { $parts }
   *[other] { $shots } tirs en tout. { $parts }
}
review-shots-cut-short = { $shots ->
    [one] { $shots } tir, et il en fallait encore environ { $to_come } pour couler la flotte. { $parts }
   *[other] { $shots } tirs, et il en fallait encore environ { $to_come } pour couler la flotte. { $parts }
}
review-shots-parts = { $is_lucky ->
    [yes] Il en faut { $par } en moyenne à l’Expert. Les erreurs en ont ajouté { $lost }, et la chance en a fait gagner { $luck }.
   *[no] Il en faut { $par } en moyenne à l’Expert. Les erreurs en ont ajouté { $lost }, et la malchance { $luck }.
}
review-points = { $points ->
    [one] { $points } point en tout. { $parts }
   *[other] { $points } points en tout. { $parts }
}
review-points-cut-short = { $points ->
    [one] { $points } point, plus la moitié de ce qui restait en jeu ({ $left }). { $parts }
   *[other] { $points } points, plus la moitié de ce qui restait en jeu ({ $left }). { $parts }
}
review-points-parts = { $is_lucky ->
    [yes] À parts égales, chacun en a { $par }. Les erreurs en ont coûté { $lost }, celles de l’adversaire en ont rapporté { $given }, et la chance { $luck }.
   *[no] À parts égales, chacun en a { $par }. Les erreurs en ont coûté { $lost }, celles de l’adversaire en ont rapporté { $given }, et la malchance en a coûté { $luck }.
}
review-accuracy = Précision (part du jeu non gaspillée) : { $accuracy }. Dans les mêmes positions : { $levels }.
review-level-accuracy = { $level } { $accuracy }
review-grades = { $counts }.
review-no-grades = Pas la moindre imprécision.
review-grade-count = { $grade ->
    [inaccuracy] { $count ->
        [one] { $count } imprécision
       *[other] { $count } imprécisions
    }
    [mistake] { $count ->
        [one] { $count } erreur
       *[other] { $count } erreurs
    }
   *[blunder] { $count ->
        [one] { $count } gaffe
       *[other] { $count } gaffes
    }
}
review-figure-accuracy = Précision
review-figure-lost = { $unit ->
    [points] Points gaspillés
   *[shots] Tirs gaspillés
}
review-figure-par = { $unit ->
    [points] À parts égales
   *[shots] Tirs de l’Expert
}
review-figure-shots = Tirs joués
review-winning-chart = Chances de gagner
review-cost-chart = Ce qu’a coûté chaque tir

## How a fleet was hidden. The fleet has $count ships called $ship.

review-fleet-withstands = { $who ->
    [you] { $has_volleys ->
        [yes] Il faut environ { $shots } tirs, joués un par un, pour couler ta flotte, contre { $par } pour une flotte placée au hasard.
       *[no] Il faut environ { $shots } tirs pour couler ta flotte, contre { $par } pour une flotte placée au hasard.
    }
   *[other] { $has_volleys ->
        [yes] { $name-maj } a une flotte qui coule en { $shots } tirs environ, joués un par un, contre { $par } pour une flotte placée au hasard.
       *[no] { $name-maj } a une flotte qui coule en { $shots } tirs environ, contre { $par } pour une flotte placée au hasard.
    }
}
review-fleet-hides-longest = { $count ->
    [1] En moyenne, c’est le { $ship-nom } qui reste caché le plus longtemps, jusqu’au tir { $shot }.
   *[other] En moyenne, c’est un { $ship-nom } qui reste caché le plus longtemps, jusqu’au tir { $shot }.
}
review-fleet-small-ship = { $count ->
    [1] Les petits navires sont les plus durs à trouver, mais le { $ship-nom } est repéré vers le tir { $shot }.
   *[other] Les petits navires sont les plus durs à trouver, mais un { $ship-nom } est repéré vers le tir { $shot }.
}
review-fleet-given-away = { $count ->
    [1] Le { $ship-nom } est souvent découvert par un tir qui visait son voisin.
   *[other] Un { $ship-nom } est souvent découvert par un tir qui visait son voisin.
}

## The rating

rating-title = Ton classement
rating-none = Tu n’as pas encore de classement. Termine une partie sans indice pour en avoir un.
rating-sentence = { $standing ->
    [hard] Ton classement est de { $value }, à { $margin } près : autour du niveau Difficile.
    [over-normal] Ton classement est de { $value }, à { $margin } près : entre Normal et Difficile.
   *[normal] Ton classement est de { $value }, à { $margin } près : autour du niveau Normal.
    [over-easy] Ton classement est de { $value }, à { $margin } près : entre Facile et Normal.
    [easy] Ton classement est de { $value }, à { $margin } près : autour du niveau Facile.
    [under-easy] Ton classement est de { $value }, à { $margin } près : en route vers le niveau Facile.
}
rating-landmarks = Pour l’ordinateur : { $levels }.
rating-landmark = { $level } { $value }
rating-working = Évaluation de tes tirs…
rating-about = Il dépend du choix de tes tirs. La chance et les indices ne comptent pas.
rating-chart = Ton classement après chaque partie, de { $first } à { $last }

## What there is to practise

topic-title = { $topic ->
   *[follow-a-hit] Touché ? Insiste
    [finish-a-line] Finis la ligne
    [skip-cells] Saute des cases
    [open-water] Vise le large
    [count-ships] Compte ce qui reste
    [hide-well] Cache-toi bien
    [spread-a-volley] Disperse ta salve
    [take-the-point] Prends le point
    [give-nothing-away] Pas de cadeau
    [use-weapons] Utilise bien tes armes
}
topic-advice = { $topic ->
   *[follow-a-hit] Quand tu touches, tire juste à côté jusqu’à couler le navire. Commence par le côté où il y a le plus de place.
    [finish-a-line] Dès que deux cases touchées sont alignées, reste sur cette ligne. Si tu rates à un bout, essaie l’autre.
    [skip-cells] Pour chercher, saute des cases, comme sur une seule couleur d’un damier. Laisse des trous tout juste trop petits pour le plus petit navire.
    [open-water] Cherche d’abord dans les plus grandes zones libres, loin des bords et de tes tirs précédents.
    [count-ships] Avant de tirer, vérifie qu’un navire encore à flot peut se trouver là.
    [hide-well] Écarte tes navires les uns des autres, et mets le plus petit loin du centre. Change de cachettes à chaque partie, sinon ton adversaire les retiendra.
    [spread-a-volley] Disperse ta salve, pour éviter que deux tirs tombent sur le même navire.
    [take-the-point] Le point va à qui coule le navire. Si un seul tir peut en couler un, tire là avant ton adversaire.
    [give-nothing-away] Laisse tranquille un navire qu’il faut encore toucher deux fois, sinon c’est ton adversaire qui le coulera.
    [use-weapons] Lance une arme sans trop attendre quand elle est prête, sur une grande zone libre ou autour d’une case que tu viens de toucher. Sur des cases déjà jouées, elle est gaspillée.
}
lesson-step = { $topic ->
   *[follow-a-hit] { $step ->
       *[1] Tu as touché un navire, et il est encore à flot. Le reste est juste à côté : en haut, en bas, à gauche ou à droite. Choisis une case marquée.
        [2] Maintenant, sans les marques. Trouve la case touchée d’un navire pas encore coulé, et tire à côté.
        [3] Tous les côtés ne se valent pas. Un navire a besoin de place : choisis le côté qui a le plus de cases libres.
        [4] Un navire vient de couler, mais une des cases touchées ne lui appartenait pas. C’est donc un autre navire. Ne le lâche pas.
    }
    [finish-a-line] { $step ->
       *[1] Des cases touchées alignées montrent le sens du navire. Il continue à un bout ou à l’autre. Choisis une case marquée.
        [2] Maintenant, sans les marques. Prolonge la ligne.
        [3] Le dernier tir est tombé à l’eau, mais le navire n’a pas coulé. Essaie l’autre bout de la ligne.
        [4] La ligne est bloquée aux deux bouts, et rien n’a coulé. Ce sont donc des navires différents, côte à côte. Tire à côté d’une case touchée.
    }
    [skip-cells] { $step ->
       *[1] Il ne reste que le torpilleur. Il fait 2 cases : une case sur deux suffit donc pour le trouver, comme une seule couleur d’un damier. Choisis une case marquée.
        [2] Maintenant, sans les marques. Continue le damier des tirs à l’eau, dans une zone libre.
        [3] Ces tirs à l’eau sont moins réguliers. Trouve une grande zone libre, et imagine un damier dessus.
        [4] Le dernier navire fait 3 cases : une case sur trois suffit donc. Laisse des trous de deux cases.
    }
    [open-water] { $step ->
       *[1] Au large, un navire a beaucoup de façons de tenir ; près d’un bord ou d’un tir à l’eau, bien moins. Plus il y a de façons, plus tu as de chances. Choisis une case marquée.
        [2] Maintenant, sans les marques. Tire au milieu d’une zone libre.
        [3] Il y a moins de place, à présent. Trouve où les grands navires en ont encore le plus.
        [4] Ici, il n’y a que quelques bonnes cases. Cherche de longues suites de cases libres, en largeur comme en hauteur.
    }
    [count-ships] { $step ->
       *[1] Regarde les navires qui restent. Le plus petit a coulé, donc les petits trous sont forcément vides. Choisis une case marquée, où tient un grand navire.
        [2] Maintenant, sans les marques. Regarde la taille des navires restants, et tire là où ils tiennent.
        [3] Avant de tirer dans un trou, compte ses cases libres. Plus il est long, mieux c’est.
        [4] La plupart des trous sont trop petits, à présent. Trouve celui où il y a le plus de place.
    }
    [hide-well] { $step ->
       *[1] Si deux navires sont collés, un tir qui vise l’un trouve aussi l’autre. Les cases marquées sont trop près. Choisis-en une autre pour ton cuirassé.
        [2] Maintenant, sans les marques. Cache ton cuirassé sans le coller à un autre navire.
        [3] Un bon chasseur essaie d’abord les grands nombres. Le torpilleur est le navire le plus dur à trouver : cache-le sur les petits nombres, près d’un bord, sans le coller à un autre navire.
        [4] Maintenant, sans les nombres. Cache ton torpilleur près d’un bord ou d’un coin, sans le coller à un autre navire.
    }
}
drill-task = { $topic ->
    [follow-a-hit] Un navire est touché. Où tires-tu ?
    [finish-a-line] Des cases touchées sont alignées. Où tires-tu ?
    [skip-cells] Il reste un navire. Quelle case aide à le trouver au plus vite ?
    [open-water] Où les navires ont-ils le plus de place ?
    [count-ships] Où les navires restants tiennent-ils encore ?
    [spread-a-volley] Il manque un tir à la salve. Où le places-tu ?
    [take-the-point] Vous êtes deux à tirer sur cette grille, et seul un navire coulé rapporte. Où tires-tu ?
   *[give-nothing-away] Vous êtes deux à tirer sur cette grille, et seul un navire coulé rapporte. Quel tir ne fait pas de cadeau ?
}
hiding-touching = Là, le navire serait collé à un autre : trouver l’un ferait trouver les deux.
hiding-exposed = Là, les nombres sont grands, et un bon chasseur commence par eux. Les plus petits sont le long des bords.
hiding-shown = En partant de { $cell }, le navire est bien caché : il n’est collé à aucun autre.

## Lessons, drills and second tries

practice-for-you = Pour toi
practice-lessons = Leçons
practice-drills = Exercices
practice-focus = Exercices sur tes points faibles
practice-mistakes = Tes propres erreurs
practice-mistakes-about = { $count ->
    [0] Aucune en attente
    [one] { $count } à corriger, tirée de tes parties
   *[other] { $count } à corriger, tirées de tes parties
}
practice-lesson-state = { $is_done ->
    [yes] Terminée
   *[no] 2 minutes
}
practice-difficulty = { $difficulty ->
   *[easy] Facile
    [medium] Moyen
    [hard] Difficile
}
practice-drills-state = { $count ->
    [0] { practice-difficulty }
    [one] { practice-difficulty }, { $count } réussi
   *[other] { practice-difficulty }, { $count } réussis
}
practice-step = Étape { $number } sur { $count }
practice-streak = { $count ->
    [0] { practice-difficulty }
    [one] { practice-difficulty }, { $count } réussi
   *[other] { practice-difficulty }, { $count } réussis d’affilée
}
practice-shot = Tir { $number }
practice-own-title = { $is_turned ->
    [yes] Tes propres erreurs
   *[no] Nouvel essai
}
practice-try-task = Le tir a été joué en { $cell }. Trouve une meilleure case.
practice-mistake-task = Cette position vient d’une de tes parties, tournée ou en miroir. Trouve un bon tir.
practice-verdict = { $is_right ->
    [yes] Oui ! { $cell } est un bon choix.
   *[no] Non, pas { $cell }.
}
practice-named-hit = { $ship } en { $cell }
practice-named-hits = { $ships } Déjà touché : { $hits }.
practice-shown = { $cell } est un bon choix.
practice-not-open = { $is_aimed ->
    [yes] { $cell } est déjà dans la salve ; choisis une autre case
   *[no] on sait déjà ce qu’il y a en { $cell } ; choisis une autre case
}
practice-no-room = le navire n’a pas la place ici ; choisis une autre case
practice-lesson-done = Leçon terminée ! { $advice }
practice-all-done = C’était la dernière position.
practice-off-board = cette case est hors de la grille
practice-no-such-exercise = cette leçon ou cet exercice n’existe pas
practice-unreadable = la liste des leçons et des exercices est abîmée, ou vient d’une version plus récente

terminal-practice-command = Pour t’entraîner : battleship practice { $topic }
terminal-practice-prompt = Un numéro de 1 à { $last }, ou quitter :
terminal-practice-no-such-choice = Tape un numéro de 1 à { $last }, ou quitter.
terminal-practice-cell-prompt = { $is_answered ->
    [yes] Entrée pour continuer, ou une autre case, retour, quitter :
   *[no] Une case, ou solution, suivant, retour, quitter :
}
terminal-practice-help = Tape une case. Ou tape solution pour la réponse, tirs pour une description de la grille, suivant pour continuer, ou retour pour arrêter.
terminal-practice-question = Ta case :
terminal-practice-cursor = Entrée choisit { $cell }
terminal-practice-answered = Entrée pour continuer
terminal-practice-unsaved = Impossible d’enregistrer : { $cause }
terminal-practice-no-lesson = { $name } n’a pas de leçon ; enlève --lesson
terminal-practice-no-difficulty = { $name } n’a pas d’exercices ; enlève --difficulty
terminal-practice-no-mistakes = tu n’as aucune erreur à corriger ; joue une partie, ou indique un thème

## The review and practice on the page

review-working = Analyse de chaque tir…
review-stop = Arrêter
review-fleet = La flotte
review-board = La grille au moment de viser
review-slider = Tir
review-back = Tir précédent
review-next = Tir suivant
review-next-mistake = Erreur suivante
review-odds = Voir les chances
review-chart-label = { $title }, du premier tir au dernier
review-try-again = Réessayer
review-practise = S’entraîner
review-details = Tous les tirs, et les chiffres
review-summary = Retour aux moments clés
practice-board = La position
practice-show = Solution
practice-next = Suite
practice-finish = Terminer
practice-leave = Retour à l’analyse
practice-difficulty-choice = Difficulté
practice-back = Retour à Apprendre
practice-on-to-drills = Passer aux exercices
practice-no-mistakes = Aucune erreur à corriger. Joue une partie, et les plus grosses arriveront ici.

## The review at the console

terminal-review-unfinished = la partie n’est pas terminée, et l’analyse dévoilerait ses navires ; reprends-la avec `battleship resume`
terminal-review-progress = Analyse en cours : { $done }. Ctrl-C pour arrêter.
terminal-review-moment-prompt = Entrée pour le moment { $next }, ou essai, chiffres, quitter, aide :
terminal-review-figures-prompt = Entrée pour les chiffres, ou essai, quitter, aide :
terminal-review-prompt = Entrée pour le tir { $next } sur { $last }, ou erreur, essai, quitter, aide :
terminal-review-last-prompt = Entrée pour quitter, ou retour, essai, autre, aide :
terminal-review-commands =
    Entrée        continue : les moments clés, les chiffres, puis chaque tir
    retour        revient d’un pas
    un numéro     va à ce tir
    erreur        va à la prochaine imprécision, erreur ou gaffe
    chances       affiche les chances avant ce tir
    essai         te laisse rejouer, à partir de cette erreur
    bilan         rappelle comment s’est passée la partie
    chiffres      donne le détail des comptes
    autre         analyse les tirs de l’autre joueur
    sans grilles  masque les grilles et le graphique ; l’inverse : avec grilles
    quitter       quitte l’analyse
terminal-review-no-such-shot = Tape le numéro d’un tir, jusqu’à { $last }, ou aide.
terminal-review-no-later-mistake = Il n’y a rien à redire aux tirs suivants.
terminal-review-winning = Les chances de gagner étaient au plus haut avant le tir { $best }, à { $high }, et au plus bas avant le tir { $worst }, à { $low }.
terminal-review-graph-grade = note
terminal-review-graph-shot = tir
terminal-review-graph-key = { $has_curve ->
    [yes] * = chances de gagner, x = touché, o = à l’eau ;
   *[no] x = touché, o = à l’eau ;
}
    i = imprécision, m = erreur, B = gaffe.
terminal-review-no-tries = Il n’y a aucune erreur à rejouer.

## The review on the full screen

terminal-review-title = Analyse · { $game }
terminal-review-not-over = La partie n’est pas terminée : il n’y a pas encore d’analyse.
terminal-review-working = Analyse de chaque tir : { $done }. Échap pour arrêter.
terminal-review-share = Le texte à partager restera dans le terminal quand tu quitteras.
terminal-review-shot = { $who ->
    [you] Ton tir { $number } sur { $count }
   *[other] { $name } : tir { $number } sur { $count }
}
terminal-review-result = { $aim } : { $result }. { $verdict }
terminal-review-onward = { $has_moments ->
    [yes] → montre chaque moment sur la grille, puis les chiffres et tous les tirs.
   *[no] → montre les chiffres, puis tous les tirs.
}
terminal-review-key-step = suite
terminal-review-key-mistake = erreur
terminal-review-key-try = essai
terminal-review-key-practise = exercice
terminal-review-key-odds = chances
terminal-review-key-ships = flotte
terminal-review-key-other = autre camp

## A record that is refused

record-other-kind = ce n’est pas un enregistrement de bataille navale
record-newer = l’enregistrement est au format version { $version }, et ce programme lit jusqu’à la version { $newest } ; utilise un battleship plus récent
record-several = ce fichier contient plusieurs parties ; importe-le pour les reprendre
record-damaged = l’enregistrement est abîmé : { $cause }
record-damaged-fleet = l’enregistrement est abîmé : dans la flotte { $number }, { $cause }
record-damaged-move = l’enregistrement est abîmé : au coup { $number }, { $cause }
record-damaged-fleets = l’enregistrement est abîmé : il a trop de flottes, ou pas assez
record-damaged-you = l’enregistrement est abîmé : seule une partie terminée entre deux personnes indique qui tu étais

## The daily game

daily-unreadable = il faut une date du calendrier sous la forme année, mois, jour, comme 2026-12-25
daily-not-yet = la flotte du { $day } n’a pas encore pris la mer
daily-late = Ce jour est passé : son défi ne compte donc pas pour ta série.
terminal-daily-streak = { $count ->
    [0] Ta série compte les jours d’affilée où tu coules la flotte du jour.
    [one] Série : { $count } jour.
   *[other] Série : { $count } jours.
}
terminal-daily-streak-and-best = { $best ->
    [one] { $streak } Ton record est de { $best } jour.
   *[other] { $streak } Ton record est de { $best } jours.
}
terminal-daily-share = À partager :

## Its screen

daily-invitation = { $next ->
    [1] Aujourd’hui, tout le monde traque la même flotte. Coule-la avec le moins de tirs possible.
   *[other] Coule la flotte du jour pour arriver à { $next } jours d’affilée.
}
daily-finish-yesterday = Termine le défi d’hier : il compte encore pour ta série.
daily-so-far = { $count ->
    [one] { $count } tir pour l’instant. La flotte rôde toujours.
   *[other] { $count } tirs pour l’instant. La flotte rôde toujours.
}
daily-won = Tu as coulé la flotte en { $count } tirs !
daily-given-up = La flotte s’est échappée. Une autre arrive demain.
daily-still-counts = Tu as commencé ce défi le jour même : une victoire compte donc encore pour ta série.
daily-go-on = Continuer
daily-play-today = Jouer le défi du jour
daily-figure-streak = Série
daily-figure-best = Record
daily-figure-next = Prochain défi

## Its calendar

daily-calendar = Calendrier
daily-month-before = Mois précédent
daily-month-after = Mois suivant
daily-month-won = { $count ->
    [0] Choisis un jour pour jouer
    [one] { $count } flotte coulée
   *[other] { $count } flottes coulées
}
daily-mark = { $result ->
   *[won] Coulée le jour même
    [won-late] Coulée plus tard
    [begun] En cours
    [given-up] Abandon
}
daily-key-note = Le petit nombre compte tes tirs. Seule une flotte coulée le jour même prolonge ta série.
daily-day = { $result ->
    [won] { $day } : flotte coulée le jour même, en { $count } tirs
    [won-late] { $day } : flotte coulée plus tard, en { $count } tirs
    [begun] { $day } : en cours
    [given-up] { $day } : abandon
    [to-come] { $day } : à venir
   *[none] { $day } : pas joué
}

## In a game, and after it

daily-other-day = Défi du { $day }
daily-streak = { $result ->
    [won] { $count ->
        [one] Série de { $count } jour
       *[other] Série de { $count } jours
    }
    [won-late] Joué en retard
   *[given-up] Pas de série
}
daily-best = { $count ->
    [one] Record : { $count } jour
   *[other] Record : { $count } jours
}
daily-not-counted = Ne compte pas pour la série
daily-result = Ton résultat
daily-share-title = Bataille navale, défi du { $day }
daily-share-shots = { $solved ->
   *[yes] { $count ->
        [one] { $count } tir
       *[other] { $count } tirs
    }
    [no] { $count ->
        [one] abandon après { $count } tir
       *[other] abandon après { $count } tirs
    }
}
daily-share-accuracy = { $accuracy } de précision
daily-share-hints = avec indices
daily-share-streak = { $count ->
    [one] série de { $count } jour
   *[other] série de { $count } jours
}

## A game's title. Browsers store these keys, so they must stay.

history-against = { $rules }, contre { $opponent }
history-between = { $rules }, entre { $first } et { $second }
history-daily = { $rules }, défi du { $day }
history-opponent = { $name ->
    [random] Hasard
    [easy] Facile
   *[normal] Normal
    [hard] Difficile
    [expert] Expert
    [matched] Adapté
    [human] deux joueurs
    [program] programme
    [daily] défi
}
import-seat-title = Une partie d’un autre appareil

## How a game ended

history-outcome = { $result ->
    [won] gagnée
    [lost] perdue
    [drawn] nulle
    [decided] { $winner } a gagné
   *[unfinished] en cours
}
history-points = { $outcome }, { $own } à { $other }
history-won-in = { $count ->
    [one] gagnée en { $count } tir
   *[other] gagnée en { $count } tirs
}
history-conceded = { $result ->
    [won] { $how ->
       *[resignation] gagnée par abandon
        [forfeit] gagnée par disqualification
        [time] gagnée au temps
        [abandonment] gagnée par forfait
    }
    [lost] { $how ->
       *[resignation] perdue par abandon
        [forfeit] perdue par disqualification
        [time] perdue au temps
        [abandonment] perdue par forfait
    }
   *[decided] { $how ->
       *[resignation] { $winner } a gagné par abandon
        [forfeit] { $winner } a gagné par disqualification
        [time] { $winner } a gagné au temps
        [abandonment] { $winner } a gagné par forfait
    }
}
history-with-hints = { $result }, avec indices

## The history

history-title = Historique
history-empty = Pas encore de partie
history-empty-advice = Chaque partie que tu termines est gardée ici, avec l’analyse de tous les tirs.
history-play = Jouer une partie
history-finished = { $count ->
    [one] { $count } partie terminée
   *[other] { $count } parties terminées
}
history-stats-about = Tes victoires, tes meilleures parties et tes cachettes.
history-others = Autres parties
history-more = Voir plus
history-no-such-game = Partie introuvable
history-no-such-game-advice = Elle n’est pas dans l’historique de ce navigateur.
history-unreadable = Une partie impossible à ouvrir
history-unreadable-advice = Elle est abîmée, ou vient d’une version plus récente. Le menu permet quand même de l’enregistrer dans un fichier.
history-no-storage = le stockage de ce navigateur est inutilisable pour le moment
history-go-on = Continuer
history-delete = Supprimer
history-delete-question = { $streak ->
    [yes] Supprimer cette partie pour de bon ? Ce jour ne comptera plus pour ta série.
   *[no] Supprimer cette partie pour de bon ?
}

backup-title = Sauvegarde
backup-save = Mets tes parties à l’abri
backup-save-about = Tes parties ne sont que dans ce navigateur. Un seul fichier les contient toutes, et ta série aussi.
backup-download = Tout télécharger
backup-load = Récupère tes parties
backup-load-about = Choisis un fichier venu d’un autre appareil. Les parties qui sont déjà ici sont gardées.
backup-import = Importer
backup-reading = Lecture…
backup-see = Voir tes parties

terminal-history-reading = Lecture de tes parties…
terminal-history-empty = Pas encore de partie. Toutes celles que tu joues sont gardées ici.
terminal-history-began = début
terminal-history-rules = règles
terminal-history-opponent = adversaire
terminal-history-result = résultat
terminal-history-shots = tirs
terminal-history-hints = indices
terminal-history-damaged = abîmée
terminal-history-place = { $number } sur { $count }
terminal-history-key-review = analyse
terminal-history-key-resume = reprendre
terminal-history-key-why = pourquoi
terminal-history-cannot-resume = La partie ne peut pas reprendre
terminal-history-cannot-review = La partie ne peut pas être analysée
terminal-history-none-finished = il n’y a aucune partie terminée à analyser ; joues-en une, ou indique un enregistrement

## Stats

stats-title = Stats
stats-finished = { $count ->
    [0] Pas encore de partie. Toutes celles que tu termines compteront ici.
    [one] { $count } partie terminée.
   *[other] { $count } parties terminées.
}
stats-latest-only = Les { $count } dernières parties sur { $total }.
stats-results = Résultats
stats-latest = Dernières parties
stats-trend = { $kind ->
    [house] Au fil du temps (règles maison)
   *[preset] Au fil du temps ({ $rules })
}
stats-hiding = { $kind ->
    [house] { $count ->
        [one] Où tu caches tes navires (règles maison), en % sur { $count } flotte
       *[other] Où tu caches tes navires (règles maison), en % sur { $count } flottes
    }
   *[preset] { $count ->
        [one] Où tu caches tes navires ({ $rules }), en % sur { $count } flotte
       *[other] Où tu caches tes navires ({ $rules }), en % sur { $count } flottes
    }
}
stats-outcome = { $hinted ->
    [yes] { $outcome }*
   *[no] { $outcome }
}
stats-note-hints = {"*"} avec indices
stats-note-accuracy = La précision est la part du jeu non gaspillée en erreurs. Le classement est le tien après cette partie.
stats-note-unreviewed = S’il manque une précision, analyse la partie pour l’obtenir.
stats-won = Gagnées
stats-lost = Perdues
stats-shots = Tirs
stats-hits = Touchés
stats-advice = Pour progresser
stats-no-habit = Aucune mauvaise habitude repérée pour l’instant.
stats-reviewing = { $count ->
    [one] Évaluation de tes tirs : encore { $count } partie…
   *[other] Évaluation de tes tirs : encore { $count } parties…
}
stats-pending = Calcul en cours
stats-not-reviewed = { $count ->
    [one] La précision laisse de côté { $count } partie, tant qu’elle n’est pas analysée.
   *[other] La précision laisse de côté { $count } parties, tant qu’elles ne sont pas analysées.
}
stats-learning = Laisser l’Expert étudier mes cachettes et mes tirs

stats-column-accuracy = Précision
stats-column-best = Record
stats-column-drawn = Nulles
stats-column-from = Depuis
stats-column-games = Parties
stats-column-hinted = Indices
stats-column-hit-rate = Réussite
stats-column-lost = Perdues
stats-column-opponent = Adversaire
stats-column-played = Jouées
stats-column-rating = Classement
stats-column-result = Résultat
stats-column-rules = Règles
stats-column-shots = Tirs
stats-column-shots-to-win = Tirs/victoire
stats-column-started = Début
stats-column-won = Gagnées

terminal-stats-none = Pas encore de partie. Toutes celles que tu joues dans un terminal apparaîtront ici.
terminal-stats-counts = { $unfinished ->
    [0] { stats-finished }
   *[other] { $count ->
        [one] { $count } partie terminée, et { $unfinished } en cours.
       *[other] { $count } parties terminées, et { $unfinished } en cours.
    }
}
terminal-stats-skipped = { $count ->
    [one] { $count } enregistrement ignoré, abîmé ou d’une version plus récente :
   *[other] { $count } enregistrements ignorés, abîmés ou d’une version plus récente :
}
terminal-stats-more-skipped = et d’autres : voir --json
terminal-stats-learning = { $learning ->
    [yes] Apprentissage activé : l’Expert étudie tes parties passées. Pour l’arrêter : stats --learning off
   *[no] Apprentissage désactivé : l’Expert ignore tes parties passées. Pour l’activer : stats --learning on
}

## Stats on the full screen

terminal-stats-empty = Pas encore de partie terminée.
terminal-stats-learns = { $learning ->
    [yes] L’Expert étudie tes cachettes et tes tirs.
   *[no] L’Expert n’étudie pas tes parties.
}
terminal-stats-key-learning = { $learning ->
    [yes] ne plus étudier
   *[no] étudier mon jeu
}
terminal-stats-not-stored = Impossible d’enregistrer le réglage
terminal-stats-damaged = { $count ->
    [one] { $count } partie abîmée ignorée.
   *[other] { $count } parties abîmées ignorées.
}
terminal-stats-games = jouées
terminal-stats-won = vict.
terminal-stats-lost = déf.
terminal-stats-drawn = nuls
terminal-stats-mean = moy.
terminal-stats-best = record
terminal-stats-hiding = { $count ->
    [one] Tes cachettes, sur { $count } flotte
   *[other] Tes cachettes, sur { $count } flottes
}

## Export and import

export-seats = { $count ->
    [one] Le fichier contient ta place dans { $count } partie sur un serveur. Garde-le pour toi : avec lui, n’importe qui peut jouer à ta place.
   *[other] Le fichier contient tes places dans { $count } parties sur un serveur. Garde-le pour toi : avec lui, n’importe qui peut jouer à ta place.
}
export-left-out = { $count ->
    [one] { $count } partie est illisible pour le moment et n’est pas dans le fichier.
   *[other] { $count } parties sont illisibles pour le moment et ne sont pas dans le fichier.
}
import-added = { $count ->
    [one] { $count } partie ajoutée.
   *[other] { $count } parties ajoutées.
}
import-resumed = { $count ->
    [one] { $count } partie en cours t’attend sous Continuer.
   *[other] { $count } parties en cours t’attendent sous Continuer.
}
import-known = { $count ->
    [one] { $count } partie déjà présente.
   *[other] { $count } parties déjà présentes.
}
import-practice = Tes leçons et tes exercices sont importés.
import-empty = { $file } ne contient aucune partie.
import-elsewhere = Reprendre une partie sur { $server }
import-fault = { $line ->
    [0] { $file } : { $cause }
   *[other] { $file }, ligne { $line } : { $cause }
}
import-more-faults = { $count ->
    [one] et { $count } autre ligne
   *[other] et { $count } autres lignes
}
import-file-too-large = un fichier ne peut pas dépasser { $limit } Mo
import-record-too-large = une partie ne peut pas dépasser { $limit } Kio
import-other-kind = ce n’est pas un fichier de parties de bataille navale
import-damaged = cette partie est abîmée et illisible
import-newer = cette partie vient d’une version plus récente du jeu
import-seat-unreadable = cette place est abîmée, ou vient d’une version plus récente

terminal-export-exists = { $file } existe déjà et reste tel quel ; choisis un autre nom
terminal-export-done = { $count ->
    [one] { $count } partie enregistrée dans { $file }.
   *[other] { $count } parties enregistrées dans { $file }.
}
terminal-export-left-out = Laissé de côté, car abîmé ou d’une version plus récente : { $file }
terminal-import-unfinished = { $count ->
    [one] { $count } partie en cours est à reprendre avec battleship resume ou dans Historique.
   *[other] { $count } parties en cours sont à reprendre avec battleship resume ou dans Historique.
}
terminal-import-seat = Une partie sur un serveur est à reprendre : battleship join { $link }
terminal-import-latest = { $file } contient plusieurs parties, et voici la dernière terminée. Pour les avoir toutes ici : battleship import { $file }
terminal-import-none-finished = { $file } ne contient aucune partie terminée. Pour reprendre ses parties : battleship import { $file }

## The data folder

terminal-archive-not-saved-over = { $file } reste tel quel ; enregistre la partie sous un autre nom
terminal-archive-behind = ses derniers coups ne peuvent pas encore être enregistrés ({ $cause })
terminal-archive-in-use = cette partie est ouverte dans une autre fenêtre ; quitte-la d’abord là-bas
terminal-archive-not-a-file = ce n’est pas un fichier où l’on peut enregistrer une partie
terminal-archive-changed = un autre programme a écrit dans ce fichier
terminal-archive-read-only = le fichier est en lecture seule

## Safari

safari-offer = Tu as déjà joué dans Safari ? Tes parties y sont toujours.
safari-offer-link = Les récupérer
safari-warning = Safari efface tes parties si tu ne reviens pas pendant une semaine. Pour l’éviter, appuie sur « Tout télécharger » dans Sauvegarde, ajoute cette page à ton écran d’accueil ou à ton Dock, et importe le fichier là-bas.
safari-title = Récupère tes parties de Safari
safari-steps = Ouvre ce lien dans Safari et appuie sur « Tout télécharger ». Puis reviens ici, appuie sur « Importer » et choisis ce fichier. Il contient tes parties, terminées ou non, et ta série.
safari-link = Lien à ouvrir dans Safari
safari-paste = { $server ->
    [yes] Pour une invitation ou des règles maison, copie le lien dans Safari et colle-le ici.
   *[no] Pour des règles maison, copie leur lien dans Safari et colle-le ici.
}
safari-pasted = Un lien copié dans Safari
safari-open = Ouvrir
safari-other-link = Ce n’est pas un lien vers cette page. Il doit commencer par { $origin }.

## Any file

at-line = ligne { $line } : { $cause }
terminal-in-file = { $file } : { $cause }
terminal-in-file-at-line = { $file }, ligne { $line } : { $cause }
terminal-file-too-large = c’est trop gros pour être lu : la limite est de 1 Mio
terminal-file-not-text = ce n’est pas du texte, ou c’est de l’UTF-16 sans marque d’ordre des octets ; enregistre-le en texte brut ou en CSV, en UTF-8
terminal-file-is-folder = c’est un dossier, pas un fichier
terminal-file-missing = ce fichier n’existe pas
terminal-file-forbidden = tu n’as pas le droit de lire ce fichier
terminal-line-too-long = une ligne est trop longue pour être lue : la limite est de 64 Kio
terminal-standard-input = entrée standard
terminal-error = {"erreur : "}

## Presets

terminal-no-such-rules = aucune variante ni aucun fichier ne s’appelle « { $name } » ; { $hint }
terminal-no-such-preset = aucune variante ne s’appelle « { $name } » ; { $hint }
terminal-nearest-preset = tu voulais dire { $preset } ?
terminal-all-presets = les variantes sont { $presets }
terminal-presets-play = Pour y jouer :    battleship play --rules NOM
terminal-presets-copy = Créer la tienne : battleship rules NOM > house.toml

## Rules files

rules-file-toml = `{ $text }` n’est pas une règle valable ({ $cause })
rules-file-unreadable = ces règles sont illisibles ({ $cause })
rules-file-out-of-range = { $key } vaut { $value } ; choisis entre { $least } et { $most }
rules-file-shared-salvo = salvo compte tes propres navires, et sur une grille commune tu n’en as pas ; mets salvo = false ou boards = "own"
rules-file-volley-and-salvo = volley fixe le nombre de tirs par tour, mais salvo le fait dépendre de tes navires à flot ; enlève volley ou mets salvo = false
rules-file-sinkings-given-away = { $key ->
    [salvo] announce = "none" cache qu’un navire a coulé, mais la taille d’une salve le trahirait ; mets announce = "sunk" ou salvo = false
    [boards] announce = "none" cache qu’un navire a coulé, mais les scores d’une grille commune le trahiraient ; mets announce = "sunk" ou boards = "own"
   *[show_wrecks] announce = "none" cache qu’un navire a coulé, mais une épave dévoilée le trahirait ; mets announce = "sunk" ou show_wrecks = false
}
rules-file-wreck-symbol = une épave dévoilée se dessine avec #, donc aucun navire ne peut avoir ce symbole
rules-file-crowded = la flotte est trop à l’étroit : { $proved ->
    [yes] elle ne tient pas sur une grille de { $width }x{ $height }
   *[no] aucune façon de la placer sur une grille de { $width }x{ $height } n’a été trouvée
} ; { $touching ->
    [yes] agrandis la grille ou enlève des navires
   *[no] agrandis la grille, enlève des navires ou mets touching = true
}
rules-file-no-ships = il n’y a aucun navire ; ajoute une entrée [[ships]] avec name et size
rules-file-too-many-ships = il y a plus de { $most } navires ; baisse un count
rules-file-size = le navire « { $ship } », de taille { $size }, ne tient pas sur cette grille ; choisis entre 1 et { $most }
rules-file-no-size = il faut à « { $ship } » une taille (size) de 1 à { $most }, ou une forme (shape)
rules-file-count = pour « { $ship } », count vaut { $count } ; mets au moins 1
rules-file-two-sizes = « { $ship } » a deux tailles, { $first } et { $second } ; renomme l’un des deux navires
rules-file-name-unprintable = le nom « { $name } » contient un caractère de contrôle ; enlève-le
rules-file-name-separator = le nom « { $name } » contient `,`, `:` ou `=` ; enlève ce signe
rules-file-name-empty = le nom « { $name } » n’a pas de lettres ; ajoutes-en
rules-file-name-long = le nom « { $name } » est trop long ; ne dépasse pas { $most } caractères
rules-file-bad-symbol = « { $symbol } » ne peut pas représenter un navire ; prends un seul caractère étroit, autre que { $marks }
rules-file-symbol-taken = « { $symbol } » représente déjà le navire « { $ship } » ; choisis un autre symbole
rules-file-two-symbols = « { $ship } » a deux symboles, « { $first } » et « { $second } » ; n’en garde qu’un
rules-file-shape-empty = la forme de « { $name } » n’a aucune case ; dessine chaque case avec #
rules-file-shape-stray = la forme de « { $name } » contient « { $stray } » ; dessine une case avec # et un vide avec .
rules-file-shape-in-pieces = la forme de « { $name } » est en plusieurs morceaux ; relie ses cases par leurs côtés
rules-file-shape-large = la forme de « { $name } » a plus de { $most } cases ; réduis-la
rules-file-shape-wide = la forme de « { $ship } » ne tient sur cette grille dans aucun sens
rules-file-size-and-shape = { $cells ->
    [one] la taille de « { $ship } » est { $size }, mais sa forme a { $cells } case ; enlève size
   *[other] la taille de « { $ship } » est { $size }, mais sa forme a { $cells } cases ; enlève size
}
rules-file-too-many-shapes = plus de { $most } types de navires ne sont pas droits ; utilise count pour les navires identiques
rules-file-unlike-namesakes = deux navires appelés « { $ship } » n’ont pas la même forme ou les mêmes points ; renommes-en un
rules-file-points-on-own-boards = les points ne comptent que sur une grille commune ; enlève-les, ou mets boards = "shared"
rules-file-island-off-board = l’île en { $text } est hors de la grille : { $range }
rules-file-island-unreadable = l’île « { $text } » n’est pas une case unique ; écris chaque case à part, avec { $form }, comme "{ $example }"
rules-file-too-many-islands = les îles ont plus de { $most } cases ; enlèves-en
rules-file-island-symbol = une île se dessine avec ^, donc aucun navire ne peut avoir ce symbole
rules-file-crowded-by-islands = { $proved ->
    [yes] la flotte ne tient pas entre les îles
   *[no] aucune façon de placer la flotte entre les îles n’a été trouvée
} ; { $touching ->
    [yes] enlève des îles ou des navires, ou agrandis la grille
   *[no] enlève des îles ou des navires, ou mets touching = true
}
rules-file-too-many-weapons = il y a plus de { $most } armes ; utilise count pour les armes identiques
rules-file-weapon-twice = deux armes s’appellent « { $weapon } » ; renommes-en une, ou utilise count
rules-file-weapon-like-a-cell = une arme appelée « { $weapon } » pourrait être prise pour une case ; renomme-la
rules-file-shape-or-runs = il faut à « { $weapon } » une forme (shape) ou runs = true, mais pas les deux
rules-file-weak-weapon = { $volley ->
    [1] « { $weapon } » ne couvre qu’une case, comme un tir normal ; agrandis sa forme
   *[other] « { $weapon } » ne couvre pas plus de cases qu’une salve de { $volley } tirs ; agrandis sa forme
}
rules-file-no-open-edge = « { $weapon } » part d’un bord, mais tous les bords sont couverts d’îles
rules-file-charge-alone = charge est l’attente avant une arme, mais il n’y en a aucune ; ajoute une entrée [[weapons]], ou enlève charge

## A board that is drawn in a file

drawing-second = un deuxième dessin commence ici ; ne garde qu’une grille
drawing-columns-backward = les repères des colonnes sont à l’envers ; dessine la première colonne à gauche
drawing-rows-backward = les repères des lignes sont à l’envers ; dessine la première ligne en haut
drawing-row-labels = les repères des lignes doivent se suivre un par un depuis le haut
drawing-height = { $found ->
    [one] le dessin a { $found } ligne, et la grille en a { $height }
   *[other] le dessin a { $found } lignes, et la grille en a { $height }
} ; { $blanks ->
    [yes] donne un repère à chaque ligne, ou mets . dans les cases vides
   *[no] dessine chaque ligne une fois, avec . pour une case vide
}
drawing-no-island = ce dessin a une île en { $cell }, mais les règles n’en ont pas à cet endroit
drawing-width = { $found ->
    [one] cette ligne du dessin a { $found } case, et la grille en a { $width }
   *[other] cette ligne du dessin a { $found } cases, et la grille en a { $width }
}

## Fleet files

fleet-file-form = écris le nom d’un navire, sa case de départ et sa direction, comme « { $ship } 0 1 H » ou « { $ship },{ $cell },H »
fleet-file-form-under-header = donne le nom d’un navire, sa case de départ (des nombres entiers à partir de 0, ou comme { $cell }) et sa direction (H ou V), dans l’ordre de l’en-tête de la ligne { $line }
fleet-file-not-a-fleet = cela ne ressemble pas à un fichier de flotte ; { $form }
fleet-file-empty = il ne contient aucun navire ; { $form }
fleet-file-unreadable = impossible de lire « { $text } » ; { $form }, ou mets # devant un titre
fleet-file-header-in-comment = ce commentaire met la ligne en premier, mais un commentaire n’est pas un en-tête ; enlève le # pour qu’il compte, ou tout le commentaire si la colonne vient en premier
fleet-file-unclear-header = impossible de distinguer la colonne de la ligne dans l’en-tête « { $header } » ; appelle-les x et y
fleet-file-which-numbers = impossible de savoir quels nombres de « { $text } » donnent la case ; ajoute un en-tête, comme size,x,y,direction
fleet-file-columns-differ = { $what ->
    [ship] deux colonnes ne donnent pas le même navire ; n’en garde qu’une
    [direction] deux colonnes ne donnent pas la même direction ; n’en garde qu’une
   *[cell] deux colonnes ne donnent pas la même case (les nombres partent de 0) ; n’en garde qu’une
}
fleet-file-other-alphabet = { $notation ->
    [cyrillic] « { $letter } » est une lettre latine, mais les coordonnées sont en cyrillique
   *[other] « { $letter } » est une lettre cyrillique, réservée aux coordonnées cyrilliques (--coords cyrillic)
}
fleet-file-unnamed-ship = navire
    .nom = navire
fleet-file-foreign-ship = le { $ship-nom } n’est pas dans cette flotte ; voici les navires : { $ships }
fleet-file-no-name-or-size = ce navire n’a ni nom ni taille ; ajoute l’un ou l’autre
fleet-file-wrong-size = avec ces règles, le { $ship-nom } est de taille { $size }, pas { $given } ; corrige sa taille
fleet-file-no-such-size = { $taken ->
    [yes] la flotte n’a pas d’autre navire de taille { $given } ; ses tailles sont { $sizes }
   *[no] la flotte n’a pas de navire de taille { $given } ; ses tailles sont { $sizes }
}
fleet-file-cells-and-size = { $cells ->
    [one] le { $ship-nom } occupe { $cells } case, pas { $given } ; corrige sa taille
   *[other] le { $ship-nom } occupe { $cells } cases, pas { $given } ; corrige sa taille
}
fleet-file-no-direction = le { $ship-nom } n’a pas de direction ; ajoute H (horizontal) ou V (vertical)
fleet-file-bad-direction = { $cyrillic ->
    [yes] « { $word } » n’est pas une direction ; utilise H (vers la droite), V (vers le bas), HL (vers la gauche) ou VU (vers le haut), en lettres latines
   *[no] « { $word } » n’est pas une direction ; utilise H (vers la droite), V (vers le bas), HL (vers la gauche) ou VU (vers le haut)
}
fleet-file-no-turn = il manque l’orientation du { $ship-nom } ; ajoute au choix { $turns }
fleet-file-bad-turn = le { $ship-nom } n’est pas droit, donc « { $word } » ne donne pas son orientation ; utilise au choix { $turns }
fleet-file-no-ends = le { $ship-nom } n’est pas droit, donc deux bouts ne suffisent pas à le placer ; donne toutes ses cases, ou sa première case puis au choix { $turns }
fleet-file-wrong-shape = { fleet-wrong-shape }, soit { $size } cases disposées comme { $shape }, dans n’importe quel sens ; donne chaque case une fois
fleet-file-no-such-shape = { $taken ->
    [yes] la flotte n’a pas d’autre navire de cette forme
   *[no] la flotte n’a pas de navire de cette forme
}
fleet-file-size-fits-two = d’après sa taille, ce peut être le { $ship-nom } ou le { $other-nom } ; ajoute son nom
fleet-file-on-island = { fleet-on-island } ; déplace-le
fleet-file-wrong-end = la fin du { $ship-nom } ne va pas avec son départ, sa direction et sa taille ; corrige l’un des quatre
fleet-file-bent = les cases du { $ship-nom } ne forment pas une ligne droite ; donne les deux bouts, ou chaque case une fois
fleet-file-crosswise = { $straight ->
   *[yes] les cases du { $ship-nom } ne suivent pas sa direction ; corrige les cases ou la direction
    [no] les cases du { $ship-nom } ne suivent pas l’orientation indiquée ; corrige les cases ou l’orientation
}
fleet-file-counting = { $notation ->
    [row-letters] la lettre donne la ligne et on compte les colonnes à partir de 1, donc { $range }
    [row-col] la ligne vient en premier et on compte à partir de 0, donc { $range }
    [xy] la colonne vient en premier et on compte à partir de 0, donc { $range }
   *[letters] la lettre donne la colonne et on compte les lignes à partir de 1, donc { $range }
}
fleet-file-runs-off = le { $ship-nom }, de taille { $size }, sort de la grille en partant de { $cell } ; { $counting }
fleet-file-partly-off = une partie du { $ship-nom } sort de la grille si sa première case, la plus à gauche de sa ligne du haut, est { $cell } ; { $counting }
fleet-file-starts-off = le { $ship-nom } commence hors de la grille ; { $counting }
fleet-file-starts-off-at = le { $ship-nom } commence hors de la grille, en { $cell } ; { $counting }
fleet-file-off-board = le { $ship-nom } est hors de la grille ; { $counting }
fleet-file-off-board-at = le { $ship-nom } est hors de la grille en { $cell } ; { $counting }
fleet-file-overlap = { fleet-overlap } ; déplace l’un des deux
fleet-file-touch = { fleet-touch } ; déplace l’un des deux
fleet-file-ship-too-many = { $cause } ; enlève cette ligne
fleet-file-cell-twice = cette case est aussi à la ligne { $earlier } ; enlève l’une des deux
fleet-file-at-cell = en { $cell }, { $cause }
fleet-file-two-cuts = les navires en { $cell } sont collés, et on ne sait pas où chacun s’arrête ; donne à chacun son propre caractère ou sa propre ligne
fleet-file-uncut = { $shapes ->
    [yes] les navires en { $cell } n’ont pas les formes de ceux de cette flotte ; corrige-les
   *[no] { $touching ->
        [yes] les navires en { $cell } ne peuvent pas être découpés en navires de cette flotte, qui sont droits ; corrige-les
       *[no] les navires en { $cell } sont coudés ou collés, et les deux sont interdits ; corrige-les
    }
}
fleet-file-ships = { $count ->
    [1] { $ship }
   *[other] { $ship } ({ $count })
}
fleet-file-not-listed = { fleet-missing } ; ajoute une ligne par navire
fleet-file-not-drawn = { fleet-missing } ; dessine tous les navires
fleet-file-drawing-differs = ce dessin ne montre pas la même flotte que la liste ; garde l’un ou l’autre
fleet-file-drawing-beside-list = un dessin commence ici, en plus d’une liste de navires ; garde l’un ou l’autre
fleet-file-key-differs = une légende ne peut pas désigner le { $ship-nom } ; dessine ce navire avec { $symbol }
fleet-file-other-json = ce JSON n’est pas lu ({ $cause }) ; le seul JSON accepté est celui qu’affiche `check --json` : { $form }
fleet-file-json-ship = navire { $number } : { $cause }
fleet-file-other-lettering = { $notation ->
    [row-letters] cette flotte convient si ses lettres désignent les lignes (--coords row-letters)
    [cyrillic] cette flotte convient avec des lettres cyrilliques pour les colonnes (--coords cyrillic)
   *[letters] cette flotte convient avec des lettres latines pour les colonnes (--coords letters)
}
fleet-file-other-preset = cette flotte convient à `--rules { $preset }`
fleet-file-valid = { $file } est une flotte valide pour ces règles : { $rules }.
fleet-file-ship-on-cell = { $symbol }  { $ship } : colonne { $column }, ligne { $row }
fleet-file-ship-across = { $symbol }  { $ship } : colonnes { $column } à { $last }, ligne { $row }
fleet-file-ship-turned = { $symbol }  { $ship } : départ colonne { $column }, ligne { $row }, orientation { $orientation }
fleet-file-ship-down = { $symbol }  { $ship } : colonne { $column }, lignes { $row } à { $last }

## Rosters

terminal-roster-too-long = la liste a plus de { $most } entrées
terminal-roster-title-twice = deux colonnes s’appellent { $title }
terminal-roster-unclear = ses colonnes ne sont pas claires ; commence par la ligne `name,folder,command`
terminal-roster-extra-cells = il y a plus de cellules que de colonnes ; mets entre guillemets droits une cellule qui contient le séparateur

## Lists of shots

shots-outcome = { $outcome ->
   *[miss] raté
    [hit] touché
    [sunk] coulé
    [repeat] déjà joué
}
shots-words = { $first } { $second }
shots-two-meanings = « { $word } » peut vouloir dire { $first } ou { $second }. Tape le mot en entier.
shots-result = { $cell } { $outcome }
shots-wreck = { $start } à { $end } { $outcome }
shots-shaped-wreck = { $cells } { $outcome }
shots-form = Un résultat, c’est une case puis raté, touché ou coulé, comme { $example }.
shots-unknown-result = « { $word } » n’est pas un résultat. { shots-form }
shots-no-result = Son résultat doit être raté, touché ou coulé.
shots-miss-with-ship = Un tir raté ne désigne aucun navire. Mets # devant une note, ou donne un en-tête à sa colonne.
shots-miss-sinks = Un tir raté ne coule aucun navire.
shots-bent-wreck = { $shapes ->
    [yes] Les cases d’une épave sont reliées par leurs côtés ; donne chacune une fois, ou les deux bouts si l’épave est droite.
   *[no] Une épave est une ligne droite de cases ; donne les deux bouts, ou chaque case une fois.
}
shots-wrong-shape = Ces cases n’ont pas la forme du { $ship-nom } ; donne chaque case de l’épave une fois.
shots-no-such-shape = La flotte n’a pas de navire de cette forme ; donne chaque case de l’épave une fois.
shots-strike-alone = Écris chaque case atteinte par l’arme sur sa propre ligne.
shots-strike-misses = Le nombre de tirs ratés ne va pas avec cette arme et les tirs d’avant ; donne toute la partie, ou chaque case sur sa propre ligne.
shots-strike-hits = Cette arme n’a pas pu toucher ces cases depuis cet endroit.
shots-no-such-weapon = Ces règles n’ont pas d’arme pour « { $text } » ; ajoute --rules.
shots-several-cells = Seule une épave a plusieurs cases ; écris un tir par ligne.
shots-size-without-sinking = On ne donne une taille qu’avec coulé. Donne un en-tête à une colonne de nombres.
shots-wrong-size = Le { $ship-nom } est de taille { $size }, pas { $given }.
shots-no-such-size = La flotte n’a pas de navire de taille { $given }.
shots-tick-one = Coche soit touché, soit raté.
shots-tick-differs = La coche ne va pas avec le résultat ; corrige l’un des deux, ou donne le titre notes à une colonne de totaux.
shots-two-cells = Deux colonnes ne donnent pas la même case (les nombres partent de 0) ; n’en garde qu’une.
shots-column-differs = « { $text } » ne va pas avec « { $result } » ; corrige l’un des deux.
shots-unclear-header = Cet en-tête ne distingue pas la colonne de la ligne ; appelle-les column et row.
shots-x-either = Avec ces règles, la ligne vient en premier, donc x peut être l’une ou l’autre ; appelle-les row et column.
shots-header-in-comment = Ce commentaire inverse lignes et colonnes par rapport aux règles ; enlève le # pour qu’il compte, ou sinon tout le commentaire.
shots-number-or-comment = Ce peut être un résultat numéroté ou un commentaire ; enlève le #, ou mets un espace après.
shots-too-many = Une liste ne peut pas dépasser { $most } résultats.
shots-json = C’est du JSON, qui n’est pas lu ; écris un résultat par ligne, ou dessine la grille.
shots-other-rules = Cette partie a d’autres règles ; ajoute --rules { $preset }.
shots-another-game = Une autre partie commence ici ; garde les tirs d’une seule partie.
shots-extra-player = { $most ->
    [1] « { $name } » est un deuxième joueur, sur une autre grille ; garde les tirs d’un seul joueur.
   *[2] « { $name } » est un troisième joueur ; garde les tirs d’une seule partie.
}
shots-extra-player-in-column = { $most ->
    [1] « { $name } », dans la colonne « { $column } », est un deuxième joueur, sur une autre grille ; garde les tirs d’un seul joueur.
   *[2] « { $name } », dans la colonne « { $column } », est un troisième joueur ; garde les tirs d’une seule partie.
}
shots-me-and-you = « me » et « you » tirent tous les deux, sur deux grilles ; garde les tirs d’un seul joueur.
shots-which-player = Indique quel joueur a fait ce tir.
shots-place-titled = la colonne « { $title } »
shots-place-untitled = la colonne { $position }
shots-place-number = le numéro du tir
shots-place-prefix = le nombre devant le tir
shots-time-goes-back = Ici, { $place } revient en arrière ; range les tirs du plus ancien au plus récent.
shots-turn-goes-back = Ici, { $place } revient en arrière ; garde les tirs d’une seule partie, du plus ancien au plus récent.
shots-game-changes = Une autre partie commence ici, car { $place } change ; garde les tirs d’une seule partie.
shots-column-changes = Une autre partie ou un autre joueur commence peut-être ici, car { $place } change ; garde les tirs d’une seule grille, ou donne le titre notes à cette colonne.
shots-marks = dessine . pour une case libre, o pour raté, x pour touché et # pour une épave
shots-key-differs = Cette légende donne un autre sens à « { $mark } » ; { shots-marks }.
shots-unknown-mark = Le signe « { $mark } », en { $cell } dans ce dessin, est inconnu ; { shots-marks }.
shots-two-open-marks = Les cases libres sont dessinées de deux façons, et l’une veut peut-être dire raté ; dessine un tir raté avec o.
shots-more-beside-board = Cette ligne contient autre chose à côté de la grille ; ne garde qu’une grille, et mets les résultats en dessous.
shots-unreadable-labels = Ces repères sont illisibles ; donne à chaque colonne le sien, dans l’ordre, sans rien d’autre.
shots-labels-differ = { $other ->
    [none] Les repères ne vont pas avec les coordonnées, où { $range } ; corrige-les ou enlève-les.
   *[other] Les repères ne vont pas avec les coordonnées, où { $range } ; ajoute --coords { $other }.
}

## The advisor

chart-off-board = cette case est hors de la grille
chart-already-hit = cette case a déjà été touchée
chart-known-water = on sait déjà qu’il n’y a que de l’eau dans cette case
chart-island = cette case est une île
chart-none-afloat = aucun navire de ce type n’est encore à flot
chart-stray-clue = ce navire n’a pas été touché et coulé à cet endroit
advice-contradiction = « { $result } » est impossible : { $cause }.
advice-marked-otherwise = « { $result } » est impossible après « { $earlier } ». Pour corriger, écris changer { $result }.
advice-on-island = « { $result } » est impossible : { $cell } est une île.
advice-repeated = « { $result } » est déjà noté.
advice-unmarked = { $cell } n’a pas encore de marque.
advice-never-told = Avec ces règles, on annonce seulement touché ou raté, jamais coulé ni le nom d’un navire.
advice-no-layout = « { $result } » est impossible : aucune disposition de la flotte ne correspond à ce résultat et aux précédents.
advice-no-wreck = { $shapes ->
    [yes] { advice-no-layout } Donne d’abord les autres cases touchées du navire, ou chaque case de l’épave.
   *[no] { advice-no-layout } Donne d’abord les autres cases touchées du navire, ou les deux bouts de l’épave.
}
advice-no-layout-of-marks = Aucune disposition de la flotte ne correspond à ces marques.
advice-stray-hit = Aucune disposition de la flotte ne correspond à ces marques ; regarde en { $cell }.
advice-stray-wreck = { advice-stray-hit } Marque toutes les cases du navire qui a coulé là.
advice-two-sentences = { $first } { $second }
advice-best-shot = Le meilleur tir est { $cell }, à { $chance }.
advice-best-volley = La meilleure salve est { $cells }.
advice-best-strike = Le meilleur coup est de lancer { $strike }.
advice-best-aims = Pour les armes, le mieux est de lancer { $strikes }.
advice-all-sunk = Toute la flotte est coulée.
advice-beats-likeliest = C’est mieux que la case la plus probable, { $cell }, à { $chance } (gain { $margin }).
advice-exact = { $count ->
    [1] Les chances sont exactes : une seule disposition est possible.
   *[other] Les chances sont exactes. Dispositions possibles : { $layouts }.
}
advice-sampled = { $points ->
    [1] Les chances sont estimées, car compter toutes les dispositions serait trop long. La marge d’erreur est d’environ un point.
   *[other] Les chances sont estimées, car compter toutes les dispositions serait trop long. La marge d’erreur est d’environ { $points } points.
}
advice-rough = Les chances sont très approximatives, car trouver ne serait-ce qu’une disposition serait trop long.
advice-no-order = Les marques sont prises en compte sans ordre.
advice-some-order = Certaines marques sont prises en compte sans ordre.
advice-unmarked-wreck = Un navire a coulé sans qu’aucune marque le dise, et d’autres aussi peut-être.
advice-hits-float = Un navire qui n’est pas marqué coulé est supposé à flot.

## The advisor in a terminal

terminal-advisor-welcome = Conseiller ({ $rules }). Tape chaque résultat, ou aide pour voir les commandes.
terminal-advisor-question = { $unordered ->
    [yes] Marque, en vrac (comme { $example }) :
   *[no] Résultat (comme { $example }) :
}
terminal-advisor-line = { $line }
terminal-advisor-undone = Annulé : { $line }.
terminal-advisor-nothing-to-undo = Il n’y a rien à annuler.
terminal-advisor-no-results = Il n’y a pas encore de résultat.
terminal-advisor-other-player = Ce tir est celui d’un autre joueur : il est ignoré.
terminal-advisor-any-order = Recopie la grille telle qu’elle est. Quand tu as fini, tape « en ordre ».
terminal-advisor-in-order = Chaque résultat compte maintenant comme le dernier tir.
terminal-advisor-expert = Contre une personne, qui se cache souvent près des bords, l’Expert tirerait en { $cells }.
terminal-advisor-help =
    Tape une case, puis raté, touché ou coulé, puis le navire si on te l’a dit.
    { $cells }
    Après coulé, tu peux donner la taille ; avant, les bouts ou cases de l’épave.
      en vrac       prend les marques sans ordre, jusqu’à ce que tu tapes en ordre
      changer       devant un résultat, remplace la marque de cette case
      effacer CASE  enlève la marque d’une case
      annuler       annule la dernière ligne
      salve N       conseille désormais des salves de N tirs
      expert        dit où tirerait l’Expert contre une personne
      tirs          liste les résultats, tels qu’advise les lit dans un fichier
      navires       indique quels navires sont à flot
      quitter       quitte le conseiller
terminal-advisor-title = Conseiller
terminal-advisor-title-with-rules = Conseiller · { $rules }
terminal-advisor-about = Tu joues sur papier ou sur un téléphone ? Donne le résultat de chaque tir au conseiller : il montre tes chances de toucher dans chaque case.
terminal-advisor-starting = Calcul des chances…
terminal-advisor-working = Calcul…
terminal-advisor-exact = Calcul exact
terminal-advisor-sampled = Estimation
terminal-advisor-no-odds = Pas de calcul
terminal-advisor-ships = Navires
terminal-advisor-shots = { $count ->
    [one] { $count } tir
   *[other] { $count } tirs
}
terminal-advisor-placeholder = raté, touché ou coulé ; ou avec une case : { $example }
terminal-advisor-ask-result = Résultat en { $cell } ?
terminal-advisor-ask-mark = Quelle marque en { $cell } ?
terminal-advisor-ask-change = Changer { $cell } en :
terminal-advisor-ask-ship = Quel navire était en { $cell } ?
terminal-advisor-not-told = Je ne sais pas
terminal-advisor-ask-leave = Quitter et oublier ces tirs ? (o/N)
terminal-advisor-key-cell = case
terminal-advisor-key-ship = navire
terminal-advisor-key-record = noter
terminal-advisor-key-cancel = annuler

## Rules and levels on offer

preset-title = { $name ->
    [arsenal] Arsenal
    [classic] Classique
    [duel] Duel
    [german] Allemande
    [hasbro] Hasbro
    [islands] Îles
    [milton-bradley] Milton Bradley
    [russian] Russe
    [salvo] Salve
    [sea-battle-8] Sea Battle 8×8
    [sea-battle-9] Sea Battle 9×9
    [sea-battle-10] Sea Battle 10×10
    [shared] Grille commune
    [shared-bounty] Primes communes
    [shared-pairs] Paires communes
   *[house] Règles maison
}
preset-summary = { $name ->
   *[classic] Le jeu le plus connu : cinq navires, un tir par tour.
    [arsenal] Le classique, avec une bombe, deux missiles et une torpille.
    [duel] Quatre navires chacun, et qui touche rejoue.
    [german] Dix navires de deux à cinq cases, jamais collés.
    [hasbro] Comme la boîte actuelle : on nomme chaque navire touché.
    [islands] Des îles pour se cacher, et des navires en T et en L.
    [milton-bradley] L’ancienne boîte : lignes en lettres, navire touché nommé.
    [russian] Dix navires jamais collés, et qui touche rejoue.
    [salvo] Une salve par tour : un tir par navire qu’il te reste.
    [sea-battle-8] Une partie rapide en 8x8, à sept navires jamais collés.
    [sea-battle-9] Un 9x9 bien rempli, à huit longs navires jamais collés.
    [sea-battle-10] Le 10x10 des applis Sea Battle, avec épaves dévoilées.
    [shared] Une grille cachée pour deux ; un point par navire coulé.
    [shared-bounty] Une seule grille cachée ; un navire coulé vaut sa taille.
    [shared-pairs] Une seule grille, aux points : cinq navires de deux cases.
}
level-title = { $name ->
    [random] Hasard
    [easy] Facile
   *[normal] Normal
    [hard] Difficile
    [expert] Expert
    [matched] Adapté
}
level-summary = { $name ->
    [random] Tire n’importe où, même après avoir touché.
    [easy] Tire au hasard, puis à côté quand il touche.
   *[normal] Quadrille la mer et suit les lignes, en joueur appliqué.
    [hard] Calcule les chances de chaque case.
    [expert] Anticipe, se cache bien et retient tes habitudes.
    [matched] Joue aussi bien que toi, et progresse avec toi.
}

## House rules, a sentence at a time

rules-and-then = { $first } { $then }
rules-own-boards = { $touching ->
   *[yes] { $ships ->
        [one] { $ships } navire chacun sur { $width }x{ $height }.
       *[other] { $ships } navires chacun sur { $width }x{ $height }.
    }
    [no] { $ships ->
        [one] { $ships } navire chacun sur { $width }x{ $height }, sans contact.
       *[other] { $ships } navires chacun sur { $width }x{ $height }, jamais collés.
    }
}
rules-shared-board = { $touching ->
   *[yes] { $ships ->
        [one] Une seule grille cachée de { $width }x{ $height }, aux points, avec { $ships } navire.
       *[other] Une seule grille cachée de { $width }x{ $height }, aux points, avec { $ships } navires.
    }
    [no] { $ships ->
        [one] Une seule grille cachée de { $width }x{ $height }, aux points, avec { $ships } navire, sans contact.
       *[other] Une seule grille cachée de { $width }x{ $height }, aux points, avec { $ships } navires jamais collés.
    }
}
rules-salvo = { $again ->
    [yes] Un tir par navire qu’il te reste, et qui touche rejoue.
   *[no] Un tir par navire qu’il te reste.
}
rules-volley = { $again ->
    [yes] { $shots ->
        [one] { $shots } tir par tour, et qui touche rejoue.
       *[other] { $shots } tirs par tour, et qui touche rejoue.
    }
   *[no] { $shots ->
        [one] { $shots } tir par tour.
       *[other] { $shots } tirs par tour.
    }
}
rules-shapes = Certains navires ne sont pas droits.
rules-islands = Il y a des îles.
rules-points = Certains navires rapportent plus que d’autres.
rules-weapons = { $turns ->
    [0] Armes : { $weapons }.
    [one] Armes, chacune après { $turns } tour normal : { $weapons }.
   *[other] Armes, chacune après { $turns } tours normaux : { $weapons }.
}
rules-hits-named = On nomme chaque navire touché.
rules-sinkings-untold = On n’annonce pas « coulé ».
rules-wrecks-shown = Les épaves sont dévoilées.
rules-repeat-lost = Un tir sur une case déjà jouée est perdu.

## How a game stands, in a list of games

standing-called-off = Annulée
standing-rematch-called-off = Revanche annulée
standing-place = Place ta flotte
standing-ready = Tout est prêt
standing-waiting-for-friend = On attend un ami
standing-waiting = On attend { $name-le }
standing-your-turn = À toi de jouer
standing-their-turn = À { $name-le } de jouer
standing-offered-to-you = { $name } propose une revanche
standing-offered-by-you = Tu as proposé une revanche
standing-declined = { $name } a refusé la revanche
standing-won = Tu as gagné
standing-lost = { $name-maj } a gagné
standing-drawn = Match nul

## A request that is refused

request-unknown = cette requête n’existe pas
request-no-such-rules = ces règles n’existent pas
rules-json-unreadable = impossible de lire les règles : { $cause }
request-volley-too-large = { $most ->
    [one] une salve compte au plus { $most } tir
   *[other] une salve compte au plus { $most } tirs
}
request-three-players = une partie n’a que deux joueurs
request-needs-server = seul un serveur peut répondre à cela
request-too-slow = le serveur ne peut pas lire ce message : il est arrivé trop lentement
request-too-many-games = le serveur ne peut pas lire ce message : il cite plus de { $most } parties
request-no-such-round = cette partie n’existe pas parmi ces revanches
room-unreadable = la partie est abîmée, ou vient d’une version plus récente
request-failed = il y a eu un problème, et rien n’a été modifié
socket-hello-twice = tu as déjà dit bonjour
socket-only-watching = tu ne fais que regarder

## The server's own refusals

server-foreign-origin = cette page n’est pas celle du serveur ; si elle passe par un proxy, utilise --behind-proxy
server-no-web-socket = la connexion en direct de la partie n’est pas passée ; un proxy doit laisser passer les WebSockets
server-no-such-game = cette partie n’existe pas sur ce serveur ; le lien est peut-être incomplet, ou la partie supprimée
server-too-fast = tu envoies trop de requêtes à la fois ; attends un instant
server-client-connections = { $count ->
    [one] ton réseau a { $count } connexion ouverte, et c’est le maximum ; ferme quelques onglets
   *[other] ton réseau a { $count } connexions ouvertes, et c’est le maximum ; ferme quelques onglets
}
server-all-connections = { $count ->
    [one] le serveur a { $count } connexion ouverte, et c’est son maximum ; réessaie plus tard
   *[other] le serveur a { $count } connexions ouvertes, et c’est son maximum ; réessaie plus tard
}
server-client-games = { $count ->
    [one] ton réseau a lancé { $count } partie en une heure, et c’est le maximum ; réessaie plus tard
   *[other] ton réseau a lancé { $count } parties en une heure, et c’est le maximum ; réessaie plus tard
}
server-full = le serveur est plein : aucune partie ne peut commencer tant que son propriétaire n’a pas fait de place
server-busy = le moteur est occupé ; réessaie dans un instant
server-store-failed = le serveur n’a pas accès à son stockage, donc rien n’a été modifié ; réessaie
server-store-unsure = le disque du serveur a des ratés, donc ce n’est peut-être pas enregistré ; réessaie
server-game-damaged = cette partie est abîmée sur le serveur et ne peut pas continuer ; la cause est dans son journal
terminal-other-version = la version de battleship du serveur et celle-ci ne peuvent pas jouer ensemble ; mets à jour la plus ancienne
server-failed = le serveur a eu une panne ; la cause est dans son journal

## Between the page and its server

fetch-no-server = cette partie n’existe pas dans ce navigateur
fetch-unreachable = impossible de joindre le serveur ; réessaie
fetch-proxy-password = le proxy du serveur demande un mot de passe ; recharge la page pour le saisir
fetch-proxy-unanswered = le serveur ne répond pas derrière son proxy ; réessaie
fetch-proxy-refused = le proxy du serveur a refusé, avec le code { $status }
socket-reconnecting = Reconnexion… Ta partie ne risque rien.
socket-reconnecting-after = Reconnexion… { $cause }
socket-blocked = Le serveur répond, mais la connexion en direct de la partie ne passe pas. Un proxy ou un réseau sur la route doit laisser passer les WebSockets.
socket-still-sending = { $what ->
    [phrase] ton dernier message est encore en route
   *[move] ton dernier coup est encore en route
}
socket-sent-later = { $what ->
    [phrase] ton message partira au retour de la connexion
   *[move] ton coup partira au retour de la connexion
}

## Between the page and its worker

worker-loading = Préparation du jeu…
worker-part-unfetched = un élément du jeu n’a pas pu être chargé ; vérifie la connexion et réessaie
worker-unfetched = le moteur du jeu n’a pas pu être chargé ; vérifie la connexion et réessaie
worker-unfit = ce navigateur ne peut pas faire tourner le moteur du jeu, qui a besoin de WebAssembly dans Chrome 111, Firefox 114, Safari 16.4 ou plus récent
worker-crashed = le moteur du jeu a eu une panne, et rien n’a été modifié
worker-stopped = le calcul a été arrêté
worker-no-such-game = cette partie n’est pas dans ce navigateur ; elle reste dans celui où elle a commencé
worker-withheld = cette partie est à l’abri dans ton navigateur, mais le serveur n’envoie plus le moteur qui permet d’y jouer

## The full screen's frame

terminal-too-small = Trop petit : { $width }x{ $height }
terminal-size-needed = Le jeu a besoin de { $width }x{ $height }.
terminal-enlarge = Rien n’est perdu. Agrandis la fenêtre, ou quitte avec Ctrl-C.

## What a key does, on the bottom line

terminal-key-name-enter = entrée
terminal-key-name-space = espace
terminal-key-aim = viser
terminal-key-back = retour
terminal-key-cells = cases
terminal-key-change = changer
terminal-key-choose = choisir
terminal-key-help = aide
terminal-key-keep = garder
terminal-key-open = ouvrir
terminal-key-quit = quitter
terminal-key-rules = règles
terminal-key-scroll = défiler
terminal-key-start = lancer

## The full screen's prompt

terminal-lines-waiting = { $count ->
    [one] { $count } ligne en attente
   *[other] { $count } lignes en attente
}
terminal-lines-held = { terminal-lines-waiting } : retape celle-ci ; Entrée la saute, Échap efface tout.
terminal-f1-lists-keys = F1 : touches et symboles.
terminal-boards-stay = Ici, les grilles restent affichées ; battleship --no-boards s’en passe.

## Boards and lists on the full screen

terminal-more-board = suite
terminal-more-classes = { $count ->
    [one] +{ $count } autre
   *[other] +{ $count } autres
}
terminal-presets = Règles
terminal-preset-board = grille { $width }x{ $height }
terminal-preset-cells = cases comme { $example }

terminal-legend-miss = à l’eau
terminal-legend-hit = touché
terminal-legend-last = dernier tir, souligné
terminal-legend-open = case libre
terminal-legend-wreck = épave dévoilée
terminal-legend-water = eau près d’une épave
terminal-legend-island = île
terminal-legend-ship = navire (sa lettre)
terminal-legend-fits = le navire tient ici
terminal-legend-clashes = le navire ne tient pas
terminal-legend-crossed = il chevauche celui-ci
terminal-legend-aimed = case visée
terminal-legend-odds = les chances, en %
terminal-legend-impossible = navire impossible ici
terminal-legend-certain = navire à coup sûr
terminal-legend-cursor = le curseur
terminal-legend-best = le meilleur tir
terminal-legend-shared-open = commune : case libre
terminal-legend-shared-miss = commune : à l’eau
terminal-legend-shared-hit = commune : touché

## The help screen

terminal-keys-title = Aide
terminal-keys-everywhere = Partout
terminal-keys-type = taper une commande, comme aide
terminal-keys-move = se déplacer (ou la souris)
terminal-keys-escape = effacer la ligne, ou revenir
terminal-keys-quit = quitter ; tout est déjà enregistré
terminal-keys-placing = Placer les navires
terminal-keys-put = poser le navire
terminal-keys-turn = le tourner (ou clic droit)
terminal-keys-mirror = retourner un navire coudé
terminal-keys-take = changer de navire, en reprendre un
terminal-keys-random = placer le reste au hasard
terminal-keys-undo-step = annuler la dernière action
terminal-keys-firing = Tirer
terminal-keys-fire = tirer, cocher, passer l’attente
terminal-keys-weapon = choisir l’arme ; espace la tourne
terminal-keys-undo-cell = retirer une case de la salve
terminal-keys-hints = indices ou non (ce sera signalé)
terminal-keys-resign = à taper, pour se rendre
terminal-keys-control = ^C, c’est Ctrl et C.
terminal-keys-legend = Sur une grille

## Settings

terminal-settings-learning = Expert apprend
terminal-settings-learns = { $learning ->
    [yes] Oui : l’Expert étudie tes cachettes et tes tirs
   *[no] Non : l’Expert ignore tes parties passées
}
terminal-settings-not-kept = Impossible d’enregistrer le réglage
terminal-coords-title = Coordonnées
terminal-coords-heading = Comment afficher et taper les cases
terminal-coords-usual = habituelles
terminal-coords-no-files = Sans effet sur les parties enregistrées et les fichiers de flotte.
terminal-coords-not-kept = Ce choix vaut pour l’instant, mais ne peut pas être gardé

## The system

terminal-no-randomness = le système n’a pas fourni de nombres aléatoires

## The terminal itself

terminal-signals-unwatched = impossible de surveiller les signaux
terminal-close-window = Appuie sur Entrée pour fermer cette fenêtre.
terminal-no-full-screen = le terminal ne peut pas afficher le plein écran ; essaie --plain
terminal-engine-failed = le moteur a eu une panne

## A link that `join` cannot use

terminal-link-unreadable = donne le lien d’une partie, ou l’adresse d’un serveur, comme https://games.example.org
terminal-link-password-unescaped = dans un mot de passe, remplace / par %2F, ? par %3F et # par %23
terminal-link-holds-rules = ce lien contient des règles maison ; enregistre-les dans un fichier, et donne-le à --rules
terminal-link-kept-in-browser = cette partie est gardée dans le navigateur où elle a commencé
terminal-link-for-watching = ce lien sert à regarder la partie ; ouvre-le dans un navigateur

## Proxies and TLS

terminal-proxy-failed = le proxy { $proxy } n’a pas établi de connexion ({ $cause }) ; s’il demande un mot de passe, mets NOM:MOTDEPASSE@ devant son nom, et pour te passer de lui, définis NO_PROXY={ $host }
terminal-proxy-unknown-kind = seuls les proxys http, https et socks5 sont utilisables
terminal-tls-no-roots = impossible de lire les certificats de confiance : { $cause }
terminal-tls-failed = { $kind ->
    [untrusted] aucune connexion sécurisée n’a été établie ({ $cause }) ; si le certificat est autosigné, demande-le, ou celui de son autorité, au propriétaire du serveur, et indique ce fichier dans SSL_CERT_FILE
    [authority] aucune connexion sécurisée n’a été établie ({ $cause }) ; si le certificat est autosigné, le propriétaire du serveur doit le créer avec `-addext basicConstraints=CA:FALSE`, et tu dois en indiquer une copie dans SSL_CERT_FILE
    [plain] aucune connexion sécurisée n’a été établie ({ $cause }) ; le serveur semble parler en HTTP simple, donc si tu as confiance dans le réseau, commence par http://
   *[other] aucune connexion sécurisée n’a été établie ({ $cause })
}

## Around every screen

page-name = Bataille navale
page-title = { $title } · { page-name }
page-site = Site
page-loading = Chargement…
page-stalled = Si rien ne s’affiche, une partie de la page a été bloquée ou s’est perdue en route. Recharge la page pour réessayer.
page-too-old = Ce navigateur est trop ancien pour le jeu, qui a besoin de Chrome 111, Firefox 114, Safari 16.4 ou plus récent.
page-cancel = Annuler
page-try-again = Réessayer
page-start-new-game = Nouvelle partie
page-cannot-open = Ouverture impossible
page-outdated = Le jeu a été mis à jour
page-outdated-advice = Recharge la page pour continuer. Ta partie ne risque rien.
page-reload = Recharger
page-unknown-error = il y a eu un problème ; réessaie, ou recharge la page
page-share = Partager
page-copy = { $what ->
   *[link] Copier le lien
    [result] Copier le résultat
}
page-copied = { $what ->
   *[link] Le lien est copié.
    [result] Le résultat est copié.
}
page-copy-by-hand = { $what ->
   *[link] Copie le lien sélectionné.
    [result] Copie le résultat sélectionné.
}

## A board, as a screen reader tells it

page-board-row = Ligne
page-cell-mark = { $mark ->
   *[miss] à l’eau
    [hit] touché
    [wreck] coulé
    [water] eau à coup sûr
    [island] île
}
page-cell-best = meilleur tir
page-cell-aimed = visée
page-cell-picked = choisie
page-cell-marked = marquée
page-cell-last = dernier tir
page-ship-long = { $size ->
    [one] { $ship }, { $size } case
   *[other] { $ship }, { $size } cases
}
page-ship-bent = { $ship }, { $size } cases disposées ainsi : { $rows }
page-shape-row = ligne { $row } : { $columns }
page-ship-worth = { $ship }, vaut { $count } { page-score-points }
page-ships-afloat = { $ship } : { $left } sur { $count } à flot

## The four places

page-play = Jouer
page-daily = Défi
page-learn = Apprendre
page-advisor = Conseiller
page-history = Historique
page-not-kept = Le stockage de ce navigateur est bloqué ou plein : ce que tu fais ici sera perdu quand tu fermeras la page.
page-not-found = Page introuvable
page-not-found-advice = Vérifie le lien qu’on t’a donné.

## On several screens

page-rules = Règles
page-house-rules = Règles maison
page-your-name = Ton nom
page-clear = Effacer
page-undo = Annuler
page-close = Fermer
page-done = OK
page-back = Retour

## Settings

page-settings = Réglages
page-settings-language = Langue
page-settings-language-auto = Automatique
page-settings-language-unfetched = cette langue n’a pas pu être chargée ; vérifie la connexion et réessaie
page-settings-sound = Son
page-settings-vibration = Vibrations
page-settings-theme = Thème
page-settings-theme-name = { $theme ->
   *[auto] Automatique
    [light] Clair
    [dark] Sombre
}
page-coords = Coordonnées
page-coords-usual = Habituelles
page-coords-usual-summary = Les cases sont nommées selon les règles de chaque partie

## How to play

page-how-to-play = Comment jouer
page-how-to-play-rules = Comment jouer : { $rules }
page-how-hide = Cache ta flotte
page-how-hide-words = { $count ->
    [one] Place ton navire sur ta mer, à l’horizontale ou à la verticale. Ton adversaire en cache un aussi.
   *[other] Place tes { $count } navires sur ta mer, à l’horizontale ou à la verticale. Ton adversaire cache les mêmes.
}
page-how-hidden = Une flotte se cache
page-how-hidden-words = { $count ->
    [one] { $count } navire est caché dans la mer, à l’horizontale ou à la verticale.
   *[other] { $count } navires sont cachés dans la mer, à l’horizontale ou à la verticale.
}
page-how-bent = Certains navires ne sont pas droits, et se tournent dans tous les sens.
page-how-mirrored = Un navire peut aussi être retourné, comme dans un miroir.
page-how-islands = Attention aux îles
page-how-islands-words = Il n’y a jamais de navire sur une île, alors on ne tire pas dessus. Mais un navire peut se cacher juste à côté !
page-how-weapons = Utilise tes armes
page-how-weapons-words = Une arme prend tout ton tour. Choisis-en une, vise, puis appuie sur Feu.
page-how-charge = { $turns ->
    [one] Avant chacune, tu dois jouer { $turns } tour normal.
   *[other] Avant chacune, tu dois jouer { $turns } tours normaux.
}
page-how-weapon = { $weapon } × { $count }
page-how-blast = Frappe { $count } cases d’un coup.
page-how-torpedo = Part d’un bord et file jusqu’à toucher un navire.
page-how-torpedo-islands = Une île l’arrête.
page-how-apart = Les navires ne sont jamais collés, même par un coin.
page-how-fire = Tirez à tour de rôle
page-how-fire-alone = Tire
page-how-shots = { $count ->
    [1] Choisis une case pour tirer dessus.
   *[other] À chaque tour, choisis { $count } cases et tire sur toutes à la fois.
}
page-how-salvo = À chaque tour, choisis une case par navire qu’il te reste, et tire sur toutes à la fois.
page-how-results = Un plouf, c’est à l’eau. Des flammes, c’est touché.
page-how-named = On te dit quel navire tu as touché.
page-how-again = Si tu touches, tu rejoues !
page-how-repeat = Un tir sur une case déjà jouée est perdu.
page-how-sink = Coule un navire
page-how-sink-words = Touche toutes les cases d’un navire, et il coule.
page-how-told = On te dit quel navire a coulé.
page-how-shown = On te montre où il était.
page-how-untold = Mais personne ne te prévient quand ça arrive !
page-how-water = Tout autour, il n’y a que de l’eau : ces cases sont marquées pour toi.
page-how-win = Gagne
page-how-win-words = Pour gagner, coule toute la flotte adverse avant de perdre la tienne.
page-how-win-points = Vous tirez à deux sur la même mer. Qui coule un navire marque un point, et le meilleur score l’emporte.
page-how-win-bounty = Vous tirez à deux sur la même mer. Qui coule un navire gagne ses points, et le meilleur score l’emporte.
page-how-win-alone = Coule toute la flotte avec le moins de tirs possible. Personne ne riposte.
page-keys-board = Au clavier, les flèches te déplacent sur la grille et Entrée choisit une case.
page-keys-placing = R tourne un navire, S mélange et U annule.
page-keys-flip = F retourne un navire en miroir.
page-keys-weapons = W choisit une arme, R la tourne et Échap la range.
page-keys-fire = F fait feu.
page-keys-battle = O donne un indice, et M coupe ou remet le son.

## The first screen

page-home-motto = Trouve la flotte avant qu’elle ne te trouve.
page-home-opponent = Adversaire
page-home-opponent-timed = { $time } par tour
page-home-game = Jeu
page-home-who = Contre qui joues-tu ?
page-home-computer = L’ordinateur
page-home-person = Une personne
page-home-which = Quel jeu ?
page-home-more-games = Autres jeux
page-home-friend = Un ami
page-home-friend-summary = Envoie un lien, et jouez sur deux appareils.
page-home-partner = Deux joueurs
page-home-partner-summary = À tour de rôle sur cet appareil.
page-home-second-player = Deuxième joueur
page-home-clock = Temps par tour
page-home-no-clock = Sans chrono
page-home-other-rules = Autres règles maison
page-home-make-rules = Créer des règles maison
page-home-change-rules = Modifier ou partager les règles maison
page-home-bad-rules = Ces règles maison sont inutilisables.
page-home-bad-link = Leur lien est abîmé. Vérifie qu’il a été copié en entier.
page-home-waiting = ({ $count }) À toi de jouer

## The list of games. Browsers store the keys from page-game-daily on, so those must stay.

page-games-continue = Continuer
page-games-finished = Terminées
page-games-yours = Tes parties
page-games-all = { $count ->
    [one] Tes parties ({ $count })
   *[other] Tes parties ({ $count })
}
page-games-none = Aucune partie en attente.
page-games-progress = { $count ->
    [one] { $count } tir · { $when }
   *[other] { $count } tirs · { $when }
}
page-games-remove = Retirer
page-games-remove-one = Retirer { $title }
page-games-remove-question = { $kept ->
   *[here] Retirer « { $title } » pour de bon ?
    [server] Retirer « { $title } » de tes parties ?
}
page-games-keep = Garder
page-games-unsent = Ton coup n’est pas encore parti. Ouvre la partie pour l’envoyer.
page-game-daily = Défi du { $day }
page-game-against = { $rules }, contre { $name-le }
page-game-against-level = { $rules }, contre { $level }
page-game-against-friend = { $rules }, contre un ami
page-game-between = { $rules }, entre { $first } et { $second }
page-games-locked = Bloquée depuis un autre appareil
page-games-deleted = Cette partie a été supprimée

## The terms of a game with a friend

page-terms-no-clock = Sans limite de temps
page-terms-turn = { $time } par tour
page-terms-placing = { $placing } pour placer tes navires
page-terms-both = { $placing } pour placer, { $time } par tour

## A link to a game

page-join-title = Rejoindre une partie
page-join-challenge = { $name } te défie !
page-join-motto = Une bataille navale, ça te dit ?
page-join = Rejoindre
page-join-slow = Pas encore de réponse. On réessaie…
page-join-called-off = Demande un nouveau lien à ton ami, ou lance ta propre partie.
page-join-full = Cette partie est complète
page-join-full-advice = Elle a déjà deux joueurs, mais tu peux lancer la tienne.
page-join-elsewhere = Tu y joues déjà ? Ouvre la partie là où tu jouais, et choisis « { page-other-device } » dans son menu.
page-seat-game = Ta partie
page-seat-game-against = Ta partie contre { $name }
page-seat-advice = { $standing }. Tu peux jouer ici, et aussi là où tu jouais avant.
page-seat-take = Je suis { $name }
page-seat-link-broken = ce lien ne marche pas ; vérifie qu’il a été copié en entier
page-seat-link-others = ce lien appartient à { $name }, et c’est { $own } qui joue cette partie dans ce navigateur ; ouvre-le dans un autre
page-seat-link-withdrawn = ce lien a été désactivé ; pour en avoir un nouveau, choisis « { page-other-device } » là où tu joues maintenant
page-game-stopped = Cette partie ne peut pas continuer pour le moment
page-game-closed = Impossible d’ouvrir cette partie
page-no-connection = Pas de connexion
page-no-connection-advice = La partie s’ouvrira toute seule dès le retour de la connexion.
page-called-off = Partie annulée

## Before the first shot

page-invite = Invite un ami
page-invite-advice = Envoie le lien, ou montre le code.
page-invite-then-play = Ta flotte est prête. Envoie le lien.
page-invite-place = Placer mes navires en attendant
page-invite-again = Inviter
page-invite-link = Lien d’invitation
page-invite-code = QR code du lien d’invitation
page-invite-local-only = Ce lien ne s’ouvre que sur cet ordinateur. Pour d’autres appareils, lance le serveur avec { $flag }.
page-friend-placing = { $name } place ses navires
page-friend-ready = { $name } a fini
page-friend-ready-but-away = { $name } a fini, mais n’est pas là
page-waiting-for = On attend { $name-le }
page-waiting-for-friend = Personne pour l’instant
page-waiting-advice = Tes navires sont cachés. La bataille commence dès que les deux flottes sont prêtes.
page-starting = C’est parti…
page-leave = Quitter
page-leave-question = Quitter et annuler cette partie ?
page-place-fleet = Place ta flotte
page-place-fleet-named = Chez { $name }
page-placing-dealt = Fais glisser un navire pour le déplacer. Appuie dessus pour le tourner.
page-placing-pick = { $orientation ->
   *[H] Appuie là où commence le { $ship-nom }. Il sera à l’horizontale.
    [V] Appuie là où commence le { $ship-nom }. Il ira vers le bas.
}
page-placing-move = { $orientation ->
   *[H] Le { $ship-nom } est à l’horizontale. Fais-le glisser, ou appuie sur l’eau pour le déplacer.
    [V] Le { $ship-nom } est à la verticale. Fais-le glisser, ou appuie sur l’eau pour le déplacer.
}
page-placing-pick-bent = Appuie là où va le { $ship-nom }. Tu peux le tourner avant.
page-placing-move-bent = Fais glisser le { $ship-nom }, ou appuie sur l’eau pour le déplacer.
page-placing-placed = { $ship } en { $cell }.
page-placing-lies-on = { $ship } en { $cells }.
page-placing-undone = C’est annulé.
page-placing-no-room = Il n’y a pas la place de tourner le { $ship-nom }. Déplace d’abord un autre navire.
page-placing-move-one = { $cause }. Déplaces-en un.
page-placing-turn = Tourner
page-placing-flip = Miroir
page-placing-shuffle = Mélanger
page-placing-fill = Compléter
page-placing-last = Comme avant
page-placing-ready = Jouer
page-placing-start-rest = Placer le reste et jouer
page-placing-dock = Navires
page-placing-ship-placed = { $ship }, en place

## Two at one device

page-hand-over = Passe l’appareil à { $name }
page-hand-over-to-place = On ne regarde pas ! { $name } va cacher sa flotte.
page-hand-over-to-fire = On ne regarde pas ! { $name } va voir ses navires à l’écran.
page-hand-over-ready = Je suis { $name }
page-pass-to = Passer à { $name }
page-pass-first = Ton tour est fini. Passe l’appareil à { $name }.
page-turn-over = Tour fini
page-resign-question-for = { $name }, tu abandonnes cette partie ?

## A battle

page-home = Accueil
page-menu = Menu
page-your-turn = À toi
page-their-turn = Tour adverse
page-turn-of = { $name-maj } joue
page-is-away = { $name } n’est pas là
page-daily-game = Défi du jour
page-you = Toi
page-score-shots = Tirs
page-score-left = À couler
page-score-points = { $count ->
    [one] point
   *[other] points
}
page-your-fleet = Ta flotte
page-hidden-fleet = La flotte cachée
page-their-sea = Mer adverse
page-your-sea = Ta mer
page-sea-of = Chez { $name-le }
page-pick-cells = { $count ->
    [1] Choisis une case où tirer.
   *[other] Choisis { $count } cases, puis appuie sur Feu.
}
page-fires-first = { $name-maj } tire en premier.
page-news-yours = { $result ->
   *[miss] { $what ->
        [many] Tu as raté { $count } fois
       *[other] À l’eau
    }
    [hit] { $what ->
        [many] Tu as touché { $count } fois !
        [some] Tu as touché un navire !
       *[the] Tu as touché le { $ship-nom } !
    }
    [sunk] { $what ->
        [many] Tu as coulé { $count } navires !
        [some] Tu as coulé un navire !
       *[the] Tu as coulé le { $ship-nom } !
    }
    [repeat] Tu as gaspillé un tir
}
page-news-theirs = { $result ->
   *[miss] { $what ->
        [many] { $name-maj } a raté { $count } fois
       *[other] { $name-maj } a raté
    }
    [hit] { $what ->
        [many] { $name-maj } a touché { $count } fois
        [some] { $name-maj } a touché un navire
        [your] { $name-maj } a touché ton { $ship-nom }
       *[the] { $name-maj } a touché le { $ship-nom }
    }
    [sunk] { $what ->
        [many] { $name-maj } a coulé { $count } navires
        [some] { $name-maj } a coulé un navire
        [your] { $name-maj } a coulé ton { $ship-nom }
       *[the] { $name-maj } a coulé le { $ship-nom }
    }
    [repeat] { $name-maj } a gaspillé un tir
}
page-not-your-turn = Ce n’est pas encore ton tour.
page-aimed = { $count ->
    [one] { $count } case visée sur { $due }.
   *[other] { $count } cases visées sur { $due }.
}
page-fire = Feu !
page-aim-more = Encore { $count }
page-hint = Indice
page-hint-try = Essaie { $cells }.
page-hint-odds = Voir les chances
page-hint-why = Pourquoi ?
page-resign = Abandonner
page-resign-question = Abandonner cette partie ?
page-claim = Réclamer la victoire
page-you-may-claim = { $name } n’a pas joué depuis longtemps : tu peux réclamer la victoire.
page-they-may-claim = Tu n’as pas joué depuis longtemps : { $name } peut réclamer la victoire.
page-you-may-claim-in = Si aucun coup n’est joué, tu pourras réclamer la victoire dans { $time }.
page-log = Tirs joués
page-log-shots = Les tirs, du plus récent au plus ancien
page-log-empty = Personne n’a encore tiré.

## Weapons in a battle

page-weapons = Armes
page-weapons-wait = { $turns ->
    [0] Armes prêtes
    [one] Prêtes dans { $turns } tour
   *[other] Prêtes dans { $turns } tours
}
page-weapons-ready = Prêtes
page-weapons-spent = Armes épuisées
page-weapon-left = { $weapon }, il en reste { $count }
page-weapon-aim = { $kind ->
   *[blast] Choisis où lancer { $weapon-le }.
    [torpedo] Choisis un trajet pour { $weapon-le }.
}
page-weapon-aimed = Lancer { $strike } ?
page-weapon-covers = L’arme peut atteindre { $cells }.
page-weapon-put-away = Ranger l’arme
page-weapon-none = Aucune arme n’est choisie.

## Its ending

page-verdict = { $result ->
    [win] Victoire !
    [loss] Défaite
   *[draw] Match nul
}
page-wins = { $name-maj } gagne !
page-story-sank = { $who ->
    [you] Tu as coulé tous les navires en { page-story-shots }.
   *[other] { $name-maj } a coulé tous les navires en { page-story-shots }.
}
page-story-shots = { $count ->
    [one] { $count } tir
   *[other] { $count } tirs
}
page-story-par = Il faut en moyenne { $shots } tirs à l’Expert.
page-story-afloat = { $count ->
    [1] Il ne te reste qu’un navire à flot.
    [one] Il te reste { $count } navire à flot.
   *[other] Il te reste { $count } navires à flot.
}
page-story-to-go = { $count ->
    [1] Il ne te restait qu’une case à toucher.
    [one] Il te restait { $count } case à toucher.
   *[other] Il te restait { $count } cases à toucher.
}
page-story-points = Le score est de { $high } à { $low }.
page-story-conceded = { $who ->
    [you] { $how ->
       *[resigned] Tu as abandonné.
        [out-of-time] Ton temps est écoulé.
        [abandoned] Ton absence a duré trop longtemps.
    }
   *[other] { $how ->
       *[resigned] { $name-maj } a abandonné.
        [out-of-time] { $name-maj } n’a pas joué à temps.
        [abandoned] { $name-maj } a quitté le jeu trop longtemps.
        [forfeit] { $name-maj } n’a pas respecté les règles.
    }
}
page-new-game = Nouvelle partie
page-review = Analyse
page-download-record = Télécharger
page-not-filed = Cette partie n’est pas encore dans ton historique : { $cause }
page-fair-play = Fair-play
page-sealed = Personne ne peut déplacer un navire caché en douce. À la fin, cette page vérifie qu’aucun n’a bougé.
page-seal-intact = Vérifié : aucun navire n’a bougé.
page-seal-broken = Cette partie était truquée : les navires dévoilés ne sont pas ceux qui étaient cachés au départ.
page-seal-hash = L’empreinte SHA-256 salée de la flotte cachée, telle que ce navigateur l’a reçue au départ :
page-seal-command = Pour la calculer toi-même :

## With a distant friend

page-say = Dire un mot
page-time-left = Temps restant
page-time-unknown = –:––
page-seconds-left = { $count ->
    [one] Il reste { $count } seconde.
   *[other] Il reste { $count } secondes.
}
page-let-watch = Inviter du public
page-watch-link = Lien pour regarder
page-watch-link-advice = Avec ce lien, n’importe qui peut suivre la partie. On voit tous les tirs, mais aucun navire caché.
page-other-device = Jouer sur un autre appareil
page-own-link = Ton lien personnel
page-own-link-advice = Ouvre ce lien sur l’autre appareil, ou scanne le code. Garde-le pour toi : avec lui, n’importe qui voit tes navires et tire à ta place.
page-link-code = QR code du lien
page-lock-out-question = Appareil perdu, ou lien envoyé à la mauvaise personne ?
page-lock-out = Bloquer les autres appareils
page-locked-others-out = Seul cet appareil peut maintenant jouer pour toi. L’ancien lien ne marche plus.
page-lock-out-unsaved = ce navigateur ne peut pas enregistrer la partie, il serait donc bloqué lui aussi ; rien n’a été modifié
page-notify-me = Signaler mon tour
page-notify-refused = ce navigateur n’autorise pas la page à t’envoyer des notifications ; tu peux changer cela dans ses paramètres du site

## A rematch

page-rematch = Revanche
page-rematch-offered = Revanche proposée
page-accept = Accepter
page-decline = Non merci
page-withdraw = Retirer ma proposition
page-friend-here = { $name } est toujours là
page-wants-rematch = { $name } veut une revanche !
page-rematch-waiting = { $name } n’a pas encore répondu
page-rematch-waiting-away = { $name } verra ta proposition plus tard
page-rematch-declined = { $name } a refusé la revanche
page-rematch-you-declined = Tu as refusé la revanche
page-game-before = Partie précédente

## An onlooker

page-watching = Tu regardes { $names }
page-you-are-watching = Tu regardes la partie. Les navires restent cachés jusqu’à la fin.
page-waiting-for-player = On attend un joueur
page-placing-ships = Placement des navires
page-game-over = Partie terminée
page-friends-waters = Chez un ami

## Learn

page-learn-rules = Ta première bataille navale ?
page-learn-rules-about = Les règles, en quatre images.
page-learn-last = Ta dernière partie
page-learn-review = L’analyser
page-learn-more = Autres aides
page-learn-earlier = Analyser une ancienne partie
page-learn-no-games = Joue d’abord une partie
page-learn-no-games-about = Tu verras ensuite tes bons tirs, et ceux qui pouvaient être meilleurs.
page-learn-advisor-about = Tu joues sur papier ? Vois où les navires ont le plus de chances d’être.

## The advisor

page-advisor-about = Tu joues sur papier ? Tire sur le cercle jaune, et donne le résultat. Ou choisis d’abord une autre case.
page-advisor-odds = Chances de toucher, en %
page-advisor-pick = Choisis une case à marquer ou à changer
page-advisor-result-at = Quel résultat en { $cell } ?
page-advisor-change = Changer { $cell }
page-advisor-result = { $result ->
   *[miss] À l’eau
    [hit] Touché
    [sunk] Coulé
}
page-advisor-which-ship = { $result ->
   *[sunk] Quel navire a coulé en { $cell } ?
    [hit] Quel navire a été touché en { $cell } ?
}
page-advisor-not-named = Je ne sais pas
page-advisor-counting = Calcul…
page-advisor-rest = { $count ->
    [one] Encore { $count } tir de cette salve à marquer.
   *[other] Encore { $count } tirs de cette salve à marquer.
}
page-advisor-aims = Voir où viser avec
page-advisor-strike = Lance { $strike }, et marque chaque case atteinte.
page-advisor-no-odds = Les chances ne sont pas encore calculées.
page-advisor-unreadable = Les résultats gardés sont illisibles. Appuie sur Recommencer.
page-advisor-type = Ou tape un résultat
page-advisor-volley = Tirs par salve
page-advisor-any-order = Recopier une grille, dans n’importe quel ordre
page-advisor-restart = Recommencer
page-advisor-restart-question = Oublier tous les tirs ?
page-advisor-shots = Tirs joués
page-advisor-sending = Envoi…

## House rules

page-house-bad-link = Le lien de ces règles maison est abîmé : on repart donc de la variante Classique.
page-house-start-from = Partir de
page-house-choose = Choisir…
page-house-open-file = Ouvrir un fichier de règles
page-house-file-too-large = un fichier de règles ne peut pas dépasser { $most } Kio
page-house-no-rules-file = { $file } n’est pas un fichier de règles, avec des lignes comme width = 8
page-house-file-garbled = certaines lettres du fichier { $file } sont illisibles ; enregistre-le en UTF-8, puis rouvre-le
page-house-less = Moins
page-house-more = Plus
page-house-sea = La mer
page-house-columns = Colonnes
page-house-rows = Lignes
page-house-boards = Grilles
page-house-boards-own = Une chacun
page-house-boards-shared = Une commune
page-house-touching = Navires collés autorisés
page-house-coords = Une case s’écrit
page-house-islands = Îles
page-house-islands-paint = Appuie sur une case pour y mettre une île, ou pour l’enlever.
page-house-islands-outside = { $count ->
    [one] { $count } île est en dehors de cette mer. Elle reviendra si la mer s’agrandit.
   *[other] { $count } îles sont en dehors de cette mer. Elles reviendront si la mer s’agrandit.
}
page-house-fleet = La flotte
page-house-ship-name = Nom du navire
page-house-size = Taille
page-house-count = Nombre
page-house-points = Points
page-house-drawn = Dessiner sa forme
page-house-shape-of = La forme de « { $name } »
page-house-remove-ship = Retirer ce navire
page-house-add-ship = Ajouter un navire
page-house-weapon-name = Nom de l’arme
page-house-runs = File comme une torpille
page-house-remove-weapon = Retirer cette arme
page-house-add-weapon = Ajouter une arme
page-house-charge = Tours d’attente avant chacune
page-house-turn = Un tour
page-house-shots = Tirs par tour
page-house-repeat = Un second tir sur une case est perdu
page-house-salvo = Un tir par navire à flot
page-house-again = Qui touche rejoue
page-house-told = Ce qu’on annonce
page-house-announce = On nomme le navire
page-house-announce-sunk = Quand il coule
page-house-announce-hit = S’il est touché
page-house-announce-none = Jamais
page-house-wrecks = Dévoiler les épaves
page-house-share = Partager ces règles
page-house-link = Lien vers ces règles
page-house-play = Jouer avec ces règles
page-house-replace-question = Remplacer tes anciennes règles maison ?
page-house-replace-advice = Dans les deux cas, tu peux jouer avec les nouvelles.
page-house-keep-old = Garder les anciennes
page-house-replace = Les remplacer

page-house-out-of-range = { $key ->
   *[width] La mer peut avoir de { $least } à { $most } colonnes.
    [height] La mer peut avoir de { $least } à { $most } lignes.
    [volley] Un tour peut avoir de { $least } à { $most } tirs.
    [points] Un navire peut valoir de { $least } à { $most } points.
    [count] Tu peux avoir de { $least } à { $most } armes de chaque type.
    [charge] L’attente avant une arme peut durer de { $least } à { $most } tours.
}
page-house-no-size = Il faut à « { $ship } » une taille de 1 à { $most }.
page-house-no-shape = « { $name } » n’a pas encore de forme. Appuie sur des cases pour la dessiner.
page-house-crowded-by-islands = Ces navires ne tiennent pas tous entre les îles. Enlève une île ou un navire.
page-house-shared-salvo = Sur une grille commune, tu n’as pas de navires à toi : tu ne peux donc pas avoir un tir par navire.
page-house-must-name = { $key ->
    [salvo] Avec un tir par navire à flot, il faut nommer le navire quand il coule.
    [boards] Sur une grille commune, il faut nommer le navire quand il coule.
   *[show_wrecks] Si les épaves sont dévoilées, il faut nommer le navire quand il coule.
}
page-house-crowded = Ces navires ne tiennent pas tous. Agrandis la mer, ou enlève un navire.
page-house-no-ships = Il faut un navire à la flotte. Ajoutes-en un.
