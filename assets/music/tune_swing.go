package music

// The swing tune is a cartoon chase in G major. It is written at half its tempo, so a step is a swung quaver and a
// bar here is two of the band's. A clarinet runs away, and the brass comes after it in the minor, over tom-toms.
const (
	chaseOpening = `D5:1 G5:1 B5:1 D6:2 B5:1 G5:2 G#5:1 B5:1 E6:1 D6:3 -:2 |
	                C#6:1 A5:1 E5:1 G5:2 E5:1 A5:2 F#5:1 A5:1 C6:1 A5:3 -:2 |
	                B5:2 D6:1 F6:2 D6:1 B5:1 G5:1 E6:2 C6:1 A5:2 G5:1 E5:2 |`
	chaseChords  = "G E7 | A7 D7 | G7 C | G D7"
	chaseTune    = chaseOpening + `D5:1 G5:1 A#5:1 B5:2 G5:1 E5:2 F#5:1 A5:2 D5:3 -:2`
	caughtChords = "G E7 | A7 D7 | G7 C | D7 G"
	caughtTune   = chaseOpening + `A5:1 C6:1 A5:1 F#5:2 D5:1 E5:1 F#5:1 G5:2 -:1 G5:2 -:3`

	stairsChords = "B7 | E7 | A7 | D7"
	stairsTune   = `F#5:3 B5:3 A5:2 F#5:1 D#5:1 F#5:1 A5:3 -:2 | G#5:3 E5:3 D5:2 B4:1 D5:1 E5:1 G#5:3 -:2 |
	                E5:3 A5:3 G5:2 E5:1 C#5:1 E5:1 G5:3 -:2    | F#5:2 -:1 A5:2 -:1 C6:2 D6:1 C6:1 A5:1 F#5:1 D5:2 -:2`

	shoutChords = "Em | Em B7 | Am Em | B7 Em"
	shoutTune   = `E5:3 G5:3 B5:2 A#5:1 B5:2 G5:1 E5:2 -:2 | E5:1 G5:1 B5:1 E6:3 B5:2 D#6:1 B5:2 A5:1 F#5:2 -:2 |
	               A5:3 C6:3 A5:2 G5:3 B5:3 G5:2           | F#5:1 A5:1 F#5:1 D#5:2 B4:1 D#5:2 E5:2 -:1 E5:2 -:3`
)

func swingScore() score {
	tomToms := pattern(toms(), "E2", "1.15 1.15 1815 8.11")
	caught := swinging(caughtChords).with(melody(clarinet(), caughtTune), secondVoice(brass(), caughtTune).from(hot))
	stairs := swinging(stairsChords).with(melody(brass(), stairsTune).shifted(0, 1.2), secondVoice(brass(), stairsTune).from(warm))
	shout := swinging(shoutChords).with(melody(wah(), shoutTune), tomToms)
	return score{
		tempo: 100, swing: 0.3, level: 0.27,
		opening: section{"D7", []part{
			tomToms, drum(ride(), "x.xo"), drum(crash(), "x... .... .... ...."),
			pattern(horns(), "A3", "c-.c -... c-.c --..").shifted(0, 2),
		}},
		loop: []section{
			swinging(chaseChords).with(melody(clarinet(), chaseTune)), caught, stairs, caught,
			shout, shout.with(secondVoice(brass(), shoutTune)), stairs,
			swinging(caughtChords).with(melody(vibes(), caughtTune), secondVoice(clarinet(), caughtTune)),
		},
	}
}

func swingDuel() score {
	return swingScore().steppedUp(4, drum(clap(), "..x."), drum(kick(), "x.o."), drum(crash(), "x... .... .... ...."))
}

func swinging(chords string) section {
	return section{chords, []part{
		pattern(doubleBass(), "E2", "1-3- 5-3- 8-5- 3-1-"),
		drum(ride(), "x.xo").shifted(0, 1.3),
		drum(hat(), "..x."),
		pattern(strum(), "G3", "c.c.").from(warm),
		drum(snare(), "..o. ..o. ..oo ..x. / ..xo xoxX").from(warm),
		drum(kick(), "x...").shifted(0, 0.7).from(warm),
		pattern(piano(), "D4", "c-.c -...").shifted(0, 1.2).from(hot),
		drum(crash(), everyFourBars).from(hot),
		pattern(horns(), "A3", "...c -.c. ...c --..").shifted(0, 1.3).from(boiling),
	}}
}
