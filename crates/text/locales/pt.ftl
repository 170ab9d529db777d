### Brazilian Portuguese. The translation is model-made. It says "você", and shows nobody's gender.
###
### Battleship: Batalha Naval. Miss, hit, sunk: água, acertou, afundou. As nouns: tiro na água, acerto.
### Ships: Porta-aviões, Encouraçado, Cruzador, Submarino, Destróier, Barco-patrulha. Fleet: frota.
### Cell: casa. Board: tabuleiro. Shot: tiro. Game: partida. Rematch: revanche. Review: análise.
### Inaccuracy, mistake, blunder: imprecisão, erro, erro grave (chess slang has "capivarada").
### Sources: "Batalha Naval: jogo para imprimir e regras" (almanaquedospais.com.br), "Batalha Naval:
### regras e estratégias vencedoras" (zereigames.com.br), both titled here from their addresses;
### generatedpaper.com/pt/games/battle_ship; Screenshots.md of JoaoNerii/BatalhaNaval on GitHub;
### and the pt-BR site.xml of Lishogi, a fork of Lichess, for the grades, análise and revanche.
### From the model's own knowledge:
### Volley: rajada ("salva" also means "saved"). Wreck: navio afundado, destroços. Afloat: à tona.
### Turn: turno, but "sua vez". Move: jogada. Odds: chances. Shared board: tabuleiro único.
### Expert: Mestre. Matched: Sob medida. Advisor: assistente. Rating: força. Accuracy: precisão.
### Daily game: desafio do dia. Streak: sequência. Drill: exercício. Record: registro. Seat: lugar.

## The language

language-name = Português (Brasil)
language-tag = pt-BR

## Names. A translation may add forms, such as `.den`, and use them as `$ship-den`.

# `.masc` follows o, do, seu or um. A house name is quoted there, as a ship's proper name, which
# is masculine whatever the word.
ship = { $id ->
    [Carrier] Porta-aviões
    [Battleship] Encouraçado
    [Cruiser] Cruzador
    [Submarine] Submarino
    [Destroyer] Destróier
    [Patrol-Boat] Barco-patrulha
    [Small-Battleship] Encouraçado Pequeno
    [Medium-Battleship] Encouraçado Médio
    [Large-Battleship] Encouraçado Grande
   *[other] { $name }
}
    .masc = { $id ->
        [Carrier] Porta-aviões
        [Battleship] Encouraçado
        [Cruiser] Cruzador
        [Submarine] Submarino
        [Destroyer] Destróier
        [Patrol-Boat] Barco-patrulha
        [Small-Battleship] Encouraçado Pequeno
        [Medium-Battleship] Encouraçado Médio
        [Large-Battleship] Encouraçado Grande
       *[other] “{ $name }”
    }
weapon = { $id ->
    [Bomb] Bomba
    [Missile] Míssil
    [Torpedo] Torpedo
   *[other] { $name }
}
    .art = { $id ->
        [Bomb] a Bomba
        [Missile] o Míssil
        [Torpedo] o Torpedo
       *[other] a arma “{ $name }”
    }
# `.start` opens a sentence, `.art` stands inside one, and `.de` holds its own preposition.
player = { $id ->
    [Computer] Computador
    [Player] Jogador
    [Player-1] Jogador 1
    [Player-2] Jogador 2
   *[other] { $name }
}
    .start = { $id ->
        [Computer] O Computador
        [Player] O Jogador
        [Player-1] O Jogador 1
        [Player-2] O Jogador 2
       *[other] { $name }
    }
    .art = { $id ->
        [Computer] o Computador
        [Player] o Jogador
        [Player-1] o Jogador 1
        [Player-2] o Jogador 2
       *[other] { $name }
    }
    .de = { $id ->
        [Computer] do Computador
        [Player] do Jogador
        [Player-1] do Jogador 1
        [Player-2] do Jogador 2
       *[other] de { $name }
    }
rules-name = { preset-title }
terminal-opponent-name = { history-opponent }

## What is typed. Each is one line of spellings, in any case, and the first is the one shown.
## English is always understood. A word may not mean two things under one heading.

## Typed at any prompt, each as a whole line

typed-help = ajuda
typed-quit = sair
typed-resign = desistir, desisto
typed-board = tabuleiro, tabuleiros
typed-boards-on = com tabuleiro, com tabuleiros
typed-boards-off = sem tabuleiro, sem tabuleiros
typed-ships = navios
typed-shots = tiros
typed-hint = dica, dicas
typed-undo = desfazer
typed-random = sortear, aleatório, aleatorio, aleatória, aleatoria, ao acaso, embaralhar, misturar

## Typed in a game

typed-yes = sim, s
typed-no = não, nao, n
typed-last = anterior, última, ultima
typed-review = analisar, análise, analise
typed-rematch = revanche, de novo
typed-accept = aceitar, aceito
typed-decline = recusar, recuso
typed-withdraw = retirar
typed-claim = vencer, reivindicar
typed-links = links, link
typed-lockout = bloquear
typed-say = dizer, falar
typed-move = mover
typed-place = posicionar, colocar

## Typed in a review or a lesson

typed-next = seguir, continuar, próximo, proximo, próxima, proxima, p
typed-back = voltar, v
typed-summary = resumo, r
typed-figures = números, numeros
typed-other = outro, o
typed-mistake = erro, e
typed-try = tentar, t
typed-odds = chances
typed-show = mostrar

## Typed to the advisor

typed-any-order = sem ordem, qualquer ordem, em qualquer ordem
typed-in-order = em ordem, na ordem
typed-change = trocar, mudar
typed-clear = limpar, apagar
typed-expert = mestre
typed-volley = rajada, salva

## Typed after a cell, as its result: single words. Every language's are understood in any
## other, but for single letters. A letter that means one result here and another in English
## is refused.

# No result has "a": all three start with it, and it is a word in "E6 a E8".
typed-miss = água, agua, errou, errei
typed-hit = acertou, acerto, acertei, atingido, atingiu, fogo, f
typed-sunk = afundou, afundado, afundada, afundei

## Typed after a cell, as a direction: single words. H and V are the same in every language.

typed-across = horizontal, horizontalmente, deitado
typed-vertical = vertical, verticalmente
typed-right = direita
typed-left = esquerda
typed-down = baixo, abaixo
typed-up = cima, acima

## Typed between other words, and passed over

typed-around-a-ship = o, a, um, uma, no, na, do, da, de, e, em, é, com, meu, minha, seu, sua, navio, casas, tamanho, tiro
typed-around-a-weapon = disparar, dispare, atirar, atire, lançar, lancar, usar, use, o, a, um, uma, arma, em, na, no, de, da, do, para, pra, posição, posicao
typed-to = até, ate, a
typed-from = de, da, do

## Typed names, in each form that a player may use. Spaces and hyphens do not count.

typed-Carrier = Porta-aviões, Porta-avioes, Porta-avião, Porta-aviao
typed-Battleship = Encouraçado, Encouracado, Couraçado, Couracado
typed-Cruiser = Cruzador
typed-Submarine = Submarino
typed-Destroyer = Destróier, Destroier, Contratorpedeiro
typed-Patrol-Boat = Barco-patrulha, Barco de patrulha, Navio-patrulha, Patrulha
typed-Small-Battleship = Encouraçado Pequeno, Encouracado Pequeno, Pequeno
typed-Medium-Battleship = Encouraçado Médio, Encouracado Medio, Encouraçado Medio, Encouracado Médio, Médio, Medio
typed-Large-Battleship = Encouraçado Grande, Encouracado Grande, Grande
typed-Bomb = Bomba
typed-Missile = Míssil, Missil
typed-Torpedo = Torpedo

## Lists and figures

full-stop = .
figure-group-mark = .
figure-decimal-mark = ,
date = { $day }/{ $month }/{ $year }
list-separator = {", "}
list-and = { $most } e { $last }
percent = { $figure }%
duration = { $unit ->
    [day] { $count ->
        [one] { $count } dia
       *[other] { $count } dias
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
        [0] { $count } segundos
        [one] { $count } segundo
       *[other] { $count } segundos
    }
}
other-error = { $cause }

## Cells

cell-range = as colunas vão de { $left } a { $right } e as linhas, de { $top } a { $bottom }
cell-form = { $notation ->
   *[letters] a letra da coluna e o número da linha
    [xy] x y: a coluna, depois a linha
    [row-col] x y: a linha, depois a coluna
    [row-letters] a letra da linha e o número da coluna
    [cyrillic] a letra cirílica da coluna e o número da linha
}
cell-missing = Faltou a casa. Digite { $form }, como { $example }.
cell-unreadable = “{ $text }” não é uma casa. Digite { $form }, como { $example }.
cell-off-board = { $text } fica fora do tabuleiro: { $range }. Digite uma casa como { $example }.
cell-latin-letter = “{ $letter }” é uma letra latina, e as coordenadas são cirílicas. Digite { $form }, como { $example }.
cell-cyrillic-letter = “{ $letter }” é uma letra cirílica, que só vale em coordenadas cirílicas (--coords cyrillic). Digite { $form }, como { $example }.

## A move that is refused

move-game-over = a partida acabou
move-out-of-turn = é a vez do outro jogador
move-wrong-count = { $due ->
    [one] este turno é de { $due } tiro, não de { $given }
   *[other] este turno é de { $due } tiros, não de { $given }
}
move-off-board = essa casa fica fora do tabuleiro: { $range }
move-already-fired = { $cell } já levou um tiro
move-known-water = já se sabe que { $cell } é água, pois fica ao lado de um navio afundado
move-twice-in-volley = { $cell } aparece duas vezes na rajada
move-island = { $cell } é uma ilha, então não há navio ali
move-no-such-weapon = não existe arma chamada “{ $name }”
move-used-up = você não tem mais { $weapon }
move-charging = { $turns ->
    [one] { $weapon-art } ainda está carregando: jogue mais { $turns } turno comum antes
   *[other] { $weapon-art } ainda está carregando: jogue mais { $turns } turnos comuns antes
}
move-not-from-an-edge = { $weapon-art } precisa sair de uma borda e seguir para dentro do tabuleiro
move-nothing-in-reach = ali, { $weapon-art } não alcançaria nenhuma casa nova

## A ship or a fleet that is refused

fleet-misspelt-ship = não existe navio chamado “{ $name }”; você quis dizer { $nearest }?
fleet-unknown-ship = não existe navio chamado “{ $name }”; os navios são: { $ships }
fleet-too-many = { $count ->
    [one] a frota só tem { $count } { $ship-masc }, que já está posicionado
   *[other] a frota só tem { $count } navios do tipo { $ship }, que já estão posicionados
}
fleet-off-board = o { $ship-masc } sairia do tabuleiro: ele tem tamanho { $size }, e { $range }
fleet-partly-off-board = parte do { $ship-masc } ficaria fora do tabuleiro: { $range }
fleet-on-island = o { $ship-masc } ficaria em cima da ilha em { $cell }
fleet-wrong-shape = essas casas não têm o formato do { $ship-masc }
fleet-overlap = o { $ship-masc } cruza com o { $other-masc } em { $cell }
fleet-touch = o { $ship-masc } encosta no { $other-masc } em { $cell }, e os navios não podem se encostar, nem pelos cantos
fleet-missing = ainda falta na frota: { $ships }
fleet-dead-end = os navios já posicionados não deixam espaço para os outros

## Refusals

refusal-unreadable = o servidor não consegue ler essa mensagem: { $cause }
refusal-too-large = uma mensagem pode ter no máximo { $kibibytes } KiB
refusal-other-version = esta página e o servidor são de versões diferentes; recarregue a página
refusal-wrong-token = você não joga nesta partida
refusal-withdrawn-token = esta partida foi bloqueada em outro aparelho; para jogar aqui, pegue um novo link nele
refusal-seat-taken = esta partida já tem dois jogadores
refusal-stale = a partida já avançou desde que isso foi enviado
refusal-unfinished = isso só vale depois que a partida termina
refusal-called-off = esta partida foi cancelada
refusal-not-begun = a partida ainda não começou
refusal-begun = a partida já começou, então não pode ser cancelada
refusal-bad-token = um token novo tem 64 dígitos hexadecimais e não pode ter sido usado antes
refusal-clock = só uma partida a distância com um amigo tem relógio
refusal-claim = você só pode pedir a vitória quando o outro jogador fica muito tempo sem jogar
refusal-rematch-agreed = a revanche já foi combinada
refusal-daily-rematch = o desafio do dia não tem revanche
refusal-hint-between-friends = não há dicas em partidas a distância com um amigo
refusal-hint-out-of-turn = só há dicas na sua vez
refusal-shared-fleet = ninguém posiciona navios no tabuleiro único
refusal-placed = sua frota já está posicionada
refusal-resume-finished = essa partida já acabou
refusal-resume-program = a partida de um bot só continua no terminal

## Events. $who is "you" or "other", and $name is that player's.

event-opened = Batalha Naval, modo { $rules }.
event-opened-with-friend = { $present ->
   *[yes] Você joga contra { $name-art }.
    [no] Você joga contra { $name-art }, que está ausente.
}
event-joined = { $name-start } entrou.
event-away = { $name-start } está ausente.
event-back = { $name-start } está aqui.
event-placed = { $who ->
    [you] Sua frota está posicionada.
   *[other] { $name-start } já pode começar.
}
event-begun = Começa a partida.
event-said = { $who ->
    [you] Você diz: { $phrase }
   *[other] { $name-start } diz: { $phrase }
}
event-rematch-offered = { $who ->
    [you] Você propõe uma revanche.
   *[other] { $name-start } propõe uma revanche.
}
event-rematch-withdrawn = { $who ->
    [you] Você retirou a proposta.
   *[other] { $name-start } retirou a proposta.
}
event-rematch-declined = { $who ->
    [you] Você recusou a revanche.
   *[other] { $name-start } recusou a revanche.
}
event-rematch-begun = Vai ter revanche.
event-called-off = A partida foi cancelada antes do primeiro tiro.
event-left = { $who ->
    [you] Você cancelou a partida.
   *[other] { $name-start } saiu antes do primeiro tiro.
}
event-placed-late = { $who ->
    [you] Você não posicionou os navios a tempo, e a partida foi cancelada.
   *[other] { $name-start } não posicionou os navios a tempo, e a partida foi cancelada.
}
event-both-placed-late = Ninguém posicionou os navios a tempo, e a partida foi cancelada.

## Phrases

phrase-hello = Oi!
phrase-good-luck = Boa sorte!
phrase-good-shot = Belo tiro!
phrase-close = Foi por pouco!
phrase-back-soon = Já volto.
phrase-must-go = Preciso ir.
phrase-good-game = Boa partida!
# "Obrigado" would show the speaker's gender.
phrase-thanks = Valeu!

## Shots

shot-yours = Você atira em { $cell }: { $result }.
shot-theirs = { $name-start } atira em { $cell }: { $result }.
shot-and-wreck = { $shot } Ele ia de { $start } a { $end }.
shot-and-shaped-wreck = { $shot } Ele ocupava { $cells }.
shot-result-miss = água
shot-result-hit = acertou
shot-result-hit-ship = { $yours ->
    [yes] acertou o seu { $ship-masc }
   *[no] acertou o { $ship-masc }
}
shot-result-sunk = acertou e afundou um navio
shot-result-sunk-ship = { $yours ->
    [yes] acertou e afundou o seu { $ship-masc }
   *[no] acertou e afundou o { $ship-masc }
}
shot-result-repeat = { $volleys ->
    [yes] casa repetida, perdeu o tiro
   *[no] casa repetida, perdeu a vez
}
terminal-volley = { $who ->
    [you] Você: { $results }.
   *[other] { $name }: { $results }.
}
volley-result = { $outcome ->
    [sunk] { $cell } afundou
    [repeat] { $cell } repetiu
   *[hit] { $cell } acertou
}
volley-result-ship = { volley-result } { $ship }
volley-result-wreck = { $result } de { $start } a { $end }
volley-result-shaped-wreck = { $result } (em { $cells })
volley-misses = { $count } na água

## Weapons. $strike is the first of these.

strike = { $way ->
   *[at] { $weapon-art } em { $cell }
    [turned] { $weapon-art } em { $cell }, na posição { $orientation }
    [right] { $weapon-art } de { $cell } para a direita
    [left] { $weapon-art } de { $cell } para a esquerda
    [down] { $weapon-art } de { $cell } para baixo
    [up] { $weapon-art } de { $cell } para cima
}
strike-fired = { $who ->
    [you] Você dispara { $strike }: { $results }.
   *[other] { $name-start } dispara { $strike }: { $results }.
}
weapon-count = { $count ->
    [1] { $weapon }
   *[other] { $weapon } ({ $count })
}
terminal-weapons-of = { $who ->
    [you] Suas armas
   *[other] Armas { $name-de }
}
terminal-weapons-left = { $turns ->
    [0] { terminal-weapons-of }, já prontas: { $weapons }.
    [one] { terminal-weapons-of }, prontas em { $turns } turno: { $weapons }.
   *[other] { terminal-weapons-of }, prontas em { $turns } turnos: { $weapons }.
}
terminal-weapons-none-left = { terminal-weapons-of }: acabaram.
terminal-weapon-typed = { $weapon } { $cell }
terminal-weapons-how = Para disparar uma, digite o nome dela e uma casa, como { $examples }.

## Verdicts. Scripts read the line, so its English is stable.

game-over-winner = { $who ->
    [you] você venceu
    [quoted] “{ $name }” venceu
   *[other] { $name-art } venceu
}
game-over-result = { $how ->
    [resignation] { game-over-winner } por desistência
    [forfeit] { game-over-winner } por infração
    [time] { game-over-winner } por tempo
    [abandonment] { game-over-winner } por abandono
   *[play] { game-over-winner }
}
game-over-shots = { $shots ->
    [0] { $shots } tiros
    [one] { $shots } tiro
   *[other] { $shots } tiros
}
game-over = { $how ->
    [play] Fim de jogo: { game-over-result } com { game-over-shots }.
   *[other] Fim de jogo: { game-over-result } após { game-over-shots }.
}
game-over-on-points = Fim de jogo: { game-over-result }, { $high } a { $low }.
game-over-draw = Fim de jogo: empate, { $score } a { $score }.
game-over-alone = Fim de jogo: você desistiu após { game-over-shots }.
terminal-forfeit = { $name-start } perde por infração: { $fault }

## How things stand

status-none = nenhum
status-fleet-title = { $who ->
    [you] Sua frota
   *[other] Frota { $name-de }
}
status-span = { $size ->
    [1] em { $start }
   *[other] de { $start } a { $end }
}
status-ship-position = { $ship } { status-span }
status-shaped-span = em { $cells }
status-shaped-ship-position = { $ship } (em { $cells })
status-class = { $count ->
    [1] { $ship } (tamanho { $size })
   *[other] { $ship } ({ $count } de tamanho { $size })
}
status-points = { $points ->
    [0] { $points } pontos
    [one] { $points } ponto
   *[other] { $points } pontos
}
status-class-with-points = { $count ->
    [1] { $ship } (tamanho { $size }, { status-points })
   *[other] { $ship } ({ $count } de tamanho { $size }, { status-points } cada)
}
status-still-to-sink = Falta afundar: { $ships }.
status-fleet-to-sink = Ninguém avisa quando um navio afunda. A frota a afundar: { $ships }.
status-hits = Acertos: { $cells }.
status-misses = Tiros na água: { $cells }.
status-wrecks = Navios afundados: { $wrecks }.
status-water = Água ao lado de navios afundados: { $cells }.
status-islands = Ilhas: { $cells }.
status-alone = Tiros até agora: { $shots }. Navios restantes: { $left }.
terminal-status-hits-on-you = Acertos na sua frota: { $cells }.
terminal-status-misses-on-you = Tiros que erraram sua frota: { $cells }.
terminal-status-score = { $who ->
    [you] você { $score }
   *[other] { $name } { $score }
}
terminal-status-scores = Placar: { $scores }.
terminal-status-ship-worth = { $ship } { $points }
terminal-status-worth = Pontos por afundar: { $ships }.
terminal-status-ships-left = Navios restantes: { $left }.
terminal-status-afloat = { $afloat ->
    [0] Você tem { $afloat } navios à tona.
    [one] Você tem { $afloat } navio à tona.
   *[other] Você tem { $afloat } navios à tona.
}
terminal-status-both-afloat = { $afloat ->
    [0] Você tem { $afloat } navios à tona, e { $name-art } tem { $left }.
    [one] Você tem { $afloat } navio à tona, e { $name-art } tem { $left }.
   *[other] Você tem { $afloat } navios à tona, e { $name-art } tem { $left }.
}
terminal-status-own-ship-sunk = Seu { $position } afundou.
terminal-status-own-ship = { $hits ->
    [0] Seu { $position } está intacto.
    [one] Seu { $position } levou { $hits } tiro.
   *[other] Seu { $position } levou { $hits } tiros.
}
terminal-status-hidden-fleet = A frota escondida: { $ships }.
terminal-status-fleet = { $title }: { $ships }.

