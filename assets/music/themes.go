package music

// The lobby theme is in G major, with a lazy swing and room to talk over it.
const (
	strollChords = "Cmaj7 | Bm7 | Am7 D7 | Gmaj7 | Cmaj7 | Bm7 E7 | Am7 D7 | Gmaj7"
	strollTune   = `-:2 E5:2 G5:2 B5:5 A5:1 G5:2 E5:2 | F#5:3 A5:3 D5:6 -:4 |
	                -:2 C5:2 E5:2 G5:2 F#5:3 E5:1 D5:2 A4:2 | B4:3 D5:9 -:4 |
	                -:2 E5:2 G5:2 B5:5 A5:1 B5:2 D6:2 | B5:3 A5:3 F#5:2 G#5:4 E5:2 D5:2 |
	                C5:3 E5:3 G5:2 F#5:3 A5:3 F#5:2   | G5:3 D5:9 -:4`

	driftChords = "Em7 | A7 | Dmaj7 | Bm7 | Cmaj7 | Cm7 | Bm7 E7 | Am7 D7"
	driftTune   = `B4:6 D5:2 G5:6 F#5:2 | E5:8 C#5:4 -:4 | A4:6 C#5:2 F#5:6 E5:2 | D5:8 B4:4 -:4 |
	               E5:6 G5:2 B5:6 A5:2  | G5:6 D#5:2 C5:4 D#5:4 | D5:4 F#5:4 E5:4 G#5:4 | A5:6 E5:2 F#5:6 -:2`

	vampChords = "Cmaj7 | Bm7 | Am7 | D7"
)

func lobbyScore() score {
	return score{
		tempo: 90, swing: 0.25, level: 0.24,
		opening: strolling("Am7 D7"),
		loop: []section{
			strolling(strollChords).with(melody(vibes(), strollTune)),
			strolling(driftChords).with(melody(flute(), driftTune)),
			strolling(strollChords).with(melody(flute(), strollTune), secondVoice(vibes(), strollTune)),
			strolling(vampChords).with(pattern(harp(), "G4", "1.5. 8.t. ..8. 5.3.")),
		},
	}
}

func strolling(chords string) section {
	return section{chords, []part{
		pattern(piano(), "A3", "c--- -.c. c--c --.."),
		pattern(softBass(), "A1", "1--- -..5 1--. ..5-"),
		drum(kick(), "o... ...o ..o. ...."),
		drum(rim(), ".... x... .... x... / .... x..o .o.. x.oo"),
		drum(shaker(), "xoxo"),
	}}
}

// The victory theme is in E major. After the fanfare it recalls the anthem's verse, slowly and in the major.
const (
	fanfareChords = "E | A B | C D | E | E"
	fanfareTune   = `B4:2 E5:1 F#5:1 G#5:3 E5:1 B5:6 G#5:2 | A5:3 G#5:1 A5:2 C#6:2 B5:3 A5:1 F#5:2 B5:2 |
	                 C6:3 G5:1 E5:2 C6:2 D6:3 A5:1 F#5:2 D6:2 | E6:14 B5:1 B5:1 | E6:4 -:12`

	restChords = "E | G#m7 | Amaj7 | B | C#m7 | Amaj7 | F#m7 | B"
	restTune   = `B4:3 E5:3 F#5:2 G#5:8 | B5:6 G#5:2 F#5:4 D#5:4 | E5:3 G#5:3 C#6:2 B5:4 G#5:4 | F#5:12 -:4 |
	              B4:3 E5:3 F#5:2 G#5:8 | C#6:6 B5:2 G#5:4 E5:4  | A5:6 G#5:2 F#5:4 C#5:4       | D#5:6 E5:2 F#5:4 -:4`

	creditsChords = "Amaj7 | B | G#m7 | C#m7 | F#m7 | B | E | E"
	creditsTune   = `G#5:6 A5:2 G#5:2 F#5:2 E5:4 | F#5:6 B4:2 D#5:4 F#5:4 | F#5:6 G#5:2 F#5:2 D#5:2 B4:4 | E5:6 D#5:2 C#5:8 |
	                 A5:6 G#5:2 F#5:4 C#5:4      | D#5:6 E5:2 F#5:8       | E5:16                         | -:16`
)

func victoryScore() score {
	return score{
		tempo: 125, level: 0.24,
		opening: fanfare().louder(1.6),
		loop: []section{
			resting(restChords).with(melody(vibes(), restTune)),
			resting(creditsChords).with(melody(flute(), creditsTune)),
		},
	}
}

func fanfare() section {
	return section{fanfareChords, []part{
		melody(brass(), fanfareTune),
		melody(lead(), fanfareTune),
		secondVoice(brass(), fanfareTune),
		pattern(horns(), "G3", "c-cc c--- c--- --c- / c--- ---- ---- --cc  c--- .... .... ...."),
		pattern(bass(), "A1", "1--- --1- 1--- --1- / 1--- ---- ---- --11  1--- .... .... ...."),
		pattern(toms(), "E2", "1... ..5. 1... ..5. / 1... 1.5. 1515 1555  1... .... .... ...."),
		pattern(harp(), "E4", ".... / 1358 t358 t58t ....  .... .... .... ...."),
		drum(snare(), "x.oo x..o x.oo x.oo / X.oo oooo oooo xxxx  X... .... .... ...."),
		drum(kick(), "x... .... / .... ...."),
		drum(crash(), "x... .... .... ...."),
	}}
}

func resting(chords string) section {
	return section{chords, []part{
		pattern(pad(), "G3", "c--- ---- ---- ----"),
		pattern(harp(), "A3", "1.5. 8.t. 8.5. 8.5."),
		pattern(softBass(), "A1", "1--- ---- --5- 1---"),
		drum(shaker(), "o.x."),
	}}
}

// suspenseScore is hardly music: a pulse and a drum roll, which creeps up, for the room to hold its breath over.
func suspenseScore() score {
	roll := func(level float64) section {
		return section{"F#m", []part{
			pattern(toms(), "E1", "11.. ....").shifted(0, 1.6),
			tremolo(drum(buzzRoll(), "x---")).shifted(0, level),
		}}
	}
	return score{tempo: 180, level: 0.1, opening: roll(0.5), loop: []section{roll(0.9), roll(1.3), roll(1.7), roll(1.3)}}
}
