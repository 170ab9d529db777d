import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A Battleship bot to start from, for Java 17 or later. Improve {@code aim}, and rate it:
 *
 * <pre>javac Bot.java &amp;&amp; battleship arena "cmd:java Bot" easy normal</pre>
 */
public final class Bot {
    record Cell(int x, int y) {
        /** The cell, and the eight that share a side or a corner with it. */
        List<Cell> around() {
            List<Cell> cells = new ArrayList<>();
            for (int i = 0; i < 9; i++) cells.add(new Cell(x + i % 3 - 1, y + i / 3 - 1));
            return cells;
        }

        boolean isBeside(Cell other) {
            return Math.abs(x - other.x) + Math.abs(y - other.y) == 1;
        }

        @Override
        public String toString() {
            return x + "," + y;
        }
    }

    private final int width, height;
    private final boolean shared, touching;
    private final String[] ships;
    private final List<String> islands;
    private final Random dice;
    private final List<Cell> open;
    private final Set<Cell> hits = new HashSet<>();

    /** A bot for one game, from the words of its {@code game} line. */
    private Bot(String[] words) {
        Map<String, String> keys = new HashMap<>();
        for (String word : words) {
            String[] pair = word.split("=", 2);
            if (pair.length == 2) keys.put(pair[0], pair[1]);
        }
        width = Integer.parseInt(keys.get("width"));
        height = Integer.parseInt(keys.get("height"));
        shared = keys.get("boards").equals("shared");
        touching = keys.get("touching").equals("yes");
        ships = keys.get("ships").split(",");
        islands = List.of(keys.getOrDefault("islands", "").split(";"));
        dice = new Random(Long.parseLong(keys.get("seed")));
        open = board();
    }

    private List<Cell> board() {
        List<Cell> cells = new ArrayList<>();
        for (int i = 0; i < width * height; i++) cells.add(new Cell(i % width, i / width));
        cells.removeIf(cell -> islands.contains(cell.toString()));
        return cells;
    }

    /** Fires next to a hit if it can, and otherwise anywhere. */
    private List<Cell> aim(int count) {
        Collections.shuffle(open, dice);
        open.sort(Comparator.comparing(cell -> hits.stream().noneMatch(cell::isBeside)));
        return open.subList(0, count);
    }

    private void note(String[] words) {
        String[] xy = words[1].split(",");
        Cell cell = new Cell(Integer.parseInt(xy[0]), Integer.parseInt(xy[1]));
        open.remove(cell);
        if (words[2].equals("hit") || words[2].equals("sunk")) hits.add(cell);
        if (words[2].equals("sunk") && !touching) ruleOutAround(cell);
    }

    /** The hits on a sunk ship need no following up. */
    private void noteWreck(String wreck) {
        String[] parts = wreck.split("[:,]");
        int x = Integer.parseInt(parts[1]), y = Integer.parseInt(parts[2]);
        for (String ship : ships) {
            if (!ship.startsWith(parts[0] + ":")) continue;
            for (int i = 0; i < Integer.parseInt(ship.split(":")[1]); i++) {
                hits.remove(parts[3].equals("H") ? new Cell(x + i, y) : new Cell(x, y + i));
            }
        }
    }

    /** Where ships may not touch, a shot beside a wreck is a repeat. */
    private void ruleOutAround(Cell wreck) {
        for (Cell cell : wreck.around()) {
            open.remove(cell);
            if (hits.remove(cell)) ruleOutAround(cell);
        }
    }

    /** Drops ships at random, and starts again if the rest will not fit. */
    private List<String> place() {
        while (true) {
            Set<Cell> free = new HashSet<>(board());
            List<String> fleet = new ArrayList<>();
            for (int tries = 0; tries < 50 * ships.length; tries++) {
                String[] ship = ships[fleet.size()].split(":");
                Cell start = new Cell(dice.nextInt(width), dice.nextInt(height));
                int down = dice.nextInt(2);
                List<Cell> cells = new ArrayList<>();
                for (int i = 0; i < Integer.parseInt(ship[1]); i++) {
                    cells.add(new Cell(start.x + i * (1 - down), start.y + i * down));
                }
                if (!free.containsAll(cells)) continue;
                for (Cell cell : cells) free.removeAll(touching ? List.of(cell) : cell.around());
                fleet.add(ship[0] + ":" + start + (down == 1 ? ",V" : ",H"));
                if (fleet.size() == ships.length) return fleet;
            }
        }
    }

    /** Standard output is for answers alone. Debug with System.err. */
    private static void answer(String keyword, List<?> words) {
        String rest = words.stream().map(Object::toString).collect(Collectors.joining(" "));
        System.out.println(keyword + " " + rest);
        System.out.flush();
    }

    public static void main(String[] args) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        Bot bot = null;
        for (String line; (line = input.readLine()) != null && !line.equals("quit"); ) {
            String[] words = line.split(" ");
            switch (words[0]) {
                // It is legal to ignore points, and never to fire a weapon.
                case "hello" -> answer("hello 1 java-starter", List.of("understands=islands,points,weapons"));
                case "game" -> bot = new Bot(words);
                case "place" -> answer("fleet", bot.place());
                case "fire" -> answer("shots", bot.aim(Integer.parseInt(words[1])));
                case "result" -> bot.note(words);
                case "incoming" -> {
                    if (bot.shared) bot.note(words);
                }
                case "wreck" -> bot.noteWreck(words[1]);
                default -> {}
            }
        }
    }
}