## Help. The words in the first column are typed as they stand.

terminal-help-cell = Para indicar uma casa, digite { $form }, como { $example }; { $range }.
terminal-help-name =
    Digite um nome, ou só aperte Enter para jogar sem nome.
    { terminal-help-give-up }
terminal-help-give-up = Digite desistir para entregar a partida, ou sair para fechá-la.
terminal-help-hand-over = Enter em uma linha vazia começa a sua vez e mostra seus navios.
terminal-help-leaving =
    {"  "}desistir       entrega a partida
    {"  "}sair           sai da partida
terminal-help-sequel = { $rematch ->
    [yes] Digite analisar para ver quanto custou cada tiro, ou revanche para jogar de novo.
   *[no] Digite analisar para ver quanto custou cada tiro.
}
terminal-help-placing =
    Digite o nome ou o símbolo de um navio, a casa inicial dele e H ou V.
    Digite uma coisa por vez ou tudo em uma linha, como { $ship } { $corner } H.
    No lugar de H ou V, você pode dar a casa onde o navio termina.
    { $cells }
    H vai da casa inicial para a direita, e V vai para baixo.
terminal-help-placing-commands =
    {"  "}desfazer       desfaz o último passo
    {"  "}sortear        posiciona o resto ao acaso
    {"  "}anterior       na revanche, posiciona sua frota como estava
    {"  "}mover NAVIO    move um navio posicionado; dê o nome ou uma casa dele
    {"  "}navios         diz onde estão seus navios
terminal-help-placing-bent =
    Um navio que não é reto começa na casa mais à esquerda da linha de cima.
    H é o formato como no desenho. V, R180 e R270 giram, cada um, mais um quarto
    de volta no sentido horário. M0, M90, M180 e M270 fazem o mesmo com o navio
    espelhado. Ou dê todas as casas dele, sem casa inicial e sem H ou V.
terminal-help-marks = { $touching ->
   *[yes] No tabuleiro, { $hit } é acerto e { $miss } é tiro na água.
    [no] No tabuleiro, { $hit } é acerto, { $miss } é tiro na água e ~ é água ao lado de um navio afundado.
}
terminal-help-wrecks = O navio que afunda aparece, com { $glyph } em cada uma das suas casas.
terminal-help-islands = Uma ilha, ^, não tem navio e não recebe tiros.
terminal-help-weapons = { $turns ->
    [0] Uma arma gasta o turno inteiro.
    [one] Uma arma gasta o turno inteiro e precisa de { $turns } turno comum antes.
   *[other] Uma arma gasta o turno inteiro e precisa de { $turns } turnos comuns antes.
}
terminal-help-blast = { $ways ->
    [1] {"  "}{ terminal-weapon-typed } alcança { $cells }
   *[other] {"  "}{ terminal-weapon-typed } alcança { $cells }; para girar, acrescente um destes: { $turns }
}
terminal-help-torpedo = {"  "}{ terminal-weapon-typed } entra por essa casa da borda e segue até o primeiro acerto
terminal-help-volleys =
    Digite a rajada em uma linha só, ou algumas casas de cada vez.
      desfazer       tira a última casa em que você mirou
terminal-help-hint = {"  "}dica           dá o melhor tiro; o uso da dica fica registrado
terminal-help-status =
    {"  "}navios         diz quais navios estão à tona
    {"  "}tiros          diz por escrito os acertos e os tiros na água

## Placing a fleet by typing

terminal-place-which-ship = Qual navio?
terminal-place-start = Casa inicial do { $ship-masc } ({ $form }):
terminal-place-orientation = Direção (H vai para a direita, V vai para baixo):
terminal-place-turn = Posição ({ $turns }):
terminal-place-shortcuts = { $last ->
    [yes] digite sortear para pôr tudo ao acaso, ou anterior para repetir a última frota
   *[no] digite sortear para pôr tudo ao acaso
}
terminal-place-left = Falta posicionar: { $ships }.
terminal-place-placed = Você posicionou: { $ships }.
terminal-place-moved = Você moveu: { $ships }.
terminal-place-taken-back = Desfeito: { $ships }.
terminal-place-taken-back-nothing = Desfeito: um movimento que não mudou nada.
terminal-place-nothing-to-undo = Não há nada para desfazer.
terminal-place-not-firing = Os tiros ainda não começaram.
terminal-place-already = { $count ->
    [1] O { $ship-masc } já está posicionado. Para mudá-lo de lugar, digite mover { $ship }.
   *[other] Todos os navios do tipo { $ship } já estão posicionados. Para mudar um de lugar, digite mover { $ship }.
}
terminal-place-no-last-fleet = Só a revanche tem frota anterior.
terminal-place-dead-end = Os navios já posicionados não deixam espaço para os outros. Digite desfazer, ou mover e o nome de um navio.
terminal-place-no-ship-at = Você não tem navio em { $cell }.
terminal-place-none-yet = Nenhum { $ship-masc } foi posicionado ainda.
terminal-place-which-one = Diga qual { $ship-masc } por uma das casas dele, como mover { $cell }.
terminal-place-not-straight = { $size ->
    [one] O { $ship-masc } ocupa { $size } casa em linha reta.
   *[other] O { $ship-masc } ocupa { $size } casas em linha reta.
}
terminal-place-h-or-v = Digite H para o navio ir para a direita, ou V para ir para baixo.
terminal-place-which-turn = O { $ship-masc } não é reto. Depois da casa inicial, digite um destes: { $turns }.
terminal-place-wrong-shape = O { $ship-masc } ocupa { $size } casas, no formato de { $cells }. Dê todas as casas dele, ou a casa inicial e um destes: { $turns }.
terminal-shape-in-words = O { $ship-masc } tem o formato de { $cells }, virado para qualquer lado.
terminal-shape-turns = { $ship } (@ é a casa inicial)
terminal-place-name-first = Diga primeiro um navio, como { $ship }, ou digite sortear.

## Aiming by typing

terminal-aim-shots = { $aimed ->
    [0] { $left ->
        [1] seu tiro
       *[other] seus { $left } tiros
    }
   *[other] { $left ->
        [1] seu último tiro
       *[other] seus últimos { $left } tiros
    }
}
terminal-aim-question = { $who ->
    [you] Dê { terminal-aim-shots } ({ $form }):
   *[other] { $name }, dê { terminal-aim-shots } ({ $form }):
}
terminal-aim-fleets-placed = As frotas estão posicionadas. { $cells }
terminal-aim-nothing-to-undo = Não há nada para desfazer: tiro dado não volta atrás.
terminal-aim-weapon-where = Diga também onde disparar, como { $weapon } { $cell }.
terminal-aim-weapon-which-way = De um canto, há dois caminhos. Digite { $weapon } { $cell } H para a linha, ou { $weapon } { $cell } V para a coluna.
terminal-aim-weapon-in-a-volley = Uma arma gasta o turno inteiro. Digite desfazer para tirar os tiros que você já mirou.
terminal-aim-taken-back = Desfeito: { $cell }.

## Two people at one terminal

terminal-name-question = Jogador { $number }, seu nome:
terminal-hand-over-question = { $name }, aperte Enter quando só você puder ver a tela:

## Coordinates

coords-summary = { $notation ->
    [letters] Letra da coluna, depois linha desde 1
    [row-letters] Letra da linha, depois coluna desde 1
    [cyrillic] Letra cirílica da coluna, depois linha desde 1
    [xy] Coluna, depois linha, desde 0
    [row-col] Linha, depois coluna, desde 0
   *[rules] Conforme as regras de cada jogo
}

## Setting up a game at the terminal

terminal-game-heading-daily = Batalha Naval, desafio do dia { $day }.
terminal-game-heading-timed = Batalha Naval, modo { $rules }, com { $time } por turno.
terminal-game-heading-placing = Batalha Naval, modo { $rules }, com { $placing } para posicionar os navios e { $time } por turno.
terminal-game-heading-resumed = { $shots ->
    [0] Batalha Naval, modo { $rules }, continuando após { $shots } tiros.
    [one] Batalha Naval, modo { $rules }, continuando após { $shots } tiro.
   *[other] Batalha Naval, modo { $rules }, continuando após { $shots } tiros.
}
terminal-game-type-help = Digite ajuda a qualquer momento para ver os comandos.
terminal-game-daily = Em { $day }, todo mundo caça a mesma frota, e ninguém atira de volta.
terminal-game-fleet-read = { $shared ->
    [yes] A frota escondida foi lida de { $file }.
   *[no] A frota do computador foi lida de { $file }.
}
terminal-game-fleet-random = A frota escondida foi posicionada ao acaso.
terminal-game-fleet-by-program = { $name-start } posicionou a própria frota.
terminal-game-fleet-by-computer = O computador posicionou a própria frota.
terminal-game-fleet-no-file = Não há { $file } aqui, então o computador posicionou a própria frota.
terminal-game-no-fleet = { $name-art } não posicionou nenhuma frota
terminal-game-earlier-moves = A partida anterior em { $file } vai para a pasta de dados.
terminal-game-earlier-stuck = não dá para mover a partida anterior, então salve esta com outro nome
terminal-game-no-deal = não foi possível começar a partida
terminal-game-no-program = nenhum programa joga nesta partida; tire o --opponent
terminal-game-name-program = { $file }: { $name } é um programa; indique-o de novo com `battleship resume --opponent "cmd:..."`
terminal-game-record-open = a partida não pode continuar enquanto não der para gravar em { $file }, pois o programa poderia ler os navios ali
terminal-game-cut-off = { $shared ->
    [yes] Esta partida foi interrompida. Os navios escondidos eram segredo para o bot, então foram posicionados de novo, de um jeito que combina com todos os tiros já dados.
   *[no] Esta partida foi interrompida. Seus navios eram segredo para o bot, então foram posicionados de novo, de um jeito que combina com todos os tiros já dados.
}
terminal-game-none-to-resume = não há partida inacabada para continuar; comece uma com `battleship play`
terminal-game-breaks-rules = a partida enviada pelo servidor não segue as próprias regras
terminal-option-fleet-shared = no tabuleiro único você não tem frota própria; defina a frota escondida com --config
terminal-option-config-two-people = --config é a frota do computador, e há duas pessoas jogando; use --fleet para a do primeiro jogador
terminal-option-second-two-people = --second deixa o computador atirar primeiro, então indique um com --opponent; entre duas pessoas, começa quem der o nome primeiro
terminal-option-opponent = “{ $name }” não é um adversário; use { $levels }, human ou cmd:PROGRAMA
terminal-option-only-program = aqui só se indica um programa, como cmd:PROGRAMA; o nível já está no registro

## Saving and leaving

terminal-save-failing = A partida continua, mas não está sendo salva: { $cause }
terminal-save-done-now = Agora a partida está salva.
terminal-save-not-begun = A partida não tinha começado.
terminal-save-daily = A partida está salva. Para continuar, use `battleship daily --date { $day }`.
terminal-save-resume = { $program ->
    [yes] A partida está salva. Para continuar, use `battleship resume --opponent cmd:...`.
   *[no] A partida está salva. Para continuar, use `battleship resume`.
}
terminal-save-none = A partida não terminou e não está salva.

## The console

terminal-console-goodbye = Até logo.
terminal-console-end-of-input = Fim da entrada.
terminal-console-not-utf8 = Isso não é texto em UTF-8. Digite de novo.
terminal-console-unreadable = não dá para ler o terminal
terminal-console-help =
    {"  "}tabuleiro      desenha os tabuleiros agora
    {"  "}sem tabuleiro  só os desenha se você pedir, até digitar com tabuleiro
terminal-console-boards = { $on ->
    [yes] Tabuleiros ligados.
   *[no] Tabuleiros desligados; digite tabuleiro para vê-los uma vez.
}
terminal-console-no-wipe = Não dá para limpar esta tela, então os navios só aparecem se você pedir.
terminal-console-pass-keyboard = Passe o teclado para { $name-art }.
terminal-console-place = { $who ->
    [you] Posicione sua frota, ou { $shortcuts }.
   *[other] { $name }, posicione sua frota, ou { $shortcuts }.
}
terminal-console-done = Pronto.
terminal-console-your-shots = Seus tiros
terminal-console-heat-key = { $strike ->
    [yes] Cada número é a chance de haver navio, em %; * marca o alcance da arma.
   *[no] Cada número é a chance de haver navio, em %; * marca o melhor tiro.
}
terminal-console-sequel = { $rematch ->
    [yes] Analisar a partida? (s/N) Ou digite revanche:
   *[no] Analisar a partida? (s/N)
}
terminal-console-still-sending = Sua última jogada ainda está a caminho.
terminal-your-fleet = Sua frota

## A game on the full screen

terminal-screen-cannot-begin = A partida não pode começar
terminal-screen-no-rematch = A revanche não pode começar
terminal-screen-cannot-go-on = O desafio do dia não pode continuar
terminal-screen-title-daily = desafio do dia { $day }
terminal-screen-title = { $rules } · { $first } contra { $second }
terminal-screen-title-yours = { $rules } · você contra { $second-art }
terminal-screen-title-no-friend = { $rules } · você contra um amigo
terminal-screen-title-reconnecting = { $title } · reconectando
terminal-screen-title-clock = { $rules } · { $time }
terminal-screen-title-two-players = { $rules } · dois jogadores
terminal-screen-title-placing = { $who ->
    [you] { $rules } · posicione sua frota
   *[other] { $rules } · { $name }, posicione sua frota
}
terminal-screen-who-plays = Quem vai jogar?
terminal-screen-fires = { $first ->
    [yes] atira primeiro
   *[no] atira depois
}
terminal-screen-before-first-shot = Antes do primeiro tiro
terminal-screen-hand-over-to = Passe a vez para
terminal-screen-pass = Aperte Enter para passar a vez para { $name-art }.
terminal-screen-turn-over = Sua vez acabou.
terminal-screen-not-your-turn = Não é a sua vez.
terminal-screen-lose-ships = Sair e perder os navios posicionados? (s/N)
terminal-screen-leave = Aperte Enter para sair.
terminal-screen-sending = Sua jogada está a caminho…
terminal-screen-bot-aims = { $name-start } está mirando…
terminal-screen-finding-odds = Calculando as chances.
terminal-screen-daily-over = Aperte Enter para ver a análise e sua sequência:
terminal-screen-sequel = Digite analisar ou sair:
terminal-screen-all-aimed = { $due ->
    [1] O tiro está na mira: Enter atira.
    [one] { $due } tiro na mira: Enter atira.
   *[other] Os { $due } tiros estão na mira: Enter atira.
}
terminal-screen-enter-at = { $due ->
    [1] Enter atira em { $cell }
   *[other] Enter mira em { $cell }
}
terminal-screen-click-at = { $due ->
    [1] um clique atira em { $cell }
   *[other] um clique mira em { $cell }
}
terminal-screen-aim-weapon = Aponte { $weapon-art }:
terminal-screen-fires-weapon = { $click ->
    [yes] um clique dispara { $strike }
   *[no] Enter dispara { $strike }
}
terminal-screen-weapon-ready = Arma pronta! Escolha com Tab ou digite, como { terminal-weapon-typed }.
terminal-screen-weapons-wait = { $turns ->
    [0] Prontas:
    [one] Em { $turns } turno:
   *[other] Em { $turns } turnos:
}
terminal-screen-no-weapons = As armas acabaram
terminal-screen-like = como { $example }
terminal-screen-repeats = Esse tiro é repetido; aperte de novo para confirmar.
terminal-screen-put-ship = { $click ->
    [yes] Um clique põe o { $ship-masc } em { $cell } { $orientation }.
   *[no] Enter põe o { $ship-masc } em { $cell } { $orientation }.
}
terminal-screen-fleet-placed = A frota está posicionada. Aperte Enter para começar.
terminal-screen-move-ship = Para mover um navio, clique nele ou aperte Tab.
terminal-screen-pick-up = Tab ou um clique pega o navio posicionado.
terminal-screen-how-to-place = Digite navio, casa inicial ({ $form }) e H ou V, como { $ship } { $corner } H; ou { $shortcuts }. Setas e mouse também servem.
terminal-screen-how-to-place-bent = Use as setas ou o mouse, ou digite, como { $ship } { $corner } H; ou { $shortcuts }.
terminal-screen-ships = Navios
terminal-screen-worth = { $ship } · { status-points }
terminal-screen-afloat = { $title } · { $afloat } à tona
terminal-screen-untold = { $title } · afunda sem aviso
terminal-screen-score = { $points ->
    [yes] Placar · um ponto por navio afundado
   *[no] Placar
}
terminal-screen-score-sunk = { $points ->
    [yes] pontos
   *[no] afund.
}
terminal-screen-score-hits = acertos
terminal-screen-score-shots = tiros
terminal-screen-you = Você
terminal-screen-key = Legenda
terminal-screen-log = Jogadas
terminal-game-key-menu = menu
terminal-game-key-next = seguir
terminal-game-key-leave = sair
terminal-game-key-ready-to-look = pode mostrar
terminal-game-key-hand-over = passar a vez
terminal-game-key-rematch = revanche
terminal-game-key-review = análise
terminal-game-key-skip = pular
terminal-game-key-hints = dicas
terminal-game-key-fire = atirar
terminal-game-key-mark = marcar
terminal-game-key-undo = desfazer
terminal-game-key-turn = girar
terminal-game-key-mirror = espelhar
terminal-game-key-weapon = arma
terminal-game-key-move = mover
terminal-game-key-place = pôr
terminal-game-key-put-back = devolver
terminal-game-key-ship = navio
terminal-game-key-random = sortear
terminal-game-key-ready = pronto
terminal-game-key-shuffle = sortear
terminal-game-key-opponent = adversário
terminal-game-key-first = 1º tiro

## The menu

terminal-menu-continue = Continuar
terminal-menu-unreadable = Um registro que não dá para ler
terminal-menu-new-game = Novo jogo
terminal-menu-new-game-about = Contra o computador ou outra pessoa
terminal-menu-daily = Desafio
terminal-menu-daily-about = A frota de hoje, igual para todos
terminal-menu-practice = Treino
terminal-menu-practice-about = Lições, exercícios e seus próprios erros
terminal-menu-advisor = Assistente
terminal-menu-advisor-about = O melhor tiro em um jogo fora daqui
terminal-menu-history = Histórico
terminal-menu-history-about = Analise ou continue uma partida
terminal-menu-stats = Seus números
terminal-menu-stats-about = Sua força e seus resultados
terminal-menu-settings = Ajustes
terminal-menu-settings-about = Coordenadas e o que o Mestre aprende
terminal-menu-help = Ajuda
terminal-menu-help-about = Todas as teclas e símbolos
terminal-menu-quit = Sair
terminal-menu-error = Erro
terminal-menu-opponent = Adversário
terminal-menu-person = outra pessoa
terminal-menu-person-about = Duas pessoas se revezam neste teclado.
terminal-menu-first = { $computer ->
    [yes] O computador atira primeiro.
   *[no] Você atira primeiro.
}

## Waiting for a friend

