"""Subtitles give their words, without times or labels."""

SRT = """\
1
00:00:01,000 --> 00:00:02,000
<i>We should leave</i>

2
00:00:02,100 --> 00:00:04,000
{\\an8}before the tide
comes in.

3
00:00:05,000 --> 00:00:06,000
- [door slams] Why?
- ANA: Look!
"""


def test_subtitles_run_from_cue_to_cue(read):
    vtt = "WEBVTT\n\nNOTE not said\n\n" + SRT.replace(",", ".").replace("<i>", "<v Ana>")
    for text in (SRT, vtt, SRT.replace("\n\n", "\n")):
        assert read(text).sentences == ["We should leave before the tide comes in.", "Why?", "Look!"]
    assert read(SRT).line_of("comes in") == 8


def test_rolling_captions_are_not_learnt_twice(read):
    cues = ["so today we", "so today we\nmake some tea", "make some tea\nwith no milk"]
    text = "WEBVTT\n\n" + "".join(f"00:0{n}.000 --> 00:0{n}.900\n{cue}\n\n" for n, cue in enumerate(cues))
    assert read(text).sentences == ["so today we make some tea with no milk"]
    assert len(read(text + "00:09.000 --> 00:10.000\nnow we drink it\n").sentences) == 2
