### Spanish, for Spain and Latin America alike. This translation is model-made.
###
### The game: Batalla naval. Results: agua, tocado, hundido. As nouns: disparo al agua, impacto,
### barco hundido. Cell casilla, board tablero, shot disparo (tiro if cramped), volley salva.
### Ships: portaaviones, acorazado, crucero, submarino, destructor, patrullero.
### Grades: imprecisión, error, error grave. Review análisis, rating puntuación, accuracy precisión.
### Game partida, preset modo, hint pista, advisor asistente, daily reto diario, streak racha,
### drill ejercicio, seat puesto, layout colocación, odds probabilidades, open water mar abierto,
### record registro, house rules reglas caseras, rematch revancha, the other player rival.
### The computer is la máquina, since ordenador and computadora each belong to one region.
### Players are tú, no word shows a person's gender, and the past is the simple one (hundiste).
###
### Sources: "Batalla naval (juego)" (copies of Spanish Wikipedia's article), "Hundir la flota"
### (guiaspracticas.com), "Hoy vamos a jugar una batalla naval" (bebesymas.com), and Lichess's
### es-ES.xml for the grades, análisis, puntuación and revancha. Salva, patrullero and the terms
### that are this program's own come from the model's knowledge.

## The language

language-name = Español
language-tag = es

## Names. A translation may add forms, such as `.den`, and use them as `$ship-den`.

# Every .noun is masculine, so sentences put el, del, al, un or tu before it.
ship = { $id ->
    [Carrier] Portaaviones
    [Battleship] Acorazado
    [Cruiser] Crucero
    [Submarine] Submarino
    [Destroyer] Destructor
    [Patrol-Boat] Patrullero
    [Small-Battleship] Acorazado pequeño
    [Medium-Battleship] Acorazado mediano
    [Large-Battleship] Acorazado grande
   *[other] { $name }
}
    .noun = { $id ->
        [Carrier] portaaviones
        [Battleship] acorazado
        [Cruiser] crucero
        [Submarine] submarino
        [Destroyer] destructor
        [Patrol-Boat] patrullero
        [Small-Battleship] acorazado pequeño
        [Medium-Battleship] acorazado mediano
        [Large-Battleship] acorazado grande
       *[other] barco «{ $name }»
    }
# No quotes around a name in .el, so that a `strike` can be typed as it is shown.
weapon = { $id ->
    [Bomb] Bomba
    [Missile] Misil
    [Torpedo] Torpedo
   *[other] { $name }
}
    .el = { $id ->
        [Bomb] la bomba
        [Missile] el misil
        [Torpedo] el torpedo
       *[other] el arma { $name }
    }
    .plural = { $id ->
        [Bomb] bombas
        [Missile] misiles
        [Torpedo] torpedos
       *[other] armas del tipo { $name }
    }
# .start opens a sentence, and .mid stands inside one.
player = { $id ->
    [Computer] Máquina
    [Player] Jugador
    [Player-1] Jugador 1
    [Player-2] Jugador 2
   *[other] { $name }
}
    .start = { $id ->
        [Computer] La máquina
        [Player] Jugador
        [Player-1] Jugador 1
        [Player-2] Jugador 2
       *[other] { $name }
    }
    .mid = { $id ->
        [Computer] la máquina
        [Player] Jugador
        [Player-1] Jugador 1
        [Player-2] Jugador 2
       *[other] { $name }
    }
rules-name = { preset-title }
terminal-opponent-name = { history-opponent }

## What is typed. Each is one line of spellings, in any case, and the first is the one shown.
## English is always understood. A word may not mean two things under one heading.

## Typed at any prompt, each as a whole line

typed-help = ayuda
typed-quit = salir
typed-resign = rendirse, rendirme, me rindo
typed-board = tablero, tableros
typed-boards-on = con tableros, con tablero
typed-boards-off = sin tableros, sin tablero
typed-ships = barcos
typed-shots = disparos, tiros
typed-hint = pista, pistas
typed-undo = deshacer
typed-random = azar, al azar, aleatorio

## Typed in a game

typed-yes = sí, si, s
typed-no = no, n
typed-last = anterior, última, ultima
typed-review = analizar, análisis, analisis
typed-rematch = revancha, otra, otra vez
typed-accept = aceptar, acepto
typed-decline = rechazar
typed-withdraw = retirar
typed-claim = reclamar
typed-links = enlaces, enlace
typed-lockout = bloquear
typed-say = decir, di
typed-move = mover, mueve
typed-place = colocar, coloca, poner, pon

## Typed in a review or a lesson

# No s, which is English's summary.
typed-next = seguir, siguiente, sig
typed-back = volver, atrás, atras, v
typed-summary = resumen, r
typed-figures = cifras, c
typed-other = rival, otro
typed-mistake = error, e
typed-try = probar, reintentar, p
typed-odds = prob, probabilidad, probabilidades
typed-show = ver, mostrar

## Typed to the advisor

typed-any-order = sin orden, en cualquier orden, cualquier orden
typed-in-order = en orden
typed-change = cambiar, cambia
typed-clear = borrar, borra
typed-expert = experto
typed-volley = salva, andanada

## Typed after a cell, as its result: single words. Every language's are understood in any
## other, but for single letters. A letter that means one result here and another in English
## is refused.

typed-miss = agua, fallo, fallado, a
typed-hit = tocado, tocada, impacto, averiado, averiada, t
typed-sunk = hundido, hundida, hundió, hundio, hundí, hundi, h

## Typed after a cell, as a direction: single words. H and V are the same in every language.

typed-across = horizontal, horizontalmente
typed-vertical = vertical, verticalmente
typed-right = derecha, dcha
typed-left = izquierda, izq, izda
typed-down = abajo
typed-up = arriba

## Typed between other words, and passed over

typed-around-a-ship = el, la, al, un, una, y, mi, tu, su, de, del, en, es, está, esta, barco, casilla, casillas, largo, tamaño, tamano
typed-around-a-weapon = lanzar, lanza, disparar, dispara, usar, usa, el, la, un, una, arma, a, en, sobre, desde, hacia, con, giro
# Hasta is the one shown, since a is also short for agua.
typed-to = hasta, a
typed-from = desde, de

## Typed names, in each form that a player may use. Spaces and hyphens do not count.

typed-Carrier = Portaaviones, Portaviones, Portaavión, Portaavion
typed-Battleship = Acorazado
typed-Cruiser = Crucero
typed-Submarine = Submarino
typed-Destroyer = Destructor
typed-Patrol-Boat = Patrullero, Patrullera, Lancha
typed-Small-Battleship = Acorazado pequeño, Acorazado pequeno, Acorazado chico
typed-Medium-Battleship = Acorazado mediano
typed-Large-Battleship = Acorazado grande
typed-Bomb = Bomba
typed-Missile = Misil
typed-Torpedo = Torpedo

## Lists and figures