terminal-wait-for-friend = Esperando um amigo entrar.
terminal-wait-for = { $present ->
   *[yes] Esperando { $name-art }.
    [no] Esperando { $name-art }, que está ausente.
}
terminal-wait-placing = { $yours ->
    [yes] Você tem { $time } para posicionar os navios.
   *[no] { $name-start } tem { $time } para posicionar os navios.
}
terminal-wait-clock = { $yours ->
    [yes] Você tem { $time } para atirar.
   *[no] { $name-start } tem { $time } para atirar.
}
terminal-wait-claim = { $yours ->
    [yes] Você não joga há muito tempo, então { $name-art } pode pedir a vitória.
   *[no] { $name-start } não joga há muito tempo. Digite vencer para ficar com a vitória.
}
terminal-wait-claim-later = Se { $name-art } não atirar, você poderá pedir a vitória em { $time }.
terminal-sequel = Digite revanche, analisar ou sair:
terminal-sequel-offered = Revanche proposta. Digite retirar ou sair:
terminal-sequel-agree = Jogar de novo com { $name-art }? Digite aceitar, recusar, analisar ou sair:
terminal-sequel-no-record = Não há registro para analisar.

## A game on a server

terminal-online-help =
    {"  "}dizer          lista as frases que você pode mandar
    {"  "}links          dá links para assistir e para jogar em outro aparelho
    {"  "}bloquear       tira todos os outros aparelhos do seu lugar na partida
    {"  "}vencer         dá a vitória a você se o outro não joga há muito tempo
terminal-online-type-help = Digite ajuda para ver os comandos. Se sair, o mesmo link traz você de volta.
terminal-online-own-seat = Este é o seu próprio lugar. Para jogar daqui no lugar do seu amigo, use outro --name.
terminal-online-seat-unsaved = Seu lugar não foi salvo ({ $cause }). Digite links para guardá-lo por conta própria.
terminal-online-invite = Mande este link para seu amigo: { $link }
terminal-online-invite-local = Ele só abre na máquina do servidor.
terminal-online-watch-link = Para assistir: { $link }
terminal-online-seat-link = Seu link pessoal (não mostre a ninguém): { $link }
terminal-online-no-hints = Não há dicas em partidas no servidor.
terminal-online-phrases = Digite dizer e um número: { $phrases }
terminal-online-confirm-resign = Desistir e perder a partida? (s/N)
terminal-online-confirm-call-off = Cancelar a partida? (s/N)
terminal-online-goes-on = A partida continua.
terminal-online-lost = A conexão caiu ({ $cause }). Reconectando…
terminal-online-back = A conexão voltou.
terminal-online-ended = a conexão foi encerrada
terminal-online-one-device = dois jogadores no mesmo aparelho jogam pelo navegador
terminal-online-seat-kept = Seu lugar está guardado em { $link }
terminal-online-odd-start = o servidor não começou enviando o estado da partida
terminal-online-unanswered = { $what ->
    [phrase] Sua frase pode não ter chegado.
   *[move] Sua jogada pode não ter chegado.
}
terminal-online-holding = { $what ->
    [phrase] { $saved ->
       *[yes] Sua frase será enviada quando a conexão voltar.
        [no] Sua frase será enviada quando a conexão voltar, se você não sair.
    }
   *[move] { $saved ->
       *[yes] Sua jogada será enviada quando a conexão voltar.
        [no] Sua jogada será enviada quando a conexão voltar, se você não sair.
    }
}
terminal-online-unsent = { $what ->
    [phrase] { $saved ->
       *[yes] Sua frase está salva e será enviada quando você entrar de novo.
        [no] Sua frase pode não ter chegado, e não deu para salvá-la.
    }
   *[move] { $saved ->
       *[yes] Sua jogada está salva e será enviada quando você entrar de novo.
        [no] Sua jogada pode não ter chegado, e não deu para salvá-la.
    }
}
terminal-online-resent = { $what ->
    [phrase] Sua frase da última vez foi enviada agora.
   *[move] Sua jogada da última vez foi enviada agora.
}
terminal-online-played-on = Você continuou jogando depois de desistir, então a desistência não foi enviada.
terminal-online-way-back = { $timed ->
    [yes] Para voltar à partida, use `battleship join { $link }`, mas o relógio continua correndo.
   *[no] Para voltar à partida, use `battleship join { $link }`.
}
terminal-online-seal-kept = Lacre conferido: nenhum navio mudou de lugar.
terminal-online-seal-broken = LACRE VIOLADO: a frota que o servidor mostra não é aquela em que você atirou.
terminal-online-record-saved = O registro está salvo. Para abri-lo, use `battleship review`.
terminal-online-record-saved-now = Agora o registro está salvo.
terminal-online-record-unsaved = O registro não foi salvo ({ $cause }). Entre de novo para recebê-lo.
terminal-online-lockout-offline = Não há conexão, então ninguém foi bloqueado.
terminal-online-lockout-unsaved = Não dá para salvar seu lugar ({ $cause }), então ninguém foi bloqueado.
terminal-online-lockout-failed = Os outros aparelhos podem não ter sido bloqueados ({ $cause }). Tente de novo.
terminal-online-lockout-done = Agora só este aparelho tem o seu lugar. O link antigo não funciona mais.

## Reaching a server

terminal-join-ask-link = O link ou o endereço de um servidor:
terminal-join-ask-name = Seu nome:
terminal-join-invited = { $name-start } convida você para jogar. { $game }
terminal-join-ask-ready = Aperte Enter para entrar, ou Ctrl-C para não entrar:
terminal-join-own-game = { $cause }; `battleship join { $site }` começa uma partida sua
terminal-join-ask-user = Usuário:
terminal-join-ask-password = Senha:
terminal-join-asks-password = { $site } pede uma senha.
terminal-join-has-rules = essa partida já tem regras e relógio; para uma nova, dê o endereço do servidor
terminal-join-fleet-shared = no tabuleiro único você não tem frota própria
terminal-join-which-player = tanto { $one } quanto { $other } jogaram essa partida daqui; diga quem você é com --name
terminal-join-link-withdrawn = esse link foi desativado; pegue um novo onde você joga agora
terminal-join-link-no-seat = esse link não dá lugar na partida; confira se ele foi copiado inteiro
terminal-join-odd-name = o servidor deu um nome estranho à partida
terminal-join-wants-password = { $site } pede uma senha; entre por um terminal para digitá-la, ou ponha NOME:SENHA@ antes do nome do servidor
terminal-join-wrong-password = { $site } não aceitou esse usuário e essa senha
terminal-join-proxy-password = um proxy no caminho até { $site } pede uma senha; defina { $scheme }_PROXY como http://NOME:SENHA@ seguido do endereço do proxy
terminal-join-no-websocket = a conexão ao vivo da partida não passou; o proxy precisa repassar WebSockets
terminal-join-no-answer = ele não responde
terminal-join-out-of-reach = não dá para acessar { $site }
terminal-join-moved = { $site } mudou de endereço; dê o endereço em que o navegador vai parar
terminal-join-forbidden = { $site }, ou um firewall no caminho, não deixa você entrar ({ $status })
terminal-join-full = { $site } não aceita mais conexões no momento
terminal-join-fault = { $site } está com uma falha interna ({ $status }); tente mais tarde
terminal-join-behind-proxy = o servidor não responde por trás do proxy em { $site }
terminal-join-status = { $site } responde { $status }
terminal-join-no-server = o que responde em { $site } não é um servidor do battleship; um site estático não tem servidor
terminal-join-closed = o servidor fechou a conexão
terminal-join-silent = o servidor parou de responder
terminal-join-garbled = não dá para entender o servidor

## What a shot cost. $unit is "shots", or on a shared board "points".

review-amount = { $unit ->
    [points] { $cost } pontos
   *[shots] { $cost } tiros
}
review-grade = { $grade ->
    [inaccuracy] imprecisão
    [mistake] erro
   *[blunder] erro grave
}
review-verdict = { $grade ->
    [inaccuracy] Uma imprecisão: desperdiça cerca de { review-amount }.
    [mistake] Um erro: desperdiça cerca de { review-amount }.
   *[blunder] Um erro grave: desperdiça cerca de { review-amount }.
}
review-verdict-good = Bom tiro.
review-result = { $outcome ->
    [hit] acertou
    [sunk] afundou
    [repeat] repetido
   *[miss] água
}
review-result-ship = { $outcome ->
    [sunk] afundou o { $ship-masc }
   *[hit] acertou o { $ship-masc }
}
review-shot = Tiro { $number }, em { $cell }: { $result }. { $verdict }
review-strike = Tiro { $number }, { $strike }: { $result }. { $verdict }
review-shot-and-reason = { $shot } { $reason }

## Why the cell $there is better than $here. Each is shown on the board, and must be true of it.

reason-already-known = Já se sabia o que havia em { $here }, então esse tiro não revelou nada de novo. { $there } é melhor.
reason-corner-of-a-hit = Os navios não podem se encostar, então não pode haver nenhum em { $here }, na diagonal de um acerto. { $there } é melhor.
reason-no-gap = { $size ->
    [one] Nenhum navio restante tem menos de { $size } casa, e não há um espaço desse tamanho em { $here }. { $there } é melhor.
   *[other] Nenhum navio restante tem menos de { $size } casas, e não há um espaço desse tamanho em { $here }. { $there } é melhor.
}
reason-no-room = Pelos outros acertos e tiros na água, não pode haver navio em { $here }. { $there } é melhor.
reason-left-the-line = Acertos em linha mostram a direção do navio. { $there } continua a linha, e { $here } não.
reason-left-wounded = Um navio foi atingido e ainda não afundou, mas { $here } não fica ao lado do acerto. Em { $there }, a chance de acertá-lo de novo é maior.
reason-wrong-way = É mais provável que o navio atingido continue em { $there } do que em { $here }.
reason-wrong-side = { $few ->
    [0] O navio atingido tem mais espaço para o lado de { $there }. Se ele tiver { $size } casas, cabe ali, mas não em { $here }.
   *[other] O navio atingido tem mais espaço para o lado de { $there }. Se ele tiver { $size } casas, cabe ali de { $many } jeitos, mas em { $here } só de { $few }.
}
reason-the-ship = O { $ship-masc } (tamanho { $size })
reason-a-ship = Um navio de tamanho { $size }
reason-fewer-ways = { $few ->
    [0] { $ship } ainda não foi encontrado. Ele cabe em { $there }, mas não tem espaço em { $here }.
   *[other] { $ship } tem mais espaço em { $there }. Ele cabe ali de { $many } jeitos, mas em { $here } só de { $few }.
}
reason-off-pattern = { $ship } não escapa de um padrão de tiros a distâncias iguais. { $there } faz parte desse padrão, e { $here } não.
reason-beside-a-miss = { $here } fica bem ao lado de um tiro na água. Todo navio restante tem pelo menos { $size } casas, então os tiros não precisam ficar tão juntos. { $there } é melhor.
reason-overlaps = O tiro em { $here } e outro da rajada poderiam pegar o mesmo navio, então os dois procuram no mesmo lugar. { $there } é melhor.
reason-less-likely = A chance de acertar é maior em { $there }: { $better }, contra { $chance } em { $here }.
reason-clears-less = Os navios não podem se encostar, então um acerto também elimina as casas em volta. { $there } tem mais dessas casas para eliminar do que { $here }.
reason-missed-sinking = Só pontua quem afunda um navio, e a chance de afundar um é maior em { $there } do que em { $here }.
reason-hands-over-sinking = { $is_a_miss ->
    [yes] Um acerto em { $here } dificilmente afundaria o navio, e aí o outro jogador poderia levar o ponto. É melhor errar de propósito, em { $there }.
   *[no] Um acerto em { $here } dificilmente afundaria o navio, e aí o outro jogador poderia levar o ponto. { $there } é melhor.
}
reason-held-a-weapon = Havia uma arma pronta, e era uma boa hora para usá-la. É melhor disparar { $strike }.
reason-weapon-too-soon = A arma renderia mais depois. Por enquanto, é melhor um tiro comum, por exemplo em { $there }.
reason-weapon-aim = É melhor disparar { $strike }.
reason-planning = { $there } é melhor que { $here }.

## The key to what is drawn on a board

key-shot = { $is_an_example ->
    [yes] Pior: { $cell }
   *[no] O tiro: { $cell }
}
key-better = Melhor: { $cell }
key-ways = { $count ->
    [0] { $count } jeitos de caber em { $cell }
    [one] { $count } jeito de caber em { $cell }
   *[other] { $count } jeitos de caber em { $cell }
}
key-lines = Cada traço é um jeito.
key-hits = { $count ->
    [1] O acerto que importa
    [one] O acerto que importa
   *[other] Os acertos que importam
}
key-misses = { $count ->
    [1] O tiro na água ao lado
    [one] O tiro na água ao lado
   *[other] Os tiros na água ao lado
}
key-line = A linha de acertos
key-pattern = Bastam para achar o navio
key-cleared = Eliminadas por um acerto
key-better-strike = Melhor para uma arma
key-struck = Os outros tiros da arma
key-aimed = O resto da rajada
key-odds = Chance de navio, em %
key-good = As melhores casas
key-also-good = Também são boas
key-too-close = Perto demais de um navio
key-wreck = Afundado
key-wounds = Acertos que não afundaram navio
key-ships = Seus navios
key-in-words = { $what }: { $items }.

## What a review says first. $who is "you" or "other", and $name is that player's.

review-skill = { $who ->
    [you] { $standing ->
        [hard] Seus tiros foram quase perfeitos.
        [over-normal] Você atirou muito bem: melhor que o computador no nível Normal.
       *[normal] Você atirou mais ou menos como o computador no nível Normal.
        [over-easy] Você atirou melhor que o computador no nível Fácil, mas ainda não tão bem quanto no Normal.
        [easy] Você atirou mais ou menos como o computador no nível Fácil.
        [under-easy] Você ainda não atirou tão bem quanto o computador no nível Fácil.
    }
   *[other] { $standing ->
        [hard] Os tiros { $name-de } foram quase perfeitos.
        [over-normal] { $name-start } atirou melhor do que o nível Normal costuma atirar.
       *[normal] { $name-start } atirou mais ou menos como o nível Normal costuma atirar.
        [over-easy] { $name-start } atirou melhor do que o nível Fácil costuma atirar, mas não tão bem quanto o Normal.
        [easy] { $name-start } atirou mais ou menos como o nível Fácil costuma atirar.
        [under-easy] { $name-start } não atirou tão bem quanto o nível Fácil costuma atirar.
    }
}
review-skill-unknown = { $who ->
    [you] { $has_hints ->
        [yes] Foram poucos tiros sem dica para saber se você atirou bem.
       *[no] A partida foi curta demais para saber se você atirou bem.
    }
   *[other] { $has_hints ->
        [yes] Foram poucos tiros sem dica para saber se { $name-art } atirou bem.
       *[no] A partida foi curta demais para saber se { $name-art } atirou bem.
    }
}
review-luck-little = A sorte fez pouca diferença.
review-luck = { $unit ->
   *[shots] { $is_lucky ->
        [yes] { $amount ->
            [one] A sorte poupou cerca de { $amount } tiro.
           *[other] A sorte poupou cerca de { $amount } tiros.
        }
       *[no] { $amount ->
            [one] O azar custou cerca de { $amount } tiro.
           *[other] O azar custou cerca de { $amount } tiros.
        }
    }
    [points] { $is_lucky ->
        [yes] { $amount ->
            [one] A sorte rendeu cerca de { $amount } ponto.
           *[other] A sorte rendeu cerca de { $amount } pontos.
        }
       *[no] { $amount ->
            [one] O azar custou cerca de { $amount } ponto.
           *[other] O azar custou cerca de { $amount } pontos.
        }
    }
}
review-upset = { $who ->
    [you] Você perdeu, mesmo escolhendo tiros melhores que { $winner-art }.
   *[other] { $name-start } escolheu os melhores tiros e mesmo assim perdeu.
}
review-advice = Para melhorar: { $advice }
review-no-advice = Não há nada para melhorar.
review-moments = Os momentos decisivos
review-moment = { $topic ->
    [none] Tiro { $number }
   *[other] Tiro { $number }: { topic-title }
}
review-every-shot = Todos os tiros

## How a game adds up

review-player = { $who ->
    [you] Seus tiros
   *[other] Tiros { $name-de }
}
review-no-shots = { $who ->
    [you] Você não deu nenhum tiro.
   *[other] { $name-start } não deu nenhum tiro.
}
review-hints = { $who ->
    [you] { $hints ->
        [one] Você usou { $hints } dica.
       *[other] Você usou { $hints } dicas.
    }
   *[other] { $hints ->
        [one] { $name-start } usou { $hints } dica.
       *[other] { $name-start } usou { $hints } dicas.
    }
}
review-shots = { $shots ->
    [one] { $shots } tiro ao todo. { $parts }
   *[other] { $shots } tiros ao todo. { $parts }
}
review-shots-cut-short = { $shots ->
    [one] { $shots } tiro, e ainda faltariam cerca de { $to_come } para afundar a frota. { $parts }
   *[other] { $shots } tiros, e ainda faltariam cerca de { $to_come } para afundar a frota. { $parts }
}
review-shots-parts = { $is_lucky ->
    [yes] O Mestre precisa de { $par }, em média. Os erros acrescentaram { $lost }, e a sorte poupou { $luck }.
   *[no] O Mestre precisa de { $par }, em média. Os erros acrescentaram { $lost }, e o azar, mais { $luck }.
}
review-points = { $points ->
    [0] { $points } pontos ao todo. { $parts }
    [one] { $points } ponto ao todo. { $parts }
   *[other] { $points } pontos ao todo. { $parts }
}
review-points-cut-short = { $points ->
    [0] { $points } pontos, mais a metade do que ainda estava em jogo ({ $left }). { $parts }
    [one] { $points } ponto, mais a metade do que ainda estava em jogo ({ $left }). { $parts }
   *[other] { $points } pontos, mais a metade do que ainda estava em jogo ({ $left }). { $parts }
}
review-points-parts = { $is_lucky ->
    [yes] Dividindo meio a meio, seriam { $par }. Os erros custaram { $lost }, os do outro jogador renderam { $given }, e a sorte rendeu { $luck }.
   *[no] Dividindo meio a meio, seriam { $par }. Os erros custaram { $lost }, os do outro jogador renderam { $given }, e o azar custou { $luck }.
}
review-accuracy = Precisão (o quanto não foi desperdiçado): { $accuracy }. Nas mesmas posições: { $levels }.
review-level-accuracy = { $level } { $accuracy }
review-grades = { $counts }.
review-no-grades = Nenhum erro, nem mesmo uma imprecisão.
review-grade-count = { $grade ->
    [inaccuracy] { $count ->
        [0] { $count } imprecisões
        [one] { $count } imprecisão
       *[other] { $count } imprecisões
    }
    [mistake] { $count ->
        [0] { $count } erros
        [one] { $count } erro
       *[other] { $count } erros
    }
   *[blunder] { $count ->
        [0] { $count } erros graves
        [one] { $count } erro grave
       *[other] { $count } erros graves
    }
}
review-figure-accuracy = Precisão
review-figure-lost = { $unit ->
    [points] Pontos perdidos
   *[shots] Tiros perdidos
}
review-figure-par = { $unit ->
    [points] Meio a meio
   *[shots] Média do Mestre
}
review-figure-shots = Tiros dados
review-winning-chart = Chance de vencer
review-cost-chart = O desperdício de cada tiro

## How a fleet was hidden. The fleet has $count ships called $ship.

review-fleet-withstands = { $who ->
    [you] { $has_volleys ->
        [yes] Sua frota aguenta cerca de { $shots } tiros, um por vez, até afundar. Uma frota sorteada aguenta { $par }.
       *[no] Sua frota aguenta cerca de { $shots } tiros até afundar. Uma frota sorteada aguenta { $par }.
    }
   *[other] { $has_volleys ->
        [yes] A frota { $name-de } aguenta cerca de { $shots } tiros, um por vez, até afundar. Uma frota sorteada aguenta { $par }.
       *[no] A frota { $name-de } aguenta cerca de { $shots } tiros até afundar. Uma frota sorteada aguenta { $par }.
    }
}
review-fleet-hides-longest = { $count ->
    [1] Em média, o { $ship-masc } é o que fica mais tempo escondido, até o tiro { $shot }.
   *[other] Em média, um { $ship-masc } é o que fica mais tempo escondido, até o tiro { $shot }.
}
review-fleet-small-ship = { $count ->
    [1] Navios pequenos são os mais difíceis de achar, mas o { $ship-masc } aparece por volta do tiro { $shot }.
   *[other] Navios pequenos são os mais difíceis de achar, mas um { $ship-masc } aparece por volta do tiro { $shot }.
}
review-fleet-given-away = { $count ->
    [1] Muitas vezes, o { $ship-masc } é achado por um tiro que era para o navio ao lado.
   *[other] Muitas vezes, um { $ship-masc } é achado por um tiro que era para o navio ao lado.
}

