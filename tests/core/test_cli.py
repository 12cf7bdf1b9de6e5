"""The command, as a person or a script runs it."""

import json
import os
import signal
import subprocess
import sys

import pytest
from oracles import A

from wordquilt import Corpus, Model, analysis
from wordquilt.cli import main
from wordquilt.cli.arguments import COMMANDS
from wordquilt.cli.reports import REPORTS

WORDQUILT = [sys.executable, "-m", "wordquilt"]


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.txt").write_text(A)

    def run(*words):
        status = main(words)
        return status, *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("words", "keys", "rows", "row_keys"),
    [
        ("generate --count 2", "n seed", "sentences", "text tokens patches breaks"),
        ("ngrams -n 2 --top 3", "total distinct", "rows", "ngram count"),
        ("next --text red", "", "rows", "token count probability"),
        ("find --text red", "count", "rows", "document line before match after"),
        ("trace --text red -n 2", "breaks", "patches", "start end document line"),
        (
            "stats --orders 2-3 --count 9 --seed 1",
            "",
            "rows",
            "n words breaks breaks_per_word no_breaks copies",
        ),
        ("score --text zebra -n 2 --smoothing mle", "perplexity", "rows", "token probability"),
        ("score --file a.txt", "perplexity log10_probability unseen_rate", "rows", "token probability"),
        ("score --text red --smoothing interpolated", "weights", "sentences", "text log10_probability"),
        ("score --text red --smoothing stupid-backoff", "perplexity", "rows", "token probability"),
        ("bigrams --smoothing add-k", "columns", "rows", "token counts probabilities adjusted"),
        ("likeliest --top 3", "n", "rows", "text probability"),
        ("find --text r*", "count", "matches", "ngram count"),
        ("heldout", "vocabulary unseen", "rows", "n perplexity"),
    ],
)
def test_each_command_as_json_and_as_text(run, words, keys, rows, row_keys):
    command, *flags = words.split()
    status, out, _ = run(command, "a.txt", *flags, "--json")
    reply = json.loads(out, parse_constant=pytest.fail)
    assert status == 0
    assert set(keys.split()) <= set(reply)
    assert set(row_keys.split()) <= set(reply[rows][0])
    status, out, _ = run(command, *flags, "a.txt")
    assert status == 0
    assert len(out.splitlines()) >= 2


def test_generate_gives_what_the_library_gives(run):
    status, out, err = run(
        "generate",
        "a.txt",
        "-n",
        "2",
        "--count",
        "5",
        "--seed",
        "7",
        "--contains",
        "red",
        "--contains",
        "hen",
    )
    expected = Model(Corpus.from_text(A), 2).sentences(5, seed=7, contains=["red", "hen"])
    assert (status, out.splitlines(), err) == (0, [one.text for one in expected], "n=2, seed 7.\n")


def test_a_batch_that_runs_out_says_so(run):
    _, out, err = run("generate", "a.txt", "--count", "10", "--quiet")
    assert len(set(out.splitlines())) == 6
    assert "Only 6 different sentences" in err


def test_weights_follow_the_order_of_the_files(run, tmp_path):
    (tmp_path / "b.txt").write_text("go right")
    assert run("generate", "a.txt", "b.txt", "--weights", "0,1", "--allow-copies")[1] == "go right\n"


def test_read_and_pack(run, tmp_path):
    assert run("pack", "a.txt", "-o", "a.quilt")[0] == 0
    assert run("read", "a.quilt")[1] == A + "\n"
    assert json.loads(run("read", "a.txt", "--json")[1])["sentences"] == A.split("\n")
    packed = (tmp_path / "a.quilt").read_bytes()
    assert run("pack", "missing.txt", "-o", "a.quilt")[0] == 1
    assert run("pack", "a.quilt", "-o", "a.txt")[0] == 1
    assert ((tmp_path / "a.quilt").read_bytes(), (tmp_path / "a.txt").read_text()) == (packed, A)


@pytest.mark.parametrize(("log", "shown"), [(-0.9542425094, "-0.954243"), (-9294200.25, "-9,294,200.250000")])
def test_a_log_probability_keeps_its_decimals_however_long_the_text(log, shown):
    row = {"probability": 0, "log10_probability": log, "count": 0, "text": "a"}
    assert shown in list(REPORTS["likeliest"]({"n": 2, "rows": [row]}))[1].split()