full-stop = .
# A space, since a point or a comma is the decimal mark somewhere that speaks Spanish.
figure-group-mark = {"\u00A0"}
figure-decimal-mark = ,
date = { $day }/{ $month }/{ $year }
list-separator = {", "}
list-and = { $most } y { $last }
percent = { $figure }{"\u00A0"}%
duration = { $unit ->
    [day] { $count ->
        [one] { $count } día
       *[other] { $count } días
    }
    [hour] { $count ->
        [one] { $count } hora
       *[other] { $count } horas
    }
    [minute] { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
   *[second] { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }
}
other-error = { $cause }

## Cells

cell-range = las columnas van de { $left } a { $right } y las filas, de { $top } a { $bottom }
cell-form = { $notation ->
   *[letters] letra de columna y número de fila
    [xy] x y: columna y luego fila
    [row-col] x y: fila y luego columna
    [row-letters] letra de fila y número de columna
    [cyrillic] letra cirílica de columna y número de fila
}
cell-missing = Falta la casilla. Escribe una como { $example } ({ $form }).
cell-unreadable = «{ $text }» no es una casilla. Escribe una como { $example } ({ $form }).
cell-off-board = { $text } está fuera del tablero: { $range }. Escribe una casilla como { $example }.
cell-latin-letter = «{ $letter }» es una letra latina, y las coordenadas son cirílicas. Escribe una casilla como { $example } ({ $form }).
cell-cyrillic-letter = «{ $letter }» es una letra cirílica, que solo vale con coordenadas cirílicas (--coords cyrillic). Escribe una casilla como { $example } ({ $form }).

## A move that is refused

move-game-over = la partida ya terminó
move-out-of-turn = le toca a tu rival
move-wrong-count = { $due ->
    [one] este turno es de { $due } disparo, no de { $given }
   *[other] este turno es de { $due } disparos, no de { $given }
}
move-off-board = esa casilla está fuera del tablero: { $range }
move-already-fired = ya se disparó a { $cell }
move-known-water = ya se sabe que { $cell } es agua, porque está junto a un barco hundido
move-twice-in-volley = { $cell } está dos veces en la salva
move-island = { $cell } es una isla, así que ahí no hay barco
move-no-such-weapon = ningún arma se llama «{ $name }»
move-used-up = no te quedan { $weapon-plural }
move-charging = { $turns ->
    [one] aún no puedes lanzar { $weapon-el }: primero juega { $turns } turno normal más
   *[other] aún no puedes lanzar { $weapon-el }: primero juega { $turns } turnos normales más
}
move-not-from-an-edge = { $weapon-el } debe salir de un borde del tablero y alejarse de ese borde
move-nothing-in-reach = ahí { $weapon-el } no alcanzaría ninguna casilla nueva

## A ship or a fleet that is refused

fleet-misspelt-ship = ningún barco se llama «{ $name }»; ¿querías decir { $nearest }?
fleet-unknown-ship = ningún barco se llama «{ $name }»; los barcos son: { $ships }
fleet-too-many = { $count ->
    [one] la flota solo tiene { $count } { $ship-noun }, y ya está colocado
   *[other] la flota solo tiene { $count } barcos del tipo { $ship }, y ya están colocados
}
fleet-off-board = el { $ship-noun } se saldría del tablero: mide { $size }, y { $range }
fleet-partly-off-board = parte del { $ship-noun } quedaría fuera del tablero: { $range }
fleet-on-island = el { $ship-noun } quedaría sobre la isla de { $cell }
fleet-wrong-shape = esas casillas no tienen la forma del { $ship-noun }
fleet-overlap = el { $ship-noun } se cruza con el { $other-noun } en { $cell }
fleet-touch = el { $ship-noun } toca al { $other-noun } en { $cell }, y los barcos no pueden tocarse, ni por las esquinas
fleet-missing = a la flota le falta: { $ships }
fleet-dead-end = los barcos ya colocados no dejan espacio para los demás

## Refusals

refusal-unreadable = el servidor no puede leer ese mensaje: { $cause }
refusal-too-large = un mensaje no puede pasar de { $kibibytes } KiB
refusal-other-version = esta página y el servidor son de versiones distintas; recarga la página
refusal-wrong-token = tú no juegas en esta partida
refusal-withdrawn-token = esta partida se bloqueó desde otro dispositivo; para jugar aquí, consigue en él un enlace nuevo
refusal-seat-taken = esta partida ya tiene dos jugadores
refusal-stale = la partida avanzó desde que se envió eso
refusal-unfinished = eso solo es posible al terminar la partida
refusal-called-off = esta partida se canceló
refusal-not-begun = la partida aún no ha empezado
refusal-begun = la partida ya empezó, así que no se puede cancelar
refusal-bad-token = un token nuevo tiene 64 dígitos hexadecimales y no se ha usado antes
refusal-clock = solo hay reloj en las partidas a distancia
refusal-claim = solo puedes reclamar la victoria si tu rival lleva mucho tiempo sin jugar
refusal-rematch-agreed = la revancha ya está aceptada
refusal-daily-rematch = el reto diario no tiene revancha
refusal-hint-between-friends = no hay pistas en las partidas a distancia
refusal-hint-out-of-turn = solo hay pistas en tu turno
refusal-shared-fleet = en un tablero compartido nadie coloca barcos
refusal-placed = tu flota ya está colocada
refusal-resume-finished = esa partida ya terminó
refusal-resume-program = una partida con un bot solo se puede continuar en una terminal

## Events. $who is "you" or "other", and $name is that player's.

event-opened = Batalla naval ({ $rules }).
event-opened-with-friend = { $present ->
   *[yes] Juegas contra { $name-mid }.
    [no] Juegas contra { $name-mid }, que está ausente.
}
event-joined = { $name-start } se unió a la partida.
event-away = { $name-start } está ausente.
event-back = { $name-start } está aquí.
event-placed = { $who ->
    [you] Tu flota está colocada.
   *[other] { $name-start } ya tiene su flota lista.
}
event-begun = Empieza la partida.
event-said = { $who ->
    [you] Dices: { $phrase }
   *[other] { $name-start } dice: { $phrase }
}
event-rematch-offered = { $who ->
    [you] Propones la revancha.
   *[other] { $name-start } propone la revancha.
}
event-rematch-withdrawn = { $who ->
    [you] Retiraste tu propuesta.
   *[other] { $name-start } retiró su propuesta.
}
event-rematch-declined = { $who ->
    [you] Rechazaste la revancha.
   *[other] { $name-start } rechazó la revancha.
}
event-rematch-begun = Empieza la revancha.
event-called-off = La partida se canceló antes del primer disparo.
event-left = { $who ->
    [you] Cancelaste la partida.
   *[other] { $name-start } se fue antes del primer disparo.
}
event-placed-late = { $who ->
    [you] No colocaste tus barcos a tiempo, así que la partida se cancela.
   *[other] { $name-start } no colocó sus barcos a tiempo, así que la partida se cancela.
}
event-both-placed-late = Nadie colocó sus barcos a tiempo, así que la partida se cancela.

## Phrases

phrase-hello = ¡Hola!
phrase-good-luck = ¡Suerte!
phrase-good-shot = ¡Buen disparo!
phrase-close = ¡Por poco!
phrase-back-soon = Ahora vuelvo.
phrase-must-go = Tengo que irme.
phrase-good-game = ¡Buena partida!
phrase-thanks = ¡Gracias!

## Shots

shot-yours = Disparas a { $cell }: { $result }.
shot-theirs = { $name-start } dispara a { $cell }: { $result }.
shot-and-wreck = { $shot } Iba de { $start } a { $end }.
shot-and-shaped-wreck = { $shot } Ocupaba { $cells }.
shot-result-miss = agua
shot-result-hit = tocado
shot-result-hit-ship = { $yours ->
    [yes] tocado tu { $ship-noun }
   *[no] tocado el { $ship-noun }
}
shot-result-sunk = tocado y hundido
shot-result-sunk-ship = { $yours ->
    [yes] tocado y hundido tu { $ship-noun }
   *[no] tocado y hundido el { $ship-noun }
}
shot-result-repeat = { $volleys ->
    [yes] casilla repetida, así que se pierde el disparo
   *[no] casilla repetida, así que se pierde el turno
}
terminal-volley = { $who ->
    [you] Tú: { $results }.
   *[other] { $name }: { $results }.
}
volley-result = { $outcome ->
    [sunk] { $cell } hundido
    [repeat] { $cell } repetido
   *[hit] { $cell } tocado
}
volley-result-ship = { volley-result } el { $ship-noun }
volley-result-wreck = { $result } de { $start } a { $end }
volley-result-shaped-wreck = { $result } (en { $cells })
volley-misses = { $count } al agua

## Weapons. $strike is the first of these.

strike = { $way ->
   *[at] { $weapon-el } sobre { $cell }
    [turned] { $weapon-el } sobre { $cell }, con giro { $orientation }
    [right] { $weapon-el } desde { $cell } hacia la derecha
    [left] { $weapon-el } desde { $cell } hacia la izquierda
    [down] { $weapon-el } desde { $cell } hacia abajo
    [up] { $weapon-el } desde { $cell } hacia arriba
}
strike-fired = { $who ->
    [you] Lanzas { $strike }: { $results }.
   *[other] { $name-start } lanza { $strike }: { $results }.
}
weapon-count = { $count ->
    [1] { $weapon }
   *[other] { $weapon } ({ $count })
}
terminal-weapons-of = { $who ->
    [you] Tus armas
   *[other] Las armas de { $name-mid }
}
terminal-weapons-left = { $turns ->
    [0] { terminal-weapons-of } están listas: { $weapons }.
    [one] { terminal-weapons-of } estarán listas en { $turns } turno: { $weapons }.
   *[other] { terminal-weapons-of } estarán listas en { $turns } turnos: { $weapons }.
}
terminal-weapons-none-left = { terminal-weapons-of } se agotaron.
terminal-weapon-typed = { $weapon } { $cell }
terminal-weapons-how = Para lanzar una, escribe su nombre y una casilla, como { $examples }.

## Verdicts. Scripts read the line, so its English is stable.

game-over-winner = { $who ->
    [you] ganas
    [quoted] gana «{ $name }»
   *[other] gana { $name-mid }
}
game-over-result = { $how ->
    [resignation] { game-over-winner } por rendición
    [forfeit] { game-over-winner } por descalificación
    [time] { game-over-winner } por tiempo
    [abandonment] { game-over-winner } por abandono
   *[play] { game-over-winner }
}
game-over-shots = { $shots ->
    [one] { $shots } disparo
   *[other] { $shots } disparos
}
game-over = { $how ->
    [play] Fin de la partida: { game-over-result } en { game-over-shots }.
   *[other] Fin de la partida: { game-over-result } tras { game-over-shots }.
}
game-over-on-points = Fin de la partida: { game-over-result }, { $high } a { $low }.
game-over-draw = Fin de la partida: empate, { $score } a { $score }.
game-over-alone = Fin de la partida: te rindes tras { game-over-shots }.
terminal-forfeit = { $name-start } pierde por descalificación: { $fault }

## How things stand

# It stands for lists of cells and of ships, so it has no gender.
status-none = nada
status-fleet-title = { $who ->
    [you] Tu flota
   *[other] Flota de { $name-mid }
}
status-span = { $size ->
    [1] en { $start }
   *[other] de { $start } a { $end }
}
status-ship-position = { $ship } { status-span }
status-shaped-span = en { $cells }
status-shaped-ship-position = { $ship } (en { $cells })
status-class = { $count ->
    [1] { $ship } (tamaño { $size })
   *[other] { $ship } ({ $count } de tamaño { $size })
}
status-points = { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
}
status-class-with-points = { $count ->
    [1] { $ship } (tamaño { $size }, { status-points })
   *[other] { $ship } ({ $count } de tamaño { $size }, { status-points } cada uno)
}
status-still-to-sink = Por hundir: { $ships }.
status-fleet-to-sink = No se avisa cuando un barco se hunde. Flota por hundir: { $ships }.
status-hits = Impactos: { $cells }.
status-misses = Disparos al agua: { $cells }.
status-wrecks = Barcos hundidos: { $wrecks }.
status-water = Agua junto a los hundidos: { $cells }.
status-islands = Islas: { $cells }.
status-alone = Disparos hasta ahora: { $shots }. Barcos a flote: { $left }.
terminal-status-hits-on-you = Impactos en tu flota: { $cells }.
terminal-status-misses-on-you = Disparos al agua en tu tablero: { $cells }.
terminal-status-score = { $who ->
    [you] tú { $score }
   *[other] { $name-mid } { $score }
}
terminal-status-scores = Marcador: { $scores }.
terminal-status-ship-worth = { $ship } { $points }
terminal-status-worth = Puntos por hundir cada barco: { $ships }.
terminal-status-ships-left = Barcos a flote: { $left }.
terminal-status-afloat = { $afloat ->
    [one] Tienes { $afloat } barco a flote.
   *[other] Tienes { $afloat } barcos a flote.
}
terminal-status-both-afloat = { $afloat ->
    [one] Tienes { $afloat } barco a flote; { $name-mid } tiene { $left }.
   *[other] Tienes { $afloat } barcos a flote; { $name-mid } tiene { $left }.
}
# No adjectives in these two, since a name from house rules may be feminine.
terminal-status-own-ship-sunk = Tu { $position } se hundió.
terminal-status-own-ship = { $hits ->
    [0] Tu { $position } no tiene daños.
    [one] Tu { $position } tiene { $hits } impacto.
   *[other] Tu { $position } tiene { $hits } impactos.
}
terminal-status-hidden-fleet = La flota escondida: { $ships }.
terminal-status-fleet = { $title }: { $ships }.

## Help. The words in the first column are typed as they stand.

terminal-help-cell = Las casillas se escriben así: { $example } ({ $form }); { $range }.
terminal-help-name =
    Escribe un nombre, o pulsa Enter para no poner ninguno.
    { terminal-help-give-up }
terminal-help-give-up = Escribe «rendirse» para dar la partida por perdida, o «salir» para dejarla.
terminal-help-hand-over = Pulsa Enter en una línea vacía para empezar tu turno y ver tus barcos.
terminal-help-leaving =
    {"  "}rendirse      da la partida por perdida
    {"  "}salir         sale de la partida
terminal-help-sequel = { $rematch ->
    [yes] Escribe «analizar» para ver qué costó cada disparo, o «revancha» para repetir.
   *[no] Escribe «analizar» para ver qué costó cada disparo.
}
terminal-help-placing =
    Escribe el nombre o el símbolo de un barco, su casilla inicial y H o V.
    Hazlo paso a paso o en una sola línea, como { $ship } { $corner } H.
    En vez de H o V puedes dar la casilla donde termina el barco.
    { $cells }
    Desde la casilla inicial, H va hacia la derecha y V, hacia abajo.
terminal-help-placing-commands =
    {"  "}deshacer      deshace el último paso
    {"  "}azar          coloca el resto al azar
    {"  "}anterior      en una revancha, coloca tu flota como estaba
    {"  "}mover BARCO   mueve un barco; indica su nombre o una de sus casillas
    {"  "}barcos        dice dónde están tus barcos
terminal-help-placing-bent =
    Un barco que no es recto empieza en la primera casilla de su fila de arriba,
    contando desde la izquierda. H es su forma tal como está dibujada.
    V, R180 y R270 lo giran un cuarto de vuelta más cada uno, en sentido horario.
    M0, M90, M180 y M270 hacen lo mismo con su reflejo.
    También puedes dar todas sus casillas, sin casilla inicial ni H o V.
terminal-help-marks = { $touching ->
   *[yes] En el tablero, { $hit } es tocado y { $miss } es agua.
    [no] En el tablero, { $hit } es tocado, { $miss } es agua y ~ es agua junto a un barco hundido.
}
terminal-help-wrecks = Cuando un barco se hunde, se muestra con { $glyph } en cada una de sus casillas.
terminal-help-islands = En las islas (^) no hay barcos ni se puede disparar.
terminal-help-weapons = { $turns ->
    [0] Un arma gasta todo el turno.
    [one] Un arma gasta todo el turno, y antes hay que jugar { $turns } turno normal.
   *[other] Un arma gasta todo el turno, y antes hay que jugar { $turns } turnos normales.
}
terminal-help-blast = { $ways ->
    [1] {"  "}{ terminal-weapon-typed } alcanza { $cells }
   *[other] {"  "}{ terminal-weapon-typed } alcanza { $cells }; para girar, añade uno de estos: { $turns }
}
terminal-help-torpedo = {"  "}{ terminal-weapon-typed } avanza desde esa casilla del borde hasta el primer impacto
terminal-help-volleys =
    Escribe la salva en una sola línea, o unas pocas casillas cada vez.
      deshacer      quita la última casilla a la que apuntaste
terminal-help-hint = {"  "}pista         da el mejor disparo; la partida contará como «con pistas»
terminal-help-status =
    {"  "}barcos        dice qué barcos siguen a flote
    {"  "}disparos      enumera los impactos y los disparos al agua

## Placing a fleet by typing

terminal-place-which-ship = ¿Qué barco?
terminal-place-start = Casilla inicial del { $ship-noun } ({ $form }):
terminal-place-orientation = Orientación (H hacia la derecha, V hacia abajo):
terminal-place-turn = Orientación ({ $turns }):
terminal-place-shortcuts = { $last ->
    [yes] escribe «azar» para dejarlo a la suerte, o «anterior» para repetir tu última flota
   *[no] escribe «azar» para dejarlo a la suerte
}
terminal-place-left = Por colocar: { $ships }.
terminal-place-placed = Colocaste: { $ships }.
terminal-place-moved = Moviste: { $ships }.
terminal-place-taken-back = Deshecho: { $ships }.
terminal-place-taken-back-nothing = Deshecho: un movimiento que no cambió nada.
terminal-place-nothing-to-undo = No hay nada que deshacer.
terminal-place-not-firing = Todavía no es momento de disparar.
terminal-place-already = { $count ->
    [1] El { $ship-noun } ya está colocado. Para moverlo, escribe mover { $ship }.
   *[other] No queda ningún { $ship-noun } por colocar. Para mover uno, escribe mover { $ship }.
}
terminal-place-no-last-fleet = Solo hay flota anterior en una revancha.
terminal-place-dead-end = Los barcos ya colocados no dejan espacio para los demás. Escribe «deshacer», o «mover» y el nombre de un barco.
terminal-place-no-ship-at = No tienes ningún barco en { $cell }.
terminal-place-none-yet = Aún no hay ningún { $ship-noun } colocado.
terminal-place-which-one = Indica qué { $ship-noun } con una de sus casillas, como mover { $cell }.
terminal-place-not-straight = { $size ->
    [one] El { $ship-noun } ocupa { $size } casilla en línea recta.
   *[other] El { $ship-noun } ocupa { $size } casillas en línea recta.
}
terminal-place-h-or-v = Escribe H para que el barco vaya hacia la derecha, o V para que vaya hacia abajo.
terminal-place-which-turn = El { $ship-noun } no es recto. Tras su casilla inicial, escribe uno de estos giros: { $turns }.
terminal-place-wrong-shape = El { $ship-noun } ocupa { $size } casillas, con la forma de { $cells }. Indica todas sus casillas, o la inicial y uno de estos giros: { $turns }.
terminal-shape-in-words = El { $ship-noun } tiene la forma de { $cells }, con cualquier giro.
terminal-shape-turns = { $ship } (@ es su casilla inicial)
terminal-place-name-first = Primero nombra un barco, como { $ship }, o escribe «azar».

## Aiming by typing

terminal-aim-shots = { $aimed ->
    [0] { $left ->
        [1] disparo
       *[other] { $left } disparos
    }
   *[other] { $left ->
        [1] último disparo
       *[other] últimos { $left } disparos
    }
}
terminal-aim-question = { $who ->
    [you] { $left ->
        [1] Tu { terminal-aim-shots } ({ $form }):
       *[other] Tus { terminal-aim-shots } ({ $form }):
    }
   *[other] { $left ->
        [1] { $name }, tu { terminal-aim-shots } ({ $form }):
       *[other] { $name }, tus { terminal-aim-shots } ({ $form }):
    }
}
terminal-aim-fleets-placed = Las flotas ya están colocadas. { $cells }
terminal-aim-nothing-to-undo = No hay nada que deshacer: un disparo no tiene vuelta atrás.
terminal-aim-weapon-where = Indica también la casilla, como { $weapon } { $cell }.
terminal-aim-weapon-which-way = Desde una esquina puede ir en dos direcciones. Escribe { $weapon } { $cell } H para la fila, o { $weapon } { $cell } V para la columna.
terminal-aim-weapon-in-a-volley = Un arma gasta todo el turno. Escribe «deshacer» para quitar los disparos que ya apuntaste.
terminal-aim-taken-back = Deshecho: { $cell }.

## Two people at one terminal

terminal-name-question = Jugador { $number }, tu nombre:
terminal-hand-over-question = { $name }, pulsa Enter cuando solo tú veas la pantalla:

## Coordinates

coords-summary = { $notation ->
    [letters] Letra de columna y luego fila, desde 1
    [row-letters] Letra de fila y luego columna, desde 1
    [cyrillic] Letra cirílica de columna y luego fila, desde 1
    [xy] Columna y luego fila, desde 0
    [row-col] Fila y luego columna, desde 0
   *[rules] Según las reglas de cada partida
}

## Setting up a game at the terminal

terminal-game-heading-daily = Batalla naval, reto diario del { $day }.
terminal-game-heading-timed = Batalla naval ({ $rules }), con { $time } por turno.
terminal-game-heading-placing = Batalla naval ({ $rules }), con { $placing } para colocar los barcos y { $time } por turno.
terminal-game-heading-resumed = { $shots ->
    [one] Batalla naval ({ $rules }): la partida continúa tras { $shots } disparo.
   *[other] Batalla naval ({ $rules }): la partida continúa tras { $shots } disparos.
}
terminal-game-type-help = Escribe «ayuda» en cualquier momento para ver los comandos.
terminal-game-daily = El { $day } todo el mundo busca la misma flota, y nadie te dispara.
terminal-game-fleet-read = { $shared ->
    [yes] La flota escondida se leyó de { $file }.
   *[no] La flota de la máquina se leyó de { $file }.
}
terminal-game-fleet-random = La flota escondida se colocó al azar.
terminal-game-fleet-by-program = { $name-start } colocó su propia flota.
terminal-game-fleet-by-computer = La máquina colocó su propia flota.
terminal-game-fleet-no-file = Aquí no hay ningún { $file }, así que la máquina colocó su propia flota.
terminal-game-no-fleet = { $name-start } no colocó ninguna flota
terminal-game-earlier-moves = La partida que había en { $file } pasa a la carpeta de datos.
terminal-game-earlier-stuck = no se puede mover la partida anterior, así que guarda esta con otro nombre
terminal-game-no-deal = la partida no pudo empezar
terminal-game-no-program = en esta partida no juega ningún programa; quita --opponent
terminal-game-name-program = { $file }: { $name } es un programa; vuelve a indicarlo con `battleship resume --opponent "cmd:..."`
terminal-game-record-open = la partida no puede continuar mientras no se pueda escribir en { $file }, porque el programa podría leer ahí los barcos
terminal-game-cut-off = { $shared ->
    [yes] Esta partida se interrumpió. Los barcos escondidos eran un secreto para el bot, así que se colocan de nuevo, de forma que encajen con todos los disparos hechos.
   *[no] Esta partida se interrumpió. Tus barcos eran un secreto para el bot, así que se colocan de nuevo, de forma que encajen con todos los disparos hechos.
}
terminal-game-none-to-resume = no hay ninguna partida sin terminar; empieza una con `battleship play`
terminal-game-breaks-rules = lo que el servidor cuenta de la partida no cumple sus reglas
terminal-option-fleet-shared = en un tablero compartido no tienes flota propia; fija la escondida con --config
terminal-option-config-two-people = --config es la flota de la máquina, y juegan dos personas; usa --fleet para la de la primera
terminal-option-second-two-people = --second deja que la máquina dispare primero, así que elige una con --opponent; entre dos personas, empieza la que se nombra primero
terminal-option-opponent = «{ $name }» no es un rival; usa { $levels }, human o cmd:PROGRAMA
terminal-option-only-program = solo hay que volver a indicar un programa, como cmd:PROGRAMA; el nivel ya está en el registro

## Saving and leaving

terminal-save-failing = La partida sigue, pero no se está guardando: { $cause }
terminal-save-done-now = La partida ya está guardada.
terminal-save-not-begun = La partida no había empezado.
terminal-save-daily = La partida está guardada. Continúala con `battleship daily --date { $day }`.
terminal-save-resume = { $program ->
    [yes] La partida está guardada. Continúala con `battleship resume --opponent cmd:...`.
   *[no] La partida está guardada. Continúala con `battleship resume`.
}
terminal-save-none = La partida queda sin terminar y sin guardar.

## The console

terminal-console-goodbye = Hasta luego.
terminal-console-end-of-input = Fin de la entrada.
terminal-console-not-utf8 = Eso no es texto UTF-8. Escríbelo otra vez.
terminal-console-unreadable = no se puede leer la terminal
terminal-console-help =
    {"  "}tablero       dibuja ahora los tableros
    {"  "}sin tableros  solo los dibuja si lo pides, hasta que escribas «con tableros»
terminal-console-boards = { $on ->
    [yes] Tableros activados.
   *[no] Tableros desactivados; escribe «tablero» para verlos una vez.
}
terminal-console-no-wipe = Esta pantalla no se puede borrar, así que los barcos solo se dibujan si lo pides.
terminal-console-pass-keyboard = Pásale el teclado a { $name }.
terminal-console-place = { $who ->
    [you] Coloca tu flota, o { $shortcuts }.
   *[other] { $name }, coloca tu flota, o { $shortcuts }.
}
terminal-console-done = Hecho.
terminal-console-your-shots = Tus disparos
terminal-console-heat-key = { $strike ->
    [yes] Cada número es la probabilidad de barco, en %; * marca el alcance del arma.
   *[no] Cada número es la probabilidad de barco, en %; * marca el mejor disparo.
}
terminal-console-sequel = { $rematch ->
    [yes] ¿Analizar la partida? (s/N) O escribe revancha:
   *[no] ¿Analizar la partida? (s/N)
}
terminal-console-still-sending = Tu última jugada aún está en camino.
terminal-your-fleet = Tu flota

## A game on the full screen

terminal-screen-cannot-begin = La partida no puede empezar
terminal-screen-no-rematch = La revancha no puede empezar
terminal-screen-cannot-go-on = El reto diario no puede continuar
terminal-screen-title-daily = reto diario del { $day }
terminal-screen-title = { $rules } · { $first-mid } contra { $second-mid }
terminal-screen-title-yours = { $rules } · tú contra { $second-mid }
terminal-screen-title-no-friend = { $rules } · tú contra un amigo
terminal-screen-title-reconnecting = { $title } · reconectando
terminal-screen-title-clock = { $rules } · { $time }
terminal-screen-title-two-players = { $rules } · dos jugadores
terminal-screen-title-placing = { $who ->
    [you] { $rules } · coloca tu flota
   *[other] { $rules } · { $name }, coloca tu flota
}
terminal-screen-who-plays = ¿Quién juega?
terminal-screen-fires = { $first ->
    [yes] dispara primero
   *[no] dispara después
}
terminal-screen-before-first-shot = Antes del primer disparo
terminal-screen-hand-over-to = Le toca a
terminal-screen-pass = Pulsa Enter para pasarle el turno a { $name }.
terminal-screen-turn-over = Tu turno terminó.
terminal-screen-not-your-turn = No es tu turno.
terminal-screen-lose-ships = ¿Salir y perder los barcos colocados? (s/N)
terminal-screen-leave = Pulsa Enter para salir.
terminal-screen-sending = Tu jugada está en camino…
terminal-screen-bot-aims = { $name-start } está apuntando…
terminal-screen-finding-odds = Calculando probabilidades.
terminal-screen-daily-over = Pulsa Enter para ver el análisis y tu racha:
terminal-screen-sequel = Escribe analizar o salir:
terminal-screen-all-aimed = { $due ->
    [one] Disparo apuntado: Enter dispara.
   *[other] Los { $due } disparos están apuntados: Enter dispara.
}
terminal-screen-enter-at = { $due ->
    [1] Enter dispara a { $cell }
   *[other] Enter apunta a { $cell }
}
terminal-screen-click-at = { $due ->
    [1] un clic dispara a { $cell }
   *[other] un clic apunta a { $cell }
}
terminal-screen-aim-weapon = Apunta { $weapon-el }:
terminal-screen-fires-weapon = { $click ->
    [yes] un clic lanza { $strike }
   *[no] Enter lanza { $strike }
}
terminal-screen-weapon-ready = Hay un arma lista. Elígela con Tab o escríbela, como { terminal-weapon-typed }.
terminal-screen-weapons-wait = { $turns ->
    [0] Listas:
    [one] En { $turns } turno:
   *[other] En { $turns } turnos:
}
terminal-screen-no-weapons = No quedan armas
terminal-screen-like = ej. { $example }
terminal-screen-repeats = Ese disparo está repetido; pulsa otra vez para confirmarlo.
terminal-screen-put-ship = { $click ->
    [yes] Un clic pone el { $ship-noun } en { $cell } { $orientation }.
   *[no] Enter pone el { $ship-noun } en { $cell } { $orientation }.
}
terminal-screen-fleet-placed = Flota colocada. Pulsa Enter cuando quieras empezar.
terminal-screen-move-ship = Para mover un barco, haz clic en él o pulsa Tab.
terminal-screen-pick-up = Con Tab o un clic levantas el barco colocado.
terminal-screen-how-to-place = Escribe un barco, su casilla inicial ({ $form }) y H o V, como { $ship } { $corner } H; o { $shortcuts }. También sirven las flechas y el ratón.
terminal-screen-how-to-place-bent = Usa las flechas o el ratón, o escríbelo, como { $ship } { $corner } H; o { $shortcuts }.
terminal-screen-ships = Barcos
terminal-screen-worth = { $ship } · { status-points }
terminal-screen-afloat = { $title } · { $afloat } a flote
terminal-screen-untold = { $title } · hundidos sin aviso
terminal-screen-score = { $points ->
    [yes] Marcador · un punto por barco hundido
   *[no] Marcador
}
terminal-screen-score-sunk = { $points ->
    [yes] puntos
   *[no] hund.
}
terminal-screen-score-hits = toc.
terminal-screen-score-shots = tiros
terminal-screen-you = Tú
terminal-screen-key = Leyenda
terminal-screen-log = Jugadas
terminal-game-key-menu = menú
terminal-game-key-next = seguir
terminal-game-key-leave = salir
terminal-game-key-ready-to-look = ya estoy
terminal-game-key-hand-over = pasar turno
terminal-game-key-rematch = revancha
terminal-game-key-review = analizar
terminal-game-key-skip = saltar
terminal-game-key-hints = pistas
terminal-game-key-fire = fuego
terminal-game-key-mark = marcar
terminal-game-key-undo = deshacer
terminal-game-key-turn = girar
terminal-game-key-mirror = voltear
terminal-game-key-weapon = arma
terminal-game-key-move = mover
terminal-game-key-place = poner
terminal-game-key-put-back = devolver
terminal-game-key-ship = barco
terminal-game-key-random = azar
terminal-game-key-ready = jugar
terminal-game-key-shuffle = mezclar
terminal-game-key-opponent = rival
terminal-game-key-first = primero

## The menu

terminal-menu-continue = Continuar
terminal-menu-unreadable = Un registro que no se puede leer
terminal-menu-new-game = Nueva partida
terminal-menu-new-game-about = Contra la máquina u otra persona
terminal-menu-daily = Reto diario
terminal-menu-daily-about = La flota de hoy, igual para todos
terminal-menu-practice = Práctica
terminal-menu-practice-about = Lecciones, ejercicios y tus errores
terminal-menu-advisor = Asistente
terminal-menu-advisor-about = El mejor disparo si juegas en otro lado
terminal-menu-history = Historial
terminal-menu-history-about = Analiza o continúa una partida anterior
terminal-menu-stats = Estadísticas
terminal-menu-stats-about = Tu puntuación y tus resultados
terminal-menu-settings = Ajustes
terminal-menu-settings-about = Coordenadas y lo que aprende Experto
terminal-menu-help = Ayuda
terminal-menu-help-about = Todas las teclas y los signos
terminal-menu-quit = Salir
terminal-menu-error = Error
terminal-menu-opponent = Rival
terminal-menu-person = otra persona
terminal-menu-person-about = Dos personas se turnan en este teclado.
terminal-menu-first = { $computer ->
    [yes] La máquina dispara primero.
   *[no] Tú disparas primero.
}

## Waiting for a friend

terminal-wait-for-friend = Esperando a que se una un amigo.
terminal-wait-for = { $present ->
   *[yes] Esperando a { $name-mid }.
    [no] Esperando a { $name-mid }, que está ausente.
}
terminal-wait-placing = { $yours ->
    [yes] Tienes { $time } para colocar tus barcos.
   *[no] { $name } tiene { $time } para colocar sus barcos.
}
terminal-wait-clock = { $yours ->
    [yes] Tienes { $time } para disparar.
   *[no] { $name } tiene { $time } para disparar.
}
terminal-wait-claim = { $yours ->
    [yes] Llevas mucho tiempo sin jugar, así que { $name } puede reclamar la victoria.
   *[no] { $name } lleva mucho tiempo sin jugar. Escribe «reclamar» para ganar la partida.
}
terminal-wait-claim-later = Si { $name } no dispara, podrás reclamar la victoria dentro de { $time }.
terminal-sequel = Escribe revancha, analizar o salir:
terminal-sequel-offered = Revancha propuesta. Escribe retirar o salir:
terminal-sequel-agree = ¿Revancha con { $name }? Escribe aceptar, rechazar, analizar o salir:
terminal-sequel-no-record = No hay ningún registro que analizar.

## A game on a server

terminal-online-help =
    {"  "}decir         muestra las frases que puedes enviar
    {"  "}enlaces       da enlaces para mirar, y para seguir tú en otro dispositivo
    {"  "}bloquear      deja fuera de tu puesto a todos los demás dispositivos
    {"  "}reclamar      te da la victoria si tu rival lleva mucho tiempo sin jugar
terminal-online-type-help = Escribe «ayuda» para ver los comandos. Si sales, puedes volver con el mismo enlace.
terminal-online-own-seat = Este es tu propio puesto. Para ocupar el de tu rival desde aquí, usa otro --name.
terminal-online-seat-unsaved = Tu puesto no se guardó ({ $cause }). Escribe «enlaces» para guardarlo tú.
terminal-online-invite = Envía este enlace a tu rival: { $link }
terminal-online-invite-local = Solo se abre en el equipo del servidor.
terminal-online-watch-link = Para mirar: { $link }
terminal-online-seat-link = Tu enlace personal (no lo compartas): { $link }
terminal-online-no-hints = No hay pistas en las partidas de un servidor.
terminal-online-phrases = Escribe «decir» y un número: { $phrases }
terminal-online-confirm-resign = ¿Rendirte y perder la partida? (s/N)
terminal-online-confirm-call-off = ¿Cancelar la partida? (s/N)
terminal-online-goes-on = La partida sigue.
terminal-online-lost = Se perdió la conexión ({ $cause }). Reconectando…
terminal-online-back = Ya hay conexión otra vez.
terminal-online-ended = la conexión terminó
terminal-online-one-device = las partidas de dos en un mismo dispositivo se juegan en el navegador
terminal-online-seat-kept = Tu puesto te espera en { $link }
terminal-online-odd-start = el servidor no empezó enviando el estado de la partida
terminal-online-unanswered = { $what ->
    [phrase] Puede que tu frase no haya llegado.
   *[move] Puede que tu jugada no haya llegado.
}
terminal-online-holding = { $what ->
    [phrase] { $saved ->
       *[yes] Tu frase se enviará cuando vuelva la conexión.
        [no] Tu frase se enviará cuando vuelva la conexión, si no sales.
    }
   *[move] { $saved ->
       *[yes] Tu jugada se enviará cuando vuelva la conexión.
        [no] Tu jugada se enviará cuando vuelva la conexión, si no sales.
    }
}
terminal-online-unsent = { $what ->
    [phrase] { $saved ->
       *[yes] Tu frase está guardada y se enviará cuando vuelvas a entrar.
        [no] Puede que tu frase no haya llegado, y no se pudo guardar.
    }
   *[move] { $saved ->
       *[yes] Tu jugada está guardada y se enviará cuando vuelvas a entrar.
        [no] Puede que tu jugada no haya llegado, y no se pudo guardar.
    }
}
terminal-online-resent = { $what ->
    [phrase] Ahora se envía tu frase de la última vez.
   *[move] Ahora se envía tu jugada de la última vez.
}
terminal-online-played-on = Seguiste jugando después de rendirte, así que la rendición no se envía.
terminal-online-way-back = { $timed ->
    [yes] Con `battleship join { $link }` vuelves a la partida, pero el reloj sigue corriendo.
   *[no] Con `battleship join { $link }` vuelves a la partida.
}
terminal-online-seal-kept = Sello comprobado: ningún barco se movió.
terminal-online-seal-broken = SELLO ROTO: la flota que muestra el servidor no es la flota a la que disparaste.
terminal-online-record-saved = El registro está guardado. Ábrelo con `battleship review`.
terminal-online-record-saved-now = El registro ya está guardado.
terminal-online-record-unsaved = El registro no se guardó ({ $cause }). Vuelve a entrar para obtenerlo.
terminal-online-lockout-offline = No hay conexión, así que no se bloquea a nadie.
terminal-online-lockout-unsaved = No se puede guardar tu puesto ({ $cause }), así que no se bloquea a nadie.
terminal-online-lockout-failed = Puede que los demás dispositivos no estén bloqueados ({ $cause }). Inténtalo de nuevo.
terminal-online-lockout-done = Ahora solo este dispositivo tiene tu puesto. El enlace anterior ya no funciona.

## Reaching a server

terminal-join-ask-link = El enlace o la dirección de un servidor:
terminal-join-ask-name = Tu nombre:
terminal-join-invited = { $name } te invita a jugar. { $game }
terminal-join-ask-ready = Pulsa Enter para unirte, o Ctrl-C si no quieres:
terminal-join-own-game = { $cause }; con `battleship join { $site }` empiezas tu propia partida
terminal-join-ask-user = Usuario:
terminal-join-ask-password = Contraseña:
terminal-join-asks-password = { $site } pide una contraseña.
terminal-join-has-rules = esa partida ya tiene sus reglas y su reloj; para crear otra, indica la dirección del servidor
terminal-join-fleet-shared = en un tablero compartido no tienes flota propia
terminal-join-which-player = tanto { $one } como { $other } han jugado esa partida desde aquí; di quién eres con --name
terminal-join-link-withdrawn = ese enlace se desactivó; consigue uno nuevo donde juegas ahora
terminal-join-link-no-seat = ese enlace no da ningún puesto; comprueba que se copió entero
terminal-join-odd-name = el servidor le dio un nombre extraño a la partida
terminal-join-wants-password = { $site } pide una contraseña; únete desde una terminal para poder escribirla, o pon USUARIO:CONTRASEÑA@ antes de su nombre
terminal-join-wrong-password = { $site } no aceptó ese usuario y esa contraseña
terminal-join-proxy-password = un proxy de camino a { $site } pide una contraseña; pon en { $scheme }_PROXY http://USUARIO:CONTRASEÑA@ seguido de la dirección del proxy
terminal-join-no-websocket = no se pudo abrir la conexión en tiempo real de la partida; el proxy debe dejar pasar WebSockets
terminal-join-no-answer = no responde
terminal-join-out-of-reach = no se puede conectar con { $site }
terminal-join-moved = { $site } cambió de dirección; usa la que aparece al abrirla en un navegador
terminal-join-forbidden = { $site }, o un firewall en el camino, no te deja entrar ({ $status })
terminal-join-full = { $site } no acepta más conexiones por ahora
terminal-join-fault = { $site } tiene un problema interno ({ $status }); inténtalo más tarde
terminal-join-behind-proxy = el servidor no responde detrás de su proxy en { $site }
terminal-join-status = { $site } responde { $status }
terminal-join-no-server = lo que responde en { $site } no es un servidor de battleship; un sitio estático no lo tiene
terminal-join-closed = el servidor cerró la conexión
terminal-join-silent = el servidor dejó de responder
terminal-join-garbled = no se entiende lo que envía el servidor

## What a shot cost. $unit is "shots", or on a shared board "points".

review-amount = { $unit ->
    [points] { $cost } puntos
   *[shots] { $cost } disparos
}
review-grade = { $grade ->
    [inaccuracy] imprecisión
    [mistake] error
   *[blunder] error grave
}
review-verdict = { $grade ->
    [inaccuracy] Una imprecisión: cuesta cerca de { review-amount }.
    [mistake] Un error: cuesta cerca de { review-amount }.
   *[blunder] Un error grave: cuesta cerca de { review-amount }.
}
review-verdict-good = Buen disparo.
review-result = { $outcome ->
    [hit] tocado
    [sunk] hundido
    [repeat] repetido
   *[miss] agua
}
review-result-ship = { $outcome ->
    [sunk] { $ship-noun } hundido
   *[hit] { $ship-noun } tocado
}
review-shot = Disparo { $number }, a { $cell }: { $result }. { $verdict }
review-strike = Disparo { $number }, { $strike }: { $result }. { $verdict }
review-shot-and-reason = { $shot } { $reason }

## Why the cell $there is better than $here. Each is shown on the board, and must be true of it.

reason-already-known = Ya se sabía qué hay en { $here }, así que ese disparo no podía descubrir nada. Es mejor { $there }.
reason-corner-of-a-hit = Los barcos no pueden tocarse, así que no puede haber ninguno en { $here }, en diagonal con un impacto. Es mejor { $there }.
reason-no-gap = Ningún barco de los que quedan mide menos de { $size } casillas, y en { $here } no hay un hueco tan largo. Es mejor { $there }.
reason-no-room = Con los impactos y los disparos al agua que ya hay, no puede haber ningún barco en { $here }. Es mejor { $there }.
reason-left-the-line = Los impactos en línea indican hacia dónde va un barco. { $there } sigue la línea, pero { $here } no.
reason-left-wounded = Hay un barco tocado que sigue a flote, pero { $here } no está junto al impacto. En { $there } es más probable volver a darle.
reason-wrong-way = Es más probable que el barco tocado siga por { $there } que por { $here }.
reason-wrong-side = { $few ->
    [0] El barco tocado tiene más espacio hacia { $there }. Si mide { $size } casillas, cabe ahí, pero no en { $here }.
   *[other] El barco tocado tiene más espacio hacia { $there }. Si mide { $size } casillas, ahí cabe de { $many } maneras, y en { $here }, solo de { $few }.
}
reason-the-ship = El { $ship-noun } (tamaño { $size })
reason-a-ship = Un barco de tamaño { $size }
reason-fewer-ways = { $few ->
    [0] { $ship } sigue sin aparecer. Cabe en { $there }, pero no en { $here }.
   *[other] { $ship } tiene más espacio en { $there }. Ahí cabe de { $many } maneras, y en { $here }, solo de { $few }.
}
reason-off-pattern = { $ship } no puede esconderse de un patrón de disparos a distancias iguales. { $there } está en ese patrón, pero { $here } no.
reason-beside-a-miss = { $here } está justo al lado de un disparo al agua. Todos los barcos que quedan miden al menos { $size } casillas, así que no hace falta juntar tanto los disparos. Es mejor { $there }.
reason-overlaps = Un mismo barco podría estar bajo { $here } y bajo otro disparo de la salva, así que los dos buscan en el mismo lugar. Es mejor { $there }.
reason-less-likely = En { $there } es más probable acertar: { $better }, frente a { $chance } en { $here }.
reason-clears-less = Los barcos no pueden tocarse, así que un impacto también descarta las casillas de alrededor. A { $there } le quedan más por descartar que a { $here }.
reason-missed-sinking = Solo da puntos hundir un barco, y es más probable hundir uno en { $there } que en { $here }.
reason-hands-over-sinking = { $is_a_miss ->
    [yes] Lo más probable es que un impacto en { $here } no hunda el barco, y entonces el rival podría llevarse el punto. Es mejor fallar a propósito, en { $there }.
   *[no] Lo más probable es que un impacto en { $here } no hunda el barco, y entonces el rival podría llevarse el punto. Es mejor { $there }.
}
reason-held-a-weapon = Había un arma lista, y era buen momento para usarla. Es mejor lanzar { $strike }.
reason-weapon-too-soon = Conviene guardar el arma para después. Por ahora es mejor un disparo normal, por ejemplo a { $there }.
reason-weapon-aim = Es mejor lanzar { $strike }.
reason-planning = { $there } es mejor que { $here }.

## The key to what is drawn on a board

key-shot = { $is_an_example ->
    [yes] No tan buena: { $cell }
   *[no] El disparo: { $cell }
}
key-better = Mejor: { $cell }
key-ways = { $count ->
    [one] Cabe de { $count } manera en { $cell }
   *[other] Cabe de { $count } maneras en { $cell }
}
key-lines = Cada línea es una manera.
key-hits = { $count ->
    [one] El impacto que importa
   *[other] Los impactos que importan
}
key-misses = { $count ->
    [one] El disparo al agua de al lado
   *[other] Los disparos al agua de al lado
}
key-line = La línea de impactos
key-pattern = Bastan para encontrar el barco
key-cleared = Un impacto las descarta
key-better-strike = Mejor para un arma
key-struck = Los otros disparos del arma
key-aimed = El resto de la salva
key-odds = Probabilidad de barco, en %
key-good = Las mejores casillas
key-also-good = También buenas
key-too-close = Demasiado cerca de un barco
key-wreck = Hundido
key-wounds = Impactos en barcos sin hundir
key-ships = Tus barcos
key-in-words = { $what }: { $items }.

## What a review says first. $who is "you" or "other", and $name is that player's.

review-skill = { $who ->
    [you] { $standing ->
        [hard] Disparaste casi a la perfección.
        [over-normal] Disparaste muy bien: mejor que la máquina en Normal.
       *[normal] Disparaste más o menos como la máquina en Normal.
        [over-easy] Disparaste mejor que la máquina en Fácil, pero aún no tan bien como en Normal.
        [easy] Disparaste más o menos como la máquina en Fácil.
        [under-easy] Aún no disparas tan bien como la máquina en Fácil.
    }
   *[other] { $standing ->
        [hard] { $name-start } disparó casi a la perfección.
        [over-normal] { $name-start } disparó mejor de lo habitual en el nivel Normal.
       *[normal] { $name-start } disparó más o menos como suele hacerlo el nivel Normal.
        [over-easy] { $name-start } disparó mejor de lo habitual en el nivel Fácil, pero no tan bien como Normal.
        [easy] { $name-start } disparó más o menos como suele hacerlo el nivel Fácil.
        [under-easy] { $name-start } no disparó tan bien como suele hacerlo el nivel Fácil.
    }
}
review-skill-unknown = { $who ->
    [you] { $has_hints ->
        [yes] Hiciste muy pocos disparos sin pista como para saber si disparaste bien.
       *[no] La partida fue demasiado corta para saber si disparaste bien.
    }
   *[other] { $has_hints ->
        [yes] Hubo muy pocos disparos sin pista como para saber si { $name-mid } disparó bien.
       *[no] La partida fue demasiado corta para saber si { $name-mid } disparó bien.
    }
}
review-luck-little = La suerte influyó poco.
review-luck = { $unit ->
   *[shots] { $is_lucky ->
        [yes] { $amount ->
            [one] La buena suerte acortó la búsqueda en { $amount } disparo, más o menos.
           *[other] La buena suerte acortó la búsqueda en unos { $amount } disparos.
        }
       *[no] { $amount ->
            [one] La mala suerte alargó la búsqueda en { $amount } disparo, más o menos.
           *[other] La mala suerte alargó la búsqueda en unos { $amount } disparos.
        }
    }
    [points] { $is_lucky ->
        [yes] { $amount ->
            [one] La buena suerte dio cerca de { $amount } punto.
           *[other] La buena suerte dio unos { $amount } puntos.
        }
       *[no] { $amount ->
            [one] La mala suerte costó cerca de { $amount } punto.
           *[other] La mala suerte costó unos { $amount } puntos.
        }
    }
}
review-upset = { $who ->
    [you] Perdiste, aunque elegiste mejores disparos que { $winner-mid }.
   *[other] { $name-start } eligió mejores disparos, y aun así perdió.
}
review-advice = Un consejo. { $advice }
review-no-advice = No hay nada que mejorar.
review-moments = Los momentos clave
review-moment = { $topic ->
    [none] Disparo { $number }
   *[other] Disparo { $number }: { topic-title }
}
review-every-shot = Todos los disparos

## How a game adds up

review-player = { $who ->
    [you] Tus disparos
   *[other] Disparos de { $name-mid }
}
review-no-shots = { $who ->
    [you] No hiciste ningún disparo.
   *[other] { $name-start } no hizo ningún disparo.
}
review-hints = { $who ->
    [you] { $hints ->
        [one] Usaste { $hints } pista.
       *[other] Usaste { $hints } pistas.
    }
   *[other] { $hints ->
        [one] { $name-start } usó { $hints } pista.
       *[other] { $name-start } usó { $hints } pistas.
    }
}
review-shots = { $shots ->
    [one] { $shots } disparo en total. { $parts }
   *[other] { $shots } disparos en total. { $parts }
}
review-shots-cut-short = { $shots ->
    [one] { $shots } disparo; faltaban unos { $to_come } más para hundir la flota. { $parts }
   *[other] { $shots } disparos; faltaban unos { $to_come } más para hundir la flota. { $parts }
}
review-shots-parts = { $is_lucky ->
    [yes] Experto necesita { $par } en promedio. Los errores añadieron { $lost } disparos y la buena suerte ahorró { $luck }.
   *[no] Experto necesita { $par } en promedio. Los errores añadieron { $lost } disparos, y la mala suerte, { $luck }.
}
review-points = { $points ->
    [one] { $points } punto en total. { $parts }
   *[other] { $points } puntos en total. { $parts }
}
review-points-cut-short = { $points ->
    [one] { $points } punto, más la mitad de lo que quedaba en juego ({ $left }). { $parts }
   *[other] { $points } puntos, más la mitad de lo que quedaba en juego ({ $left }). { $parts }
}
review-points-parts = { $is_lucky ->
    [yes] A partes iguales serían { $par }. Los errores costaron { $lost }, los del rival dieron { $given } y la buena suerte dio { $luck }.
   *[no] A partes iguales serían { $par }. Los errores costaron { $lost }, los del rival dieron { $given } y la mala suerte costó { $luck }.
}
review-accuracy = Precisión (lo que no se perdió en errores): { $accuracy }. En las mismas posiciones: { $levels }.
review-level-accuracy = { $level } { $accuracy }
review-grades = { $counts }.
review-no-grades = No hubo ni una imprecisión.
review-grade-count = { $grade ->
    [inaccuracy] { $count ->
        [one] { $count } imprecisión
       *[other] { $count } imprecisiones
    }
    [mistake] { $count ->
        [one] { $count } error
       *[other] { $count } errores
    }
   *[blunder] { $count ->
        [one] { $count } error grave
       *[other] { $count } errores graves
    }
}
review-figure-accuracy = Precisión
review-figure-lost = { $unit ->
    [points] Puntos perdidos
   *[shots] Disparos de más
}
review-figure-par = { $unit ->
    [points] A partes iguales
   *[shots] Experto necesita
}
review-figure-shots = Disparos
review-winning-chart = Probabilidad de ganar
review-cost-chart = Lo que costó cada disparo

## How a fleet was hidden. The fleet has $count ships called $ship.

review-fleet-withstands = { $who ->
    [you] { $has_volleys ->
        [yes] Para hundir tu flota hacen falta unos { $shots } disparos, de uno en uno. Para una colocada al azar, { $par }.
       *[no] Para hundir tu flota hacen falta unos { $shots } disparos. Para una colocada al azar, { $par }.
    }
   *[other] { $has_volleys ->
        [yes] Para hundir la flota de { $name-mid } hacen falta unos { $shots } disparos, de uno en uno. Para una colocada al azar, { $par }.
       *[no] Para hundir la flota de { $name-mid } hacen falta unos { $shots } disparos. Para una colocada al azar, { $par }.
    }
}
review-fleet-hides-longest = { $count ->
    [1] En promedio, el { $ship-noun } es el último en aparecer, hacia el disparo { $shot }.
   *[other] En promedio, un { $ship-noun } es el último en aparecer, hacia el disparo { $shot }.
}
review-fleet-small-ship = { $count ->
    [1] Los barcos pequeños son los más difíciles de encontrar, pero el { $ship-noun } aparece hacia el disparo { $shot }.
   *[other] Los barcos pequeños son los más difíciles de encontrar, pero un { $ship-noun } aparece hacia el disparo { $shot }.
}
review-fleet-given-away = { $count ->
    [1] Al { $ship-noun } lo descubre a menudo un disparo dirigido al barco de al lado.
   *[other] A un { $ship-noun } lo descubre a menudo un disparo dirigido al barco de al lado.
}

## The rating

rating-title = Tu puntuación
rating-none = Aún no tienes puntuación. Termina una partida sin pistas para tenerla.
rating-sentence = { $standing ->
    [hard] Tu puntuación es { $value }, con un margen de { $margin }: más o menos como Difícil.
    [over-normal] Tu puntuación es { $value }, con un margen de { $margin }: entre Normal y Difícil.
   *[normal] Tu puntuación es { $value }, con un margen de { $margin }: más o menos como Normal.
    [over-easy] Tu puntuación es { $value }, con un margen de { $margin }: entre Fácil y Normal.
    [easy] Tu puntuación es { $value }, con un margen de { $margin }: más o menos como Fácil.
    [under-easy] Tu puntuación es { $value }, con un margen de { $margin }: vas camino del nivel Fácil.
}
rating-landmarks = Las de la máquina: { $levels }.
rating-landmark = { $level } { $value }
rating-working = Valorando tus disparos…
rating-about = Depende de lo bien que eliges tus disparos. La suerte y las pistas no cuentan.
rating-chart = Tu puntuación tras cada partida, de { $first } a { $last }

## What there is to practise

topic-title = { $topic ->
   *[follow-a-hit] Sigue el impacto
    [finish-a-line] Termina la línea
    [skip-cells] Salta casillas
    [open-water] Busca en mar abierto
    [count-ships] Cuenta lo que queda
    [hide-well] Escóndete bien
    [spread-a-volley] Reparte la salva
    [take-the-point] Llévate el punto
    [give-nothing-away] No regales nada
    [use-weapons] Usa bien tus armas
}
topic-advice = { $topic ->
   *[follow-a-hit] Tras un impacto, sigue disparando a su lado hasta hundir ese barco. Prueba primero por donde haya más espacio.
    [finish-a-line] Cuando tengas dos impactos en línea, sigue esa línea. Si en un extremo hay agua, prueba en el otro.
    [skip-cells] Al buscar, salta casillas, como si usaras un solo color de un tablero de ajedrez. Deja huecos un poco más cortos que el barco más pequeño.
    [open-water] Busca primero en la zona más amplia de mar abierto, lejos de los bordes y de tus disparos anteriores.
    [count-ships] Antes de disparar, comprueba que ahí cabe alguno de los barcos que siguen a flote.
    [hide-well] Separa tus barcos y aleja del centro el más pequeño. Cambia de escondites en cada partida, o tu rival se los aprenderá.
    [spread-a-volley] Reparte la salva de modo que ningún barco pueda quedar bajo dos de sus disparos.
    [take-the-point] Puntúa quien hunde el barco. Si un impacto más puede hundir uno, dispara ahí antes que tu rival.
    [give-nothing-away] Deja en paz un barco mientras le falten dos impactos, o lo hundirá tu rival.
    [use-weapons] Lanza un arma poco después de que esté lista, en pleno mar abierto o alrededor de un impacto reciente. En casillas ya probadas se desperdicia.
}
lesson-step = { $topic ->
   *[follow-a-hit] { $step ->
       *[1] Tocaste un barco, y sigue a flote. El resto está junto al impacto: arriba, abajo, a la izquierda o a la derecha. Elige una casilla marcada.
        [2] Ahora sin marcas. Busca el impacto que no hundió ningún barco y dispara a su lado.
        [3] No todos los lados son igual de buenos. Un barco necesita espacio, así que elige el lado con más mar abierto.
        [4] Acaba de hundirse un barco, pero uno de los impactos no era suyo. Ahí hay otro barco. Sigue ese impacto.
    }
    [finish-a-line] { $step ->
       *[1] Los impactos en línea indican hacia dónde va el barco. Sigue por un extremo o por el otro. Elige una casilla marcada.
        [2] Ahora sin marcas. Continúa la línea.
        [3] El último disparo fue agua, pero el barco no se ha hundido. Prueba en el otro extremo de la línea.
        [4] La línea no puede seguir por ningún extremo, y no se ha hundido. Así que estos impactos son de barcos distintos, uno al lado del otro. Dispara junto a uno.
    }
    [skip-cells] { $step ->
       *[1] Solo queda el destructor. Mide 2 casillas, así que para encontrarlo basta con una casilla sí y otra no, como un solo color de un tablero de ajedrez. Elige una casilla marcada.
        [2] Ahora sin marcas. Sigue en mar abierto el patrón de ajedrez que forman los disparos al agua.
        [3] Estos disparos están menos ordenados. Busca una zona grande de mar abierto e imagina encima un tablero de ajedrez.
        [4] El último barco mide 3 casillas, así que basta con una de cada tres. Deja huecos de dos.
    }
    [open-water] { $step ->
       *[1] En mar abierto, un barco cabe de muchas maneras; junto a un borde o a un disparo al agua, de pocas. Cuantas más maneras, más probable es acertar. Elige una casilla marcada.
        [2] Ahora sin marcas. Dispara en medio de una zona de mar abierto.
        [3] Ahora hay menos espacio. Busca dónde caben mejor los barcos largos.
        [4] Aquí solo unas pocas casillas son buenas. Busca tramos largos y libres, tanto en horizontal como en vertical.
    }
    [count-ships] { $step ->
       *[1] Mira qué barcos quedan. El más pequeño ya se hundió, así que los huecos pequeños están vacíos. Elige una casilla marcada, donde cabe un barco largo.
        [2] Ahora sin marcas. Mira cuánto miden los barcos que quedan y dispara donde quepan.
        [3] Antes de disparar, cuenta las casillas libres del hueco. Cuanto más largo, mejor.
        [4] Ya casi todos los huecos son demasiado pequeños. Busca el que tenga más espacio.
    }
    [hide-well] { $step ->
       *[1] Si dos barcos se tocan, un disparo dirigido a uno descubre también el otro. Las casillas marcadas están demasiado cerca. Elige otra para tu acorazado.
        [2] Ahora sin marcas. Esconde tu acorazado de modo que no toque ningún otro barco.
        [3] Quien sabe buscar prueba primero los números altos. El destructor es el barco más difícil de encontrar, así que escóndelo en los números bajos, junto a un borde y sin tocar otro barco.
        [4] Ahora sin números. Esconde tu destructor junto a un borde o una esquina, sin tocar otro barco.
    }
}
drill-task = { $topic ->
    [follow-a-hit] Hay un barco tocado. ¿Dónde disparas?
    [finish-a-line] Hay impactos en línea. ¿Dónde disparas?
    [skip-cells] Queda un barco. ¿Qué casilla ayuda a encontrarlo antes?
    [open-water] ¿Dónde tienen más espacio los barcos?
    [count-ships] ¿Dónde caben todavía los barcos que quedan?
    [spread-a-volley] A la salva le falta un disparo. ¿Dónde lo pones?
    [take-the-point] Tu rival dispara al mismo tablero que tú, y solo puntúa quien hunde. ¿Dónde disparas?
   *[give-nothing-away] Tu rival dispara al mismo tablero que tú, y solo puntúa quien hunde. ¿Qué disparo no regala nada?
}
hiding-touching = Ahí el barco tocaría a otro, y quien encuentre uno encontrará los dos.
hiding-exposed = Ahí los números son altos, y quien sabe buscar empieza por esos. Los más bajos están en los bordes.
hiding-shown = Desde { $cell }, el barco queda bien escondido: no toca a ningún otro.

## Lessons, drills and second tries

practice-for-you = Para ti
practice-lessons = Lecciones
practice-drills = Ejercicios
practice-focus = Ejercicios de lo que más te cuesta
practice-mistakes = Tus errores
practice-mistakes-about = { $count ->
    [0] Ninguno pendiente
    [one] { $count } error de tus partidas por corregir
   *[other] { $count } errores de tus partidas por corregir
}
practice-lesson-state = { $is_done ->
    [yes] Hecha
   *[no] 2 minutos
}
practice-difficulty = { $difficulty ->
   *[easy] Fácil
    [medium] Medio
    [hard] Difícil
}
practice-drills-state = { $count ->
    [0] { practice-difficulty }
    [one] { practice-difficulty }, { $count } resuelto
   *[other] { practice-difficulty }, { $count } resueltos
}
practice-step = Paso { $number } de { $count }
practice-streak = { $count ->
    [0] { practice-difficulty }
    [one] { practice-difficulty }, { $count } acierto
   *[other] { practice-difficulty }, { $count } aciertos seguidos
}
practice-shot = Disparo { $number }
practice-own-title = { $is_turned ->
    [yes] Tus errores
   *[no] Prueba otra vez
}
practice-try-task = El disparo fue a { $cell }. Busca una casilla mejor.
practice-mistake-task = Esta posición es de una partida tuya, girada o reflejada. Busca un buen disparo.
practice-verdict = { $is_right ->
    [yes] ¡Sí! { $cell } es una buena elección.
   *[no] No, { $cell } no es buena idea.
}
practice-named-hit = { $ship } en { $cell }
practice-named-hits = { $ships } Impactos hasta ahora: { $hits }.
practice-shown = { $cell } es una buena elección.
practice-not-open = { $is_aimed ->
    [yes] { $cell } ya está en la salva, así que elige otra casilla
   *[no] ya se sabe qué hay en { $cell }, así que elige otra casilla
}
practice-no-room = ahí no cabe el barco, así que elige otra casilla
practice-lesson-done = ¡Lección terminada! { $advice }
practice-all-done = Ese era el último.
practice-off-board = esa casilla está fuera del tablero
practice-no-such-exercise = esa lección o ejercicio no existe
practice-unreadable = la lista de lecciones y ejercicios está dañada, o es de una versión más nueva

terminal-practice-command = Para practicarlo: battleship practice { $topic }
terminal-practice-prompt = Un número del 1 al { $last }, o salir:
terminal-practice-no-such-choice = Escribe un número del 1 al { $last }, o salir.
terminal-practice-cell-prompt = { $is_answered ->
    [yes] Enter para seguir, u otra casilla, volver, salir:
   *[no] Una casilla, o ver, seguir, volver, salir:
}
terminal-practice-help = Escribe una casilla. O escribe «ver» para saber la respuesta, «disparos» para leer el tablero en palabras, «seguir» para avanzar o «volver» para terminar.
terminal-practice-question = Tu casilla:
terminal-practice-cursor = Enter elige { $cell }
terminal-practice-answered = Enter para seguir
terminal-practice-unsaved = No se pudo guardar: { $cause }
terminal-practice-no-lesson = { $name } no tiene lección, así que quita --lesson
terminal-practice-no-difficulty = { $name } no tiene ejercicios, así que quita --difficulty
terminal-practice-no-mistakes = no hay errores de tus partidas pendientes; juega una partida o indica un tema

## The review and practice on the page

review-working = Analizando cada disparo…
review-stop = Parar
review-fleet = La flota
review-board = El tablero antes del disparo
review-slider = Disparo
review-back = Disparo anterior
review-next = Disparo siguiente
review-next-mistake = Siguiente error
review-odds = Ver probabilidades
review-chart-label = { $title }, del primer disparo al último
review-try-again = Reintentar
review-practise = Practicar esto
review-details = Todos los disparos y las cifras
review-summary = Volver a los momentos clave
practice-board = La posición
practice-show = Solución
practice-next = Seguir
practice-finish = Terminar
practice-leave = Volver al análisis
practice-difficulty-choice = Dificultad
practice-back = Volver a Aprender
practice-on-to-drills = Ir a los ejercicios
practice-no-mistakes = No hay errores pendientes. Juega una partida y los peores aparecerán aquí.

## The review at the console

terminal-review-unfinished = la partida está sin terminar, y el análisis revelaría sus barcos; continúala con `battleship resume`
terminal-review-progress = Analizando: { $done }. Ctrl-C para detenerlo.
terminal-review-moment-prompt = Enter para el momento { $next }, o probar, cifras, salir, ayuda:
terminal-review-figures-prompt = Enter para las cifras, o probar, salir, ayuda:
terminal-review-prompt = Enter para el disparo { $next } de { $last }, o error, probar, salir, ayuda:
terminal-review-last-prompt = Enter para salir, o volver, probar, rival, ayuda:
terminal-review-commands =
    Enter         avanza: los momentos clave, las cifras y luego cada disparo
    volver        retrocede un paso
    un número     va a ese disparo
    error         va al siguiente error o imprecisión
    prob          dibuja las probabilidades antes de este disparo
    probar        te deja elegir de nuevo, a partir de este error
    resumen       repite cómo fue la partida
    cifras        muestra las cuentas de la partida
    rival         analiza al otro jugador
    sin tableros  quita tableros y gráfico hasta que escribas «con tableros»
    salir         sale del análisis
terminal-review-no-such-shot = Escribe el número de un disparo, hasta el { $last }, o ayuda.
terminal-review-no-later-mistake = Ya no hay más errores ni imprecisiones.
terminal-review-winning = La probabilidad de ganar fue máxima antes del disparo { $best } ({ $high }) y mínima antes del disparo { $worst } ({ $low }).
terminal-review-graph-grade = nota
terminal-review-graph-shot = tiro
terminal-review-graph-key = { $has_curve ->
    [yes] * es la probabilidad de ganar; «x», tocado; «o», agua;
   *[no] «x» es tocado; «o», agua;
}
    «i» es una imprecisión; «m», un error; «B», un error grave.
terminal-review-no-tries = No hay ningún error que reintentar.

## The review on the full screen

terminal-review-title = Análisis · { $game }
terminal-review-not-over = La partida no ha terminado, así que aún no tiene análisis.
terminal-review-working = Analizando cada disparo: { $done }. Esc para detenerlo.
terminal-review-share = Al salir, el texto para compartir queda en la terminal.
terminal-review-shot = { $who ->
    [you] Tu disparo { $number } de { $count }
   *[other] { $name }: disparo { $number } de { $count }
}
terminal-review-result = { $aim }: { $result }. { $verdict }
terminal-review-onward = { $has_moments ->
    [yes] → muestra cada momento en el tablero, y luego las cifras y cada disparo.
   *[no] → muestra las cifras y luego cada disparo.
}
terminal-review-key-step = paso
terminal-review-key-mistake = error
terminal-review-key-try = probar
terminal-review-key-practise = practicar
terminal-review-key-odds = prob.
terminal-review-key-ships = barcos
terminal-review-key-other = rival

## A record that is refused

record-other-kind = esto no es un registro de Batalla naval
record-newer = el registro usa la versión { $version } del formato, y este programa lee hasta la { $newest }; usa un battleship más nuevo
record-several = esto contiene varias partidas; impórtalo para continuarlas
record-damaged = el registro está dañado: { $cause }
record-damaged-fleet = el registro está dañado: en la flota { $number }, { $cause }
record-damaged-move = el registro está dañado: en la jugada { $number }, { $cause }
record-damaged-fleets = el registro está dañado: le sobran o le faltan flotas
record-damaged-you = el registro está dañado: solo una partida terminada entre dos personas dice quién eras tú

## The daily game

daily-unreadable = hace falta una fecha del calendario con año, mes y día, como 2026-12-25
daily-not-yet = la flota del { $day } aún no ha zarpado
daily-late = Este día ya pasó, así que su reto no cuenta para tu racha.
terminal-daily-streak = { $count ->
    [0] La racha cuenta los días seguidos en que hundes la flota del día.
    [one] Racha: { $count } día.
   *[other] Racha: { $count } días.
}
terminal-daily-streak-and-best = { $best ->
    [one] { $streak } Tu mejor racha es de { $best } día.
   *[other] { $streak } Tu mejor racha es de { $best } días.
}
terminal-daily-share = Para compartir:

## Its screen

daily-invitation = { $next ->
    [1] Hoy todo el mundo busca la misma flota. Húndela con el menor número de disparos.
   *[other] Hunde la flota de hoy para llegar a { $next } días seguidos.
}
daily-finish-yesterday = Termina el reto de ayer: todavía cuenta para tu racha.
daily-so-far = { $count ->
    [one] Llevas { $count } disparo. La flota sigue ahí.
   *[other] Llevas { $count } disparos. La flota sigue ahí.
}
daily-won = { $count ->
    [one] ¡Hundiste la flota en { $count } disparo!
   *[other] ¡Hundiste la flota en { $count } disparos!
}
daily-given-up = La flota escapó. Mañana llega otra.
daily-still-counts = Empezaste este reto en su día, así que ganarlo aún cuenta para tu racha.
daily-go-on = Seguir
daily-play-today = Jugar el reto de hoy
daily-figure-streak = Racha
daily-figure-best = Récord
daily-figure-next = Próximo reto

## Its calendar

daily-calendar = Calendario
daily-month-before = Mes anterior
daily-month-after = Mes siguiente
daily-month-won = { $count ->
    [0] Elige un día para jugarlo
    [one] { $count } flota hundida
   *[other] { $count } flotas hundidas
}
daily-mark = { $result ->
   *[won] Hundida en su día
    [won-late] Hundida después
    [begun] Sin terminar
    [given-up] Te rendiste
}
daily-key-note = El número pequeño indica tus disparos. Solo suma a la racha una flota hundida en su día.
daily-day = { $result ->
    [won] { $day }: hundida en su día, en { $count } disparos
    [won-late] { $day }: hundida después, en { $count } disparos
    [begun] { $day }: sin terminar
    [given-up] { $day }: te rendiste
    [to-come] { $day }: aún no disponible
   *[none] { $day }: sin jugar
}

## In a game, and after it

daily-other-day = Reto: { $day }
daily-streak = { $result ->
    [won] { $count ->
        [one] Racha de { $count } día
       *[other] Racha de { $count } días
    }
    [won-late] Fuera de fecha
   *[given-up] Sin racha
}
daily-best = { $count ->
    [one] Récord: { $count } día
   *[other] Récord: { $count } días
}
daily-not-counted = No suma a la racha
daily-result = Tu resultado
daily-share-title = Batalla naval, reto del { $day }
daily-share-shots = { $solved ->
   *[yes] { $count ->
        [one] { $count } disparo
       *[other] { $count } disparos
    }
    [no] { $count ->
        [one] me rendí tras { $count } disparo
       *[other] me rendí tras { $count } disparos
    }
}
daily-share-accuracy = { $accuracy } de precisión
daily-share-hints = con pistas
daily-share-streak = { $count ->
    [one] racha de { $count } día
   *[other] racha de { $count } días
}

## A game's title. Browsers store these keys, so they must stay.

history-against = { $rules } contra { $opponent-mid }
history-between = { $rules }: { $first-mid } contra { $second-mid }
history-daily = { $rules }, reto diario del { $day }
history-opponent = { $name ->
    [random] Aleatorio
    [easy] Fácil
   *[normal] Normal
    [hard] Difícil
    [expert] Experto
    [matched] Adaptable
    [human] dos jugadores
    [program] programa
    [daily] reto diario
}
import-seat-title = Una partida de otro dispositivo

## How a game ended

history-outcome = { $result ->
    [won] victoria
    [lost] derrota
    [drawn] empate
    [decided] ganó { $winner-mid }
   *[unfinished] sin terminar
}
history-points = { $outcome }, { $own } a { $other }
history-won-in = { $count ->
    [one] victoria en { $count } disparo
   *[other] victoria en { $count } disparos
}
history-conceded = { $result ->
    [won] { $how ->
       *[resignation] victoria por rendición
        [forfeit] victoria por descalificación
        [time] victoria por tiempo
        [abandonment] victoria por abandono
    }
    [lost] { $how ->
       *[resignation] derrota por rendición
        [forfeit] derrota por descalificación
        [time] derrota por tiempo
        [abandonment] derrota por abandono
    }
   *[decided] { $how ->
       *[resignation] ganó { $winner-mid } por rendición
        [forfeit] ganó { $winner-mid } por descalificación
        [time] ganó { $winner-mid } por tiempo
        [abandonment] ganó { $winner-mid } por abandono
    }
}
history-with-hints = { $result }, con pistas

## The history

history-title = Historial
history-empty = Aún no hay partidas
history-empty-advice = Aquí se guarda cada partida que terminas, con el análisis de todos los disparos.
history-play = Jugar una partida
history-finished = { $count ->
    [one] { $count } partida terminada
   *[other] { $count } partidas terminadas
}
history-stats-about = Tus victorias, tus mejores partidas y dónde escondes los barcos.
history-others = Otras partidas
history-more = Ver más
history-no-such-game = Esa partida no existe
history-no-such-game-advice = No está en el historial de este navegador.
history-unreadable = Una partida que no se puede abrir
history-unreadable-advice = Está dañada, o es de una versión más nueva. Aun así, puedes guardarla como archivo desde el menú.
history-no-storage = ahora mismo no se puede usar el almacenamiento de este navegador
history-go-on = Continuar
history-delete = Borrar
history-delete-question = { $streak ->
    [yes] ¿Borrar esta partida para siempre? Su día dejará de contar para tu racha.
   *[no] ¿Borrar esta partida para siempre?
}

backup-title = Copia de seguridad
backup-save = Pon tus partidas a salvo
backup-save-about = Tus partidas solo están en este navegador. Un solo archivo las guarda todas, y también tu racha.
backup-download = Descargar todo
backup-load = Trae aquí tus partidas
backup-load-about = Elige un archivo de otro dispositivo. Las partidas que ya hay aquí se conservan.
backup-import = Importar partidas
backup-reading = Leyendo…
backup-see = Ver tus partidas

terminal-history-reading = Leyendo tus partidas…
terminal-history-empty = Aún no hay partidas. Aquí se guarda cada una que juegas.
terminal-history-began = inicio
terminal-history-rules = reglas
terminal-history-opponent = rival
terminal-history-result = resultado
terminal-history-shots = tiros
terminal-history-hints = pistas
terminal-history-damaged = dañada
terminal-history-place = { $number } de { $count }
terminal-history-key-review = analizar
terminal-history-key-resume = seguir
terminal-history-key-why = por qué
terminal-history-cannot-resume = La partida no puede continuar
terminal-history-cannot-review = La partida no se puede analizar
terminal-history-none-finished = no hay ninguna partida terminada que analizar; juega una o indica un registro

## Stats

stats-title = Estadísticas
stats-finished = { $count ->
    [0] Aún no hay partidas. Aquí contará cada una que termines.
    [one] { $count } partida terminada.
   *[other] { $count } partidas terminadas.
}
stats-latest-only = Las últimas { $count } partidas, de { $total }.
stats-results = Resultados
stats-latest = Últimas partidas
stats-trend = { $kind ->
    [house] Tu evolución con reglas caseras
   *[preset] Tu evolución en el modo { $rules }
}
stats-hiding = { $kind ->
    [house] { $count ->
        [one] Dónde escondes los barcos con reglas caseras, en % de { $count } flota
       *[other] Dónde escondes los barcos con reglas caseras, en % de { $count } flotas
    }
   *[preset] { $count ->
        [one] Dónde escondes los barcos en el modo { $rules }, en % de { $count } flota
       *[other] Dónde escondes los barcos en el modo { $rules }, en % de { $count } flotas
    }
}
stats-outcome = { $hinted ->
    [yes] { $outcome }*
   *[no] { $outcome }
}
stats-note-hints = {"*"} con pistas
stats-note-accuracy = La precisión es la parte que no se perdió en errores. La puntuación es la tuya tras esa partida.
stats-note-unreviewed = Si a una partida le falta la precisión, la tendrá cuando se analice.
stats-won = Ganadas
stats-lost = Perdidas
stats-shots = Disparos
stats-hits = Impactos
stats-advice = Para mejorar
stats-no-habit = Por ahora no se ve ninguna costumbre que te salga cara.
stats-reviewing = { $count ->
    [one] Valorando tus disparos: falta { $count } partida…
   *[other] Valorando tus disparos: faltan { $count } partidas…
}
stats-pending = Calculando
stats-not-reviewed = { $count ->
    [one] La precisión deja fuera { $count } partida, hasta que se analice.
   *[other] La precisión deja fuera { $count } partidas, hasta que se analicen.
}
stats-learning = Dejar que Experto estudie dónde me escondo y disparo

stats-column-accuracy = Precisión
stats-column-best = Mejor
stats-column-drawn = Emp.
stats-column-from = Desde
stats-column-games = Partidas
stats-column-hinted = Pistas
stats-column-hit-rate = Aciertos
stats-column-lost = Perd.
stats-column-opponent = Rival
stats-column-played = Total
stats-column-rating = Punt.
stats-column-result = Resultado
stats-column-rules = Reglas
stats-column-shots = Tiros
stats-column-shots-to-win = Tiros al ganar
stats-column-started = Inicio
stats-column-won = Gan.

terminal-stats-none = Aún no hay partidas. Aquí aparecerá cada una que juegues en una terminal.
terminal-stats-counts = { $unfinished ->
    [0] { stats-finished }
   *[other] { $count ->
        [one] { $count } partida terminada y { $unfinished } sin terminar.
       *[other] { $count } partidas terminadas y { $unfinished } sin terminar.
    }
}
terminal-stats-skipped = { $count ->
    [one] Se omitió { $count } registro, dañado o de una versión más nueva:
   *[other] Se omitieron { $count } registros, dañados o de una versión más nueva:
}
terminal-stats-more-skipped = y más: míralos con --json
terminal-stats-learning = { $learning ->
    [yes] Experto aprende de tus partidas. Para desactivarlo: stats --learning off
   *[no] Experto no aprende de tus partidas. Para activarlo: stats --learning on
}

## Stats on the full screen

terminal-stats-empty = Aún no hay partidas terminadas.
terminal-stats-learns = { $learning ->
    [yes] Experto aprende dónde te escondes y disparas.
   *[no] Experto no aprende de tus partidas.
}
terminal-stats-key-learning = { $learning ->
    [yes] que no aprenda
   *[no] que aprenda
}
terminal-stats-not-stored = No se puede guardar el ajuste
terminal-stats-damaged = { $count ->
    [one] Se omitió { $count } registro dañado.
   *[other] Se omitieron { $count } registros dañados.
}
terminal-stats-games = total
terminal-stats-won = gan.
terminal-stats-lost = perd.
terminal-stats-drawn = emp.
terminal-stats-mean = media
terminal-stats-best = mejor
terminal-stats-hiding = { $count ->
    [one] Dónde escondiste { $count } flota
   *[other] Dónde escondiste { $count } flotas
}

## Export and import

export-seats = { $count ->
    [one] El archivo contiene tu puesto en { $count } partida de un servidor. No lo compartas: quien lo tenga puede jugar por ti.
   *[other] El archivo contiene tus puestos en { $count } partidas de un servidor. No lo compartas: quien lo tenga puede jugar por ti.
}
export-left-out = { $count ->
    [one] { $count } partida no se puede leer ahora mismo, y no está en el archivo.
   *[other] { $count } partidas no se pueden leer ahora mismo, y no están en el archivo.
}
import-added = { $count ->
    [one] { $count } partida añadida.
   *[other] { $count } partidas añadidas.
}
import-resumed = { $count ->
    [one] Tienes { $count } partida sin terminar en «Continuar».
   *[other] Tienes { $count } partidas sin terminar en «Continuar».
}
import-known = { $count ->
    [one] { $count } partida ya estaba aquí.
   *[other] { $count } partidas ya estaban aquí.
}
import-practice = Tus lecciones y ejercicios ya están aquí.
import-empty = { $file } no contiene partidas.
import-elsewhere = Continuar una partida en { $server }
import-fault = { $line ->
    [0] { $file }: { $cause }
   *[other] { $file }, línea { $line }: { $cause }
}
import-more-faults = { $count ->
    [one] y { $count } línea más
   *[other] y { $count } líneas más
}
import-file-too-large = un archivo no puede pasar de { $limit } MB
import-record-too-large = una partida no puede pasar de { $limit } KiB
import-other-kind = esto no es un archivo de partidas de Batalla naval
import-damaged = esta partida está dañada y no se puede leer
import-newer = esta partida es de una versión más nueva de Batalla naval
import-seat-unreadable = este puesto está dañado, o es de una versión más nueva

terminal-export-exists = { $file } ya existe y se deja como está; elige otro nombre
terminal-export-done = { $count ->
    [one] Se guardó { $count } partida en { $file }.
   *[other] Se guardaron { $count } partidas en { $file }.
}
terminal-export-left-out = Queda fuera, por estar dañado o ser de una versión más nueva: { $file }
terminal-import-unfinished = { $count ->
    [one] Puedes continuar { $count } partida sin terminar, con battleship resume o desde el Historial.
   *[other] Puedes continuar { $count } partidas sin terminar, con battleship resume o desde el Historial.
}
terminal-import-seat = Puedes continuar una partida de un servidor: battleship join { $link }
terminal-import-latest = { $file } contiene varias partidas, y esta es la última de las terminadas. Para tenerlas todas aquí: battleship import { $file }
terminal-import-none-finished = { $file } no contiene ninguna partida terminada. Para continuar las que tiene: battleship import { $file }

## The data folder

terminal-archive-not-saved-over = { $file } se deja como está, así que guarda la partida con otro nombre
terminal-archive-behind = aún no se pueden guardar sus últimas jugadas ({ $cause })
terminal-archive-in-use = esta partida se está jugando en otra ventana; sal primero de esa
terminal-archive-not-a-file = esto no es un archivo que pueda contener un registro
terminal-archive-changed = otro programa escribió en este archivo
terminal-archive-read-only = el archivo es de solo lectura

## Safari

safari-offer = ¿Ya jugabas en Safari? Tus partidas siguen allí.
safari-offer-link = Traerlas aquí
safari-warning = Safari borra tus partidas si pasas una semana sin entrar. Para evitarlo, pulsa «Descargar todo» en «Copia de seguridad», añade esta página a tu pantalla de inicio o al Dock e importa allí el archivo.
safari-title = Trae tus partidas de Safari
safari-steps = Abre este enlace en Safari y pulsa «Descargar todo». Luego vuelve, pulsa «Importar partidas» y elige ese archivo. Contiene tus partidas, terminadas o no, y tu racha.
safari-link = Enlace para abrir en Safari
safari-paste = { $server ->
    [yes] Para una invitación o unas reglas caseras, copia el enlace en Safari y pégalo aquí.
   *[no] Para unas reglas caseras, copia su enlace en Safari y pégalo aquí.
}
safari-pasted = Un enlace de Safari
safari-open = Abrir
safari-other-link = Ese enlace no es de esta página. Debería empezar por { $origin }.

## Any file

at-line = línea { $line }: { $cause }
terminal-in-file = { $file }: { $cause }
terminal-in-file-at-line = { $file }, línea { $line }: { $cause }
terminal-file-too-large = es demasiado grande para leerlo: el límite es 1 MiB
terminal-file-not-text = esto no es texto, o es UTF-16 sin marca de orden de bytes; guárdalo como texto sin formato o CSV, en UTF-8
terminal-file-is-folder = esto es una carpeta, no un archivo
terminal-file-missing = ese archivo no existe
terminal-file-forbidden = no tienes permiso para leer este archivo
terminal-line-too-long = hay una línea demasiado larga para leerla: el límite es 64 KiB
terminal-standard-input = entrada estándar
terminal-error = {"error: "}

## Presets

terminal-no-such-rules = ningún modo de juego ni archivo se llama «{ $name }»; { $hint }
terminal-no-such-preset = ningún modo de juego se llama «{ $name }»; { $hint }
terminal-nearest-preset = ¿querías decir { $preset }?
terminal-all-presets = los modos son: { $presets }
terminal-presets-play = Juega a uno:  battleship play --rules NOMBRE
terminal-presets-copy = Crea el tuyo: battleship rules NOMBRE > house.toml

## Rules files

rules-file-toml = `{ $text }` no es una regla válida ({ $cause })
rules-file-unreadable = no se pueden leer estas reglas ({ $cause })
rules-file-out-of-range = { $key } vale { $value }; usa un valor de { $least } a { $most }
rules-file-shared-salvo = la opción salvo cuenta tus propios barcos, y en un tablero compartido no tienes ninguno; pon salvo = false o boards = "own"
rules-file-volley-and-salvo = la opción volley fija los disparos de cada turno, pero la opción salvo los cuenta según tus barcos a flote; quita volley o pon salvo = false
rules-file-sinkings-given-away = { $key ->
    [salvo] announce = "none" oculta los hundimientos, pero el tamaño de la salva los delataría; pon announce = "sunk" o salvo = false
    [boards] announce = "none" oculta los hundimientos, pero el marcador de un tablero compartido los delataría; pon announce = "sunk" o boards = "own"
   *[show_wrecks] announce = "none" oculta los hundimientos, pero mostrar los barcos hundidos los delataría; pon announce = "sunk" o show_wrecks = false
}
rules-file-wreck-symbol = los barcos hundidos se dibujan con #, así que ningún barco puede tener ese símbolo
rules-file-crowded = la flota está demasiado apretada: { $proved ->
    [yes] no cabe en un tablero de { $width }x{ $height }
   *[no] no se encontró cómo colocarla en un tablero de { $width }x{ $height }
}; { $touching ->
    [yes] usa un tablero más grande o menos barcos
   *[no] usa un tablero más grande o menos barcos, o pon touching = true
}
rules-file-no-ships = no hay barcos; añade una entrada [[ships]] con name y size
rules-file-too-many-ships = hay más de { $most } barcos; baja algún count
rules-file-size = el barco «{ $ship }», de tamaño { $size }, no cabe en este tablero; usa un tamaño de 1 a { $most }
rules-file-no-size = «{ $ship }» necesita un tamaño (size) de 1 a { $most }, o una forma (shape)
rules-file-count = el count de «{ $ship }» es { $count }; usa 1 o más
rules-file-two-sizes = «{ $ship }» tiene dos tamaños, { $first } y { $second }; cámbiale el nombre a uno
rules-file-name-unprintable = el nombre «{ $name }» contiene un carácter de control; quítalo
rules-file-name-separator = el nombre «{ $name }» contiene `,`, `:` o `=`; quita ese signo
rules-file-name-empty = el nombre «{ $name }» no tiene letras; ponle alguna
rules-file-name-long = el nombre «{ $name }» es demasiado largo; usa como máximo { $most } caracteres
rules-file-bad-symbol = «{ $symbol }» no sirve para dibujar un barco; usa un solo carácter estrecho que no sea ninguno de estos: { $marks }
rules-file-symbol-taken = «{ $symbol }» ya es el símbolo de «{ $ship }»; elige otro
rules-file-two-symbols = «{ $ship }» tiene dos símbolos, «{ $first }» y «{ $second }»; deja solo uno
rules-file-shape-empty = la forma de «{ $name }» no tiene casillas; dibuja cada una con #
rules-file-shape-stray = la forma de «{ $name }» contiene «{ $stray }»; dibuja cada casilla con «#» y cada hueco con «.»
rules-file-shape-in-pieces = la forma de «{ $name }» está en pedazos; une sus casillas por los lados
rules-file-shape-large = la forma de «{ $name }» tiene más de { $most } casillas; hazla más pequeña
rules-file-shape-wide = la forma de «{ $ship }» no cabe en este tablero, se gire como se gire
rules-file-size-and-shape = el tamaño de «{ $ship }» es { $size }, pero su forma tiene { $cells ->
    [one] { $cells } casilla
   *[other] { $cells } casillas
}; quita size
rules-file-too-many-shapes = hay más de { $most } tipos de barco que no son rectos; usa count para los barcos iguales
rules-file-unlike-namesakes = dos barcos llamados «{ $ship }» tienen distinta forma o distintos puntos; cámbiale el nombre a uno
rules-file-points-on-own-boards = los puntos solo cuentan en un tablero compartido; quita points o pon boards = "shared"
rules-file-island-off-board = la isla de { $text } está fuera del tablero: { $range }
rules-file-island-unreadable = la isla «{ $text }» no es una sola casilla; escribe cada casilla por separado ({ $form }), como "{ $example }"
rules-file-too-many-islands = las islas ocupan más de { $most } casillas; quita algunas
rules-file-island-symbol = las islas se dibujan con ^, así que ningún barco puede tener ese símbolo
rules-file-crowded-by-islands = { $proved ->
    [yes] la flota no cabe entre las islas
   *[no] no se encontró cómo colocar la flota entre las islas
}; { $touching ->
    [yes] usa menos islas o barcos, o un tablero más grande
   *[no] usa menos islas o barcos, o pon touching = true
}
rules-file-too-many-weapons = hay más de { $most } armas; usa count para las armas iguales
rules-file-weapon-twice = dos armas se llaman «{ $weapon }»; cámbiale el nombre a una o usa count
rules-file-weapon-like-a-cell = un arma llamada «{ $weapon }» podría confundirse con una casilla; cámbiale el nombre
rules-file-shape-or-runs = «{ $weapon }» necesita una forma (shape) o runs = true, pero no las dos cosas
rules-file-weak-weapon = { $volley ->
    [1] «{ $weapon }» solo cubre una casilla, como cualquier disparo; agranda su forma
   *[other] «{ $weapon }» no cubre más casillas que una salva de { $volley }; agranda su forma
}
rules-file-no-open-edge = «{ $weapon }» sale de un borde, pero las islas cubren todos los bordes
rules-file-charge-alone = charge es la espera para usar un arma, pero no hay ninguna; añade una entrada [[weapons]] o quita charge

## A board that is drawn in a file

drawing-second = aquí empieza un segundo dibujo; deja un solo tablero
drawing-columns-backward = las etiquetas de las columnas van al revés; dibuja la primera columna a la izquierda
drawing-rows-backward = las etiquetas de las filas van al revés; dibuja la primera fila arriba
drawing-row-labels = las etiquetas de las filas deben aumentar de una en una desde arriba
drawing-height = { $found ->
    [one] el dibujo tiene { $found } fila, y el tablero tiene { $height }
   *[other] el dibujo tiene { $found } filas, y el tablero tiene { $height }
}; { $blanks ->
    [yes] etiqueta las filas, o pon «.» en las casillas vacías del tablero
   *[no] dibuja cada fila una vez, con «.» en las casillas vacías
}
drawing-no-island = este dibujo tiene una isla en { $cell }, y en las reglas no hay ninguna ahí
drawing-width = { $found ->
    [one] esta fila del dibujo tiene { $found } casilla, y las del tablero tienen { $width }
   *[other] esta fila del dibujo tiene { $found } casillas, y las del tablero tienen { $width }
}

## Fleet files

fleet-file-form = escribe el nombre de un barco, su casilla inicial y su dirección, como «{ $ship } 0 1 H» o «{ $ship },{ $cell },H»
fleet-file-form-under-header = indica el nombre de un barco, su casilla inicial (números enteros desde 0, o como { $cell }) y su dirección (H o V), en el orden del encabezado de la línea { $line }
fleet-file-not-a-fleet = esto no parece un archivo de flota; { $form }
fleet-file-empty = no contiene ningún barco; { $form }
fleet-file-unreadable = no se entiende «{ $text }»; { $form }, o, si es un título, empiézalo con #
fleet-file-header-in-comment = este comentario pone primero la fila, pero un comentario no es un encabezado; quita el # para que cuente, o quita la línea si va primero la columna
fleet-file-unclear-header = en el encabezado «{ $header }» no se distingue la columna de la fila; titúlalas «x» e «y»
fleet-file-which-numbers = no se sabe qué números de «{ $text }» son la casilla; añade un encabezado, como size,x,y,direction
fleet-file-columns-differ = { $what ->
    [ship] dos columnas indican barcos distintos; deja solo una
    [direction] dos columnas indican direcciones distintas; deja solo una
   *[cell] dos columnas indican casillas distintas (se cuenta desde 0); deja solo una
}
fleet-file-other-alphabet = { $notation ->
    [cyrillic] «{ $letter }» es una letra latina, y las coordenadas son cirílicas
   *[other] «{ $letter }» es una letra cirílica, que solo vale con coordenadas cirílicas (--coords cyrillic)
}
fleet-file-unnamed-ship = barco
fleet-file-foreign-ship = el { $ship-noun } no es de esta flota; los barcos son: { $ships }
fleet-file-no-name-or-size = este barco no tiene nombre ni tamaño; añade uno de los dos
fleet-file-wrong-size = con estas reglas, el { $ship-noun } mide { $size }, no { $given }; corrige su tamaño
fleet-file-no-such-size = { $taken ->
    [yes] la flota no tiene otro barco de tamaño { $given }; sus tamaños son { $sizes }
   *[no] la flota no tiene ningún barco de tamaño { $given }; sus tamaños son { $sizes }
}
fleet-file-cells-and-size = { $cells ->
    [one] el { $ship-noun } ocupa { $cells } casilla, no { $given }; corrige su tamaño
   *[other] el { $ship-noun } ocupa { $cells } casillas, no { $given }; corrige su tamaño
}
fleet-file-no-direction = el { $ship-noun } no tiene dirección; añade H (horizontal) o V (vertical)
fleet-file-bad-direction = { $cyrillic ->
    [yes] «{ $word }» no es una dirección; usa H (derecha), V (abajo), HL (izquierda) o VU (arriba), con letras latinas
   *[no] «{ $word }» no es una dirección; usa H (derecha), V (abajo), HL (izquierda) o VU (arriba)
}
fleet-file-no-turn = falta la orientación del { $ship-noun }; añade uno de estos giros: { $turns }
fleet-file-bad-turn = el { $ship-noun } no es recto, así que «{ $word }» no dice cómo está orientado; usa uno de estos giros: { $turns }
fleet-file-no-ends = el { $ship-noun } no es recto, así que dos extremos no dicen dónde está; indica todas sus casillas, o la primera y uno de estos giros: { $turns }
fleet-file-wrong-shape = { fleet-wrong-shape }, que ocupa { $size } casillas como { $shape }, con cualquier giro; indica cada casilla una vez
fleet-file-no-such-shape = { $taken ->
    [yes] la flota no tiene otro barco con esta forma
   *[no] la flota no tiene ningún barco con esta forma
}
fleet-file-size-fits-two = por su tamaño, podría ser el { $ship-noun } o el { $other-noun }; añade su nombre
fleet-file-on-island = { fleet-on-island }; muévelo
fleet-file-wrong-end = el final del { $ship-noun } no encaja con su inicio, su dirección y su tamaño; corrige uno de esos datos
fleet-file-bent = las casillas del { $ship-noun } no forman una línea recta; indica los dos extremos, o cada casilla una vez
fleet-file-crosswise = { $straight ->
   *[yes] las casillas del { $ship-noun } no siguen su dirección; corrige una de las dos cosas
    [no] las casillas del { $ship-noun } no tienen el giro que dice su línea; corrige una de las dos cosas
}
fleet-file-counting = { $notation ->
    [row-letters] la letra es la fila y las columnas se numeran desde 1, así que { $range }
    [row-col] primero va la fila y se cuenta desde 0, así que { $range }
    [xy] primero va la columna y se cuenta desde 0, así que { $range }
   *[letters] la letra es la columna y las filas se numeran desde 1, así que { $range }
}
fleet-file-runs-off = el { $ship-noun } mide { $size } y, desde { $cell }, se sale del tablero; { $counting }
fleet-file-partly-off = parte del { $ship-noun } queda fuera del tablero si su primera casilla, la de más a la izquierda en su fila de arriba, es { $cell }; { $counting }
fleet-file-starts-off = el { $ship-noun } empieza fuera del tablero; { $counting }
fleet-file-starts-off-at = el { $ship-noun } empieza fuera del tablero, en { $cell }; { $counting }
fleet-file-off-board = el { $ship-noun } está fuera del tablero; { $counting }
fleet-file-off-board-at = el { $ship-noun } está fuera del tablero en { $cell }; { $counting }
fleet-file-overlap = { fleet-overlap }; mueve uno de los dos
fleet-file-touch = { fleet-touch }; mueve uno de los dos
fleet-file-ship-too-many = { $cause }; quita esta línea
fleet-file-cell-twice = la línea { $earlier } también tiene esta casilla; quita una de las dos
fleet-file-at-cell = en { $cell }, { $cause }
fleet-file-two-cuts = los barcos de { $cell } se tocan, y no está claro dónde termina cada uno; dale a cada uno su propio carácter o su propia línea
fleet-file-uncut = { $shapes ->
    [yes] los barcos de { $cell } no tienen las formas de los de esta flota; corrígelos
   *[no] { $touching ->
        [yes] los barcos de { $cell } no se pueden dividir en los de esta flota, que son rectos; corrígelos
       *[no] los barcos de { $cell } se doblan o se tocan, y no se permite ninguna de las dos cosas; corrígelos
    }
}
fleet-file-ships = { $count ->
    [1] { $ship }
   *[other] { $ship } ({ $count })
}
fleet-file-not-listed = { fleet-missing }; añade una línea por barco
fleet-file-not-drawn = { fleet-missing }; dibuja todos los barcos
fleet-file-drawing-differs = este dibujo muestra una flota distinta de la de la lista; deja solo una de las dos
fleet-file-drawing-beside-list = aquí empieza un dibujo, además de una lista de barcos; deja solo una de las dos cosas
fleet-file-key-differs = una leyenda no puede nombrar el { $ship-noun }; dibuja ese barco con { $symbol }
fleet-file-other-json = este JSON no se lee ({ $cause }); el único JSON que se lee es el que imprime `check --json`: { $form }
fleet-file-json-ship = barco { $number }: { $cause }
fleet-file-other-lettering = { $notation ->
    [row-letters] esta flota encaja si sus letras son las filas (--coords row-letters)
    [cyrillic] esta flota encaja con letras cirílicas como columnas (--coords cyrillic)
   *[letters] esta flota encaja con letras latinas como columnas (--coords letters)
}
fleet-file-other-preset = esta flota encaja con `--rules { $preset }`
fleet-file-valid = { $file } es una flota válida para «{ $rules }».
fleet-file-ship-on-cell = { $symbol }  { $ship }: columna { $column }, fila { $row }
fleet-file-ship-across = { $symbol }  { $ship }: columnas de { $column } a { $last }, fila { $row }
fleet-file-ship-turned = { $symbol }  { $ship }: empieza en la columna { $column }, fila { $row }, con el giro { $orientation }
fleet-file-ship-down = { $symbol }  { $ship }: columna { $column }, filas de { $row } a { $last }

## Rosters

terminal-roster-too-long = tiene más de { $most } entradas
terminal-roster-title-twice = dos columnas se llaman { $title }
terminal-roster-unclear = sus columnas no están claras; pon al principio la línea `name,folder,command`
terminal-roster-extra-cells = tiene más celdas que columnas; pon entre comillas la celda que contenga el separador

## Lists of shots

shots-outcome = { $outcome ->
   *[miss] agua
    [hit] tocado
    [sunk] hundido
    [repeat] repetido
}
shots-words = { $first } { $second }
shots-two-meanings = «{ $word }» puede significar { $first } o { $second }. Escribe la palabra entera.
shots-result = { $cell } { $outcome }
shots-wreck = { $start } hasta { $end } { $outcome }
shots-shaped-wreck = { $cells } { $outcome }
shots-form = Un resultado es una casilla y luego agua, tocado o hundido, como { $example }.
shots-unknown-result = «{ $word }» no es un resultado. { shots-form }
shots-no-result = Su resultado debe ser agua, tocado o hundido.
shots-miss-with-ship = Un disparo al agua no lleva nombre de barco. Si es una nota, empiézala con # o ponle encabezado a su columna.
shots-miss-sinks = Un disparo al agua no hunde ningún barco.
shots-bent-wreck = { $shapes ->
    [yes] Las casillas de un barco hundido van unidas por los lados; indícalas sin repetir ninguna, o indica los dos extremos si es recto.
   *[no] Un barco hundido es una línea recta de casillas; indica los dos extremos, o cada casilla una vez.
}
shots-wrong-shape = Esas casillas no tienen la forma del { $ship-noun }; indica una vez cada casilla del barco hundido.
shots-no-such-shape = La flota no tiene ningún barco con esa forma; indica una vez cada casilla del barco hundido.
shots-strike-alone = Pon en su propia línea cada casilla que alcanzó el arma.
shots-strike-misses = El número de disparos al agua no encaja con esta arma y los disparos anteriores; da la partida entera, o cada casilla en su propia línea.
shots-strike-hits = Esta arma no pudo causar esos impactos desde ahí.
shots-no-such-weapon = Estas reglas no tienen ningún arma para «{ $text }»; añade --rules.
shots-several-cells = Solo un barco hundido lleva varias casillas; pon cada disparo en una línea.
shots-size-without-sinking = Solo «hundido» lleva un tamaño. Si es una columna de números, ponle encabezado.
shots-wrong-size = El { $ship-noun } mide { $size }, no { $given }.
shots-no-such-size = La flota no tiene ningún barco de tamaño { $given }.
shots-tick-one = Marca tocado o agua, solo uno de los dos.
shots-tick-differs = La marca no coincide con el resultado; corrige uno de los dos o, si es una columna de totales, titúlala notes.
shots-two-cells = Dos columnas indican casillas distintas (se cuenta desde 0); deja solo una.
shots-column-differs = «{ $text }» no coincide con «{ $result }»; corrige uno de los dos.
shots-unclear-header = Este encabezado no distingue la columna de la fila; titúlalas column y row.
shots-x-either = Con estas reglas va primero la fila, así que x podría ser la fila o la columna; titúlalas row y column.
shots-header-in-comment = Este comentario pone las filas y las columnas al revés que las reglas; quita el # para que cuente o, si no, quita la línea.
shots-number-or-comment = Esto podría ser un resultado numerado o un comentario; quita el # o pon un espacio detrás.
shots-too-many = Una lista puede tener hasta { $most } resultados.
shots-json = Esto es JSON, que no se lee; pon un resultado por línea, o dibuja el tablero.
shots-other-rules = Esta partida tiene otras reglas; añade --rules { $preset }.
shots-another-game = Aquí empieza otra partida; deja los disparos de una sola.
shots-extra-player = { $most ->
    [1] «{ $name }» es un segundo jugador, en otro tablero; deja los disparos de uno solo.
   *[2] «{ $name }» es un tercer jugador; deja los disparos de una sola partida.
}
shots-extra-player-in-column = { $most ->
    [1] «{ $name }», en la columna «{ $column }», es un segundo jugador, en otro tablero; deja los disparos de uno solo.
   *[2] «{ $name }», en la columna «{ $column }», es un tercer jugador; deja los disparos de una sola partida.
}
# These are the English words that were found in the file.
shots-me-and-you = Disparan tanto «me» como «you», en dos tableros; deja los disparos de un solo jugador.
shots-which-player = Indica qué jugador hizo este disparo.
shots-place-titled = la columna «{ $title }»
shots-place-untitled = la columna { $position }
shots-place-number = el número del disparo
shots-place-prefix = el número que va antes del disparo
shots-time-goes-back = Aquí { $place } retrocede; ordena los disparos del primero al último.
shots-turn-goes-back = Aquí { $place } retrocede; deja los disparos de una sola partida, del primero al último.
shots-game-changes = Aquí empieza otra partida, porque cambia { $place }; deja los disparos de una sola.
shots-column-changes = Puede que aquí empiece otra partida u otro jugador, porque cambia { $place }; deja los disparos de un solo tablero, o titula esa columna notes.
shots-marks = usa «.» para una casilla sin disparar, «o» para agua, «x» para tocado y «#» para hundido
shots-key-differs = Esta leyenda le da otro significado a «{ $mark }»; { shots-marks }.
shots-unknown-mark = En este dibujo, «{ $mark }» en { $cell } no es una marca conocida; { shots-marks }.
shots-two-open-marks = Las casillas sin disparar están dibujadas de dos maneras, así que una podría ser agua; dibuja el agua con «o».
shots-more-beside-board = En esta fila hay algo más junto al tablero; deja un solo tablero, y pon debajo los resultados, si los hay.
shots-unreadable-labels = Estas etiquetas no se entienden; ponle a cada columna la suya, en orden, y ninguna más.
shots-labels-differ = { $other ->
    [none] Las etiquetas no encajan con las coordenadas, en las que { $range }; corrígelas o quítalas.
   *[other] Las etiquetas no encajan con las coordenadas, en las que { $range }; añade --coords { $other }.
}

## The advisor

chart-off-board = esa casilla está fuera del tablero
chart-already-hit = esa casilla ya estaba tocada
chart-known-water = ya se sabe que esa casilla es agua
chart-island = esa casilla es una isla
chart-none-afloat = no queda a flote ningún barco así
chart-stray-clue = ese barco no fue tocado y hundido ahí
advice-contradiction = «{ $result }» es imposible: { $cause }.
advice-marked-otherwise = «{ $result }» es imposible después de «{ $earlier }». Para corregirlo, escribe cambiar { $result }.
advice-on-island = «{ $result }» es imposible: { $cell } es una isla.
advice-repeated = «{ $result }» ya estaba anotado.
advice-unmarked = { $cell } aún no tiene marca.
advice-never-told = Con estas reglas solo se dice tocado o agua, nunca hundido ni el nombre del barco.
advice-no-layout = «{ $result }» es imposible: ninguna colocación de la flota encaja con eso y con los resultados anteriores.
advice-no-wreck = { $shapes ->
    [yes] { advice-no-layout } Indica primero los otros impactos del barco, o todas las casillas que ocupaba.
   *[no] { advice-no-layout } Indica primero los otros impactos del barco, o sus dos extremos.
}
advice-no-layout-of-marks = Ninguna colocación de la flota encaja con estas marcas.
advice-stray-hit = Ninguna colocación de la flota encaja con estas marcas; revisa { $cell }.
advice-stray-wreck = { advice-stray-hit } Marca todas las casillas del barco que se hundió ahí.
advice-two-sentences = { $first } { $second }
advice-best-shot = El mejor disparo es { $cell }, con un { $chance }.
advice-best-volley = La mejor salva es { $cells }.
advice-best-strike = La mejor jugada es lanzar { $strike }.
advice-best-aims = Lo mejor para las armas: { $strikes }.
advice-all-sunk = Toda la flota está hundida.
advice-beats-likeliest = Le saca { $margin } de ventaja a la casilla más probable, { $cell }, que tiene un { $chance }.
advice-exact = { $count ->
    [1] Las probabilidades son exactas: solo encaja una colocación.
   *[other] Las probabilidades son exactas. Colocaciones que encajan: { $layouts }.
}
advice-sampled = { $points ->
    [1] Las probabilidades son estimadas, porque contar todas las colocaciones llevaría demasiado tiempo. Cada una puede desviarse cerca de un punto.
   *[other] Las probabilidades son estimadas, porque contar todas las colocaciones llevaría demasiado tiempo. Cada una puede desviarse unos { $points } puntos.
}
advice-rough = Las probabilidades son solo orientativas, porque encontrar siquiera una colocación llevaría demasiado tiempo.
advice-no-order = No se tiene en cuenta el orden de las marcas.
advice-some-order = No se tiene en cuenta el orden de algunas marcas.
advice-unmarked-wreck = Algún barco se hundió sin una marca que lo diga, y lo mismo puede pasar con cualquier otro.
advice-hits-float = Se supone que un barco sigue a flote si no está marcado como hundido.

## The advisor in a terminal

terminal-advisor-welcome = Asistente ({ $rules }). Escribe cada resultado, o «ayuda» para ver los comandos.
terminal-advisor-question = { $unordered ->
    [yes] Marca, en cualquier orden (como { $example }):
   *[no] Resultado (como { $example }):
}
terminal-advisor-line = { $line }
terminal-advisor-undone = Deshecho: { $line }.
terminal-advisor-nothing-to-undo = No hay nada que deshacer.
terminal-advisor-no-results = Aún no hay resultados.
terminal-advisor-other-player = Ese disparo es de otro jugador, así que se pasa por alto.
terminal-advisor-any-order = Marca el tablero tal como está. Al terminar, escribe «en orden».
terminal-advisor-in-order = Desde ahora, cada resultado es el del último disparo.
terminal-advisor-expert = Contra una persona, que suele esconderse junto a los bordes, Experto dispararía a { $cells }.
terminal-advisor-help =
    Escribe una casilla, luego agua, tocado o hundido, y el barco si lo sabes.
    { $cells }
    Tras hundido puedes dar el tamaño; antes, los extremos o las casillas.
      sin orden       anota un tablero tal cual, hasta que escribas «en orden»
      cambiar         antes de un resultado, sustituye la marca de esa casilla
      borrar CASILLA  quita la marca de una casilla
      deshacer        deshace la última línea
      salva N         aconseja salvas de N disparos a partir de ahora
      experto         dice adónde dispararía Experto contra una persona
      disparos        lista los resultados, como los lee advise de un archivo
      barcos          dice qué barcos siguen a flote
      salir           sale del asistente
terminal-advisor-title = Asistente
terminal-advisor-title-with-rules = Asistente · { $rules }
terminal-advisor-about = ¿Juegas en papel o en el teléfono? Dile al asistente el resultado de cada disparo y te mostrará la probabilidad de barco en cada casilla.
terminal-advisor-starting = Calculando probabilidades…
terminal-advisor-working = Calculando…
terminal-advisor-exact = Prob. exactas
terminal-advisor-sampled = Prob. estimadas
terminal-advisor-no-odds = Aún sin calcular
terminal-advisor-ships = Barcos
terminal-advisor-shots = { $count ->
    [one] { $count } disparo
   *[other] { $count } disparos
}
terminal-advisor-placeholder = agua, tocado o hundido; o con casilla: { $example }
terminal-advisor-ask-result = ¿Qué pasó en { $cell }?
terminal-advisor-ask-mark = ¿Qué marca hay en { $cell }?
terminal-advisor-ask-change = Cambiar { $cell } a:
terminal-advisor-ask-ship = ¿Qué barco había en { $cell }?
terminal-advisor-not-told = No me lo dijeron
terminal-advisor-ask-leave = ¿Salir y olvidar estos disparos? (s/N)
terminal-advisor-key-cell = casilla
terminal-advisor-key-ship = barco
terminal-advisor-key-record = anotar
terminal-advisor-key-cancel = cancelar

## Rules and levels on offer

# Adjectives agree with modo. Sea Battle is an app's name.
preset-title = { $name ->
    [arsenal] Arsenal
    [classic] Clásico
    [duel] Duelo
    [german] Alemán
    [hasbro] Hasbro
    [islands] Islas
    [milton-bradley] Milton Bradley
    [russian] Ruso
    [salvo] Salva
    [sea-battle-8] Sea Battle 8×8
    [sea-battle-9] Sea Battle 9×9
    [sea-battle-10] Sea Battle 10×10
    [shared] Compartido
    [shared-bounty] Botín compartido
    [shared-pairs] Pares compartidos
   *[house] Reglas caseras
}
preset-summary = { $name ->
   *[classic] El de toda la vida: cinco barcos y un disparo por turno.
    [arsenal] El clásico, con una bomba, dos misiles y un torpedo.
    [duel] Cuatro barcos por flota y, si aciertas, vuelves a disparar.
    [german] Diez barcos de dos a cinco casillas que nunca se tocan.
    [hasbro] Edición actual: en cada impacto se dice qué barco es.
    [islands] Islas para esconderse, y barcos con forma de T y de L.
    [milton-bradley] Edición antigua: filas con letra; se dice qué barco tocas.
    [russian] Diez barcos que nunca se tocan y, si aciertas, repites.
    [salvo] Una salva por turno: un disparo por cada barco tuyo a flote.
    [sea-battle-8] Partida rápida en 8x8, con siete barcos que nunca se tocan.
    [sea-battle-9] Un 9x9 apretado, con ocho barcos largos que nunca se tocan.
    [sea-battle-10] El 10x10 de las apps Sea Battle, con los hundidos a la vista.
    [shared] Un tablero oculto para los dos; cada hundido da un punto.
    [shared-bounty] Un tablero oculto; cada hundido vale tanto como mide.
    [shared-pairs] Un tablero oculto, por puntos: cinco barcos de dos casillas.
}
level-title = { $name ->
    [random] Aleatorio
    [easy] Fácil
   *[normal] Normal
    [hard] Difícil
    [expert] Experto
    [matched] Adaptable
}
level-summary = { $name ->
    [random] Dispara a cualquier parte, acierte o no.
    [easy] Dispara al azar y, si acierta, prueba al lado.
   *[normal] Busca con un patrón y sigue las líneas, como alguien atento.
    [hard] Calcula la probabilidad de cada casilla.
    [expert] Planea, se esconde bien y aprende tus costumbres.
    [matched] Juega tan bien como tú, y mejora contigo.
}

## House rules, a sentence at a time

rules-and-then = { $first } { $then }
rules-own-boards = { $touching ->
   *[yes] { $ships ->
        [one] { $ships } barco por flota en { $width }x{ $height }.
       *[other] { $ships } barcos por flota en { $width }x{ $height }.
    }
    [no] { $ships ->
        [one] { $ships } barco por flota en { $width }x{ $height }, sin tocarse.
       *[other] { $ships } barcos por flota en { $width }x{ $height }, sin tocarse.
    }
}
rules-shared-board = { $touching ->
   *[yes] { $ships ->
        [one] Un tablero oculto de { $width }x{ $height }, por puntos, con { $ships } barco.
       *[other] Un tablero oculto de { $width }x{ $height }, por puntos, con { $ships } barcos.
    }
    [no] { $ships ->
        [one] Un tablero oculto de { $width }x{ $height }, por puntos, con { $ships } barco, sin tocarse.
       *[other] Un tablero oculto de { $width }x{ $height }, por puntos, con { $ships } barcos, sin tocarse.
    }
}
rules-salvo = { $again ->
    [yes] Un disparo por cada barco tuyo a flote y, si aciertas, repites turno.
   *[no] Un disparo por cada barco tuyo a flote.
}
rules-volley = { $again ->
    [yes] { $shots ->
        [one] { $shots } disparo por turno y, si aciertas, repites turno.
       *[other] { $shots } disparos por turno y, si aciertas, repites turno.
    }
   *[no] { $shots ->
        [one] { $shots } disparo por turno.
       *[other] { $shots } disparos por turno.
    }
}
rules-shapes = Algunos barcos no son rectos.
rules-islands = Hay islas.
rules-points = Unos barcos dan más puntos que otros.
rules-weapons = { $turns ->
    [0] Armas: { $weapons }.
    [one] Armas, cada una tras { $turns } turno normal: { $weapons }.
   *[other] Armas, cada una tras { $turns } turnos normales: { $weapons }.
}
rules-hits-named = En cada impacto se dice qué barco es.
rules-sinkings-untold = No se avisa cuando un barco se hunde.
rules-wrecks-shown = Los barcos hundidos se muestran.
rules-repeat-lost = Un disparo repetido se pierde.

## How a game stands, in a list of games

standing-called-off = Cancelada
standing-rematch-called-off = Revancha cancelada
standing-place = Coloca tu flota
standing-ready = Lista para empezar
standing-waiting-for-friend = Esperando a un amigo
standing-waiting = Esperando a { $name-mid }
standing-your-turn = Tu turno
standing-their-turn = Turno de { $name-mid }
standing-offered-to-you = { $name-start } propone la revancha
standing-offered-by-you = Propusiste la revancha
standing-declined = { $name-start } rechazó la revancha
standing-won = Ganaste
standing-lost = Ganó { $name-mid }
standing-drawn = Empate

## A request that is refused

request-unknown = esa petición no existe
request-no-such-rules = esas reglas no existen
rules-json-unreadable = no se pueden leer las reglas: { $cause }
request-volley-too-large = una salva tiene como máximo { $most } disparos
request-three-players = una partida solo tiene dos jugadores
request-needs-server = solo un servidor puede responder a eso
request-too-slow = el servidor no puede leer ese mensaje: llegó demasiado despacio
request-too-many-games = el servidor no puede leer ese mensaje: nombra más de { $most } partidas
request-no-such-round = esa partida no está entre estas revanchas
room-unreadable = la partida está dañada, o es de una versión más nueva
request-failed = algo salió mal, y no se cambió nada
socket-hello-twice = ya habías saludado
socket-only-watching = solo estás mirando

## The server's own refusals

server-foreign-origin = esta página no es la del servidor; si la sirve un proxy, usa --behind-proxy
server-no-web-socket = no se pudo abrir la conexión en tiempo real de la partida; el proxy debe dejar pasar WebSockets
server-no-such-game = este servidor no tiene esa partida; puede que el enlace esté incompleto o que la partida se haya borrado
server-too-fast = estás enviando demasiadas peticiones a la vez; espera un momento
server-client-connections = { $count ->
    [one] tu red tiene { $count } conexión abierta, que es el límite; cierra algunas pestañas
   *[other] tu red tiene { $count } conexiones abiertas, que es el límite; cierra algunas pestañas
}
server-all-connections = { $count ->
    [one] el servidor tiene { $count } conexión abierta, que es su límite; inténtalo más tarde
   *[other] el servidor tiene { $count } conexiones abiertas, que es su límite; inténtalo más tarde
}
server-client-games = { $count ->
    [one] tu red empezó { $count } partida en una hora, que es el límite; inténtalo más tarde
   *[other] tu red empezó { $count } partidas en una hora, que es el límite; inténtalo más tarde
}
server-full = el servidor está lleno, así que no puede empezar otra partida hasta que quien lo administra libere espacio
server-busy = el motor está ocupado; inténtalo de nuevo en un momento
server-store-failed = el servidor no puede usar su almacenamiento, así que no se cambió nada; inténtalo de nuevo
server-store-unsure = el disco del servidor está fallando, así que puede que eso no se haya guardado; inténtalo de nuevo
server-game-damaged = esta partida está dañada en el servidor y no puede continuar; la causa está en el log del servidor
terminal-other-version = la versión de battleship del servidor y esta no son compatibles; actualiza la más antigua
server-failed = el servidor falló; la causa está en su log

## Between the page and its server

fetch-no-server = esa partida no está en este navegador
fetch-unreachable = no se puede conectar con el servidor; inténtalo de nuevo
fetch-proxy-password = el proxy del servidor pide una contraseña; recarga para escribirla
fetch-proxy-unanswered = el servidor no responde detrás de su proxy; inténtalo de nuevo
fetch-proxy-refused = el proxy del servidor lo rechazó, con el código { $status }
socket-reconnecting = Reconectando… Tu partida está a salvo.
socket-reconnecting-after = Reconectando… { $cause }
socket-blocked = El servidor responde, pero no se puede abrir la conexión en tiempo real de la partida. Los proxies y las redes del camino deben dejar pasar WebSockets.
socket-still-sending = { $what ->
    [phrase] tu último mensaje aún está en camino
   *[move] tu última jugada aún está en camino
}
socket-sent-later = { $what ->
    [phrase] tu mensaje se enviará cuando vuelva la conexión
   *[move] tu jugada se enviará cuando vuelva la conexión
}

## Between the page and its worker

worker-loading = Preparando el juego…
worker-part-unfetched = no se pudo descargar una parte del juego; revisa la conexión e inténtalo de nuevo
worker-unfetched = no se pudo descargar el motor del juego; revisa la conexión e inténtalo de nuevo
worker-unfit = este navegador no puede ejecutar el motor del juego, que necesita WebAssembly en Chrome 111, Firefox 114, Safari 16.4 o posteriores
worker-crashed = el motor del juego falló, y no se cambió nada
worker-stopped = el cálculo se detuvo
worker-no-such-game = esa partida no está en este navegador; sigue en el navegador donde empezó
worker-withheld = esta partida está a salvo en tu navegador, pero el servidor dejó de enviar el motor con el que se juega

## The full screen's frame

terminal-too-small = Muy pequeña: { $width }x{ $height }
terminal-size-needed = El juego necesita { $width }x{ $height }.
terminal-enlarge = No se pierde nada. Agranda la ventana, o pulsa Ctrl-C para salir.

## What a key does, on the bottom line

terminal-key-name-enter = enter
terminal-key-name-space = espacio
terminal-key-aim = apuntar
terminal-key-back = volver
terminal-key-cells = casillas
terminal-key-change = cambiar
terminal-key-choose = elegir
terminal-key-help = ayuda
terminal-key-keep = guardar
terminal-key-open = abrir
terminal-key-quit = salir
terminal-key-rules = reglas
terminal-key-scroll = mover
terminal-key-start = empezar

## The full screen's prompt

terminal-lines-waiting = { $count ->
    [one] { $count } línea en espera
   *[other] { $count } líneas en espera
}
terminal-lines-held = { terminal-lines-waiting }: reescribe esta; Enter la salta y Esc las descarta todas.
terminal-f1-lists-keys = F1 muestra teclas y signos.
terminal-boards-stay = Aquí los tableros siempre se dibujan; battleship --no-boards los quita.

## Boards and lists on the full screen

terminal-more-board = más
terminal-more-classes = +{ $count } más
terminal-presets = Reglas
terminal-preset-board = tablero { $width }x{ $height }
terminal-preset-cells = casillas como { $example }

terminal-legend-miss = agua
terminal-legend-hit = tocado
terminal-legend-last = último tiro, subrayado
terminal-legend-open = sin disparar
terminal-legend-wreck = barco hundido
terminal-legend-water = agua junto a un hundido
terminal-legend-island = isla
terminal-legend-ship = un barco, con su letra
terminal-legend-fits = el barco cabe aquí
terminal-legend-clashes = el barco no cabe
terminal-legend-crossed = se cruza con este
terminal-legend-aimed = apuntada
terminal-legend-odds = probabilidad, en %
terminal-legend-impossible = no puede haber barco
terminal-legend-certain = seguro que hay barco
terminal-legend-cursor = el cursor
terminal-legend-best = el mejor disparo
terminal-legend-shared-open = compartido: sin tiro
terminal-legend-shared-miss = compartido: agua
terminal-legend-shared-hit = compartido: tocado

## The help screen

terminal-keys-title = Ayuda
terminal-keys-everywhere = En todas partes
terminal-keys-type = escribir comandos, como ayuda
terminal-keys-move = moverse; o con el ratón
terminal-keys-escape = borrar la línea, o volver
terminal-keys-quit = salir; cada jugada ya se guardó
terminal-keys-placing = Al colocar barcos
terminal-keys-put = poner el barco
terminal-keys-turn = girarlo; o clic derecho
terminal-keys-mirror = voltear un barco que no es recto
terminal-keys-take = elegir otro barco, o levantar uno
terminal-keys-random = colocar el resto al azar
terminal-keys-undo-step = deshacer el último paso
terminal-keys-firing = Al disparar
terminal-keys-fire = disparar, marcar o acelerar
terminal-keys-weapon = elegir un arma; espacio la gira
terminal-keys-undo-cell = quitar una casilla de la salva
terminal-keys-hints = ver o quitar pistas (se anotan)
terminal-keys-resign = escríbelo para rendirte
terminal-keys-control = ^C es Ctrl y C.
terminal-keys-legend = En el tablero

## Settings

terminal-settings-learning = Experto aprende
terminal-settings-learns = { $learning ->
    [yes] Sí: Experto estudia dónde te escondes y disparas
   *[no] No: Experto ignora tus partidas anteriores
}
terminal-settings-not-kept = No se puede guardar el ajuste
terminal-coords-title = Coordenadas
terminal-coords-heading = Cómo se muestran y se escriben las casillas
terminal-coords-usual = habituales
terminal-coords-no-files = No afecta a las partidas guardadas ni a los archivos de flota.
terminal-coords-not-kept = La elección sirve por ahora, pero no se puede guardar

## The system

terminal-no-randomness = el sistema no dio números aleatorios

## The terminal itself

terminal-signals-unwatched = no se pueden vigilar las señales
terminal-close-window = Pulsa Enter para cerrar esta ventana.
terminal-no-full-screen = la terminal no puede mostrar la pantalla completa; prueba con --plain
terminal-engine-failed = el motor falló

## A link that `join` cannot use

terminal-link-unreadable = indica el enlace de una partida, o la dirección de un servidor, como https://games.example.org
terminal-link-password-unescaped = en una contraseña, escribe / como %2F, ? como %3F y # como %23
terminal-link-holds-rules = ese enlace contiene reglas caseras; guárdalas en un archivo y pásaselo a --rules
terminal-link-kept-in-browser = esa partida se guarda en el navegador donde empezó
terminal-link-for-watching = ese enlace es para mirar, así que ábrelo en un navegador

## Proxies and TLS

terminal-proxy-failed = el proxy { $proxy } no logró conectar ({ $cause }); si pide una contraseña, pon USUARIO:CONTRASEÑA@ antes de su nombre, y para no usarlo, define NO_PROXY={ $host }
terminal-proxy-unknown-kind = solo se pueden usar proxies http, https y socks5
terminal-tls-no-roots = no se pueden leer los certificados de confianza: { $cause }
terminal-tls-failed = { $kind ->
    [untrusted] no se logró una conexión segura ({ $cause }); si el certificado es autofirmado, pídeselo (o el de su autoridad) a quien administra el servidor, e indica ese archivo en SSL_CERT_FILE
    [authority] no se logró una conexión segura ({ $cause }); si el certificado es autofirmado, quien administra el servidor debe crearlo con `-addext basicConstraints=CA:FALSE`, y tú debes indicar una copia en SSL_CERT_FILE
    [plain] no se logró una conexión segura ({ $cause }); parece que usa HTTP sin cifrar, así que, si confías en la red, empieza la dirección con http://
   *[other] no se logró una conexión segura ({ $cause })
}

## Around every screen

page-name = Batalla naval
page-title = { $title } · { page-name }
page-site = Sitio
page-loading = Cargando…
page-stalled = Si no aparece nada más, una parte de la página se bloqueó o se perdió por el camino. Recarga para intentarlo de nuevo.
page-too-old = Este navegador es demasiado antiguo para el juego, que necesita Chrome 111, Firefox 114, Safari 16.4 o posteriores.
page-cancel = Cancelar
page-try-again = Reintentar
page-start-new-game = Empezar otra partida
page-cannot-open = Esto no se puede abrir
page-outdated = El juego se actualizó
page-outdated-advice = Recarga para seguir. Tu partida está a salvo.
page-reload = Recargar
page-unknown-error = algo salió mal; inténtalo de nuevo o recarga la página
page-share = Compartir
page-copy = { $what ->
   *[link] Copiar enlace
    [result] Copiar resultado
}
page-copied = { $what ->
   *[link] Enlace copiado.
    [result] Resultado copiado.
}
page-copy-by-hand = { $what ->
   *[link] Copia el enlace seleccionado.
    [result] Copia el resultado seleccionado.
}

## A board, as a screen reader tells it

page-board-row = Fila
page-cell-mark = { $mark ->
   *[miss] agua
    [hit] tocado
    [wreck] hundido
    [water] agua confirmada
    [island] isla
}
page-cell-best = mejor disparo
page-cell-aimed = apuntada
page-cell-picked = elegida
page-cell-marked = marcada
page-cell-last = último disparo
page-ship-long = { $ship }, tamaño { $size }
page-ship-bent = { $ship }, { $size } casillas con esta forma: { $rows }
page-shape-row = fila { $row }: { $columns }
page-ship-worth = { $ship }, vale { $count } { page-score-points }
page-ships-afloat = { $ship }: { $left } de { $count } a flote

## The four places

page-play = Jugar
page-daily = Reto
page-learn = Aprender
page-advisor = Asistente
page-history = Historial
page-not-kept = El almacenamiento de este navegador está bloqueado o lleno, así que lo que hagas aquí se perderá al cerrar la página.
page-not-found = Esa página no existe
page-not-found-advice = Revisa el enlace que te dieron.

## On several screens

page-rules = Reglas
page-house-rules = Reglas caseras
page-your-name = Tu nombre
page-clear = Borrar
page-undo = Deshacer
page-close = Cerrar
page-done = Listo
page-back = Volver

## Settings

page-settings = Ajustes
page-settings-language = Idioma
page-settings-language-auto = Automático
page-settings-language-unfetched = no se pudo descargar ese idioma; revisa la conexión e inténtalo de nuevo
page-settings-sound = Sonido
page-settings-vibration = Vibración
page-settings-theme = Tema
page-settings-theme-name = { $theme ->
   *[auto] Automático
    [light] Claro
    [dark] Oscuro
}
page-coords = Coordenadas
page-coords-usual = Habituales
page-coords-usual-summary = Las casillas se nombran según las reglas de cada partida

## How to play

page-how-to-play = Cómo se juega
page-how-to-play-rules = Cómo se juega: { $rules }
page-how-hide = Esconde tu flota
page-how-hide-words = { $count ->
    [one] Pon tu barco en tu mar, en horizontal o en vertical. Tu rival también esconde uno.
   *[other] Pon tus { $count } barcos en tu mar, en horizontal o en vertical. Tu rival esconde los mismos barcos.
}
page-how-hidden = Hay una flota escondida
page-how-hidden-words = { $count ->
    [one] En el mar se esconde un barco, en horizontal o en vertical.
   *[other] En el mar se esconden { $count } barcos, en horizontal o en vertical.
}
page-how-bent = Algunos barcos no son rectos, y pueden mirar hacia cualquier lado.
page-how-mirrored = También se pueden voltear, como en un espejo.
page-how-islands = Ojo con las islas
page-how-islands-words = En las islas no hay barcos, así que nunca se les dispara. ¡Pero puede haber uno escondido justo al lado!
page-how-weapons = Usa tus armas
page-how-weapons-words = Un arma gasta todo el turno. Elige una, apunta y pulsa «¡Fuego!».
page-how-charge = { $turns ->
    [one] Antes de cada una tienes que jugar un turno normal.
   *[other] Antes de cada una tienes que jugar { $turns } turnos normales.
}
page-how-weapon = { $weapon } × { $count }
page-how-blast = Dispara a { $count } casillas a la vez.
page-how-torpedo = Avanza desde un borde hasta dar con un barco.
page-how-torpedo-islands = Si llega a una isla, se detiene.
page-how-apart = Los barcos nunca se tocan, ni siquiera por las esquinas.
page-how-fire = Dispara por turnos
page-how-fire-alone = Dispara
page-how-shots = { $count ->
    [1] Elige una casilla y dispara.
   *[other] En cada turno, elige { $count } casillas y dispara a todas a la vez.
}
page-how-salvo = En cada turno, elige una casilla por cada barco que te quede y dispara a todas a la vez.
page-how-results = Si salpica, es agua; si hay fuego, es tocado.
page-how-named = Sabrás qué barco tocaste.
page-how-again = ¡Si aciertas, vuelves a disparar!
page-how-repeat = Si disparas a una casilla repetida, pierdes ese disparo.
page-how-sink = Hunde un barco
page-how-sink-words = Acierta en todas las casillas de un barco y se irá a pique.
page-how-told = Sabrás qué barco se hundió.
page-how-shown = Verás dónde estaba.
page-how-untold = ¡Pero nadie te avisa cuando pasa!
page-how-water = Las casillas de alrededor tienen que ser agua, así que se marcan solas.
page-how-win = Gana
page-how-win-words = Gana quien hunda primero toda la flota rival.
page-how-win-points = Tu rival dispara al mismo mar que tú. Quien hunde un barco se lleva un punto, y gana quien tenga más.
page-how-win-bounty = Tu rival dispara al mismo mar que tú. Quien hunde un barco se lleva sus puntos, y gana quien tenga más.
page-how-win-alone = Hunde toda la flota con el menor número de disparos. Nadie te dispara.
page-keys-board = Con el teclado, las flechas te mueven por el tablero y Enter elige una casilla.
page-keys-placing = R gira un barco, S mezcla y U deshace.
page-keys-flip = F voltea un barco.
page-keys-weapons = W elige un arma, R la gira y Esc la guarda.
page-keys-fire = F dispara.
page-keys-battle = La tecla O da una pista, y la M activa o quita el sonido.

## The first screen

page-home-motto = Encuentra la flota antes que ella a ti.
page-home-opponent = Rival
page-home-opponent-timed = { $time } por turno
page-home-game = Modo
page-home-who = ¿Contra quién juegas?
page-home-computer = La máquina
page-home-person = Una persona
page-home-which = ¿Qué modo?
page-home-more-games = Más modos
page-home-friend = Un amigo
page-home-friend-summary = Envía un enlace para jugar en dos dispositivos.
page-home-partner = Dos jugadores
page-home-partner-summary = Por turnos, en este dispositivo.
page-home-second-player = Segundo jugador
page-home-clock = Tiempo por turno
page-home-no-clock = Sin reloj
page-home-other-rules = Otras reglas caseras
page-home-make-rules = Crear reglas caseras
page-home-change-rules = Cambiar o compartir las reglas caseras
page-home-bad-rules = No se pueden usar las reglas caseras.
page-home-bad-link = Su enlace está dañado. Comprueba que se copió entero.
page-home-waiting = ({ $count }) Tu turno

## The list of games. Browsers store the keys from page-game-daily on, so those must stay.

page-games-continue = Continuar
page-games-finished = Terminadas
page-games-yours = Tus partidas
page-games-all = { $count ->
    [one] Tus partidas: { $count } en total
   *[other] Tus partidas: { $count } en total
}
page-games-none = No hay partidas pendientes.
page-games-progress = { $count ->
    [one] { $count } disparo · { $when }
   *[other] { $count } disparos · { $when }
}
page-games-remove = Quitar
page-games-remove-one = Quitar { $title }
page-games-remove-question = { $kept ->
   *[here] ¿Quitar «{ $title }» para siempre?
    [server] ¿Quitar «{ $title }» de tus partidas?
}
page-games-keep = Conservar
page-games-unsent = Tu jugada aún no se ha enviado. Abre la partida para enviarla.
page-game-daily = Reto diario del { $day }
page-game-against = { $rules } contra { $name-mid }
page-game-against-level = { $rules } contra { $level }
page-game-against-friend = { $rules } contra un amigo
page-game-between = { $rules }: { $first-mid } contra { $second-mid }
page-games-locked = Bloqueada desde otro dispositivo
page-games-deleted = Esta partida se borró

## The terms of a game with a friend

page-terms-no-clock = Sin límite de tiempo
page-terms-turn = { $time } por turno
page-terms-placing = { $placing } para colocar tus barcos
page-terms-both = { $placing } para colocar, { $time } por turno

## A link to a game

page-join-title = Unirse a una partida
page-join-challenge = ¡{ $name } te desafía!
page-join-motto = ¿Te animas a una batalla naval?
page-join = Unirse y jugar
page-join-slow = Aún no hay respuesta. Seguimos intentándolo…
page-join-called-off = Pide otro enlace a quien te invitó, o empieza tu propia partida.
page-join-full = Esta partida está llena
page-join-full-advice = Ya tiene dos jugadores, pero puedes empezar tu propia partida.
page-join-elsewhere = ¿Eres una de esas dos personas? Abre la partida donde jugabas antes y elige «{ page-other-device }» en su menú.
page-seat-game = Tu partida
page-seat-game-against = Tu partida contra { $name-mid }
page-seat-advice = { $standing }. Puedes jugar aquí, y también donde jugabas antes.
page-seat-take = Seguir como { $name }
page-seat-link-broken = este enlace no funciona; comprueba que se copió entero
page-seat-link-others = este enlace es de { $name }, y en este navegador esa partida la juega { $own }; ábrelo en otro
page-seat-link-withdrawn = este enlace se desactivó; para conseguir uno nuevo, elige «{ page-other-device }» donde juegas ahora
page-game-stopped = Esta partida no puede continuar por ahora
page-game-closed = Esta partida no se puede abrir
page-no-connection = Sin conexión
page-no-connection-advice = La partida se abrirá sola en cuanto vuelva la conexión.
page-called-off = Partida cancelada

## Before the first shot

page-invite = Invita a un amigo
page-invite-advice = Envía el enlace o muestra el código.
page-invite-then-play = Tu flota está lista. Ahora envía el enlace.
page-invite-place = Colocar mis barcos mientras espero
page-invite-again = Invitar
page-invite-link = Enlace de invitación
page-invite-code = Código QR del enlace de invitación
page-invite-local-only = Este enlace solo se abre en este equipo. Para otros dispositivos, inicia el servidor con { $flag }.
page-friend-placing = { $name } coloca sus barcos
page-friend-ready = { $name } ya colocó su flota
page-friend-ready-but-away = { $name } ya colocó su flota, pero no está
page-waiting-for = Esperando a { $name-mid }
page-waiting-for-friend = Aún no hay nadie
page-waiting-advice = Tus barcos están escondidos. La batalla empieza cuando las dos flotas estén listas.
page-starting = Empezando…
page-leave = Salir
page-leave-question = ¿Salir y cancelar esta partida?
page-place-fleet = Coloca tu flota
page-place-fleet-named = Flota de { $name-mid }
page-placing-dealt = Arrastra un barco para moverlo. Tócalo para girarlo.
page-placing-pick = { $orientation ->
   *[H] Toca donde empieza el { $ship-noun }. Irá en horizontal.
    [V] Toca donde empieza el { $ship-noun }. Irá hacia abajo.
}
page-placing-move = { $orientation ->
   *[H] El { $ship-noun } va en horizontal. Arrástralo o toca el agua para moverlo.
    [V] El { $ship-noun } va en vertical. Arrástralo o toca el agua para moverlo.
}
page-placing-pick-bent = Toca donde va el { $ship-noun }. Antes puedes girarlo.
page-placing-move-bent = Arrastra el { $ship-noun } o toca el agua para moverlo.
page-placing-placed = { $ship } en { $cell }.
page-placing-lies-on = { $ship } en { $cells }.
page-placing-undone = Deshecho.
page-placing-no-room = No hay espacio para girar el { $ship-noun }. Mueve antes otro barco.
page-placing-move-one = { $cause }. Mueve alguno.
page-placing-turn = Girar
page-placing-flip = Voltear
page-placing-shuffle = Mezclar
page-placing-fill = Completar
page-placing-last = Flota anterior
page-placing-ready = Empezar
page-placing-start-rest = Colocar el resto y empezar
page-placing-dock = Barcos
page-placing-ship-placed = { $ship }, en el tablero

## Two at one device

page-hand-over = Pásale el dispositivo a { $name }
page-hand-over-to-place = ¡Sin mirar! Ahora { $name } esconde su flota.
page-hand-over-to-fire = ¡Sin mirar! La próxima pantalla muestra los barcos de { $name }.
page-hand-over-ready = Soy { $name }
page-pass-to = Pasar a { $name }
page-pass-first = Tu turno terminó. Pásale el dispositivo a { $name }.
page-turn-over = Fin del turno
page-resign-question-for = { $name }, ¿quieres rendirte?

## A battle

page-home = Inicio
page-menu = Menú
page-your-turn = Tu turno
page-their-turn = Turno rival
page-turn-of = Turno de { $name-mid }
page-is-away = { $name } no está
page-daily-game = Reto diario
page-you = Tú
page-score-shots = Disparos
page-score-left = Por hundir
page-score-points = { $count ->
    [one] punto
   *[other] puntos
}
page-your-fleet = Tu flota
page-hidden-fleet = La flota escondida
page-their-sea = Mar rival
page-your-sea = Tu mar
page-sea-of = Mar de { $name-mid }
page-pick-cells = { $count ->
    [1] Elige a qué casilla disparar.
   *[other] Elige { $count } casillas y pulsa «¡Fuego!».
}
page-fires-first = { $name-start } dispara primero.
page-news-yours = { $result ->
   *[miss] { $what ->
        [many] Diste { $count } veces en el agua
       *[other] Diste en el agua
    }
    [hit] { $what ->
        [many] ¡Acertaste { $count } veces!
        [some] ¡Tocaste un barco!
       *[the] ¡Tocaste el { $ship-noun }!
    }
    [sunk] { $what ->
        [many] ¡Hundiste { $count } barcos!
        [some] ¡Hundiste un barco!
       *[the] ¡Hundiste el { $ship-noun }!
    }
    [repeat] Perdiste un disparo
}
page-news-theirs = { $result ->
   *[miss] { $what ->
        [many] { $name-start } dio { $count } veces en el agua
       *[other] { $name-start } dio en el agua
    }
    [hit] { $what ->
        [many] { $name-start } acertó { $count } veces
        [some] { $name-start } tocó un barco
        [your] { $name-start } tocó tu { $ship-noun }
       *[the] { $name-start } tocó el { $ship-noun }
    }
    [sunk] { $what ->
        [many] { $name-start } hundió { $count } barcos
        [some] { $name-start } hundió un barco
        [your] { $name-start } hundió tu { $ship-noun }
       *[the] { $name-start } hundió el { $ship-noun }
    }
    [repeat] { $name-start } perdió un disparo
}
page-not-your-turn = Aún no es tu turno.
page-aimed = Llevas { $count } de { $due }.
page-fire = ¡Fuego!
page-aim-more = Elige { $count } más
page-hint = Pista
page-hint-try = Prueba en { $cells }.
page-hint-odds = Ver probabilidades
page-hint-why = ¿Por qué?
page-resign = Rendirse
page-resign-question = ¿Quieres rendirte?
page-claim = Reclamar la victoria
page-you-may-claim = { $name } lleva mucho tiempo sin jugar, así que puedes reclamar la victoria.
page-they-may-claim = Llevas mucho tiempo sin jugar, así que { $name } puede reclamar la victoria.
page-you-may-claim-in = Si no juega, podrás reclamar la victoria dentro de { $time }.
page-log = Disparos hechos
page-log-shots = Disparos, del último al primero
page-log-empty = Aún no hay ningún disparo.

## Weapons in a battle

page-weapons = Armas
page-weapons-wait = { $turns ->
    [0] Armas listas
    [one] Listas en { $turns } turno
   *[other] Listas en { $turns } turnos
}
page-weapons-ready = Listas
page-weapons-spent = No quedan armas
page-weapon-left = { $count ->
    [one] { $weapon }, queda { $count }
   *[other] { $weapon }, quedan { $count }
}
page-weapon-aim = { $kind ->
   *[blast] Elige dónde lanzar { $weapon-el }.
    [torpedo] Elige una línea para { $weapon-el }.
}
page-weapon-aimed = ¿Lanzar { $strike }?
page-weapon-covers = Puede alcanzar { $cells }.
page-weapon-put-away = Guardar el arma
page-weapon-none = No hay ningún arma elegida.

## Its ending

page-verdict = { $result ->
    [win] ¡Victoria!
    [loss] Derrota
   *[draw] Empate
}
page-wins = ¡Gana { $name-mid }!
page-story-sank = { $who ->
    [you] Hundiste todos los barcos en { page-story-shots }.
   *[other] { $name-start } hundió todos los barcos en { page-story-shots }.
}
page-story-shots = { $count ->
    [one] { $count } disparo
   *[other] { $count } disparos
}
page-story-par = Experto necesita { $shots } en promedio.
page-story-afloat = { $count ->
    [one] Solo uno de tus barcos sigue a flote.
   *[other] { $count } de tus barcos siguen a flote.
}
page-story-to-go = { $count ->
    [one] Solo te faltó un impacto.
   *[other] Te faltaron { $count } impactos.
}
page-story-points = El marcador queda { $high } a { $low }.
page-story-conceded = { $who ->
    [you] { $how ->
       *[resigned] Te rendiste.
        [out-of-time] Se te acabó el tiempo.
        [abandoned] Estuviste ausente demasiado tiempo.
    }
   *[other] { $how ->
       *[resigned] { $name-start } se rindió.
        [out-of-time] A { $name-mid } se le acabó el tiempo.
        [abandoned] { $name-start } estuvo ausente demasiado tiempo.
        [forfeit] { $name-start } no respetó las reglas.
    }
}
page-new-game = Otra partida
page-review = Análisis
page-download-record = Guardar como archivo
page-not-filed = Esta partida aún no está en tu historial: { $cause }
page-fair-play = Juego limpio
page-sealed = Ningún barco escondido se puede mover en secreto. Al final, esta página comprueba que ninguno se movió.
page-seal-intact = Comprobado: ningún barco se movió.
page-seal-broken = Esta partida no fue limpia: los barcos que se muestran no son los que se escondieron al principio.
page-seal-hash = El SHA-256 con sal de la flota escondida, tal como lo recibió este navegador al principio:
page-seal-command = Para calcularlo por tu cuenta:

## With a distant friend

page-say = Decir algo
page-time-left = Tiempo restante
page-time-unknown = –:––
page-seconds-left = { $count ->
    [one] Queda { $count } segundo.
   *[other] Quedan { $count } segundos.
}
page-let-watch = Dejar que otros miren
page-watch-link = Enlace para mirar
page-watch-link-advice = Quien tenga este enlace puede seguir la partida. Verá todos los disparos, pero ningún barco escondido.
page-other-device = Jugar en otro dispositivo
page-own-link = Tu enlace personal
page-own-link-advice = Abre allí este enlace o escanea el código. No lo compartas: quien lo tenga ve tus barcos y dispara por ti.
page-link-code = Código QR del enlace
page-lock-out-question = ¿Perdiste un dispositivo, o enviaste el enlace a quien no debías?
page-lock-out = Bloquear otros dispositivos
page-locked-others-out = Ahora solo puedes jugar desde este dispositivo. El enlace anterior ya no funciona.
page-lock-out-unsaved = este navegador no puede guardar la partida, así que también quedaría bloqueado; no se cambió nada
page-notify-me = Avisarme en mi turno
page-notify-refused = este navegador no deja que la página te avise; puedes cambiarlo en los ajustes del sitio

## A rematch

page-rematch = Revancha
page-rematch-offered = Revancha propuesta
page-accept = Aceptar
page-decline = No, gracias
page-withdraw = Retirar la propuesta
page-friend-here = { $name } sigue aquí
page-wants-rematch = ¡{ $name } quiere la revancha!
page-rematch-waiting = Esperando la respuesta de { $name }
page-rematch-waiting-away = { $name } verá tu propuesta más tarde
page-rematch-declined = { $name } rechazó la revancha
page-rematch-you-declined = Rechazaste la revancha
page-game-before = La partida anterior

## An onlooker

page-watching = Mirando a { $names }
page-you-are-watching = Estás mirando. Los barcos siguen escondidos hasta el final.
page-waiting-for-player = Esperando a un jugador
page-placing-ships = Colocando barcos
page-game-over = Fin de la partida
page-friends-waters = Mar de un amigo

## Learn

page-learn-rules = ¿Es tu primera batalla?
page-learn-rules-about = Las reglas, en cuatro dibujos.
page-learn-last = Tu última partida
page-learn-review = Analizarla
page-learn-more = Más ayuda
page-learn-earlier = Analizar una partida anterior
page-learn-no-games = Juega una partida y analízala
page-learn-no-games-about = Al terminar, verás qué disparos fueron buenos y cuáles podrían ser mejores.
page-learn-advisor-about = ¿Juegas en papel? Mira dónde es más probable que estén los barcos.

## The advisor

page-advisor-about = ¿Juegas en papel? Dispara al aro amarillo y di qué pasó. O elige antes otra casilla.
page-advisor-odds = Probabilidad de barco, en %
page-advisor-pick = Elige qué casilla marcar o cambiar
page-advisor-result-at = ¿Qué pasó en { $cell }?
page-advisor-change = Cambiar { $cell }
page-advisor-result = { $result ->
   *[miss] Agua
    [hit] Tocado
    [sunk] Hundido
}
page-advisor-which-ship = { $result ->
   *[sunk] ¿Qué barco se hundió en { $cell }?
    [hit] ¿Qué barco fue tocado en { $cell }?
}
page-advisor-not-named = No me lo dijeron
page-advisor-counting = Contando…
page-advisor-rest = { $count ->
    [one] Falta marcar { $count } disparo de esta salva.
   *[other] Falta marcar { $count } disparos de esta salva.
}
page-advisor-aims = Ver dónde apuntar con
page-advisor-strike = Lanza { $strike } y marca cada casilla que alcance.
page-advisor-no-odds = Aún no hay probabilidades.
page-advisor-unreadable = No se pueden leer los resultados guardados. Pulsa «Reiniciar».
page-advisor-type = O escribe un resultado
page-advisor-volley = Disparos por salva
page-advisor-any-order = Copiar un tablero tal como está, en cualquier orden
page-advisor-restart = Reiniciar
page-advisor-restart-question = ¿Olvidar todos los disparos?
page-advisor-shots = Disparos hechos
page-advisor-sending = Enviando…

## House rules

page-house-bad-link = El enlace de esas reglas caseras está dañado, así que se parte del modo Clásico.
page-house-start-from = Partir de
page-house-choose = Elige…
page-house-open-file = Abrir archivo de reglas
page-house-file-too-large = un archivo de reglas no puede pasar de { $most } KiB
page-house-no-rules-file = { $file } no es un archivo de reglas, que tiene líneas como width = 8
page-house-file-garbled = algunas letras de { $file } no se pueden leer; guárdalo como UTF-8 y ábrelo de nuevo
page-house-less = Menos
page-house-more = Más
page-house-sea = El mar
page-house-columns = Columnas
page-house-rows = Filas
page-house-boards = Tableros
page-house-boards-own = Uno por jugador
page-house-boards-shared = Uno compartido
page-house-touching = Los barcos pueden tocarse
page-house-coords = Una casilla se llama
page-house-islands = Islas
page-house-islands-paint = Toca una casilla para poner o quitar una isla.
page-house-islands-outside = { $count ->
    [one] Una isla queda fuera de este mar. Volverá si el mar crece.
   *[other] { $count } islas quedan fuera de este mar. Volverán si el mar crece.
}
page-house-fleet = La flota
page-house-ship-name = Nombre del barco
page-house-size = Tamaño
page-house-count = Cantidad
page-house-points = Puntos
page-house-drawn = Dibujar su forma
page-house-shape-of = La forma de { $name }
page-house-remove-ship = Quitar este barco
page-house-add-ship = Añadir barco
page-house-weapon-name = Nombre del arma
page-house-runs = Avanza como un torpedo
page-house-remove-weapon = Quitar esta arma
page-house-add-weapon = Añadir arma
page-house-charge = Turnos de espera por arma
page-house-turn = El turno
page-house-shots = Disparos por turno
page-house-repeat = Un disparo repetido se pierde
page-house-salvo = Un disparo por cada barco a flote
page-house-again = Si aciertas, repites turno
page-house-told = Qué se avisa
page-house-announce = Se dice qué barco es
page-house-announce-sunk = Al hundirse
page-house-announce-hit = En cada impacto
page-house-announce-none = Nunca
page-house-wrecks = Se muestran los hundidos
page-house-share = Compartir estas reglas
page-house-link = Enlace a estas reglas
page-house-play = Jugar con estas reglas
page-house-replace-question = ¿Reemplazar las reglas caseras que tenías?
page-house-replace-advice = Elijas lo que elijas, podrás jugar con las reglas nuevas.
page-house-keep-old = Conservar las mías
page-house-replace = Reemplazarlas

page-house-out-of-range = { $key ->
   *[width] El mar puede tener de { $least } a { $most } columnas.
    [height] El mar puede tener de { $least } a { $most } filas.
    [volley] Un turno puede tener de { $least } a { $most } disparos.
    [points] Un barco puede valer de { $least } a { $most } puntos.
    [count] Puedes tener de { $least } a { $most } de cada arma.
    [charge] La espera para un arma puede ser de { $least } a { $most } turnos.
}
page-house-no-size = «{ $ship }» necesita un tamaño de 1 a { $most }.
page-house-no-shape = «{ $name }» aún no tiene forma. Toca algunas casillas para dibujarla.
page-house-crowded-by-islands = No caben todos estos barcos entre las islas. Quita una isla o un barco.
page-house-shared-salvo = En un tablero compartido no tienes barcos propios, así que no puedes tener un disparo por cada uno.
page-house-must-name = { $key ->
    [salvo] Con un disparo por cada barco a flote, hay que decir qué barco se hunde.
    [boards] En un tablero compartido hay que decir qué barco se hunde.
   *[show_wrecks] Si se muestran los hundidos, hay que decir qué barco se hunde.
}
page-house-crowded = No caben todos estos barcos. Agranda el mar o quita un barco.
page-house-no-ships = La flota necesita un barco. Añade uno.