## The rating

rating-title = Sua força
rating-none = Sua força ainda não foi medida. Para medi-la, termine uma partida sem dicas.
rating-sentence = { $standing ->
    [hard] Sua força é { $value }, com margem de { $margin }: perto do nível Difícil.
    [over-normal] Sua força é { $value }, com margem de { $margin }: entre o Normal e o Difícil.
   *[normal] Sua força é { $value }, com margem de { $margin }: perto do nível Normal.
    [over-easy] Sua força é { $value }, com margem de { $margin }: entre o Fácil e o Normal.
    [easy] Sua força é { $value }, com margem de { $margin }: perto do nível Fácil.
    [under-easy] Sua força é { $value }, com margem de { $margin }: a caminho do nível Fácil.
}
rating-landmarks = A força do computador: { $levels }.
rating-landmark = { $level } { $value }
rating-working = Avaliando seus tiros…
rating-about = A força mostra se você escolhe bem os tiros. Sorte e dicas não contam.
rating-chart = Sua força após cada partida, de { $first } a { $last }

## What there is to practise

topic-title = { $topic ->
   *[follow-a-hit] Siga o acerto
    [finish-a-line] Complete a linha
    [skip-cells] Pule casas
    [open-water] Prefira o mar aberto
    [count-ships] Conte o que falta
    [hide-well] Esconda bem
    [spread-a-volley] Espalhe a rajada
    [take-the-point] Garanta o ponto
    [give-nothing-away] Não dê nada de graça
    [use-weapons] Use bem as armas
}
topic-advice = { $topic ->
   *[follow-a-hit] Depois de um acerto, continue atirando ao lado dele até o navio afundar. Comece pelo lado com mais espaço.
    [finish-a-line] Com dois acertos em linha, siga nessa linha. Se der água em uma ponta, tente a outra.
    [skip-cells] Pule casas ao procurar, como se usasse uma só cor do tabuleiro de xadrez. Entre os tiros, deixe uma casa a menos que o tamanho do menor navio.
    [open-water] Procure primeiro onde há mais mar aberto, longe das bordas e dos tiros que você já deu.
    [count-ships] Antes de atirar, confira se algum navio que ainda não afundou pode estar ali.
    [hide-well] Deixe seus navios separados, e o menor longe do meio. Mude-os de lugar a cada partida, senão o outro jogador aprende onde eles ficam.
    [spread-a-volley] Espalhe a rajada, para que dois tiros não possam pegar o mesmo navio.
    [take-the-point] Quem afunda um navio pontua. Se mais um acerto pode afundar algum, atire ali antes do outro jogador.
    [give-nothing-away] Deixe o navio quieto enquanto faltarem dois acertos, senão é o outro jogador que vai afundá-lo.
    [use-weapons] Dispare a arma logo que ela ficar pronta, em mar bem aberto ou em volta de um acerto recente. Usá-la em casas que você já tentou é desperdício.
}
lesson-step = { $topic ->
   *[follow-a-hit] { $step ->
       *[1] Você acertou um navio, e ele ainda não afundou. O resto dele está ao lado do acerto: acima, abaixo, à esquerda ou à direita. Escolha uma casa marcada.
        [2] Agora sem marcas. Ache o acerto que não afundou nenhum navio e atire ao lado dele.
        [3] Há lados melhores que outros. Um navio precisa de espaço, então escolha o lado com mais mar aberto.
        [4] Um navio acabou de afundar, mas um dos acertos não era nele. É outro navio. Vá atrás dele.
    }
    [finish-a-line] { $step ->
       *[1] Acertos em linha mostram a direção do navio. Ele continua em uma das pontas. Escolha uma casa marcada.
        [2] Agora sem marcas. Continue a linha.
        [3] O último tiro deu água, mas o navio não afundou. Tente a outra ponta da linha.
        [4] A linha não pode continuar em nenhuma das pontas, e nada afundou. Então esses acertos são em navios diferentes, lado a lado. Atire ao lado de um deles.
    }
    [skip-cells] { $step ->
       *[1] Só falta o Destróier. Ele tem 2 casas, então para achá-lo basta atirar casa sim, casa não, como em uma só cor do tabuleiro de xadrez. Escolha uma casa marcada.
        [2] Agora sem marcas. Siga o xadrez dos tiros na água, em mar aberto.
        [3] Estes tiros na água estão mais bagunçados. Ache um bom pedaço de mar aberto e imagine nele um tabuleiro de xadrez.
        [4] O último navio tem 3 casas, então basta atirar em uma a cada três. Pule duas casas de cada vez.
    }
    [open-water] { $step ->
       *[1] Um navio cabe de muitos jeitos em mar aberto, e de poucos perto de uma borda ou de um tiro na água. Quanto mais jeitos, maior a chance. Escolha uma casa marcada.
        [2] Agora sem marcas. Atire no meio de um trecho de mar aberto.
        [3] Agora há menos espaço. Veja onde os navios compridos cabem melhor.
        [4] Aqui, poucas casas são boas. Procure trechos livres e compridos, tanto na horizontal quanto na vertical.
    }
    [count-ships] { $step ->
       *[1] Veja os navios que faltam. O menor já afundou, então os espaços pequenos só podem estar vazios. Escolha uma casa marcada, onde cabe um navio comprido.
        [2] Agora sem marcas. Veja o tamanho dos navios que faltam e atire onde eles cabem.
        [3] Antes de atirar, conte as casas livres do espaço. Quanto mais comprido, melhor.
        [4] Agora a maioria dos espaços é pequena demais. Ache o maior.
    }
    [hide-well] { $step ->
       *[1] Se dois navios se encostam, o tiro que era para um acaba achando o outro. As casas marcadas ficam perto demais. Escolha outra para o seu Encouraçado.
        [2] Agora sem marcas. Esconda seu Encouraçado sem encostar em nenhum outro navio.
        [3] Quem caça bem tenta primeiro os números altos. O Destróier é o navio mais difícil de achar, então esconda-o nos números baixos, perto de uma borda, sem encostar em outro navio.
        [4] Agora sem números. Esconda seu Destróier perto de uma borda ou de um canto, sem encostar em outro navio.
    }
}
drill-task = { $topic ->
    [follow-a-hit] Um navio foi atingido. Onde você atira?
    [finish-a-line] Há acertos em linha. Onde você atira?
    [skip-cells] Só falta um navio. Qual casa ajuda a achá-lo mais rápido?
    [open-water] Onde os navios têm mais espaço?
    [count-ships] Onde ainda cabem os navios que faltam?
    [spread-a-volley] Falta um tiro na rajada. Para onde ele vai?
    [take-the-point] Vocês dois atiram neste tabuleiro, e só pontua quem afunda. Onde você atira?
   *[give-nothing-away] Vocês dois atiram neste tabuleiro, e só pontua quem afunda. Qual tiro não dá nada de graça?
}
hiding-touching = Ali o navio encostaria em outro, e quem achasse um acharia os dois.
hiding-exposed = Ali os números são altos, e quem caça bem começa por eles. Os mais baixos ficam nas bordas.
hiding-shown = A partir de { $cell }, o navio fica bem escondido: não encosta em nenhum outro.

## Lessons, drills and second tries

practice-for-you = Para você
practice-lessons = Lições
practice-drills = Exercícios
practice-focus = Exercícios para o que mais atrapalha você
practice-mistakes = Seus próprios erros
practice-mistakes-about = { $count ->
    [0] Nenhum na fila
   *[other] { $count } das suas partidas, para corrigir
}
practice-lesson-state = { $is_done ->
    [yes] Feita
   *[no] 2 minutos
}
practice-difficulty = { $difficulty ->
   *[easy] Fácil
    [medium] Médio
    [hard] Difícil
}
practice-drills-state = { $count ->
    [0] { practice-difficulty }
    [one] { practice-difficulty }, { $count } resolvido
   *[other] { practice-difficulty }, { $count } resolvidos
}
practice-step = Passo { $number } de { $count }
practice-streak = { $count ->
    [0] { practice-difficulty }
    [one] { practice-difficulty }, { $count } certo
   *[other] { practice-difficulty }, { $count } certos seguidos
}
practice-shot = Tiro { $number }
practice-own-title = { $is_turned ->
    [yes] Seus próprios erros
   *[no] Tente de novo
}
practice-try-task = O tiro foi em { $cell }. Ache uma casa melhor.
practice-mistake-task = Esta posição é de uma partida sua, girada ou espelhada. Ache um bom tiro.
practice-verdict = { $is_right ->
    [yes] Isso! { $cell } é uma boa escolha.
   *[no] { $cell } não é uma boa escolha.
}
practice-named-hit = { $ship } em { $cell }
practice-named-hits = { $ships } Atingidos até agora: { $hits }.
practice-shown = { $cell } é uma boa escolha.
practice-not-open = { $is_aimed ->
    [yes] { $cell } já está na rajada, então escolha outra casa
   *[no] já se sabe o que há em { $cell }, então escolha outra casa
}
practice-no-room = o navio não cabe ali, então escolha outra casa
practice-lesson-done = Lição concluída! { $advice }
practice-all-done = Esse foi o último.
practice-off-board = essa casa fica fora do tabuleiro
practice-no-such-exercise = essa lição ou esse exercício não existe
practice-unreadable = a lista de lições e exercícios está danificada ou é de uma versão mais nova

terminal-practice-command = Para treinar isso: battleship practice { $topic }
terminal-practice-prompt = Um número de 1 a { $last }, ou sair:
terminal-practice-no-such-choice = Digite um número de 1 a { $last }, ou sair.
terminal-practice-cell-prompt = { $is_answered ->
    [yes] Enter para continuar, ou outra casa, voltar, sair:
   *[no] Uma casa, ou mostrar, seguir, voltar, sair:
}
terminal-practice-help = Digite uma casa. Ou digite mostrar para ver a resposta, tiros para ler o tabuleiro por escrito, seguir para continuar ou voltar para encerrar.
terminal-practice-question = Onde?
terminal-practice-cursor = Enter escolhe { $cell }
terminal-practice-answered = Enter continua
terminal-practice-unsaved = Não deu para salvar: { $cause }
terminal-practice-no-lesson = { $name } não tem lição, então tire o --lesson
terminal-practice-no-difficulty = { $name } não tem exercícios, então tire o --difficulty
terminal-practice-no-mistakes = nenhum erro das suas partidas está na fila; jogue uma partida ou indique um tema

## The review and practice on the page

review-working = Avaliando cada tiro…
review-stop = Parar
review-fleet = A frota
review-board = O tabuleiro na hora de mirar
review-slider = Tiro
review-back = Tiro anterior
review-next = Próximo tiro
review-next-mistake = Próximo erro
review-odds = Mostrar as chances
review-chart-label = { $title }, do primeiro ao último tiro
review-try-again = Tentar de novo
review-practise = Treinar isso
review-details = Todos os tiros e os números
review-summary = Voltar aos momentos decisivos
practice-board = A posição
practice-show = Mostrar
practice-next = Próximo
practice-finish = Concluir
practice-leave = Voltar à análise
practice-difficulty-choice = Dificuldade
practice-back = Voltar a Aprender
practice-on-to-drills = Fazer os exercícios
practice-no-mistakes = Nenhum erro na fila. Jogue uma partida, e os seus piores erros vêm para cá.

## The review at the console

terminal-review-unfinished = a partida não terminou, e a análise revelaria os navios; continue com `battleship resume`
terminal-review-progress = Analisando: { $done }. Ctrl-C interrompe.
terminal-review-moment-prompt = Enter para o momento { $next }, ou tentar, números, sair, ajuda:
terminal-review-figures-prompt = Enter para os números, ou tentar, sair, ajuda:
terminal-review-prompt = Enter para o tiro { $next } de { $last }, ou erro, tentar, sair, ajuda:
terminal-review-last-prompt = Enter para sair, ou voltar, tentar, outro, ajuda:
terminal-review-commands =
    Enter          avança: os momentos decisivos, os números e depois cada tiro
    voltar         volta um passo
    um número      vai para esse tiro
    erro           vai para a próxima imprecisão ou o próximo erro
    chances        desenha as chances antes deste tiro
    tentar         deixa você escolher de novo, a partir deste erro
    resumo         repete como foi a partida
    números        mostra as contas da partida
    outro          analisa o outro jogador
    sem tabuleiro  esconde os tabuleiros e o gráfico, até digitar com tabuleiro
    sair           encerra
terminal-review-no-such-shot = Digite o número de um tiro, até { $last }, ou ajuda.
terminal-review-no-later-mistake = Daqui em diante, não há imprecisões nem erros.
terminal-review-winning = A maior chance de vencer foi antes do tiro { $best }, com { $high }, e a menor, antes do tiro { $worst }, com { $low }.
terminal-review-graph-grade = nota
terminal-review-graph-shot = tiro
terminal-review-graph-key = { $has_curve ->
    [yes] * é a chance de vencer, x é acerto, o é água;
   *[no] x é acerto, o é água;
}
    i é imprecisão, m é erro e B é erro grave.
terminal-review-no-tries = Não há nenhum erro para tentar de novo.

## The review on the full screen

terminal-review-title = Análise · { $game }
terminal-review-not-over = A partida não acabou, então ainda não tem análise.
terminal-review-working = Avaliando cada tiro: { $done }. Esc interrompe.
terminal-review-share = Ao sair, o texto para compartilhar fica no terminal.
terminal-review-shot = { $who ->
    [you] Seu tiro { $number } de { $count }
   *[other] { $name }: tiro { $number } de { $count }
}
terminal-review-result = { $aim }: { $result }. { $verdict }
terminal-review-onward = { $has_moments ->
    [yes] → mostra cada momento no tabuleiro, depois os números e todos os tiros.
   *[no] → mostra os números, depois todos os tiros.
}
terminal-review-key-step = passo
terminal-review-key-mistake = erro
terminal-review-key-try = tentar
terminal-review-key-practise = treinar
terminal-review-key-odds = chances
terminal-review-key-ships = navios
terminal-review-key-other = outro lado

## A record that is refused

record-other-kind = isto não é um registro de Batalha Naval
record-newer = o registro usa a versão { $version } do formato, e este programa lê até a { $newest }; use um battleship mais novo
record-several = aqui há várias partidas; importe o arquivo para continuá-las
record-damaged = o registro está danificado: { $cause }
record-damaged-fleet = o registro está danificado: na frota { $number }, { $cause }
record-damaged-move = o registro está danificado: na jogada { $number }, { $cause }
record-damaged-fleets = o registro está danificado: tem frotas de mais ou de menos
record-damaged-you = o registro está danificado: só uma partida terminada entre duas pessoas diz quem era você

## The daily game

daily-unreadable = é preciso uma data válida com ano, mês e dia, como 2026-12-25
daily-not-yet = a frota de { $day } ainda não saiu
daily-late = Esse dia já passou, então o desafio não conta para a sua sequência.
terminal-daily-streak = { $count ->
    [0] A sequência conta os dias seguidos em que você afunda a frota do dia.
    [one] Sequência: { $count } dia.
   *[other] Sequência: { $count } dias.
}
terminal-daily-streak-and-best = { $best ->
    [one] { $streak } Seu recorde é de { $best } dia.
   *[other] { $streak } Seu recorde é de { $best } dias.
}
terminal-daily-share = Para compartilhar:

## Its screen

daily-invitation = { $next ->
    [1] Hoje todo mundo caça a mesma frota. Afunde-a com o mínimo de tiros que puder.
   *[other] Afunde a frota de hoje para chegar a { $next } dias seguidos.
}
daily-finish-yesterday = Termine o desafio de ontem: ele ainda conta para a sua sequência.
daily-so-far = { $count ->
    [0] { $count } tiros até agora. A frota ainda está por aí.
    [one] { $count } tiro até agora. A frota ainda está por aí.
   *[other] { $count } tiros até agora. A frota ainda está por aí.
}
daily-won = Você afundou a frota com { $count } tiros!
daily-given-up = A frota escapou. Amanhã vem outra.
daily-still-counts = Você começou este desafio no dia certo, então a vitória ainda conta para a sua sequência.
daily-go-on = Continuar
daily-play-today = Jogar o desafio de hoje
daily-figure-streak = Sequência
daily-figure-best = Recorde
daily-figure-next = Próximo em

## Its calendar

daily-calendar = Calendário
daily-month-before = Mês anterior
daily-month-after = Próximo mês
daily-month-won = { $count ->
    [0] Escolha um dia para jogar
    [one] { $count } frota afundada
   *[other] { $count } frotas afundadas
}
daily-mark = { $result ->
   *[won] Afundou no dia
    [won-late] Afundou depois
    [begun] Não terminou
    [given-up] Desistiu
}
daily-key-note = O número pequeno mostra seus tiros. Só a frota afundada no próprio dia aumenta a sequência.
daily-day = { $result ->
    [won] { $day }: afundou no dia, com { $count } tiros
    [won-late] { $day }: afundou depois, com { $count } tiros
    [begun] { $day }: não terminou
    [given-up] { $day }: desistiu
    [to-come] { $day }: ainda não saiu
   *[none] { $day }: não jogou
}

## In a game, and after it

daily-other-day = Desafio: { $day }
daily-streak = { $result ->
    [won] { $count ->
        [0] { $count } dias seguidos
        [one] Sequência de { $count } dia
       *[other] { $count } dias seguidos
    }
    [won-late] Jogou depois do dia
   *[given-up] Sem sequência
}
daily-best = { $count ->
    [0] Recorde: { $count } dias
    [one] Recorde: { $count } dia
   *[other] Recorde: { $count } dias
}
daily-not-counted = Fora da sequência
daily-result = Seu resultado
daily-share-title = Batalha Naval, desafio de { $day }
daily-share-shots = { $solved ->
   *[yes] { $count ->
        [one] { $count } tiro
       *[other] { $count } tiros
    }
    [no] { $count ->
        [0] desisti após { $count } tiros
        [one] desisti após { $count } tiro
       *[other] desisti após { $count } tiros
    }
}
daily-share-accuracy = { $accuracy } de precisão
daily-share-hints = com dicas
daily-share-streak = { $count } dias seguidos

## A game's title. Browsers store these keys, so they must stay.

history-against = { $rules } contra { $opponent }
history-between = { $rules } entre { $first } e { $second }
history-daily = { $rules }, desafio de { $day }
history-opponent = { $name ->
    [random] Aleatório
    [easy] Fácil
   *[normal] Normal
    [hard] Difícil
    [expert] Mestre
    [matched] Sob medida
    [human] 2 jogadores
    [program] programa
    [daily] desafio
}
import-seat-title = Uma partida de outro aparelho

## How a game ended

history-outcome = { $result ->
    [won] vitória
    [lost] derrota
    [drawn] empate
    [decided] { $winner } venceu
   *[unfinished] inacabada
}
history-points = { $outcome }, { $own } a { $other }
history-won-in = { $count ->
    [one] vitória com { $count } tiro
   *[other] vitória com { $count } tiros
}
history-conceded = { $result ->
    [won] { $how ->
       *[resignation] vitória por desistência
        [forfeit] vitória por infração
        [time] vitória por tempo
        [abandonment] vitória por abandono
    }
    [lost] { $how ->
       *[resignation] derrota por desistência
        [forfeit] derrota por infração
        [time] derrota por tempo
        [abandonment] derrota por abandono
    }
   *[decided] { $how ->
       *[resignation] { $winner } venceu por desistência
        [forfeit] { $winner } venceu por infração
        [time] { $winner } venceu por tempo
        [abandonment] { $winner } venceu por abandono
    }
}
history-with-hints = { $result }, com dicas

