package music

// The western is in A Dorian, at a gallop. Somebody whistles, a low guitar answers, and a trumpet rides in.
const (
	plainsChords = "Am | Am | D | Am | C | G | Em | Am"
	whistledTune = `A5:6 E6:10 | D6:2 C6:2 B5:2 C6:2 A5:6 -:2 | F#5:4 A5:4 D6:6 E6:1 D6:1 | E6:12 -:4 |
	                G6:6 E6:2 C6:4 E6:4 | D6:6 B5:2 G5:8 | B5:4 E6:4 D6:2 B5:2 G5:4 | A5:12 -:4`
	strangerTune = `A3:3 A3:1 C4:2 E4:2 A4:6 G4:2 | E4:3 D4:1 C4:2 D4:2 E4:8 |
	                D4:3 D4:1 F#4:2 A4:2 B4:4 A4:4 | E4:3 G4:1 E4:2 C4:2 A3:8 |
	                C4:3 C4:1 E4:2 G4:2 C5:6 B4:2 | B4:3 A4:1 G4:2 D4:2 B3:8 |
	                E4:4 G4:4 B4:3 A4:1 G4:2 B3:2 | A3:12 -:4`

	posseChords = "C | G | D | Am | C | G | D E | Am"
	posseTune   = `G5:3 G5:1 G5:2 E5:2 C6:8 | B5:3 A5:1 G5:2 A5:2 B5:4 D5:4 |
	               F#5:3 F#5:1 F#5:2 D5:2 A5:6 B5:2 | C6:2 B5:2 A5:2 G5:2 E5:6 -:2 |
	               G5:3 G5:1 G5:2 C6:2 E6:8 | D6:3 C6:1 B5:2 C6:2 D6:4 B5:4 |
	               A5:3 F#5:1 A5:2 D6:2 B5:3 G#5:1 B5:2 E6:2 | A5:12 -:4`
)

func westernScore() score {
	whistled, stranger := melody(whistling(), whistledTune), melody(twang(), strangerTune).shifted(0, 1.3)
	trumpet := melody(brass(), posseTune).shifted(0, 1.3)
	return score{
		tempo: 144, level: 0.235,
		opening: galloping("Am | Am").with(pattern(churchBell(), "E4", "1... ....").shifted(0, 1.6)),
		loop: []section{
			galloping(plainsChords).with(whistled),
			galloping(plainsChords).with(stranger),
			galloping(posseChords).with(trumpet),
			galloping(plainsChords).with(whistled, stranger.shifted(0, 0.7).from(warm)),
			galloping(posseChords).with(trumpet, secondVoice(violins(), posseTune).from(hot)),
		},
	}
}

func westernDuel() score {
	return westernScore().steppedUp(2, pattern(horns(), "G3", "c.cc c... .... ...."), drum(kick(), "..xx").shifted(0, 0.6))
}

func galloping(chords string) section {
	return section{chords, []part{
		pattern(doubleBass(), "E2", "1--. 5--."),
		pattern(hoof(), "A4", "8.15"),
		pattern(strum(), "G3", "c-cc"),
		drum(kick(), "x... ...."),
		drum(snare(), "o.oo x.oo / o.oo oooo xxxx X...").shifted(0, 0.8).from(warm),
		drum(whip(), ".... .... .... ....  .... .... .... x...").from(warm),
		pattern(choir(), "G3", "c--- ----").from(hot),
		pattern(churchBell(), "E4", "1... .... .... ....").from(hot),
		pattern(toms(), "E2", "1... ..55 1... 5...").from(boiling),
		pattern(violins(), "E4", "1.11").shifted(0, 0.45).from(boiling),
		drum(crash(), everyFourBars).from(boiling),
	}}
}
