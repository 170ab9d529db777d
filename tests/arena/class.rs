//! A class's bots, from a roster.

use std::fmt::Write;
use std::fs;
use std::os::unix::fs::PermissionsExt;

use unicode_width::UnicodeWidthStr;

use super::AMPLE;
use crate::harness::{Scratch, assert_has, assert_says};

impl Scratch {
    /// A folder of the class's whose `./bot` needs a file that lies beside it.
    fn hand_in(&self, folder: &str, cases: &str) {
        let folder = self.path("class").join(folder);
        fs::create_dir_all(&folder).unwrap();
        self.mock(cases);
        fs::rename(self.path("mock.sh"), folder.join("brain.sh")).unwrap();
        fs::write(folder.join("bot"), "#!/bin/sh\n. ./brain.sh\n").unwrap();
        fs::set_permissions(folder.join("bot"), fs::Permissions::from_mode(0o755)).unwrap();
    }

    fn roster(&self, rows: &str) -> &'static str {
        fs::create_dir_all(self.path("class")).unwrap();
        fs::write(self.path("class/roster.csv"), format!("name,folder,command\n{rows}")).unwrap();
        "--roster class/roster.csv"
    }
}

#[test]
fn each_entry_runs_in_its_own_folder_under_the_rosters_name() {
    let scratch = Scratch::new();
    scratch.hand_in("ada", "hello) echo hello 1 expert ;;");
    scratch.hand_in("b o", "hello) echo hello 1 Ada ;;");
    let roster = scratch.roster("Ada,ada,./bot\nBo,b o,sh bot");
    let outsider = scratch.mock("hello) echo hello 1 ada ;;");
    for command in ["arena --records games", "bench --records hunts"] {
        let report =
            scratch.report(&format!("{command} {roster} {outsider} easy --games 2 {AMPLE}"));
        let bots = report["bots"].as_array().unwrap();
        let names: Vec<_> = bots.iter().map(|bot| &bot["name"]).collect();
        assert_eq!(names, ["Ada", "Bo", "ada (program)", "easy"]);
        assert!(bots.iter().all(|bot| bot["forfeits"] == 0), "{report}");
    }
    let record = scratch.read("games/Ada-vs-Bo-000001.json");
    assert!(record.contains(r#""name":"Bo""#) && !record.contains("expert"), "{record}");
    assert_has(&scratch.read("hunts/Bo-000002.json"), r#""name":"Bo""#);
}

#[test]
fn a_register_becomes_a_gradebook_whoever_is_absent() {
    let scratch = Scratch::new();
    for (folder, cases) in [("entries/ada", ""), ("bo", "fire) exit 3 ;;"), ("cy", ""), ("di", "")]
    {
        scratch.hand_in(folder, cases);
    }
    scratch.write(
        "class/7b.csv",
        "Year 9;;;;;\nFirst name;Last name;Student ID;Folder;Command;Build\n\
         Bo;=B;007;bo;./bot;\nAda;Ł;1002;entries\\ada;.\\bot;\nCy;C;1003;cy;./made;cp b?t made\n\
         Di;D;1004;di;./bot;echo no semicolon && false\nEd;E;1005;;;\nFay;F;1006;fay;./bot;\n",
    );
    for (command, figure) in [("arena", "elo"), ("bench", "mean_shots")] {
        let line = format!("{command} --roster class/7b.csv hard --games 20 --csv out.csv {AMPLE}");
        let run = scratch.run(&line, "");
        assert_says(&run.err, &["Di D could not be built", "Ed E is absent", "Fay F is absent"]);
        assert_has(&run.ok(), "no semicolon");
        let text = scratch.read("out.csv").replace('"', "");
        let rows: Vec<Vec<_>> = text.lines().map(|line| line.split(',').collect()).collect();
        let column = |title: &str| {
            let at = rows[0].iter().position(|it| *it == title).unwrap();
            rows[1..].iter().map(|row| row[at]).collect::<Vec<_>>()
        };
        assert_eq!(column("\u{feff}First name"), ["Bo", "Ada", "Cy", "Di", "Ed", "Fay", "hard"]);
        assert_eq!((column("Last name")[0], column("Student ID")[0]), ("'=B", "007"));
        assert_eq!(
            column("status"),
            ["withdrawn", "played", "played", "build-failed", "absent", "absent", "played"]
        );
        for (title, last) in [("rank", "1"), (figure, column(figure)[6])] {
            let cells = column(title);
            assert!(
                cells.iter().map(|it| it.is_empty()).eq([1, 0, 0, 1, 1, 1, 0].map(|it| it == 1))
            );
            assert_eq!(cells[6], last);
        }
        let causes = ["exit status: 3", "no semicolon", "no command", "no folder class/fay"];
        assert_says(&column("cause").concat(), &causes);
    }
}

#[test]
fn each_entry_has_a_page_with_its_own_faults_its_habit_and_a_game() {
    let scratch = Scratch::new();
    scratch.hand_in("ada", "");
    scratch.hand_in("bo", "fire) echo '<b>lost' >&2; exit 1 ;;");
    let roster = scratch.roster("Ada L,ada,./bot\nBo,bo,./bot\nCy,,");
    scratch.run(&format!("bench {roster} --games 1 --seed 1 --html out.html {AMPLE}"), "").ok();
    let page = |name: &str| scratch.read(format!("out-pages/{name}-results.html"));
    let own = page("Ada-L");
    assert_says(&own, &["Rank 1 of 2", "It had none.", "costliest habit", "Ada-L-game.json"]);
    let review = scratch.json("review out-pages/Ada-L-game.json --json", "");
    let shots = review["players"][0]["shots"].as_array().unwrap().len();
    assert_eq!((own.matches("<input").count(), own.matches(" checked").count()), (shots + 1, 1));
    assert!(!own.contains("<script") && !own.contains("Bo ") && !own.contains("&lt;b&gt;lost"));
    assert_has(&page("Bo"), "&lt;b&gt;lost");
    assert_has(&page("Cy"), "Cy is absent: it has no command");
    assert!(!scratch.read("out.html").contains("&lt;b&gt;lost"));
}

#[test]
fn a_roster_that_cannot_be_played_is_refused_before_any_game() {
    let scratch = Scratch::new();
    scratch.hand_in("ada", "");
    let run = scratch.run(&format!("arena {}", scratch.roster("Ada,ada,./bto\nBo,bo,./bot")), "");
    run.fails(1, "too few bots can play");
    run.fails(
        1,
        "Ada is absent: cannot run cmd:./bto: there is no executable \"./bto\" for class/ada",
    );
    run.fails(1, "Bo is absent: cannot run cmd:./bot: there is no folder class/bo");
    let roster = scratch.roster("Ada,ada,./bot\n#Bo,bo,./bot\nada,ada,./bot");
    scratch
        .run(&format!("bench {roster}"), "")
        .fails(1, "roster.csv, line 4: it repeats the entry on line 2");
    let roster = scratch.roster("Ada,ada,./bot\n#Bo,bo,./bot");
    let run = scratch.run(&format!("arena easy {roster} --html class/roster.csv"), "");
    run.fails(1, "line 3: left out");
    run.fails(1, "another option names that file");
}

#[test]
fn no_result_is_written_over_the_rules() {
    let (scratch, rules) = (Scratch::new(), include_str!("../rules/pond.toml"));
    scratch.write("pond.toml", rules);
    for line in ["arena easy easy --csv", "bench easy --html", "bench easy --each-game"] {
        let run = scratch.run(&format!("{line} ./pond.toml --rules pond.toml --games 1"), "");
        run.fails(1, "another option names that file");
        assert_eq!(scratch.read("pond.toml"), rules);
    }
}

#[test]
fn two_pupils_of_one_name_both_play_and_equal_marks_share_a_rank() {
    let scratch = Scratch::new();
    scratch.write("7.csv", "Pupil,Class,Command\nAl K,7A,easy\nAl K,7B,easy\nBo,7B,random\n");
    let run = scratch.run("bench --roster 7.csv --games 20 --seed 1 --csv m.csv --html m.html", "");
    assert_has(&run.err, "7.csv, line 3: called \"Al K #2\"");
    let marks = scratch.read("m.csv");
    let ranks = marks.lines().skip(1).map(|line| line.rsplit(',').nth(2).unwrap());
    assert!(ranks.eq(["1", "1", "3"]), "{marks}");
    assert_has(&marks, r#""Al K","7B","easy","Al K #2""#);
    for page in ["Al-K", "Al-K-2"] {
        assert_has(&scratch.read(format!("m-pages/{page}-results.html")), "Rank 1 of 3");
    }
}

#[test]
fn the_games_for_the_pages_leave_the_time_to_those_that_count() {
    let scratch = Scratch::new();
    scratch.hand_in("ada", "hello) sleep 0.6; echo hello 1 ada ;;");
    let roster = scratch.roster("Ada,ada,./bot\nBo,,easy");
    let line = format!("bench {roster} --games 1 --time 2s --html out.html {AMPLE}");
    scratch.on_threads(1, &line).ok();
    assert_has(&scratch.read("out-pages/Bo-results.html"), "no time for a game to replay");
}

#[test]
fn the_check_has_a_line_for_each_entry() {
    let scratch = Scratch::new();
    // She plays no rules but the contest's.
    scratch.hand_in("ada", "incoming) case $rest in *repeat) exit 1 ;; esac ;;");
    scratch.hand_in("bo", "weather) exit 1 ;;");
    let roster = scratch.roster("Bo,bo,./bot\nCy,cy,./bot\nHouse,,easy\nAda,ada,./bot");
    let run = scratch.run(&format!("arena --check {roster} {AMPLE}"), "");
    run.fails(1, "2 of 3 programs failed");
    for line in ["FAILED  Bo: ignores lines", "FAILED  Cy is absent: cannot run", "ok      Ada\n"] {
        assert_has(&run.out, line);
    }
}

#[test]
fn thirty_entries_fit_a_screen() {
    let scratch = Scratch::new();
    scratch.hand_in("bo", "fire) echo pardon ;;");
    let mut rows = "Bo,bo,./bot\n".to_owned();
    for number in 1..30 {
        writeln!(rows, "The long-named 艦隊 of table {number},,easy").unwrap();
    }
    let roster = scratch.roster(&rows);
    for (command, games) in [("arena", 4), ("bench", 20)] {
        let text =
            scratch.run(&format!("{command} {roster} --games {games} --seed 1 {AMPLE}"), "").ok();
        let (faults, results) = text.split_at(text.find("classic rules").unwrap());
        assert!(
            results.lines().count() <= 40 && results.lines().all(|line| line.width() <= 80),
            "{text}"
        );
        assert_has(faults, "< pardon");
        assert_has(&text, "malformed 1");
        assert_has(&text, "withdrawn: 1;");
    }
}

#[test]
fn the_page_stands_alone_and_keeps_names_as_text() {
    let scratch = Scratch::new();
    scratch.hand_in("ada", "");
    scratch.hand_in("bo", "fire) exit 1 ;;");
    let roster = scratch.roster("\"<script>\"\"&\",ada,./bot\nBo,bo,./bot");
    scratch.run(&format!("arena {roster} easy --games 4 --html page.html {AMPLE}"), "").ok();
    let page = scratch.read("page.html");
    assert_has(&page, "<bdi>&lt;script&gt;&quot;&amp;</bdi>");
    assert!(!["<script", "<img", "<link", "://", "url("].iter().any(|it| page.contains(it)));
    assert_eq!(page.matches("<circle").count(), 3);
    // Each mock always hides its 17 cells in the same place.
    let card =
        page.split("<section").find(|card| card.contains("<h3>") && card.contains("Bo<")).unwrap();
    assert_eq!((card.matches("\"1.00\"").count(), card.matches("\"0.00\"").count()), (17, 83));
    assert!(card.contains("Where it hides") && !card.contains("Where it fires"));
}

#[test]
fn what_a_bot_wrote_and_how_it_is_run_go_to_the_teacher_and_not_on_the_page() {
    const PRIVATE: [&str; 4] = ["private-error", "private-answer", "private-path", "987654321"];
    for others in [0, 6] {
        let scratch = Scratch::new();
        scratch.hand_in("ada", "fire) echo private-error >&2; exit 1 ;;");
        scratch.hand_in("bo", "place) echo private-answer ;;");
        fs::write(scratch.path("private-path.sh"), "exit 1").unwrap();
        let roster = scratch.roster("Ada,ada,./bot\nBo,bo,./bot");
        let bots = format!("{roster} 'cmd:sh private-path.sh' easy {}", "easy ".repeat(others));
        let line = format!("arena {bots} --games 4 --seed 987654321 --html page.html {AMPLE}");
        let (report, page) = (scratch.run(&line, "").ok(), scratch.read("page.html"));
        for private in PRIVATE {
            assert_has(&report, private);
            assert!(!page.contains(private), "{private} is in:\n{page}");
        }
        for public in ["Ada forfeited", "(crash).", "(malformed).", "<bdi>unnamed</bdi>"] {
            assert_has(&page, public);
        }
    }
}

#[test]
fn a_roster_in_windows_1251_keeps_its_names() {
    let roster = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/arena/roster-windows-1251.csv");
    let report = Scratch::new().report(&format!("arena --roster '{roster}' --games 2"));
    assert_eq!(
        [&report["bots"][0]["name"], &report["bots"][1]["name"]],
        ["Команда Альфа", "Команда Бета"]
    );
}

#[test]
fn long_names_are_not_cut_to_look_alike() {
    let scratch = Scratch::new();
    let name = |group| format!("CS101 Spring Group {group} Battleship");
    let rows = (1..=7).map(|group| name(group) + ",,easy\n").collect::<Vec<_>>().concat();
    let report = scratch.run(&format!("arena {} --games 200", scratch.roster(&rows)), "").ok();
    (1..=7).for_each(|group| assert_has(&report, &name(group)));
}

#[test]
fn giving_up_long_games_wins_no_place_on_the_bench() {
    let scratch = Scratch::new();
    scratch.hand_in("ada", "");
    // It fires as Ada does, but leaves each game that reaches the last three cells.
    scratch.hand_in("bo", "result) [ $n -ge 97 ] && exit 1 ;;");
    let roster = scratch.roster("Bo,bo,./bot\nAda,ada,./bot\nHouse,,easy");
    let line = format!("bench {roster} --games 40 --seed 1 --no-withdrawal {AMPLE}");
    let report = scratch.run(&line, "").ok();
    assert!(report.find("  Ada  ").unwrap() < report.find("  Bo  ").unwrap(), "{report}");
    assert_has(&report, "A forfeited game counts as a shot at every cell");
}

#[test]
fn a_resumed_run_replays_only_the_entries_that_were_mended_or_added() {
    let scratch = Scratch::new();
    let logging = "game) n=0; echo >> log ;;";
    for (folder, cases) in [("ada", logging), ("bo", logging), ("cy", "fire) exit 1 ;;")] {
        scratch.hand_in(folder, cases);
    }
    // The roster is the same file by either path.
    let mut paths = ["class/", "./class/"].into_iter().cycle();
    let mut run = |rows| {
        let roster = scratch.roster(rows).replace("class/", paths.next().unwrap());
        let line = format!("arena {roster} --games 4 --resume run --json {AMPLE}");
        let run = scratch.run(&line, "");
        (run.err.clone(), run.json(), scratch.read("class/ada/log").lines().count())
    };
    let (_, first, games) = run("Ada,ada,./bot\nBo,bo,./bot\nCy,cy,./bot\nHouse,,easy");
    assert_eq!((games, &first["bots"][2]["forfeits"]), (12, &12.into()));

    let (told, dropped, games) = run("House,,easy\nAda,ada,./bot\nBo,bo,./bot");
    assert_has(&told, "since the last run: Cy. The rest keep their 12 games.");
    assert_eq!((games, &dropped["games"]), (12, &12.into()));
    assert_eq!(dropped["bots"][0]["wins"], first["bots"][3]["wins"]);

    // Its command is as it was.
    scratch.hand_in("cy", "");
    let (_, mended, games) = run("Ada,ada,./bot\nBo,bo,./bot\nCy,cy,./bot\nHouse,,easy");
    assert_eq!(
        (games, &mended["games"], &mended["bots"][2]["forfeits"]),
        (16, &24.into(), &0.into())
    );
}

#[test]
fn a_run_ends_when_its_time_is_up_and_blames_nobody() {
    let scratch = Scratch::new();
    let bot = scratch.mock("fire) sleep 600 ;;");
    let report =
        scratch.report(&format!("bench {bot} --time 300ms --move-time 10m --start-time 10m"));
    assert!(report["out_of_time"] == true && report["interrupted"] == false, "{report}");
    assert!(report["bots"][0]["forfeits"] == 0 && report["bots"][0]["status"] == "no-games");
}