## The history

history-title = Histórico
history-empty = Nenhuma partida ainda
history-empty-advice = Toda partida que você termina fica guardada aqui, com a análise de cada tiro.
history-play = Jogar uma partida
history-finished = { $count ->
    [0] { $count } partidas terminadas
    [one] { $count } partida terminada
   *[other] { $count } partidas terminadas
}
history-stats-about = Suas vitórias, suas melhores partidas e onde você esconde os navios.
history-others = Outras partidas
history-more = Mostrar mais
history-no-such-game = Partida não encontrada
history-no-such-game-advice = Ela não está no histórico deste navegador.
history-unreadable = Uma partida que não abre
history-unreadable-advice = Ela está danificada ou vem de uma versão mais nova. Pelo menu, ainda dá para salvá-la em arquivo.
history-no-storage = não dá para usar o armazenamento deste navegador agora
history-go-on = Continuar
history-delete = Excluir
history-delete-question = { $streak ->
    [yes] Excluir esta partida para sempre? O dia dela não vai mais contar para a sua sequência.
   *[no] Excluir esta partida para sempre?
}

backup-title = Backup
backup-save = Proteja suas partidas
backup-save-about = Suas partidas estão só neste navegador. Um único arquivo guarda todas, e a sua sequência também.
backup-download = Baixar tudo
backup-load = Traga partidas para cá
backup-load-about = Escolha um arquivo de outro aparelho. As partidas que já estão aqui ficam.
backup-import = Importar partidas
backup-reading = Lendo…
backup-see = Ver suas partidas

terminal-history-reading = Lendo suas partidas…
terminal-history-empty = Nenhuma partida ainda. Tudo o que você jogar fica aqui.
terminal-history-began = início
terminal-history-rules = regras
terminal-history-opponent = adversário
terminal-history-result = resultado
terminal-history-shots = tiros
terminal-history-hints = dicas
terminal-history-damaged = danificada
terminal-history-place = { $number } de { $count }
terminal-history-key-review = analisar
terminal-history-key-resume = continuar
terminal-history-key-why = ver motivo
terminal-history-cannot-resume = A partida não pode continuar
terminal-history-cannot-review = A partida não pode ser analisada
terminal-history-none-finished = não há partida terminada para analisar; jogue uma ou indique um registro

## Stats

stats-title = Seus números
stats-finished = { $count ->
    [0] Nenhuma partida ainda. Toda partida que você terminar vai contar aqui.
    [one] { $count } partida terminada.
   *[other] { $count } partidas terminadas.
}
stats-latest-only = As últimas { $count } de { $total } partidas.
stats-results = Resultados
stats-latest = Últimas partidas
stats-trend = { $kind ->
    [house] Sua evolução, com regras da casa
   *[preset] Sua evolução, no modo { $rules }
}
stats-hiding = { $kind ->
    [house] { $count ->
        [one] Onde você esconde navios com regras da casa, em % de { $count } frota
       *[other] Onde você esconde navios com regras da casa, em % de { $count } frotas
    }
   *[preset] { $count ->
        [one] Onde você esconde navios no modo { $rules }, em % de { $count } frota
       *[other] Onde você esconde navios no modo { $rules }, em % de { $count } frotas
    }
}
stats-outcome = { $hinted ->
    [yes] { $outcome }*
   *[no] { $outcome }
}
stats-note-hints = {"*"} com dicas
stats-note-accuracy = Precisão é o quanto não se perdeu com erros. A força é a que você tinha após a partida.
stats-note-unreviewed = Se falta a precisão de uma partida, ela aparece depois da análise.
stats-won = Vitórias
stats-lost = Derrotas
stats-shots = Tiros
stats-hits = Acertos
stats-advice = Para melhorar
stats-no-habit = Ainda não apareceu nenhum hábito que atrapalhe.
stats-reviewing = { $count ->
    [one] Avaliando seus tiros: falta { $count } partida…
   *[other] Avaliando seus tiros: faltam { $count } partidas…
}
stats-pending = Calculando
stats-not-reviewed = { $count ->
    [one] A precisão deixa de fora { $count } partida, até que ela seja analisada.
   *[other] A precisão deixa de fora { $count } partidas, até que elas sejam analisadas.
}
stats-learning = Deixar o Mestre ver onde eu me escondo e atiro

stats-column-accuracy = Precisão
stats-column-best = Melhor
stats-column-drawn = Emp.
stats-column-from = Desde
stats-column-games = Jogos
stats-column-hinted = Com dica
stats-column-hit-rate = % acertos
stats-column-lost = Der.
stats-column-opponent = Adversário
stats-column-played = Jogos
stats-column-rating = Força
stats-column-result = Resultado
stats-column-rules = Regras
stats-column-shots = Tiros
stats-column-shots-to-win = Tiros por vitória
stats-column-started = Início
stats-column-won = Vit.

terminal-stats-none = Nenhuma partida ainda. Tudo o que você jogar no terminal vai aparecer aqui.
terminal-stats-counts = { $unfinished ->
    [0] { stats-finished }
   *[other] { $count ->
        [0] { $count } partidas terminadas e { $unfinished } em andamento.
        [one] { $count } partida terminada e { $unfinished } em andamento.
       *[other] { $count } partidas terminadas e { $unfinished } em andamento.
    }
}
terminal-stats-skipped = { $count ->
    [one] { $count } registro ignorado, por estar danificado ou ser de uma versão mais nova:
   *[other] { $count } registros ignorados, por estarem danificados ou serem de uma versão mais nova:
}
terminal-stats-more-skipped = e outros: veja --json
terminal-stats-learning = { $learning ->
    [yes] Aprendizado ligado: o Mestre estuda suas partidas. Para desligar: stats --learning off
   *[no] Aprendizado desligado: o Mestre ignora suas partidas. Para ligar: stats --learning on
}

## Stats on the full screen

terminal-stats-empty = Nenhuma partida terminada ainda.
terminal-stats-learns = { $learning ->
    [yes] O Mestre aprende onde você se esconde e atira.
   *[no] O Mestre não aprende com suas partidas.
}
terminal-stats-key-learning = { $learning ->
    [yes] parar de aprender
   *[no] voltar a aprender
}
terminal-stats-not-stored = Não dá para salvar o ajuste
terminal-stats-damaged = { $count ->
    [one] { $count } registro danificado foi ignorado.
   *[other] { $count } registros danificados foram ignorados.
}
terminal-stats-games = jogos
terminal-stats-won = vit.
terminal-stats-lost = der.
terminal-stats-drawn = emp.
terminal-stats-mean = média
terminal-stats-best = melhor
terminal-stats-hiding = { $count ->
    [one] Onde escondeu { $count } frota
   *[other] Onde escondeu { $count } frotas
}

## Export and import

export-seats = { $count ->
    [one] O arquivo guarda seu lugar em { $count } partida no servidor. Não passe para ninguém: quem tiver o arquivo pode jogar por você.
   *[other] O arquivo guarda seu lugar em { $count } partidas no servidor. Não passe para ninguém: quem tiver o arquivo pode jogar por você.
}
export-left-out = { $count ->
    [one] { $count } partida não pode ser lida agora e ficou fora do arquivo.
   *[other] { $count } partidas não podem ser lidas agora e ficaram fora do arquivo.
}
import-added = { $count ->
    [0] { $count } partidas adicionadas.
    [one] { $count } partida adicionada.
   *[other] { $count } partidas adicionadas.
}
import-resumed = { $count ->
    [one] { $count } partida inacabada espera por você em Continuar.
   *[other] { $count } partidas inacabadas esperam por você em Continuar.
}
import-known = { $count ->
    [one] { $count } partida já estava aqui.
   *[other] { $count } partidas já estavam aqui.
}
import-practice = Suas lições e seus exercícios foram importados.
import-empty = { $file } não tem nenhuma partida.
import-elsewhere = Continuar uma partida em { $server }
import-fault = { $line ->
    [0] { $file }: { $cause }
   *[other] { $file }, linha { $line }: { $cause }
}
import-more-faults = { $count ->
    [one] e mais { $count } linha
   *[other] e mais { $count } linhas
}
import-file-too-large = um arquivo pode ter no máximo { $limit } MB
import-record-too-large = uma partida pode ter no máximo { $limit } KiB
import-other-kind = isto não é um arquivo de partidas de Batalha Naval
import-damaged = esta partida está danificada e não pode ser lida
import-newer = esta partida vem de uma versão mais nova do Batalha Naval
import-seat-unreadable = os dados deste lugar estão danificados ou são de uma versão mais nova

terminal-export-exists = { $file } já existe e fica como está; escolha outro nome
terminal-export-done = { $count ->
    [0] { $count } partidas gravadas em { $file }.
    [one] { $count } partida gravada em { $file }.
   *[other] { $count } partidas gravadas em { $file }.
}
terminal-export-left-out = Ficou de fora, por estar danificado ou ser de uma versão mais nova: { $file }
terminal-import-unfinished = { $count ->
    [one] { $count } partida inacabada pode continuar, com battleship resume ou pelo Histórico.
   *[other] { $count } partidas inacabadas podem continuar, com battleship resume ou pelo Histórico.
}
terminal-import-seat = Uma partida no servidor pode continuar: battleship join { $link }
terminal-import-latest = { $file } tem várias partidas, e esta é a mais recente das terminadas. Para trazer todas: battleship import { $file }
terminal-import-none-finished = { $file } não tem nenhuma partida terminada. Para continuar as que há nele: battleship import { $file }

## The data folder

terminal-archive-not-saved-over = { $file } fica como está, então salve a partida com outro nome
terminal-archive-behind = ainda não dá para salvar as últimas jogadas ({ $cause })
terminal-archive-in-use = esta partida está aberta em outra janela; saia dela lá primeiro
terminal-archive-not-a-file = isto não é um arquivo que possa guardar um registro
terminal-archive-changed = outro programa gravou neste arquivo
terminal-archive-read-only = o arquivo é somente leitura

## Safari

safari-offer = Já jogou no Safari? Suas partidas ainda estão lá.
safari-offer-link = Trazer para cá
safari-warning = O Safari apaga suas partidas se você passar uma semana sem entrar. Para evitar isso, aperte Baixar tudo em Backup, adicione esta página à Tela de Início ou ao Dock e importe o arquivo lá.
safari-title = Traga suas partidas do Safari
safari-steps = Abra este link no Safari e aperte Baixar tudo. Depois volte, aperte Importar partidas e escolha esse arquivo. Ele guarda suas partidas, terminadas ou não, e a sua sequência.
safari-link = Link para abrir no Safari
safari-paste = { $server ->
    [yes] Para um convite ou para regras da casa, copie o link no Safari e cole aqui.
   *[no] Para regras da casa, copie o link delas no Safari e cole aqui.
}
safari-pasted = Um link do Safari
safari-open = Abrir
safari-other-link = Esse link não é desta página. Ele deve começar com { $origin }.

## Any file

at-line = linha { $line }: { $cause }
terminal-in-file = { $file }: { $cause }
terminal-in-file-at-line = { $file }, linha { $line }: { $cause }
terminal-file-too-large = isto é grande demais para ler: o limite é 1 MiB
terminal-file-not-text = isto não é texto, ou é UTF-16 sem marca de ordem de bytes (BOM); salve como texto simples ou CSV, em UTF-8
terminal-file-is-folder = isto é uma pasta, não um arquivo
terminal-file-missing = esse arquivo não existe
terminal-file-forbidden = você não tem permissão para ler este arquivo
terminal-line-too-long = uma linha é longa demais para ler: o limite é 64 KiB
terminal-standard-input = entrada padrão
terminal-error = {"erro: "}

## Presets

terminal-no-such-rules = não existe modo nem arquivo chamado “{ $name }”; { $hint }
terminal-no-such-preset = não existe modo chamado “{ $name }”; { $hint }
terminal-nearest-preset = você quis dizer { $preset }?
terminal-all-presets = os modos são: { $presets }
terminal-presets-play = Para jogar um:    battleship play --rules NOME
terminal-presets-copy = Para criar o seu: battleship rules NOME > house.toml

## Rules files

rules-file-toml = `{ $text }` não é uma regra válida ({ $cause })
rules-file-unreadable = não dá para ler estas regras ({ $cause })
rules-file-out-of-range = { $key } é { $value }; use de { $least } a { $most }
rules-file-shared-salvo = salvo conta os seus navios, e no tabuleiro único você não tem nenhum; defina salvo = false ou boards = "own"
rules-file-volley-and-salvo = volley fixa os tiros do turno, mas salvo os conta pelos seus navios à tona; remova volley ou defina salvo = false
rules-file-sinkings-given-away = { $key ->
    [salvo] announce = "none" esconde quando um navio afunda, mas o tamanho da rajada revelaria isso; defina announce = "sunk" ou salvo = false
    [boards] announce = "none" esconde quando um navio afunda, mas o placar do tabuleiro único revelaria isso; defina announce = "sunk" ou boards = "own"
   *[show_wrecks] announce = "none" esconde quando um navio afunda, mas mostrar o navio afundado revelaria isso; defina announce = "sunk" ou show_wrecks = false
}
rules-file-wreck-symbol = o navio afundado aparece como #, então nenhum navio pode ter esse símbolo
rules-file-crowded = a frota está apertada demais: { $proved ->
    [yes] ela não cabe em um tabuleiro { $width }x{ $height }
   *[no] não se achou um jeito de encaixá-la em um tabuleiro { $width }x{ $height }
}; { $touching ->
    [yes] use um tabuleiro maior ou menos navios
   *[no] use um tabuleiro maior ou menos navios, ou defina touching = true
}
rules-file-no-ships = não há navios; acrescente uma entrada [[ships]] com name e size
rules-file-too-many-ships = há mais de { $most } navios; diminua algum count
rules-file-size = o navio { $ship }, de tamanho { $size }, não cabe neste tabuleiro; use de 1 a { $most }
rules-file-no-size = { $ship } precisa de um size de 1 a { $most }, ou de um shape
rules-file-count = o count de { $ship } é { $count }; use 1 ou mais
rules-file-two-sizes = { $ship } tem dois tamanhos, { $first } e { $second }; mude o nome de um deles
rules-file-name-unprintable = o nome “{ $name }” tem um caractere de controle; remova-o
rules-file-name-separator = o nome “{ $name }” tem `,`, `:` ou `=`; remova esse sinal
rules-file-name-empty = o nome “{ $name }” não tem letras; ponha algumas
rules-file-name-long = o nome “{ $name }” é longo demais; use no máximo { $most } caracteres
rules-file-bad-symbol = “{ $symbol }” não serve para desenhar um navio; use um só caractere estreito, que não seja nenhum destes: { $marks }
rules-file-symbol-taken = “{ $symbol }” já é o símbolo de { $ship }; escolha outro
rules-file-two-symbols = { $ship } tem dois símbolos, “{ $first }” e “{ $second }”; deixe só um
rules-file-shape-empty = o formato de { $name } não tem casas; desenhe cada uma com #
rules-file-shape-stray = o formato de { $name } contém “{ $stray }”; desenhe cada casa com # e cada vão com .
rules-file-shape-in-pieces = o formato de { $name } está em pedaços; una as casas pelos lados
rules-file-shape-large = o formato de { $name } tem mais de { $most } casas; diminua-o
rules-file-shape-wide = o formato de { $ship } não cabe neste tabuleiro, seja qual for a posição
rules-file-size-and-shape = { $cells ->
    [one] o size de { $ship } é { $size }, mas o formato tem { $cells } casa; remova o size
   *[other] o size de { $ship } é { $size }, mas o formato tem { $cells } casas; remova o size
}
rules-file-too-many-shapes = mais de { $most } tipos de navio não são retos; use count para navios iguais
rules-file-unlike-namesakes = dois navios chamados { $ship } diferem no formato ou nos pontos; mude o nome de um deles
rules-file-points-on-own-boards = os pontos só contam no tabuleiro único; remova points ou defina boards = "shared"
rules-file-island-off-board = a ilha em { $text } fica fora do tabuleiro: { $range }
rules-file-island-unreadable = a ilha “{ $text }” não é uma casa só; escreva cada casa separada, com { $form }, como "{ $example }"
rules-file-too-many-islands = as ilhas têm mais de { $most } casas; remova algumas
rules-file-island-symbol = a ilha aparece como ^, então nenhum navio pode ter esse símbolo
rules-file-crowded-by-islands = { $proved ->
    [yes] a frota não cabe entre as ilhas
   *[no] não se achou um jeito de encaixar a frota entre as ilhas
}; { $touching ->
    [yes] use menos ilhas ou navios, ou um tabuleiro maior
   *[no] use menos ilhas ou navios, ou defina touching = true
}
rules-file-too-many-weapons = há mais de { $most } armas; use count para armas iguais
rules-file-weapon-twice = duas armas se chamam { $weapon }; mude o nome de uma ou use count
rules-file-weapon-like-a-cell = uma arma chamada { $weapon } pode ser confundida com uma casa; mude o nome dela
rules-file-shape-or-runs = { $weapon } precisa de um shape ou de runs = true, mas não dos dois
rules-file-weak-weapon = { $volley ->
    [1] { $weapon } cobre só uma casa, como qualquer tiro; aumente o formato
   *[other] { $weapon } não cobre mais casas do que uma rajada de { $volley }; aumente o formato
}
rules-file-no-open-edge = { $weapon } sai de uma borda, mas as ilhas cobrem todas as bordas
rules-file-charge-alone = charge é a espera por uma arma, mas não há armas; acrescente uma entrada [[weapons]] ou remova charge

## A board that is drawn in a file

drawing-second = aqui começa um segundo desenho; deixe só um tabuleiro
drawing-columns-backward = os rótulos das colunas estão ao contrário; desenhe a primeira coluna à esquerda
drawing-rows-backward = os rótulos das linhas estão ao contrário; desenhe a primeira linha em cima
drawing-row-labels = os rótulos das linhas devem crescer de um em um, de cima para baixo
drawing-height = { $found ->
    [one] o desenho tem { $found } linha, e o tabuleiro tem { $height }
   *[other] o desenho tem { $found } linhas, e o tabuleiro tem { $height }
}; { $blanks ->
    [yes] dê rótulos às linhas ou ponha . nas casas vazias
   *[no] desenhe cada linha uma vez, com . nas casas vazias
}
drawing-no-island = este desenho tem uma ilha em { $cell }, e nas regras não há ilha ali
drawing-width = { $found ->
    [one] esta linha do desenho tem { $found } casa, e o tabuleiro tem { $width }
   *[other] esta linha do desenho tem { $found } casas, e o tabuleiro tem { $width }
}

## Fleet files

fleet-file-form = escreva o nome do navio, a casa inicial e a direção, como “{ $ship } 0 1 H” ou “{ $ship },{ $cell },H”
fleet-file-form-under-header = dê o nome do navio, a casa inicial (números inteiros a partir de 0, ou como { $cell }) e a direção (H ou V), na ordem do cabeçalho da linha { $line }
fleet-file-not-a-fleet = isto não parece um arquivo de frota; { $form }
fleet-file-empty = não há navios nele; { $form }
fleet-file-unreadable = não dá para ler “{ $text }”; { $form }, ou, se for um título, comece com #
fleet-file-header-in-comment = este comentário põe a linha antes da coluna, mas comentário não é cabeçalho; remova o # para ele valer, ou apague-o se a coluna vem primeiro
fleet-file-unclear-header = não dá para saber o que é coluna e o que é linha no cabeçalho “{ $header }”; use os títulos x e y
fleet-file-which-numbers = não dá para saber quais números de “{ $text }” são a casa; acrescente um cabeçalho, como size,x,y,direction
fleet-file-columns-differ = { $what ->
    [ship] duas colunas dão navios diferentes; deixe só uma
    [direction] duas colunas dão direções diferentes; deixe só uma
   *[cell] duas colunas dão casas diferentes (os números começam em 0); deixe só uma
}
fleet-file-other-alphabet = { $notation ->
    [cyrillic] “{ $letter }” é uma letra latina, e as coordenadas são cirílicas
   *[other] “{ $letter }” é uma letra cirílica, que só vale em coordenadas cirílicas (--coords cyrillic)
}
fleet-file-unnamed-ship = navio
    .masc = navio