def test_arpa_replaces_only_an_arpa_file(run, tmp_path):
    expected = analysis.arpa(Corpus.from_text(A), n=2)
    assert [run("arpa", "a.txt", "-n", "2", *where)[1] for where in ([], ["-o", "-"])] == [expected] * 2
    assert [run("arpa", "a.txt", "-n", n, "-o", "a.lm")[0] for n in "32"] == [0, 0]
    assert (tmp_path / "a.lm").read_text() == expected
    for command, name in [("arpa", "notes.arpa"), ("pack", "notes.quilt")]:
        (tmp_path / name).write_text("My notes.")
        assert (run(command, "a.txt", "-o", name)[0], (tmp_path / name).read_text()) == (1, "My notes.")


def test_poems_have_a_blank_line_between_them(run, shared):
    words = ["poem", str(shared / "texts/pg11.txt"), "--count", "2", "--seed", "1"]
    first, second = json.loads(run(*words, "--json")[1])["poems"]
    _, out, err = run(*words)
    assert (out, len(first["lines"])) == (f"{first['text']}\n\n{second['text']}\n", 3)
    assert "Seed 1." in err


def test_a_paragraph_is_one_line(run):
    words = ["generate", "a.txt", "--paragraph", "--count", "2", "--seed", "1", "--allow-copies"]
    first, second = json.loads(run(*words, "--json")[1])["sentences"]
    assert run(*words)[1] == f"{first['text']} {second['text']}\n"


def test_a_small_figure_is_not_rounded_to_0(run, tmp_path):
    (tmp_path / "b.txt").write_text("a b c\nd b e\n" + "x y z\n" * 40)
    words = ["stats", "b.txt", "--orders", "2", "--seed", "1"]
    breaks = json.loads(run(*words, "--json")[1])["rows"][0]["breaks"]
    assert 0 < breaks < 0.05 and f" {breaks} ±0.00" in run(*words)[1]
    (tmp_path / "c.txt").write_text("go " * 30_000 + "on")
    assert "3.333e-05" in run("next", "c.txt", "--text", "go")[1]


def test_a_bad_file_in_a_batch_is_skipped_and_reported(run, tmp_path):
    (tmp_path / "empty.txt").write_text("")
    status, out, err = run("read", "empty.txt", "a.txt", "--quiet")
    assert (status, out) == (0, A + "\n")
    assert "empty.txt" in err
    assert "empty.txt" in run("generate", "a.txt", "empty.txt", "--weights", "1,1")[2]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("generate missing.txt", "missing.txt"),
        ("generate a.txt -n 5", "try n=2"),
        ("generate a.txt -n zero", "from 1 to 100"),
        ("generate a.txt --count -1", "count"),
        ("generate a.txt --weights x", "weights"),
        ("generate a.txt --split words", "'paragraphs'"),
        ("generate a.txt --colour", "--colour"),
        ("generate", "FILE"),
        ("genrate a.txt", "wordquilt generate"),
        ("find a.txt", "no words"),
        ("score a.txt", "--text"),
        ("generate a.txt --max_words 5", "did you mean --max-words?"),
        ("generate a.txt --max-chars 3", "--max-chars=3"),
        ("generate max_words.txt", " max_words.txt"),
        ("generate https://example.org/a", "download"),
        ("pack a.txt -o nowhere/a.quilt", "cannot be written"),
        ("shell -", "stdin"),
        ("score - --file -", "stdin"),
        ("score a.txt --file missing.txt", "missing.txt"),
        ("score a.txt --text red --k 2", "--k applies only with --smoothing=add-k"),
        ("generate a.txt --min-words 9 --max-words 2", "--min-words is 9"),
        ("generate a.txt --contains red --contains max_words", "'max_words', which --contains"),
        ("arpa a.txt -o a.txt", "not an ARPA file"),
        ("arpa a.txt -o .", "not an ARPA file"),
    ],
)
def test_a_failure_is_one_line_with_its_cause(run, words, cause):
    status, out, err = run(*words.split())
    assert status != 0
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err


@pytest.mark.parametrize("command", COMMANDS)
def test_help_has_an_example(capsys, command):
    with pytest.raises(SystemExit):
        main([command, "--help"])
    assert f"example: wordquilt {command}" in capsys.readouterr().out


def test_help_takes_a_command(capsys):
    with pytest.raises(SystemExit):
        main(["help", "score"])
    assert "--smoothing" in capsys.readouterr().out


def test_many_skips_with_one_cause_take_one_line(run, tmp_path):
    for name in [*(f"{number}.jpg" for number in range(30)), "b.pdf"]:
        (tmp_path / name).write_text("")
    photos, pdf = run("read", ".", "--quiet")[2].splitlines()
    assert photos.startswith("Skipped 0.jpg and 29 more") and pdf.startswith("Skipped b.pdf: ")
    assert len(json.loads(run("read", ".", "--json")[1])["report"]["skipped"]) == 31