fleet-file-foreign-ship = o { $ship-masc } não faz parte desta frota; os navios são: { $ships }
fleet-file-no-name-or-size = este navio não tem nome nem tamanho; acrescente um dos dois
fleet-file-wrong-size = nestas regras, o { $ship-masc } tem tamanho { $size }, não { $given }; corrija o tamanho
fleet-file-no-such-size = { $taken ->
    [yes] a frota não tem outro navio de tamanho { $given }; os tamanhos são: { $sizes }
   *[no] a frota não tem navio de tamanho { $given }; os tamanhos são: { $sizes }
}
fleet-file-cells-and-size = { $cells ->
    [one] o { $ship-masc } ocupa { $cells } casa, não { $given }; corrija o tamanho
   *[other] o { $ship-masc } ocupa { $cells } casas, não { $given }; corrija o tamanho
}
fleet-file-no-direction = o { $ship-masc } está sem direção; acrescente H (horizontal) ou V (vertical)
fleet-file-bad-direction = { $cyrillic ->
    [yes] “{ $word }” não é uma direção; use H (direita), V (baixo), HL (esquerda) ou VU (cima), em letras latinas
   *[no] “{ $word }” não é uma direção; use H (direita), V (baixo), HL (esquerda) ou VU (cima)
}
fleet-file-no-turn = falta dizer a posição do { $ship-masc }; acrescente um destes: { $turns }
fleet-file-bad-turn = o { $ship-masc } não é reto, então “{ $word }” não diz a posição dele; use um destes: { $turns }
fleet-file-no-ends = o { $ship-masc } não é reto, então duas pontas não dizem onde ele fica; dê todas as casas dele, ou a primeira casa e um destes: { $turns }
fleet-file-wrong-shape = { fleet-wrong-shape }, que tem { $size } casas como em { $shape }, virado para qualquer lado; dê cada casa uma vez
fleet-file-no-such-shape = { $taken ->
    [yes] a frota não tem outro navio com este formato
   *[no] a frota não tem navio com este formato
}
fleet-file-size-fits-two = pelo tamanho, pode ser o { $ship-masc } ou o { $other-masc }; acrescente o nome
fleet-file-on-island = { fleet-on-island }; mude-o de lugar
fleet-file-wrong-end = o fim do { $ship-masc } não bate com o início, a direção e o tamanho; corrija um deles
fleet-file-bent = as casas do { $ship-masc } não formam uma linha reta; dê as duas pontas, ou cada casa uma vez
fleet-file-crosswise = { $straight ->
   *[yes] as casas do { $ship-masc } não seguem a direção indicada; corrija as casas ou a direção
    [no] as casas do { $ship-masc } estão em uma posição diferente da indicada; corrija as casas ou a posição
}
fleet-file-counting = { $notation ->
    [row-letters] a letra é a linha e as colunas começam em 1, então { $range }
    [row-col] a linha vem primeiro, e colunas e linhas começam em 0, então { $range }
    [xy] a coluna vem primeiro, e colunas e linhas começam em 0, então { $range }
   *[letters] a letra é a coluna e as linhas começam em 1, então { $range }
}
fleet-file-runs-off = o { $ship-masc } tem tamanho { $size } e, começando em { $cell }, sai do tabuleiro; { $counting }
fleet-file-partly-off = parte do { $ship-masc } fica fora do tabuleiro se a primeira casa dele, a mais à esquerda da linha de cima, for { $cell }; { $counting }
fleet-file-starts-off = o { $ship-masc } começa fora do tabuleiro; { $counting }
fleet-file-starts-off-at = o { $ship-masc } começa fora do tabuleiro, em { $cell }; { $counting }
fleet-file-off-board = o { $ship-masc } está fora do tabuleiro; { $counting }
fleet-file-off-board-at = o { $ship-masc } está fora do tabuleiro em { $cell }; { $counting }
fleet-file-overlap = { fleet-overlap }; mova um deles
fleet-file-touch = { fleet-touch }; mova um deles
fleet-file-ship-too-many = { $cause }; remova esta linha
fleet-file-cell-twice = a linha { $earlier } também tem esta casa; remova uma delas
fleet-file-at-cell = em { $cell }, { $cause }
fleet-file-two-cuts = os navios em { $cell } se encostam, e não está claro onde cada um termina; dê a cada um seu próprio caractere ou sua própria linha
fleet-file-uncut = { $shapes ->
    [yes] os navios em { $cell } não têm os formatos dos navios desta frota; corrija-os
   *[no] { $touching ->
        [yes] os navios em { $cell } não podem ser divididos nos navios desta frota, que são retos; corrija-os
       *[no] os navios em { $cell } fazem curva ou se encostam, e nada disso é permitido; corrija-os
    }
}
fleet-file-ships = { $count ->
    [1] { $ship }
   *[other] { $ship } ({ $count })
}
fleet-file-not-listed = { fleet-missing }; acrescente uma linha para cada navio
fleet-file-not-drawn = { fleet-missing }; desenhe todos os navios
fleet-file-drawing-differs = este desenho mostra uma frota diferente da lista; deixe só um dos dois
fleet-file-drawing-beside-list = aqui começa um desenho, junto de uma lista de navios; deixe só um dos dois
fleet-file-key-differs = uma legenda não pode definir o { $ship-masc }; desenhe esse navio com { $symbol }
fleet-file-other-json = este JSON não é aceito ({ $cause }); o único JSON aceito é o que `check --json` imprime: { $form }
fleet-file-json-ship = navio { $number }: { $cause }
fleet-file-other-lettering = { $notation ->
    [row-letters] esta frota dá certo com as letras nas linhas (--coords row-letters)
    [cyrillic] esta frota dá certo com letras cirílicas nas colunas (--coords cyrillic)
   *[letters] esta frota dá certo com letras latinas nas colunas (--coords letters)
}
fleet-file-other-preset = esta frota dá certo com `--rules { $preset }`
fleet-file-valid = { $file } é uma frota válida no modo { $rules }.
fleet-file-ship-on-cell = { $symbol }  { $ship }: coluna { $column }, linha { $row }
fleet-file-ship-across = { $symbol }  { $ship }: colunas { $column } a { $last }, linha { $row }
fleet-file-ship-turned = { $symbol }  { $ship }: começa na coluna { $column }, linha { $row }, na posição { $orientation }
fleet-file-ship-down = { $symbol }  { $ship }: coluna { $column }, linhas { $row } a { $last }

## Rosters

terminal-roster-too-long = a lista tem mais de { $most } entradas
terminal-roster-title-twice = duas colunas se chamam { $title }
terminal-roster-unclear = as colunas não estão claras; comece a lista com a linha `name,folder,command`
terminal-roster-extra-cells = há mais células do que colunas; ponha entre aspas a célula que contém o separador

## Lists of shots

shots-outcome = { $outcome ->
   *[miss] água
    [hit] acertou
    [sunk] afundou
    [repeat] repetido
}
shots-words = { $first } { $second }
shots-two-meanings = “{ $word }” pode ser { $first } ou { $second }. Digite a palavra inteira.
shots-result = { $cell } { $outcome }
shots-wreck = { $start } até { $end } { $outcome }
shots-shaped-wreck = { $cells } { $outcome }
shots-form = Um resultado é uma casa seguida de água, acertou ou afundou, como { $example }.
shots-unknown-result = “{ $word }” não é um resultado. { shots-form }
shots-no-result = O resultado precisa ser água, acertou ou afundou.
shots-miss-with-ship = Tiro na água não leva nome de navio. Se for uma nota, comece com # ou dê um título à coluna dela.
shots-miss-sinks = Tiro na água não afunda navio.
shots-bent-wreck = { $shapes ->
    [yes] As casas de um navio afundado se unem pelos lados; dê cada uma só uma vez, ou as duas pontas se ele for reto.
   *[no] Um navio afundado é uma linha reta de casas; dê as duas pontas, ou cada casa uma vez.
}
shots-wrong-shape = Essas casas não têm o formato do { $ship-masc }; dê cada casa do navio afundado uma vez.
shots-no-such-shape = A frota não tem navio com esse formato; dê cada casa do navio afundado uma vez.
shots-strike-alone = Ponha cada casa que a arma alcançou em uma linha separada.
shots-strike-misses = O número de tiros na água não bate com esta arma e os tiros anteriores; dê a partida inteira, ou cada casa em uma linha separada.
shots-strike-hits = Dali, esta arma não poderia ter feito esses acertos.
shots-no-such-weapon = Estas regras não têm arma para “{ $text }”; acrescente --rules.
shots-several-cells = Só um navio afundado leva várias casas; ponha cada tiro em uma linha.
shots-size-without-sinking = Só o resultado afundou leva tamanho. Se for uma coluna de números, dê um título a ela.
shots-wrong-size = O { $ship-masc } tem tamanho { $size }, não { $given }.
shots-no-such-size = A frota não tem navio de tamanho { $given }.
shots-tick-one = Marque só um: acertou ou água.
shots-tick-differs = A marcação não bate com o resultado; corrija um dos dois ou, se for uma coluna de totais, dê a ela o título notes.
shots-two-cells = Duas colunas dão casas diferentes (os números começam em 0); deixe só uma.
shots-column-differs = “{ $text }” não bate com “{ $result }”; corrija um dos dois.
shots-unclear-header = Este cabeçalho não diz o que é coluna e o que é linha; use os títulos column e row.
shots-x-either = Nestas regras a linha vem primeiro, então x pode ser linha ou coluna; use os títulos row e column.
shots-header-in-comment = Neste comentário, linhas e colunas estão na ordem contrária à das regras; remova o # para ele valer, ou apague-o.
shots-number-or-comment = Isto pode ser um resultado numerado ou um comentário; remova o # ou ponha um espaço depois dele.
shots-too-many = Uma lista pode ter até { $most } resultados.
shots-json = Isto é JSON, que não é aceito; liste um resultado por linha ou desenhe o tabuleiro.
shots-other-rules = Esta partida tem outras regras; acrescente --rules { $preset }.
shots-another-game = Aqui começa outra partida; deixe só os tiros de uma.
shots-extra-player = { $most ->
    [1] “{ $name }” é um segundo jogador, em outro tabuleiro; deixe só os tiros de um jogador.
   *[2] “{ $name }” é um terceiro jogador; deixe só os tiros de uma partida.
}
shots-extra-player-in-column = { $most ->
    [1] “{ $name }”, na coluna “{ $column }”, é um segundo jogador, em outro tabuleiro; deixe só os tiros de um jogador.
   *[2] “{ $name }”, na coluna “{ $column }”, é um terceiro jogador; deixe só os tiros de uma partida.
}
shots-me-and-you = Tanto “me” quanto “you” atiram, em dois tabuleiros; deixe só os tiros de um jogador.
shots-which-player = Diga qual jogador deu este tiro.
shots-place-titled = a coluna “{ $title }”
shots-place-untitled = a coluna { $position }
shots-place-number = o número do tiro
shots-place-prefix = o número antes do tiro
shots-time-goes-back = Aqui { $place } anda para trás; liste os tiros do mais antigo ao mais novo.
shots-turn-goes-back = Aqui { $place } anda para trás; deixe só os tiros de uma partida, do mais antigo ao mais novo.
shots-game-changes = Aqui começa outra partida, pois { $place } muda; deixe só os tiros de uma.
shots-column-changes = Aqui pode começar outra partida ou outro jogador, pois { $place } muda; deixe só os tiros de um tabuleiro, ou dê a essa coluna o título notes.
shots-marks = desenhe . para casa livre, o para água, x para acerto e # para navio afundado
shots-key-differs = Esta legenda dá outro sentido a “{ $mark }”; { shots-marks }.
shots-unknown-mark = O “{ $mark }” em { $cell } neste desenho não é uma marca conhecida; { shots-marks }.
shots-two-open-marks = As casas livres estão desenhadas de dois jeitos, então um deles pode ser tiro na água; desenhe o tiro na água com a letra o.
shots-more-beside-board = Esta linha tem mais coisas ao lado do tabuleiro; deixe só um tabuleiro e, se houver resultados, ponha-os embaixo.
shots-unreadable-labels = Não dá para ler estes rótulos; dê um a cada coluna, em ordem, e mais nenhum.
shots-labels-differ = { $other ->
    [none] Os rótulos não batem com as coordenadas, em que { $range }; corrija-os ou remova-os.
   *[other] Os rótulos não batem com as coordenadas, em que { $range }; acrescente --coords { $other }.
}

## The advisor

chart-off-board = essa casa fica fora do tabuleiro
chart-already-hit = essa casa já foi atingida
chart-known-water = já se sabe que essa casa é água
chart-island = essa casa é uma ilha
chart-none-afloat = não há mais nenhum navio assim à tona
chart-stray-clue = esse navio não foi atingido e afundado ali
advice-contradiction = “{ $result }” é impossível: { $cause }.
advice-marked-otherwise = “{ $result }” é impossível depois de “{ $earlier }”. Para corrigir, escreva trocar { $result }.
advice-on-island = “{ $result }” é impossível: { $cell } é uma ilha.
advice-repeated = “{ $result }” já foi informado.
advice-unmarked = { $cell } ainda não tem marca.
advice-never-told = Nestas regras só se diz acertou ou água, nunca que um navio afundou nem o nome dele.
advice-no-layout = “{ $result }” é impossível: nenhuma arrumação da frota combina com isso e com os resultados anteriores.
advice-no-wreck = { $shapes ->
    [yes] { advice-no-layout } Dê primeiro os outros acertos no navio, ou todas as casas dele.
   *[no] { advice-no-layout } Dê primeiro os outros acertos no navio, ou as duas pontas dele.
}
advice-no-layout-of-marks = Nenhuma arrumação da frota combina com estas marcas.
advice-stray-hit = Nenhuma arrumação da frota combina com estas marcas; confira { $cell }.
advice-stray-wreck = { advice-stray-hit } Marque todas as casas do navio que afundou ali.
advice-two-sentences = { $first } { $second }
advice-best-shot = O melhor tiro é { $cell }, com { $chance }.
advice-best-volley = A melhor rajada é { $cells }.
advice-best-strike = A melhor jogada é disparar { $strike }.
advice-best-aims = Os melhores alvos para as armas: { $strikes }.
advice-all-sunk = A frota inteira afundou.
advice-beats-likeliest = A vantagem dele é de { $margin } sobre a casa mais provável, { $cell }, que tem { $chance }.
advice-exact = { $count ->
    [1] As chances são exatas: só uma arrumação é possível.
   *[other] As chances são exatas. Arrumações possíveis: { $layouts }.
}
advice-sampled = { $points ->
    [1] As chances são estimadas por amostra, pois contar todas as arrumações demoraria demais. A margem de erro de cada uma é de cerca de um ponto.
   *[other] As chances são estimadas por amostra, pois contar todas as arrumações demoraria demais. A margem de erro de cada uma é de cerca de { $points } pontos.
}
advice-rough = As chances são só um palpite, pois até achar uma única arrumação demoraria demais.
advice-no-order = As marcas são consideradas sem ordem.
advice-some-order = Algumas marcas são consideradas sem ordem.
advice-unmarked-wreck = Algum navio afundou sem que nenhuma marca diga isso, e o mesmo pode valer para qualquer outro.
advice-hits-float = Um navio que não está marcado como afundado conta como à tona.

## The advisor in a terminal

terminal-advisor-welcome = Assistente, modo { $rules }. Digite cada resultado, ou ajuda para ver os comandos.
terminal-advisor-question = { $unordered ->
    [yes] Marca, sem ordem (como { $example }):
   *[no] Resultado (como { $example }):
}
terminal-advisor-line = { $line }
terminal-advisor-undone = Desfeito: { $line }.
terminal-advisor-nothing-to-undo = Não há nada para desfazer.
terminal-advisor-no-results = Ainda não há resultados.
terminal-advisor-other-player = Esse tiro é de outro jogador, então foi ignorado.
terminal-advisor-any-order = Marque o tabuleiro como ele está. Ao terminar, digite em ordem.
terminal-advisor-in-order = Agora cada resultado vale como o tiro mais recente.
terminal-advisor-expert = Contra uma pessoa, que costuma se esconder nas bordas, o Mestre atiraria em { $cells }.
terminal-advisor-help =
    Digite a casa, depois água, acertou ou afundou e, se souber, o nome do navio.
    { $cells }
    Com afundou, você pode pôr as pontas ou as casas antes, e o tamanho depois.
      sem ordem    recebe as marcas do tabuleiro como está, até digitar em ordem
      trocar       seguido de um resultado, corrige a marca daquela casa
      limpar CASA  tira a marca de uma casa
      desfazer     desfaz a última linha
      rajada N     passa a sugerir rajadas de N tiros
      mestre       mostra onde o Mestre atiraria contra uma pessoa
      tiros        lista os resultados até agora, como advise os lê de um arquivo
      navios       diz quais navios estão à tona
      sair         encerra
terminal-advisor-title = Assistente
terminal-advisor-title-with-rules = Assistente · { $rules }
terminal-advisor-about = Jogando no papel ou no celular? Conte ao assistente o resultado de cada tiro, e ele mostra a chance de haver navio em cada casa.
terminal-advisor-starting = Calculando as chances…
terminal-advisor-working = Calculando…
terminal-advisor-exact = Chances exatas
terminal-advisor-sampled = Chances estimadas
terminal-advisor-no-odds = Ainda sem cálculo
terminal-advisor-ships = Navios
terminal-advisor-shots = { $count ->
    [0] { $count } tiros
    [one] { $count } tiro
   *[other] { $count } tiros
}
terminal-advisor-placeholder = água, acertou, afundou; ou com a casa: { $example }
terminal-advisor-ask-result = O que deu em { $cell }?
terminal-advisor-ask-mark = Qual é a marca em { $cell }?
terminal-advisor-ask-change = Trocar { $cell } para:
terminal-advisor-ask-ship = Qual navio estava em { $cell }?
terminal-advisor-not-told = Não me disseram
terminal-advisor-ask-leave = Sair e esquecer estes tiros? (s/N)
terminal-advisor-key-cell = casa
terminal-advisor-key-ship = navio
terminal-advisor-key-record = anotar
terminal-advisor-key-cancel = cancelar

## Rules and levels on offer

preset-title = { $name ->
    [arsenal] Arsenal
    [classic] Clássico
    [duel] Duelo
    [german] Alemão
    [hasbro] Hasbro
    [islands] Ilhas
    [milton-bradley] Milton Bradley
    [russian] Russo
    [salvo] Rajada
    [sea-battle-8] Sea Battle 8×8
    [sea-battle-9] Sea Battle 9×9
    [sea-battle-10] Sea Battle 10×10
    [shared] Mar único
    [shared-bounty] Mar de prêmios
    [shared-pairs] Mar de pares
   *[house] Regras da casa
}
preset-summary = { $name ->
   *[classic] O jogo mais conhecido: cinco navios, um tiro por turno.
    [arsenal] O jogo clássico, com uma Bomba, dois Mísseis e um Torpedo.
    [duel] Quatro navios para cada um, e quem acerta atira de novo.
    [german] Dez navios de duas a cinco casas, que nunca se encostam.
    [hasbro] Como na caixa atual: todo acerto diz qual é o navio.
    [islands] Ilhas para se esconder, e navios em forma de T e de L.
    [milton-bradley] A caixa antiga: letras nas linhas, e o acerto diz o navio.
    [russian] Dez navios que não se encostam; quem acerta atira de novo.
    [salvo] Uma rajada por turno: um tiro para cada navio seu à tona.
    [sea-battle-8] Um jogo rápido em 8x8, com sete navios que não se encostam.
    [sea-battle-9] Um 9x9 apertado, com oito navios longos que não se encostam.
    [sea-battle-10] O 10x10 dos apps Sea Battle, com os afundados à mostra.
    [shared] Os dois atiram no mesmo tabuleiro; afundar vale um ponto.
    [shared-bounty] Tabuleiro único, em que afundar vale o tamanho do navio.
    [shared-pairs] Tabuleiro único, por pontos, com cinco navios de duas casas.
}
level-title = { $name ->
    [random] Aleatório
    [easy] Fácil
   *[normal] Normal
    [hard] Difícil
    [expert] Mestre
    [matched] Sob medida
}
level-summary = { $name ->
    [random] Atira ao acaso, mesmo após um acerto.
    [easy] Atira ao acaso e, se acerta, tenta ao lado.
   *[normal] Procura com método e segue as linhas, como alguém atento.
    [hard] Calcula as chances de cada casa.
    [expert] Planeja, se esconde bem e aprende seus hábitos.
    [matched] Joga tão bem quanto você e melhora junto com você.
}

## House rules, a sentence at a time

rules-and-then = { $first } { $then }
rules-own-boards = { $touching ->
   *[yes] { $ships ->
        [one] { $ships } navio para cada um, em { $width }x{ $height }.
       *[other] { $ships } navios para cada um, em { $width }x{ $height }.
    }
    [no] { $ships ->
        [one] { $ships } navio para cada um, em { $width }x{ $height }, sem encostar.
       *[other] { $ships } navios para cada um, em { $width }x{ $height }, sem se encostar.
    }
}
rules-shared-board = { $touching ->
   *[yes] { $ships ->
        [one] Tabuleiro único de { $width }x{ $height }, por pontos, com { $ships } navio escondido.
       *[other] Tabuleiro único de { $width }x{ $height }, por pontos, com { $ships } navios escondidos.
    }
    [no] { $ships ->
        [one] Tabuleiro único de { $width }x{ $height }, por pontos, com { $ships } navio escondido, sem encostar.
       *[other] Tabuleiro único de { $width }x{ $height }, por pontos, com { $ships } navios escondidos, sem se encostar.
    }
}
rules-salvo = { $again ->
    [yes] Um tiro para cada navio seu à tona, e quem acerta joga de novo.
   *[no] Um tiro para cada navio seu à tona.
}
rules-volley = { $again ->
    [yes] { $shots ->
        [one] { $shots } tiro por turno, e quem acerta joga de novo.
       *[other] { $shots } tiros por turno, e quem acerta joga de novo.
    }
   *[no] { $shots ->
        [one] { $shots } tiro por turno.
       *[other] { $shots } tiros por turno.
    }
}
rules-shapes = Alguns navios não são retos.
rules-islands = Há ilhas.
rules-points = Alguns navios valem mais que outros.
rules-weapons = { $turns ->
    [0] Armas: { $weapons }.
    [one] Armas, cada uma após { $turns } turno comum: { $weapons }.
   *[other] Armas, cada uma após { $turns } turnos comuns: { $weapons }.
}
rules-hits-named = Todo acerto diz qual é o navio.
rules-sinkings-untold = Ninguém avisa quando um navio afunda.
rules-wrecks-shown = Os navios afundados aparecem.
rules-repeat-lost = Tiro repetido é tiro perdido.

## How a game stands, in a list of games

standing-called-off = Cancelada
standing-rematch-called-off = Revanche cancelada
standing-place = Posicione sua frota
standing-ready = Tudo pronto para começar
standing-waiting-for-friend = Esperando um amigo
standing-waiting = Esperando { $name-art }
standing-your-turn = Sua vez
standing-their-turn = Vez { $name-de }
standing-offered-to-you = { $name-start } propõe revanche
standing-offered-by-you = Você propôs revanche
standing-declined = { $name-start } recusou a revanche
standing-won = Você venceu
standing-lost = { $name-start } venceu
standing-drawn = Empate

## A request that is refused

request-unknown = esse pedido não existe
request-no-such-rules = essas regras não existem
rules-json-unreadable = não dá para ler as regras: { $cause }
request-volley-too-large = uma rajada tem no máximo { $most } tiros
request-three-players = uma partida tem só dois jogadores
request-needs-server = só um servidor pode responder a isso
request-too-slow = o servidor não consegue ler essa mensagem: ela chegou devagar demais
request-too-many-games = o servidor não consegue ler essa mensagem: ela cita mais de { $most } partidas
request-no-such-round = essa partida não está entre estas revanches
room-unreadable = a partida está danificada ou é de uma versão mais nova
request-failed = algo deu errado, e nada foi alterado
socket-hello-twice = você já se apresentou
socket-only-watching = você está só assistindo

## The server's own refusals

server-foreign-origin = esta página não é a do próprio servidor; se ela vem por um proxy, use --behind-proxy
server-no-web-socket = a conexão ao vivo da partida não passou; o proxy precisa repassar WebSockets
server-no-such-game = este servidor não tem essa partida; o link pode estar incompleto, ou a partida foi excluída
server-too-fast = você fez pedidos demais de uma vez; espere um pouco
server-client-connections = { $count ->
    [one] sua rede tem { $count } conexão aberta, que é o limite; feche algumas abas
   *[other] sua rede tem { $count } conexões abertas, que é o limite; feche algumas abas
}
server-all-connections = { $count ->
    [one] o servidor tem { $count } conexão aberta, que é o limite dele; tente mais tarde
   *[other] o servidor tem { $count } conexões abertas, que é o limite dele; tente mais tarde
}
server-client-games = { $count ->
    [one] sua rede começou { $count } partida em uma hora, que é o limite; tente mais tarde
   *[other] sua rede começou { $count } partidas em uma hora, que é o limite; tente mais tarde
}
server-full = o servidor está cheio, e nenhuma partida nova pode começar até quem cuida dele liberar espaço
server-busy = o motor do jogo está ocupado; tente de novo daqui a pouco
server-store-failed = o servidor não consegue usar o armazenamento, então nada foi alterado; tente de novo
server-store-unsure = o disco do servidor está falhando, então isso pode não ter sido salvo; tente de novo
server-game-damaged = esta partida está danificada no servidor e não pode continuar; a causa está no log dele
terminal-other-version = a versão do battleship no servidor e esta não jogam juntas; atualize a mais antiga
server-failed = o servidor falhou; a causa está no log dele

## Between the page and its server

fetch-no-server = essa partida não existe neste navegador
fetch-unreachable = não dá para acessar o servidor; tente de novo
fetch-proxy-password = o proxy do servidor pede uma senha; recarregue a página para digitá-la
fetch-proxy-unanswered = o servidor não responde por trás do proxy; tente de novo
fetch-proxy-refused = o proxy do servidor recusou isto, com o status { $status }
socket-reconnecting = Reconectando… Sua partida está a salvo.
socket-reconnecting-after = Reconectando… { $cause }
socket-blocked = O servidor responde, mas a conexão ao vivo da partida não passa. Um proxy ou uma rede no caminho precisa deixar passar WebSockets.
socket-still-sending = { $what ->
    [phrase] sua última mensagem ainda está a caminho
   *[move] sua última jogada ainda está a caminho
}
socket-sent-later = { $what ->
    [phrase] sua mensagem será enviada quando a conexão voltar
   *[move] sua jogada será enviada quando a conexão voltar
}

## Between the page and its worker

worker-loading = Preparando o jogo…
worker-part-unfetched = não deu para baixar uma parte do jogo; confira a conexão e tente de novo
worker-unfetched = não deu para baixar o motor do jogo; confira a conexão e tente de novo
worker-unfit = este navegador não roda o motor do jogo, que precisa de WebAssembly no Chrome 111, Firefox 114, Safari 16.4 ou mais novos
worker-crashed = o motor do jogo falhou, e nada foi alterado
worker-stopped = o cálculo foi interrompido
worker-no-such-game = essa partida não está neste navegador; ela fica naquele em que começou
worker-withheld = esta partida está a salvo no seu navegador, mas o servidor parou de enviar o motor que a faz rodar

## The full screen's frame

terminal-too-small = Muito pequena: { $width }x{ $height }
terminal-size-needed = O jogo precisa de { $width }x{ $height }.
terminal-enlarge = Nada se perdeu. Aumente a janela ou aperte Ctrl-C para sair.

## What a key does, on the bottom line

terminal-key-name-enter = enter
terminal-key-name-space = espaço
terminal-key-aim = mirar
terminal-key-back = voltar
terminal-key-cells = casas
terminal-key-change = trocar
terminal-key-choose = escolher
terminal-key-help = ajuda
terminal-key-keep = salvar
terminal-key-open = abrir
terminal-key-quit = sair
terminal-key-rules = regras
terminal-key-scroll = rolar
terminal-key-start = jogar

## The full screen's prompt

terminal-lines-waiting = { $count ->
    [one] { $count } linha na fila
   *[other] { $count } linhas na fila
}
terminal-lines-held = { terminal-lines-waiting }: digite esta de novo, pule com Enter ou descarte tudo com Esc.
terminal-f1-lists-keys = F1 lista teclas e símbolos.
terminal-boards-stay = Aqui os tabuleiros sempre aparecem; battleship --no-boards joga sem eles.

## Boards and lists on the full screen

terminal-more-board = mais
terminal-more-classes = e mais { $count }
terminal-presets = Regras
terminal-preset-board = tabuleiro { $width }x{ $height }
terminal-preset-cells = casas como { $example }

terminal-legend-miss = água
terminal-legend-hit = acerto
terminal-legend-last = último tiro, sublinhado
terminal-legend-open = ainda sem tiro
terminal-legend-wreck = navio afundado à mostra
terminal-legend-water = água junto a destroços
terminal-legend-island = ilha
terminal-legend-ship = navio (a letra dele)
terminal-legend-fits = o navio cabe aqui
terminal-legend-clashes = o navio não cabe
terminal-legend-crossed = cruza com este
terminal-legend-aimed = na mira
terminal-legend-odds = as chances, em %
terminal-legend-impossible = não pode ter navio
terminal-legend-certain = navio com certeza
terminal-legend-cursor = o cursor
terminal-legend-best = o melhor tiro
terminal-legend-shared-open = mar único: sem tiro
terminal-legend-shared-miss = mar único: água
terminal-legend-shared-hit = mar único: acerto

## The help screen

terminal-keys-title = Ajuda
terminal-keys-everywhere = Em toda tela
terminal-keys-type = digite comandos; tente ajuda
terminal-keys-move = mover; ou use o mouse
terminal-keys-escape = limpar a linha ou voltar
terminal-keys-quit = sair; toda jogada já está salva
terminal-keys-placing = Ao posicionar
terminal-keys-put = soltar o navio
terminal-keys-turn = girar; ou clique direito
terminal-keys-mirror = espelhar um navio que não é reto
terminal-keys-take = trocar de navio ou pegar um
terminal-keys-random = posicionar o resto ao acaso
terminal-keys-undo-step = desfazer o último passo
terminal-keys-firing = Ao atirar
terminal-keys-fire = atirar, marcar, pular espera
terminal-keys-weapon = escolher arma; espaço gira
terminal-keys-undo-cell = tirar uma casa da rajada
terminal-keys-hints = dicas sim/não; ficam registradas
terminal-keys-resign = digite para desistir
terminal-keys-control = ^C é Ctrl e C.
terminal-keys-legend = No tabuleiro

## Settings

terminal-settings-learning = Mestre aprende
terminal-settings-learns = { $learning ->
    [yes] Sim: o Mestre vê onde você se esconde e atira
   *[no] Não: o Mestre ignora suas partidas passadas
}
terminal-settings-not-kept = Não dá para salvar o ajuste
terminal-coords-title = Coordenadas
terminal-coords-heading = Como mostrar e digitar as casas
terminal-coords-usual = padrão
terminal-coords-no-files = Partidas salvas e arquivos de frota não mudam.
terminal-coords-not-kept = A escolha vale por enquanto, mas não dá para salvá-la

## The system

terminal-no-randomness = o sistema não forneceu números aleatórios

## The terminal itself

terminal-signals-unwatched = não dá para monitorar os sinais
terminal-close-window = Aperte Enter para fechar esta janela.
terminal-no-full-screen = o terminal não consegue mostrar a tela cheia; tente --plain
terminal-engine-failed = o motor do jogo falhou

## A link that `join` cannot use

terminal-link-unreadable = dê o link de uma partida ou o endereço de um servidor, como https://games.example.org
terminal-link-password-unescaped = na senha, escreva / como %2F, ? como %3F e # como %23
terminal-link-holds-rules = esse link contém regras da casa; salve-as em um arquivo e passe-o para --rules
terminal-link-kept-in-browser = essa partida fica guardada no navegador em que começou
terminal-link-for-watching = esse link é para assistir, então abra-o em um navegador

## Proxies and TLS

terminal-proxy-failed = o proxy { $proxy } não fez a conexão ({ $cause }); se ele pede senha, ponha NOME:SENHA@ antes do nome dele; para dispensá-lo, defina NO_PROXY={ $host }
terminal-proxy-unknown-kind = só dá para usar proxies http, https e socks5
terminal-tls-no-roots = não dá para ler os certificados confiáveis: { $cause }
terminal-tls-failed = { $kind ->
    [untrusted] não houve conexão segura ({ $cause }); se o certificado for autoassinado, peça-o a quem cuida do servidor, ou peça o da autoridade dele, e aponte SSL_CERT_FILE para esse arquivo
    [authority] não houve conexão segura ({ $cause }); se o certificado for autoassinado, quem cuida do servidor precisa criá-lo com `-addext basicConstraints=CA:FALSE`, e você precisa apontar SSL_CERT_FILE para uma cópia
    [plain] não houve conexão segura ({ $cause }); o servidor parece usar HTTP simples, então, se você confia na rede, comece com http://
   *[other] não houve conexão segura ({ $cause })
}

## Around every screen

page-name = Batalha Naval
page-title = { $title } · { page-name }
page-site = Site
page-loading = Carregando…
page-stalled = Se nada mais aparecer, uma parte da página foi bloqueada ou se perdeu no caminho. Recarregue para tentar de novo.
page-too-old = Este navegador é antigo demais para o jogo, que precisa do Chrome 111, Firefox 114, Safari 16.4 ou mais novos.
page-cancel = Cancelar
page-try-again = Tentar de novo
page-start-new-game = Começar nova partida
page-cannot-open = Não dá para abrir isto
page-outdated = O jogo foi atualizado
page-outdated-advice = Recarregue para continuar. Sua partida está a salvo.
page-reload = Recarregar
page-unknown-error = algo deu errado; tente de novo ou recarregue a página
page-share = Compartilhar
page-copy = { $what ->
   *[link] Copiar link
    [result] Copiar resultado
}
page-copied = { $what ->
   *[link] Link copiado.
    [result] Resultado copiado.
}
page-copy-by-hand = { $what ->
   *[link] Copie o link selecionado.
    [result] Copie o resultado selecionado.
}

## A board, as a screen reader tells it

page-board-row = Linha
page-cell-mark = { $mark ->
   *[miss] tiro na água
    [hit] acerto
    [wreck] afundado
    [water] água com certeza
    [island] ilha
}
page-cell-best = melhor tiro
page-cell-aimed = na mira
page-cell-picked = escolhida
page-cell-marked = marcada
page-cell-last = último tiro
page-ship-long = { $ship }, tamanho { $size }
page-ship-bent = { $ship }, { $size } casas no formato { $rows }
page-shape-row = linha { $row }: { $columns }
page-ship-worth = { $ship }, vale { $count } { page-score-points }
page-ships-afloat = { $ship }: { $left } de { $count } à tona

## The four places

page-play = Jogar
page-daily = Desafio
page-learn = Aprender
page-advisor = Assistente
page-history = Histórico
page-not-kept = O armazenamento deste navegador está bloqueado ou cheio, então o que você fizer aqui se perde ao fechar a página.
page-not-found = Página não encontrada
page-not-found-advice = Confira o link que você recebeu.

## On several screens

page-rules = Regras
page-house-rules = Regras da casa
page-your-name = Seu nome
page-clear = Limpar
page-undo = Desfazer
page-close = Fechar
page-done = Pronto
page-back = Voltar

## Settings

page-settings = Ajustes
page-settings-language = Idioma
page-settings-language-auto = Automático
page-settings-language-unfetched = não deu para baixar esse idioma; confira a conexão e tente de novo
page-settings-sound = Som
page-settings-vibration = Vibração
page-settings-theme = Tema
page-settings-theme-name = { $theme ->
   *[auto] Automático
    [light] Claro
    [dark] Escuro
}
page-coords = Coordenadas
page-coords-usual = Padrão
page-coords-usual-summary = As casas têm o nome que as regras de cada jogo dão

## How to play

page-how-to-play = Como jogar
page-how-to-play-rules = Como jogar: { $rules }
page-how-hide = Esconda sua frota
page-how-hide-words = { $count ->
    [1] Ponha seu navio no seu mar, na horizontal ou na vertical. O outro jogador também esconde um.
    [one] Ponha { $count } navio no seu mar, na horizontal ou na vertical. O outro jogador faz o mesmo.
   *[other] Ponha seus { $count } navios no seu mar, na horizontal ou na vertical. O outro jogador esconde navios iguais.
}
page-how-hidden = Há uma frota escondida
page-how-hidden-words = { $count ->
    [one] Há { $count } navio escondido no mar, na horizontal ou na vertical.
   *[other] Há { $count } navios escondidos no mar, na horizontal ou na vertical.
}
page-how-bent = Alguns navios não são retos e podem estar virados para qualquer lado.
page-how-mirrored = Um navio também pode ser espelhado.
page-how-islands = Atenção às ilhas
page-how-islands-words = Nenhum navio fica em cima de uma ilha, então você nunca atira nelas. Mas um navio pode se esconder bem ao lado!
page-how-weapons = Use suas armas
page-how-weapons-words = Uma arma gasta o turno todo. Escolha uma, mire e aperte Atirar.
page-how-charge = { $turns ->
    [one] Antes de cada uma, você precisa jogar { $turns } turno comum.
   *[other] Antes de cada uma, você precisa jogar { $turns } turnos comuns.
}
page-how-weapon = { $weapon } × { $count }
page-how-blast = Atira em { $count } casas de uma vez.
page-how-torpedo = Entra por uma borda e segue até acertar um navio.
page-how-torpedo-islands = Se encontrar uma ilha, para ali.
page-how-apart = Os navios nunca se encostam, nem pelos cantos.
page-how-fire = Atirem um de cada vez
page-how-fire-alone = Atire
page-how-shots = { $count ->
    [1] Escolha uma casa para atirar nela.
   *[other] A cada turno, escolha { $count } casas e atire em todas de uma vez.
}
page-how-salvo = A cada turno, escolha uma casa para cada navio que você ainda tem e atire em todas de uma vez.
page-how-results = Se espirrar água, você errou. Se pegar fogo, acertou.
page-how-named = Você fica sabendo qual navio acertou.
page-how-again = Se acertar, você joga de novo!
page-how-repeat = Se atirar de novo na mesma casa, você perde o tiro.
page-how-sink = Afunde um navio
page-how-sink-words = Acerte todas as casas de um navio, e ele vai para o fundo.
page-how-told = Você fica sabendo qual navio afundou.
page-how-shown = Você vê onde ele estava.
page-how-untold = Mas ninguém avisa quando isso acontece!
page-how-water = As casas em volta só podem ser água, então já ficam marcadas para você.
page-how-win = Vença
page-how-win-words = Vence quem afundar primeiro toda a frota do outro.
page-how-win-points = Vocês dois atiram no mesmo mar. Quem afunda um navio ganha um ponto, e vence quem fizer mais pontos.
page-how-win-bounty = Vocês dois atiram no mesmo mar. Quem afunda um navio ganha os pontos dele, e vence quem fizer mais pontos.
page-how-win-alone = Afunde a frota inteira com o mínimo de tiros que puder. Ninguém atira de volta.
page-keys-board = No teclado, as setas andam pelo tabuleiro e Enter escolhe uma casa.
page-keys-placing = R gira um navio, S sorteia e U desfaz.
page-keys-flip = F espelha um navio.
page-keys-weapons = W escolhe uma arma, R gira e Esc guarda.
page-keys-fire = F atira.
page-keys-battle = A tecla O dá uma dica, e M liga ou desliga o som.

## The first screen