@pytest.mark.parametrize(
    ("words", "shown"),
    [
        ("ngrams --contains zebra", "0 of them contain"),
        ("ngrams --tokens letters -n 3 --top 1", "␣"),
        ("next", "After the start of a sentence"),
        ("next --text zebra", "Nothing follows 'zebra' in the source, so this backs off."),
        ("next --text red --top 1", "choices 2, 1 shown: see --top"),
        ("trace --text fox -n 2", "never follows this context"),
    ],
)
def test_tables_say_what_they_leave_out(run, words, shown):
    assert shown in run(*words.split(), "a.txt")[1]


def test_control_characters_do_not_reach_the_terminal(run, tmp_path):
    (tmp_path / "x\x1b[2J.txt").write_text("red \x1b]0;title\x07 alert \x9b2J\nred sky")
    _, out, err = run("trace", "x\x1b[2J.txt", "--text", "red \x1b[31m", "--passages")
    assert "red" in out
    assert not set(out + err) & set("\x1b\x07\x9b")


def test_a_closed_pipe_and_ctrl_c_end_it_quietly(tmp_path):
    (tmp_path / "a.txt").write_text(A)
    many = [*WORDQUILT, "generate", "a.txt", "-n", "2", "--count", "20000", "--quiet"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "cwd": tmp_path}
    with subprocess.Popen(many, **pipes) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)
    with subprocess.Popen(many, **pipes) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert (process.communicate()[1], process.wait()) == (b"", 130)


def shell(tmp_path, keys, **environment):
    (tmp_path / "a.txt").write_text(A.replace("red", "[red]"))
    plain = {name: value for name, value in os.environ.items() if "COLOR" not in name}
    command = [*WORDQUILT, "shell", "a.txt"]
    return subprocess.run(
        command, input=keys, cwd=tmp_path, env=plain | environment, text=True, capture_output=True, check=True
    ).stdout


def test_the_shell(tmp_path):
    keys = ["s", "", "s", "a", "c", "b", "h", "n 5", "", "n 500", "open('made', 'w')", "q"]
    _, early, written, again, positions, contexts, breaks, about, _, copies, wrong, unknown, _ = shell(
        tmp_path, "\n".join(keys)
    ).split("> ")
    assert "no sentence yet" in early
    assert written == again
    assert "[red]" in written
    assert "a.txt, line" in positions
    assert "[ran]" in contexts
    assert "break over: " in breaks
    assert "change the order" in about
    assert "Only copies" in copies
    assert "from 1 to 100" in wrong
    assert "no key" in unknown
    assert not (tmp_path / "made").exists()


def test_the_shells_colour_follows_the_terminal(tmp_path):
    assert "\x1b[36m" in shell(tmp_path, "\n", FORCE_COLOR="1", TERM="xterm")
    assert "\x1b[36m" not in shell(tmp_path, "\n", FORCE_COLOR="1", TERM="xterm", NO_COLOR="1")
    assert "\x1b" not in shell(tmp_path, "\nc\n")


def test_read_warns_of_a_loss_and_shows_what_was_removed_when_asked(run, tmp_path):
    (tmp_path / "a.html").write_text("<p>It rained.</p><p hidden>The key is under the mat.</p>")
    _, out, err = run("read", "a.html", "--json", "--quiet")
    assert "WARNING: Most of a.html was not learnt: 6 of 8 words" in err and "under the" not in out + err
    _, out, err = run("read", "a.html", "--show-removed")
    assert out == "It rained.\n"
    assert "hidden text (6 words)" in err and "  a.html: The key is under the mat.\n" in err
    assert json.loads(run("read", "a.html", "--show-removed", "--json")[1])["removals"] == {
        "hidden text": [{"document": "a.html", "text": "The key is under the mat."}]
    }


def test_speakers_can_be_repeated_and_left_out(run, tmp_path):
    (tmp_path / "chat.txt").write_text("".join(f"1/2/24, 9:05 - P{n}: word {n}\n" for n in (1, 2, 3)))
    assert run("read", "chat.txt", "--speaker", "P1", "--speaker", "P3")[1] == "word 1\nword 3\n"
    assert run("read", "chat.txt", "--without-speaker", "P1")[1] == "word 2\nword 3\n"


def test_a_pack_can_leave_documents_out(run, tmp_path):
    (tmp_path / "posts").mkdir()
    for name in ("one", "two", "three"):
        (tmp_path / f"posts/{name}.txt").write_text(f"This is {name}.")
    assert run("pack", "posts", "-o", "a.quilt", "--leave-out", "2")[0] == 0
    assert run("read", "a.quilt")[1] == "This is one.\nThis is two.\n"
    assert "keep one of its documents" in run("pack", "posts", "-o", "a.quilt", "--leave-out", "1,2,3")[2]