page-home-motto = Ache a frota antes que ela ache você.
page-home-opponent = Adversário
page-home-opponent-timed = { $time } por turno
page-home-game = Modo
page-home-who = Contra quem você vai jogar?
page-home-computer = O computador
page-home-person = Uma pessoa
page-home-which = Qual modo?
page-home-more-games = Mais modos
page-home-friend = Um amigo
page-home-friend-summary = Mande um link e joguem em dois aparelhos.
page-home-partner = Dois jogadores
page-home-partner-summary = Um de cada vez, neste aparelho.
page-home-second-player = Segundo jogador
page-home-clock = Tempo por turno
page-home-no-clock = Sem relógio
page-home-other-rules = Outras regras da casa
page-home-make-rules = Criar regras da casa
page-home-change-rules = Mudar ou compartilhar as regras da casa
page-home-bad-rules = Não dá para usar as regras da casa.
page-home-bad-link = O link delas está com defeito. Confira se ele foi copiado inteiro.
page-home-waiting = ({ $count }) Sua vez

## The list of games. Browsers store the keys from page-game-daily on, so those must stay.

page-games-continue = Continuar
page-games-finished = Terminadas
page-games-yours = Suas partidas
page-games-all = { $count ->
    [0] Suas partidas: { $count }
    [one] Suas partidas: { $count }
   *[other] Suas partidas: { $count }
}
page-games-none = Nenhuma partida esperando.
page-games-progress = { $count ->
    [0] { $count } tiros · { $when }
    [one] { $count } tiro · { $when }
   *[other] { $count } tiros · { $when }
}
page-games-remove = Remover
page-games-remove-one = Remover { $title }
page-games-remove-question = { $kept ->
   *[here] Remover “{ $title }” para sempre?
    [server] Remover “{ $title }” das suas partidas?
}
page-games-keep = Manter
page-games-unsent = Sua jogada ainda não foi enviada. Abra a partida para enviá-la.
page-game-daily = Desafio de { $day }
page-game-against = { $rules } contra { $name }
page-game-against-level = { $rules } contra { $level }
page-game-against-friend = { $rules } contra um amigo
page-game-between = { $rules } entre { $first } e { $second }
page-games-locked = Bloqueada em outro aparelho
page-games-deleted = Esta partida foi excluída

## The terms of a game with a friend

page-terms-no-clock = Sem limite de tempo
page-terms-turn = { $time } por turno
page-terms-placing = { $placing } para posicionar os navios
page-terms-both = { $placing } para posicionar, { $time } por turno

## A link to a game

page-join-title = Entrar em uma partida
page-join-challenge = { $name-start } desafia você!
page-join-motto = Topa uma partida de Batalha Naval?
page-join = Entrar na partida
page-join-slow = Sem resposta por enquanto. Ainda tentando…
page-join-called-off = Peça um novo link a quem convidou você, ou comece uma partida sua.
page-join-full = Esta partida está cheia
page-join-full-advice = Ela já tem dois jogadores, mas você pode começar uma partida sua.
page-join-elsewhere = Você é uma dessas duas pessoas? Abra a partida onde você jogou antes e escolha “{ page-other-device }” no menu.
page-seat-game = Sua partida
page-seat-game-against = Sua partida contra { $name-art }
page-seat-advice = { $standing }. Você pode jogar aqui e também onde jogava antes.
page-seat-take = Continuar como { $name }
page-seat-link-broken = este link não funciona; confira se ele foi copiado inteiro
page-seat-link-others = este link é { $name-de }, e neste navegador quem joga essa partida é { $own }; abra-o em outro
page-seat-link-withdrawn = este link foi desativado; para ter um novo, escolha “{ page-other-device }” onde você joga agora
page-game-stopped = Esta partida não pode continuar agora
page-game-closed = Não dá para abrir esta partida
page-no-connection = Sem conexão
page-no-connection-advice = A partida abre sozinha assim que a conexão voltar.
page-called-off = Partida cancelada

## Before the first shot

page-invite = Convide um amigo
page-invite-advice = Mande o link ou mostre o código.
page-invite-then-play = Tudo pronto. Agora mande o link.
page-invite-place = Posicionar navios enquanto espero
page-invite-again = Convidar
page-invite-link = Link do convite
page-invite-code = QR code do link do convite
page-invite-local-only = Este link só abre neste computador. Para outros aparelhos, inicie o servidor com { $flag }.
page-friend-placing = { $name-start } está posicionando
page-friend-ready = { $name-start } já pode começar
page-friend-ready-but-away = { $name-start } já posicionou, mas está ausente
page-waiting-for = Esperando { $name-art }
page-waiting-for-friend = Ninguém entrou ainda
page-waiting-advice = Seus navios estão escondidos. A batalha começa quando as duas frotas estiverem prontas.
page-starting = Começando…
page-leave = Sair
page-leave-question = Sair e cancelar esta partida?
page-place-fleet = Posicione sua frota
page-place-fleet-named = Frota { $name-de }
page-placing-dealt = Arraste um navio para mover. Toque nele para girar.
page-placing-pick = { $orientation ->
   *[H] Toque onde o { $ship-masc } começa. Ele fica na horizontal.
    [V] Toque onde o { $ship-masc } começa. Ele segue para baixo.
}
page-placing-move = { $orientation ->
   *[H] O { $ship-masc } está na horizontal. Arraste ou toque na água para mover.
    [V] O { $ship-masc } está na vertical. Arraste ou toque na água para mover.
}
page-placing-pick-bent = Toque onde o { $ship-masc } vai ficar. Você pode girá-lo antes.
page-placing-move-bent = Arraste o { $ship-masc } ou toque na água para movê-lo.
page-placing-placed = { $ship } em { $cell }.
page-placing-lies-on = { $ship } em { $cells }.
page-placing-undone = Desfeito.
page-placing-no-room = Não há espaço para girar o { $ship-masc }. Mova outro navio antes.
page-placing-move-one = { $cause }. Mova um deles.
page-placing-turn = Girar
page-placing-flip = Espelhar
page-placing-shuffle = Sortear
page-placing-fill = Completar
page-placing-last = Última frota
page-placing-ready = Começar
page-placing-start-rest = Completar e começar
page-placing-dock = Navios
page-placing-ship-placed = { $ship }, no tabuleiro

## Two at one device

page-hand-over = Passe o aparelho para { $name-art }
page-hand-over-to-place = Não vale espiar! Agora { $name-art } vai esconder a frota.
page-hand-over-to-fire = Não vale espiar! A próxima tela mostra os navios { $name-de }.
page-hand-over-ready = Sou { $name-art }
page-pass-to = Passar para { $name }
page-pass-first = Sua vez acabou. Passe o aparelho para { $name-art }.
page-turn-over = Fim da vez
page-resign-question-for = { $name-start } desiste desta partida?

## A battle

page-home = Início
page-menu = Menu
page-your-turn = Sua vez
page-their-turn = Vez do rival
page-turn-of = Vez { $name-de }
page-is-away = { $name } está ausente
page-daily-game = Desafio do dia
page-you = Você
page-score-shots = Tiros
page-score-left = Restantes
page-score-points = { $count ->
    [0] pontos
    [1] ponto
    [one] ponto
   *[other] pontos
}
page-your-fleet = Sua frota
page-hidden-fleet = A frota escondida
page-their-sea = Mar inimigo
page-your-sea = Seu mar
page-sea-of = Mar { $name-de }
page-pick-cells = { $count ->
    [1] Escolha uma casa para atirar.
   *[other] Escolha { $count } casas e aperte Atirar.
}
page-fires-first = { $name-start } atira primeiro.
page-news-yours = { $result ->
   *[miss] { $what ->
        [many] Você deu { $count } tiros na água
       *[other] Você atirou na água
    }
    [hit] { $what ->
        [many] Você acertou { $count } vezes!
        [some] Você acertou um navio!
       *[the] Você acertou o { $ship-masc }!
    }
    [sunk] { $what ->
        [many] Você afundou { $count } navios!
        [some] Você afundou um navio!
       *[the] Você afundou o { $ship-masc }!
    }
    [repeat] Você perdeu um tiro
}
page-news-theirs = { $result ->
   *[miss] { $what ->
        [many] { $name-start } deu { $count } tiros na água
       *[other] { $name-start } atirou na água
    }
    [hit] { $what ->
        [many] { $name-start } acertou { $count } vezes
        [some] { $name-start } acertou um navio
        [your] { $name-start } acertou seu { $ship-masc }
       *[the] { $name-start } acertou o { $ship-masc }
    }
    [sunk] { $what ->
        [many] { $name-start } afundou { $count } navios
        [some] { $name-start } afundou um navio
        [your] { $name-start } afundou seu { $ship-masc }
       *[the] { $name-start } afundou o { $ship-masc }
    }
    [repeat] { $name-start } perdeu um tiro
}
page-not-your-turn = Ainda não é a sua vez.
page-aimed = { $count } de { $due } na mira.
page-fire = Atirar!
page-aim-more = Escolha mais { $count }
page-hint = Dica
page-hint-try = Tente { $cells }.
page-hint-odds = Ver as chances
page-hint-why = Por quê?
page-resign = Desistir
page-resign-question = Desistir desta partida?
page-claim = Pedir a vitória
page-you-may-claim = { $name-start } não joga há muito tempo, então você pode pedir a vitória.
page-they-may-claim = Você não joga há muito tempo, então { $name-art } pode pedir a vitória.
page-you-may-claim-in = Se não houver jogada, você poderá pedir a vitória em { $time }.
page-log = Tiros até agora
page-log-shots = Tiros, a partir do mais recente
page-log-empty = Nenhum tiro foi dado.

## Weapons in a battle

page-weapons = Armas
page-weapons-wait = { $turns ->
    [0] Armas prontas
    [one] Prontas em { $turns } turno
   *[other] Prontas em { $turns } turnos
}
page-weapons-ready = Prontas
page-weapons-spent = As armas acabaram
page-weapon-left = { $count ->
    [0] { $weapon }, restam { $count }
    [one] { $weapon }, resta { $count }
   *[other] { $weapon }, restam { $count }
}
page-weapon-aim = { $kind ->
   *[blast] Escolha para onde apontar { $weapon-art }.
    [torpedo] Escolha uma linha ou coluna para { $weapon-art }.
}
page-weapon-aimed = Disparar { $strike }?
page-weapon-covers = Pode alcançar { $cells }.
page-weapon-put-away = Guardar a arma
page-weapon-none = Nenhuma arma escolhida.

## Its ending

page-verdict = { $result ->
    [win] Vitória!
    [loss] Derrota
   *[draw] Empate
}
page-wins = { $name-start } venceu!
page-story-sank = { $who ->
    [you] Você afundou todos os navios com { page-story-shots }.
   *[other] { $name-start } afundou todos os navios com { page-story-shots }.
}
page-story-shots = { $count ->
    [one] { $count } tiro
   *[other] { $count } tiros
}
page-story-par = O Mestre precisa de { $shots }, em média.
page-story-afloat = { $count ->
    [one] Só { $count } dos seus navios continua à tona.
   *[other] { $count } dos seus navios continuam à tona.
}
page-story-to-go = { $count ->
    [one] Faltou só { $count } acerto para você.
   *[other] Faltaram { $count } acertos para você.
}
page-story-points = O placar foi { $high } a { $low }.
page-story-conceded = { $who ->
    [you] { $how ->
       *[resigned] Você desistiu.
        [out-of-time] Seu tempo acabou.
        [abandoned] Você ficou ausente por tempo demais.
    }
   *[other] { $how ->
       *[resigned] { $name-start } desistiu.
        [out-of-time] O tempo { $name-de } acabou.
        [abandoned] { $name-start } ficou ausente por tempo demais.
        [forfeit] { $name-start } quebrou as regras.
    }
}
page-new-game = Novo jogo
page-review = Análise
page-download-record = Salvar em arquivo
page-not-filed = Esta partida ainda não está no seu histórico: { $cause }
page-fair-play = Jogo limpo
page-sealed = Nenhum navio escondido pode mudar de lugar em segredo. No fim, esta página confere se nenhum mudou.
page-seal-intact = Conferido: nenhum navio mudou de lugar.
page-seal-broken = Esta partida não foi limpa: os navios mostrados não são os que foram escondidos no começo.
page-seal-hash = O SHA-256 (com salt) da frota escondida, como este navegador o recebeu no começo:
page-seal-command = Para calcular por conta própria:

## With a distant friend

page-say = Dizer algo
page-time-left = Tempo restante
page-time-unknown = –:––
page-seconds-left = { $count ->
    [0] Restam { $count } segundos.
    [one] Resta { $count } segundo.
   *[other] Restam { $count } segundos.
}
page-let-watch = Chamar para assistir
page-watch-link = Link para assistir
page-watch-link-advice = Quem tiver este link pode acompanhar a partida. Dá para ver todos os tiros, mas nenhum navio escondido.
page-other-device = Jogar em outro aparelho
page-own-link = Seu link pessoal
page-own-link-advice = Abra este link lá ou escaneie o código. Não passe para ninguém: quem tiver o link vê seus navios e atira por você.
page-link-code = QR code do link
page-lock-out-question = Perdeu um aparelho ou mandou o link para a pessoa errada?
page-lock-out = Bloquear outros aparelhos
page-locked-others-out = Agora só este aparelho pode jogar por você. O link antigo não funciona mais.
page-lock-out-unsaved = este navegador não consegue salvar a partida, então também ficaria bloqueado; nada foi alterado
page-notify-me = Avisar na minha vez
page-notify-refused = este navegador não deixa a página mandar avisos; dá para mudar isso nas configurações do site

## A rematch

page-rematch = Revanche
page-rematch-offered = Revanche proposta
page-accept = Aceitar
page-decline = Não, valeu
page-withdraw = Retirar a proposta
page-friend-here = { $name-start } ainda está aqui
page-wants-rematch = { $name-start } quer revanche!
page-rematch-waiting = Esperando { $name-art } responder
page-rematch-waiting-away = { $name-start } vai ver sua proposta depois
page-rematch-declined = { $name-start } recusou a revanche
page-rematch-you-declined = Você recusou a revanche
page-game-before = A partida anterior

## An onlooker

page-watching = Assistindo: { $names }
page-you-are-watching = Você está assistindo. Os navios ficam escondidos até o fim.
page-waiting-for-player = Esperando um jogador
page-placing-ships = Posicionando navios
page-game-over = Fim de jogo
page-friends-waters = O mar de um amigo

## Learn

page-learn-rules = Nunca jogou Batalha Naval?
page-learn-rules-about = As regras, em quatro imagens.
page-learn-last = Sua última partida
page-learn-review = Analisar
page-learn-more = Mais ajuda
page-learn-earlier = Analisar uma partida anterior
page-learn-no-games = Jogue uma partida para analisar
page-learn-no-games-about = Depois, veja quais tiros foram bons e quais poderiam ser melhores.
page-learn-advisor-about = Jogando no papel? Veja onde é mais provável que os navios estejam.

## The advisor

page-advisor-about = Jogando no papel? Atire no círculo amarelo e diga o que aconteceu. Ou escolha outra casa antes.
page-advisor-odds = Chance de navio, em %
page-advisor-pick = Escolha uma casa para marcar ou trocar
page-advisor-result-at = O que deu em { $cell }?
page-advisor-change = Trocar { $cell }
page-advisor-result = { $result ->
   *[miss] Água
    [hit] Acertou
    [sunk] Afundou
}
page-advisor-which-ship = { $result ->
   *[sunk] Qual navio afundou em { $cell }?
    [hit] Qual navio foi atingido em { $cell }?
}
page-advisor-not-named = Não me disseram
page-advisor-counting = Contando…
page-advisor-rest = { $count ->
    [one] Falta marcar { $count } tiro desta rajada.
   *[other] Falta marcar { $count } tiros desta rajada.
}
page-advisor-aims = Mostrar o melhor alvo para
page-advisor-strike = Dispare { $strike } e marque cada casa alcançada.
page-advisor-no-odds = As chances ainda não foram calculadas.
page-advisor-unreadable = Não dá para ler os resultados guardados. Aperte Recomeçar.
page-advisor-type = Ou digite um resultado
page-advisor-volley = Tiros por rajada
page-advisor-any-order = Copiar um tabuleiro como está, em qualquer ordem
page-advisor-restart = Recomeçar
page-advisor-restart-question = Esquecer todos os tiros?
page-advisor-shots = Tiros até agora
page-advisor-sending = Enviando…

## House rules

page-house-bad-link = O link dessas regras da casa está com defeito, então o ponto de partida é o Clássico.
page-house-start-from = Partir de
page-house-choose = Escolha…
page-house-open-file = Abrir arquivo de regras
page-house-file-too-large = um arquivo de regras pode ter no máximo { $most } KiB
page-house-no-rules-file = { $file } não é um arquivo de regras, que tem linhas como width = 8
page-house-file-garbled = não dá para ler algumas letras de { $file }; salve-o em UTF-8 e abra de novo
page-house-less = Menos
page-house-more = Mais
page-house-sea = O mar
page-house-columns = Colunas
page-house-rows = Linhas
page-house-boards = Tabuleiros
page-house-boards-own = Um para cada
page-house-boards-shared = Um para os dois
page-house-touching = Navios podem se encostar
page-house-coords = Nome das casas
page-house-islands = Ilhas
page-house-islands-paint = Toque em uma casa para pôr ou tirar uma ilha.
page-house-islands-outside = { $count ->
    [one] { $count } ilha está fora deste mar. Ela volta se o mar crescer.
   *[other] { $count } ilhas estão fora deste mar. Elas voltam se o mar crescer.
}
page-house-fleet = A frota
page-house-ship-name = Nome do navio
page-house-size = Tamanho
page-house-count = Quantidade
page-house-points = Pontos
page-house-drawn = Desenhar o formato
page-house-shape-of = O formato de { $name }
page-house-remove-ship = Remover este navio
page-house-add-ship = Novo navio
page-house-weapon-name = Nome da arma
page-house-runs = Corre como um torpedo
page-house-remove-weapon = Remover esta arma
page-house-add-weapon = Nova arma
page-house-charge = Turnos de espera por arma
page-house-turn = O turno
page-house-shots = Tiros por turno
page-house-repeat = Tiro repetido é tiro perdido
page-house-salvo = Um tiro por navio à tona
page-house-again = Quem acerta joga de novo
page-house-told = O que é revelado
page-house-announce = Dizer qual é o navio
page-house-announce-sunk = Ao afundar
page-house-announce-hit = A cada acerto
page-house-announce-none = Nunca
page-house-wrecks = Mostrar os afundados
page-house-share = Compartilhar as regras
page-house-link = Link destas regras
page-house-play = Jogar com estas regras
page-house-replace-question = Substituir as regras da casa que você tinha?
page-house-replace-advice = De qualquer jeito, você pode jogar com as regras novas.
page-house-keep-old = Manter as antigas
page-house-replace = Substituir

page-house-out-of-range = { $key ->
   *[width] O mar pode ter de { $least } a { $most } colunas.
    [height] O mar pode ter de { $least } a { $most } linhas.
    [volley] Um turno pode ter de { $least } a { $most } tiros.
    [points] Um navio pode valer de { $least } a { $most } pontos.
    [count] Você pode ter de { $least } a { $most } de cada arma.
    [charge] A espera por uma arma pode ser de { $least } a { $most } turnos.
}
page-house-no-size = { $ship } precisa de um tamanho de 1 a { $most }.
page-house-no-shape = { $name } ainda não tem formato. Toque em algumas casas para desenhá-lo.
page-house-crowded-by-islands = Não cabem todos esses navios entre as ilhas. Tire uma ilha ou um navio.
page-house-shared-salvo = No tabuleiro único você não tem navios seus, então não dá para ter um tiro por navio.
page-house-must-name = { $key ->
    [salvo] Com um tiro por navio à tona, é preciso dizer qual é o navio quando ele afunda.
    [boards] No tabuleiro único, é preciso dizer qual é o navio quando ele afunda.
   *[show_wrecks] Para mostrar os afundados, é preciso dizer qual é o navio quando ele afunda.
}
page-house-crowded = Não cabem todos esses navios. Aumente o mar ou tire um navio.
page-house-no-ships = A frota precisa de um navio. Adicione um.
